//! How values and sizes are written on the command line.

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

fn number(text: &str) -> Result<Number> {
    let text = text.trim();
    let (sign, magnitude) = text
        .strip_prefix('-')
        .map_or((1, text), |magnitude| (-1, magnitude));
    let integer = match magnitude.get(..2) {
        Some("0x" | "0X") => u64::from_str_radix(&magnitude[2..], 16).ok(),
        _ => magnitude.parse().ok(),
    };
    match integer {
        // Only a real zero has a sign.
        Some(0) if sign < 0 => Ok(Number::Real(-0.0)),
        Some(integer) => Ok(Number::Integer(sign * i128::from(integer))),
        None => (text
            .parse()
            .or_else(|_| text.trim_end_matches(['f', 'F']).parse())
            .map(Number::Real))
        .ok()
        .with_context(|| {
            format!("`{text}` is not a number, a range, zeros:SIZE, or a .npy or .png file")
        }),
    }
}

/// `START..END` or `START..END:STEP`, without the end.
fn range(start: &str, rest: &str, scalar: Scalar) -> Result<Array> {
    let (end, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let (start, end, step) = (number(start)?, number(end)?, number(step)?);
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

/// The array that `text` stands for, in the type `scalar` or else its own.
///
/// `lanes` is the number of scalars in an element of `zeros:` and in a pixel.
pub fn array(text: &str, scalar: Option<Scalar>, lanes: usize) -> Result<Array> {
    let read = || files::read(Path::new(text), files::MOST_BYTES);
    let own_or_bytes = scalar.unwrap_or(Scalar::UCHAR);
    match FileKind::of(text) {
        Some(FileKind::Npy) => {
            let array = npy::decode(&read()?)?;
            let (from, to) = (array.scalar, scalar.unwrap_or(array.scalar));
            if from.class == Class::Float && to.class != Class::Float {
                bail!("the file holds {from} values, not {to}: convert it with NumPy's astype");
            }
            if from != to {
                eprintln!("cruller: converting {text} from {from} to {to}");
            }
            array.convert(to)
        }
        Some(FileKind::Png) => {
            let pixels = picture::decode(&read()?, (lanes > 1).then_some(lanes))?;
            let scalar = scalar.unwrap_or(pixels.scalar);
            picture::convert(pixels, scalar)
        }
        None => {
            if let Some(sizes) = text.strip_prefix("zeros:") {
                let shape = sizes
                    .parse::<Sizes>()?
                    .0
                    .into_iter()
                    .rev()
                    .chain((lanes > 1).then_some(lanes));
                Array::zeros(own_or_bytes, shape.collect())
            } else if let Some((start, rest)) =
                text.split_once("..").filter(|_| !text.contains('/'))
            {
                range(start, rest, own_or_bytes)
            } else {
                let list = text
                    .trim()
                    .trim_start_matches(['[', '('])
                    .trim_end_matches([']', ')']);
                let numbers = list.split(',').map(number).collect::<Result<Vec<_>>>()?;
                Array::collect(own_or_bytes, vec![numbers.len()], numbers)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, type_name: &str) -> String {
        array(text, Scalar::by_name(type_name), 1)
            .map_or_else(|error| error.to_string(), |array| array.show(false))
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
    fn values_that_do_not_fit_are_refused() {
        assert_eq!(shown("256", "uchar"), "256 is outside the range of uchar");
        assert_eq!(shown("-1", "uint"), "-1 is outside the range of uint");
        assert_eq!(shown("1e39", "float"), "1e39 is outside the range of float");
        assert_eq!(shown("2.5", "int"), "2.5 is not an integer, as int needs");
        assert_eq!(shown("5..5", "int"), "the range is empty");
        assert_eq!(shown("0..1e18", "long"), "it is over the limit of 2 GiB");
    }
}
