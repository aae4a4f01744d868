//! Packets and their fields, once inheritance is applied.

use std::fmt;
use std::ops::Range;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::file::{FieldEntry, FieldRow, Kind};

/// A run of bits, counted from the start of the packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub start: u32,
    pub width: u32,
}

impl Bits {
    /// Reads `DWORD.HIGH:LOW`, where the dword and the low bit may be left out.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let (dword, bits) = text.split_once('.').unwrap_or(("0", text));
        let (high, low) = bits.split_once(':').unwrap_or((bits, bits));
        match [dword, high, low].map(str::parse::<u8>) {
            [Ok(dword), Ok(high), Ok(low)] if low <= high && low < 32 && high < 64 => Ok(Self {
                start: u32::from(dword) * 32 + u32::from(low),
                width: u32::from(high - low) + 1,
            }),
            _ => Err(format!("`{text}` is not a range of bits")),
        }
    }

    pub fn range(self) -> Range<u32> {
        self.start..self.start + self.width
    }

    /// The bits that lie in the packet's first dword.
    pub fn first_dword_mask(self) -> u32 {
        self.range()
            .filter(|&bit| bit < 32)
            .map(|bit| 1 << bit)
            .sum()
    }

    pub(super) fn holds(self, value: u32) -> bool {
        self.width >= 32 || value >> self.width == 0
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let dword = self.start / 32;
        let low = self.start % 32;
        match self.width {
            1 => write!(f, "{dword}.{low}"),
            width => write!(f, "{dword}.{}:{low}", low + width - 1),
        }
    }
}

/// A field's value as a table gives it.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a number or the name of an enum's value")]
pub enum Setting {
    Number(u32),
    Name(String),
}

/// What a field holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Flag,
    /// A number without its low `shift` bits.
    Number {
        shift: u32,
    },
    /// A 64-bit address without its low `shift` bits.
    Address {
        shift: u32,
    },
    /// A value of the named enum.
    Enum(String),
    /// One of these numbers, each with its codes.
    Codes(Vec<(u32, Vec<u32>)>),
    /// Always this.
    Fixed(u32),
    /// The packet's dwords less two.
    Length,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub bits: Bits,
    pub content: Content,
    pub default: Option<Setting>,
    pub privileged: bool,
    pub doc: Option<String>,
}

impl Field {
    pub(super) fn new(entry: &FieldEntry) -> Result<Self, String> {
        let row = match entry {
            FieldEntry::Bits(bits) => FieldRow {
                bits: bits.clone(),
                ..FieldRow::default()
            },
            FieldEntry::Row(row) => row.clone(),
        };
        let bits = Bits::parse(&row.bits)?;
        let content = match (row.kind.as_deref(), row.is, row.codes, row.unit) {
            (None, None, None, None) if bits.width == 1 => Content::Flag,
            (None | Some("number"), None, None, None) => Content::Number { shift: 0 },
            (Some("offset"), None, None, None) => Content::Number {
                shift: bits.start % 32,
            },
            (Some("address"), None, None, None) => Content::Address {
                shift: bits.start % 32,
            },
            (Some("length"), None, None, None) => Content::Length,
            (Some(name), None, None, None) => Content::Enum(name.into()),
            (None, Some(value), None, None) => Content::Fixed(value),
            (None, None, Some(codes), None) => {
                let numbered = codes.iter().map(|(number, codes)| match number.parse() {
                    Ok(number) => Ok((number, codes.to_vec())),
                    Err(_) => Err(format!("`{number}` in `codes` is not a number")),
                });
                Content::Codes(numbered.collect::<Result<_, _>>()?)
            }
            (None, None, None, Some(unit)) if unit.is_power_of_two() => Content::Number {
                shift: unit.ilog2(),
            },
            (None, None, None, Some(unit)) => {
                return Err(format!("the unit {unit} is not a power of two"));
            }
            _ => return Err("only one of `type`, `is`, `codes` and `unit` may be given".into()),
        };
        Ok(Self {
            bits,
            content,
            default: row.default,
            privileged: row.privileged,
            doc: row.doc,
        })
    }

    /// Whether the packet's user gives its value.
    pub fn is_variable(&self) -> bool {
        !matches!(self.content, Content::Fixed(_) | Content::Length)
    }
}

/// A command, a piece of state, a descriptor or a payload.
#[derive(Clone, Debug, PartialEq)]
pub struct Packet {
    pub kind: Kind,
    pub doc: String,
    pub source: String,
    /// The kernel's command parser refuses it.
    pub privileged: bool,
    pub dwords: u32,
    pub fields: IndexMap<String, Field>,
    pub reserved: Vec<Bits>,
}

impl Packet {
    /// The constant bits of the first dword, as mask and value.
    pub fn opcode(&self) -> (u32, u32) {
        self.fields
            .values()
            .fold((0, 0), |(mask, value), field| match field.content {
                Content::Fixed(fixed) if field.bits.start < 32 => (
                    mask | field.bits.first_dword_mask(),
                    value | fixed << field.bits.start,
                ),
                _ => (mask, value),
            })
    }
}
