//! `formats.toml`: image formats and the surface formats that hold them.

use std::num::NonZeroU8;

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
    /// The planes of the VA surfaces that can be shared, by FourCC.
    pub va: IndexMap<String, At<Vec<VaPlane>>>,
    /// The internal formats of OpenGL that can be shared.
    pub gl: IndexMap<String, At<GlFormat>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VaPlane {
    pub order: String,
    #[serde(rename = "type")]
    pub type_: String,
    /// By how much its sides are shorter than the surface's, if they are.
    pub subsampling: Option<NonZeroU8>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GlFormat {
    pub code: u32,
    pub order: String,
    #[serde(rename = "type")]
    pub type_: String,
}

/// How luma and chroma are arranged.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Yuv {
    /// Two pixels side by side share their chroma.
    Packed,
    /// Chroma has a plane of its own, with half the rows.
    Planar,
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
    pub yuv: Option<Yuv>,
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
    check_shared(source, &file)?;
    Ok(file)
}

fn check_shared(source: &Source, file: &FormatsFile) -> Result<()> {
    let is_offered = |order: &str, type_: &str| {
        let order = file.orders.get(order);
        order.is_some_and(|order| order.surfaces.contains_key(type_))
    };
    let not_offered = |name| format!("`{name}` becomes an image that is not offered");
    let hint = "name an order, and a type among its `surfaces`";
    for (name, planes) in &file.va {
        if name.len() != 4 {
            let message = format!("`{name}` is no FourCC");
            return Err(source.error(planes, message, "write four characters"));
        }
        if !planes
            .iter()
            .all(|plane| is_offered(&plane.order, &plane.type_))
        {
            return Err(source.error(planes, not_offered(name), hint));
        }
    }
    match file
        .gl
        .iter()
        .find(|(_, row)| !is_offered(&row.order, &row.type_))
    {
        Some((name, row)) => Err(source.error(row, not_offered(name), hint)),
        None => Ok(()),
    }
}
