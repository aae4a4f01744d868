//! Restrictions on what an opcode is given. Each method is true if the instruction obeys the restriction of its name.

use std::ops::Range;

use cruller_commands::Packet;
use cruller_commands::messages::Lengths;

use super::Subject;
use crate::tables::Trait;
use crate::{CondMod, Descriptor, Location, Opcode, Register, Src, ThreadCtrl, Type, jump_reach};

/// A thread's last message must come from the last this many registers.
const END_OF_THREAD_REGISTERS: u32 = 16;

fn is_general(location: Location) -> bool {
    matches!(location.register(), Some(Register::Grf(_)))
}

fn overlap(a: &Range<u32>, b: &Range<u32>) -> bool {
    a.start.max(b.start) < a.end.min(b.end)
}

impl Subject<'_> {
    fn is_move(&self) -> bool {
        self.inst.opcode == Opcode::Mov
    }

    fn has_source_modifier(&self) -> bool {
        self.registers().any(|src| src.negate || src.abs)
    }

    pub(super) fn modifiers(&self) -> bool {
        let inst = self.inst;
        let info = self.info;
        (info.predicate || inst.predicate.is_none())
            && (info.condition || inst.cond_mod.is_none() || inst.is_macro())
            && (info.saturate || !inst.saturate)
            && (info.modifiers || !self.has_source_modifier())
            && (info.branch_ctrl || !inst.options.branch_ctrl)
    }

    pub(super) fn operand_types(&self) -> bool {
        let of_function = self
            .inst
            .math
            .and_then(|function| self.target.isa.function(function))
            .map(|row| row.types);
        let sources = of_function.or(self.info.types);
        let result = of_function.or(self.info.result);
        sources.is_none_or(|allowed| self.source_types().all(|ty| allowed.contains(&ty)))
            && result.is_none_or(|allowed| allowed.contains(&self.inst.dst.ty))
    }

    pub(super) fn float_with_integer(&self) -> bool {
        self.info.types.is_none()
            || self.source_types().all(Type::is_float)
            || !self.source_types().any(Type::is_float)
    }

    pub(super) fn double_arithmetic(&self) -> bool {
        // What a comparison writes is a mask.
        let result = (!self.info.has(Trait::Compare)).then_some(self.inst.dst.ty);
        let doubles = || self.source_types().chain(result).map(|ty| ty == Type::DF);
        self.is_move()
            || self.info.types.is_none()
            || doubles().all(|is| is)
            || !doubles().any(|is| is)
    }

    pub(super) fn compare_condition(&self) -> bool {
        !self.info.has(Trait::Compare) || self.inst.cond_mod.is_some()
    }

    pub(super) fn select_condition(&self) -> bool {
        self.inst.opcode != Opcode::Sel
            || self.inst.predicate.is_some() != self.inst.cond_mod.is_some()
    }

    pub(super) fn select_conversion(&self) -> bool {
        self.source_types()
            .all(|ty| ty.is_float() == self.inst.dst.ty.is_float())
    }

    pub(super) fn logic_condition(&self) -> bool {
        !self.info.has(Trait::Logic)
            || !matches!(self.inst.cond_mod, Some(CondMod::Ov | CondMod::Un))
    }

    pub(super) fn converting_condition(&self) -> bool {
        let dst = self.inst.dst.ty;
        let keeps_bits = |ty: Type| ty.size() == dst.size() && ty.is_float() == dst.is_float();
        !self.is_move() || self.inst.cond_mod.is_none() || self.source_types().all(keeps_bits)
    }

    pub(super) fn nibble_control(&self) -> bool {
        self.inst.channel_offset.is_multiple_of(8) || self.has_type(Type::DF)
    }

    pub(super) fn control_switch(&self) -> bool {
        let mut operands = self
            .registers()
            .map(|src| src.loc)
            .chain([self.inst.dst.loc]);
        self.inst.options.thread == ThreadCtrl::Switch
            || operands.all(|location| location.register() != Some(Register::Control))
    }

    pub(super) fn jump_index(&self) -> bool {
        jump_reach(self.target.platform, self.inst.opcode).contains(&self.inst.jip.into())
    }

    pub(super) fn channel_offset(&self) -> bool {
        let channels = if self.counts_halves() {
            self.inst.exec_size.div_ceil(2)
        } else {
            self.inst.exec_size
        };
        // An instruction that uses neither the mask nor a flag does not look at its offset.
        (self.inst.no_mask && !self.inst.uses_flag())
            || self.inst.channel_offset.is_multiple_of(channels)
    }

    pub(super) fn null_source(&self) -> bool {
        self.registers().all(|src| !src.loc.is_null())
    }

    pub(super) fn direct_conversion(&self) -> bool {
        let apart = |narrow: Type, wide: Type| {
            wide.size() == 8 && (narrow.size() == 1 || narrow == Type::HF)
        };
        !self
            .source_types()
            .any(|ty| apart(ty, self.inst.dst.ty) || apart(self.inst.dst.ty, ty))
    }

    pub(super) fn simd32(&self) -> bool {
        self.inst.exec_size < 32 || (self.inst.no_mask && self.inst.cond_mod.is_none())
    }

    pub(super) fn ternary_simd32(&self) -> bool {
        self.inst.exec_size < 32 || self.inst.cond_mod.is_none()
    }

    pub(super) fn architecture_source(&self) -> bool {
        self.inst.src[1]
            .as_reg()
            .is_none_or(|src| matches!(src.loc.register(), None | Some(Register::Grf(_))))
    }

    pub(super) fn compare_switch(&self) -> bool {
        !self.info.has(Trait::Compare)
            || !self.inst.dst.loc.is_null()
            || self.inst.options.thread == ThreadCtrl::Switch
    }

    pub(super) fn compare_size(&self) -> bool {
        let inst = self.inst;
        !self.info.has(Trait::Compare)
            || inst.dst.loc.is_null()
            || inst.exec_size < 16
            || self.execution_bytes() != 4
    }

    pub(super) fn compare_size_null(&self) -> bool {
        let inst = self.inst;
        !self.info.has(Trait::Compare)
            || !inst.dst.loc.is_null()
            || inst.exec_size < 16
            || inst.widest_type() != 4
    }

    /// The sizes of the sources of an integer `mul`.
    pub(super) fn factors(&self) -> Option<[usize; 2]> {
        let size = |index: usize| {
            self.inst.src[index]
                .ty()
                .filter(|ty| !ty.is_float())
                .map(Type::size)
        };
        Some([size(0)?, size(1)?]).filter(|_| self.inst.opcode == Opcode::Mul)
    }

    pub(super) fn multiply_order(&self) -> bool {
        self.factors().is_none_or(|[first, second]| {
            second < 4 || first >= 4 || matches!(self.inst.src[1], Src::Imm(_))
        })
    }

    pub(super) fn multiply_result(&self) -> bool {
        self.factors()
            .is_none_or(|[first, second]| match first.max(second) {
                8 => false,
                4 => !self.inst.dst.ty.is_float() && !self.inst.saturate,
                _ => true,
            })
    }

    pub(super) fn multiply_condition(&self) -> bool {
        self.inst.cond_mod.is_none() || self.factors().is_none_or(|sizes| !sizes.contains(&4))
    }

    pub(super) fn mixed_float_size(&self) -> bool {
        !self.is_mixed_float() || self.inst.dst.ty != Type::F || self.inst.exec_size <= 8
    }

    pub(super) fn math_operands(&self) -> bool {
        is_general(self.inst.dst.loc) && self.registers().all(|src| is_general(src.loc))
    }

    pub(super) fn math_immediate(&self) -> bool {
        self.inst.sources().all(|src| src.as_imm().is_none())
    }

    pub(super) fn integer_division(&self) -> bool {
        let inst = self.inst;
        inst.dst.ty.is_float()
            || (inst.exec_size <= 8
                && inst.src[0].ty() == inst.src[1].ty()
                && !self.has_source_modifier())
    }

    pub(super) fn bit_insert_size(&self) -> bool {
        !matches!(self.inst.opcode, Opcode::Bfi1 | Opcode::Bfi2) || self.inst.exec_size <= 8
    }

    pub(super) fn logic_absolute(&self) -> bool {
        !self.info.has(Trait::Logic) || self.registers().all(|src| !src.abs)
    }

    pub(super) fn no_mixed_float(&self) -> bool {
        self.is_move() || !self.is_mixed_float()
    }

    pub(super) fn qword_registers(&self) -> bool {
        let inst = self.inst;
        (is_general(inst.dst.loc) || inst.dst.loc.is_null())
            && self.registers().all(|src| is_general(src.loc))
            && !inst.options.acc_write
            && !self.info.has(Trait::ReadsAcc)
    }

    pub(super) fn qword_dependencies(&self) -> bool {
        !self.inst.options.no_dd_check && !self.inst.options.no_dd_clear
    }

    /// The registers of a send's response and of its two payloads. A length that is in a register counts as the
    /// least that it can be.
    fn message_registers(&self) -> Option<[Range<u32>; 3]> {
        let message = self.inst.message?;
        let (response, payload) = match message.desc {
            Descriptor::Imm(descriptor) => {
                let lengths = Lengths::decode(self.target.platform.generation, descriptor).ok()?;
                (lengths.response, lengths.payload)
            }
            Descriptor::Address(_) => (0, 1),
        };
        let range =
            |location: Option<Location>, length: u32| match location.and_then(Location::register) {
                Some(Register::Grf(first)) => u32::from(first)..u32::from(first) + length,
                _ => 0..0,
            };
        let source = |index: usize| self.inst.src[index].as_reg().map(|src| src.loc);
        Some([
            range(Some(self.inst.dst.loc), response),
            range(source(0), payload),
            range(source(1), message.src1_len.into()),
        ])
    }

    pub(super) fn payload_bounds(&self) -> bool {
        self.message_registers()
            .into_iter()
            .flatten()
            .all(|range| range.end <= self.target.platform.registers)
    }

    pub(super) fn end_of_thread(&self) -> bool {
        let lowest = self.target.platform.registers - END_OF_THREAD_REGISTERS;
        self.inst.message.is_none_or(|message| !message.eot)
            || self
                .message_registers()
                .is_none_or(|[response, payloads @ ..]| {
                    response.is_empty()
                        && payloads
                            .iter()
                            .all(|payload| payload.is_empty() || payload.start >= lowest)
                })
    }

    pub(super) fn response_in_r127(&self) -> bool {
        self.message_registers()
            .is_none_or(|[response, payload, _]| {
                response.end < self.target.platform.registers || !overlap(&response, &payload)
            })
    }

    pub(super) fn split_payloads(&self) -> bool {
        self.message_registers()
            .is_none_or(|[_, first, second]| !overlap(&first, &second))
    }
}
