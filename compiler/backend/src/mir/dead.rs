//! Removes the instructions whose work selection folded into their users.

use rustc_hash::FxHashMap;

use super::{Effect, Inst, Program};

impl Program {
    pub fn remove_dead(&mut self) {
        let insts: Vec<&Inst> = self.insts().collect();
        // Registers, then flags.
        let flag_key = |flag: super::FlagId| self.registers.len() + flag.0 as usize;
        let mut writers = FxHashMap::<usize, Vec<usize>>::default();
        let mut pending = Vec::new();
        for (index, inst) in insts.iter().enumerate() {
            for key in inst
                .written()
                .map(|span| span.vreg.index())
                .into_iter()
                .chain(inst.flag_written().map(flag_key))
            {
                writers.entry(key).or_default().push(index);
            }
            if !matches!(inst.effect(), Effect::None | Effect::Reads(_)) {
                pending.push(index);
            }
        }
        let mut live = vec![false; insts.len()];
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut live[index], true) {
                let inst = insts[index];
                for key in inst
                    .reads()
                    .map(|span| span.vreg.index())
                    .chain(inst.flags_read().map(flag_key))
                {
                    pending.extend(writers.remove(&key).unwrap_or_default());
                }
            }
        }
        let mut live = live.into_iter();
        for block in &mut self.blocks {
            block.insts.retain(|_| live.next() == Some(true));
        }
    }
}
