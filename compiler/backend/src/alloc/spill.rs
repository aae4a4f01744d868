//! Moves values to scratch space where more are live than fit.
//!
//! Scratch messages move whole registers whatever the execution mask. So a write that must keep other lanes'
//! values reads them first.

use std::collections::BinaryHeap;
use std::ops::Range;

use cruller_commands::messages::{Message, ScratchControl};
use cruller_instructions::{Opcode, Type};
use cruller_platforms::{Feature, Platform};
use rustc_hash::FxHashMap;

use super::liveness::Lifetimes;
use crate::mir::{
    Class, Effect, Inst, Memory, Op, Operand, Program, REGISTER, Reg, Send, Span, VReg,
};

/// Instructions for which a reloaded value stays in its register for the next user.
const LINGER: usize = 12;

/// The spilled bytes of a thread that scratch space can hold.
pub fn scratch_limit(platform: &Platform) -> u32 {
    platform
        .scratch_sizes
        .max()
        .min(cruller_commands::messages::SCRATCH_REACH)
}

/// Spills until about `limit` registers are in use. With `linger`, near uses share a reload.
pub(super) fn spill(program: &mut Program, platform: &Platform, limit: u32, linger: bool) {
    let lifetimes = Lifetimes::new(program);
    let victims = choose(program, &lifetimes, limit);
    let slots = assign_slots(program, &lifetimes, victims, scratch_limit(platform));
    let mut spiller = Spiller {
        platform,
        slots,
        linger,
        held: FxHashMap::default(),
        out: Vec::new(),
    };
    for index in 0..program.blocks.len() {
        spiller.held.clear();
        for (position, inst) in std::mem::take(&mut program.blocks[index].insts)
            .into_iter()
            .enumerate()
        {
            spiller.rewrite(program, position, inst);
        }
        program.blocks[index].insts = std::mem::take(&mut spiller.out);
    }
}

fn hull(lifetimes: &Lifetimes, vreg: VReg) -> Range<u32> {
    let ranges = lifetimes.ranges[lifetimes.units.of_register(vreg)]
        .iter()
        .filter(|range| !range.is_empty());
    ranges
        .cloned()
        .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
        .unwrap_or(0..0)
}

/// Wherever pressure is too high, takes the live registers that cost least for the room that they free.
fn choose(program: &Program, lifetimes: &Lifetimes, limit: u32) -> Vec<VReg> {
    let mut costs = vec![0.0; program.registers.len()];
    for block in &program.blocks {
        for span in block
            .insts
            .iter()
            .flat_map(|inst| inst.reads().chain(inst.written()))
        {
            costs[span.vreg.index()] += block.weight;
        }
    }
    let units = &lifetimes.units;
    let mut candidates: Vec<(Range<u32>, u64, VReg)> = Vec::new();
    for (index, register) in program.registers.iter().enumerate() {
        let vreg = VReg(index as u32);
        let area = |unit: usize| {
            lifetimes.ranges[unit].len().saturating_sub(3) as f64
                * f64::from(units.bytes(program, unit))
        };
        let worth = units.of_register(vreg).map(area).sum::<f64>() / costs[index];
        if worth > 0.0 && register.fixed.is_none() && !register.transient {
            candidates.push((hull(lifetimes, vreg), worth.to_bits(), vreg));
        }
    }
    candidates.sort_by_key(|candidate| candidate.0.start);

    let mut candidates = candidates.into_iter().peekable();
    let (mut live, mut victims) = (BinaryHeap::new(), Vec::new());
    // Changes, from each position on, in the bytes that the victims free.
    let (mut changes, mut freed) = (vec![0i64; lifetimes.positions() + 1], 0);
    for (position, bytes) in (0..).zip(lifetimes.pressure(program)) {
        while let Some((range, worth, vreg)) =
            candidates.next_if(|candidate| candidate.0.start <= position)
        {
            live.push((worth, range.end, vreg));
        }
        freed += changes[position as usize];
        while i64::from(bytes) - freed > i64::from(limit * REGISTER)
            && let Some((_, end, vreg)) = live.pop()
        {
            if end <= position {
                continue;
            }
            victims.push(vreg);
            for unit in units
                .of_register(vreg)
                .filter(|&unit| lifetimes.ranges[unit].end > position)
            {
                let (range, bytes) = (
                    &lifetimes.ranges[unit],
                    i64::from(units.bytes(program, unit)),
                );
                *if range.start <= position {
                    &mut freed
                } else {
                    &mut changes[range.start as usize]
                } += bytes;
                changes[range.end as usize] -= bytes;
            }
        }
    }
    victims
}

struct Slot {
    offset: u32,
    /// Lanes other than those that write it may have a value there.
    keeps_lanes: bool,
}

fn assign_slots(
    program: &mut Program,
    lifetimes: &Lifetimes,
    mut victims: Vec<VReg>,
    scratch: u32,
) -> FxHashMap<VReg, Slot> {
    let mut writers = FxHashMap::<VReg, Vec<usize>>::default();
    for (index, block) in program.blocks.iter().enumerate() {
        for span in block.insts.iter().filter_map(Inst::written) {
            writers.entry(span.vreg).or_default().push(index);
        }
    }
    victims.sort_by_key(|&vreg| hull(lifetimes, vreg).start);
    // The slots of this round: size, offset, and the position from which each is free.
    let mut taken: Vec<(u32, u32, u32)> = Vec::new();
    let mut slots = FxHashMap::default();
    for vreg in victims {
        let (range, register) = (hull(lifetimes, vreg), *program.register(vreg));
        let bytes = register.units() * REGISTER;
        let index = taken
            .iter()
            .position(|slot| slot.0 == bytes && slot.2 <= range.start)
            .unwrap_or_else(|| {
                // A slot is all in scratch space or all past it, however it is cut into messages.
                if (program.spill_bytes..program.spill_bytes + bytes).contains(&scratch) {
                    program.spill_bytes = scratch;
                }
                taken.push((bytes, program.spill_bytes, 0));
                program.spill_bytes += bytes;
                taken.len() - 1
            });
        taken[index].2 = range.end;
        let blocks = &writers[&vreg];
        let outlives = |blocks_of_loop: &Range<usize>| {
            blocks_of_loop.contains(&blocks[0]) && range.end > lifetimes.starts[blocks_of_loop.end]
        };
        let at_different_times =
            blocks[0] != blocks[blocks.len() - 1] || program.leaky_loops.iter().any(outlives);
        slots.insert(
            vreg,
            Slot {
                offset: taken[index].1,
                keeps_lanes: register.class == Class::Lanes && at_different_times,
            },
        );
    }
    slots
}

struct Spiller<'a> {
    platform: &'a Platform,
    slots: FxHashMap<VReg, Slot>,
    linger: bool,
    /// For each spilled register, the units that were last in a register, that register, and when.
    held: FxHashMap<VReg, (Range<u32>, VReg, usize)>,
    out: Vec<Inst>,
}

impl Spiller<'_> {
    fn rewrite(&mut self, program: &mut Program, position: usize, mut inst: Inst) {
        let moved = |operand: Operand, temp: VReg| {
            operand.map_reg(|reg| Reg {
                vreg: temp,
                offset: reg.offset % REGISTER,
                ..reg
            })
        };
        let written = inst
            .written()
            .filter(|span| self.slots.contains_key(&span.vreg));
        let overwrites = inst.overwrites(&program.registers);
        for source in 0..3 {
            if let Some(span) = inst
                .read(source)
                .filter(|span| self.slots.contains_key(&span.vreg))
            {
                inst.src[source] = moved(
                    inst.src[source],
                    self.reload(program, position, &span, &inst),
                );
            }
        }
        let Some(span) = written else {
            return self.out.push(inst);
        };
        let temp = if matches!(inst.op, Op::Undef) {
            return;
        } else if overwrites && !self.slots[&span.vreg].keeps_lanes {
            inst.fresh = true;
            self.temp(program, &span)
        } else {
            // A register of its own, since the instruction's pieces may read what the earlier ones wrote over.
            self.held.remove(&span.vreg);
            (inst.fresh, inst.keeps_lanes) = (false, true);
            self.reload(program, position, &span, &inst)
        };
        inst.dst = moved(inst.dst, temp);
        self.out.push(inst);
        self.transfer(program, &span, temp, true, &inst);
        self.held.insert(span.vreg, (span.units(), temp, position));
    }

    fn temp(&self, program: &mut Program, span: &Span) -> VReg {
        let temp = program.add_register(span.units().len() as u32 * REGISTER, Class::Shared);
        program.registers[temp.index()].transient = !self.linger;
        temp
    }

    fn reload(&mut self, program: &mut Program, position: usize, span: &Span, user: &Inst) -> VReg {
        let patience = if self.linger { LINGER } else { 0 };
        let recent = self
            .held
            .get(&span.vreg)
            .filter(|held| held.0 == span.units() && position - held.2 <= patience);
        let temp = recent.map(|held| held.1).unwrap_or_else(|| {
            let temp = self.temp(program, span);
            self.transfer(program, span, temp, false, user);
            temp
        });
        self.held.insert(span.vreg, (span.units(), temp, position));
        temp
    }

    /// Moves the units of `span` between their slot and `temp`.
    fn transfer(
        &mut self,
        program: &mut Program,
        span: &Span,
        temp: VReg,
        store: bool,
        user: &Inst,
    ) {
        let whole =
            |vreg: VReg, unit: u32| Operand::Reg(Reg::new(vreg, unit * REGISTER, 4, Type::UD));
        let header = whole(Program::HEADER, 0);
        let mut push = |lanes: u32, inst: Inst| {
            self.out.push(Inst {
                lanes: 8 * lanes.min(2) as u8,
                fresh: true,
                location: user.location,
                ..inst
            });
        };
        let (units, mut done) = (span.units(), 0);
        while done < units.len() as u32 {
            let registers = (units.len() as u32 - done).min(2);
            let offset = self.slots[&span.vreg].offset + (units.start + done) * REGISTER;
            let control = ScratchControl {
                offset,
                registers,
                ..Default::default()
            };
            let (message, effect) = match store {
                true => (
                    Message::ScratchWrite(control),
                    Effect::Writes(Memory::Scratch),
                ),
                false => (
                    Message::ScratchRead(control),
                    Effect::Reads(Memory::Scratch),
                ),
            };
            let latency = self.platform.latency_data_cache;
            let send = Send {
                message,
                header: true,
                payloads: [1, 0],
                response: 0,
                effect,
                ends_thread: false,
                latency,
            };
            let (data, count, null) = (whole(temp, done), registers as u8, Operand::Null(Type::UD));
            if !store {
                push(
                    registers,
                    Inst::new(
                        Op::Send(Send {
                            response: count,
                            ..send
                        }),
                        data,
                        &[header],
                    ),
                );
            } else if self.platform.has(Feature::SplitSends)
                && program.spill_bytes <= scratch_limit(self.platform)
            {
                push(
                    registers,
                    Inst::new(
                        Op::Send(Send {
                            payloads: [1, count],
                            ..send
                        }),
                        null,
                        &[header, data],
                    ),
                );
            } else {
                let payload = program.add_register((1 + registers) * REGISTER, Class::Shared);
                program.registers[payload.index()].transient = true;
                push(1, Inst::alu(Opcode::Mov, whole(payload, 0), &[header]));
                push(
                    registers,
                    Inst::alu(Opcode::Mov, whole(payload, 1), &[data]),
                );
                push(
                    registers,
                    Inst::new(
                        Op::Send(Send {
                            payloads: [1 + count, 0],
                            ..send
                        }),
                        null,
                        &[whole(payload, 0)],
                    ),
                );
            }
            done += registers;
        }
    }
}
