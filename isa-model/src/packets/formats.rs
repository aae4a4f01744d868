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
}

pub fn load_formats(isa: &Path, platforms: &Platforms) -> Result<Vec<Format>> {
    let source = Source::read(Folder::Commands.path(isa).join("formats.toml"))?;
    let mut formats: Vec<Format> = Vec::new();
    for (name, entry) in source.parse::<FormatsFile>()?.formats {
        let Some((channels, number)) = spelled_layout(&name) else {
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
            return Err(source.error(
                &entry,
                format!("unknown generation `{unknown}`"),
                "see platforms.toml",
            ));
        }
        let FormatEntry {
            code,
            typed_write,
            typed_read,
        } = entry.value;
        formats.push(Format {
            name,
            code,
            channels,
            number,
            typed_write,
            typed_read,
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
