//! The other views of an image that a kernel may ask for.

use cruller_commands::Format;
use cruller_commands::commands::SurfaceState;
use cruller_platforms::Platform;
use cruller_program::ImageKind;

use crate::gpu::{Error, Image, Result, state};

const DWORD: u32 = 4;
/// Of a surface that media blocks reach (SNB PRM vol. 4 part 1, 3.9.6).
const BLOCK_BASE_ALIGNMENT: u64 = 32;

/// The pixels as unsigned integers, which typed reads pass on unchanged.
pub(super) fn texels(platform: &Platform, offset: u64, image: &Image) -> Result<SurfaceState> {
    let view = image.format.raw_view(platform);
    let mut state = state::image_surface(platform, offset, image)?;
    state.format = view.format.code;
    let is_buffer = image.kind == ImageKind::D1Buffer;
    let most = if is_buffer {
        platform.max_typed_buffer
    } else {
        platform.max_surface_2d
    } / view.texels;
    if image.size[0] > most {
        return Err(Error::Limit(format!(
            "{} cannot read a writable image of {} that is more than {most} pixels wide",
            platform.title, image.format.name
        )));
    }
    let width = image.size[0] * view.texels;
    if is_buffer {
        state.set_buffer_elements(platform.generation, width)?;
        state.pitch = view.format.bytes() - 1;
    } else {
        state.width = width - 1;
    }
    Ok(state)
}

/// For media blocks, a surface's width counts dwords, and its format only decides what repeats beyond its edges.
pub(super) fn blocks(platform: &Platform, offset: u64, image: &Image) -> Result<SurfaceState> {
    if !offset.is_multiple_of(BLOCK_BASE_ALIGNMENT) {
        return Err(Error::Limit(format!(
            "an image that is read or written in blocks must start at a multiple of {BLOCK_BASE_ALIGNMENT} bytes"
        )));
    }
    let pixel = image.format.bytes();
    let dwords = (image.size[0] * pixel).div_ceil(DWORD);
    if dwords > platform.max_surface_2d {
        return Err(Error::Limit(format!(
            "an image that is read or written in blocks can have rows of at most {} bytes",
            platform.max_surface_2d * DWORD
        )));
    }
    let mut state = state::image_surface(platform, offset, image)?;
    state.width = dwords - 1;
    if pixel > DWORD {
        state.format = Format::R32_UINT.code;
    }
    Ok(state)
}
