//! Brings an instruction's operands into dwords or qwords, and its results back into their regions.

use cruller_instructions::{CondMod, Instruction, Opcode};
use cruller_platforms::Platform;

use super::block::{Block, Kind, LANES, V, VECTOR};
use super::mask::{Mask, Masks};
use super::table::{self, Comparison, Family, Fused};
use crate::eu::kernel::Kernel;
use crate::eu::operand::{Operand, Operands, Place};
use crate::eu::reference::FloatMode;
use crate::eu::thread::at;

/// Up to eight dwords or qwords.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    /// Dwords are all in the first.
    Lanes([V; 2]),
    Constant(u64),
}

impl From<V> for Value {
    fn from(dwords: V) -> Self {
        Self::Lanes([dwords; 2])
    }
}

/// Hardware reads all of an instruction's sources first, so these wait until all its lanes are lowered.
enum Write {
    Bytes {
        at: u16,
        bytes: u8,
        value: V,
        mask: Option<V>,
    },
    Bits {
        at: u16,
        value: V,
        mask: Option<V>,
    },
}

/// Lowers eight of an instruction's lanes at a time.
pub(super) struct Builder<'a> {
    pub e: &'a Block,
    pub platform: &'static Platform,
    pub mode: FloatMode,
    pub strict: bool,
    pub instruction: &'a Instruction,
    pub operands: &'a Operands,
    masks: Masks<'a>,
    /// The first of the lanes being lowered.
    start: u8,
    pub mask: Mask,
    writes: Vec<Write>,
}

impl<'a> Builder<'a> {
    pub fn new(
        kernel: &Kernel,
        mode: FloatMode,
        masks: Masks<'a>,
        instruction: &'a Instruction,
        operands: &'a Operands,
    ) -> Self {
        Self {
            e: masks.e,
            platform: kernel.platform,
            mode,
            strict: kernel.flavour.strict,
            instruction,
            operands,
            masks,
            start: 0,
            mask: Mask {
                count: 0,
                lanes: 0,
                varying: None,
            },
            writes: Vec::new(),
        }
    }

    /// After `None`, the block has no effect that it did not have before.
    pub fn lower(mut self) -> Option<()> {
        let Operands { written, lanes, .. } = *self.operands;
        let selects = self.instruction.opcode == Opcode::Sel && self.instruction.cond_mod.is_none();
        // A write mask that leaves one lane is how Align16 spells a scalar instruction.
        let (first, lanes) = match written.count_ones() {
            1 => (written.trailing_zeros() as u8, 1),
            _ => (0, lanes),
        };
        for start in (first..first + lanes).step_by(LANES.into()) {
            self.start = start;
            self.mask = self
                .masks
                .enabled(start, lanes.min(LANES), written, !selects)?;
            match self.operands.sources().any(|src| src.ty.is_float()) {
                true => self.float()?,
                false => self.integer()?,
            }
        }
        let e = self.e;
        for write in self.writes {
            match write {
                Write::Bytes {
                    at,
                    bytes,
                    value,
                    mask,
                } => e.merge(at, bytes, value, mask),
                Write::Bits { at, value, mask } => e.store_bits(
                    at,
                    mask.map_or(value, |mask| e.blend_8(e.bits(at), value, mask)),
                ),
            }
        }
        Some(())
    }

    pub fn halves(&self, value: Value, size: u8) -> [V; 2] {
        match value {
            Value::Lanes(halves) => halves,
            Value::Constant(bits) if size == 8 => [self.e.qwords(bits); 2],
            Value::Constant(bits) => [self.e.dwords(bits as u32); 2],
        }
    }

    /// Computes the halves that there are of elements of `size` bytes.
    fn each_half(&self, size: u8, compute: impl Fn(usize) -> V) -> Value {
        let low = compute(0);
        let has_two = u32::from(size) * u32::from(self.mask.count) > VECTOR.into();
        Value::Lanes([low, if has_two { compute(1) } else { low }])
    }

    pub fn unary(&self, family: &Family, value: Value) -> Value {
        self.binary(family, value, value)
    }

    pub fn binary(&self, family: &Family, a: Value, b: Value) -> Value {
        let e = self.e;
        match *family {
            Family::Same(size, compute) => {
                let [a, b] = [a, b].map(|value| self.halves(value, size));
                self.each_half(size, |half| compute(e, a[half], b[half]))
            }
            Family::Widening(compute) => {
                let [all, _] = self.halves(a, 4);
                self.each_half(8, |half| {
                    compute(e, if half == 0 { all } else { e.upper_half(all) })
                })
            }
            Family::Narrowing(compute) => compute(e, self.halves(a, 8)).into(),
            Family::EachLane(function) => {
                let inputs = [a, b].map(|value| self.halves(value, 4)[0]);
                e.push(Kind::EachLane(function, self.mask.count), &inputs)
                    .into()
            }
        }
    }

    /// `c` and the product of `a` and `b`.
    pub fn fused(&self, &Fused(size, compute): &Fused, c: Value, a: Value, b: Value) -> Value {
        let [c, a, b] = [c, a, b].map(|value| self.halves(value, size));
        self.each_half(size, |half| compute(self.e, c[half], a[half], b[half]))
    }

    /// A dword of ones for each lane that meets the instruction's condition.
    pub fn test(&self, &Comparison(size, compare): &Comparison, a: Value, b: Value) -> Option<V> {
        let condition = self
            .instruction
            .cond_mod
            .filter(|&each| each != CondMod::Ov)?;
        let [a, b] = [a, b].map(|value| self.halves(value, size));
        let holds = self.halves(
            self.each_half(size, |half| compare(self.e, condition, a[half], b[half])),
            size,
        );
        Some(if size == 8 && self.mask.count > 1 {
            self.e.narrow_64(holds, false)
        } else {
            holds[0]
        })
    }

    /// Sets the enabled lanes' bits of the instruction's flag, and gives what it set them to.
    pub fn compare(&mut self, comparison: &Comparison, a: Value, b: Value) -> Option<V> {
        let e = self.e;
        let holds = self.test(comparison, a, b)?;
        let (at, bit) =
            self.masks
                .locate(self.instruction.flag.into(), self.start, self.mask.count)?;
        let in_place = |lanes| e.rotate_lanes(lanes, LANES - bit);
        let mask = Mask {
            count: LANES,
            ..self.mask
        }
        .unless_all(e);
        self.writes.push(Write::Bits {
            at,
            value: in_place(holds),
            mask: mask.map(in_place),
        });
        Some(holds)
    }

    fn as_size(&self, mask: V, size: u8) -> Value {
        if size == 8 {
            Value::Lanes(self.e.widen_mask(mask))
        } else {
            mask.into()
        }
    }

    /// Finishes a `cmp`, whose destination gets all ones where the flag was set.
    pub fn store_truth(&mut self, holds: V) -> Option<()> {
        let dst = &self.operands.dst;
        let size = dst.ty.size().max(4) as u8;
        self.store(self.as_size(holds, size), size, dst)
    }

    /// `a` where the instruction's predicate holds, and `b` elsewhere.
    pub fn select(&self, size: u8, a: Value, b: Value) -> Option<Value> {
        match self.instruction.predicate {
            Some(_) => Some(self.select_by(
                size,
                self.masks.predicate(self.start, self.mask.count)?,
                a,
                b,
            )),
            None => Some(a),
        }
    }

    pub fn select_by(&self, size: u8, holds: V, a: Value, b: Value) -> Value {
        let [holds, a, b] = [self.as_size(holds, size), a, b].map(|value| self.halves(value, size));
        self.each_half(size, |half| self.e.blend_8(b[half], a[half], holds[half]))
    }

    /// The offset of an operand's first lane, and the bytes from one lane to the next.
    pub fn region(&self, operand: &Operand) -> Option<(u16, u8)> {
        let Place::Direct(base) = operand.place else {
            return None;
        };
        let offsets = &operand.offsets[self.start.into()..][..self.mask.count.into()];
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

    /// The lanes being lowered, where each has `pitch` bytes.
    pub fn run(&self, at: u16, pitch: u8) -> Value {
        let bytes = (pitch * self.mask.count).min(VECTOR);
        self.each_half(pitch, |half| {
            self.e.load(at + half as u16 * u16::from(VECTOR), bytes)
        })
    }

    /// A register operand without its modifiers: qwords as they are, and all else extended to dwords.
    pub fn load(&self, operand: &Operand) -> Option<Value> {
        let e = self.e;
        let size = operand.ty.size() as u8;
        let signed = operand.ty.is_signed() && !operand.ty.is_float();
        let scalar = |at, bytes| match self.mask.count {
            1 => e.load(at, bytes).into(),
            _ => e.broadcast(at, bytes).into(),
        };
        let first = |value| self.halves(value, 4)[0];
        let Some((offset, pitch)) = self.region(operand) else {
            return Some(self.field(self.gather(operand)?.into(), 0, size * 8, signed));
        };
        // A narrow element is cut out of the aligned one around it, which has usually just been written whole.
        let (around, within) = match (pitch, size, signed) {
            (0, 8, _) => return Some(scalar(offset, 8)),
            (8, 8, _) => return Some(self.run(offset, 8)),
            (1, 1, false) => return Some(e.widen_8(first(self.run(offset, 1))).into()),
            (1, 1, true) => return Some(e.widen_signed_8(first(self.run(offset, 1))).into()),
            (2, 2, false) => return Some(e.widen_16(first(self.run(offset, 2))).into()),
            (2, 2, true) => return Some(e.widen_signed_16(first(self.run(offset, 2))).into()),
            (2, 1, _) => (
                e.widen_16(first(self.run(offset & !1, 2))).into(),
                offset % 2,
            ),
            (0, ..) => (scalar(offset & !3, 4), offset % 4),
            (4, ..=4, _) => (self.run(offset & !3, 4), offset % 4),
            (8, ..=4, _) => (
                e.narrow_64(self.halves(self.run(offset & !7, 8), 8), offset % 8 >= 4)
                    .into(),
                offset % 4,
            ),
            _ => (self.gather(operand)?.into(), 0),
        };
        Some(self.field(around, within as u8 * 8, size * 8, signed))
    }

    /// The dwords that start at each lane's element, wherever that is.
    fn gather(&self, operand: &Operand) -> Option<V> {
        let e = self.e;
        let start = usize::from(self.start);
        let offsets = |base: u32| {
            let lane = |lane: usize| start + lane % usize::from(self.mask.count);
            e.constant(std::array::from_fn::<u32, 8, _>(|each| {
                base.wrapping_add(operand.offsets[lane(each)].into())
            }))
        };
        let offsets = match operand.place {
            _ if operand.ty.size() > size_of::<u32>() => return None,
            Place::Direct(base) => offsets(base.into()),
            Place::Indirect {
                sub,
                offset,
                row_lanes,
            } => {
                let word = |index: u8| (index < 16).then(|| at::ADDRESS + u16::from(index) * 2);
                let words = match row_lanes {
                    None => e.spread_16(e.load(word(sub)?, 2)),
                    Some(1) => {
                        word(sub + self.start + self.mask.count - 1)?;
                        e.load(word(sub + self.start)?, 2 * self.mask.count)
                    }
                    Some(_) => return None,
                };
                let sums = e.add_32(
                    e.widen_16(words),
                    offsets(i32::from(offset).cast_unsigned()),
                );
                e.and(sums, e.dwords(u32::from(at::GRF_END) - 1))
            }
            Place::None | Place::Immediate(_) => return None,
        };
        Some(e.push(Kind::Indirect, &[offsets]))
    }

    /// Some bits of each dword, extended.
    pub fn field(&self, value: Value, low: u8, bits: u8, signed: bool) -> Value {
        let e = self.e;
        let [all, _] = self.halves(value, 4);
        let above = 32 - bits - low;
        let at_top = || {
            if above == 0 {
                all
            } else {
                e.left_32_by(all, above)
            }
        };
        Value::from(match (low, signed) {
            _ if bits == 32 => all,
            (0, false) => e.and(all, e.dwords((1 << bits) - 1)),
            (_, false) => e.right_32_by(at_top(), 32 - bits),
            (_, true) => e.right_signed_32_by(at_top(), 32 - bits),
        })
    }

    /// A packed immediate's nibbles for the lanes being lowered, extended.
    pub fn nibbles(&self, bits: u64, signed: bool) -> Value {
        let nibble = |lane: usize| {
            let at_top = (bits as u32) << (28 - (usize::from(self.start) + lane) % 8 * 4);
            if signed {
                (at_top.cast_signed() >> 28).cast_unsigned()
            } else {
                at_top >> 28
            }
        };
        self.e
            .constant(std::array::from_fn::<u32, 8, _>(nibble))
            .into()
    }

    /// Writes the enabled lanes of values whose halves have `pitch` bytes for each, under a mask of that shape.
    fn write(&mut self, at: u16, pitch: u8, value: [V; 2], mask: Option<[V; 2]>) {
        let total = pitch * self.mask.count;
        for half in 0..usize::from(total.div_ceil(VECTOR)) {
            self.writes.push(Write::Bytes {
                at: at + half as u16 * u16::from(VECTOR),
                bytes: total.min(VECTOR),
                value: value[half],
                mask: mask.map(|mask| mask[half]),
            });
        }
    }

    /// Writes elements of `size` bytes, cut to the destination's type.
    pub fn store(&mut self, value: Value, size: u8, dst: &Operand) -> Option<()> {
        if dst.place == Place::None {
            return Some(());
        }
        let e = self.e;
        let (offset, pitch) = self.region(dst)?;
        let element = dst.ty.size() as u8;
        let value = self.halves(value, size);
        let mask = self.mask.unless_all(e);
        if self.mask.count == 1 || (element, pitch) == (size, size) {
            self.write(
                offset,
                element,
                value,
                mask.map(|mask| self.halves(self.as_size(mask, size), size)),
            );
            return Some(());
        }
        if size != 4 || ![1, 2, 4, 8].contains(&pitch) {
            return None;
        }
        let within = (offset % u16::from(pitch)) as u8;
        let spread = |dwords| match pitch {
            8 => {
                let elements = self.field(Value::from(dwords), 0, element * 8, false);
                let wide = self.halves(self.unary(&table::FROM_DWORDS, elements), 8);
                wide.map(|half| {
                    if within == 0 {
                        half
                    } else {
                        e.left_64_by(half, within * 8)
                    }
                })
            }
            _ => [e.pack(dwords, element, pitch, within); 2],
        };
        let own_bytes = std::array::from_fn::<u8, 32, _>(|byte| {
            u8::from((within..within + element).contains(&(byte as u8 % pitch))).wrapping_neg()
        });
        let mask = mask
            .map(spread)
            .or_else(|| (element != pitch).then(|| [e.constant(own_bytes); 2]));
        // What lies around an element at the start of its dword is masked off in any case.
        let value = if (pitch, within) == (4, 0) {
            value
        } else {
            spread(value[0])
        };
        self.write(offset - u16::from(within), pitch, value, mask);
        Some(())
    }
}
