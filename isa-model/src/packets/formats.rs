//! Surface formats: `isa/commands/formats.toml`.

use std::path::Path;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Folder;
use crate::platforms::Platforms;
use crate::source::{At, Result, Source};

/// `isa/commands/formats.toml` as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FormatsFile {
    formats: IndexMap<String, At<FormatEntry>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct FormatEntry {
    code: u32,
    /// Typed messages can write it.
    #[serde(default)]
    typed_write: bool,
    /// The first generation whose typed messages convert it when they read.
    typed_read: Option<String>,
    /// The layout of a video format.
    yuv: Option<Yuv>,
}

/// A video format's layout: the order of the bytes that hold two pixels, or NV12's two planes.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Yuv {
    Yuyv,
    Yvyu,
    Uyvy,
    Vyuy,
    Nv12,
}

impl Yuv {
    /// The places of the first Y, of U and of V among the four bytes of a packed format.
    pub fn places(self) -> Option<[u8; 3]> {
        match self {
            Self::Yuyv => Some([0, 1, 3]),
            Self::Yvyu => Some([0, 3, 1]),
            Self::Uyvy => Some([1, 0, 2]),
            Self::Vyuy => Some([1, 2, 0]),
            Self::Nv12 => None,
        }
    }

    /// The name of a plain format whose pixels have the same size.
    fn like(self) -> &'static str {
        match self {
            Self::Nv12 => "G8_UNORM",
            _ => "G8X8_UNORM",
        }
    }
}

/// A surface format, with the layout that its name spells.
#[derive(Clone, Debug)]
pub struct Format {
    pub name: String,
    pub code: u32,
    /// Letter and width of each channel, lowest bits first.
    pub channels: Vec<(char, u8)>,
    /// `UNORM`, `FLOAT` and so on.
    pub number: String,
    pub typed_write: bool,
    pub typed_read: Option<String>,
    pub yuv: Option<Yuv>,
}

pub fn load_formats(isa: &Path, platforms: &Platforms) -> Result<Vec<Format>> {
    let source = Source::read(Folder::Commands.path(isa).join("formats.toml"))?;
    let mut formats: Vec<Format> = Vec::new();
    for (name, entry) in source.parse::<FormatsFile>()?.formats {
        let Some((channels, number)) = spelled_layout(entry.yuv.map_or(&name, |yuv| yuv.like()))
        else {
            return Err(source.error(
                &entry,
                format!("`{name}` spells no layout"),
                "name it like R8G8_UNORM",
            ));
        };
        if let Some(other) = formats.iter().find(|other| other.code == entry.code) {
            let message = format!("{name} and {} are ambiguous", other.name);
            return Err(source.error(&entry, message, "give each its own code"));
        }
        if let Some(unknown) = entry
            .typed_read
            .as_ref()
            .filter(|name| !platforms.generations.contains_key(*name))
        {
            return Err(source.unknown(
                &entry,
                "generation",
                unknown,
                platforms.generations.keys(),
            ));
        }
        let FormatEntry {
            code,
            typed_write,
            typed_read,
            yuv,
        } = entry.value;
        formats.push(Format {
            name,
            code,
            channels,
            number,
            typed_write,
            typed_read,
            yuv,
        });
    }
    Ok(formats)
}

fn spelled_layout(name: &str) -> Option<(Vec<(char, u8)>, String)> {
    if name == "RAW" {
        return Some((vec![('X', 8)], name.into()));
    }
    let (layout, number) = name.split_once('_')?;
    let letters = layout.chars().filter(char::is_ascii_alphabetic);
    let widths = layout.split(|c: char| c.is_ascii_alphabetic()).skip(1);
    let channel = |(letter, width): (char, &str)| {
        "RGBALIX"
            .contains(letter)
            .then_some(letter)
            .zip(width.parse().ok())
    };
    let channels = letters
        .zip(widths)
        .map(channel)
        .collect::<Option<Vec<_>>>()?;
    let known = ["UNORM", "UNORM_SRGB", "SNORM", "UINT", "SINT", "FLOAT"].contains(&number);
    (known && !channels.is_empty()).then(|| (channels, number.into()))
}
