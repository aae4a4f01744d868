//! The `--platform` and `--device` options.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use cruller_driver::gpu::{self, Device};
use cruller_platforms::{Model, Platform};

pub const DEVICE_VARIABLE: &str = "CRULLER_DEVICE";
const SIMULATED: &str = "sim:";
const FALLBACK: &str = "sim:skl";

pub fn platform_parser() -> impl TypedValueParser<Value = &'static Platform> {
    PossibleValuesParser::new(Platform::all().iter().map(|platform| platform.name)).try_map(
        |name| {
            Platform::by_name(&name)
                .expect("only the table's names are accepted")
                .switched_by_environment()
        },
    )
}

#[derive(clap::Args)]
pub struct DeviceOption {
    /// sim:PLATFORM, or the path of a render node [default: $CRULLER_DEVICE, else the GPU, else sim:skl]
    #[arg(long, short, value_parser = parse_device)]
    device: Option<String>,
}

/// Accepts a platform (`bxt`), a part (`bxt-2x6`) or a PCI id (`0x5a85`).
pub fn parse_model(name: &str) -> Result<String, String> {
    Model::by_name(name)
        .map(|_| name.to_owned())
        .ok_or_else(|| {
            let platforms: Vec<_> = Platform::all()
                .iter()
                .map(|platform| platform.name)
                .collect();
            format!(
                "name a platform ({}), a part such as skl-gt3, or a PCI id such as 0x1912",
                platforms.join(", ")
            )
        })
}

fn parse_device(device: &str) -> Result<String, String> {
    match device.strip_prefix(SIMULATED) {
        Some(model) => parse_model(model).map(|_| device.to_owned()),
        None if device.starts_with('/') => Ok(device.to_owned()),
        None => Err(format!(
            "a device is written like {FALLBACK} or /dev/dri/renderD128"
        )),
    }
}

impl DeviceOption {
    /// The value for `CRULLER_DEVICE`, or `None` for the machine's own GPUs.
    pub fn choose(&self, needs_simulator: bool) -> Result<Option<String>> {
        let variable = cruller_driver::gpu::named_device();
        if let Some(device) = self.device.as_ref().or(variable.as_ref()) {
            let device = parse_device(device)
                .map_err(|hint| anyhow!("{DEVICE_VARIABLE} is `{device}`: {hint}"))?;
            ensure!(
                !needs_simulator || device.starts_with(SIMULATED),
                "--check and --profile need a simulated device"
            );
            return Ok(Some(device));
        }
        let reason = match needs_simulator {
            true => "--check and --profile need the simulator",
            false if gpu::discover().is_empty() => "no usable GPU (see `cruller devices`)",
            false => return Ok(None),
        };
        eprintln!("cruller: {reason}: using {FALLBACK}");
        Ok(Some(FALLBACK.to_owned()))
    }

    /// Opens the chosen device, for the driver in this process.
    pub fn open(&self, needs_simulator: bool) -> Result<Arc<Device>> {
        match self.choose(needs_simulator)? {
            Some(name) => gpu::open(&name).with_context(|| format!("cannot use {name}")),
            None => gpu::discover()
                .into_iter()
                .next()
                .context("the GPU has gone"),
        }
    }
}
