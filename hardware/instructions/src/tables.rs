//! Each generation's instruction set as static data. `cruller_isa_model::instructions` documents the rows.

use cruller_platforms::{Feature, Generation, Platform};

use crate::error::{Error, Result};
use crate::field::{Codes, Field};
use crate::opcode::{Arf, RegisterFile};
pub(crate) use crate::opcode::{Origin, Spelling, Trait};
use crate::{Form, MathFn, Opcode, Register, Restriction, Timing, Type, Unit};

cruller_gen_macros::instruction_tables!(sets);

pub(crate) struct Isa {
    pub layout: Layout,
    pub codes: FieldCodes,
    opcodes: &'static [Option<OpcodeInfo>],
    functions: &'static [Option<FunctionInfo>],
    types: &'static [Option<TypeInfo>],
    registers: &'static [Option<RegisterInfo>],
    pub compact_registers: Option<CompactFormat>,
    pub compact_immediate: Option<CompactFormat>,
    pub compact_ternary: Option<CompactFormat>,
    pub wide_timing: Option<Timing>,
    pub restrictions: &'static [RestrictionInfo],
}

pub(crate) struct OpcodeInfo {
    pub code: u8,
    pub predicate: bool,
    pub condition: bool,
    pub saturate: bool,
    pub modifiers: bool,
    pub branch_ctrl: bool,
    pub types: Option<&'static [Type]>,
    pub result: Option<&'static [Type]>,
    traits: &'static [Trait],
    pub branch: Option<&'static BranchInfo>,
    pub timing: Timing,
    needs: Option<Feature>,
}

impl OpcodeInfo {
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }
}

pub(crate) struct BranchInfo {
    pub offsets: OffsetsFields,
    pub bits: Option<u8>,
    pub unit: i64,
    pub origin: Origin,
    pub operand: usize,
    pub ty: Type,
    pub through: Arf,
    pub register: bool,
}

pub(crate) struct FunctionInfo {
    pub code: u8,
    pub types: &'static [Type],
    pub timing: Timing,
    needs: Option<Feature>,
}

/// The places where a type has a code of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TypePlace {
    Register,
    Immediate,
    Ternary,
}

struct TypeInfo {
    /// By [`TypePlace`].
    codes: [Option<u8>; 3],
    needs: Option<Feature>,
}

pub(crate) struct RegisterInfo {
    number: u8,
    pub count: u8,
    pub bytes: u8,
    pub written: Spelling,
    pub counts_bytes: bool,
}

pub(crate) struct CompactFormat {
    pub fields: &'static [CompactField],
    pub needs: Option<Feature>,
}

pub(crate) struct CompactField {
    pub bits: Field,
    pub full: Field,
    /// Empty if the bits are copied.
    pub table: &'static [u64],
}

pub(crate) struct RestrictionInfo {
    pub restriction: Restriction,
    pub rule: &'static str,
    pub with: Option<Feature>,
    pub without: Option<Feature>,
}

impl Isa {
    pub fn of(generation: Generation) -> &'static Self {
        &SETS[generation as usize]
    }

    /// The newest generation that has `opcode`.
    pub(crate) fn newest_with(opcode: Opcode) -> &'static Self {
        SETS.iter()
            .rfind(|isa| isa.opcode(opcode).is_some())
            .unwrap_or(&SETS[0])
    }

    pub fn opcode(&self, opcode: Opcode) -> Option<&'static OpcodeInfo> {
        self.opcodes[opcode as usize].as_ref()
    }

    pub fn function(&self, function: MathFn) -> Option<&'static FunctionInfo> {
        self.functions[function as usize].as_ref()
    }

    pub fn register(&self, arf: Arf) -> Option<&'static RegisterInfo> {
        self.registers[arf as usize].as_ref()
    }
}

/// A generation's tables as one platform sees them: without the rows whose feature it lacks.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    pub platform: &'a Platform,
    pub isa: &'static Isa,
}

impl<'a> Target<'a> {
    pub fn new(platform: &'a Platform) -> Self {
        Self {
            platform,
            isa: Isa::of(platform.generation),
        }
    }

    pub fn provides(self, needs: Option<Feature>) -> bool {
        needs.is_none_or(|feature| self.platform.has(feature))
    }

    fn lacks(self, what: std::fmt::Arguments) -> Error {
        Error::new(format!("{} has no {what}", self.platform.title))
    }

    pub fn opcode(self, opcode: Opcode) -> Result<&'static OpcodeInfo> {
        let info = self
            .isa
            .opcode(opcode)
            .filter(|info| self.provides(info.needs));
        info.ok_or_else(|| self.lacks(format_args!("`{}`", opcode.name())))
    }

    pub(crate) fn opcode_of(self, code: u8) -> Result<Opcode> {
        let found = Opcode::ALL
            .iter()
            .find(|&&each| self.isa.opcode(each).is_some_and(|info| info.code == code));
        found
            .copied()
            .ok_or_else(|| self.lacks(format_args!("opcode {code:#04x}")))
    }

    pub fn function(self, function: MathFn) -> Result<&'static FunctionInfo> {
        let info = self
            .isa
            .function(function)
            .filter(|info| self.provides(info.needs));
        info.ok_or_else(|| self.lacks(format_args!("`math.{}`", function.name())))
    }

    pub(crate) fn function_of(self, code: u8) -> Result<MathFn> {
        let found = MathFn::ALL.iter().find(|&&each| {
            self.isa
                .function(each)
                .is_some_and(|info| info.code == code)
        });
        let function = *found.ok_or_else(|| self.lacks(format_args!("math function {code}")))?;
        self.function(function).map(|_| function)
    }

    fn find_type_code(self, ty: Type, place: TypePlace) -> Option<u8> {
        self.isa.types[ty as usize]
            .as_ref()
            .filter(|info| self.provides(info.needs))?
            .codes[place as usize]
    }

    pub(crate) fn type_code(self, ty: Type, place: TypePlace) -> Result<u8> {
        self.find_type_code(ty, place)
            .ok_or_else(|| self.lacks(format_args!("{} type :{}", place.name(), ty.name())))
    }

    pub fn type_of(self, code: u8, place: TypePlace) -> Result<Type> {
        let found = Type::ALL
            .iter()
            .find(|&&each| self.find_type_code(each, place) == Some(code));
        found
            .copied()
            .ok_or_else(|| self.lacks(format_args!("{} type with code {code}", place.name())))
    }

    /// The register's file and its number there.
    pub(crate) fn register_number(self, register: Register) -> Result<(RegisterFile, u8)> {
        match register.architecture() {
            Err(number) if u32::from(number) < self.platform.registers => {
                Ok((RegisterFile::General, number))
            }
            Err(number) => Err(self.lacks(format_args!("r{number}"))),
            Ok((arf, index)) => match self.isa.register(arf) {
                Some(info) if index < info.count => {
                    Ok((RegisterFile::Architecture, info.number + index))
                }
                _ => Err(self.lacks(format_args!("{}{index}", arf.name()))),
            },
        }
    }

    pub(crate) fn register_of(self, file: RegisterFile, number: u8) -> Result<Register> {
        match file {
            RegisterFile::General => self
                .register_number(Register::Grf(number))
                .map(|_| Register::Grf(number)),
            RegisterFile::Immediate => Err(Error::new("an immediate stands where a register must")),
            // The upper four bits alone say null (IVB PRM 4.3, 3.3.3.1). Beignet leaves others set.
            RegisterFile::Architecture if number >> 4 == 0 => Ok(Register::Null),
            RegisterFile::Architecture => Arf::ALL
                .iter()
                .find_map(|&arf| {
                    let info = self.isa.register(arf)?;
                    let index = number
                        .checked_sub(info.number)
                        .filter(|&index| index < info.count)?;
                    Some(Register::of_architecture(arf, index))
                })
                .ok_or_else(|| self.lacks(format_args!("architecture register {number:#04x}"))),
        }
    }
}

impl TypePlace {
    fn name(self) -> &'static str {
        match self {
            Self::Register => "register",
            Self::Immediate => "immediate",
            Self::Ternary => "three-source",
        }
    }
}

/// The choice between groups that are alternatives.
impl Layout {
    pub fn control(&self, form: Form) -> &ControlFields {
        match form {
            Form::Unary | Form::Binary | Form::Ternary => &self.arithmetic,
            Form::Math => &self.math,
            Form::Send | Form::SplitSend => &self.message,
            _ => &self.flow,
        }
    }

    pub fn destination(&self, align16: bool, indirect: bool) -> &DestinationFields {
        let modes = [
            [&self.dst_direct, &self.dst_indirect],
            [&self.dst_direct16, &self.dst_indirect16],
        ];
        modes[usize::from(align16)][usize::from(indirect)]
    }

    pub fn kind(&self, source: usize) -> &KindFields {
        [&self.src0, &self.src1][source]
    }

    pub fn access(&self, source: usize) -> &AccessFields {
        [&self.src0_access, &self.src1_access][source]
    }

    pub fn source(&self, source: usize, align16: bool, indirect: bool) -> &SourceFields {
        let modes = [
            [
                [&self.src0_direct, &self.src0_indirect],
                [&self.src0_direct16, &self.src0_indirect16],
            ],
            [
                [&self.src1_direct, &self.src1_indirect],
                [&self.src1_direct16, &self.src1_indirect16],
            ],
        ];
        modes[source][usize::from(align16)][usize::from(indirect)]
    }

    pub(crate) fn ternary_source(&self, source: usize) -> &TernarySourceFields {
        [&self.ternary_src0, &self.ternary_src1, &self.ternary_src2][source]
    }

    pub fn immediate(&self, ty: Type) -> &ImmediateFields {
        match ty.immediate_bits() {
            64 => &self.immediate64,
            32 => &self.immediate32,
            _ => &self.immediate16,
        }
    }
}
