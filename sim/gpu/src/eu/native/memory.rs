//! Messages whose lanes all fall inside one buffer, which is nearly all of them.
//!
//! A message's code tests its addresses against a [`Reach`]. If any is out of bounds or misaligned, as all are while
//! the reach is empty, the data port takes over, and the reach becomes the memory that the first lane went to.

use std::mem::offset_of;

use cruller_instructions::Instruction;
use cruller_platforms::Rule;

use super::block::{Block, Kind, LANES, V, VECTOR};
use super::mask::{Mask, Masks};
use crate::dataport::{self, Direction, Request, Scattered, Space};
use crate::eu::group::Group;
use crate::eu::kernel::{Action, Kernel};
use crate::eu::program::{Flow, Handler};
use crate::eu::send::{self, Envelope, Recipient, Send};
use crate::eu::thread::{Thread, at, first_lanes, lanes_of};
use crate::garbage;

/// Each surface has a reach. Messages that go by address share so many, and as many again if addresses have 64 bits.
const BY_ADDRESS: usize = 128;
const SURFACES: usize = 1 << u8::BITS;
const DWORD: u8 = size_of::<u32>() as u8;
/// All four channels of a lane.
const LANE_BYTES: u8 = 4 * DWORD;

#[derive(Clone, Copy)]
#[repr(C)]
pub(in crate::eu) struct Reach {
    pub(super) host: *mut u8,
    /// The address of its first byte, as messages count.
    base: u64,
    /// The host's gather takes signed offsets.
    readable: i32,
    writable: i32,
}

/// Those of one worker, for one dispatch.
pub(in crate::eu) struct Reaches(Box<[Reach]>);

impl Default for Reaches {
    fn default() -> Self {
        let empty = Reach {
            host: std::ptr::null_mut(),
            base: 0,
            readable: 0,
            writable: 0,
        };
        Self(vec![empty; SURFACES + 2 * BY_ADDRESS].into())
    }
}

impl Reaches {
    pub(super) fn as_ptr(&self) -> *const Reach {
        self.0.as_ptr()
    }
}

fn slot(space: Space, step: usize) -> usize {
    let by_address = SURFACES + usize::from(space == Space::Flat) * BY_ADDRESS + step % BY_ADDRESS;
    space.window().map_or(by_address, usize::from)
}

fn is_plain(request: &Scattered) -> bool {
    request.header.is_none()
        && request.scale == 1
        && request.size <= DWORD.into()
        && (1..16).contains(&request.elements)
}

fn checks_local_offset(kernel: &Kernel, space: Space) -> bool {
    kernel.flavour.strict && space == Space::Local && kernel.platform.imposes(Rule::SlmOffsetInSr0)
}

/// What runs a message that [`lower`] refuses.
pub(super) fn handler(kernel: &Kernel, send: &Send) -> Handler {
    match &send.recipient {
        Recipient::DataPort(Request::Scattered(request))
            if is_plain(request)
                && request.size == usize::from(DWORD)
                && !checks_local_offset(kernel, request.space) =>
        {
            atomic
        }
        _ => send::execute,
    }
}

pub(super) fn lower(
    kernel: &Kernel,
    op: usize,
    step: u32,
    masks: Masks,
    send: &Send,
) -> Option<()> {
    let Recipient::DataPort(request) = &send.recipient else {
        return None;
    };
    let space = request.space()?;
    let message = Message {
        e: masks.e,
        kernel,
        op,
        space,
        slot: slot(space, step as usize),
        envelope: &send.envelope,
    };
    match request {
        Request::Scattered(request) if is_plain(request) => message.scattered(masks, request),
        Request::Block(request) => message.block_read(masks.instruction, request),
        _ => None,
    }
}

struct Message<'a> {
    e: &'a Block,
    kernel: &'a Kernel,
    op: usize,
    space: Space,
    slot: usize,
    envelope: &'a Envelope,
}

/// Eight lanes of a message, or its only one.
struct Chunk {
    start: usize,
    mask: Mask,
    /// From the start of the reach. Lanes that are not enabled have 0.
    offsets: V,
}

impl Message<'_> {
    fn bound(&self, field: usize, bytes: u8) -> V {
        self.e.bound(self.slot * size_of::<Reach>() + field, bytes)
    }

    /// The offsets that some addresses of 32 bits stand for.
    fn offsets(&self, addresses: V) -> V {
        let e = self.e;
        match self.space {
            Space::Local => e.and(
                addresses,
                e.dwords(self.kernel.platform.slm_sizes.max() - 1),
            ),
            _ => e.subtract_32(addresses, self.bound(offset_of!(Reach, base), DWORD)),
        }
    }

    /// Leaves unless `bytes` from each of the offsets are inside the reach.
    fn guard(
        &self,
        offsets: impl Iterator<Item = V>,
        bytes: u32,
        alignment: u64,
        writes: bool,
    ) -> Option<()> {
        let e = self.e;
        let length = self.bound(
            if writes {
                offset_of!(Reach, writable)
            } else {
                offset_of!(Reach, readable)
            },
            DWORD,
        );
        let last = e.subtract_32(length, e.dwords(bytes));
        let wrong = offsets
            .map(|each| e.or(each, e.greater_32(each, last)))
            .reduce(|one, other| e.or(one, other))?;
        e.push(
            Kind::Guard { op: self.op },
            &[wrong, e.dwords(1 << 31 | (alignment as u32 - 1))],
        );
        Some(())
    }

    fn chunk(&self, masks: Masks, request: &Scattered, start: u8) -> Option<Chunk> {
        let e = self.e;
        let count = masks.instruction.exec_size.min(LANES);
        let mask = masks.enabled(start, count, u32::MAX, true)?;
        let at = self.envelope.payload(request.addresses.at(0, start.into())) as u16;
        let bytes = count * request.addresses.bytes as u8;
        let offsets = match request.addresses.bytes as u8 {
            DWORD => self.offsets(e.load(at, bytes)),
            _ => {
                let base = self.bound(offset_of!(Reach, base), 2 * DWORD);
                let halves = [0, VECTOR].map(|skip| {
                    e.subtract_64(e.load(at + u16::from(skip), bytes.min(VECTOR)), base)
                });
                let is_near = e.equal_32(e.narrow_64(halves, true), e.dwords(0));
                e.or(e.narrow_64(halves, false), e.not(is_near))
            }
        };
        let enabled = Mask {
            count: LANES,
            ..mask
        }
        .unless_all(e);
        Some(Chunk {
            start: start.into(),
            mask,
            offsets: enabled.map_or(offsets, |enabled| e.and(offsets, enabled)),
        })
    }

    fn scattered(&self, masks: Masks, request: &Scattered) -> Option<()> {
        let writes = match request.direction {
            Direction::Atomic { .. } => return None,
            direction => direction == Direction::Write,
        };
        let is_narrow = request.size < DWORD.into();
        if request.data.bytes.max(request.results.bytes) > DWORD.into()
            || (is_narrow && request.elements != 1)
        {
            return None;
        }
        if checks_local_offset(self.kernel, self.space) {
            self.e.call(check_local_offset, self.op);
        }
        let lanes = masks.instruction.exec_size.min(request.lanes as u8);
        let chunks = (0..lanes)
            .step_by(LANES.into())
            .map(|start| self.chunk(masks, request, start));
        let chunks = chunks.collect::<Option<Vec<_>>>()?;
        // Reads take whole dwords, and with several lanes all four channels or one.
        let channels = u8::BITS - request.elements.leading_zeros();
        let bytes = match (writes, channels) {
            (true, _) => channels * request.size as u32,
            (false, 2..) if lanes > 1 => LANE_BYTES.into(),
            (false, _) => channels * u32::from(DWORD),
        };
        self.guard(
            chunks.iter().map(|chunk| chunk.offsets),
            bytes,
            request.alignment,
            writes,
        )?;
        if writes {
            chunks.iter().for_each(|chunk| self.write(request, chunk));
            return Some(());
        }
        for chunk in &chunks {
            for (index, value) in self.read(request, chunk).into_iter().enumerate() {
                let at =
                    self.envelope.response.start + request.results.at(index, chunk.start) as u16;
                self.e.merge(
                    at,
                    chunk.mask.count * DWORD,
                    value,
                    chunk.mask.unless_all(self.e),
                );
            }
        }
        Some(())
    }

    /// A value for each channel.
    fn read(&self, request: &Scattered, chunk: &Chunk) -> Vec<V> {
        let Self { e, slot, .. } = *self;
        let offsets = &[chunk.offsets];
        let channels = lanes_of(request.elements.into());
        let mut values = if chunk.mask.count == 1 {
            let peek = |channel| Kind::Peek {
                slot,
                skip: channel * usize::from(DWORD),
                bytes: DWORD,
            };
            channels
                .map(|channel| e.push(peek(channel), offsets))
                .collect()
        } else if request.elements == 1 {
            vec![e.push(
                Kind::Gather {
                    slot,
                    size: request.size as u8,
                },
                offsets,
            )]
        } else {
            let rows =
                e.transpose([0, 1, 2, 3].map(|lane| e.push(Kind::Pair { slot, lane }, offsets)));
            channels.map(|channel| rows[channel]).collect()
        };
        if request.size < DWORD.into() {
            values[0] = e.and(values[0], e.dwords((1 << (request.size * 8)) - 1));
            if self.kernel.flavour.strict {
                values[0] = e.or(values[0], e.dwords(garbage::above(request.size)));
            }
        }
        values
    }

    fn write(&self, request: &Scattered, chunk: &Chunk) {
        let Self { e, slot, .. } = *self;
        let Chunk {
            start,
            mask,
            offsets,
        } = *chunk;
        let value = |index| {
            e.load(
                self.envelope.payload(request.data.at(index, start)) as u16,
                mask.count * DWORD,
            )
        };
        let mut inputs = vec![offsets];
        if request.elements == 0b1111 && mask.count == LANES && mask.is_all() {
            inputs.extend(e.transpose([0, 1, 2, 3].map(value)));
            e.push(Kind::ScatterPairs { slot }, &inputs);
        } else {
            inputs.extend((0..request.elements.count_ones() as usize).map(value));
            inputs.extend(mask.unless_all(e));
            e.push(
                Kind::Scatter {
                    slot,
                    size: request.size as u8,
                    channels: request.elements,
                    lanes: mask.count,
                },
                &inputs,
            );
        }
    }

    fn block_read(&self, instruction: &Instruction, request: &dataport::Block) -> Option<()> {
        let Self { e, slot, .. } = *self;
        let offset = request
            .header
            .offset
            .filter(|place| place.mask() == u32::MAX && place.shift == 0)?;
        let is_whole = instruction.no_mask && instruction.predicate.is_none();
        if request.write
            || request.scratch.is_some()
            || !is_whole
            || !matches!(self.space, Space::Surface(_))
        {
            return None;
        }
        let units = e.load(
            self.envelope.parts[0].start + offset.dword as u16 * u16::from(DWORD),
            DWORD,
        );
        let too_many = (1 << 31) / request.scale as u32;
        let address = e.multiply_32(
            e.min_unsigned_32(units, e.dwords(too_many)),
            e.dwords(request.scale as u32),
        );
        let first = Mask {
            count: 1,
            lanes: 1,
            varying: None,
        }
        .exact(e);
        // An address that was cut down must not be taken back into range.
        let offsets = e.and(
            e.or(self.offsets(address), e.and(address, e.dwords(1 << 31))),
            first,
        );
        self.guard(
            [offsets].into_iter(),
            request.bytes as u32,
            request.alignment,
            false,
        )?;
        let bytes = request.bytes.min(VECTOR.into());
        for skip in (0..request.bytes).step_by(bytes) {
            let value = e.push(
                Kind::Peek {
                    slot,
                    skip,
                    bytes: bytes as u8,
                },
                &[offsets],
            );
            e.store(
                self.envelope.response.start + (request.start + skip) as u16,
                bytes as u8,
                value,
            );
        }
        Some(())
    }
}

extern "C" fn check_local_offset(thread: &mut Thread, _: usize, group: &mut Group) -> Flow {
    group.attempt(thread, |thread, group| {
        let header = &group.headers[thread.index as usize];
        group
            .port
            .require_local_offset(header, thread.registers.get(at::STATE))?;
        Ok(Flow::On)
    })
}

fn enabled_lanes(thread: &Thread, instruction: &Instruction, request: &Scattered) -> u32 {
    let lanes = first_lanes(instruction.exec_size.min(request.lanes as u8));
    thread.mask_of(instruction) & thread.predicate_of(instruction) & lanes
}

fn address(thread: &Thread, envelope: &Envelope, request: &Scattered, lane: usize) -> u64 {
    let at = envelope.payload(request.addresses.at(0, lane));
    thread
        .registers
        .element(at, request.addresses.bytes as usize)
}

/// The memory around `address`, if offsets in it do not wrap.
fn reach(group: &mut Group, space: Space, address: Option<u64>) -> Option<Reach> {
    let origin = match space {
        Space::Stateless => Some(group.launch.general_state_base),
        Space::Flat => Some(0),
        _ => group.port.is_address_space(space.window()?).then_some(0),
    };
    let (span, base) = match origin {
        None => (group.port.window(space.window()?), 0),
        Some(origin) => {
            let absolute = origin.wrapping_add(address?);
            let span = group.port.object(absolute);
            let offset = span.translate(absolute, 1)?.addr() - span.host().addr();
            // Taken from the address so as to keep the bits above 48, which drivers may fill with the sign.
            let base = address?.checked_sub(offset as u64)?;
            (space == Space::Flat || base + span.len() <= 1 << u32::BITS).then_some((span, base))?
        }
    };
    let readable = i32::try_from(span.len()).unwrap_or(i32::MAX);
    let is_aligned = base.is_multiple_of(VECTOR.into());
    is_aligned.then_some(Reach {
        host: span.host(),
        base,
        readable,
        writable: if span.writable() { readable } else { 0 },
    })
}

/// Has the data port run a message, and notes where it went.
pub(super) extern "C" fn miss(thread: &mut Thread, step: usize, group: &mut Group) -> Flow {
    group.attempt(thread, |thread, group| {
        let own = &group.launch.kernel.steps[step];
        let Action::Send(Some(send)) = &own.action else {
            return Ok(Flow::On);
        };
        let Recipient::DataPort(request) = &send.recipient else {
            return Ok(Flow::On);
        };
        let first = match request {
            Request::Scattered(request) => {
                (lanes_of(enabled_lanes(thread, &own.instruction, request)).next())
                    .map(|lane| address(thread, &send.envelope, request, lane))
            }
            _ => None,
        };
        let flow = send::execute(thread, step, group);
        if let Some(space) = request.space()
            && let Some(reach) = reach(group, space, first)
        {
            group.reaches.0[slot(space, step)] = reach;
        }
        Ok(flow)
    })
}

/// Atomic operations on dwords.
extern "C" fn atomic(thread: &mut Thread, step: usize, group: &mut Group) -> Flow {
    group.attempt(thread, |thread, group| {
        let own = &group.launch.kernel.steps[step];
        if let Action::Send(Some(send)) = &own.action
            && let Recipient::DataPort(Request::Scattered(request)) = &send.recipient
            && let Direction::Atomic { operation, returns } = request.direction
        {
            let reach = group.reaches.0[slot(request.space, step)];
            let enabled = enabled_lanes(thread, &own.instruction, request);
            let envelope = &send.envelope;
            let offset = |thread: &Thread, lane| {
                address(thread, envelope, request, lane).wrapping_sub(reach.base)
            };
            let is_inside = |offset: u64| {
                offset.is_multiple_of(DWORD.into())
                    && offset.saturating_add(DWORD.into()) <= reach.writable as u64
            };
            if lanes_of(enabled).all(|lane| is_inside(offset(thread, lane))) {
                let mut old = [0; 2 * LANES as usize];
                for lane in lanes_of(enabled) {
                    let operands = [0, 1].map(|index| match index < request.data.count as usize {
                        true => thread
                            .registers
                            .get::<u32>(envelope.payload(request.data.at(index, lane)))
                            .into(),
                        false => 0,
                    });
                    let host = reach.host.wrapping_add(offset(thread, lane) as usize);
                    // SAFETY: the dword is aligned, and inside writable memory.
                    old[lane] = unsafe {
                        operation.apply(host, DWORD.into(), operands, request.space != Space::Local)
                    } as u32;
                }
                for lane in lanes_of(if returns { enabled } else { 0 }) {
                    thread.registers.set(
                        usize::from(envelope.response.start) + request.results.at(0, lane),
                        old[lane],
                    );
                }
                return Ok(Flow::On);
            }
        }
        Ok(miss(thread, step, group))
    })
}
