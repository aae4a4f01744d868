//! What the compiler is asked for, and what it answers.

use serde::{Deserialize, Serialize};

/// The device that a program is built for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    /// The platform's name in `isa/platforms.toml`, such as `skl`.
    pub platform: String,
    /// The rules that are switched on or off, as in `CRULLER_RULES`. Being here, they are in the cache key.
    pub rules: String,
    /// The extensions (`cl_khr_fp64`) and OpenCL C features (`__opencl_c_images`) that the device
    /// lists. The compiler defines exactly these macros.
    pub extensions: Vec<String>,
}

/// A header given in memory, as to `clCompileProgram`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// The name by which sources include it. It may have folders.
    pub name: String,
    /// Its text, in any encoding that extends ASCII.
    pub text: Vec<u8>,
}

/// The value of a SPIR-V specialisation constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Specialization {
    /// The constant's `SpecId`.
    pub id: u32,
    /// Its bits, zero-extended.
    pub bits: u64,
}

/// What a program is made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// OpenCL C.
    Source {
        /// The name that diagnostics and line tables give to the text. Its folder, if it has one,
        /// is searched for included files.
        name: String,
        /// The text, in any encoding that extends ASCII.
        text: Vec<u8>,
        /// Headers that are found before any on disk. Of two with one name, the first counts.
        headers: Vec<Header>,
    },
    /// A SPIR-V module.
    SpirV {
        /// The module, in either byte order.
        module: Vec<u8>,
        /// Values that replace the defaults of its specialisation constants.
        constants: Vec<Specialization>,
    },
    /// SPIR 1.2 bitcode.
    Spir(Vec<u8>),
    /// ELF files of compiled objects and libraries, to be linked.
    Objects(Vec<Vec<u8>>),
    /// Cruller's own IR, as [`Goal::Ir`] writes it.
    Ir {
        /// The name that diagnostics give to the text.
        name: String,
        text: String,
    },
}

impl Input {
    /// The name of a source that came through the OpenCL API.
    pub const DEFAULT_NAME: &str = "program.cl";

    /// OpenCL C with no file name and no headers.
    pub fn source(text: impl Into<Vec<u8>>) -> Self {
        Self::Source {
            name: Self::DEFAULT_NAME.into(),
            text: text.into(),
            headers: Vec::new(),
        }
    }

    /// SPIR-V, SPIR or IR if the bytes start as one of them does, and otherwise OpenCL C called `name`.
    pub fn detect(name: &str, bytes: Vec<u8>) -> Self {
        if crate::il::is_spirv(&bytes) {
            Self::SpirV {
                module: bytes,
                constants: Vec::new(),
            }
        } else if crate::il::is_spir(&bytes) {
            Self::Spir(bytes)
        } else if crate::il::ir_platform(&bytes).is_some() {
            Self::Ir {
                name: name.into(),
                text: String::from_utf8_lossy(&bytes).into(),
            }
        } else {
            Self::Source {
                name: name.into(),
                text: bytes,
                headers: Vec::new(),
            }
        }
    }
}

/// How far a build goes, and so what [`Output::bytes`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The ELF file of an executable, as for `clBuildProgram`.
    Executable,
    /// The ELF file of a compiled object, as for `clCompileProgram`.
    Object,
    /// As for `clLinkProgram`: the ELF file of an executable or, with `-create-library`, of a library.
    Link,
    /// The optimised LLVM IR, as text.
    Llvm,
    /// Cruller's own IR, as text: what the front end makes, or what [`Request::dump_after`] asks for.
    Ir,
    /// Assembly, with the source lines between the instructions.
    Asm,
}

/// One job for the compiler.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The device.
    pub target: Target,
    /// The program.
    pub input: Input,
    /// The options, as the application wrote them.
    pub options: Vec<u8>,
    /// What to make.
    pub goal: Goal,
    /// The SIMD width of every kernel that does not require one. `None` lets the compiler choose.
    pub simd: Option<u8>,
    /// For [`Goal::Ir`], the pass of the back end whose result is wanted.
    pub dump_after: Option<String>,
}

impl Request {
    /// A request whose SIMD width is the one that `CRULLER_SIMD` forces, if any.
    pub fn new(target: Target, input: Input, options: impl Into<Vec<u8>>, goal: Goal) -> Self {
        let simd = crate::variables::number(crate::variables::SIMD);
        Self {
            target,
            input,
            options: options.into(),
            goal,
            simd,
            dump_after: None,
        }
    }
}

/// A build that succeeded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Output {
    /// What the [`Goal`] asked for.
    pub bytes: Vec<u8>,
    /// Warnings.
    pub log: String,
}

/// Why a build failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailureKind {
    /// An option is unknown, malformed or not allowed in this step.
    InvalidOptions,
    /// A binary, SPIR or SPIR-V input is damaged, or is for another device.
    InvalidBinary,
    /// The program has errors, or passes a limit.
    Program,
    /// The compiler process, or a tool that it runs, cannot be started.
    Missing,
    /// The compiler crashed.
    Crashed,
    /// The compiler passed its memory limit.
    OutOfMemory,
    /// The compiler passed its time limit.
    TimedOut,
}

/// A build that failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", log.trim_end())]
pub struct Failure {
    /// The kind of fault.
    pub kind: FailureKind,
    /// The build log, which explains it.
    pub log: String,
}

impl Failure {
    /// A failure whose log is one error message.
    pub fn new(kind: FailureKind, message: impl std::fmt::Display) -> Self {
        Self {
            kind,
            log: format!("error: {message}\n"),
        }
    }

    /// The failure of a build that needed more than `limit` bytes.
    pub fn out_of_memory(limit: u64) -> Self {
        let message = format!(
            "the compiler ran out of memory (CRULLER_BUILD_MEMORY is {} MiB)",
            limit >> 20
        );
        Self::new(FailureKind::OutOfMemory, message)
    }

    pub(crate) fn timed_out(limit: std::time::Duration) -> Self {
        let message = format!(
            "the compiler passed its time limit (CRULLER_BUILD_SECONDS is {})",
            limit.as_secs_f64()
        );
        Self::new(FailureKind::TimedOut, message)
    }
}
