//! From bits to an [`Instruction`]. Bits that the hardware ignores are ignored.

use cruller_platforms::{Feature, Platform};

use crate::error::{Error, Result, ensure};
use crate::field::Field;
use crate::opcode::RegisterFile;
use crate::tables::{BranchInfo, Layout, OpcodeInfo, Origin, Target, Trait, TypePlace};
use crate::{
    CondMod, Descriptor, Dst, Flag, Form, Instruction, Location, MacroAcc, Message, Predicate,
    RegSrc, Region, Register, Src, Swizzle, Type, compact,
};

/// Decodes the instruction at the start of `bytes`. [`Instruction::size`] says how long it was.
pub fn decode(platform: &Platform, bytes: &[u8]) -> Result<Instruction> {
    let target = Target::new(platform);
    let layout = &target.isa.layout;
    let cut_short = || Error::new("the code ends inside an instruction");
    let start = u64::from_le_bytes(*bytes.first_chunk().ok_or_else(cut_short)?);
    let bits = if layout.header.compacted.is_set(start.into()) {
        compact::expand(target, start)?
    } else {
        u128::from_le_bytes(*bytes.first_chunk().ok_or_else(cut_short)?)
    };
    let opcode = target.opcode_of(layout.header.opcode.byte(bits))?;
    let mut decoder = Decoder {
        target,
        layout,
        info: target.opcode(opcode)?,
        bits,
        inst: Instruction::new(opcode, 1),
    };
    decoder.instruction()?;
    Ok(decoder.inst)
}

struct Decoder<'a> {
    target: Target<'a>,
    layout: &'static Layout,
    info: &'static OpcodeInfo,
    bits: u128,
    inst: Instruction,
}

impl Decoder<'_> {
    fn byte(&self, field: &Field) -> u8 {
        field.byte(self.bits)
    }

    fn is_set(&self, field: &Field) -> bool {
        field.is_set(self.bits)
    }

    fn instruction(&mut self) -> Result<()> {
        self.inst.options.compacted = self.is_set(&self.layout.header.compacted);
        self.inst.options.breakpoint = self.is_set(&self.layout.header.breakpoint);
        let form = self.inst.opcode.form();
        if form != Form::Nullary {
            self.header()?;
            self.control()?;
        }
        match form {
            Form::Nullary => {}
            Form::Unary | Form::Binary | Form::Math => {
                self.inst.dst = self.destination()?;
                let count = self
                    .inst
                    .math
                    .map_or(self.inst.opcode.sources(), |function| function.sources());
                for index in 0..count {
                    self.inst.src[index] = self.source(index, index + 1 == count)?;
                }
            }
            Form::Ternary => self.ternary()?,
            Form::Send => self.send()?,
            Form::SplitSend => self.split_send()?,
            Form::Branch | Form::BranchTwo | Form::Jump | Form::Call => {
                self.branch(self.info.branch.expect("spec gives every branch a row"))?
            }
            Form::Return | Form::Wait => self.inst.src[0] = self.address_source(0)?,
        }
        Ok(())
    }

    fn header(&mut self) -> Result<()> {
        let bits = self.bits;
        let codes = &self.target.isa.codes;
        let header = &self.layout.header;
        let inst = &mut self.inst;
        inst.align16 = header.align16.is_set(bits);
        inst.no_mask = header.no_mask.is_set(bits);
        inst.options.no_dd_clear = header.no_dd_clear.is_set(bits);
        inst.options.no_dd_check = header.no_dd_check.is_set(bits);
        inst.options.thread = codes.thread.value(header.thread.byte(bits))?;
        inst.exec_size = codes.exec_size.value(header.exec_size.byte(bits))?;
        inst.channel_offset = header.channel_offset.byte(bits);
        inst.saturate = inst.opcode.form().computes() && header.saturate.is_set(bits);
        let controls = if inst.align16 {
            &codes.predicate16
        } else {
            &codes.predicate
        };
        let control = controls.optional(header.predicate.byte(bits))?;
        inst.predicate = control.map(|control| Predicate {
            control,
            invert: header.invert.is_set(bits),
        });
        Ok(())
    }

    fn control(&mut self) -> Result<()> {
        let bits = self.bits;
        let form = self.inst.opcode.form();
        let inst = &mut self.inst;
        let control = self.layout.control(form);
        inst.cond_mod = self
            .target
            .isa
            .codes
            .condition
            .optional(control.condition.byte(bits))?;
        if form == Form::Math {
            let function = self.target.function_of(control.function.byte(bits))?;
            inst.math = Some(function);
            inst.cond_mod = function.is_macro().then_some(CondMod::Ov);
        }
        inst.options.acc_write = control.acc_write.is_set(bits);
        inst.options.branch_ctrl = self.info.branch_ctrl && control.branch_ctrl.is_set(bits);
        inst.options.no_src_dep_set = control.no_src_dep_set.is_set(bits);
        if inst.uses_flag() {
            let flag = if form == Form::Ternary {
                &self.layout.ternary_flag
            } else {
                &self.layout.flag
            };
            inst.flag = Flag::new(flag.reg.byte(bits), flag.sub.byte(bits));
        }
        ensure!(
            inst.align16 || !(inst.is_macro() || form == Form::Ternary),
            "`{}` must be in Align16",
            inst.opcode.name()
        );
        Ok(())
    }

    fn file(&self, field: &Field) -> Result<RegisterFile> {
        self.target.isa.codes.file.value(self.byte(field))
    }

    /// Reads a location from `[reg, byte, address, offset]`.
    fn location(
        &self,
        file: RegisterFile,
        [reg, byte, address, offset]: [&Field; 4],
    ) -> Result<Location> {
        if address.exists() {
            ensure!(
                !self.inst.is_macro(),
                "a math macro cannot address indirectly"
            );
            ensure!(
                file == RegisterFile::General,
                "only general registers can be addressed indirectly"
            );
            return Ok(Location::Indirect {
                sub: self.byte(address),
                offset: offset.get(self.bits) as i16,
            });
        }
        Ok(Location::Direct {
            reg: self.target.register_of(file, self.byte(reg))?,
            byte: self.byte(byte),
        })
    }

    fn masked(&self, dst: Dst, write_mask: &Field) -> Result<Dst> {
        Ok(match self.byte(write_mask) {
            code if self.inst.is_macro() => dst.with_macro_acc(MacroAcc::from_code(code)?),
            write_mask => Dst { write_mask, ..dst },
        })
    }

    fn swizzled(&self, src: RegSrc, fields: [&Field; 4]) -> Result<RegSrc> {
        let channels = fields.map(|field| self.byte(field));
        if self.inst.is_macro() {
            let split = &self.layout.macro_accumulator;
            let code = split
                .y
                .with(split.x.with(0, channels[0].into()), channels[1].into());
            return Ok(src.with_macro_acc(MacroAcc::from_code(code as u8)?));
        }
        Ok(if src.region == Region::SCALAR {
            src
        } else {
            src.with_swizzle(Swizzle(channels))
        })
    }

    fn destination(&self) -> Result<Dst> {
        let layout = self.layout;
        let fields =
            layout.destination(self.inst.align16, self.is_set(&layout.dst_direct.indirect));
        let file = self.file(&layout.dst.file)?;
        let location = self.location(
            file,
            [&fields.reg, &fields.byte, &fields.address, &fields.offset],
        )?;
        let dst = Dst::new(
            location,
            self.target
                .type_of(self.byte(&layout.dst.r#type), TypePlace::Register)?,
        );
        if self.inst.align16 {
            return self.masked(dst, &fields.write_mask);
        }
        let stride = self
            .target
            .isa
            .codes
            .hstride
            .value(self.byte(&fields.stride))?;
        let matters = self.inst.opcode.form().computes() && !location.is_null();
        ensure!(
            stride != 0 || !matters,
            "a destination's stride cannot be 0"
        );
        Ok(dst.with_stride(if self.inst.opcode.form().computes() {
            stride.max(1)
        } else {
            1
        }))
    }

    fn source(&self, index: usize, is_last: bool) -> Result<Src> {
        let kind = self.layout.kind(index);
        if self.file(&kind.file)? != RegisterFile::Immediate {
            return self.register_source(index).map(Src::Reg);
        }
        let ty = self
            .target
            .type_of(self.byte(&kind.r#type), TypePlace::Immediate)?;
        let ty = if self.info.has(Trait::DoubleImmediate) {
            Type::DF
        } else {
            ty
        };
        ensure!(
            is_last && !self.inst.is_macro(),
            "this source cannot be an immediate"
        );
        ensure!(
            index == 0 || ty.immediate_bits() < 64,
            "a 64-bit immediate must be the only source"
        );
        Ok(Src::imm(
            ty,
            self.layout.immediate(ty).value.get(self.bits) as u64,
        ))
    }

    fn register_source(&self, index: usize) -> Result<RegSrc> {
        let codes = &self.target.isa.codes;
        let kind = self.layout.kind(index);
        let access = self.layout.access(index);
        let fields = self
            .layout
            .source(index, self.inst.align16, self.is_set(&access.indirect));
        let location = self.location(
            self.file(&kind.file)?,
            [&fields.reg, &fields.byte, &fields.address, &fields.offset],
        )?;
        let ty = self
            .target
            .type_of(self.byte(&kind.r#type), TypePlace::Register)?;
        let negate = self.is_set(&access.negate);
        let abs = self.is_set(&access.abs);
        let mut src = RegSrc {
            negate,
            abs,
            ..RegSrc::new(location, Region::ALIGN16, ty)
        };
        if !self.inst.is_macro() {
            src.region.vstride = codes.vstride.value(self.byte(&access.vstride))?;
        }
        if self.inst.align16 {
            return self.swizzled(src, [&fields.x, &fields.y, &fields.z, &fields.w]);
        }
        src.region.width = codes.width.value(self.byte(&fields.width))?;
        src.region.hstride = codes.hstride.value(self.byte(&fields.hstride))?;
        Ok(src)
    }

    /// A source of which only the place matters: a return address, a target or a notification count.
    ///
    /// In Align16 the swizzle picks the dword, which the Align1 twin that this makes of the instruction says directly.
    fn address_source(&mut self, index: usize) -> Result<Src> {
        let mut src = self.register_source(index)?;
        if std::mem::take(&mut self.inst.align16) {
            ensure!(
                self.inst.opcode.form() == Form::Wait && self.inst.predicate.is_none(),
                "it must be in Align1"
            );
            if let Location::Direct { byte, .. } = &mut src.loc {
                *byte += src.swizzle.0[0] * Type::UD.size() as u8;
            }
        }
        Ok(RegSrc::scalar(src.loc, src.ty).into())
    }

    fn general(&self, number: &Field, byte: u8) -> Result<Location> {
        Ok(Location::Direct {
            reg: self
                .target
                .register_of(RegisterFile::General, self.byte(number))?,
            byte,
        })
    }

    fn ternary(&mut self) -> Result<()> {
        let fields = &self.layout.ternary;
        let dst_type = self
            .target
            .type_of(self.byte(&fields.dst_type), TypePlace::Ternary)?;
        let first_type = self
            .target
            .type_of(self.byte(&fields.src_type), TypePlace::Ternary)?;
        let dst = Dst::new(
            self.general(&fields.reg, self.byte(&fields.byte))?,
            dst_type,
        );
        self.inst.dst = self.masked(dst, &fields.write_mask)?;
        let mixes = matches!(first_type, Type::F | Type::HF)
            && self.target.platform.has(Feature::MixedFloat);
        for index in 0..3 {
            let fields = self.layout.ternary_source(index);
            let ty = match (mixes && fields.half.exists()).then(|| self.is_set(&fields.half)) {
                Some(true) => Type::HF,
                Some(false) => Type::F,
                None => first_type,
            };
            let region = if self.is_set(&fields.replicate) {
                Region::SCALAR
            } else {
                Region::ALIGN16
            };
            let src = RegSrc::new(
                self.general(&fields.reg, self.byte(&fields.byte))?,
                region,
                ty,
            );
            let src = RegSrc {
                negate: self.is_set(&fields.negate),
                abs: self.is_set(&fields.abs),
                ..src
            };
            self.inst.src[index] = self
                .swizzled(src, [&fields.x, &fields.y, &fields.z, &fields.w])?
                .into();
        }
        Ok(())
    }

    fn message(&self, in_register: bool, eot: &Field) -> Message {
        let immediate = Descriptor::Imm(self.layout.descriptor.value.get(self.bits) as u32);
        let desc = if in_register {
            Descriptor::Address(0)
        } else {
            immediate
        };
        Message {
            desc,
            eot: self.is_set(eot),
            ..Message::new(self.byte(&self.layout.message.sfid), 0)
        }
    }

    fn send(&mut self) -> Result<()> {
        let layout = self.layout;
        let fields = &self.layout.send;
        let is_direct = self.file(&layout.src0.file)? == RegisterFile::General
            && !self.is_set(&fields.indirect);
        ensure!(is_direct, "a payload must be general registers, by number");
        let ty = self
            .target
            .type_of(self.byte(&layout.src0.r#type), TypePlace::Register)?;
        let file = self.file(&fields.descriptor_file)?;
        let in_register = file != RegisterFile::Immediate;
        if in_register {
            let register = self
                .target
                .register_of(file, self.byte(&layout.descriptor_register.reg))?;
            ensure!(
                register == Register::Address,
                "of all registers only a0.0 can hold the descriptor"
            );
        }
        self.inst.dst = self.destination()?;
        self.inst.src[0] = RegSrc::scalar(self.general(&fields.payload, 0)?, ty).into();
        let ex_desc = Descriptor::Imm(fields.function.get(self.bits) as u32);
        self.inst.message = Some(Message {
            ex_desc,
            ..self.message(in_register, &fields.eot)
        });
        Ok(())
    }

    fn split_send(&mut self) -> Result<()> {
        let layout = self.layout;
        let fields = &self.layout.split_send;
        let indirect = self.is_set(&fields.dst_indirect) || self.is_set(&fields.src0_indirect);
        ensure!(!indirect, "a payload must be general registers, by number");
        let or_null = |file, number| {
            if self.is_set(file) {
                self.general(number, 0)
            } else {
                Ok(Location::NULL)
            }
        };
        let dst = or_null(&fields.dst_file, &fields.dst)?;
        let src1 = or_null(&fields.src1_file, &fields.src1)?;
        self.inst.dst = Dst::new(
            dst,
            self.target
                .type_of(self.byte(&fields.dst_type), TypePlace::Register)?,
        );
        self.inst.src[0] = RegSrc::scalar(self.general(&fields.src0, 0)?, Type::UD).into();
        self.inst.src[1] = RegSrc::scalar(src1, Type::UD).into();
        let mut message = self.message(self.is_set(&fields.descriptor_in_register), &fields.eot);
        if self.is_set(&fields.extended_in_register) {
            message.ex_desc =
                Descriptor::Address(self.byte(&layout.split_extended_register.address));
        } else {
            message.ex_desc = Descriptor::Imm(layout.split_extended.function.get(self.bits) as u32);
            message.src1_len = self.byte(&layout.split_extended.src1_len);
        }
        self.inst.message = Some(message);
        Ok(())
    }

    fn branch(&mut self, branch: &BranchInfo) -> Result<()> {
        if self.inst.opcode.form() == Form::Call {
            self.inst.dst = self.destination()?;
        }
        if branch.register
            && self.file(&self.layout.kind(branch.operand).file)? != RegisterFile::Immediate
        {
            self.inst.src[0] = self.address_source(branch.operand)?;
            return Ok(());
        }
        let origin = if branch.origin == Origin::Next {
            self.inst.size() as i128
        } else {
            0
        };
        let target = |field: &Field| {
            let bytes = field.get(self.bits) * i128::from(branch.unit) + origin;
            i32::try_from(bytes).map_err(|_| Error::new("a target is more than 2 GiB away"))
        };
        self.inst.jip = target(&branch.offsets.jip)?;
        if self.inst.opcode.form() == Form::BranchTwo {
            // An `else` without a second offset reconverges where it jumps to.
            self.inst.uip = if branch.offsets.uip.exists() {
                target(&branch.offsets.uip)?
            } else {
                self.inst.jip
            };
        }
        Ok(())
    }
}
