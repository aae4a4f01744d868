//! Which lanes an instruction is enabled in, eight at a time.

use cruller_instructions::{Instruction, PredCtrl, Predicate};

use super::block::{Block, LANES, V};
use crate::eu::flow::combine_flags;
use crate::eu::thread::{FlagBits, at, first_lanes};

/// Some of up to eight lanes.
#[derive(Clone, Copy)]
pub(super) struct Mask {
    /// How many there are.
    pub count: u8,
    /// Those that the instruction itself leaves.
    pub lanes: u8,
    /// What the thread's state leaves of those, unless that is all.
    pub varying: Option<V>,
}

impl Mask {
    pub fn is_all(self) -> bool {
        self.varying.is_none() && u32::from(self.lanes) == first_lanes(self.count)
    }

    /// A dword of ones for each enabled lane, and zeros for the rest of the eight.
    pub fn exact(self, e: &Block) -> V {
        let fixed = e.constant(std::array::from_fn::<u32, 8, _>(|lane| {
            u32::from(self.lanes >> lane & 1).wrapping_neg()
        }));
        match self.varying {
            Some(varying) if self.lanes == u8::MAX => varying,
            Some(varying) => e.and(varying, fixed),
            None => fixed,
        }
    }

    /// For a store of its own lanes alone.
    pub fn unless_all(self, e: &Block) -> Option<V> {
        (!self.is_all()).then(|| self.exact(e))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Masks<'a> {
    pub e: &'a Block,
    pub instruction: &'a Instruction,
    /// Where the predicate is, and whether it is inverted.
    predicate: Option<(FlagBits, bool)>,
}

impl<'a> Masks<'a> {
    pub fn new(e: &'a Block, op: usize, instruction: &'a Instruction) -> Self {
        let predicate = instruction
            .predicate
            .map(|Predicate { control, invert }| match control {
                PredCtrl::Normal => (instruction.flag.into(), invert),
                _ => {
                    e.call(combine_flags, op);
                    (FlagBits::SPARE, false)
                }
            });
        Self {
            e,
            instruction,
            predicate,
        }
    }

    /// The byte of a flag that has `count` of the instruction's lanes from `start` on, and their first bit in it.
    pub fn locate(&self, flag: FlagBits, start: u8, count: u8) -> Option<(u16, u8)> {
        let bit = flag.shift + self.instruction.channel_offset + start;
        let is_inside = u32::from(bit) < u32::BITS && bit % LANES + count <= LANES;
        is_inside.then_some((flag.register + u16::from(bit / LANES), bit % LANES))
    }

    fn bits(&self, flag: FlagBits, start: u8, count: u8) -> Option<V> {
        let (byte, bit) = self.locate(flag, start, count)?;
        Some(self.e.rotate_lanes(self.e.bits(byte), bit))
    }

    pub fn predicate(&self, start: u8, count: u8) -> Option<V> {
        let (flag, invert) = self.predicate?;
        let bits = self.bits(flag, start, count)?;
        Some(if invert { self.e.not(bits) } else { bits })
    }

    /// `lanes` has a bit for each of the whole instruction's that it leaves.
    pub fn enabled(&self, start: u8, count: u8, lanes: u32, is_predicated: bool) -> Option<Mask> {
        let e = self.e;
        let active = FlagBits {
            register: at::ACTIVE,
            shift: 0,
        };
        let lanes = lanes >> start & first_lanes(count);
        let mut varying = None;
        if !self.instruction.no_mask {
            self.locate(active, start, count)?;
            match e.assumes_active {
                true => e
                    .assumed
                    .update(|assumed| assumed | lanes << (self.instruction.channel_offset + start)),
                false => varying = self.bits(active, start, count),
            }
        }
        if is_predicated && self.predicate.is_some() {
            let holds = self.predicate(start, count)?;
            varying = Some(varying.map_or(holds, |active| e.and(active, holds)));
        }
        Some(Mask {
            count,
            lanes: lanes as u8,
            varying,
        })
    }
}
