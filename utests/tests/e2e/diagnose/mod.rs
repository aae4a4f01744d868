//! `--check` and `--profile`, and kernels that must not harm their host.

mod corpus;
mod host;
mod options;

use std::path::Path;

use cruller_utests::*;

/// What the driver prints while `body` runs on a platform with a variable set. `None` in a child process.
fn printed(platform: &str, variable: (&str, &str), body: impl FnOnce(&Gpu)) -> Option<String> {
    let prepare = |program: &Path| {
        let mut command = artefacts().on_sim(platform, program);
        command.env(variable.0, variable.1);
        command
    };
    let open = || Gpu::open(cruller_platforms::Platform::by_name(platform).unwrap());
    in_child(prepare, || body(&open())).map(|finished| finished.stderr)
}

/// Checks that `body` raises one report for each entry, with all the entry's phrases, on an old and a new part.
#[track_caller]
fn reports(expected: &[&[&str]], body: impl Fn(&Gpu)) {
    for platform in ["hsw", "skl"] {
        let Some(text) = printed(platform, ("CRULLER_CHECK", "1"), &body) else {
            continue;
        };
        let mut found: Vec<String> = Vec::new();
        for line in text.lines() {
            match found.last_mut().filter(|_| line.starts_with(' ')) {
                Some(report) => report.extend(["\n", line]),
                None => found.push(line.into()),
            }
        }
        assert_eq!(found.len(), expected.len(), "on {platform}:\n{text}");
        for phrases in expected {
            let matches = |report: &String| phrases.iter().all(|phrase| report.contains(phrase));
            assert!(
                found.iter().any(matches),
                "no report on {platform} has {phrases:?}:\n{text}"
            );
        }
    }
}

const OVERRUN: &str = "kernel void shift(global int *out, global const int *in) {
    size_t i = get_global_id(0);
    int before = in[i - 1];
    out[i + 3] = before;
}";

#[test]
fn an_overrun_is_reported_once_with_its_line_work_item_and_argument() {
    let read = [
        ":3: in kernel `shift`: out of bounds: read",
        "byte -4 of argument `in`",
        "work-item (0),",
        "in[i - 1]",
    ];
    let write = [
        ":4:",
        "write of 4 bytes at byte 400 of argument `out` (400 bytes)",
        "(97), local (17) in group (4)",
    ];
    reports(&[&read, &write], |gpu| {
        let kernel = gpu.kernel(OVERRUN, "shift");
        let out = gpu.zeros::<i32>(100);
        let input = gpu.zeros::<i32>(100);
        for _ in 0..2 {
            kernel.run(([100], [20]), &[&out, &input]);
        }
    });
}

#[test]
fn a_work_item_is_named_rightly_in_a_short_last_group_of_two_dimensions() {
    let source =
        "kernel void k(global int *out) { out[get_global_id(1) * 10 + get_global_id(0)] = 1; }";
    reports(
        &[&["work-item (9, 6), local (1, 0) in group (2, 2)"]],
        |gpu| {
            gpu.program(source, "-cl-std=CL3.0")
                .kernel("k")
                .run(([10, 7], [4, 3]), &[&gpu.zeros::<i32>(69)]);
        },
    );
}

#[test]
fn a_local_argument_is_bounded_apart_from_its_neighbour() {
    let source = "kernel void k(global int *out, local int *first, local int *second) {
        size_t i = get_local_id(0);
        first[i] = 1;
        second[i] = 2;
        out[i] = second[i];
    }";
    reports(
        &[&[
            ":3:",
            "byte 60 of local argument `first` (60 bytes)",
            "work-item (15)",
        ]],
        |gpu| {
            gpu.kernel(source, "k").run(
                ([16], [16]),
                &[&gpu.zeros::<i32>(16), &Local(60), &Local(64)],
            );
        },
    );
}

#[test]
fn an_array_is_bounded_apart_from_its_neighbour() {
    let source = "kernel void k(global int *out) {
        local int first[15], second[16];
        int own[4] = {0}, more[16] = {0};
        size_t i = get_local_id(0);
        first[i] = 1;
        second[i] = 2;
        out[i] = own[i] + more[i] + second[i];
    }";
    let local = [
        ":5:",
        "write of 4 bytes at byte 60 of local `first`",
        "work-item (15)",
    ];
    let private = [
        ":7:",
        "out of bounds: read of 4 bytes at byte 16 of private `own`",
        "work-item (4)",
    ];
    reports(&[&local, &private], |gpu| {
        gpu.kernel(source, "k")
            .run(([16], [16]), &[&gpu.zeros::<i32>(16)])
    });
}

#[test]
fn reads_of_memory_that_was_never_written_are_reported() {
    let source = "kernel void k(global int *out, int n) {
        local int shared[32];
        int own[8];
        size_t i = get_local_id(0);
        if (i < n) shared[i] = i;
        for (int j = 0; j < 7; j++) own[j] = j * n;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[i] = shared[i];
        out[i + 32] = own[i % 8];
    }";
    let local = [":8:", "never written", "work-item (30)"];
    let private = [":9:", "never written", "private `own`", "work-item (7)"];
    reports(&[&local, &private], |gpu| {
        gpu.kernel(source, "k")
            .run(([32], [32]), &[&gpu.zeros::<i32>(64), &30i32])
    });
}

#[test]
fn padding_parts_of_vectors_and_sub_group_barriers_raise_no_report() {
    let source = "typedef struct { short small; double large; } Padded;
    kernel void k(global float *out) {
        size_t i = get_local_id(0);
        local Padded records[32];
        local float3 points[32];
        Padded own[2];
        for (int j = 0; j < 2; j++) { own[j].small = j; own[j].large = 2; }
        records[i] = own[i % 2];
        points[i].x = 1;
        points[i].y = 2;
        barrier(CLK_LOCAL_MEM_FENCE);
        Padded other = records[31 - i];
        out[i] = other.small + other.large + points[31 - i].y + work_group_reduce_add((int)i);
        barrier(CLK_LOCAL_MEM_FENCE);
        records[i].small = 4;
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
        out[i] += records[i ^ 1].small;
    }";
    reports(&[], |gpu| {
        gpu.program(source, "-cl-std=CL3.0")
            .kernel("k")
            .run(([32], [32]), &[&gpu.zeros::<f32>(32)])
    });
}

#[test]
fn a_race_names_both_lines_and_a_barrier_cures_it() {
    let source = "kernel void k(global int *out, local int *tile) {
        size_t i = get_local_id(0);
        tile[i] = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        tile[i] = i + 1;
        CURE;
        out[i] = tile[63 - i];
    }";
    let run = |gpu: &Gpu, cure| {
        gpu.program(source, cure)
            .kernel("k")
            .run(([64], [64]), &[&gpu.zeros::<i32>(64), &Local(256)]);
    };
    reports(&[&["race", "local argument `tile`", ":5", ":7"]], |gpu| {
        run(gpu, "-DCURE=")
    });
    reports(&[], |gpu| run(gpu, "-DCURE=barrier(CLK_LOCAL_MEM_FENCE)"));
}

#[test]
fn a_barrier_counts_in_a_group_of_one_thread() {
    let source = "__attribute__((reqd_work_group_size(4, 1, 1))) kernel void k(global int *out, local int *tile) {
        tile[get_local_id(0)] = 1;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[get_local_id(0)] = tile[3 - get_local_id(0)];
    }";
    reports(&[], |gpu| {
        gpu.kernel(source, "k")
            .run(([4], [4]), &[&gpu.zeros::<i32>(4), &Local(16)])
    });
}

const DIVERGENT: &str = "kernel void k(global int *out, uint n) {
    if (get_local_id(0) < n)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}";

#[test]
fn a_barrier_that_some_lanes_or_some_threads_miss_is_reported() {
    for (reaching, absent) in [
        (61u32, "not by work-item (61)"),
        (32, "not by work-item (32)"),
    ] {
        reports(&[&[":3:", "divergent barrier", absent]], |gpu| {
            gpu.kernel(DIVERGENT, "k")
                .run(([64], [64]), &[&gpu.zeros::<i32>(64), &reaching]);
        });
    }
}

const WILD: &str = "kernel void k(ulong address) { *(global int *)address = 7; }";

#[test]
fn a_wild_pointer_is_reported() {
    reports(
        &[&["out of bounds: write", "0x7ff00000, which is in no buffer"]],
        |gpu| {
            gpu.kernel(WILD, "k").run([1], &[&0x7ff0_0000u64]);
        },
    );
}

#[test]
fn kernels_that_would_hang_or_write_host_memory_fail_and_the_context_lives_on() {
    let endless = "kernel void k(volatile global int *flag) { while (*flag == 0) {} }";
    for platform in ["hsw", "skl"] {
        printed(platform, ("CRULLER_SIM_LIMIT", "1000000"), |gpu| {
            let host = std::hint::black_box(Box::new(0i32));
            // Linux bans a client that hangs three times, so each failure has a context of its own.
            for case in 0..3 {
                let gpu = Gpu::open(gpu.platform);
                let out = gpu.zeros::<i32>(64);
                let outcome = match case {
                    0 => gpu.kernel(endless, "k").try_run([64], &[&out]),
                    1 => gpu
                        .kernel(DIVERGENT, "k")
                        .try_run(([64], [64]), &[&out, &32u32]),
                    _ => gpu
                        .kernel(WILD, "k")
                        .try_run([1], &[&(&raw const *host as u64)]),
                };
                assert!(outcome.is_err(), "case {case} succeeded");
                // SAFETY: the queue is live.
                let status = unsafe { cl::clFinish(gpu.queue) };
                assert_ne!(status, cl::CL_SUCCESS, "the queue hides the failure");
                gpu.kernel(DIVERGENT, "k")
                    .run(([64], [64]), &[&out, &64u32]);
                assert_eq!(out.read(), [1; 64]);
            }
            assert_eq!(**std::hint::black_box(&host), 0);
        });
    }
}

#[test]
fn the_profile_puts_the_hot_line_first_with_its_share_of_lanes() {
    let source = "kernel void k(global float *data, int n) {
        size_t i = get_global_id(0);
        float x = data[i];
        if (i % 4 == 0)
            for (int j = 0; j < n; j++)
                x = ((((x * x + 1) * x + 2) * x + 3) * x + data[j + 64]) * x + 5;
        data[i] = x;
    }";
    let body = |gpu: &Gpu| {
        let kernel = gpu.kernel(source, "k");
        let data = gpu.zeros::<f32>(264);
        (0..2).for_each(|_| kernel.run([64], &[&data, &200i32]));
    };
    let Some(text) = printed("skl", ("CRULLER_PROFILE", "1"), body) else {
        return;
    };
    assert!(
        text.contains("Profile of kernel `k` on skl") && text.contains("2 launches"),
        "{text}"
    );
    let first_under = |title| {
        text.lines()
            .skip_while(|line| !line.ends_with(title))
            .nth(1)
            .unwrap_or_default()
    };
    let hot = first_under("source");
    assert!(
        hot.contains(":6  x = ((((x") && hot.split_whitespace().nth(2) == Some("25.0%"),
        "{text}"
    );
    assert!(first_under("instruction").contains(":6"), "{text}");
}

fn checked(arguments: &[&str]) -> Finished {
    run(artefacts()
        .cruller()
        .args(["exec", "--check", "--device", "sim:skl", "--"])
        .args(arguments))
}

#[test]
fn the_exit_status_shows_a_problem() {
    let script = format!(
        "import pyopencl as cl
queue = cl.CommandQueue(cl.create_some_context(False))
out = cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, 400)
given = cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=bytes(400))
cl.Program(queue.context, '''{OVERRUN}''').build().shift(queue, (100,), None, out, given).wait()"
    );
    let finished = checked(&[
        "/usr/bin/env",
        "PYOPENCL_NO_CACHE=1",
        "/usr/bin/python3",
        "-c",
        &script,
    ]);
    assert!(
        finished.code() == Some(1) && finished.stderr.contains("2 problems"),
        "{finished}"
    );
}

#[test]
fn the_workloads_raise_no_report() {
    let finished = checked(&[root().join("workloads/run.py").to_str().unwrap()]);
    assert!(
        finished.success() && finished.stdout.contains("16 passed"),
        "{finished}"
    );
}
