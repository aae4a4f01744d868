//! What a kernel that was built for checking tells about its instructions, beyond their lines.

use serde::{Deserialize, Serialize};

use crate::Location;

/// The circumstances that some instructions share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Site {
    /// The inlined calls that lead there, the innermost first.
    pub calls: Vec<Call>,
    /// What the access may be meant for.
    pub objects: Vec<Object>,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Call {
    pub function: String,
    pub from: Location,
}

/// What a pointer was derived from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Object {
    /// A pointer argument, by index.
    Arg(u32),
    Variable {
        name: String,
        scope: Scope,
        /// Its offset in local memory or in the program's data.
        start: u64,
        bytes: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scope {
    Private,
    Local,
    Program,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Plain,
    /// A volatile read or an atomic access, which means to meet the atomics of others.
    Watchful,
    /// A copy of whole objects, which may have padding.
    PaddedCopy,
    /// The kernel has found a mistake in an access of so many bytes, and leaves that access out.
    Complaint {
        mistake: Mistake,
        bytes: u32,
        writes: bool,
    },
}

/// A complaint comes with a signed value, which each of these explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mistake {
    /// The value is the offset from the first of the site's objects.
    Outside,
    /// An offset that does not fit in 32 bits. The value is that in MiB.
    Far,
    /// The value is the remainder.
    Misaligned { align: u32 },
    /// Past an array within an object. The value is the index.
    Index { length: u64 },
}
