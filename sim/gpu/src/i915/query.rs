//! The ioctls that describe the device.

use bytemuck::bytes_of;
use cruller_i915::*;
use cruller_platforms::Feature;

use super::user::User;
use super::{EINVAL, ENODEV, File, Linux, Result};

const FENCE_REGISTERS: u32 = 32;
/// The global GTT, which is all that `GET_APERTURE` knows of, is no larger than this.
const MAX_APERTURE: u64 = 1 << 32;

impl File {
    pub(super) fn version(&self, user: User, request: &mut Version) -> Result {
        (request.major, request.minor, request.patchlevel) = (1, 6, 0);
        let answer = |pointer: u64, len: &mut u64, text: &str| {
            let room = std::mem::replace(len, text.len() as u64).min(*len) as usize;
            if pointer == 0 {
                Ok(())
            } else {
                user.write(pointer, &text.as_bytes()[..room])
            }
        };
        answer(
            request.name,
            &mut request.name_len,
            &self.config().kernel_driver,
        )?;
        answer(request.date, &mut request.date_len, "20230929")?;
        answer(
            request.desc,
            &mut request.desc_len,
            "Intel Graphics, simulated by Cruller",
        )
    }

    pub(super) fn capability(&self, request: &mut GetCap) -> Result {
        request.value = match request.capability {
            cap::SYNCOBJ | cap::TIMESTAMP_MONOTONIC => 1,
            cap::PRIME => prime::CAN_IMPORT | prime::CAN_EXPORT,
            cap::SYNCOBJ_TIMELINE => 0,
            _ => return Err(EINVAL),
        };
        Ok(())
    }

    pub(super) fn parameter(&self, user: User, request: &mut GetParam) -> Result {
        use param::*;
        let platform = self.config().platform;
        let topology = self.config().topology;
        let linux = self.config().linux;
        let value: u32 = match request.param {
            unknown if linux < Linux::first_with_param(unknown) => return Err(EINVAL),
            CHIPSET_ID => self.config().pci_id.into(),
            REVISION => crate::PCI_REVISION.into(),
            HAS_LLC => self.has(Feature::Llc).into(),
            HAS_ALIASING_PPGTT => 1 + u32::from(self.has(Feature::Softpin)),
            CMD_PARSER_VERSION => platform.command_parser_version,
            CS_TIMESTAMP_FREQUENCY => platform.timestamp_hz,
            NUM_FENCES_AVAIL => FENCE_REGISTERS,
            MMAP_GTT_VERSION => linux.gtt_mapping_version(),
            HAS_SCHEDULER => self.scheduler(),
            MMAP_GTT_COHERENT => self.has(Feature::Llc).into(),
            SUBSLICE_TOTAL | EU_TOTAL | SLICE_MASK | SUBSLICE_MASK
                if !self.has(Feature::TopologyQuery) =>
            {
                return Err(ENODEV);
            }
            SUBSLICE_TOTAL => topology.subslices(),
            EU_TOTAL => topology.eus(),
            SLICE_MASK => mask(topology.slices),
            SUBSLICE_MASK => mask(topology.subslices_per_slice),
            HAS_POOLED_EU => platform.eus_per_pool(topology).is_some().into(),
            MIN_EU_IN_POOL => platform.eus_per_pool(topology).unwrap_or(0),
            HAS_GEM
            | HAS_PAGEFLIPPING
            | HAS_EXECBUF2
            | HAS_RELAXED_FENCING
            | HAS_COHERENT_RINGS
            | HAS_RELAXED_DELTA
            | HAS_GEN7_SOL_RESET
            | HAS_WAIT_TIMEOUT
            | HAS_PRIME_VMAP_FLUSH
            | HAS_PINNED_BATCHES
            | HAS_EXEC_NO_RELOC
            | HAS_EXEC_HANDLE_LUT
            | HAS_COHERENT_PHYS_GTT
            | MMAP_VERSION
            | HAS_GPU_RESET
            | HAS_EXEC_SOFTPIN
            | HAS_EXEC_ASYNC
            | HAS_EXEC_CAPTURE
            | HAS_EXEC_BATCH_FIRST
            | HAS_EXEC_FENCE
            | HAS_EXEC_FENCE_ARRAY
            | HAS_USERPTR_PROBE
            | HAS_CONTEXT_ISOLATION => 1,
            HAS_OVERLAY | HAS_SEMAPHORES | HAS_SECURE_BATCHES | HAS_WT | HAS_RESOURCE_STREAMER => 0,
            // Linux has these. The simulator does not model them, so it does not offer them.
            HAS_BSD
            | HAS_BSD2
            | HAS_BLT
            | HAS_VEBOX
            | HAS_EXEC_SUBMIT_FENCE
            | HAS_EXEC_TIMELINE_FENCES => 0,
            HAS_EXEC_CONSTANTS | HUC_STATUS => return Err(ENODEV),
            _ => return Err(EINVAL),
        };
        user.write(request.value, &[value])
    }

    /// Linux lists only what all engines can do, and Gen8 cannot preempt its render engine.
    pub(super) fn scheduler(&self) -> u32 {
        if !self.has(Feature::Execlists) {
            return 0;
        }
        let linux = self.config().linux;
        let preempts = self.has(Feature::Preemption) && linux >= Linux::PREEMPTION;
        let offered = [
            (scheduler::ENABLED, true),
            (scheduler::PRIORITY, linux >= Linux::PREEMPTION),
            (scheduler::PREEMPTION, preempts),
            (scheduler::SEMAPHORES, linux >= Linux::SEMAPHORES),
            (scheduler::ENGINE_BUSY_STATS, linux >= Linux::HEARTBEAT),
        ];
        let bits = offered.into_iter().filter(|&(_, is_offered)| is_offered);
        bits.map(|(bit, _)| bit).sum()
    }

    pub(super) fn aperture(&self, request: &mut GemGetAperture) -> Result {
        request.aper_size = self.address_space_size().min(MAX_APERTURE);
        request.aper_available_size = request.aper_size;
        Ok(())
    }

    pub(super) fn read_register(&self, request: &mut RegRead) -> Result {
        if request.offset & !reg_read::WORKAROUND_8B != reg_read::TIMESTAMP {
            return Err(EINVAL);
        }
        request.val = self.device.gpu.timestamp();
        Ok(())
    }

    /// An item's own failure goes into its length, and the ioctl succeeds.
    pub(super) fn query(&self, user: User, request: &mut Query) -> Result {
        if request.flags != 0 {
            return Err(EINVAL);
        }
        let mut items: Vec<QueryItem> = user.read_array(request.items_ptr, request.num_items)?;
        for item in &mut items {
            if item.query_id == 0 {
                return Err(EINVAL);
            }
            let length = self.answer(item).and_then(|answer| {
                match item.length {
                    0 => {}
                    room if room < answer.len() as i32 => return Err(EINVAL),
                    _ => user.write(item.data_ptr, &answer)?,
                }
                Ok(answer.len() as i32)
            });
            item.length = length.unwrap_or_else(|Errno(errno)| -errno);
        }
        user.write(request.items_ptr, &items)
    }

    fn answer(&self, item: &QueryItem) -> Result<Vec<u8>> {
        let list_of_one = |entry: &[u8]| {
            [
                bytes_of(&QueryList {
                    count: 1,
                    rsvd: [0; 3],
                }),
                entry,
            ]
            .concat()
        };
        match item.query_id {
            _ if item.flags != 0 => Err(EINVAL),
            query::TOPOLOGY_INFO if self.has(Feature::TopologyQuery) => Ok(self.topology_info()),
            query::ENGINE_INFO => Ok(list_of_one(bytes_of(&EngineInfo::default()))),
            query::MEMORY_REGIONS => {
                // SAFETY: `sysconf` has no preconditions.
                let size = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) } as u64 * PAGE_SIZE;
                Ok(list_of_one(bytes_of(&MemoryRegionInfo {
                    probed_size: size,
                    unallocated_size: size,
                    probed_cpu_visible_size: size,
                    unallocated_cpu_visible_size: size,
                    ..Default::default()
                })))
            }
            query::TOPOLOGY_INFO | query::HWCONFIG_BLOB | query::GEOMETRY_SUBSLICES => Err(ENODEV),
            _ => Err(EINVAL),
        }
    }

    /// The header, then a byte of slices, a byte of subslices for each slice, and the EUs of each subslice.
    fn topology_info(&self) -> Vec<u8> {
        let topology = self.config().topology;
        let eu_stride = topology.eus_per_subslice.div_ceil(8) as usize;
        let header = TopologyInfo {
            flags: 0,
            max_slices: topology.slices as u16,
            max_subslices: topology.subslices_per_slice as u16,
            max_eus_per_subslice: topology.eus_per_subslice as u16,
            subslice_offset: 1,
            subslice_stride: 1,
            eu_offset: 1 + topology.slices as u16,
            eu_stride: eu_stride as u16,
        };
        let mut answer = bytes_of(&header).to_vec();
        answer.push(mask(topology.slices) as u8);
        answer.extend((0..topology.slices).map(|_| mask(topology.subslices_per_slice) as u8));
        (0..topology.subslices()).for_each(|_| {
            answer.extend(&mask(topology.eus_per_subslice).to_le_bytes()[..eu_stride])
        });
        answer
    }
}

/// The bits of the first `count` units.
pub(super) fn mask(count: u32) -> u32 {
    (1 << count) - 1
}
