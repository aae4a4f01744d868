//! Formats one argument as C does.

use super::buffer::{Argument, Arguments, Kind};
use super::format::{Count, MAX_FIELD, Spec};
use super::{Strings, float};

/// A conversion whose width and precision are known.
struct Field {
    spec: Spec,
    width: usize,
    precision: Option<usize>,
}

/// The text of one conversion, or nothing if its arguments are missing or do not fit it.
pub fn convert(mut spec: Spec, arguments: &mut Arguments, strings: Strings) -> Option<Vec<u8>> {
    let mut count = |count| match count {
        Count::Given(count) => i64::try_from(count).ok(),
        Count::Argument => {
            let argument = arguments
                .next()
                .filter(|argument| argument.kind == Kind::Integer)?;
            argument
                .elements()
                .next()
                .map(|bits| i64::from(bits as i32))
        }
    };
    let width = spec.width.map_or(Some(0), &mut count);
    let precision = spec.precision.map_or(Some(-1), &mut count);
    let argument = arguments.next()?;
    // A negative width is the `-` flag, and a negative precision is none.
    spec.left |= width? < 0;
    let field = Field {
        spec,
        width: width?.unsigned_abs() as usize,
        precision: usize::try_from(precision?).ok(),
    };
    let fits = argument.elements().len() == spec.elements.unwrap_or(1);
    if !fits || field.width.max(field.precision.unwrap_or(0)) > MAX_FIELD {
        return None;
    }
    let elements = argument
        .elements()
        .map(|bits| field.element(&argument, bits, strings));
    Some(elements.collect::<Option<Vec<_>>>()?.join(&b','))
}

impl Field {
    fn element(&self, argument: &Argument, bits: u64, strings: Strings) -> Option<Vec<u8>> {
        Some(match (self.spec.conversion, argument.kind) {
            (b'd' | b'i' | b'o' | b'u' | b'x' | b'X', Kind::Integer) => {
                self.integer(bits, argument.element_bytes)
            }
            (b'a' | b'A' | b'e' | b'E' | b'f' | b'F' | b'g' | b'G', Kind::Float) => {
                self.float(match argument.element_bytes {
                    2 => half::f16::from_bits(bits as u16).into(),
                    4 => f32::from_bits(bits as u32).into(),
                    8 => f64::from_bits(bits),
                    _ => return None,
                })
            }
            (b'c', Kind::Integer) => self.pad("", &[bits as u8], false),
            (b's', Kind::String) => {
                let text = strings.get(bits, argument.element_bytes)?;
                self.pad(
                    "",
                    &text[..text.len().min(self.precision.unwrap_or(usize::MAX))],
                    false,
                )
            }
            (b'p', Kind::Pointer | Kind::Integer) => {
                self.pad("0x", format!("{bits:016x}").as_bytes(), false)
            }
            _ => return None,
        })
    }

    fn integer(&self, bits: u64, bytes: usize) -> Vec<u8> {
        let Spec {
            conversion,
            alternative,
            length,
            elements,
            ..
        } = self.spec;
        // Without a length, a scalar is an int and a vector's elements are what they are.
        let named_bytes = length.unwrap_or(if elements.is_some() { bytes } else { 4 });
        let unused = 64 - 8 * named_bytes.min(bytes) as u32;
        let signed = (bits << unused) as i64 >> unused;
        let unsigned = bits << unused >> unused;
        let (prefix, mut digits) = match conversion {
            b'd' | b'i' => (self.sign(signed < 0), signed.unsigned_abs().to_string()),
            b'o' => ("", format!("{unsigned:o}")),
            b'x' => (
                if alternative && unsigned != 0 {
                    "0x"
                } else {
                    ""
                },
                format!("{unsigned:x}"),
            ),
            b'X' => (
                if alternative && unsigned != 0 {
                    "0X"
                } else {
                    ""
                },
                format!("{unsigned:X}"),
            ),
            _ => ("", unsigned.to_string()),
        };
        if unsigned == 0 {
            digits.clear();
        }
        let octal_zero = usize::from(conversion == b'o' && alternative);
        let zeros = self
            .precision
            .unwrap_or(1)
            .saturating_sub(digits.len())
            .max(octal_zero);
        self.pad(
            prefix,
            ("0".repeat(zeros) + &digits).as_bytes(),
            self.precision.is_none(),
        )
    }

    fn float(&self, value: f64) -> Vec<u8> {
        let style = self.spec.conversion.to_ascii_lowercase();
        let mut prefix = self
            .sign(value.is_sign_negative() && !value.is_nan())
            .to_owned();
        if style == b'a' && value.is_finite() {
            prefix += "0x";
        }
        let mut digits = float::digits(value.abs(), style, self.precision, self.spec.alternative);
        if self.spec.conversion.is_ascii_uppercase() {
            prefix.make_ascii_uppercase();
            digits.make_ascii_uppercase();
        }
        self.pad(&prefix, digits.as_bytes(), value.is_finite())
    }

    fn sign(&self, negative: bool) -> &'static str {
        match self.spec {
            _ if negative => "-",
            Spec { plus: true, .. } => "+",
            Spec { space: true, .. } => " ",
            _ => "",
        }
    }

    /// Fills the width with spaces, or, where the `0` flag applies, with zeros after the prefix.
    fn pad(&self, prefix: &str, body: &[u8], zeros_apply: bool) -> Vec<u8> {
        let fill = |byte| vec![byte; self.width.saturating_sub(prefix.len() + body.len())];
        let prefix = prefix.as_bytes();
        if self.spec.left {
            [prefix, body, &fill(b' ')].concat()
        } else if self.spec.zeros && zeros_apply {
            [prefix, &fill(b'0'), body].concat()
        } else {
            [&fill(b' '), prefix, body].concat()
        }
    }
}
