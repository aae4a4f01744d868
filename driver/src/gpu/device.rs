//! One GPU, and the facts about it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cruller_i915::{ContextGetParam, context_param, param, scheduler};
use cruller_platforms::{Feature, Model, Platform, Rule};
use cruller_program::Kernel;

use super::clock::Clock;
use super::node::Node;
use super::payload::CurbeShape;
use super::topology::Fused;
use super::{Absent, Error, pace};

/// The most memory that a simulated device offers, since programs that fill a device would take long on it.
const SIMULATED_MEMORY: u64 = 2 << 30;
const BATCH_THREADS_VARIABLE: &str = "CRULLER_BATCH_THREADS";

pub struct Device {
    pub(super) node: Box<dyn Node>,
    pub(super) clock: Clock,
    /// The size of a context's address space.
    pub(super) address_space: u64,
    batch_threads: Option<u64>,
    preempts: bool,
    model: Model,
    fused: Fused,
    path: Option<PathBuf>,
    revision: Option<u32>,
    clock_mhz: u32,
    memory: u64,
    /// The bytes of that which buffers have.
    used: AtomicU64,
}

/// A buffer's share of a device's memory, until it is dropped.
pub(super) struct Charge {
    device: Arc<Device>,
    bytes: u64,
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.device.used.fetch_sub(self.bytes, Relaxed);
    }
}

impl Device {
    /// `path` is absent for the built-in simulator.
    pub(super) fn new(
        node: Box<dyn Node>,
        path: Option<PathBuf>,
        clock_mhz: Option<u32>,
    ) -> Result<Arc<Self>, Absent> {
        let pci_id = node.param(param::CHIPSET_ID)? as u16;
        let mut model = Model::by_pci_id(pci_id).ok_or(Absent::UnknownId(pci_id))?;
        model.platform = model.platform.switched_by_environment()?;
        let platform = model.platform;
        if platform.has(Feature::Softpin) && !matches!(node.param(param::HAS_EXEC_SOFTPIN), Ok(1..))
        {
            return Err(Absent::OldKernel);
        }
        let gtt = node.call(ContextGetParam {
            param: context_param::GTT_SIZE,
            ..ContextGetParam::default()
        });
        let address_space = gtt
            .map_or(u64::MAX, |gtt| gtt.value)
            .min(1 << platform.address_bits);
        // Half of the machine's memory, as far as it can be addressed beside batches and scratch space.
        let memory = (host_memory() / 2).min(address_space / 4 * 3);
        let fused = Fused::of(&*node, model);
        let scheduler = node.param(param::HAS_SCHEDULER).unwrap_or(0);
        Ok(Arc::new(Self {
            clock: Clock::new(&*node, platform),
            address_space,
            batch_threads: batch_threads_from_env()?,
            preempts: platform.imposes(Rule::PreemptBetweenGroups)
                && scheduler.cast_unsigned() & scheduler::PREEMPTION != 0,
            used: AtomicU64::new(0),
            model,
            fused,
            revision: node
                .param(param::REVISION)
                .ok()
                .map(|revision| revision as u32),
            clock_mhz: clock_mhz.unwrap_or(platform.max_clock_mhz),
            memory: if path.is_some() {
                memory
            } else {
                memory.min(SIMULATED_MEMORY)
            },
            path,
            node,
        }))
    }

    pub fn platform(&self) -> &'static Platform {
        self.model.platform
    }

    pub fn model(&self) -> Model {
        self.model
    }

    pub fn revision(&self) -> Option<u32> {
        self.revision
    }

    /// Such as "Intel Skylake GT2 (simulated)".
    pub fn name(&self) -> String {
        let part = self.model.part.name.replace("gt", "GT");
        format!(
            "Intel {} {part}{}",
            self.platform().title,
            if self.is_simulated() {
                " (simulated)"
            } else {
                ""
            }
        )
    }

    /// Its render node; the built-in simulator has none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(crate) fn is_simulated(&self) -> bool {
        self.path.is_none()
    }

    pub fn slices(&self) -> u32 {
        self.fused.slices
    }

    /// In all slices.
    pub fn subslices(&self) -> u32 {
        self.fused.subslices
    }

    pub fn eus(&self) -> u32 {
        self.fused.eus
    }

    pub fn threads_per_eu(&self) -> u32 {
        self.model.part.topology.threads_per_eu
    }

    /// The EUs in the smallest pool, if work-groups run on pools and not on subslices.
    pub fn eus_per_pool(&self) -> Option<u32> {
        self.fused.pooled.then_some(self.fused.eus_per_group)
    }

    /// Whether the kernel gave the counts above. Otherwise they are the table's.
    pub fn topology_is_measured(&self) -> bool {
        self.fused.from_kernel
    }

    pub fn clock_mhz(&self) -> u32 {
        self.clock_mhz
    }

    /// The most work-items in a group of threads with `simd` lanes.
    pub(crate) fn max_group_size(&self, simd: u32) -> u32 {
        let platform = self.platform();
        let countable = if simd == 32 {
            platform.max_simd32_threads
        } else {
            platform.max_threads_per_group
        };
        countable.min(self.fused.eus_per_group * self.threads_per_eu()) * simd
    }

    /// The most work-items in a group of `kernel`, whose threads' constants must all fit in the CURBE.
    pub(crate) fn max_group_size_of(&self, kernel: &Kernel) -> u32 {
        let threads = CurbeShape::of(self.platform(), kernel).max_threads(self.platform());
        self.max_group_size(kernel.simd).min(threads * kernel.simd)
    }

    /// The threads that run at once.
    pub(super) fn threads(&self) -> u32 {
        self.eus() * self.threads_per_eu()
    }

    /// Whether the kernel interrupts our launches, between work-groups, for other work.
    pub fn preempts(&self) -> bool {
        self.preempts
    }

    /// The user's limit on the threads of a batch, which takes the place of cutting launches by their time.
    pub(super) fn batch_threads(&self) -> Option<u64> {
        self.batch_threads
    }

    /// The threads past which the first launch of a kernel is cut into several batches.
    pub fn threads_per_batch(&self) -> u64 {
        let first = u64::from(self.threads()) * pace::FIRST_WAVES as u64;
        self.batch_threads.unwrap_or(first)
    }

    /// Takes a share of the memory that all contexts have together.
    pub(super) fn charge(self: &Arc<Self>, bytes: usize) -> Result<Charge, Error> {
        let bytes = bytes as u64;
        let add = |used: u64| used.checked_add(bytes).filter(|&sum| sum <= self.memory);
        self.used.fetch_update(Relaxed, Relaxed, add).map_err(|used| {
            Error::Limit(format!(
                "{bytes} more bytes pass the limit of {} for all objects, of which {used} are in use",
                self.memory
            ))
        })?;
        Ok(Charge {
            device: self.clone(),
            bytes,
        })
    }

    /// Bytes of local memory for a work-group.
    pub fn local_memory(&self) -> u32 {
        self.platform().slm_sizes.max()
    }

    /// Bytes of private memory for a work-item, when every lane of every thread must have as much in one buffer.
    pub(crate) fn private_memory(&self, simd: u32) -> u32 {
        (self.max_allocation() / u64::from(self.thread_slots() * simd)) as u32
    }

    pub fn global_memory(&self) -> u64 {
        self.memory
    }

    /// Bytes in the largest buffer, which one surface must cover.
    pub(crate) fn max_allocation(&self) -> u64 {
        (self.memory / 2).min(self.platform().max_raw_buffer.into())
    }

    pub fn cache_bytes(&self) -> u64 {
        u64::from(self.model.part.l3_kib) * 1024
    }

    /// The GPU's clock, in nanoseconds.
    pub fn timestamp(&self) -> u64 {
        self.clock.now(&*self.node)
    }

    /// Nanoseconds in one tick of that clock.
    pub(crate) fn timestamp_resolution(&self) -> u64 {
        self.clock.resolution()
    }

    /// The thread ids that scratch space and private memory need room for. Fusing leaves gaps among them.
    pub(super) fn thread_slots(&self) -> u32 {
        let mut topology = self.model.part.topology;
        topology.slices = topology.slices.max(self.slices());
        topology.subslices_per_slice = topology
            .subslices_per_slice
            .max(self.subslices().div_ceil(self.slices()));
        topology.eus_per_subslice = topology
            .eus_per_subslice
            .max(self.eus().div_ceil(self.subslices()));
        self.platform().scratch_slots(topology)
    }
}

fn batch_threads_from_env() -> Result<Option<u64>, Absent> {
    let value = std::env::var_os(BATCH_THREADS_VARIABLE).filter(|value| !value.is_empty());
    let parse = |value: std::ffi::OsString| {
        let text = value.to_string_lossy();
        text.parse().map_err(|_| {
            Absent::BadName(format!(
                "{BATCH_THREADS_VARIABLE} is `{text}`, but should be a number"
            ))
        })
    };
    value.map(parse).transpose()
}

fn host_memory() -> u64 {
    // SAFETY: `sysconf` only reads a setting.
    let [pages, page_size] =
        [libc::_SC_PHYS_PAGES, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) });
    (pages.max(0) as u64 * page_size.max(0) as u64).max(1 << 30) & !((1 << 20) - 1)
}
