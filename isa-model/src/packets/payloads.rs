//! What a message sends and gets back. The notation is at the top of `isa/messages/gen7.toml`.

use std::fmt;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// The registers of one kind of message, in their order.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MessageLayout {
    /// Where it is documented.
    pub source: String,
    /// Left out if the message must not have one.
    pub header: Option<Header>,
    /// Left out if the message is for the whole thread.
    pub lanes: Option<Quantity>,
    /// What follows the header.
    #[serde(default)]
    pub payload: Vec<Part>,
    #[serde(default)]
    pub response: Vec<Part>,
}

/// The register that a payload starts with.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Header {
    /// The packet that lays it out.
    pub packet: String,
    #[serde(default)]
    pub optional: bool,
    /// A feature with which it is optional.
    pub optional_with: Option<String>,
}

/// Values of one role, which start on a register.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub role: String,
    /// The bytes of one value, for each lane; 4 if not given.
    #[serde(default = "dword")]
    pub bytes: Quantity,
    /// The number of values; 1 if not given.
    #[serde(default = "one")]
    pub count: Count,
}

fn dword() -> Quantity {
    Quantity::Number(4)
}

fn one() -> Count {
    Count::Exactly(Quantity::Number(1))
}

/// A number, or the name of a measure or of a field of the message's descriptor.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a number, or the name of a field or a measure")]
pub enum Quantity {
    Number(u32),
    Name(String),
}

/// How many values a part has.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a number, a name or [LEAST, MOST]")]
pub enum Count {
    Exactly(Quantity),
    /// The least and the most. The message's length decides.
    Between([u32; 2]),
}

/// A number that follows from a field of the descriptor.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "`clear_bits`, or `by`, `values` and `otherwise`"
)]
pub enum Measure {
    /// How many bits of this field are 0.
    ClearBits { clear_bits: String },
    /// One of `values`, chosen by what the field `by` holds.
    Lookup {
        by: String,
        values: IndexMap<String, Quantity>,
        otherwise: Quantity,
    },
}

/// The parameters of one operation of the sampler.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ParameterOrder {
    pub order: Vec<String>,
    /// The order on the parts that have a feature.
    #[serde(default)]
    pub with: IndexMap<String, Vec<String>>,
}

impl MessageLayout {
    /// Every size and count in it, but for the ranges.
    pub fn quantities(&self) -> impl Iterator<Item = &Quantity> {
        let of_parts = self.payload.iter().chain(&self.response).flat_map(|part| {
            let count = match &part.count {
                Count::Exactly(count) => Some(count),
                Count::Between(_) => None,
            };
            [&part.bytes].into_iter().chain(count)
        });
        self.lanes.iter().chain(of_parts)
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name) => write!(f, "`{name}`"),
        }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(count) => count.fmt(f),
            Self::Between([least, most]) => write!(f, "{least} to {most}"),
        }
    }
}
