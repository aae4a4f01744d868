//! Batch commands and the state that they point at, from `isa/commands/`.

use cruller_platforms::Generation;

use crate::{Error, Packet};

cruller_gen_macros::hardware_tables!(commands);

type Unpack = fn(Generation, &[u32]) -> Result<Command, Error>;

/// A command of the 3D pipeline, of which only the length is known.
struct Drawing {
    name: &'static str,
    opcode: u16,
    length_bits: u8,
}

/// A length field counts the dwords after the first two.
const LENGTH_BIAS: usize = 2;

enum Found {
    Command(&'static crate::packet::Encoding, Unpack),
    Drawing(&'static Drawing),
}

fn find(generation: Generation, header: u32) -> Result<Found, Error> {
    let command = COMMANDS.iter().find_map(|&(layout, unpack)| {
        let encoding = layout.encoding(generation).ok()?;
        ((header ^ encoding.template[0]) & encoding.opcode_mask == 0)
            .then_some(Found::Command(encoding, unpack))
    });
    let drawing = || {
        DRAWING[generation as usize]
            .iter()
            .find(|drawing| u32::from(drawing.opcode) == header >> 16)
    };
    command
        .or_else(|| drawing().map(Found::Drawing))
        .ok_or(Error::UnknownCommand { header })
}

impl Command {
    /// The length of the command that starts with `header`.
    pub fn dwords(generation: Generation, header: u32) -> Result<usize, Error> {
        let mask = match find(generation, header)? {
            Found::Command(encoding, _) => encoding.length_mask,
            Found::Drawing(drawing) => (1 << drawing.length_bits) - 1,
        };
        Ok(if mask == 0 {
            1
        } else {
            (header & mask) as usize + LENGTH_BIAS
        })
    }

    /// Reads the command in `words`, which is as long as [`Command::dwords`] says.
    pub fn unpack(generation: Generation, words: &[u32]) -> Result<Self, Error> {
        match find(
            generation,
            *words.first().ok_or(Error::Truncated {
                packet: "a command",
            })?,
        )? {
            Found::Command(_, unpack) => unpack(generation, words),
            Found::Drawing(drawing) => Ok(Self::Drawing(drawing.name)),
        }
    }

    /// Whether the kernel's command parser would refuse the command in `words`, whatever registers it names.
    pub fn is_privileged(generation: Generation, words: &[u32]) -> bool {
        let Some(Ok(Found::Command(encoding, _))) =
            words.first().map(|&header| find(generation, header))
        else {
            return false;
        };
        let mut guarded = encoding
            .slots
            .iter()
            .filter(|slot| slot.privileged)
            .map(|slot| slot.place);
        encoding.privileged
            || guarded.any(|place| {
                words
                    .get(place.dword)
                    .is_some_and(|word| word & place.mask() != 0)
            })
    }
}

impl SurfaceState {
    /// The elements of a buffer surface, which are bytes if it is raw.
    pub fn buffer_elements(&self, generation: Generation) -> Result<u64, Error> {
        let extent = BufferExtent {
            width: self.width,
            height: self.height,
            depth: self.depth,
        };
        Ok(u64::from(extent.encode(generation)?) + 1)
    }

    /// Sets the extents of a buffer surface to `elements`, which is at least 1.
    pub fn set_buffer_elements(
        &mut self,
        generation: Generation,
        elements: u32,
    ) -> Result<(), Error> {
        let extent = BufferExtent::decode(generation, elements.saturating_sub(1))?;
        (self.width, self.height, self.depth) = (extent.width, extent.height, extent.depth);
        Ok(())
    }
}

/// The operands of `MI_MATH` that follow the general registers.
pub mod alu {
    pub const SOURCE_A: u32 = 0x20;
    pub const SOURCE_B: u32 = 0x21;
    pub const ACCUMULATOR: u32 = 0x31;
    pub const ZERO_FLAG: u32 = 0x32;
    pub const CARRY_FLAG: u32 = 0x33;
}
