//! Shared virtual memory.

use std::ffi::c_void;

use super::buffer::{check_migration, host, pattern};
use super::prelude::*;
use super::queue::Ticket;
use crate::core::memory::MapAccess;

pub(super) fn check(queue: &Arc<Queue>, events: Events) -> Result<Ticket<'_>> {
    queue.context.check_svm()?;
    events.check(queue, &[])
}

pub(super) fn svm_alloc(
    context: Arc<Context>,
    flags: cl_svm_mem_flags,
    size: usize,
    alignment: cl_uint,
) -> Result<HostPointer> {
    context.check_svm()?;
    let valid = matches!(
        flags,
        0 | CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY
    );
    ensure!(
        valid,
        CL_INVALID_VALUE,
        "the flags {flags:#x} are not those of a coarse-grained allocation"
    );
    context.allocate_shared(size, alignment, None)
}

pub(super) fn svm_free(context: Arc<Context>, pointer: HostPointer) -> Result<()> {
    context.check_process()?;
    context.svm.free(pointer)
}

pub(super) fn enqueue_svm_free(
    queue: Arc<Queue>,
    pointers: List<*const c_void>,
    function: svm_free_function,
    user_data: HostPointer,
    events: Events,
) -> Result<()> {
    let ticket = check(&queue, events)?;
    let mut pointers: Vec<HostPointer> = pointers
        .optional("the list of pointers")?
        .iter()
        .map(|&p| p.into())
        .collect();
    let owner = queue.clone();
    let free = move || match function {
        // SAFETY: the application gave this function for this call, and a `HostPointer` is a `void*`.
        Some(free) => crate::guest::call_now(|| unsafe {
            free(
                owner.raw(),
                pointers.len() as cl_uint,
                pointers.as_mut_ptr().cast(),
                user_data,
            );
        }),
        None => {
            for error in pointers
                .into_iter()
                .filter_map(|pointer| owner.context.svm.free(pointer).err())
            {
                owner.context.report(&error);
            }
        }
    };
    ticket.enqueue(CL_COMMAND_SVM_FREE, Work::Call(Box::new(free)))
}

pub(super) fn enqueue_svm_memcpy(
    queue: Arc<Queue>,
    blocking: cl_bool,
    to: HostPointer,
    from: HostPointer,
    size: usize,
    events: Events,
) -> Result<()> {
    copy(
        CL_COMMAND_SVM_MEMCPY,
        &queue,
        blocking,
        to,
        from,
        size,
        events,
    )
}

pub(super) fn copy(
    kind: cl_command_type,
    queue: &Arc<Queue>,
    blocking: cl_bool,
    to: HostPointer,
    from: HostPointer,
    size: usize,
    events: Events,
) -> Result<()> {
    let ticket = check(queue, events)?;
    let work = if size == 0 {
        Work::Nothing
    } else {
        queue
            .context
            .svm
            .copy(host(from, size)?, host(to, size)?, size)?
    };
    ticket.enqueue_blocking(kind, work, blocking)
}

pub(super) fn enqueue_svm_mem_fill(
    queue: Arc<Queue>,
    pointer: HostPointer,
    bytes: List<u8>,
    size: usize,
    events: Events,
) -> Result<()> {
    fill(CL_COMMAND_SVM_MEMFILL, &queue, pointer, bytes, size, events)
}

pub(super) fn fill(
    kind: cl_command_type,
    queue: &Arc<Queue>,
    pointer: HostPointer,
    bytes: List<u8>,
    size: usize,
    events: Events,
) -> Result<()> {
    let ticket = check(queue, events)?;
    let pattern = pattern(&bytes, [pointer.address(), size])?;
    let work = if size == 0 {
        Work::Nothing
    } else {
        queue
            .context
            .svm
            .fill(host(pointer, size)?, size, pattern)?
    };
    ticket.enqueue(kind, work)
}

/// The allocations are coherent, so mapping only takes its turn in the queue.
pub(super) fn enqueue_svm_map(
    queue: Arc<Queue>,
    blocking: cl_bool,
    flags: cl_map_flags,
    pointer: HostPointer,
    size: usize,
    events: Events,
) -> Result<()> {
    let ticket = check(&queue, events)?;
    MapAccess::new(flags)?;
    ensure!(size > 0, CL_INVALID_VALUE, "the region is empty");
    queue
        .context
        .svm
        .range(host(pointer, size)?.pointer(), size)?;
    ticket.enqueue_blocking(CL_COMMAND_SVM_MAP, Work::Nothing, blocking)
}

pub(super) fn enqueue_svm_unmap(
    queue: Arc<Queue>,
    pointer: HostPointer,
    events: Events,
) -> Result<()> {
    let ticket = check(&queue, events)?;
    host(pointer, 0)?;
    ticket.enqueue(CL_COMMAND_SVM_UNMAP, Work::Nothing)
}

pub(super) fn enqueue_svm_migrate_mem(
    queue: Arc<Queue>,
    pointers: List<*const c_void>,
    sizes: List<usize>,
    flags: cl_mem_migration_flags,
    events: Events,
) -> Result<()> {
    let ticket = check(&queue, events)?;
    check_migration(flags)?;
    for (index, &pointer) in pointers
        .required("the list of pointers")?
        .iter()
        .enumerate()
    {
        let size = sizes.get().map_or(0, |sizes| sizes[index]);
        let known = queue.context.svm.find(pointer.into(), size).is_some();
        ensure!(
            known,
            CL_INVALID_VALUE,
            "no shared allocation holds {size} bytes at {pointer:?}"
        );
    }
    ticket.enqueue(CL_COMMAND_SVM_MIGRATE_MEM, Work::Nothing)
}
