//! The common messages on eight lanes at once, with AVX2. Each step gives the bits that `filter` gives.

use std::arch::x86_64::*;

use cruller_commands::commands::{AddressMode, ChannelSelect};

use super::filter::{FAR, Filter};
use super::{Action, Plan, SIMD4X2};
use crate::surface::{Gather, Texel, Texels};

const LANES: usize = 8;
const BYTES: usize = size_of::<__m256i>();

/// Exists only where the host has AVX2.
pub(super) struct VectorPath(Gather);

/// An index along one axis, moved into the surface, and the lanes for which it stands for the border.
#[derive(Clone, Copy)]
struct Tap {
    at: __m256i,
    outside: __m256i,
}

impl VectorPath {
    pub fn new(plan: &Plan) -> Option<Self> {
        let clamps =
            |mode: &AddressMode| matches!(mode, AddressMode::Clamp | AddressMode::ClampBorder);
        let is_common = match &plan.action {
            Action::Sample(filter) => filter.modes[..2].iter().all(clamps),
            Action::Load(_) => true,
            Action::Size => false,
        };
        let fits = is_common && plan.lanes != SIMD4X2 && !plan.half_return;
        Gather::new(&plan.surface)
            .filter(|_| fits && is_x86_feature_detected!("avx2"))
            .map(Self)
    }

    pub fn run(&self, plan: &Plan, payload: &[u8], mask: u32, response: &mut [u8]) {
        // SAFETY: `new` found AVX2.
        unsafe { self.message(plan, payload, mask, response) }
    }

    #[target_feature(enable = "avx2")]
    fn message(&self, plan: &Plan, payload: &[u8], mask: u32, response: &mut [u8]) {
        let groups = plan.lanes / LANES;
        for group in (0..groups).filter(|group| (mask >> (group * LANES)) as u8 != 0) {
            let parameter = |index: usize| {
                let start = plan.first_parameter + (index * groups + group) * BYTES;
                payload
                    .get(start..start + BYTES)
                    .map_or(_mm256_setzero_si256(), bytemuck::pod_read_unaligned)
            };
            let at = [
                parameter(plan.coordinates[0]),
                parameter(plan.coordinates[1]),
            ];
            let texels = match &plan.action {
                Action::Sample(filter) => self.sample(plan, filter, at),
                Action::Load(Some(level)) => self.load(plan, at, parameter(*level)),
                _ => self.load(plan, at, _mm256_setzero_si256()),
            };
            let bits = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
            let own = _mm256_and_si256(_mm256_set1_epi32((mask >> (group * LANES)) as i32), bits);
            let enabled = _mm256_cmpeq_epi32(own, bits);
            for (start, select) in plan.channels.iter().zip(plan.surface.channel_select) {
                let whole = start.and_then(|start| response.get_mut(start..start + groups * BYTES));
                let Some(out) = whole.map(|whole| &mut whole[group * BYTES..][..BYTES]) else {
                    continue;
                };
                let value = match select {
                    ChannelSelect::Zero => _mm256_setzero_si256(),
                    ChannelSelect::One => _mm256_set1_epi32(plan.surface.codec.one() as i32),
                    ChannelSelect::Red => texels[0],
                    ChannelSelect::Green => texels[1],
                    ChannelSelect::Blue => texels[2],
                    ChannelSelect::Alpha => texels[3],
                };
                let merged = _mm256_blendv_epi8(bytemuck::pod_read_unaligned(out), value, enabled);
                out.copy_from_slice(bytemuck::bytes_of(&merged));
            }
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn load(&self, plan: &Plan, at: [__m256i; 2], level: __m256i) -> Texels {
        let mut x = tap(plan, 0, at[0], true);
        x.outside = _mm256_or_si256(x.outside, differs(level, _mm256_setzero_si256()));
        self.fetch(x, tap(plan, 1, at[1], true), || {
            plan.surface.codec.restrict([0; 4])
        })
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn sample(&self, plan: &Plan, filter: &Filter, at: [__m256i; 2]) -> Texels {
        let position = |axis: usize| {
            let mut value = _mm256_castsi256_ps(at[axis]);
            if filter.normalized {
                value = _mm256_mul_ps(value, _mm256_set1_ps(plan.surface.extent[axis] as f32));
            }
            if filter.linear {
                value = _mm256_sub_ps(value, _mm256_set1_ps(0.5));
            }
            let number = _mm256_and_ps(value, _mm256_cmp_ps::<_CMP_ORD_Q>(value, value));
            _mm256_min_ps(
                _mm256_max_ps(number, _mm256_set1_ps(-FAR)),
                _mm256_set1_ps(FAR),
            )
        };
        let positions = [position(0), position(1)];
        let floors = [_mm256_floor_ps(positions[0]), _mm256_floor_ps(positions[1])];
        let side = |axis: usize, step: usize| {
            let index = _mm256_add_epi32(
                _mm256_cvttps_epi32(floors[axis]),
                _mm256_set1_epi32(step as i32),
            );
            tap(
                plan,
                axis,
                index,
                filter.modes[axis] == AddressMode::ClampBorder,
            )
        };
        if !filter.linear {
            return self.fetch(side(0, 0), side(1, 0), || filter.border);
        }
        let share = |axis: usize, step: usize| {
            let fraction = _mm256_sub_ps(positions[axis], floors[axis]);
            [_mm256_sub_ps(_mm256_set1_ps(1.0), fraction), fraction][step]
        };
        let mut sums = [_mm256_setzero_ps(); 4];
        for [right, down] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
            let weight = _mm256_mul_ps(share(0, right), share(1, down));
            let counts = _mm256_cmp_ps::<_CMP_NEQ_UQ>(weight, _mm256_setzero_ps());
            let texels = self.fetch(side(0, right), side(1, down), || filter.border);
            for (sum, texel) in sums.iter_mut().zip(texels) {
                let term = _mm256_mul_ps(weight, _mm256_castsi256_ps(texel));
                *sum = _mm256_blendv_ps(*sum, _mm256_add_ps(*sum, term), counts);
            }
        }
        bytemuck::cast(sums)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn fetch(&self, x: Tap, y: Tap, border: impl Fn() -> Texel) -> Texels {
        // SAFETY: a tap is inside the surface.
        let mut texels = unsafe { self.0.texels(x.at, y.at) };
        let outside = _mm256_or_si256(x.outside, y.outside);
        if _mm256_testz_si256(outside, outside) == 0 {
            for (texel, colour) in texels.iter_mut().zip(border()) {
                *texel = _mm256_blendv_epi8(*texel, _mm256_set1_epi32(colour as i32), outside);
            }
        }
        texels
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn tap(plan: &Plan, axis: usize, index: __m256i, has_border: bool) -> Tap {
    let index = _mm256_add_epi32(index, _mm256_set1_epi32(plan.offset[axis]));
    let last = _mm256_set1_epi32(plan.surface.extent[axis] as i32 - 1);
    let at = _mm256_min_epi32(_mm256_max_epi32(index, _mm256_setzero_si256()), last);
    let outside = if has_border {
        differs(at, index)
    } else {
        _mm256_setzero_si256()
    };
    Tap { at, outside }
}

#[inline]
#[target_feature(enable = "avx2")]
fn differs(a: __m256i, b: __m256i) -> __m256i {
    _mm256_xor_si256(_mm256_cmpeq_epi32(a, b), _mm256_set1_epi32(-1))
}

#[cfg(test)]
mod tests {
    use cruller_commands::Format;

    use super::*;
    use crate::surface::{Surface, Tiling};

    #[test]
    fn it_gives_the_bits_of_the_lane_by_lane_path() {
        let random = &mut fastrand::Rng::with_seed(1);
        // No byte makes a float's exponent all ones, since the order of operands decides which NaN a sum is.
        let mut memory = Vec::from_iter((0..64 << 10).map(|_| random.u8(..) & !8));
        let mut compared = 0;
        for _ in 0..20_000 {
            let format = Format::ALL[random.usize(..Format::ALL.len())];
            let tiling = random
                .choice([Tiling::LINEAR, Tiling::X, Tiling::Y])
                .unwrap();
            let extent = [random.u32(1..48), random.u32(1..48)];
            let origin = [4 * random.u64(..3), 2 * random.u64(..3)];
            let selects = [(); 4].map(|_| random.choice(ChannelSelect::ALL).unwrap());
            let surface = Surface::in_memory(&mut memory, format, tiling, extent, origin, selects);
            let filter = Filter {
                linear: random.bool() && !format.is_integer(),
                normalized: random.bool(),
                modes: [(); 3].map(|_| {
                    random
                        .choice([AddressMode::Clamp, AddressMode::ClampBorder])
                        .unwrap()
                }),
                border: [1f32, 2.0, 3.0, 4.0].map(f32::to_bits),
            };
            let is_load = random.u8(..3) == 0;
            let scale = if filter.normalized { 1.0 } else { 32.0 };
            let payload = [(); 40].map(|_| match random.u8(..16) {
                0 => random.u32(..),
                1 => f32::NAN.to_bits(),
                2..6 => 0,
                _ if is_load => random.i32(-4..40) as u32,
                _ => (random.i32(-16..80) as f32 / 64.0 * scale).to_bits(),
            });
            let lanes = random.choice([8, 16]).unwrap();
            let plan = Plan {
                action: if is_load {
                    Action::Load(random.bool().then_some(2))
                } else {
                    Action::Sample(filter)
                },
                surface,
                lanes,
                first_parameter: 0,
                coordinates: [0, 1, 3],
                offset: [random.i32(-2..3), random.i32(-2..3), 0],
                channels: [0, 1, 2, 3]
                    .map(|channel| (random.u8(..4) != 0).then_some(channel * lanes * 4)),
                half_return: false,
            };
            let Some(vector) = VectorPath::new(&plan) else {
                continue;
            };
            let mask = random.u32(..) | random.u32(..);
            let [mut got, mut wanted] = [[0xee; 256]; 2];
            vector.run(&plan, bytemuck::cast_slice(&payload), mask, &mut got);
            plan.run(
                bytemuck::cast_slice(&payload),
                mask,
                &mut wanted,
                &mut |_| {},
            );
            assert_eq!(got, wanted, "{format:?}, {tiling:?}");
            compared += 1;
        }
        assert!(compared > 8_000, "{compared}");
    }
}
