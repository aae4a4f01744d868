//! The compiler process, when it or its host misbehaves.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use cruller_utests::cl::*;
use cruller_utests::{Gpu, artefacts};

use super::{DOUBLE, builds_and_runs, children, entries, eventually, open, with};

#[track_caller]
fn fails_with(gpu: &Gpu, source: &str, words: &str) {
    let failure = gpu.try_program(source, "").err().expect("the build fails");
    assert_eq!(failure.status, CL_BUILD_PROGRAM_FAILURE);
    assert!(failure.log.contains(words), "{}", failure.log);
}

/// A macro's argument of 2^40 statements, which the preprocessor must hold in memory.
fn endless_source() -> String {
    let (open, close) = ("TWICE(".repeat(40), ")".repeat(40));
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
            let (gpu, path) = (open(), std::env::var("CRULLER_COMPILER").unwrap());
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
        let [compiler] = children()[..] else {
            panic!("one compiler runs")
        };
        // SAFETY: takes no pointers, and the process is this one's child.
        unsafe { libc::kill(compiler.cast_signed(), libc::SIGKILL) };
        eventually("the compiler died", || !is_alive(compiler));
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

fn is_alive(process: u32) -> bool {
    std::fs::read_to_string(format!("/proc/{process}/status"))
        .is_ok_and(|status| !status.contains("(zombie)"))
}

#[test]
fn the_compiler_has_none_of_the_hosts_files_and_ends_with_it() {
    let finished = with(&[], || {
        // SAFETY: the path is a string. Unlike Rust's files, this one stays open across `exec`.
        assert!(unsafe { libc::open(c"/dev/zero".as_ptr(), libc::O_RDONLY) } >= 0);
        builds_and_runs(&open());
        let [compiler] = children()[..] else {
            panic!("one compiler runs")
        };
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
        eventually("the compiler ended", || !is_alive(compiler));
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
        // SAFETY: the driver's threads are idle, and the child leaves without returning to the harness.
        unsafe {
            let child = libc::fork();
            if child == 0 {
                libc::_exit(
                    std::panic::catch_unwind(|| builds_and_runs(&open()))
                        .is_err()
                        .into(),
                );
            }
            builds_and_runs(&gpu);
            let mut status = -1;
            assert_eq!((libc::waitpid(child, &mut status, 0), status), (child, 0));
        }
        builds_and_runs(&gpu);
    });
}
