//! The list of operations that a kernel is run as, by an interpreter at first and as host code once that pays.

#[cfg(target_arch = "x86_64")]
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::flow::{self, Control};
use super::group::Group;
use super::kernel::{Action, Step};
#[cfg(target_arch = "x86_64")]
use super::native::Native;
use super::reference::{self, FloatMode};
use super::thread::{Stop, Thread};
use super::{Options, observe, send, strict};
use crate::watch::Watch;
use cruller_platforms::Platform;

/// Compiling an operation takes about as long as interpreting it so many times.
const RUNS_BEFORE_COMPILING: usize = if cfg!(test) { 0 } else { 16 };

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Flow {
    /// [`Thread::stop`] says why.
    Stop = 0,
    On,
}

/// Does something for the step with this index.
///
/// A panic cannot unwind out of a handler, so one that does more than a few plain accesses uses [`Group::attempt`].
pub(super) type Handler = extern "C" fn(&mut Thread, usize, &mut Group) -> Flow;

#[derive(Clone, Copy)]
pub(super) struct Op {
    pub step: u32,
    pub work: Work,
}

#[derive(Clone, Copy)]
pub(super) enum Work {
    Arithmetic,
    Send,
    Control(Control),
    /// One that leaves the execution mask alone.
    Call(Handler),
    /// One that may change it, or that mostly stops the thread. Host code returns for it.
    Interpreted(Handler),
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
    /// Whether something looks at every instruction or message.
    pub fn is_watched(self) -> bool {
        self.counts || self.checks
    }

    pub fn of(options: &Options, watch: Option<&Watch>) -> Self {
        #[cfg(target_arch = "x86_64")]
        let vectors = !options.portable && super::native::is_available();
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

#[derive(Default)]
pub(super) struct Program {
    ops: Vec<Op>,
    /// The first operation of each step.
    starts: Vec<u32>,
    /// The operations that have been interpreted.
    heat: AtomicUsize,
    /// For each float mode. `None` if it cannot be had.
    #[cfg(target_arch = "x86_64")]
    native: [OnceLock<Option<Native>>; FloatMode::PROGRAMS],
}

impl Program {
    pub fn lower(platform: &Platform, flavour: Flavour, steps: &[Step]) -> Self {
        let mut program = Self::default();
        for (index, step) in steps.iter().enumerate() {
            program.starts.push(program.ops.len() as u32);
            let mut push = |work| {
                program.ops.push(Op {
                    step: index as u32,
                    work,
                })
            };
            flow::lower_join(step, flavour, &mut push);
            if flavour.counts {
                push(Work::Call(observe::count));
            }
            if flavour.checks && matches!(step.action, Action::Arithmetic(_)) {
                push(Work::Call(observe::follow_taints));
            }
            if flavour.strict && strict::has_addresses(platform, step) {
                push(Work::Call(strict::check_addresses));
            }
            match &step.action {
                Action::Arithmetic(_) => push(Work::Arithmetic),
                Action::Branch(branch) => branch.lower(steps, index, flavour, &mut push),
                Action::Send(Some(send)) if send.ends_thread => push(Work::Interpreted(send::end)),
                Action::Send(Some(send))
                    if !flavour.strict && send.is_plain_barrier(&step.instruction) =>
                {
                    push(Work::Call(send::arrive));
                }
                Action::Send(_) => push(Work::Send),
                Action::Wait => push(Work::Interpreted(send::wait)),
                Action::Nothing => {}
                Action::Fail(_) => push(Work::Interpreted(fail)),
            }
        }
        for op in &mut program.ops {
            if let Work::Control(control) = &mut op.work {
                control.retarget(|step| program.starts[step] as usize);
            }
        }
        program
    }

    pub fn start_of(&self, step: u32) -> usize {
        self.starts[step as usize] as usize
    }

    /// The step that an operation belongs to.
    pub fn step_of(&self, op: usize) -> usize {
        self.ops[op].step as usize
    }

    /// Runs a thread until it stops. Leaves [`Thread::next`] at the operation that stopped it, or after
    /// [`Stop::Preempted`] at the one to go on with.
    pub fn run(&self, thread: &mut Thread, group: &mut Group) {
        loop {
            #[cfg(target_arch = "x86_64")]
            if let Some(native) = self.native(thread.mode, group.launch.kernel)
                && native.run(thread, group) == Flow::Stop
            {
                return;
            }
            if thread.fuel < 0 {
                thread.stop = Stop::Preempted;
                return;
            }
            let Op { step, work } = self.ops[thread.next];
            let handler = match work {
                Work::Control(control) => {
                    control.run(thread);
                    continue;
                }
                Work::Arithmetic => reference::execute,
                Work::Send => send::execute,
                Work::Call(handler) | Work::Interpreted(handler) => handler,
            };
            if handler(thread, step as usize, group) == Flow::Stop {
                return;
            }
            thread.next += 1;
        }
    }

    /// The host code, unless the kernel has run too little to be worth it. Each call counts as an operation run.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub fn native(&self, mode: FloatMode, kernel: &super::Kernel) -> Option<&Native> {
        let native = &self.native[mode.program()];
        if let Some(known) = native.get() {
            return known.as_ref();
        }
        let is_hot = kernel.flavour.vectors
            && self.heat.fetch_add(1, Relaxed) + 1 > RUNS_BEFORE_COMPILING * self.ops.len();
        is_hot
            .then(|| native.get_or_init(|| Native::compile(kernel, &self.ops, mode)))?
            .as_ref()
    }
}

extern "C" fn fail(thread: &mut Thread, step: usize, group: &mut Group) -> Flow {
    if let Action::Fail(fault) = &group.launch.kernel.steps[step].action {
        group.fault = Some(fault.as_ref().clone());
    }
    thread.halt(Stop::Faulted)
}

impl Thread {
    #[inline]
    pub fn halt(&mut self, why: Stop) -> Flow {
        self.stop = why;
        Flow::Stop
    }
}
