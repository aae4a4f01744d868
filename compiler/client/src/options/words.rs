//! Splits an option string into words, as Intel's driver does (`quoted_tokenize` in opencl-clang).
//!
//! Double quotes protect white space, and are removed. A shell's other rules would not do: `#` starts no
//! comment here, and a backslash stays unless it protects a quote, a space or another backslash, since
//! both appear in the bodies of macros.

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
/// A character constant is an `int`.
const MOST_CHARACTERS: usize = 4;

/// What a pair of apostrophes does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Apostrophes {
    /// They stay, as with Intel's driver, unless they enclose a whole folder, definition or body that is no
    /// character constant. That driver makes nothing useful of those, so they quote.
    Stay,
    /// They always quote, as in a shell.
    Quote,
}

pub fn split(text: &[u8], apostrophes: Apostrophes) -> Vec<Vec<u8>> {
    let mut rest = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    let mut words = Vec::new();
    let mut word: Option<Vec<u8>> = None;
    let mut in_quotes = false;
    while let Some(&byte) = rest.split_off_first() {
        if byte.is_ascii_whitespace() && !in_quotes {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_default();
        match (byte, rest.first()) {
            (b'\\', Some(b'"' | b'\'' | b'\\' | b' ')) => word.extend(rest.split_off_first()),
            (b'"', _) => in_quotes = !in_quotes,
            (b'\'', _) => apostrophe(&mut rest, word, apostrophes, in_quotes),
            _ => word.push(byte),
        }
    }
    words.extend(word);
    words
}

/// Takes an apostrophe, and all up to its mate if they belong together. `rest` starts after it.
fn apostrophe(rest: &mut &[u8], word: &mut Vec<u8>, apostrophes: Apostrophes, in_quotes: bool) {
    let in_body = word.contains(&b'=');
    if let Some(length) = constant_length(rest)
        && in_body
        && apostrophes == Apostrophes::Stay
    {
        word.push(b'\'');
        word.extend(rest.split_off(..length).unwrap_or_default());
        return;
    }
    let starts_argument = matches!(word[..], [] | [b'-', _] | [.., b'=']);
    let quotes = !in_quotes && (starts_argument || apostrophes == Apostrophes::Quote);
    let mate = quotes.then(|| rest.iter().position(|&byte| byte == b'\''));
    match mate.flatten() {
        Some(mate) => {
            word.extend(&rest[..mate]);
            *rest = &rest[mate + 1..];
        }
        None => word.push(b'\''),
    }
}

/// The length of the rest of a character constant, with its closing apostrophe.
fn constant_length(rest: &[u8]) -> Option<usize> {
    let is_plain = |byte: &&u8| byte.is_ascii_graphic() && !b"'\"\\".contains(byte);
    let end = match rest {
        [b'\\', _, digits @ ..] => {
            let digits = digits.iter().take_while(|byte| byte.is_ascii_hexdigit());
            2 + digits.count()
        }
        [b' ' | b'"', ..] => 1,
        _ => (rest.iter().take(MOST_CHARACTERS).take_while(is_plain)).count(),
    };
    (end > 0 && rest.get(end) == Some(&b'\'')).then_some(end + 1)
}

/// The text that splits into exactly `word`.
pub fn quote(word: &str) -> String {
    let protected = word.replace('\\', r"\\").replace('"', "\\\"");
    format!("\"{}\"", protected.replace('\'', r"\'"))
}
