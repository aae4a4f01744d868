//! Chains vector operations: brings operands into dwords or qwords, and results back into their regions.

use std::ops::Range;

use cruller_instructions::{CondMod, Instruction, Type};
use cruller_platforms::Platform;

use super::lanes::{self, CONSTANT, INVERTED, holds};
use super::table::{self, Family};
use crate::eu::operand::{Operand, Operands, Place};
use crate::eu::program::{Handler, Lowering, Op};
use crate::eu::reference::FloatMode;
use crate::eu::thread::{FlagBits, at, first_lanes};

/// Dwords or qwords for an operation to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// One for each lane, from this offset on.
    Vector(u16),
    /// One for all lanes.
    Scalar(u16),
    Constant(u64),
}

impl Value {
    pub fn is_vector(self) -> bool {
        matches!(self, Self::Vector(_))
    }
}

/// The families of one element size that mean the same for integers and floats.
pub(super) struct Bitwise {
    pub copy: &'static Family,
    pub and: &'static Family,
    pub or: &'static Family,
    pub xor: &'static Family,
    select: &'static Family,
}

pub(super) fn bitwise(size: u8) -> Bitwise {
    use table::*;
    match size {
        8 => Bitwise {
            copy: &MOVE_64,
            and: &AND_64,
            or: &OR_64,
            xor: &XOR_64,
            select: &SELECT_64,
        },
        _ => Bitwise {
            copy: &MOVE_32,
            and: &AND_32,
            or: &OR_32,
            xor: &XOR_32,
            select: &SELECT_32,
        },
    }
}

/// Lowers some of an instruction's lanes at a time.
pub(super) struct Builder<'a> {
    ops: &'a mut Vec<Op>,
    pub platform: &'static Platform,
    pub mode: FloatMode,
    pub strict: bool,
    pub instruction: &'a Instruction,
    pub operands: &'a Operands,
    /// An operation with the whole instruction's mask.
    masked: Op,
    /// The flag that a `sel` chooses by, and whether it is inverted.
    choice: Option<(FlagBits, bool)>,
    /// The lanes being lowered.
    start: u8,
    pub lanes: u8,
    temporaries: u16,
    /// The bytes that have been written. Hardware reads all of an instruction's sources first.
    overwritten: Vec<Range<u16>>,
}

impl<'a> Builder<'a> {
    pub fn new(
        lowering: &'a mut Lowering,
        instruction: &'a Instruction,
        operands: &'a Operands,
        masked: Op,
        choice: Option<(FlagBits, bool)>,
    ) -> Self {
        let platform = lowering.kernel.platform;
        let strict = lowering.kernel.flavour.strict;
        let mode = lowering.mode;
        let ops = &mut lowering.ops;
        let overwritten = Vec::new();
        Self {
            ops,
            platform,
            mode,
            strict,
            instruction,
            operands,
            masked,
            choice,
            start: 0,
            lanes: 0,
            temporaries: 0,
            overwritten,
        }
    }

    pub fn select_lanes(&mut self, start: u8, lanes: u8) {
        (self.start, self.lanes, self.temporaries) = (start, lanes, 0);
    }

    /// An operation that acts on the enabled ones of the lanes being lowered.
    pub fn masked(&self, op: Op) -> Op {
        let lanes = self.operands.written >> self.start & first_lanes(self.lanes);
        Op {
            mask: self.masked.mask,
            first: (self.masked.first + self.start) % 32,
            lanes,
            ..op
        }
    }

    pub fn push(&mut self, op: Op) {
        self.ops.push(op);
    }

    /// An operation on `a` and `b`, with no destination yet. It has one lane unless `vector`.
    fn shaped(&mut self, family: &Family, a: Option<Value>, b: Value, vector: bool) -> Option<Op> {
        let registers = if vector {
            (usize::from(self.lanes) * usize::from(family.size)).div_ceil(32)
        } else {
            0
        };
        let shape = if vector {
            registers * 2 - usize::from(b.is_vector())
        } else {
            0
        };
        let a = a.map_or(Some(0), |a| self.in_registers(a, family.size, vector))?;
        let (b, bits) = match b {
            Value::Vector(offset) | Value::Scalar(offset) => (offset, 0),
            Value::Constant(bits) => (CONSTANT, bits),
        };
        let lanes = first_lanes((registers * 32 / usize::from(family.size)).max(1) as u8);
        Some(Op {
            a,
            b,
            words: [bits as u32, (bits >> 32) as u32],
            lanes,
            ..Op::new(*family.handlers.get(shape)?)
        })
    }

    fn produce(&mut self, op: Op, vector: bool) -> Option<Value> {
        let dst = Some(at::TEMPORARIES + self.temporaries * at::TEMPORARY_BYTES)
            .filter(|&dst| dst < at::END)?;
        self.temporaries += 1;
        self.ops.push(Op { dst, ..op });
        Some(if vector {
            Value::Vector(dst)
        } else {
            Value::Scalar(dst)
        })
    }

    /// The offset of a value, after copying it to every lane if it must be a `vector` and is not.
    pub fn in_registers(&mut self, value: Value, size: u8, vector: bool) -> Option<u16> {
        match value {
            Value::Vector(offset) => Some(offset),
            Value::Scalar(offset) if !vector => Some(offset),
            _ => {
                let op = self.shaped(bitwise(size).copy, None, value, vector)?;
                let copy = self.produce(op, vector)?;
                self.in_registers(copy, size, vector)
            }
        }
    }

    pub fn unary(&mut self, family: &Family, value: Value) -> Option<Value> {
        let op = self.shaped(family, None, value, value.is_vector())?;
        self.produce(op, value.is_vector())
    }

    pub fn binary(&mut self, family: &Family, a: Value, b: Value) -> Option<Value> {
        let vector = a.is_vector() || b.is_vector();
        let op = self.shaped(family, Some(a), b, vector)?;
        self.produce(op, vector)
    }

    /// As [`Builder::binary`], with the operands exchanged and `swapped` in its place where that saves a copy.
    pub fn either_way(
        &mut self,
        family: &Family,
        swapped: &Family,
        a: Value,
        b: Value,
    ) -> Option<Value> {
        if should_swap(a, b) {
            self.binary(swapped, b, a)
        } else {
            self.binary(family, a, b)
        }
    }

    pub fn commutative(&mut self, family: &Family, a: Value, b: Value) -> Option<Value> {
        self.either_way(family, family, a, b)
    }

    /// `c` and the product of `a` and `b`.
    pub fn ternary(
        &mut self,
        families: &[Family; 2],
        c: Value,
        a: Value,
        b: Value,
    ) -> Option<Value> {
        let (a, b) = if should_swap(a, b) { (b, a) } else { (a, b) };
        let family = &families[usize::from(!c.is_vector())];
        let vector = a.is_vector() || c.is_vector();
        let c = self.in_registers(c, family.size, false)?;
        let op = self.shaped(family, Some(a), b, vector)?;
        self.produce(Op { c, ..op }, vector)
    }

    /// The instruction's own flag.
    pub fn flag(&self) -> FlagBits {
        self.instruction.flag.into()
    }

    fn first_bit(&self, flag: FlagBits) -> u8 {
        (flag.shift + self.masked.first + self.start) % 32
    }

    /// Sets the enabled lanes' bits of a flag.
    pub fn compare(
        &mut self,
        family: &Family,
        condition: CondMod,
        a: Value,
        b: Value,
        flag: FlagBits,
    ) -> Option<()> {
        let swap = should_swap(a, b);
        let (greater, less) = if swap {
            (holds::LESS, holds::GREATER)
        } else {
            (holds::GREATER, holds::LESS)
        };
        let c = match condition {
            CondMod::Eq => holds::EQUAL,
            CondMod::Ne => holds::EQUAL | holds::NOT,
            CondMod::Gt => greater,
            CondMod::Ge => greater | holds::EQUAL,
            CondMod::Lt => less,
            CondMod::Le => less | holds::EQUAL,
            CondMod::Un => greater | less | holds::EQUAL | holds::NOT,
            CondMod::Ov => return None,
        };
        let (a, b) = if swap { (b, a) } else { (a, b) };
        let op = self.shaped(family, Some(a), b, a.is_vector())?;
        self.ops.push(self.masked(Op {
            dst: flag.register,
            extra: self.first_bit(flag),
            c,
            ..op
        }));
        Some(())
    }

    /// Finishes a `cmp`, whose destination gets all ones where the flag was set.
    pub fn store_truth(&mut self) -> Option<()> {
        let dst = &self.operands.dst;
        if dst.place == Place::None {
            return Some(());
        }
        let size = dst.ty.size().max(4) as u8;
        let truth = self.select_by(
            size,
            (self.flag(), false),
            Value::Constant(u64::MAX),
            Value::Constant(0),
        )?;
        self.store(truth, size, dst).map(drop)
    }

    /// `a` where the instruction's predicate holds, and `b` elsewhere.
    pub fn select(&mut self, size: u8, a: Value, b: Value) -> Option<Value> {
        self.select_by(size, self.choice?, a, b)
    }

    /// `a` where `x` and `y` meet the instruction's condition, and `b` elsewhere.
    pub fn select_if(
        &mut self,
        comparison: &Family,
        [x, y]: [Value; 2],
        a: Value,
        b: Value,
    ) -> Option<Value> {
        let spare = FlagBits {
            register: at::SPARE_FLAG,
            shift: 0,
        };
        self.compare(comparison, self.instruction.cond_mod?, x, y, spare)?;
        self.select_by(comparison.size, (spare, false), a, b)
    }

    fn select_by(
        &mut self,
        size: u8,
        (flag, invert): (FlagBits, bool),
        a: Value,
        b: Value,
    ) -> Option<Value> {
        let (a, b, invert) = if should_swap(a, b) {
            (b, a, !invert)
        } else {
            (a, b, invert)
        };
        if flag.shift + self.masked.first + self.start + self.lanes > 32 {
            return None;
        }
        let op = self.shaped(bitwise(size).select, Some(a), b, self.lanes > 1)?;
        let extra = self.first_bit(flag) | if invert { INVERTED } else { 0 };
        self.produce(
            Op {
                c: flag.register,
                extra,
                ..op
            },
            self.lanes > 1,
        )
    }

    /// The offset of an operand's first lane, and the bytes from one lane to the next.
    pub fn region(&self, operand: &Operand) -> Option<(u16, u8)> {
        let Place::Direct(base) = operand.place else {
            return None;
        };
        let offsets = &operand.offsets[self.start.into()..][..self.lanes.into()];
        let pitch = offsets
            .get(1)
            .map_or(Some(0), |second| second.checked_sub(offsets[0]))?;
        let regular = offsets
            .windows(2)
            .all(|pair| pair[1].checked_sub(pair[0]) == Some(pitch));
        let offset = base + u16::from(offsets[0]);
        (regular && usize::from(offset).is_multiple_of(operand.ty.size()))
            .then_some((offset, pitch))
    }

    fn bytes(&self, offset: u16, pitch: u8, ty: Type) -> Range<u16> {
        offset..offset + u16::from(self.lanes - 1) * u16::from(pitch) + ty.size() as u16
    }

    /// A register operand without its modifiers: qwords as they are, and all else extended to dwords.
    pub fn load(&mut self, operand: &Operand) -> Option<Value> {
        if let Place::Indirect {
            sub,
            offset,
            row_lanes,
        } = operand.place
        {
            return self.load_indirect(operand, sub, offset, row_lanes);
        }
        let (offset, pitch) = self.region(operand)?;
        let bytes = self.bytes(offset, pitch, operand.ty);
        if self
            .overwritten
            .iter()
            .any(|earlier| earlier.start < bytes.end && bytes.start < earlier.end)
        {
            return None;
        }
        let size = operand.ty.size() as u16;
        let signed = operand.ty.is_signed() && !operand.ty.is_float();
        // A narrow element is cut out of the aligned one around it, which the host has usually just written whole.
        let (around, within) = match (pitch, size) {
            (0, 8) => return Some(Value::Scalar(offset)),
            (8, 8) => return Some(Value::Vector(offset)),
            (1, 1) => {
                return self.unary(
                    [&table::FROM_BYTES, &table::FROM_SIGNED_BYTES][usize::from(signed)],
                    Value::Vector(offset),
                );
            }
            (2, 2) => {
                return self.unary(
                    [&table::FROM_WORDS, &table::FROM_SIGNED_WORDS][usize::from(signed)],
                    Value::Vector(offset),
                );
            }
            (2, 1) => (
                self.unary(&table::FROM_WORDS, Value::Vector(offset & !1))?,
                offset % 2,
            ),
            (0, _) => (Value::Scalar(offset & !3), offset % 4),
            (4, ..=4) => (Value::Vector(offset & !3), offset % 4),
            (8, ..=4) => {
                let half = if offset % 8 < 4 {
                    &table::LOW_DWORDS
                } else {
                    &table::HIGH_DWORDS
                };
                (self.unary(half, Value::Vector(offset & !7))?, offset % 4)
            }
            _ => return None,
        };
        if size == 4 {
            Some(around)
        } else {
            self.field(around, within as u8 * 8, size as u8 * 8, signed)
        }
    }

    /// Dwords at one computed address, or at one for each lane.
    fn load_indirect(
        &mut self,
        operand: &Operand,
        sub: u8,
        offset: i16,
        row_lanes: Option<u8>,
    ) -> Option<Value> {
        let (first, pitch) = self.region(&Operand {
            place: Place::Direct(0),
            ..operand.clone()
        })?;
        let words = if row_lanes.is_some() { self.lanes } else { 1 };
        if operand.ty.size() != 4
            || self.start != 0
            || row_lanes.is_some_and(|lanes| lanes > 1)
            || sub + words > 16
        {
            return None;
        }
        let constant = (i32::from(offset) + i32::from(first)).cast_unsigned();
        let a = at::ADDRESS + u16::from(sub) * 2;
        let c = row_lanes.is_some().into();
        let op = Op {
            a,
            c,
            extra: pitch,
            words: [constant, 0],
            ..Op::new(lanes::indirect)
        };
        // The operation ignores the mask, so it cannot be the one that writes the destination.
        let value = self.produce(op, self.lanes > 1 && (pitch > 0 || row_lanes.is_some()))?;
        self.unary(&table::MOVE_32, value)
    }

    /// Some bits of each dword, extended.
    pub fn field(&mut self, value: Value, low: u8, bits: u8, signed: bool) -> Option<Value> {
        let shifts = u64::from(32 - bits - low) | u64::from(32 - bits) << 8;
        self.binary(
            if signed {
                &table::FIELD_SIGNED
            } else {
                &table::FIELD
            },
            value,
            Value::Constant(shifts),
        )
    }

    /// Whether the lanes being lowered start a packed immediate's cycle of eight.
    pub fn starts_cycle(&self) -> bool {
        self.start.is_multiple_of(8) && self.lanes > 1
    }

    /// A packed immediate's nibbles, each at the top of a dword.
    pub fn nibbles(&mut self, bits: u64) -> Option<Value> {
        let op = self.shaped(&table::NIBBLES, None, Value::Constant(bits), true)?;
        self.produce(op, true)
    }

    /// Writes elements of `size` bytes, cut to the destination's type, and says where they can be read again.
    pub fn store(&mut self, value: Value, size: u8, dst: &Operand) -> Option<Value> {
        if dst.place == Place::None {
            return Some(value);
        }
        let (offset, pitch) = self.region(dst)?;
        let element = dst.ty.size() as u8;
        let vector = self.lanes > 1;
        self.overwritten.push(self.bytes(offset, pitch, dst.ty));
        if element == size && (pitch == size || !vector) {
            let fresh = |last: &Op| last.dst >= at::TEMPORARIES && last.mask == at::ALL;
            let stored = if vector { Value::Vector } else { Value::Scalar };
            let op = match self.ops.last() {
                // The operation that computes the value can write it in place.
                Some(last) if self.temporaries > 0 && fresh(last) && value == stored(last.dst) => {
                    self.ops.pop()?
                }
                _ => self.shaped(bitwise(size).copy, None, value, vector)?,
            };
            self.ops.push(self.masked(Op { dst: offset, ..op }));
            return Some(stored(offset));
        }
        let pitch = if vector { pitch } else { 4 };
        let run: Handler = match (size, pitch) {
            (4, 1) => lanes::spread::<1>,
            (4, 2) => lanes::spread::<2>,
            (4, 4) => lanes::spread::<4>,
            (4, 8) if self.lanes <= 8 => lanes::spread::<8>,
            _ => return None,
        };
        let within = (offset % u16::from(pitch)) as u8;
        let bytes: [u8; 8] = std::array::from_fn(|byte| {
            if (within..within + element).contains(&(byte as u8 % pitch)) {
                0xff
            } else {
                0
            }
        });
        // A source could be overwritten before the condition is tested.
        let copy = matches!(
            value,
            Value::Vector(..at::TEMPORARIES) | Value::Scalar(..at::TEMPORARIES)
        );
        let value = if copy && self.instruction.cond_mod.is_some() {
            self.unary(&table::MOVE_32, value)?
        } else {
            value
        };
        let b = self.in_registers(value, size, vector)?;
        let op = Op {
            dst: offset - u16::from(within),
            b,
            extra: within * 8,
            words: bytemuck::cast(bytes),
            ..Op::new(run)
        };
        self.ops.push(self.masked(op));
        Some(value)
    }
}

/// Whether `a` would need copying as an operation's first operand, and `b` would not.
fn should_swap(a: Value, b: Value) -> bool {
    let rank = |value| match value {
        Value::Vector(_) => 2,
        Value::Scalar(_) => 1,
        Value::Constant(_) => 0,
    };
    rank(a) < rank(b)
}
