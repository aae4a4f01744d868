//! Restrictions on where operands lie. Each method is true if the instruction obeys the restriction of its name.

use cruller_platforms::Feature;

use super::Subject;
use crate::{
    ALIGN16_BYTES, Form, GRF_BYTES, Location, Opcode, RegSrc, Region, Register, Src, Type,
};

/// The bytes that the channels of an operand start at, counted from the start of its first register.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub first: usize,
    region: Region,
    pub step: usize,
    pub channels: usize,
}

impl Span {
    pub fn at(self, channel: usize) -> usize {
        self.first + self.region.element(channel) * self.step
    }

    pub fn starts(self) -> impl Iterator<Item = usize> {
        (0..self.channels).map(move |channel| self.at(channel))
    }

    fn end(self) -> usize {
        self.starts().max().unwrap_or(0) + self.step
    }

    pub fn registers(self) -> usize {
        self.end().div_ceil(GRF_BYTES)
    }

    pub fn channels_below(self, byte: usize) -> usize {
        self.starts().filter(|&start| start < byte).count()
    }
}

/// The first byte in the register. An indirect operand is taken to start a register, which is the best case.
fn first_byte(location: Location) -> usize {
    match location {
        Location::Direct { byte, .. } => byte.into(),
        Location::Indirect { .. } => 0,
    }
}

pub(super) fn is_direct(src: &&RegSrc) -> bool {
    src.loc.register().is_some()
}

impl Subject<'_> {
    pub(super) fn channels(&self) -> usize {
        self.inst.exec_size.into()
    }

    pub(super) fn span(&self, src: &RegSrc) -> Span {
        Span {
            first: first_byte(src.loc),
            region: src.region,
            step: self.step(src.ty),
            channels: self.channels(),
        }
    }

    pub(super) fn dst_span(&self) -> Span {
        let dst = &self.inst.dst;
        Span {
            first: first_byte(dst.loc),
            region: Region::strided(dst.stride),
            step: self.step(dst.ty),
            channels: self.channels(),
        }
    }

    /// Registers that the destination spans; none if it is null.
    pub(super) fn dst_registers(&self) -> usize {
        if self.inst.dst.loc.is_null() {
            0
        } else {
            self.dst_span().registers()
        }
    }

    pub(super) fn direct_spans(&self) -> impl Iterator<Item = Span> {
        self.registers().filter(is_direct).map(|src| self.span(src))
    }

    fn dst_pitch(&self) -> usize {
        usize::from(self.inst.dst.stride) * self.inst.dst.ty.size()
    }

    fn is_raw_move(&self) -> bool {
        let inst = self.inst;
        let src = &self.inst.src[0];
        let unmodified = src.as_reg().is_none_or(|reg| !reg.negate && !reg.abs);
        let same_size = src
            .ty()
            .is_some_and(|ty| ty.size() == inst.dst.ty.size() && !ty.is_packed_vector());
        inst.opcode == Opcode::Mov && !inst.saturate && unmodified && same_size
    }

    pub(super) fn register_bounds(&self) -> bool {
        let fits = |location: Location, span: Span| match location
            .register()
            .map(Register::architecture)
        {
            None => true,
            Some(Err(number)) => {
                usize::from(number) + span.registers() <= self.target.platform.registers as usize
            }
            // Accumulators hold more than their nominal size.
            Some(Ok(_))
                if matches!(location.register(), Some(Register::Null | Register::Acc(_))) =>
            {
                true
            }
            Some(Ok((arf, _))) => self
                .target
                .isa
                .register(arf)
                .is_some_and(|info| span.end() <= info.bytes.into()),
        };
        fits(self.inst.dst.loc, self.dst_span())
            && self.registers().all(|src| fits(src.loc, self.span(src)))
    }

    pub(super) fn element_alignment(&self) -> bool {
        let operands = self
            .registers()
            .map(|src| (src.loc, src.ty))
            .chain([(self.inst.dst.loc, self.inst.dst.ty)]);
        operands
            .into_iter()
            .all(|(location, ty)| first_byte(location).is_multiple_of(ty.size()))
    }

    pub(super) fn operand_size(&self) -> bool {
        let destination = (!self.inst.dst.loc.is_null()).then_some(self.inst.dst.ty);
        self.source_types()
            .chain(destination)
            .all(|ty| self.step(ty) * self.channels() <= 2 * GRF_BYTES)
    }

    pub(super) fn destination_stride(&self) -> bool {
        let dst = &self.inst.dst;
        let wide = self.execution_bytes();
        let packs_halves = self.is_mixed_float() && self.target.platform.has(Feature::MixedFloat);
        if wide <= dst.ty.size()
            || self.channels() == 1
            || dst.loc.is_null()
            || packs_halves
            || self.is_raw_move()
        {
            return true;
        }
        // Where halves of doubles are counted, a narrower result is written as a pair too.
        let pitch = self.dst_pitch() * if self.counts_halves() { 2 } else { 1 };
        // A byte may also be the second of its channel, and a word the upper half of a dword.
        let slack = match dst.ty.size() {
            1 => 1,
            2 if wide == 4 && self.target.platform.has(Feature::MixedFloat) => 2,
            _ => 0,
        };
        // Intel's compiler also writes bytes that are computed as words a dword apart.
        let spaced_bytes = (dst.ty.size(), wide, pitch) == (1, 2, 4);
        (pitch == wide || spaced_bytes) && [0, slack].contains(&(first_byte(dst.loc) % wide))
    }

    pub(super) fn packed_bytes(&self) -> bool {
        self.dst_pitch() != 1
            || self.channels() == 1
            || self.inst.dst.loc.is_null()
            || self.is_raw_move()
    }

    pub(super) fn region_width(&self) -> bool {
        self.registers()
            .all(|src| src.region.width <= self.inst.exec_size)
    }

    pub(super) fn region_form(&self) -> bool {
        self.registers()
            .filter(|src| src.region.vstride != Region::PER_ROW)
            .all(|src| {
                let Region {
                    vstride,
                    width,
                    hstride,
                } = src.region;
                let one_row = width == self.inst.exec_size;
                (!one_row || hstride == 0 || vstride == width * hstride)
                    && (width != 1 || hstride == 0)
                    && (!(one_row && width == 1) || vstride == 0)
                    && (vstride != 0 || hstride != 0 || width == 1)
            })
    }

    pub(super) fn row_in_register(&self) -> bool {
        self.direct_spans().all(|span| {
            let width = usize::from(span.region.width);
            (0..span.channels)
                .step_by(width)
                .all(|row| span.at(row) / GRF_BYTES == span.at(row + width - 1) / GRF_BYTES)
        })
    }

    pub(super) fn two_registers(&self) -> bool {
        self.dst_registers() <= 2 && self.direct_spans().all(|span| span.registers() <= 2)
    }

    pub(super) fn vector_immediate(&self) -> bool {
        let aligned = first_byte(self.inst.dst.loc).is_multiple_of(ALIGN16_BYTES);
        self.source_types()
            .filter(|ty| ty.is_packed_vector())
            .all(|ty| aligned && self.dst_pitch() >= ty.size())
    }

    fn per_row(&self, index: usize) -> Option<&RegSrc> {
        self.inst.src[index]
            .as_reg()
            .filter(|src| src.region.vstride == Region::PER_ROW)
    }

    pub(super) fn per_row_source(&self) -> bool {
        self.per_row(0).is_none_or(|src| !is_direct(&src)) && self.per_row(1).is_none()
    }

    pub(super) fn per_row_destination(&self) -> bool {
        self.per_row(0).is_none() || self.dst_registers() < 2
    }

    pub(super) fn address_bounds(&self) -> bool {
        self.per_row(0).is_none_or(|src| {
            let Location::Indirect { sub, .. } = src.loc else {
                return true;
            };
            u32::from(sub + self.inst.exec_size / src.region.width)
                <= self.target.platform.address_subregisters
        })
    }

    pub(super) fn a0_alignment(&self) -> bool {
        self.per_row(0).is_none_or(|src| match src.loc {
            Location::Indirect { sub, .. } => {
                sub.is_multiple_of((self.inst.exec_size / src.region.width).max(1))
            }
            Location::Direct { .. } => true,
        })
    }

    pub(super) fn math_regions(&self) -> bool {
        let dst = &self.inst.dst;
        // Elements of two sizes cannot line up.
        self.is_mixed_float()
            || self.registers().all(|src| {
                let stride = src.region.uniform_stride(self.inst.exec_size);
                stride == Some(0)
                    || (stride == Some(dst.stride) && first_byte(src.loc) == first_byte(dst.loc))
            })
    }

    pub(super) fn half_ternary_offset(&self) -> bool {
        self.registers()
            .all(|src| src.ty != Type::HF || src.region.is_scalar() || first_byte(src.loc) == 0)
    }

    pub(super) fn align16_stride(&self, allowed: &[u8]) -> bool {
        let exempt = !self.inst.align16 || self.form == Form::Ternary || self.inst.is_macro();
        exempt
            || self
                .registers()
                .all(|src| allowed.contains(&src.region.vstride))
    }

    pub(super) fn align16_size(&self) -> bool {
        !self.inst.align16
            || self
                .types()
                .all(|ty| self.step(ty) * self.channels() <= GRF_BYTES)
    }

    pub(super) fn double_pairs(&self) -> bool {
        let pairs = |src: &RegSrc| {
            src.region.hstride == 1 && src.region.width >= 2 && src.region.vstride != 1
        };
        !self.counts_halves()
            || (self.channels() >= 2
                && self.registers().filter(|src| src.ty == Type::DF).all(pairs))
    }

    pub(super) fn masked_doubles(&self) -> bool {
        !self.counts_halves() || self.inst.no_mask || self.channels() <= 8
    }

    pub(super) fn ternary_alignment(&self) -> bool {
        let aligned = |location, ty: Type| {
            first_byte(location).is_multiple_of(ALIGN16_BYTES.min(4 * ty.size()))
        };
        aligned(self.inst.dst.loc, self.inst.dst.ty)
            && self
                .registers()
                .all(|src| src.region == Region::SCALAR || aligned(src.loc, src.ty))
    }

    pub(super) fn ternary_replicate(&self) -> bool {
        self.registers()
            .all(|src| src.ty.size() < 8 || src.region != Region::SCALAR)
    }

    pub(super) fn half_replicate(&self) -> bool {
        self.registers()
            .all(|src| first_byte(src.loc).is_multiple_of(4))
    }

    pub(super) fn half_integer(&self) -> bool {
        let dst = &self.inst.dst;
        let converts = |ty: Type| {
            (ty == Type::HF && !dst.ty.is_float()) || (dst.ty == Type::HF && !ty.is_float())
        };
        !self.source_types().any(converts)
            || self.channels() == 1
            || dst.loc.is_null()
            || (self.dst_pitch() == 4 && first_byte(dst.loc).is_multiple_of(4))
    }

    pub(super) fn mixed_float(&self) -> bool {
        let dst = &self.inst.dst;
        let packs =
            dst.ty == Type::HF && dst.stride == 1 && self.channels() > 1 && !dst.loc.is_null();
        let within_oword =
            first_byte(dst.loc).is_multiple_of(ALIGN16_BYTES) && self.channels() <= 8;
        !self.is_mixed_float()
            || (self.registers().all(|src| is_direct(&src)) && (!packs || within_oword))
    }

    /// Whether it goes through the 64-bit pipeline of the low-power parts.
    pub(super) fn is_qword(&self) -> bool {
        let is_dword = |src: &Src| src.ty().is_some_and(|ty| ty.size() == 4 && !ty.is_float());
        self.inst.widest_type() == 8
            || (self.inst.opcode == Opcode::Mul && self.inst.src[..2].iter().all(is_dword))
    }

    pub(super) fn qword_regions(&self) -> bool {
        let dst = &self.inst.dst;
        let exec_size = self.inst.exec_size;
        self.registers()
            .filter(|src| !src.region.is_scalar())
            .all(|src| {
                let pitch = src
                    .region
                    .uniform_stride(exec_size)
                    .map(|stride| usize::from(stride) * src.ty.size());
                pitch.is_some_and(|pitch| {
                    let matches =
                        pitch == self.dst_pitch() && first_byte(src.loc) == first_byte(dst.loc);
                    pitch.is_multiple_of(8) && (matches || dst.loc.is_null())
                })
            })
    }
}
