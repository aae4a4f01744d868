//! The compiler process, when it or its host misbehaves.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use cruller_utests::cl::*;
use cruller_utests::{Gpu, artefacts, made};

use super::{DOUBLE, builds_and_runs, compilers, entries, eventually, in_fork, open, with};

#[track_caller]
fn fails_with(gpu: &Gpu, source: &str, words: &str) {
    let failure = gpu.try_program(source, "").err().expect("the build fails");
    assert_eq!(failure.status, CL_BUILD_PROGRAM_FAILURE);
    assert!(failure.log.contains(words), "{}", failure.log);
}

/// A macro's argument of 2^40 statements, which the preprocessor must hold in memory.
fn endless_source() -> String {
    let open = "TWICE(".repeat(40);
    let close = ")".repeat(40);
    format!("#define TWICE(x) x x\nkernel void k(global int *p) {{ {open}p[0] += 1;{close} }}")
}

#[test]
fn a_missing_or_crashing_compiler_fails_one_build() {
    let folder = tempfile::tempdir().unwrap();
    let real = artefacts().compiler();
    with(
        &[(
            "CRULLER_COMPILER",
            folder.path().join("compiler").to_str().unwrap(),
        )],
        || {
            let gpu = open();
            let path = std::env::var("CRULLER_COMPILER").unwrap();
            fails_with(&gpu, DOUBLE, &path);
            std::fs::write(&path, "#!/bin/sh\nkill -SEGV $$\n").unwrap();
            std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
            fails_with(&gpu, DOUBLE, "crashed");
            std::fs::remove_file(&path).unwrap();
            std::os::unix::fs::symlink(real, &path).unwrap();
            builds_and_runs(&gpu);
        },
    );
}

#[test]
fn a_compiler_that_dies_between_builds_is_replaced() {
    with(&[], || {
        let gpu = open();
        builds_and_runs(&gpu);
        let started = compilers();
        kill(worker(&started).unwrap());
        eventually("the compiler died", || !started.iter().any(is_alive));
        builds_and_runs(&gpu);
    });
}

#[test]
fn a_build_past_its_time_or_memory_says_so() {
    let limits = [
        ("CRULLER_BUILD_SECONDS", "0.5", "time limit"),
        ("CRULLER_BUILD_MEMORY", "100", "out of memory"),
    ];
    for (variable, limit, words) in limits {
        with(&[(variable, limit)], || {
            let gpu = open();
            fails_with(&gpu, &endless_source(), words);
            // SAFETY: no other thread is reading the environment.
            unsafe { std::env::remove_var(variable) };
            builds_and_runs(&gpu);
        });
    }
}

/// Of a supervisor and its worker, the one with two threads.
fn worker(compilers: &[u32]) -> Option<u32> {
    let is_worker = |id: &u32| entries(format!("/proc/{id}/task")).len() > 1;
    compilers.iter().copied().find(is_worker)
}

fn kill(process: u32) {
    // SAFETY: takes no pointers, and the process works for this one.
    unsafe { libc::kill(process.cast_signed(), libc::SIGKILL) };
}

#[test]
fn a_compiler_that_is_killed_at_work_says_so() {
    with(&[], || {
        let gpu = open();
        let killer = std::thread::spawn(|| {
            eventually("a compiler ran", || {
                worker(&compilers()).inspect(|&id| kill(id)).is_some()
            });
        });
        fails_with(&gpu, &endless_source(), "It was killed");
        killer.join().unwrap();
        builds_and_runs(&gpu);
    });
}

#[test]
fn a_variable_that_does_not_parse_is_named() {
    let names = ["BUILD_SECONDS", "BUILD_MEMORY", "CACHE_SIZE", "SIMD"];
    for name in names.map(|name| format!("CRULLER_{name}")) {
        with(&[(&name, "1x")], || {
            fails_with(&open(), DOUBLE, &format!("{name} is `1x`"));
        });
    }
}

#[test]
fn a_host_without_descriptors_hears_so() {
    with(&[], || {
        let gpu = open();
        let limit = libc::rlimit {
            rlim_cur: 64,
            rlim_max: 64,
        };
        // SAFETY: the pointer is to a local structure.
        unsafe { libc::setrlimit(libc::RLIMIT_NOFILE, &limit) };
        let files: Vec<_> = std::iter::from_fn(|| std::fs::File::open("/dev/null").ok()).collect();
        let log = gpu.try_program(DOUBLE, "").err().unwrap().log;
        assert!(log.contains("Too many open files") && !log.contains("missing"));
        drop(files);
        builds_and_runs(&gpu);
    });
}

#[test]
fn the_host_has_no_children_after_a_build() {
    with(&[], || {
        builds_and_runs(&open());
        assert!(!compilers().is_empty());
        // SAFETY: no status is asked for.
        let child = unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) };
        let errno = std::io::Error::last_os_error().raw_os_error();
        assert_eq!((child, errno), (-1, Some(libc::ECHILD)));
    });
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_host_may_trap_floating_point_exceptions_and_finds_no_flag_raised() {
    unsafe extern "C" {
        fn feenableexcept(exceptions: i32) -> i32;
        fn feclearexcept(exceptions: i32) -> i32;
        fn fetestexcept(exceptions: i32) -> i32;
        fn fegetexcept() -> i32;
    }
    const ALL: i32 = 0x3d;
    let source = r#"kernel void k(global float *p) { p[0] = p[1] / p[2]; printf("%f", p[0]); }"#;
    let finished = with(&[("CRULLER_BUILD_SECONDS", "600.1")], || {
        let gpu = open();
        // SAFETY: these take no pointers, and the test computes nothing with floats.
        unsafe {
            feclearexcept(ALL);
            feenableexcept(ALL);
            let values = gpu.buffer(&[0f32, 1.0, 0.0]);
            gpu.kernel(source, "k").run([1], &[&values]);
            assert_eq!((fetestexcept(ALL), fegetexcept()), (0, ALL));
        }
    });
    finished.inspect(|finished| assert_eq!(finished.stdout, "inf"));
}

fn is_alive(process: &u32) -> bool {
    std::fs::read_to_string(format!("/proc/{process}/status"))
        .is_ok_and(|status| !status.contains("(zombie)"))
}

#[test]
fn the_compiler_has_none_of_the_hosts_files_and_ends_with_it() {
    let finished = with(&[], || {
        // SAFETY: the path is a string. Unlike Rust's files, this one stays open across `exec`.
        assert!(unsafe { libc::open(c"/dev/zero".as_ptr(), libc::O_RDONLY) } >= 0);
        builds_and_runs(&open());
        let compiler = worker(&compilers()).unwrap();
        let files = |process: &str| -> Vec<_> {
            let links = entries(format!("/proc/{process}/fd"))
                .into_iter()
                .filter_map(|link| link.read_link().ok());
            // Sockets and files in memory are how the two talk.
            links
                .filter(|file| {
                    file != Path::new("/dev/null") && !file.to_string_lossy().contains(':')
                })
                .collect()
        };
        let own = files("self");
        assert!(own.contains(&"/dev/zero".into()));
        assert_eq!(
            files(&compiler.to_string())
                .iter()
                .find(|file| own.contains(file)),
            None
        );
        println!("{compiler}");
    });
    if let Some(finished) = finished {
        let compiler = finished.stdout.trim().parse().unwrap();
        eventually("the compiler ended", || !is_alive(&compiler));
    }
}

#[test]
fn the_host_may_ignore_sigchld_and_close_its_streams() {
    with(&[], || {
        // SAFETY: these take no pointers, and the test harness gets its streams back.
        unsafe {
            libc::signal(libc::SIGCHLD, libc::SIG_IGN);
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
            let saved =
                [0, 1, 2].map(|stream| (libc::fcntl(stream, libc::F_DUPFD_CLOEXEC, 100), stream));
            for (_, stream) in saved {
                libc::close(stream);
            }
            let outcome = std::panic::catch_unwind(|| {
                let gpu = open();
                fails_with(&gpu, "kernel void k() { oops }", "oops");
                gpu.kernel(r#"kernel void k() { printf("to nobody\n"); }"#, "k")
                    .run([1], &[]);
                builds_and_runs(&gpu);
            });
            for (copy, stream) in saved {
                libc::dup2(copy, stream);
            }
            outcome.unwrap();
        }
    });
}

#[test]
fn the_host_may_fork() {
    with(&[], || {
        let gpu = open();
        builds_and_runs(&gpu);
        assert_eq!(in_fork(|| builds_and_runs(&open())), 0);
        builds_and_runs(&gpu);
    });
}

#[test]
fn a_child_is_refused_its_parents_context_and_leaves_it_whole() {
    with(&[], || {
        let gpu = open();
        let kernel = gpu.kernel(DOUBLE, "k");
        let buffer = gpu.buffer(&[3u32]);
        let event = kernel.start([1], &[&buffer]).unwrap();
        gpu.finish();
        // SAFETY: the handles are live.
        let status = in_fork(|| unsafe {
            assert_eq!(kernel.try_run([1], &[]), Err(CL_INVALID_CONTEXT));
            let new = made(|e| clCreateBuffer(gpu.context, 0, 4, std::ptr::null_mut(), e));
            assert_eq!(new, Err(CL_INVALID_CONTEXT));
            let waits = [clFinish(gpu.queue), clWaitForEvents(1, &event)];
            assert_eq!(waits, [CL_INVALID_CONTEXT; 2]);
            assert!(gpu.try_program(DOUBLE, "").is_err());
            assert_eq!(clReleaseMemObject(buffer.raw), CL_SUCCESS);
        });
        assert_eq!(status, 0);
        kernel.run([1], &[]);
        assert_eq!(buffer.read(), [12]);
    });
}
