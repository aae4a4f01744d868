//! The rules that every function follows, between any two passes.

use super::*;

impl Function {
    /// Checks that operands have the number and types that their operation takes, that each is a leaf or in a
    /// block, and that edges and phis agree. The error shows the offending instruction.
    pub fn verify(&self) -> Result<(), String> {
        let mut placed = vec![false; self.insts.len()];
        for (_, value) in self.placed() {
            if std::mem::replace(&mut placed[value.index()], true) {
                return Err(format!("placed twice: {}", self.show(value)));
            }
        }
        let exists = |value: Value| placed[value.index()] || self[value].op.is_leaf();
        for (block, value) in self.placed() {
            let inst = &self[value];
            let fault = if !inst.args.iter().all(|&arg| exists(arg)) {
                "an operand is in no block"
            } else if inst.op == Op::Phi && inst.args.len() != self[block].preds.len() {
                "a phi needs one operand for each predecessor"
            } else if !self.is_well_typed(inst) {
                "wrong number or types of operands"
            } else {
                continue;
            };
            let types: Vec<_> = inst.args.iter().map(|&arg| self[arg].ty).collect();
            return Err(format!(
                "{fault}: {} with {types:?} in {block}",
                self.show(value)
            ));
        }
        for block in self.block_ids() {
            let terminator = self[block].terminator;
            if terminator
                .condition()
                .is_some_and(|on| !exists(on) || self[on].ty != Type::Bool)
            {
                return Err(format!("{block} branches on something that is not a Bool"));
            }
            if terminator
                .successors()
                .any(|to| to == Block::ENTRY || !self[to].preds.contains(&block))
            {
                return Err(format!("{block} is not a predecessor of its successor"));
            }
        }
        Ok(())
    }

    fn is_well_typed(&self, inst: &Inst) -> bool {
        use Op::*;
        use Type::*;
        let ty = inst.ty;
        let types: SmallVec<[Type; 4]> = inst.args.iter().map(|&arg| self[arg].ty).collect();
        let same = |count: usize| types.len() == count && types.iter().all(|&t| t == ty);
        let from = if types.len() == 1 { types[0] } else { Void };
        let addressed = matches!(types.first(), Some(I32 | I64));
        if inst.args.iter().any(|&arg| self[arg].op.is_tuple()) != matches!(inst.op, Extract(_)) {
            return false;
        }
        match inst.op {
            Const(_) | Undef | Param(_) | LocalId(_) | GroupId(_) => false,
            Lane | SimdWidth | PrivateBase | PrivateAddress(_) => false,
            Phi => same(types.len()),
            Extract(index) => {
                same(1)
                    && index
                        < if let Load { count, .. } = self[inst.args[0]].op {
                            count
                        } else {
                            4
                        }
            }
            Select => types[..] == [Bool, ty, ty],
            Add | Sub | Mul | UMulHi | SMulHi | UDiv | SDiv | URem | SRem | SMin | SMax | UMin
            | UMax | UAddSat | SAddSat | USubSat | SSubSat => ty.is_int() && same(2),
            PtrAdd => ty == I64 && same(2),
            And | Or | Xor => !ty.is_float() && same(2),
            Not => !ty.is_float() && same(1),
            Shl | LShr | AShr => {
                ty.is_int() && matches!(types[..], [a, b] if a == ty && b.is_int())
            }
            Abs | Clz | Ctz | Popcount | BitReverse => ty.is_int() && same(1),
            UCmp(_) | SCmp(_) => ty == Bool && matches!(types[..], [a, b] if a == b && a.is_int()),
            FCmp(_) => ty == Bool && matches!(types[..], [a, b] if a == b && a.is_float()),
            FAdd | FSub | FMul | FMin | FMax => ty.is_float() && same(2),
            FDiv | Math(super::Math::Pow) => matches!(ty, F16 | F32) && same(2),
            Math(_) => matches!(ty, F16 | F32) && same(1),
            Fma => ty.is_float() && same(3),
            FNeg | FAbs | Round(_) => ty.is_float() && same(1),
            ZExt | SExt => {
                ty.is_int() && (from.is_int() || from == Bool) && from.bits() < ty.bits()
            }
            Trunc => (ty.is_int() || ty == Bool) && from.is_int() && from.bits() > ty.bits(),
            Bitcast => from.bits() == ty.bits(),
            FConvert => ty.is_float() && from.is_float() && (from, ty) != (F64, F16),
            FToS | FToU => ty.is_int() && from.is_float(),
            SToF | UToF => ty.is_float() && from.is_int(),
            Pack if ty.bits() == 64 => types[..] == [I32, I32],
            Pack => types
                .iter()
                .all(|&t| t.is_int() && t.bits() * types.len() as u32 == ty.bits()),
            Spread | Replicate => same(1),
            Low | High => ty == I32 && from.bits() == 64,
            Shuffle => ty == I32 && same(2),
            Ballot => ty == I32 && from == Bool,
            Load { count, .. } => addressed && types.len() == 1 && ty.bits() >= 8 && count > 0,
            Store(_) => {
                addressed
                    && types.len() > 1
                    && types[1..]
                        .iter()
                        .all(|t| t.bits() == types[1].bits().max(8))
            }
            Atomic(atomic, _) => {
                let operands = 1 + usize::from(atomic == super::Atomic::CompareExchange);
                addressed && matches!(ty, I32 | I64) && types[1..] == [ty, ty][..operands]
            }
            Sample { .. } => {
                ty == I32 && (1..=3).contains(&types.len()) && types.iter().all(|&t| t == F32)
            }
            BlockRead { count, .. } => {
                matches!(ty, I8 | I16 | I32) && count.is_power_of_two() && types[..] == [I32, I32]
            }
            BlockWrite { .. } => matches!(
                &types[..],
                [I32, I32, elements @ ..] if elements.len().is_power_of_two()
                    && [I8, I16, I32].iter().any(|ty| elements.iter().all(|t| t == ty))
            ),
            ImageLoad { .. } | ImageRead { .. } => {
                ty == I32 && (1..=3).contains(&types.len()) && same(types.len())
            }
            ImageStore { .. } => (5..=7).contains(&types.len()) && types.iter().all(|&t| t == I32),
            Barrier | Fence { .. } => types.is_empty(),
        }
    }
}
