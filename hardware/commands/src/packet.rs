//! Packing and unpacking, driven by each packet's layout.

use std::ops::Deref;

use cruller_platforms::Generation;

/// Dwords in the longest packet.
const MAX_DWORDS: usize = 20;

/// Why a packet could not be packed or unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{generation} has no {name}")]
    Absent {
        name: &'static str,
        generation: Generation,
    },
    #[error("`{field}` of {packet} cannot hold {value:#x}")]
    DoesNotFit {
        packet: &'static str,
        field: &'static str,
        value: u64,
    },
    #[error("`{field}` of {packet} has the unknown code {code}")]
    UnknownCode {
        packet: &'static str,
        field: &'static str,
        code: u64,
    },
    #[error("{packet} is cut short")]
    Truncated { packet: &'static str },
    #[error("unknown command {header:#010x}")]
    UnknownCommand { header: u32 },
    #[error("unknown message {descriptor:#010x} to shared function {sfid}")]
    UnknownMessage { sfid: u8, descriptor: u32 },
}

/// A command, a piece of state, a descriptor or a payload.
///
/// A field that the generation lacks is left out when packing, and has its default after unpacking.
pub trait Packet: Copy + Default {
    #[doc(hidden)]
    type Values: AsRef<[u64]> + AsMut<[u64]>;

    const LAYOUT: &'static Layout;

    #[doc(hidden)]
    fn values(&self) -> Self::Values;

    #[doc(hidden)]
    fn from_values(values: Self::Values) -> Self;

    /// Its length; 0 if the generation lacks it.
    fn dwords(generation: Generation) -> usize {
        Self::LAYOUT
            .encoding(generation)
            .map_or(0, |encoding| encoding.template.len())
    }

    fn pack(&self, generation: Generation) -> Result<Words, Error> {
        Self::LAYOUT.pack(generation, self.values().as_ref())
    }

    /// Reads the packet at the start of `words`, without looking at its opcode or its reserved bits.
    fn unpack(generation: Generation, words: &[u32]) -> Result<Self, Error> {
        let mut values = Self::default().values();
        Self::LAYOUT.unpack(generation, words, values.as_mut())?;
        Ok(Self::from_values(values))
    }

    /// Packs a packet of one dword.
    fn encode(&self, generation: Generation) -> Result<u32, Error> {
        Ok(self.pack(generation)?[0])
    }

    /// Unpacks a packet of one dword.
    fn decode(generation: Generation, word: u32) -> Result<Self, Error> {
        Self::unpack(generation, &[word])
    }
}

/// A packed packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    words: [u32; MAX_DWORDS],
    len: usize,
}

impl Deref for Words {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.words[..self.len]
    }
}

/// A packet's fields, and where each generation puts them.
pub struct Layout {
    /// As the tables spell it.
    pub name: &'static str,
    pub(crate) fields: &'static [&'static str],
    pub(crate) encodings: [Option<Encoding>; Generation::ALL.len()],
}

pub(crate) struct Encoding {
    /// The packet with only its opcode and length set.
    pub template: &'static [u32],
    pub opcode_mask: u32,
    pub length_mask: u32,
    pub privileged: bool,
    pub slots: &'static [Slot],
}

pub(crate) struct Slot {
    /// Index into the layout's fields.
    field: usize,
    pub place: Place,
    pub privileged: bool,
    /// `(value, code)` pairs; empty if the value is stored as it is.
    codes: &'static [(u32, u32)],
}

impl Slot {
    pub const fn new(
        field: usize,
        place: [u32; 4],
        privileged: bool,
        codes: &'static [(u32, u32)],
    ) -> Self {
        let [dword, low, width, shift] = place;
        Self {
            field,
            place: Place {
                dword: dword as usize,
                low,
                width,
                shift,
            },
            privileged,
            codes,
        }
    }
}

impl Layout {
    pub(crate) fn encoding(&self, generation: Generation) -> Result<&Encoding, Error> {
        self.encodings[generation as usize]
            .as_ref()
            .ok_or(Error::Absent {
                name: self.name,
                generation,
            })
    }

    fn pack(&self, generation: Generation, values: &[u64]) -> Result<Words, Error> {
        let encoding = self.encoding(generation)?;
        let mut packed = Words {
            words: [0; MAX_DWORDS],
            len: encoding.template.len(),
        };
        packed.words[..packed.len].copy_from_slice(encoding.template);
        for Slot {
            field,
            place,
            codes,
            ..
        } in encoding.slots
        {
            let value = values[*field];
            let stored = match codes {
                [] if value == 0 => continue,
                [] => Some(value >> place.shift)
                    .filter(|&stored| (stored & place.ones()) << place.shift == value),
                _ => codes
                    .iter()
                    .find(|entry| u64::from(entry.0) == value)
                    .map(|entry| entry.1.into()),
            };
            let Some(stored) = stored else {
                return Err(Error::DoesNotFit {
                    packet: self.name,
                    field: self.fields[*field],
                    value,
                });
            };
            let bits = stored << place.low;
            packed.words[place.dword] |= bits as u32;
            if place.spans_two() {
                packed.words[place.dword + 1] |= (bits >> 32) as u32;
            }
        }
        Ok(packed)
    }

    fn unpack(
        &self,
        generation: Generation,
        words: &[u32],
        values: &mut [u64],
    ) -> Result<(), Error> {
        let encoding = self.encoding(generation)?;
        if words.len() < encoding.template.len() {
            return Err(Error::Truncated { packet: self.name });
        }
        for Slot {
            field,
            place,
            codes,
            ..
        } in encoding.slots
        {
            let code = place.read(words);
            values[*field] = match codes.iter().find(|entry| u64::from(entry.1) == code) {
                Some(entry) => entry.0.into(),
                None if codes.is_empty() => code,
                None => {
                    return Err(Error::UnknownCode {
                        packet: self.name,
                        field: self.fields[*field],
                        code,
                    });
                }
            };
        }
        Ok(())
    }
}

/// One field of a packet, for code that must know where it is: to relocate it, or to fill it in on the GPU.
#[derive(Clone, Copy)]
pub struct Field {
    layout: &'static Layout,
    index: usize,
}

impl Field {
    pub(crate) const fn new(layout: &'static Layout, index: usize) -> Self {
        Self { layout, index }
    }

    /// Whether it is a field of this packet.
    pub(crate) fn is_of(self, layout: &Layout) -> bool {
        self.layout.name == layout.name
    }

    /// Where the generation has it, if it does.
    #[inline]
    pub fn place(self, generation: Generation) -> Option<Place> {
        let slots = self.layout.encoding(generation).ok()?.slots;
        slots
            .iter()
            .find(|slot| slot.field == self.index)
            .map(|slot| slot.place)
    }
}

/// A field's bits on one generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub dword: usize,
    /// Its lowest bit in that dword.
    pub low: u32,
    pub width: u32,
    /// The low bits of the value that are not stored.
    pub shift: u32,
}

impl Place {
    /// Its bits within its first dword.
    pub const fn mask(self) -> u32 {
        (self.ones() << self.low) as u32
    }

    /// Whether it runs on into the next dword.
    pub const fn spans_two(self) -> bool {
        self.low + self.width > 32
    }

    /// Its value in the packet `words`, which must be long enough. Codes are not translated.
    pub fn read(self, words: &[u32]) -> u64 {
        let high = if self.spans_two() {
            words[self.dword + 1]
        } else {
            0
        };
        ((u64::from(high) << 32 | u64::from(words[self.dword])) >> self.low & self.ones())
            << self.shift
    }

    const fn ones(self) -> u64 {
        u64::MAX >> (64 - self.width)
    }
}
