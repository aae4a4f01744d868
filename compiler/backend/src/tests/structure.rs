//! The nested constructs take every lane of a thread along its own path through random reducible graphs.

use crate::analysis::Uniformity;
use crate::emit::{Flow, Step, Which};
use crate::ir::{Access, Block, Builder, Cond, Function, Op, Space, Terminator, Type};
use crate::opt;

const LANES: usize = 6;
/// Rounds after which a walk that is still in a loop is given up.
const PATIENCE: usize = 60;

/// Forward edges go anywhere, and an edge goes back only to a block that all paths pass.
fn random_function(rng: &mut fastrand::Rng) -> Function {
    let mut b = Builder::default();
    let count = rng.usize(3..14);
    let blocks: Vec<Block> = std::iter::once(Block::ENTRY)
        .chain((1..count).map(|_| b.new_block()))
        .collect();
    let mut dominators = vec![u32::MAX; count];
    dominators[0] = 0;
    for (index, &block) in blocks.iter().enumerate() {
        b.switch_to(block);
        let label = b.constant(Type::I32, index as u64);
        b.store(Access::new(Space::Local, 4), label, &[label]);
        if index + 1 == count || dominators[index] == u32::MAX {
            continue;
        }
        dominators[index] |= 1 << index;
        let first = if rng.bool() {
            index + 1
        } else {
            rng.usize(index + 1..count)
        };
        let mut second = rng.usize(1..count);
        if second <= index && dominators[index] >> second & 1 == 0 {
            second = index + 1;
        }
        [first, second]
            .into_iter()
            .filter(|&to| to > index)
            .for_each(|to| dominators[to] &= dominators[index]);
        let source = b.emit(
            if rng.bool() {
                Op::LocalId(0)
            } else {
                Op::GroupId(0)
            },
            Type::I32,
            &[],
        );
        let condition = b.binary(Op::UCmp(Cond::Eq), source, label);
        b.branch(condition, blocks[first], blocks[second]);
    }
    b.finish()
}

/// Decides branches at random, alike for all active lanes where the condition is uniform.
struct Thread<'a> {
    function: &'a Function,
    uniformity: &'a Uniformity,
    /// The block that each lane must run next.
    due: [Option<Block>; LANES],
    taking: [bool; LANES],
    resume: [u32; LANES],
    /// The step at which each lane runs again.
    waits_for: [usize; LANES],
}

impl Thread<'_> {
    fn body(&mut self, block: Block, active: &[usize], rng: &mut fastrand::Rng) {
        assert!(
            !active.is_empty(),
            "{block} runs without a lane\n{}",
            self.function
        );
        let terminator = self.function[block].terminator;
        let uniform = terminator
            .condition()
            .is_some_and(|on| self.uniformity.is_uniform(on));
        let shared = rng.bool();
        for &lane in active {
            assert_eq!(self.due[lane], Some(block), "\n{}", self.function);
            self.due[lane] = match terminator {
                Terminator::Return => None,
                Terminator::Jump(to) => Some(to),
                Terminator::Branch(_, yes, no) => {
                    Some(if (uniform && shared) || (!uniform && rng.bool()) {
                        yes
                    } else {
                        no
                    })
                }
            };
            self.taking[lane] = self.due[lane] != Some(Block(block.0 + 1));
        }
    }

    fn is(&self, which: Which, lane: usize) -> bool {
        match which {
            Which::All => true,
            Which::Taking => self.taking[lane],
            Which::From(block) => self.resume[lane] >= block,
        }
    }
}

/// The step that ends the innermost `if` half, or loop, that is open after `from`.
fn closing(steps: &[Step], from: usize, of_loop: bool) -> usize {
    let mut depth = 0;
    let mut ends = |step: &Step| {
        let (opens, closes) = match of_loop {
            true => (matches!(step, Step::Do), matches!(step, Step::While(_))),
            false => (
                matches!(step, Step::Skip(_)),
                *step == Step::EndIf || (depth == 0 && *step == Step::Else),
            ),
        };
        depth += i32::from(opens) - i32::from(closes);
        depth < 0
    };
    (from + 1..steps.len())
        .find(|&index| ends(&steps[index]))
        .expect("constructs are balanced")
}

#[test]
fn lanes_keep_to_their_paths() {
    let mut resumed = 0;
    for seed in 0..4000 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut function = random_function(rng);
        opt::normalize(&mut function).unwrap();
        let uniformity = Uniformity::new(&function);
        let flow = Flow::new(
            &function,
            &uniformity,
            super::target(["hsw", "skl"][seed as usize % 2]).platform,
            false,
        );
        resumed += flow.resume_registers(16);
        let steps = &flow.steps;
        let mut thread = Thread {
            function: &function,
            uniformity: &uniformity,
            due: [Some(Block::ENTRY); LANES],
            taking: [false; LANES],
            resume: [u32::MAX; LANES],
            waits_for: [0; LANES],
        };
        let mut at = 0;
        for _ in 0..PATIENCE * steps.len() * LANES {
            let Some(&step) = steps.get(at) else { break };
            let active: Vec<usize> = (0..LANES)
                .filter(|&lane| thread.waits_for[lane] == at)
                .collect();
            let (which, target) = match step {
                Step::Skip(which) => (Some(which), closing(steps, at, false) + 1),
                Step::Else => (Some(Which::All), closing(steps, at, false) + 1),
                Step::Break(which) => (Some(which), closing(steps, at, true) + 1),
                Step::While(which) => (
                    Some(which),
                    (0..at)
                        .find(|&i| steps[i] == Step::Do && closing(steps, i, true) == at)
                        .unwrap(),
                ),
                Step::Jump(which, label) => (
                    Some(which),
                    steps.iter().position(|&s| s == Step::Label(label)).unwrap(),
                ),
                Step::Goto(which, block) => (
                    Some(which),
                    steps
                        .iter()
                        .position(|&s| s == Step::Label(block as usize))
                        .unwrap(),
                ),
                _ => (None, 0),
            };
            if let Step::Body(block) = step {
                thread.body(Block(block), &active, rng);
            }
            for &lane in &active {
                if let Step::SetResume(which, block) = step
                    && thread.is(which, lane)
                {
                    thread.resume[lane] = block;
                }
                thread.waits_for[lane] = if which.is_some_and(|which| thread.is(which, lane)) {
                    target
                } else {
                    at + 1
                };
            }
            let next = thread.waits_for.into_iter().min().unwrap();
            if let Step::Jump(..) = step {
                assert!(
                    active.iter().all(|&lane| thread.waits_for[lane] == next),
                    "a jump parts lanes\n{function}\n{steps:?}"
                );
            }
            at = next;
        }
        assert!(
            at < steps.len() || thread.due == [None; LANES],
            "\n{function}\n{steps:?}"
        );
    }
    assert!(resumed > 100, "too few graphs needed the resume register");
}
