//! The vector operations, each in every shape that [`super::lanes`] has.

use std::arch::x86_64::*;

use cruller_instructions::MathFn;

use super::lanes::{self, V, select};
use crate::eu::group::Group;
use crate::eu::program::{Handler, Op};
use crate::eu::reference::math;
use crate::eu::thread::Thread;

/// One operation in all its shapes.
pub(super) struct Family {
    /// Bytes in an element of the result.
    pub size: u8,
    /// A single lane; then one register and two, each with `b` a vector and a scalar.
    pub handlers: [Handler; 5],
}

macro_rules! shapes {
    ($run:ident $(, $argument:tt)*) => {
        [$run::<$($argument,)* true, 0>, $run::<$($argument,)* false, 1>, $run::<$($argument,)* true, 1>,
         $run::<$($argument,)* false, 2>, $run::<$($argument,)* true, 2>]
    };
}

/// Each row is a name, the sizes of an element of `b` and of the result, and what one register computes.
macro_rules! binary {
    ($($name:ident: $from:literal -> $size:literal = $f:expr;)*) => {$(
        pub(super) static $name: Family = {
            #[target_feature(enable = "avx2,fma,f16c")]
            extern "C" fn run<const SCALAR: bool, const N: usize>(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
                lanes::binary::<$size, $from, SCALAR, N>(thread, op, $f)
            }
            Family { size: $size, handlers: shapes!(run) }
        };
    )*};
}

/// Each name has two families: with a vector to add to, and with a scalar.
macro_rules! ternary {
    ($($name:ident: $size:literal = $f:expr;)*) => {$(
        pub(super) static $name: [Family; 2] = {
            #[target_feature(enable = "avx2,fma,f16c")]
            extern "C" fn run<const C: bool, const SCALAR: bool, const N: usize>(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
                lanes::ternary::<$size, C, SCALAR, N>(thread, op, $f)
            }
            [Family { size: $size, handlers: shapes!(run, false) },
             Family { size: $size, handlers: shapes!(run, true) }]
        };
    )*};
}

macro_rules! comparison {
    ($($name:ident: $size:literal = $f:expr;)*) => {$(
        pub(super) static $name: Family = {
            #[target_feature(enable = "avx2,fma,f16c")]
            extern "C" fn run<const SCALAR: bool, const N: usize>(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
                lanes::compare::<$size, SCALAR, N>(thread, op, $f)
            }
            Family { size: $size, handlers: shapes!(run) }
        };
    )*};
}

macro_rules! helpers {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $ty:ty),*) -> $result:ty $body:block)*) => {$(
        $(#[$doc])*
        #[inline]
        #[target_feature(enable = "avx2,fma,f16c")]
        fn $name($($argument: $ty),*) -> $result $body
    )*};
}

helpers! {
    fn dwords(value: u32) -> V { _mm256_set1_epi32(value.cast_signed()) }
    fn qwords(value: u64) -> V { _mm256_set1_epi64x(value.cast_signed()) }
    fn and(a: V, b: V) -> V { _mm256_and_si256(a, b) }
    fn xor(a: V, b: V) -> V { _mm256_xor_si256(a, b) }
    fn low(a: V) -> __m128i { _mm256_castsi256_si128(a) }
    fn float(a: V) -> __m256 { _mm256_castsi256_ps(a) }
    fn double(a: V) -> __m256d { _mm256_castsi256_pd(a) }
    fn of_float(a: __m256) -> V { _mm256_castps_si256(a) }
    fn of_double(a: __m256d) -> V { _mm256_castpd_si256(a) }
    /// Replaces denormals by zeros of their sign.
    fn flush(a: V) -> V {
        let tiny = _mm256_cmpeq_epi32(and(a, dwords(0x7f80_0000)), _mm256_setzero_si256());
        _mm256_andnot_si256(_mm256_srli_epi32::<1>(tiny), a)
    }
    fn flushed(a: V) -> __m256 { float(flush(a)) }
    /// `a` where it wins or where `b` is NaN.
    fn prefer(a: __m256, b: __m256, wins: __m256) -> V {
        of_float(_mm256_blendv_ps(b, a, _mm256_or_ps(wins, _mm256_cmp_ps::<_CMP_UNORD_Q>(b, b))))
    }
    fn prefer_double(a: __m256d, b: __m256d, wins: __m256d) -> V {
        of_double(_mm256_blendv_pd(b, a, _mm256_or_pd(wins, _mm256_cmp_pd::<_CMP_UNORD_Q>(b, b))))
    }
    fn minimum(a: __m256, b: __m256) -> V { prefer(a, b, _mm256_cmp_ps::<_CMP_LT_OQ>(a, b)) }
    fn maximum(a: __m256, b: __m256) -> V { prefer(a, b, _mm256_cmp_ps::<_CMP_GE_OQ>(a, b)) }
    fn order_floats(a: __m256, b: __m256) -> [V; 3] {
let greater = _mm256_cmp_ps::<_CMP_GT_OQ>(a, b);
let less = _mm256_cmp_ps::<_CMP_LT_OQ>(a, b);
        [of_float(greater), of_float(_mm256_cmp_ps::<_CMP_EQ_OQ>(a, b)), of_float(less)]
    }
    fn order_dwords(a: V, b: V) -> [V; 3] { [_mm256_cmpgt_epi32(a, b), _mm256_cmpeq_epi32(a, b), _mm256_cmpgt_epi32(b, a)] }
    fn order_qwords(a: V, b: V) -> [V; 3] { [_mm256_cmpgt_epi64(a, b), _mm256_cmpeq_epi64(a, b), _mm256_cmpgt_epi64(b, a)] }
    /// Four doubles as signed dwords, after clamping to 2^32 values from `lowest` on and moving those to the
    /// signed range.
    fn truncate(a: V, lowest: f64) -> __m128i {
        let a = _mm256_and_pd(double(a), _mm256_cmp_pd::<_CMP_ORD_Q>(double(a), double(a)));
        let a = _mm256_min_pd(_mm256_max_pd(a, _mm256_set1_pd(lowest)), _mm256_set1_pd(lowest + 4294967295.0));
        _mm256_cvttpd_epi32(_mm256_sub_pd(_mm256_round_pd::<TRUNCATE>(a), _mm256_set1_pd(lowest + 2147483648.0)))
    }
    /// Puts the halves that an in-lane shuffle of two registers leaves into order.
    fn in_order(a: __m256) -> V { _mm256_permute4x64_epi64::<0xd8>(of_float(a)) }
}

const TRUNCATE: i32 = _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC;

/// Applies what the host has no vector instruction for.
#[inline(never)]
#[target_feature(enable = "avx2,fma,f16c")]
fn each(a: V, b: V, f: impl Fn(u32, u32) -> u32) -> V {
    let (a, b): ([u32; 8], [u32; 8]) = (bytemuck::cast(a), bytemuck::cast(b));
    bytemuck::cast::<[u32; 8], V>(std::array::from_fn(|lane| f(a[lane], b[lane])))
}

#[inline(never)]
#[target_feature(enable = "avx2,fma,f16c")]
fn each_float(function: MathFn, a: V, b: V) -> V {
    each(a, b, |a, b| {
        math::accurate(function, f32::from_bits(a), f32::from_bits(b)).to_bits()
    })
}

#[inline(never)]
#[target_feature(enable = "avx2,fma,f16c")]
fn each_division(a: V, b: V, signed: bool, remainder: bool) -> V {
    let extend = |value: u32| {
        if signed {
            i64::from(value.cast_signed())
        } else {
            value.into()
        }
    };
    each(a, b, |a, b| {
        <[i64; 2]>::from(math::divide(extend(a), extend(b), signed))[usize::from(remainder)] as u32
    })
}

// An operation of one operand takes it as `b`.
binary! {
    MOVE_32: 4 -> 4 = |_, b| b;
    AND_32: 4 -> 4 = |a, b| and(a, b);
    OR_32: 4 -> 4 = |a, b| _mm256_or_si256(a, b);
    XOR_32: 4 -> 4 = |a, b| xor(a, b);
    ADD_32: 4 -> 4 = |a, b| _mm256_add_epi32(a, b);
    SUBTRACT_32: 4 -> 4 = |a, b| _mm256_sub_epi32(a, b);
    SUBTRACT_FROM_32: 4 -> 4 = |a, b| _mm256_sub_epi32(b, a);
    MULTIPLY_32: 4 -> 4 = |a, b| _mm256_mullo_epi32(a, b);
    LEFT_32: 4 -> 4 = |a, b| _mm256_sllv_epi32(a, and(b, dwords(31)));
    RIGHT_32: 4 -> 4 = |a, b| _mm256_srlv_epi32(a, and(b, dwords(31)));
    RIGHT_SIGNED_32: 4 -> 4 = |a, b| _mm256_srav_epi32(a, and(b, dwords(31)));
    MIN_32: 4 -> 4 = |a, b| _mm256_min_epi32(a, b);
    MAX_32: 4 -> 4 = |a, b| _mm256_max_epi32(a, b);
    MIN_UNSIGNED_32: 4 -> 4 = |a, b| _mm256_min_epu32(a, b);
    MAX_UNSIGNED_32: 4 -> 4 = |a, b| _mm256_max_epu32(a, b);
    BELOW_32: 4 -> 4 = |a, b| _mm256_andnot_si256(_mm256_cmpeq_epi32(_mm256_max_epu32(a, b), a), dwords(1));
    // Up by the low byte of `b`, then down by its second.
    FIELD: 4 -> 4 = |a, b| _mm256_srlv_epi32(_mm256_sllv_epi32(a, and(b, dwords(31))), _mm256_srli_epi32::<8>(b));
    FIELD_SIGNED: 4 -> 4 = |a, b| _mm256_srav_epi32(_mm256_sllv_epi32(a, and(b, dwords(31))), _mm256_srli_epi32::<8>(b));
    // Each lane's own nibble at the top.
    NIBBLES: 4 -> 4 = |_, b| _mm256_sllv_epi32(b, _mm256_setr_epi32(28, 24, 20, 16, 12, 8, 4, 0));
    LEADING_ZEROS: 4 -> 4 = |a, b| each(a, b, |_, b| b.leading_zeros());
    LOWEST_BIT: 4 -> 4 = |a, b| each(a, b, |_, b| if b == 0 { u32::MAX } else { b.trailing_zeros() });
    COUNT_BITS: 4 -> 4 = |a, b| each(a, b, |_, b| b.count_ones());
    QUOTIENT: 4 -> 4 = |a, b| each_division(a, b, true, false);
    REMAINDER: 4 -> 4 = |a, b| each_division(a, b, true, true);
    QUOTIENT_UNSIGNED: 4 -> 4 = |a, b| each_division(a, b, false, false);
    REMAINDER_UNSIGNED: 4 -> 4 = |a, b| each_division(a, b, false, true);

    MOVE_64: 8 -> 8 = |_, b| b;
    AND_64: 8 -> 8 = |a, b| and(a, b);
    OR_64: 8 -> 8 = |a, b| _mm256_or_si256(a, b);
    XOR_64: 8 -> 8 = |a, b| xor(a, b);
    ADD_64: 8 -> 8 = |a, b| _mm256_add_epi64(a, b);
    SUBTRACT_64: 8 -> 8 = |a, b| _mm256_sub_epi64(a, b);
    SUBTRACT_FROM_64: 8 -> 8 = |a, b| _mm256_sub_epi64(b, a);
    MULTIPLY_64: 8 -> 8 = |a, b| {
        let cross = |a, b| _mm256_mul_epu32(_mm256_srli_epi64::<32>(a), b);
        _mm256_add_epi64(_mm256_mul_epu32(a, b), _mm256_slli_epi64::<32>(_mm256_add_epi64(cross(a, b), cross(b, a))))
    };
    LEFT_64: 8 -> 8 = |a, b| _mm256_sllv_epi64(a, and(b, qwords(63)));
    RIGHT_64: 8 -> 8 = |a, b| _mm256_srlv_epi64(a, and(b, qwords(63)));
    RIGHT_SIGNED_64: 8 -> 8 = |a, b| {
        let sign = _mm256_cmpgt_epi64(_mm256_setzero_si256(), a);
        xor(_mm256_srlv_epi64(xor(a, sign), and(b, qwords(63))), sign)
    };
    MIN_64: 8 -> 8 = |a, b| _mm256_blendv_epi8(a, b, _mm256_cmpgt_epi64(a, b));
    MAX_64: 8 -> 8 = |a, b| _mm256_blendv_epi8(b, a, _mm256_cmpgt_epi64(a, b));

    FROM_BYTES: 1 -> 4 = |_, b| _mm256_cvtepu8_epi32(low(b));
    FROM_SIGNED_BYTES: 1 -> 4 = |_, b| _mm256_cvtepi8_epi32(low(b));
    FROM_WORDS: 2 -> 4 = |_, b| _mm256_cvtepu16_epi32(low(b));
    FROM_SIGNED_WORDS: 2 -> 4 = |_, b| _mm256_cvtepi16_epi32(low(b));
    FROM_DWORDS: 4 -> 8 = |_, b| _mm256_cvtepu32_epi64(low(b));
    FROM_SIGNED_DWORDS: 4 -> 8 = |_, b| _mm256_cvtepi32_epi64(low(b));
    LOW_DWORDS: 8 -> 4 = |a, b| in_order(_mm256_shuffle_ps::<0x88>(float(b), float(a)));
    HIGH_DWORDS: 8 -> 4 = |a, b| in_order(_mm256_shuffle_ps::<0xdd>(float(b), float(a)));

    FLUSH: 4 -> 4 = |_, b| flush(b);
    ADD_FLOAT: 4 -> 4 = |a, b| of_float(_mm256_add_ps(float(a), float(b)));
    SUBTRACT_FLOAT: 4 -> 4 = |a, b| of_float(_mm256_sub_ps(float(a), float(b)));
    SUBTRACT_FROM_FLOAT: 4 -> 4 = |a, b| of_float(_mm256_sub_ps(float(b), float(a)));
    MULTIPLY_FLOAT: 4 -> 4 = |a, b| of_float(_mm256_mul_ps(float(a), float(b)));
    MIN_FLOAT: 4 -> 4 = |a, b| minimum(float(a), float(b));
    MAX_FLOAT: 4 -> 4 = |a, b| maximum(float(a), float(b));
    ADD_FLUSHED: 4 -> 4 = |a, b| flush(of_float(_mm256_add_ps(flushed(a), flushed(b))));
    SUBTRACT_FLUSHED: 4 -> 4 = |a, b| flush(of_float(_mm256_sub_ps(flushed(a), flushed(b))));
    SUBTRACT_FROM_FLUSHED: 4 -> 4 = |a, b| flush(of_float(_mm256_sub_ps(flushed(b), flushed(a))));
    MULTIPLY_FLUSHED: 4 -> 4 = |a, b| flush(of_float(_mm256_mul_ps(flushed(a), flushed(b))));
    MIN_FLUSHED: 4 -> 4 = |a, b| minimum(flushed(a), flushed(b));
    MAX_FLUSHED: 4 -> 4 = |a, b| maximum(flushed(a), flushed(b));
    SATURATE: 4 -> 4 = |_, b| of_float(_mm256_min_ps(_mm256_max_ps(float(b), _mm256_setzero_ps()), _mm256_set1_ps(1.0)));
    FLOOR: 4 -> 4 = |_, b| of_float(_mm256_floor_ps(float(b)));
    CEILING: 4 -> 4 = |_, b| of_float(_mm256_ceil_ps(float(b)));
    TOWARDS_ZERO: 4 -> 4 = |_, b| of_float(_mm256_round_ps::<TRUNCATE>(float(b)));
    NEAREST: 4 -> 4 = |_, b| of_float(_mm256_round_ps::<{ _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC }>(float(b)));
    FRACTION: 4 -> 4 = |_, b| {
        of_float(_mm256_min_ps(_mm256_set1_ps(1f32.next_down()), _mm256_sub_ps(float(b), _mm256_floor_ps(float(b)))))
    };
    DIVIDE: 4 -> 4 = |a, b| of_float(_mm256_div_ps(float(a), float(b)));
    INVERSE: 4 -> 4 = |_, b| of_float(_mm256_div_ps(_mm256_set1_ps(1.0), float(b)));
    ROOT: 4 -> 4 = |_, b| of_float(_mm256_sqrt_ps(float(b)));
    INVERSE_ROOT: 4 -> 4 = |_, b| of_float(_mm256_div_ps(_mm256_set1_ps(1.0), _mm256_sqrt_ps(float(b))));
    EXP: 4 -> 4 = |_, b| each_float(MathFn::Exp, b, b);
    LOG: 4 -> 4 = |_, b| each_float(MathFn::Log, b, b);
    SIN: 4 -> 4 = |_, b| each_float(MathFn::Sin, b, b);
    COS: 4 -> 4 = |_, b| each_float(MathFn::Cos, b, b);

    ADD_DOUBLE: 8 -> 8 = |a, b| of_double(_mm256_add_pd(double(a), double(b)));
    SUBTRACT_DOUBLE: 8 -> 8 = |a, b| of_double(_mm256_sub_pd(double(a), double(b)));
    SUBTRACT_FROM_DOUBLE: 8 -> 8 = |a, b| of_double(_mm256_sub_pd(double(b), double(a)));
    MULTIPLY_DOUBLE: 8 -> 8 = |a, b| of_double(_mm256_mul_pd(double(a), double(b)));
    MIN_DOUBLE: 8 -> 8 = |a, b| prefer_double(double(a), double(b), _mm256_cmp_pd::<_CMP_LT_OQ>(double(a), double(b)));
    MAX_DOUBLE: 8 -> 8 = |a, b| prefer_double(double(a), double(b), _mm256_cmp_pd::<_CMP_GE_OQ>(double(a), double(b)));

    INT_TO_FLOAT: 4 -> 4 = |_, b| of_float(_mm256_cvtepi32_ps(b));
    UINT_TO_FLOAT: 4 -> 4 = |_, b| {
let upper = _mm256_cvtepi32_ps(_mm256_srli_epi32::<16>(b));
let lower = _mm256_cvtepi32_ps(and(b, dwords(0xffff)));
        of_float(_mm256_fmadd_ps(upper, _mm256_set1_ps(65536.0), lower))
    };
    // The host gives the smallest integer for NaN and for all that is out of range.
    FLOAT_TO_INT: 4 -> 4 = |_, b| {
        let over = of_float(_mm256_cmp_ps::<_CMP_GE_OQ>(float(b), _mm256_set1_ps(2147483648.0)));
        and(xor(_mm256_cvttps_epi32(float(b)), over), of_float(_mm256_cmp_ps::<_CMP_ORD_Q>(float(b), float(b))))
    };
    FLOAT_TO_UINT: 4 -> 4 = |_, b| {
let b = _mm256_max_ps(float(b), _mm256_setzero_ps());
let half = _mm256_set1_ps(2147483648.0);
        let upper = _mm256_cmp_ps::<_CMP_GE_OQ>(b, half);
        let rest = _mm256_cvttps_epi32(_mm256_sub_ps(b, _mm256_and_ps(upper, half)));
        _mm256_or_si256(_mm256_or_si256(rest, _mm256_slli_epi32::<31>(of_float(upper))), _mm256_srai_epi32::<31>(rest))
    };
    HALF_TO_FLOAT: 4 -> 4 = |_, b| of_float(_mm256_cvtph_ps(_mm_packus_epi32(low(b), _mm256_extracti128_si256::<1>(b))));
    FLOAT_TO_HALF: 4 -> 4 = |_, b| _mm256_cvtepu16_epi32(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(float(b)));
    INT_TO_DOUBLE: 4 -> 8 = |_, b| of_double(_mm256_cvtepi32_pd(low(b)));
    UINT_TO_DOUBLE: 4 -> 8 = |_, b| {
        of_double(_mm256_add_pd(_mm256_cvtepi32_pd(low(xor(b, dwords(1 << 31)))), _mm256_set1_pd(2147483648.0)))
    };
    FLOAT_TO_DOUBLE: 4 -> 8 = |_, b| of_double(_mm256_cvtps_pd(_mm256_castps256_ps128(float(b))));
    DOUBLE_TO_FLOAT: 8 -> 4 = |a, b| of_float(_mm256_set_m128(_mm256_cvtpd_ps(double(a)), _mm256_cvtpd_ps(double(b))));
    DOUBLE_TO_INT: 8 -> 4 = |a, b| _mm256_set_m128i(truncate(a, -2147483648.0), truncate(b, -2147483648.0));
    DOUBLE_TO_UINT: 8 -> 4 = |a, b| xor(_mm256_set_m128i(truncate(a, 0.0), truncate(b, 0.0)), dwords(1 << 31));
}

ternary! {
    ADD_PRODUCT_FLOAT: 4 = |c, a, b| of_float(_mm256_fmadd_ps(float(a), float(b), float(c)));
    SUBTRACT_PRODUCT_FLOAT: 4 = |c, a, b| of_float(_mm256_fnmadd_ps(float(a), float(b), float(c)));
    ADD_PRODUCT_FLUSHED: 4 = |c, a, b| flush(of_float(_mm256_fmadd_ps(flushed(a), flushed(b), flushed(c))));
    SUBTRACT_PRODUCT_FLUSHED: 4 = |c, a, b| flush(of_float(_mm256_fnmadd_ps(flushed(a), flushed(b), flushed(c))));
    ADD_PRODUCT_DOUBLE: 8 = |c, a, b| of_double(_mm256_fmadd_pd(double(a), double(b), double(c)));
    SUBTRACT_PRODUCT_DOUBLE: 8 = |c, a, b| of_double(_mm256_fnmadd_pd(double(a), double(b), double(c)));
}

comparison! {
    COMPARE_32: 4 = |a, b| order_dwords(a, b);
    COMPARE_UNSIGNED_32: 4 = |a, b| order_dwords(xor(a, dwords(1 << 31)), xor(b, dwords(1 << 31)));
    COMPARE_64: 8 = |a, b| order_qwords(a, b);
    COMPARE_UNSIGNED_64: 8 = |a, b| order_qwords(xor(a, qwords(1 << 63)), xor(b, qwords(1 << 63)));
    COMPARE_FLOAT: 4 = |a, b| order_floats(float(a), float(b));
    COMPARE_FLUSHED: 4 = |a, b| order_floats(flushed(a), flushed(b));
    COMPARE_DOUBLE: 8 = |a, b| {
let a = double(a);
let b = double(b);
let greater = _mm256_cmp_pd::<_CMP_GT_OQ>(a, b);
let less = _mm256_cmp_pd::<_CMP_LT_OQ>(a, b);
        [of_double(greater), of_double(_mm256_cmp_pd::<_CMP_EQ_OQ>(a, b)), of_double(less)]
    };
}

pub(super) static SELECT_32: Family = Family {
    size: 4,
    handlers: shapes!(select, 4),
};
pub(super) static SELECT_64: Family = Family {
    size: 8,
    handlers: shapes!(select, 8),
};
