//! Random programs of nested branches, with an effect in every arm.

use cruller_instructions::Opcode;
use fastrand::Rng;

use super::{Branch, Node};

/// How deep constructs nest.
pub const DEPTH: usize = 3;

/// The branches of a block whose targets lie outside it, by their indices.
#[derive(Default)]
struct Loose {
    /// Their JIP is the end of the innermost construct.
    idle: Vec<usize>,
    /// Their UIP is the innermost loop's `while`.
    leaving: Vec<usize>,
    /// Their UIP is the end of the program.
    halting: Vec<usize>,
}

/// What surrounds a block.
#[derive(Clone, Copy, Default)]
struct Around {
    depth: usize,
    in_loop: bool,
    /// The depth of the call whose subroutine this is.
    call: Option<usize>,
}

struct Generator<'a> {
    random: &'a mut Rng,
    nodes: Vec<Node>,
    /// Whether the platform has `goto`, branch control and calls of many lanes.
    modern: bool,
    calls: bool,
}

/// With `scrambled`, some forward targets lead anywhere further on, which strands lanes and mixes constructs.
pub fn program(random: &mut Rng, modern: bool, scrambled: bool) -> Vec<Node> {
    let mut generator = Generator {
        random,
        nodes: Vec::new(),
        modern,
        calls: modern && !scrambled,
    };
    let mut loose = Loose::default();
    generator.block(Around::default(), &mut loose);
    let end = generator.effect();
    generator.land(&mut loose.idle, end);
    for index in loose.halting {
        generator.branch_at(index).uip = end;
    }
    if scrambled {
        generator.scramble(end);
    }
    generator.nodes
}

impl Generator<'_> {
    fn push(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn effect(&mut self) -> usize {
        let number = self.random.u16(1..);
        self.push(Node::Effect(number))
    }

    fn branch(&mut self, opcode: Opcode) -> usize {
        self.push(Node::Branch(Branch::new(opcode)))
    }

    /// A branch on new flag bits, which are often all the same.
    fn conditional(&mut self, opcode: Opcode) -> usize {
        let (keep, set) = match self.random.u8(..6) {
            0 => (0, 0),
            1 => (0, u16::MAX),
            2 => (self.random.u16(..) & self.random.u16(..), 0),
            _ => (u16::MAX, 0),
        };
        self.push(Node::Draw { keep, set });
        let index = self.branch(opcode);
        self.branch_at(index).invert = Some(self.random.bool());
        index
    }

    fn branch_at(&mut self, index: usize) -> &mut Branch {
        match &mut self.nodes[index] {
            Node::Branch(branch) => branch,
            other => unreachable!("{other:?} is no branch"),
        }
    }

    fn land(&mut self, idle: &mut Vec<usize>, target: usize) {
        for index in idle.drain(..) {
            self.branch_at(index).jip = target;
        }
    }

    fn block(&mut self, around: Around, loose: &mut Loose) {
        for _ in 0..self.random.usize(1..4) {
            if self.random.u8(..4) > 0 {
                self.effect();
            }
            let inside = Around {
                depth: around.depth + 1,
                ..around
            };
            match self.random.u8(..if around.depth < DEPTH { 11 } else { 3 }) {
                0 => {}
                1 | 2 => self.leave(around, loose),
                3..=5 => self.choice(inside, loose),
                6 | 7 => self.repetition(inside, loose),
                8 => self.jump(inside, loose),
                9 if self.calls => self.call(inside),
                _ => self.unstructured(inside, loose),
            }
        }
        if self.random.u8(..4) > 0 {
            self.effect();
        }
    }

    /// A block at whose end the thread goes on when no lane is left. Returns the branches that go there.
    fn arm(&mut self, inside: Around, loose: &mut Loose) -> Vec<usize> {
        let outer = std::mem::take(&mut loose.idle);
        self.effect();
        self.block(inside, loose);
        std::mem::replace(&mut loose.idle, outer)
    }

    fn leave(&mut self, around: Around, loose: &mut Loose) {
        let opcode = match (around.in_loop, around.call, self.random.u8(..4)) {
            (true, _, 0 | 1) => Opcode::Break,
            (true, _, 2) => Opcode::Cont,
            (_, Some(_), _) => Opcode::Ret,
            _ => Opcode::Halt,
        };
        let index = if self.random.u8(..5) == 0 {
            self.branch(opcode)
        } else {
            self.conditional(opcode)
        };
        loose.idle.push(index);
        match opcode {
            Opcode::Ret => self.branch_at(index).depth = around.call.unwrap_or(0),
            Opcode::Halt => loose.halting.push(index),
            _ => loose.leaving.push(index),
        }
    }

    fn choice(&mut self, inside: Around, loose: &mut Loose) {
        let start = self.conditional(Opcode::If);
        let mut idle = self.arm(inside, loose);
        let middle = self.random.bool().then(|| self.branch(Opcode::Else));
        let mut join = None;
        if let Some(middle) = middle {
            self.land(&mut idle, middle);
            idle = self.arm(inside, loose);
            join = (self.modern && self.random.bool()).then(|| self.push(Node::Nop));
        }
        let end = self.branch(Opcode::Endif);
        self.land(&mut idle, end);
        loose.idle.push(end);
        let first = self.branch_at(start);
        first.jip = middle.map_or(end, |middle| middle + 1);
        first.uip = end;
        if let Some(middle) = middle {
            let second = self.branch_at(middle);
            second.jip = join.unwrap_or(end);
            second.uip = end;
            second.control = join.is_some();
        }
    }

    fn repetition(&mut self, inside: Around, loose: &mut Loose) {
        let outer = std::mem::take(&mut loose.leaving);
        let head = self.nodes.len();
        let inside = Around {
            in_loop: true,
            ..inside
        };
        let mut idle = self.arm(inside, loose);
        let end = if self.random.bool() {
            self.conditional(Opcode::While)
        } else {
            let exit = self.conditional(Opcode::Break);
            idle.push(exit);
            loose.leaving.push(exit);
            self.branch(Opcode::While)
        };
        self.branch_at(end).jip = head;
        self.land(&mut idle, end);
        for index in std::mem::replace(&mut loose.leaving, outer) {
            self.branch_at(index).uip = end;
        }
    }

    fn jump(&mut self, inside: Around, loose: &mut Loose) {
        let jump = self.conditional(Opcode::Jmpi);
        self.effect();
        self.block(inside, loose);
        self.branch_at(jump).jip = self.nodes.len();
    }

    fn call(&mut self, inside: Around) {
        let call = self.conditional(Opcode::Call);
        let over = self.branch(Opcode::Jmpi);
        let callee = Around {
            in_loop: false,
            call: Some(inside.depth),
            ..inside
        };
        let mut idle = self.arm(callee, &mut Loose::default());
        let back = self.branch(Opcode::Ret);
        self.land(&mut idle, back);
        for index in [call, back] {
            self.branch_at(index).depth = inside.depth;
        }
        self.branch_at(call).jip = over + 1;
        self.branch_at(over).jip = back + 1;
    }

    /// Lanes skip a block or repeat it, through `goto` or through `brc` and `brd`.
    fn unstructured(&mut self, inside: Around, loose: &mut Loose) {
        let goto = self.modern && self.random.u8(..4) > 0;
        let (forward, backward, landing) = match goto {
            true => (Opcode::Goto, Opcode::Goto, Opcode::Join),
            false => (Opcode::Brc, Opcode::Brd, Opcode::Endif),
        };
        let skip = self.random.bool().then(|| self.conditional(forward));
        let head = self.nodes.len();
        let mut idle = self.arm(inside, loose);
        if skip.is_none() || self.random.bool() {
            let again = self.conditional(backward);
            let branch = self.branch_at(again);
            (branch.jip, branch.uip, branch.control) = (head, head, goto);
            idle.extend(goto.then_some(again));
        }
        let end = self.branch(landing);
        if let Some(skip) = skip {
            self.branch_at(skip).uip = end;
            idle.push(skip);
        }
        self.land(&mut idle, end);
        loose.idle.push(end);
    }

    fn scramble(&mut self, end: usize) {
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let Node::Branch(branch) = node else { continue };
            for target in [&mut branch.jip, &mut branch.uip] {
                let forward = *target > index || branch.opcode == Opcode::Brd;
                if forward && self.random.u8(..6) == 0 {
                    *target = self.random.usize(index + 1..=end.min(index + 12));
                }
            }
        }
    }
}
