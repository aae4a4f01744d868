//! The code after chosen passes, as text.

use std::fmt::{self, Display, Write};

use cruller_platforms::Platform;

/// By default it keeps nothing, and costs nothing.
#[derive(Default)]
pub struct Trace<'a> {
    pass: Option<&'a str>,
    pub text: String,
}

impl<'a> Trace<'a> {
    /// Chooses every pass.
    pub const ALL: &'static str = "all";

    pub fn of(pass: &'a str) -> Self {
        Self {
            pass: Some(pass),
            text: String::new(),
        }
    }

    pub fn after(&mut self, pass: &str, code: &dyn Display) {
        if self.pass == Some(pass) || self.pass == Some(Self::ALL) {
            let _ = write!(self.text, "// after {pass}\n{code}");
        }
    }

    pub fn note(&mut self, note: fmt::Arguments) {
        if self.pass.is_some() {
            let _ = writeln!(self.text, "// {note}");
        }
    }
}

/// Machine code, which is decoded only if it is printed.
pub struct Assembly<'a> {
    pub code: &'a [u8],
    pub platform: &'a Platform,
}

impl Display for Assembly<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match cruller_instructions::disassemble(self.platform, self.code) {
            Ok(text) => f.write_str(&text),
            Err(error) => writeln!(f, "// {error}"),
        }
    }
}
