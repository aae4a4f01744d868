//! The interface that the tables are about to generate.

use crate::Instruction;
use cruller_hw::{Generation, Platform};

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opcode {
    Illegal, Mov, Sel, Movi, Not, And, Or, Xor, Shr, Shl, Dim, Smov, Asr, Cmp, Cmpn, Csel, F32to16, F16to32,
    Bfrev, Bfe, Bfi1, Bfi2, Jmpi, Brd, If, Brc, Else, Endif, While, Break, Cont, Halt, Calla, Call, Ret, Goto, Join,
    Wait, Send, Sendc, Sends, Sendsc, Math, Add, Mul, Avg, Frc, Rndu, Rndd, Rnde, Rndz, Mac, Mach, Lzd, Fbh, Fbl,
    Cbit, Addc, Subb, Sad2, Sada2, Dp4, Dph, Dp3, Dp2, Line, Pln, Mad, Lrp, Madm, Nop,
}

/// The shape of an opcode's operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// `nop`, `illegal`.
    Nullary,
    Unary,
    Binary,
    Ternary,
    Math,
    Send,
    SplitSend,
    /// `jip` only: `endif`, `while`, `join`, `brd`.
    Branch,
    /// `jip` and `uip`: `if`, `else`, `break`, `cont`, `halt`, `goto`, `brc`.
    BranchTwo,
    /// `jmpi`.
    Jump,
    Call,
    Return,
    Wait,
}

/// The pipeline that an instruction issues to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    Fpu,
    Math,
    Send,
    Branch,
}

/// An instruction's cost in the cycle model. A send's latency is only that of leaving the EU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub unit: Unit,
    /// Cycles before the thread can issue its next instruction.
    pub issue: u32,
    /// Cycles from the start of issue until the result can be read.
    pub latency: u32,
}

impl Opcode {
    pub fn name(self) -> &'static str {
        todo!()
    }
    pub fn form(self) -> Form {
        todo!()
    }
    /// Sources in the assembly (2 for `math`, whose function may take fewer).
    pub fn sources(self) -> usize {
        todo!()
    }
    pub fn exists_on(self, _: Generation) -> bool {
        todo!()
    }
    /// Sources 0 and 1 (1 and 2 of `mad`) may change places.
    pub fn is_commutative(self) -> bool {
        todo!()
    }
    pub fn allows_saturate(self) -> bool {
        todo!()
    }
    pub fn allows_cond_mod(self) -> bool {
        todo!()
    }
    pub fn allows_source_modifiers(self) -> bool {
        todo!()
    }
    /// Whether `negate` on a source means bitwise not (logic instructions from Gen8).
    pub fn negate_is_not(self, _: Generation) -> bool {
        todo!()
    }
    /// Reads the accumulator without naming it (`mac`, `mach`, `sada2`).
    pub fn reads_accumulator(self) -> bool {
        todo!()
    }
    /// Writes the accumulator without naming it, given `acc_write` (`mach`, `addc`, `subb`).
    pub fn writes_accumulator(self) -> bool {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    UD,
    D,
    UW,
    W,
    UB,
    B,
    DF,
    F,
    UQ,
    Q,
    HF,
    UV,
    V,
    VF,
}

impl Type {
    pub fn name(self) -> &'static str {
        todo!()
    }
    /// Bytes in an element (2 for `v` and `uv`, 4 for `vf`).
    pub const fn size(self) -> usize {
        todo!()
    }
    pub const fn immediate_bits(self) -> u32 {
        todo!()
    }
    pub const fn is_float(self) -> bool {
        todo!()
    }
    /// True of signed integers and of floats.
    pub const fn is_signed(self) -> bool {
        todo!()
    }
    pub const fn is_packed_vector(self) -> bool {
        todo!()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CondMod {
    Eq,
    Ne,
    Gt,
    Ge,
    Lt,
    Le,
    /** Overflow; `eo`, early out, on a math macro (which always sets it). */
    Ov,
    Un,
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PredCtrl {
    Normal, Anyv, Allv, Any2h, All2h, Any4h, All4h, Any8h, All8h, Any16h, All16h, Any32h, All32h,
    /** Align16 only, like the next three. */ X, Y, Z, W,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ThreadCtrl {
    #[default]
    Normal,
    Atomic,
    Switch,
}

/// `Idiv` gives quotient and remainder, `Iqot` the quotient, `Irem` the remainder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MathFn {
    Inv,
    Log,
    Exp,
    Sqt,
    Rsqt,
    Sin,
    Cos,
    Fdiv,
    Pow,
    Idiv,
    Iqot,
    Irem,
    Invm,
    Rsqtm,
}

impl MathFn {
    pub fn name(self) -> &'static str {
        todo!()
    }
    pub fn sources(self) -> usize {
        todo!()
    }
    pub fn is_macro(self) -> bool {
        todo!()
    }
    pub fn exists_on(self, _: Generation) -> bool {
        todo!()
    }
}

/// Why an instruction cannot be encoded, decoded, assembled or run on a platform.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// Appends the encoding (8 bytes if `options.compacted`, else 16).
pub fn encode(_: &Platform, _: &Instruction, _out: &mut Vec<u8>) -> Result<(), Error> {
    todo!()
}
/// Decodes the instruction at the start of `bytes`; `Instruction::size` says how long it was.
pub fn decode(_: &Platform, _bytes: &[u8]) -> Result<Instruction, Error> {
    todo!()
}
/// Whether the instruction has an 8-byte encoding.
pub fn can_compact(_: &Platform, _: &Instruction) -> bool {
    todo!()
}
/// Compacts all that can be, moving branch targets to match. On entry, targets count each instruction as its
/// `size()`: 16 bytes unless already compacted. Instructions keep their indices.
pub fn compact(_: &Platform, _program: &mut [Instruction]) -> Result<(), Error> {
    todo!()
}
pub fn encode_program(_: &Platform, _program: &[Instruction]) -> Result<Vec<u8>, Error> {
    todo!()
}
pub fn decode_program(_: &Platform, _bytes: &[u8]) -> Result<Vec<Instruction>, Error> {
    todo!()
}
/// Checks the platform's restrictions.
pub fn validate(_: &Platform, _: &Instruction) -> Result<(), Error> {
    todo!()
}
pub fn timing(_: Generation, _: &Instruction) -> Timing {
    todo!()
}
/// Machine code as iga64's text, with labels.
pub fn disassemble(_: &Platform, _bytes: &[u8]) -> Result<String, Error> {
    todo!()
}
/// One line (no newline) for each instruction, with the label (`L<offset>`) that precedes it, if any.
pub fn listing(_: &Platform, _program: &[Instruction]) -> Vec<Line> {
    todo!()
}
pub struct Line {
    pub offset: usize,
    pub label: Option<String>,
    pub text: String,
}
/// Text to machine code. An error displays as `LINE:COLUMN: message`, then the line and a caret.
pub fn assemble(_: &Platform, _text: &str) -> Result<Vec<u8>, Error> {
    todo!()
}
pub fn parse(_: &Platform, _text: &str) -> Result<Vec<Instruction>, Error> {
    todo!()
}

impl std::fmt::Display for Instruction {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        todo!()
    }
}
