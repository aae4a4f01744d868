//! How the back end's time and memory grow with a kernel: 50,000 instructions against 5,000.
//!
//! `cargo run -p cruller-backend --example scaling`

use std::time::Instant;

use cruller_backend::ir::{Access, Buffer, Builder, Cond, Kernel, Op, Param, Space, Type, Value};
use cruller_platforms::Platform;

/// Instructions in one step of the kernel, about.
const STEP: usize = 4;

/// Mixes `live` values, with a divergent branch after every `run` steps.
fn kernel(instructions: usize, live: usize, run: usize) -> Kernel {
    let mut b = Builder::default();
    let mut rng = fastrand::Rng::with_seed(1);
    let base = b.param(Param::Address(Buffer::Arg(0)), Type::I64);
    let id = b.emit(Op::LocalId(0), Type::I32, &[]);
    let store = |b: &mut Builder, index: Value, value: Value| {
        let offset = b.emit(Op::ZExt, Type::I64, &[index]);
        let address = b.binary(Op::PtrAdd, base, offset);
        b.store(Access::new(Space::Global, 4), address, &[value]);
    };
    let with = |b: &mut Builder, op, value, number: usize| {
        let number = b.constant(Type::I32, number as u64);
        b.binary(op, value, number)
    };
    let mut values: Vec<Value> = (0..live)
        .map(|index| with(&mut b, Op::Mul, id, 2 * index + 3))
        .collect();
    for step in 1..=instructions / STEP {
        let [x, y, z] = [(); 3].map(|()| rng.usize(..live));
        let shifted = with(&mut b, Op::LShr, values[y], 1 + step % 15);
        let scaled = with(&mut b, Op::Mul, values[z], step | 1);
        let mixed = b.binary(Op::Xor, values[x], shifted);
        values[x] = b.binary(Op::Add, mixed, scaled);
        if step % run == 0 {
            let inside = b.new_block();
            let after = b.new_block();
            let condition = b.binary(Op::UCmp(Cond::Lt), values[y], values[z]);
            b.branch(condition, inside, after);
            b.switch_to(inside);
            store(&mut b, id, values[x]);
            b.jump(after);
            b.switch_to(after);
        }
    }
    let all = values
        .into_iter()
        .fold(id, |all, value| b.binary(Op::Xor, all, value));
    store(&mut b, id, all);
    Kernel {
        function: b.finish(),
        ..Kernel::default()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let platform = &Platform::all()[Platform::all().len() - 1];
    let seconds = |kernel: &Kernel| {
        (0..3).try_fold(f64::MAX, |best, _| {
            let start = Instant::now();
            cruller_backend::compile(kernel, platform, &Default::default())
                .map(|_| best.min(start.elapsed().as_secs_f64()))
        })
    };
    for (shape, live, run) in [
        ("one block", 16, usize::MAX),
        ("branches", 16, 10),
        ("branches and spills", 160, 10),
    ] {
        let small = seconds(&kernel(5_000, live, run))?;
        let large = seconds(&kernel(50_000, live, run))?;
        println!(
            "{shape:20} {small:7.3} s {large:7.3} s   ratio {:4.1}",
            large / small
        );
    }
    let status = std::fs::read_to_string("/proc/self/status")?;
    println!(
        "{}",
        status
            .lines()
            .find(|line| line.starts_with("VmHWM"))
            .ok_or("no peak of memory")?
    );
    Ok(())
}
