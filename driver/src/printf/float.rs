//! The digits of `%a`, `%e`, `%f` and `%g`.

/// A double's decimal expansion has at most this many digits after the point.
const EXACT_DIGITS: usize = 1074;
const FRACTION_BITS: usize = f64::MANTISSA_DIGITS as usize - 1;

/// A number in three parts, without the point.
struct Parts {
    whole: String,
    fraction: String,
    exponent: String,
}

/// Formats a number that is not negative, in lower case and without `0x`.
pub fn digits(value: f64, style: u8, precision: Option<usize>, alternative: bool) -> String {
    if !value.is_finite() {
        return if value.is_nan() { "nan" } else { "inf" }.into();
    }
    let Parts {
        whole,
        fraction,
        exponent,
    } = match style {
        b'a' => hexadecimal(value, precision),
        b'e' => scientific(value, precision.unwrap_or(6)).0,
        b'f' => fixed(value, precision.unwrap_or(6)),
        _ => general(value, precision.unwrap_or(6).max(1), alternative),
    };
    let point = if fraction.is_empty() && !alternative {
        ""
    } else {
        "."
    };
    format!("{whole}{point}{fraction}{exponent}")
}

/// Splits `text` at its point, and fills the fraction up to `precision` digits.
fn parts(text: &str, precision: usize, exponent: String) -> Parts {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let zeros = "0".repeat(precision.saturating_sub(fraction.len()));
    Parts {
        whole: whole.into(),
        fraction: format!("{fraction}{zeros}"),
        exponent,
    }
}

fn fixed(value: f64, precision: usize) -> Parts {
    parts(
        &format!("{value:.*}", precision.min(EXACT_DIGITS)),
        precision,
        String::new(),
    )
}

fn scientific(value: f64, precision: usize) -> (Parts, i32) {
    let text = format!("{value:.*e}", precision.min(EXACT_DIGITS));
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let exponent = exponent.parse().unwrap_or(0);
    (
        parts(digits, precision, format!("e{exponent:+03}")),
        exponent,
    )
}

fn general(value: f64, significant: usize, keep_zeros: bool) -> Parts {
    let (mut parts, exponent) = scientific(value, significant - 1);
    if let Some(precision) = (significant - 1)
        .checked_add_signed(-exponent as isize)
        .filter(|_| exponent >= -4)
    {
        parts = fixed(value, precision);
    }
    if !keep_zeros {
        parts
            .fraction
            .truncate(parts.fraction.trim_end_matches('0').len());
    }
    parts
}

fn hexadecimal(value: f64, precision: Option<usize>) -> Parts {
    let biased = (value.to_bits() >> FRACTION_BITS) as i32;
    let fraction = value.to_bits() % (1 << FRACTION_BITS);
    let exponent = if value == 0.0 {
        0
    } else {
        biased.max(1) - (f64::MAX_EXP - 1)
    };
    let significand = u64::from(biased != 0) << FRACTION_BITS | fraction;
    let exact = (FRACTION_BITS - FRACTION_BITS.min(fraction.trailing_zeros() as usize)).div_ceil(4);
    let precision = precision.unwrap_or(exact);
    let kept = precision.min(FRACTION_BITS / 4);
    // A significand fits a double, which can therefore round it.
    let rounded =
        (significand as f64 / (1u64 << (FRACTION_BITS - 4 * kept)) as f64).round_ties_even() as u64;
    let mut text = format!("{rounded:00$x}", kept + 1);
    text.insert(1, '.');
    parts(&text, precision, format!("p{exponent:+}"))
}
