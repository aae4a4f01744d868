//! Finding devices, and the reasons why a render node is not one. Nothing here prints.

use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::node::RenderNode;
use super::{Device, Error};

const NODES: &str = "/dev/dri";
const INTEL: u16 = 0x8086;
const KERNEL_DRIVER: &str = "i915";

/// Why something is not a device of Cruller's.
#[derive(Debug, thiserror::Error)]
pub enum Absent {
    #[error("another vendor's GPU (PCI vendor {0:#06x})")]
    OtherVendor(u16),
    #[error(
        "no permission to open it: join the group that owns it (usually `render`) and log in again"
    )]
    NoPermission,
    #[error("its kernel driver is {0}, and Cruller needs i915")]
    OtherDriver(String),
    #[error("PCI id {0:#06x} is not a Gen7 to Gen9 part that Cruller knows")]
    UnknownId(u16),
    #[error("its kernel cannot pin buffers: Linux 4.5 or later is needed")]
    OldKernel,
    #[error("{0}")]
    Io(io::Error),
    #[error(transparent)]
    Failed(#[from] Error),
    #[error(transparent)]
    Rules(#[from] cruller_platforms::SwitchError),
    /// `--device`, or a variable, makes no sense.
    #[error("{0}")]
    BadName(String),
}

/// A render node, and what came of trying it.
pub struct Candidate {
    pub path: PathBuf,
    pub device: Result<Arc<Device>, Absent>,
}

/// What `CRULLER_DEVICE` says, if anything.
pub fn named_device() -> Option<String> {
    std::env::var("CRULLER_DEVICE")
        .ok()
        .filter(|name| !name.is_empty())
}

/// The device that `CRULLER_DEVICE` names or, without that, all the hardware that works.
pub fn discover() -> Vec<Arc<Device>> {
    match named_device() {
        Some(name) => Vec::from_iter(
            open(&name).inspect_err(|why| crate::log::write(format_args!("{name}: {why}"))),
        ),
        None => survey()
            .into_iter()
            .filter_map(|Candidate { path, device }| {
                let explain =
                    |why: &_| crate::log::write(format_args!("{}: {why}", path.display()));
                device.inspect_err(explain).ok()
            })
            .collect(),
    }
}

/// Tries every render node, in the order of their names.
pub fn survey() -> Vec<Candidate> {
    let entries = std::fs::read_dir(NODES).into_iter().flatten().flatten();
    let nodes =
        entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"renderD"));
    let mut paths: Vec<_> = nodes.map(|entry| entry.path()).collect();
    paths.sort();
    paths
        .into_iter()
        .map(|path| Candidate {
            device: open_node(&path),
            path,
        })
        .collect()
}

/// Opens `sim:PLATFORM`, or the render node at a path.
pub fn open(name: &str) -> Result<Arc<Device>, Absent> {
    match name.strip_prefix("sim:") {
        Some(part) => open_simulated(part),
        None if name.starts_with('/') => open_node(Path::new(name)),
        None => Err(Absent::BadName(format!(
            "`{name}` is neither sim:PLATFORM nor the path of a render node"
        ))),
    }
}

#[cfg(feature = "sim")]
fn open_simulated(part: &str) -> Result<Arc<Device>, Absent> {
    let config =
        cruller_sim::Config::from_env(part).map_err(|error| Absent::BadName(error.to_string()))?;
    Device::new(
        Box::new(super::node::Simulated::open(cruller_sim::Device::new(
            config,
        ))),
        None,
        None,
    )
}

#[cfg(not(feature = "sim"))]
fn open_simulated(_part: &str) -> Result<Arc<Device>, Absent> {
    Err(Absent::BadName(
        "this build of the driver has no simulator".into(),
    ))
}

fn open_node(path: &Path) -> Result<Arc<Device>, Absent> {
    // Asking sysfs first leaves another vendor's GPU asleep.
    let sysfs = sysfs_folder(path);
    let vendor = sysfs
        .as_ref()
        .and_then(|folder| read(&folder.join("vendor")));
    if let Some(vendor) =
        vendor.and_then(|text| u16::from_str_radix(text.trim_start_matches("0x"), 16).ok())
        && vendor != INTEL
    {
        return Err(Absent::OtherVendor(vendor));
    }
    let node = RenderNode::open(path).map_err(|error| match error.kind() {
        io::ErrorKind::PermissionDenied => Absent::NoPermission,
        _ => Absent::Io(error),
    })?;
    match node.driver().map_err(Absent::Io)? {
        driver if driver != KERNEL_DRIVER => Err(Absent::OtherDriver(driver)),
        _ => Device::new(
            Box::new(node),
            Some(path.into()),
            sysfs.and_then(|folder| clock_mhz(&folder)),
        ),
    }
}

fn sysfs_folder(node: &Path) -> Option<PathBuf> {
    let number = std::fs::metadata(node).ok()?.rdev();
    Some(
        format!(
            "/sys/dev/char/{}:{}/device",
            rustix::fs::major(number),
            rustix::fs::minor(number)
        )
        .into(),
    )
}

fn clock_mhz(sysfs: &Path) -> Option<u32> {
    let mut cards = std::fs::read_dir(sysfs.join("drm")).ok()?.flatten();
    cards.find_map(|card| read(&card.path().join("gt_max_freq_mhz"))?.parse().ok())
}

fn read(file: &Path) -> Option<String> {
    Some(std::fs::read_to_string(file).ok()?.trim().into())
}
