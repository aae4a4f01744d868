//! The kernels of `utests/check/`, each of which has one mistake or none.

use cruller_utests::*;

/// The reports for the kernels of a file, without the lines that they quote, which hold what is expected.
fn reports(platform: &str, file: &str) -> Vec<String> {
    let folder = root().join("utests/check");
    let mut command = artefacts().on_sim(platform, folder.join("host.py"));
    let finished = succeed(command.arg(folder.join(file)).env("CRULLER_CHECK", "1"));
    let lines = finished.stderr.split_inclusive('\n');
    let text = String::from_iter(lines.filter(|line| !line.starts_with("    | ")));
    text.split_inclusive("in groups of (64)\n")
        .map(str::to_owned)
        .collect()
}

fn check(file: &str, kernels: usize) {
    let source = std::fs::read_to_string(root().join("utests/check").join(file)).unwrap();
    let marked = source.lines().zip(1..).filter_map(|(line, number)| {
        Some((format!("program.cl:{number}"), line.split_once("  // ")?.1))
    });
    let marked = Vec::from_iter(marked);
    assert_eq!(
        (marked.len(), source.matches("\nKERNEL(").count()),
        (kernels, kernels)
    );
    for platform in ["ivb", "hsw", "skl"] {
        let reports = reports(platform, file);
        // A read that wins a race may also find nothing there.
        let is_exact = file == "races.cl" || reports.len() == kernels;
        assert!(is_exact, "on {platform}: {}", reports.concat());
        for (place, phrase) in &marked {
            let names_it = |report: &&String| {
                [":", "\n"]
                    .iter()
                    .any(|end| report.contains(&format!("{place}{end}")))
            };
            let there = Vec::from_iter(reports.iter().filter(names_it));
            assert!(
                there.iter().any(|report| report.contains(phrase)),
                "on {platform}, {place} lacks `{phrase}`: {there:?}"
            );
        }
    }
}

#[test]
fn bad_addresses_are_found() {
    check("bounds.cl", 25);
}

#[test]
fn races_and_divergence_are_found() {
    check("races.cl", 30);
}

#[test]
fn values_that_were_never_set_are_found() {
    check("unset.cl", 17);
}

#[test]
fn right_kernels_raise_no_report() {
    for platform in ["ivb", "hsw", "skl"] {
        assert_eq!(reports(platform, "clean.cl").concat(), "", "on {platform}");
    }
}
