//! Batches that are wrong fail, and say why.

use std::collections::BTreeSet;

use cruller_commands::Packet;
use cruller_commands::commands::*;
use cruller_platforms::Register;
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

#[test]
fn state_may_not_change_under_a_running_walker() {
    only_strict_mode_refuses("skl", "MEDIA_VFE_STATE", |machine| {
        machine.walk(1, &[1]).vfe()
    });
    only_strict_mode_refuses("bdw", "stalling PIPE_CONTROL", |machine| {
        machine.walk(1, &[1]).partition_l3()
    });
    only_strict_mode_refuses("hsw", "STATE_BASE_ADDRESS", |machine| {
        machine.walk(1, &[1]).set_up()
    });
    only_strict_mode_refuses("ivb", "MEDIA_STATE_FLUSH", |machine| {
        machine.walk(1, &[1]).emit(MediaInterfaceDescriptorLoad {
            start: DESCRIPTOR,
            bytes: 32,
        })
    });
}

#[test]
fn pipe_control_has_its_workarounds() {
    only_strict_mode_refuses("bdw", "must also flush", |machine| {
        machine.emit(PipeControl {
            stall: true,
            ..Default::default()
        })
    });
    let flush = PipeControl {
        flush_data_cache: true,
        ..Default::default()
    };
    only_strict_mode_refuses("ivb", "Every fourth", |machine| {
        machine.emit(flush).emit(flush).emit(flush).emit(flush)
    });
    only_strict_mode_refuses("skl", "PIPELINE_SELECT must follow", |machine| {
        let stall = PipeControl {
            stall: true,
            ..Default::default()
        };
        machine
            .walk(1, &[1])
            .emit(stall)
            .emit(PipelineSelect::default())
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
    let register = Register::SliceCommonEcoChicken1.offset();
    only_strict_mode_refuses("glk", "barriers", |machine| {
        let hull_shader_mode = MiLoadRegisterImm {
            register,
            data: 0x0080_0080,
            ..Default::default()
        };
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
