//! Standard error, and files to which several processes may add.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;

use serde::Serialize;

const ARRAY_START: &str = "[\n";
const ARRAY_END: &str = "\n]\n";

pub(super) fn say(text: &str) {
    // A closed standard error is the application's business.
    let _ = io::stderr().write_all(text.as_bytes());
}

fn write(path: &Path, options: &mut OpenOptions, change: impl FnOnce(File) -> io::Result<()>) {
    if let Err(error) = options.create(true).open(path).and_then(change) {
        say(&format!(
            "cruller: cannot write {}: {error}\n",
            path.display()
        ));
    }
}

pub(super) fn append_line(path: &Path, line: &str) {
    write(path, File::options().append(true), |mut file| {
        file.write_all(format!("{line}\n").as_bytes())
    });
}

/// Adds to a file that is empty or holds one JSON array, and is valid JSON afterwards.
pub(super) fn append_json(path: &Path, items: &[impl Serialize]) {
    write(path, File::options().read(true).write(true), |file| {
        file.lock()?;
        let length = file.metadata()?.len();
        let items = items.iter().map(serde_json::to_string);
        let items = items.collect::<Result<Vec<_>, _>>()?.join(",\n");
        if length == 0 {
            return file.write_all_at(format!("{ARRAY_START}{items}{ARRAY_END}").as_bytes(), 0);
        }
        let end = length.saturating_sub(ARRAY_END.len() as u64);
        let mut tail = [0; ARRAY_END.len()];
        if file.read_exact_at(&mut tail, end).is_err() || tail != ARRAY_END.as_bytes() {
            return Err(io::Error::other("it holds something else"));
        }
        let comma = if end > ARRAY_START.len() as u64 && !items.is_empty() {
            ",\n"
        } else {
            ""
        };
        file.write_all_at(format!("{comma}{items}{ARRAY_END}").as_bytes(), end)
    });
}

/// Makes `path` an empty array, to which the driver can add.
pub fn start_json(path: &Path) -> io::Result<()> {
    std::fs::write(path, [ARRAY_START, ARRAY_END].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_array_stays_valid_and_another_file_stays_as_it_is() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = || std::fs::read_to_string(file.path()).unwrap();
        let numbers = || serde_json::from_str::<Vec<u8>>(&read()).unwrap();
        for items in [&[][..], &[1], &[], &[2, 3]] {
            append_json(file.path(), items);
        }
        assert_eq!(numbers(), [1, 2, 3]);
        start_json(file.path()).unwrap();
        assert_eq!(numbers(), [0; 0]);
        std::fs::write(file.path(), "my notes").unwrap();
        append_json(file.path(), &[1]);
        assert_eq!(read(), "my notes");
    }
}
