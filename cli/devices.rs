//! `cruller devices`: what is here, and why what is here cannot be used.

use std::process::ExitCode;

use anyhow::Result;
use cruller_driver::gpu::{self, Device};
use cruller_platforms::{Model, Platform};

use crate::target::DEVICE_VARIABLE;

#[derive(clap::Args)]
pub struct Args {
    /// List every part that can be simulated, with its PCI ids
    #[arg(long)]
    all: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let candidates = gpu::survey();
    if candidates.is_empty() {
        println!("No GPU: there is no render node under /dev/dri.");
    }
    for candidate in candidates {
        match candidate.device {
            Ok(device) => println!("{}: {}", candidate.path.display(), describe(&device)),
            Err(reason) => println!("{}: not usable: {reason}", candidate.path.display()),
        }
    }
    if let Some(name) = gpu::named_device() {
        match gpu::open(&name) {
            Ok(device) => println!("{DEVICE_VARIABLE} selects {name}: {}", describe(&device)),
            Err(reason) => println!("{DEVICE_VARIABLE} selects nothing: {reason}"),
        }
    }

    println!("\nSimulated, with --device NAME:");
    if args.all {
        for model in Model::all() {
            let ids: Vec<_> = model
                .part
                .pci_ids
                .iter()
                .map(|id| format!("{id:#06x}"))
                .collect();
            println!("{}  {}", summary(&model.to_string(), model), ids.join(" "));
        }
    } else {
        Platform::all()
            .iter()
            .for_each(|platform| println!("{}", summary(platform.name, platform.default_model())));
    }
    Ok(ExitCode::SUCCESS)
}

fn summary(name: &str, Model { platform, part, .. }: Model) -> String {
    format!(
        "  sim:{name:10} {:12} {:7}{:3} EUs",
        platform.title,
        platform.generation.description(),
        part.topology.eus()
    )
}

/// A device's name, and a few indented lines of facts.
pub fn describe(device: &Device) -> String {
    let model = device.model();
    let platform = device.platform();
    let revision = device
        .revision()
        .map(|revision| format!(" rev {revision:02x}"))
        .unwrap_or_default();
    let source = if device.topology_is_measured() {
        "the kernel"
    } else {
        "the table"
    };
    let pools = device
        .eus_per_pool()
        .map(|eus| format!(", in pools of {eus}"))
        .unwrap_or_default();
    [
        device.name(),
        format!(
            "part      {model}, {}, PCI id {:#06x}{revision}",
            platform.generation, model.pci_id
        ),
        format!(
            "EUs       {}{pools}, each with {} threads (from {source})",
            device.eus(),
            device.threads_per_eu()
        ),
        format!(
            "slices    {}, with {} subslices in all",
            device.slices(),
            device.subslices()
        ),
        format!("clock     {} MHz", device.clock_mhz()),
        format!(
            "memory    {} MiB, {} KiB local",
            device.global_memory() >> 20,
            device.local_memory() >> 10
        ),
    ]
    .join("\n  ")
}
