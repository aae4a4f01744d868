//! How a device is told from others, by other APIs too.

use crate::cl::cl_device_pci_bus_info_khr as BusInfo;
use crate::gpu;

const INTEL: u16 = 0x8086;
const UUID_BYTES: usize = 16;

/// Every one of these GPUs is at 0000:00:02.0, unless a virtual machine has moved it.
pub fn bus_info(device: &gpu::Device) -> BusInfo {
    const USUAL: [u32; 4] = [0, 0, 2, 0];
    let from_sysfs = || {
        let node = device.path()?.canonicalize().ok()?;
        let link = std::path::Path::new("/sys/class/drm")
            .join(node.file_name()?)
            .join("device");
        let folder = link.canonicalize().ok()?;
        let numbers = folder.file_name()?.to_str()?.split([':', '.']);
        let numbers = numbers.map(|number| u32::from_str_radix(number, 16).ok());
        numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    let [pci_domain, pci_bus, pci_device, pci_function] = from_sysfs().unwrap_or(USUAL);
    BusInfo {
        pci_domain,
        pci_bus,
        pci_device,
        pci_function,
    }
}

/// Laid out as by Intel's driver and Mesa (`intel_uuid.c`), so that a program can match their devices with this one.
pub fn device_uuid(device: &gpu::Device) -> [u8; UUID_BYTES] {
    let bus = bus_info(device);
    let revision = device.revision().unwrap_or(0);
    let words = [
        INTEL,
        device.model().pci_id,
        revision as u16,
        bus.pci_domain as u16,
    ];
    let place = [bus.pci_bus, bus.pci_device, bus.pci_function].map(|number| number as u8);
    padded(words.into_iter().flat_map(u16::to_le_bytes).chain(place))
}

pub fn driver_uuid() -> [u8; UUID_BYTES] {
    padded(concat!("Cruller", env!("CARGO_PKG_VERSION")).bytes())
}

fn padded(mut bytes: impl Iterator<Item = u8>) -> [u8; UUID_BYTES] {
    std::array::from_fn(|_| bytes.next().unwrap_or(0))
}
