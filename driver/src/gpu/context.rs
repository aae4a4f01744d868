//! An address space and one in-order stream of work.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use cruller_i915::{ContextCreate, ContextDestroy, ContextSetParam, Errno, context_param};
use cruller_program::{Kernel, Program};

use super::address::Zone;
use super::batch::{Lists, Writer};
use super::buffer::Pool;
use super::dispatch::{Dispatch, local_bytes};
use super::fence::Shared;
use super::node::failure;
use super::object::{Client, Object};
use super::payload::LocalIds;
use super::pipeline::Sequences;
use super::{Buffer, Device, Error, Fence, Launch, Module, Range, Result, lock, split};

pub struct Context {
    shared: Arc<Shared>,
    pool: Arc<Pool>,
    sequences: Sequences,
    stream: Mutex<Stream>,
    /// The kernels that copy and fill without tiles and with them, once they have been needed.
    pub(super) transfers: [OnceLock<Module>; 2],
}

/// What only one submission at a time may use.
#[derive(Default)]
struct Stream {
    /// The kernel's context.
    id: u32,
    lists: Lists,
    local_ids: LocalIds,
    scratch: Option<Arc<Object>>,
    private: Option<Arc<Object>>,
}

impl Context {
    pub fn new(device: Arc<Device>) -> Result<Self> {
        // The kernel bans a whole file after repeated hangs, so each context has its own.
        let node = device
            .node
            .reopen()
            .map_err(|error| failure("open", Errno(error.raw_os_error().unwrap_or(0))))?;
        let client = Arc::new(Client::new(node, device.platform(), device.address_space));
        let stream = Stream {
            id: create_kernel_context(&client)?,
            ..Stream::default()
        };
        Ok(Self {
            sequences: Sequences::new(device.platform())?,
            shared: Arc::new(Shared {
                device,
                client,
                idle: Mutex::default(),
                lost: AtomicU32::new(0),
            }),
            pool: Arc::default(),
            stream: Mutex::new(stream),
            transfers: Default::default(),
        })
    }

    pub fn device(&self) -> &Arc<Device> {
        &self.shared.device
    }

    /// A buffer of zeros, aligned to a page.
    pub fn allocate(&self, size: usize) -> Result<Buffer> {
        Buffer::new(&self.shared.client, &self.pool, size)
    }

    /// A buffer of zeros whose [`Buffer::as_ptr`] is its address for kernels too. `alignment` is a power of two.
    pub fn allocate_shared(&self, size: usize, alignment: usize) -> Result<Buffer> {
        Buffer::shared(&self.shared.client, size, alignment)
    }

    /// The application's own memory as a buffer, if it is whole cache lines and the kernel can pin it.
    ///
    /// # Safety
    /// The `size` bytes at `host` must stay valid for reading and writing while the buffer lives.
    pub unsafe fn wrap_host(&self, host: *mut u8, size: usize) -> Option<Buffer> {
        // SAFETY: The caller vouches for the memory.
        unsafe { Buffer::wrap(&self.shared.client, host, size) }
    }

    /// Uploads a program's code, and gives its variables their first values.
    pub fn load(&self, program: Arc<Program>) -> Result<Module> {
        Module::new(&self.shared.client, program)
    }

    /// Starts a kernel. This returns at once unless the launch is long enough to need many batches.
    pub fn launch(&self, launch: &Launch) -> Result<Fence> {
        if crate::diagnose::is_on() {
            return crate::diagnose::launch(self, launch);
        }
        let mut fence = self.begin(launch.profile)?;
        self.append(&mut fence, launch)?;
        Ok(fence)
    }

    pub(super) fn client(&self) -> &Arc<Client> {
        &self.shared.client
    }

    /// The dispatches that a launch is cut into, in order.
    pub(super) fn pieces(
        &self,
        kernel: &Kernel,
        range: Range,
    ) -> impl Iterator<Item = split::Piece> + use<> {
        let threads = range
            .local
            .iter()
            .product::<usize>()
            .div_ceil(kernel.simd as usize);
        split::pieces(
            range,
            (self.shared.device.threads_per_batch() / threads as u64) as usize,
        )
    }

    /// A fence with no work yet. After a hang this is where the kernel's context is replaced.
    pub(super) fn begin(&self, profile: bool) -> Result<Fence> {
        let mut stream = lock(&self.stream);
        if self.shared.lost.load(Relaxed) == stream.id {
            // The failed one stays until the file closes, since fences may still ask what went wrong in it.
            stream.id = create_kernel_context(&self.shared.client)?;
        }
        Ok(Fence::new(self.shared.clone(), stream.id, profile))
    }

    pub(super) fn append(&self, fence: &mut Fence, launch: &Launch) -> Result<()> {
        let Shared { device, client, .. } = &*self.shared;
        let platform = device.platform();
        let (kernel, start) = launch.module.kernel(launch.kernel)?;
        let too_much = |what: &str, needed: usize, limit: u32| {
            Error::Limit(format!(
                "kernel {} needs {needed} {what}, and {} has {limit}",
                kernel.name, platform.title
            ))
        };

        let items = launch
            .range
            .local
            .iter()
            .fold(1usize, |items, &side| items.saturating_mul(side));
        let max_items = device.max_group_size_of(kernel);
        if !(1..=max_items as usize).contains(&items) {
            return Err(too_much("work-items in a group", items, max_items));
        }
        let slm = local_bytes(kernel, launch.args);
        let slm_code = u32::try_from(slm)
            .ok()
            .and_then(|bytes| platform.slm_sizes.fit(bytes));
        let (slm_code, _) = slm_code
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
        let scratch_bytes = if kernel.scratch_bytes > 0 {
            slots * u64::from(scratch_bytes)
        } else {
            0
        };
        let private_bytes = slots * u64::from(kernel.private_bytes) * u64::from(kernel.simd);

        let stream = &mut *lock(&self.stream);
        let scratch = at_least(&mut stream.scratch, client, scratch_bytes, Zone::Low)?;
        let private = at_least(&mut stream.private, client, private_bytes, Zone::Any)?;
        let dispatch = Dispatch {
            device,
            sequences: &self.sequences,
            launch,
            kernel,
            start,
            slm_code,
            scratch: scratch.map(|object| (&**object, scratch_code)),
            private: private.map(|object| (&**object, private_bytes)),
        };
        for piece in self.pieces(kernel, launch.range) {
            let mut batch = fence.next_batch()?;
            batch.keeps = [scratch.cloned(), private.cloned()];
            // SAFETY: The fence hands out only batches that have finished.
            let mut writer = unsafe { Writer::new(client, &batch, &mut stream.lists) };
            dispatch.write(&mut writer, piece, &mut stream.local_ids)?;
            match writer.submit(fence.context) {
                Ok(()) => fence.submitted(batch),
                Err(Error::Hang) => return Err(self.shared.lose(fence.context)),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // Buffers may keep the file open. If this fails, the context goes with the file.
        let _ = self.shared.client.node.call(ContextDestroy {
            ctx_id: lock(&self.stream).id,
            pad: 0,
        });
    }
}

fn create_kernel_context(client: &Client) -> Result<u32> {
    let ctx_id = client.node.call(ContextCreate::default())?.ctx_id;
    // What is queued behind a hang would work on wrong data, and might hang again. Older kernels run it all the same.
    let _ = client.node.call(ContextSetParam {
        ctx_id,
        size: 0,
        param: context_param::RECOVERABLE,
        value: 0,
    });
    Ok(ctx_id)
}

/// The object in `slot`, replaced if it has fewer than `bytes`; `None` if no bytes are needed.
fn at_least<'a>(
    slot: &'a mut Option<Arc<Object>>,
    client: &Arc<Client>,
    bytes: u64,
    zone: Zone,
) -> Result<Option<&'a Arc<Object>>> {
    if slot.as_ref().map_or(0, |object| object.size) < bytes {
        *slot = None;
        *slot = Some(Arc::new(Object::new(client, bytes, zone)?));
    }
    Ok(slot.as_ref().filter(|_| bytes > 0))
}
