//! A problem as the user is told of it, in text or in JSON.

use std::fmt;

use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "type", rename = "problem")]
pub(super) struct Report {
    /// Such as "race".
    pub kind: &'static str,
    pub message: String,
    /// What was done, and then what it conflicts with or led to. Empty for a mistake of the host's.
    pub sides: Vec<Side>,
    pub launch: Option<LaunchName>,
}

#[derive(Clone, Serialize)]
pub(super) struct LaunchName {
    pub kernel: String,
    /// Among the process's launches, from 1.
    pub number: u64,
    /// Among the process's programs, from 1, in the order in which they were built.
    pub program: u64,
    pub global: Vec<usize>,
    pub local: Vec<usize>,
}

#[derive(Serialize)]
pub(super) struct Side {
    /// How it stands to the first side, as in "with no barrier after the write at".
    pub relation: String,
    /// `None` if it is about a work-item alone.
    pub code: Option<Code>,
    pub work_item: Option<WorkItem>,
}

#[derive(Serialize)]
pub(super) struct Code {
    /// As `file:line`.
    pub place: String,
    pub text: Option<String>,
    /// The innermost first.
    pub calls: Vec<Frame>,
}

#[derive(Serialize)]
pub(super) struct Frame {
    pub function: String,
    pub called_from: String,
}

#[derive(Serialize)]
pub(super) struct WorkItem {
    pub global: Vec<usize>,
    pub local: Vec<usize>,
    pub group: Vec<usize>,
}

pub(super) fn tuple<T: ToString>(values: &[T]) -> String {
    format!(
        "({})",
        Vec::from_iter(values.iter().map(T::to_string)).join(", ")
    )
}

impl Report {
    pub fn of_host(kind: &'static str, message: String) -> Self {
        Self {
            kind,
            message,
            sides: Vec::new(),
            launch: None,
        }
    }

    pub fn headline(&self) -> String {
        let place = self.sides.first().and_then(|side| side.code.as_ref());
        let kernel = (self.launch.as_ref()).map(|launch| format!("in kernel `{}`", launch.kernel));
        let parts = [
            place.map_or("cruller", |code| &code.place),
            &kernel.unwrap_or_default(),
            self.kind,
            &self.message,
        ];
        let parts = parts.into_iter().filter(|part| !part.is_empty());
        // A build's log is the message of its call, and has many lines.
        Vec::from_iter(parts)
            .join(": ")
            .lines()
            .next()
            .unwrap_or_default()
            .into()
    }
}

impl fmt::Display for WorkItem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [global, local, group] = [&self.global, &self.local, &self.group].map(|ids| tuple(ids));
        write!(f, "work-item {global}, local {local} in group {group}")
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let relation = &self.relation;
        let Some(Code { place, text, calls }) = &self.code else {
            return (self.work_item.iter())
                .try_for_each(|item| writeln!(f, "    {relation} {item}"));
        };
        if !relation.is_empty() {
            writeln!(f, "    {relation} {place}")?;
        }
        text.iter()
            .try_for_each(|text| writeln!(f, "    | {text}"))?;
        for Frame {
            function,
            called_from,
        } in calls
        {
            writeln!(f, "    in `{function}`, called from {called_from}")?;
        }
        (self.work_item.iter()).try_for_each(|item| writeln!(f, "    by {item}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        self.sides.iter().try_for_each(|side| side.fmt(f))?;
        if let Some(LaunchName {
            number,
            program,
            global,
            local,
            ..
        }) = &self.launch
        {
            let [global, local] = [global, local].map(|sizes| tuple(sizes));
            writeln!(
                f,
                "    in launch {number}, of program {program}, over {global} in groups of {local}"
            )?;
        }
        Ok(())
    }
}
