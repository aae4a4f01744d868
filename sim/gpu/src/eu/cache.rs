//! Keeps decoded kernels between dispatches.

use std::sync::{Arc, Mutex};

use cruller_platforms::Platform;

use super::program::Flavour;
use super::{Kernel, Options};
use crate::Fault;
use crate::memory::AddressSpace;
use crate::process::lock;
use crate::watch::Watch;

/// The kernels that ran last, found by their bytes, so that one which has moved is still known.
#[derive(Default)]
pub(crate) struct KernelCache {
    /// The most recent first.
    kernels: Mutex<Vec<Arc<Kernel>>>,
}

impl KernelCache {
    const MOST_KERNELS: usize = 128;
    /// A decoded instruction takes some 400 bytes.
    const MOST_STEPS: usize = 200_000;

    /// The kernel whose first instruction is at `address`.
    pub fn get(
        &self,
        platform: &'static Platform,
        options: &Options,
        watch: Option<&Watch>,
        memory: &AddressSpace,
        address: u64,
    ) -> Result<Arc<Kernel>, Fault> {
        let code = memory.span_from(address, u32::MAX.into());
        if code.is_empty() {
            return Err(Fault::Unmapped {
                address,
                write: false,
            }
            .at("the kernel's first instruction"));
        }
        let flavour = Flavour::of(options, watch);
        let mut kernels = lock(&self.kernels);
        let known = |kernel: &Arc<Kernel>| {
            kernel.is_at(code) && kernel.flavour == flavour && kernel.platform == platform
        };
        if let Some(index) = kernels.iter().position(known) {
            kernels[..=index].rotate_right(1);
        } else {
            let mut steps = 0;
            kernels.truncate(Self::MOST_KERNELS - 1);
            kernels.retain(|kernel| {
                steps += kernel.steps.len();
                steps <= Self::MOST_STEPS
            });
            kernels.insert(0, Arc::new(Kernel::decode(platform, flavour, code)));
        }
        Ok(Arc::clone(&kernels[0]))
    }
}
