//! Many threads, many launches, and an early exit. `cargo xtask conformance soak` runs the long forms.

use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use cruller_utests::cl::*;
use cruller_utests::{Gpu, Kernel, check};

use super::{DOUBLE, builds_and_runs, entries, eventually, open, with};

/// What the C allocator has handed out, and what the process maps of files and shared memory.
fn bytes_in_use() -> usize {
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    let shared = maps
        .lines()
        .filter(|line| line.contains("-s "))
        .map(|line| {
            let (start, end) = line.split_once(' ').unwrap().0.split_once('-').unwrap();
            usize::from_str_radix(end, 16).unwrap() - usize::from_str_radix(start, 16).unwrap()
        });
    // SAFETY: takes nothing.
    let heap = unsafe { libc::mallinfo2() };
    heap.uordblks + heap.hblkhd + shared.sum::<usize>()
}

fn scheduler_threads() -> usize {
    let names = entries("/proc/self/task")
        .into_iter()
        .filter_map(|task| std::fs::read_to_string(task.join("comm")).ok());
    names.filter(|name| name.starts_with("cruller-r")).count()
}

/// Eight threads make contexts of their own, and share one, for as long as `more` says of their round.
fn churn(shared: &Gpu, more: impl Fn(u32) -> bool + Sync) {
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                for _ in (0..).take_while(|&round| more(round)) {
                    builds_and_runs(&open());
                    builds_and_runs(shared);
                }
            });
        }
    });
}

fn threads_neither_deadlock_nor_leak(more: impl Fn(u32) -> bool + Sync) {
    let shared = open();
    let settled = |files: usize| {
        eventually("the contexts' threads ended", || scheduler_threads() == 2);
        // SAFETY: the platform is live.
        check(unsafe { clUnloadPlatformCompiler(shared.platform_id) });
        eventually("the files were closed", || {
            entries("/proc/self/fd").len() <= files
        });
        (entries("/proc/self/fd").len(), bytes_in_use())
    };
    churn(&shared, |round| round < 1);
    let (files, before) = settled(usize::MAX);
    churn(&shared, more);
    let (_, after) = settled(files);
    assert!(after < before + (1 << 20), "{before} bytes grew to {after}");
}

#[test]
fn eight_threads_neither_deadlock_nor_leak() {
    with(&[], || threads_neither_deadlock_nor_leak(|round| round < 2));
}

#[test]
#[ignore = "takes a minute"]
fn eight_threads_last_a_minute() {
    with(&[], || {
        let start = Instant::now();
        threads_neither_deadlock_nor_leak(|_| start.elapsed() < Duration::from_secs(60));
    });
}

/// Enqueues without ever waiting, and takes an event each time.
fn enqueue(gpu: &Gpu, kernel: &Kernel, launches: u32) {
    for _ in 0..launches {
        let mut event = null_mut();
        // SAFETY: the handles are live, and the range has one dimension.
        unsafe {
            check(clEnqueueNDRangeKernel(
                gpu.queue,
                kernel.raw,
                1,
                null(),
                &1,
                null(),
                0,
                null(),
                &mut event,
            ));
            check(clReleaseEvent(event));
        }
    }
}

fn memory_is_flat(launches: u32) {
    const WARM_UP: u32 = 3000;
    let gpu = open();
    let kernel = gpu.kernel("kernel void k(global uint *p) { ++*p; }", "k");
    let count = gpu.zeros::<u32>(1);
    kernel.run([1], &[&count]);
    enqueue(&gpu, &kernel, WARM_UP);
    gpu.finish();
    let before = bytes_in_use();
    enqueue(&gpu, &kernel, launches);
    let busy = bytes_in_use();
    assert_eq!(count.read(), [1 + WARM_UP + launches]);
    let after = bytes_in_use();
    assert!(
        busy < before + (8 << 20) && after < before + (1 << 20),
        "{before} bytes, then {busy}, then {after}"
    );
}

#[test]
fn memory_is_flat_over_10_000_launches() {
    with(&[], || memory_is_flat(10_000));
}

#[test]
#[ignore = "takes long"]
fn memory_is_flat_over_100_000_launches() {
    with(&[], || memory_is_flat(100_000));
}

#[test]
fn exit_with_work_in_flight_is_clean() {
    for release in [false, true] {
        let finished = with(&[], || {
            let gpu = open();
            let kernel = gpu.kernel(DOUBLE, "k");
            let buffer = gpu.zeros::<u32>(1 << 20);
            kernel.run([1], &[&buffer]);
            for _ in 0..1000 {
                // SAFETY: the handles are live, and the range has one dimension.
                check(unsafe {
                    clEnqueueNDRangeKernel(
                        gpu.queue,
                        kernel.raw,
                        1,
                        null(),
                        &(1 << 20),
                        null(),
                        0,
                        null(),
                        null_mut(),
                    )
                });
            }
            if !release {
                std::mem::forget((kernel, buffer));
            }
        });
        finished.inspect(|finished| assert_eq!(finished.stderr, ""));
    }
}
