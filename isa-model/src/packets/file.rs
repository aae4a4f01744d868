//! A generation's file of packets, as it is written.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::layout::Setting;
use super::payloads::{Measure, MessageLayout, ParameterOrder};
use crate::source::At;

pub(super) type Rows<T> = IndexMap<String, At<T>>;

/// `isa/commands/GENERATION.toml` or `isa/messages/GENERATION.toml`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PacketsFile {
    /// The generation whose content this one starts from.
    pub(super) extends: Option<At<String>>,
    pub(super) constants: Option<Rows<Constant>>,
    pub(super) enums: Option<Rows<EnumEntry>>,
    pub(super) packets: Option<Rows<PacketEntry>>,
    pub(super) ports: Option<Rows<PortEntry>>,
    pub(super) messages: Option<Rows<MessageEntry>>,
    /// What the registers of messages hold.
    pub(super) layouts: Option<Rows<MessageLayout>>,
    /// What a part of a layout can hold, each with its meaning.
    pub(super) roles: Option<Rows<String>>,
    /// Numbers that follow from a descriptor, for layouts to count with.
    pub(super) measures: Option<Rows<Measure>>,
    /// What the sampler can be sent, each with its meaning.
    pub(super) parameters: Option<Rows<String>>,
    /// The parameters of each operation of the sampler.
    pub(super) parameter_orders: Option<Rows<ParameterOrder>>,
    pub(super) skipped: Option<Rows<Skipped>>,
    /// Changes to what is inherited.
    pub(super) change: Option<Changes>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Changes {
    pub enums: Option<Rows<EnumChange>>,
    pub packets: Option<Rows<PacketChange>>,
    /// Messages that move to another port or type.
    pub messages: Option<Rows<MessageEntry>>,
    /// Messages that are gone.
    pub remove_messages: Option<Vec<At<String>>>,
}

/// A number with a meaning.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Constant {
    pub value: u32,
    pub doc: String,
}

/// A command that is known only well enough to pass over it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skipped {
    /// The high half of the first dword.
    pub opcode: u16,
    /// The low bits that hold its length less two; 0 for a command of one dword.
    #[serde(default = "usual_length_bits")]
    pub length_bits: u8,
}

fn usual_length_bits() -> u8 {
    8
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a code or a list of codes")]
pub(super) enum Codes {
    One(u32),
    Several(Vec<u32>),
}

impl Codes {
    pub fn to_vec(&self) -> Vec<u32> {
        match self {
            Self::One(code) => vec![*code],
            Self::Several(codes) => codes.clone(),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct EnumEntry {
    pub doc: String,
    pub values: Rows<Codes>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct EnumChange {
    pub add: Option<Rows<Codes>>,
    #[serde(rename = "override")]
    pub overrides: Option<Rows<Codes>>,
    pub remove: Option<Vec<At<String>>>,
}

/// Where a packet is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// In a batch.
    Command,
    /// In memory that commands point at.
    State,
    /// In a register of the command streamer.
    Register,
    /// In a send instruction.
    Descriptor,
    /// In a thread's registers.
    Payload,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PacketEntry {
    pub kind: Kind,
    pub doc: String,
    /// Where it is documented.
    pub source: String,
    /// The kernel's command parser refuses it.
    #[serde(default)]
    pub privileged: bool,
    pub dwords: u32,
    /// Bits that no field covers.
    pub reserved: Option<Vec<At<String>>>,
    pub fields: Rows<FieldEntry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PacketChange {
    pub dwords: Option<u32>,
    /// Replaces the inherited list.
    pub reserved: Option<Vec<At<String>>>,
    pub add: Option<Rows<FieldEntry>>,
    #[serde(rename = "override")]
    pub overrides: Option<Rows<FieldEntry>>,
    pub remove: Option<Vec<At<String>>>,
}

/// A field's bits, or a row that says more.
#[derive(JsonSchema)]
#[schemars(untagged)]
pub(super) enum FieldEntry {
    Bits(String),
    Row(FieldRow),
}

// Written out because `untagged` would hide which key of a row is wrong.
impl<'de> Deserialize<'de> for FieldEntry {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match toml::Value::deserialize(deserializer)? {
            toml::Value::String(bits) => Ok(Self::Bits(bits)),
            row => row
                .try_into()
                .map(Self::Row)
                .map_err(|error| serde::de::Error::custom(error.message())),
        }
    }
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FieldRow {
    /// `DWORD.HIGH:LOW`.
    pub bits: String,
    /// An enum, or `address`, `offset`, `length` or `number`.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    /// The constant that the field holds.
    pub is: Option<u32>,
    /// The numbers that it can stand for, each with its code.
    pub codes: Option<IndexMap<String, Codes>>,
    /// What one step of it stands for: a power of two.
    pub unit: Option<u32>,
    /// Its value when none is given, and on generations that lack it.
    pub default: Option<Setting>,
    /// The kernel's command parser refuses a batch that sets it.
    #[serde(default)]
    pub privileged: bool,
    pub doc: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PortEntry {
    pub sfid: u8,
    pub type_bits: Option<At<String>>,
    pub doc: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MessageEntry {
    pub port: String,
    /// If not the port's.
    pub type_bits: Option<At<String>>,
    #[serde(rename = "type")]
    pub code: Option<u32>,
    /// The packet that lays out the rest of the descriptor.
    pub control: String,
    /// What its registers hold. Without one it can be encoded and decoded, but neither compiled nor simulated.
    pub layout: Option<String>,
}
