//! Callbacks that do what applications' callbacks do.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use cruller_utests::cl::*;
use cruller_utests::{Gpu, check, made};

use super::{DOUBLE, builds_and_runs, eventually, open, with};

type Callback = extern "C-unwind" fn(cl_event, cl_int, *mut c_void);

const CHAIN: usize = 100_000;
static CALLS: AtomicUsize = AtomicUsize::new(0);

fn on_completion(event: cl_event, callback: Callback, data: *mut c_void) {
    type Plain = extern "C" fn(cl_event, cl_int, *mut c_void);
    // SAFETY: the event is live, and the two conventions differ only in what Rust assumes of unwinding.
    check(unsafe {
        let callback = std::mem::transmute::<Callback, Plain>(callback);
        clSetEventCallback(event, CL_COMPLETE, Some(callback), data)
    });
}

/// Launches a kernel that starts only once it has its callback.
fn launch_with(gpu: &Gpu, callback: Callback) {
    // SAFETY: the handles are live, and the list has one event.
    unsafe {
        let gate = made(|status| clCreateUserEvent(gpu.context, status)).unwrap();
        check(clEnqueueBarrierWithWaitList(
            gpu.queue,
            1,
            &gate,
            null_mut(),
        ));
        let kernel = gpu.kernel(DOUBLE, "k");
        let event = kernel.start([1], &[&gpu.zeros::<u32>(1)]).unwrap();
        on_completion(event, callback, gpu.queue);
        check(clSetUserEventStatus(gate, CL_COMPLETE));
    }
}

extern "C-unwind" fn count(_: cl_event, _: cl_int, _: *mut c_void) {
    CALLS.fetch_add(1, SeqCst);
}

#[test]
fn a_chain_of_event_callbacks_has_any_length() {
    extern "C-unwind" fn next(_: cl_event, _: cl_int, queue: *mut c_void) {
        if CALLS.fetch_add(1, SeqCst) + 1 < CHAIN {
            let mut marker = null_mut();
            // SAFETY: the queue outlives the chain.
            unsafe {
                check(clEnqueueMarkerWithWaitList(queue, 0, null(), &mut marker));
                on_completion(marker, next, queue);
                check(clReleaseEvent(marker));
            }
        }
    }
    with(&[], || {
        let gpu = open();
        next(null_mut(), CL_COMPLETE, gpu.queue);
        eventually("the chain ended", || CALLS.load(SeqCst) == CHAIN);
    });
}

#[test]
fn a_chain_of_destructors_has_any_length() {
    extern "C" fn release(_: cl_mem, next: *mut c_void) {
        CALLS.fetch_add(1, SeqCst);
        // SAFETY: this has the only reference.
        check(unsafe { clReleaseMemObject(next) });
    }
    with(&[], || {
        let gpu = open();
        // SAFETY: the handles are live.
        unsafe {
            let buffer = || made(|e| clCreateBuffer(gpu.context, 0, 1, null_mut(), e)).unwrap();
            let first = (0..CHAIN).fold(buffer(), |next, _| {
                let new = buffer();
                check(clSetMemObjectDestructorCallback(new, Some(release), next));
                new
            });
            check(clReleaseMemObject(first));
        }
        eventually("the chain ended", || CALLS.load(SeqCst) == CHAIN);
    });
}

#[test]
fn a_callback_may_wait_for_its_queue_and_holds_up_no_command() {
    static RELEASED: AtomicBool = AtomicBool::new(false);
    extern "C-unwind" fn linger(_: cl_event, _: cl_int, queue: *mut c_void) {
        // SAFETY: the queue is live.
        check(unsafe { clFinish(queue) });
        CALLS.fetch_add(1, SeqCst);
        eventually("it was released", || RELEASED.load(SeqCst));
    }
    with(&[], || {
        let gpu = open();
        launch_with(&gpu, linger);
        eventually("the callback ran", || CALLS.load(SeqCst) == 1);
        builds_and_runs(&gpu);
        RELEASED.store(true, SeqCst);
    });
}

#[test]
fn a_callback_may_end_its_thread() {
    extern "C-unwind" fn leave(_: cl_event, _: cl_int, _: *mut c_void) {
        unsafe extern "C-unwind" {
            fn pthread_exit(value: *mut c_void) -> !;
        }
        // SAFETY: this frame owns nothing.
        unsafe { pthread_exit(null_mut()) }
    }
    let finished = with(&[], || {
        let gpu = open();
        launch_with(&gpu, leave);
        launch_with(&gpu, count);
        eventually("the next callback ran", || CALLS.load(SeqCst) == 1);
        builds_and_runs(&gpu);
    });
    finished.inspect(|finished| assert_eq!(finished.stderr, ""));
}

#[test]
fn a_callback_may_end_the_process() {
    extern "C-unwind" fn leave(_: cl_event, _: cl_int, _: *mut c_void) {
        // SAFETY: takes no pointer.
        unsafe { libc::exit(7) }
    }
    with(&[], || {
        let status = super::in_fork(|| {
            let gpu = open();
            launch_with(&gpu, leave);
            eventually("the process ended", || false);
        });
        assert_eq!(status, 7 << 8);
    });
}
