//! Branches.
//!
//! Hardware keeps an instruction pointer for each lane, and a lane is enabled whenever that equals the thread's
//! (IVB PRM vol. 4 part 3, 6.2). Lanes can only ever point at a few instructions, so here each of those has a
//! mask of the lanes that are parked at it.

use cruller_instructions::{Instruction, Location, Opcode, Src};

use super::group::Group;
use super::kernel::{Action, Joins, Step};
use super::program::{Handler, Lowering, Op};
use super::thread::{Stop, Thread, at, first_lanes, locate};
use crate::Fault;

/// A branch whose targets are steps. `join` is where lanes are parked.
#[derive(Clone, Copy, Debug)]
pub(super) enum Branch {
    /// Lanes whose predicate equals `when` are parked further on. If none is left, the thread skips ahead.
    Leave {
        when: bool,
        join: u32,
        skip: usize,
    },
    /// Lanes whose predicate equals `when` go to `target` with the thread; the others are parked at the next step.
    Repeat {
        when: bool,
        join: u32,
        target: usize,
        skip: Option<usize>,
    },
    /// `endif` and `join`: if no lane is enabled even now, the thread skips ahead.
    Converge {
        skip: usize,
    },
    /// The thread goes, with all its enabled lanes. `None` takes the distance from a register.
    Jump {
        target: Option<usize>,
    },
    /// `brd`: the thread goes if any lane does or waits at `target` already. The others are parked at the next step.
    Diverge {
        join: u32,
        target: usize,
    },
    Call {
        join: u32,
    },
    Return,
}

impl Branch {
    pub fn resolve(joins: &mut Joins, index: usize) -> Result<Self, Fault> {
        let instruction = joins.steps[index].instruction;
        let jip = joins.target(index, instruction.jip);
        let uip = joins.target(index, instruction.uip);
        let in_register = instruction.src[0].as_reg().is_some();
        let control = instruction.options.branch_ctrl;
        let leave = |joins: &mut Joins, when, wait: usize| {
            Ok(Self::Leave {
                when,
                join: joins.at(wait),
                skip: jip.clone()?,
            })
        };
        match instruction.opcode {
            Opcode::Brd | Opcode::Brc if in_register => {
                Err(Fault::NotModelled("brd and brc through a register".into()))
            }
            Opcode::If => leave(joins, false, if control { uip? } else { jip.clone()? }),
            Opcode::Else => leave(joins, true, if control { uip? } else { jip.clone()? }),
            Opcode::Break => {
                // UIP names the loop's `while`, which lanes that have broken out must not take part in.
                let end = uip?;
                leave(
                    joins,
                    true,
                    end + usize::from(joins.steps[end].instruction.opcode == Opcode::While),
                )
            }
            Opcode::Cont | Opcode::Halt | Opcode::Brc => leave(joins, true, uip?),
            Opcode::Goto if instruction.uip > 0 => leave(joins, control, uip?),
            Opcode::Goto => Ok(Self::Repeat {
                when: control,
                join: joins.at(index + 1),
                target: uip?,
                skip: jip.ok(),
            }),
            Opcode::Brd => Ok(Self::Diverge {
                join: joins.at(index + 1),
                target: jip?,
            }),
            Opcode::While => Ok(Self::Repeat {
                when: true,
                join: joins.at(index + 1),
                target: jip?,
                skip: None,
            }),
            Opcode::Endif | Opcode::Join => {
                joins.at(index);
                // The outermost `join` has nowhere to skip to, and points at itself.
                Ok(Self::Converge {
                    skip: jip?.max(index + 1),
                })
            }
            Opcode::Jmpi => Ok(Self::Jump {
                target: if in_register { None } else { Some(jip?) },
            }),
            Opcode::Call | Opcode::Calla => Ok(Self::Call {
                join: joins.at(index + 1),
            }),
            Opcode::Ret => Ok(Self::Return),
            other => Err(Fault::NotModelled(format!("the branch `{}`", other.name()))),
        }
    }

    pub fn lower(&self, lowering: &mut Lowering, index: usize, instruction: &Instruction) {
        let conditional = |lowering: &mut Lowering, run: Handler, when: bool, join: u32| {
            let (flag, invert) = lowering.flag_for(index, instruction);
            // A branch of one lane decides for the whole thread.
            let uniform = instruction.exec_size == 1 || instruction.opcode == Opcode::Jmpi;
            let first = instruction.channel_offset;
            Op {
                words: [0, join],
                lanes: if uniform {
                    u32::MAX
                } else {
                    first_lanes(instruction.exec_size) << first
                },
                a: flag.register,
                b: (invert == when).into(),
                c: uniform.into(),
                extra: flag.shift + if uniform { first } else { 0 },
                ..Op::new(run)
            }
        };
        match *self {
            Self::Leave { when, join, skip } => {
                let op = conditional(lowering, leave, when, join);
                // Lanes may be waiting for the next instruction, as they do after an `else`. Then it is for a second
                // operation, which wakes them, to skip ahead.
                match lowering.kernel.steps[index + 1]
                    .join
                    .filter(|_| skip != index + 1)
                {
                    Some(next) => {
                        lowering.ops.push(Op {
                            words: [1, join],
                            ..op
                        });
                        lowering.push_jump(
                            Op {
                                words: [0, next],
                                ..Op::new(converge)
                            },
                            skip,
                        );
                    }
                    None => lowering.push_jump(op, skip),
                }
            }
            Self::Repeat {
                when,
                join,
                target,
                skip,
            } => {
                let op = conditional(lowering, repeat, when, join);
                lowering.push_jump(op, target);
                if let Some(skip) = skip.filter(|&skip| skip > index + 1) {
                    let join = lowering.kernel.steps[index + 1].join.unwrap_or_default();
                    lowering.push_jump(
                        Op {
                            words: [0, join],
                            ..Op::new(converge)
                        },
                        skip,
                    );
                }
            }
            Self::Converge { skip } if lowering.kernel.flavour.counts => {
                let join = lowering.kernel.steps[index].join.unwrap_or_default();
                lowering.push_jump(
                    Op {
                        words: [0, join],
                        ..Op::new(converge)
                    },
                    skip,
                );
            }
            Self::Converge { .. } => {}
            Self::Jump {
                target: Some(target),
            } => {
                let op = conditional(lowering, jump, true, 0);
                lowering.push_jump(op, target);
            }
            Self::Jump { target: None }
            | Self::Diverge { .. }
            | Self::Call { .. }
            | Self::Return => {
                lowering.ops.push(Op::for_step(computed, index));
            }
        }
    }
}

/// Enables the lanes that wait at a step. Unless the step must be counted first, the same operation skips ahead.
pub(super) fn lower_join(lowering: &mut Lowering, step: &Step, join: u32) {
    match step.action {
        Action::Branch(Branch::Converge { skip }) if !lowering.kernel.flavour.counts => {
            lowering.push_jump(
                Op {
                    words: [0, join],
                    ..Op::new(converge)
                },
                skip,
            );
        }
        _ => lowering.ops.push(Op {
            words: [1, join],
            ..Op::new(converge)
        }),
    }
}

/// The lanes of the thread for which a branch's condition holds.
#[inline]
fn taken(thread: &Thread, op: &Op) -> u32 {
    let bits = thread
        .registers
        .get::<u32>(op.a)
        .wrapping_shr(op.extra.into())
        ^ u32::from(op.b).wrapping_neg();
    if op.c == 0 {
        bits & op.lanes
    } else {
        (bits & 1).wrapping_neg()
    }
}

/// Takes an operation's jump. Every loop goes backwards somewhere, so that is where a thread's turn can end.
#[inline]
fn go(thread: &mut Thread, op: &Op) -> i32 {
    let distance = op.words[0].cast_signed();
    if distance <= 0 {
        thread.fuel += distance - 1;
        if thread.fuel < 0 {
            return thread.halt(Stop::Preempted(distance));
        }
    }
    distance
}

#[inline]
fn park(thread: &mut Thread, join: u32, lanes: u32) {
    thread.parked[join as usize] |= lanes;
    thread.set_active(thread.active() & !lanes);
}

extern "C" fn converge(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
    let parked = &mut thread.parked[op.words[1] as usize];
    let waking = *parked & thread.call_mask;
    *parked ^= waking;
    let active = thread.active() | waking;
    thread.set_active(active);
    if active == 0 { go(thread, op) } else { 1 }
}

extern "C" fn leave(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
    park(thread, op.words[1], thread.active() & taken(thread, op));
    if thread.active() & op.lanes == 0 {
        go(thread, op)
    } else {
        1
    }
}

extern "C" fn repeat(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
    let active = thread.active() & op.lanes;
    let taken = taken(thread, op);
    if active & taken == 0 {
        return 1;
    }
    park(thread, op.words[1], active & !taken);
    go(thread, op)
}

extern "C" fn jump(thread: &mut Thread, op: &Op, _: &mut Group) -> i32 {
    if taken(thread, op) == 0 {
        1
    } else {
        go(thread, op)
    }
}

/// Runs a rare branch, or one whose target is only known now.
extern "C" fn computed(thread: &mut Thread, op: &Op, group: &mut Group) -> i32 {
    group.attempt(thread, |thread, group| {
        Ok(computed_target(thread, group, op.step())?
            .map_or(1, |step| thread.halt(Stop::GoTo(step))))
    })
}

fn computed_target(thread: &mut Thread, group: &Group, index: usize) -> Result<Option<u32>, Fault> {
    let launch = group.launch;
    let kernel = launch.kernel;
    let Step {
        offset,
        instruction,
        action,
        ..
    } = &kernel.steps[index];
    let ip = launch.entry().wrapping_add(*offset);
    let next_ip = ip.wrapping_add(instruction.size() as u32);
    let source = match instruction.src[0] {
        Src::Reg(src) => Some(direct(src.loc)?),
        _ => None,
    };
    let [distance, outer_mask] = source.map_or([instruction.jip.cast_unsigned(), 0], |at| {
        thread.registers.get(at)
    });

    // Gen7 calls and returns have two lanes, for the address and the mask, and stand for the whole thread.
    let holds = thread.predicate_of(instruction);
    let lanes = if instruction.exec_size <= 2 {
        (holds & 1).wrapping_neg()
    } else {
        (holds & first_lanes(instruction.exec_size)) << instruction.channel_offset
    };
    let going = thread.active() & lanes;
    let target = match *action {
        Action::Branch(Branch::Call { join }) if going != 0 => {
            thread
                .registers
                .set(direct(instruction.dst.loc)?, [next_ip, thread.call_mask]);
            park(thread, join, thread.active() & !going);
            thread.call_mask = going;
            if instruction.opcode == Opcode::Calla {
                distance
            } else {
                ip.wrapping_add(distance)
            }
        }
        Action::Branch(Branch::Diverge { join, target }) => {
            let waiting = kernel.steps[target].join;
            if going == 0 && waiting.is_none_or(|join| thread.parked[join as usize] == 0) {
                return Ok(None);
            }
            park(thread, join, thread.active() & !going);
            return Ok(Some(target as u32));
        }
        Action::Branch(Branch::Return) => {
            let join = kernel.steps[kernel.step_at(launch, distance)? as usize].join;
            park(
                thread,
                join.ok_or_else(|| Fault::Invalid("the return address follows no call".into()))?,
                going,
            );
            thread.call_mask &= !going;
            if thread.call_mask != 0 {
                return Ok(None);
            }
            thread.call_mask = outer_mask;
            distance
        }
        Action::Branch(Branch::Jump { .. }) if lanes != 0 => {
            let unit = cruller_instructions::jump_unit(launch.platform, instruction.opcode);
            next_ip.wrapping_add(distance.wrapping_mul(unit))
        }
        _ => return Ok(None),
    };
    kernel.step_at(launch, target).map(Some)
}

fn direct(location: Location) -> Result<u16, Fault> {
    match location {
        Location::Direct { reg, byte }
            if locate(reg).0 < at::FLAGS || locate(reg).0 >= at::INERT =>
        {
            Ok(locate(reg).0 + u16::from(byte))
        }
        _ => Err(Fault::Invalid(
            "a branch's address must be in a directly addressed general register".into(),
        )),
    }
}
