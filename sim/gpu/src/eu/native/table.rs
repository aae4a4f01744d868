//! What each operation on lanes is in the host's instructions.

use cruller_instructions::{CondMod, MathFn};

use super::avx2::{relation, rounding};
use super::block::{Block, LaneFunction, V};
use crate::eu::reference::math;

/// An operation of one or two operands. One of one takes the first.
pub(super) enum Family {
    /// Operands and result have elements of this size.
    Same(u8, fn(&Block, V, V) -> V),
    /// From four dwords to four qwords.
    Widening(fn(&Block, V) -> V),
    /// From eight qwords to eight dwords.
    Narrowing(fn(&Block, [V; 2]) -> V),
    /// What the host has no vector instruction for.
    EachLane(LaneFunction),
}

/// The size of its elements, and `c` with the product of `a` and `b`.
pub(super) struct Fused(pub u8, pub fn(&Block, V, V, V) -> V);

/// The size of its elements, and a mask of that size.
pub(super) struct Comparison(pub u8, pub fn(&Block, CondMod, V, V) -> V);

use Family::{EachLane, Narrowing, Same, Widening};

macro_rules! table {
    ($ty:ty: $($name:ident = $value:expr;)*) => {$(pub(super) static $name: $ty = $value;)*};
}

macro_rules! each_lane {
    (|$a:pat_param, $b:pat_param, $group:pat_param| $result:expr) => {{
        extern "C" fn run(
            [first, second]: &mut [[u32; 8]; 2],
            lanes: usize,
            $group: &crate::eu::group::Group,
        ) {
            for (lane, other) in first.iter_mut().zip(second).take(lanes) {
                let ($a, $b) = (*lane, *other);
                *lane = $result;
            }
        }
        EachLane(run)
    }};
}

macro_rules! math {
    ($function:ident) => {
        each_lane!(|a, b, group| {
            let launch = group.launch;
            let [a, b] = [a, b].map(f32::from_bits);
            match launch.options.strict {
                true => math::Worst::new(launch.platform, launch.options.seed).compute(
                    MathFn::$function,
                    a,
                    b,
                ),
                false => math::accurate(MathFn::$function, a, b),
            }
            .to_bits()
        })
    };
}

const SIGN: u32 = 1 << 31;
const TWO_TO_31: f64 = SIGN as f64;

impl Block {
    fn floats(&self, value: f32) -> V {
        self.constant([value; 8])
    }

    fn doubles(&self, value: f64) -> V {
        self.constant([value; 4])
    }

    /// Replaces denormals by zeros of their sign.
    fn flush(&self, a: V) -> V {
        let tiny = self.equal_32(self.and(a, self.floats(f32::INFINITY)), self.dwords(0));
        self.and_not(self.right_32_by(tiny, 1), a)
    }

    /// The same for an input of the host's arithmetic.
    fn input(&self, a: V) -> V {
        if self.zeroes_denormals {
            a
        } else {
            self.flush(a)
        }
    }

    /// And for its result. The host's own flushing would also take what rounds up to the smallest normal number.
    fn output(&self, a: V) -> V {
        if self.zeroes_denormals {
            self.add_float(a, self.floats(-0.0))
        } else {
            self.flush(a)
        }
    }

    /// `a` where it stands in that relation to `b`, or where `b` is NaN.
    fn prefer(&self, compare: fn(&Self, V, V, u8) -> V, a: V, b: V, wins: u8) -> V {
        self.blend_8(
            b,
            a,
            self.or(
                compare(self, a, b, wins),
                compare(self, b, b, relation::UNORDERED),
            ),
        )
    }

    /// Four doubles as signed dwords, after clamping to 2^32 values from `lowest` on and moving those to the
    /// signed range.
    fn truncate(&self, a: V, lowest: f64) -> V {
        let a = self.and(a, self.compare_double(a, a, relation::ORDERED));
        let a = self.min_double(
            self.max_double(a, self.doubles(lowest)),
            self.doubles(lowest + f64::from(u32::MAX)),
        );
        let whole = self.round_double(a, rounding::TO_ZERO);
        self.double_to_int(self.subtract_double(whole, self.doubles(lowest + TWO_TO_31)))
    }

    fn uint_to_double(&self, a: V) -> V {
        self.add_double(
            self.int_to_double(self.xor(a, self.dwords(SIGN))),
            self.doubles(TWO_TO_31),
        )
    }

    /// Doubles hold every quotient of dwords closely enough to be cut to the right one.
    fn quotient(&self, a: V, b: V, signed: bool) -> V {
        let widen = if signed {
            Self::int_to_double
        } else {
            Self::uint_to_double
        };
        let lowest = if signed { -TWO_TO_31 } else { 0.0 };
        let half = |a, b| self.truncate(self.divide_double(widen(self, a), widen(self, b)), lowest);
        let both = self.join(half(a, b), half(self.upper_half(a), self.upper_half(b)));
        let by_zero = self.equal_32(b, self.dwords(0));
        if !signed {
            return self.or(self.xor(both, self.dwords(SIGN)), by_zero);
        }
        // The smallest number over -1 wraps, and 0 over 0 is the largest.
        let wraps = self.and(
            self.equal_32(a, self.dwords(SIGN)),
            self.equal_32(b, self.dwords(u32::MAX)),
        );
        let largest = self.xor(self.right_signed_32_by(a, 31), self.dwords(!SIGN));
        self.blend_8(self.xor(both, wraps), largest, by_zero)
    }

    fn remainder(&self, a: V, b: V, signed: bool) -> V {
        self.subtract_32(a, self.multiply_32(self.quotient(a, b, signed), b))
    }

    fn order(
        &self,
        condition: CondMod,
        a: V,
        b: V,
        [equal, greater]: [fn(&Self, V, V) -> V; 2],
    ) -> V {
        match condition {
            CondMod::Eq => equal(self, a, b),
            CondMod::Ne => self.not(equal(self, a, b)),
            CondMod::Gt => greater(self, a, b),
            CondMod::Ge => self.not(greater(self, b, a)),
            CondMod::Lt => greater(self, b, a),
            CondMod::Le => self.not(greater(self, a, b)),
            CondMod::Un | CondMod::Ov => self.dwords(0),
        }
    }
}

const ORDER_32: [fn(&Block, V, V) -> V; 2] = [Block::equal_32, Block::greater_32];
const ORDER_64: [fn(&Block, V, V) -> V; 2] = [Block::equal_64, Block::greater_64];

fn relation(condition: CondMod) -> u8 {
    match condition {
        CondMod::Eq => relation::EQUAL,
        CondMod::Ne => relation::NOT_EQUAL,
        CondMod::Gt => relation::GREATER,
        CondMod::Ge => relation::AT_LEAST,
        CondMod::Lt => relation::LESS,
        CondMod::Le => relation::AT_MOST,
        CondMod::Un | CondMod::Ov => relation::UNORDERED,
    }
}

table! { Family:
    AND_32 = Same(4, Block::and);
    OR_32 = Same(4, Block::or);
    XOR_32 = Same(4, Block::xor);
    ADD_32 = Same(4, Block::add_32);
    SUBTRACT_32 = Same(4, Block::subtract_32);
    MULTIPLY_32 = Same(4, Block::multiply_32);
    LEFT_32 = Same(4, Block::left_32);
    RIGHT_32 = Same(4, Block::right_32);
    RIGHT_SIGNED_32 = Same(4, Block::right_signed_32);
    MIN_32 = Same(4, Block::min_32);
    MAX_32 = Same(4, Block::max_32);
    MIN_UNSIGNED_32 = Same(4, Block::min_unsigned_32);
    MAX_UNSIGNED_32 = Same(4, Block::max_unsigned_32);
    BELOW_32 = Same(4, |e, a, b| e.and_not(e.equal_32(e.max_unsigned_32(a, b), a), e.dwords(1)));
    LEADING_ZEROS = each_lane!(|a, _, _| a.leading_zeros());
    LOWEST_BIT = each_lane!(|a, _, _| if a == 0 { u32::MAX } else { a.trailing_zeros() });
    COUNT_BITS = each_lane!(|a, _, _| a.count_ones());
    QUOTIENT = Same(4, |e, a, b| e.quotient(a, b, true));
    REMAINDER = Same(4, |e, a, b| e.remainder(a, b, true));
    QUOTIENT_UNSIGNED = Same(4, |e, a, b| e.quotient(a, b, false));
    REMAINDER_UNSIGNED = Same(4, |e, a, b| e.remainder(a, b, false));

    AND_64 = Same(8, Block::and);
    OR_64 = Same(8, Block::or);
    XOR_64 = Same(8, Block::xor);
    ADD_64 = Same(8, Block::add_64);
    SUBTRACT_64 = Same(8, Block::subtract_64);
    MULTIPLY_64 = Same(8, |e, a, b| {
        let cross = |a, b| e.widening_product(e.right_64_by(a, 32), b);
        e.add_64(e.widening_product(a, b), e.left_64_by(e.add_64(cross(a, b), cross(b, a)), 32))
    });
    LEFT_64 = Same(8, Block::left_64);
    RIGHT_64 = Same(8, Block::right_64);
    RIGHT_SIGNED_64 = Same(8, |e, a, b| {
        let sign = e.greater_64(e.qwords(0), a);
        e.xor(e.right_64(e.xor(a, sign), b), sign)
    });
    MIN_64 = Same(8, |e, a, b| e.blend_8(a, b, e.greater_64(a, b)));
    MAX_64 = Same(8, |e, a, b| e.blend_8(b, a, e.greater_64(a, b)));

    FROM_DWORDS = Widening(Block::widen_32);
    FROM_SIGNED_DWORDS = Widening(Block::widen_signed_32);
    LOW_DWORDS = Narrowing(|e, halves| e.narrow_64(halves, false));

    FLUSH = Same(4, |e, a, _| e.flush(a));
    ADD_FLOAT = Same(4, Block::add_float);
    SUBTRACT_FLOAT = Same(4, Block::subtract_float);
    MULTIPLY_FLOAT = Same(4, Block::multiply_float);
    MIN_FLOAT = Same(4, |e, a, b| e.prefer(Block::compare_float, a, b, relation::LESS));
    MAX_FLOAT = Same(4, |e, a, b| e.prefer(Block::compare_float, a, b, relation::AT_LEAST));
    ADD_FLUSHED = Same(4, |e, a, b| e.output(e.add_float(e.input(a), e.input(b))));
    SUBTRACT_FLUSHED = Same(4, |e, a, b| e.output(e.subtract_float(e.input(a), e.input(b))));
    MULTIPLY_FLUSHED = Same(4, |e, a, b| e.output(e.multiply_float(e.input(a), e.input(b))));
    MIN_FLUSHED = Same(4, |e, a, b| e.flush(e.prefer(Block::compare_float, e.input(a), e.input(b), relation::LESS)));
    MAX_FLUSHED = Same(4, |e, a, b| e.flush(e.prefer(Block::compare_float, e.input(a), e.input(b), relation::AT_LEAST)));
    SATURATE = Same(4, |e, a, _| e.min_float(e.max_float(a, e.floats(0.0)), e.floats(1.0)));
    FLOOR = Same(4, |e, a, _| e.round_float(a, rounding::DOWN));
    CEILING = Same(4, |e, a, _| e.round_float(a, rounding::UP));
    TOWARDS_ZERO = Same(4, |e, a, _| e.round_float(a, rounding::TO_ZERO));
    NEAREST = Same(4, |e, a, _| e.round_float(a, rounding::NEAREST));
    FRACTION = Same(4, |e, a, _| {
        e.min_float(e.floats(1f32.next_down()), e.subtract_float(a, e.round_float(a, rounding::DOWN)))
    });
    DIVIDE = Same(4, Block::divide_float);
    INVERSE = Same(4, |e, a, _| e.divide_float(e.floats(1.0), a));
    ROOT = Same(4, |e, a, _| e.root_float(a));
    INVERSE_ROOT = Same(4, |e, a, _| e.divide_float(e.floats(1.0), e.root_float(a)));
    STRICT_DIVIDE = math!(Fdiv);
    STRICT_INVERSE = math!(Inv);
    STRICT_ROOT = math!(Sqt);
    STRICT_INVERSE_ROOT = math!(Rsqt);
    EXP = math!(Exp);
    LOG = math!(Log);
    SIN = math!(Sin);
    COS = math!(Cos);
    POWER = math!(Pow);

    ADD_DOUBLE = Same(8, Block::add_double);
    SUBTRACT_DOUBLE = Same(8, Block::subtract_double);
    MULTIPLY_DOUBLE = Same(8, Block::multiply_double);
    MIN_DOUBLE = Same(8, |e, a, b| e.prefer(Block::compare_double, a, b, relation::LESS));
    MAX_DOUBLE = Same(8, |e, a, b| e.prefer(Block::compare_double, a, b, relation::AT_LEAST));

    INT_TO_FLOAT = Same(4, |e, a, _| e.int_to_float(a));
    UINT_TO_FLOAT = Same(4, |e, a, _| {
        let lower = e.int_to_float(e.and(a, e.dwords(0xffff)));
        e.add_product_float(lower, e.int_to_float(e.right_32_by(a, 16)), e.floats(65536.0))
    });
    // The host gives the smallest integer for NaN and for all that is out of range.
    FLOAT_TO_INT = Same(4, |e, a, _| {
        let over = e.compare_float(a, e.floats(TWO_TO_31 as f32), relation::AT_LEAST);
        e.and(e.xor(e.float_to_int(a), over), e.compare_float(a, a, relation::ORDERED))
    });
    FLOAT_TO_UINT = Same(4, |e, a, _| {
        let a = e.max_float(a, e.floats(0.0));
        let half = e.floats(TWO_TO_31 as f32);
        let upper = e.compare_float(a, half, relation::AT_LEAST);
        let rest = e.float_to_int(e.subtract_float(a, e.and(upper, half)));
        e.or(e.or(rest, e.left_32_by(upper, 31)), e.right_signed_32_by(rest, 31))
    });
    HALF_TO_FLOAT = Same(4, |e, a, _| e.half_to_float(e.pack(a, 2, 2, 0)));
    FLOAT_TO_HALF = Same(4, |e, a, _| e.widen_16(e.float_to_half(a, rounding::NEAREST)));
    INT_TO_DOUBLE = Widening(Block::int_to_double);
    UINT_TO_DOUBLE = Widening(Block::uint_to_double);
    FLOAT_TO_DOUBLE = Widening(Block::float_to_double);
    DOUBLE_TO_FLOAT = Narrowing(|e, [low, high]| e.join(e.double_to_float(low), e.double_to_float(high)));
    DOUBLE_TO_INT = Narrowing(|e, [low, high]| e.join(e.truncate(low, -TWO_TO_31), e.truncate(high, -TWO_TO_31)));
    DOUBLE_TO_UINT = Narrowing(|e, [low, high]| e.xor(e.join(e.truncate(low, 0.0), e.truncate(high, 0.0)), e.dwords(SIGN)));
}

table! { Fused:
    ADD_PRODUCT_FLOAT = Fused(4, Block::add_product_float);
    SUBTRACT_PRODUCT_FLOAT = Fused(4, Block::subtract_product_float);
    ADD_PRODUCT_FLUSHED = Fused(4, |e, c, a, b| e.output(e.add_product_float(e.input(c), e.input(a), e.input(b))));
    SUBTRACT_PRODUCT_FLUSHED = Fused(4, |e, c, a, b| e.output(e.subtract_product_float(e.input(c), e.input(a), e.input(b))));
    ADD_PRODUCT_DOUBLE = Fused(8, Block::add_product_double);
    SUBTRACT_PRODUCT_DOUBLE = Fused(8, Block::subtract_product_double);
}

table! { Comparison:
    COMPARE_32 = Comparison(4, |e, condition, a, b| e.order(condition, a, b, ORDER_32));
    COMPARE_UNSIGNED_32 = Comparison(4, |e, condition, a, b| {
        let has_order = !matches!(condition, CondMod::Eq | CondMod::Ne);
        let [a, b] = [a, b].map(|each| if has_order { e.xor(each, e.dwords(SIGN)) } else { each });
        e.order(condition, a, b, ORDER_32)
    });
    COMPARE_64 = Comparison(8, |e, condition, a, b| e.order(condition, a, b, ORDER_64));
    COMPARE_UNSIGNED_64 = Comparison(8, |e, condition, a, b| {
        e.order(condition, e.xor(a, e.qwords(1 << 63)), e.xor(b, e.qwords(1 << 63)), ORDER_64)
    });
    COMPARE_FLOAT = Comparison(4, |e, condition, a, b| e.compare_float(a, b, relation(condition)));
    COMPARE_FLUSHED = Comparison(4, |e, condition, a, b| e.compare_float(e.input(a), e.input(b), relation(condition)));
    COMPARE_DOUBLE = Comparison(8, |e, condition, a, b| e.compare_double(a, b, relation(condition)));
}

/// The family for dwords or for qwords.
pub(super) fn sized(size: u8, dwords: &'static Family, qwords: &'static Family) -> &'static Family {
    if size == 8 { qwords } else { dwords }
}
