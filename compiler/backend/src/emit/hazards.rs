//! Adds what the rules on sequences of instructions need. `isa/rules/instructions.toml` has their sources.

use cruller_instructions::{
    Dst, Flag, FlagReads, Instruction, MathFn, Opcode, Predicate, RegSrc, Register, Restriction,
    Type, jump_reach, restricts, unread_flags,
};
use cruller_platforms::Rule;

use super::Emitter;

/// Instructions, each with the index of the one that it goes before, in rising order.
type Additions = Vec<(usize, Instruction)>;

impl Emitter<'_> {
    /// To be run when all branches have their targets.
    pub(super) fn avoid_hazards(&mut self) {
        if self.platform.imposes(Rule::WideWriteAfterPow) {
            self.insert(self.pauses_after_pow());
        }
        if self.platform.imposes(Rule::FlagAtEot) {
            self.insert(self.last_flag_reads());
        }
        // Each round may push other jumps out of their reach.
        while self.unpredicate_long_jumps() {}
    }

    fn insert(&mut self, additions: Additions) {
        if additions.is_empty() {
            return;
        }
        let (out, origins) = cruller_instructions::insert(&self.out, &additions);
        self.locations = origins.iter().map(|&old| self.locations[old]).collect();
        self.out = out;
    }

    /// Mesa counts a null destination and a message's response too, so this does.
    fn pauses_after_pow(&self) -> Additions {
        let is_hazard = |&index: &usize| {
            let next = &self.out[index];
            matches!(self.out[index - 1].math, Some(MathFn::Pow | MathFn::Fdiv))
                && match next.message {
                    Some(_) => !next.dst.loc.is_null(),
                    None => next.opcode.form().computes() && next.spans_two_registers(),
                }
        };
        (1..self.out.len())
            .filter(is_hazard)
            .map(|index| (index, Instruction::new(Opcode::Nop, 1)))
            .collect()
    }

    fn last_flag_reads(&self) -> Additions {
        let read = |number| {
            let flag = RegSrc::scalar(Flag::new(number, 0).location(), Type::UD);
            Instruction::unary(Opcode::Mov, 1, Dst::null(Type::UD), flag).with_no_mask()
        };
        unread_flags(&self.out, FlagReads::Bytes)
            .into_iter()
            .flat_map(|(end, flags)| flags.registers().map(move |number| (end, read(number))))
            .collect()
    }

    fn is_long_jump(&self, inst: &Instruction) -> bool {
        inst.opcode == Opcode::Jmpi
            && restricts(self.platform, Restriction::JumpIndex)
            && !jump_reach(self.platform, inst.opcode).contains(&inst.jip.into())
    }

    /// Gives the predicate of each long jump, inverted, to a short one over it. Says whether there was any.
    fn unpredicate_long_jumps(&mut self) -> bool {
        let mut additions = Additions::new();
        for index in 0..self.out.len() {
            let long = self.out[index];
            if let Some(Predicate { control, invert }) = long.predicate
                && self.is_long_jump(&long)
            {
                let over = Instruction::branch(Opcode::Jmpi, 1, 2 * long.size() as i32, 0);
                additions.push((index, over.predicated_by(control, long.flag, !invert)));
                self.out[index] = Instruction::branch(Opcode::Jmpi, 1, long.jip, 0);
            }
        }
        let found = !additions.is_empty();
        self.insert(additions);
        found
    }

    /// Makes each long jump an addition to `ip`, as Beignet's `patchJMPI` does. No instruction may move after this.
    pub(super) fn finish_long_jumps(&mut self) {
        for index in 0..self.out.len() {
            let jump = self.out[index];
            if self.is_long_jump(&jump) {
                let dst = Dst::new(Register::Ip, Type::D);
                let ip = RegSrc::scalar(Register::Ip, Type::D);
                self.out[index] =
                    Instruction::binary(Opcode::Add, 1, dst, ip, jump.jip).with_no_mask();
            }
        }
    }
}
