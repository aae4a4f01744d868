//! Reading and writing the fields that the tables describe. This is the only place that shifts and masks.

use std::fmt::Debug;

use crate::error::{Error, Result, ensure};

/// Some bits of an instruction.
pub(crate) struct Field {
    name: &'static str,
    /// `(lowest bit, width)`, the most significant piece first.
    pieces: &'static [(u8, u8)],
    /// The field holds its value shifted right by this.
    shift: u8,
    signed: bool,
}

impl Field {
    pub const fn new(
        name: &'static str,
        pieces: &'static [(u8, u8)],
        shift: u8,
        signed: bool,
    ) -> Self {
        Self {
            name,
            pieces,
            shift,
            signed,
        }
    }

    /// A field that only other generations have. It reads as zero and takes nothing else.
    pub const fn absent(name: &'static str) -> Self {
        Self::new(name, &[], 0, false)
    }

    pub fn exists(&self) -> bool {
        !self.pieces.is_empty()
    }

    pub fn width(&self) -> u8 {
        self.pieces.iter().map(|&(_, width)| width).sum()
    }

    pub fn get(&self, bits: u128) -> i128 {
        let mut value = 0i128;
        let mut total = 0;
        for &(low, width) in self.pieces {
            value = value << width | ((bits >> low) & ((1 << width) - 1)) as i128;
            total += width;
        }
        if self.signed {
            value = value << (128 - total) >> (128 - total);
        }
        value << self.shift
    }

    pub fn is_set(&self, bits: u128) -> bool {
        self.get(bits) != 0
    }

    /// The value of a field that is at most a byte wide.
    pub fn byte(&self, bits: u128) -> u8 {
        self.get(bits) as u8
    }

    /// `bits` with as much of `value` as fits.
    pub fn with(&self, mut bits: u128, value: i128) -> u128 {
        let mut rest = (value >> self.shift) as u128;
        for &(low, width) in self.pieces.iter().rev() {
            let mask = (1u128 << width) - 1;
            bits = bits & !(mask << low) | (rest & mask) << low;
            rest >>= width;
        }
        bits
    }

    /// Writes `value`, which must fit.
    pub fn put(&self, bits: &mut u128, value: impl Into<i128>) -> Result<()> {
        let value = value.into();
        *bits = self.with(*bits, value);
        if self.get(*bits) != value {
            ensure!(
                self.exists(),
                "this form of instruction has no `{}`",
                self.name
            );
            return Err(Error::new(format!("`{}` cannot hold {value}", self.name)));
        }
        Ok(())
    }
}

/// What a field's codes stand for.
pub(crate) struct Codes<T: 'static> {
    pub name: &'static str,
    pub pairs: &'static [(T, u8)],
}

impl<T: Copy + PartialEq + Debug> Codes<T> {
    pub fn code(&self, value: T) -> Result<u8> {
        let pair = self.pairs.iter().find(|pair| pair.0 == value);
        pair.map(|pair| pair.1)
            .ok_or_else(|| Error::new(format!("{value:?} is not a possible `{}`", self.name)))
    }

    pub fn value(&self, code: u8) -> Result<T> {
        let pair = self.pairs.iter().find(|pair| pair.1 == code);
        pair.map(|pair| pair.0)
            .ok_or_else(|| Error::new(format!("`{}` has the reserved code {code}", self.name)))
    }

    /// For a field in which 0 says that there is none.
    pub fn optional(&self, code: u8) -> Result<Option<T>> {
        (code != 0).then(|| self.value(code)).transpose()
    }
}
