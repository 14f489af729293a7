//! A position in one statement, and the small steps that the grammar is built from.

use super::Definitions;
use crate::ir::Name;
use crate::lexer::{Token, split_token};

/// An error holds only the reason. The caller adds the line and the function.
pub type Parsed<T> = Result<T, String>;

/// Flags and attributes that do not affect the C. Those that change the meaning, such as `byval`,
/// `atomic` and `thread_local`, are not listed and so are refused.
const IGNORED: &str = "align allocalign allocptr captures coldcc dead_on_return dead_on_unwind \
    dereferenceable dereferenceable_or_null disjoint dso_local exact fastcc hidden immarg inbounds \
    initializes local_unnamed_addr nneg noalias nocapture nofree nonnull noundef nsw nusw nuw \
    preserve_mostcc range readnone readonly returned samesign signext sret unnamed_addr writable \
    writeonly zeroext";

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub definitions: &'a Definitions<'a>,
    /// The nesting depth of the named types that are being looked up.
    pub depth: u8,
}

impl<'a> Cursor<'a> {
    pub fn peek(&self) -> Token<'a> {
        split_token(self.rest).0
    }

    pub fn next(&mut self) -> Token<'a> {
        let (token, rest) = split_token(self.rest);
        self.rest = rest;
        token
    }

    /// Skips `word` if it comes next.
    pub fn eat(&mut self, word: &str) -> bool {
        let found = self.peek() == Token::Word(word);
        if found {
            self.next();
        }
        found
    }

    pub fn expect(&mut self, word: &str) -> Parsed<()> {
        match self.eat(word) {
            true => Ok(()),
            false => unexpected(self.peek(), &format!("`{word}`")),
        }
    }

    pub fn word(&mut self) -> Parsed<&'a str> {
        match self.next() {
            Token::Word(word) => Ok(word),
            other => unexpected(other, "a keyword"),
        }
    }

    pub fn number<T: std::str::FromStr>(&mut self) -> Parsed<T> {
        let word = self.word()?;
        word.parse()
            .or_else(|_| unexpected(Token::Word(word), "a number"))
    }

    pub fn local(&mut self) -> Parsed<Name> {
        match self.next() {
            Token::Local(name) => Ok(name.into()),
            other => unexpected(other, "a local name"),
        }
    }

    pub fn global(&mut self) -> Parsed<Name> {
        match self.next() {
            Token::Global(name) => Ok(name.into()),
            other => unexpected(other, "a global name"),
        }
    }

    /// Items separated by commas, up to and including `close`.
    pub fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Skips a comma, unless metadata follows it.
    pub fn eat_comma(&mut self) -> bool {
        let mut ahead = *self;
        ahead.eat(",") && !matches!(ahead.peek(), Token::Metadata(_)) && self.eat(",")
    }

    /// Skips flags and attributes, and returns the alignment that they promise.
    pub fn attributes(&mut self) -> Parsed<u32> {
        let mut alignment = 1;
        while matches!(self.peek(), Token::Word(word) if IGNORED.split(' ').any(|known| known == word))
        {
            if self.word()? == "align" {
                alignment = self.number()?;
            } else if self.rest.starts_with('(') {
                self.skip_brackets("(", ")")?;
            }
        }
        Ok(alignment)
    }

    pub fn skip_brackets(&mut self, open: &str, close: &str) -> Parsed<()> {
        self.expect(open)?;
        while !self.eat(close) {
            if self.peek() == Token::Word(open) {
                self.skip_brackets(open, close)?;
            } else if self.next() == Token::End {
                return self.expect(close);
            }
        }
        Ok(())
    }

    /// Checks that nothing but metadata is left.
    pub fn finish(&mut self) -> Parsed<()> {
        self.eat(",");
        match self.peek() {
            Token::End | Token::Metadata(_) => Ok(()),
            other => unexpected(other, "the end of the line"),
        }
    }
}

pub fn unexpected<T>(found: Token, wanted: &str) -> Parsed<T> {
    Err(format!("expected {wanted}, found {found}"))
}

/// The entry for `name` in a table of keywords.
pub fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table
        .iter()
        .find(|(key, _)| *key == name)
        .map(|&(_, entry)| entry)
}
