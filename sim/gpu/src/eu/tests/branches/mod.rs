//! The simulator's branches against the manual's, on seeded random programs.

mod generate;
mod manual;

use std::collections::HashSet;

use cruller_instructions::{Form, Opcode};
use cruller_platforms::Feature;
use fastrand::Rng;

use super::Bench;
use manual::Trace;

const LANES: usize = 16;
/// Odd, so that a hash forgets nothing.
const FACTOR: u16 = 40_503;
/// Nodes after which a program is taken never to end.
const PATIENCE: usize = 3_000;

/// A few instructions, or one branch.
#[derive(Clone, Copy, Debug)]
enum Node {
    /// Mixes a number into the thread's hash, without a mask, and into that of each enabled lane.
    Effect(u16),
    /// Sets the flag to some bits of the thread's hash.
    Draw {
        keep: u16,
        set: u16,
    },
    Nop,
    Branch(Branch),
}

/// Its targets are the indices of nodes.
#[derive(Clone, Copy, Debug)]
struct Branch {
    opcode: Opcode,
    /// Whether its predicate is inverted, if it has one.
    invert: Option<bool>,
    control: bool,
    jip: usize,
    uip: usize,
    /// Chooses the register of a call's return address.
    depth: usize,
}

fn mix(hash: u32, number: u16) -> u32 {
    hash.wrapping_mul(FACTOR.into()).wrapping_add(number.into())
}

impl Branch {
    fn new(opcode: Opcode) -> Self {
        Self {
            opcode,
            invert: None,
            control: false,
            jip: 0,
            uip: 0,
            depth: 0,
        }
    }

    fn text(self, modern: bool) -> String {
        let Self { jip, uip, .. } = self;
        let predicate = self
            .invert
            .map(|invert| if invert { "~f0.0" } else { "f0.0" });
        if self.opcode == Opcode::Jmpi {
            let predicate = predicate.map(|flag| format!("&{flag}"));
            return format!("(W{}) jmpi node{jip}", predicate.unwrap_or_default());
        }
        let address = format!("r{}.0:ud", 10 + self.depth);
        let operands = match self.opcode.form() {
            Form::Call => format!("{address} node{jip}"),
            Form::Return => address,
            Form::BranchTwo if modern || self.opcode != Opcode::Else => {
                format!("node{jip} node{uip}")
            }
            _ => format!("node{jip}"),
        };
        let predicate = predicate
            .map(|flag| format!("({flag})"))
            .unwrap_or_default();
        let control = if self.control { ".b" } else { "" };
        format!(
            "{predicate} {}{control} (16|M0) {operands}",
            self.opcode.name()
        )
    }
}

impl Node {
    fn opcode(&self) -> Option<Opcode> {
        match self {
            Self::Branch(branch) => Some(branch.opcode),
            _ => None,
        }
    }

    fn instructions(self) -> u64 {
        match self {
            Self::Effect(_) => 4,
            Self::Draw { .. } => 2,
            Self::Nop | Self::Branch(_) => 1,
        }
    }

    fn text(self, modern: bool) -> String {
        match self {
            Self::Effect(number) => format!(
                "(W) mul (1) r4:ud r4:ud {FACTOR}:uw; (W) add (1) r4:ud r4:ud {number}:uw; \
                 mul (16) r6:ud r6:ud {FACTOR}:uw; add (16) r6:ud r6:ud {number}:uw"
            ),
            Self::Draw { keep, set } => {
                format!("(W) and (1) r5:uw r4.1:uw {keep}:uw; (W) or (1) f0.0:uw r5:uw {set}:uw")
            }
            Self::Nop => "nop".into(),
            Self::Branch(branch) => branch.text(modern),
        }
    }
}

#[test]
fn branches_do_what_the_manual_says() {
    let mut opcodes = HashSet::new();
    let mut compared = 0;
    for seed in 0..600 {
        let random = &mut Rng::with_seed(seed);
        let mut bench = Bench::new(["ivb", "skl", "hsw", "bdw"][seed as usize % 4]);
        let modern = bench.platform.has(Feature::GotoJoin);
        let program = generate::program(random, modern, seed % 3 == 0);
        let line = |(index, node): (usize, &Node)| format!("node{index}: {}\n", node.text(modern));
        let text: String = program.iter().enumerate().map(line).collect();
        let mut code = None;
        for dispatched in [u16::MAX, random.u16(1..), 1 << random.u8(..16)] {
            let Some(expected) = manual::run(&program, dispatched, PATIENCE) else {
                continue;
            };
            let code = code.get_or_insert_with(|| bench.assemble(&text));
            bench.masks = vec![dispatched.into()];
            // Counting lowers the branches in another way, and the host's vectors bring another way to call them.
            for (portable, counts) in [(true, false), (false, false), (false, true)] {
                bench.options.portable = portable;
                bench.options.statistics = counts.then(Default::default);
                let ran = bench.run_code(code.clone(), None);
                let ran = ran.unwrap_or_else(|fault| panic!("seed {seed}: {fault}\n{text}"));
                let counted: u64 = ran.tally.counts.iter().map(|each| each.instructions).sum();
                let found = Trace {
                    thread: ran.register(4),
                    lanes: ran.register(6),
                    // The message that ends the thread is no node.
                    instructions: if counts {
                        counted - 1
                    } else {
                        expected.instructions
                    },
                };
                assert_eq!(
                    found, expected,
                    "seed {seed}, lanes {dispatched:#x}\n{text}"
                );
            }
            compared += 1;
            opcodes.extend(program.iter().filter_map(Node::opcode));
        }
    }
    assert!(compared > 800, "only {compared} runs ended");
    // `calla` differs from `call` only in where its offset counts from.
    let is_branch = |opcode: &&Opcode| {
        (opcode.form().has_target() || opcode.form() == Form::Return) && **opcode != Opcode::Calla
    };
    for opcode in Opcode::ALL.iter().filter(is_branch) {
        assert!(opcodes.contains(opcode), "no program has {opcode:?}");
    }
}

#[test]
fn an_else_side_that_no_lane_takes_does_not_run() {
    let text = "      cmp (16|M0) (eq)f0.0 null<1>:d r2.0<8;8,1>:d 0:w
        (f0.0)        if (16|M0) other end
                      add (16|M0) r6.0<1>:d r6.0<8;8,1>:d 1:w
                      else (16|M0) end end
        other: (W)    mov (1|M0) r4.0<1>:d -1:w
        end:          endif (16|M0) after
        after:";
    let ran = Bench::new("skl").run(text).unwrap();
    assert_eq!([4, 6].map(|number| ran.register::<i32>(number)), [0, 1]);
}
