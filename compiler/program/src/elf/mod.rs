//! The program binary: an ELF file, which `docs/binary-format.md` describes.

mod check;
mod notes;
mod read;
mod write;

use crate::Program;
pub use read::{read, version};
use sha2::{Digest, Sha256};
pub use write::write;

/// The version of the format that [`write()`] writes. Each has only added to the one before, and all are read.
pub const FORMAT_VERSION: u32 = 2;

/// `EM_INTELGT`.
const MACHINE: u16 = 205;
const MACHINE_OFFSET: usize =
    std::mem::offset_of!(object::elf::FileHeader64<object::LittleEndian>, e_machine);
const CODE_SECTION: &str = ".text";
const DATA_SECTION: &str = ".data";
const BITCODE_SECTION: &str = ".cruller.bitcode";
const NOTE_SECTION: &str = ".note.cruller";
const CHECKSUM_BYTES: usize = 32;

/// What a program binary holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Binary {
    Executable(Program),
    /// The result of `clCompileProgram`.
    Object(Module),
    /// The result of `clLinkProgram` with `-create-library`.
    Library(Module),
}

impl Binary {
    /// The name of the platform that it was built for.
    pub fn platform(&self) -> &str {
        match self {
            Self::Executable(program) => &program.platform,
            Self::Object(module) | Self::Library(module) => &module.platform,
        }
    }
}

/// Code that has yet to be linked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Module {
    /// The platform's name in `isa/platforms.toml`.
    pub platform: String,
    /// LLVM bitcode.
    pub bitcode: Vec<u8>,
}

/// Why bytes are not a usable program binary.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("not a program binary of Cruller's")]
    Foreign,
    #[error("the program binary has more than the limit of {} MiB", crate::BINARY_BYTES >> 20)]
    TooLarge,
    #[error(
        "the program binary has format version {0}, and this release reads versions 1 to {FORMAT_VERSION}"
    )]
    Version(u32),
    #[error("the program binary has been cut or altered: its checksum is wrong")]
    Checksum,
    #[error("the program binary is malformed: {0}")]
    Malformed(String),
    /// The only one that is `CL_INVALID_KERNEL_DEFINITION` and not `CL_INVALID_BINARY`.
    #[error("the program binary has two info notes for the kernel '{0}'")]
    DuplicateKernel(String),
}

/// Whether `bytes` start as an ELF file does.
pub fn is_elf(bytes: &[u8]) -> bool {
    bytes.starts_with(&object::elf::ELFMAG)
}

fn malformed(reason: impl std::fmt::Display) -> Error {
    Error::Malformed(reason.to_string())
}

/// The hash of the whole file, with zeros in place of the checksum that starts at `at`.
fn checksum(file: &[u8], at: usize) -> [u8; CHECKSUM_BYTES] {
    let hash = Sha256::new_with_prefix(&file[..at]).chain_update([0; CHECKSUM_BYTES]);
    hash.chain_update(&file[at + CHECKSUM_BYTES..])
        .finalize()
        .into()
}
