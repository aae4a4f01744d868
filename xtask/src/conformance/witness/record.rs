//! What the simulator's recorder writes under `CRULLER_SIM_WITNESS`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Instruction,
    Message,
    State,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Instruction, Self::Message, Self::State];

    pub fn name(self) -> &'static str {
        match self {
            Self::Instruction => "instruction",
            Self::Message => "message",
            Self::State => "state",
        }
    }

    pub fn by_name(name: &str) -> Result<Self> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name() == name);
        kind.with_context(|| format!("`{name}` is no kind of form"))
    }
}

/// The forms that some runs executed.
#[derive(Default)]
pub struct Record(pub BTreeMap<(Kind, String), Uses>);

#[derive(Clone)]
pub struct Uses {
    pub count: usize,
    pub example: String,
}

impl Record {
    /// Adds a file. A run that executed nothing has none.
    pub fn read(&mut self, file: &Path) -> Result<()> {
        if !file.exists() {
            return Ok(());
        }
        self.add(&std::fs::read_to_string(file)?)
            .with_context(|| format!("cannot read {}", file.display()))
    }

    pub fn add(&mut self, text: &str) -> Result<()> {
        for line in text.lines() {
            let [kind, form, count, example] = line.split('\t').collect::<Vec<_>>()[..] else {
                bail!("`{line}` does not have four columns");
            };
            let key = (Kind::by_name(kind)?, cruller_harness::without_signs(form));
            let uses = self.0.entry(key).or_insert_with(|| Uses {
                count: 0,
                example: example.to_owned(),
            });
            uses.count += count.parse::<usize>()?;
        }
        Ok(())
    }

    pub fn has(&self, kind: Kind, form: &str) -> bool {
        self.0.contains_key(&(kind, form.to_owned()))
    }

    pub fn of(&self, kind: Kind) -> impl Iterator<Item = (&str, &Uses)> {
        let chosen = self.0.iter().filter(move |((own, _), _)| *own == kind);
        chosen.map(|((_, form), uses)| (form.as_str(), uses))
    }
}
