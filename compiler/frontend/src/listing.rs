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
    let mut text = format!("// kernel {}, {}\n", kernel.name, kernel.summary());
    let mut shown = None;
    let lines = cruller_backend::listing(platform, &kernel.code);
    for (offset, assembly) in lines.map_err(|fault| fault.to_string())? {
        if let Some(Location { file, line, .. }) = offset.and_then(|offset| kernel.location(offset))
            && shown.replace((file, line)) != Some((file, line))
        {
            let source = sources[usize::from(file)].get(line as usize - 1);
            let source = source.map_or("", |source| source.trim());
            text += format!("// {}:{line}: {source}", kernel.files[usize::from(file)]).trim_end();
            text.push('\n');
        }
        text.extend([&assembly, "\n"]);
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
