//! Restrictions on instructions of two registers, which the hardware runs as two halves. Each method is true if the
//! instruction obeys the restriction of its name.

use super::Subject;
use super::regions::{Span, is_direct};
use crate::{ALIGN16_BYTES, GRF_BYTES, Register};

impl Subject<'_> {
    /// A null destination counts too: its type and stride make the halves.
    fn is_compressed(&self) -> bool {
        self.dst_span().registers() == 2
    }

    pub(super) fn oword_split(&self) -> bool {
        let lower = self.dst_span().channels_below(ALIGN16_BYTES);
        self.dst_registers() != 1
            || self.inst.dst.loc.register().is_none()
            || self.direct_spans().all(|span| span.registers() < 2)
            || [0, self.channels() / 2, self.channels()].contains(&lower)
    }

    pub(super) fn even_split(&self) -> bool {
        self.dst_registers() != 2
            || self.dst_span().channels_below(GRF_BYTES) * 2 == self.channels()
    }

    pub(super) fn matching_halves(&self) -> bool {
        let dst = self.dst_span();
        let binary = self.inst.sources().count() == 2;
        self.dst_registers() != 2
            || self
                .direct_spans()
                .filter(|span| span.registers() == 2)
                .all(|span| {
                    let same_register = span
                        .starts()
                        .zip(dst.starts())
                        .all(|(from, to)| from / GRF_BYTES == to / GRF_BYTES);
                    same_register
                        && (!binary || span.at(span.channels / 2) == span.first + GRF_BYTES)
                })
    }

    pub(super) fn source_spans_too(&self) -> bool {
        let packed_dwords = self.inst.dst.stride == 1 && self.inst.dst.ty.size() == 4;
        !self.is_compressed()
            || self.registers().filter(is_direct).all(|src| {
                let packed_words =
                    src.ty.size() == 2 && src.region.uniform_stride(self.inst.exec_size) == Some(1);
                // The accumulator is wider than a register.
                let accumulator = matches!(src.loc.register(), Some(Register::Acc(_)));
                self.span(src).registers() == 2
                    || src.region.is_scalar()
                    || (packed_words && packed_dwords)
                    || accumulator
            })
    }

    pub(super) fn masked_halves(&self) -> bool {
        let in_each = if self.inst.widest_type() == 8 && !self.counts_halves() {
            4
        } else {
            8
        };
        self.inst.no_mask || self.dst_registers() != 2 || self.channels() == 2 * in_each
    }

    pub(super) fn masked_widening(&self) -> bool {
        self.inst.no_mask
            || self.dst_registers() != 2
            || self.inst.dst.ty.size() < 8
            || self.execution_bytes() == 8
    }

    pub(super) fn packed_word_src1(&self) -> bool {
        let second = self.inst.src[1].as_reg().filter(is_direct);
        !self.is_compressed()
            || second.is_none_or(|src| src.region.is_scalar() || self.span(src).registers() == 2)
    }

    pub(super) fn source_split(&self) -> bool {
        let half = self.channels() / 2;
        let is_even = |span: Span| span.registers() < 2 || span.channels_below(GRF_BYTES) == half;
        self.dst_registers() != 1
            || self.inst.dst.loc.register().is_none()
            || self.dst_span().channels_below(ALIGN16_BYTES) != half
            || self.direct_spans().all(is_even)
    }

    pub(super) fn overlapping_halves(&self) -> bool {
        let Some(start) = self.inst.dst.loc.grf_byte() else {
            return true;
        };
        if !self.is_compressed() {
            return true;
        }
        let dst = self.dst_span();
        let first_half = dst.channels_below(GRF_BYTES);
        let register = start / GRF_BYTES * GRF_BYTES;
        // The bytes of the destination's first register in some elements, whose span counts from `base`.
        let bytes = |span: Span, base: usize, channels: std::ops::Range<usize>| {
            channels
                .filter_map(|channel| (base + span.at(channel)).checked_sub(register))
                .filter(|&byte| byte < GRF_BYTES)
                .fold(0u64, |all, byte| all | ((1 << span.step) - 1) << byte)
        };
        let written = bytes(dst, register, 0..first_half);
        self.registers().all(|src| {
            src.loc.grf_byte().is_none_or(|start| {
                let base = start / GRF_BYTES * GRF_BYTES;
                bytes(self.span(src), base, first_half..self.channels()) & written == 0
            })
        })
    }
}
