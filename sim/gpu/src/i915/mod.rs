//! The simulated i915: what Linux 6.12, or an earlier release, offers on a render node for the render engine.
//!
//! Any number of threads may call into one [`File`]. No lock is held while a call waits.

mod aperture;
mod batch;
mod context;
mod dma_buf;
mod engine;
mod execbuffer;
mod gem;
mod handles;
mod layout;
mod linux;
mod object;
mod pages;
mod prime;
mod query;
mod sync_file;
mod syncobj;
mod user;
mod watch;

use std::os::fd::{FromRawFd, OwnedFd, RawFd};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use cruller_i915::{Errno, GemSwFinish, Request, SyncobjReset, SyncobjSignal};
use cruller_platforms::Feature;
use cruller_sim_protocol::SimRequest;
use rustc_hash::FxHashMap;

use self::context::{Client, Context};
use self::engine::Engine;
use self::handles::Handles;
use self::layout::Placer;
pub use self::linux::Linux;
use self::object::Object;
pub use self::sync_file::shared_ioctl;
use self::syncobj::Fence;
use self::user::User;
use crate::process::lock;
use crate::{Config, Fault, Gpu};

type Result<T = ()> = std::result::Result<T, Errno>;

macro_rules! errnos {
    ($($name:ident)*) => { $(const $name: Errno = Errno(libc::$name);)* };
}
errnos!(E2BIG EFAULT EINVAL EIO EMFILE ENODEV ENOENT ENOMEM ENOSPC ENOTTY ENXIO EOPNOTSUPP EPERM ETIME);

fn errno_of(error: std::io::Error) -> Errno {
    error.raw_os_error().map_or(EIO, Errno)
}

fn last_errno() -> Errno {
    errno_of(std::io::Error::last_os_error())
}

/// A descriptor of the simulator's own for what `fd` names. It is never taken for a standard stream.
fn duplicate(fd: RawFd) -> Result<OwnedFd> {
    // SAFETY: the command takes a number, and fails if `fd` is not open.
    match unsafe { libc::fcntl(fd, libc::F_DUPFD_CLOEXEC, libc::STDERR_FILENO + 1) } {
        // SAFETY: the descriptor is new.
        copy @ 0.. => Ok(unsafe { OwnedFd::from_raw_fd(copy) }),
        _ => Err(last_errno()),
    }
}

/// The time on `CLOCK_MONOTONIC`, which all processes share.
fn monotonic_nanoseconds() -> i64 {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: `now` is a valid place for the answer.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut now) };
    now.tv_sec * 1_000_000_000 + now.tv_nsec
}

/// A simulated GPU with its kernel driver. Clones are the same device.
#[derive(Clone)]
pub struct Device(Arc<Shared>);

struct Shared {
    gpu: Arc<Gpu>,
    engine: Engine,
    placer: Mutex<Placer>,
    /// The objects that are dma-bufs. Is locked before a file's tables.
    shared: Mutex<FxHashMap<dma_buf::Identity, Weak<Object>>>,
    /// How many ioctls there have been, on all files.
    calls: AtomicU64,
}

impl Device {
    /// Powers a GPU up. This starts no thread; the first batch does.
    pub fn new(config: Config) -> Self {
        let placer = Mutex::new(Placer::new(
            config.options.strict.then_some(config.options.seed),
        ));
        Self(Arc::new(Shared {
            gpu: Arc::new(Gpu::new(config)),
            engine: Engine::new(),
            placer,
            shared: Mutex::default(),
            calls: 0.into(),
        }))
    }

    /// Opens the render node.
    pub fn open(&self) -> File {
        let client = Arc::default();
        let default_context = Context::new(&client);
        File {
            device: Arc::clone(&self.0),
            client,
            default_context,
            tables: Mutex::default(),
            last_batch: 0.into(),
        }
    }
}

/// An open render node. Dropping it stops its batches.
pub struct File {
    device: Arc<Shared>,
    client: Arc<Client>,
    default_context: Arc<Context>,
    tables: Mutex<Tables>,
    last_batch: AtomicU64,
}

#[derive(Default)]
struct Tables {
    objects: Handles<Arc<Object>>,
    contexts: Handles<Arc<Context>>,
    vms: Handles<()>,
    /// Each is empty until it is given a fence.
    syncobjs: Handles<Option<Fence>>,
    /// The handles of the objects that are dma-bufs.
    prime: FxHashMap<dma_buf::Identity, u32>,
}

impl File {
    /// As `ioctl(2)`.
    ///
    /// # Safety
    /// `argument`, and the pointers in it, must be null or valid for the request. The pages of a
    /// userptr object must stay mapped while a batch that lists it is unfinished.
    pub unsafe fn ioctl(&self, request: u64, argument: *mut libc::c_void) -> Result {
        let config = self.config();
        let call = self.device.calls.fetch_add(1, Ordering::Relaxed) + 1;
        let result = match config.failure {
            Some(failure) if failure.strikes(call) => Err(failure.errno),
            // SAFETY: the caller's promise.
            _ => self.serve(unsafe { User::new() }, request, argument as u64),
        };
        config.trace.append(|| {
            let name = Request::decode(request)
                .map(Request::name)
                .or(SimRequest::decode(request).map(SimRequest::name))
                .map_or_else(|| format!("{request:#x}"), String::from);
            format!(
                "ioctl {call} {name}: {}",
                result.map_or_else(|errno| errno.to_string(), |()| "ok".into())
            )
        });
        result
    }

    /// As a shared, writable `mmap(2)` of the node. `munmap(2)` undoes it.
    pub fn mmap(&self, offset: u64, len: usize) -> Result<*mut u8> {
        // SAFETY: no fixed address is given.
        unsafe { self.map(offset, len, None) }
    }

    /// As [`mmap`](Self::mmap), with `MAP_FIXED`.
    ///
    /// # Safety
    /// Whatever is mapped at `address` is replaced.
    pub unsafe fn mmap_fixed(&self, offset: u64, len: usize, address: *mut u8) -> Result<*mut u8> {
        // SAFETY: the caller's promise.
        unsafe { self.map(offset, len, Some(address)) }
    }

    fn serve(&self, user: User, request: u64, pointer: u64) -> Result {
        macro_rules! with {
            ($handler:expr) => {
                user.with_argument(request, pointer, $handler)
            };
        }
        if let Some(own) = SimRequest::decode(request) {
            return match own {
                SimRequest::SimWatch => with!(|a: &mut _| watch::watch(&self.device.gpu, user, a)),
                SimRequest::SimReport => with!(|a| watch::report(&self.device.gpu, user, a)),
                SimRequest::SimFault => with!(|a| self.fault_text(user, a)),
            };
        }
        let Some(known) = Request::decode(request) else {
            if !Request::is_drm(request) {
                return Err(ENOTTY);
            }
            self.config()
                .trace
                .append(|| format!("not modelled: ioctl {request:#x}"));
            return Err(EINVAL);
        };
        if self.config().linux < Linux::first_with_request(known) {
            return Err(EINVAL);
        }
        match known {
            Request::Version => with!(|a| self.version(user, a)),
            Request::GetCap => with!(|a| self.capability(a)),
            Request::GetParam => with!(|a| self.parameter(user, a)),
            Request::Query => with!(|a| self.query(user, a)),
            Request::RegRead => with!(|a| self.read_register(a)),
            Request::GemGetAperture => with!(|a| self.aperture(a)),
            Request::GemCreate => {
                with!(|a: &mut cruller_i915::GemCreate| self.create(&mut a.size, &mut a.handle))
            }
            Request::GemCreateExt => with!(|a| self.create_ext(user, a)),
            Request::GemUserptr => with!(|a| self.userptr(a)),
            Request::GemClose => with!(|a| self.close(a)),
            Request::PrimeHandleToFd => with!(|a| self.export(a)),
            Request::PrimeFdToHandle => with!(|a| self.import(a)),
            Request::GemPread => with!(|a| self.pread(user, a)),
            Request::GemPwrite => with!(|a| self.pwrite(user, a)),
            Request::GemMmap => with!(|a| self.legacy_mmap(a)),
            Request::GemMmapOffset => with!(|a| self.mmap_offset(a)),
            Request::GemSetDomain => with!(|a| self.set_domain(a)),
            // This only flushes objects that are on display.
            Request::GemSwFinish => {
                with!(|a: &mut GemSwFinish| self.object(a.handle)?.merge_aperture())
            }
            Request::GemSetTiling => with!(|a| self.set_tiling(a)),
            Request::GemGetTiling => with!(|a| self.get_tiling(a)),
            Request::GemSetCaching => with!(|a| self.set_caching(a)),
            Request::GemGetCaching => with!(|a| self.get_caching(a)),
            Request::GemMadvise => with!(|a| self.madvise(a)),
            Request::GemBusy => with!(|a| self.busy(a)),
            Request::GemWait => with!(|a| self.wait(a)),
            Request::Execbuffer2 => with!(|a| self.execbuffer(user, a)),
            Request::ContextCreate => with!(|a| self.create_context(user, a)),
            Request::ContextDestroy => with!(|a| self.destroy_context(a)),
            Request::ContextGetParam => with!(|a| self.get_context_param(user, a)),
            Request::ContextSetParam => with!(|a| self.set_context_param(user, a)),
            Request::VmCreate => with!(|a| self.create_vm(a)),
            Request::VmDestroy => with!(|a| self.destroy_vm(a)),
            Request::ResetStats => with!(|a| self.reset_stats(a)),
            Request::SyncobjCreate => with!(|a| self.create_syncobj(a)),
            Request::SyncobjDestroy => with!(|a| self.destroy_syncobj(a)),
            Request::SyncobjHandleToFd => with!(|a| self.export_syncobj(a)),
            Request::SyncobjFdToHandle => with!(|a| self.import_syncobj(a)),
            Request::SyncobjWait => with!(|a| self.wait_syncobjs(user, a)),
            Request::SyncobjReset => {
                with!(|a: &mut SyncobjReset| self.set_syncobjs(
                    user,
                    a.handles,
                    a.count_handles,
                    None
                ))
            }
            Request::SyncobjSignal => {
                with!(|a: &mut SyncobjSignal| self.set_syncobjs(
                    user,
                    a.handles,
                    a.count_handles,
                    Some(Fence::DONE)
                ))
            }
        }
    }

    fn tables(&self) -> MutexGuard<'_, Tables> {
        lock(&self.tables)
    }

    fn config(&self) -> &Config {
        &self.device.gpu.config
    }

    fn has(&self, feature: Feature) -> bool {
        self.config().platform.has(feature)
    }

    fn address_space_size(&self) -> u64 {
        1 << self.config().platform.address_bits
    }

    /// Refuses something that Linux would do, and says what.
    fn not_modelled(&self, what: &str) -> Errno {
        self.device.gpu.report(&Fault::NotModelled(what.to_owned()));
        EOPNOTSUPP
    }
}

impl Drop for File {
    /// The owner may free its userptr pages next, so nothing of this file may run on.
    fn drop(&mut self) {
        for context in self
            .tables()
            .contexts
            .values()
            .chain([&self.default_context])
        {
            context.cancelled.store(true, Ordering::Relaxed);
        }
        self.device.engine.wait(*self.last_batch.get_mut(), None);
    }
}
