//! The sampler: its messages, and the state that they name.

mod cache;
mod filter;
mod vector;

use std::sync::atomic::Ordering;

use cruller_commands::Packet;
use cruller_commands::commands::{
    self, AddressMode, BorderColour, ChannelSelect, SamplerState, SurfaceType,
};
use cruller_commands::messages::{
    Lengths, SamplerControl, SamplerHeader, SamplerOp, SamplerParameter, ThreadHeader,
};
use cruller_instructions::GRF_BYTES;
use cruller_platforms::{Feature, Rule};
use half::f16;

pub(crate) use self::cache::{CachedImage, Shared};
use self::filter::Filter;
use self::vector::VectorPath;
use crate::Fault;
use crate::eu::Launch;
use crate::surface::{Surface, Texel};

const MAX_LANES: usize = 16;
/// A SIMD4x2 message has two lanes. Each has four consecutive dwords of one register, and four bits of the mask.
const SIMD4X2: usize = 2;
const CHANNELS: usize = 4;
/// With this many lanes, the last operation's code flushes the cache (Beignet, gen8_encoder.cpp).
const FLUSH_LANES: u32 = 32;
const IDENTITY: [ChannelSelect; 4] = [
    ChannelSelect::Red,
    ChannelSelect::Green,
    ChannelSelect::Blue,
    ChannelSelect::Alpha,
];
/// What strict mode returns where Gen7 gets the border of an integer surface wrong.
const WRONG_BORDER: Texel = [0x5bad_b0de; 4];
/// Kernels have few distinct messages. One that computes its descriptors must not grow the list for ever.
const MAX_PLANS: usize = 64;

/// One host thread's sampler, for one dispatch.
#[derive(Default)]
pub(crate) struct Sampler {
    plans: Vec<(Key, Plan, Option<VectorPath>)>,
}

/// What a thread sends.
pub(crate) struct Request<'a> {
    pub descriptor: u32,
    /// The thread's own, which stands in for an absent header.
    pub r0: &'a [u8],
    pub payload: &'a [u8],
    /// The lanes that get a result.
    pub mask: u32,
}

/// All that decides a [`Plan`]: the descriptor, and the dwords of the header that hold its controls.
type Key = [u32; 3];

/// A message, decoded together with its surface and its sampler state.
struct Plan {
    action: Action,
    surface: Surface,
    lanes: usize,
    /// Where the parameters start in the payload.
    first_parameter: usize,
    /// Which parameter each coordinate is.
    coordinates: [usize; 3],
    offset: [i32; 3],
    /// Where each channel goes in the response, if it is returned.
    channels: [Option<usize>; 4],
    half_return: bool,
}

enum Action {
    Sample(Filter),
    /// Reads a texel, at the level in this parameter.
    Load(Option<usize>),
    Size,
}

impl Sampler {
    /// Serves a message. `lines` takes the cache line of each texel that is read.
    pub fn message(
        &mut self,
        launch: &Launch,
        Request {
            descriptor,
            r0,
            payload,
            mask,
        }: Request,
        response: &mut [u8],
        lines: Option<&mut Vec<u64>>,
    ) -> Result<(), Fault> {
        let generation = launch.platform.generation;
        let lengths = Lengths::decode(generation, descriptor)?;
        let dwords = |bytes: &[u8]| {
            bytes
                .get(..GRF_BYTES)
                .map(bytemuck::pod_read_unaligned::<[u32; 8]>)
        };
        let words = dwords(if lengths.header { payload } else { r0 });
        let words = words
            .ok_or_else(|| Fault::Invalid("a sampler message without a payload".to_owned()))?;
        let word = |field: cruller_commands::Field| {
            field
                .place(generation)
                .map_or(0, |place| words[place.dword])
        };
        let controls = if lengths.header {
            word(SamplerHeader::DISABLED_CHANNELS)
        } else {
            0
        };
        let key = [descriptor, controls, word(SamplerHeader::SAMPLER_STATE)];

        let index = match self.plans.iter().position(|(known, ..)| *known == key) {
            Some(index) => index,
            None => {
                let control = SamplerControl::decode(generation, descriptor)?;
                if control.lanes == FLUSH_LANES && control.op == SamplerOp::Ld2dss {
                    launch.sampling.invalidate();
                    return Ok(());
                }
                let header = if lengths.header {
                    SamplerHeader::unpack(generation, &words)?
                } else {
                    let sampler_state = ThreadHeader::unpack(generation, &words)?.sampler_state;
                    SamplerHeader {
                        sampler_state,
                        ..Default::default()
                    }
                };
                let plan = Plan::new(launch, control, lengths, header)?;
                self.plans.truncate(MAX_PLANS);
                let vector = VectorPath::new(&plan).filter(|_| !launch.options.portable);
                self.plans.push((key, plan, vector));
                self.plans.len() - 1
            }
        };
        let (_, plan, vector) = &self.plans[index];
        match (lines, vector) {
            (None, Some(vector)) => vector.run(plan, payload, mask, response),
            (Some(lines), _) => plan.run(payload, mask, response, &mut |pixel| {
                lines.push(pixel as u64 / 64)
            }),
            (None, None) => plan.run(payload, mask, response, &mut |_| {}),
        }
        Ok(())
    }
}

impl Plan {
    fn new(
        launch: &Launch,
        control: SamplerControl,
        lengths: Lengths,
        header: SamplerHeader,
    ) -> Result<Self, Fault> {
        let platform = launch.platform;
        let lanes = control.lanes as usize;
        if !matches!(
            (lanes, control.op),
            (8 | MAX_LANES, _) | (SIMD4X2, SamplerOp::Ld)
        ) {
            return Err(Fault::NotModelled(format!(
                "the sampler message {:?} with {lanes} lanes",
                control.op
            )));
        }
        let surface = Surface::bound(launch, control.bti as u8)?;
        if launch.options.strict && platform.imposes(Rule::PlanarSize) && surface.is_ragged_planar()
        {
            return Err(Fault::breach(Rule::PlanarSize));
        }
        let sample = || {
            read_filter(launch, &surface, header.sampler_state, control.sampler).map(Action::Sample)
        };
        // With one level, neither a level of detail nor a bias nor a gradient changes the result.
        let order = control.op.parameters(platform);
        let index = |wanted| order.iter().position(|&parameter| parameter == wanted);
        let axes = [
            SamplerParameter::U,
            SamplerParameter::V,
            SamplerParameter::R,
        ];
        let coordinates = axes.map(|axis| index(axis).unwrap_or(0));
        let action = match control.op {
            SamplerOp::Resinfo => Action::Size,
            SamplerOp::Ld | SamplerOp::LdLz => Action::Load(index(SamplerParameter::Lod)),
            SamplerOp::Sample
            | SamplerOp::SampleLz
            | SamplerOp::SampleLod
            | SamplerOp::SampleBias
            | SamplerOp::SampleDerivatives => sample()?,
            other => return Err(Fault::NotModelled(format!("the sampler message {other:?}"))),
        };
        let (action, coordinates) = match lanes {
            // The order is u, v, r and the level on every generation (Mesa, brw_vec4_nir.cpp).
            SIMD4X2 => (Action::Load(Some(3)), [0, 1, 2]),
            _ => (action, coordinates),
        };
        if let Some(cached) = surface.cached().filter(|_| !matches!(action, Action::Size)) {
            cached.note_sampling()?;
        }

        let channel_bytes = if control.half_return {
            GRF_BYTES
        } else {
            lanes * size_of::<u32>()
        };
        let short = platform.has(Feature::SamplerShortResponse);
        let mut end = 0;
        let channels = std::array::from_fn(|channel| {
            let start = end;
            let enabled = header.disabled_channels >> channel & 1 == 0;
            if enabled || lanes != MAX_LANES && !short {
                end += channel_bytes;
            }
            enabled.then_some(start)
        });
        if lanes == SIMD4X2 {
            end = GRF_BYTES;
        }
        let room = lengths.response as usize * GRF_BYTES;
        let rules = [
            (Rule::MessageLengths, room > end),
            (Rule::SamplerWholeResponse, room < end),
        ];
        for (rule, is_broken) in rules {
            if is_broken && launch.options.strict && platform.imposes(rule) {
                let [end, room] = [end, room].map(|bytes| bytes / GRF_BYTES);
                return Err(Fault::breach(rule).at(format!("{room} registers for {end}")));
            }
        }

        let signed_nibble = |bits: u32| (bits as i32 ^ 8) - 8;
        Ok(Self {
            action,
            surface,
            lanes,
            first_parameter: if lengths.header { GRF_BYTES } else { 0 },
            coordinates,
            offset: [header.u_offset, header.v_offset, header.r_offset].map(signed_nibble),
            channels,
            half_return: control.half_return,
        })
    }

    fn run(&self, payload: &[u8], mask: u32, response: &mut [u8], touch: &mut impl FnMut(*mut u8)) {
        let parameter = |index| self.parameter(payload, index);
        let surface = &self.surface;
        let [u, v, r] = self.coordinates.map(parameter);
        let lanes = (0..self.lanes).filter(|lane| self.lanes == SIMD4X2 || mask >> lane & 1 != 0);
        let mut texels = [[0; 4]; MAX_LANES];
        match &self.action {
            _ if surface.is_null() => {}
            Action::Size => texels.fill(self.size()),
            Action::Sample(filter) => {
                for lane in lanes.clone() {
                    let position = [u[lane], v[lane], r[lane]].map(f32::from_bits);
                    texels[lane] = filter.sample(surface, position, self.offset, touch);
                }
            }
            Action::Load(level) => {
                let level = level
                    .filter(|_| !surface.is_buffer())
                    .map_or([0; MAX_LANES], parameter);
                for lane in lanes.clone() {
                    let at = [u[lane], v[lane], r[lane]];
                    let at =
                        std::array::from_fn(|axis| at[axis].wrapping_add_signed(self.offset[axis]));
                    let texel = (level[lane] == 0).then(|| surface.fetch(at, touch));
                    texels[lane] = texel
                        .flatten()
                        .unwrap_or_else(|| surface.codec.restrict([0; 4]));
                }
            }
        }
        if surface.channel_select != IDENTITY
            && !surface.is_null()
            && !matches!(self.action, Action::Size)
        {
            texels = texels.map(|texel| self.select(texel));
        }
        if self.lanes == SIMD4X2 {
            let dwords = response
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(texels[..SIMD4X2].as_flattened());
            for (index, (out, value)) in dwords.enumerate() {
                if mask >> index & 1 != 0 && self.channels[index % CHANNELS].is_some() {
                    *out = value.to_le_bytes();
                }
            }
        } else {
            self.respond(&texels, lanes, response);
        }
    }

    /// Each lane's parameter `index`. Those that a short message leaves out are 0.
    fn parameter(&self, payload: &[u8], index: usize) -> [u32; MAX_LANES] {
        let parameters = payload.get(self.first_parameter..).unwrap_or_default();
        let dwords = parameters.as_chunks().0;
        let (first, step) = match self.lanes {
            SIMD4X2 => (index, CHANNELS),
            lanes => (index * lanes, 1),
        };
        let mut values = [0; MAX_LANES];
        let given = dwords.iter().skip(first).step_by(step).take(self.lanes);
        for (value, dword) in values.iter_mut().zip(given) {
            *value = u32::from_le_bytes(*dword);
        }
        values
    }

    /// Width, height, depth or layers, and levels. What the surface lacks is 0.
    fn size(&self) -> Texel {
        let mut size = [0, 0, 0, 1];
        let dimensions = self.surface.dimensions() as usize;
        size[..dimensions].copy_from_slice(&self.surface.extent[..dimensions]);
        if self.surface.kind == SurfaceType::OneD {
            // The layers of a 1D array are returned in both places.
            size[2] = size[1];
        }
        size
    }

    fn select(&self, texel: Texel) -> Texel {
        self.surface.channel_select.map(|select| match select {
            ChannelSelect::Zero => 0,
            ChannelSelect::One => self.surface.codec.one(),
            ChannelSelect::Red => texel[0],
            ChannelSelect::Green => texel[1],
            ChannelSelect::Blue => texel[2],
            ChannelSelect::Alpha => texel[3],
        })
    }

    fn respond(
        &self,
        texels: &[Texel; MAX_LANES],
        lanes: impl Iterator<Item = usize> + Clone,
        response: &mut [u8],
    ) {
        let integers = self.surface.format().is_integer() || matches!(self.action, Action::Size);
        let size = self.lanes
            * if self.half_return {
                size_of::<u16>()
            } else {
                size_of::<u32>()
            };
        for (channel, start) in self.channels.iter().enumerate() {
            let Some(out) = start.and_then(|start| response.get_mut(start..start + size)) else {
                continue;
            };
            for lane in lanes.clone() {
                let value = texels[lane][channel];
                if self.half_return {
                    let half = if integers {
                        value as u16
                    } else {
                        f16::from_f32(f32::from_bits(value)).to_bits()
                    };
                    out.as_chunks_mut().0[lane] = half.to_le_bytes();
                } else {
                    out.as_chunks_mut().0[lane] = value.to_le_bytes();
                }
            }
        }
    }
}

/// Reads sampler state `index` of the table at `table`, with its border colour.
fn read_filter(
    launch: &Launch,
    surface: &Surface,
    table: u32,
    index: u32,
) -> Result<Filter, Fault> {
    let generation = launch.platform.generation;
    let offset = u64::from(table)
        + u64::from(index) * (SamplerState::dwords(generation) * size_of::<u32>()) as u64;
    let state: SamplerState = launch
        .memory
        .packet(generation, launch.dynamic_state_base + offset)?;
    let modes = [state.address_x, state.address_y, state.address_z];
    let used = &modes[..(surface.dimensions() - u32::from(surface.array)) as usize];

    let odd_mode =
        |mode: &AddressMode| matches!(mode, AddressMode::HalfBorder | AddressMode::Mirror101);
    let linear = state.mag_filter == commands::Filter::Linear;
    if !linear && state.mag_filter != commands::Filter::Nearest || used.iter().any(odd_mode) {
        return Err(Fault::NotModelled(format!(
            "sampling with {:?} and {used:?}",
            state.mag_filter
        )));
    }
    if state.disabled || surface.is_buffer() {
        return Err(Fault::Invalid(
            "sampling needs an image and a sampler that is enabled".to_owned(),
        ));
    }

    let mut border = [0; 4];
    let integers = surface.format().is_integer();
    if used.contains(&AddressMode::ClampBorder)
        && !launch.sampling.border_unreachable.load(Ordering::Relaxed)
    {
        let at = launch.dynamic_state_base + u64::from(state.border_colour);
        let BorderColour {
            red,
            green,
            blue,
            alpha,
            ..
        } = launch.memory.packet(generation, at)?;
        border = [red, green, blue, alpha];
    }
    let wrong =
        integers && launch.options.strict && launch.platform.imposes(Rule::IntegerSamplingClamp);
    let border = if wrong {
        WRONG_BORDER
    } else {
        surface.codec.restrict(border)
    };
    // Integers cannot be blended, so hardware takes the nearest.
    Ok(Filter {
        linear: linear && !integers,
        normalized: !state.unnormalized,
        modes,
        border,
    })
}
