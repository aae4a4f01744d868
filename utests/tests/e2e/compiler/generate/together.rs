//! Statements through which work-items affect each other, with the macros of `kernel.cl`.

use super::{Generator, Node, UINT};

/// The words of a tally that are counted atomically, by the operation of each. The rest are flags.
const COUNTERS: [&str; 4] = ["add", "xor", "max", "or"];
pub const TALLY: usize = 8;
const TALLIES: [&str; 2] = ["team->near_tally", "team->far_tally"];

impl Generator {
    /// An effect on the group's memory whose order does not matter. Half of them are the same in all lanes.
    pub(super) fn effect(&mut self) -> Node {
        let word = self.rng.usize(..TALLY);
        let tally = self.pick(&TALLIES);
        let Some(op) = COUNTERS.get(word) else {
            return Node::statement(format!("{tally}[{word}] = scalar | {word};\n"), []);
        };
        let operand = match self.rng.u8(..4) {
            0 => Node::expression(UINT, "1", []),
            1 => Node::expression(UINT, "scalar", []),
            _ => self.expression(UINT, 2),
        };
        Node::statement(format!("ATOMIC({op}, {tally} + {word}, $0);\n"), [operand])
    }

    /// A statement that all work-items must reach.
    pub(super) fn meeting(&mut self) -> Node {
        let call = match self.rng.u8(..4) {
            0 => "exchange(team, $1, $2)".into(),
            1 => format!("LOOK({}[{}])", self.pick(&TALLIES), self.rng.usize(..TALLY)),
            _ => format!(
                "ACROSS({}, {}, $0, $1)",
                self.pick(&["reduce", "scan_inclusive", "scan_exclusive"]),
                self.pick(&["add", "xor", "max", "mul"]),
            ),
        };
        let index = self.rng.usize(..self.variables.len());
        let ty = self.variables[index];
        let [value, partner] = self.operands(UINT, 2);
        Node::statement(
            format!("v{index} ^= ({ty})(({}){call});\n", ty.element()),
            [self.condition(1), value, partner],
        )
    }
}
