//! Expresses any branches with the hardware's nested `if`, `else`, `break` and `while`.
//!
//! A lane that is parked until a later block waits at the `endif` of an `if` that ends there. Where such an `if`
//! would cross the end of the one around it, or a `break` is not enough, the lane notes its target in the *resume*
//! register, goes as far as it can, and is parked again there. A platform that has `goto` and `join` uses
//! those for such a kernel instead.

use std::collections::BTreeSet;

use cruller_platforms::{Feature, Platform};

use crate::analysis::{Uniformity, data_dependent_branches};
use crate::ir::{Block, Function};
use crate::mir::REGISTER;

/// The lanes that a step is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    All,
    /// Those that take the branch that ends the block.
    Taking,
    /// Those whose resume register names this block or a later one.
    From(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The instructions of a block.
    Body(u32),
    /// Parks lanes until the matching `Else` or `EndIf`.
    Skip(Which),
    Else,
    EndIf,
    /// The start of a loop that lanes leave at different times.
    Do,
    Break(Which),
    While(Which),
    /// Moves the whole thread to a label.
    Jump(Which, usize),
    Label(usize),
    SetResume(Which, u32),
    /// Parks lanes until a block, or takes them back to a loop's header.
    Goto(Which, u32),
    /// Wakes the lanes that are parked until the next block.
    Join,
}

#[derive(Clone, Debug, Default)]
pub struct Flow {
    pub steps: Vec<Step>,
    /// Every lane's next block is in the resume register, and each block tests it. No `if` is long, and no loop is
    /// the hardware's, which suits code too long for the offsets of structured branches.
    pub flat: bool,
    pub(super) targets: Vec<Option<u32>>,
    /// For each block, whether some lanes of a thread are likely to take its branch and some not.
    pub(super) data_dependent: Vec<bool>,
}

struct Open {
    is_loop: bool,
    has_else: bool,
    /// The block before which it ends.
    end: u32,
    /// The later targets of lanes that wait at its end.
    carried: BTreeSet<u32>,
}

#[derive(Default)]
struct Planner {
    steps: Vec<Step>,
    open: Vec<Open>,
    /// Forward jumps: their target, the constructs that were open at them, and their label.
    jumps: BTreeSet<(u32, usize, usize)>,
}

impl Flow {
    pub fn new(
        function: &Function,
        uniformity: &Uniformity,
        platform: &Platform,
        flat: bool,
    ) -> Self {
        let targets = function
            .block_ids()
            .map(|block| Uniformity::taken(function, block).map(|to| to.0))
            .collect();
        let mut planner = Planner::default();
        for block in function.block_ids().filter(|_| !flat) {
            planner.block(function, uniformity, block);
        }
        let crosses = planner
            .steps
            .iter()
            .any(|step| matches!(step, Step::SetResume(..)));
        let steps = if crosses && platform.has(Feature::GotoJoin) {
            gotos(function, uniformity)
        } else {
            reset_resume(planner.steps)
        };
        Self {
            steps,
            flat,
            targets,
            data_dependent: data_dependent_branches(function, uniformity),
        }
    }

    /// The registers that the resume register takes: a word for each lane.
    pub fn resume_registers(&self, simd: u8) -> u32 {
        let used = self.flat
            || self
                .steps
                .iter()
                .any(|step| matches!(step, Step::SetResume(..)));
        if used {
            (2 * u32::from(simd)).div_ceil(REGISTER)
        } else {
            0
        }
    }
}

fn takers(function: &Function, block: Block) -> Which {
    if function[block].terminator.condition().is_some() {
        Which::Taking
    } else {
        Which::All
    }
}

/// Every branch as it is. Labels are numbered as their blocks.
fn gotos(function: &Function, uniformity: &Uniformity) -> Vec<Step> {
    let mut steps = Vec::new();
    for block in function.block_ids() {
        steps.push(Step::Label(block.index()));
        steps.extend(uniformity.wakes_lanes(block).then_some(Step::Join));
        steps.push(Step::Body(block.0));
        steps.extend(
            Uniformity::taken(function, block).map(|to| match uniformity.parks(block) {
                true => Step::Goto(takers(function, block), to.0),
                false => Step::Jump(takers(function, block), to.index()),
            }),
        );
    }
    steps
}

/// Clears the resume register at the start, and in each round of a loop that both sets it and tests it.
fn reset_resume(steps: Vec<Step>) -> Vec<Step> {
    let tests = |step: &Step| {
        matches!(
            step,
            Step::Skip(Which::From(_)) | Step::Break(Which::From(_))
        )
    };
    let mut resets = vec![false; steps.len()];
    let mut labels = rustc_hash::FxHashMap::default();
    let mut loops = Vec::new();
    let mut last_test = None;
    for (index, step) in steps.iter().enumerate() {
        let start = match *step {
            Step::Do => {
                loops.push(index);
                None
            }
            Step::Label(label) => labels.insert(label, index),
            Step::While(_) => loops.pop(),
            Step::Jump(_, label) => labels.get(&label).copied(),
            _ => None,
        };
        last_test = if tests(step) { Some(index) } else { last_test };
        start
            .into_iter()
            .for_each(|start| resets[start] = last_test > Some(start));
    }
    let reset = Step::SetResume(Which::All, 0);
    let all = steps
        .into_iter()
        .zip(resets)
        .flat_map(|(step, resets)| [Some(step), resets.then_some(reset)])
        .flatten();
    last_test.map(|_| reset).into_iter().chain(all).collect()
}

impl Planner {
    fn block(&mut self, function: &Function, uniformity: &Uniformity, block: Block) {
        self.arrive(block.0);
        // Labels of headers are numbered as their blocks, and those of forward jumps after all of these.
        let own_loop = uniformity.loops.innermost(block);
        match own_loop.filter(|own| own.header == block) {
            Some(own) if uniformity.is_divergent(own) => {
                self.steps.push(Step::Do);
                self.open.push(Open {
                    is_loop: true,
                    has_else: false,
                    end: own.latch.0 + 1,
                    carried: BTreeSet::new(),
                });
            }
            Some(_) => self.steps.push(Step::Label(block.index())),
            None => {}
        }
        self.steps.push(Step::Body(block.0));
        let Some(target) = Uniformity::taken(function, block) else {
            return;
        };
        let which = takers(function, block);
        if target <= block {
            let divergent = own_loop.is_some_and(|own| uniformity.is_divergent(own));
            self.steps.push(if divergent {
                Step::While(which)
            } else {
                Step::Jump(which, target.index())
            });
        } else if uniformity.parks(block) {
            self.park(which, block.0 + 1, target.0);
        } else {
            let label = function.blocks.len() + block.index();
            self.jumps.insert((target.0, self.open.len(), label));
            self.steps.push(Step::Jump(which, label));
        }
    }

    /// Ends the constructs that end before `block`, and parks again the lanes that are only passing by.
    fn arrive(&mut self, block: u32) {
        let mut carried = BTreeSet::new();
        loop {
            let depth = self.open.len();
            let landing = self
                .jumps
                .range((block, depth, 0)..(block + 1, 0, 0))
                .copied()
                .collect::<Vec<_>>();
            for jump in landing {
                self.jumps.remove(&jump);
                self.steps.push(Step::Label(jump.2));
            }
            let Some(mut ended) = self.open.pop_if(|top| top.end == block) else {
                break;
            };
            self.steps.extend((!ended.is_loop).then_some(Step::EndIf));
            carried.append(&mut ended.carried);
        }
        carried.retain(|&target| target > block);
        if let Some(around) = self.open.iter_mut().rev().find(|open| open.is_loop) {
            let mut leaving = carried.split_off(&around.end);
            self.steps
                .extend((!leaving.is_empty()).then_some(Step::Break(Which::From(around.end))));
            around.carried.append(&mut leaving);
        }
        if let Some(&nearest) = carried.first() {
            self.steps.push(Step::Skip(Which::From(block + 1)));
            let end = self.open.last().map_or(nearest, |top| top.end.min(nearest));
            self.open.push(Open {
                is_loop: false,
                has_else: false,
                end,
                carried,
            });
        }
    }

    /// Parks lanes, just before the block `next`, until `target`.
    fn park(&mut self, which: Which, next: u32, target: u32) {
        if let Some(around) = self
            .open
            .iter_mut()
            .rev()
            .find(|open| open.is_loop)
            .filter(|around| around.end <= target)
        {
            if around.end < target {
                self.steps.push(Step::SetResume(which, target));
                around.carried.insert(target);
            }
            return self.steps.push(Step::Break(which));
        }
        let outer_end = self
            .open
            .iter()
            .rev()
            .nth(1)
            .map_or(u32::MAX, |outer| outer.end);
        let mut new = Open {
            is_loop: false,
            has_else: false,
            end: target,
            carried: BTreeSet::new(),
        };
        match self.open.last_mut().filter(|top| top.end < target) {
            Some(top)
                if which == Which::All
                    && top.end == next
                    && !top.has_else
                    && top.carried.is_empty()
                    && outer_end >= target =>
            {
                (top.end, top.has_else) = (target, true);
                return self.steps.push(Step::Else);
            }
            Some(top) => {
                self.steps.push(Step::SetResume(which, target));
                if top.end == next {
                    top.carried.insert(target);
                    return;
                }
                (new.end, new.carried) = (top.end, BTreeSet::from([target]));
            }
            None => {}
        }
        self.steps.push(Step::Skip(which));
        self.open.push(new);
    }
}
