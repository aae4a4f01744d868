//! Drivers that were proven on silicon, run on the simulator. `cargo xtask conformance neo mesa` has the rest.

use std::process::Command;

use cruller_utests::{OutsideDriver, artefacts, for_each_platform, root, run, succeed};

const PIGLIT: &str = "/usr/lib/x86_64-linux-gnu/piglit";

/// Between them: local memory and barriers, atomics, the sampler on a tiled image, doubles and 64-bit integers.
#[test]
fn intels_driver_passes_workloads() {
    let shares = [
        ("bdw", ["reduce", "mix64"]),
        ("skl", ["blur", "elliptic"]),
        ("bxt", ["histogram", "spmv"]),
    ];
    let shares = [&shares[..], &[("glk", ["transpose", "yuv_to_rgb"])]].concat();
    let share = |name: &str| {
        shares
            .iter()
            .find(|(platform, _)| *platform == name)
            .map(|(_, workloads)| workloads)
    };
    for_each_platform(
        |platform| share(platform.name).is_some(),
        |platform| {
            let mut command = artefacts().outside_on_shim(
                OutsideDriver::Neo,
                platform.name,
                root().join("workloads/run.py"),
            );
            let finished = succeed(command.args(share(platform.name).unwrap()));
            assert!(finished.stdout.contains("2 passed"), "{finished}");
        },
    );
}

fn shader_test(platform: &str, test: &str) -> Command {
    let mut command = artefacts().outside_on_shim(
        OutsideDriver::Mesa,
        platform,
        format!("{PIGLIT}/bin/shader_runner"),
    );
    command
        .arg(format!("{PIGLIT}/{test}.shader_test"))
        .args(["-auto", "-fbo"])
        .envs([
            ("PIGLIT_PLATFORM", "surfaceless_egl"),
            ("MESA_SHADER_CACHE_DISABLE", "true"),
            ("MESA_GL_VERSION_OVERRIDE", "4.3"),
            ("MESA_GLSL_VERSION_OVERRIDE", "430"),
        ]);
    command
}

#[test]
fn mesa_passes_compute_shaders_that_fail_when_nothing_executes() {
    let tests = [
        "tests/spec/arb_compute_shader/execution/simple-barrier-atomics",
        "generated_tests/spec/glsl-4.30/execution/built-in-functions/cs-op-div-ivec4-ivec4",
    ];
    for_each_platform(
        |platform| ["ivb", "hsw"].contains(&platform.name),
        |platform| {
            for test in tests {
                let real = succeed(&mut shader_test(platform.name, test));
                assert!(real.stdout.contains(r#""result": "pass""#), "{real}");
                let idle = run(shader_test(platform.name, test).env("CRULLER_SIM_EXECUTE", "off"));
                assert!(idle.stdout.contains(r#""result": "fail""#), "{idle}");
            }
        },
    );
}

#[test]
fn the_shim_shows_a_render_node_to_ordinary_programs() {
    let device = "/sys/class/drm/renderD128/device";
    let script = format!(
        "ls /dev/dri; test -c /dev/dri/renderD128 && cat {device}/device && readlink {device}/driver"
    );
    let finished = succeed(
        artefacts()
            .outside_on_shim(OutsideDriver::Neo, "0x5a85", "sh")
            .args(["-c", &script]),
    );
    assert_eq!(
        finished.stdout,
        "by-path\nrenderD128\n0x5a85\n../../../bus/pci/drivers/i915\n"
    );
}
