//! Eight texels at once with AVX2, from the common kinds of surface. [`Surface::fetch`] is the definition.

use std::arch::x86_64::*;

use cruller_commands::commands::SurfaceType;
use cruller_commands::formats::Number;

use super::Surface;
use super::texel::{ones, slots};

const DWORD: u32 = 4;

/// One register for each channel.
pub(crate) type Texels = [__m256i; 4];

pub(crate) struct Gather {
    /// All texels are in the `i32::MAX` bytes from here, with the whole dwords that hold them.
    start: *const u8,
    bytes: u32,
    origin: [i32; 2],
    pitch: i32,
    column_bytes_log2: u32,
    rows_log2: u32,
    number: Number,
    /// Each channel's first bit in the pixel, and its width.
    fields: [Option<(u32, u32)>; 4],
    /// What the other channels read as.
    missing: [u32; 4],
}

// SAFETY: the pointer is into a dispatch's objects, which all its workers share.
unsafe impl Send for Gather {}

impl Gather {
    pub fn new(surface: &Surface) -> Option<Self> {
        let format = surface.format();
        let bytes = surface.codec.bytes;
        let is_plain = (surface.kind, surface.array) == (SurfaceType::TwoD, false)
            && !surface.tiling.is_swizzled()
            && format.yuv.is_none()
            && bytes.is_power_of_two()
            && surface.stride == u64::from(bytes)
            && surface.pitch.is_multiple_of(bytes.into());
        let mut fields = [None; 4];
        let mut first = 0;
        for &(channel, bits) in format.channels {
            let bits = u32::from(bits);
            let converts = match format.number {
                Number::Unorm => bits <= 16,
                Number::Float => bits == 32,
                Number::Uint | Number::Sint => true,
                _ => false,
            };
            if !is_plain || !converts || first % u32::BITS + bits > u32::BITS {
                return None;
            }
            fields[slots(channel)].fill(Some((first, bits)));
            first += bits;
        }
        // An offset grows with each coordinate.
        let [right, bottom] =
            [0, 1].map(|axis| surface.origin[axis] + u64::from(surface.extent[axis]) - 1);
        let last = surface
            .tiling
            .offset(right * surface.stride, bottom, surface.pitch);
        let end = (last + u64::from(bytes)).next_multiple_of(DWORD.into());
        i32::try_from(end).ok().filter(|_| is_plain)?;
        Some(Self {
            start: surface.span.at(0, end)?,
            bytes,
            origin: surface.origin.map(|texels| texels as i32),
            pitch: surface.pitch as i32,
            column_bytes_log2: surface.tiling.column_bytes_log2,
            rows_log2: surface.tiling.rows_log2,
            number: format.number,
            fields,
            missing: surface.codec.restrict([0; 4]),
        })
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn offsets(&self, x: __m256i, y: __m256i) -> __m256i {
        let left = |value, by: u32| _mm256_sll_epi32(value, _mm_cvtsi32_si128(by as i32));
        let split = |value, bits: u32| {
            let low = _mm256_set1_epi32((1 << bits) - 1);
            [
                _mm256_andnot_si256(low, value),
                _mm256_and_si256(low, value),
            ]
        };
        let byte = left(
            _mm256_add_epi32(x, _mm256_set1_epi32(self.origin[0])),
            self.bytes.ilog2(),
        );
        let row = _mm256_add_epi32(y, _mm256_set1_epi32(self.origin[1]));
        let [column, in_column] = split(byte, self.column_bytes_log2);
        let [tile_row, in_tile] = split(row, self.rows_log2);
        _mm256_add_epi32(
            _mm256_add_epi32(left(column, self.rows_log2), in_column),
            _mm256_add_epi32(
                _mm256_mullo_epi32(tile_row, _mm256_set1_epi32(self.pitch)),
                left(in_tile, self.column_bytes_log2),
            ),
        )
    }

    /// # Safety
    /// Every lane's coordinates are inside the surface.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub unsafe fn texels(&self, x: __m256i, y: __m256i) -> Texels {
        let offsets = self.offsets(x, y);
        let within = _mm256_set1_epi32(if self.bytes < DWORD {
            DWORD as i32 - 1
        } else {
            0
        });
        let whole: [u32; 8] = bytemuck::cast(_mm256_andnot_si256(within, offsets));
        let skipped = _mm256_slli_epi32::<3>(_mm256_and_si256(within, offsets));
        let mut dwords = [_mm256_setzero_si256(); 4];
        for (index, dword) in dwords[..self.bytes.div_ceil(DWORD) as usize]
            .iter_mut()
            .enumerate()
        {
            // SAFETY: `new` found the dwords of all texels in the span.
            let read = |lane: usize| unsafe {
                self.start
                    .add(whole[lane] as usize)
                    .cast::<i32>()
                    .add(index)
                    .read_unaligned()
            };
            // Eight loads are faster than one gather on most hosts.
            let loaded = _mm256_setr_epi32(
                read(0),
                read(1),
                read(2),
                read(3),
                read(4),
                read(5),
                read(6),
                read(7),
            );
            *dword = _mm256_srlv_epi32(loaded, skipped);
        }
        let mut texels = [_mm256_setzero_si256(); 4];
        for (channel, texel) in texels.iter_mut().enumerate() {
            let Some((first, bits)) = self.fields[channel] else {
                *texel = _mm256_set1_epi32(self.missing[channel] as i32);
                continue;
            };
            let count = |bits: u32| _mm_cvtsi32_si128(bits as i32);
            let dword = dwords[(first / u32::BITS) as usize % dwords.len()];
            let at_top = _mm256_sll_epi32(dword, count(u32::BITS - first % u32::BITS - bits));
            let raw = _mm256_srl_epi32(at_top, count(u32::BITS - bits));
            *texel = match self.number {
                Number::Sint => _mm256_sra_epi32(at_top, count(u32::BITS - bits)),
                Number::Unorm => _mm256_castps_si256(_mm256_div_ps(
                    _mm256_cvtepi32_ps(raw),
                    _mm256_set1_ps(ones(bits) as f32),
                )),
                _ => raw,
            };
        }
        texels
    }
}

#[cfg(test)]
impl Surface {
    /// A 2D image in `memory`, whose rows are 1,024 bytes apart.
    pub fn in_memory(
        memory: &mut [u8],
        format: &'static cruller_commands::Format,
        tiling: super::Tiling,
        [width, height]: [u32; 2],
        origin: [u64; 2],
        channel_select: [cruller_commands::commands::ChannelSelect; 4],
    ) -> Self {
        Self {
            kind: SurfaceType::TwoD,
            codec: super::Codec::new(format),
            extent: [width, height, 1],
            array: false,
            channel_select,
            // SAFETY: the test keeps the memory for longer than the surface.
            span: unsafe {
                crate::memory::Span::new(0, memory.as_mut_ptr(), memory.len() as u64, false)
            },
            tiling,
            pitch: 1024,
            stride: format.bytes().into(),
            layer_step: [0; 2],
            origin,
            chroma_origin: [0; 2],
            cached: None,
        }
    }
}
