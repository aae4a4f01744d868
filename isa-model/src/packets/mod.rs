//! Batch commands, state and message descriptors: `isa/commands/` and `isa/messages/`.
//!
//! Both folders hold one file for each generation, in one notation. [`Tables::load`] applies each file to the one
//! that it extends and checks the result, so that users see every generation whole.

mod check;
mod check_layouts;
mod file;
mod flatten;
mod formats;
mod layout;
mod payloads;
mod registers;

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

pub use self::file::{Constant, Kind, PacketsFile, Skipped};
pub use self::formats::{Format, FormatsFile, load_formats};
pub use self::layout::{Bits, Content, Field, Packet, Setting};
pub use self::payloads::{Count, Header, Measure, MessageLayout, ParameterOrder, Part, Quantity};
pub use self::registers::{Register, RegistersFile, load_registers};
use crate::platforms::Platforms;
use crate::source::{Result, Source, table_files};

/// The enum whose values the keys of `[parameter_orders]` are.
pub const SAMPLER_OPS: &str = "sampler_op";

/// One of the two folders of packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Commands,
    Messages,
}

impl Folder {
    pub fn path(self, isa: &Path) -> PathBuf {
        isa.join(match self {
            Self::Commands => "commands",
            Self::Messages => "messages",
        })
    }

    pub fn files(self, isa: &Path) -> Vec<PathBuf> {
        table_files(&self.path(isa))
    }
}

/// Named values of a field.
#[derive(Clone, Debug, PartialEq)]
pub struct Enum {
    pub doc: String,
    /// Each name's codes. The first is written; the others are only understood.
    pub values: IndexMap<String, Vec<u32>>,
}

/// A shared function that `send` can address.
#[derive(Clone, Debug, PartialEq)]
pub struct Port {
    pub sfid: u8,
    pub doc: String,
    /// Where descriptors keep their message type, if the port has several.
    pub type_bits: Option<Bits>,
}

/// One thing that a port can be asked to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub port: String,
    /// The bits of the descriptor that select this message, and their value.
    pub selector: Option<(Bits, u32)>,
    /// The packet that lays out the rest of the descriptor.
    pub control: String,
    /// What its registers hold.
    pub layout: Option<String>,
}

/// One folder's content on one generation.
#[derive(Clone, Debug, Default)]
pub struct Set {
    pub constants: IndexMap<String, Constant>,
    pub enums: IndexMap<String, Enum>,
    pub packets: IndexMap<String, Packet>,
    pub ports: IndexMap<String, Port>,
    pub messages: IndexMap<String, Message>,
    pub layouts: IndexMap<String, MessageLayout>,
    /// What the parts of a layout can hold, each with its meaning.
    pub roles: IndexMap<String, String>,
    pub measures: IndexMap<String, Measure>,
    /// What the sampler can be sent, each with its meaning.
    pub parameters: IndexMap<String, String>,
    pub parameter_orders: IndexMap<String, ParameterOrder>,
    /// Drawing commands, of which only the length is known.
    pub skipped: IndexMap<String, Skipped>,
}

/// One folder, checked and flattened.
#[derive(Clone, Debug, Default)]
pub struct Tables {
    /// In the order of `platforms.toml`.
    pub generations: IndexMap<String, Set>,
}

impl Tables {
    pub fn load(isa: &Path, folder: Folder, platforms: &Platforms) -> Result<Self> {
        let mut tables = Self::default();
        let features: Vec<_> = platforms.features.keys().cloned().collect();
        for name in platforms.generations.keys() {
            let source = Source::read(folder.path(isa).join(format!("{name}.toml")))?;
            let set = flatten::flatten(&source, &tables, &features)?;
            tables.generations.insert(name.clone(), set);
        }
        Ok(tables)
    }
}

/// Checks `platforms.toml` and both folders, and that they agree.
pub fn check_all(isa: &Path) -> Result<()> {
    let platforms = Platforms::load(isa)?;
    Tables::load(isa, Folder::Commands, &platforms)?;
    Tables::load(isa, Folder::Messages, &platforms)?;
    load_formats(isa, &platforms)?;
    load_registers(isa, &platforms).map(drop)
}
