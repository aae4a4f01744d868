//! Compiles a kernel's operations to the host's own code, with AVX2.
//!
//! The instructions between two branches become a [`block::Block`], twice: once for a thread whose lanes are all
//! active, which needs no masks, and once for any thread. An instruction becomes a short chain: widen the sources,
//! compute, then narrow and store. Whatever has no chain is a call to [`super::reference`] or to the data port.

mod allocate;
mod assembler;
mod avx2;
mod block;
mod builder;
mod control;
mod encode;
mod executable;
mod float;
mod frame;
mod integer;
mod mask;
mod memory;
mod table;

use std::ops::Range;

use cruller_instructions::{Opcode, Register, Type};
use iced_x86::Code;
use iced_x86::Register::EAX;

use super::group::Group;
use super::kernel::{Action, Kernel, Step};
use super::operand::{Operands, Place};
use super::program::{Flow, Op, Work};
use super::reference::{self, FloatMode};
use super::thread::{Thread, at};
use super::{send, strict};
use assembler::{Arg, Assembler, Constant, Label, emit};
use block::Block;
use builder::Builder;
use executable::Mapping;
use frame::Frame;
use mask::Masks;
pub(super) use memory::Reaches;

/// With fewer float instructions, changing the host's mode costs more than flushing denormals by hand.
const FLOATS_WORTH_A_MODE: usize = 16;

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("f16c")
}

/// A kernel as host code, for one float mode.
pub(super) struct Native {
    code: Mapping,
    constants: Vec<Constant>,
    /// For each operation, where its code starts, if a thread may start there.
    entries: Vec<Option<u32>>,
    /// The steps that need no call.
    #[cfg(test)]
    pub inlined: std::collections::BTreeSet<usize>,
}

struct Compiler<'a> {
    kernel: &'a Kernel,
    ops: &'a [Op],
    mode: FloatMode,
    a: Assembler,
    frame: Frame,
    /// A label for each operation. Those of branches and of the first in a block are placed.
    entries: Vec<Label>,
    /// The same in the blocks that are for any thread, which also start anew after each message.
    general: Vec<Label>,
    starts_block: Vec<bool>,
    #[cfg(test)]
    inlined: std::collections::BTreeSet<usize>,
}

impl Native {
    /// `None` where the host forbids executable memory. The last of `ops` must stop the thread.
    pub fn compile(kernel: &Kernel, ops: &[Op], mode: FloatMode) -> Option<Self> {
        let mut a = Assembler::new();
        let frame = Frame::new(&mut a, may_zero_denormals(kernel, mode));
        let [entries, general] =
            [(); 2].map(|()| Vec::from_iter((0..=ops.len()).map(|_| a.label())));
        let mut compiler = Compiler {
            kernel,
            ops,
            mode,
            a,
            frame,
            entries,
            general,
            starts_block: Vec::new(),
            #[cfg(test)]
            inlined: Default::default(),
        };
        compiler.compile();
        let assembled = compiler.a.finish()?;
        let labels = compiler.entries.iter().zip(&compiler.general);
        Some(Self {
            code: Mapping::of(&assembled.code)?,
            entries: labels
                .map(|(&entry, &general)| assembled.offset(entry).or(assembled.offset(general)))
                .collect(),
            constants: assembled.constants,
            #[cfg(test)]
            inlined: compiler.inlined,
        })
    }

    /// Runs a thread from [`Thread::next`] if that has an entry, and leaves that at the operation which stopped it or
    /// is to be interpreted.
    #[inline]
    pub fn run(&self, thread: &mut Thread, group: &mut Group) -> Flow {
        let Some(entry) = self.entries[thread.next] else {
            return Flow::On;
        };
        let reaches = group.reaches.as_ptr();
        let parked = thread.parked.as_mut_ptr();
        // SAFETY: the code starts with what `Frame::new` wrote, which has this signature. It was compiled for this
        // host and for the thread's kernel, so it stays within the registers, the parked lanes and the reaches.
        let left = unsafe {
            let enter = std::mem::transmute::<*const u8, frame::Entry>(self.code.at(0));
            enter(
                thread,
                group,
                self.code.at(entry),
                reaches,
                parked,
                self.constants.as_ptr(),
            )
        };
        thread.next = (left & !frame::STOPPED) as usize;
        if left & frame::STOPPED == 0 {
            Flow::On
        } else {
            Flow::Stop
        }
    }
}

/// The host has one mode for floats and doubles, and must be in its usual one for each call.
fn may_zero_denormals(kernel: &Kernel, mode: FloatMode) -> bool {
    let with = |ty: Type| {
        let has_it = |step: &&Step| match &step.action {
            Action::Arithmetic(operands) => operands
                .sources()
                .chain([&operands.dst])
                .any(|each| each.ty == ty),
            _ => false,
        };
        kernel.steps.iter().filter(has_it).count()
    };
    !mode.float_denormals
        && !kernel.flavour.is_watched()
        && with(Type::DF) == 0
        && with(Type::F) >= FLOATS_WORTH_A_MODE
}

impl Compiler<'_> {
    fn step(&self, op: usize) -> &Step {
        &self.kernel.steps[self.ops[op].step as usize]
    }

    fn sets_mode(&self, op: usize) -> bool {
        matches!(self.ops[op].work, Work::Arithmetic)
            && self.step(op).instruction.dst.loc.register() == Some(Register::Control)
    }

    fn compile(&mut self) {
        let is_straight =
            |op: &Op| matches!(op.work, Work::Call(_) | Work::Arithmetic | Work::Send);
        let mut starts_block = vec![false; self.ops.len() + 1];
        for (index, op) in self.ops.iter().enumerate() {
            starts_block[index] |= !is_straight(op);
            starts_block[index + 1] |= !is_straight(op) || self.sets_mode(index);
            if let Work::Control(control) = op.work {
                control
                    .target()
                    .into_iter()
                    .for_each(|target| starts_block[target] = true);
            }
        }
        self.starts_block = starts_block.clone();
        let mut postponed = Vec::new();
        let mut start = 0;
        for end in (1..=self.ops.len()).filter(|&end| starts_block[end]) {
            self.a.place(self.entries[start]);
            match self.ops[start].work {
                Work::Control(control) => self.control(start, control),
                Work::Interpreted(_) => self.frame.leave(&mut self.a, start),
                _ if self.kernel.flavour.is_watched() => self.for_any_thread(start..end),
                _ => {
                    self.for_active_lanes(start..end);
                    postponed.push(start..end);
                }
            }
            start = end;
        }
        for ops in postponed {
            let next = self.entries[ops.end];
            self.for_any_thread(ops);
            self.a.jump(Code::Jmp_rel32_64, next);
        }
    }

    fn for_active_lanes(&mut self, ops: Range<usize>) {
        let block = Block::new(true, self.frame.zeroes_denormals);
        ops.clone().for_each(|op| _ = self.lower(&block, op));
        if block.assumed.get() != 0 {
            emit!(self.a, Mov_r32_rm32, EAX, frame::registers(at::ACTIVE));
            emit!(self.a, Not_rm32, EAX);
            emit!(
                self.a,
                Test_rm32_imm32,
                EAX,
                Arg::Dword(block.assumed.get())
            );
            self.a.jump(Code::Jne_rel32_64, self.general[ops.start]);
        }
        self.encode(&block.finish());
    }

    fn for_any_thread(&mut self, mut ops: Range<usize>) {
        while !ops.is_empty() {
            self.a.place(self.general[ops.start]);
            let block = Block::new(false, self.frame.zeroes_denormals);
            ops.find(|&op| self.lower(&block, op));
            self.encode(&block.finish());
        }
    }

    /// Adds an operation to a block, and says whether it is a message that may leave it.
    fn lower(&mut self, block: &Block, op: usize) -> bool {
        let step = &self.kernel.steps[self.ops[op].step as usize];
        let masks = || Masks::new(block, op, &step.instruction);
        let (is_inlined, otherwise): (_, super::program::Handler) =
            match (self.ops[op].work, &step.action) {
                (Work::Call(handler), _) => (None, handler),
                (Work::Arithmetic, Action::Arithmetic(operands)) => {
                    (self.arithmetic(masks(), step, operands), reference::execute)
                }
                (_, Action::Send(Some(send))) if !self.kernel.flavour.is_watched() => (
                    memory::lower(self.kernel, op, self.ops[op].step, masks(), send),
                    memory::handler(self.kernel, send),
                ),
                _ => (None, send::execute),
            };
        if is_inlined.is_none() {
            block.call(otherwise, op);
            return false;
        }
        if self.sets_mode(op) {
            block.call(reference::follow_control, op);
        }
        #[cfg(test)]
        self.inlined.insert(self.ops[op].step as usize);
        matches!(self.ops[op].work, Work::Send)
    }

    fn arithmetic(&self, masks: Masks, step: &Step, operands: &Operands) -> Option<()> {
        let instruction = &step.instruction;
        let kernel = self.kernel;
        let writes_accumulator = matches!(
            instruction.opcode,
            Opcode::Mach | Opcode::Addc | Opcode::Subb
        );
        if operands.computed.is_some()
            || operands.dst.place == Place::Direct(at::COMPUTED)
            || operands.written == 0
            || strict::truncates(kernel.platform, kernel.flavour.strict, operands)
            || (instruction.options.acc_write && !writes_accumulator)
        {
            return None;
        }
        Builder::new(kernel, self.mode, masks, instruction, operands).lower()
    }
}
