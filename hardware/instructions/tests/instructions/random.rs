//! Seeded random instructions that a platform allows.

use cruller_instructions::*;
use cruller_platforms::Platform;
use fastrand::Rng;

pub struct Generator {
    platform: &'static Platform,
    rng: Rng,
    /// Also draws the Align16 forms that `iga64` cannot spell.
    pub any_align16: bool,
}

impl Generator {
    pub fn new(platform: &'static Platform, seed: u64) -> Self {
        Self {
            platform,
            rng: Rng::with_seed(seed),
            any_align16: false,
        }
    }

    /// `count` legal instructions of each of the platform's opcodes. Each branch goes to an instruction's start.
    pub fn program(
        &mut self,
        count: usize,
        wanted: impl Fn(&Instruction) -> bool,
    ) -> Vec<Instruction> {
        let platform = self.platform;
        let lacks = |opcode: Opcode| {
            validate(platform, &Instruction::new(opcode, 1))
                .is_err_and(|error| error.to_string().contains("has no `"))
        };
        let mut program = Vec::new();
        for opcode in Opcode::ALL.iter().copied().filter(|&opcode| !lacks(opcode)) {
            let mut inst = self
                .legal(opcode, 1_000_000)
                .unwrap_or_else(|| panic!("found no legal `{}`", opcode.name()));
            for _ in 0..count {
                inst = self.legal(opcode, 200).unwrap_or_else(|| self.vary(inst));
                program.extend(Some(inst).filter(&wanted));
            }
        }
        self.rng.shuffle(&mut program);
        let length = program.len() as i32;
        for (index, inst) in (0..).zip(&mut program) {
            if inst.opcode.form().has_target() && inst.src[0] == Src::None {
                let origin = if inst.opcode == Opcode::Calla {
                    0
                } else {
                    index
                };
                let mut target = || {
                    (self
                        .rng
                        .i32((index - 1000).max(0)..(index + 1000).min(length))
                        - origin)
                        * 16
                };
                inst.jip = target();
                if inst.opcode.form() == Form::BranchTwo {
                    inst.uip = if inst.opcode == Opcode::Else {
                        inst.jip
                    } else {
                        target()
                    };
                }
            }
        }
        program
    }

    fn legal(&mut self, opcode: Opcode, tries: usize) -> Option<Instruction> {
        let platform = self.platform;
        (0..tries)
            .map(|_| self.candidate(opcode))
            .find(|inst| validate(platform, inst).is_ok())
    }

    /// For opcodes that chance seldom gets right: takes single operands from other candidates while it stays legal.
    fn vary(&mut self, mut inst: Instruction) -> Instruction {
        for _ in 0..if inst.align16 { 0 } else { 100 } {
            let other = self.candidate(inst.opcode);
            let mut next = inst;
            match self.rng.usize(..4) {
                index @ ..2 => next.src[index] = other.src[index],
                2 => next.dst = other.dst,
                _ => {
                    next = Instruction {
                        dst: inst.dst,
                        src: inst.src,
                        ..other
                    }
                }
            }
            if !other.align16 && validate(self.platform, &next).is_ok() {
                inst = next;
            }
        }
        inst
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.rng.u32(..odds) == 0
    }

    fn candidate(&mut self, opcode: Opcode) -> Instruction {
        let size = self.pick(&[1, 2, 4, 8, 8, 16, 16, 32]);
        let ty = self.pick(Type::ALL);
        let pair = Location::grf(self.rng.u8(..128), 8 * self.rng.usize(..4));
        let mut inst = match opcode.form() {
            Form::Nullary => return Instruction::new(opcode, 1),
            Form::Wait => {
                let count = RegSrc::scalar(Register::Notification(0), Type::UD);
                return Instruction::unary(opcode, 1, Dst::null(Type::UD), count);
            }
            Form::Unary | Form::Binary | Form::Math => self.arithmetic(opcode, size, ty),
            Form::Ternary => self.ternary(opcode, size, ty),
            Form::Send | Form::SplitSend => self.send(opcode, size, ty),
            Form::Return => Instruction::unary(
                opcode,
                size,
                Dst::null(Type::UD),
                RegSrc::scalar(pair, Type::D),
            ),
            Form::Branch | Form::BranchTwo | Form::Jump | Form::Call => {
                let mut inst = Instruction::branch(opcode, size, 0, 0);
                if opcode.form() == Form::Call {
                    inst.dst = Dst::new(pair, Type::D);
                }
                if self.one_in(4) {
                    inst.src[0] =
                        RegSrc::scalar(Location::grf(self.rng.u8(..128), 8), Type::D).into();
                }
                inst.options.branch_ctrl = self.one_in(3);
                inst
            }
        };
        self.controls(&mut inst);
        inst
    }

    fn controls(&mut self, inst: &mut Instruction) {
        inst.no_mask |= self.one_in(4);
        if inst.opcode != Opcode::Jmpi && self.one_in(3) {
            inst.channel_offset = self.rng.u8(..32) / inst.exec_size.max(4) * inst.exec_size.max(4);
        }
        if self.one_in(3) {
            // In Align16, `iga64` knows only the plain predicate.
            let plain = self.rng.bool() || (inst.align16 && !self.any_align16);
            let control = if plain {
                PredCtrl::Normal
            } else {
                self.pick(PredCtrl::ALL)
            };
            inst.predicate = Some(Predicate {
                control,
                invert: self.rng.bool(),
            });
        }
        if inst.opcode.form().computes() {
            if inst.math.is_none() && self.one_in(3) {
                inst.cond_mod = Some(self.pick(CondMod::ALL));
            }
            inst.saturate = self.one_in(5);
            inst.options.acc_write = self.one_in(8);
            inst.options.no_dd_check = self.one_in(8);
            inst.options.no_dd_clear = self.one_in(8);
            if self.one_in(4) {
                inst.options.thread = self.pick(ThreadCtrl::ALL);
            }
        }
        inst.options.breakpoint = self.one_in(10);
        if inst.uses_flag() {
            inst.flag = Flag::new(self.rng.u8(..2), self.rng.u8(..2));
        }
    }

    /// Mostly `ty`.
    fn near(&mut self, ty: Type) -> Type {
        if self.one_in(4) {
            self.pick(Type::ALL)
        } else {
            ty
        }
    }

    fn general(&mut self, ty: Type) -> Location {
        let element = if self.rng.bool() {
            0
        } else {
            self.rng.usize(..GRF_BYTES / ty.size())
        };
        Location::grf(self.rng.u8(..128), element * ty.size())
    }

    fn location(&mut self, ty: Type) -> Location {
        use Register::*;
        let architecture = [
            Null,
            Address,
            Acc(0),
            Acc(1),
            Flag(0),
            Flag(1),
            ChannelEnable,
            StackPointer,
            State(0),
            Control,
            Notification(0),
            Ip,
            ThreadDependency,
            Timestamp,
            Debug,
            MessageControl(1),
            FlowControl(0),
        ];
        match self.rng.u32(..10) {
            0 => Location::Indirect {
                sub: self.rng.u8(..16),
                offset: self.rng.i16(-512..512),
            },
            1 => Location::Direct {
                reg: self.pick(&architecture),
                byte: self.rng.u8(..2) * ty.size() as u8,
            },
            _ => self.general(ty),
        }
    }

    fn modified(&mut self, src: RegSrc) -> RegSrc {
        RegSrc {
            negate: self.one_in(5),
            abs: self.one_in(7),
            ..src
        }
    }

    fn extra(&mut self) -> MacroAcc {
        if self.one_in(4) {
            MacroAcc::NoMme
        } else {
            MacroAcc::Mme(self.rng.u8(..8))
        }
    }

    fn macro_operands<const N: usize>(&mut self, ty: Type) -> (Dst, [RegSrc; N]) {
        let dst = Dst::grf(self.rng.u8(..128), 0, ty).with_macro_acc(self.extra());
        let sources = [(); N].map(|()| {
            let src = RegSrc::grf(self.rng.u8(..128), 0, Region::ALIGN16, ty)
                .with_macro_acc(self.extra());
            self.modified(src)
        });
        (dst, sources)
    }

    fn source(&mut self, ty: Type) -> Src {
        let ty = self.near(ty);
        if self.one_in(4) {
            let bits = match self.rng.u32(..3) {
                0 => self.rng.i64(-5000..5000) as u64,
                1 if ty == Type::F => (self.rng.i32(-999..999) as f32 / 10.0).to_bits().into(),
                _ => self.rng.u64(..),
            };
            return Src::imm(ty, bits);
        }
        let region = match self.rng.u32(..4) {
            0 => Region::SCALAR,
            1 => Region::new(8, 8, 1),
            _ => Region::new(
                self.pick(&[0, 1, 2, 4, 8, 16, 32, Region::PER_ROW]),
                self.pick(&[1, 2, 4, 8, 16]),
                self.pick(&[0, 1, 2, 4]),
            ),
        };
        let src = RegSrc::new(self.location(ty), region, ty);
        self.modified(src).into()
    }

    fn arithmetic(&mut self, opcode: Opcode, size: u8, ty: Type) -> Instruction {
        let dst_type = if self.rng.bool() {
            ty
        } else {
            self.pick(Type::ALL)
        };
        let dst =
            Dst::new(self.location(dst_type), dst_type).with_stride(self.pick(&[1, 1, 1, 2, 4]));
        let src0 = self.source(ty);
        let src1 = self.source(ty);
        let mut inst = match opcode.form() {
            Form::Unary => Instruction::unary(opcode, size, dst, src0),
            Form::Binary => Instruction::binary(opcode, size, dst, src0, src1),
            _ => {
                let function = self.pick(MathFn::ALL);
                let (extended, [first, second]) = self.macro_operands(ty);
                let (dst, src0, src1) = if function.is_macro() {
                    (extended, first.into(), second.into())
                } else {
                    (dst, src0, src1)
                };
                Instruction::math(
                    function,
                    size,
                    dst,
                    src0,
                    if function.sources() == 2 {
                        src1
                    } else {
                        Src::None
                    },
                )
            }
        };
        if self.any_align16 && !inst.is_macro() && self.one_in(3) {
            inst.align16 = true;
            self.swizzle(&mut inst);
        }
        inst
    }

    fn swizzle(&mut self, inst: &mut Instruction) {
        inst.dst.write_mask = self.rng.u8(..16);
        for src in &mut inst.src {
            if let Src::Reg(src) = src {
                let vstride = if inst.opcode.form() == Form::Ternary {
                    4
                } else {
                    self.pick(&[0, 4])
                };
                src.region = Region::new(vstride, 4, 1);
                src.swizzle = Swizzle([(); 4].map(|()| self.rng.u8(..4)));
            }
        }
    }

    fn ternary(&mut self, opcode: Opcode, size: u8, ty: Type) -> Instruction {
        if Instruction::new(opcode, size).is_macro() {
            let (dst, sources) = self.macro_operands(ty);
            return Instruction::ternary(opcode, size.max(2), dst, sources);
        }
        let sources = [(); 3].map(|()| {
            let ty = self.near(ty);
            let src = RegSrc::new(
                self.general(ty),
                self.pick(&[Region::SCALAR, Region::ALIGN16]),
                ty,
            );
            self.modified(src)
        });
        let mut inst = Instruction::ternary(opcode, size, Dst::new(self.general(ty), ty), sources);
        if self.any_align16 && self.one_in(3) {
            self.swizzle(&mut inst);
        }
        inst
    }

    fn send(&mut self, opcode: Opcode, size: u8, ty: Type) -> Instruction {
        let dst = if self.one_in(3) {
            Dst::null(ty)
        } else {
            Dst::grf(self.rng.u8(..128), 0, ty)
        };
        let mut message = Message::new(self.rng.u8(2..14), self.rng.u32(..1 << 29));
        message.eot = self.one_in(3);
        if self.one_in(4) {
            message.desc = Descriptor::Address(0);
        }
        if self.one_in(3) {
            message.ex_desc = Descriptor::Imm(self.rng.u32(..) << 16);
        }
        let payloads = [self.rng.u8(..128), self.rng.u8(..128)];
        if opcode.form() == Form::Send {
            return Instruction {
                opcode,
                ..Instruction::send(size, dst, payloads[0], message)
            };
        }
        if self.one_in(4) {
            (message.sfid, message.ex_desc) = (0, Descriptor::Address(self.rng.u8(..8)));
        } else {
            message.src1_len = self.rng.u8(..16);
        }
        Instruction {
            opcode,
            ..Instruction::split_send(size, dst, payloads, message)
        }
    }
}
