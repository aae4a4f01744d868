//! The few shapes that all vector operations have: loading operands, and storing under a mask.
//!
//! An operation is `N` host registers wide, or with `N` = 0 has a single lane. Its `b` may be a scalar, in the
//! registers or in the operation itself. All offsets are below [`at::END`], after which the registers have room
//! for the widest access.

use std::arch::x86_64::*;

use crate::eu::group::Group;
use crate::eu::program::Op;
use crate::eu::thread::{Thread, at};

pub(super) type V = __m256i;

/// As `b`, stands for the constant in the operation's words.
pub(super) const CONSTANT: u16 = u16::MAX;

/// The orderings for which a comparison holds, as bits of its `c`.
pub(super) mod holds {
    pub const GREATER: u16 = 1;
    pub const EQUAL: u16 = 2;
    pub const LESS: u16 = 4;
    /// The opposite of the others, which differs from their complement for NaN.
    pub const NOT: u16 = 8;
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn load(thread: &Thread, offset: u16, index: usize) -> V {
    // SAFETY: see the module's comment.
    unsafe {
        _mm256_loadu_si256(
            thread
                .registers
                .0
                .as_ptr()
                .add(usize::from(offset) + index)
                .cast(),
        )
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(thread: &mut Thread, offset: u16, index: usize, value: V) {
    // SAFETY: see the module's comment.
    unsafe {
        _mm256_storeu_si256(
            thread
                .registers
                .0
                .as_mut_ptr()
                .add(usize::from(offset) + index)
                .cast(),
            value,
        )
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn broadcast<const SIZE: usize>(thread: &Thread, op: &Op, offset: u16) -> V {
    let in_registers = thread.registers.0.as_ptr().wrapping_add(offset.into());
    let scalar =
        std::hint::select_unpredictable(offset == CONSTANT, op.words.as_ptr().cast(), in_registers);
    // SAFETY: the words have eight bytes; for the registers, see the module's comment.
    unsafe {
        match SIZE {
            8 => _mm256_set1_epi64x(scalar.cast::<i64>().read_unaligned()),
            _ => _mm256_set1_epi32(scalar.cast::<i32>().read_unaligned()),
        }
    }
}

/// Register `index` of an operand.
#[inline]
#[target_feature(enable = "avx2")]
fn operand<const SIZE: usize>(
    thread: &Thread,
    op: &Op,
    offset: u16,
    scalar: bool,
    index: usize,
) -> V {
    if scalar {
        broadcast::<SIZE>(thread, op, offset)
    } else {
        load(thread, offset, index * 32)
    }
}

/// All ones in each lane whose bit is set, for register `index` of an operation.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn expand<const SIZE: usize>(bits: u32, index: usize) -> V {
    let each = match SIZE {
        8 => _mm256_setr_epi32(1, 1, 2, 2, 4, 4, 8, 8),
        _ => _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128),
    };
    _mm256_cmpeq_epi32(
        _mm256_and_si256(
            _mm256_set1_epi32((bits >> (index * 32 / SIZE)) as i32),
            each,
        ),
        each,
    )
}

/// The top bit of each lane.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn gather_bits<const SIZE: usize>(lanes: V) -> u32 {
    match SIZE {
        8 => _mm256_movemask_pd(_mm256_castsi256_pd(lanes)) as u32,
        _ => _mm256_movemask_ps(_mm256_castsi256_ps(lanes)) as u32,
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn merge(thread: &mut Thread, offset: u16, index: usize, value: V, mask: V) {
    store(
        thread,
        offset,
        index,
        _mm256_blendv_epi8(load(thread, offset, index), value, mask),
    );
}

/// Writes the enabled lanes.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn write<const SIZE: usize, const N: usize>(
    thread: &mut Thread,
    dst: u16,
    enabled: u32,
    values: [V; 2],
) {
    if N == 0 {
        if enabled != 0 {
            let host = thread.registers.0.as_mut_ptr().wrapping_add(dst.into());
            // SAFETY: see the module's comment.
            unsafe {
                crate::dataport::store(
                    host,
                    SIZE,
                    _mm_cvtsi128_si64(_mm256_castsi256_si128(values[0])) as u64,
                )
            };
        }
    } else if enabled == (1 << (N * 32 / SIZE)) - 1 {
        for (index, &value) in values[..N].iter().enumerate() {
            store(thread, dst, index * 32, value);
        }
    } else {
        for (index, &value) in values[..N].iter().enumerate() {
            merge(
                thread,
                dst,
                index * 32,
                value,
                expand::<SIZE>(enabled, index),
            );
        }
    }
}

/// `dst = f(a, b)` with elements of `SIZE` bytes. Those of `b` have `FROM` bytes; when that is more, `f` gets
/// two registers of `b`, the later one first.
#[inline]
#[target_feature(enable = "avx2,fma,f16c")]
pub(super) fn binary<const SIZE: usize, const FROM: usize, const SCALAR: bool, const N: usize>(
    thread: &mut Thread,
    op: &Op,
    f: impl Fn(V, V) -> V,
) -> i32 {
    let mut values = [_mm256_setzero_si256(); 2];
    for (index, value) in values[..N.max(1)].iter_mut().enumerate() {
        let byte = index * 32 * FROM / SIZE;
        let b = if SCALAR {
            broadcast::<FROM>(thread, op, op.b)
        } else {
            load(thread, op.b, byte)
        };
        let a = match (FROM > SIZE, SCALAR) {
            (true, true) => b,
            (true, false) => load(thread, op.b, byte + 32),
            _ => operand::<SIZE>(thread, op, op.a, N == 0, index),
        };
        *value = f(a, b);
    }
    write::<SIZE, N>(thread, op.dst, op.enabled(thread), values);
    1
}

/// `dst = f(c, a, b)`, where `c` may be a scalar too.
#[inline]
#[target_feature(enable = "avx2,fma,f16c")]
pub(super) fn ternary<
    const SIZE: usize,
    const SCALAR_C: bool,
    const SCALAR: bool,
    const N: usize,
>(
    thread: &mut Thread,
    op: &Op,
    f: impl Fn(V, V, V) -> V,
) -> i32 {
    let mut values = [_mm256_setzero_si256(); 2];
    for (index, value) in values[..N.max(1)].iter_mut().enumerate() {
        let get = |offset, scalar| operand::<SIZE>(thread, op, offset, scalar, index);
        *value = f(get(op.c, SCALAR_C), get(op.a, N == 0), get(op.b, SCALAR));
    }
    write::<SIZE, N>(thread, op.dst, op.enabled(thread), values);
    1
}

/// Sets the enabled bits of the flag at `dst`, from bit `extra` on. `f` gives the lanes in which `a` is greater
/// than, equal to and less than `b`. With `N` = 0 one comparison stands for all lanes.
#[inline]
#[target_feature(enable = "avx2,fma,f16c")]
pub(super) fn compare<const SIZE: usize, const SCALAR: bool, const N: usize>(
    thread: &mut Thread,
    op: &Op,
    f: impl Fn(V, V) -> [V; 3],
) -> i32 {
    let when = |bit: u16| u32::from(op.c & bit != 0).wrapping_neg();
    let mut bits = 0;
    for index in 0..N.max(1) {
        let get = |offset, scalar| operand::<SIZE>(thread, op, offset, scalar, index);
        let [greater, equal, less] = f(get(op.a, N == 0), get(op.b, SCALAR));
        let some = gather_bits::<SIZE>(greater) & when(holds::GREATER)
            | gather_bits::<SIZE>(equal) & when(holds::EQUAL)
            | gather_bits::<SIZE>(less) & when(holds::LESS);
        bits |= some << (index * 32 / SIZE);
    }
    let bits = if N == 0 {
        (bits & 1).wrapping_neg()
    } else {
        bits
    } ^ when(holds::NOT);
    let old = thread.registers.get::<u32>(op.dst);
    let changed = op.enabled(thread).rotate_left(op.extra.into());
    thread.registers.set(
        op.dst,
        old & !changed | bits.rotate_left(op.extra.into()) & changed,
    );
    1
}

/// In a selection's `extra`, says that a set bit picks `b`.
pub(super) const INVERTED: u8 = 0x80;

/// Picks `a` where the flag at `c` is set, from bit `extra` on, and `b` elsewhere.
#[target_feature(enable = "avx2")]
pub(super) extern "C" fn select<const SIZE: usize, const SCALAR: bool, const N: usize>(
    thread: &mut Thread,
    op: &Op,
    _: &mut Group,
) -> i32 {
    let invert = u32::from(op.extra & INVERTED != 0).wrapping_neg();
    let bits = thread
        .registers
        .get::<u32>(op.c)
        .wrapping_shr(op.extra.into())
        ^ invert;
    let mut values = [_mm256_setzero_si256(); 2];
    for (index, value) in values[..N.max(1)].iter_mut().enumerate() {
        let get = |offset, scalar| operand::<SIZE>(thread, op, offset, scalar, index);
        *value = _mm256_blendv_epi8(
            get(op.b, SCALAR),
            get(op.a, N == 0),
            expand::<SIZE>(bits, index),
        );
    }
    write::<SIZE, N>(thread, op.dst, op.enabled(thread), values);
    1
}

/// Stores the dwords at `b` as elements that are `PITCH` bytes apart. Each is shifted `extra` bits up within its
/// `PITCH` bytes, of which the words say which to write.
#[target_feature(enable = "avx2")]
pub(super) extern "C" fn spread<const PITCH: usize>(
    thread: &mut Thread,
    op: &Op,
    _: &mut Group,
) -> i32 {
    let enabled = op.enabled(thread);
    let shift = _mm_cvtsi32_si128(op.extra.into());
    let bytes = broadcast::<8>(thread, op, CONSTANT);
    let low = load(thread, op.b, 0);
    let high = load(thread, op.b, 32);
    let pack = |low: V, high: V| {
        let word = _mm256_set1_epi32(0xffff);
        _mm256_permute4x64_epi64::<0xd8>(_mm256_packus_epi32(
            _mm256_and_si256(low, word),
            _mm256_and_si256(high, word),
        ))
    };
    let pack_bytes = |words: V| {
        let words = _mm256_and_si256(words, _mm256_set1_epi16(0xff));
        _mm256_permute4x64_epi64::<0xd8>(_mm256_packus_epi16(words, _mm256_setzero_si256()))
    };
    let mut put = |index: usize, value, mask| {
        merge(
            thread,
            op.dst,
            index * 32,
            value,
            _mm256_and_si256(mask, bytes),
        )
    };
    let words_enabled = || pack(expand::<4>(enabled, 0), expand::<4>(enabled, 1));
    match PITCH {
        1 => put(0, pack_bytes(pack(low, high)), pack_bytes(words_enabled())),
        2 => put(0, _mm256_sll_epi16(pack(low, high), shift), words_enabled()),
        4 => {
            put(0, _mm256_sll_epi32(low, shift), expand::<4>(enabled, 0));
            put(1, _mm256_sll_epi32(high, shift), expand::<4>(enabled, 1));
        }
        _ => {
            let wide = |half| _mm256_sll_epi64(_mm256_cvtepu32_epi64(half), shift);
            put(
                0,
                wide(_mm256_castsi256_si128(low)),
                expand::<8>(enabled, 0),
            );
            put(
                1,
                wide(_mm256_extracti128_si256::<1>(low)),
                expand::<8>(enabled, 1),
            );
        }
    }
    1
}

/// Reads 16 dwords through `a0`: at the word at `a`, plus the constant, plus `extra` bytes for each lane before.
/// If `c` is set, each lane takes the next word.
#[target_feature(enable = "avx2")]
pub(super) extern "C" fn indirect(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
    for index in 0..2 {
        let lanes = _mm256_add_epi32(
            _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
            _mm256_set1_epi32(index as i32 * 8),
        );
        let words = match op.c {
            0 => _mm256_set1_epi32(thread.registers.get::<u16>(op.a).into()),
            _ => _mm256_cvtepu16_epi32(_mm256_castsi256_si128(load(thread, op.a, index * 16))),
        };
        let steps = _mm256_mullo_epi32(lanes, _mm256_set1_epi32(op.extra.into()));
        let offsets = _mm256_add_epi32(
            _mm256_add_epi32(words, steps),
            broadcast::<4>(thread, op, CONSTANT),
        );
        let offsets = _mm256_and_si256(offsets, _mm256_set1_epi32(i32::from(at::GRF_END) - 1));
        // SAFETY: the offsets are inside the general registers, which others follow.
        let values =
            unsafe { _mm256_i32gather_epi32::<1>(thread.registers.0.as_ptr().cast(), offsets) };
        store(thread, op.dst, index * 32, values);
    }
    1
}

/// For eight lanes, adds `a * b` to the 64-bit accumulator at `c`, or with `extra` = 0 puts it there. The upper
/// halves go to `dst` too.
#[target_feature(enable = "avx2")]
pub(super) extern "C" fn accumulate<const SIGNED: bool>(
    thread: &mut Thread,
    op: &Op,
    _: &mut Group,
) -> i32 {
    let a = load(thread, op.a, 0);
    let b = load(thread, op.b, 0);
    let upper = op.c + (at::ACC_HIGH - at::ACC);
    let keep = _mm256_set1_epi32(-i32::from(op.extra));
    let low = _mm256_and_si256(load(thread, op.c, 0), keep);
    let high = _mm256_and_si256(load(thread, upper, 0), keep);
    let up = |v| _mm256_slli_epi64::<32>(v);
    let down = |v| _mm256_srli_epi64::<32>(v);
    let interleave = |even, odd| _mm256_blend_epi32::<0xaa>(even, odd);
    let product = |a, b| {
        if SIGNED {
            _mm256_mul_epi32(a, b)
        } else {
            _mm256_mul_epu32(a, b)
        }
    };
    let even = _mm256_add_epi64(product(a, b), interleave(low, up(high)));
    let odd = _mm256_add_epi64(product(down(a), down(b)), interleave(down(low), high));
    let low = interleave(even, up(odd));
    let high = interleave(down(even), odd);
    let enabled = op.enabled(thread);
    write::<4, 1>(thread, op.c, enabled, [low; 2]);
    write::<4, 1>(thread, upper, enabled, [high; 2]);
    write::<4, 1>(thread, op.dst, enabled, [high; 2]);
    1
}
