//! Intel's assembler, from Debian's libigc-tools.

use std::fs;
use std::process::Command;

use cruller_platforms::Platform;

fn run(platform: &Platform, mode: &str, input: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), input).unwrap();
    let mut command = Command::new("iga64");
    command
        .args([
            mode,
            &format!("-p={}", platform.generation.iga()),
            "in",
            "-o",
            "out",
        ])
        .current_dir(folder.path());
    let output = command.output().expect("iga64 is installed");
    let complaints = String::from_utf8_lossy(&output.stderr);
    let errors: Vec<_> = complaints
        .lines()
        .skip_while(|line| !line.contains("error"))
        .take(12)
        .collect();
    assert!(
        output.status.success(),
        "iga64 {mode} fails on {platform} ({}):\n{}",
        output.status,
        errors.join("\n")
    );
    fs::read(folder.path().join("out")).unwrap()
}

pub fn assemble(platform: &Platform, text: &str) -> Vec<u8> {
    run(platform, "-a", text.as_bytes())
}

pub fn disassemble(platform: &Platform, code: &[u8]) -> String {
    String::from_utf8(run(platform, "-d", code)).unwrap()
}
