//! The extensions and OpenCL C features of each platform, from `isa/api/extensions.toml`.

use cruller_client::Target;
use cruller_platforms::{Feature, Platform};

struct Row {
    name: &'static str,
    needs: Option<Feature>,
    platform: bool,
}

cruller_gen_macros::api_tables!(extensions);

fn offered(rows: &'static [Row], platform: &Platform) -> impl Iterator<Item = &'static str> {
    rows.iter()
        .filter(|row| row.needs.is_none_or(|feature| platform.has(feature)))
        .map(|row| row.name)
}

/// What a device of this platform lists under `CL_DEVICE_EXTENSIONS`.
pub fn extensions(platform: &Platform) -> impl Iterator<Item = &'static str> {
    offered(EXTENSIONS, platform)
}

/// What a device of this platform lists under `CL_DEVICE_OPENCL_C_FEATURES`.
pub fn features(platform: &Platform) -> impl Iterator<Item = &'static str> {
    offered(FEATURES, platform)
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

pub(crate) fn platform_extensions() -> impl Iterator<Item = &'static str> {
    EXTENSIONS
        .iter()
        .filter(|row| row.platform)
        .map(|row| row.name)
}
