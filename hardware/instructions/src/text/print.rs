//! From instructions to text.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use cruller_platforms::Platform;

use super::immediate;
use super::syntax::{CHANNELS, OPTIONS, implied_type, join_extended, subregister_bytes};
use crate::program::{offsets, target_count, target_origin};
use crate::tables::{Isa, Spelling, Trait};
use crate::{
    Descriptor, Dst, Form, Instruction, Location, MacroAcc, Message, PredCtrl, RegSrc, Region, Src,
    Swizzle, Type,
};

/// One instruction of a listing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub offset: usize,
    /// `L` and the offset, if a branch comes here.
    pub label: Option<String>,
    /// Without a newline.
    pub text: String,
}

/// One line for each instruction. A target that is not the start of one is written as a distance.
pub fn listing(platform: &Platform, program: &[Instruction]) -> Vec<Line> {
    lines(platform, program, false)
}

/// With `end_label`, the end of the program can be a target too, and then has a line without text.
pub fn lines(platform: &Platform, program: &[Instruction], end_label: bool) -> Vec<Line> {
    let offsets = offsets(program);
    let places = &offsets[..program.len() + usize::from(end_label)];
    let labels: BTreeSet<i64> = program
        .iter()
        .zip(&offsets)
        .flat_map(|(inst, &offset)| {
            let targets = [inst.jip, inst.uip].into_iter().take(target_count(inst));
            targets.map(move |target| target_origin(inst, offset) + i64::from(target))
        })
        .filter(|target| places.binary_search(target).is_ok())
        .collect();
    let isa = Isa::of(platform.generation);
    let line = |(index, &offset): (usize, &i64)| Line {
        offset: offset as usize,
        label: labels.contains(&offset).then(|| format!("L{offset}")),
        text: program
            .get(index)
            .map(|inst| {
                Printer {
                    isa,
                    offset,
                    labels: &labels,
                }
                .line(inst)
            })
            .unwrap_or_default(),
    };
    places.iter().enumerate().map(line).collect()
}

/// On one line without columns, and with targets as distances in bytes.
impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = Printer {
            isa: Isa::newest_with(self.opcode),
            offset: 0,
            labels: &BTreeSet::new(),
        }
        .line(self);
        f.pad(&line.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// The SIMD1 or Align1 instruction that `iga64` writes for a three-source one, if there is one.
fn ternary_as_align1(inst: &Instruction) -> Option<Instruction> {
    let mut plain = *inst;
    if inst.dst.write_mask != Dst::XYZW {
        let size = inst.dst.ty.size() as u8;
        let masks: &[u8] = if size == 8 {
            &[0b0011, 0b1100]
        } else {
            &[0b0001, 0b0010, 0b0100, 0b1000]
        };
        let element = masks.iter().position(|&mask| mask == inst.dst.write_mask)? as u8;
        let Location::Direct { reg, byte } = inst.dst.loc else {
            return None;
        };
        plain.dst = Dst::new(
            Location::Direct {
                reg,
                byte: byte.checked_add(element * size)?,
            },
            inst.dst.ty,
        );
        plain.exec_size = 1;
    }
    let mut sources = [
        *inst.src[0].as_reg()?,
        *inst.src[1].as_reg()?,
        *inst.src[2].as_reg()?,
    ];
    for src in sources
        .iter_mut()
        .filter(|src| src.swizzle != Swizzle::XYZW)
    {
        let Location::Direct { reg, byte } = src.loc else {
            return None;
        };
        let byte = byte.checked_add(if src.swizzle == Swizzle::ZWZW { 8 } else { 0 })?;
        *src = RegSrc {
            loc: Location::Direct { reg, byte },
            region: Region::SCALAR,
            swizzle: Swizzle::XYZW,
            ..*src
        };
    }
    plain.src = sources.map(Src::Reg);
    let again = super::parse::ternary(inst.opcode, plain.exec_size, plain.dst, sources);
    ((again.exec_size, again.dst, again.src) == (inst.exec_size, inst.dst, inst.src))
        .then_some(plain)
}

struct Printer<'a> {
    isa: &'static Isa,
    offset: i64,
    labels: &'a BTreeSet<i64>,
}

impl Printer<'_> {
    fn line(&self, inst: &Instruction) -> String {
        let form = inst.opcode.form();
        let mut inst = *inst;
        // From here on, `align16` says whether the text must mention it.
        if inst.is_macro() {
            inst.align16 = false;
        } else if let Some(plain) = (form == Form::Ternary)
            .then(|| ternary_as_align1(&inst))
            .flatten()
        {
            inst = Instruction {
                align16: false,
                ..plain
            };
        }
        let inst = &inst;
        let implied_size = matches!(form, Form::Nullary | Form::Jump | Form::Wait);
        let size = match (inst.exec_size, inst.channel_offset) {
            (1, 0) if implied_size => String::new(),
            (size, offset) => format!("({size}|M{offset})"),
        };
        let mut line = format!(
            "{:<9} {:<10} {size:<8} {:<8}",
            predicate(inst),
            mnemonic(inst),
            condition(inst)
        );
        for operand in self.operands(inst) {
            let _ = write!(line, " {operand:<18}");
        }
        let spelled = OPTIONS
            .iter()
            .filter(|option| option.1(inst))
            .map(|option| option.0);
        let options: Vec<_> = inst
            .align16
            .then_some("Align16")
            .into_iter()
            .chain(spelled)
            .collect();
        if !options.is_empty() {
            let _ = write!(line, " {{{}}}", options.join(","));
        }
        line.truncate(line.trim_end().len());
        line
    }

    fn operands(&self, inst: &Instruction) -> Vec<String> {
        let form = inst.opcode.form();
        let mut operands = Vec::new();
        if form.computes() {
            operands.push(self.destination(inst));
        } else if matches!(form, Form::Send | Form::SplitSend | Form::Call) {
            operands.push(self.plain(inst, inst.dst.loc, inst.dst.ty, &write_mask(&inst.dst)));
        }
        for (index, src) in inst.src.iter().enumerate() {
            match src {
                Src::None => {}
                Src::Imm(imm) => {
                    operands.push(format!("{}:{}", immediate::print(*imm), imm.ty.name()))
                }
                Src::Reg(reg) if form.computes() || form == Form::Wait => {
                    operands.push(self.source(inst, index, reg))
                }
                Src::Reg(reg) => operands.push(self.plain(inst, reg.loc, reg.ty, "")),
            }
        }
        if let Some(message) = inst.message {
            operands.extend(self.descriptors(message));
        }
        let has_uip = self
            .isa
            .opcode(inst.opcode)
            .and_then(|info| info.branch)
            .is_none_or(|row| row.offsets.uip.exists());
        for distance in [inst.jip, inst.uip]
            .into_iter()
            .take(target_count(inst).min(1 + usize::from(has_uip)))
        {
            let target = target_origin(inst, self.offset) + i64::from(distance);
            operands.push(if self.labels.contains(&target) {
                format!("L{target}")
            } else {
                distance.to_string()
            });
        }
        operands
    }

    fn descriptors(&self, message: Message) -> [String; 2] {
        let extended = match message.ex_desc {
            Descriptor::Address(dword) => format!("a0.{dword}"),
            Descriptor::Imm(function) => {
                format!(
                    "0x{:X}",
                    join_extended(
                        &self.isa.layout,
                        message.sfid,
                        message.eot,
                        message.src1_len,
                        function
                    )
                )
            }
        };
        match message.desc {
            Descriptor::Address(dword) => [extended, format!("a0.{dword}")],
            Descriptor::Imm(value) => [extended, format!("0x{value:08X}")],
        }
    }

    /// With `brief`, a subregister of 0 is left out.
    fn location(&self, location: Location, ty: Type, brief: bool) -> String {
        let (register, byte) = match location {
            Location::Direct { reg, byte } => (reg, byte),
            Location::Indirect { sub, offset: 0 } => return format!("r[a0.{sub}]"),
            Location::Indirect { sub, offset } => return format!("r[a0.{sub},{offset}]"),
        };
        let info = register
            .architecture()
            .ok()
            .and_then(|(arf, _)| self.isa.register(arf));
        let written = info.map_or(Spelling::Numbered, |info| info.written);
        let name = match register.architecture() {
            Err(number) => format!("r{number}"),
            Ok((arf, index)) if written == Spelling::Numbered => format!("{}{index}", arf.name()),
            Ok((arf, _)) => arf.name().to_owned(),
        };
        match subregister_bytes(info, ty) {
            _ if byte == 0 && (brief || written == Spelling::Bare) => name,
            step if byte % step == 0 => format!("{name}.{}", byte / step),
            _ => format!("{name}.{byte}b"),
        }
    }

    /// An operand of a send or a branch, which has no region, and a type only if it is not the usual one.
    fn plain(&self, inst: &Instruction, location: Location, ty: Type, mask: &str) -> String {
        let text = self.location(location, ty, inst.message.is_some()) + mask;
        if implied_type(inst.opcode.form()) == Some(ty) {
            text
        } else {
            format!("{text}:{}", ty.name())
        }
    }

    fn destination(&self, inst: &Instruction) -> String {
        let dst = &inst.dst;
        let saturate = if inst.saturate { "(sat)" } else { "" };
        let rest = dst.macro_acc.map_or_else(
            || format!("<{}>{}", dst.stride, write_mask(dst)),
            macro_accumulator,
        );
        format!(
            "{saturate}{}{rest}:{}",
            self.location(dst.loc, dst.ty, dst.macro_acc.is_some()),
            dst.ty.name()
        )
    }

    fn source(&self, inst: &Instruction, index: usize, src: &RegSrc) -> String {
        let inverts = self
            .isa
            .opcode(inst.opcode)
            .is_some_and(|info| info.has(Trait::NegateIsNot));
        let negate = if !src.negate {
            ""
        } else if inverts {
            "~"
        } else {
            "-"
        };
        let abs = if src.abs { "(abs)" } else { "" };
        let Region {
            vstride,
            width,
            hstride,
        } = src.region;
        let short = inst.opcode.form() == Form::Ternary && !inst.align16;
        let mut rest = match src.macro_acc {
            Some(extra) if src.region == Region::SCALAR => macro_accumulator(extra) + "<0>",
            Some(extra) => macro_accumulator(extra),
            None if short && index == 2 => format!("<{hstride}>"),
            None if short => format!("<{};{hstride}>", 2 * hstride),
            None if vstride == Region::PER_ROW => format!("<{width},{hstride}>"),
            None => format!("<{vstride};{width},{hstride}>"),
        };
        if src.swizzle != Swizzle::XYZW {
            rest.push('.');
            rest.extend(
                src.swizzle
                    .0
                    .map(|channel| CHANNELS[usize::from(channel) % CHANNELS.len()]),
            );
        }
        format!(
            "{negate}{abs}{}{rest}:{}",
            self.location(src.loc, src.ty, src.macro_acc.is_some()),
            src.ty.name()
        )
    }
}

fn mnemonic(inst: &Instruction) -> String {
    match (inst.opcode.name(), inst.math) {
        (name, Some(function)) => format!("{name}.{}", function.name()),
        (name, None) if inst.options.branch_ctrl => format!("{name}.b"),
        (name, None) => name.to_owned(),
    }
}

fn flag(inst: &Instruction) -> String {
    format!("f{}.{}", inst.flag.reg, inst.flag.sub)
}

fn predicate(inst: &Instruction) -> String {
    let flag = inst.predicate.map(|predicate| {
        let flag = format!("{}{}", if predicate.invert { "~" } else { "" }, flag(inst));
        if predicate.control == PredCtrl::Normal {
            flag
        } else {
            format!("{flag}.{}", predicate.control.name())
        }
    });
    match (inst.no_mask, flag) {
        (true, Some(flag)) => format!("(W&{flag})"),
        (true, None) => "(W)".to_owned(),
        (false, Some(flag)) => format!("({flag})"),
        (false, None) => String::new(),
    }
}

fn condition(inst: &Instruction) -> String {
    match inst.cond_mod {
        _ if inst.math.is_some_and(|function| function.is_macro()) => format!("(eo){}", flag(inst)),
        Some(condition) => format!("({}){}", condition.name(), flag(inst)),
        None => String::new(),
    }
}

fn write_mask(dst: &Dst) -> String {
    match dst.write_mask {
        Dst::XYZW => String::new(),
        0 => ".none".to_owned(),
        mask => ['.']
            .into_iter()
            .chain(
                (0..4)
                    .filter(|bit| mask >> bit & 1 != 0)
                    .map(|bit| CHANNELS[bit]),
            )
            .collect(),
    }
}

fn macro_accumulator(extra: MacroAcc) -> String {
    match extra {
        MacroAcc::Mme(index) => format!(".mme{index}"),
        MacroAcc::NoMme => ".nomme".to_owned(),
    }
}
