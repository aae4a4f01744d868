//! The IR as text, for people.

use std::fmt::{self, Display, Formatter};

use super::*;

impl Display for Block {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "b{}", self.0)
    }
}

impl Function {
    /// A value as an operand: leaves are spelt out.
    fn operand(&self, value: Value) -> String {
        let inst = &self[value];
        match (inst.op, inst.ty) {
            (Op::Const(bits), Type::F32) => format!("{:?}", f32::from_bits(bits as u32)),
            (Op::Const(bits), Type::F64) => format!("{:?}", f64::from_bits(bits)),
            (Op::Const(bits), ty) if ty.is_int() && ty.signed(bits).unsigned_abs() < 1 << 16 => {
                ty.signed(bits).to_string()
            }
            (Op::Const(bits), _) => format!("{bits:#x}"),
            (Op::Param(param), _) => format!("{param:?}"),
            (op, _) if op.is_leaf() => format!("{op:?}"),
            _ => format!("%{}", value.0),
        }
    }

    /// One instruction as a line of text.
    pub(crate) fn show(&self, value: Value) -> String {
        let inst = &self[value];
        let args = inst
            .args
            .iter()
            .map(|&arg| self.operand(arg))
            .collect::<Vec<_>>()
            .join(", ");
        let access = |access: Access| {
            let volatile = if access.volatile { " volatile" } else { "" };
            let invariant = if access.invariant { " invariant" } else { "" };
            format!(
                "{:?} align {}{volatile}{invariant}",
                access.space, access.align
            )
        };
        let op = match inst.op {
            Op::Load { access: how, count } => format!("Load({count} of {})", access(how)),
            Op::Store(how) => format!("Store({})", access(how)),
            op => format!("{op:?}"),
        };
        match inst.ty {
            Type::Void => format!("{op} {args}"),
            ty => format!("%{}: {ty:?} = {op} {args}", value.0),
        }
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for block in self.block_ids() {
            let data = &self[block];
            let preds: Vec<_> = data.preds.iter().map(Block::to_string).collect();
            writeln!(f, "{block}({}):", preds.join(", "))?;
            for &value in data.phis.iter().chain(&data.insts) {
                writeln!(f, "    {}", self.show(value))?;
            }
            match data.terminator {
                Terminator::Return => writeln!(f, "    Return")?,
                Terminator::Jump(to) => writeln!(f, "    Jump {to}")?,
                Terminator::Branch(on, yes, no) => {
                    writeln!(f, "    Branch {}, {yes}, {no}", self.operand(on))?
                }
            }
        }
        Ok(())
    }
}
