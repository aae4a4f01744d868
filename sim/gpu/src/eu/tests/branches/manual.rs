//! The branch instructions as the pseudocode of IVB PRM vol. 4 part 3, chapter 6, has them: each channel has an
//! instruction pointer, and is enabled when that equals the thread's.
//!
//! It departs from the pseudocode where the prose beside it, and every compiler, need something else:
//! - A branch moves only the channels that are enabled, and other instructions take those along.
//! - A channel that breaks waits after the `while` that UIP names, since it must not run it.
//! - A `call` saves the call mask from before it.
//!
//! That volume has no `goto`, `join` or branch control. They are here as Intel's compiler and Mesa use them.

use cruller_instructions::Opcode;

use super::{Branch, LANES, Node, mix};

/// What a program leaves behind.
#[derive(Debug, PartialEq, Eq)]
pub struct Trace {
    /// A hash of the effects that the thread ran, with or without a channel.
    pub thread: u32,
    /// A hash of those that each channel ran.
    pub lanes: [u32; LANES],
    pub instructions: u64,
}

/// Where a channel that was not dispatched points.
const NOWHERE: usize = usize::MAX;

struct Machine<'a> {
    program: &'a [Node],
    /// ExIP.
    ip: usize,
    /// PcIP.
    channel_ips: [usize; LANES],
    flag: u16,
    call_mask: u16,
    /// The return address and the outer call mask, in the register of each depth of calls.
    returns: [(usize, u16); super::generate::DEPTH + 1],
    trace: Trace,
}

/// Runs a program, unless that takes more than `patience` nodes.
pub fn run(program: &[Node], dispatched: u16, patience: usize) -> Option<Trace> {
    let mut machine = Machine {
        program,
        ip: 0,
        channel_ips: [NOWHERE; LANES],
        flag: 0,
        call_mask: dispatched,
        returns: Default::default(),
        trace: Trace {
            thread: 0,
            lanes: [0; LANES],
            instructions: 0,
        },
    };
    machine.send(dispatched, 0);
    for _ in 0..patience {
        let Some(&node) = program.get(machine.ip) else {
            return Some(machine.trace);
        };
        machine.step(node);
    }
    None
}

fn channels(mask: u16) -> impl Iterator<Item = usize> {
    (0..LANES).filter(move |channel| mask >> channel & 1 != 0)
}

impl Machine<'_> {
    /// The channels that point at `ip`.
    fn at(&self, ip: usize) -> u16 {
        let there = (0..LANES).filter(|&channel| self.channel_ips[channel] == ip);
        there.fold(0, |mask, channel| mask | 1 << channel)
    }

    fn send(&mut self, mask: u16, ip: usize) {
        channels(mask).for_each(|channel| self.channel_ips[channel] = ip);
    }

    fn step(&mut self, node: Node) {
        let enabled = self.at(self.ip);
        self.trace.instructions += node.instructions();
        self.send(enabled, self.ip + 1);
        match node {
            Node::Effect(number) => {
                self.trace.thread = mix(self.trace.thread, number);
                for channel in channels(enabled) {
                    self.trace.lanes[channel] = mix(self.trace.lanes[channel], number);
                }
            }
            Node::Draw { keep, set } => self.flag = (self.trace.thread >> 16) as u16 & keep | set,
            Node::Nop => {}
            Node::Branch(branch) => return self.ip = self.branch(branch, enabled),
        }
        self.ip += 1;
    }

    /// Moves the channels that do not go to the next instruction, and returns where the thread goes.
    fn branch(&mut self, branch: Branch, enabled: u16) -> usize {
        let Branch { jip, uip, .. } = branch;
        let next = self.ip + 1;
        let predicate = match branch.invert {
            None => u16::MAX,
            Some(false) => self.flag,
            Some(true) => !self.flag,
        };
        let holds = enabled & predicate;
        let fails = enabled & !predicate;
        let join = if branch.control { uip } else { jip };
        match branch.opcode {
            Opcode::If => self.send(fails, join),
            Opcode::Else => self.send(enabled, join),
            Opcode::Break => {
                let is_while = self.program.get(uip).and_then(Node::opcode) == Some(Opcode::While);
                self.send(holds, uip + usize::from(is_while));
            }
            Opcode::Cont | Opcode::Halt | Opcode::Brc => self.send(holds, uip),
            Opcode::Goto => {
                let going = if branch.control { holds } else { fails };
                self.send(going, uip);
                if uip < next && going != 0 {
                    return uip;
                }
            }
            Opcode::Endif | Opcode::Join => return if enabled == 0 { jip } else { next },
            Opcode::While => {
                self.send(holds, jip);
                return if holds != 0 { jip } else { next };
            }
            Opcode::Brd => {
                self.send(holds, jip);
                return if self.at(jip) != 0 { jip } else { next };
            }
            Opcode::Jmpi if predicate & 1 != 0 => {
                self.send(enabled, jip);
                return jip;
            }
            Opcode::Call if holds != 0 => {
                self.send(holds, jip);
                self.returns[branch.depth] = (next, self.call_mask);
                self.call_mask = holds;
                return jip;
            }
            Opcode::Jmpi | Opcode::Call => return next,
            Opcode::Ret => {
                let (address, outer_mask) = self.returns[branch.depth];
                self.send(holds, address);
                self.call_mask &= !holds;
                if self.call_mask != 0 {
                    return next;
                }
                self.call_mask = outer_mask;
                return address;
            }
            other => unreachable!("`{}` is no branch", other.name()),
        }
        // "If PcIP != IP + 1 for all channels, jump to JIP."
        if self.at(next) == 0 { jip } else { next }
    }
}
