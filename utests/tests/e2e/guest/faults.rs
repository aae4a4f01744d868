//! Kernels that go wrong on the simulator.

use std::ptr::{null, null_mut};

use cruller_utests::cl::*;
use cruller_utests::{Gpu, check, info, made, on_platforms};

use super::{DOUBLE, builds_and_runs, open, with};

#[test]
fn a_wild_pointer_does_not_reach_the_host() {
    on_platforms(&["hsw", "skl"], |gpu| {
        let canary = vec![7u32; 4096];
        let kernel = gpu.kernel(
            "kernel void k(ulong p) { ((global uint *)p)[get_global_id(0)] = 0; }",
            "k",
        );
        // The launch may fail or not: what matters is where it wrote.
        let _ = kernel.try_run([canary.len()], &[&(canary.as_ptr() as u64)]);
        assert!(std::hint::black_box(&canary).iter().all(|&word| word == 7));
    });
}

#[test]
fn a_kernel_that_never_ends_fails_its_event_and_its_followers() {
    let endless = "kernel void k(volatile global int *p) { while (*p == 0); }";
    let stuck =
        "kernel void k(volatile global int *p) { if (get_local_id(0) < 32) barrier(0); *p = 1; }";
    for source in [endless, stuck] {
        let finished = with(&[("CRULLER_SIM_LIMIT", "100000")], || {
            let gpu = open();
            let kernel = gpu.kernel(source, "k");
            let flag = gpu.zeros::<i32>(1);
            let mut event = null_mut();
            let mut follower = null_mut();
            // SAFETY: the handles are live, and each list has one entry.
            unsafe {
                check(clSetKernelArg(
                    kernel.raw,
                    0,
                    size_of::<cl_mem>(),
                    (&raw const flag.raw).cast(),
                ));
                check(clEnqueueNDRangeKernel(
                    gpu.queue,
                    kernel.raw,
                    1,
                    null(),
                    &64,
                    &64,
                    0,
                    null(),
                    &mut event,
                ));
                check(clEnqueueMarkerWithWaitList(
                    gpu.queue,
                    1,
                    &event,
                    &mut follower,
                ));
                for event in [event, follower] {
                    assert_eq!(
                        clWaitForEvents(1, &event),
                        CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
                    );
                    let name = CL_EVENT_COMMAND_EXECUTION_STATUS;
                    assert!(
                        info::<cl_int>(|size, value, written| clGetEventInfo(
                            event, name, size, value, written
                        )) < 0
                    );
                }
                assert_eq!(clFinish(gpu.queue), CL_OUT_OF_RESOURCES);
            }
            builds_and_runs(&open());
        });
        finished.inspect(|finished| assert_eq!(finished.stdout, ""));
    }
}

const WILD: &str = "kernel void k(global ulong *p) { *(global int *)p[0] = 1; }";
const FAILED: cl_int = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;

fn start_wild_write(gpu: &Gpu) -> cl_event {
    let address = gpu.buffer(&[0x7fff_f000u64]);
    gpu.kernel(WILD, "k").start([1], &[&address]).unwrap()
}

/// Reads a word of `buffer`, and gives the first error of the read or of the wait for it.
fn read(queue: cl_command_queue, buffer: cl_mem, blocking: cl_bool) -> cl_int {
    let mut word = 0u32;
    let mut event = null_mut();
    let out = (&raw mut word).cast();
    // SAFETY: the handles are live, and the word outlives the read.
    unsafe {
        match clEnqueueReadBuffer(queue, buffer, blocking, 0, 4, out, 0, null(), &mut event) {
            CL_SUCCESS => clWaitForEvents(1, &event),
            error => error,
        }
    }
}

#[test]
fn a_failure_reaches_every_kind_of_wait_and_then_the_queue_works() {
    with(&[], || {
        let gpu = open();
        let buffer = gpu.zeros::<u32>(1);
        let good = gpu.kernel(DOUBLE, "k");
        // SAFETY: the handles are live, and the list has one event.
        let on_another_queue = |wild: cl_event| unsafe {
            let context = gpu.context;
            let device = gpu.device;
            let other = made(|e| clCreateCommandQueueWithProperties(context, device, null(), e));
            let other = other.unwrap();
            check(clEnqueueBarrierWithWaitList(other, 1, &wild, null_mut()));
            read(other, buffer.raw, CL_TRUE)
        };
        let waits: [&dyn Fn(cl_event) -> cl_int; 4] = [
            &|_| read(gpu.queue, buffer.raw, CL_TRUE),
            &|_| read(gpu.queue, buffer.raw, CL_FALSE),
            &|_| good.try_run([1], &[&buffer]).unwrap_err(),
            &on_another_queue,
        ];
        // More wild writes than the hangs that it takes for the kernel to ban a file.
        for wait in waits {
            assert_eq!(wait(start_wild_write(&gpu)), FAILED);
            // SAFETY: the queue is live.
            unsafe { clFinish(gpu.queue) };
            builds_and_runs(&gpu);
        }
    });
}

#[test]
fn launches_ahead_of_a_fault_in_their_batch_succeed() {
    with(&[("CRULLER_SIM_CLOCK", "1000000000")], || {
        let gpu = open();
        let kernel = gpu.kernel(WILD, "k");
        let [harmless, wild] = [0, 0x7fff_f000u64].map(|address| gpu.buffer(&[address]));
        // SAFETY: the handles are live, and each list has one event.
        unsafe {
            let target = clSVMAlloc(gpu.context, CL_MEM_READ_WRITE, 4, 0);
            harmless.write(&[target.addr() as u64]);
            kernel.run([1], &[&harmless]);
            let gate = made(|e| clCreateUserEvent(gpu.context, e)).unwrap();
            check(clEnqueueBarrierWithWaitList(
                gpu.queue,
                1,
                &gate,
                null_mut(),
            ));
            let events = [&harmless, &wild, &harmless].map(|arg| kernel.start([1], &[arg]));
            check(clSetUserEventStatus(gate, CL_COMPLETE));
            // Waiting for the first alone would send it in a batch of its own.
            assert_eq!(clWaitForEvents(1, &events[2].unwrap()), FAILED);
            let outcomes = events.map(|event| clWaitForEvents(1, &event.unwrap()));
            assert_eq!(outcomes, [CL_SUCCESS, FAILED, FAILED]);
        }
    });
}

#[test]
fn a_context_that_the_kernel_has_banned_says_so() {
    let variables = [("CRULLER_SIM_WATCHDOG", "1"), ("CRULLER_LOG", "1")];
    let finished = with(&variables, || {
        let gpu = open();
        let kernel = gpu.kernel(DOUBLE, "k");
        let buffer = gpu.zeros::<u32>(64);
        for items in [64, 64, 64, 1] {
            assert_eq!(kernel.try_run([items], &[&buffer]), Err(FAILED));
        }
        builds_and_runs(&open());
    });
    finished.inspect(|finished| assert!(finished.stderr.contains("after repeated hangs")));
}
