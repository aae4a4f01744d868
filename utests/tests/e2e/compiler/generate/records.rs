//! Packed structs, a union, and calls that pass them, as `kernel.cl` declares them.

use super::{Generator, Node, Type, UINT};

pub const DECLARATIONS: &str = "Record r0 = {}, r1 = {};\nEither either = {};\n";
const RECORDS: [&str; 3] = ["r0", "r1", "team->records[$0 % 2]"];
/// Each with its bits and lanes.
const FIELDS: [(&str, u32, usize); 4] = [
    ("tag", 8, 1),
    ("at", 16, 3),
    ("word", 32, 1),
    ("wide", 64, 1),
];
const ALTERNATIVES: [(&str, u32, usize); 4] = [
    ("whole", 64, 1),
    ("words", 32, 2),
    ("shorts[$0 % 4]", 16, 1),
    ("bytes[$0 % 8]", 8, 1),
];

impl Generator {
    /// A member and its type. `$0` is an index.
    pub(super) fn member(&mut self) -> (String, Type) {
        let (owner, members) = match self.rng.u8(..3) {
            0 => ("either", ALTERNATIVES),
            _ => (self.pick(&RECORDS), FIELDS),
        };
        let (name, bits, lanes) = self.pick(&members);
        (
            format!("{owner}.{name}"),
            Type {
                bits,
                lanes,
                ..UINT
            },
        )
    }

    pub(super) fn record_statement(&mut self) -> Node {
        let [to, from] = [(); 2].map(|()| self.pick(&RECORDS));
        let text = match self.rng.bool() {
            true => format!("{to} = {from};\n"),
            false => format!("{{ Record stirred = stir({from}, &either, $1); {to} = stirred; }}\n"),
        };
        let index = Node::expression(UINT, self.pick(&["id", "scalar", "1"]), []);
        Node::statement(text, [index, self.expression(UINT, 2)])
    }
}
