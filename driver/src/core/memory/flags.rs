//! The flags of memory objects.

use crate::Result;
use crate::cl::*;

const KERNEL_ACCESS: cl_mem_flags =
    CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY | CL_MEM_NO_ACCESS_INTEL;
const HOST_ACCESS: cl_mem_flags =
    CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS;
const PLACEMENT: cl_mem_flags = CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR;

/// Flags that are known and do not contradict each other.
#[derive(Clone, Copy)]
pub struct Flags(cl_mem_flags);

impl Flags {
    pub fn new(bits: cl_mem_flags) -> Result<Self> {
        let known = KERNEL_ACCESS
            | HOST_ACCESS
            | PLACEMENT
            | CL_MEM_KERNEL_READ_AND_WRITE
            | CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL;
        ensure!(
            bits & !known == 0,
            CL_INVALID_VALUE,
            "unknown memory flags in {bits:#x}"
        );
        let exclusive = [
            KERNEL_ACCESS,
            HOST_ACCESS,
            CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR,
            CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR,
        ];
        let consistent = exclusive
            .iter()
            .all(|group| (bits & group).count_ones() <= 1);
        ensure!(
            consistent,
            CL_INVALID_VALUE,
            "the memory flags {bits:#x} contradict each other"
        );
        Ok(Self(bits))
    }

    pub fn bits(self) -> cl_mem_flags {
        self.0
    }

    /// Whether any of `bits` is set.
    pub fn has(self, bits: cl_mem_flags) -> bool {
        self.0 & bits != 0
    }

    /// Checks that a host pointer is given exactly when these flags use one.
    pub fn check_host_pointer(self, given: bool) -> Result<()> {
        let wanted = self.has(CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR);
        ensure!(
            wanted || !given,
            CL_INVALID_HOST_PTR,
            "there is a host pointer, but no flag that uses it"
        );
        ensure!(
            given || !wanted,
            CL_INVALID_HOST_PTR,
            "the flags use a host pointer, but it is null"
        );
        Ok(())
    }

    /// The flags of an object that shares the memory of one with the flags `parent`.
    pub(super) fn within(self, parent: Self) -> Result<Self> {
        ensure!(
            !self.has(PLACEMENT),
            CL_INVALID_VALUE,
            "the host pointer flags come from the parent"
        );
        let unrestricted = parent.has(CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL);
        let parent = if unrestricted {
            Self(parent.0 & !(HOST_ACCESS | CL_MEM_NO_ACCESS_INTEL))
        } else {
            parent
        };
        let inherit = |group| if self.has(group) { 0 } else { parent.0 & group };
        let flags =
            Self(self.0 | inherit(KERNEL_ACCESS) | inherit(HOST_ACCESS) | inherit(PLACEMENT));
        let rights = |f: Self| {
            [
                f.kernel_reads(),
                f.kernel_writes(),
                f.host_reads(),
                f.host_writes(),
            ]
        };
        let no_wider = rights(flags)
            .into_iter()
            .zip(rights(parent))
            .all(|(own, parents)| parents || !own);
        ensure!(
            no_wider || unrestricted,
            CL_INVALID_VALUE,
            "the flags {:#x} allow more than the parent's {:#x}",
            self.0,
            parent.0
        );
        Ok(flags)
    }

    /// As [`Flags::within`], for a plane. A planar image must keep the host out, which its planes do not inherit.
    pub(super) fn within_planar(self, parent: Self) -> Result<Self> {
        let dropped = if self.has(HOST_ACCESS) {
            0
        } else {
            HOST_ACCESS
        };
        self.within(Self(parent.0 & !dropped))
    }

    pub fn kernel_reads(self) -> bool {
        !self.has(CL_MEM_WRITE_ONLY | CL_MEM_NO_ACCESS_INTEL)
    }

    pub fn kernel_writes(self) -> bool {
        !self.has(CL_MEM_READ_ONLY | CL_MEM_NO_ACCESS_INTEL)
    }

    fn host_reads(self) -> bool {
        !self.has(CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_NO_ACCESS)
    }

    fn host_writes(self) -> bool {
        !self.has(CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_NO_ACCESS)
    }

    pub fn check_host_read(self) -> Result<()> {
        ensure!(
            self.host_reads(),
            CL_INVALID_OPERATION,
            "the memory's flags forbid the host to read it"
        );
        Ok(())
    }

    pub fn check_host_write(self) -> Result<()> {
        ensure!(
            self.host_writes(),
            CL_INVALID_OPERATION,
            "the memory's flags forbid the host to write it"
        );
        Ok(())
    }
}
