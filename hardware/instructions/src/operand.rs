//! Registers, regions and immediates.

use crate::Type;
use crate::error::{Error, Result};
use crate::opcode::Arf;

/// Bytes in a general register.
pub const GRF_BYTES: usize = 32;
/// General registers that a thread has.
pub const GRF_COUNT: usize = 128;
/// Bytes that an Align16 operand is aligned to.
pub(crate) const ALIGN16_BYTES: usize = 16;

/// A whole register: a general one, or one of the architecture's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Register {
    /// `r0` to `r127`.
    Grf(u8),
    /// `null`: writes are dropped.
    #[default]
    Null,
    /// `a0`.
    Address,
    /// `acc0` and `acc1`.
    Acc(u8),
    /// `f0` and `f1`, each of two 16-bit halves.
    Flag(u8),
    /// `ce`: the channels that are enabled.
    ChannelEnable,
    /// `msg0` to `msg7`.
    MessageControl(u8),
    /// `sp`.
    StackPointer,
    /// `sr0` and `sr1`.
    State(u8),
    /// `cr0`.
    Control,
    /// `n0`.
    Notification(u8),
    /// `ip`.
    Ip,
    /// `tdr0`.
    ThreadDependency,
    /// `tm0`.
    Timestamp,
    /// `fc0` to `fc4`.
    FlowControl(u8),
    /// `dbg0`.
    Debug,
}

/// Pairs each variant with its row of the table of registers.
macro_rules! architecture_registers {
    ($($single:ident = $single_row:ident),*; $($numbered:ident = $numbered_row:ident),*) => {
        impl Register {
            /// Its kind and index, or else the number of the general register that it is.
            pub(crate) fn architecture(self) -> std::result::Result<(Arf, u8), u8> {
                match self {
                    Self::Grf(number) => Err(number),
                    $(Self::$single => Ok((Arf::$single_row, 0)),)*
                    $(Self::$numbered(index) => Ok((Arf::$numbered_row, index)),)*
                }
            }

            pub(crate) fn of_architecture(arf: Arf, index: u8) -> Self {
                match arf {
                    $(Arf::$single_row => Self::$single,)*
                    $(Arf::$numbered_row => Self::$numbered(index),)*
                }
            }
        }
    };
}

architecture_registers! {
    Null = Null, Address = A, ChannelEnable = Ce, StackPointer = Sp, Control = Cr, Ip = Ip, ThreadDependency = Tdr,
    Timestamp = Tm, Debug = Dbg;
    Acc = Acc, Flag = F, MessageControl = Msg, State = Sr, Notification = N, FlowControl = Fc
}

/// Where an operand's first element is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// `byte` bytes into a register. (Assembly counts in elements; this does not.)
    Direct { reg: Register, byte: u8 },
    /// `r[a0.sub, offset]`: the byte of the general registers that word `sub` of `a0` gives, plus `offset`.
    Indirect { sub: u8, offset: i16 },
}

impl Location {
    pub const NULL: Self = Self::Direct {
        reg: Register::Null,
        byte: 0,
    };

    /// Byte `byte` counted from the start of `r{number}`; it may lie in a later register.
    pub const fn grf(number: u8, byte: usize) -> Self {
        Self::Direct {
            reg: Register::Grf(number.saturating_add((byte / GRF_BYTES) as u8)),
            byte: (byte % GRF_BYTES) as u8,
        }
    }

    /// The register, unless it is addressed indirectly.
    pub const fn register(self) -> Option<Register> {
        match self {
            Self::Direct { reg, .. } => Some(reg),
            Self::Indirect { .. } => None,
        }
    }

    /// The offset from the start of `r0`, if this is directly in a general register.
    pub const fn grf_byte(self) -> Option<usize> {
        match self {
            Self::Direct {
                reg: Register::Grf(number),
                byte,
            } => Some(number as usize * GRF_BYTES + byte as usize),
            _ => None,
        }
    }

    pub const fn is_null(self) -> bool {
        matches!(
            self,
            Self::Direct {
                reg: Register::Null,
                ..
            }
        )
    }
}

impl From<Register> for Location {
    fn from(reg: Register) -> Self {
        Self::Direct { reg, byte: 0 }
    }
}

/// `<vstride;width,hstride>`, in elements: rows of `width` channels, `vstride` apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    /// Or [`Region::PER_ROW`].
    pub vstride: u8,
    pub width: u8,
    pub hstride: u8,
}

impl Region {
    /// The `vstride` of `<width,hstride>` regions (VxH), where each row has its own word of `a0`.
    pub const PER_ROW: u8 = u8::MAX;
    /// One element for every channel.
    pub const SCALAR: Self = Self::new(0, 1, 0);
    /// Consecutive elements in Align16 mode.
    pub const ALIGN16: Self = Self::new(4, 4, 1);
    /// The two dwords of a return address.
    pub(crate) const PAIR: Self = Self::new(2, 2, 1);

    pub const fn new(vstride: u8, width: u8, hstride: u8) -> Self {
        Self {
            vstride,
            width,
            hstride,
        }
    }

    /// Elements `stride` apart, in the form that is legal for every execution size above 1.
    pub const fn strided(stride: u8) -> Self {
        Self::new(stride, 1, 0)
    }

    pub const fn is_scalar(self) -> bool {
        self.vstride == 0 && (self.width == 1 || self.hstride == 0)
    }

    /// The element that `channel` reads. For a per-row region it counts from the row's own address.
    pub const fn element(self, channel: usize) -> usize {
        let row = channel / self.width as usize;
        let column = channel % self.width as usize;
        let vstride = if self.vstride == Self::PER_ROW {
            0
        } else {
            self.vstride as usize
        };
        row * vstride + column * self.hstride as usize
    }

    /// The distance between the elements of `exec_size` channels, if it is always the same.
    pub const fn uniform_stride(self, exec_size: u8) -> Option<u8> {
        if exec_size == 1 {
            Some(0)
        } else if self.width >= exec_size {
            Some(self.hstride)
        } else if self.vstride == Self::PER_ROW {
            None
        } else if self.width == 1 {
            Some(self.vstride)
        } else if self.vstride as usize == self.width as usize * self.hstride as usize {
            Some(self.hstride)
        } else {
            None
        }
    }
}

/// In Align16 mode, the element of its group of four that each of x, y, z and w reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swizzle(pub [u8; 4]);

impl Swizzle {
    pub const XYZW: Self = Self([0, 1, 2, 3]);
    /// In a three-source instruction, the first double of each 16 bytes.
    pub(crate) const XYXY: Self = Self([0, 1, 0, 1]);
    /// In a three-source instruction, the second double of each 16 bytes.
    pub(crate) const ZWZW: Self = Self([2, 3, 2, 3]);
}

/// The extra precision that an operand of `madm`, `math.invm` or `math.rsqtm` carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MacroAcc {
    /// `mme0` to `mme7`, which the manuals call `acc2` to `acc9`.
    Mme(u8),
    /// `nomme`.
    NoMme,
}

impl MacroAcc {
    const NONE: u8 = 8;

    pub(crate) fn code(self) -> Result<u8> {
        match self {
            Self::Mme(index @ ..Self::NONE) => Ok(index),
            Self::Mme(index) => Err(Error::new(format!("there is no mme{index}"))),
            Self::NoMme => Ok(Self::NONE),
        }
    }

    pub(crate) fn from_code(code: u8) -> Result<Self> {
        if code == Self::NONE {
            Ok(Self::NoMme)
        } else {
            Self::Mme(code).code().map(Self::Mme)
        }
    }
}

/// An immediate source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Immediate {
    pub ty: Type,
    /// Zero-extended from the type's size; 32 bits for the packed vectors `v`, `uv` and `vf`.
    pub bits: u64,
}

impl Immediate {
    /// Keeps as many low bits as `ty` has.
    pub fn new(ty: Type, bits: u64) -> Self {
        Self {
            ty,
            bits: bits & (u64::MAX >> (64 - ty.immediate_bits())),
        }
    }
}

/// A destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dst {
    pub loc: Location,
    pub ty: Type,
    /// In elements: 1, 2 or 4.
    pub stride: u8,
    /// In Align16 mode, bit 0 enables x and bit 3 enables w. Otherwise [`Dst::XYZW`].
    pub write_mask: u8,
    pub macro_acc: Option<MacroAcc>,
}

impl Dst {
    pub const XYZW: u8 = 0b1111;

    pub fn new(loc: impl Into<Location>, ty: Type) -> Self {
        Self {
            loc: loc.into(),
            ty,
            stride: 1,
            write_mask: Self::XYZW,
            macro_acc: None,
        }
    }

    /// Consecutive elements from byte `byte` of `r{number}`.
    pub fn grf(number: u8, byte: usize, ty: Type) -> Self {
        Self::new(Location::grf(number, byte), ty)
    }

    pub fn null(ty: Type) -> Self {
        Self::new(Location::NULL, ty)
    }

    pub fn with_stride(self, stride: u8) -> Self {
        Self { stride, ..self }
    }

    pub fn with_macro_acc(self, acc: MacroAcc) -> Self {
        Self {
            macro_acc: Some(acc),
            ..self
        }
    }
}

/// A source in a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RegSrc {
    pub loc: Location,
    pub ty: Type,
    /// In Align16 mode the width is 4 and the horizontal stride 1, except that a replicated source of a
    /// three-source instruction is [`Region::SCALAR`].
    pub region: Region,
    pub swizzle: Swizzle,
    /// Arithmetic negation, applied after `abs`; see [`crate::Opcode::negate_is_not`] for logic instructions.
    pub negate: bool,
    pub abs: bool,
    pub macro_acc: Option<MacroAcc>,
}

impl RegSrc {
    pub fn new(loc: impl Into<Location>, region: Region, ty: Type) -> Self {
        Self {
            loc: loc.into(),
            ty,
            region,
            swizzle: Swizzle::XYZW,
            negate: false,
            abs: false,
            macro_acc: None,
        }
    }

    /// A region that starts at byte `byte` of `r{number}`.
    pub fn grf(number: u8, byte: usize, region: Region, ty: Type) -> Self {
        Self::new(Location::grf(number, byte), region, ty)
    }

    /// One element for every channel.
    pub fn scalar(loc: impl Into<Location>, ty: Type) -> Self {
        Self::new(loc, Region::SCALAR, ty)
    }

    pub fn negated(self) -> Self {
        Self {
            negate: !self.negate,
            ..self
        }
    }

    pub fn absolute(self) -> Self {
        Self {
            negate: false,
            abs: true,
            ..self
        }
    }

    /// One double for both channels of an Align16 group. Replication does not work on 64 bits, but a swizzle does.
    pub(crate) fn replicated_double(self) -> Self {
        let Location::Direct { reg, byte } = self.loc else {
            return self;
        };
        let upper = byte & 8;
        let swizzle = if upper == 0 {
            Swizzle::XYXY
        } else {
            Swizzle::ZWZW
        };
        Self {
            loc: Location::Direct {
                reg,
                byte: byte - upper,
            },
            region: Region::ALIGN16,
            swizzle,
            ..self
        }
    }

    pub(crate) fn with_swizzle(self, swizzle: Swizzle) -> Self {
        Self { swizzle, ..self }
    }

    pub fn with_macro_acc(self, acc: MacroAcc) -> Self {
        Self {
            macro_acc: Some(acc),
            ..self
        }
    }
}

/// A source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Src {
    /// The instruction has no such source.
    #[default]
    None,
    Reg(RegSrc),
    Imm(Immediate),
}

impl Src {
    pub fn imm(ty: Type, bits: u64) -> Self {
        Self::Imm(Immediate::new(ty, bits))
    }

    pub fn ty(&self) -> Option<Type> {
        match self {
            Self::None => None,
            Self::Reg(reg) => Some(reg.ty),
            Self::Imm(imm) => Some(imm.ty),
        }
    }

    pub fn as_reg(&self) -> Option<&RegSrc> {
        match self {
            Self::Reg(reg) => Some(reg),
            _ => None,
        }
    }

    pub fn as_imm(&self) -> Option<Immediate> {
        match self {
            Self::Imm(imm) => Some(*imm),
            _ => None,
        }
    }
}

impl From<RegSrc> for Src {
    fn from(reg: RegSrc) -> Self {
        Self::Reg(reg)
    }
}

impl From<Immediate> for Src {
    fn from(imm: Immediate) -> Self {
        Self::Imm(imm)
    }
}

macro_rules! immediate_from {
    ($($rust:ty => $ty:ident, $bits:expr;)*) => {$(
        impl From<$rust> for Src {
            fn from(value: $rust) -> Self {
                Self::imm(Type::$ty, $bits(value) as u64)
            }
        }
    )*};
}

immediate_from! {
    u16 => UW, u64::from;
    i16 => W, i64::from;
    u32 => UD, u64::from;
    i32 => D, i64::from;
    u64 => UQ, u64::from;
    i64 => Q, i64::from;
    f32 => F, f32::to_bits;
    f64 => DF, f64::to_bits;
}
