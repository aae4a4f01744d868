//! Mutated code and text: nothing panics, and whatever is accepted means the same after another trip.
//!
//! `CRULLER_FUZZ_ROUNDS` makes a run longer.

use cruller_instructions::*;
use cruller_platforms::Platform;
use fastrand::Rng;

use crate::random::Generator;

/// Calls `round` with legal instructions of every platform.
fn fuzz(round: impl Fn(&mut Rng, &Platform, &Instruction)) {
    let rounds: usize =
        std::env::var("CRULLER_FUZZ_ROUNDS").map_or(50_000, |rounds| rounds.parse().unwrap());
    let mut rng = Rng::with_seed(4);
    for platform in Platform::all() {
        let mut generator = Generator::new(platform, rng.u64(..));
        generator.any_align16 = true;
        let mut seeds = generator.program(5, |_| true);
        compact(platform, &mut seeds).unwrap();
        for seed in seeds.iter().cycle().take(rounds / Platform::all().len()) {
            round(&mut rng, platform, seed);
        }
    }
}

fn text_of(platform: &Platform, inst: &Instruction) -> String {
    let Line { label, text, .. } = listing(platform, &[*inst]).remove(0);
    label.map(|label| label + ":").unwrap_or_default() + &text
}

fn exercise(platform: &Platform, inst: &Instruction) {
    let _ = (
        validate(platform, inst),
        timing(platform.generation, inst),
        inst.to_string(),
    );
}

#[test]
fn the_decoder_takes_any_bytes() {
    fuzz(|rng, platform, seed| {
        let mut code = encode_program(platform, &[*seed]).unwrap();
        code.resize(16, 0);
        for _ in 0..1 << rng.u32(..6) {
            code[rng.usize(..16)] ^= 1 << rng.u32(..8);
        }
        let Ok(mut inst) = decode(platform, &code) else {
            return;
        };
        exercise(platform, &inst);
        // Assembly implies it.
        inst.no_mask |= inst.opcode == Opcode::Jmpi;
        // Bits that the decoder ignores may have been what made it compact.
        inst.options.compacted &= can_compact(platform, &inst);
        let again = encode_program(platform, &[inst])
            .unwrap_or_else(|error| panic!("{platform} {code:02x?}: {error}"));
        assert_eq!(decode(platform, &again), Ok(inst), "{platform} {code:02x?}");
        let text = text_of(platform, &inst);
        let parsed = parse(platform, &text)
            .unwrap_or_else(|error| panic!("{platform} {code:02x?}: {error}"));
        assert_eq!(
            text_of(platform, &parsed[0]),
            text,
            "{platform} {code:02x?}"
        );
    });
}

#[test]
fn the_assembler_takes_any_text() {
    const PIECES: &[&str] = &[
        "0",
        "1",
        "7",
        "31",
        "255",
        "256",
        "99999999999999999999",
        "-",
        "~",
        ".",
        ",",
        ";",
        ":",
        "<",
        ">",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        "|",
        " ",
        "\n",
        "\r",
        "\0",
        "é",
        "/*",
        "*/",
        "//",
        "0x",
        "e",
        "b",
        "r",
        "a0.",
        "null",
        ":df",
        ":ub",
        ":v",
        ".xy",
        ".mme9",
        "(abs)",
        "(sat)",
        "{Align16}",
        "{Compacted}",
        "{EOT}",
        "snan(",
        "inf",
        "r[a0.0]",
    ];
    fuzz(|rng, platform, seed| {
        let mut text: Vec<char> = text_of(platform, seed)
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .chars()
            .collect();
        for _ in 0..rng.u32(1..4) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + rng.usize(..3));
            let piece = if rng.u32(..5) == 0 {
                ""
            } else {
                PIECES[rng.usize(..PIECES.len())]
            };
            text.splice(start..end, piece.chars());
        }
        let text = String::from_iter(text);
        match parse(platform, &text) {
            Err(error) => assert!(error.to_string().ends_with('^'), "{text:?}: {error}"),
            Ok(program) => {
                program.iter().for_each(|inst| exercise(platform, inst));
                let code = encode_program(platform, &program).unwrap();
                disassemble(platform, &code)
                    .unwrap_or_else(|error| panic!("{platform} {text:?}: {error}"));
            }
        }
    });
}
