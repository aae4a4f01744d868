//! The constants that threads find in their registers: their arrangement in the CURBE, and the local ids.

use cruller_platforms::{Feature, Platform};
use cruller_program::Kernel;

pub(super) use cruller_program::REGISTER_BYTES;

/// Registers of the CURBE: those that all threads share, and then a run for each thread.
#[derive(Clone, Copy)]
pub(super) struct CurbeShape {
    pub shared: u32,
    /// Where threads cannot share, each run starts with this many registers of parameters.
    pub repeated: u32,
    pub per_thread: u32,
}

impl CurbeShape {
    pub fn of(platform: &Platform, kernel: &Kernel) -> Self {
        let uniform = kernel.uniform_registers();
        let (shared, repeated) = if platform.has(Feature::CrossThreadConstants) {
            (uniform, 0)
        } else {
            (0, uniform)
        };
        // Like Intel's driver, never give a thread nothing of its own.
        Self {
            shared,
            repeated,
            per_thread: (repeated + kernel.thread_registers()).max(1),
        }
    }

    /// The CURBE is loaded in pairs of registers.
    pub fn registers(self, threads: u32) -> u32 {
        (self.shared + threads * self.per_thread).next_multiple_of(2)
    }

    pub fn max_threads(self, platform: &Platform) -> u32 {
        platform.max_curbe_registers.saturating_sub(self.shared) / self.per_thread
    }
}

/// The local ids of a group's threads, kept from one dispatch to the next.
#[derive(Default)]
pub(super) struct LocalIds {
    key: ([usize; 3], u32, [bool; 3]),
    ids: Vec<u16>,
}

impl LocalIds {
    /// [`Kernel::thread_registers`] registers for each thread of a group of size `local`.
    pub fn of(&mut self, kernel: &Kernel, local: [usize; 3]) -> &[u8] {
        let key = (local, kernel.simd, kernel.local_ids);
        if self.key != key {
            self.key = key;
            self.ids.clear();
            let items = local.iter().product();
            let simd = kernel.simd as usize;
            let words = (kernel.local_id_registers() * REGISTER_BYTES / 2) as usize;
            let strides = [1, local[0], local[0] * local[1]];
            for first in (0..items).step_by(simd) {
                for d in (0..3).filter(|&d| kernel.local_ids[d]) {
                    let id = |lane| {
                        if lane < simd {
                            ((first + lane) / strides[d] % local[d]) as u16
                        } else {
                            0
                        }
                    };
                    self.ids.extend((0..words).map(id));
                }
            }
        }
        bytemuck::cast_slice(&self.ids)
    }
}
