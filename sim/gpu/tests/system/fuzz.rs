//! Damaged batches and state end in a result or a named fault: never a panic, a hang or a stray write.

use cruller_commands::commands::{MiLoadRegisterMem, MiStoreDataImm, PipeControl, PostSync};
use cruller_platforms::Platform;
use cruller_sim::Config;

use crate::machine::*;

/// `CRULLER_FUZZ_ROUNDS` asks for a longer run.
fn rounds() -> u64 {
    std::env::var("CRULLER_FUZZ_ROUNDS").map_or(2000, |text| text.parse().expect("a number"))
}

fn round(seed: u64) -> Result<(), String> {
    let mut random = fastrand::Rng::with_seed(seed);
    let platform = &Platform::all()[random.usize(..Platform::all().len())];
    let mut config = Config {
        watchdog: Some(500),
        host_threads: 1,
        ..Config::new(platform.name).unwrap()
    };
    (config.options.strict, config.options.limit) = (random.bool(), 10_000);

    let mut machine = Machine::new(config, true);
    let address = BASE + u64::from(OUTPUT);
    let coordinates = [1, (random.f32() * 4.0 - 1.0).to_bits(), random.u32(..)];
    machine
        .partition_l3()
        .set_up()
        .walk(3, &coordinates)
        .stall();
    machine.emit(MiStoreDataImm {
        address,
        ..Default::default()
    });
    machine.emit(MiLoadRegisterMem {
        address,
        register: 0x2500,
        ..Default::default()
    });
    machine.emit(PipeControl {
        address,
        stall: true,
        post_sync: PostSync::Timestamp,
        ..Default::default()
    });
    let len = machine.seal();

    for _ in 0..random.u32(1..6) {
        let offset = if random.bool() {
            random.u32(..len)
        } else {
            random.u32(DESCRIPTOR..SAMPLER + 16)
        };
        let word = &mut machine.memory()[offset as usize / 4];
        *word = match random.u32(..4) {
            0 => random.u32(..),
            1 => u32::MAX << random.u32(..32),
            _ => *word ^ 1 << random.u32(..32),
        };
    }
    machine.submit(0, len).unwrap();
    let result = finish(&machine.file, 0, machine.handle);
    assert!(machine.canaries_live(), "seed {seed}");
    result
}

#[test]
fn damaged_batches_are_contained() {
    let mut faults = 0;
    for seed in 0..rounds() {
        if let Err(fault) = round(seed) {
            assert!(
                !fault.contains("a bug in the simulator"),
                "seed {seed}: {fault}"
            );
            faults += 1;
        }
    }
    // Were nearly all rounds to end the same way, the damage would reach little.
    assert!(
        (rounds() / 10..rounds() * 9 / 10).contains(&faults),
        "{faults} faults"
    );
}
