//! Branches.
//!
//! Hardware keeps an instruction pointer for each lane, and a lane is enabled whenever that equals the thread's
//! (IVB PRM vol. 4 part 3, 6.2). Lanes can only ever point at a few instructions, so here each of those has a
//! mask of the lanes that are parked at it.

use cruller_instructions::{Instruction, Location, Opcode, PredCtrl, Predicate, Src};

use super::group::Group;
use super::kernel::{Action, Joins, Step};
use super::program::{Flavour, Flow, Work};
use super::thread::{FlagBits, Stop, Thread, at, first_lanes, locate};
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

    /// The targets of what this gives `push` are still steps.
    pub fn lower(
        &self,
        steps: &[Step],
        index: usize,
        flavour: Flavour,
        push: &mut impl FnMut(Work),
    ) {
        let mut condition = |when| Condition::new(&steps[index].instruction, when, push);
        let converge = |join, skip| Control::Converge {
            join,
            skip: Some(skip),
        };
        let next_join = steps[index + 1].join;
        let (first, second) = match *self {
            Self::Leave { when, join, skip } => {
                // Lanes may be waiting for the next instruction, as they do after an `else`. Then it is for a second
                // operation, which wakes them, to skip ahead.
                let second = next_join
                    .filter(|_| skip != index + 1)
                    .map(|next| converge(next, skip));
                let skip = second.is_none().then_some(skip);
                (
                    Control::Leave {
                        condition: condition(when),
                        join,
                        skip,
                    },
                    second,
                )
            }
            Self::Repeat {
                when,
                join,
                target,
                skip,
            } => {
                let second = skip
                    .filter(|&skip| skip > index + 1)
                    .map(|skip| converge(join, skip));
                (
                    Control::Repeat {
                        condition: condition(when),
                        join,
                        target,
                    },
                    second,
                )
            }
            Self::Converge { skip } if flavour.counts => {
                (converge(steps[index].join.unwrap_or_default(), skip), None)
            }
            Self::Converge { .. } => return,
            Self::Jump {
                target: Some(target),
            } => (
                Control::Jump {
                    condition: condition(true),
                    target,
                },
                None,
            ),
            Self::Jump { target: None }
            | Self::Diverge { .. }
            | Self::Call { .. }
            | Self::Return => {
                return push(Work::Interpreted(computed));
            }
        };
        std::iter::once(first)
            .chain(second)
            .for_each(|control| push(Work::Control(control)));
    }
}

/// Enables the lanes that wait at a step. Unless the step must be counted first, the same operation skips ahead.
pub(super) fn lower_join(step: &Step, flavour: Flavour, push: &mut impl FnMut(Work)) {
    let skip = match step.action {
        Action::Branch(Branch::Converge { skip }) if !flavour.counts => Some(skip),
        _ => None,
    };
    step.join
        .into_iter()
        .for_each(|join| push(Work::Control(Control::Converge { join, skip })));
}

/// For which lanes a branch is taken.
#[derive(Clone, Copy)]
pub(super) struct Condition {
    pub flag: FlagBits,
    pub invert: bool,
    /// Those that the branch has.
    pub lanes: u32,
    /// If one answer holds for the whole thread.
    pub any: Option<Any>,
}

/// Whether any of some bits is set, or clear.
#[derive(Clone, Copy)]
pub(super) struct Any {
    pub bits: u32,
    pub clear: bool,
}

impl Condition {
    /// The lanes whose predicate equals `when`. It may need an operation before it.
    fn new(instruction: &Instruction, when: bool, push: &mut impl FnMut(Work)) -> Self {
        // A branch of one lane decides for the whole thread.
        let is_uniform = instruction.exec_size == 1 || instruction.opcode == Opcode::Jmpi;
        let first = instruction.channel_offset;
        let own = FlagBits::from(instruction.flag);
        let (flag, invert, width, clear) = match instruction.predicate {
            None => (
                FlagBits {
                    register: at::ALL,
                    shift: 0,
                },
                false,
                1,
                false,
            ),
            Some(Predicate { control, invert }) => match (control, is_uniform) {
                (PredCtrl::Normal, _) => (own, invert, 1, false),
                (PredCtrl::Any8h, true) => (own, invert, 8, false),
                (PredCtrl::Any16h, true) => (own, invert, 16, false),
                (PredCtrl::Any32h, true) => (own, invert, 32, false),
                (PredCtrl::All8h, true) => (own, !invert, 8, true),
                (PredCtrl::All16h, true) => (own, !invert, 16, true),
                (PredCtrl::All32h, true) => (own, !invert, 32, true),
                _ => {
                    push(Work::Call(combine_flags));
                    (FlagBits::SPARE, false, 1, false)
                }
            },
        };
        Self {
            flag,
            invert: invert == when,
            lanes: if is_uniform {
                u32::MAX
            } else {
                first_lanes(instruction.exec_size) << first
            },
            any: is_uniform.then(|| Any {
                bits: first_lanes(width) << (first / width * width),
                clear,
            }),
        }
    }

    pub fn taken(&self, thread: &Thread) -> u32 {
        let all_if = |holds: bool| u32::from(holds).wrapping_neg();
        let bits = thread.registers.get::<u32>(self.flag.register) >> self.flag.shift;
        let holds = self.any.map_or(bits, |any| {
            all_if((bits ^ all_if(any.clear)) & any.bits != 0)
        });
        (holds ^ all_if(self.invert)) & self.lanes
    }
}

/// Puts a predicate that is not a plain one into the spare flag.
pub(super) extern "C" fn combine_flags(
    thread: &mut Thread,
    step: usize,
    group: &mut Group,
) -> Flow {
    let instruction = &group.launch.kernel.steps[step].instruction;
    let holds = thread.predicate_of(instruction) << instruction.channel_offset;
    thread.registers.set(at::SPARE_FLAG, holds);
    Flow::On
}

/// What the common branches come to. Their targets are operations.
#[derive(Clone, Copy)]
pub(super) enum Control {
    /// Enables the lanes that are parked at `join`, and skips ahead if there is none even then.
    Converge {
        join: u32,
        skip: Option<usize>,
    },
    Leave {
        condition: Condition,
        join: u32,
        skip: Option<usize>,
    },
    Repeat {
        condition: Condition,
        join: u32,
        target: usize,
    },
    Jump {
        condition: Condition,
        target: usize,
    },
}

impl Control {
    fn target_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::Converge { skip, .. } | Self::Leave { skip, .. } => skip.as_mut(),
            Self::Repeat { target, .. } | Self::Jump { target, .. } => Some(target),
        }
    }

    pub fn target(mut self) -> Option<usize> {
        self.target_mut().copied()
    }

    pub fn retarget(&mut self, change: impl FnOnce(usize) -> usize) {
        if let Some(target) = self.target_mut() {
            *target = change(*target);
        }
    }

    /// Moves [`Thread::next`] on. Every loop goes backwards somewhere, so that is where a thread's turn is charged.
    pub fn run(self, thread: &mut Thread) {
        let active = thread.active();
        let goes = match self {
            Self::Converge { join, .. } => {
                let parked = &mut thread.parked[join as usize];
                let waking = *parked & thread.call_mask;
                *parked ^= waking;
                thread.set_active(active | waking);
                active | waking == 0
            }
            Self::Leave {
                condition, join, ..
            } => {
                park(thread, join, active & condition.taken(thread));
                thread.active() & condition.lanes == 0
            }
            Self::Repeat {
                condition, join, ..
            } => {
                let staying = active & condition.taken(thread);
                if staying != 0 {
                    park(thread, join, active & condition.lanes & !staying);
                }
                staying != 0
            }
            Self::Jump { condition, .. } => condition.taken(thread) != 0,
        };
        let next = thread.next + 1;
        thread.next = self.target().filter(|_| goes).unwrap_or(next);
        thread.fuel -= next.saturating_sub(thread.next) as i32;
    }
}

fn park(thread: &mut Thread, join: u32, lanes: u32) {
    thread.parked[join as usize] |= lanes;
    thread.set_active(thread.active() & !lanes);
}

/// Runs a rare branch, or one whose target is only known now.
extern "C" fn computed(thread: &mut Thread, step: usize, group: &mut Group) -> Flow {
    group.attempt(thread, |thread, group| {
        Ok(computed_target(thread, group, step)?
            .map_or(Flow::On, |step| thread.halt(Stop::GoTo(step))))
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
