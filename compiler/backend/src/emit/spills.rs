//! Spills that do not fit in scratch space.

use cruller_commands::messages::{BlockControl, BlockHeader, BlockSize, Message, ThreadHeader};
use cruller_commands::{Field, Place};
use cruller_instructions::{Dst, Instruction, Opcode, RegSrc, Region, Src, Type};

use super::{Emitter, Failure};
use crate::alloc::scratch_limit;
use crate::mir::{Inst, Operand, REGISTER, Send};

const OWORDS_IN_REGISTER: u32 = 2;

impl Emitter<'_> {
    /// Turns a scratch message past the end of scratch space into a block message on private memory.
    pub(super) fn redirect_spill(
        &mut self,
        inst: &Inst,
        send: Send,
    ) -> Result<(Inst, Send), Failure> {
        let (Message::ScratchRead(control) | Message::ScratchWrite(control)) = send.message else {
            return Ok((*inst, send));
        };
        let beyond = control.offset + control.registers * REGISTER > scratch_limit(self.platform);
        let Some(surface) = self.program.spill_surface.filter(|_| beyond) else {
            return Ok((*inst, send));
        };
        let size = BlockSize::of(control.registers * OWORDS_IN_REGISTER, self.platform)
            .ok_or("no block is as long as this spill")?;
        let block = BlockControl {
            bti: surface.bti,
            size,
            invalidate: false,
        };
        // A read's header can be where its result goes, and a write has a copy of the header before its data.
        let (header, message) = match send.response {
            0 => (inst.src[0], Message::OwordBlockWrite(block)),
            _ => (inst.dst, Message::OwordBlockRead(block)),
        };
        let place = |field: Field| {
            field
                .place(self.platform.generation)
                .ok_or("a header lacks a field")
        };
        let id = place(ThreadHeader::THREAD_ID)?;
        let offset = place(BlockHeader::OFFSET)?;
        let dword = |operand: Operand, place: Place| {
            operand.reg().map_or(0, |reg| self.byte(reg)) + 4 * place.dword
        };
        let at = dword(header, offset);
        let dst = Dst::grf(0, at, Type::UD);
        let own = RegSrc::grf(0, at, Region::SCALAR, Type::UD);
        let stride =
            u16::try_from(surface.thread_stride / REGISTER).map_err(|_| "too much is spilled")?;
        let steps: [(Opcode, RegSrc, Src); 4] = [
            (
                Opcode::And,
                RegSrc::grf(0, dword(inst.src[0], id), Region::SCALAR, Type::UD),
                id.mask().into(),
            ),
            (Opcode::Mul, own, stride.into()),
            (
                Opcode::Add,
                own,
                ((surface.offset + control.offset) / REGISTER).into(),
            ),
            // The header counts owords.
            (Opcode::Shl, own, OWORDS_IN_REGISTER.ilog2().into()),
        ];
        for (opcode, first, second) in steps {
            self.push(Instruction::binary(opcode, 1, dst, first, second).with_no_mask());
        }
        Ok((
            Inst {
                src: [header, Operand::None, Operand::None],
                ..*inst
            },
            Send { message, ..send },
        ))
    }
}
