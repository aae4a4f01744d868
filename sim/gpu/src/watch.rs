//! The kernel that a driver has asked to have checked or profiled.

use std::sync::{Arc, Mutex};

use cruller_sim_protocol::{Region, SimWatch};

use crate::memory::AddressSpace;
use crate::process::lock;
use crate::statistics::Tally;

#[derive(Debug)]
pub(crate) struct Watch {
    pub checks: bool,
    pub profiles: bool,
    pub regions: Vec<Region>,
    code: Vec<u8>,
    /// The dispatches so far, and what they did.
    gathered: Mutex<(u32, Tally)>,
}

impl Watch {
    pub fn new(flags: u32, code: Vec<u8>, regions: Vec<Region>) -> Self {
        let (checks, profiles) = (flags & SimWatch::CHECK != 0, flags & SimWatch::PROFILE != 0);
        Self {
            checks,
            profiles,
            regions,
            code,
            gathered: Mutex::default(),
        }
    }

    pub fn add(&self, mut tally: Tally) {
        let (dispatches, total) = &mut *lock(&self.gathered);
        tally
            .findings
            .iter_mut()
            .for_each(|finding| finding.dispatch = *dispatches);
        total.merge(tally);
        *dispatches += 1;
    }

    pub fn inspect<T>(&self, read: impl FnOnce(&Tally) -> T) -> T {
        read(&lock(&self.gathered).1)
    }
}

/// Holds a GPU's watch, if it has one.
#[derive(Default)]
pub(crate) struct Watcher(Mutex<Option<Arc<Watch>>>);

impl Watcher {
    pub fn set(&self, watch: Option<Watch>) {
        *lock(&self.0) = watch.map(Arc::new);
    }

    pub fn get(&self) -> Option<Arc<Watch>> {
        lock(&self.0).clone()
    }

    /// The watch, if it is for the kernel at `address`. A driver's own copies and fills are kernels too.
    pub fn for_kernel(&self, memory: &AddressSpace, address: u64) -> Option<Arc<Watch>> {
        self.get().filter(|watch| {
            let mut code = vec![0; watch.code.len()];
            memory.read(address, &mut code).is_ok() && code == watch.code
        })
    }
}
