//! The files that a GPU has under `/dev` and `/sys`. They exist in this process's memory only.

use std::collections::BTreeMap;

pub const MAJOR: u32 = 226;
pub const RENDER_MINOR: u32 = 128;

const SLOT: &str = "0000:00:02.0";
const DEVICE: &str = "/sys/devices/pci0000:00/0000:00:02.0";
/// Everything at or under these paths is the shim's, which hides the machine's own GPUs.
const ROOTS: [&str; 5] = [
    "/dev/dri",
    "/sys/class/drm",
    "/sys/dev/char/226:",
    "/sys/bus/pci/devices/0000:00:02.0",
    DEVICE,
];
const MAX_LINKS: usize = 40;

pub enum Node {
    Directory,
    Text(String),
    Link(String),
    Render,
}

/// What the device says that it is.
pub struct Identity {
    pub vendor: u16,
    pub device: u16,
    pub driver: String,
    pub clock_mhz: u32,
}

pub struct Tree(BTreeMap<String, Node>);

/// Whether a path is for the [`Tree`] to answer.
pub fn owns(path: &str) -> bool {
    let under = |root: &&str| {
        path.strip_prefix(root)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('/') || root.ends_with(':'))
    };
    ROOTS.iter().any(under)
}

impl Tree {
    pub fn new(
        Identity {
            vendor,
            device,
            driver,
            clock_mhz,
        }: &Identity,
    ) -> Self {
        let mut tree = Self(BTreeMap::new());
        let render = format!("renderD{RENDER_MINOR}");
        tree.add(format!("/dev/dri/{render}"), Node::Render);
        tree.add(
            format!("/dev/dri/by-path/pci-{SLOT}-render"),
            Node::Link(format!("../{render}")),
        );

        let attributes = [
            ("vendor", format!("{vendor:#06x}")),
            ("device", format!("{device:#06x}")),
            ("subsystem_vendor", format!("{vendor:#06x}")),
            ("subsystem_device", format!("{device:#06x}")),
            ("revision", format!("{:#04x}", cruller_sim::PCI_REVISION)),
            ("class", "0x030000".to_owned()),
            (
                "uevent",
                format!(
                    "DRIVER={driver}\nPCI_CLASS=30000\nPCI_ID={vendor:04X}:{device:04X}\nPCI_SLOT_NAME={SLOT}"
                ),
            ),
        ];
        for (name, text) in attributes {
            tree.add(format!("{DEVICE}/{name}"), Node::Text(text + "\n"));
        }
        tree.add(format!("/sys/bus/pci/drivers/{driver}"), Node::Directory);
        tree.add(
            format!("{DEVICE}/driver"),
            Node::Link(format!("../../../bus/pci/drivers/{driver}")),
        );
        tree.add(
            format!("{DEVICE}/subsystem"),
            Node::Link("../../../bus/pci".to_owned()),
        );
        let from_sys = &DEVICE["/sys/".len()..];
        tree.add(
            format!("/sys/bus/pci/devices/{SLOT}"),
            Node::Link(format!("../../../{from_sys}")),
        );

        for (name, minor) in [("card0", 0), (render.as_str(), RENDER_MINOR)] {
            let uevent =
                format!("MAJOR={MAJOR}\nMINOR={minor}\nDEVNAME=dri/{name}\nDEVTYPE=drm_minor\n");
            tree.add(format!("{DEVICE}/drm/{name}/uevent"), Node::Text(uevent));
            tree.add(
                format!("{DEVICE}/drm/{name}/dev"),
                Node::Text(format!("{MAJOR}:{minor}\n")),
            );
            tree.add(
                format!("{DEVICE}/drm/{name}/device"),
                Node::Link(format!("../../../{SLOT}")),
            );
            for link in [
                format!("/sys/class/drm/{name}"),
                format!("/sys/dev/char/{MAJOR}:{minor}"),
            ] {
                tree.add(link, Node::Link(format!("../../{from_sys}/drm/{name}")));
            }
        }
        for (name, mhz) in [
            ("min", clock_mhz / 4),
            ("cur", *clock_mhz),
            ("max", *clock_mhz),
            ("RP0", *clock_mhz),
        ] {
            tree.add(
                format!("{DEVICE}/drm/card0/gt_{name}_freq_mhz"),
                Node::Text(format!("{mhz}\n")),
            );
        }
        tree
    }

    fn add(&mut self, path: String, node: Node) {
        for (end, _) in path.match_indices('/').skip(1) {
            self.0
                .entry(path[..end].to_owned())
                .or_insert(Node::Directory);
        }
        self.0.insert(path, node);
    }

    /// The canonical path and the node that an absolute path leads to. A last link is followed if `follow`.
    pub fn resolve(&self, path: &str, follow: bool) -> Option<(&str, &Node)> {
        let mut pending: Vec<&str> = path.rsplit('/').collect();
        let mut here = String::new();
        let mut links = 0;
        while let Some(name) = pending.pop() {
            match name {
                "" | "." => {}
                ".." => here.truncate(here.rfind('/').unwrap_or(0)),
                _ => {
                    let next = format!("{here}/{name}");
                    match self.0.get(&next)? {
                        Node::Link(target) if follow || !pending.is_empty() => {
                            links = Some(links + 1).filter(|&links| links <= MAX_LINKS)?;
                            pending.extend(target.rsplit('/'));
                        }
                        _ => here = next,
                    }
                }
            }
        }
        self.0
            .get_key_value(&here)
            .map(|(path, node)| (path.as_str(), node))
    }

    /// The entries of a directory, given by its canonical path.
    pub fn children<'a>(&'a self, directory: &'a str) -> impl Iterator<Item = (&'a str, &'a Node)> {
        self.0.iter().filter_map(move |(path, node)| {
            path.rsplit_once('/')
                .filter(|(parent, _)| *parent == directory)
                .map(|(_, name)| (name, node))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_lead_where_they_do_in_sysfs() {
        let tree = Tree::new(&Identity {
            vendor: 0x8086,
            device: 0x1912,
            driver: "i915".into(),
            clock_mhz: 1000,
        });
        let canonical = |path, follow| tree.resolve(path, follow).map(|(path, _)| path);
        assert_eq!(
            canonical("/sys/dev/char/226:128/device", true),
            Some(DEVICE)
        );
        assert_eq!(
            canonical("/sys/class/drm/renderD128/device/driver", true),
            Some("/sys/bus/pci/drivers/i915")
        );
        assert_eq!(
            canonical("/sys/class/drm/card0", false),
            Some("/sys/class/drm/card0")
        );
        assert_eq!(
            canonical("/dev/dri/by-path/pci-0000:00:02.0-render", true),
            Some("/dev/dri/renderD128")
        );
        assert_eq!(canonical("/dev/dri/renderD129", true), None);
        assert!(owns("/dev/dri/") && !owns("/dev/drive"));
    }
}
