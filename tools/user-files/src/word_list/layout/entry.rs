//! Takes off what people put around a word.

use unicode_normalization::char::is_combining_mark;

const QUOTES: [(char, char); 6] = [
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('«', '»'),
];
const BULLETS: [char; 5] = ['-', '*', '•', '–', '·'];

/// Whether the text is letters and nothing else, in any alphabet.
pub fn is_word(text: &str) -> bool {
    !text.is_empty()
        && text
            .chars()
            .all(|part| part.is_alphabetic() || is_combining_mark(part))
}

pub fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric)
        && (!text.contains(char::is_alphabetic) || text.parse::<f64>().is_ok())
}

/// The line, trimmed, up to a `#` or `//` that starts a word.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |&(index, byte): &(usize, u8)| {
        (byte == b'#' || (byte == b'/' && line[index..].starts_with("//")))
            && (index == 0 || line[..index].ends_with(char::is_whitespace))
    };
    let comment = line.bytes().enumerate().find(starts_comment);
    line[..comment.map_or(line.len(), |(index, _)| index)].trim()
}

/// The line, less the ranks before it and the counts after it.
pub fn without_numbers(mut line: &str) -> &str {
    while let Some((first, rest)) = line.split_once(char::is_whitespace)
        && is_number(first)
    {
        line = rest.trim_start();
    }
    while let Some((rest, last)) = line.rsplit_once(char::is_whitespace)
        && is_number(last)
    {
        line = rest.trim_end();
    }
    line
}

/// The entry, less a bullet or item number, a note in brackets, a final comma, and quotes.
pub fn clean(entry: &str) -> &str {
    if is_word(entry) {
        return entry;
    }
    let mut entry = entry.trim().trim_end_matches([',', ';', ':']);
    if let Some((marker, rest)) = entry.split_once(char::is_whitespace)
        && (marker.trim_matches(BULLETS).is_empty()
            || marker.strip_suffix(['.', ')']).is_some_and(is_number))
    {
        entry = rest;
    }
    if entry.ends_with([')', ']'])
        && let Some((before, _)) = entry.split_once(" (").or(entry.split_once(" ["))
    {
        entry = before;
    }
    // The ends of a JSON array.
    entry = entry.trim().trim_matches(['[', ']']);
    let unquoted = |&(open, close): &(char, char)| entry.strip_prefix(open)?.strip_suffix(close);
    QUOTES.iter().find_map(unquoted).unwrap_or(entry).trim()
}
