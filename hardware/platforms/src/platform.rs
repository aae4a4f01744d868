//! The parts of `isa/platforms.toml`, and what follows from their numbers.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use crate::rule::{RULES_VARIABLE, Rule, RuleSet, Switch, SwitchError};

cruller_gen_macros::hardware_tables!(platforms);

impl Platform {
    /// Every platform, oldest first.
    pub fn all() -> &'static [Platform] {
        PLATFORMS
    }

    pub fn by_name(name: &str) -> Option<&'static Platform> {
        PLATFORMS.iter().find(|platform| platform.name == name)
    }

    pub fn by_pci_id(id: u16) -> Option<&'static Platform> {
        Model::by_pci_id(id).map(|model| model.platform)
    }

    pub const fn has(&self, feature: Feature) -> bool {
        self.features >> feature as u32 & 1 != 0
    }

    /// Whether code and commands for this platform must obey `rule`.
    pub const fn imposes(&self, rule: Rule) -> bool {
        self.rules.contains(rule)
    }

    /// Whether the restriction of this name has been switched off.
    pub fn lifts(&self, restriction: &str) -> bool {
        !self.switches.is_empty()
            && self
                .switches
                .split(',')
                .any(|switch| switch.strip_prefix('-') == Some(restriction))
    }

    /// How it differs from the tables, as [`switched`](Self::switched) takes it. Usually empty.
    pub fn switches(&self) -> &'static str {
        self.switches
    }

    /// The tables' platform with rules turned on and off by a list such as `-flag_at_eot,+barrier_mode`.
    pub fn switched(&self, list: &str) -> Result<&'static Platform, SwitchError> {
        /// Platforms are passed around as statics, so each variant is made once and kept.
        static VARIANTS: Mutex<Vec<&'static Platform>> = Mutex::new(Vec::new());

        let plain = Self::by_name(self.name).expect("every platform comes from the tables");
        let switches = Switch::parse_list(list)?;
        if switches.is_empty() {
            return Ok(plain);
        }
        let text = switches
            .iter()
            .map(Switch::to_string)
            .collect::<Vec<_>>()
            .join(",");
        let mut variants = VARIANTS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = variants
            .iter()
            .find(|each| each.name == self.name && each.switches == text)
        {
            return Ok(known);
        }
        let rules = switches
            .iter()
            .fold(plain.rules, |rules, switch| switch.apply(rules));
        let variant = Box::leak(Box::new(Self {
            rules,
            switches: text.leak(),
            ..plain.clone()
        }));
        variants.push(variant);
        Ok(variant)
    }

    /// As [`switched`](Self::switched), by `CRULLER_RULES`.
    pub fn switched_by_environment(&self) -> Result<&'static Platform, SwitchError> {
        self.switched(
            &std::env::var_os(RULES_VARIABLE)
                .unwrap_or_default()
                .to_string_lossy(),
        )
    }

    /// The part that is simulated when only the platform is named.
    pub fn default_model(&'static self) -> Model {
        Model::new(self, &self.parts[self.simulated])
    }

    /// The EUs in each of the two pools that `topology` works as, if it does.
    pub fn eus_per_pool(&self, topology: Topology) -> Option<u32> {
        (self.has(Feature::PooledEu) && topology.subslices_per_slice == 3)
            .then(|| topology.eus() / 2)
    }

    /// The most threads in a work-group, which must fit in one subslice or pool.
    pub fn threads_per_group(&self, topology: Topology) -> u32 {
        let eus = self
            .eus_per_pool(topology)
            .unwrap_or(topology.eus_per_subslice);
        self.max_threads_per_group
            .min(eus * topology.threads_per_eu)
    }

    /// The most threads in a work-group that every part of the platform can run.
    pub fn min_threads_per_group(&self) -> u32 {
        self.parts
            .iter()
            .map(|part| self.threads_per_group(part.topology))
            .min()
            .unwrap_or(1)
    }

    /// The threads that scratch space must have room for. Thread ids are sparse, so there are more than exist.
    pub fn scratch_slots(&self, topology: Topology) -> u32 {
        let subslices = self
            .scratch_subslices_per_slice
            .max(topology.subslices_per_slice);
        let slots = self
            .scratch_slots_per_subslice
            .max(topology.eus_per_subslice * topology.threads_per_eu);
        topology.slices * subslices * slots
    }
}

impl PartialEq for Platform {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Platform {}

impl fmt::Debug for Platform {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl fmt::Display for Generation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.description())
    }
}

/// One size of a platform.
#[derive(Debug, PartialEq, Eq)]
pub struct Part {
    /// Such as `gt2`.
    pub name: &'static str,
    /// Before fusing.
    pub topology: Topology,
    pub l3_kib: u32,
    pub pci_ids: &'static [u16],
}

/// How a part's threads are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topology {
    pub slices: u32,
    pub subslices_per_slice: u32,
    pub eus_per_subslice: u32,
    pub threads_per_eu: u32,
}

impl Topology {
    pub fn subslices(self) -> u32 {
        self.slices * self.subslices_per_slice
    }

    pub fn eus(self) -> u32 {
        self.subslices() * self.eus_per_subslice
    }

    pub fn threads(self) -> u32 {
        self.eus() * self.threads_per_eu
    }
}

/// One GPU as PCI names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Model {
    pub platform: &'static Platform,
    pub part: &'static Part,
    pub pci_id: u16,
}

impl Model {
    fn new(platform: &'static Platform, part: &'static Part) -> Self {
        Self {
            platform,
            part,
            pci_id: part.pci_ids[0],
        }
    }

    /// Every part of every platform, each with its first PCI id.
    pub fn all() -> impl Iterator<Item = Self> {
        PLATFORMS.iter().flat_map(|platform| {
            platform
                .parts
                .iter()
                .map(move |part| Self::new(platform, part))
        })
    }

    pub fn by_pci_id(pci_id: u16) -> Option<Self> {
        Self::all()
            .find(|model| model.part.pci_ids.contains(&pci_id))
            .map(|model| Self { pci_id, ..model })
    }

    /// Reads a platform (`bxt`), a part (`bxt-2x6`) or a PCI id (`0x5a85`).
    pub fn by_name(name: &str) -> Option<Self> {
        if let Some(digits) = name.strip_prefix("0x") {
            return Self::by_pci_id(u16::from_str_radix(digits, 16).ok()?);
        }
        match name.split_once('-') {
            Some((platform, part)) => {
                Self::all().find(|each| each.platform.name == platform && each.part.name == part)
            }
            None => Platform::by_name(name).map(Platform::default_model),
        }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.platform.name, self.part.name)
    }
}

/// The sizes that a field can name, as rising `(code, bytes)` pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeCodes(&'static [(u32, u32)]);

impl SizeCodes {
    /// The code and the size of the smallest entry that holds `bytes`.
    pub fn fit(self, bytes: u32) -> Option<(u32, u32)> {
        self.0.iter().copied().find(|&(_, size)| size >= bytes)
    }

    /// The bytes that `code` stands for.
    pub fn bytes(self, code: u32) -> Option<u32> {
        self.0
            .iter()
            .find(|entry| entry.0 == code)
            .map(|entry| entry.1)
    }

    /// The largest size, in bytes.
    pub fn max(self) -> u32 {
        self.0.last().map_or(0, |entry| entry.1)
    }
}
