//! One instruction, free of any generation's encoding.

use crate::tables::Trait;
use crate::{
    CondMod, Dst, Location, MathFn, Opcode, PredCtrl, RegSrc, Region, Src, ThreadCtrl, Type,
};

/// One 16-bit half of a flag register: `f{reg}.{sub}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flag {
    pub reg: u8,
    pub sub: u8,
}

impl Flag {
    pub const fn new(reg: u8, sub: u8) -> Self {
        Self { reg, sub }
    }

    /// The same bits as an operand's location.
    pub const fn location(self) -> Location {
        Location::Direct {
            reg: crate::Register::Flag(self.reg),
            byte: self.sub * 2,
        }
    }
}

/// How an instruction's flag enables its channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Predicate {
    pub control: PredCtrl,
    pub invert: bool,
}

/// A message descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Descriptor {
    Imm(u32),
    /// Held in dword `n` of `a0`. The main descriptor can only be in dword 0.
    Address(u8),
}

/// What a `send`, `sendc`, `sends` or `sendsc` adds to its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    /// The shared function that receives it.
    pub sfid: u8,
    pub desc: Descriptor,
    /// The extended descriptor's function control (bits 16 to 31, in place; the lower bits are 0), or the
    /// register that holds a split send's whole extended descriptor.
    pub ex_desc: Descriptor,
    /// Registers in a split send's second payload, when `ex_desc` is immediate.
    pub src1_len: u8,
    /// The thread ends with this message.
    pub eot: bool,
}

impl Message {
    pub const fn new(sfid: u8, desc: u32) -> Self {
        Self {
            sfid,
            desc: Descriptor::Imm(desc),
            ex_desc: Descriptor::Imm(0),
            src1_len: 0,
            eot: false,
        }
    }

    /// With all that an extended descriptor says, as assembly writes it and as `a0` holds it.
    pub fn with_extended(self, platform: &cruller_platforms::Platform, value: u32) -> Self {
        let fields = &crate::tables::Target::new(platform)
            .isa
            .layout
            .extended_descriptor;
        let bits = u128::from(value);
        Self {
            sfid: fields.sfid.byte(bits),
            eot: fields.eot.is_set(bits),
            src1_len: fields.src1_len.byte(bits),
            ex_desc: Descriptor::Imm(fields.function.get(bits) as u32),
            ..self
        }
    }
}

/// The controls that most instructions leave alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// `AccWrEn`: the result goes to the accumulator too.
    pub acc_write: bool,
    /// `BranchCtrl`, written `goto.b`, `if.b` and `else.b`.
    pub branch_ctrl: bool,
    pub no_dd_clear: bool,
    pub no_dd_check: bool,
    pub thread: ThreadCtrl,
    pub breakpoint: bool,
    /// `NoSrcDepSet` on a send.
    pub no_src_dep_set: bool,
    /// Encoded in 8 bytes. The decoder sets this and the encoder obeys it.
    pub compacted: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            acc_write: false,
            branch_ctrl: false,
            no_dd_clear: false,
            no_dd_check: false,
            thread: ThreadCtrl::Normal,
            breakpoint: false,
            no_src_dep_set: false,
            compacted: false,
        }
    }
}

/// An instruction. Fields that its opcode has no use for keep the values that [`Instruction::new`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub opcode: Opcode,
    /// Channels: 1, 2, 4, 8, 16 or 32.
    pub exec_size: u8,
    /// The first channel's bit in the execution mask and the flag: a multiple of 4 (`M0` to `M28`).
    pub channel_offset: u8,
    /// `(W)`: runs whatever the execution mask says.
    pub no_mask: bool,
    /// Align16 mode, which every three-source instruction and math macro is in.
    pub align16: bool,
    pub predicate: Option<Predicate>,
    pub cond_mod: Option<CondMod>,
    /// The flag of both the predicate and the condition.
    pub flag: Flag,
    pub saturate: bool,
    /// `null` where the opcode has no destination.
    pub dst: Dst,
    /// A send's payloads are sources 0 and 1. `ret` has its return address in source 0, and a `jmpi`, `call`,
    /// `calla`, `brd` or `brc` that takes its target from a register has that there.
    pub src: [Src; 3],
    /// Present exactly on `math`.
    pub math: Option<MathFn>,
    /// Present exactly on sends.
    pub message: Option<Message>,
    /// The jump target, in bytes from the start of *this* instruction on every generation, for `jmpi` too.
    /// Only `calla` counts from the instruction base address.
    pub jip: i32,
    /// The point of reconvergence, counted like `jip`.
    pub uip: i32,
    pub options: Options,
}

impl Instruction {
    pub const FULL_BYTES: usize = 16;
    pub(crate) const COMPACT_BYTES: usize = 8;

    /// An instruction with no operands yet.
    pub fn new(opcode: Opcode, exec_size: u8) -> Self {
        Self {
            opcode,
            exec_size,
            channel_offset: 0,
            no_mask: false,
            align16: opcode.sources() == 3,
            predicate: None,
            cond_mod: None,
            flag: Flag::default(),
            saturate: false,
            dst: Dst::null(Type::UD),
            src: [Src::None; 3],
            math: None,
            message: None,
            jip: 0,
            uip: 0,
            options: Options::default(),
        }
    }

    pub fn unary(opcode: Opcode, exec_size: u8, dst: Dst, src: impl Into<Src>) -> Self {
        Self::binary(opcode, exec_size, dst, src, Src::None)
    }

    pub fn binary(
        opcode: Opcode,
        exec_size: u8,
        dst: Dst,
        src0: impl Into<Src>,
        src1: impl Into<Src>,
    ) -> Self {
        Self {
            dst,
            src: [src0.into(), src1.into(), Src::None],
            ..Self::new(opcode, exec_size)
        }
    }

    /// A three-source instruction. Each source is scalar or consecutive, in whichever region says so.
    ///
    /// Align16 has no SIMD1, so that becomes one group of 16 bytes (4 channels, or 2 of doubles) whose write mask
    /// picks the element. The channel is then the element's place in its group, which a flag would have to match.
    pub fn ternary(opcode: Opcode, exec_size: u8, dst: Dst, src: [RegSrc; 3]) -> Self {
        let src = src.map(|src| match src.region {
            _ if src.macro_acc.is_some() => RegSrc {
                region: Region::ALIGN16,
                ..src
            },
            _ if exec_size == 1 && src.ty.size() == 8 => src.replicated_double(),
            region if exec_size == 1 || region.is_scalar() => RegSrc {
                region: Region::SCALAR,
                ..src
            },
            region if region.uniform_stride(exec_size) == Some(1) => RegSrc {
                region: Region::ALIGN16,
                ..src
            },
            _ => src,
        });
        let mut inst = Self {
            dst,
            src: src.map(Src::Reg),
            ..Self::new(opcode, exec_size)
        };
        if let (1, None, Location::Direct { reg, byte }) = (exec_size, dst.macro_acc, dst.loc) {
            let size = dst.ty.size() as u8;
            // A double takes two bits of the mask.
            let (channels, bits, mask) = if size == 8 { (2, 2, 0b11) } else { (4, 1, 0b1) };
            let element = byte / size % channels;
            inst.exec_size = channels;
            inst.dst.loc = Location::Direct {
                reg,
                byte: byte - element * size,
            };
            inst.dst.write_mask = mask << (element * bits);
        }
        inst
    }

    /// `src1` is [`Src::None`] for a function of one argument.
    pub fn math(
        function: MathFn,
        exec_size: u8,
        dst: Dst,
        src0: impl Into<Src>,
        src1: impl Into<Src>,
    ) -> Self {
        let base = Self::binary(Opcode::Math, exec_size, dst, src0, src1);
        let cond_mod = function.is_macro().then_some(CondMod::Ov);
        Self {
            math: Some(function),
            align16: function.is_macro(),
            cond_mod,
            ..base
        }
    }

    /// Sends the payload that starts at `r{payload}`.
    pub fn send(exec_size: u8, dst: Dst, payload: u8, message: Message) -> Self {
        Self {
            message: Some(message),
            ..Self::unary(Opcode::Send, exec_size, dst, Self::payload(payload))
        }
    }

    /// Sends a payload in two parts; `message.src1_len` is the length of the second.
    pub fn split_send(exec_size: u8, dst: Dst, payloads: [u8; 2], message: Message) -> Self {
        let [src0, src1] = payloads.map(Self::payload);
        Self {
            message: Some(message),
            ..Self::binary(Opcode::Sends, exec_size, dst, src0, src1)
        }
    }

    fn payload(number: u8) -> RegSrc {
        RegSrc::scalar(Location::grf(number, 0), Type::UD)
    }

    /// A branch to immediate targets. `uip` is 0 where the opcode has none. `jmpi` gets the `(W)` that it needs.
    pub fn branch(opcode: Opcode, exec_size: u8, jip: i32, uip: i32) -> Self {
        Self {
            jip,
            uip,
            no_mask: opcode == Opcode::Jmpi,
            ..Self::new(opcode, exec_size)
        }
    }

    pub fn with_no_mask(self) -> Self {
        Self {
            no_mask: true,
            ..self
        }
    }

    /// Runs the channels whose bit of `flag` is set, or with `invert` those whose bit is clear.
    pub fn predicated(self, flag: Flag, invert: bool) -> Self {
        self.predicated_by(PredCtrl::Normal, flag, invert)
    }

    pub fn predicated_by(self, control: PredCtrl, flag: Flag, invert: bool) -> Self {
        Self {
            predicate: Some(Predicate { control, invert }),
            flag,
            ..self
        }
    }

    pub fn with_cond_mod(self, condition: CondMod, flag: Flag) -> Self {
        Self {
            cond_mod: Some(condition),
            flag,
            ..self
        }
    }

    pub fn with_acc_write(self) -> Self {
        Self {
            options: Options {
                acc_write: true,
                ..self.options
            },
            ..self
        }
    }

    /// The sources that are present.
    pub fn sources(&self) -> impl Iterator<Item = &Src> {
        self.src.iter().filter(|src| !matches!(src, Src::None))
    }

    /// Whether its operands carry a math macro's extra precision.
    pub fn is_macro(&self) -> bool {
        self.math.is_some_and(MathFn::is_macro) || self.opcode.newest().has(Trait::Macro)
    }

    /// Whether `flag` means anything.
    pub fn uses_flag(&self) -> bool {
        self.predicate.is_some()
            || self.cond_mod.is_some()
            || self.math.is_some_and(MathFn::is_macro)
    }

    pub fn ends_thread(&self) -> bool {
        self.message.is_some_and(|message| message.eot)
    }

    /// Whether the destination reaches into a second register, or would if it is null or indirect.
    pub fn spans_two_registers(&self) -> bool {
        let first = match self.dst.loc {
            Location::Direct { byte, .. } => byte.into(),
            Location::Indirect { .. } => 0,
        };
        let last = usize::from(self.exec_size.saturating_sub(1)) * usize::from(self.dst.stride);
        first + last * self.dst.ty.size() >= crate::GRF_BYTES
    }

    /// Bytes in the widest type among the destination and the sources.
    pub(crate) fn widest_type(&self) -> usize {
        self.sources()
            .filter_map(Src::ty)
            .map(Type::size)
            .fold(self.dst.ty.size(), usize::max)
    }

    /// Bytes in the encoding: 8 or 16.
    pub const fn size(&self) -> usize {
        if self.options.compacted {
            Self::COMPACT_BYTES
        } else {
            Self::FULL_BYTES
        }
    }
}
