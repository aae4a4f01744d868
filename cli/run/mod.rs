//! `cruller run`: builds one kernel, runs it on values from the command line, and prints or saves the results.

mod array;
mod notation;
mod npy;
mod picture;
mod source;
mod value;

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use cruller_driver::Session;
use cruller_program::Kernel;

use crate::compile::{self, BuildOptions};
use crate::explain::{self, ExplainOptions};
use crate::files;
use crate::inspect::{declaration, prototype};
use crate::target::DeviceOption;
use array::Array;
use notation::{FileKind, Sizes};
use source::Source;
use value::{Value, is_output};

/// Longer results are abridged, unless `--print` names them.
const MOST_PRINTED: usize = 1024;

const NOTATION: &str = "\
Values:
  scalar, vector   2.5    0xff    1,2,3,4
  buffer           1,2,3    0..100    0..1:0.25    zeros:1024    zeros:640x480    data.npy    photo.png
  local memory     256 (elements)
  2D image         photo.png    data.npy    zeros:640x480    zeros:640x480:float    photo.png:uchar
  sampler          linear,repeat,normalized

Example:
  cruller run examples/saxpy.cl y=zeros:8 x=0..8 a=2.5";

#[derive(clap::Args)]
#[command(after_help = NOTATION)]
pub struct Args {
    /// OpenCL C, SPIR, SPIR-V or a program binary
    input: PathBuf,
    /// A value for each of the kernel's arguments: in order, or as NAME=VALUE
    #[arg(value_hint = clap::ValueHint::FilePath)]
    values: Vec<OsString>,
    /// The kernel to run, if there are several
    #[arg(long, short, value_name = "NAME")]
    kernel: Option<String>,
    /// Work-items, such as 1024 or 640x480 [default: one for each element of the first output]
    #[arg(long, short, value_name = "SIZE")]
    global: Option<Sizes>,
    /// Work-items in a group [default: the driver's choice]
    #[arg(long, short, value_name = "SIZE")]
    local: Option<Sizes>,
    /// Save an argument as .npy or .png instead of printing it. Without a name, the first output
    #[arg(long, short, value_name = "[NAME=]FILE", value_hint = clap::ValueHint::FilePath)]
    output: Vec<OsString>,
    /// Print only this argument, and all of it [default: every output that is not saved]
    #[arg(long, value_name = "NAME")]
    print: Vec<String>,
    /// Say how long the kernel took
    #[arg(long)]
    time: bool,
    #[command(flatten)]
    build: BuildOptions,
    #[command(flatten)]
    device: DeviceOption,
    #[command(flatten)]
    explain: ExplainOptions,
}

/// Keeps a value such as `-1e-3` from being taken for options, by giving it the empty name.
pub fn shield_negative(word: OsString) -> OsString {
    let is_number = |rest: &[u8]| {
        matches!(rest, [b'0'..=b'9' | b'.', ..])
            || rest.starts_with(b"inf")
            || rest.starts_with(b"nan")
    };
    match word.as_bytes().strip_prefix(b"-") {
        Some(rest) if is_number(rest) => [OsStr::new("="), &word].into_iter().collect(),
        _ => word,
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let bytes = files::read_program(&args.input)?;
    for (variable, value) in args.explain.prepare()? {
        // SAFETY: there is no other thread until a device is opened.
        unsafe { std::env::set_var(variable, value) };
    }
    let session = Session::new(args.device.open(args.explain.needs_simulator())?)?;
    let options = &args.build.text();
    let is_binary = cruller_program::elf::is_elf(&bytes);
    let input = (!is_binary).then(|| compile::input(&args.input, bytes.clone()));
    let program = match &input {
        Some(input) => session.build(input.clone(), options),
        None => session.load(&bytes),
    };
    let program = program.map_err(|log| compile::failure(&args.input, log))?;
    eprint!("{}", program.log());
    let kernel = compile::choose_kernel(program.kernels(), args.kernel.as_deref())?;

    // All that can be wrong is found before the kernel runs, which may take long.
    let source = Source {
        session: &session,
        input: input.as_ref(),
        options,
    };
    let mut values = values(kernel, &args.values, &source)?;
    let saves = args
        .output
        .iter()
        .map(|text| Save::parse(kernel, &values, text))
        .collect::<Result<Vec<_>>>()?;
    let mut prints = args
        .print
        .iter()
        .map(|name| memory_named(kernel, &values, name))
        .collect::<Result<Vec<_>>>()?;
    if prints.is_empty() {
        prints
            .extend(outputs(kernel).filter(|&index| saves.iter().all(|save| save.index != index)));
    }
    let global = match &args.global {
        Some(Sizes(global)) => global.clone(),
        None => (outputs(kernel)
            .next()
            .or_else(|| values.iter().position(|value| value.array().is_some())))
        .and_then(|index| values[index].extent())
        .context("say how many work-items to run with --global")?,
    };
    let local = group_size(kernel, &global, args.local)?;

    let time = launch(
        &session,
        &program,
        kernel,
        &mut values,
        &global,
        local.as_deref(),
    )?;
    if args.time {
        eprintln!(
            "cruller: {} took {:.3} ms",
            kernel.name,
            time.as_secs_f64() * 1e3
        );
    }
    let array = |index: usize| {
        values[index]
            .array()
            .expect("only memory is printed or saved")
    };
    for index in prints {
        let abridge = args.print.is_empty() && array(index).count() > MOST_PRINTED;
        println!(
            "{} = {}",
            kernel.signature.args[index].name,
            array(index).show(abridge)
        );
    }
    saves
        .iter()
        .try_for_each(|save| save.write(array(save.index)))?;
    Ok(explain::verdict(cruller_driver::diagnose::finish()))
}

fn launch(
    session: &Session,
    program: &cruller_driver::Program,
    kernel: &Kernel,
    values: &mut [Value],
    global: &[usize],
    local: Option<&[usize]>,
) -> Result<std::time::Duration> {
    let memories = (values.iter().zip(&kernel.signature.args))
        .map(|(value, arg)| {
            value
                .upload(session)
                .with_context(|| format!("argument `{}`", declaration(arg)))
        })
        .collect::<Result<Vec<_>>>()?;
    let arguments: Vec<_> = values
        .iter()
        .zip(&memories)
        .map(|(value, memory)| value.argument(memory.as_ref()))
        .collect();
    let time = session.run(program, &kernel.name, &arguments, global, local)?;
    for index in outputs(kernel) {
        values[index].download(
            session,
            memories[index].as_ref().expect("an output is memory"),
        )?;
    }
    Ok(time)
}

fn outputs(kernel: &Kernel) -> impl Iterator<Item = usize> {
    kernel
        .signature
        .args
        .iter()
        .enumerate()
        .filter(|(_, arg)| is_output(arg))
        .map(|(index, _)| index)
}

fn position(kernel: &Kernel, name: &str) -> Result<usize> {
    let found = kernel
        .signature
        .args
        .iter()
        .position(|arg| arg.name == name);
    found.with_context(|| format!("{} has no argument {name}", prototype(kernel)))
}

fn memory_named(kernel: &Kernel, values: &[Value], name: &str) -> Result<usize> {
    let index = position(kernel, name)?;
    ensure!(
        values[index].array().is_some(),
        "{name} is neither a buffer nor an image"
    );
    Ok(index)
}

/// Splits `NAME=REST`, where the name may be left out. A path with `=` in it has none if it starts with `./`.
fn named(text: &OsStr) -> (Option<&str>, &OsStr) {
    let mut parts = text.as_bytes().splitn(2, |&byte| byte == b'=');
    let name = parts.next().and_then(|name| str::from_utf8(name).ok());
    let name = name.filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_'));
    match name.zip(parts.next()) {
        Some(("", rest)) => (None, OsStr::from_bytes(rest)),
        Some((name, rest)) => (Some(name), OsStr::from_bytes(rest)),
        None => (None, text),
    }
}

/// Named values go to their arguments, and the others fill those that are left, in order.
fn values(kernel: &Kernel, given: &[OsString], source: &Source) -> Result<Vec<Value>> {
    let args = &kernel.signature.args;
    let given = Vec::from_iter(given.iter().map(|text| match named(text) {
        (Some(name), _) if position(kernel, name).is_err() && Path::new(text).exists() => {
            (None, &**text)
        }
        parts => parts,
    }));
    let mut texts = vec![None; args.len()];
    for (name, text) in given.iter().filter_map(|&(name, text)| Some((name?, text))) {
        ensure!(
            texts[position(kernel, name)?].replace(text).is_none(),
            "{name} is given twice"
        );
    }
    for &(_, text) in given.iter().filter(|(name, _)| name.is_none()) {
        let Some(free) = texts.iter_mut().find(|text| text.is_none()) else {
            bail!("there are {} values for {}", given.len(), prototype(kernel));
        };
        *free = Some(text);
    }
    let missing: Vec<_> = args
        .iter()
        .zip(&texts)
        .filter(|(_, text)| text.is_none())
        .map(|(arg, _)| &*arg.name)
        .collect();
    ensure!(
        missing.is_empty(),
        "{} needs a value for {}",
        prototype(kernel),
        missing.join(", ")
    );
    (args.iter().zip(texts.into_iter().flatten()))
        .map(|(arg, text)| {
            Value::parse(arg, text, source)
                .with_context(|| format!("`{}` for `{}`", text.display(), declaration(arg)))
        })
        .collect()
}

fn group_size(
    kernel: &Kernel,
    global: &[usize],
    given: Option<Sizes>,
) -> Result<Option<Vec<usize>>> {
    let required = kernel
        .signature
        .required_group_size
        .map(|sizes| sizes.map(|size| size as usize));
    let local = given
        .map(|sizes| sizes.0)
        .or_else(|| Some(required?[..global.len()].to_vec()));
    if let Some(local) = &local {
        ensure!(
            local.len() == global.len(),
            "--local has {} dimensions and the launch has {}",
            local.len(),
            global.len()
        );
    }
    Ok(local)
}

struct Save<'a> {
    index: usize,
    path: &'a Path,
    kind: FileKind,
}

impl<'a> Save<'a> {
    fn parse(kernel: &Kernel, values: &[Value], text: &'a OsStr) -> Result<Self> {
        let (name, path) = named(text);
        let index = match name {
            Some(name) => memory_named(kernel, values, name).with_context(|| {
                format!(
                    "`{0}` is read as NAME=FILE; for a file of that name, write ./{0}",
                    text.display()
                )
            })?,
            None => (outputs(kernel).next())
                .with_context(|| format!("{} has no output", prototype(kernel)))?,
        };
        let kind = FileKind::of(path)
            .with_context(|| format!("{} ends in neither .npy nor .png", path.display()))?;
        if let (FileKind::Png, Some(array)) = (kind, values[index].array()) {
            picture::layout(array).with_context(|| format!("cannot save {}", path.display()))?;
        }
        Ok(Self {
            index,
            path: Path::new(path),
            kind,
        })
    }

    fn write(&self, array: &Array) -> Result<()> {
        let bytes = match self.kind {
            FileKind::Npy => npy::encode(array),
            FileKind::Png => picture::encode(array)?,
        };
        files::write_binary(self.path, &bytes)?;
        eprintln!("cruller: wrote {}", self.path.display());
        Ok(())
    }
}
