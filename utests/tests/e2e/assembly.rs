//! Intel's assembler reads all that our compiler emits.

use std::fs;
use std::process::Command;

use cruller_instructions::{Opcode, jump_unit};
use cruller_platforms::{Feature, Platform};
use cruller_utests::{artefacts, for_each_platform, root, succeed};

/// Without what `iga64` loses of Haswell's code: the immediate of `dim`, and the modifiers of `math`.
fn comparable(platform: &Platform, text: &str) -> String {
    let line = |line: &str| match line {
        _ if !platform.has(Feature::Dim) => line.to_owned(),
        _ if line.contains(" dim ") => "nop".to_owned(),
        _ if line.contains(" math.") => line.replace("(abs)", "").replace(" -r", " r"),
        _ => line.to_owned(),
    };
    text.lines().map(|text| line(text) + "\n").collect()
}

#[test]
fn iga64_reads_the_compiled_workloads_as_we_do() {
    // Its oldest model is Haswell's, whose jumps count bytes.
    for_each_platform(
        |platform| jump_unit(platform, Opcode::Jmpi) == 1,
        |platform| {
            let folder = tempfile::tempdir().unwrap();
            let run = |command: &mut Command| succeed(command.current_dir(folder.path())).stdout;
            let cruller = |arguments: &[&str]| {
                run(artefacts()
                    .cruller()
                    .args(arguments)
                    .args(["--platform", platform.name]))
            };
            let assembled = |text: String| {
                fs::write(folder.path().join("text"), comparable(platform, &text)).unwrap();
                cruller(&["as", "text", "-o", "again"]);
                fs::read(folder.path().join("again")).unwrap()
            };
            for source in root()
                .join("workloads/kernels")
                .read_dir()
                .unwrap()
                .map(|entry| entry.unwrap().path())
            {
                cruller(&[
                    "compile",
                    "--emit=bin",
                    source.to_str().unwrap(),
                    "-o",
                    "code",
                ]);
                let theirs = run(Command::new("iga64").args([
                    "-d",
                    "code",
                    &format!("-p={}", platform.generation.iga()),
                ]));
                let ours = cruller(&["dis", "code", "-o", "-"]);
                assert!(assembled(theirs) == assembled(ours), "{}", source.display());
            }
        },
    );
}
