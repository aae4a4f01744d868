//! An encoder and a decoder that share a table share its mistakes, so both are held against `iga64`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use cruller_instructions::*;
use cruller_platforms::{Feature, Generation, Platform};

use crate::iga;
use crate::random::Generator;

#[track_caller]
fn assert_same(what: &str, platform: &Platform, ours: &[Instruction], theirs: &[Instruction]) {
    let differing = ours
        .iter()
        .zip(theirs)
        .filter(|(ours, theirs)| ours != theirs);
    let mut opcodes = HashSet::new();
    let report: Vec<_> = differing
        .filter(|(ours, _)| opcodes.insert(ours.opcode))
        .map(|(ours, theirs)| format!("  ours:  {ours}\n  iga64: {theirs}"))
        .collect();
    assert!(
        report.is_empty(),
        "{what} on {platform}: {} opcodes differ\n{}",
        report.len(),
        report[..report.len().min(12)].join("\n")
    );
    assert_eq!(ours.len(), theirs.len(), "{what} on {platform}");
}

/// What `iga64` makes of our bytes, and of our text, is the program.
fn assert_agreement(platform: &Platform, program: &[Instruction]) {
    let code = encode_program(platform, program).unwrap();
    let read = parse(platform, &iga::disassemble(platform, &code))
        .unwrap_or_else(|error| panic!("{platform}: {error}"));
    assert_same("our bytes, as iga64 reads them", platform, program, &read);
    let written = decode_program(
        platform,
        &iga::assemble(platform, &disassemble(platform, &code).unwrap()),
    )
    .unwrap();
    assert_same(
        "our text, as iga64 assembles it",
        platform,
        program,
        &written,
    );
}

/// Leaves out what `iga64` itself gets wrong.
fn iga_handles(platform: &Platform, inst: &Instruction) -> bool {
    let on_gen75 = platform.generation == Generation::Gen75;
    let has_modifier = inst
        .sources()
        .filter_map(Src::as_reg)
        .any(|src| src.negate || src.abs);
    match inst.opcode {
        // It cannot assemble the first two, and reads the offset of the third as unsigned.
        Opcode::Dim | Opcode::Brc | Opcode::Brd => !on_gen75,
        // It drops these two, which Mesa uses.
        Opcode::Frc => !inst.saturate,
        Opcode::Math => !(on_gen75 && has_modifier),
        _ => true,
    }
}

fn random_legal_instructions_agree(platform: &'static Platform) {
    let mut program = Generator::new(platform, 1).program(100, |inst| iga_handles(platform, inst));
    // Otherwise zeros at the end would pass for padding.
    program.push(Instruction::new(Opcode::Nop, 1));
    assert_agreement(platform, &program);
}

/// A random walk over compact bits goes through the compaction tables, which random instructions seldom hit.
fn random_compact_instructions_agree(platform: &'static Platform) {
    let mut rng = fastrand::Rng::with_seed(2);
    let legal = |inst: &Instruction| {
        let spelled = !inst.to_string().contains("Align16");
        inst.opcode.form().computes()
            && spelled
            && validate(platform, inst).is_ok()
            && can_compact(platform, inst)
    };
    let mut program = Vec::new();
    let binary = "add (8) r2:f r3<8;8,1>:f r4<8;8,1>:f {Compacted}";
    let ternary = platform
        .has(Feature::ThreeSourceCompaction)
        .then_some("mad (8) r2:f r3:f r4:f r5:f {Compacted}");
    for start in [binary].into_iter().chain(ternary) {
        let mut code = assemble(platform, start).unwrap();
        let before = program.len();
        for _ in 0..12_000 {
            let mut next = code.clone();
            for _ in 0..3 {
                next[rng.usize(..8)] ^= 1 << rng.u32(..8);
            }
            if let Some(inst) = decode(platform, &next)
                .ok()
                .filter(|inst| legal(inst) && iga_handles(platform, inst))
            {
                program.push(inst);
                code = next;
            }
        }
        assert!(program.len() > before + 500, "few steps from `{start}`");
    }
    assert!(program.len() > 2000, "only {}", program.len());
    assert_agreement(platform, &program);
}

/// The kernels of `source`, as Intel's compiler builds them.
fn ocloc(platform: &Platform, source: &Path) -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let compile = [
        "compile",
        "-q",
        "-output",
        "built",
        "-output_no_suffix",
        "-file",
        source.to_str().unwrap(),
    ];
    for arguments in [
        &compile[..],
        &["disasm", "-file", "built", "-dump", "parts"],
    ] {
        let mut command = Command::new("ocloc");
        let output = command
            .args(arguments)
            .args(["-device", platform.name])
            .current_dir(folder.path())
            .output();
        assert!(
            output.expect("ocloc is installed").status.success(),
            "{command:?} fails"
        );
    }
    let parts = fs::read_dir(folder.path().join("parts"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    parts
        .filter(|path| path.to_string_lossy().ends_with("KernelHeap.dat"))
        .map(|path| fs::read(path).unwrap())
        .collect()
}

fn intels_workloads_survive_dis_and_as(platform: &Platform) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../workloads/kernels");
    let mut kernels = 0;
    for source in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        for code in ocloc(platform, &source) {
            let theirs = iga::disassemble(platform, &code);
            let ours = disassemble(platform, &code).unwrap();
            let through_dis = iga::disassemble(platform, &iga::assemble(platform, &ours));
            let through_as = iga::disassemble(platform, &assemble(platform, &theirs).unwrap());
            for (route, text) in [("dis", through_dis), ("as", through_as)] {
                let differs = text.lines().zip(theirs.lines()).find(|(a, b)| a != b);
                assert!(
                    text == theirs,
                    "{} through our {route}: {differs:#?}",
                    source.display()
                );
            }
            let program = decode_program(platform, &code).unwrap();
            assert_eq!(
                sequence_breaches(platform, &program),
                [],
                "{}",
                source.display()
            );
            for inst in program {
                validate(platform, &inst)
                    .unwrap_or_else(|error| panic!("{}: {inst}: {error}", source.display()));
            }
            kernels += 1;
        }
    }
    assert!(kernels >= 16);
}

macro_rules! on_platforms {
    ($($check:ident: $($name:ident),*;)*) => {$(
        mod $check {$(
            #[test]
            fn $name() {
                super::$check(crate::platform(stringify!($name)));
            }
        )*}
    )*};
}

// One platform for each of `iga64`'s models, and for each generation that Intel's compiler has.
on_platforms! {
    random_legal_instructions_agree: hsw, bdw, skl;
    random_compact_instructions_agree: hsw, bdw, skl;
    intels_workloads_survive_dis_and_as: bdw, skl;
}
