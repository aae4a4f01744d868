//! Runs the back end on each kernel, and writes what the request asks for.

use crate::Error;
use crate::listing::listing;
use cruller_backend::ir;
use cruller_client::{Goal, Request};
use cruller_platforms::Platform;
use cruller_program::Program;
use cruller_program::elf::{self, Binary};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Each thread's kernel counts against the build's one memory limit, as does its stack.
const MOST_THREADS: usize = 4;
const STACK_BYTES: usize = 32 << 20;

pub fn generate(
    program: ir::Program,
    platform: &'static Platform,
    request: &Request,
    folder: &Path,
) -> Result<Vec<u8>, Error> {
    let options = cruller_backend::Options {
        simd: request.simd.map(u32::from),
    };
    if request.goal == Goal::Ir {
        let text = match &request.dump_after {
            None => program.to_string(),
            Some(pass) => on_all_cores(&program.kernels, |kernel| {
                cruller_backend::dump(kernel, platform, &options, pass)
            })
            .join("\n"),
        };
        return Ok(text.into_bytes());
    }
    let compiled = on_all_cores(&program.kernels, |kernel| {
        cruller_backend::compile(kernel, platform, &options)
    });
    let mut kernels = Vec::new();
    let mut assembly = String::new();
    for (kernel, compiled) in program.kernels.iter().zip(compiled) {
        let in_kernel = |fault: String| Error::new(format!("in kernel '{}': {fault}", kernel.name));
        let kernel = compiled
            .map_err(|fault| in_kernel(fault.to_string()))?
            .kernel;
        if request.goal == Goal::Asm {
            assembly += &listing(&kernel, platform, &request.input, folder).map_err(in_kernel)?;
        }
        kernels.push(kernel);
    }
    Ok(match request.goal {
        Goal::Asm => assembly.into_bytes(),
        _ => elf::write(&Binary::Executable(Program {
            platform: program.platform,
            kernels,
            data: program.data,
        })),
    })
}

/// The result of `work` for each item, in their order.
fn on_all_cores<T: Sync, R: Send + Sync>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let results = Vec::from_iter(items.iter().map(|_| OnceLock::new()));
    let take_items = || {
        while let Some((item, result)) = items
            .iter()
            .zip(&results)
            .nth(next.fetch_add(1, Ordering::Relaxed))
        {
            result.get_or_init(|| work(item));
        }
    };
    let threads = std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_THREADS)
        .min(items.len());
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // What a thread that cannot start would have done, this one does.
            let _ = std::thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, take_items);
        }
        take_items();
    });
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
