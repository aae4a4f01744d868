//! One operand, read as what its place in the instruction calls for.

use super::{Fault, Node, Parsed, Rule, child, fault, small_number};
use crate::opcode::Arf;
use crate::tables::{Target, Trait};
use crate::text::immediate;
use crate::text::syntax::{CHANNELS, implied_type, subregister_bytes};
use crate::{
    Descriptor, Dst, Form, GRF_BYTES, Instruction, Location, MacroAcc, RegSrc, Region, Register,
    Src, Swizzle, Type,
};

pub(super) struct Operand<'a, 'p> {
    pub target: Target<'p>,
    pub node: Node<'a>,
    /// As much as has been read of its instruction.
    pub inst: Instruction,
}

pub(super) fn register(name: &str) -> Option<Register> {
    let (letters, digits) = name.split_at(
        name.trim_end_matches(|letter: char| letter.is_ascii_digit())
            .len(),
    );
    if letters == "r" {
        return digits.parse().ok().map(Register::Grf);
    }
    let arf = Arf::by_name(letters)?;
    let index = if digits.is_empty() {
        0
    } else {
        digits.parse().ok()?
    };
    Some(Register::of_architecture(arf, index))
        .filter(|register| register.architecture() == Ok((arf, index)))
}

fn channel_indices<'a>(node: &Node<'a>) -> impl Iterator<Item = u8> + 'a {
    node.as_str()
        .chars()
        .filter_map(|letter| CHANNELS.iter().position(|&each| each == letter))
        .map(|index| index as u8)
}

impl<'a> Operand<'a, '_> {
    fn part(&self, rule: Rule) -> Option<Node<'a>> {
        child(&self.node, rule)
    }

    /// Refuses the parts that this kind of operand does not have.
    fn refuse(&self, rules: &[Rule], kind: &str) -> Parsed<()> {
        match rules.iter().find_map(|&rule| self.part(rule)) {
            Some(part) => Err(fault(
                &part,
                format!("`{}` cannot be part of {kind}", part.as_str().trim_end()),
            )),
            None => Ok(()),
        }
    }

    pub(crate) fn is_register(&self) -> bool {
        let name = self
            .part(Rule::direct)
            .and_then(|direct| child(&direct, Rule::name));
        self.part(Rule::indirect).is_some()
            || name.is_some_and(|name| register(name.as_str()).is_some())
    }

    fn ty(&self) -> Parsed<Type> {
        match self.part(Rule::type_name) {
            Some(name) => Type::by_name(&name.as_str().to_ascii_lowercase())
                .ok_or_else(|| fault(&name, format!("unknown type `{}`", name.as_str()))),
            None => implied_type(self.inst.opcode.form()).ok_or_else(|| Fault {
                at: self.node.as_span().start() + self.node.as_str().trim_end().len(),
                message: "expected a type such as `:f`".into(),
            }),
        }
    }

    fn location(&self, ty: Type) -> Parsed<Location> {
        if let Some(indirect) = self.part(Rule::indirect) {
            let sub =
                small_number(&child(&indirect, Rule::digits).expect("the grammar requires it"))?;
            let offset = child(&indirect, Rule::integer).map_or(Ok(0), |offset| {
                let value =
                    immediate::integer(offset.as_str()).and_then(|value| i16::try_from(value).ok());
                value.ok_or_else(|| fault(&offset, "this offset is too large"))
            })?;
            return Ok(Location::Indirect { sub, offset });
        }
        let direct = self
            .part(Rule::direct)
            .ok_or_else(|| fault(&self.node, "expected a register"))?;
        let name = child(&direct, Rule::name).expect("the grammar requires it");
        let reg = register(name.as_str())
            .ok_or_else(|| fault(&name, format!("unknown register `{}`", name.as_str())))?;
        self.target
            .register_number(reg)
            .map_err(|error| fault(&name, error.to_string()))?;
        let byte = child(&direct, Rule::subregister).map_or(Ok(0), |sub| {
            let info = reg
                .architecture()
                .ok()
                .and_then(|(arf, _)| self.target.isa.register(arf));
            let (digits, step) = sub
                .as_str()
                .strip_suffix('b')
                .map_or((sub.as_str(), subregister_bytes(info, ty)), |bytes| {
                    (bytes, 1)
                });
            let byte = digits
                .parse::<u8>()
                .ok()
                .and_then(|index| index.checked_mul(step));
            byte.filter(|&byte| usize::from(byte) < GRF_BYTES)
                .ok_or_else(|| fault(&sub, "this lies outside the register"))
        })?;
        Ok(Location::Direct { reg, byte })
    }

    fn macro_accumulator(&self) -> Parsed<Option<MacroAcc>> {
        let Some(extra) = self
            .part(Rule::direct)
            .and_then(|direct| child(&direct, Rule::extra))
        else {
            return Ok(None);
        };
        match extra.as_str().strip_prefix("mme").map(str::parse) {
            None => Ok(Some(MacroAcc::NoMme)),
            Some(Ok(index)) => Ok(Some(MacroAcc::Mme(index))),
            Some(Err(_)) => Err(fault(&extra, format!("there is no {}", extra.as_str()))),
        }
    }

    /// The numbers of `<vstride;width,hstride>`, of which only the last must be there.
    fn region_numbers(region: &Node) -> Parsed<(Option<u8>, Option<u8>, u8)> {
        let number = |rule| {
            child(region, rule)
                .map(|node| small_number(&node))
                .transpose()
        };
        Ok((
            number(Rule::vstride)?,
            number(Rule::width)?,
            number(Rule::digits)?.unwrap_or(0),
        ))
    }

    /// The destination, and whether it saturates.
    pub fn destination(&self) -> Parsed<(Dst, bool)> {
        self.refuse(&[Rule::negate, Rule::absolute], "a destination")?;
        if !self.inst.opcode.form().computes() {
            self.refuse(&[Rule::saturate], "this destination")?;
        }
        let ty = self.ty()?;
        let mut dst = Dst {
            macro_acc: self.macro_accumulator()?,
            ..Dst::new(self.location(ty)?, ty)
        };
        if let Some(region) = self.part(Rule::region) {
            match Self::region_numbers(&region)? {
                (None, None, stride @ 1..)
                    if self.target.isa.codes.hstride.code(stride).is_ok() =>
                {
                    dst.stride = stride
                }
                _ => {
                    return Err(fault(
                        &region,
                        "a destination's region is `<1>`, `<2>` or `<4>`",
                    ));
                }
            }
        }
        if let Some(channels) = self.part(Rule::channels) {
            dst.write_mask =
                channel_indices(&channels).fold(0, |mask, channel| mask | 1 << channel);
        }
        Ok((dst, self.part(Rule::saturate).is_some()))
    }

    pub fn source(&self) -> Parsed<Src> {
        self.refuse(&[Rule::saturate], "a source")?;
        let ty = self.ty()?;
        if let Some(number) = self.part(Rule::number) {
            return immediate::parse(number.as_str(), ty)
                .map(Src::Imm)
                .map_err(|message| fault(&number, message));
        }
        let mut src = RegSrc::scalar(self.location(ty)?, ty);
        if !self.inst.opcode.form().computes() {
            self.refuse(
                &[Rule::negate, Rule::absolute, Rule::channels],
                "this source",
            )?;
            return Ok(src.into());
        }
        src.region = self.region()?;
        src.abs = self.part(Rule::absolute).is_some();
        src.macro_acc = self.macro_accumulator()?;
        if let Some(negate) = self.part(Rule::negate) {
            // `iga64` writes `~` on every logic instruction, even where the modifier is an arithmetic negation.
            let inverts = self
                .target
                .isa
                .opcode(self.inst.opcode)
                .is_some_and(|info| info.has(Trait::Logic));
            if negate.as_str() == "~" && !inverts {
                return Err(fault(
                    &negate,
                    "this instruction can negate a source, but not invert it",
                ));
            }
            src.negate = true;
        }
        if let Some(channels) = self.part(Rule::channels) {
            src.swizzle = match channel_indices(&channels).collect::<Vec<_>>()[..] {
                [only] => Swizzle([only; 4]),
                [x, y, z, w] => Swizzle([x, y, z, w]),
                _ => return Err(fault(&channels, "a swizzle has one letter or four")),
            };
        }
        Ok(src.into())
    }

    fn region(&self) -> Parsed<Region> {
        let inst = &self.inst;
        let codes = &self.target.isa.codes;
        let is_ternary = inst.opcode.form() == Form::Ternary;
        let Some(node) = self.part(Rule::region) else {
            return Ok(match inst.exec_size {
                _ if inst.align16 || is_ternary || inst.is_macro() => Region::ALIGN16,
                1 => Region::SCALAR,
                _ => Region::strided(1),
            });
        };
        let region = match Self::region_numbers(&node)? {
            (None | Some(0), None, 0) if is_ternary => Region::SCALAR,
            (None | Some(2 | 4 | 8), None, 1) | (Some(1), None, 0) if is_ternary => Region::ALIGN16,
            (Some(vstride), Some(width), hstride) if vstride != Region::PER_ROW => {
                Region::new(vstride, width, hstride)
            }
            (None, Some(width), hstride) => Region::new(Region::PER_ROW, width, hstride),
            _ if is_ternary => {
                return Err(fault(
                    &node,
                    "each of three sources is a scalar or consecutive elements",
                ));
            }
            _ => {
                return Err(fault(
                    &node,
                    "a source's region is `<vstride;width,hstride>`",
                ));
            }
        };
        let checks = [
            (&codes.vstride, region.vstride),
            (&codes.width, region.width),
            (&codes.hstride, region.hstride),
        ];
        for (codes, value) in checks {
            codes
                .code(value)
                .map_err(|error| fault(&node, error.to_string()))?;
        }
        Ok(region)
    }

    pub fn descriptor(&self) -> Parsed<Descriptor> {
        self.refuse(
            &[Rule::saturate, Rule::negate, Rule::absolute, Rule::channels],
            "a descriptor",
        )?;
        let descriptor = match self.part(Rule::number) {
            Some(number) => immediate::integer(number.as_str())
                .and_then(|value| value.try_into().ok())
                .map(Descriptor::Imm),
            None => match self.location(Type::UD)? {
                Location::Direct {
                    reg: Register::Address,
                    byte,
                } => Some(Descriptor::Address(byte / 4)),
                _ => None,
            },
        };
        descriptor.ok_or_else(|| {
            fault(
                &self.node,
                "a descriptor is a 32-bit number or a dword of a0",
            )
        })
    }

    /// A distance in bytes, or else a label and its byte in the line.
    pub fn target(&self) -> Parsed<(i32, Option<(&'a str, usize)>)> {
        self.refuse(
            &[
                Rule::saturate,
                Rule::negate,
                Rule::absolute,
                Rule::indirect,
                Rule::region,
                Rule::channels,
            ],
            "a target",
        )?;
        if let Some(label) = self.part(Rule::direct) {
            return Ok((0, Some((label.as_str(), label.as_span().start()))));
        }
        let distance = self
            .part(Rule::number)
            .and_then(|number| immediate::integer(number.as_str())?.try_into().ok());
        Ok((
            distance
                .ok_or_else(|| fault(&self.node, "a target is a label or a distance in bytes"))?,
            None,
        ))
    }
}
