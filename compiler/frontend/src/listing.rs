//! Assembly for people to read.

use cruller_client::Input;
use cruller_platforms::Platform;
use cruller_program::{Kernel, Location};
use std::path::Path;

/// A kernel's assembly, with each source line as a comment before the instructions that it gave.
pub fn listing(
    kernel: &Kernel,
    platform: &Platform,
    input: &Input,
    folder: &Path,
) -> Result<String, String> {
    let sources: Vec<String> = kernel
        .files
        .iter()
        .map(|name| source_text(name, input, folder))
        .collect();
    let sources: Vec<Vec<&str>> = sources.iter().map(|text| text.lines().collect()).collect();
    let instructions = cruller_instructions::decode_program(platform, &kernel.code)
        .map_err(|fault| fault.to_string())?;
    let mut sizes = instructions
        .iter()
        .map(|instruction| instruction.size() as u32);
    let mut text = format!("// kernel {}, SIMD{}\n", kernel.name, kernel.simd);
    let (mut offset, mut shown) = (0, None);
    for line in cruller_instructions::disassemble(platform, &kernel.code)
        .map_err(|fault| fault.to_string())?
        .lines()
    {
        if !line.ends_with(':') && !line.trim().is_empty() {
            if let Some(here @ Location { file, line }) =
                kernel.location(offset).filter(|&here| Some(here) != shown)
            {
                let source = sources[usize::from(file)]
                    .get(line as usize - 1)
                    .map_or("", |source| source.trim());
                text +=
                    format!("// {}:{line}: {source}", kernel.files[usize::from(file)]).trim_end();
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
        Input::Source { headers, .. } => headers
            .iter()
            .find(|header| header.name == file)
            .map(|header| header.text.clone()),
        _ => None,
    };
    let on_disk = || {
        Some(folder.join(file))
            .filter(|path| path.is_file())
            .and_then(|path| std::fs::read(path).ok())
    };
    String::from_utf8_lossy(&in_memory.or_else(on_disk).unwrap_or_default())
        .trim_start_matches('\u{feff}')
        .into()
}
