//! The restrictions of `isa/gen*.toml`. The tables say which hold on a platform; this says what each one means.

mod accumulator;
mod halves;
mod operation;
mod regions;
mod sequence;

use cruller_platforms::{Feature, Platform};

pub use sequence::sequence_breaches;

use crate::error::{Error, Result};
use crate::tables::{OpcodeInfo, RestrictionInfo, Target};
use crate::{Form, Instruction, MathFn, Opcode, RegSrc, Restriction, Src, Type, encode};

/// Checks that the platform can encode the instruction, and that it breaks none of the platform's restrictions.
pub fn validate(platform: &Platform, inst: &Instruction) -> Result<()> {
    let target = Target::new(platform);
    encode::full_bits(target, inst)?;
    let subject = Subject {
        target,
        inst,
        info: target.opcode(inst.opcode)?,
        form: inst.opcode.form(),
    };
    let mut rows = target.isa.restrictions.iter();
    let broken = rows.find(|row| !subject.obeys(row.restriction) && holds(target, row));
    broken.map_or(Ok(()), |row| Err(Error::breach(row.restriction, row.rule)))
}

/// Whether [`validate`] holds the platform's instructions to a restriction.
pub fn restricts(platform: &Platform, restriction: Restriction) -> bool {
    let target = Target::new(platform);
    let mut rows = target.isa.restrictions.iter();
    rows.any(|row| row.restriction == restriction && holds(target, row))
}

fn holds(target: Target, row: &RestrictionInfo) -> bool {
    let platform = target.platform;
    target.provides(row.with)
        && row.without.is_none_or(|feature| !platform.has(feature))
        && !platform.lifts(row.restriction.name())
}

/// An instruction that can be encoded, so that its sizes and regions are known to be sane.
struct Subject<'a> {
    target: Target<'a>,
    inst: &'a Instruction,
    info: &'static OpcodeInfo,
    form: Form,
}

impl Subject<'_> {
    fn obeys(&self, restriction: Restriction) -> bool {
        use Restriction::*;
        let computes = self.form.computes();
        let selects = self.inst.opcode == Opcode::Sel;
        let align1 = computes && !self.inst.align16;
        let (applies, check): (bool, fn(&Self) -> bool) = match restriction {
            Modifiers => (true, Self::modifiers),
            OperandTypes => (computes, Self::operand_types),
            FloatWithInteger => (computes, Self::float_with_integer),
            DoubleArithmetic => (computes, Self::double_arithmetic),
            CompareCondition => (computes, Self::compare_condition),
            SelectCondition => (computes, Self::select_condition),
            ChannelOffset => (true, Self::channel_offset),
            NullSource => (computes, Self::null_source),
            RegisterBounds => (computes, Self::register_bounds),
            ElementAlignment => (computes, Self::element_alignment),
            OperandSize => (computes, Self::operand_size),
            DestinationStride => (align1, Self::destination_stride),
            PackedBytes => (computes, Self::packed_bytes),
            DirectConversion => (computes, Self::direct_conversion),
            RegionWidth => (align1, Self::region_width),
            RegionForm => (align1, Self::region_form),
            RowInRegister => (align1, Self::row_in_register),
            TwoRegisters => (align1, Self::two_registers),
            OwordSplit => (align1, Self::oword_split),
            EvenSplit => (align1, Self::even_split),
            MathEvenSplit => (align1 && self.form == Form::Math, Self::even_split),
            MatchingHalves => (align1, Self::matching_halves),
            SourceSpansToo => (align1, Self::source_spans_too),
            MaskedHalves => (align1, Self::masked_halves),
            VectorImmediate => (align1, Self::vector_immediate),
            PerRowSource => (computes, Self::per_row_source),
            PerRowDestination => (computes, Self::per_row_destination),
            AddressBounds => (computes, Self::address_bounds),
            Align16Stride => (computes, |subject| subject.align16_stride(&[0, 4])),
            Align16StrideDoubles => (computes, |subject| subject.align16_stride(&[0, 2, 4])),
            Align16Size => (computes, Self::align16_size),
            Simd32 => (computes, Self::simd32),
            DoublePairs => (align1, Self::double_pairs),
            MaskedDoubles => (align1, Self::masked_doubles),
            AccumulatorUse => (computes, Self::accumulator_use),
            ArchitectureSource => (computes, Self::architecture_source),
            IntegerAccumulator => (computes, Self::integer_accumulator),
            CompareSwitch => (computes, Self::compare_switch),
            CompareSize => (computes, Self::compare_size),
            MultiplyOrder => (computes, Self::multiply_order),
            MultiplyResult => (computes, Self::multiply_result),
            MathOperands => (self.form == Form::Math, Self::math_operands),
            MathImmediate => (self.form == Form::Math, Self::math_immediate),
            IntegerDivision => (self.form == Form::Math, Self::integer_division),
            TernaryAlignment => (self.form == Form::Ternary, Self::ternary_alignment),
            TernaryReplicate => (self.form == Form::Ternary, Self::ternary_replicate),
            TernarySimd32 => (self.form == Form::Ternary, Self::ternary_simd32),
            HalfReplicate => (self.form == Form::Ternary, Self::half_replicate),
            BitInsertSize => (computes, Self::bit_insert_size),
            LogicAbsolute => (computes, Self::logic_absolute),
            HalfInteger => (align1, Self::half_integer),
            HalfMath => (self.form == Form::Math, |subject| {
                !subject.has_type(Type::HF)
            }),
            HalfMathSize => (self.form == Form::Math, |subject| {
                !subject.has_type(Type::HF) || subject.inst.exec_size <= 8
            }),
            NoMixedFloat => (computes, Self::no_mixed_float),
            MixedFloat => (computes, Self::mixed_float),
            QwordRegions => (align1 && self.is_qword(), Self::qword_regions),
            QwordRegisters => (computes && self.is_qword(), Self::qword_registers),
            QwordDependencies => (computes && self.is_qword(), Self::qword_dependencies),
            JumpScalar => (self.form == Form::Jump, |subject| {
                subject.inst.exec_size == 1 && subject.inst.no_mask
            }),
            SelectConversion => (selects, Self::select_conversion),
            SelectSize => (selects, |subject| subject.inst.exec_size <= 16),
            MixedSelect => (selects, |subject| {
                subject.inst.dst.ty != Type::HF || !subject.is_mixed_float()
            }),
            LogicCondition => (computes, Self::logic_condition),
            ConvertingCondition => (computes, Self::converting_condition),
            PackedWordSrc1 => (align1, Self::packed_word_src1),
            OverlappingHalves => (computes, Self::overlapping_halves),
            MaskedWidening => (align1, Self::masked_widening),
            SourceSplit => (align1, Self::source_split),
            NibbleControl => (true, Self::nibble_control),
            A0Alignment => (computes, Self::a0_alignment),
            AccumulatorWrite => (computes, Self::accumulator_write),
            AccumulatorSource => (computes, Self::accumulator_source),
            AccumulatorMove => (computes, Self::accumulator_move),
            ControlSwitch => (computes, Self::control_switch),
            CompareSizeNull => (computes, Self::compare_size_null),
            MultiplyCondition => (computes, Self::multiply_condition),
            MultiplyAccumulator => (computes, Self::multiply_accumulator),
            MultiplyHighModifier => (computes, Self::multiply_high_modifier),
            MathRegions => (align1 && self.form == Form::Math, Self::math_regions),
            MathPacked => (self.form == Form::Math, |subject| {
                subject.inst.exec_size == 1 || subject.inst.dst.stride == 1
            }),
            QuotientWithRemainder => (true, |subject| subject.inst.math != Some(MathFn::Idiv)),
            HalfTernaryOffset => (self.form == Form::Ternary, Self::half_ternary_offset),
            MixedFloatSize => (computes, Self::mixed_float_size),
            JumpIndex => (self.form == Form::Jump, Self::jump_index),
            JumpQuarter => (self.form == Form::Jump, |subject| {
                subject.inst.channel_offset == 0
            }),
            BranchAlign1 => (self.form.has_target(), |subject| !subject.inst.align16),
            WaitScalar => (self.form == Form::Wait, |subject| {
                subject.inst.exec_size == 1
            }),
            PayloadBounds => (true, Self::payload_bounds),
            EndOfThread => (true, Self::end_of_thread),
            ResponseInR127 => (self.form == Form::Send, Self::response_in_r127),
            SplitPayloads => (self.form == Form::SplitSend, Self::split_payloads),
        };
        !applies || check(self)
    }

    fn registers(&self) -> impl Iterator<Item = &RegSrc> {
        self.inst.src.iter().filter_map(Src::as_reg)
    }

    fn source_types(&self) -> impl Iterator<Item = Type> {
        self.inst.src.iter().filter_map(Src::ty)
    }

    fn types(&self) -> impl Iterator<Item = Type> {
        self.source_types().chain([self.inst.dst.ty])
    }

    fn has_type(&self, ty: Type) -> bool {
        self.types().any(|each| each == ty)
    }

    fn is_mixed_float(&self) -> bool {
        self.has_type(Type::HF) && self.has_type(Type::F)
    }

    /// Whether the execution size and the regions count the halves of doubles.
    fn counts_halves(&self) -> bool {
        self.target.platform.has(Feature::DoubleHalves) && self.has_type(Type::DF)
    }

    /// Bytes in one step of a region of this type.
    fn step(&self, ty: Type) -> usize {
        if ty == Type::DF && self.counts_halves() {
            ty.size() / 2
        } else {
            ty.size()
        }
    }

    /// Bytes in the type that the instruction computes in. Bytes compute as words.
    fn execution_bytes(&self) -> usize {
        self.source_types().map(Type::size).fold(2, usize::max)
    }
}
