//! The notation for a field's place: `"signed 47, 56:52 * 16"`.

use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;

/// Bits, as `high:low` pieces with the most significant first, after an optional `signed` and before an optional
/// `* UNIT`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Bits {
    /// `(high, low)`, both included.
    pub pieces: Vec<(u8, u8)>,
    pub signed: bool,
    /// The field holds its value shifted right by this.
    pub shift: u8,
}

impl Bits {
    pub fn width(&self) -> u32 {
        self.pieces
            .iter()
            .map(|&(high, low)| u32::from(high - low) + 1)
            .sum()
    }

    pub fn mask(&self) -> u128 {
        self.pieces
            .iter()
            .fold(0, |mask, &piece| mask | piece_mask(piece))
    }

    /// Whether an unsigned code fits.
    pub fn holds(&self, code: u64) -> bool {
        u64::BITS - code.leading_zeros() <= self.width()
    }

    /// The runs of set bits in `mask`.
    pub fn from_mask(mut mask: u128) -> Self {
        let mut pieces = Vec::new();
        while mask != 0 {
            let high = 127 - mask.leading_zeros();
            let piece = (
                high as u8,
                (high + 1 - (mask << (127 - high)).leading_ones()) as u8,
            );
            mask &= !piece_mask(piece);
            pieces.push(piece);
        }
        Self {
            pieces,
            ..Self::default()
        }
    }
}

fn piece_mask((high, low): (u8, u8)) -> u128 {
    (u128::MAX >> (127 - high)) & (u128::MAX << low)
}

impl TryFrom<String> for Bits {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let bad = |why: &str| format!("`{text}` {why}");
        let unsigned = text.strip_prefix("signed ");
        let rest = unsigned.unwrap_or(&text);
        let (list, unit) = rest.split_once('*').unwrap_or((rest, "1"));
        let unit = unit
            .trim()
            .parse::<u32>()
            .ok()
            .filter(|unit| unit.is_power_of_two());
        let shift = unit
            .ok_or_else(|| bad("needs a power of two after `*`"))?
            .trailing_zeros() as u8;
        let mut bits = Self {
            pieces: Vec::new(),
            signed: unsigned.is_some(),
            shift,
        };
        for piece in list.split(',') {
            let (high, low) = piece.split_once(':').unwrap_or((piece, piece));
            match (high.trim().parse::<u8>(), low.trim().parse::<u8>()) {
                (Ok(high @ ..128), Ok(low)) if low <= high => {
                    if bits.mask() & piece_mask((high, low)) != 0 {
                        return Err(bad("names a bit twice"));
                    }
                    bits.pieces.push((high, low));
                }
                _ => return Err(bad("is not a list of `high:low` pieces of bits 127 to 0")),
            }
        }
        Ok(bits)
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let piece = |&(high, low): &(u8, u8)| {
            if high == low {
                high.to_string()
            } else {
                format!("{high}:{low}")
            }
        };
        let pieces: Vec<_> = self.pieces.iter().map(piece).collect();
        write!(
            f,
            "{}{}",
            if self.signed { "signed " } else { "" },
            pieces.join(", ")
        )?;
        if self.shift > 0 {
            write!(f, " * {}", 1u32 << self.shift)?;
        }
        Ok(())
    }
}
