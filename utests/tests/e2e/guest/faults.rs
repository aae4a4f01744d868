//! Kernels that go wrong on the simulator.

use std::ptr::{null, null_mut};

use cruller_utests::cl::*;
use cruller_utests::{check, info, on_platforms};

use super::{builds_and_runs, open, with};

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
            let (kernel, flag) = (gpu.kernel(source, "k"), gpu.zeros::<i32>(1));
            let (mut event, mut follower) = (null_mut(), null_mut());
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
