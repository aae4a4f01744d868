//! Intel's unified shared memory. The host and the device share their memory, so its three kinds are one: an
//! allocation of shared virtual memory that remembers what it was asked to be.

use super::buffer::check_migration;
use super::prelude::*;
use super::svm;
use crate::core::memory::Unified;

/// The size of the largest type, `long16`.
const ALIGNMENT: cl_uint = 128;
const PLACEMENTS: cl_mem_alloc_flags_intel =
    CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL | CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL;

fn allocate(
    context: &Context,
    kind: cl_unified_shared_memory_type_intel,
    device: Option<Arc<Device>>,
    properties: Properties<cl_mem_properties>,
    size: usize,
    alignment: cl_uint,
) -> Result<HostPointer> {
    device
        .iter()
        .try_for_each(|device| context.check_device(device))?;
    ensure!(
        alignment <= ALIGNMENT,
        CL_INVALID_VALUE,
        "the alignment {alignment} is more than any type's"
    );
    let [flags] = properties.take([CL_MEM_ALLOC_FLAGS_INTEL.into()], CL_INVALID_PROPERTY)?;
    let flags = flags.unwrap_or(0);
    let placements = if kind == CL_MEM_TYPE_SHARED_INTEL {
        PLACEMENTS
    } else {
        0
    };
    ensure!(
        flags & !(CL_MEM_ALLOC_WRITE_COMBINED_INTEL | placements) == 0
            && flags & PLACEMENTS != PLACEMENTS,
        CL_INVALID_PROPERTY,
        "the flags {flags:#x} are not those of such an allocation"
    );
    let unified = Unified {
        kind,
        flags,
        has_device: device.is_some(),
    };
    context.allocate_shared(
        size,
        if alignment == 0 { ALIGNMENT } else { alignment },
        Some(unified),
    )
}

pub(super) fn host_mem_alloc(
    context: Arc<Context>,
    properties: Properties<cl_mem_properties>,
    size: usize,
    alignment: cl_uint,
) -> Result<HostPointer> {
    allocate(
        &context,
        CL_MEM_TYPE_HOST_INTEL,
        None,
        properties,
        size,
        alignment,
    )
}

pub(super) fn device_mem_alloc(
    context: Arc<Context>,
    device: Arc<Device>,
    properties: Properties<cl_mem_properties>,
    size: usize,
    alignment: cl_uint,
) -> Result<HostPointer> {
    allocate(
        &context,
        CL_MEM_TYPE_DEVICE_INTEL,
        Some(device),
        properties,
        size,
        alignment,
    )
}

pub(super) fn shared_mem_alloc(
    context: Arc<Context>,
    device: Option<Arc<Device>>,
    properties: Properties<cl_mem_properties>,
    size: usize,
    alignment: cl_uint,
) -> Result<HostPointer> {
    allocate(
        &context,
        CL_MEM_TYPE_SHARED_INTEL,
        device,
        properties,
        size,
        alignment,
    )
}

/// Any launch may reach any allocation, so this waits for all.
pub(super) fn mem_blocking_free(context: Arc<Context>, pointer: HostPointer) -> Result<()> {
    svm::svm_free(context.clone(), pointer)?;
    if pointer.is_null() {
        Ok(())
    } else {
        context.finish_queues()
    }
}

pub(super) fn enqueue_mem_fill(
    queue: Arc<Queue>,
    pointer: HostPointer,
    bytes: List<u8>,
    size: usize,
    events: Events,
) -> Result<()> {
    svm::fill(
        CL_COMMAND_MEMFILL_INTEL,
        &queue,
        pointer,
        bytes,
        size,
        events,
    )
}

pub(super) fn enqueue_memset(
    queue: Arc<Queue>,
    pointer: HostPointer,
    value: cl_int,
    size: usize,
    events: Events,
) -> Result<()> {
    let byte = value as u8;
    // SAFETY: the list is of that one byte, and is copied before this returns.
    enqueue_mem_fill(queue, pointer, unsafe { List::new(&byte, 1) }, size, events)
}

pub(super) fn enqueue_memcpy(
    queue: Arc<Queue>,
    blocking: cl_bool,
    to: HostPointer,
    from: HostPointer,
    size: usize,
    events: Events,
) -> Result<()> {
    svm::copy(
        CL_COMMAND_MEMCPY_INTEL,
        &queue,
        blocking,
        to,
        from,
        size,
        events,
    )
}

pub(super) fn enqueue_migrate_mem(
    queue: Arc<Queue>,
    _: HostPointer,
    _: usize,
    flags: cl_mem_migration_flags,
    events: Events,
) -> Result<()> {
    let ticket = svm::check(&queue, events)?;
    check_migration(flags)?;
    ticket.enqueue(CL_COMMAND_MIGRATEMEM_INTEL, Work::Nothing)
}

pub(super) fn enqueue_mem_advise(
    queue: Arc<Queue>,
    _: HostPointer,
    _: usize,
    advice: cl_uint,
    events: Events,
) -> Result<()> {
    let ticket = svm::check(&queue, events)?;
    ensure!(
        advice == 0,
        CL_INVALID_VALUE,
        "the extension defines no advice {advice:#x}"
    );
    ticket.enqueue(CL_COMMAND_MEMADVISE_INTEL, Work::Nothing)
}
