//! The execution units: they run the threads of one work-group after another.
//!
//! A kernel is decoded once into steps ([`kernel`]), and the steps are lowered to a list of small operations
//! ([`program`]). Any instruction can run through [`reference`], which goes lane by lane and defines what is
//! right. A kernel that runs for long enough is compiled to the host's own code by `native`. Counting and
//! checking are further operations in the list, so they cost nothing when they are off.

mod cache;
mod flow;
mod group;
mod kernel;
#[cfg(target_arch = "x86_64")]
mod native;
mod observe;
mod operand;
mod options;
mod program;
mod reference;
mod send;
mod strict;
#[cfg(test)]
mod tests;
mod thread;
mod worker;

use std::sync::atomic::AtomicBool;

use cruller_platforms::Platform;

use crate::memory::AddressSpace;
use crate::watch::Watch;
pub(crate) use cache::KernelCache;
pub(crate) use kernel::Kernel;
pub use options::Options;
pub(crate) use send::Envelope;
pub(crate) use thread::{Registers, lanes_of};
pub(crate) use worker::Worker;

/// What all the threads of a dispatch have in common.
pub(crate) struct Launch<'a> {
    pub platform: &'static Platform,
    pub options: &'a Options,
    pub memory: &'a AddressSpace,
    pub kernel: &'a Kernel,
    /// The address of the kernel's first instruction.
    pub kernel_address: u64,
    pub instruction_base: u64,
    pub general_state_base: u64,
    pub surface_state_base: u64,
    pub dynamic_state_base: u64,
    /// The address of the binding table.
    pub binding_table: u64,
    pub simd: u32,
    pub slm_bytes: u32,
    /// The threads that a barrier waits for; 0 if barriers are not enabled.
    pub barrier_threads: u32,
    /// Bytes of scratch space for each thread, at the offset in its `r0`.
    pub scratch_per_thread: u32,
    pub sampling: &'a crate::sampler::Shared,
    /// What the driver wants to know of this kernel.
    pub watch: Option<&'a Watch>,
    /// Set from outside to end the dispatch early.
    pub cancel: &'a AtomicBool,
}

impl Launch<'_> {
    /// Whether instructions and the memory that they touch are counted.
    pub fn counts(&self) -> bool {
        self.kernel.flavour.counts
    }

    /// What `ip` holds at the kernel's first instruction.
    fn entry(&self) -> u32 {
        self.kernel_address.wrapping_sub(self.instruction_base) as u32
    }
}

/// How one thread of each work-group starts.
#[derive(Clone, Debug)]
pub(crate) struct ThreadStart {
    /// Whole registers from `r0` on. The group's id is filled in for each group.
    pub payload: Vec<u8>,
    /// The lanes that have a work-item.
    pub mask: u32,
    /// `sr0.0`, which says where the thread runs. No two threads that run at once may share it.
    pub state: u32,
}
