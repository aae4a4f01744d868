//! The options around `--check` and `--profile`, as an application is run under them.

use std::fs;
use std::path::Path;

use cruller_utests::*;
use serde_json::Value;

const SOURCE: &str = "int fetch(global int *p, int i) {
    return p[i];
}
KERNEL(first) {
    out[G] = fetch(in, G + 1);
}
KERNEL(second) {
    for (int i = 0; i < in[100]; i++) out[G + 1] = i;
}";

/// Runs both kernels in `folder`.
fn exec(folder: &Path, options: &[&str]) -> Finished {
    fs::write(folder.join("two.cl"), SOURCE).unwrap();
    let mut command = artefacts().cruller();
    command
        .current_dir(folder)
        .args(["exec", "-d", "hsw"])
        .args(options)
        .arg("--");
    run(command
        .arg(root().join("utests/check/host.py"))
        .arg("two.cl"))
}

fn json(file: &Path) -> Vec<Value> {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

#[test]
fn a_report_has_its_calls_and_its_launch_in_text_and_in_json() {
    let folder = tempfile::tempdir().unwrap();
    let finished = exec(folder.path(), &["--check", "--json", "found.json"]);
    for phrase in [
        "    | return p[i];\n    in `fetch`, called from program.cl:5\n    by work-item (127)",
        "of program 1, over (128) in groups of (64)",
        "2 problems",
    ] {
        assert!(finished.stderr.contains(phrase), "{finished}");
    }
    let found = json(&folder.path().join("found.json"));
    let first = found
        .iter()
        .find(|each| each["launch"]["kernel"] == "first")
        .unwrap();
    assert_eq!((found.len(), &first["kind"]), (2, &"out of bounds".into()));
    assert_eq!(first["sides"][0]["code"]["calls"][0]["function"], "fetch");
    assert_eq!(first["sides"][0]["work_item"]["local"][0], 63);
}

#[test]
fn reports_are_filtered_suppressed_and_capped() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("known"),
        "\u{feff}# Ours\r\n*`first`: out of bounds*\r\n",
    )
    .unwrap();
    for option in [["--only", "other,sec*"], ["--suppress", "known"]] {
        let finished = exec(folder.path(), &[&["--check"], &option[..]].concat());
        let text = &finished.stderr;
        assert!(
            text.contains("`second`") && !text.contains("`first`") && text.contains("1 problem"),
            "{finished}"
        );
    }
    let capped = exec(folder.path(), &["--check", "--max-reports", "1"]).stderr;
    assert!(
        capped.matches("out of bounds").count() == 1 && capped.contains("2 problems"),
        "{capped}"
    );
    let missing = exec(folder.path(), &["--check", "--suppress", "missing"]);
    assert!(
        missing.stderr.contains("cannot read missing") && !missing.success(),
        "{missing}"
    );
}

#[test]
fn checking_never_passes_in_silence() {
    const NOTHING: &str = "no kernel was checked";
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        exec(folder.path(), &["--check", "--only", "third"])
            .stderr
            .matches(NOTHING)
            .count(),
        1
    );
    assert!(!exec(folder.path(), &["--check"]).stderr.contains(NOTHING));
    let cruller = |words: &str| {
        let mut command = artefacts().cruller();
        succeed(command.current_dir(&folder).args(words.split(' ')))
    };
    assert!(cruller("exec --check -- true").stderr.contains(NOTHING));
    let listing = succeed(
        artefacts()
            .on_sim("skl", "clinfo")
            .env("CRULLER_CHECK", "1"),
    );
    assert!(
        listing.stderr.contains(NOTHING) && listing.stdout.contains("+check"),
        "{listing}"
    );

    fs::copy(root().join("examples/saxpy.cl"), folder.path().join("k.cl")).unwrap();
    cruller("compile k.cl -d sim:skl -o k.bin");
    let stored = cruller("run k.bin zeros:8 0..8 2 --check -p skl");
    assert!(stored.stderr.contains("not built for checking"), "{stored}");
}

#[test]
fn a_profile_ranks_the_kernels_first() {
    let folder = tempfile::tempdir().unwrap();
    let finished = exec(folder.path(), &["--profile", "--json", "cost.json"]);
    let rows = Vec::from_iter(finished.stderr.lines().skip(1).take(3));
    for (row, end) in rows
        .iter()
        .zip(["kernel", "second  1 launch", "first  1 launch"])
    {
        assert!(row.ends_with(end), "{finished}");
    }
    let profiles = json(&folder.path().join("cost.json"));
    assert_eq!(
        (profiles.len(), &profiles[0]["kernel"]),
        (2, &"second".into())
    );
    assert_eq!(profiles[0]["lines"][0]["place"], "program.cl:8");
    let slots = |row: &Value| row["counts"]["slots"].as_u64().unwrap();
    assert_eq!(
        profiles[0]["lines"]
            .as_array()
            .unwrap()
            .iter()
            .map(slots)
            .sum::<u64>(),
        slots(&profiles[0])
    );
}

#[test]
fn a_timeline_has_launches_and_transfers_in_order_and_statistics_name_the_kernel() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = artefacts().cruller();
    command
        .current_dir(&folder)
        .env("CRULLER_SIM_STATS", "stats");
    command.args(["exec", "--shim", "hsw", "--timeline", "trace.json", "--"]);
    succeed(command.arg(root().join("workloads/run.py")).arg("saxpy"));
    let trace = json(&folder.path().join("trace.json"));
    let names = Vec::from_iter(trace.iter().map(|entry| entry["name"].as_str().unwrap()));
    assert_eq!(names, ["write", "write", "saxpy", "read", "read"]);
    let time = |entry: &Value, key| entry[key].as_f64().unwrap();
    assert!(trace.is_sorted_by(|one, next| time(one, "ts") < time(next, "ts")));
    assert!(
        trace
            .iter()
            .all(|entry| time(entry, "dur") > 0.0 && entry["ph"] == "X")
    );
    assert!(trace[0]["args"]["bytes"].as_u64() > Some(0));
    let statistics = fs::read_to_string(folder.path().join("stats")).unwrap();
    let first: Value = serde_json::from_str(statistics.lines().next().unwrap()).unwrap();
    assert_eq!(first["kernel"], "saxpy");
}

#[test]
fn the_compiler_explains_its_choices_and_its_messages() {
    let compile = |options: &[&str]| {
        let mut command = artefacts().cruller();
        succeed(
            command
                .arg("compile")
                .arg(root().join("examples/saxpy.cl"))
                .args(["-v", "--emit", "asm"])
                .args(options),
        )
    };
    let old = compile(&["-d", "hsw"]);
    assert!(
        old.stderr.starts_with("saxpy: SIMD16, ")
            && old
                .stderr
                .contains("registers, no spills; the platform has 32 lanes only"),
        "{old}"
    );
    assert!(old.stdout.contains("// untyped_read, surface"), "{old}");
    assert!(
        compile(&["-p", "0x1912"])
            .stderr
            .starts_with("saxpy: SIMD32, ")
    );
}
