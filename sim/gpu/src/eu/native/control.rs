//! The host's instructions for branches. Each does what [`Control::run`] does.

use std::mem::offset_of;

use iced_x86::Code;
use iced_x86::Register::{EAX, ECX, EDX};

use super::Compiler;
use super::assembler::{Arg, emit};
use super::frame::{self, registers};
use crate::eu::flow::{Condition, Control};
use crate::eu::thread::{Thread, at};

fn parked(join: u32) -> Arg {
    Arg::at(frame::PARKED, join as usize * size_of::<u32>())
}

impl Compiler<'_> {
    pub(super) fn control(&mut self, op: usize, control: Control) {
        let active = registers(at::ACTIVE);
        match control {
            Control::Converge { join, .. } => {
                emit!(self.a, Mov_r32_rm32, EAX, parked(join));
                emit!(
                    self.a,
                    And_r32_rm32,
                    EAX,
                    Arg::at(frame::THREAD, offset_of!(Thread, call_mask))
                );
                emit!(self.a, Xor_rm32_r32, parked(join), EAX);
                emit!(self.a, Or_rm32_r32, active, EAX);
            }
            Control::Leave {
                condition, join, ..
            } => {
                self.taken(condition);
                emit!(self.a, Mov_r32_rm32, ECX, active);
                emit!(self.a, And_r32_rm32, EAX, ECX);
                self.park(join);
                emit!(self.a, Test_rm32_imm32, ECX, Arg::Dword(condition.lanes));
            }
            Control::Repeat {
                condition, join, ..
            } => {
                self.taken(condition);
                emit!(self.a, Mov_r32_rm32, ECX, active);
                emit!(self.a, Mov_r32_rm32, EDX, ECX);
                emit!(self.a, And_rm32_imm32, EDX, Arg::Dword(condition.lanes));
                emit!(self.a, And_r32_rm32, EAX, EDX);
                self.a.jump(Code::Je_rel32_64, self.entries[op + 1]);
                emit!(self.a, Xor_r32_rm32, EAX, EDX);
                self.park(join);
            }
            Control::Jump { condition, .. } => {
                self.taken(condition);
                emit!(self.a, Test_rm32_r32, EAX, EAX);
                self.a.jump(Code::Je_rel32_64, self.entries[op + 1]);
            }
        }
        let Some(target) = control.target() else {
            return;
        };
        if matches!(control, Control::Converge { .. } | Control::Leave { .. }) {
            self.a.jump(Code::Jne_rel32_64, self.entries[op + 1]);
        }
        if target > op {
            return self.a.jump(Code::Jmp_rel32_64, self.entries[target]);
        }
        let fuel = Arg::at(frame::THREAD, offset_of!(Thread, fuel));
        emit!(
            self.a,
            Sub_rm32_imm32,
            fuel,
            Arg::Dword((op + 1 - target) as u32)
        );
        self.a.jump(Code::Jns_rel32_64, self.entries[target]);
        self.frame.leave(&mut self.a, target);
    }

    /// Parks the lanes in `eax`, which are among the active ones in `ecx`.
    fn park(&mut self, join: u32) {
        emit!(self.a, Or_rm32_r32, parked(join), EAX);
        emit!(self.a, Xor_r32_rm32, ECX, EAX);
        emit!(self.a, Mov_rm32_r32, registers(at::ACTIVE), ECX);
    }

    /// Puts [`Condition::taken`] in `eax`.
    fn taken(
        &mut self,
        Condition {
            flag,
            invert,
            lanes,
            any,
        }: Condition,
    ) {
        let a = &mut self.a;
        let all_if = |holds: bool| Arg::Dword(u32::from(holds).wrapping_neg());
        // A flag is written by bytes, and a wider load would have to wait for them to reach the cache.
        let needed = any.map_or(lanes, |any| any.bits) << flag.shift;
        emit!(a, Mov_r32_imm32, EAX, all_if(flag.register == at::ALL));
        for (byte, bits) in (0..).zip(needed.to_le_bytes()) {
            if bits != 0 && flag.register != at::ALL {
                emit!(
                    a,
                    Movzx_r32_rm8,
                    ECX,
                    registers(flag.register + u16::from(byte))
                );
                emit!(a, Shl_rm32_imm8, ECX, Arg::Byte(byte * 8));
                emit!(a, Or_r32_rm32, EAX, ECX);
            }
        }
        emit!(a, Shr_rm32_imm8, EAX, Arg::Byte(flag.shift));
        if let Some(any) = any {
            emit!(a, Xor_rm32_imm32, EAX, all_if(any.clear));
            emit!(a, And_rm32_imm32, EAX, Arg::Dword(any.bits));
            emit!(a, Neg_rm32, EAX);
            emit!(a, Sbb_r32_rm32, EAX, EAX);
        }
        emit!(a, Xor_rm32_imm32, EAX, all_if(invert));
        emit!(a, And_rm32_imm32, EAX, Arg::Dword(lanes));
    }
}
