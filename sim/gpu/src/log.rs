//! Text files that the user asked the simulator to append to.

use std::io::Write;
use std::path::PathBuf;

/// A log that may be off. The file is opened for each entry, since the application may close any descriptor.
#[derive(Clone, Debug, Default)]
pub struct Log(pub Option<PathBuf>);

impl Log {
    /// Appends an entry and a newline in one write, so that entries from several processes stay whole.
    pub(crate) fn append(&self, entry: impl FnOnce() -> String) {
        let Some(path) = &self.0 else { return };
        if let Ok(mut file) = std::fs::OpenOptions::new()
            .append(true)
            .create(true)
            .open(path)
        {
            // A log that cannot be written must not change what is simulated.
            let _ = file.write_all((entry() + "\n").as_bytes());
        }
    }
}
