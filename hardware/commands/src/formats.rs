//! Surface formats, from `isa/commands/formats.toml`.

use cruller_platforms::Generation;

/// How a surface stores a pixel.
#[derive(Debug, PartialEq, Eq)]
pub struct Format {
    pub name: &'static str,
    /// What `SurfaceState::format` holds.
    pub code: u32,
    /// Each channel with its width, lowest bits first.
    pub channels: &'static [(Channel, u8)],
    pub number: Number,
    /// Typed messages can write it.
    pub typed_write: bool,
    typed_read_since: Option<Generation>,
}

/// What a run of bits in a pixel stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    R,
    G,
    B,
    A,
    /// Luminance: red, green and blue.
    L,
    /// Intensity: all four.
    I,
    /// Padding.
    X,
}

/// How a channel's bits are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Unorm,
    /// As `Unorm`, with the sRGB curve on all but alpha.
    UnormSrgb,
    Snorm,
    Uint,
    Sint,
    Float,
    /// Bytes without a format, for untyped messages.
    Raw,
}

cruller_gen_macros::hardware_tables!(formats);

impl Format {
    pub fn by_name(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|format| format.name == name)
    }

    pub fn by_code(code: u32) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|format| format.code == code)
    }

    /// The size of a pixel.
    pub fn bytes(&self) -> u32 {
        self.channels
            .iter()
            .map(|&(_, bits)| u32::from(bits))
            .sum::<u32>()
            / 8
    }

    pub fn is_integer(&self) -> bool {
        matches!(self.number, Number::Uint | Number::Sint)
    }

    /// Whether typed messages convert it when they read.
    pub fn typed_read(&self, generation: Generation) -> bool {
        self.typed_read_since
            .is_some_and(|since| generation >= since)
    }
}
