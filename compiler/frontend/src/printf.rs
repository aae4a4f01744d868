//! The record that one call of `printf` writes, and the check of its format against its arguments.
//!
//! A record is words: its size, the index of its format, and for each argument a tag and the value.
//! A string is 32 bits of index if it is one of some known literals, and otherwise 64 bits of offset in the
//! program's data.

use crate::llvm::{Constant, Layout, Shape, Value, space};
pub use cruller_program::PrintfKind as Kind;

/// The size and the format's index.
const HEADER_BYTES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub kind: Kind,
    pub element_bytes: u32,
    pub lanes: u32,
}

impl Field {
    pub fn tag(self) -> u32 {
        self.kind as u32 | self.element_bytes << 8 | self.lanes << 16
    }

    /// Bytes after the tag.
    pub fn bytes(self) -> u32 {
        (self.element_bytes * self.lanes).next_multiple_of(4)
    }
}

/// The fields for the arguments that the format uses.
pub struct Record(pub Vec<Field>);

impl Record {
    /// Checks a call, whose first argument is the format.
    pub fn plan<'m>(layout: Layout<'m>, arguments: &[Value<'m>]) -> Result<Self, String> {
        let formats = arguments
            .first()
            .and_then(|&format| literals(layout, format));
        let mut fields = Vec::new();
        for (_, format) in formats.ok_or("the format of printf must be a string literal")? {
            let wanted =
                conversions(format).map_err(|fault| format!("printf's format has {fault}"))?;
            if wanted.len() >= arguments.len() {
                return Err(format!(
                    "printf's format needs {} arguments, and gets {}",
                    wanted.len(),
                    arguments.len() - 1
                ));
            }
            for (index, (conversion, &argument)) in
                wanted.into_iter().zip(&arguments[1..]).enumerate()
            {
                let field = conversion
                    .field(layout, argument)
                    .filter(|field| fields.get(index).is_none_or(|f| f == field));
                let hint = if conversion.kind == Kind::String {
                    ", which takes only a string in the program's constants"
                } else {
                    ""
                };
                let misfit = || {
                    format!(
                        "argument {} of printf does not fit '{}'{hint}",
                        index + 2,
                        conversion.text
                    )
                };
                let field = field.ok_or_else(misfit)?;
                if index == fields.len() {
                    fields.push(field);
                }
            }
        }
        Ok(Self(fields))
    }

    pub fn bytes(&self) -> u32 {
        HEADER_BYTES + self.0.iter().map(|field| 4 + field.bytes()).sum::<u32>()
    }
}

/// The string literals that `pointer` may be, each as a pointer and its text, if it can be nothing else.
pub fn literals<'m>(layout: Layout<'m>, pointer: Value<'m>) -> Option<Vec<(Value<'m>, &'m [u8])>> {
    let literal = |source: Value<'m>| {
        let (global, offset) = layout.strip_offsets(source);
        let contents = global
            .initializer()
            .filter(|_| global.ty().space() == Some(space::CONSTANT))?;
        let bytes = match contents.as_bytes() {
            Some(bytes) => bytes.get(offset as usize..)?,
            None => matches!(contents.as_constant(), Some(Constant::Zero)).then_some(&[][..])?,
        };
        Some((source, bytes.split(|&byte| byte == 0).next()?))
    };
    pointer
        .sources(|_| None)
        .into_iter()
        .map(literal)
        .collect::<Option<Vec<_>>>()
        .filter(|all| !all.is_empty())
}

/// One `%` of a format.
#[derive(Debug, PartialEq, Eq)]
struct Conversion {
    text: String,
    kind: Kind,
    lanes: u32,
}

impl Conversion {
    /// How `argument` is stored, if it is of the kind and has the lanes that this prints. Sizes need
    /// not agree, as in the common `%d` of a `size_t`: the tag tells the driver what it has.
    fn field<'m>(&self, layout: Layout<'m>, argument: Value<'m>) -> Option<Field> {
        let (element, lanes) = argument.ty().lanes();
        let (kind, bits) = match (self.kind, element.shape()) {
            (Kind::Integer | Kind::Pointer, Shape::Int(bits @ (8 | 16 | 32 | 64))) => {
                (Kind::Integer, bits)
            }
            (Kind::Float, Shape::Float(bits)) => (Kind::Float, bits),
            (Kind::String, Shape::Pointer(_)) if literals(layout, argument).is_some() => {
                (Kind::String, 32)
            }
            (Kind::String, Shape::Pointer(space::CONSTANT)) if !argument.base().is_parameter() => {
                (Kind::String, 64)
            }
            (Kind::Pointer, Shape::Pointer(_)) => (Kind::Pointer, 64),
            (Kind::Integer, Shape::Pointer(_)) => (Kind::Integer, 64),
            _ => return None,
        };
        (lanes == self.lanes).then_some(Field {
            kind,
            element_bytes: bits / 8,
            lanes,
        })
    }
}

fn conversions(mut format: &[u8]) -> Result<Vec<Conversion>, String> {
    let mut all = Vec::new();
    while let Some(start) = format.iter().position(|&byte| byte == b'%') {
        let whole = &format[start..];
        format = &whole[1..];
        let mut take = |set: &[u8], most: usize| {
            let count = format
                .iter()
                .take(most)
                .take_while(|byte| set.contains(byte))
                .count();
            format.split_off(..count).unwrap_or_default()
        };
        if take(b"%", 1) == b"%" {
            continue;
        }
        take(b"-+ #0", usize::MAX);
        take(b"0123456789", usize::MAX);
        take(b".", 1);
        take(b"0123456789", usize::MAX);
        let lanes = match (take(b"v", 1), take(b"0123456789", usize::MAX)) {
            (b"", _) => Some(1),
            (_, digits) => [2, 3, 4, 8, 16]
                .into_iter()
                .find(|lanes| lanes.to_string().as_bytes() == digits),
        };
        take(b"hlzt", 2);
        let kind = match format.split_off_first() {
            Some(b'd' | b'i' | b'o' | b'u' | b'x' | b'X' | b'c') => Some(Kind::Integer),
            Some(b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A') => Some(Kind::Float),
            Some(b's') => Some(Kind::String),
            Some(b'p') => Some(Kind::Pointer),
            _ => None,
        };
        let text = whole[..whole.len() - format.len()]
            .escape_ascii()
            .to_string();
        let (kind, lanes) = kind
            .zip(lanes)
            .ok_or_else(|| format!("'{text}', which OpenCL C does not know"))?;
        all.push(Conversion { text, kind, lanes });
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds(format: &str) -> Result<Vec<(Kind, u32)>, String> {
        conversions(format.as_bytes())
            .map(|all| all.iter().map(|one| (one.kind, one.lanes)).collect())
    }

    #[test]
    fn each_conversion_takes_one_argument() {
        let expected = vec![
            (Kind::Float, 4),
            (Kind::Integer, 16),
            (Kind::String, 1),
            (Kind::Pointer, 1),
        ];
        assert_eq!(kinds("%2.2v4hlf 100%% %#v16hhx %-8.3s%p\n"), Ok(expected));
    }

    #[test]
    fn fuzzed_formats_never_pass_a_dangerous_conversion() {
        let rounds =
            std::env::var("CRULLER_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
        let mut rng = fastrand::Rng::with_seed(5);
        let mut accepted = 0;
        for _ in 0..rounds {
            let format: Vec<u8> = (0..rng.usize(..12))
                .map(|_| *rng.choice(b"%%%%n*$dsfv.hl0124 #\xff").unwrap())
                .collect();
            for conversion in conversions(&format).unwrap_or_default() {
                assert!(
                    !conversion.text.contains(['n', '*', '$', '\\']),
                    "{}",
                    format.escape_ascii()
                );
                accepted += 1;
            }
        }
        assert!(accepted > 0);
    }
}
