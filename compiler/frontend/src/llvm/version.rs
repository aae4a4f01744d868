//! All that depends on the version of LLVM, which a Cargo feature chooses.
//!
//! The build script includes this file too, so it uses nothing else of the crate.

use std::path::PathBuf;

/// The major version. With both features on, inkwell stops the build.
const MAJOR: u32 = if cfg!(feature = "llvm22") { 22 } else { 19 };

/// The newest that Debian 12 has. Every later LLVM reads its bitcode.
#[allow(dead_code, reason = "the build script does not use it")]
pub const SPIRV_TRANSLATOR: &str = "llvm-spirv-15";

/// Where this LLVM is: in Debian's folder for it, or else around the versioned clang on the search path.
fn prefix() -> PathBuf {
    let debian = PathBuf::from(format!("/usr/lib/llvm-{MAJOR}"));
    let on_path = || {
        let folders = std::env::var_os("PATH")?;
        let find = |folder: PathBuf| folder.join(format!("clang-{MAJOR}")).canonicalize().ok();
        Some(
            std::env::split_paths(&folders)
                .find_map(find)?
                .parent()?
                .parent()?
                .to_owned(),
        )
    };
    if debian.is_dir() {
        debian
    } else {
        on_path().unwrap_or(debian)
    }
}

/// The program `name` of this LLVM.
pub fn tool(name: &str) -> PathBuf {
    prefix().join("bin").join(name)
}

/// Where clang's OpenCL headers are.
pub fn header_folder() -> PathBuf {
    prefix().join(format!("lib/clang/{MAJOR}/include"))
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
];
