//! One instruction.

use std::vec::IntoIter;

use super::operand::Operand;
use super::{Fault, Node, Parsed, Rule, child, children, fault, small_number};
use crate::tables::{BranchInfo, Target};
use crate::text::syntax::{OPTIONS, join_extended};
use crate::{
    CondMod, Descriptor, Dst, Flag, Form, Instruction, MathFn, Message, Opcode, PredCtrl,
    Predicate, RegSrc, Region,
};

pub struct Statement<'a> {
    pub inst: Instruction,
    /// The labels of `jip` and `uip`, each with its byte in the line.
    pub labels: [Option<(&'a str, usize)>; 2],
    /// The mnemonic's byte in the line.
    pub at: usize,
}

/// What a three-source instruction in Align1's spelling stands for.
pub fn ternary(opcode: Opcode, exec_size: u8, dst: Dst, sources: [RegSrc; 3]) -> Instruction {
    let swizzles =
        |src: &RegSrc| src.ty.size() == 8 && src.region == Region::SCALAR && exec_size > 1;
    Instruction::ternary(
        opcode,
        exec_size,
        dst,
        sources.map(|src| {
            if swizzles(&src) {
                src.replicated_double()
            } else {
                src
            }
        }),
    )
}

pub(super) fn read<'a>(target: Target, node: Node<'a>) -> Parsed<Statement<'a>> {
    let mnemonic = child(&node, Rule::mnemonic).expect("the grammar requires it");
    let options: Vec<_> = child(&node, Rule::options)
        .into_iter()
        .flat_map(|list| children(&list, Rule::name))
        .collect();
    let operands: Vec<_> = children(&node, Rule::operand).collect();
    let mut reader = Reader {
        target,
        inst: operation(target, &mnemonic)?,
        operands: operands.into_iter(),
        end: node.as_span().start() + node.as_str().trim_end().len(),
        labels: [None; 2],
    };
    reader.inst.align16 = options.iter().any(|option| option.as_str() == "Align16");
    reader.execution(&node, &mnemonic)?;
    reader.operands()?;
    reader.flags(&node)?;
    for option in options.iter().filter(|option| option.as_str() != "Align16") {
        let name = option.as_str();
        let known = OPTIONS.iter().find(|known| known.0 == name);
        known
            .ok_or_else(|| fault(option, format!("unknown option `{name}`")))?
            .2(&mut reader.inst);
        if name == "EOT" && reader.inst.message.is_none() {
            return Err(fault(option, "only a send can end a thread"));
        }
    }
    Ok(Statement {
        inst: reader.inst,
        labels: reader.labels,
        at: mnemonic.as_span().start(),
    })
}

fn operation(target: Target, mnemonic: &Node) -> Parsed<Instruction> {
    let mut parts = mnemonic.clone().into_inner();
    let name = parts.next().map_or("", |name| name.as_str());
    let opcode = Opcode::by_name(name)
        .ok_or_else(|| fault(mnemonic, format!("unknown mnemonic `{name}`")))?;
    let info = target
        .opcode(opcode)
        .map_err(|error| fault(mnemonic, error.to_string()))?;
    let mut inst = Instruction::branch(opcode, 1, 0, 0);
    match (opcode.form(), parts.next()) {
        (Form::Math, None) => {
            return Err(fault(mnemonic, "`math` needs a function, as in `math.inv`"));
        }
        (Form::Math, Some(suffix)) => {
            let unknown = || {
                fault(
                    &suffix,
                    format!("unknown math function `{}`", suffix.as_str()),
                )
            };
            inst.math = Some(MathFn::by_name(suffix.as_str()).ok_or_else(unknown)?);
        }
        (_, Some(suffix)) if info.branch_ctrl && suffix.as_str() == "b" => {
            inst.options.branch_ctrl = true
        }
        (_, Some(suffix)) => {
            return Err(fault(
                &suffix,
                format!("`{name}` takes no `.{}`", suffix.as_str()),
            ));
        }
        (_, None) => {}
    }
    Ok(inst)
}

fn flag(node: &Node) -> Parsed<Flag> {
    let mut numbers = node
        .clone()
        .into_inner()
        .map(|digits| small_number(&digits));
    Ok(Flag::new(
        numbers.next().unwrap_or(Ok(0))?,
        numbers.next().unwrap_or(Ok(0))?,
    ))
}

struct Reader<'a, 'p> {
    target: Target<'p>,
    inst: Instruction,
    operands: IntoIter<Node<'a>>,
    /// The byte at which a missing operand is reported.
    end: usize,
    labels: [Option<(&'a str, usize)>; 2],
}

impl<'a, 'p> Reader<'a, 'p> {
    fn execution(&mut self, node: &Node, mnemonic: &Node) -> Parsed<()> {
        let Some(execution) = child(node, Rule::execution) else {
            return match self.inst.opcode.form() {
                Form::Nullary | Form::Jump | Form::Wait => Ok(()),
                _ => Err(Fault {
                    at: mnemonic.as_span().end(),
                    message: "expected an execution size such as `(8|M0)`".into(),
                }),
            };
        };
        let mut numbers = children(&execution, Rule::digits);
        if let Some(size) = numbers.next() {
            self.inst.exec_size = small_number(&size)?;
            let code = self.target.isa.codes.exec_size.code(self.inst.exec_size);
            code.map_err(|_| fault(&size, "the execution size must be a power of two, up to 32"))?;
        }
        self.inst.channel_offset = numbers
            .next()
            .map_or(Ok(0), |offset| small_number(&offset))?;
        Ok(())
    }

    fn flags(&mut self, node: &Node) -> Parsed<()> {
        let inst = &mut self.inst;
        let predicate = child(node, Rule::predicate);
        inst.no_mask |= predicate
            .as_ref()
            .is_some_and(|predicate| child(predicate, Rule::no_mask).is_some());
        if let Some(enable) = predicate.and_then(|predicate| child(&predicate, Rule::enable)) {
            let control = child(&enable, Rule::name).map_or(Ok(PredCtrl::Normal), |name| {
                PredCtrl::by_name(name.as_str())
                    .ok_or_else(|| fault(&name, "unknown predicate control"))
            })?;
            inst.predicate = Some(Predicate {
                control,
                invert: child(&enable, Rule::invert).is_some(),
            });
            inst.flag = flag(&child(&enable, Rule::flag).expect("the grammar requires it"))?;
        }
        let has_early_out = inst.math.is_some_and(MathFn::is_macro);
        inst.cond_mod = has_early_out.then_some(CondMod::Ov);
        if let Some(condition) = child(node, Rule::condition) {
            let [name, named] = [Rule::name, Rule::flag]
                .map(|rule| child(&condition, rule).expect("the grammar requires it"));
            if !(has_early_out && name.as_str() == "eo") {
                inst.cond_mod = Some(
                    CondMod::by_name(name.as_str())
                        .ok_or_else(|| fault(&name, "unknown condition"))?,
                );
            }
            if inst.predicate.is_some() && inst.flag != flag(&named)? {
                return Err(fault(
                    &named,
                    "the predicate and the condition must use one flag",
                ));
            }
            inst.flag = flag(&named)?;
        }
        Ok(())
    }

    fn next(&mut self, wanted: &str) -> Parsed<Operand<'a, 'p>> {
        let node = self.operands.next().ok_or_else(|| Fault {
            at: self.end,
            message: format!("expected {wanted}"),
        })?;
        Ok(Operand {
            target: self.target,
            node,
            inst: self.inst,
        })
    }

    fn operands(&mut self) -> Parsed<()> {
        let opcode = self.inst.opcode;
        let form = self.inst.opcode.form();
        if form.computes() || matches!(form, Form::Send | Form::SplitSend | Form::Call) {
            (self.inst.dst, self.inst.saturate) = self.next("a destination")?.destination()?;
        }
        for index in 0..self.inst.math.map_or(opcode.sources(), MathFn::sources) {
            self.inst.src[index] = self.next("a source")?.source()?;
        }
        if matches!(form, Form::Send | Form::SplitSend) {
            self.inst.message = Some(self.message()?);
        }
        if let Some(branch) = self.target.isa.opcode(opcode).and_then(|info| info.branch) {
            self.targets(branch)?;
        }
        if let Some(extra) = self.operands.next() {
            return Err(fault(
                &extra,
                format!("`{}` takes no more operands", opcode.name()),
            ));
        }
        if let (false, [Some(src0), Some(src1), Some(src2)]) = (
            self.inst.align16 || self.inst.is_macro(),
            self.inst.src.map(|src| src.as_reg().copied()),
        ) {
            let Instruction {
                exec_size,
                dst,
                src,
                ..
            } = ternary(
                opcode,
                self.inst.exec_size,
                self.inst.dst,
                [src0, src1, src2],
            );
            self.inst = Instruction {
                exec_size,
                dst,
                src,
                ..self.inst
            };
        }
        self.inst.align16 |= form == Form::Ternary || self.inst.is_macro();
        Ok(())
    }

    fn message(&mut self) -> Parsed<Message> {
        let extended = self.next("an extended descriptor")?;
        let mut message = Message {
            ex_desc: extended.descriptor()?,
            ..Message::new(0, 0)
        };
        if let Descriptor::Imm(value) = message.ex_desc {
            let layout = &self.target.isa.layout;
            let bits = u128::from(value);
            let fields = &layout.extended_descriptor;
            let function = fields.function.get(bits) as u32;
            message.sfid = fields.sfid.byte(bits);
            message.eot = fields.eot.is_set(bits);
            message.src1_len = fields.src1_len.byte(bits);
            message.ex_desc = Descriptor::Imm(function);
            if join_extended(
                layout,
                message.sfid,
                message.eot,
                message.src1_len,
                function,
            ) != bits
            {
                return Err(fault(
                    &extended.node,
                    "the extended descriptor sets reserved bits",
                ));
            }
        }
        message.desc = self.next("a descriptor")?.descriptor()?;
        Ok(message)
    }

    fn targets(&mut self, branch: &BranchInfo) -> Parsed<()> {
        let first = self.next("a label")?;
        if branch.register && first.is_register() {
            self.inst.src[0] = first.source()?;
            return Ok(());
        }
        (self.inst.jip, self.labels[0]) = first.target()?;
        if self.inst.opcode.form() == Form::BranchTwo {
            let second = if branch.offsets.uip.exists() {
                self.next("a second label")?
            } else {
                first
            };
            (self.inst.uip, self.labels[1]) = second.target()?;
        }
        Ok(())
    }
}
