//! Mistakes that the host program makes.

use std::ptr::{null, null_mut};

use cruller_utests::cl::*;
use cruller_utests::*;

use super::reports;

const COPY: &str = "kernel void k(global int *out, global int *in) { out[get_global_id(0)] = in[get_global_id(0)]; }";
const ITEMS: usize = 64;

fn buffer(gpu: &Gpu, flags: cl_mem_flags) -> cl_mem {
    let mut numbers = [1i32; ITEMS];
    let bytes = size_of_val(&numbers);
    let start = numbers.as_mut_ptr().cast();
    // SAFETY: the array has that size, and is copied at once.
    made(|status| unsafe {
        clCreateBuffer(
            gpu.context,
            flags | CL_MEM_COPY_HOST_PTR,
            bytes,
            start,
            status,
        )
    })
    .unwrap()
}

fn copy(gpu: &Gpu, arguments: [cl_mem; 2]) {
    let kernel = gpu.kernel(COPY, "k");
    for (memory, index) in arguments.iter().zip(0..) {
        // SAFETY: the value is one handle.
        check(unsafe {
            clSetKernelArg(
                kernel.raw,
                index,
                size_of::<cl_mem>(),
                std::ptr::from_ref(memory).cast(),
            )
        });
    }
    kernel.run([ITEMS], &[]);
}

#[test]
fn a_buffer_is_held_to_its_flags() {
    let write = ["write of 4 bytes at byte 0 of argument `out`, which is CL_MEM_READ_ONLY"];
    let read = ["read of 4 bytes at byte 0 of argument `in`, which is CL_MEM_WRITE_ONLY"];
    reports(&[&write, &read], |gpu| {
        copy(
            gpu,
            [CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY].map(|flags| buffer(gpu, flags)),
        )
    });
    reports(&[], |gpu| {
        copy(
            gpu,
            [CL_MEM_WRITE_ONLY, CL_MEM_READ_ONLY].map(|flags| buffer(gpu, flags)),
        )
    });
}

#[test]
fn mapped_bytes_may_at_most_be_read_by_both_sides() {
    let with_mapped = |gpu: &Gpu, access: [cl_map_flags; 2]| {
        copy(
            gpu,
            access.map(|access| {
                let memory = buffer(gpu, CL_MEM_READ_WRITE);
                // SAFETY: the range lies in the buffer.
                made(|status| unsafe {
                    clEnqueueMapBuffer(
                        gpu.queue,
                        memory,
                        CL_TRUE,
                        access,
                        40,
                        8,
                        0,
                        null(),
                        null_mut(),
                        status,
                    )
                })
                .unwrap();
                memory
            }),
        );
    };
    let write = [
        "mapped memory: write of 4 bytes at byte 40 of argument `out`, which is mapped for reading",
    ];
    let read =
        ["mapped memory: read of 4 bytes at byte 40 of argument `in`, which is mapped for writing"];
    reports(&[&write], |gpu| {
        with_mapped(gpu, [CL_MAP_READ, CL_MAP_READ])
    });
    reports(&[&write, &read], |gpu| {
        with_mapped(gpu, [CL_MAP_READ, CL_MAP_WRITE])
    });
}

#[test]
fn a_failed_call_is_reported_once_and_a_question_never() {
    reports(
        &[&["failed call: clEnqueueNDRangeKernel: CL_INVALID_WORK_GROUP_SIZE"]],
        |gpu| {
            let kernel = gpu.kernel(COPY, "k");
            let [out, given] = [(); 2].map(|()| gpu.zeros::<i32>(ITEMS));
            kernel.run([ITEMS], &[&out, &given]);
            for _ in 0..2 {
                assert!(kernel.try_run(([3], [2]), &[]).is_err());
            }
            // SAFETY: nothing is written.
            let status = unsafe { clGetDeviceInfo(gpu.device, 0x7777, 0, null_mut(), null_mut()) };
            assert_eq!(status, CL_INVALID_VALUE);
        },
    );
}
