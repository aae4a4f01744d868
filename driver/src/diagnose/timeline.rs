//! `CRULLER_TIMELINE`: each command's start and end, in the trace format of Chrome and Perfetto.

use std::sync::Mutex;

use serde_json::{Value, json};

use super::output::append_json;
use super::settings::SETTINGS;
use crate::sync::lock;

/// Entries that are kept before the file gets them.
const BUFFERED: usize = 4096;
const NANOSECONDS_IN_UNIT: f64 = 1000.0;

static ENTRIES: Mutex<Vec<Value>> = Mutex::new(Vec::new());

/// What a command is called there.
pub(crate) struct Entry {
    pub name: String,
    pub category: &'static str,
    pub details: Value,
}

pub(crate) fn is_on() -> bool {
    SETTINGS.timeline.is_some()
}

impl Entry {
    /// Each queue is shown as a thread. The times are nanoseconds.
    pub fn record(&self, queue: u64, start: u64, end: u64) {
        let mut entries = lock(&ENTRIES);
        entries.push(json!({
            "name": self.name,
            "cat": self.category,
            "ph": "X",
            "ts": start as f64 / NANOSECONDS_IN_UNIT,
            "dur": end.saturating_sub(start) as f64 / NANOSECONDS_IN_UNIT,
            "pid": std::process::id(),
            "tid": queue,
            "args": self.details,
        }));
        if entries.len() >= BUFFERED {
            drop(entries);
            flush();
        }
    }
}

pub(super) fn flush() {
    if let Some(path) = &SETTINGS.timeline {
        append_json(path, &std::mem::take(&mut *lock(&ENTRIES)));
    }
}
