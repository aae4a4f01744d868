//! PNG files, as arrays of rows, columns and channels.

use anyhow::{Context, Result, bail};
use png::{BitDepth, ColorType};

use super::array::{Array, Class, Number, Scalar, checked_size};

const COLOUR_TYPES: [ColorType; 4] = [
    ColorType::Grayscale,
    ColorType::GrayscaleAlpha,
    ColorType::Rgb,
    ColorType::Rgba,
];

/// The value of full intensity.
fn full(scalar: Scalar) -> f64 {
    if scalar.bytes == 1 {
        u8::MAX.into()
    } else {
        u16::MAX.into()
    }
}

/// Red, green and blue.
pub const COLOURS: usize = 3;

/// Reads a picture as `uchar` or `ushort`, with its own channels: grey, grey and alpha, RGB or RGBA.
pub fn decode(file: &[u8]) -> Result<Array> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder
        .read_info()
        .context("it is not a readable PNG file")?;
    let (colour, depth) = reader.output_color_type();
    let scalar = if depth == BitDepth::Sixteen {
        Scalar::USHORT
    } else {
        Scalar::UCHAR
    };
    let height = reader.info().height as usize;
    let width = reader.info().width as usize;
    let own = colour.samples();
    let mut array = Array::zeros(scalar, vec![height, width, own])?;
    reader
        .next_frame(&mut array.bytes)
        .context("it is not a readable PNG file")?;
    array
        .bytes
        .chunks_exact_mut(scalar.bytes)
        .for_each(<[u8]>::reverse);
    // Programs that shrink files give a palette to grey pictures too.
    let info = reader.info();
    let palette = (info.palette.as_ref()).filter(|_| info.color_type == ColorType::Indexed);
    let is_grey = |pixel: &[u8]| pixel[..COLOURS].iter().all(|&value| value == pixel[0]);
    if palette.is_some() && array.bytes.chunks_exact(own).all(is_grey) {
        let pixels = array.bytes.chunks_exact(own);
        array.bytes = pixels
            .flat_map(|pixel| &pixel[COLOURS - 1..])
            .copied()
            .collect();
        array.shape[2] -= COLOURS - 1;
    }
    Ok(array)
}

/// The same picture with `channels` channels. Grey becomes all colours, and a missing alpha is full.
pub fn with_channels(array: Array, channels: usize) -> Result<Array> {
    let scalar = array.scalar;
    let [height, width, own] = array.shape[..] else {
        bail!("it is no picture")
    };
    if own == channels {
        return Ok(array);
    }
    let alpha = own.is_multiple_of(2).then(|| own - 1);
    let colours = if own > 2 { [0, 1, 2] } else { [0; 3] };
    let sources: Vec<_> = match channels {
        2 if own == 1 => vec![Some(0), alpha],
        3 | 4 => colours
            .into_iter()
            .map(Some)
            .chain([alpha])
            .take(channels)
            .collect(),
        _ => bail!("a picture of {own} channels does not fit elements of {channels}"),
    };
    let mut bytes = Vec::with_capacity(checked_size(scalar.bytes, &[height, width, channels])?);
    for pixel in array.bytes.chunks_exact(own * scalar.bytes) {
        for source in &sources {
            bytes.extend(
                &source.map_or(&[0xff; 2][..], |channel| &pixel[channel * scalar.bytes..])
                    [..scalar.bytes],
            );
        }
    }
    Ok(Array {
        scalar,
        shape: vec![height, width, channels],
        bytes,
    })
}

/// Converts a decoded picture. Floating types run from 0 to 1.
pub fn convert(picture: Array, scalar: Scalar) -> Result<Array> {
    if scalar.class != Class::Float {
        return picture.convert(scalar);
    }
    let full = full(picture.scalar);
    Array::collect(
        scalar,
        picture.shape.clone(),
        picture
            .numbers()
            .map(|number| Number::Real(number.real() / full)),
    )
}

/// The width, height and colour type that `array` has as a picture.
pub fn layout(array: &Array) -> Result<(u32, u32, ColorType)> {
    let is_intensity = array.scalar.class == Class::Float
        || [Scalar::UCHAR, Scalar::USHORT].contains(&array.scalar);
    match array.shape[..] {
        _ if !is_intensity => bail!(
            "a PNG file takes uchar, ushort or a floating type, not {}",
            array.scalar
        ),
        [height, width] => Ok((width as u32, height as u32, ColorType::Grayscale)),
        [height, width, channels @ 1..=4] => {
            Ok((width as u32, height as u32, COLOUR_TYPES[channels - 1]))
        }
        _ => bail!(
            "a PNG file needs a width and a height, as in zeros:640x480, and at most four channels"
        ),
    }
}

pub fn encode(array: &Array) -> Result<Vec<u8>> {
    let (width, height, colour) = layout(array)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    encoder.set_depth(if array.scalar == Scalar::USHORT {
        BitDepth::Sixteen
    } else {
        BitDepth::Eight
    });
    let samples: Vec<u8> = match array.scalar.class {
        Class::Float => array
            .numbers()
            .map(|number| (number.real() * full(Scalar::UCHAR)).round() as u8)
            .collect(),
        _ => array
            .bytes
            .chunks_exact(array.scalar.bytes)
            .flat_map(|sample| sample.iter().rev())
            .copied()
            .collect(),
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}
