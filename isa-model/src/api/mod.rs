//! The OpenCL API: its types, dispatch slots, queries, extensions and image formats.

mod declaration;
mod extensions;
mod formats;
mod queries;
mod slots;
#[cfg(test)]
mod tests;
mod types;

use std::path::{Path, PathBuf};

pub use declaration::{Declaration, Length};
pub use extensions::{Extension, Extensions, ExtensionsFile};
pub use formats::{Access, ChannelKind, ChannelOrder, ChannelType, FormatsFile};
pub use queries::{Getter, QueriesFile, Query};
pub use slots::{Function, Parameter, Slots, SlotsFile};
pub use types::{Handle, Types, TypesFile};

use crate::source::{Result, Source};

const FILES: [&str; 5] = [
    "types.toml",
    "extensions.toml",
    "slots.toml",
    "queries.toml",
    "formats.toml",
];

/// All of `isa/api/`, checked.
#[derive(Debug)]
pub struct Api {
    pub types: Types,
    pub extensions: Extensions,
    pub slots: Slots,
    /// By the name of the getter's slot.
    pub getters: QueriesFile,
    pub formats: FormatsFile,
}

impl Api {
    /// Reads the tables under `isa`, the folder that holds `api/`.
    pub fn load(isa: &Path) -> Result<Self> {
        let [types, extensions, slots, queries, formats] = Self::files(isa).map(Source::read);
        Self::parse([types?, extensions?, slots?, queries?, formats?])
    }

    /// The files that [`Api::load`] reads.
    pub fn files(isa: &Path) -> [PathBuf; 5] {
        FILES.map(|name| isa.join("api").join(name))
    }

    fn parse([types, extensions, slots, queries, formats]: [Source; 5]) -> Result<Self> {
        let types = Types::parse(&types)?;
        let extensions = Extensions::parse(&extensions)?;
        let slots = Slots::parse(&slots, &types)?;
        let getters = queries::parse(&queries, &types, &slots, &extensions)?;
        let formats = formats::parse(&formats, &types)?;
        Ok(Self {
            types,
            extensions,
            slots,
            getters,
            formats,
        })
    }
}
