//! Proves that a platform, a builtin and a query each take one table entry and no Rust: adds them to a copy of the
//! tree, builds that, and uses them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cruller_harness::{ARTEFACTS_VARIABLE, Artefacts, root};
use cruller_isa_model::platforms::Platforms;

use super::{Case, Outcome, Runner};
use crate::build::{cargo, execute, target_dir, test_program};
use crate::regen::{self, files_under};

const NAME: &str = "xyz";
const LIMIT: Duration = Duration::from_secs(1800);

/// Each table, with what is added to its end.
const ADDITIONS: [(&str, &str); 3] = [
    (
        "isa/platforms.toml",
        r#"
[platforms.xyz]
title = "Invented Lake"
generation = "gen9"
features = ["llc", "restricted_64bit_regions"]
without = ["dword_multiply", "split_sends", "fp16", "three_source_compaction"]
parts = [{ name = "gt1", slices = 1, subslices = 2, eus = 7, threads = 5, l3_kib = 384, ids = [0x7e01] }]
"#,
    ),
    (
        "isa/builtins/integer.toml",
        r#"
[[builtin]]
signature = "$Tn thrice($Tn x)"
types = "integer"
widths = "all"
declare = true
body = "3 * x"
"#,
    ),
    (
        "isa/api/queries.toml",
        r#"
[clGetPlatformInfo.queries.CL_PLATFORM_INVENTED]
code = 0x7E01
type = "cl_uint"
value = "1234"
"#,
    ),
];

const ASK_QUERY: &str = "
import ctypes as c, pyopencl
answer = c.c_uint()
platform = c.c_void_p(pyopencl.get_platforms()[0].int_ptr)
status = c.CDLL('libOpenCL.so.1').clGetPlatformInfo(platform, 0x7E01, c.c_size_t(4), c.byref(answer), None)
print('answer', status, answer.value)
";

const USE_BUILTIN: &str = "kernel void k(global int4 *x) { *x = thrice(*x); }";

pub fn run(runner: &mut Runner) -> Result<()> {
    let folder = target_dir().join("new-platform");
    let tree = &folder.join("tree");
    let target = &folder.join("target");
    copy_with_additions(tree)?;
    let in_copy = |task: &str| {
        let mut command = cargo();
        command
            .current_dir(tree)
            .env("CARGO_TARGET_DIR", target)
            .args([task, "--workspace"]);
        command
    };
    execute(&mut in_copy("build"))?;
    let tests = &test_program(in_copy("test").arg("--test=e2e"))?;
    let built = &Artefacts::in_folder(target.join("debug"));
    let original = &runner.artefacts();
    let kernel = &folder.join("thrice.cl");
    fs::write(kernel, USE_BUILTIN)?;

    let e2e = |artefacts: &Artefacts, test: &str| {
        let mut command = Command::new(tests);
        command
            .arg(test)
            .env(ARTEFACTS_VARIABLE, artefacts.folder_list())
            .env("CRULLER_TEST_PLATFORMS", NAME);
        command
    };
    let cases = [
        Case::new("no real part has its features", || mix_is_new(tree)),
        Case::new("discovery by PCI id", || {
            prints(
                &mut built.on_shim("0x7e01", "clinfo"),
                &["Invented Lake", "cl_khr_fp64"],
                &["cl_khr_fp16"],
            )
        }),
        Case::new("compiler", || {
            let mut compile = built.cruller();
            compile
                .args(["compile", "--platform", NAME, "--emit=asm"])
                .arg(tree.join("workloads/kernels/sgemm.cl"));
            prints(&mut compile, &[" send "], &[" sends "])
        }),
        Case::command(
            "workloads on the simulator",
            e2e(built, "workloads::every_workload_passes"),
            LIMIT,
        ),
        // The tests really run on it: against a driver that lacks it, they fail.
        Case::new("test matrix", || {
            let finished = cruller_harness::run(&mut e2e(original, "workloads::clinfo"), LIMIT)?;
            ensure!(
                finished.stdout.contains(&format!("failed on {NAME}")),
                "{finished}"
            );
            Ok(Outcome::Passed)
        }),
        Case::new("builtin", || {
            let mut run = built.cruller();
            run.args(["run", "--device", &format!("sim:{NAME}"), "--global=1"])
                .arg(kernel)
                .arg("101,202,303,-404");
            prints(&mut run, &["303", "606", "909", "-1212"], &[])
        }),
        Case::new("query", || {
            prints(
                built
                    .on_sim(NAME, "/usr/bin/python3")
                    .args(["-c", ASK_QUERY]),
                &["answer 0 1234"],
                &[],
            )
        }),
        Case::new("manual", || {
            for (page, word) in [
                ("platforms", "Invented Lake"),
                ("builtins", "thrice"),
                ("api", "CL_PLATFORM_INVENTED"),
            ] {
                ensure!(
                    fs::read_to_string(tree.join(format!("docs/reference/{page}.md")))?
                        .contains(word),
                    "{page} lacks {word}"
                );
            }
            Ok(Outcome::Passed)
        }),
    ];
    runner.group("new platform", NAME, cases);
    Ok(())
}

fn prints(command: &mut Command, wanted: &[&str], unwanted: &[&str]) -> Result<Outcome> {
    let finished = cruller_harness::run(command, LIMIT)?;
    let printed = |word: &&str| finished.stdout.contains(word);
    let right = finished.success() && wanted.iter().all(printed) && !unwanted.iter().any(printed);
    ensure!(right, "wanted {wanted:?} and not {unwanted:?}: {finished}");
    Ok(Outcome::Passed)
}

fn mix_is_new(tree: &Path) -> Result<Outcome> {
    let platforms = Platforms::load(&tree.join("isa"))?.platforms;
    let alike = platforms
        .values()
        .filter(|other| other.traits.features == platforms[NAME].traits.features);
    ensure!(
        alike.count() == 1,
        "a real platform now has the same features"
    );
    Ok(Outcome::Passed)
}

/// Files that are the same as in the last run keep their times, so that Cargo builds only what changed.
fn copy_with_additions(tree: &Path) -> Result<()> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(root())? {
        let name = PathBuf::from(entry?.file_name());
        match root().join(&name) {
            path if path == target_dir()
                || name == Path::new("target")
                || name == Path::new(".git") => {}
            path if path.is_dir() => sources.extend(files_under(root(), &name)),
            _ => sources.push(name),
        }
    }
    for stale in files_under(tree, Path::new(""))
        .iter()
        .filter(|file| !sources.contains(file))
    {
        fs::remove_file(tree.join(stale))?;
    }
    for file in &sources {
        let mut bytes = fs::read(root().join(file))
            .with_context(|| format!("cannot read {}", file.display()))?;
        bytes.extend(
            ADDITIONS
                .iter()
                .filter(|(table, _)| file == Path::new(table))
                .flat_map(|(_, entry)| entry.bytes()),
        );
        write_if_changed(&tree.join(file), &bytes)?;
        let permissions = fs::metadata(root().join(file))?.permissions();
        fs::set_permissions(tree.join(file), permissions)?;
    }
    regen::generate(tree)?
        .iter()
        .try_for_each(|(file, text)| write_if_changed(&tree.join(file), text.as_bytes()))
}

fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
