//! Gives each block's flags the hardware's few, keeping the rest in scalars until they are needed again.

use cruller_instructions::Opcode;
use rustc_hash::FxHashMap;

use crate::mir::{Class, FlagId, Inst, Op, Operand, Program, Reg};

/// The bits in the hardware's flag registers.
const FLAG_BITS: u8 = 64;

pub fn allocate(program: &mut Program) {
    let count = usize::from(FLAG_BITS / program.simd.max(16));
    for index in 0..program.blocks.len() {
        let insts = std::mem::take(&mut program.blocks[index].insts);
        let mut accesses = FxHashMap::<FlagId, Vec<usize>>::default();
        for (position, inst) in insts.iter().enumerate().rev() {
            for flag in inst.flags_read().chain(inst.flag_written()) {
                accesses.entry(flag).or_default().push(position);
            }
        }
        let mut allocator = Allocator {
            program,
            accesses,
            holders: vec![(None, 0); count],
            saved: FxHashMap::default(),
            out: Vec::with_capacity(insts.len()),
        };
        for (position, inst) in insts.into_iter().enumerate() {
            allocator.visit(position, inst);
        }
        program.blocks[index].insts = allocator.out;
    }
}

struct Allocator<'a> {
    program: &'a mut Program,
    /// For each flag, the positions that are yet to touch it, the nearest last.
    accesses: FxHashMap<FlagId, Vec<usize>>,
    /// For each of the hardware's flags, what it holds and when it was last touched.
    holders: Vec<(Option<FlagId>, usize)>,
    /// The scalars that have a flag's present value.
    saved: FxHashMap<FlagId, Reg>,
    out: Vec<Inst>,
}

impl Allocator<'_> {
    fn next_access(&self, flag: FlagId) -> Option<usize> {
        self.accesses[&flag].last().copied()
    }

    fn visit(&mut self, position: usize, mut inst: Inst) {
        let touched: Vec<FlagId> = inst.flags_read().chain(inst.flag_written()).collect();
        if let (Op::Copy, &[from, to]) = (inst.op, &touched[..])
            && self.accesses[&from].len() == 1
        {
            let slot = self.load(from, position, &inst);
            self.holders[slot].0 = Some(to);
        } else {
            let slots: Vec<usize> = touched
                .iter()
                .map(|&flag| self.load(flag, position, &inst))
                .collect();
            inst.flag_written()
                .and_then(|written| self.saved.remove(&written));
            let renumber = |flag: FlagId| {
                touched
                    .iter()
                    .position(|&f| f == flag)
                    .map_or(flag, |at| FlagId(slots[at] as u32))
            };
            inst.flag = inst.flag.map(renumber);
            for operand in inst.operands_mut() {
                *operand = operand
                    .flag()
                    .map_or(*operand, |flag| Operand::Flag(renumber(flag)));
            }
            self.out.push(inst);
        }
        for flag in touched {
            self.accesses.get_mut(&flag).and_then(Vec::pop);
        }
    }

    /// Has `flag` in one of the hardware's, and says which.
    fn load(&mut self, flag: FlagId, position: usize, user: &Inst) -> usize {
        let slot = self
            .holders
            .iter()
            .position(|holder| holder.0 == Some(flag))
            .unwrap_or_else(|| {
                // Of free flags, the one that has been idle longest leaves the scheduler the most freedom.
                let distance = |&slot: &usize| {
                    let (held, touched) = self.holders[slot];
                    (
                        held.and_then(|held| self.next_access(held))
                            .unwrap_or(usize::MAX),
                        std::cmp::Reverse(touched),
                    )
                };
                let slot = (0..self.holders.len()).max_by_key(distance).unwrap_or(0);
                let hardware = Operand::Flag(FlagId(slot as u32));
                let mov = |dst, src| Inst {
                    location: user.location,
                    ..Inst::alu(Opcode::Mov, dst, &[src])
                };
                if let Some(held) = self.holders[slot]
                    .0
                    .filter(|&held| self.next_access(held).is_some())
                    && !self.saved.contains_key(&held)
                {
                    let scalar = Reg::new(
                        self.program.add_register(4, Class::Scalar),
                        0,
                        0,
                        self.program.flag_type(),
                    );
                    self.out.push(mov(scalar.into(), hardware));
                    self.saved.insert(held, scalar);
                }
                self.out.extend(
                    self.saved
                        .get(&flag)
                        .map(|&scalar| mov(hardware, scalar.into())),
                );
                slot
            });
        self.holders[slot] = (Some(flag), position + 1);
        slot
    }
}
