//! `formats.toml`: image formats and the surface formats that hold them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Types;
use crate::source::{At, Result, Source};

/// Image formats, by the API's names for channel types and orders.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FormatsFile {
    pub types: IndexMap<String, At<ChannelType>>,
    pub orders: IndexMap<String, ChannelOrder>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChannelType {
    /// The size of a channel, or of the pixel for a packed type.
    pub bytes: u8,
    pub kind: ChannelKind,
    /// How many channels a packed type holds.
    pub packs: Option<u8>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChannelKind {
    Unorm,
    Snorm,
    Sint,
    Uint,
    Float,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChannelOrder {
    /// The component of a colour that each channel in memory holds: `r`, `g`, `b`, `a`, or `x` for padding.
    pub channels: At<String>,
    #[serde(default)]
    pub srgb: bool,
    #[serde(default)]
    pub access: Access,
    /// The hardware's format for each channel type that is offered.
    #[serde(default)]
    pub surfaces: IndexMap<String, At<String>>,
}

/// The most that a kernel may do with an image.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    #[default]
    Read,
    /// Read or write, but not both in one kernel.
    Write,
    ReadWrite,
}

pub(super) fn parse(source: &Source, types: &Types) -> Result<FormatsFile> {
    let file: FormatsFile = source.parse()?;
    let is_constant = |type_: &str, name: &str| {
        types
            .constants
            .get(type_)
            .is_some_and(|c| c.contains_key(name))
    };
    if let Some((name, row)) = file
        .types
        .iter()
        .find(|(name, _)| !is_constant("cl_channel_type", name))
    {
        return Err(source.error(
            row,
            format!("`{name}` is no channel type"),
            "add it to types.toml",
        ));
    }
    for (name, order) in &file.orders {
        let channels = &order.channels;
        if !is_constant("cl_channel_order", name) {
            return Err(source.error(
                channels,
                format!("`{name}` is no channel order"),
                "add it to types.toml",
            ));
        }
        if !(1..=4).contains(&channels.len()) || !channels.chars().all(|c| "rgbax".contains(c)) {
            return Err(source.error(
                channels,
                "these are no channels",
                "write one to four of r, g, b, a and x",
            ));
        }
        for (type_, surface) in &order.surfaces {
            if file.types.get(type_).is_none_or(|row| row.packs.is_some()) {
                let hint = "name a row of [types] that is not packed: the driver cannot fill those";
                return Err(source.error(surface, format!("`{type_}` cannot be offered"), hint));
            }
        }
    }
    Ok(file)
}
