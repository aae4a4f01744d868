//! Private arrays in registers. An element is a dword for each lane, and the elements follow each other.

use cruller_instructions::{CondMod, Opcode, Type as Ty};

use super::{Selector, Val};
use crate::analysis::Dominators;
use crate::ir::{Array, Block, Space, Value};
use crate::mir::{Class, Inst, Op, REGISTER, Reg, VReg};

impl Selector<'_> {
    pub(super) fn access_array(&mut self, value: Value, array: Array) -> Option<Val> {
        let inst = &self.function[value];
        let vreg = self.array_register(array);
        let element_bytes = 4 * u32::from(self.b.program.simd);
        let offset = inst.args[0];
        let stored = inst.args.get(1).copied();
        let loaded = self.b.temp(Ty::UD);
        if let Some(bytes) = self.function.constant(offset) {
            let index = (bytes as u32 / u32::from(array.unit)).min(u32::from(array.elements) - 1);
            let element = Val::consecutive(Reg::new(vreg, index * element_bytes, 4, Ty::UD));
            match stored {
                Some(stored) => self.copy_value(element, stored),
                None => self.b.copy(loaded, element),
            }
        } else {
            let whole = Val::same(Reg::new(vreg, 0, 0, Ty::UD));
            let place = self.element_offset(offset, array);
            let registers = self.b.program.register(vreg).units() as u8;
            let access = match stored {
                Some(stored) => {
                    Inst::new(Op::Scatter(registers), whole, &[self.plain(stored), place])
                }
                None => Inst::new(Op::Gather(registers), loaded, &[whole, place]),
            };
            self.b.push(access);
        }
        self.tuples.insert(value, vec![loaded]);
        None
    }

    /// The bytes from the array's start to an element: to its first lane if all lanes want it, else to each lane's.
    fn element_offset(&mut self, offset: Value, array: Array) -> Val {
        let last = u64::from(array.elements - 1) * u64::from(array.unit);
        let scale = 4 * u32::from(self.b.program.simd) / u32::from(array.unit);
        let scaled = self.in_lanes_of(offset, |s| {
            let mut bytes = s.bits(offset);
            bytes = s.register(bytes).retype(Ty::UW);
            // An index out of bounds must not reach other values.
            if s.facts[offset.index()].max > last {
                let limited = s.b.temp(Ty::UW);
                s.b.push(Inst {
                    condition: Some(CondMod::Lt),
                    ..Inst::alu(Opcode::Sel, limited, &[bytes, Val::imm(Ty::UW, last)])
                });
                bytes = limited;
            }
            s.b.alu(
                Opcode::Shl,
                Ty::UW,
                &[bytes, Val::imm(Ty::UW, scale.ilog2().into())],
            )
        });
        if scaled.is_scalar() {
            scaled
        } else {
            self.b
                .alu(Opcode::Add, Ty::UW, &[scaled, self.lane_numbers[1]])
        }
    }

    /// The array's life starts outside all loops, on every path to its accesses.
    fn array_register(&mut self, array: Array) -> VReg {
        if let Some(&vreg) = self.arrays.get(&array.id) {
            return vreg;
        }
        // The last register takes the writes of lanes that are off.
        let bytes = u32::from(array.elements) * 4 * u32::from(self.b.program.simd) + REGISTER;
        let vreg = self.b.program.add_register(bytes, Class::Lanes);
        self.b.program.registers[vreg.index()].transient = true;
        let function = self.function;
        let dominators = Dominators::new(self.function);
        let accesses = function
            .placed()
            .filter(|&(_, value)| function[value].op.space() == Some(Space::Registers(array)));
        let users: Vec<Block> = accesses.map(|(block, _)| block).collect();
        let precedes_all = |&block: &Block| {
            self.uniformity.loops.depth(block) == 0
                && users.iter().all(|&user| dominators.dominates(block, user))
        };
        let start = (0..=self.block.0)
            .map(Block)
            .rfind(precedes_all)
            .unwrap_or(Block::ENTRY);
        let insts = &mut self.b.program.blocks[start.index()].insts;
        let end = insts.len()
            - usize::from(
                insts
                    .last()
                    .is_some_and(|last| matches!(last.op, Op::Branch)),
            );
        let undefined = |offset| Inst {
            lanes: 8,
            ..Inst::new(Op::Undef, Reg::new(vreg, offset, 4, Ty::UD).into(), &[])
        };
        insts.splice(
            end..end,
            (0..bytes).step_by(REGISTER as usize).map(undefined),
        );
        self.arrays.insert(array.id, vreg);
        vreg
    }
}
