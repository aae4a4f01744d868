//! What all the contexts of one GPU share.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use cruller_commands::Place;
use cruller_commands::commands::MiBatchBufferStart;

use crate::clock::Clock;
use crate::eu::KernelCache;
use crate::watch::Watcher;
use crate::{Config, Fault};

pub(crate) struct Gpu {
    pub config: Config,
    pub kernels: KernelCache,
    pub watcher: Watcher,
    pub clock: Clock,
    random_streams: AtomicU64,
    cores: OnceLock<usize>,
}

impl Gpu {
    pub fn new(config: Config) -> Self {
        let (kernels, watcher, random_streams, cores) = Default::default();
        Self {
            clock: Clock::new(config.options.clock.is_some()),
            config,
            kernels,
            watcher,
            random_streams,
            cores,
        }
    }

    /// The engine's clock, in its ticks.
    pub fn timestamp(&self) -> u64 {
        let platform = self.config.platform;
        let ticks = self.clock.now().as_nanos() * u128::from(platform.timestamp_hz) / 1_000_000_000;
        (ticks % (1 << platform.timestamp_bits)) as u64
    }

    /// The size of an address in a command, which is what a relocation writes.
    pub fn relocation_bytes(&self) -> usize {
        let place = MiBatchBufferStart::ADDRESS.place(self.config.platform.generation);
        if place.is_some_and(Place::spans_two) {
            size_of::<u64>()
        } else {
            size_of::<u32>()
        }
    }

    /// In strict mode, a new source of choices. The same run makes the same ones.
    pub fn unkindness(&self) -> Option<fastrand::Rng> {
        let options = &self.config.options;
        let stream = || self.random_streams.fetch_add(1, Ordering::Relaxed);
        options
            .strict
            .then(|| fastrand::Rng::with_seed(options.seed.rotate_left(32) ^ stream()))
    }

    /// The most host threads that may run one dispatch.
    pub fn host_threads(&self) -> usize {
        match self.config.host_threads {
            0 => *self
                .cores
                .get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from)),
            chosen => chosen,
        }
    }

    /// Makes a fault known to whoever asked to hear of them.
    pub fn report(&self, fault: &Fault) {
        self.config.trace.append(|| format!("fault: {fault}"));
        if let Some(tell) = self.config.on_fault {
            tell(fault);
        }
    }
}
