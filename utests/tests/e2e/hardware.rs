//! The driver's hardware path: discovery, batches, transfers and recovery, mostly over the shim.

use std::process::Command;
use std::ptr::{null, null_mut};

use cruller_platforms::{Feature, Platform};
use cruller_utests::cl::*;
use cruller_utests::*;

/// One with relocations, one with 32-bit pinning and no LLC, and one with 48 bits.
const KINDS: [&str; 3] = ["ivb", "chv", "skl"];
const SQUARES: &str =
    "kernel void k(global uint *out) { uint i = get_global_id(0); out[i] = i * i; }";

fn on_each_kind(body: impl Fn(&'static Platform)) {
    for_each_platform(|platform| KINDS.contains(&platform.name), body);
}

/// Runs `body` over the shim as `part`, with more variables set.
fn on_shim_with(part: &str, variables: &[(&str, &str)], body: impl FnOnce()) -> Option<Finished> {
    let prepare = |program: &_| {
        let mut command = artefacts().on_shim(part, program);
        command.envs(variables.iter().copied());
        command
    };
    in_child(prepare, body)
}

fn squares_are_right(gpu: &Gpu) {
    let out = gpu.zeros::<u32>(100);
    gpu.kernel(SQUARES, "k").run([100], &[&out]);
    assert!(out.read().into_iter().eq((0..100).map(|i| i * i)));
}

fn cruller_on_shim(part: &str) -> Command {
    let mut command = artefacts().cruller();
    command
        .env("LD_PRELOAD", artefacts().shim())
        .env("CRULLER_SHIM", part);
    command
}

#[test]
fn the_workloads_send_the_same_walkers_to_a_render_node_as_to_the_built_in_device() {
    on_each_kind(|platform| {
        let folder = tempfile::tempdir().unwrap();
        let batches = |name, mut python: Command| {
            let log = folder.path().join(name);
            let run = succeed(
                python
                    .arg(root().join("workloads/run.py"))
                    .env("CRULLER_BATCH_THREADS", "10000")
                    .env("CRULLER_SIM_BATCH_LOG", &log),
            );
            assert!(run.stdout.ends_with(" 0 failed, 0 skipped\n"), "{run}");
            assert_eq!(
                run.stderr.contains("(simulated)"),
                name == "built-in",
                "{run}"
            );
            // Which launches share a batch, and so where their state lies, is a matter of timing.
            let log = std::fs::read_to_string(log).unwrap();
            let walkers = log.lines().filter(|line| line.starts_with("GPGPU_WALKER"));
            walkers.collect::<Vec<_>>().join("\n")
        };
        let built_in = batches(
            "built-in",
            artefacts().on_sim(platform.name, "/usr/bin/python3"),
        );
        let node = batches(
            "node",
            artefacts().on_shim(platform.name, "/usr/bin/python3"),
        );
        assert!(built_in.matches("GPGPU_WALKER").count() >= 16);
        assert_eq!(
            built_in
                .lines()
                .zip(node.lines())
                .find(|(one, other)| one != other),
            None
        );
        assert_eq!(built_in.len(), node.len());
    });
}

/// Fills a buffer on the first device, which needs no compiler. Prints how far it came; wrong data is a panic.
fn fill_if_possible() {
    let attempt = || -> Result<(), cl_int> {
        let result = |status| {
            if status == CL_SUCCESS {
                Ok(())
            } else {
                Err(status)
            }
        };
        let mut platform = null_mut();
        let mut device = null_mut();
        let mut words = [0u32; 64];
        let pattern = 7u32;
        let size = size_of_val(&words);
        // SAFETY: each pointer is to a live value of the size given, and a handle is used only once it is made.
        unsafe {
            result(clGetPlatformIDs(1, &mut platform, null_mut()))?;
            result(clGetDeviceIDs(
                platform,
                CL_DEVICE_TYPE_ALL,
                1,
                &mut device,
                null_mut(),
            ))?;
            let context =
                made(|status| clCreateContext(null(), 1, &device, None, null_mut(), status))?;
            let queue =
                made(|status| clCreateCommandQueueWithProperties(context, device, null(), status))?;
            let buffer = made(|status| {
                clCreateBuffer(context, CL_MEM_READ_WRITE, size, null_mut(), status)
            })?;
            let mut filled = null_mut();
            result(clEnqueueFillBuffer(
                queue,
                buffer,
                (&raw const pattern).cast(),
                4,
                0,
                size,
                0,
                null(),
                &mut filled,
            ))?;
            result(clWaitForEvents(1, &filled))?;
            let out = words.as_mut_ptr().cast();
            result(clEnqueueReadBuffer(
                queue,
                buffer,
                CL_TRUE,
                0,
                size,
                out,
                0,
                null(),
                null_mut(),
            ))?;
        }
        assert_eq!(words, [pattern; 64]);
        Ok(())
    };
    print!(
        "{}",
        if attempt().is_ok() {
            "working"
        } else {
            "refused"
        }
    );
}

#[test]
fn failing_any_ioctl_of_the_start_up_leaves_the_process_alive_and_silent() {
    /// More than a start-up and a first submission make; the last run shows that.
    const IOCTLS: u32 = 30;
    for part in ["byt", "bxt"] {
        // One call fails as unknown, or all from there on fail as on a wedged GPU.
        for (form, errno) in [("", libc::EINVAL), ("+", libc::EIO)] {
            let outcomes: Vec<_> = (1..=IOCTLS)
                .filter_map(|n| {
                    let failure = format!("{n}{form}:{errno}");
                    let run = on_shim_with(
                        part,
                        &[("CRULLER_SIM_FAIL_IOCTL", &failure)],
                        fill_if_possible,
                    )?;
                    assert_eq!(run.stderr, "", "{part} with {failure}");
                    Some(run.stdout)
                })
                .collect();
            if let [first, .., last] = &outcomes[..] {
                assert_eq!([first, last], ["refused", "working"], "{part}");
                assert!(
                    outcomes
                        .iter()
                        .all(|outcome| outcome == "refused" || outcome == "working"),
                    "{outcomes:?}"
                );
            }
        }
    }
}

#[test]
fn devices_explains_an_absent_gpu() {
    for (pose, explanation) in [
        ("denied", "no permission"),
        ("driver=xe", "kernel driver is xe"),
        ("device=0x9a49", "PCI id 0x9a49"),
        ("vendor=0x1002,driver=amdgpu", "another vendor"),
        ("", "Intel Haswell GT2"),
    ] {
        let run = succeed(
            cruller_on_shim("hsw")
                .env("CRULLER_SHIM_POSE", pose)
                .arg("devices"),
        );
        assert!(
            run.stdout.starts_with("/dev/dri/renderD128: ") && run.stdout.contains(explanation),
            "{run}"
        );
    }
}

#[test]
fn the_topology_is_the_kernels_where_it_has_one() {
    for (part, expected) in [
        ("skl:1x3x7", "21, each with 7 threads (from the kernel)"),
        ("chv:2x6", "12, each with 7 threads (from the kernel)"),
        ("ivb-gt1", "6, each with 6 threads (from the table)"),
        ("bxt", "18, in pools of 9,"),
        ("bxt-2x6", "12, each with 6 threads"),
    ] {
        let run = succeed(cruller_on_shim(part).arg("devices"));
        assert!(run.stdout.contains(expected), "{run}");
    }
}

#[test]
fn the_largest_group_runs_on_pools_and_on_fused_parts() {
    let source = "kernel void k(global uint *out, local uint *ids) {
        ids[get_local_id(0)] = get_global_id(0);
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_global_id(0)] = ids[get_local_size(0) - 1 - get_local_id(0)];
    }";
    // Eight lanes on each thread of a pool or subslice, down to a power of two.
    for (part, largest) in [
        ("bxt", 256),
        ("bxt-2x6", 256),
        ("bxt:3x4", 256),
        ("bxt:2x4", 128),
        ("hsw-gt1", 512),
    ] {
        on_shim_with(part, &[], || {
            let gpu = Gpu::open(Platform::by_name(&part[..3]).unwrap());
            assert_eq!(
                gpu.info::<usize>(CL_DEVICE_MAX_WORK_GROUP_SIZE),
                largest,
                "{part}"
            );
            let out = gpu.zeros::<u32>(3 * largest);
            gpu.kernel(source, "k")
                .run(([3 * largest], [largest]), &[&out, &Local(4 * largest)]);
            assert!(
                out.read()
                    .into_iter()
                    .eq((0..3 * largest).map(|id| (id ^ (largest - 1)) as u32))
            );
        });
    }
}

#[test]
fn a_long_launch_is_cut_into_batches_that_the_watchdog_allows() {
    let source = "kernel void k(global uint4 *out) {
        size_t x = get_global_id(0) - 5, y = get_global_id(1) - 6, z = get_global_id(2) - 7;
        uint groups = get_num_groups(0) * 100 + get_num_groups(1) * 10 + get_num_groups(2);
        out[(z * 9 + y) * 70 + x] += (uint4)(get_group_id(0), get_group_id(1), get_group_id(2), groups);
    }";
    on_each_kind(|platform| {
        on_shim_with(
            platform.name,
            &[
                ("CRULLER_SIM_WATCHDOG", "12"),
                ("CRULLER_BATCH_THREADS", "12"),
            ],
            || {
                let gpu = Gpu::open(platform);
                let out = gpu.zeros::<[u32; 4]>(70 * 9 * 5);
                let range = Range {
                    global: vec![70, 9, 5],
                    local: vec![8, 2, 2],
                    offset: vec![5, 6, 7],
                };
                gpu.program(source, "-cl-std=CL3.0")
                    .kernel("k")
                    .run(range, &[&out]);
                for (index, got) in (0..).zip(out.read()) {
                    assert_eq!(
                        got,
                        [index % 70 / 8, index / 70 % 9 / 2, index / 630 / 2, 953],
                        "item {index}"
                    );
                }
            },
        );
    });
}

#[test]
fn after_a_hang_the_event_fails_and_a_new_context_works() {
    on_each_kind(|platform| {
        on_shim_with(platform.name, &[("CRULLER_SIM_WATCHDOG", "50")], || {
            // More hangs than it takes for the kernel to ban a file.
            for _ in 0..5 {
                let gpu = Gpu::open(platform);
                let out = gpu.zeros::<u32>(4096);
                let outcome = gpu.kernel(SQUARES, "k").try_run([4096], &[&out]);
                assert_eq!(outcome, Err(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST));
            }
            squares_are_right(&Gpu::open(platform));
        });
    });
}

#[test]
fn a_steady_stream_of_launches_and_buffers_creates_no_objects() {
    let trace = tempfile::NamedTempFile::new().unwrap();
    on_shim_with(
        "skl",
        &[("CRULLER_SIM_TRACE", trace.path().to_str().unwrap())],
        || {
            let gpu = Gpu::open(Platform::by_name("skl").unwrap());
            let kernel = gpu.kernel(SQUARES, "k");
            let requests = |name| {
                std::fs::read_to_string(std::env::var("CRULLER_SIM_TRACE").unwrap())
                    .unwrap()
                    .matches(name)
                    .count()
            };
            (0..200).for_each(|_| kernel.run([64], &[&gpu.zeros::<u32>(64)]));
            assert_eq!(requests("EXECBUFFER2"), 200);
            assert!((1..10).contains(&requests("GEM_CREATE")));
        },
    );
}

#[test]
fn aligned_host_memory_is_used_in_place() {
    #[repr(C, align(64))]
    struct Lines([u32; 32]);
    on_shim(&KINDS, |gpu| {
        let mut host = Box::new(Lines([0; 32]));
        let pointer = host.0.as_mut_ptr();
        // SAFETY: the memory outlives the buffer, and is read only once the kernel has finished.
        unsafe {
            let buffer = made(|status| {
                clCreateBuffer(
                    gpu.context,
                    CL_MEM_USE_HOST_PTR,
                    128,
                    pointer.cast(),
                    status,
                )
            });
            let buffer = buffer.unwrap();
            gpu.kernel(SQUARES, "k").run([32], &[&(buffer as usize)]);
            // Nothing has mapped or read the buffer.
            assert_eq!(pointer.add(31).read_volatile(), 31 * 31);
            check(clReleaseMemObject(buffer));
        }
    });
}

#[test]
fn copies_and_fills_of_any_alignment_run_on_the_gpu_without_a_compiler() {
    const BYTES: usize = 8192;
    for_each_platform(
        |_| true,
        |platform| {
            let stats = tempfile::NamedTempFile::new().unwrap();
            let variables = [
                ("CRULLER_COMPILER", "/nonexistent"),
                ("CRULLER_SIM_STATS", stats.path().to_str().unwrap()),
            ];
            let ran = on_shim_with(platform.name, &variables, || {
                let gpu = Gpu::open(platform);
                let mut rng = fastrand::Rng::with_seed(3);
                let source: Vec<u8> = (0..BYTES).map(|_| rng.u8(..)).collect();
                let mut expected = vec![0u8; BYTES];
                let from = gpu.buffer(&source);
                let to = gpu.buffer(&expected);
                for round in 0..40 {
                    let step = [1, 4][round % 2];
                    let region = [rng.usize(1..70), rng.usize(1..6), rng.usize(1..4)];
                    let [(a, a_row), (b, b_row)] =
                        [(); 2].map(|()| (rng.usize(..9) * step, 72 + rng.usize(..9) * step));
                    for (z, y) in (0..region[2]).flat_map(|z| (0..region[1]).map(move |y| (z, y))) {
                        let row = &source[a + (z * 6 + y) * a_row..][..region[0]];
                        expected[b + (z * 6 + y) * b_row..][..region[0]].copy_from_slice(row);
                    }
                    let pattern = &source[round..][..1 << (round % 8)];
                    let start = rng.usize(..20) * pattern.len();
                    let size = rng.usize(1..40) * pattern.len();
                    expected[start..][..size]
                        .chunks_mut(pattern.len())
                        .for_each(|chunk| chunk.copy_from_slice(pattern));
                    let a = [a, 0, 0];
                    let b = [b, 0, 0];
                    let queue = gpu.queue;
                    // SAFETY: the handles are live, and the lists and the pattern have the lengths that the calls read.
                    unsafe {
                        let [a, b, region] = [&a, &b, &region].map(|list| list.as_ptr());
                        let no_events = null();
                        let no_event = null_mut();
                        let [a_slice, b_slice] = [6 * a_row, 6 * b_row];
                        check(clEnqueueCopyBufferRect(
                            queue, from.raw, to.raw, a, b, region, a_row, a_slice, b_row, b_slice,
                            0, no_events, no_event,
                        ));
                        let bytes = pattern.as_ptr().cast();
                        let len = pattern.len();
                        check(clEnqueueFillBuffer(
                            queue, to.raw, bytes, len, start, size, 0, no_events, no_event,
                        ));
                    }
                    assert!(to.read() == expected, "round {round}");
                }
            });
            assert!(
                ran.is_none()
                    || std::fs::read_to_string(stats.path())
                        .unwrap()
                        .lines()
                        .count()
                        >= 80
            );
        },
    );
}

#[test]
fn pointers_within_program_data_follow_it_when_the_kernel_moves_it() {
    let source = "constant int a[] = {1, 2}, b[] = {3, 4};
        constant int *constant rows[] = {a, b + 1};
        kernel void k(global int *out) { out[get_global_id(0)] += *rows[get_global_id(0)]; }";
    on_platforms_where(
        |platform| !platform.has(Feature::Softpin),
        |gpu| {
            let kernel = gpu.kernel(source, "k");
            let out = gpu.zeros::<i32>(2);
            (0..3).for_each(|_| kernel.run([2], &[&out]));
            assert_eq!(out.read(), [3, 12]);
        },
    );
}

#[test]
fn selftest_passes_and_writes_its_report() {
    for_each_platform(
        |platform| ["hsw", "glk"].contains(&platform.name),
        |platform| {
            let report = tempfile::NamedTempFile::new().unwrap();
            let mut command = cruller_on_shim(platform.name);
            succeed(
                command
                    .env("CRULLER_BATCH_THREADS", "500")
                    .args(["selftest", "--only=checks,kernels,instructions", "--report"])
                    .arg(report.path()),
            );
            let report = std::fs::read_to_string(report.path()).unwrap();
            assert!(
                [
                    platform.title,
                    "\nspills ",
                    "\nlocal_uchar2_uniform, SIMD8 ",
                    "\nmov (1) "
                ]
                .iter()
                .all(|part| report.contains(part))
                    && !report.contains("FAILED"),
                "{report}"
            );
        },
    );
}

#[test]
fn selftest_fails_on_a_device_that_computes_nothing() {
    let report = tempfile::NamedTempFile::new().unwrap();
    let mut command = cruller_on_shim("skl");
    let finished = run(command
        .env("CRULLER_SIM_EXECUTE", "off")
        .args(["selftest", "--only=checks,instructions", "--report"])
        .arg(report.path()));
    assert!(
        finished.code() == Some(1) && finished.stdout.contains("\n0 of "),
        "{finished}"
    );
}

#[test]
fn a_pointer_into_shared_memory_reaches_both_ways() {
    let source = "kernel void forwards(global uint *p) { p[get_global_id(0)] = 1; }
        kernel void backwards(global uint *p) { p[-1 - (int)get_global_id(0)] = 2; }";
    on_shim(&["chv", "skl"], |gpu| {
        let program = gpu.program(source, "");
        // SAFETY: the allocation has 32 words, and is read only once the kernels have finished.
        unsafe {
            let words = clSVMAlloc(gpu.context, CL_MEM_READ_WRITE, 128, 0).cast::<u32>();
            for name in ["forwards", "backwards"] {
                let kernel = program.kernel(name);
                check(clSetKernelArgSVMPointer(
                    kernel.raw,
                    0,
                    words.add(16).cast(),
                ));
                kernel.run([16], &[]);
            }
            assert_eq!(
                std::slice::from_raw_parts(words, 32),
                [[2; 16], [1; 16]].concat()
            );
            clSVMFree(gpu.context, words.cast());
        }
    });
}

#[test]
fn after_eio_on_a_submission_its_wait_fails_and_a_new_context_works() {
    // A first run shows which ioctl is the submission.
    let trace = tempfile::NamedTempFile::new().unwrap();
    on_shim_with(
        "hsw",
        &[("CRULLER_SIM_TRACE", trace.path().to_str().unwrap())],
        fill_if_possible,
    );
    let trace = std::fs::read_to_string(trace.path()).unwrap();
    let submission = trace
        .lines()
        .position(|line| line.contains("EXECBUFFER2"))
        .unwrap_or_default()
        + 1;
    let failure = format!("{submission}:{}", libc::EIO);
    let run = on_shim_with("hsw", &[("CRULLER_SIM_FAIL_IOCTL", &failure)], || {
        (0..2).for_each(|_| fill_if_possible())
    });
    assert!(run.is_none_or(|run| run.stdout == "refusedworking"));
}
