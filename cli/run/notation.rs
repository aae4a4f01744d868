//! How values and sizes are written on the command line.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::array::{Array, Class, Number, Scalar};
use super::{npy, picture};
use crate::files;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Npy,
    Png,
}

impl FileKind {
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_ascii_lowercase().to_str()? {
            "npy" => Some(Self::Npy),
            "png" => Some(Self::Png),
            _ => None,
        }
    }
}

/// Up to three sizes, x first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes(pub Vec<usize>);

impl std::str::FromStr for Sizes {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let sizes = text
            .split(['x', 'X', '×', ','])
            .map(|size| size.trim().parse().ok().filter(|&size| size > 0));
        let sizes = sizes
            .collect::<Option<Vec<_>>>()
            .filter(|sizes| sizes.len() <= 3);
        sizes
            .map(Self)
            .with_context(|| format!("`{text}` is not a size such as 1024, 640x480 or 32x32x8"))
    }
}

/// A number as C or Python writes it.
fn number(text: &str) -> Result<Number> {
    let plain = text
        .trim()
        .to_lowercase()
        .replace('\u{2212}', "-")
        .replace('_', "");
    let is_negative = plain.starts_with('-');
    let magnitude = plain.strip_prefix(['-', '+']).unwrap_or(&plain);
    let digits = magnitude.trim_end_matches(['u', 'l']);
    let integer = match digits.split_at_checked(2) {
        _ if magnitude == "false" => Some(0),
        _ if magnitude == "true" => Some(1),
        Some(("0x", digits)) => u64::from_str_radix(digits, 16).ok(),
        Some(("0b", digits)) => u64::from_str_radix(digits, 2).ok(),
        _ => digits.parse().ok(),
    };
    let real = || {
        let bare = plain.strip_suffix(['f', 'h']).unwrap_or(&plain);
        let decimal = plain.parse().or_else(|_| bare.parse()).ok();
        decimal.or_else(|| hexf_parse::parse_hexf64(bare, false).ok())
    };
    match integer {
        // Only a real zero has a sign.
        Some(0) if is_negative => Ok(Number::Real(-0.0)),
        Some(integer) if is_negative => Ok(Number::Integer(-i128::from(integer))),
        Some(integer) => Ok(Number::Integer(integer.into())),
        None => real().map(Number::Real).with_context(|| {
            format!(
                "`{}` is not a number, a range, zeros:SIZE, or a .npy or .png file",
                text.trim()
            )
        }),
    }
}

/// `START..END` or `START..END:STEP`, without the end.
fn range(start: &str, rest: &str, scalar: Scalar) -> Result<Array> {
    let (end, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let start = number(start)?;
    let end = number(end)?;
    let step = number(step)?;
    ensure!(step.real() != 0.0, "the range's step is zero");
    let steps = match (start, end) {
        (Number::Integer(start), Number::Integer(end)) => (end - start) as f64,
        _ => end.real() - start.real(),
    } / step.real();
    // A decimal step is inexact, which must not let the end itself in.
    let count = (steps * (1.0 - 1e-12)).ceil() as usize;
    ensure!(count > 0, "the range is empty");
    let item = |index: usize| match (start, step) {
        (Number::Integer(start), Number::Integer(step)) => {
            Number::Integer(start + index as i128 * step)
        }
        _ => Number::Real(start.real() + index as f64 * step.real()),
    };
    Array::collect(scalar, vec![count], (0..count).map(item))
}

/// What a value on the command line stands for.
pub struct Given {
    pub array: Array,
    /// If it is the bytes of records or pixels, the size of one.
    pub record_bytes: Option<usize>,
}

/// The array that `text` stands for, in the type `scalar` or else its own.
///
/// `lanes` is the number of scalars in an element of `zeros:` and in a pixel. One lane of no type is a struct.
pub fn array(text: &OsStr, scalar: Option<Scalar>, lanes: usize) -> Result<Given> {
    let read = || files::read(Path::new(text), files::MOST_BYTES);
    let is_struct = scalar.is_none() && lanes == 1;
    let name = text.display();
    let mut record_bytes = None;
    let array = match FileKind::of(text) {
        Some(FileKind::Npy) if is_struct => return npy::decode_structs(&read()?),
        Some(FileKind::Npy) => {
            let array = npy::decode(&read()?)?;
            let from = array.scalar;
            let to = scalar.unwrap_or(from);
            if from.class == Class::Float && to.class != Class::Float {
                bail!("the file holds {from} values, not {to}: convert it with NumPy's astype");
            }
            if from != to {
                eprintln!("cruller: converting {name} from {from} to {to}");
            }
            array.convert(to)?
        }
        Some(FileKind::Png) => {
            let pixels = picture::decode(&read()?)?;
            let channels = pixels.shape[2];
            if is_struct {
                record_bytes = Some(channels * pixels.scalar.bytes);
            } else if lanes == 1 && channels > 1 {
                eprintln!(
                    "cruller: {name} has {channels} channels, so each pixel is {channels} elements of the buffer"
                );
            } else if lanes < channels && lanes == picture::COLOURS {
                eprintln!("cruller: leaving out the alpha channel of {name}");
            }
            let pixels = if lanes > 1 {
                picture::with_channels(pixels, lanes)?
            } else {
                pixels
            };
            let scalar = scalar.unwrap_or(pixels.scalar);
            picture::convert(pixels, scalar)?
        }
        None => written_out(
            &text.to_string_lossy(),
            scalar.unwrap_or(Scalar::UCHAR),
            lanes,
        )?,
    };
    Ok(Given {
        array,
        record_bytes,
    })
}

/// Zeros, a range or a list.
fn written_out(text: &str, scalar: Scalar, lanes: usize) -> Result<Array> {
    if let Some(sizes) = text.strip_prefix("zeros:") {
        let shape = sizes.parse::<Sizes>()?.0.into_iter().rev();
        return Array::zeros(scalar, shape.chain((lanes > 1).then_some(lanes)).collect());
    }
    if let Some((start, rest)) = text.split_once("..").filter(|_| !text.contains('/')) {
        return range(start, rest, scalar);
    }
    let list = text.replace(['[', ']', '(', ')', '{', '}'], " ");
    // With commas, a space may be a slip, and a final one is a habit.
    let items: Vec<_> = match list.contains(',') {
        true => list.trim_end().split_terminator(',').collect(),
        false => list.split_whitespace().collect(),
    };
    ensure!(!items.is_empty(), "it has no number");
    let numbers = items.into_iter().map(number).collect::<Result<Vec<_>>>()?;
    Array::collect(scalar, vec![numbers.len()], numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, type_name: &str) -> String {
        array(text.as_ref(), Scalar::by_name(type_name), 1)
            .map_or_else(|error| error.to_string(), |given| given.array.show(false))
    }

    #[test]
    fn lists_and_ranges() {
        assert_eq!(shown("1, -2,0x10,1e2", "char"), "[1, -2, 16, 100]");
        assert_eq!(shown("[0.1f,-0,inf]", "float"), "[0.1, -0.0, inf]");
        assert_eq!(shown("3..0:-1", "int"), "[3, 2, 1]");
        assert_eq!(shown("1..1.3:0.1", "float"), "[1.0, 1.1, 1.2]");
        assert_eq!(
            shown("18446744073709551614..18446744073709551615", "ulong"),
            "[18446744073709551614]"
        );
        assert_eq!(
            shown("zeros:3x2", "short"),
            "[\n  [0, 0, 0],\n  [0, 0, 0]\n]"
        );
    }

    #[test]
    fn numbers_as_programs_write_them() {
        assert_eq!(
            shown("{1u, 2UL, +3, 0b100, 5_000, true, 0xFu,}", "int"),
            "[1, 2, 3, 4, 5000, 1, 15]"
        );
        assert_eq!(
            shown("[1. \u{2212}.5 -1E-3 0x1.8p1f -inf 2.0h]", "float"),
            "[1.0, -0.5, -0.001, 3.0, -inf, 2.0]"
        );
        assert_eq!(shown("[[1, 2], [3, 4]]", "int"), "[1, 2, 3, 4]");
        for text in ["1,,2", "1 2,3", "--1", "0x", "u"] {
            assert!(shown(text, "int").contains("is not a number"), "{text}");
        }
    }

    #[test]
    fn values_that_do_not_fit_are_refused() {
        assert_eq!(shown("256", "uchar"), "256 is outside the range of uchar");
        assert_eq!(shown("-1", "uint"), "-1 is outside the range of uint");
        assert_eq!(shown("1e39", "float"), "1e39 is outside the range of float");
        assert_eq!(shown("2.5", "int"), "2.5 is not an integer, as int needs");
        assert_eq!(shown("5..5", "int"), "the range is empty");
        assert_eq!(shown("0..1e18", "long"), "it is over the limit of 2 GiB");
    }
}
