//! Reading table files, and errors that point into them.

use std::fmt;
use std::ops::{Deref, Range};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

/// The `isa/` folder of the tree that this crate was built from.
pub fn isa_dir() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("isa")
}

/// A fault in a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub file: PathBuf,
    /// Counted from 1; 0 when the fault is the whole file's.
    pub line: usize,
    pub message: String,
    /// What to do about it.
    pub hint: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if self.line > 0 {
            write!(f, ":{}", self.line)?;
        }
        write!(f, ": {}\n  hint: {}", self.message, self.hint)
    }
}

impl std::error::Error for Error {}

/// A value that remembers where its table wrote it. Its schema is the value's own.
#[derive(Clone, Debug)]
pub struct At<T> {
    pub value: T,
    pub span: Range<usize>,
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let spanned = toml::Spanned::<T>::deserialize(deserializer)?;
        Ok(Self {
            span: spanned.span(),
            value: spanned.into_inner(),
        })
    }
}

impl<T: schemars::JsonSchema> schemars::JsonSchema for At<T> {
    fn inline_schema() -> bool {
        T::inline_schema()
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> std::borrow::Cow<'static, str> {
        T::schema_id()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        T::json_schema(generator)
    }
}

/// The text of one table file.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    text: String,
}

impl Source {
    /// Reads a file as editors save it: a byte-order mark, CRLF and Latin-1 in comments change nothing.
    pub fn read(path: impl Into<PathBuf>) -> Result<Self> {
        let path = path.into();
        match std::fs::read(&path) {
            Ok(bytes) => Ok(Self::new(path, &String::from_utf8_lossy(&bytes))),
            Err(error) => {
                let hint = "check the name that refers to this file".into();
                Err(Error {
                    file: path,
                    line: 0,
                    message: error.to_string(),
                    hint,
                })
            }
        }
    }

    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        Self {
            path: path.into(),
            text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            self.error_at(offset, error.message(), parse_hint(error.message()))
        })
    }

    /// An error on the line where `at` was written.
    pub fn error<T>(
        &self,
        at: &At<T>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Error {
        self.error_at(at.span.start, message, hint)
    }

    /// The error for a `name` that is no `kind` of thing, with the nearest of those that are `known`.
    pub fn unknown<T>(
        &self,
        at: &At<T>,
        kind: &str,
        name: &str,
        known: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Error {
        self.error(at, format!("unknown {kind} `{name}`"), suggest(name, known))
    }

    pub(crate) fn error_at(
        &self,
        offset: usize,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Error {
        let line = 1 + self
            .text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        Error {
            file: self.path.clone(),
            line,
            message: message.into(),
            hint: hint.into(),
        }
    }
}

/// A hint that gives the one of `known` that is nearest to `name`.
pub fn suggest(name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let name = name.to_lowercase();
    // The first measure favours a common start, and the second finds swapped letters in short names.
    let likeness = |other: &str| {
        let other = other.to_lowercase();
        strsim::jaro_winkler(&name, &other) + strsim::normalized_damerau_levenshtein(&name, &other)
    };
    let nearest = known
        .into_iter()
        .map(|other| (likeness(other.as_ref()), other))
        .reduce(|best, next| if next.0 > best.0 { next } else { best });
    match nearest {
        Some((_, other)) => format!("did you mean `{}`?", other.as_ref()),
        None => "none is declared before this".to_owned(),
    }
}

/// The hint for an error of serde's. That of an unknown key or variant quotes it, and then the known ones.
fn parse_hint(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match quoted.next() {
        Some(name) if message.starts_with("unknown ") => suggest(name, quoted),
        _ => "the schemas in isa/schema/ list the keys and their types".to_owned(),
    }
}

/// Every table file under `dir`, at any depth, in the order of their names.
pub fn table_files(dir: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = std::fs::read_dir(dir)
        .into_iter()
        .flatten()
        .flatten()
        .map(|e| e.path())
        .collect();
    entries.sort();
    entries
        .into_iter()
        .flat_map(|path| {
            if path.is_dir() {
                table_files(&path)
            } else {
                vec![path]
            }
        })
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "toml")
        })
        .collect()
}
