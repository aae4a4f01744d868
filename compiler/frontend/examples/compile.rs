//! The compiler without the rest of Cruller, for work on it: quick to build, and easy to debug or
//! profile because it compiles in its own process.
//!
//! `compile FILE PLATFORM llvm|ir|asm|elf [OPTIONS]` writes to standard output. The driver can also
//! use this program as its compiler process, through `CRULLER_COMPILER`.

use cruller_client::{Goal, Input, Request, Target, wire};
use cruller_platforms::{Feature, Platform};
use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments.first().is_some_and(|first| first == wire::SERVE) {
        return cruller_frontend::serve();
    }
    compile(&arguments).map_or_else(
        |error| (eprintln!("{error}"), ExitCode::FAILURE).1,
        |()| ExitCode::SUCCESS,
    )
}

fn compile(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [file, platform, stage, options @ ..] = arguments else {
        return Err("usage: compile FILE PLATFORM llvm|ir|asm|elf [OPTIONS]".into());
    };
    let goal = match stage.as_str() {
        "llvm" => Goal::Llvm,
        "ir" => Goal::Ir,
        "asm" => Goal::Asm,
        "elf" => Goal::Executable,
        _ => return Err(format!("there is no stage '{stage}'").into()),
    };
    let part = Platform::by_name(platform).ok_or("there is no such platform")?;
    let table = cruller_isa_model::api::Extensions::load(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("../../isa"),
    )?;
    let offered =
        table.offered(|name| Feature::by_name(name).is_some_and(|feature| part.has(feature)));
    let target = Target {
        rules: String::new(),
        platform: platform.clone(),
        extensions: offered.into_iter().map(Into::into).collect(),
    };
    let request = Request::new(
        target,
        Input::detect(file, std::fs::read(file)?),
        options.join(" "),
        goal,
    );
    let output = cruller_frontend::compile(&request, &std::env::current_dir()?).result?;
    eprint!("{}", output.log);
    Ok(std::io::stdout().write_all(&output.bytes)?)
}
