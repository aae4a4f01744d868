//! Seeded damage to inputs, for the tests of parsers.

/// How many inputs a fuzzing test tries: a few, or as many as `CRULLER_FUZZ_ROUNDS` says.
pub fn rounds() -> u64 {
    std::env::var("CRULLER_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().expect("a number"))
}

/// Overwrites, removes or repeats a few bytes.
pub fn mutate(rng: &mut fastrand::Rng, bytes: &mut Vec<u8>) {
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..bytes.len());
        match rng.u8(..12) {
            0 => drop(bytes.remove(at)),
            1 => bytes.insert(at, bytes[at]),
            2..=4 => bytes[at] = rng.choice([0, 1, 0x7f, 0x80, 0xff]).unwrap(),
            5..=7 => bytes[at] = rng.u8(b'0'..=b'9'),
            _ => bytes[at] ^= 1 << rng.u8(..8),
        }
    }
}
