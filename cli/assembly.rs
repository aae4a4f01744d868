//! `cruller as` and `cruller dis`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cruller_platforms::Platform;
use cruller_program::elf::{self, Binary};

use crate::files;
use crate::target::PlatformOption;

#[derive(clap::Args)]
#[command(mut_arg("platform", |arg| arg.required(true)))]
pub struct AssembleArgs {
    /// The assembly, or - for standard input
    input: PathBuf,
    #[command(flatten)]
    target: PlatformOption,
    /// Where to write the machine code
    #[arg(long, short, default_value = "-")]
    output: PathBuf,
}

#[derive(clap::Args)]
pub struct DisassembleArgs {
    /// Bare machine code or a program binary, or - for standard input
    input: PathBuf,
    #[command(flatten)]
    target: PlatformOption,
    /// Where to write the assembly
    #[arg(long, short, default_value = "-")]
    output: PathBuf,
}

pub fn assemble(args: AssembleArgs) -> Result<()> {
    let bytes = files::read_program(&args.input)?;
    let platform = args.target.platform.context("name a platform")?;
    let code = cruller_instructions::assemble(platform, &String::from_utf8_lossy(&bytes))
        .map_err(|error| anyhow!("{}:{error}", args.input.display()))?;
    files::write_binary(&args.output, &code)
}

pub fn disassemble(args: DisassembleArgs) -> Result<()> {
    let bytes = files::read(&args.input, cruller_client::limits::BINARY_BYTES)?;
    let text =
        listing(&bytes, args.target.platform).with_context(|| args.input.display().to_string())?;
    files::write_text(&args.output, text)
}

fn text(platform: &Platform, code: &[u8]) -> Result<String> {
    let lines = cruller_backend::listing(platform, code)?.into_iter();
    Ok(lines.map(|(_, line)| line + "\n").collect())
}

fn listing(bytes: &[u8], platform: Option<&Platform>) -> Result<String> {
    if !cruller_program::elf::is_elf(bytes) {
        let platform = platform.context("bare machine code needs --platform")?;
        return text(platform, bytes);
    }
    let Binary::Executable(program) = elf::read(bytes)? else {
        bail!("it has no machine code until it is linked")
    };
    let own = Platform::by_name(&program.platform)
        .with_context(|| format!("unknown platform {}", program.platform))?;
    ensure!(
        platform.is_none_or(|given| given == own),
        "it was built for {own}"
    );
    let kernels = program.kernels.iter().map(|kernel| {
        Ok(format!(
            "// kernel {}, {}\n{}",
            kernel.name,
            kernel.summary(),
            text(own, &kernel.code)?
        ))
    });
    Ok(kernels.collect::<Result<Vec<_>>>()?.join("\n"))
}
