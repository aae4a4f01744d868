//! Batches that are right compute what they should.

use cruller_commands::Format;
use cruller_commands::commands::*;
use cruller_platforms::{Platform, Register};
use cruller_sim::Config;

use crate::machine::*;

#[test]
fn every_work_group_runs_on_every_platform() {
    for platform in Platform::all() {
        let mut machine = Machine::new(strict(platform.name), false);
        machine.set_up().walk(1000, &[7]).run().unwrap();
        assert_eq!(
            machine.output(1001),
            [&[7; 1000][..], &[0]].concat(),
            "{platform}"
        );
    }
}

#[test]
fn a_forked_child_runs_batches_of_its_own() {
    let mut machine = Machine::new(
        Config {
            host_threads: 2,
            ..strict("skl")
        },
        false,
    );
    machine.set_up().walk(100, &[1]).run().unwrap();
    // SAFETY: the child only runs the simulator, and leaves without unwinding into the test harness.
    let status = unsafe {
        let child = libc::fork();
        if child == 0 {
            libc::alarm(120);
            let ran = machine.walk(100, &[2]).run().is_ok() && machine.output(100) == [2; 100];
            libc::_exit(i32::from(!ran));
        }
        let mut status = -1;
        libc::waitpid(child, &mut status, 0);
        status
    };
    assert_eq!((status, machine.output(1)[0]), (0, 1));
}

fn sample(
    platform: &str,
    format: &Format,
    texels: [u32; 4],
    sampler: SamplerState,
    at: [f32; 2],
) -> u32 {
    let mut machine = Machine::new(strict(platform), true);
    machine.write(IMAGE, &texels);
    machine.put(SURFACES + 64, Machine::image(format));
    machine.put(
        SAMPLER,
        SamplerState {
            border_colour: SAMPLER + 64,
            ..sampler
        },
    );
    machine.write(SAMPLER + 64, &[9f32.to_bits()]);
    machine
        .set_up()
        .walk(1, &[0, at[0].to_bits(), at[1].to_bits()])
        .run()
        .unwrap();
    machine.output(1)[0]
}

fn sampler(filter: Filter, mode: AddressMode, unnormalized: bool) -> SamplerState {
    let min_filter = filter;
    let mag_filter = filter;
    SamplerState {
        min_filter,
        mag_filter,
        address_x: mode,
        address_y: mode,
        unnormalized,
        ..Default::default()
    }
}

#[test]
fn the_sampler_addresses_and_filters() {
    let cases = [
        (
            sampler(Filter::Nearest, AddressMode::Clamp, true),
            [5.0, -3.0],
            2.0,
        ),
        (
            sampler(Filter::Nearest, AddressMode::Wrap, false),
            [-0.25, 1.75],
            8.0,
        ),
        (
            sampler(Filter::Nearest, AddressMode::Mirror, false),
            [1.75, 1.25],
            4.0,
        ),
        (
            sampler(Filter::Linear, AddressMode::Clamp, true),
            [1.0, 1.0],
            3.75,
        ),
        (
            sampler(Filter::Linear, AddressMode::ClampBorder, true),
            [0.0, 0.5],
            5.0,
        ),
    ];
    for platform in ["ivb", "skl"] {
        for (state, at, expected) in cases {
            let red = sample(
                platform,
                Format::R32_FLOAT,
                [1.0, 2.0, 4.0, 8.0].map(f32::to_bits),
                state,
                at,
            );
            assert_eq!(f32::from_bits(red), expected, "{platform} at {at:?}");
        }
    }
    let linear = sampler(Filter::Linear, AddressMode::Clamp, true);
    assert_eq!(
        f32::from_bits(sample(
            "skl",
            Format::R8G8B8A8_UNORM,
            [0, 255, 0, 255],
            linear,
            [0.75, 1.0]
        )),
        0.25
    );
}

#[test]
fn gen7_gets_the_border_of_an_integer_image_wrong() {
    let border = sampler(Filter::Nearest, AddressMode::ClampBorder, true);
    let right = |platform| {
        sample(platform, Format::R32_UINT, [1; 4], border, [-1.0, 0.0]) == 9f32.to_bits()
    };
    assert_eq!(["ivb", "hsw", "bdw"].map(right), [false, false, true]);
}

#[test]
fn an_indirect_walker_takes_its_size_from_registers_and_obeys_the_predicate() {
    let mut machine = Machine::new(strict("hsw"), false);
    machine.set_up().walk(0, &[5]);
    for (register, data) in [
        (Register::GpgpuDispatchdimX, 3),
        (Register::GpgpuDispatchdimY, 1),
        (Register::GpgpuDispatchdimZ, 1),
    ] {
        machine.emit(MiLoadRegisterImm {
            register: register.offset(),
            data,
            ..Default::default()
        });
    }
    let walker = GpgpuWalker {
        lanes: 8,
        right_mask: 1,
        bottom_mask: 1,
        predicated: true,
        ..Default::default()
    };
    machine.emit(GpgpuWalker {
        end_x: 4,
        end_y: 1,
        end_z: 1,
        ..walker
    });
    machine.emit(MiPredicate {
        load: PredicateLoad::Load,
        ..Default::default()
    });
    machine
        .emit(GpgpuWalker {
            indirect_parameters: true,
            ..walker
        })
        .run()
        .unwrap();
    assert_eq!(machine.output(4), [5, 5, 5, 0]);
}

#[test]
fn a_gen7_kernel_with_no_barrier_may_state_local_memory_and_no_threads() {
    for platform in ["ivb", "hsw"] {
        let mut machine = Machine::new(strict(platform), false);
        let as_beignet = InterfaceDescriptor {
            slm_size: 1,
            threads: 0,
            ..Machine::descriptor()
        };
        machine.put(DESCRIPTOR, as_beignet);
        machine.set_up().walk(2, &[7]).run().unwrap();
        assert_eq!(machine.output(3), [7, 7, 0]);
    }
}
