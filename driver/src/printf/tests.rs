//! Against the specification's examples, the C library and random damage.

use std::ffi::{CString, c_int, c_long};

use super::*;

/// An argument as a kernel writes it.
fn argument<const N: usize>(kind: u8, elements: &[[u8; N]]) -> Vec<u8> {
    let mut bytes = [
        &[kind, N as u8, elements.len() as u8, 0],
        elements.as_flattened(),
    ]
    .concat();
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

fn int(value: i32) -> Vec<u8> {
    argument(0, &[value.to_le_bytes()])
}

fn double(value: f64) -> Vec<u8> {
    argument(1, &[value.to_le_bytes()])
}

fn literal(index: u32) -> Vec<u8> {
    argument(2, &[index.to_le_bytes()])
}

/// A record of the first format.
fn record(arguments: &[Vec<u8>]) -> Vec<u8> {
    let arguments = arguments.concat();
    [
        &(8 + arguments.len() as u32).to_le_bytes()[..],
        &[0; 4],
        &arguments,
    ]
    .concat()
}

fn filled(records: &[u8]) -> Vec<u8> {
    [&(records.len() as u32).to_le_bytes(), records].concat()
}

/// For a program with no data.
fn render(buffer: &[u8], literals: &[Vec<u8>]) -> Vec<u8> {
    let data = &Data::default();
    super::render(buffer, Strings { literals, data })
}

fn printed(format: &str, arguments: &[Vec<u8>]) -> String {
    String::from_utf8(render(
        &filled(&record(arguments)),
        &[format.into(), "text".into()],
    ))
    .unwrap()
}

#[test]
fn vectors_print_as_the_specification_shows() {
    let floats = argument(1, &[1f32, 2.0, 3.0, 4.0].map(f32::to_le_bytes));
    assert_eq!(printed("%2.2v4hlf", &[floats]), "1.00,2.00,3.00,4.00");
    assert_eq!(
        printed("%#v4hhx", &[argument(0, &[[0xfa], [0xfb], [0xfc], [0xfd]])]),
        "0xfa,0xfb,0xfc,0xfd"
    );
    let shorts = argument(0, &[-1i16, 2, 3].map(i16::to_le_bytes));
    assert_eq!(printed("%3v3hd|%d", &[shorts, int(7)]), " -1,  2,  3|7");
    let halves = argument(1, &[0x3c00u16, 0xc100].map(u16::to_le_bytes));
    assert_eq!(printed("%v2hg", &[halves]), "1,-2.5");
}

#[test]
fn characters_strings_and_pointers_print() {
    assert_eq!(
        printed("%-3c|%6s|%.2s|%%", &[int(65), literal(1), literal(1)]),
        "A  |  text|te|%"
    );
    assert_eq!(
        printed("%p", &[argument(3, &[0xabcu64.to_le_bytes()])]),
        "0x0000000000000abc"
    );
    assert_eq!(
        printed("%*d|%.*f", &[int(-3), int(1), int(1), double(0.25)]),
        "1  |0.2"
    );
}

#[test]
fn a_conversion_that_does_not_fit_is_shown_as_written() {
    for format in [
        "%n",
        "%s",
        "%f",
        "%v4d",
        "%vd",
        "%q",
        "%",
        "%99999999999999999999d",
        "%.65537d",
        "%*d",
    ] {
        assert_eq!(printed(format, &[int(1)]), format);
    }
    assert_eq!(
        printed("%d %d %s %d", &[double(1.0), int(2), literal(9)]),
        "%d 2 %s %d"
    );
}

#[test]
fn only_whole_records_print() {
    let strings = ["%d ".into()];
    let records = [record(&[int(1)]), record(&[int(2)])].concat();
    let mut buffer = filled(&records);
    assert_eq!(render(&buffer[..buffer.len() - 1], &strings), b"1 ");
    // More was reserved than there is, and stale records follow the end mark.
    let overflowed = [&u32::MAX.to_le_bytes()[..], &records, &[0; 4], &records].concat();
    assert_eq!(render(&overflowed, &strings), b"1 2 ");
    prepare(&mut buffer);
    assert_eq!(render(&buffer, &strings), b"");
}

#[test]
fn the_library_knows_the_same_size() {
    let library = include_str!("../../../libocl-gen/algorithms/printf.cl");
    assert!(library.contains(&format!(
        "PRINTF_CAPACITY = ({} << 20) - sizeof(uint)",
        BUFFER_BYTES >> 20
    )));
}

#[test]
fn scalars_print_as_the_c_library_prints_them() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30_000 {
        let mut format: String = "%-+ #0"
            .chars()
            .filter(|&flag| flag == '%' || rng.u8(..4) == 0)
            .collect();
        format += ["", "", "3", "12", "30"][rng.usize(..5)];
        format += ["", "", ".", ".1", ".3", ".13", ".20", ".1100"][rng.usize(..8)];
        let length = ["", "hh", "h", "l"][rng.usize(..4)];
        let letter = char::from(rng.choice(*b"diouxXaAeEfFgG").unwrap());
        let is_integer = "diouxX".contains(letter);
        let format = format!("{format}{}{letter}", if is_integer { length } else { "" });
        let integer = rng.i64(..) >> rng.u8(..64);
        let float = match rng.u8(..8) {
            0 => [
                0.0,
                -0.0,
                f64::INFINITY,
                f64::NEG_INFINITY,
                f64::NAN,
                5e-324,
                9.5,
                0.0001,
            ][rng.usize(..8)],
            1..4 => f64::from_bits(rng.u64(..)).max(f64::MIN),
            _ => f64::from(rng.i32(..) >> rng.u8(..32)) / f64::from(1 << rng.u8(..20)),
        };
        let mut text = [0u8; 2048];
        let out = text.as_mut_ptr().cast();
        let room = text.len();
        let c_format = CString::new(&*format).unwrap();
        // SAFETY: the format has one conversion, which each branch passes the right type for.
        let (written, ours) = unsafe {
            match (is_integer, length) {
                (false, _) => (
                    libc::snprintf(out, room, c_format.as_ptr(), float),
                    double(float),
                ),
                (_, "l") => (
                    libc::snprintf(out, room, c_format.as_ptr(), integer as c_long),
                    argument(0, &[integer.to_le_bytes()]),
                ),
                _ => (
                    libc::snprintf(out, room, c_format.as_ptr(), integer as c_int),
                    int(integer as i32),
                ),
            }
        };
        assert_eq!(
            printed(&format, &[ours]).as_bytes(),
            &text[..written as usize],
            "{format} of {integer} or {float:e}"
        );
    }
}

/// `CRULLER_FUZZ_ROUNDS` makes it run for longer.
#[test]
fn damaged_buffers_and_formats_do_no_harm() {
    let rounds =
        std::env::var("CRULLER_FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(2);
    let samples = [
        int(-5),
        int(i32::MIN),
        int(65536),
        double(1e300),
        literal(1),
        argument(1, &[[0xff; 2]; 16]),
    ];
    for _ in 0..rounds {
        let format = (0..rng.usize(..24)).map(|_| {
            rng.choice(*b"%%%%-+ #0.*v12469hldxocspnfega\0\xff")
                .unwrap()
        });
        let strings = [format.collect::<Vec<_>>(), "text".into()];
        let arguments: Vec<_> = (0..rng.usize(..5))
            .map(|_| rng.choice(&samples).unwrap().clone())
            .collect();
        let whole = filled(&record(&arguments).repeat(2));
        let text = render(&whole, &strings);
        assert_eq!(
            text[..text.len() / 2],
            text[text.len() / 2..],
            "equal records differ for {strings:?}"
        );
        let mut damaged = whole.clone();
        for _ in 0..rng.usize(1..4) {
            damaged[rng.usize(..whole.len())] = rng.u8(..) >> rng.u8(..8);
        }
        damaged.truncate(rng.usize(..2 * whole.len()));
        assert!(render(&damaged, &strings).len() <= MAX_OUTPUT_BYTES);
    }
}
