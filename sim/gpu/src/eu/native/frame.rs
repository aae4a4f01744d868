//! The conventions of the host code: its registers, its stack, and the ways in and out.

use std::mem::offset_of;

use iced_x86::Register::{
    AL, EAX, EBP, ESI, R8, R9, R12, R13, R14, R15, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP,
};
use iced_x86::{Code, Register};

use super::assembler::{Arg, Assembler, Constant, Label, emit};
use super::memory::Reach;
use crate::eu::group::Group;
use crate::eu::program::Handler;
use crate::eu::thread::Thread;

/// Takes the place to start at, the lanes that are parked, and the constants. Returns an operation's index.
pub(super) type Entry = unsafe extern "sysv64" fn(
    *mut Thread,
    *mut Group,
    *const u8,
    *const Reach,
    *mut u32,
    *const Constant,
) -> u32;

/// Set in that index if the operation has stopped the thread. Otherwise it has yet to run.
pub(super) const STOPPED: u32 = 1 << 31;

pub(super) const THREAD: Register = RBX;
pub(super) const GROUP: Register = R12;
pub(super) const CONSTANTS: Register = R13;
pub(super) const REACHES: Register = R14;
pub(super) const PARKED: Register = R15;
/// The operation whose handler was called last.
const OPERATION: Register = EBP;
const SAVED: [Register; 6] = [THREAD, RBP, GROUP, CONSTANTS, REACHES, PARKED];

const SLOT: usize = size_of::<Constant>();
/// The stack starts with the two operands of a lane function. It stays within a page.
const CALLERS_STACK: usize = 2 * SLOT;
const FLOAT_MODES: usize = CALLERS_STACK + size_of::<usize>();
const FIRST_SPILL: usize = 3 * SLOT;
pub(super) const SPILLS: usize = 120;

const STANDARD_FLOATS: u32 = 0x1f80;
const DENORMALS_ARE_ZERO: u32 = 0x40;

pub(super) fn registers(at: u16) -> Arg {
    Arg::at(THREAD, offset_of!(Thread, registers) + usize::from(at))
}

pub(super) fn spill(slot: usize) -> Arg {
    Arg::at(RSP, FIRST_SPILL + slot * SLOT)
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// Returns what `eax` has.
    leave: Label,
    stopped: Label,
    pub zeroes_denormals: bool,
}

impl Frame {
    /// Writes the start of the code.
    pub fn new(a: &mut Assembler, zeroes_denormals: bool) -> Self {
        let frame = Self {
            leave: a.label(),
            stopped: a.label(),
            zeroes_denormals,
        };
        SAVED
            .iter()
            .for_each(|&register| emit!(a, Push_r64, register));
        for (to, from) in [
            (THREAD, RDI),
            (GROUP, RSI),
            (REACHES, RCX),
            (PARKED, R8),
            (CONSTANTS, R9),
            (RAX, RSP),
        ] {
            emit!(a, Mov_r64_rm64, to, from);
        }
        emit!(
            a,
            Sub_rm64_imm32,
            RSP,
            Arg::Extended((FIRST_SPILL + SPILLS * SLOT) as i32)
        );
        emit!(a, And_rm64_imm32, RSP, Arg::Extended(-(SLOT as i32)));
        emit!(a, Mov_rm64_r64, Arg::at(RSP, CALLERS_STACK), RAX);
        for (is_own, mode) in [
            (false, STANDARD_FLOATS),
            (true, STANDARD_FLOATS | DENORMALS_ARE_ZERO),
        ] {
            emit!(
                a,
                Mov_rm32_imm32,
                Self::float_mode(is_own),
                Arg::Dword(mode)
            );
        }
        frame.set_float_mode(a, true);
        emit!(a, Jmp_rm64, RDX);

        a.place(frame.stopped);
        emit!(a, Mov_r32_rm32, EAX, OPERATION);
        emit!(a, Or_rm32_imm32, EAX, Arg::Dword(STOPPED));
        a.place(frame.leave);
        frame.set_float_mode(a, false);
        emit!(a, VEX_Vzeroupper);
        emit!(a, Mov_r64_rm64, RSP, Arg::at(RSP, CALLERS_STACK));
        SAVED
            .iter()
            .rev()
            .for_each(|&register| emit!(a, Pop_r64, register));
        emit!(a, Retnq);
        frame
    }

    fn float_mode(is_own: bool) -> Arg {
        Arg::at(RSP, FLOAT_MODES + usize::from(is_own) * size_of::<u32>())
    }

    fn set_float_mode(self, a: &mut Assembler, is_own: bool) {
        if self.zeroes_denormals {
            emit!(a, VEX_Vldmxcsr_m32, Self::float_mode(is_own));
        }
    }

    /// Leaves, for the interpreter to go on with `op`.
    pub fn leave(self, a: &mut Assembler, op: usize) {
        emit!(a, Mov_r32_imm32, EAX, Arg::Dword(op as u32));
        a.jump(Code::Jmp_rel32_64, self.leave);
    }

    /// Calls a function of ours, whose arguments are in place. No vector register survives.
    pub fn call(self, a: &mut Assembler, function: usize) {
        emit!(a, Mov_r64_imm64, RAX, Arg::Qword(function as u64));
        emit!(a, VEX_Vzeroupper);
        self.set_float_mode(a, false);
        emit!(a, Call_rm64, RAX);
        self.set_float_mode(a, true);
    }

    pub fn call_handler(self, a: &mut Assembler, handler: Handler, op: usize, step: u32) {
        emit!(a, Mov_r32_imm32, OPERATION, Arg::Dword(op as u32));
        emit!(a, Mov_r64_rm64, RDI, THREAD);
        emit!(a, Mov_r32_imm32, ESI, Arg::Dword(step));
        emit!(a, Mov_r64_rm64, RDX, GROUP);
        self.call(a, handler as usize);
        emit!(a, Test_rm8_r8, AL, AL);
        a.jump(Code::Je_rel32_64, self.stopped);
    }
}
