//! The rows of an instruction table, as they are written.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Bits, Form, Origin, Spelling, Trait, Unit};

/// Fields that always come together.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub doc: String,
    /// Groups of one shape share a Rust type. The group's own name if not given.
    pub shape: Option<String>,
    #[serde(default)]
    pub fields: IndexMap<String, Bits>,
    /// Written as zero and ignored when read.
    pub reserved: Option<Bits>,
}

/// One way to fill an instruction.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Format {
    pub doc: String,
    /// Its length.
    #[serde(default = "instruction_bits")]
    pub bits: u32,
    /// Groups, with `|` between alternatives.
    pub parts: Vec<String>,
}

impl Format {
    /// The alternatives for each part.
    pub fn alternatives(&self) -> impl Iterator<Item = Vec<&str>> {
        self.parts
            .iter()
            .map(|part| part.split('|').map(str::trim).collect())
    }
}

fn instruction_bits() -> u32 {
    128
}

fn one() -> u8 {
    1
}

fn numbered() -> Spelling {
    Spelling::Numbered
}

fn this() -> Origin {
    Origin::This
}

fn alu() -> String {
    "alu".into()
}

/// The codes of a field that stands for a number.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    /// `group.field`.
    pub field: String,
    /// Each number's code.
    pub codes: IndexMap<String, u8>,
}

/// The codes of a field that stands for one of some names.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choices {
    /// The Rust type that the names become.
    #[serde(rename = "enum")]
    pub rust_enum: String,
    /// `group.field`.
    pub field: String,
    pub values: IndexMap<String, Choice>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub code: u8,
    pub doc: String,
}

/// An operand type, with its code in each place where it can stand.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Type {
    pub kind: TypeKind,
    pub bytes: u8,
    /// An immediate vector in 32 bits.
    #[serde(default)]
    pub packed: bool,
    pub register: Option<u8>,
    pub immediate: Option<u8>,
    pub ternary: Option<u8>,
    /// A feature of `platforms.toml`.
    pub needs: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TypeKind {
    Unsigned,
    Signed,
    Float,
}

/// A kind of architecture register.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Register {
    pub doc: String,
    /// The register number of the first.
    pub number: u8,
    #[serde(default = "one")]
    pub count: u8,
    /// In each.
    pub bytes: u8,
    #[serde(default = "numbered")]
    pub written: Spelling,
    /// Assembly counts its subregisters in bytes, whatever the type.
    #[serde(default)]
    pub counts_bytes: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opcode {
    pub doc: String,
    pub code: u8,
    pub form: Form,
    /// Some of p (a predicate), c (a condition), s (saturation), m (source modifiers) and b (branch control).
    #[serde(default)]
    pub allows: String,
    /// The type set of the sources.
    pub types: Option<String>,
    /// The type set of the destination, if it is not `types`.
    pub result: Option<String>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// A row of `branches`.
    pub branch: Option<String>,
    /// A row of `timings`.
    #[serde(default = "alu")]
    pub timing: String,
    /// A feature of `platforms.toml`.
    pub needs: Option<String>,
}

/// A function of the `math` instruction.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Function {
    pub doc: String,
    pub code: u8,
    pub sources: u8,
    /// The type set of all operands.
    pub types: String,
    /// A row of `timings`.
    pub timing: String,
    /// Its operands carry a math macro's extra precision.
    #[serde(default, rename = "macro")]
    pub is_macro: bool,
    /// A feature of `platforms.toml`.
    pub needs: Option<String>,
}

/// How a kind of branch holds its targets.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    /// A group of the shape `offsets`.
    pub offsets: String,
    /// How many of an offset's bits the hardware reads, if that is fewer than its field has.
    pub bits: Option<u8>,
    /// Bytes in one step of an offset.
    pub unit: u8,
    #[serde(default = "this")]
    pub origin: Origin,
    /// The source whose place the offsets take.
    pub operand: u8,
    /// The type that this source says it has.
    #[serde(rename = "type")]
    pub operand_type: String,
    /// The register that the other operands name; null if not given.
    pub through: Option<String>,
    /// The source may be a register instead.
    #[serde(default)]
    pub register: bool,
}

/// A class of the cycle model.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timing {
    pub unit: Unit,
    /// Cycles for each register of the widest operand.
    pub issue: u32,
    /// Cycles until the result of an instruction of one register can be read.
    pub latency: u32,
}

/// A field of a compact instruction.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CompactField {
    pub bits: Bits,
    /// The bits of the full instruction that it stands for.
    pub full: Bits,
    /// A row of `index_tables`, if the field is an index.
    pub table: Option<String>,
    /// The table's entries are wider than `full`, which takes their low bits.
    #[serde(default)]
    pub truncates: bool,
}

/// One way to fill a compact instruction: `registers`, `immediate` or `ternary`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CompactFormat {
    pub doc: String,
    /// Rows of `compact_fields`.
    pub fields: Vec<String>,
    pub reserved: Option<Bits>,
    /// A feature of `platforms.toml`.
    pub needs: Option<String>,
}

/// Something that the hardware does not allow.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Restriction {
    /// What a breach reports.
    pub rule: String,
    /// Where it is documented.
    pub source: String,
    /// It holds only on platforms with this feature.
    pub with: Option<String>,
    /// It holds only on platforms without this feature.
    pub without: Option<String>,
    /// What another source says instead.
    pub disputed: Option<String>,
    /// The outside drivers that break it, each with how, and why it stands all the same.
    #[serde(default)]
    pub broken_by: IndexMap<crate::rules::OutsideDriver, String>,
}
