//! All that depends on the version of LLVM, which a Cargo feature chooses.
//!
//! The build script includes this file too, so it uses nothing else of the crate.

use std::path::PathBuf;

/// The major version. With both features on, inkwell stops the build.
const MAJOR: u32 = if cfg!(feature = "llvm22") { 22 } else { 19 };

/// The program `name` of this LLVM: from Debian's folder for it, or else by its versioned name.
pub fn tool(name: &str) -> PathBuf {
    let debian = PathBuf::from(format!("/usr/lib/llvm-{MAJOR}/bin/{name}"));
    if debian.is_file() { debian } else { format!("{name}-{MAJOR}").into() }
}

/// Where clang's OpenCL headers are.
pub fn header_folder() -> PathBuf {
    format!("/usr/lib/llvm-{MAJOR}/lib/clang/{MAJOR}/include").into()
}

/// How `clang -cc1` is run, for kernels and for the builtin library alike.
///
/// It gives unoptimised IR that is marked as fit for optimising. Lifetime markers are off because
/// their clean-up paths tangle control flow, and type-based aliasing because kernels pun freely.
/// With `__SPIR__`, clang's header would define the macros of extensions that no device here has.
pub const CLANG_ARGUMENTS: &[&str] = &[
    "-triple=spir64-unknown-unknown",
    "-xcl",
    "-emit-llvm-bc",
    "-O2",
    "-disable-llvm-passes",
    "-disable-lifetime-markers",
    "-disable-llvm-verifier",
    "-disable-free",
    "-discard-value-names",
    "-relaxed-aliasing",
    "-fno-builtin",
    "-finclude-default-header",
];
