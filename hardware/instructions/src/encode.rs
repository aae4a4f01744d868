//! From an [`Instruction`] to its bits.

use cruller_platforms::{Feature, Platform};

use crate::error::{Error, Result, ensure};
use crate::field::Field;
use crate::opcode::RegisterFile;
use crate::tables::{BranchInfo, KindFields, Layout, OpcodeInfo, Origin, Target, Trait, TypePlace};
use crate::{
    CondMod, Descriptor, Dst, Form, Immediate, Instruction, Location, MacroAcc, Message, RegSrc,
    Region, Register, Src, Swizzle, Type, compact,
};

/// Appends the encoding: 8 bytes if `options.compacted`, else 16.
pub fn encode(platform: &Platform, inst: &Instruction, out: &mut Vec<u8>) -> Result<()> {
    let target = Target::new(platform);
    let full = full_bits(target, inst)?;
    if inst.options.compacted {
        let compact = compact::shrink(target, full)
            .ok_or_else(|| Error::new("it has no compact encoding"))?;
        out.extend(compact.to_le_bytes());
    } else {
        out.extend(full.to_le_bytes());
    }
    Ok(())
}

/// Whether the instruction has an 8-byte encoding.
pub fn can_compact(platform: &Platform, inst: &Instruction) -> bool {
    let target = Target::new(platform);
    let mut inst = *inst;
    inst.options.compacted = true;
    full_bits(target, &inst).is_ok_and(|full| compact::shrink(target, full).is_some())
}

/// The 16-byte encoding, in which the compaction bit is as the options say.
pub(crate) fn full_bits(target: Target, inst: &Instruction) -> Result<u128> {
    let info = target.opcode(inst.opcode)?;
    let mut encoder = Encoder {
        target,
        layout: &target.isa.layout,
        inst,
        info,
        bits: 0,
    };
    encoder.instruction()?;
    Ok(encoder.bits)
}

struct Encoder<'a> {
    target: Target<'a>,
    layout: &'static Layout,
    inst: &'a Instruction,
    info: &'static OpcodeInfo,
    bits: u128,
}

impl Encoder<'_> {
    fn put(&mut self, field: &Field, value: impl Into<i128>) -> Result<()> {
        field.put(&mut self.bits, value)
    }

    fn instruction(&mut self) -> Result<()> {
        let inst = self.inst;
        let form = self.inst.opcode.form();
        self.check_shape()?;
        self.header()?;
        self.control()?;
        match form {
            Form::Nullary => Ok(()),
            Form::Unary | Form::Binary | Form::Math => {
                self.destination(&inst.dst)?;
                self.source(0, &inst.src[0])?;
                self.source(1, &inst.src[1])
            }
            Form::Ternary => self.ternary(),
            Form::Send => self.send(),
            Form::SplitSend => self.split_send(),
            Form::Branch | Form::BranchTwo | Form::Jump | Form::Call => self.branch(
                self.info
                    .branch
                    .expect("the model gives every branch a row"),
            ),
            Form::Return => {
                self.destination(&Dst::null(Type::UD))?;
                self.register_source(
                    0,
                    &RegSrc {
                        region: Region::PAIR,
                        ..self.register(0)?
                    },
                )
            }
            Form::Wait => {
                let count = self.register(0)?;
                self.destination(&Dst::new(count.loc, count.ty))?;
                self.register_source(0, &count)
            }
        }
    }

    /// Refuses what the opcode has no place for, which would otherwise be dropped without a word.
    fn check_shape(&self) -> Result<()> {
        let inst = self.inst;
        let form = self.inst.opcode.form();
        let name = self.inst.opcode.name();
        ensure!(
            inst.math.is_some() == (form == Form::Math),
            "math, and nothing else, needs a function"
        );
        ensure!(
            inst.message.is_some() == matches!(form, Form::Send | Form::SplitSend),
            "only a send has a message"
        );
        ensure!(
            form.computes() || inst.cond_mod.is_none(),
            "`{name}` takes no condition"
        );
        let count = match self.info.branch {
            Some(branch) => usize::from(branch.register && inst.src[0] != Src::None),
            None => inst
                .math
                .map_or(inst.opcode.sources(), |function| function.sources()),
        };
        let present = inst
            .src
            .iter()
            .enumerate()
            .all(|(index, src)| (*src != Src::None) == (index < count));
        ensure!(
            present,
            "`{name}` takes {count} source{}",
            if count == 1 { "" } else { "s" }
        );
        let mut extras = inst
            .sources()
            .map(|src| src.as_reg().and_then(|reg| reg.macro_acc))
            .chain([inst.dst.macro_acc]);
        if inst.is_macro() {
            ensure!(
                extras.all(|extra| extra.is_some()),
                "each operand of a math macro needs `mme` or `nomme`"
            );
        } else {
            ensure!(
                extras.all(|extra| extra.is_none()),
                "only a math macro's operands have `mme` or `nomme`"
            );
        }
        ensure!(
            !inst.align16 || self.target.platform.has(Feature::Align16),
            "{} has no Align16",
            self.target.platform.title
        );
        ensure!(
            inst.align16 || !(inst.is_macro() || form == Form::Ternary),
            "`{name}` must be in Align16"
        );
        Ok(())
    }

    fn header(&mut self) -> Result<()> {
        let inst = self.inst;
        let codes = &self.target.isa.codes;
        let header = &self.layout.header;
        self.put(&header.opcode, self.info.code)?;
        self.put(&header.align16, inst.align16)?;
        self.put(&header.no_mask, inst.no_mask)?;
        self.put(&header.no_dd_clear, inst.options.no_dd_clear)?;
        self.put(&header.no_dd_check, inst.options.no_dd_check)?;
        self.put(&header.thread, codes.thread.code(inst.options.thread)?)?;
        self.put(&header.exec_size, codes.exec_size.code(inst.exec_size)?)?;
        self.put(&header.channel_offset, inst.channel_offset)?;
        self.put(&header.compacted, inst.options.compacted)?;
        self.put(&header.breakpoint, inst.options.breakpoint)?;
        self.put(&header.saturate, inst.saturate)?;
        if let Some(predicate) = inst.predicate {
            let controls = if inst.align16 {
                &codes.predicate16
            } else {
                &codes.predicate
            };
            self.put(&header.predicate, controls.code(predicate.control)?)?;
            self.put(&header.invert, predicate.invert)?;
        }
        if inst.uses_flag() {
            let flag = if inst.opcode.form() == Form::Ternary {
                &self.layout.ternary_flag
            } else {
                &self.layout.flag
            };
            self.put(&flag.reg, inst.flag.reg)?;
            self.put(&flag.sub, inst.flag.sub)?;
        }
        Ok(())
    }

    fn control(&mut self) -> Result<()> {
        let inst = self.inst;
        let control = self.layout.control(self.inst.opcode.form());
        if let Some(function) = inst.math {
            let early_out = function.is_macro() && inst.cond_mod == Some(CondMod::Ov);
            ensure!(
                inst.cond_mod.is_none() || early_out,
                "`math.{}` takes no such condition",
                function.name()
            );
            self.put(&control.function, self.target.function(function)?.code)?;
        } else if let Some(condition) = inst.cond_mod {
            self.put(
                &control.condition,
                self.target.isa.codes.condition.code(condition)?,
            )?;
        }
        if let Some(message) = inst.message {
            self.put(&control.sfid, message.sfid)?;
        }
        // These three share a bit, and each form has at most one of them.
        self.put(&control.acc_write, inst.options.acc_write)?;
        self.put(&control.branch_ctrl, inst.options.branch_ctrl)?;
        self.put(&control.no_src_dep_set, inst.options.no_src_dep_set)
    }

    fn kind(&mut self, fields: &KindFields, file: RegisterFile, ty: Type) -> Result<()> {
        let place = if file == RegisterFile::Immediate {
            TypePlace::Immediate
        } else {
            TypePlace::Register
        };
        self.put(&fields.file, self.target.isa.codes.file.code(file)?)?;
        self.put(&fields.r#type, self.target.type_code(ty, place)?)
    }

    /// Writes a location into `[reg, byte, address, offset]`, and says which file it is in.
    fn location(
        &mut self,
        [reg, byte, address, offset]: [&Field; 4],
        location: Location,
    ) -> Result<RegisterFile> {
        match location {
            Location::Direct {
                reg: register,
                byte: first,
            } => {
                let (file, number) = self.target.register_number(register)?;
                self.put(reg, number)?;
                self.put(byte, first)?;
                Ok(file)
            }
            Location::Indirect { sub, offset: bytes } => {
                ensure!(
                    !self.inst.is_macro(),
                    "a math macro cannot address indirectly"
                );
                self.put(address, sub)?;
                self.put(offset, bytes)?;
                Ok(RegisterFile::General)
            }
        }
    }

    fn write_mask(&self, dst: &Dst) -> Result<u8> {
        ensure!(
            !self.inst.align16 || dst.stride == 1,
            "in Align16 a destination's stride is 1"
        );
        ensure!(
            self.inst.align16 || dst.write_mask == Dst::XYZW,
            "only Align16 has a write mask"
        );
        dst.macro_acc.map_or(Ok(dst.write_mask), MacroAcc::code)
    }

    fn swizzle(&mut self, fields: [&Field; 4], src: &RegSrc) -> Result<()> {
        let swizzle = match src.macro_acc {
            Some(extra) => {
                let code = extra.code()?.into();
                let split = &self.layout.macro_accumulator;
                [split.x.byte(code), split.y.byte(code), 0, 0]
            }
            None => src.swizzle.0,
        };
        fields
            .into_iter()
            .zip(swizzle)
            .try_for_each(|(field, channel)| self.put(field, channel))
    }

    fn destination(&mut self, dst: &Dst) -> Result<()> {
        let indirect = dst.loc.register().is_none();
        let fields = self.layout.destination(self.inst.align16, indirect);
        let file = self.location(
            [&fields.reg, &fields.byte, &fields.address, &fields.offset],
            dst.loc,
        )?;
        self.kind(&self.layout.dst, file, dst.ty)?;
        self.put(&fields.indirect, indirect)?;
        ensure!(dst.stride != 0, "a destination's stride cannot be 0");
        self.put(
            &fields.stride,
            self.target.isa.codes.hstride.code(dst.stride)?,
        )?;
        let write_mask = self.write_mask(dst)?;
        if self.inst.align16 {
            self.put(&fields.write_mask, write_mask)
        } else {
            Ok(())
        }
    }

    fn source(&mut self, index: usize, src: &Src) -> Result<()> {
        match src {
            Src::None => Ok(()),
            Src::Reg(reg) => self.register_source(index, reg),
            Src::Imm(imm) => self.immediate(index, *imm),
        }
    }

    fn register_source(&mut self, index: usize, src: &RegSrc) -> Result<()> {
        let codes = &self.target.isa.codes;
        let indirect = src.loc.register().is_none();
        let access = self.layout.access(index);
        let fields = self.layout.source(index, self.inst.align16, indirect);
        let file = self.location(
            [&fields.reg, &fields.byte, &fields.address, &fields.offset],
            src.loc,
        )?;
        self.kind(self.layout.kind(index), file, src.ty)?;
        self.put(&access.indirect, indirect)?;
        self.put(&access.abs, src.abs)?;
        self.put(&access.negate, src.negate)?;
        let mut vstride = src.region.vstride;
        if self.inst.align16 {
            if src.macro_acc.is_some() {
                let consecutive = self.inst.exec_size == 1
                    || src.region.uniform_stride(self.inst.exec_size) == Some(1);
                ensure!(
                    consecutive,
                    "the sources of a math macro are consecutive elements"
                );
                vstride = (crate::ALIGN16_BYTES / src.ty.size()) as u8;
            } else {
                ensure!(
                    (src.region.width, src.region.hstride) == (4, 1),
                    "an Align16 region is <vstride;4,1>"
                );
            }
            self.swizzle([&fields.x, &fields.y, &fields.z, &fields.w], src)?;
        } else {
            ensure!(src.swizzle == Swizzle::XYZW, "only Align16 has swizzles");
            self.put(&fields.width, codes.width.code(src.region.width)?)?;
            self.put(&fields.hstride, codes.hstride.code(src.region.hstride)?)?;
        }
        self.put(&access.vstride, codes.vstride.code(vstride)?)
    }

    fn immediate(&mut self, index: usize, imm: Immediate) -> Result<()> {
        ensure!(
            self.inst.src[index + 1] == Src::None,
            "only the last source can be an immediate"
        );
        let double = self.info.has(Trait::DoubleImmediate);
        ensure!(
            !double || imm.ty == Type::DF,
            "`{}` takes a :df immediate",
            self.inst.opcode.name()
        );
        self.kind(
            self.layout.kind(index),
            RegisterFile::Immediate,
            if double { Type::F } else { imm.ty },
        )?;
        ensure!(
            index == 0 || imm.ty.immediate_bits() < 64,
            "a 64-bit immediate must be the only source"
        );
        let fields = self.layout.immediate(imm.ty);
        self.put(&fields.value, imm.bits)?;
        if fields.copy.exists() {
            self.put(&fields.copy, imm.bits)
        } else {
            Ok(())
        }
    }

    /// Source `index`, which must be in a register.
    fn register(&self, index: usize) -> Result<RegSrc> {
        let name = self.inst.opcode.name();
        self.inst.src[index]
            .as_reg()
            .copied()
            .ok_or_else(|| Error::new(format!("`{name}` takes no immediate")))
    }

    /// The number of a general register, and the byte in it.
    fn general(&self, location: Location) -> Result<(u8, u8)> {
        match location {
            Location::Direct {
                reg: reg @ Register::Grf(_),
                byte,
            } => Ok((self.target.register_number(reg)?.1, byte)),
            _ => Err(Error::new(format!(
                "`{}` needs a general register, by number",
                self.inst.opcode.name()
            ))),
        }
    }

    fn ternary(&mut self) -> Result<()> {
        let inst = self.inst;
        let fields = &self.layout.ternary;
        let (number, byte) = self.general(inst.dst.loc)?;
        let first_type = self.register(0)?.ty;
        self.put(&fields.reg, number)?;
        self.put(&fields.byte, byte)?;
        self.put(&fields.write_mask, self.write_mask(&inst.dst)?)?;
        self.put(
            &fields.dst_type,
            self.target.type_code(inst.dst.ty, TypePlace::Ternary)?,
        )?;
        self.put(
            &fields.src_type,
            self.target.type_code(first_type, TypePlace::Ternary)?,
        )?;
        for index in 0..3 {
            let src = self.register(index)?;
            let fields = self.layout.ternary_source(index);
            let (number, byte) = self.general(src.loc)?;
            ensure!(
                [Region::SCALAR, Region::ALIGN16].contains(&src.region),
                "each of three sources is a scalar or consecutive elements"
            );
            self.put(&fields.reg, number)?;
            self.put(&fields.byte, byte)?;
            self.put(&fields.abs, src.abs)?;
            self.put(&fields.negate, src.negate)?;
            self.put(&fields.replicate, src.region == Region::SCALAR)?;
            self.swizzle([&fields.x, &fields.y, &fields.z, &fields.w], &src)?;
            let mixes = [first_type, src.ty]
                .iter()
                .all(|ty| matches!(ty, Type::F | Type::HF));
            if mixes && fields.half.exists() && self.target.platform.has(Feature::MixedFloat) {
                self.put(&fields.half, src.ty == Type::HF)?;
            } else {
                ensure!(src.ty == first_type, "the three sources must have one type");
            }
        }
        Ok(())
    }

    fn message(&self) -> Message {
        self.inst.message.expect("the shape has been checked")
    }

    /// The number of the general register at whose start `location` is.
    fn payload(&self, location: Location) -> Result<u8> {
        let (number, byte) = self.general(location)?;
        ensure!(byte == 0, "a payload or a response is whole registers");
        Ok(number)
    }

    /// Writes the descriptor if it is an immediate, and says whether it is.
    fn immediate_descriptor(&mut self) -> Result<bool> {
        match self.message().desc {
            Descriptor::Imm(value) => self
                .put(&self.layout.descriptor.value, value)
                .map(|()| true),
            Descriptor::Address(0) => Ok(false),
            Descriptor::Address(_) => Err(Error::new(
                "of all registers only a0.0 can hold the descriptor",
            )),
        }
    }

    fn send(&mut self) -> Result<()> {
        let message = self.message();
        let payload = self.register(0)?;
        let fields = &self.layout.send;
        let Descriptor::Imm(function) = message.ex_desc else {
            return Err(Error::new(
                "only a split send can have its extended descriptor in a register",
            ));
        };
        ensure!(
            message.src1_len == 0,
            "only a split send has a second payload"
        );
        self.destination(&self.inst.dst)?;
        self.kind(&self.layout.src0, RegisterFile::General, payload.ty)?;
        self.put(&fields.payload, self.payload(payload.loc)?)?;
        self.put(&fields.function, function)?;
        self.put(&fields.eot, message.eot)?;
        let file = if self.immediate_descriptor()? {
            RegisterFile::Immediate
        } else {
            let (file, number) = self.target.register_number(Register::Address)?;
            self.put(&self.layout.descriptor_register.reg, number)?;
            file
        };
        self.put(
            &fields.descriptor_file,
            self.target.isa.codes.file.code(file)?,
        )
    }

    fn split_send(&mut self) -> Result<()> {
        let inst = self.inst;
        let message = self.message();
        let layout = self.layout;
        let fields = &layout.split_send;
        self.put(&fields.src0, self.payload(self.register(0)?.loc)?)?;
        let optional = [
            (inst.dst.loc, &fields.dst_file, &fields.dst),
            (self.register(1)?.loc, &fields.src1_file, &fields.src1),
        ];
        for (location, file, number) in optional.into_iter().filter(|operand| !operand.0.is_null())
        {
            self.put(file, true)?;
            self.put(number, self.payload(location)?)?;
        }
        self.put(
            &fields.dst_type,
            self.target.type_code(inst.dst.ty, TypePlace::Register)?,
        )?;
        self.put(&fields.eot, message.eot)?;
        let immediate = self.immediate_descriptor()?;
        self.put(&fields.descriptor_in_register, !immediate)?;
        match message.ex_desc {
            Descriptor::Imm(function) => {
                self.put(&layout.split_extended.function, function)?;
                self.put(&layout.split_extended.src1_len, message.src1_len)
            }
            Descriptor::Address(dword) => {
                self.put(&fields.extended_in_register, true)?;
                self.put(&layout.split_extended_register.address, dword)
            }
        }
    }

    fn branch(&mut self, branch: &BranchInfo) -> Result<()> {
        let inst = self.inst;
        let through = Register::of_architecture(branch.through, 0);
        let is_call = inst.opcode.form() == Form::Call;
        self.destination(&if is_call {
            inst.dst
        } else {
            Dst::new(through, Type::D)
        })?;
        if branch.operand == 1 {
            let region = if inst.align16 {
                Region::ALIGN16
            } else if is_call {
                Region::PAIR
            } else {
                Region::SCALAR
            };
            self.register_source(0, &RegSrc::new(through, region, Type::D))?;
        }
        if inst.src[0] != Src::None {
            let region = if branch.offsets.uip.exists() {
                Region::PAIR
            } else {
                Region::SCALAR
            };
            return self.register_source(
                branch.operand,
                &RegSrc {
                    region,
                    ..self.register(0)?
                },
            );
        }
        self.kind(
            self.layout.kind(branch.operand),
            RegisterFile::Immediate,
            branch.ty,
        )?;
        let origin = if branch.origin == Origin::Next {
            inst.size() as i64
        } else {
            0
        };
        for (field, target) in [
            (&branch.offsets.jip, inst.jip),
            (&branch.offsets.uip, inst.uip),
        ] {
            if field.exists() {
                let distance = i64::from(target) - origin;
                ensure!(
                    distance % branch.unit == 0,
                    "a target must be a multiple of {} bytes away",
                    branch.unit
                );
                let too_far = |_| {
                    Error::new(format!(
                        "`{}` cannot reach {target} bytes",
                        inst.opcode.name()
                    ))
                };
                self.put(field, distance / branch.unit).map_err(too_far)?;
            }
        }
        Ok(())
    }
}
