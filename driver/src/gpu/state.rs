//! Surface and sampler state.

use cruller_commands::Format;
use cruller_commands::commands::{
    AddressMode, Filter, SamplerState, SurfaceState, SurfaceType, Tiling,
};
use cruller_platforms::{Feature, Platform, Rule};
use cruller_program::ImageKind;

use super::layout::{self, ROW_ALIGNMENT};
use super::{Error, Image, Result};
use cruller_program::clk;

/// Raw surfaces start and end on dwords.
pub(super) const RAW_ALIGNMENT: u64 = 4;

fn surface(
    platform: &Platform,
    surface_type: SurfaceType,
    format: &Format,
    address: u64,
) -> SurfaceState {
    SurfaceState {
        surface_type,
        format: format.code,
        address,
        mocs: platform.mocs_cached,
        vertical_alignment: ROW_ALIGNMENT as u32,
        ..SurfaceState::default()
    }
}

/// Reads as zero, and drops writes. The hardware wants it tiled (Mesa, isl_surface_state.c).
pub(super) fn null_surface(platform: &Platform) -> SurfaceState {
    SurfaceState {
        tiling: Tiling::Y,
        ..surface(platform, SurfaceType::Null, Format::R32_UINT, 0)
    }
}

pub(super) fn raw_surface(platform: &Platform, address: u64, bytes: u64) -> Result<SurfaceState> {
    let bytes = bytes.next_multiple_of(RAW_ALIGNMENT);
    if bytes > platform.max_raw_buffer.into() {
        return Err(Error::Limit(format!(
            "a surface of {bytes} bytes is more than {} has",
            platform.title
        )));
    }
    let mut state = surface(platform, SurfaceType::Buffer, Format::RAW, address);
    state.set_buffer_elements(platform.generation, bytes as u32)?;
    Ok(state)
}

/// One raw buffer whose offsets are addresses. It needs no relocation.
pub(super) fn address_space_surface(platform: &Platform) -> Result<SurfaceState> {
    let bytes = 1u32.checked_shl(platform.address_bits).ok_or_else(|| {
        Error::Limit(format!(
            "no surface covers the address space of {}",
            platform.title
        ))
    })?;
    let mut state = surface(platform, SurfaceType::Buffer, Format::RAW, 0);
    state.set_buffer_elements(platform.generation, bytes)?;
    Ok(state)
}

pub(super) fn image_surface(
    platform: &Platform,
    address: u64,
    image: &Image,
) -> Result<SurfaceState> {
    let (surface_type, array) = match image.kind {
        ImageKind::D1Buffer => {
            let mut state = surface(platform, SurfaceType::Buffer, image.format, address);
            state.set_buffer_elements(platform.generation, image.size[0])?;
            return Ok(SurfaceState {
                pitch: image.format.bytes() - 1,
                ..state
            });
        }
        ImageKind::D1 => (SurfaceType::OneD, false),
        ImageKind::D1Array => (SurfaceType::OneD, true),
        ImageKind::D2 | ImageKind::D2Depth => (SurfaceType::TwoD, false),
        ImageKind::D2Array | ImageKind::D2ArrayDepth => (SurfaceType::TwoD, true),
        ImageKind::D3 => (SurfaceType::ThreeD, false),
    };
    let layout = &image.layout;
    let layer_rows = match image.kind {
        ImageKind::D1Array if platform.has(Feature::Linear1dSurfaces) => {
            layout.slice_pitch / image.format.bytes() as usize
        }
        _ if array || image.kind == ImageKind::D3 => layout.slice_rows(),
        _ => 0,
    };
    let [width, height, depth] = image.size.map(|side| side.saturating_sub(1));
    let mut state = SurfaceState {
        array,
        width,
        height,
        depth,
        view_extent: depth,
        pitch: u32::try_from(layout.row_pitch - 1).unwrap_or(u32::MAX),
        tiling: match layout.tiling {
            layout::Tiling::Linear => Tiling::Linear,
            layout::Tiling::X(_) => Tiling::X,
            layout::Tiling::Y(_) => Tiling::Y,
        },
        layer_rows: layer_rows as u32,
        chroma_row: layout.chroma_row.unwrap_or(0) as u32,
        lod0_array_spacing: true,
        ..surface(platform, surface_type, image.format, address)
    };
    if image.format.yuv.is_some() && platform.imposes(Rule::YuvVerticalAlignment) {
        // Such an image has one slice, so this moves no pixel.
        state.vertical_alignment = 2;
    }
    Ok(state)
}

/// The state for a sampler with these `CLK_*` bits.
pub(super) fn sampler(bits: u32, border_colour: u32) -> SamplerState {
    let normalized = bits & clk::NORMALIZED != 0;
    let mode = match bits & clk::ADDRESS_MASK {
        clk::ADDRESS_CLAMP => AddressMode::ClampBorder,
        // The hardware, like OpenCL, repeats only normalized coordinates.
        clk::ADDRESS_REPEAT if normalized => AddressMode::Wrap,
        clk::ADDRESS_MIRRORED_REPEAT if normalized => AddressMode::Mirror,
        _ => AddressMode::Clamp,
    };
    let linear = bits & clk::FILTER_LINEAR != 0;
    let filter = if linear {
        Filter::Linear
    } else {
        Filter::Nearest
    };
    SamplerState {
        min_filter: filter,
        mag_filter: filter,
        address_x: mode,
        address_y: mode,
        address_z: mode,
        unnormalized: !normalized,
        border_colour,
        // Rounding would move a coordinate just below a texel's edge into the next texel.
        round_u_min: linear,
        round_u_mag: linear,
        round_v_min: linear,
        round_v_mag: linear,
        round_r_min: linear,
        round_r_mag: linear,
        ..SamplerState::default()
    }
}
