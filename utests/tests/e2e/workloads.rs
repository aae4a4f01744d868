//! Unmodified programs, on every platform.

use cruller_utests::{artefacts, for_each_platform, root, succeed};

#[test]
fn every_workload_passes() {
    let count = root().join("workloads/kernels").read_dir().unwrap().count();
    for_each_platform(
        |_| true,
        |platform| {
            let run = succeed(
                artefacts()
                    .on_sim(platform.name, "/usr/bin/python3")
                    .arg(root().join("workloads/run.py")),
            );
            assert!(run.stderr.starts_with("Cruller"), "{run}");
            assert!(
                run.stdout
                    .ends_with(&format!("\n{count} passed, 0 failed, 0 skipped\n")),
                "{run}"
            );
        },
    );
}

#[test]
fn clinfo_has_no_failed_query() {
    for_each_platform(
        |_| true,
        |platform| {
            let run = succeed(&mut artefacts().on_sim(platform.name, "clinfo"));
            assert!(run.stdout.contains("Max compute units"), "{run}");
            // clinfo reports a failed call as `<where: what : error N>`, and a wrong size as `<... size mismatch ...>`.
            let failed: Vec<_> = run
                .stdout
                .lines()
                .filter(|line| line.contains(": error ") || line.contains("size mismatch"))
                .collect();
            assert!(failed.is_empty(), "{failed:#?}");
        },
    );
}
