//! Scattered messages whose lanes all fall inside one buffer, which is nearly all of them.
//!
//! An operation has its addresses at `a`, its data at `b` and its response at `dst`. `c` is a window's index or one
//! of the stateless spaces, `extra` has a bit for each dword or is the size of a narrower access, and the second
//! word is the bytes that a lane reaches. If any lane is out of bounds or misaligned, the data port takes over.

use std::arch::x86_64::*;

use cruller_commands::messages::BTI_SLM;
use cruller_instructions::Instruction;
use cruller_platforms::Rule;

use super::lanes::{V, expand, gather_bits, load, write};
use crate::dataport::{self, Direction, Request, Scattered, Space};
use crate::eu::group::Group;
use crate::eu::kernel::Action;
use crate::eu::program::{Handler, Lowering, Op};
use crate::eu::send::{self, Recipient, Send};
use crate::eu::thread::{Thread, at, first_lanes, lanes_of};
use crate::garbage;

const STATELESS: u16 = 256;
const FLAT: u16 = 257;

pub(super) fn lower(
    lowering: &mut Lowering,
    index: usize,
    instruction: &Instruction,
    send: &Send,
) -> Option<()> {
    let kernel = lowering.kernel;
    let envelope = &send.envelope;
    let Recipient::DataPort(Request::Scattered(request)) = &send.recipient else {
        return None;
    };
    let &Scattered {
        space,
        direction,
        lanes,
        size,
        elements,
        ..
    } = request;
    let watched = kernel.flavour.counts || kernel.flavour.checks;
    if watched || request.header.is_some() || request.scale != 1 {
        return None;
    }
    if size > 4 || !(1..16).contains(&elements) {
        return None;
    }
    let dwords = request.alignment == 4;
    let [narrow, wide]: [Handler; 2] = match (direction, dwords) {
        (Direction::Read, true) if elements == 1 => [read_dword::<1>, read_dword::<2>],
        (Direction::Read, true) => [read_dwords::<1>, read_dwords::<2>],
        (Direction::Write, true) => [write_dwords::<1>, write_dwords::<2>],
        (Direction::Read, false) => [read_bytes::<1>, read_bytes::<2>],
        (Direction::Write, false) => [write_bytes::<1>, write_bytes::<2>],
        (Direction::Atomic { .. }, _) => [atomic::<1>, atomic::<2>],
    };
    if kernel.flavour.strict
        && space == Space::Local
        && kernel.platform.imposes(Rule::SlmOffsetInSr0)
    {
        lowering.ops.push(Op::for_step(check_local_offset, index));
    }
    let data = request.addresses.end() as usize;
    let masked = lowering.masked(index, instruction, true);
    lowering.ops.push(Op {
        run: if lanes == 8 { narrow } else { wide },
        words: [
            index as u32,
            size as u32 * (u8::BITS - elements.leading_zeros()),
        ],
        lanes: masked.lanes & first_lanes(lanes as u8),
        dst: envelope.response.start,
        a: envelope.contiguous(0..data)?,
        b: envelope.contiguous(data..envelope.len())?,
        c: space.window().map_or(
            if space == Space::Flat {
                FLAT
            } else {
                STATELESS
            },
            u16::from,
        ),
        extra: if dwords { elements } else { size as u8 },
        ..masked
    });
    Some(())
}

extern "C" fn check_local_offset(thread: &mut Thread, _: &Op, group: &mut Group) -> i32 {
    group.attempt(thread, |thread, group| {
        let header = &group.headers[thread.index as usize];
        group
            .port
            .require_local_offset(header, thread.registers.get(at::STATE))
            .map(|()| 1)
    })
}

/// The kinds of access. Each handler has its own copy of [`reach`], which the compiler therefore inlines.
mod kind {
    pub const READ: u8 = 0;
    pub const WRITE: u8 = 1;
    pub const BYTES: u8 = 2;
    pub const ATOMIC: u8 = 4;
    pub const SEVERAL: u8 = 8;
}

/// Memory that holds every lane's access.
struct Reach {
    host: *mut u8,
    /// Bytes from `host`. Lanes that are not enabled have the first enabled lane's.
    offsets: [V; 2],
    first: u32,
    enabled: u32,
}

impl Reach {
    #[inline]
    fn pointers(&self) -> impl Iterator<Item = (usize, *mut u8)> {
        let host = self.host;
        let offsets: [u32; 16] = bytemuck::cast(self.offsets);
        lanes_of(self.enabled)
            .map(move |lane| (lane, host.wrapping_add(offsets[lane % 16] as usize)))
    }

    /// Whether the offsets rise by `step` from each lane to the next. Unless that is 0, all lanes must be enabled.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn rises<const N: usize>(&self, step: i32) -> bool {
        let mut bits = 0;
        for index in 0..N {
            let lanes = _mm256_add_epi32(
                _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7),
                _mm256_set1_epi32(index as i32 * 8),
            );
            let expected = _mm256_add_epi32(
                _mm256_set1_epi32(self.first as i32),
                _mm256_mullo_epi32(lanes, _mm256_set1_epi32(step)),
            );
            bits |=
                gather_bits::<4>(_mm256_cmpeq_epi32(self.offsets[index], expected)) << (index * 8);
        }
        bits & if step == 0 { u32::MAX } else { self.enabled } == (1 << (N * 8)) - 1
    }
}

/// Checks the enabled lanes against the memory that the first of them is in. `KIND` is one of [`kind`].
#[inline]
#[target_feature(enable = "avx2")]
fn reach<const N: usize, const KIND: u8>(
    thread: &Thread,
    op: &Op,
    group: &mut Group,
) -> Option<Reach> {
    let alignment = if KIND & kind::BYTES == 0 { 4 } else { 1 };
    let write = KIND & (kind::WRITE | kind::ATOMIC) != 0;
    let enabled = op.enabled(thread);
    let leader = lanes_of(enabled).next()?;
    let zero = _mm256_setzero_si256();
    let mut offsets = [zero; 2];
    let mut bad = [zero; 2];
    let (span, first) = match op.c {
        FLAT => {
            let address: u64 = thread.registers.get(usize::from(op.a) + leader * 8);
            let span = group.port.object(address);
            let first = address.wrapping_sub(span.address()) as u32;
            // Taken from the address so as to keep the bits above 48, which drivers may fill with the sign.
            let base = _mm256_set1_epi64x(address.wrapping_sub(first.into()).cast_signed());
            span.translate(address, 1)
                .filter(|&host| host == span.host().wrapping_add(first as usize))?;
            for index in 0..N {
                let half = |byte| {
                    _mm256_castsi256_ps(_mm256_sub_epi64(
                        load(thread, op.a, index * 64 + byte),
                        base,
                    ))
                };
                let in_order = |mixed| _mm256_permute4x64_epi64::<0xd8>(_mm256_castps_si256(mixed));
                offsets[index] = in_order(_mm256_shuffle_ps::<0x88>(half(0), half(32)));
                bad[index] = in_order(_mm256_shuffle_ps::<0xdd>(half(0), half(32)));
            }
            (span, first)
        }
        space => {
            let address: u32 = thread.registers.get(usize::from(op.a) + leader * 4);
            let base = match space {
                STATELESS => Some(group.launch.general_state_base),
                _ => group.port.is_address_space(space as u8).then_some(0),
            };
            let (span, first) = if let Some(base) = base {
                let absolute = base.wrapping_add(address.into());
                let span = group.port.object(absolute);
                let first =
                    u32::try_from(span.translate(absolute, 1)?.addr() - span.host().addr()).ok()?;
                // Offsets would wrap if the object began below the base or ended 4 GiB above it.
                (u64::from(address.checked_sub(first)?) + span.len() <= 1 << 32)
                    .then_some((span, first))?
            } else {
                let kept = if u32::from(space) == BTI_SLM {
                    group.port.local_address_mask() as u32
                } else {
                    u32::MAX
                };
                (group.port.window(space as u8), address & kept)
            };
            for (index, offset) in offsets[..N].iter_mut().enumerate() {
                *offset = _mm256_sub_epi32(
                    load(thread, op.a, index * 32),
                    _mm256_set1_epi32((address - first) as i32),
                );
            }
            (span, first)
        }
    };
    // The host's gather takes signed offsets.
    let last = _mm256_set1_epi32(
        span.len()
            .min(i32::MAX as u64)
            .checked_sub(op.words[1].into())? as i32,
    );
    let mut any_bad = zero;
    for index in 0..N {
        let mask = expand::<4>(enabled, index);
        offsets[index] = _mm256_blendv_epi8(_mm256_set1_epi32(first as i32), offsets[index], mask);
        let beyond = _mm256_xor_si256(_mm256_max_epu32(offsets[index], last), last);
        let misaligned = _mm256_and_si256(offsets[index], _mm256_set1_epi32(alignment - 1));
        any_bad = _mm256_or_si256(
            _mm256_or_si256(any_bad, _mm256_and_si256(bad[index], mask)),
            _mm256_or_si256(beyond, misaligned),
        );
    }
    (_mm256_testz_si256(any_bad, any_bad) != 0 && (span.writable() || !write)).then_some(Reach {
        host: span.host(),
        offsets,
        first,
        enabled,
    })
}

#[target_feature(enable = "avx2")]
extern "C" fn read_dword<const N: usize>(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    let Some(reach) = reach::<N, { kind::READ }>(thread, op, group) else {
        return send::execute(thread, op, group);
    };
    let start = reach.host.wrapping_add(reach.first as usize);
    let consecutive = reach.rises::<N>(4);
    let uniform = reach.rises::<N>(0);
    let mut values = [_mm256_setzero_si256(); 2];
    for (index, value) in values[..N].iter_mut().enumerate() {
        // SAFETY: every lane's dword is inside the memory.
        *value = unsafe {
            if consecutive {
                _mm256_loadu_si256(start.add(index * 32).cast())
            } else if uniform {
                _mm256_set1_epi32(start.cast::<i32>().read_unaligned())
            } else {
                _mm256_i32gather_epi32::<1>(reach.host.cast(), reach.offsets[index])
            }
        };
    }
    write::<4, N>(thread, op.dst, reach.enabled, values);
    1
}

#[target_feature(enable = "avx2")]
extern "C" fn read_dwords<const N: usize>(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    let Some(reach) = reach::<N, { kind::SEVERAL }>(thread, op, group) else {
        return send::execute(thread, op, group);
    };
    let wanted = _mm_cmpgt_epi32(
        _mm_set1_epi32(op.words[1] as i32),
        _mm_setr_epi32(0, 4, 8, 12),
    );
    // SAFETY: every lane's dwords, up to the last that the message names, are inside the memory.
    let lane =
        |offset: u32| unsafe { _mm_maskload_epi32(reach.host.add(offset as usize).cast(), wanted) };
    let mut halves = [[_mm256_setzero_si256(); 4]; 2];
    if reach.rises::<N>(0) {
        halves = [transpose([_mm256_broadcastsi128_si256(lane(reach.first)); 4]); 2];
    } else {
        for (half, offsets) in halves[..N].iter_mut().zip(reach.offsets) {
            let offsets: [u32; 8] = bytemuck::cast(offsets);
            let pair =
                |first: usize| _mm256_set_m128i(lane(offsets[first + 4]), lane(offsets[first]));
            *half = transpose([pair(0), pair(1), pair(2), pair(3)]);
        }
    }
    let mut dst = op.dst;
    for (channel, (low, high)) in halves[0].into_iter().zip(halves[1]).enumerate() {
        if op.extra >> channel & 1 != 0 {
            write::<4, N>(thread, dst, reach.enabled, [low, high]);
            dst += N as u16 * 32;
        }
    }
    1
}

/// Transposes the four by four dwords in each half of four registers.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose([a, b, c, d]: [V; 4]) -> [V; 4] {
    let low_ab = _mm256_unpacklo_epi32(a, b);
    let high_ab = _mm256_unpackhi_epi32(a, b);
    let low_cd = _mm256_unpacklo_epi32(c, d);
    let high_cd = _mm256_unpackhi_epi32(c, d);
    [
        _mm256_unpacklo_epi64(low_ab, low_cd),
        _mm256_unpackhi_epi64(low_ab, low_cd),
        _mm256_unpacklo_epi64(high_ab, high_cd),
        _mm256_unpackhi_epi64(high_ab, high_cd),
    ]
}

#[target_feature(enable = "avx2")]
extern "C" fn write_dwords<const N: usize>(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    let Some(reach) = reach::<N, { kind::WRITE }>(thread, op, group) else {
        return send::execute(thread, op, group);
    };
    // SAFETY: every lane's dwords, up to the last that the message names, are inside the writable memory.
    unsafe {
        if op.extra == 1 && reach.rises::<N>(4) {
            for index in 0..N {
                _mm256_storeu_si256(
                    reach.host.add(reach.first as usize + index * 32).cast(),
                    load(thread, op.b, index * 32),
                );
            }
        } else if op.extra == 1 {
            let data: [u32; 16] = thread.registers.get(op.b);
            reach
                .pointers()
                .for_each(|(lane, host)| host.cast::<u32>().write_unaligned(data[lane % 16]));
        } else if op.extra == 0xf {
            let mut data = [[_mm256_setzero_si256(); 4]; 2];
            for (index, data) in data[..N].iter_mut().enumerate() {
                let row = |row: usize| load(thread, op.b, (row * N + index) * 32);
                *data = transpose([row(0), row(1), row(2), row(3)]);
            }
            let data: [[[[u32; 4]; 2]; 4]; 2] = bytemuck::cast(data);
            reach.pointers().for_each(|(lane, host)| {
                host.cast::<[u32; 4]>()
                    .write_unaligned(data[lane / 8 % 2][lane % 4][lane / 4 % 2])
            });
        } else {
            for (lane, host) in reach.pointers() {
                for (row, channel) in lanes_of(op.extra.into()).enumerate() {
                    let value: u32 = thread
                        .registers
                        .get(usize::from(op.b) + row * N * 32 + lane * 4);
                    host.add(channel * 4).cast::<u32>().write_unaligned(value);
                }
            }
        }
    }
    1
}

#[target_feature(enable = "avx2")]
extern "C" fn read_bytes<const N: usize>(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    let Some(reach) = reach::<N, { kind::READ | kind::BYTES }>(thread, op, group) else {
        return send::execute(thread, op, group);
    };
    let (offsets, mut values): ([u32; 16], _) = (bytemuck::cast(reach.offsets), [0u32; 16]);
    let size = op.extra.min(4).into();
    let garbage = if group.launch.options.strict {
        garbage::above(size)
    } else {
        0
    };
    for lane in 0..N * 8 {
        // SAFETY: every lane's bytes are inside the memory.
        values[lane] = garbage
            | unsafe { dataport::load(reach.host.add(offsets[lane] as usize), size) } as u32;
    }
    write::<4, N>(thread, op.dst, reach.enabled, bytemuck::cast(values));
    1
}

#[target_feature(enable = "avx2")]
extern "C" fn write_bytes<const N: usize>(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    let Some(reach) = reach::<N, { kind::WRITE | kind::BYTES }>(thread, op, group) else {
        return send::execute(thread, op, group);
    };
    let data: [u32; 16] = thread.registers.get(op.b);
    for (lane, host) in reach.pointers() {
        // SAFETY: every lane's bytes are inside the writable memory.
        unsafe { dataport::store(host, op.extra.min(4).into(), data[lane % 16].into()) };
    }
    1
}

#[target_feature(enable = "avx2")]
extern "C" fn atomic<const N: usize>(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    if let Action::Send(Some(send)) = &group.launch.kernel.steps[op.step()].action
        && let Recipient::DataPort(Request::Scattered(request)) = &send.recipient
        && let Direction::Atomic { operation, returns } = request.direction
        && let Some(reach) = reach::<N, { kind::ATOMIC }>(thread, op, group)
    {
        let (data, mut old): ([u32; 32], _) = (thread.registers.get(op.b), [0u32; 16]);
        for (lane, host) in reach.pointers() {
            let operands = [data[lane % 16].into(), data[N * 8 + lane % 16].into()];
            // SAFETY: every lane's dword is inside the writable memory.
            old[lane % 16] =
                unsafe { operation.apply(host, 4, operands, request.space != Space::Local) } as u32;
        }
        if returns {
            write::<4, N>(thread, op.dst, reach.enabled, bytemuck::cast(old));
        }
        return 1;
    }
    send::execute(thread, op, group)
}
