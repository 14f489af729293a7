//! Splits a statement of LLVM IR into tokens.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// A keyword, a number or one punctuation mark.
    Word(&'a str),
    /// `%name`
    Local(&'a str),
    /// `@name`
    Global(&'a str),
    /// `#3`
    AttributeGroup(&'a str),
    /// `!name`
    Metadata(&'a str),
    /// The text between quotes, with its escapes.
    Quoted(&'a str),
    End,
}

impl std::fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Token::Word(word) => write!(out, "`{word}`"),
            Token::Local(name) => write!(out, "`%{name}`"),
            Token::Global(name) => write!(out, "`@{name}`"),
            Token::AttributeGroup(name) => write!(out, "`#{name}`"),
            Token::Metadata(name) => write!(out, "`!{name}`"),
            Token::Quoted(text) => write!(out, "`\"{text}\"`"),
            Token::End => write!(out, "the end of the line"),
        }
    }
}

/// The first token of `text`, and the text after it.
pub fn split_token(text: &str) -> (Token<'_>, &str) {
    let text = text.trim_start();
    let Some(first) = text.chars().next().filter(|&first| first != ';') else {
        return (Token::End, "");
    };
    let (mark, after_mark) = text.split_at(first.len_utf8());
    let (token, name): (fn(_) -> _, _) = match first {
        '%' => (Token::Local, after_mark),
        '@' => (Token::Global, after_mark),
        '#' => (Token::AttributeGroup, after_mark),
        '!' => (Token::Metadata, after_mark),
        '"' => (Token::Quoted, text),
        _ if is_name_character(first) => (Token::Word, text),
        _ => return (Token::Word(mark), after_mark),
    };
    let (name, rest) = match name.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => name.split_at(name.find(|c| !is_name_character(c)).unwrap_or(name.len())),
    };
    (token(name), rest)
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-_.$".contains(character)
}

/// The bytes of a quoted string, in which `\\` is a backslash and `\4F` a byte in hexadecimal.
pub fn unescape(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut rest = text;
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let (byte, length) = match escape.starts_with('\\') {
            true => (b'\\', 1),
            false => (u8::from_str_radix(escape.get(..2)?, 16).ok()?, 2),
        };
        bytes.push(byte);
        rest = &escape[length..];
    }
    bytes.extend(rest.bytes());
    Some(bytes)
}
