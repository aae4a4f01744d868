//! From coordinates to texels: addressing and filtering.
//!
//! Weights are exact here. Hardware keeps eight bits of them.

use cruller_commands::commands::AddressMode;

use crate::surface::{Surface, Texel};

/// Far outside any surface, and small enough that a float near it still converts exactly.
pub(super) const FAR: f32 = (1 << 22) as f32;

/// One sampler state, applied to one surface.
pub(super) struct Filter {
    pub linear: bool,
    pub normalized: bool,
    pub modes: [AddressMode; 3],
    /// As the surface's format returns it.
    pub border: Texel,
}

/// The texels along one axis that a sample takes, each `None` in the border, and the weight of the second.
#[derive(Clone, Copy)]
struct Taps {
    at: [Option<u32>; 2],
    weight: f32,
}

impl Taps {
    const fn only(at: Option<u32>) -> Self {
        Self {
            at: [at, at],
            weight: 0.0,
        }
    }
}

impl Filter {
    /// Samples at `position`, moved by whole texels. `touch` is told of each texel that is read.
    #[inline]
    pub fn sample(
        &self,
        surface: &Surface,
        position: [f32; 3],
        offset: [i32; 3],
        touch: &mut impl FnMut(*mut u8),
    ) -> Texel {
        let axes = (surface.dimensions() - u32::from(surface.array)) as usize;
        let taps = |axis: usize| {
            if axis < axes {
                self.taps(
                    self.modes[axis],
                    position[axis],
                    offset[axis],
                    surface.extent[axis],
                )
            } else if axis == axes && surface.array {
                Taps::only(Some(
                    (position[axis].round_ties_even() as u32).min(surface.extent[axis] - 1),
                ))
            } else {
                Taps::only(Some(0))
            }
        };
        self.blend(surface, [taps(0), taps(1), taps(2)], axes, touch)
    }

    #[inline]
    fn taps(&self, mode: AddressMode, coordinate: f32, offset: i32, size: u32) -> Taps {
        let scaled = match mode {
            _ if !self.normalized => coordinate,
            // Whole periods come off before scaling, which would round the fraction away.
            AddressMode::Wrap => (coordinate - coordinate.floor()) * size as f32,
            AddressMode::Mirror if offset == 0 => {
                (coordinate - 2.0 * (0.5 * coordinate).round_ties_even()).abs() * size as f32
            }
            _ => coordinate * size as f32,
        };
        let centred = if self.linear { scaled - 0.5 } else { scaled };
        let centred = if centred.is_nan() {
            0.0
        } else {
            centred.clamp(-FAR, FAR)
        };
        let truncated = centred as i32;
        let floor = truncated - i32::from(truncated as f32 > centred);
        let first = address(mode, floor + offset, size);
        if !self.linear {
            return Taps::only(first);
        }
        Taps {
            at: [first, address(mode, floor + offset + 1, size)],
            weight: centred - floor as f32,
        }
    }

    fn blend(
        &self,
        surface: &Surface,
        taps: [Taps; 3],
        axes: usize,
        touch: &mut impl FnMut(*mut u8),
    ) -> Texel {
        let mut fetch = |corner: usize| {
            let [x, y, z] = std::array::from_fn(|axis| taps[axis].at[corner >> axis & 1]);
            let (Some(x), Some(y), Some(z)) = (x, y, z) else {
                return self.border;
            };
            surface.fetch([x, y, z], touch).unwrap_or([0; 4])
        };
        if !self.linear {
            return fetch(0);
        }
        let mut sum = [0.0f32; 4];
        for corner in 0..1 << axes {
            let weight_along = |axis: usize| {
                if corner >> axis & 1 == 0 {
                    1.0 - taps[axis].weight
                } else {
                    taps[axis].weight
                }
            };
            let weight: f32 = (0..axes).map(weight_along).product();
            let texel = fetch(corner);
            // A texel without weight must not spoil the sum with an infinity.
            if weight != 0.0 {
                sum = std::array::from_fn(|channel| {
                    sum[channel] + weight * f32::from_bits(texel[channel])
                });
            }
        }
        sum.map(f32::to_bits)
    }
}

/// The texel that an index stands for, or `None` for the border.
#[inline]
fn address(mode: AddressMode, index: i32, size: u32) -> Option<u32> {
    if (index as u32) < size {
        return Some(index as u32);
    }
    let size = size as i32;
    let inside = match mode {
        AddressMode::ClampBorder => return None,
        AddressMode::Wrap => index.rem_euclid(size),
        AddressMode::Mirror => index
            .rem_euclid(2 * size)
            .min((-1 - index).rem_euclid(2 * size)),
        AddressMode::MirrorOnce => index.max(-1 - index).min(size - 1),
        _ => index.clamp(0, size - 1),
    };
    Some(inside as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mode_maps_indices_as_its_name_says() {
        let row = |mode| {
            (-4..7)
                .map(|index| address(mode, index, 3).map_or(9, |at| at))
                .collect::<Vec<_>>()
        };
        assert_eq!(row(AddressMode::Wrap), [2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0]);
        assert_eq!(row(AddressMode::Mirror), [2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 0]);
        assert_eq!(
            row(AddressMode::MirrorOnce),
            [2, 2, 1, 0, 0, 1, 2, 2, 2, 2, 2]
        );
        assert_eq!(row(AddressMode::Clamp), [0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2]);
        assert_eq!(
            row(AddressMode::ClampBorder),
            [9, 9, 9, 9, 0, 1, 2, 9, 9, 9, 9]
        );
    }
}
