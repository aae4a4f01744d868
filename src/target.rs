//! The `--platform` and `--device` options.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cruller_hw::{Model, Platform};

pub const DEVICE_VARIABLE: &str = "CRULLER_DEVICE";
const SIMULATED: &str = "sim:";
const FALLBACK: &str = "sim:skl";

pub fn platform_parser() -> impl TypedValueParser<Value = &'static Platform> {
    PossibleValuesParser::new(Platform::all().iter().map(|platform| platform.name))
        .map(|name| Platform::by_name(&name).expect("only the table's names are accepted"))
}

#[derive(clap::Args)]
pub struct DeviceOption {
    /// The simulated device to use, such as sim:hsw [default: $CRULLER_DEVICE, else the GPU, else sim:skl]
    #[arg(long, value_name = "sim:PLATFORM", value_parser = parse_device)]
    device: Option<String>,
}

/// Accepts a platform (`bxt`), a part (`bxt-2x6`) or a PCI id (`0x5a85`).
pub fn parse_model(name: &str) -> Result<String, String> {
    Model::by_name(name).map(|_| name.to_owned()).ok_or_else(|| {
        let platforms: Vec<_> = Platform::all().iter().map(|platform| platform.name).collect();
        format!("name a platform ({}), a part such as skl-gt3, or a PCI id such as 0x1912", platforms.join(", "))
    })
}

fn parse_device(device: &str) -> Result<String, String> {
    let model = device.strip_prefix(SIMULATED).ok_or(format!("a device is written like {FALLBACK}"))?;
    parse_model(model).map(|_| device.to_owned())
}

impl DeviceOption {
    /// The value for `CRULLER_DEVICE`, or `None` for the machine's own GPU.
    pub fn choose(self) -> Option<String> {
        let from_environment = || std::env::var(DEVICE_VARIABLE).ok().filter(|device| !device.is_empty());
        self.device.or_else(from_environment).or_else(|| {
            eprintln!("cruller: no supported GPU here, so using the simulator as {FALLBACK}");
            Some(FALLBACK.to_owned())
        })
    }
}
