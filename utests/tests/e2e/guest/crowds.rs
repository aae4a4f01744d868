//! Very many objects, and the limit on them.

use std::ptr::{null, null_mut};

use cruller_utests::cl::*;
use cruller_utests::{check, made};

use super::{DOUBLE, builds_and_runs, open, with};

const MANY: usize = 100_000;

fn mappings() -> usize {
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    maps.lines().count()
}

#[test]
fn a_hundred_thousand_buffers_keep_their_own_bytes() {
    with(&[], || {
        let gpu = open();
        let kernel = gpu.kernel(DOUBLE, "k");
        let before = mappings();
        let length = |index: usize| [1, 33, 1100][index % 3];
        let mut buffers: Vec<_> = (0..MANY)
            .map(|index| gpu.buffer(&vec![index as u32; length(index)]))
            .collect();
        let last = MANY - 6..MANY;
        for index in last.clone().step_by(2) {
            kernel.run([length(index)], &[&buffers[index]]);
        }
        for index in last {
            let expected = (index << (1 - index % 2)) as u32;
            assert_eq!(buffers[index].read(), vec![expected; length(index)]);
        }
        // Released room is used again, and comes zeroed.
        buffers.truncate(MANY - 1000);
        // SAFETY: the context is live.
        let raw = made(|e| unsafe { clCreateBuffer(gpu.context, 0, 4, null_mut(), e) }).unwrap();
        let mut word = 1u32;
        let out = (&raw mut word).cast();
        // SAFETY: the word has four bytes, and the read blocks.
        unsafe {
            let queue = gpu.queue;
            check(clEnqueueReadBuffer(
                queue,
                raw,
                CL_TRUE,
                0,
                4,
                out,
                0,
                null(),
                null_mut(),
            ));
            check(clReleaseMemObject(raw));
        }
        assert_eq!(word, 0);
        drop(buffers);
        assert!(mappings() < before + 200);
    });
}

#[test]
fn a_kernel_follows_pointers_through_a_hundred_thousand_shared_allocations() {
    let source = "kernel void k(global ulong *last, global uint *count) {
        for (global ulong *p = last; p; p = (global ulong *)*p) ++*count;
    }";
    with(&[], || {
        let gpu = open();
        let before = mappings();
        let last = (0..MANY).fold(0, |previous, index| {
            let alignment = [0, 128, 1024][index % 3];
            // SAFETY: the context is live, and the allocation has room for an address.
            unsafe {
                let node = clSVMAlloc(gpu.context, CL_MEM_READ_WRITE, 8, alignment);
                assert!(!node.is_null() && node.addr().is_multiple_of(alignment.max(128) as usize));
                node.cast::<usize>().write(previous);
                node.expose_provenance()
            }
        });
        assert!(mappings() < before + 200);
        let kernel = gpu.kernel(source, "k");
        let count = gpu.zeros::<u32>(1);
        // SAFETY: the handles are live, and each value has its size.
        unsafe {
            check(clSetKernelArgSVMPointer(kernel.raw, 0, last as *const _));
            let memory = (&raw const count.raw).cast();
            check(clSetKernelArg(kernel.raw, 1, size_of::<cl_mem>(), memory));
        }
        kernel.run([1], &[]);
        assert_eq!(count.read(), [MANY as u32]);
    });
}

/// If each command beside or behind the waiting ones were slowed, this would take hours.
#[test]
fn commands_that_wait_for_the_application_slow_no_others() {
    with(&[], || {
        let gpu = open();
        let buffer = gpu.zeros::<u8>(MANY);
        let properties = [
            CL_QUEUE_PROPERTIES.into(),
            CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE,
            0,
        ];
        // SAFETY: the handles are live, the lists have their lengths, and the mapped bytes are not touched.
        unsafe {
            let context = gpu.context;
            let list = properties.as_ptr();
            let unordered =
                made(|e| clCreateCommandQueueWithProperties(context, gpu.device, list, e)).unwrap();
            let gate = made(|e| clCreateUserEvent(context, e)).unwrap();
            let map = |offset| {
                let queue = unordered;
                let memory = buffer.raw;
                made(|e| {
                    let no_event = null_mut();
                    clEnqueueMapBuffer(
                        queue,
                        memory,
                        0,
                        CL_MAP_READ,
                        offset,
                        1,
                        1,
                        &gate,
                        no_event,
                        e,
                    )
                })
            };
            let pointers: Vec<_> = (0..MANY).map(|offset| map(offset).unwrap()).collect();
            let memory = buffer.raw;
            let byte = [1u8].as_ptr().cast();
            for (offset, queue) in (0..MANY / 4).zip([gpu.queue, unordered].into_iter().cycle()) {
                check(clEnqueueWriteBuffer(
                    queue,
                    memory,
                    0,
                    offset,
                    1,
                    byte,
                    0,
                    null(),
                    null_mut(),
                ));
            }
            check(clSetUserEventStatus(gate, CL_COMPLETE));
            check(clFinish(unordered));
            for pointer in pointers {
                check(clEnqueueUnmapMemObject(
                    gpu.queue,
                    memory,
                    pointer,
                    0,
                    null(),
                    null_mut(),
                ));
            }
        }
        assert!(buffer.read() == [vec![1; MANY / 4], vec![0; MANY / 4 * 3]].concat());
    });
}

#[test]
fn all_contexts_share_the_limit_on_all_objects() {
    let finished = with(&[("CRULLER_LOG", "1")], || {
        let gpus = [open(), open()];
        let quarter = gpus[0].info::<cl_ulong>(CL_DEVICE_GLOBAL_MEM_SIZE) as usize / 4;
        // SAFETY: the contexts are live.
        let buffer = |index: usize| unsafe {
            made(|e| clCreateBuffer(gpus[index % 2].context, 0, quarter, null_mut(), e))
        };
        let held = [0, 1, 2, 3].map(|index| buffer(index).unwrap());
        assert_eq!(buffer(0), Err(CL_MEM_OBJECT_ALLOCATION_FAILURE));
        // SAFETY: the buffer is live.
        check(unsafe { clReleaseMemObject(held[1]) });
        builds_and_runs(&gpus[0]);
        assert!(buffer(0).is_ok());
    });
    finished.inspect(|finished| assert!(finished.stderr.contains("for all objects"), "{finished}"));
}
