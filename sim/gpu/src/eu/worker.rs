//! Starts a work-group's threads and gives them turns until all have ended.

use std::sync::atomic::Ordering;

use cruller_commands::Packet;
use cruller_commands::messages::{ControlRegister, StateRegister, ThreadHeader};
use cruller_sim_protocol::Actor;

use super::group::{Arrival, Group};
use super::reference::FloatMode;
use super::thread::{Stop, Thread, at, first_lanes};
use super::{Launch, ThreadStart};
use crate::process::HostFloats;
use crate::statistics::Tally;
use crate::{Fault, garbage};

/// Operations in a thread's turn. Turns must end, or a thread that spins on a lock would starve its holder.
const TURN: i32 = 1 << 16;
/// What a call, a return or another looked-up jump is charged, so that endless recursion ends too.
const JUMP_COST: i32 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Fresh,
    Ready,
    Waiting,
    Ended,
}

/// A thread, and the registers that it starts with.
struct Seat {
    thread: Thread,
    status: Status,
    payload: Vec<u8>,
    mask: u32,
    state: u32,
}

/// Runs work-groups of one dispatch, one after another, on one host thread.
pub(crate) struct Worker<'a> {
    group: Group<'a>,
    seats: Vec<Seat>,
    /// What [`Worker::prepare`] works out from the tables.
    start: Option<Start>,
    random: fastrand::Rng,
    /// The seats in the order of their turns.
    order: Vec<usize>,
}

/// The same for every group.
struct Start {
    control: u32,
    mode: FloatMode,
    /// `sr0` of each seat.
    states: Vec<[u32; 4]>,
    /// The dwords of `r0` that hold the group's id.
    id_dwords: [usize; 3],
}

impl<'a> Worker<'a> {
    pub fn new(launch: &'a Launch<'a>, threads: Vec<ThreadStart>) -> Self {
        let seat = |(
            ThreadStart {
                mut payload,
                mask,
                state,
            },
            index,
        )| {
            payload.resize(
                payload
                    .len()
                    .clamp(size_of::<[u32; 8]>(), at::GRF_END.into()),
                0,
            );
            let mask = mask & first_lanes(launch.simd as u8);
            Seat {
                thread: Thread::new(index, launch.kernel.joins),
                status: Status::Ended,
                payload,
                mask,
                state,
            }
        };
        let seats: Vec<_> = threads.into_iter().zip(0..).map(seat).collect();
        let headers = seats
            .iter()
            .map(|seat| bytemuck::pod_read_unaligned(&seat.payload[..32]))
            .collect();
        let order = (0..seats.len()).collect();
        Self {
            group: Group::new(launch, headers),
            seats,
            start: None,
            random: fastrand::Rng::with_seed(0),
            order,
        }
    }

    pub fn run_group(&mut self, id: [u32; 3]) -> Result<(), Fault> {
        let _environment = HostFloats::standard();
        let start = self.start.take().map_or_else(|| self.prepare(), Ok)?;
        let result = self.run(&start, id);
        self.start = Some(start);
        result.map_err(|fault| fault.at(format!("work-group ({}, {}, {})", id[0], id[1], id[2])))
    }

    pub fn finish(self) -> Tally {
        Tally {
            findings: self
                .group
                .port
                .checker
                .map(|checker| checker.findings)
                .unwrap_or_default(),
            ..self.group.tally
        }
    }

    #[cfg(test)]
    pub(super) fn registers(&self, thread: usize) -> &super::Registers {
        &self.seats[thread].thread.registers
    }

    fn prepare(&self) -> Result<Start, Fault> {
        let launch = self.group.launch;
        let generation = launch.platform.generation;
        let control = ControlRegister::default().encode(generation)?;
        let state = |(seat, header): (&Seat, &[u32; 8])| {
            let quads = (0..8)
                .map(|quad| 0xf << (quad * 4))
                .filter(|quad| seat.mask & quad != 0);
            let state = StateRegister {
                dispatch_mask: seat.mask,
                vector_mask: quads.fold(0, |mask, quad| mask | quad),
                // Where a thread must set this itself, it does not start out right.
                slm_index: ThreadHeader::unpack(generation, header)?.slm_index ^ 1,
                ..Default::default()
            };
            let words = state.pack(generation)?;
            Ok([seat.state, words[1], words[2], words[3]])
        };
        let id_fields = [
            ThreadHeader::GROUP_X,
            ThreadHeader::GROUP_Y,
            ThreadHeader::GROUP_Z,
        ];
        Ok(Start {
            control,
            mode: FloatMode::of(launch.platform, control)?,
            states: self
                .seats
                .iter()
                .zip(&self.group.headers)
                .map(state)
                .collect::<Result<_, Fault>>()?,
            id_dwords: id_fields
                .map(|field| field.place(generation).map_or(0, |place| place.dword)),
        })
    }

    fn run(&mut self, start: &Start, id: [u32; 3]) -> Result<(), Fault> {
        let launch = self.group.launch;
        let strict = launch.options.strict;
        if strict {
            // A group's garbage and order depend on its id alone, whichever host thread runs it.
            let mix =
                |seed: u64, part: &u32| fastrand::Rng::with_seed(seed ^ u64::from(*part)).u64(..);
            self.random.seed(id.iter().fold(launch.options.seed, mix));
            self.order.sort_unstable();
        }
        self.group.port.start_group(&mut self.random);
        if let Some(checker) = &mut self.group.port.checker {
            checker.start_group(id, self.seats.iter().map(|seat| seat.mask));
        }
        self.group.arrivals.clear();
        self.seats
            .iter_mut()
            .for_each(|seat| seat.status = Status::Fresh);

        let mut running = self.seats.len();
        let mut spent = 0u64;
        while running > 0 {
            if strict {
                self.random.shuffle(&mut self.order);
            }
            let mut progress = false;
            for turn in 0..self.order.len() {
                let index = self.order[turn];
                let seat = &mut self.seats[index];
                match seat.status {
                    Status::Fresh => self.begin(start, index, id),
                    Status::Waiting if seat.thread.notifications > 0 => {
                        seat.thread.notifications -= 1
                    }
                    Status::Ready => {}
                    Status::Waiting | Status::Ended => continue,
                }
                progress = true;
                let fuel = if strict {
                    self.random.i32(0..TURN / 32)
                } else {
                    TURN
                };
                let seat = &mut self.seats[index];
                seat.thread.fuel = fuel;
                seat.status = take_turn(&mut seat.thread, &mut self.group)?;
                running -= usize::from(seat.status == Status::Ended);
                spent += (i64::from(fuel) - i64::from(seat.thread.fuel)).unsigned_abs();
                if spent > launch.options.limit {
                    let limit = launch.options.limit;
                    let hang = Fault::Hang(format!(
                        "not done after {limit} instructions (CRULLER_SIM_LIMIT)"
                    ));
                    return Err(locate(hang, &seat.thread, launch));
                }
                if launch.barrier_threads > 0
                    && self.group.arrivals.len() >= launch.barrier_threads as usize
                {
                    self.complete_barrier();
                }
            }
            if !progress {
                if self.group.port.checker.is_none() || self.group.arrivals.is_empty() {
                    return Err(self.deadlock());
                }
                self.complete_barrier();
            }
            if running > 0 && launch.cancel.load(Ordering::Relaxed) {
                return Err(Fault::Hang("the dispatch was cancelled".into()));
            }
        }
        if let Some(checker) = &mut self.group.port.checker {
            checker.end_group();
        }
        Ok(())
    }

    fn begin(&mut self, start: &Start, index: usize, id: [u32; 3]) {
        let launch = self.group.launch;
        let Seat {
            thread,
            payload,
            mask,
            ..
        } = &mut self.seats[index];
        if launch.options.strict {
            garbage::fill(
                &mut thread.registers.0[..at::SPARE_FLAG.into()],
                &mut self.random,
            );
            self.group
                .port
                .spoil_scratch(&self.group.headers[index], &mut self.random);
        }
        if launch.kernel.flavour.counts {
            thread.scoreboard.restart();
        }
        thread.registers.0[..payload.len()].copy_from_slice(payload);
        for (dword, value) in start.id_dwords.into_iter().zip(id) {
            thread.registers.set(dword * 4, value);
        }
        thread.registers.set(at::STATE, start.states[index]);
        thread.registers.set(at::CONTROL, [start.control, 0, 0, 0]);
        // Lanes are still parked only if the last thread in this seat ended without them.
        if thread.active() != *mask {
            thread.parked.fill(0);
        }
        thread.set_active(*mask);
        (thread.dispatched, thread.call_mask) = (*mask, *mask);
        (thread.next, thread.notifications) = (0, 0);
        // Otherwise it can start in the mode of the thread before, which saves changing programs.
        if !launch.kernel.sets_mode_first {
            thread.mode = start.mode;
        }
    }

    fn complete_barrier(&mut self) {
        if let Some(checker) = &mut self.group.port.checker
            && let Some(first) = self.group.arrivals.iter().min_by_key(|each| each.thread)
        {
            checker.pass_barrier(
                first.actor(),
                absentee(first, &self.group.arrivals, &self.seats),
            );
        }
        for arrival in self.group.arrivals.drain(..) {
            self.seats[arrival.thread as usize].thread.notifications += 1;
        }
    }

    fn deadlock(&self) -> Fault {
        let arrived = self.group.arrivals.len();
        let expected = self.group.launch.barrier_threads;
        let hang = Fault::Hang(format!(
            "only {arrived} of the group's {expected} threads reach this barrier"
        ));
        match self
            .seats
            .iter()
            .find(|seat| seat.status == Status::Waiting)
        {
            Some(seat) => hang.at(self.group.launch.kernel.describe(step_of(
                &seat.thread,
                self.group.launch,
                1,
            ))),
            None => hang,
        }
    }
}

/// A lane that is not at the barrier of `first`, with the instruction of another barrier if it is at one.
fn absentee(first: &Arrival, arrivals: &[Arrival], seats: &[Seat]) -> Option<Actor> {
    seats.iter().zip(0..).find_map(|(seat, thread)| {
        let own = arrivals.iter().find(|arrival| arrival.thread == thread);
        let absent = match own {
            Some(&other) if other.instruction != first.instruction => other,
            _ => Arrival {
                thread,
                lanes: seat.mask & !own.map_or(0, |own| own.lanes),
                ..*first
            },
        };
        (absent.lanes != 0).then(|| absent.actor())
    })
}

/// Runs a thread until it ends, must wait, or has used up its fuel.
fn take_turn(thread: &mut Thread, group: &mut Group) -> Result<Status, Fault> {
    let launch = group.launch;
    let program = &launch.kernel.program;
    loop {
        program.run(thread, group);
        match thread.stop {
            Stop::Ended => return Ok(Status::Ended),
            Stop::Waiting => {
                thread.next += 1;
                return Ok(Status::Waiting);
            }
            Stop::Preempted => return Ok(Status::Ready),
            Stop::GoTo(step) => {
                thread.next = program.start_of(step);
                thread.fuel -= JUMP_COST;
                if thread.fuel < 0 {
                    return Ok(Status::Ready);
                }
            }
            Stop::Faulted => {
                let fault = group
                    .fault
                    .take()
                    .unwrap_or_else(|| Fault::Invalid("the thread failed".into()));
                return Err(locate(fault, thread, launch));
            }
        }
    }
}

/// The step that holds the operation `back` before a thread's next.
fn step_of(thread: &Thread, launch: &Launch, back: usize) -> usize {
    launch.kernel.program.step_of(thread.next - back)
}

#[cold]
fn locate(fault: Fault, thread: &Thread, launch: &Launch) -> Fault {
    fault.at(format!(
        "thread {}, {}",
        thread.index,
        launch.kernel.describe(step_of(thread, launch, 0))
    ))
}
