//! What machine instructions read and write.

use cruller_instructions::{Immediate, Type};

/// Bytes in a hardware register.
pub const REGISTER: u32 = cruller_instructions::GRF_BYTES as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VReg(pub u32);

impl VReg {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A flag with a bit for each lane. It lives within one block. Allocation renumbers it as one of the hardware's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FlagId(pub u32);

/// One element for each lane of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg {
    pub vreg: VReg,
    /// In bytes, as is `stride`.
    pub offset: u32,
    /// 0 when all lanes share an element.
    pub stride: u8,
    pub ty: Type,
    pub negate: bool,
    pub abs: bool,
    /// It has [`Reg::PERIOD`] equal elements, and any run of lanes reads those.
    pub repeats: bool,
}

impl Reg {
    /// No instruction on 64-bit types has more lanes.
    pub const PERIOD: u8 = 8;

    pub fn new(vreg: VReg, offset: u32, stride: u8, ty: Type) -> Self {
        Self {
            vreg,
            offset,
            stride,
            ty,
            negate: false,
            abs: false,
            repeats: false,
        }
    }

    /// Bytes from its first element's start to its last one's end.
    pub fn extent(self, lanes: u8) -> u32 {
        let lanes = if self.repeats {
            lanes.min(Self::PERIOD)
        } else {
            lanes
        };
        u32::from(self.stride) * (u32::from(lanes) - 1) + self.ty.size() as u32
    }

    pub fn is_modified(self) -> bool {
        self.negate || self.abs
    }

    /// Whether its elements are one, or follow each other without gaps.
    pub fn is_dense(self) -> bool {
        self.stride == 0 || usize::from(self.stride) == self.ty.size()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Operand {
    #[default]
    None,
    Null(Type),
    Reg(Reg),
    Imm(Immediate),
    Flag(FlagId),
    /// A dword of an architecture register.
    Special(cruller_instructions::Register, u8),
}

impl Operand {
    pub fn reg(self) -> Option<Reg> {
        if let Self::Reg(reg) = self {
            Some(reg)
        } else {
            None
        }
    }

    pub fn flag(self) -> Option<FlagId> {
        if let Self::Flag(flag) = self {
            Some(flag)
        } else {
            None
        }
    }

    pub fn ty(self) -> Option<Type> {
        match self {
            Self::Null(ty) | Self::Reg(Reg { ty, .. }) | Self::Imm(Immediate { ty, .. }) => {
                Some(ty)
            }
            _ => None,
        }
    }

    pub fn map_reg(self, change: impl FnOnce(Reg) -> Reg) -> Self {
        self.reg().map_or(self, |reg| Self::Reg(change(reg)))
    }

    /// The same operand without its first `lanes` lanes.
    pub fn skip_lanes(self, lanes: u8) -> Self {
        let skipped = |reg: Reg| {
            if reg.repeats {
                0
            } else {
                u32::from(reg.stride) * u32::from(lanes)
            }
        };
        self.map_reg(|reg| Reg {
            offset: reg.offset + skipped(reg),
            ..reg
        })
    }
}

impl From<Reg> for Operand {
    fn from(reg: Reg) -> Self {
        Self::Reg(reg)
    }
}
