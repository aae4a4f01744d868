//! The rule book: `isa/rules/*.toml`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::source::{At, Result, Source, table_files};

/// The book's folder under `isa/`.
pub const FOLDER: &str = "rules";

/// One file of the book, as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct RulesFile(IndexMap<String, At<Row>>);

/// A restriction or a fault of the hardware, or of the kernel, that software must allow for.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// What must hold. A breach reports it.
    pub rule: String,
    /// Where it is documented.
    pub source: String,
    /// Generations, platforms, or features that platforms have. `gen8+` is Gen8 and all later.
    pub parts: Vec<At<String>>,
    /// Why it cannot concern Cruller.
    pub not_applicable: Option<String>,
    /// The enforced rule or restriction that already checks it.
    pub covered_by: Option<At<String>>,
    /// What another source says instead.
    pub disputed: Option<String>,
    /// The outside drivers that break it, each with how, and why it stands all the same.
    #[serde(default)]
    pub broken_by: IndexMap<OutsideDriver, String>,
}

/// A driver that has run on silicon, and runs on the simulator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum OutsideDriver {
    /// Intel's OpenCL driver.
    Neo,
    /// Mesa's GL and Vulkan drivers.
    Mesa,
    Beignet,
    /// Intel's newer VA-API driver.
    Ihd,
    /// Intel's older VA-API driver.
    I965,
}

impl OutsideDriver {
    pub fn title(self) -> &'static str {
        match self {
            Self::Neo => "Intel's driver",
            Self::Mesa => "Mesa",
            Self::Beignet => "Beignet",
            Self::Ihd => "iHD",
            Self::I965 => "i965",
        }
    }
}

/// A row, and where it stands.
#[derive(Clone, Debug)]
pub struct Rule {
    /// Its file's name, up to the first `-` or `.`, so that a long chapter can have several files.
    pub chapter: String,
    pub row: At<Row>,
    pub file: Arc<Source>,
}

impl Rule {
    /// Whether compiler, driver and strict mode know it by its name.
    pub fn is_enforced(&self) -> bool {
        self.row.not_applicable.is_none() && self.row.covered_by.is_none()
    }
}

pub fn files(isa: &Path) -> Vec<PathBuf> {
    table_files(&isa.join(FOLDER))
}

/// Reads every chapter. The names in a row are checked where the tables that declare them are known.
pub(crate) fn load(isa: &Path) -> Result<IndexMap<String, Rule>> {
    let mut book = IndexMap::<String, Rule>::new();
    for path in files(isa) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let chapter = name.split(['-', '.']).next().unwrap_or_default();
        let file = Arc::new(Source::read(&path)?);
        for (name, row) in file.parse::<RulesFile>()?.0 {
            if let Some(first) = book.get(&name) {
                let message = format!("`{name}` is also in {}", first.file.path.display());
                return Err(file.error(&row, message, "rename or merge them"));
            }
            if !name.starts_with(|c: char| c.is_ascii_lowercase())
                || !name
                    .chars()
                    .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
            {
                let hint = "start with a letter, and use lower-case letters, digits and `_`";
                return Err(file.error(&row, format!("`{name}` cannot name a rule"), hint));
            }
            if row.parts.is_empty() {
                let hint = "list generations, platforms or features under `parts`";
                return Err(file.error(&row, format!("`{name}` holds for no part"), hint));
            }
            if row.not_applicable.is_some() && row.covered_by.is_some() {
                let message = format!("`{name}` is both covered and not applicable");
                return Err(file.error(&row, message, "drop one of the two"));
            }
            let rule = Rule {
                chapter: chapter.to_owned(),
                row,
                file: file.clone(),
            };
            book.insert(name, rule);
        }
    }
    Ok(book)
}
