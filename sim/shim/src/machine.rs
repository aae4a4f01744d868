//! The simulated machine that the environment asks for.

use std::sync::OnceLock;

use cruller_sim::{Config, Device};

use crate::tree::{Identity, Tree};

const INTEL: u16 = 0x8086;

pub struct Machine {
    pub device: Device,
    pub tree: Tree,
    /// Opening the node fails as it does for a user outside the `render` group.
    pub denied: bool,
}

/// The machine, made when a program first looks for a GPU. `None` leaves the process as it was.
pub fn get() -> Option<&'static Machine> {
    static MACHINE: OnceLock<Option<Machine>> = OnceLock::new();
    let make = || {
        let name = std::env::var("CRULLER_SHIM").ok()?;
        Machine::new(&name)
            .map_err(|error| crate::complain(&error))
            .ok()
    };
    MACHINE.get_or_init(make).as_ref()
}

impl Machine {
    fn new(name: &str) -> Result<Self, String> {
        let mut config = Config::from_env(name).map_err(|error| error.to_string())?;
        // Other drivers cannot fetch a fault's text, and the user has no kernel log to read.
        config.on_fault = Some(|fault| crate::complain(&fault.to_string()));

        // Poses show a driver the devices that it has to pass over.
        let mut vendor = INTEL;
        let mut denied = false;
        for pose in std::env::var("CRULLER_SHIM_POSE")
            .unwrap_or_default()
            .split_terminator(',')
        {
            let refusal = || {
                format!(
                    "CRULLER_SHIM_POSE: `{pose}` is not denied, driver=NAME, vendor=0xID or device=0xID"
                )
            };
            let id = |text: &str| {
                u16::from_str_radix(text.trim_start_matches("0x"), 16).map_err(|_| refusal())
            };
            match pose.split_once('=') {
                Some(("driver", driver)) => config.kernel_driver = driver.to_owned(),
                Some(("vendor", text)) => vendor = id(text)?,
                Some(("device", text)) => config.pci_id = id(text)?,
                None if pose == "denied" => denied = true,
                _ => return Err(refusal()),
            }
        }
        let driver = config.kernel_driver.clone();
        let clock_mhz = config.platform.max_clock_mhz;
        let tree = Tree::new(&Identity {
            vendor,
            device: config.pci_id,
            driver,
            clock_mhz,
        });
        Ok(Self {
            device: Device::new(config),
            tree,
            denied,
        })
    }
}
