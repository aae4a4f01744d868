//! From a kernel's instructions back to its text.

use cruller_program::{Kernel, Location};

pub(super) struct Source<'a> {
    pub kernel: &'a Kernel,
    /// The program's own text, which is the first of the kernel's files. Empty if it came as a binary.
    text: &'a [u8],
}

impl<'a> Source<'a> {
    pub fn new(kernel: &'a Kernel, text: &'a [u8]) -> Self {
        Self { kernel, text }
    }

    fn file(&self, location: Location) -> &'a str {
        self.kernel
            .files
            .get(usize::from(location.file))
            .map_or("?", String::as_str)
    }

    /// As `file:line`.
    pub fn name(&self, location: Location) -> String {
        format!("{}:{}", self.file(location), location.line)
    }

    /// Where an instruction came from, or else its offset.
    pub fn place(&self, instruction: u32) -> String {
        self.kernel.location(instruction).map_or_else(
            || format!("instruction {instruction:#x}"),
            |at| self.name(at),
        )
    }

    /// A line without its indentation, if the text can be had. Included files are read again.
    pub fn line(&self, location: Location) -> Option<String> {
        let name = Some(self.file(location)).filter(|_| location.file != 0);
        let own = numbered_line(self.text, name, location.line);
        own.or_else(|| numbered_line(&std::fs::read(name?).ok()?, None, location.line))
    }
}

/// The last line to which the `#line` directives give this file, or none, and this number.
fn numbered_line(text: &[u8], file: Option<&str>, number: u32) -> Option<String> {
    let text = String::from_utf8_lossy(text);
    let mut found = None;
    let mut place = (None, 1);
    for line in text.lines().map(str::trim) {
        let directive = line.strip_prefix('#').and_then(|rest| {
            let rest = rest.trim_start().strip_prefix("line")?;
            Some((
                rest.split('"').nth(1),
                rest.split_whitespace().next()?.parse().ok()?,
            ))
        });
        match directive {
            Some((named, number)) => place = (named.or(place.0), number),
            None => {
                found = if place == (file, number) {
                    Some(line)
                } else {
                    found
                };
                place.1 = u32::saturating_add(place.1, 1);
            }
        }
    }
    found.filter(|line| !line.is_empty()).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::numbered_line;

    #[test]
    fn lines_are_counted_as_the_compiler_counts_them() {
        let text = b"prelude\r\n#line 1\r\n one\r\ntwo\r\n# line 7 \"made.cl\"\nseven";
        let line = |file, number| numbered_line(text, file, number);
        assert_eq!(
            [line(None, 1), line(None, 2), line(None, 7)],
            [Some("one".into()), Some("two".into()), None]
        );
        assert_eq!(line(Some("made.cl"), 7).unwrap(), "seven");
    }
}
