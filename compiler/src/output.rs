//! Runs the back end on each kernel, and writes what the request asks for.

use crate::{Error, translate};
use cruller_binary::elf::{self, Binary};
use cruller_binary::{Goal, Input, Kernel, Location, Program, Request};
use cruller_hw::Platform;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Each thread's kernel counts against the build's one memory limit, as does its stack.
const MOST_THREADS: usize = 4;
const STACK_BYTES: usize = 32 << 20;

pub fn generate(
    program: translate::Program,
    platform: &'static Platform,
    request: &Request,
    folder: &Path,
) -> Result<Vec<u8>, Error> {
    let options = cruller_backend::Options { simd: request.simd.map(u32::from), keep_ir: request.goal == Goal::Ir };
    let compiled = on_all_cores(&program.kernels, |kernel| cruller_backend::compile(kernel, platform, &options));
    let (mut kernels, mut text) = (Vec::new(), String::new());
    for (kernel, compiled) in program.kernels.iter().zip(compiled) {
        let in_kernel = |fault: String| Error::new(format!("in kernel '{}': {fault}", kernel.name));
        let compiled = compiled.map_err(|fault| in_kernel(fault.to_string()))?;
        match request.goal {
            Goal::Ir => text += &format!("kernel {}\n{}\n", kernel.name, compiled.ir.unwrap_or_default()),
            Goal::Asm => text += &listing(&compiled.kernel, platform, &request.input, folder).map_err(in_kernel)?,
            _ => kernels.push(compiled.kernel),
        }
    }
    Ok(match request.goal {
        Goal::Ir | Goal::Asm => text.into_bytes(),
        _ => elf::write(&Binary::Executable(Program { platform: platform.name.into(), kernels, data: program.data })),
    })
}

/// The result of `work` for each item, in their order.
fn on_all_cores<T: Sync, R: Send + Sync>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let (next, results) = (AtomicUsize::new(0), Vec::from_iter(items.iter().map(|_| OnceLock::new())));
    let take_items = || {
        while let Some((item, result)) = items.iter().zip(&results).nth(next.fetch_add(1, Ordering::Relaxed)) {
            result.get_or_init(|| work(item));
        }
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS).min(items.len());
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // What a thread that cannot start would have done, this one does.
            let _ = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, take_items);
        }
        take_items();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// A kernel's assembly, with each source line as a comment before the instructions that it gave.
fn listing(kernel: &Kernel, platform: &Platform, input: &Input, folder: &Path) -> Result<String, String> {
    let sources: Vec<String> = kernel.files.iter().map(|name| source_text(name, input, folder)).collect();
    let sources: Vec<Vec<&str>> = sources.iter().map(|text| text.lines().collect()).collect();
    let instructions = cruller_codec::decode_program(platform, &kernel.code).map_err(|fault| fault.to_string())?;
    let mut sizes = instructions.iter().map(|instruction| instruction.size() as u32);
    let mut text = format!("// kernel {}, SIMD{}\n", kernel.name, kernel.simd);
    let (mut offset, mut shown) = (0, None);
    for line in cruller_codec::disassemble(platform, &kernel.code).map_err(|fault| fault.to_string())?.lines() {
        if !line.ends_with(':') && !line.trim().is_empty() {
            if let Some(here @ Location { file, line }) = kernel.location(offset).filter(|&here| Some(here) != shown) {
                let source = sources[usize::from(file)].get(line as usize - 1).map_or("", |source| source.trim());
                text += format!("// {}:{line}: {source}", kernel.files[usize::from(file)]).trim_end();
                text.push('\n');
                shown = Some(here);
            }
            offset += sizes.next().unwrap_or(0);
        }
        text.extend([line, "\n"]);
    }
    Ok(text)
}

fn source_text(file: &str, input: &Input, folder: &Path) -> String {
    let in_memory = match input {
        Input::Source { name, text, .. } if name == file => Some(text.clone()),
        Input::Source { headers, .. } => {
            headers.iter().find(|header| header.name == file).map(|header| header.text.clone())
        }
        _ => None,
    };
    let on_disk = || Some(folder.join(file)).filter(|path| path.is_file()).and_then(|path| std::fs::read(path).ok());
    String::from_utf8_lossy(&in_memory.or_else(on_disk).unwrap_or_default()).trim_start_matches('\u{feff}').into()
}
