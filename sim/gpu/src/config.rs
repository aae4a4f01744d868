//! Which part to simulate, and how.

use std::path::PathBuf;

use cruller_i915::Errno;
use cruller_platforms::{Feature, Model, Platform, SwitchError, Topology};

use crate::{Fault, Linux, Log, Options};

/// Which part to simulate, and how.
#[derive(Clone, Debug)]
pub struct Config {
    pub platform: &'static Platform,
    /// After fusing.
    pub topology: Topology,
    /// What the device says that it is.
    pub pci_id: u16,
    /// What the kernel driver says that it is.
    pub kernel_driver: String,
    /// The release whose ioctls and watchdogs it has.
    pub linux: Linux,
    pub options: Options,
    /// The most host threads that run a dispatch; 0 for one on each core.
    pub host_threads: usize,
    /// False to pass over walkers, so that a driver's own time can be measured.
    pub execute: bool,
    /// The machine has two equal memory channels, for which Linux turns bit-6 swizzling on where the GPU has it.
    pub swizzle: bool,
    /// A batch that starts more threads than this counts as hung, whatever the clock says.
    pub watchdog: Option<u64>,
    /// Ioctls that are to fail.
    pub failure: Option<Failure>,
    /// Takes a line for each ioctl and each fault.
    pub trace: Log,
    /// Takes a line for each command, and for the state that it loads.
    pub batch_log: Log,
    /// Is told of each fault.
    pub on_fault: Option<fn(&Fault)>,
}

/// Why a [`Config`] could not be made.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("`{0}` is not a platform ({names}), a part (bxt-2x6) or a known PCI id (0x1912)", names = platform_names())]
    Part(String),
    #[error("`{0}` is not slices x subslices x EUs (1x3x7) within what the part has")]
    Topology(String),
    #[error(transparent)]
    Rules(#[from] SwitchError),
    #[error("{name} is `{value}`, but should be {expected}")]
    Variable {
        name: &'static str,
        value: String,
        expected: &'static str,
    },
}

fn platform_names() -> String {
    Platform::all()
        .iter()
        .map(|platform| platform.name)
        .collect::<Vec<_>>()
        .join(", ")
}

impl Config {
    /// A platform (`skl`), a part (`bxt-2x6`) or a PCI id (`0x1912`), with default options.
    /// A suffix fuses it down: `skl:1x3x7` has one slice of three subslices of seven EUs.
    pub fn new(name: &str) -> Result<Self, ConfigError> {
        let (name, fused) = name
            .split_once(':')
            .map_or((name, None), |(name, fused)| (name, Some(fused)));
        let model = Model::by_name(name).ok_or_else(|| ConfigError::Part(name.to_owned()))?;
        let topology = match fused {
            Some(text) => fuse(model.part.topology, text)
                .ok_or_else(|| ConfigError::Topology(text.to_owned()))?,
            None => model.part.topology,
        };
        Ok(Self {
            platform: model.platform,
            topology,
            pci_id: model.pci_id,
            kernel_driver: "i915".to_owned(),
            linux: Linux::NEWEST,
            options: Options::default(),
            host_threads: 0,
            execute: true,
            swizzle: false,
            watchdog: None,
            failure: None,
            trace: Log(None),
            batch_log: Log(None),
            on_fault: None,
        })
    }

    /// As [`new`](Self::new), with options from the `CRULLER_SIM_*` variables.
    pub fn from_env(name: &str) -> Result<Self, ConfigError> {
        let path = |name| {
            std::env::var_os(name)
                .filter(|path| !path.is_empty())
                .map(PathBuf::from)
        };
        let log = |name| Log(path(name));
        let usual = Options::default();
        let plain = Self::new(name)?;
        Ok(Self {
            platform: plain.platform.switched_by_environment()?,
            linux: variable("CRULLER_SIM_LINUX", "a release such as 5.4", Linux::parse)?
                .unwrap_or(plain.linux),
            options: Options {
                strict: switch("CRULLER_SIM_STRICT")?.unwrap_or(usual.strict),
                seed: number("CRULLER_SIM_SEED")?.unwrap_or(usual.seed),
                statistics: path("CRULLER_SIM_STATS"),
                witness: path("CRULLER_SIM_WITNESS"),
                limit: number("CRULLER_SIM_LIMIT")?.unwrap_or(usual.limit),
                clock: variable("CRULLER_SIM_CLOCK", "a number above 0", |text| {
                    text.parse().ok()
                })?,
                portable: switch("CRULLER_SIM_PORTABLE")?.unwrap_or(usual.portable),
            },
            host_threads: number("CRULLER_SIM_THREADS")?.unwrap_or(0),
            execute: switch("CRULLER_SIM_EXECUTE")?.unwrap_or(true),
            swizzle: switch("CRULLER_SIM_SWIZZLE")?.unwrap_or(false),
            watchdog: number("CRULLER_SIM_WATCHDOG")?,
            failure: variable(
                "CRULLER_SIM_FAIL_IOCTL",
                "N, N+, N:ERRNO or N+:ERRNO",
                Failure::parse,
            )?,
            trace: log("CRULLER_SIM_TRACE"),
            batch_log: log("CRULLER_SIM_BATCH_LOG"),
            ..plain
        })
    }

    pub(crate) fn swizzles(&self) -> bool {
        self.swizzle && self.platform.has(Feature::Bit6Swizzling)
    }
}

fn switch(name: &'static str) -> Result<Option<bool>, ConfigError> {
    variable(name, "1, on, 0 or off", |text| match text {
        "1" | "on" => Some(true),
        "0" | "off" => Some(false),
        _ => None,
    })
}

fn number<T: std::str::FromStr>(name: &'static str) -> Result<Option<T>, ConfigError> {
    variable(name, "a number", |text| text.parse().ok())
}

fn variable<T>(
    name: &'static str,
    expected: &'static str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, ConfigError> {
    let Some(value) = std::env::var_os(name).filter(|value| !value.is_empty()) else {
        return Ok(None);
    };
    let value = value.to_string_lossy().into_owned();
    parse(&value).map(Some).ok_or(ConfigError::Variable {
        name,
        value,
        expected,
    })
}

/// Reads `SUBSLICESxEUS` or `SLICESxSUBSLICESxEUS`.
fn fuse(whole: Topology, text: &str) -> Option<Topology> {
    let counts: Vec<u32> = text
        .split('x')
        .map(|count| count.parse().ok())
        .collect::<Option<_>>()?;
    let (slices, subslices, eus) = match counts[..] {
        [subslices, eus] => (1, subslices, eus),
        [slices, subslices, eus] => (slices, subslices, eus),
        _ => return None,
    };
    let within = |count, most| (1..=most).contains(&count).then_some(count);
    Some(Topology {
        slices: within(slices, whole.slices)?,
        subslices_per_slice: within(subslices, whole.subslices_per_slice)?,
        eus_per_subslice: within(eus, whole.eus_per_subslice)?,
        ..whole
    })
}

/// An ioctl that is to fail, for testing how a driver copes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Which of the device's ioctls, from 1.
    pub call: u64,
    /// Whether all later ones fail too.
    pub lasting: bool,
    pub errno: Errno,
}

impl Failure {
    fn parse(text: &str) -> Option<Self> {
        let (call, errno) = text
            .split_once(':')
            .map_or((text, Ok(libc::EIO)), |(call, errno)| (call, errno.parse()));
        let number = call.strip_suffix('+');
        Some(Self {
            call: number.unwrap_or(call).parse().ok()?,
            lasting: number.is_some(),
            errno: Errno(errno.ok()?),
        })
    }

    pub(crate) fn strikes(self, call: u64) -> bool {
        call == self.call || self.lasting && call > self.call
    }
}
