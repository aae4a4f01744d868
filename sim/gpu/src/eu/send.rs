//! Send instructions: finds a message's registers and hands it to its shared function. The gateway is here too.

use std::ops::Range;

use cruller_commands::messages::{BarrierPayload, Lengths, Message};
use cruller_instructions::{
    Descriptor, GRF_BYTES, Instruction, Location, Opcode, Register, Src, ThreadCtrl,
};
use cruller_platforms::{Platform, Rule};
use cruller_sim_protocol::Actor;

use super::group::{Arrival, Group};
use super::kernel::Action;
use super::program::Flow;
use super::thread::{Registers, Stop, Thread, at, first_lanes};
use crate::Fault;
use crate::dataport::{Lanes, Request, Sender, Sent};

/// Where a message's registers are.
#[derive(Clone, Debug)]
pub(crate) struct Envelope {
    /// The payload's bytes. Only a split send has any in the second part.
    pub parts: [Range<u16>; 2],
    pub response: Range<u16>,
    pub header: bool,
}

impl Envelope {
    /// Bytes in the payload.
    pub fn len(&self) -> usize {
        self.parts[0].len() + self.parts[1].len()
    }

    /// In registers, with both parts of the payload.
    pub fn lengths(&self) -> Lengths {
        Lengths {
            header: self.header,
            payload: (self.len() / GRF_BYTES) as u32,
            response: (self.response.len() / GRF_BYTES) as u32,
        }
    }

    /// The offset in the registers of a byte of the payload.
    #[inline]
    pub fn payload(&self, byte: usize) -> usize {
        match byte.checked_sub(self.parts[0].len()) {
            Some(rest) => usize::from(self.parts[1].start) + rest,
            None => usize::from(self.parts[0].start) + byte,
        }
    }

    /// The first register of the payload.
    #[inline]
    pub fn first(&self, registers: &Registers) -> [u32; 8] {
        registers.get(self.parts[0].start)
    }
}

pub(super) enum Recipient {
    DataPort(Request),
    Sampler { descriptor: u32 },
    Barrier,
    Timestamp,
    Spawner,
}

/// A decoded message.
pub(super) struct Send {
    pub envelope: Envelope,
    pub recipient: Recipient,
    pub ends_thread: bool,
}

impl Send {
    /// Decodes a message unless it needs the thread's registers.
    pub fn ahead(
        platform: &Platform,
        instruction: &Instruction,
        strict: bool,
    ) -> Result<Option<Box<Self>>, Fault> {
        let immediate = |descriptor| matches!(descriptor, Descriptor::Imm(_));
        let known = instruction
            .message
            .is_some_and(|message| immediate(message.desc) && immediate(message.ex_desc))
            && instruction
                .sources()
                .all(|src| src.as_reg().is_none_or(|reg| reg.loc.register().is_some()))
            && instruction.dst.loc.register().is_some();
        known
            .then(|| Self::decode(platform, instruction, strict, [0; 16]).map(Box::new))
            .transpose()
    }

    /// Decodes a message, given the words of `a0`.
    fn decode(
        platform: &Platform,
        instruction: &Instruction,
        strict: bool,
        a0: [u16; 16],
    ) -> Result<Self, Fault> {
        let message = instruction
            .message
            .ok_or_else(|| Fault::Invalid("a send has no descriptor".into()))?;
        let value = |descriptor| match descriptor {
            Descriptor::Imm(value) => value,
            Descriptor::Address(dword) => bytemuck::cast::<_, [u32; 8]>(a0)[usize::from(dword) % 8],
        };
        let extended = match message.ex_desc {
            Descriptor::Imm(_) => message,
            register => message.with_extended(platform, value(register)),
        };
        let descriptor = value(message.desc);
        let (decoded, lengths) = Message::decode(platform.generation, extended.sfid, descriptor)?;

        let registers = |location: Option<Location>, count: u32| {
            let start = match location {
                _ if count == 0 => return Ok(0..0),
                Some(Location::Indirect { sub, offset }) => Some(usize::from(
                    a0[usize::from(sub) % 16].wrapping_add_signed(offset),
                )),
                Some(Location::Direct { .. }) => location.and_then(Location::grf_byte),
                None => None,
            };
            let bytes = count as usize * GRF_BYTES;
            match start.map(|start| start / GRF_BYTES * GRF_BYTES) {
                Some(start) if start + bytes <= at::GRF_END.into() => {
                    Ok(start as u16..(start + bytes) as u16)
                }
                None if location.is_some_and(Location::is_null) => {
                    Ok(at::DISCARDED..at::DISCARDED + bytes as u16)
                }
                _ => Err(Fault::Invalid(
                    "a message's registers are not all general registers".into(),
                )),
            }
        };
        let [first, second, _] = instruction.src.map(|src| src.as_reg().map(|reg| reg.loc));
        let envelope = Envelope {
            parts: [
                registers(first, lengths.payload)?,
                registers(second, extended.src1_len.into())?,
            ],
            response: registers(Some(instruction.dst.loc), lengths.response)?,
            header: lengths.header,
        };
        if envelope.parts[0].is_empty() {
            return Err(Fault::Invalid("a message has no payload".into()));
        }
        let shape = decoded.shape(platform).ok_or_else(|| {
            Fault::NotModelled(format!("{}, whose row names no layout", decoded.name()))
        })?;
        let shape = shape.fitted(envelope.lengths());
        let recipient = match decoded {
            Message::Sample(_) => Recipient::Sampler { descriptor },
            Message::Barrier(_) => Recipient::Barrier,
            Message::GetTimestamp(_) => Recipient::Timestamp,
            Message::EndThread(_) => Recipient::Spawner,
            _ => Recipient::DataPort(Request::new(platform, decoded, &shape)?),
        };
        // The thread would never be reclaimed, so this is refused outside strict mode too.
        if message.eot != matches!(recipient, Recipient::Spawner)
            && platform.imposes(Rule::EndAtSpawner)
        {
            return Err(Fault::Invalid(Rule::EndAtSpawner.description().into()));
        }
        let sent = Sent {
            platform,
            instruction,
            envelope: &envelope,
            message: decoded,
            shape: &shape,
            request: match &recipient {
                Recipient::DataPort(request) => Some(request),
                _ => None,
            },
        };
        sent.check(strict)?;
        Ok(Self {
            envelope,
            recipient,
            ends_thread: message.eot,
        })
    }

    /// Whether the message signals the barrier whichever lanes are enabled.
    pub fn is_plain_barrier(&self, instruction: &Instruction) -> bool {
        matches!(self.recipient, Recipient::Barrier)
            && instruction.no_mask
            && instruction.predicate.is_none()
    }

    /// Cycles until the response is there, in the model.
    pub fn latency(&self, platform: &Platform) -> u32 {
        match &self.recipient {
            Recipient::DataPort(request) => request.latency(platform),
            Recipient::Sampler { .. } => platform.latency_sampler,
            _ => platform.latency_gateway,
        }
    }

    fn deliver(&self, thread: &mut Thread, group: &mut Group, index: usize) -> Result<(), Fault> {
        let launch = group.launch;
        let instruction = &launch.kernel.steps[index].instruction;
        let enabled = thread.mask_of(instruction)
            & thread.predicate_of(instruction)
            & first_lanes(instruction.exec_size);
        let header = &group.headers[thread.index as usize];
        // A scattered message does this lane by lane.
        if let Some(checker) = &mut group.port.checker
            && !matches!(self.recipient, Recipient::DataPort(Request::Scattered(_)))
        {
            let response = &self.envelope.response;
            checker.taints.set(
                thread.index,
                response.start.into()..response.end.into(),
                None,
            );
        }
        match &self.recipient {
            Recipient::DataPort(request) => {
                let lanes = Lanes {
                    enabled,
                    count: instruction.exec_size,
                    unmasked: instruction.no_mask,
                };
                let actor = Actor {
                    instruction: launch.kernel.steps[index].offset,
                    thread: thread.index,
                    lane: instruction.channel_offset.into(),
                    writes: 0,
                };
                let sender = Sender {
                    header,
                    state: thread.registers.get(at::STATE),
                    lanes,
                    actor,
                    active: thread.active(),
                };
                group
                    .port
                    .serve(request, &self.envelope, &sender, &mut thread.registers)?;
            }
            Recipient::Sampler { descriptor } => {
                let [first, second] = self
                    .envelope
                    .parts
                    .clone()
                    .map(|part| usize::from(part.start)..part.end.into());
                let mut payload = [0; 32 * GRF_BYTES];
                payload[..first.len()].copy_from_slice(&thread.registers.0[first.clone()]);
                payload[first.len()..][..second.len()].copy_from_slice(&thread.registers.0[second]);
                let response = &mut thread.registers.0[self.envelope.response.start.into()..]
                    [..self.envelope.response.len()];
                let r0 = bytemuck::bytes_of(header);
                let payload = &payload[..self.envelope.len()];
                let request = crate::sampler::Request {
                    descriptor: *descriptor,
                    r0,
                    payload,
                    mask: enabled,
                };
                group
                    .sampler
                    .message(launch, request, response, group.port.lines())?;
            }
            Recipient::Barrier if enabled != 0 => self.signal(thread, group, index)?,
            Recipient::Timestamp if !self.envelope.response.is_empty() => {
                thread
                    .registers
                    .set(self.envelope.response.start, [group.timestamp(), 0, 0, 0]);
            }
            _ => {}
        }
        if let Some(counts) = group.tally.counts.get_mut(index) {
            group.port.count(counts);
        }
        Ok(())
    }

    fn signal(&self, thread: &Thread, group: &mut Group, step: usize) -> Result<(), Fault> {
        let launch = group.launch;
        if launch.barrier_threads == 0 {
            return Err(Fault::Hang(
                "a barrier in a kernel whose interface descriptor does not enable it".into(),
            ));
        }
        if launch.options.strict {
            self.check_barrier(thread, group, step)?;
        }
        let instruction = launch.kernel.steps[step].offset;
        group.arrivals.push(Arrival {
            thread: thread.index,
            instruction,
            lanes: thread.active(),
        });
        Ok(())
    }

    fn check_barrier(&self, thread: &Thread, group: &Group, step: usize) -> Result<(), Fault> {
        let platform = group.launch.platform;
        let place = BarrierPayload::BARRIER_ID.place(platform.generation);
        let dword = place.map_or(0, |place| place.dword);
        let sent = self.envelope.first(&thread.registers)[dword];
        let own = group.headers[thread.index as usize][dword];
        if (sent ^ own) & BarrierPayload::id_mask(platform.generation) != 0
            && platform.imposes(Rule::BarrierId)
        {
            return Err(Fault::breach(Rule::BarrierId));
        }
        let before = group.launch.kernel.steps[..step].last();
        if platform.imposes(Rule::BarrierN0)
            && !before.is_some_and(|step| clears_notification(&step.instruction))
        {
            return Err(Fault::breach(Rule::BarrierN0));
        }
        group.port.check_barrier(thread.index)
    }
}

fn clears_notification(instruction: &Instruction) -> bool {
    instruction.opcode == Opcode::Mov
        && instruction.dst.loc == Register::Notification(0).into()
        && matches!(instruction.src[0], Src::Imm(value) if value.bits == 0)
        && instruction.no_mask
        && instruction.predicate.is_none()
        && instruction.options.thread == ThreadCtrl::Switch
}

/// Runs the send that an operation names.
#[inline(never)]
pub(super) extern "C" fn execute(thread: &mut Thread, index: usize, group: &mut Group) -> Flow {
    group.attempt(thread, |thread, group| {
        let launch = group.launch;
        let step = &launch.kernel.steps[index];
        let decoded;
        let send = if let Action::Send(Some(send)) = &step.action {
            send
        } else {
            let a0 = thread.registers.get(at::ADDRESS);
            decoded = Send::decode(
                launch.platform,
                &step.instruction,
                launch.options.strict,
                a0,
            )?;
            &decoded
        };
        send.deliver(thread, group, index)?;
        Ok(if send.ends_thread {
            thread.halt(Stop::Ended)
        } else {
            Flow::On
        })
    })
}

/// Signals the barrier.
pub(super) extern "C" fn arrive(thread: &mut Thread, index: usize, group: &mut Group) -> Flow {
    if group.launch.barrier_threads == 0 {
        return execute(thread, index, group);
    }
    group.arrivals.push(Arrival {
        thread: thread.index,
        instruction: group.launch.kernel.steps[index].offset,
        lanes: thread.active(),
    });
    Flow::On
}

pub(super) extern "C" fn end(thread: &mut Thread, _: usize, _: &mut Group) -> Flow {
    thread.halt(Stop::Ended)
}

/// Barriers complete between turns, so a thread that waits for one always ends its turn.
pub(super) extern "C" fn wait(thread: &mut Thread, _: usize, _: &mut Group) -> Flow {
    thread.halt(Stop::Waiting)
}
