//! What a launch takes of the GPU, checked against what that has.

use cruller_program::Kernel;

use super::local_bytes;
use crate::gpu::{Device, Error, Launch, Result};

#[derive(Clone, Copy)]
pub(in crate::gpu) struct Resources {
    /// The codes of the sizes of a work-group's local memory, and of a thread's scratch space.
    pub slm_code: u32,
    pub scratch_code: u32,
    /// For all the GPU's threads.
    pub scratch_bytes: u64,
    pub private_bytes: u64,
    /// In a whole work-group.
    pub group_threads: u32,
    /// The work-groups that run at once.
    pub wave_groups: usize,
}

impl Resources {
    pub fn of(device: &Device, kernel: &Kernel, launch: &Launch) -> Result<Self> {
        let platform = device.platform();
        let too_much = |what: &str, needed: usize, limit: u32| {
            Error::Limit(format!(
                "kernel {} needs {needed} {what}, and {} has {limit}",
                kernel.name, platform.title
            ))
        };

        let sides = launch.range.local.iter();
        let items = sides.fold(1usize, |items, &side| items.saturating_mul(side));
        let max_items = device.max_group_size_of(kernel);
        if !(1..=max_items as usize).contains(&items) {
            return Err(too_much("work-items in a group", items, max_items));
        }
        let slm = local_bytes(kernel, launch.args);
        let (slm_code, slm_bytes) = u32::try_from(slm)
            .ok()
            .and_then(|bytes| platform.slm_sizes.fit(bytes))
            .ok_or_else(|| too_much("bytes of local memory", slm, device.local_memory()))?;
        let sizes = platform.scratch_sizes;
        let (scratch_code, scratch_bytes) = (sizes.fit(kernel.scratch_bytes)).ok_or_else(|| {
            too_much(
                "bytes of scratch space",
                kernel.scratch_bytes as usize,
                sizes.max(),
            )
        })?;

        let slots = u64::from(device.thread_slots());
        let group_threads = (items as u32).div_ceil(kernel.simd);
        let by_memory = (device.subslices() * device.local_memory()).checked_div(slm_bytes);
        let by_threads = device.threads() / group_threads;
        Ok(Self {
            slm_code,
            scratch_code,
            scratch_bytes: match kernel.scratch_bytes {
                0 => 0,
                _ => slots * u64::from(scratch_bytes),
            },
            private_bytes: slots * u64::from(kernel.private_bytes) * u64::from(kernel.simd),
            group_threads,
            wave_groups: by_threads.min(by_memory.unwrap_or(u32::MAX)).max(1) as usize,
        })
    }
}
