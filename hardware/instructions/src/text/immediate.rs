//! Immediates as text. A float is written in decimal when a few digits give exactly its bits, and otherwise in hex.

use half::f16;

use crate::{Immediate, Type};

/// More than this, and hex is as easy to read.
const MOST_DIGITS: usize = 7;

pub fn print(imm: Immediate) -> String {
    let Immediate { ty, bits } = imm;
    let unused = 64 - ty.immediate_bits();
    match ty {
        _ if ty.is_packed_vector() || !ty.is_signed() => None,
        _ if ty.is_float() => decimal(imm),
        _ => Some(((bits << unused) as i64 >> unused).to_string()),
    }
    .unwrap_or_else(|| format!("0x{bits:X}"))
}

fn decimal(Immediate { ty, bits }: Immediate) -> Option<String> {
    let text = match ty {
        Type::HF => format!("{:?}", f16::from_bits(bits as u16).to_f32()),
        Type::F => format!("{:?}", f32::from_bits(bits as u32)),
        _ => format!("{:?}", f64::from_bits(bits)),
    };
    let digits = text
        .split('e')
        .next()?
        .trim_matches(['-', '0', '.'])
        .bytes()
        .filter(u8::is_ascii_digit)
        .count();
    // Other assemblers go through a double, and flush what is denormal.
    let value = text
        .parse::<f64>()
        .ok()
        .filter(|&value| value == 0.0 || value.abs() >= smallest_normal(ty))?;
    (digits <= MOST_DIGITS && float_bits(ty, value) == bits).then_some(text)
}

fn smallest_normal(ty: Type) -> f64 {
    match ty {
        Type::HF => f16::MIN_POSITIVE.into(),
        Type::F => f32::MIN_POSITIVE.into(),
        _ => f64::MIN_POSITIVE,
    }
}

fn float_bits(ty: Type, value: f64) -> u64 {
    match ty {
        Type::HF => f16::from_f64(value).to_bits().into(),
        Type::F => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    }
}

/// A whole number in decimal, hex or binary, with an optional minus.
pub fn integer(text: &str) -> Option<i128> {
    let digits = text.trim_start_matches('-');
    let magnitude = match digits.get(..2) {
        Some("0x" | "0X") => u64::from_str_radix(&digits[2..], 16),
        Some("0b" | "0B") => u64::from_str_radix(&digits[2..], 2),
        _ => digits.parse(),
    };
    magnitude.ok().map(|magnitude| {
        if text.starts_with('-') {
            -i128::from(magnitude)
        } else {
            magnitude.into()
        }
    })
}

/// Reads what the grammar calls a `number`.
pub fn parse(text: &str, ty: Type) -> Result<Immediate, String> {
    let width = ty.immediate_bits();
    let too_big = || format!("{text} does not fit in :{}", ty.name());
    if !ty.is_float() || ty.is_packed_vector() {
        let value = integer(text)
            .ok_or_else(|| format!(":{} takes a whole number of {width} bits", ty.name()))?;
        let fits = (-(1 << (width - 1))..1 << width).contains(&value);
        return if fits {
            Ok(Immediate::new(ty, value as u64))
        } else {
            Err(too_big())
        };
    }
    let magnitude = text.trim_start_matches('-');
    let sign = if text.starts_with('-') {
        float_bits(ty, -0.0)
    } else {
        0
    };
    let infinity = float_bits(ty, f64::INFINITY);
    let quiet = (infinity >> 1) & !infinity;
    let bits = if let Some((kind, payload)) = magnitude.split_once("nan") {
        let payload = if payload.is_empty() {
            Some(0)
        } else {
            integer(payload.trim_matches(['(', ')']))
        };
        let payload = payload
            .filter(|&payload| payload < quiet.into())
            .ok_or_else(too_big)? as u64;
        infinity
            | if kind == "s" {
                payload.max(1)
            } else {
                quiet | payload
            }
    } else if magnitude.len() > 2 && magnitude[..2].eq_ignore_ascii_case("0x")
        || magnitude.starts_with("0b")
    {
        integer(magnitude)
            .filter(|&bits| bits < 1 << width)
            .ok_or_else(too_big)? as u64
    } else {
        let value: f64 = magnitude
            .parse()
            .map_err(|_| format!("`{text}` is not a number"))?;
        Some(float_bits(ty, value))
            .filter(|&bits| bits != infinity || magnitude == "inf")
            .ok_or_else(too_big)?
    };
    Ok(Immediate::new(ty, bits ^ sign))
}
