//! Arrays of OpenCL C's scalar types, as the host holds them.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};
use half::f16;

use crate::files::MOST_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    pub class: Class,
    pub bytes: usize,
}

const NAMES: [(&str, Class, usize); 11] = [
    ("char", Class::Signed, 1),
    ("short", Class::Signed, 2),
    ("int", Class::Signed, 4),
    ("long", Class::Signed, 8),
    ("uchar", Class::Unsigned, 1),
    ("ushort", Class::Unsigned, 2),
    ("uint", Class::Unsigned, 4),
    ("ulong", Class::Unsigned, 8),
    ("half", Class::Float, 2),
    ("float", Class::Float, 4),
    ("double", Class::Float, 8),
];

/// A value of any scalar type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Integer(i128),
    Real(f64),
}

impl Number {
    pub fn real(self) -> f64 {
        match self {
            Self::Integer(value) => value as f64,
            Self::Real(value) => value,
        }
    }
}

impl Scalar {
    pub const UCHAR: Self = Self {
        class: Class::Unsigned,
        bytes: 1,
    };
    pub const USHORT: Self = Self {
        class: Class::Unsigned,
        bytes: 2,
    };

    pub fn by_name(name: &str) -> Option<Self> {
        NAMES
            .iter()
            .find(|row| row.0 == name)
            .map(|&(_, class, bytes)| Self { class, bytes })
    }

    pub fn name(self) -> Option<&'static str> {
        NAMES
            .iter()
            .find(|row| (row.1, row.2) == (self.class, self.bytes))
            .map(|row| row.0)
    }

    fn read(self, bytes: &[u8]) -> Number {
        let mut wide = [0; 16];
        wide[..self.bytes].copy_from_slice(bytes);
        let bits = i128::from_le_bytes(wide);
        let unused = 128 - 8 * self.bytes;
        match (self.class, self.bytes) {
            (Class::Unsigned, _) => Number::Integer(bits),
            (Class::Signed, _) => Number::Integer(bits << unused >> unused),
            (Class::Float, 2) => Number::Real(f16::from_bits(bits as u16).into()),
            (Class::Float, 4) => Number::Real(f32::from_bits(bits as u32).into()),
            (Class::Float, _) => Number::Real(f64::from_bits(bits as u64)),
        }
    }

    /// Appends `number`, which may be rounded but must be in range.
    fn write(self, number: Number, out: &mut Vec<u8>) -> Result<()> {
        let bits: i128 = match (self.class, self.bytes, number) {
            (Class::Float, 2, _) => f16::from_f64(number.real()).to_bits().into(),
            (Class::Float, 4, _) => (number.real() as f32).to_bits().into(),
            (Class::Float, ..) => number.real().to_bits().into(),
            (.., Number::Integer(value)) => value,
            (.., Number::Real(value)) if value.fract() == 0.0 => value as i128,
            (.., Number::Real(value)) => bail!("{value} is not an integer, as {self} needs"),
        };
        let bytes = &bits.to_le_bytes()[..self.bytes];
        let fits = match self.read(bytes) {
            Number::Integer(stored) => stored == bits,
            Number::Real(stored) => stored.is_finite() == number.real().is_finite(),
        };
        ensure!(
            fits,
            "{} is outside the range of {self}",
            Self { bytes: 8, ..self }.show(number)
        );
        out.extend_from_slice(bytes);
        Ok(())
    }

    /// The shortest text that reads back as the same value.
    fn show(self, number: Number) -> String {
        match number {
            Number::Integer(value) => value.to_string(),
            Number::Real(value) if self.bytes < 8 => format!("{:?}", value as f32),
            Number::Real(value) => format!("{value:?}"),
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name().unwrap_or("an unknown type"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub scalar: Scalar,
    /// As NumPy has it: the last axis is contiguous.
    pub shape: Vec<usize>,
    /// Little-endian.
    pub bytes: Vec<u8>,
}

/// The bytes in `shape` items of `item_bytes` each, if they are within the limit.
pub fn checked_size(item_bytes: usize, shape: &[usize]) -> Result<usize> {
    let size = shape
        .iter()
        .try_fold(item_bytes, |size, &length| size.checked_mul(length));
    size.filter(|&size| size <= MOST_BYTES)
        .with_context(|| format!("it is over the limit of {} GiB", MOST_BYTES >> 30))
}

impl Array {
    pub fn zeros(scalar: Scalar, shape: Vec<usize>) -> Result<Self> {
        Ok(Self {
            scalar,
            bytes: vec![0; checked_size(scalar.bytes, &shape)?],
            shape,
        })
    }

    pub fn collect(
        scalar: Scalar,
        shape: Vec<usize>,
        numbers: impl IntoIterator<Item = Number>,
    ) -> Result<Self> {
        let mut bytes = Vec::with_capacity(checked_size(scalar.bytes, &shape)?);
        numbers
            .into_iter()
            .try_for_each(|number| scalar.write(number, &mut bytes))?;
        Ok(Self {
            scalar,
            shape,
            bytes,
        })
    }

    pub fn count(&self) -> usize {
        self.bytes.len() / self.scalar.bytes
    }

    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        self.bytes
            .chunks_exact(self.scalar.bytes)
            .map(|bytes| self.scalar.read(bytes))
    }

    pub fn convert(self, scalar: Scalar) -> Result<Self> {
        if scalar == self.scalar {
            Ok(self)
        } else {
            Self::collect(scalar, self.shape.clone(), self.numbers())
        }
    }

    /// Nested lists, a row to a line. With `abridge`, only the ends of each long axis.
    pub fn show(&self, abridge: bool) -> String {
        self.show_part(&self.shape, &self.bytes, abridge)
    }

    fn show_part(&self, shape: &[usize], bytes: &[u8], abridge: bool) -> String {
        const ENDS: usize = 4;
        let Some((&length, inner)) = shape.split_first() else {
            return self.scalar.show(self.scalar.read(bytes));
        };
        let hidden = if abridge && length > 2 * ENDS {
            ENDS..length - ENDS
        } else {
            0..0
        };
        let items = bytes
            .chunks_exact(bytes.len() / length)
            .enumerate()
            .filter_map(|(index, item)| match index {
                _ if !hidden.contains(&index) => Some(self.show_part(inner, item, abridge)),
                ENDS => Some("...".into()),
                _ => None,
            });
        let is_rows = !inner.is_empty() && shape.len() == self.shape.len();
        let items = items
            .collect::<Vec<_>>()
            .join(if is_rows { ",\n  " } else { ", " });
        if is_rows {
            format!("[\n  {items}\n]")
        } else {
            format!("[{items}]")
        }
    }
}
