//! What each math function should return. A function that is not here fails its test.

use super::format::Format;
use super::mpfr::{Big, Form, Function, lookup};

/// The functions that MPFR has under the same name.
const UNARY: [&str; 30] = [
    "acos", "acosh", "acospi", "asin", "asinh", "asinpi", "atan", "atanh", "atanpi", "cbrt", "cos",
    "cosh", "cospi", "erf", "erfc", "exp", "exp10", "exp2", "expm1", "log", "log10", "log1p",
    "log2", "sin", "sinh", "sinpi", "sqrt", "tan", "tanh", "tanpi",
];
const BINARY: [&str; 7] = [
    "atan2",
    "atan2pi",
    "fmod",
    "hypot",
    "pow",
    "powr",
    "remainder",
];

fn mpfr(name: &str) -> Function {
    let (name, form) = match name {
        "fdim" => ("dim", Form::Binary),
        "divide" => ("div", Form::Binary),
        "tgamma" => ("gamma", Form::Unary),
        "fma" | "mad" => ("fma", Form::Ternary),
        "ldexp" => ("mul_2si", Form::WithInteger),
        "pown" => ("pow_si", Form::WithInteger),
        "rootn" => ("rootn_si", Form::WithInteger),
        "lgamma" | "lgamma_r" => ("lgamma", Form::WithSign),
        "remquo" => ("remquo", Form::WithQuotient),
        "rsqrt" => ("rec_sqrt", Form::Unary),
        _ if UNARY.contains(&name) => (name, Form::Unary),
        _ if BINARY.contains(&name) => (name, Form::Binary),
        _ => panic!("there is no reference for {name}"),
    };
    // SAFETY: these are the forms that mpfr.h gives.
    unsafe { lookup(name, form) }
}

/// For results that a double holds exactly.
fn exact(function: impl Fn(&[f64]) -> f64 + 'static) -> Function {
    Box::new(move |x| (Big::new(function(x)), None))
}

fn exact_pair(function: impl Fn(f64) -> (f64, f64) + 'static) -> Function {
    Box::new(move |x| {
        let (first, second) = function(x[0]);
        (Big::new(first), Some(second))
    })
}

/// Where OpenCL's special cases differ from MPFR's.
fn amended(
    name: &str,
    amend: impl Fn(&[f64], (Big, Option<f64>)) -> (Big, Option<f64>) + 'static,
) -> Function {
    let function = mpfr(name);
    Box::new(move |x| amend(x, function(x)))
}

fn exponent(x: f64) -> Option<f64> {
    Big::new(x).exponent().map(|exponent| exponent as f64)
}

fn next_after(format: Format, x: f64, y: f64) -> f64 {
    match () {
        _ if x.is_nan() || y.is_nan() => f64::NAN,
        _ if x == y => y,
        _ if x == 0.0 => format.value(1).copysign(y),
        _ => format.step(x, if (x < y) == (x > 0.0) { 1 } else { -1 }),
    }
}

fn by_magnitude(x: f64, y: f64, larger: f64, smaller: f64, tie: f64) -> f64 {
    x.abs().partial_cmp(&y.abs()).map_or(tie, |order| {
        [smaller, tie, larger][(order as isize + 1) as usize]
    })
}

/// A second result of `None` is not checked.
pub fn reference(name: &str, format: Format) -> Function {
    let name = name
        .trim_start_matches("native_")
        .trim_start_matches("half_");
    match name {
        "fabs" => exact(|x| x[0].abs()),
        "copysign" => exact(|x| x[0].copysign(x[1])),
        "ceil" => exact(|x| x[0].ceil()),
        "floor" => exact(|x| x[0].floor()),
        "trunc" => exact(|x| x[0].trunc()),
        "round" => exact(|x| x[0].round()),
        "rint" => exact(|x| x[0].round_ties_even()),
        "fmax" => exact(|x| x[0].max(x[1])),
        "fmin" => exact(|x| x[0].min(x[1])),
        "maxmag" => exact(|x| by_magnitude(x[0], x[1], x[0], x[1], x[0].max(x[1]))),
        "minmag" => exact(|x| by_magnitude(x[0], x[1], x[1], x[0], x[0].min(x[1]))),
        "nan" => exact(|_| f64::NAN),
        "nextafter" => exact(move |x| next_after(format, x[0], x[1])),
        "logb" => exact(|x| exponent(x[0]).map_or(x[0].abs().ln(), |exponent| exponent - 1.0)),
        "ilogb" => exact(|x| {
            exponent(x[0]).map_or(if x[0] == 0.0 { i32::MIN } else { i32::MAX }.into(), |e| {
                e - 1.0
            })
        }),
        "frexp" => exact_pair(|x| {
            exponent(x).map_or((x, 0.0), |e| (Big::new(x).scaled(-e as i64).rounded(), e))
        }),
        "modf" => exact_pair(|x| {
            (
                if x.is_infinite() { 0.0 } else { x.fract() }.copysign(x),
                x.trunc(),
            )
        }),
        "fract" => exact_pair(move |x| match x - x.floor() {
            _ if x == 0.0 || x.is_infinite() => (0f64.copysign(x), x),
            part if format.round(part) == 1.0 => (format.step(1.0, -1), x.floor()),
            part => (part, x.floor()),
        }),
        "recip" => {
            let divide = mpfr("divide");
            Box::new(move |x| divide(&[1.0, x[0]]))
        }
        "rsqrt" => amended(name, |x, result| {
            if x[0] == 0.0 {
                (Big::new(1.0 / x[0]), None)
            } else {
                result
            }
        }),
        "powr" => amended(name, |x, result| {
            if x[1].is_nan() {
                (Big::new(f64::NAN), None)
            } else {
                result
            }
        }),
        "remquo" => amended(name, |_, (rest, bits)| {
            let bits = if rest.rounded().is_nan() {
                Some(0.0)
            } else {
                bits
            };
            (rest, bits)
        }),
        "lgamma_r" => amended(name, |x, (value, sign)| match x[0] {
            x if !x.is_finite() => (value, None),
            x if x <= 0.0 && x.fract() == 0.0 => (value, Some(0.0)),
            _ => (value, sign),
        }),
        "sincos" => {
            let cosine = mpfr("cos");
            amended("sin", move |x, (sine, _)| {
                (sine, Some(cosine(x).0.rounded()))
            })
        }
        _ => mpfr(name),
    }
}
