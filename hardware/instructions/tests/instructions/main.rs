//! The codec against Intel's assembler, against its tables' restrictions, and against bad input.

#![forbid(unsafe_code)]

mod fuzz;
mod iga;
mod oracle;
mod programs;
mod random;
mod restrictions;
mod text;

use cruller_platforms::Platform;

fn platform(name: &str) -> &'static Platform {
    Platform::by_name(name).unwrap_or_else(|| panic!("no platform is called {name}"))
}
