//! One `GPGPU_WALKER`: its work-groups, the payloads of their threads, and their spread over the host's cores.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use cruller_commands::Packet;
use cruller_commands::commands::{
    GpgpuWalker, InterfaceDescriptor, MediaVfeState, PreemptionLevel, Rounding,
};
use cruller_commands::messages::{StateRegister, ThreadHeader};
use cruller_instructions::GRF_BYTES;

use crate::eu::{Launch, ThreadStart, Worker};
use crate::memory::AddressSpace;
use crate::process::{contain, lock};
use crate::statistics::{self, Tally};
use crate::streamer::Heaps;
use crate::{Config, Fault, Gpu, pool, sampler};

/// `r0` names a group's local memory in these units.
const SLM_UNIT: u32 = 4096;
/// Each host thread takes about this many helpings of work-groups, so that all finish at nearly the same time.
const HELPINGS: u64 = 32;

/// A walker, with the state that was current when the streamer reached it.
pub(crate) struct Dispatch {
    pub walker: GpgpuWalker,
    pub descriptor: InterfaceDescriptor,
    pub vfe: MediaVfeState,
    pub heaps: Heaps,
    /// What all threads share, then each thread's own.
    pub constants: Vec<u8>,
    pub preemption: PreemptionLevel,
}

/// What a dispatch took on the simulated clock.
#[derive(Clone, Copy, Default)]
pub(crate) struct Time {
    pub group: Duration,
    pub whole: Duration,
}

/// The code of the local memory that a work-group gets. Beignet states 4 KiB for every kernel on Gen7, and a group of
/// no threads for those that use none (`intel_gpgpu_build_idrt_gen7`).
pub(crate) fn slm_code(descriptor: &InterfaceDescriptor) -> u32 {
    if descriptor.threads == 0 {
        0
    } else {
        descriptor.slm_size
    }
}

impl Dispatch {
    fn threads_per_group(&self) -> u32 {
        let walker = &self.walker;
        (walker.last_thread_x + 1) * (walker.last_thread_y + 1) * (walker.last_thread_z + 1)
    }

    /// The work-groups, numbered with X fastest as if the walk had started at zero.
    fn groups(&self) -> Range<u64> {
        let walker = &self.walker;
        let number = |x: u32, y: u32, z: u32| {
            let rows = u64::from(z) * u64::from(walker.end_y) + u64::from(y);
            rows.saturating_mul(walker.end_x.into())
                .saturating_add(x.into())
        };
        let end = number(0, 0, walker.end_z);
        number(walker.start_x, walker.start_y, walker.start_z).min(end)..end
    }

    fn group_id(&self, number: u64) -> [u32; 3] {
        let width = u64::from(self.walker.end_x);
        let height = u64::from(self.walker.end_y);
        [
            number % width,
            number / width % height,
            number / width / height,
        ]
        .map(|id| id as u32)
    }

    /// All the threads that it starts.
    pub fn threads(&self) -> u64 {
        let groups = self.groups();
        (groups.end - groups.start).saturating_mul(self.threads_per_group().into())
    }

    /// How long it takes on the simulated clock, if every work-group needs the same share of `tally`.
    fn time(&self, config: &Config, tally: &Tally) -> Time {
        let Some(hz) = config.options.clock else {
            return Time::default();
        };
        let cycles: u64 = tally.counts.iter().map(|counts| counts.cycles).sum();
        let group = Duration::from_secs(cycles / self.threads()).div_f64(hz.get() as f64);
        let at_once = (config.topology.threads() / self.threads_per_group()).max(1);
        let groups = self.groups();
        let rounds = (groups.end - groups.start).div_ceil(at_once.into());
        Time {
            group,
            whole: group.saturating_mul(u32::try_from(rounds).unwrap_or(u32::MAX)),
        }
    }

    /// Runs every work-group, and records the statistics.
    pub fn run(
        &self,
        gpu: &Gpu,
        memory: &AddressSpace,
        sampling: &sampler::Shared,
        cancel: &AtomicBool,
    ) -> Result<Time, Fault> {
        let config = &gpu.config;
        let descriptor = &self.descriptor;
        let heaps = &self.heaps;
        let in_walker = |fault: Fault| fault.at("GPGPU_WALKER");
        self.check(config).map_err(in_walker)?;
        if self.groups().is_empty() {
            return Ok(Time::default());
        }
        let kernel_address = heaps
            .instruction
            .locate("the kernel", descriptor.kernel_start, 1)
            .map_err(in_walker)?;
        let watch = gpu.watcher.for_kernel(memory, kernel_address);
        let kernel = gpu
            .kernels
            .get(
                config.platform,
                &config.options,
                watch.as_deref(),
                memory,
                kernel_address,
            )
            .map_err(in_walker)?;
        let unknown = |what, code| {
            in_walker(Fault::Invalid(format!(
                "{code} is not a code for a size of {what}"
            )))
        };
        let slm_bytes = config.platform.slm_sizes.bytes(slm_code(descriptor));
        let scratch_bytes = config.platform.scratch_sizes.bytes(self.vfe.scratch_size);
        let scratch_bytes =
            scratch_bytes.ok_or_else(|| unknown("scratch space", self.vfe.scratch_size))?;
        // No code means "none": drivers leave the address null instead.
        let has_scratch = heaps.general.base + self.vfe.scratch_base != 0;
        let launch = Launch {
            platform: config.platform,
            options: &config.options,
            memory,
            kernel: &kernel,
            kernel_address,
            instruction_base: heaps.instruction.base,
            general_state_base: heaps.general.base,
            surface_state_base: heaps.surface.base,
            dynamic_state_base: heaps.dynamic.base,
            binding_table: heaps.surface.base + u64::from(descriptor.binding_table),
            simd: self.walker.lanes,
            slm_bytes: slm_bytes.ok_or_else(|| unknown("local memory", descriptor.slm_size))?,
            barrier_threads: if descriptor.barrier {
                descriptor.threads
            } else {
                0
            },
            scratch_per_thread: if has_scratch { scratch_bytes } else { 0 },
            sampling,
            watch: watch.as_deref(),
            cancel,
        };
        let tally = self.spread(gpu, &launch).map_err(in_walker)?;
        crate::witness::dispatch(self, &launch, &tally);
        let time = self.time(config, &tally);
        statistics::record(&launch, tally);
        Ok(time)
    }

    fn check(&self, config: &Config) -> Result<(), Fault> {
        let platform = config.platform;
        let walker = &self.walker;
        let descriptor = &self.descriptor;
        if descriptor.alternate_float_mode
            || descriptor.single_program_flow
            || descriptor.rounding != Rounding::NearestEven
        {
            let what = "a descriptor that sets the alternate float mode, single program flow or a rounding mode";
            return Err(Fault::NotModelled(what.to_owned()));
        }
        let threads = self.threads_per_group();
        let by_width = if walker.lanes == 32 {
            platform.max_simd32_threads
        } else {
            u32::MAX
        };
        let most = platform
            .threads_per_group(config.topology)
            .min(by_width)
            .min(self.vfe.last_thread + 1);
        if threads > most {
            return Err(Fault::Hang(format!(
                "a work-group has {threads} threads, and only {most} can run together"
            )));
        }
        if (descriptor.barrier || slm_code(descriptor) != 0) && descriptor.threads != threads {
            let stated = descriptor.threads;
            return Err(Fault::Hang(format!(
                "a work-group has {threads} threads, and its descriptor says {stated}"
            )));
        }
        if 1 + descriptor.cross_thread_registers + descriptor.per_thread_registers
            > platform.registers
        {
            return Err(Fault::Invalid(
                "a thread's constants do not fit in its registers".to_owned(),
            ));
        }
        let needed = self.own_constants(threads - 1).end;
        let loaded = self.constants.len();
        if needed > loaded.next_multiple_of(GRF_BYTES) {
            return Err(Fault::Invalid(format!(
                "the threads take {needed} bytes of constants, and {loaded} were loaded"
            )));
        }
        let starts_inside = walker.start_x < walker.end_x && walker.start_y < walker.end_y;
        if !starts_inside && !self.groups().is_empty() {
            return Err(Fault::Hang(
                "the first work-group is beyond the last".to_owned(),
            ));
        }
        Ok(())
    }

    fn shared_constants(&self) -> Range<usize> {
        let start = self.descriptor.curbe_offset as usize * GRF_BYTES;
        start..start + self.descriptor.cross_thread_registers as usize * GRF_BYTES
    }

    fn own_constants(&self, thread: u32) -> Range<usize> {
        let size = self.descriptor.per_thread_registers as usize * GRF_BYTES;
        let start = self.shared_constants().end + thread as usize * size;
        start..start + size
    }

    /// The ids that threads may get, and with them their places in scratch space.
    fn thread_ids(&self, config: &Config) -> u32 {
        let sparse = config.platform.scratch_slots(config.topology);
        if sparse > config.topology.threads() {
            sparse
        } else {
            sparse.min(self.vfe.last_thread + 1)
        }
    }

    /// Runs the work-groups on as many host threads as there is work and room for.
    fn spread(&self, gpu: &Gpu, launch: &Launch) -> Result<Tally, Fault> {
        let groups = self.groups();
        let count = groups.end - groups.start;
        let resident = self
            .thread_ids(&gpu.config)
            .min(gpu.config.topology.threads())
            / self.threads_per_group();
        // The checker compares each work-group with all before it.
        let host_threads = if launch.watch.is_some_and(|watch| watch.checks) {
            1
        } else {
            gpu.host_threads()
        };
        let workers = count.min(resident.into()).min(host_threads as u64);
        let helping = (count / (workers * HELPINGS)).max(1);
        let helpings = count.div_ceil(helping);
        // Hardware promises no order, so strict mode starts somewhere in the middle.
        let mut random = gpu.unkindness();
        let (rotation, seed) = random
            .as_mut()
            .map_or((0, 0), |random| (random.u64(..helpings), random.u32(..)));

        let taken = AtomicU64::new(0);
        let stop = AtomicBool::new(false);
        let take = || {
            let turn = taken.fetch_add(1, Ordering::Relaxed);
            let start = groups.start + (turn + rotation) % helpings * helping;
            (turn < helpings).then(|| start..groups.end.min(start.saturating_add(helping)))
        };
        let work = |seat: u32| {
            let mut worker =
                Worker::new(launch, self.thread_starts(&gpu.config, launch, seat, seed)?);
            for number in std::iter::from_fn(take).flatten() {
                if stop.load(Ordering::Relaxed) || launch.cancel.load(Ordering::Relaxed) {
                    break;
                }
                worker.run_group(self.group_id(number))?;
            }
            Ok(worker.finish())
        };
        let total = Mutex::new(Ok(Tally::default()));
        pool::broadcast(workers as usize, &|seat| {
            let result = contain(|| work(seat as u32));
            match (&mut *lock(&total), result) {
                (Ok(total), Ok(tally)) => total.merge(tally),
                (total @ Ok(_), Err(fault)) => {
                    stop.store(true, Ordering::Relaxed);
                    *total = Err(fault);
                }
                (Err(_), _) => {}
            }
        });
        total
            .into_inner()
            .unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// The threads of the work-groups that host thread `seat` runs. Strict mode gives them the highest
    /// ids that hardware might, and takes their barrier and their local memory from `seed`.
    fn thread_starts(
        &self,
        config: &Config,
        launch: &Launch,
        seat: u32,
        seed: u32,
    ) -> Result<Vec<ThreadStart>, Fault> {
        let generation = config.platform.generation;
        let topology = config.topology;
        let walker = &self.walker;
        let descriptor = &self.descriptor;
        let count = self.threads_per_group();
        let free_slm_units = (config.platform.slm_sizes.max() - launch.slm_bytes) / SLM_UNIT;
        let barriers = ThreadHeader::BARRIER_ID
            .place(generation)
            .map_or(1, |place| 1 << place.width);
        let start = |thread: u32| {
            let place = seat * count + thread;
            let id = if config.options.strict {
                self.thread_ids(config) - 1 - place
            } else {
                place
            };
            let scratch =
                self.vfe.scratch_base + u64::from(id) * u64::from(launch.scratch_per_thread);
            let too_far = |_| {
                Fault::Invalid(
                    "scratch space lies over 4 GiB from the general state base".to_owned(),
                )
            };
            let header = ThreadHeader {
                slm_index: if launch.slm_bytes == 0 {
                    0
                } else {
                    seed % (free_slm_units + 1).min(barriers)
                },
                descriptor_index: walker.descriptor_index,
                barrier_id: if descriptor.barrier {
                    seed % barriers
                } else {
                    0
                },
                slm_enable: launch.slm_bytes != 0,
                barrier_enable: descriptor.barrier,
                scratch_size: self.vfe.scratch_size,
                sampler_state: descriptor.sampler_state,
                binding_table: descriptor.binding_table,
                thread_id: id,
                scratch_offset: u32::try_from(scratch).map_err(too_far)?,
                ..Default::default()
            };
            let mut payload = bytemuck::cast_slice(&header.pack(generation)?).to_vec();
            // From the CURBE, the shared constants come first, as Mesa expects. From indirect data they come
            // last, as Intel's compiler expects.
            let shared = self.shared_constants();
            let own = self.own_constants(thread);
            for range in if walker.indirect_data_bytes == 0 {
                [shared, own]
            } else {
                [own, shared]
            } {
                let end = payload.len() + range.len();
                payload.extend(self.constants.iter().skip(range.start).take(range.len()));
                payload.resize(end, 0);
            }

            let x = thread % (walker.last_thread_x + 1);
            let y = thread / (walker.last_thread_x + 1);
            let right = if x == walker.last_thread_x {
                walker.right_mask
            } else {
                u32::MAX
            };
            let bottom = if y % (walker.last_thread_y + 1) == walker.last_thread_y {
                walker.bottom_mask
            } else {
                u32::MAX
            };

            let eu = place / topology.threads_per_eu;
            let subslice = eu / topology.eus_per_subslice;
            let location = StateRegister {
                thread: place % topology.threads_per_eu,
                eu: eu % topology.eus_per_subslice,
                subslice: subslice % topology.subslices_per_slice,
                slice: subslice / topology.subslices_per_slice,
                ..Default::default()
            };
            let mask = right & bottom & u32::MAX >> (u32::BITS - walker.lanes);
            Ok(ThreadStart {
                payload,
                mask,
                state: location.encode(generation)?,
            })
        };
        (0..count).map(start).collect()
    }
}
