//! The kernel that a driver has asked to have checked or profiled.

use std::sync::{Arc, Mutex};

use cruller_sim_protocol::{Region, SimWatch};

use crate::dataport::Races;
use crate::memory::AddressSpace;
use crate::process::lock;
use crate::statistics::Tally;

pub(crate) struct Watch {
    pub checks: bool,
    pub profiles: bool,
    pub regions: Vec<Region>,
    /// The indices of those that ban something.
    bans: Vec<usize>,
    /// The regions of code, in order.
    spans: Vec<Region>,
    /// Work-groups of different dispatches can race too.
    pub races: Mutex<Races>,
    code: Vec<u8>,
    /// The dispatches so far, and what they did.
    gathered: Mutex<(u32, Tally)>,
}

impl Watch {
    pub fn new(flags: u32, code: Vec<u8>, mut regions: Vec<Region>) -> Self {
        let spans =
            regions.split_off(regions.partition_point(|region| region.space != Region::CODE));
        let checks = flags & SimWatch::CHECK != 0;
        let profiles = flags & SimWatch::PROFILE != 0;
        Self {
            checks,
            profiles,
            bans: (0..regions.len())
                .filter(|&index| regions[index].is_ban())
                .collect(),
            regions,
            spans,
            races: Mutex::default(),
            code,
            gathered: Mutex::default(),
        }
    }

    pub fn flags_of_code(&self, instruction: u32) -> u16 {
        let offset = u64::from(instruction);
        let span = self
            .spans
            .get(self.spans.partition_point(|span| span.end <= offset));
        span.filter(|span| span.start <= offset)
            .map_or(0, |span| span.flags)
    }

    /// The index of a region that bans an access with `flag`.
    #[inline]
    pub fn ban(&self, flag: u16, space: u16, address: u64, size: usize) -> Option<usize> {
        self.bans.iter().copied().find(|&index| {
            let ban = &self.regions[index];
            ban.has(flag)
                && ban.space == space
                && address < ban.end
                && ban.start < address + size as u64
        })
    }

    pub fn dispatches(&self) -> u32 {
        lock(&self.gathered).0
    }

    pub fn add(&self, tally: Tally) {
        let (dispatches, total) = &mut *lock(&self.gathered);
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
