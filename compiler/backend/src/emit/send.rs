//! Writes a message as a send instruction.

use cruller_commands::messages::{Lengths, Message};
use cruller_instructions::{Dst, Instruction, Opcode, Register, ThreadCtrl, Type};
use cruller_platforms::Rule;

use super::{Emitter, Failure};
use crate::mir::{Inst, Operand, REGISTER, Send};

impl Emitter<'_> {
    pub(super) fn send(&mut self, inst: &Inst, send: Send) -> Result<(), Failure> {
        let (inst, send) = self.redirect_spill(inst, send)?;
        if matches!(send.message, Message::Barrier(_)) && self.platform.imposes(Rule::BarrierN0) {
            self.clear_notification();
        }
        let lengths = Lengths {
            header: send.header,
            response: send.response.into(),
            payload: send.payloads[0].into(),
        };
        let (port, descriptor) = send.message.encode(self.platform.generation, lengths)?;
        let message = cruller_instructions::Message {
            src1_len: send.payloads[1],
            eot: send.ends_thread,
            ..cruller_instructions::Message::new(port.sfid(), descriptor)
        };
        let number = |operand: Operand| {
            operand
                .reg()
                .map(|reg| (self.byte(reg) / REGISTER as usize) as u8)
        };
        let dst =
            number(inst.dst).map_or(Dst::null(Type::UW), |number| Dst::grf(number, 0, Type::UW));
        let first = number(inst.src[0]).ok_or("a message without a payload")?;
        let bare = match number(inst.src[1]) {
            Some(second) => Instruction::split_send(inst.lanes, dst, [first, second], message),
            None => Instruction::send(inst.lanes, dst, first, message),
        };
        self.push(self.controlled(&inst, bare));
        Ok(())
    }

    fn clear_notification(&mut self) {
        let counter = Dst::new(Register::Notification(0), Type::UD);
        let mut clear = Instruction::unary(Opcode::Mov, 1, counter, 0u32).with_no_mask();
        clear.options.thread = ThreadCtrl::Switch;
        self.push(clear);
    }
}
