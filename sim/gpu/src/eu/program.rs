//! The list of operations that a kernel is run as.

use cruller_instructions::{Instruction, PredCtrl, Predicate};

use super::group::Group;
use super::kernel::{Action, Kernel, Step};
use super::reference::{self, FloatMode};
use super::thread::{FlagBits, Stop, Thread, at, first_lanes};
use super::{Options, flow, observe, send, strict};
use crate::watch::Watch;

/// Runs an operation, and says how many operations on the next one is, or [`STOP`].
///
/// A panic cannot unwind out of a handler, so one that does more than a few plain accesses uses [`Group::attempt`].
///
/// # Safety
/// The operation must be the one that the handler was put in, on the host that lowered it: handlers rely on
/// its offsets lying inside the registers, and on the host's instruction set.
pub(super) type Handler = unsafe extern "C" fn(&mut Thread, &Op, &mut Group) -> i32;

/// The thread cannot go on; [`Thread::stop`] says why.
pub(super) const STOP: i32 = i32::MIN;

/// One operation. What the fields mean is up to the handler, but for the three that [`Op::enabled`] reads.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Op {
    pub run: Handler,
    /// A constant operand in two halves, or two other numbers.
    pub words: [u32; 2],
    /// A bit for each lane that the operation has.
    pub lanes: u32,
    /// The offset of the execution mask to obey.
    pub mask: u16,
    pub dst: u16,
    pub a: u16,
    pub b: u16,
    pub c: u16,
    /// The bit of the execution mask that belongs to the operation's first lane.
    pub first: u8,
    pub extra: u8,
}

impl Op {
    pub fn new(run: Handler) -> Self {
        Self {
            run,
            words: [0; 2],
            lanes: u32::MAX,
            mask: at::ALL,
            dst: 0,
            a: 0,
            b: 0,
            c: 0,
            first: 0,
            extra: 0,
        }
    }

    /// An operation that looks up its instruction in the kernel.
    pub fn for_step(run: Handler, step: usize) -> Self {
        Self {
            words: [step as u32, 0],
            ..Self::new(run)
        }
    }

    #[inline]
    pub fn step(&self) -> usize {
        self.words[0] as usize
    }

    /// The lanes to act on, with bit 0 for the operation's first.
    #[inline]
    pub fn enabled(&self, thread: &Thread) -> u32 {
        // SAFETY: `mask` is one of the constants in `at`.
        let mask = unsafe {
            thread
                .registers
                .0
                .as_ptr()
                .add(self.mask.into())
                .cast::<u32>()
                .read_unaligned()
        };
        mask >> self.first & self.lanes
    }
}

/// The options that decide which operations a kernel is lowered to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flavour {
    pub strict: bool,
    pub counts: bool,
    pub checks: bool,
    /// Whether the host's vector instructions are there and may be used.
    pub vectors: bool,
}

impl Flavour {
    pub fn of(options: &Options, watch: Option<&Watch>) -> Self {
        #[cfg(target_arch = "x86_64")]
        let vectors = !options.portable && super::vector::is_available();
        #[cfg(not(target_arch = "x86_64"))]
        let vectors = false;
        let counts = options.statistics.is_some()
            || options.witness.is_some()
            || options.clock.is_some()
            || watch.is_some_and(|watch| watch.profiles);
        Self {
            strict: options.strict,
            counts,
            checks: watch.is_some_and(|watch| watch.checks),
            vectors,
        }
    }
}

pub(super) struct Program {
    ops: Vec<Op>,
    /// The first operation of each step.
    starts: Vec<u32>,
    /// The steps that run on the host's vector instructions.
    #[cfg(test)]
    pub vectorised: Vec<usize>,
    #[cfg(target_arch = "x86_64")]
    calls: Option<super::calls::Calls>,
}

impl Program {
    pub fn lower(kernel: &Kernel, mode: FloatMode) -> Self {
        let mut lowering = Lowering {
            kernel,
            mode,
            ops: Vec::with_capacity(kernel.steps.len() * 2),
            jumps: Vec::new(),
            #[cfg(test)]
            vectorised: Vec::new(),
        };
        let mut starts = Vec::with_capacity(kernel.steps.len());
        for (index, step) in kernel.steps.iter().enumerate() {
            starts.push(lowering.ops.len() as u32);
            lowering.step(index, step);
        }
        let Lowering {
            mut ops, mut jumps, ..
        } = lowering;
        for (op, target) in &mut jumps {
            *target = starts[*target] as usize;
            ops[*op].words[0] = target.wrapping_sub(*op) as u32;
        }
        Self {
            #[cfg(target_arch = "x86_64")]
            calls: kernel
                .flavour
                .vectors
                .then(|| super::calls::Calls::new(&ops, &jumps))
                .flatten(),
            ops,
            starts,
            #[cfg(test)]
            vectorised: lowering.vectorised,
        }
    }

    pub fn start_of(&self, step: u32) -> usize {
        self.starts[step as usize] as usize
    }

    /// The step that an operation belongs to.
    pub fn step_of(&self, op: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= op) - 1
    }

    /// Runs a thread until it stops, and leaves [`Thread::next`] at the operation that stopped it.
    pub fn run(&self, thread: &mut Thread, group: &mut Group) {
        loop {
            let distance = self.run_some(thread, group);
            if distance == STOP {
                return;
            }
            thread.next = thread.next.wrapping_add_signed(distance as isize);
        }
    }

    /// Runs one operation or more. Leaves [`Thread::next`] at the last, and returns what that did.
    #[inline]
    fn run_some(&self, thread: &mut Thread, group: &mut Group) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(calls) = &self.calls {
            // SAFETY: the calls were made from these operations, the last of which is a failure.
            let left = unsafe { calls.run(&self.ops, thread.next, thread, group) };
            thread.next = left.offset as usize / size_of::<Op>();
            return left.distance;
        }
        let op = &self.ops[thread.next];
        // SAFETY: the operation was lowered in this process.
        unsafe { (op.run)(thread, op, group) }
    }
}

/// A program in the making.
pub(super) struct Lowering<'a> {
    pub kernel: &'a Kernel,
    pub mode: FloatMode,
    pub ops: Vec<Op>,
    /// Operations whose first word must become the distance to a step.
    jumps: Vec<(usize, usize)>,
    #[cfg(test)]
    vectorised: Vec<usize>,
}

impl Lowering<'_> {
    fn step(&mut self, index: usize, step: &Step) {
        if let Some(join) = step.join {
            flow::lower_join(self, step, join);
        }
        if self.kernel.flavour.counts {
            self.ops.push(Op::for_step(observe::count, index));
        }
        if self.kernel.flavour.checks && matches!(step.action, Action::Arithmetic(_)) {
            self.ops.push(Op::for_step(observe::follow_taints, index));
        }
        if self.kernel.flavour.strict && strict::has_addresses(self.kernel.platform, step) {
            self.ops.push(Op::for_step(strict::check_addresses, index));
        }
        let start = self.ops.len();
        #[cfg(target_arch = "x86_64")]
        if self.kernel.flavour.vectors && super::vector::lower(self, index, step).is_some() {
            #[cfg(test)]
            self.vectorised.push(index);
            return;
        }
        self.ops.truncate(start);
        match &step.action {
            Action::Arithmetic(_) => self.ops.push(Op::for_step(reference::execute, index)),
            Action::Branch(branch) => branch.lower(self, index, &step.instruction),
            Action::Send(Some(send)) if send.ends_thread => self.ops.push(Op::new(send::end)),
            Action::Send(Some(send))
                if !self.kernel.flavour.strict && send.is_plain_barrier(&step.instruction) =>
            {
                self.ops.push(Op {
                    words: [index as u32, step.offset],
                    ..Op::new(send::arrive)
                });
            }
            Action::Send(_) => self.ops.push(Op::for_step(send::execute, index)),
            Action::Wait => self.ops.push(Op::new(send::wait)),
            Action::Nothing => {}
            Action::Fail(_) => self.ops.push(Op::for_step(fail, index)),
        }
    }

    pub fn push_jump(&mut self, op: Op, target: usize) {
        self.jumps.push((self.ops.len(), target));
        self.ops.push(op);
    }

    /// A predicate as bits in a flag register and whether to invert them, after an operation to combine them if
    /// it is not a plain one.
    pub fn flag_for(&mut self, index: usize, instruction: &Instruction) -> (FlagBits, bool) {
        match instruction.predicate {
            None => (
                FlagBits {
                    register: at::ALL,
                    shift: 0,
                },
                false,
            ),
            Some(Predicate {
                control: PredCtrl::Normal,
                invert,
            }) => (instruction.flag.into(), invert),
            Some(_) => {
                self.ops.push(Op::for_step(combine_flags, index));
                (
                    FlagBits {
                        register: at::SPARE_FLAG,
                        shift: 0,
                    },
                    false,
                )
            }
        }
    }

    /// An operation that is enabled in the lanes that an instruction is, if `predicated` by its predicate too.
    pub fn masked(&mut self, index: usize, instruction: &Instruction, predicated: bool) -> Op {
        let mut mask = if instruction.no_mask {
            at::ALL
        } else {
            at::ACTIVE
        };
        if predicated && instruction.predicate.is_some() {
            let (flag, invert) = self.flag_for(index, instruction);
            let words = [0, if invert { u32::MAX } else { 0 }];
            self.ops.push(Op {
                mask,
                a: flag.register,
                extra: flag.shift,
                words,
                ..Op::new(apply_predicate)
            });
            mask = at::PREDICATED;
        }
        let lanes = first_lanes(instruction.exec_size);
        Op {
            mask,
            lanes,
            first: instruction.channel_offset,
            ..Op::for_step(fail, index)
        }
    }
}

extern "C" fn combine_flags(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    let instruction = &group.launch.kernel.steps[op.step()].instruction;
    let holds = thread.predicate_of(instruction) << instruction.channel_offset;
    thread.registers.set(at::SPARE_FLAG, holds);
    1
}

extern "C" fn apply_predicate(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
    let holds = thread.registers.get::<u32>(op.a) >> op.extra ^ op.words[1];
    thread
        .registers
        .set(at::PREDICATED, op.enabled(thread) & holds);
    1
}

extern "C" fn fail(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    if let Action::Fail(fault) = &group.launch.kernel.steps[op.step()].action {
        group.fault = Some(fault.as_ref().clone());
    }
    thread.halt(Stop::Faulted)
}

impl Thread {
    #[inline]
    pub fn halt(&mut self, why: Stop) -> i32 {
        self.stop = why;
        STOP
    }
}
