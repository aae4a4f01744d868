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
        let included;
        let text = if location.file == 0 {
            self.text
        } else {
            included = std::fs::read(self.file(location)).ok()?;
            &included
        };
        let line = text
            .split(|&byte| byte == b'\n')
            .nth(location.line.checked_sub(1)? as usize)?;
        Some(String::from_utf8_lossy(line).trim().to_owned()).filter(|line| !line.is_empty())
    }
}
