//! Conversion between a stored pixel and the four 32-bit channels that a thread sees.

use cruller_commands::Format;
use cruller_commands::formats::{Channel, Number};
use half::f16;

/// Red, green, blue and alpha: the bits of floats, or integers if the format holds integers.
pub(crate) type Texel = [u32; 4];

const ALPHA: usize = 3;
/// The unsigned floats of 10 and 11 bits are halves without the sign and the low bits of the mantissa.
const HALF_MAGNITUDE_BITS: u32 = 15;

/// Converts the pixels of one format.
#[derive(Clone, Copy)]
pub(crate) struct Codec {
    pub format: &'static Format,
    pub bytes: u32,
    shortcut: Shortcut,
}

/// Formats that are common enough to convert without a walk over their channels.
#[derive(Clone, Copy, PartialEq)]
enum Shortcut {
    None,
    Rgba8Unorm,
    /// Channels of 32 bits from red on, which need no conversion.
    Dwords,
}

impl Codec {
    pub fn new(format: &'static Format) -> Self {
        let leading = |bits| {
            let order = [Channel::R, Channel::G, Channel::B, Channel::A];
            format
                .channels
                .iter()
                .zip(order)
                .all(|(&channel, expected)| channel == (expected, bits))
        };
        let shortcut = match format.number {
            Number::Unorm if leading(8) && format.channels.len() == 4 => Shortcut::Rgba8Unorm,
            Number::Float | Number::Uint | Number::Sint if leading(32) => Shortcut::Dwords,
            _ => Shortcut::None,
        };
        Self {
            format,
            bytes: format.bytes(),
            shortcut,
        }
    }

    /// The value 1 in a channel.
    #[inline]
    pub fn one(&self) -> u32 {
        if self.format.is_integer() {
            1
        } else {
            1f32.to_bits()
        }
    }

    /// A colour as this format returns it: the channels that it lacks are 0, or 1 for alpha.
    pub fn restrict(&self, colour: Texel) -> Texel {
        let mut texel = [0, 0, 0, self.one()];
        for &(channel, _) in self.format.channels {
            let slots = slots(channel);
            let value = colour.get(slots.start).copied().unwrap_or(0);
            texel[slots].fill(value);
        }
        texel
    }

    /// # Safety
    /// A whole pixel is readable at `pixel`.
    #[inline]
    pub unsafe fn read(&self, pixel: *const u8) -> Texel {
        // SAFETY: each arm reads no more than the format's size.
        unsafe {
            match self.shortcut {
                Shortcut::Rgba8Unorm => pixel
                    .cast::<[u8; 4]>()
                    .read()
                    .map(|channel| (f32::from(channel) / 255.0).to_bits()),
                Shortcut::Dwords => {
                    let missing = [0, 0, 0, self.one()];
                    let present = |index| index < self.bytes as usize / 4;
                    let dword = |index| pixel.cast::<u32>().add(index).read_unaligned();
                    std::array::from_fn(|index| {
                        if present(index) {
                            dword(index)
                        } else {
                            missing[index]
                        }
                    })
                }
                Shortcut::None => self.decode(match self.bytes {
                    1 => pixel.read().into(),
                    2 => pixel.cast::<u16>().read_unaligned().into(),
                    4 => pixel.cast::<u32>().read_unaligned().into(),
                    size => {
                        let mut bytes = [0; 16];
                        std::ptr::copy_nonoverlapping(pixel, bytes.as_mut_ptr(), size as usize);
                        u128::from_le_bytes(bytes)
                    }
                }),
            }
        }
    }

    /// # Safety
    /// A whole pixel is writable at `pixel`.
    pub unsafe fn write(&self, pixel: *mut u8, texel: Texel) {
        // SAFETY: the caller's promise; no pixel has more than 16 bytes.
        unsafe {
            std::ptr::copy_nonoverlapping(
                self.encode(texel).to_le_bytes().as_ptr(),
                pixel,
                self.bytes as usize,
            )
        };
    }

    fn decode(&self, mut pixel: u128) -> Texel {
        let mut texel = [0, 0, 0, self.one()];
        for &(channel, bits) in self.format.channels {
            let bits = u32::from(bits);
            let slots = slots(channel);
            let raw = pixel as u32 & ones(bits);
            let signed = (raw << (32 - bits)) as i32 >> (32 - bits);
            let unorm = || raw as f32 / ones(bits) as f32;
            let value = match self.format.number {
                Number::UnormSrgb if slots.start != ALPHA => srgb_to_linear(unorm()).to_bits(),
                Number::Unorm | Number::UnormSrgb => unorm().to_bits(),
                Number::Snorm => (signed as f32 / ones(bits - 1) as f32).max(-1.0).to_bits(),
                Number::Sint => signed as u32,
                Number::Float if bits < 32 => {
                    f16::from_bits((raw << HALF_MAGNITUDE_BITS.saturating_sub(bits)) as u16)
                        .to_f32()
                        .to_bits()
                }
                Number::Float | Number::Uint | Number::Raw => raw,
            };
            texel[slots].fill(value);
            pixel >>= bits;
        }
        texel
    }

    /// Values outside a channel's range saturate, and a NaN in a normalised channel becomes 0.
    fn encode(&self, texel: Texel) -> u128 {
        self.format
            .channels
            .iter()
            .rev()
            .fold(0, |pixel, &(channel, bits)| {
                let bits = u32::from(bits);
                let value = texel.get(slots(channel).start).copied().unwrap_or(0);
                let float = f32::from_bits(value);
                let scale = |low, bits| {
                    (f64::from(float).clamp(low, 1.0) * f64::from(ones(bits))).round_ties_even()
                        as i32
                };
                let raw = match self.format.number {
                    // No typed message writes the sRGB formats.
                    Number::Unorm | Number::UnormSrgb => scale(0.0, bits) as u32,
                    Number::Snorm => scale(-1.0, bits - 1) as u32,
                    Number::Uint | Number::Raw => value.min(ones(bits)),
                    Number::Sint => {
                        (value as i32).clamp(!ones(bits - 1) as i32, ones(bits - 1) as i32) as u32
                    }
                    Number::Float if bits == 32 => value,
                    Number::Float if bits > HALF_MAGNITUDE_BITS => {
                        f16::from_f32(float).to_bits().into()
                    }
                    Number::Float if float < 0.0 => 0,
                    Number::Float => {
                        u32::from(f16::from_f32(float).to_bits()) >> (HALF_MAGNITUDE_BITS - bits)
                    }
                };
                pixel << bits | u128::from(raw & ones(bits))
            })
    }
}

/// The places in a [`Texel`] that a channel fills.
#[inline]
pub(super) fn slots(channel: Channel) -> std::ops::Range<usize> {
    match channel {
        Channel::R => 0..1,
        Channel::G => 1..2,
        Channel::B => 2..3,
        Channel::A => 3..4,
        Channel::L => 0..3,
        Channel::I => 0..4,
        Channel::X => 4..4,
    }
}

#[inline]
pub(super) fn ones(bits: u32) -> u32 {
    ((1u64 << bits) - 1) as u32
}

fn srgb_to_linear(value: f32) -> f32 {
    if value <= 0.04045 {
        value / 12.92
    } else {
        ((value + 0.055) / 1.055).powf(2.4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floats(values: [f32; 4]) -> Texel {
        values.map(f32::to_bits)
    }

    #[test]
    fn pixels_convert_as_the_formats_are_named() {
        let decode = |format, pixel| Codec::new(format).decode(pixel);
        assert_eq!(
            decode(Format::B8G8R8A8_UNORM, 0x00ff_3300),
            floats([1.0, 0.2, 0.0, 0.0])
        );
        assert_eq!(
            decode(Format::R8G8_SNORM, 0x7f80),
            floats([-1.0, 1.0, 0.0, 1.0])
        );
        assert_eq!(decode(Format::R16_SINT, 0xfffe), [-2i32 as u32, 0, 0, 1]);
        assert_eq!(
            decode(Format::L16_FLOAT, 0x3800),
            floats([0.5, 0.5, 0.5, 1.0])
        );
        assert_eq!(
            decode(Format::R11G11B10_FLOAT, 0x3c0 | 0x400 << 11 | 0x1c0 << 22),
            floats([1.0, 2.0, 0.5, 1.0])
        );
    }

    #[test]
    fn writes_saturate_and_round_to_even() {
        let encode = |format, texel| Codec::new(format).encode(texel);
        assert_eq!(
            encode(Format::R8G8B8A8_UNORM, floats([2.0, -1.0, f32::NAN, 0.5])),
            0x8000_00ff
        );
        assert_eq!(
            encode(Format::R8G8_SINT, [300, -300i32 as u32, 0, 0]),
            0x807f
        );
        assert_eq!(encode(Format::R16_UINT, [70_000, 0, 0, 0]), 0xffff);
    }

    #[test]
    fn shortcuts_agree_with_the_general_path() {
        let mut random = fastrand::Rng::with_seed(1);
        for codec in Format::ALL.iter().map(|format| Codec::new(format)) {
            let pixel = random.u128(..);
            // SAFETY: no pixel has more than these 16 bytes.
            let read = unsafe { codec.read(pixel.to_le_bytes().as_ptr()) };
            assert_eq!(read, codec.decode(pixel), "{}", codec.format.name);
        }
    }
}
