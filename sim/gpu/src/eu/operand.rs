//! Arithmetic instructions with their regions worked out into an offset for each lane.

use cruller_instructions::{
    Dst, GRF_BYTES, Instruction, Location, Opcode, RegSrc, Region, Register, Src, Type,
};
use cruller_platforms::{Feature, Platform};

use super::thread::{Registers, at, first_lanes, locate};
use crate::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// No operand, or `null`.
    None,
    Immediate(u64),
    /// An offset in the thread's registers.
    Direct(u16),
    /// From word `sub` of `a0`; with `row_lanes`, each row of that many lanes takes the next word.
    Indirect {
        sub: u8,
        offset: i16,
        row_lanes: Option<u8>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Operand {
    pub place: Place,
    pub ty: Type,
    /// Bytes from `place` to each lane's element.
    pub offsets: [u8; 32],
    pub negate: bool,
    pub abs: bool,
}

impl Operand {
    const NONE: Self = Self {
        place: Place::None,
        ty: Type::UD,
        offsets: [0; 32],
        negate: false,
        abs: false,
    };

    /// Where a lane's element is. An indirect address wraps around the general registers.
    #[inline]
    pub fn address(&self, registers: &Registers, lane: usize) -> usize {
        let within = usize::from(self.offsets[lane]);
        match self.place {
            Place::Direct(base) => usize::from(base) + within,
            Place::Indirect {
                sub,
                offset,
                row_lanes,
            } => {
                let word =
                    usize::from(sub) + row_lanes.map_or(0, |width| lane / usize::from(width));
                let base: u16 = registers.get(usize::from(at::ADDRESS) + word % 16 * 2);
                (usize::from(base.wrapping_add_signed(offset)) + within) % usize::from(at::GRF_END)
            }
            Place::None | Place::Immediate(_) => at::NULL.into(),
        }
    }

    /// The bytes that a direct operand spans.
    pub fn extent(&self, lanes: u8) -> Option<std::ops::Range<u16>> {
        let Place::Direct(base) = self.place else {
            return None;
        };
        let offsets = self.offsets[..lanes.into()]
            .iter()
            .map(|&offset| base + u16::from(offset));
        Some(offsets.clone().min()?..offsets.max()? + self.ty.size() as u16)
    }

    pub fn is_accumulator(&self) -> bool {
        matches!(self.place, Place::Direct(at::ACC..at::ACC_HIGH))
    }
}

/// The operands of an arithmetic instruction.
#[derive(Clone, Debug)]
pub(super) struct Operands {
    /// Elements that the instruction computes.
    pub lanes: u8,
    /// A bit for each of those that the write mask leaves.
    pub written: u32,
    pub dst: Operand,
    pub src: [Operand; 3],
    /// The accumulator that the instruction may use without naming it.
    pub accumulator: Operand,
    /// The register that must be put at [`at::COMPUTED`] before the sources are read.
    pub computed: Option<Register>,
}

impl Operands {
    pub fn new(platform: &Platform, instruction: &Instruction) -> Result<Self, Fault> {
        let has_double = instruction.dst.ty == Type::DF
            || instruction.sources().any(|src| src.ty() == Some(Type::DF));
        let halves = has_double && platform.has(Feature::DoubleHalves);
        let lanes = if halves {
            (instruction.exec_size / 2).max(1)
        } else {
            instruction.exec_size
        };
        let layout = Layout {
            lanes,
            halves,
            align16: instruction.align16,
        };
        let dst = layout.destination(&instruction.dst)?;
        let [a, b, c] = instruction
            .src
            .each_ref()
            .map(|src| layout.source(&paced(*src, &instruction.dst)));
        let computed = instruction
            .sources()
            .filter_map(|src| src.as_reg()?.loc.register());
        let mut operands = Self {
            lanes,
            written: layout.written(&instruction.dst),
            accumulator: implicit_accumulator(instruction, &dst, lanes),
            dst,
            src: [a?, b?, c?],
            computed: computed
                .into_iter()
                .find(|&register| locate(register).0 == at::COMPUTED),
        };
        // `smov` is a move whose immediate masks its lanes.
        if instruction.opcode == Opcode::Smov {
            let mask = instruction.src[1]
                .as_imm()
                .filter(|_| instruction.predicate.is_none());
            operands.written &= mask
                .ok_or_else(|| Fault::NotModelled("`smov` with a predicate".into()))?
                .bits as u32;
            operands.src[1] = Operand::NONE;
        }
        Ok(operands)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Operand> {
        self.src.iter().filter(|src| src.place != Place::None)
    }
}

/// An integer vector is unpacked to words, and each lane takes the word that lines up with its destination.
/// So dword lanes take every other element: Intel's compiler writes 0, 4, 8, 12 as `0x0C080400:uv`.
fn paced(src: Src, dst: &Dst) -> Src {
    let step = dst.ty.size() * usize::from(dst.stride) / size_of::<u16>();
    match src {
        Src::Imm(mut imm) if matches!(imm.ty, Type::V | Type::UV) && step > 1 => {
            let packed = imm.bits;
            imm.bits = (0..8).fold(0, |bits, lane| {
                bits | (packed >> (lane * step % 8 * 4) & 0xf) << (lane * 4)
            });
            Src::Imm(imm)
        }
        _ => src,
    }
}

/// The accumulator's elements start where the destination's do in their register. Only floats have a second
/// register, which the odd quarters use (IVB PRM vol. 4 part 3, 3.3.3.5).
fn implicit_accumulator(instruction: &Instruction, dst: &Operand, lanes: u8) -> Operand {
    let ty = match dst.ty {
        Type::B => Type::W,
        Type::UB => Type::UW,
        ty => ty,
    };
    let byte = match dst.place {
        Place::Direct(base) => usize::from(base) % GRF_BYTES / ty.size() * ty.size(),
        _ => 0,
    };
    let second = ty == Type::F && lanes <= 8 && instruction.channel_offset / 8 % 2 == 1;
    Operand {
        place: Place::Direct(at::ACC + (byte + if second { GRF_BYTES } else { 0 }) as u16),
        ty,
        offsets: std::array::from_fn(|lane| (lane * ty.size() % 64) as u8),
        ..Operand::NONE
    }
}

/// How an instruction's regions count.
struct Layout {
    lanes: u8,
    /// Ivy Bridge runs an instruction with doubles as twice as many 4-byte channels, and uses the even ones.
    halves: bool,
    align16: bool,
}

impl Layout {
    /// Swizzles and write masks name 4-byte halves of a 64-bit type on every generation.
    fn counts_halves(&self, ty: Type) -> bool {
        self.halves || (self.align16 && ty.size() == 8)
    }

    fn channel(&self, ty: Type, lane: usize) -> usize {
        if self.counts_halves(ty) {
            lane * 2
        } else {
            lane
        }
    }

    fn unit(&self, ty: Type) -> usize {
        if self.counts_halves(ty) {
            ty.size().min(4)
        } else {
            ty.size()
        }
    }

    fn written(&self, dst: &Dst) -> u32 {
        let all = first_lanes(self.lanes);
        if !self.align16 || dst.write_mask == Dst::XYZW {
            return all;
        }
        let kept = |&lane: &usize| dst.write_mask >> (self.channel(dst.ty, lane) % 4) & 1 != 0;
        (0..self.lanes.into())
            .filter(kept)
            .fold(0, |mask, lane| mask | 1 << lane)
    }

    fn destination(&self, dst: &Dst) -> Result<Operand, Fault> {
        self.operand(dst.loc, dst.ty, None, |channel| {
            channel * usize::from(dst.stride)
        })
    }

    fn source(&self, src: &Src) -> Result<Operand, Fault> {
        let RegSrc {
            loc,
            ty,
            region,
            swizzle,
            negate,
            abs,
            ..
        } = match *src {
            Src::None => return Ok(Operand::NONE),
            Src::Imm(imm) => {
                return Ok(Operand {
                    place: Place::Immediate(imm.bits),
                    ty: imm.ty,
                    ..Operand::NONE
                });
            }
            Src::Reg(reg) => reg,
        };
        if region.width == 0 {
            return Err(Fault::Invalid("a region has no width".into()));
        }
        let row_lanes = (region.vstride == Region::PER_ROW)
            .then(|| (region.width >> u8::from(self.halves)).max(1));
        let operand = self.operand(loc, ty, row_lanes, |channel| {
            if self.align16 && region != Region::SCALAR {
                // A row is 16 bytes of dwords however its stride is written.
                channel / 4 * if region.vstride == 0 { 0 } else { 4 }
                    + usize::from(swizzle.0[channel % 4])
            } else {
                region.element(channel)
            }
        });
        Ok(Operand {
            negate,
            abs,
            ..operand?
        })
    }

    fn operand(
        &self,
        location: Location,
        ty: Type,
        row_lanes: Option<u8>,
        element: impl Fn(usize) -> usize,
    ) -> Result<Operand, Fault> {
        let (place, room) = match location {
            Location::Direct {
                reg: Register::Null,
                ..
            } => {
                return Ok(Operand {
                    ty,
                    ..Operand::NONE
                });
            }
            Location::Direct { reg, byte } => {
                let (base, room) = locate(reg);
                (
                    Place::Direct(base + u16::from(byte)),
                    room.saturating_sub(byte.into()),
                )
            }
            Location::Indirect { sub, offset } => (
                Place::Indirect {
                    sub,
                    offset,
                    row_lanes,
                },
                u16::MAX,
            ),
        };
        let mut offsets = [0; 32];
        for (lane, offset) in offsets.iter_mut().enumerate().take(self.lanes.into()) {
            let bytes = element(self.channel(ty, lane)) * self.unit(ty);
            *offset = u8::try_from(bytes)
                .ok()
                .filter(|_| bytes + ty.size() <= room.into())
                .ok_or_else(|| {
                    Fault::Invalid("an operand reaches past the end of its registers".into())
                })?;
        }
        Ok(Operand {
            place,
            ty,
            offsets,
            ..Operand::NONE
        })
    }
}
