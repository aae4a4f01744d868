//! Parses formats: `%[flags][width][.precision][vN][length]conversion`.

/// The greatest width or precision. C promises 4095 characters for one conversion.
pub const MAX_FIELD: usize = 1 << 16;

pub enum Piece<'a> {
    Text(&'a [u8]),
    Conversion { source: &'a [u8], spec: Spec },
}

/// A width or a precision.
#[derive(Clone, Copy)]
pub enum Count {
    Given(usize),
    /// `*`: the next argument gives it.
    Argument,
}

#[derive(Clone, Copy, Default)]
pub struct Spec {
    pub left: bool,
    pub plus: bool,
    pub space: bool,
    pub alternative: bool,
    pub zeros: bool,
    pub width: Option<Count>,
    pub precision: Option<Count>,
    pub elements: Option<usize>,
    /// The bytes of the type that the length modifier names.
    pub length: Option<usize>,
    /// The letter, which may be one that does not exist.
    pub conversion: u8,
}

pub fn parse(mut format: &[u8]) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some(start) = format.iter().position(|&byte| byte == b'%') {
        let (text, source) = format.split_at(start);
        pieces.push(Piece::Text(text));
        let mut cursor = Cursor(&source[1..]);
        let spec = cursor.spec();
        format = cursor.0;
        let source = &source[..source.len() - format.len()];
        pieces.push(if spec.conversion == b'%' {
            Piece::Text(b"%")
        } else {
            Piece::Conversion { source, spec }
        });
    }
    pieces.push(Piece::Text(format));
    pieces
}

struct Cursor<'a>(&'a [u8]);

impl Cursor<'_> {
    fn eat(&mut self, text: &str) -> bool {
        self.0
            .strip_prefix(text.as_bytes())
            .map(|rest| self.0 = rest)
            .is_some()
    }

    fn number(&mut self) -> Option<usize> {
        let digits;
        (digits, self.0) = self.0.split_at(
            self.0
                .iter()
                .take_while(|byte| byte.is_ascii_digit())
                .count(),
        );
        let add = |number: usize, digit: &u8| {
            number
                .saturating_mul(10)
                .saturating_add(usize::from(digit - b'0'))
        };
        (!digits.is_empty()).then(|| digits.iter().fold(0, add))
    }

    fn count(&mut self) -> Option<Count> {
        if self.eat("*") {
            Some(Count::Argument)
        } else {
            self.number().map(Count::Given)
        }
    }

    fn spec(&mut self) -> Spec {
        let mut spec = Spec::default();
        while let Some((flag, rest)) = self.0.split_first() {
            match flag {
                b'-' => spec.left = true,
                b'+' => spec.plus = true,
                b' ' => spec.space = true,
                b'#' => spec.alternative = true,
                b'0' => spec.zeros = true,
                _ => break,
            }
            self.0 = rest;
        }
        spec.width = self.count();
        spec.precision = self
            .eat(".")
            .then(|| self.count().unwrap_or(Count::Given(0)));
        spec.elements = self.eat("v").then(|| self.number().unwrap_or(0));
        // OpenCL C reserves `ll` and `j`, but kernels print `size_t` with them.
        let lengths = [
            ("hh", 1),
            ("hl", 4),
            ("h", 2),
            ("ll", 8),
            ("l", 8),
            ("z", 8),
            ("t", 8),
            ("j", 8),
        ];
        spec.length = lengths
            .into_iter()
            .find(|(text, _)| self.eat(text))
            .map(|(_, bytes)| bytes);
        if let Some((&letter, rest)) = self.0.split_first() {
            (spec.conversion, self.0) = (letter, rest);
        }
        spec
    }
}
