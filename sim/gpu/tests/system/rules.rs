//! Batches that are wrong fail, and say why.

use std::collections::BTreeSet;

use cruller_commands::Packet;
use cruller_commands::commands::*;
use cruller_platforms::{Register, Rule};
use cruller_sim::Config;

use crate::machine::*;

/// Asserts that what `build` adds to a good set-up fails in strict mode with `complaint`, and passes otherwise.
#[track_caller]
fn only_strict_mode_refuses(
    platform: &str,
    complaint: &str,
    build: impl Fn(&mut Machine) -> &mut Machine,
) {
    let run = |config| build(Machine::new(config, false).set_up()).run();
    assert_eq!(run(Config::new(platform).unwrap()), Ok(()));
    let fault = run(strict(platform)).unwrap_err();
    assert!(fault.contains(complaint), "{fault}");
}

fn with_slm(machine: &mut Machine) -> &mut Machine {
    machine.put(
        DESCRIPTOR,
        InterfaceDescriptor {
            slm_size: 1,
            barrier: true,
            ..Machine::descriptor()
        },
    );
    machine
}

/// As [`only_strict_mode_refuses`], for a row of the rule book. Switching the row off lets the batch pass.
#[track_caller]
fn breaks(platform: &str, rule: Rule, build: impl Fn(&mut Machine) -> &mut Machine) {
    only_strict_mode_refuses(platform, &format!("[{}]", rule.name()), &build);
    let mut lenient = strict(platform);
    let switch = format!("-{}", rule.name());
    lenient.platform = lenient.platform.switched(&switch).unwrap();
    let outcome = build(Machine::new(lenient, false).set_up()).run();
    assert_eq!(outcome, Ok(()));
}

fn stalling() -> PipeControl {
    PipeControl {
        stall: true,
        ..Default::default()
    }
}

fn timestamp() -> PipeControl {
    PipeControl {
        post_sync: PostSync::Timestamp,
        address: BASE + u64::from(IMAGE),
        ..stalling()
    }
}

fn write_register(register: Register, data: u32) -> MiLoadRegisterImm {
    MiLoadRegisterImm {
        register: register.offset(),
        data,
        ..Default::default()
    }
}

#[test]
fn state_may_not_change_under_a_running_walker() {
    breaks("skl", Rule::StallBeforeVfeState, |machine| {
        machine.walk(1, &[1]).vfe()
    });
    breaks("bdw", Rule::FlushBeforeL3, |machine| {
        machine.walk(1, &[1]).partition_l3()
    });
    breaks("skl", Rule::FlushBeforeL3, |machine| {
        machine.walk(1, &[1]).emit(stalling()).partition_l3()
    });
    breaks("hsw", Rule::StallBeforeBases, |machine| {
        machine.walk(1, &[1]).emit(StateBaseAddress::default())
    });
    breaks("ivb", Rule::FlushBeforeMediaState, |machine| {
        let descriptors = MediaInterfaceDescriptorLoad {
            start: DESCRIPTOR,
            bytes: 32,
        };
        machine.bare_walk(1, &[1]).emit(descriptors)
    });
    breaks("hsw", Rule::FlushBeforeMediaState, |machine| {
        machine.bare_walk(1, &[1]).walk(1, &[2])
    });
    breaks("bxt", Rule::FlushAfterWalker, |machine| {
        let again = GpgpuWalker {
            lanes: 8,
            ..Default::default()
        };
        machine.bare_walk(1, &[1]).emit(again)
    });
}

#[test]
fn pipe_control_has_its_workarounds() {
    breaks("bdw", Rule::StallNeedsCompanion, |machine| {
        machine.emit(stalling())
    });
    let flush = PipeControl {
        flush_data_cache: true,
        ..Default::default()
    };
    breaks("ivb", Rule::StallEveryFourthPipeControl, |machine| {
        machine.emit(flush).emit(flush).emit(flush).emit(flush)
    });
    breaks("chv", Rule::FlushNeedsStall, |machine| machine.emit(flush));
    breaks("kbl", Rule::StallBeforePostSync, |machine| {
        machine.walk(1, &[1]).emit(timestamp())
    });
    breaks("hsw", Rule::PlainTimestamp, |machine| {
        machine.emit(PipeControl {
            stall_at_scoreboard: true,
            ..timestamp()
        })
    });
    breaks("bdw", Rule::StateInvalidationNeedsStall, |machine| {
        machine.walk(1, &[1]).emit(PipeControl {
            invalidate_state_cache: true,
            ..Default::default()
        })
    });
    breaks("skl", Rule::TextureInvalidationNeedsStall, |machine| {
        machine.walk(1, &[1]).emit(PipeControl {
            invalidate_texture_cache: true,
            ..Default::default()
        })
    });
}

#[test]
fn a_pipeline_is_selected_with_caches_flushed_and_no_colours() {
    let render = PipelineSelect::default();
    breaks("skl", Rule::FlushBeforePipelineSelect, |machine| {
        machine.walk(1, &[1]).emit(stalling()).emit(render)
    });
    let colours = CcStatePointers {
        valid: true,
        pointer: 0,
    };
    breaks("bdw", Rule::ClearColourState, |machine| {
        machine.emit(render).emit(colours).set_up()
    });
    let mut machine = Machine::new(strict("bdw"), false);
    machine.emit(colours).emit(CcStatePointers::default());
    assert_eq!(machine.set_up().run(), Ok(()));
}

#[test]
fn a_walker_needs_its_bases_and_room_for_its_constants() {
    breaks("ivb", Rule::InvalidateWithBases, |machine| {
        let moved = StateBaseAddress {
            dynamic_modify: true,
            dynamic_base: BASE + u64::from(KERNEL),
            ..Default::default()
        };
        machine.walk(1, &[1]).stall().emit(moved).walk(1, &[1])
    });
    breaks("bdw", Rule::GeneralStateSize, |machine| {
        let empty = StateBaseAddress {
            general_limit_modify: true,
            ..Default::default()
        };
        machine.emit(empty).walk(1, &[1])
    });
    breaks("hsw", Rule::ConstantsFit, |machine| {
        machine.emit(MediaCurbeLoad {
            start: CONSTANTS,
            bytes: 128,
        })
    });
}

#[test]
fn the_mode_for_image_fences_excludes_preemption_between_groups() {
    breaks("skl", Rule::ImageFenceMode, |machine| {
        machine
            .emit(write_register(Register::CsChicken1, 0x0006_0002))
            .emit(write_register(Register::L3sqcreg4, 1 << 27))
            .walk(1, &[1])
    });
}

#[test]
fn local_memory_needs_room_in_l3() {
    for platform in ["ivb", "hsw", "skl"] {
        only_strict_mode_refuses(platform, "L3's partition", |machine| {
            with_slm(machine).walk(1, &[1])
        });
        with_slm(&mut Machine::new(strict(platform), false))
            .partition_l3()
            .set_up()
            .walk(1, &[1])
            .run()
            .unwrap();
    }
}

#[test]
fn a_batch_that_the_command_parser_refuses_loses_its_register_writes() {
    let forbidden = MiLoadRegisterImm {
        register: Register::Instpm.offset(),
        ..Default::default()
    };
    only_strict_mode_refuses("hsw", "names register 0x20c0", |machine| {
        with_slm(machine)
            .partition_l3()
            .emit(forbidden)
            .walk(1, &[1])
    });
}

#[test]
fn gemini_lake_needs_its_barriers_in_gpgpu_mode() {
    breaks("glk", Rule::BarrierMode, |machine| {
        let hull_shader_mode = write_register(Register::SliceCommonEcoChicken1, 0x0080_0080);
        with_slm(machine)
            .partition_l3()
            .emit(hull_shader_mode)
            .walk(1, &[1])
    });
}

#[test]
fn walkers_overtake_each_other_unless_a_stall_parts_them() {
    let winners = |stall: bool| -> BTreeSet<u32> {
        let winner = |seed| {
            let mut config = strict("skl");
            config.options.seed = seed;
            let mut machine = Machine::new(config, false);
            machine.set_up().walk(1, &[1]);
            if stall {
                machine.stall();
            }
            machine.walk(1, &[2]).run().unwrap();
            machine.output(1)[0]
        };
        (0..16).map(winner).collect()
    };
    assert_eq!((winners(false), winners(true)), ([1, 2].into(), [2].into()));
}

#[test]
fn what_is_not_modelled_or_would_hang_is_named() {
    let fault = |config: Config, build: &dyn Fn(&mut Machine)| {
        let mut machine = Machine::new(config, false);
        build(&mut machine);
        machine.run().unwrap_err()
    };
    let skl = || Config::new("skl").unwrap();
    assert!(
        fault(skl(), &|machine| machine.batch.push(0x7100_0004))
            .contains("not modelled: unknown command 0x71000004")
    );
    let endless = MiBatchBufferStart {
        address: BASE,
        ppgtt: true,
        ..Default::default()
    };
    assert!(fault(skl(), &|machine| _ = machine.emit(endless)).contains("hang"));
    let long = fault(
        Config {
            watchdog: Some(99),
            ..skl()
        },
        &|machine| _ = machine.set_up().walk(100, &[1]),
    );
    assert!(long.contains("watchdog"), "{long}");

    // Gen9 ignores a selection whose mask is clear.
    let unmasked = PipelineSelect {
        pipeline: Pipeline::Gpgpu,
        ..Default::default()
    };
    let unmasked = unmasked
        .encode(cruller_platforms::Generation::Gen8)
        .unwrap();
    let ignored = fault(skl(), &|machine| {
        machine.batch.push(unmasked);
        machine.vfe();
    });
    assert!(ignored.contains("not GPGPU"), "{ignored}");
}
