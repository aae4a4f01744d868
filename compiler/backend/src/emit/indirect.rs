//! Moves through the address register.

use cruller_instructions::{
    Dst, Instruction, Location, Opcode, RegSrc, Region, Register, Src, Type,
};

use super::Emitter;
use super::legalize::pieces;
use crate::mir::{Inst, Op, Operand, REGISTER};

/// The dwords in a register. An indirect operand of one address keeps within one.
const ROW: u8 = 8;

impl Emitter<'_> {
    pub(super) fn indirect(&mut self, inst: &Inst) {
        let (table, registers) = match inst.op {
            Op::Scatter(registers) => (inst.dst, Some(registers)),
            _ => (inst.src[0], None),
        };
        let base = table.reg().map_or(0, |reg| self.byte(reg)) as u16;
        if inst.src[1].reg().is_some_and(|offset| offset.stride == 0) {
            return self.at_one_address(inst, base);
        }
        for piece in pieces(inst, self.platform.address_subregisters as u8) {
            // Lanes that are off get an address too, which must be a harmless one.
            let idle = base + registers.map_or(0, |count| u16::from(count - 1) * REGISTER as u16);
            let lanes = piece.lanes;
            let addresses = Dst::new(Register::Address, Type::UW);
            self.push(Instruction::unary(Opcode::Mov, lanes, addresses, idle).with_no_mask());
            self.push(self.controlled(
                &piece,
                Instruction::binary(
                    Opcode::Add,
                    lanes,
                    addresses,
                    self.source(piece.src[1], lanes),
                    base,
                ),
            ));
            if registers.is_none() {
                let source = RegSrc::new(
                    Location::Indirect { sub: 0, offset: 0 },
                    Region::new(Region::PER_ROW, 1, 0),
                    Type::UD,
                );
                self.push(self.controlled(
                    &piece,
                    Instruction::unary(
                        Opcode::Mov,
                        lanes,
                        self.destination(piece.dst, lanes),
                        source,
                    ),
                ));
                continue;
            }
            // A destination has only one address.
            for sub in 0..lanes {
                let dst = Dst::new(Location::Indirect { sub, offset: 0 }, Type::UD);
                self.push(
                    Instruction::unary(
                        Opcode::Mov,
                        1,
                        dst,
                        self.source(piece.src[0].skip_lanes(sub), 1),
                    )
                    .with_no_mask(),
                );
            }
        }
    }

    fn at_one_address(&mut self, inst: &Inst, base: u16) {
        let first = base + 4 * u16::from(inst.channel);
        let offset = self.source(inst.src[1], 1);
        self.push(
            Instruction::binary(
                Opcode::Add,
                1,
                Dst::new(Register::Address, Type::UW),
                offset,
                first,
            )
            .with_no_mask(),
        );
        for (piece, offset) in pieces(inst, ROW).zip((0..).step_by(REGISTER as usize)) {
            let lanes = piece.lanes;
            let place = Location::Indirect { sub: 0, offset };
            let direct = |operand: Operand| self.source(operand, lanes);
            let (dst, source): (Dst, Src) = if matches!(inst.op, Op::Scatter(_)) {
                (Dst::new(place, Type::UD), direct(piece.src[0]))
            } else {
                let region = if lanes == 1 {
                    Region::SCALAR
                } else {
                    Region::new(ROW, ROW, 1)
                };
                (
                    self.destination(piece.dst, lanes),
                    RegSrc::new(place, region, Type::UD).into(),
                )
            };
            self.push(self.controlled(&piece, Instruction::unary(Opcode::Mov, lanes, dst, source)));
        }
    }
}
