//! The `--platform` and `--device` options.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use cruller_driver::gpu::{self, Device};
use cruller_platforms::{Model, Platform};

pub const DEVICE_VARIABLE: &str = "CRULLER_DEVICE";
const SIMULATED: &str = "sim:";
const FALLBACK: &str = "sim:skl";

/// For the commands that need only the instruction set.
#[derive(clap::Args)]
pub struct PlatformOption {
    /// A platform such as hsw, or any device whose platform is meant
    #[arg(long, short, visible_alias = "device", visible_short_alias = 'd', value_parser = parse_platform)]
    pub platform: Option<&'static Platform>,
}

fn parse_platform(device: &str) -> Result<&'static Platform, String> {
    let device = parse_device(device)?;
    match device.strip_prefix(SIMULATED).and_then(Model::by_name) {
        Some(model) => {
            (model.platform.switched_by_environment()).map_err(|error| error.to_string())
        }
        None => {
            (gpu::open(&device).map(|device| device.platform())).map_err(|error| error.to_string())
        }
    }
}

#[derive(clap::Args)]
pub struct DeviceOption {
    /// A platform such as hsw, to simulate it, or the path of a render node [default: $CRULLER_DEVICE, else the GPU, else sim:skl]
    #[arg(long, short, visible_alias = "platform", visible_short_alias = 'p', value_parser = parse_device)]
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
    if device.starts_with('/') {
        return Ok(device.to_owned());
    }
    match parse_model(device.strip_prefix(SIMULATED).unwrap_or(device)) {
        Ok(model) => Ok(format!("{SIMULATED}{model}")),
        Err(hint) => Err(format!(
            "{hint}; or give a path such as /dev/dri/renderD128"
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
