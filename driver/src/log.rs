//! `CRULLER_LOG`, the only way in which the driver speaks unasked by a kernel.

use std::fmt;
use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

enum Destination {
    Nowhere,
    StandardError,
    File(PathBuf),
}

static DESTINATION: LazyLock<Destination> =
    LazyLock::new(|| match std::env::var_os("CRULLER_LOG") {
        None => Destination::Nowhere,
        Some(value) if value.is_empty() || value == "0" => Destination::Nowhere,
        Some(value) if value.as_encoded_bytes().contains(&b'/') => Destination::File(value.into()),
        Some(_) => Destination::StandardError,
    });

/// Writes one line, if the user asked for a log.
pub(crate) fn write(message: fmt::Arguments) {
    let line = || format!("cruller: {message}\n");
    // A log that cannot be written has nowhere to say so.
    let _ = match &*DESTINATION {
        Destination::Nowhere => Ok(()),
        Destination::StandardError => std::io::stderr().write_all(line().as_bytes()),
        Destination::File(path) => OpenOptions::new()
            .create(true)
            .append(true)
            .open(path)
            .and_then(|mut file| file.write_all(line().as_bytes())),
    };
}
