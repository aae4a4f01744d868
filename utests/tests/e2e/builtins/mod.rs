//! The builtin library, apart from the math functions. The rows of `isa/builtins/` say what to run.

mod atomics;
mod collective;
mod elementwise;
mod images;
mod memory;
mod number;
mod pipes;
mod printf;
mod reference;

use std::sync::LazyLock;

use cruller_hw::Platform;
use cruller_spec::api::Extensions;
use cruller_spec::builtins::{Builtins, Overload, ScalarType};
use cruller_spec::source::isa_dir;
use cruller_utests::{Gpu, Program};

static BUILTINS: LazyLock<Builtins> = LazyLock::new(|| Builtins::load(&isa_dir()).unwrap());
static EXTENSIONS: LazyLock<Extensions> = LazyLock::new(|| Extensions::load(&isa_dir()).unwrap());

/// Set, it makes each platform run every overload, which takes some minutes for each.
const EXHAUSTIVE_VARIABLE: &str = "CRULLER_TEST_EVERY_OVERLOAD";

fn offers(platform: &Platform, name: &str) -> bool {
    let has = |feature: &str| platform.has(cruller_hw::Feature::by_name(feature).unwrap());
    EXTENSIONS.offered(has).contains(&name)
}

/// The overloads of a family that this device must have. Each platform gets another one in `stride` of each row.
fn overloads(gpu: &Gpu, family: &str, stride: usize) -> Vec<&'static Overload> {
    let stride = if std::env::var_os(EXHAUSTIVE_VARIABLE).is_some() { 1 } else { stride };
    let seed = Platform::all().iter().position(|platform| platform.name == gpu.platform.name).unwrap();
    let mut rng = fastrand::Rng::with_seed(seed as u64);
    let mut chosen = Vec::new();
    for builtin in &BUILTINS.family(family).unwrap().builtins {
        let offered = |overload: &&Overload| overload.features.iter().all(|name| offers(gpu.platform, name));
        let mut row: Vec<_> = builtin.overloads.iter().filter(offered).collect();
        rng.shuffle(&mut row);
        row.truncate(row.len().div_ceil(stride));
        chosen.append(&mut row);
    }
    chosen
}

/// The element type and the width that a name such as `float4` stands for.
fn vector_type(name: &str) -> (&'static ScalarType, usize) {
    let (scalar, width) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len()));
    (&BUILTINS.sets.types[scalar], width.parse().unwrap_or(1))
}

/// Builds OpenCL C 3.0, with `half` where there is one.
fn build<'g>(gpu: &'g Gpu, source: &str) -> Program<'g> {
    let half = "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n";
    gpu.program(&format!("{half}{source}"), "-cl-std=CL3.0")
}

/// Makes a kernel of each overload from its parameter list and body, and hands each to `check`, which
/// describes a wrong result. Then it fails if there was any.
fn check_each(
    gpu: &Gpu,
    overloads: &[&Overload],
    text: impl Fn(&Overload) -> String,
    check: impl Fn(&Overload, &cruller_utests::Kernel) -> Result<(), String>,
) {
    assert!(!overloads.is_empty());
    let mut failures = Vec::new();
    for batch in overloads.chunks(64) {
        let kernels = batch.iter().enumerate().map(|(i, overload)| format!("kernel void k{i}{}\n", text(overload)));
        let program = build(gpu, &kernels.collect::<String>());
        for (i, overload) in batch.iter().enumerate() {
            if let Err(what) = check(overload, &program.kernel(&format!("k{i}"))) {
                failures.push(format!("{}: {what}", overload.signature));
            }
        }
    }
    assert!(failures.is_empty(), "{} of {} are wrong:\n{}", failures.len(), overloads.len(), failures.join("\n"));
}

/// Describes the first difference.
fn same<T: PartialEq + std::fmt::Debug>(got: &[T], wanted: &[T]) -> Result<(), String> {
    assert_eq!(got.len(), wanted.len());
    let wrong = got.iter().zip(wanted).enumerate().find(|(_, (got, wanted))| got != wanted);
    wrong.map_or(Ok(()), |(i, (got, wanted))| Err(format!("element {i} is {got:?}, not {wanted:?}")))
}

/// A failed launch, as one overload's failure.
fn launched(result: Result<(), i32>) -> Result<(), String> {
    result.map_err(|status| format!("the launch failed with {status}"))
}
