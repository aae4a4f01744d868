//! The rules of `isa/rules/instructions.toml` that show in a program's text.

use cruller_commands::Packet;
use cruller_commands::messages::{Lengths, Port};
use cruller_platforms::{Platform, Rule};

use crate::flags::{FlagReads, unread_flags};
use crate::program::Targets;
use crate::{Descriptor, Instruction, MathFn, Opcode};

/// The instructions that break one of the platform's rules on sequences, in their order, each with the rule.
pub fn sequence_breaches(platform: &Platform, program: &[Instruction]) -> Vec<(usize, Rule)> {
    type Check = fn(&Sequence, usize) -> bool;
    let checks: [(Rule, Check); 6] = [
        (Rule::WideWriteAfterPow, |code, at| code.follows_pow(at)),
        (Rule::ElseJoin, |code, at| code.passes_endif(at)),
        (Rule::BranchSizes, |code, at| code.differs_in_size(at)),
        (Rule::WaitAfterWait, |code, at| code.waits_again(at)),
        (Rule::MachFirstQuarter, |code, at| {
            code.mach(at).is_some_and(|mach| mach.channel_offset != 0)
        }),
        (Rule::MachAllChannels, |code, at| {
            code.mach(at)
                .is_some_and(|mach| !mach.no_mask || mach.predicate.is_some())
        }),
    ];
    let code = Sequence {
        platform,
        program,
        targets: Targets::new(program),
    };
    let mut breaches = Vec::new();
    for (rule, breaks) in checks {
        if platform.imposes(rule) {
            let found = (0..program.len()).filter(|&index| breaks(&code, index));
            breaches.extend(found.map(|index| (index, rule)));
        }
    }
    if platform.imposes(Rule::FlagAtEot) {
        let found = unread_flags(program, FlagReads::Registers);
        breaches.extend(found.iter().map(|&(index, _)| (index, Rule::FlagAtEot)));
    }
    breaches.sort_by_key(|&(index, _)| index);
    breaches
}

/// A program to check. Each check is true if the instruction at an index breaks its rule.
struct Sequence<'a> {
    platform: &'a Platform,
    program: &'a [Instruction],
    targets: Targets<'a>,
}

impl Sequence<'_> {
    fn previous(&self, index: usize) -> Option<&Instruction> {
        self.program.get(index.checked_sub(1)?)
    }

    fn mach(&self, index: usize) -> Option<&Instruction> {
        Some(&self.program[index]).filter(|inst| inst.opcode == Opcode::Mach)
    }

    /// Where an offset of the branch at `index` leads, if the instruction there has this opcode.
    fn target(&self, index: usize, distance: i32, opcode: Opcode) -> Option<usize> {
        let target = self.targets.resolve(index, distance)?;
        (self.program.get(target)?.opcode == opcode).then_some(target)
    }

    /// Intel's compiler lets a send or a null destination follow, and so does this.
    fn follows_pow(&self, index: usize) -> bool {
        let inst = &self.program[index];
        let function = self.previous(index).and_then(|previous| previous.math);
        matches!(function, Some(MathFn::Pow | MathFn::Fdiv))
            && inst.opcode.form().computes()
            && !inst.dst.loc.is_null()
            && inst.spans_two_registers()
    }

    fn passes_endif(&self, index: usize) -> bool {
        let inst = &self.program[index];
        if inst.opcode != Opcode::Else {
            return false;
        }
        self.target(index, inst.jip, Opcode::Endif)
            .is_some_and(|endif| {
                self.program[endif + 1..]
                    .iter()
                    .take_while(|next| !next.opcode.form().has_target() && !next.ends_thread())
                    .any(|next| self.stores_without_mask(next))
            })
    }

    fn stores_without_mask(&self, inst: &Instruction) -> bool {
        let Some(message) = inst.message.filter(|_| inst.no_mask) else {
            return false;
        };
        let Descriptor::Imm(descriptor) = message.desc else {
            return false;
        };
        message.sfid != Port::Gateway.sfid()
            && Lengths::decode(self.platform.generation, descriptor)
                .is_ok_and(|lengths| lengths.response == 0)
    }

    fn differs_in_size(&self, index: usize) -> bool {
        let inst = &self.program[index];
        let partners = match inst.opcode {
            Opcode::If | Opcode::Else => {
                [inst.jip, inst.uip].map(|distance| self.target(index, distance, Opcode::Endif))
            }
            Opcode::Break | Opcode::Cont => [self.target(index, inst.uip, Opcode::While), None],
            _ => return false,
        };
        partners
            .into_iter()
            .flatten()
            .any(|partner| self.program[partner].exec_size != inst.exec_size)
    }

    fn waits_again(&self, index: usize) -> bool {
        let is_wait = |inst: &Instruction| inst.opcode == Opcode::Wait;
        is_wait(&self.program[index]) && self.previous(index).is_some_and(is_wait)
    }
}
