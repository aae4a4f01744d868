//! The extensions and OpenCL C features of each platform, from `isa/api/extensions.toml`.

use cruller_client::Target;
use cruller_platforms::{Feature, Platform};

struct Row {
    name: &'static str,
    needs: Option<Feature>,
    platform: bool,
    /// The major one.
    version: u32,
    spirv_capabilities: &'static [u32],
    /// Each ends in a NUL.
    spirv_extensions: &'static [&'static str],
}

cruller_gen_macros::api_tables!(extensions);

fn offered(rows: &'static [Row], platform: &Platform) -> impl Iterator<Item = &'static Row> {
    rows.iter()
        .filter(|row| row.needs.is_none_or(|feature| platform.has(feature)))
}

fn all_offered(platform: &Platform) -> impl Iterator<Item = &'static Row> {
    offered(EXTENSIONS, platform).chain(offered(FEATURES, platform))
}

/// The major version of an extension or a feature.
pub(crate) fn major_version(name: &str) -> u32 {
    let row = EXTENSIONS
        .iter()
        .chain(FEATURES)
        .find(|row| row.name == name);
    row.map_or(0, |row| row.version)
}

pub(crate) fn spirv_capabilities(platform: &Platform) -> Vec<u32> {
    (all_offered(platform)
        .flat_map(|row| row.spirv_capabilities)
        .copied())
    .collect()
}

/// The addresses of their names, as C strings.
pub(crate) fn spirv_extensions(platform: &Platform) -> Vec<usize> {
    let names = all_offered(platform).flat_map(|row| row.spirv_extensions);
    names
        .map(|name| name.as_ptr().expose_provenance())
        .collect()
}

/// What a device of this platform lists under `CL_DEVICE_EXTENSIONS`.
pub fn extensions(platform: &Platform) -> impl Iterator<Item = &'static str> {
    offered(EXTENSIONS, platform).map(|row| row.name)
}

/// What a device of this platform lists under `CL_DEVICE_OPENCL_C_FEATURES`.
pub fn features(platform: &Platform) -> impl Iterator<Item = &'static str> {
    offered(FEATURES, platform).map(|row| row.name)
}

/// What the compiler must know to build for a device of this platform.
pub fn target(platform: &Platform) -> Target {
    let extensions = extensions(platform)
        .chain(features(platform))
        .map(String::from)
        .collect();
    Target {
        rules: platform.switches().into(),
        platform: platform.name.into(),
        extensions,
    }
}

/// Those that need no device.
pub(crate) fn own_extensions() -> impl Iterator<Item = &'static str> {
    EXTENSIONS
        .iter()
        .filter(|row| row.platform)
        .map(|row| row.name)
}

/// The specification has the platform list what all of its devices offer, and it has at most one.
pub(crate) fn platform_extensions() -> impl Iterator<Item = &'static str> {
    let device = crate::core::Platform::get().device();
    let listed =
        |row: &&Row| (device.as_ref()).map_or(row.platform, |device| device.offers(row.name));
    EXTENSIONS.iter().filter(listed).map(|row| row.name)
}
