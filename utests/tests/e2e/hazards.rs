//! Kernels whose plainest code would break a rule of the hardware. Each runs in strict mode and must give the right
//! values, and each is shown to break its rule when the compiler is told to ignore that.

use std::array::from_fn;
use std::fs;

use cruller_instructions::{Instruction, Opcode, decode_program, sequence_breaches, validate};
use cruller_platforms::{Platform, RULES_VARIABLE};
use cruller_utests::cl::CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE;
use cruller_utests::*;

const ITEMS: usize = 32;
const GROUP: ([usize; 1], [usize; 1]) = ([ITEMS], [ITEMS]);
const DOUBLES: &str = "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n";

/// The code of a source's one kernel, with some rules switched.
fn code(platform: &Platform, source: &str, switches: &str) -> Vec<Instruction> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("k.cl"), source).unwrap();
    succeed(
        artefacts()
            .cruller()
            .args(["compile", "k.cl", "--emit=bin", "-o", "code"])
            .args(["--platform", platform.name])
            .env(RULES_VARIABLE, switches)
            .current_dir(folder.path()),
    );
    decode_program(platform, &fs::read(folder.path().join("code")).unwrap()).unwrap()
}

/// Runs `body` with the kernel `k` of `source` on each of `platforms`, on the first of which it must provoke `rule`.
#[track_caller]
fn avoids(rule: &str, platforms: &[&str], source: &str, body: impl Fn(&Gpu, &Kernel)) {
    on_platforms(platforms, |gpu| {
        body(gpu, &gpu.kernel(source, "k"));
        let platform = gpu.platform;
        if platform.name == platforms[0] {
            let code = code(platform, source, &format!("-{rule}"));
            let single = code
                .iter()
                .filter_map(|inst| validate(platform, inst).err());
            let mut broken: Vec<_> = single
                .filter_map(|error| Some(error.restriction()?.name()))
                .collect();
            let sequences = sequence_breaches(platform, &code);
            broken.extend(sequences.iter().map(|(_, rule)| rule.name()));
            assert!(broken.contains(&rule), "it provokes only {broken:?}");
        }
    });
}

fn each<T>(value: impl Fn(i32) -> T) -> [T; ITEMS] {
    from_fn(|index| value(index as i32))
}

#[test]
fn local_ids_multiply_when_the_first_lanes_are_off() {
    let source = "kernel void k(global int *o) {
        int l = get_local_id(0);
        if (l >= 8) o[l] = o[l] * l;
    }";
    avoids(
        "packed_word_src1",
        &["hsw", "ivb"],
        source,
        |gpu, kernel| {
            let out = gpu.buffer(&each(|i| 1000 + i));
            kernel.run(GROUP, &[&out]);
            assert_eq!(
                out.read(),
                each(|i| (1000 + i) * if i >= 8 { i } else { 1 })
            );
        },
    );
}

#[test]
fn a_thread_reads_its_flags_before_it_ends() {
    let source = "kernel void k(global int *o, int a, int b) { o[get_global_id(0)] = a == b; }";
    avoids("flag_at_eot", &["skl", "bdw"], source, |gpu, kernel| {
        let out = gpu.zeros::<i32>(ITEMS);
        for other in [7, 8] {
            kernel.run(GROUP, &[&out, &7, &other]);
            assert_eq!(out.read(), [i32::from(other == 7); ITEMS]);
        }
    });
}

#[test]
fn ivy_bridge_compares_eight_dwords_at_a_time() {
    let source = "kernel void k(global float *o, uint n) {
        uint i = get_global_id(0);
        if (i < n) o[i] = o[i] > 11.0f ? -2.0f : -3.0f;
    }";
    avoids(
        "compare_size_null",
        &["ivb", "byt"],
        source,
        |gpu, kernel| {
            let out = gpu.buffer(&each(|i| i as f32));
            kernel.run(GROUP, &[&out, &27u32]);
            let expected = each(|i| match i {
                ..=11 => -3.0,
                12..27 => -2.0,
                _ => i as f32,
            });
            assert_eq!(out.read(), expected);
        },
    );
}

#[test]
fn a_loop_can_be_longer_than_a_jump_reaches() {
    const STEPS: u32 = 400;
    let step = "x = x * y + 3; y = (y ^ x) / 7 + (x >> 3);\n";
    let source = format!(
        "kernel void k(global ulong *o, int n) {{
            ulong x = o[get_global_id(0)], y = x + 1;
            _Pragma(\"nounroll\") for (int i = 0; i < n; i++) {{ {} }}
            o[get_global_id(0)] = x + y;
        }}",
        step.repeat(STEPS as usize)
    );
    avoids("jump_index", &["ivb"], &source, |gpu, kernel| {
        for rounds in [0, 1, 3] {
            let out = gpu.buffer(&each(|i| i as u64));
            kernel.run(GROUP, &[&out, &rounds]);
            let step = |(x, y): (u64, u64), _| {
                let x = x.wrapping_mul(y).wrapping_add(3);
                (x, ((y ^ x) / 7).wrapping_add(x >> 3))
            };
            let expected = each(|i| {
                let (x, y) = (0..rounds * STEPS).fold((i as u64, i as u64 + 1), step);
                x.wrapping_add(y)
            });
            assert_eq!(out.read(), expected, "{rounds} rounds");
        }
    });
}

#[test]
fn no_wide_write_follows_pow() {
    let source = "kernel void k(global float *o, float y) {
        int i = get_global_id(0);
        o[i] = rint(native_powr(o[i], y));
    }";
    avoids(
        "wide_write_after_pow",
        &["skl", "chv"],
        source,
        |gpu, kernel| {
            let out = gpu.buffer(&each(|i| (i + 1) as f32));
            kernel.run(GROUP, &[&out, &2f32]);
            assert_eq!(out.read(), each(|i| (i + 1).pow(2) as f32));
        },
    );
}

#[test]
fn gen7_has_32_lanes_only_for_a_required_size() {
    let body = "kernel void k(global int *o) { int i = get_global_id(0); if (o[i] > 0) o[i] = 600 / o[i]; }";
    on_platforms(&["byt", "hsw"], |gpu| {
        for (attribute, lanes) in [
            ("", 16),
            ("__attribute__((intel_reqd_sub_group_size(32)))", 32),
        ] {
            let kernel = gpu.kernel(&format!("{attribute} {body}"), "k");
            let width: usize = kernel.work_group_info(CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE);
            assert_eq!(width, lanes);
            let out = gpu.buffer(&each(|i| i % 5 - 1));
            kernel.run(GROUP, &[&out]);
            assert_eq!(out.read(), each(|i| [-1, 0, 600, 300, 200][i as usize % 5]));
        }
        let has_second_half = |source: &str, switches| {
            let code = code(gpu.platform, source, switches);
            code.iter().any(|inst| inst.channel_offset >= 16)
        };
        assert!(!has_second_half(body, "") && has_second_half(body, "-simd32_only_when_needed"));
    });
}

#[test]
fn a_double_narrows_to_the_nearest_float() {
    let source = format!(
        "{DOUBLES}kernel void k(global float *o, global double *d, global float *first) {{
            int i = get_global_id(0);
            o[i] = (float)d[i];
            *first = (float)d[0];
        }}"
    );
    let random = &mut fastrand::Rng::with_seed(1);
    let mut values = vec![
        2f64.next_down(),
        0.0,
        1e-300,
        5e-324,
        1e300,
        f64::INFINITY,
        f64::NAN,
    ];
    values.push(f64::from_bits(f64::INFINITY.to_bits() + 1));
    let edges = [
        f32::MIN_POSITIVE,
        1.0,
        2f32.next_down(),
        f32::MAX.next_down(),
        f32::MAX,
    ];
    let floats = (0..58).map(|_| random.u32(f32::MIN_POSITIVE.to_bits()..f32::MAX.to_bits()));
    for float in floats.map(f32::from_bits).chain(edges) {
        // Around the float, and around the tie above it.
        const HALF_UNIT: u64 = 1 << 28;
        let steps = [
            0,
            1,
            1 << 20,
            HALF_UNIT - 1,
            HALF_UNIT,
            HALF_UNIT + 1,
            HALF_UNIT + 32,
            2 * HALF_UNIT - 1,
        ];
        values.extend(steps.map(|step| f64::from_bits(f64::from(float).to_bits() + step)));
    }
    values.extend(values.clone().iter().map(|value| -value));
    on_platforms(&["ivb", "byt", "hsw"], |gpu| {
        let out = gpu.zeros::<f32>(values.len());
        let first = gpu.zeros::<f32>(1);
        gpu.kernel(&source, "k")
            .run([values.len()], &[&out, &gpu.buffer(&values), &first]);
        for (&value, found) in values.iter().zip(out.read()) {
            let same = found.to_bits() == (value as f32).to_bits();
            assert!(
                same || (value.is_nan() && found.is_nan()),
                "{value:e} became {found:e}"
            );
        }
        assert_eq!(first.read(), [2.0]);
    });
}

#[test]
fn an_else_joins_before_its_endif() {
    let source = "kernel void k(global int *o, global const int *a, global int *seen) {
        int i = get_global_id(0), x = a[i];
        if (x > 0) {
            if (x & 1) o[i] = a[x] / x; else o[i + 32] = a[x + 1] % 7;
            *seen = 1;
        }
    }";
    avoids("else_join", &["skl", "bdw"], source, |gpu, kernel| {
        // Both sides, only one, only the other, and neither.
        for input in [each(|i| i % 9), [3; ITEMS], [4; ITEMS], [0; ITEMS]] {
            let out = gpu.buffer(&[-1; 2 * ITEMS]);
            let seen = gpu.zeros::<i32>(1);
            kernel.run(GROUP, &[&out, &gpu.buffer(&input), &seen]);
            let mut expected = [-1; 2 * ITEMS];
            for (index, &x) in input.iter().enumerate().filter(|&(_, &x)| x > 0) {
                match x & 1 {
                    1 => expected[index] = input[x as usize] / x,
                    _ => expected[index + ITEMS] = input[x as usize + 1] % 7,
                }
            }
            assert_eq!(out.read(), expected);
            assert_eq!(seen.read(), [i32::from(input[1] > 0)]);
        }
    });
}

#[test]
fn an_else_side_that_no_lane_takes_stores_nothing() {
    let source = "kernel void k(global int *out, global const int *in) {
        int l = get_local_id(0);
        if (in[l] >= 0) out[l + 1] = in[l + 1] / 3; else out[0] = -1;
    }";
    on_platforms(&["ivb", "hsw", "skl"], |gpu| {
        let kernel = gpu.kernel(source, "k");
        for (input, expected) in [([1, 2, 3], [0, 0, 1, 0]), ([-1, 2, 3], [-1, 0, 1, 0])] {
            let out = gpu.zeros::<i32>(4);
            kernel.run(([2], [2]), &[&out, &gpu.buffer(&input)]);
            assert_eq!(out.read(), expected);
        }
        assert!(
            code(gpu.platform, source, "")
                .iter()
                .any(|inst| inst.opcode == Opcode::Else)
        );
    });
}

#[test]
fn haswell_widens_four_masked_lanes_at_a_time() {
    let source = format!(
        "{DOUBLES}kernel void k(global double *o) {{
            int i = get_global_id(0);
            if (o[i] > 0) o[i] = (double)(int)o[i];
        }}"
    );
    avoids(
        "masked_widening",
        &["hsw", "ivb"],
        &source,
        |gpu, kernel| {
            let input = each(|i| f64::from(i) * if i % 8 < 3 { -1.25 } else { 1.25 });
            let out = gpu.buffer(&input);
            kernel.run(GROUP, &[&out]);
            assert_eq!(
                out.read(),
                input.map(|x| if x > 0.0 { x.trunc() } else { x })
            );
        },
    );
}

#[test]
fn ivy_bridge_masks_four_lanes_only_of_doubles() {
    let source = format!(
        "{DOUBLES}kernel void k(global double *o, global const uint *high) {{
            int i = get_global_id(0);
            double x = o[i];
            for (int round = 0; round < i % 3; round++) x += as_double((uint2)(0, high[i + round]));
            o[i] = x;
        }}"
    );
    avoids("nibble_control", &["ivb", "byt"], &source, |gpu, kernel| {
        let high: Vec<_> = (0..64)
            .map(|i| (f64::from(i).to_bits() >> 32) as u32)
            .collect();
        let out = gpu.buffer(&[0.5; ITEMS]);
        kernel.run(GROUP, &[&out, &gpu.buffer(&high)]);
        assert_eq!(
            out.read(),
            each(|i| 0.5 + f64::from((i..i + i % 3).sum::<i32>()))
        );
    });
}

#[test]
fn ivy_bridge_multiplies_high_with_all_channels() {
    let source =
        "__attribute__((intel_reqd_sub_group_size(8))) kernel void k(global int *o, int factor) {
        int i = get_global_id(0);
        if (i % 3) o[i] = mul_hi(o[i], factor);
    }";
    avoids(
        "mach_all_channels",
        &["ivb", "hsw"],
        source,
        |gpu, kernel| {
            let input = |i: i32| (i - 16) * 0x0765_4321;
            let out = gpu.buffer(&each(input));
            kernel.run(GROUP, &[&out, &0x7123_4567]);
            let expected = each(|i| match i % 3 {
                0 => input(i),
                _ => ((i64::from(input(i)) * 0x7123_4567) >> 32) as i32,
            });
            assert_eq!(out.read(), expected);
        },
    );
}

#[test]
fn halves_widen_eight_at_a_time() {
    let source = "kernel void k(global float *o, global const half *h) {
        int i = get_global_id(0);
        o[i] = vload_half(i, h);
    }";
    avoids(
        "mixed_float_size",
        &["skl", "bdw"],
        source,
        |gpu, kernel| {
            const ONE: u16 = 0x3c00;
            let out = gpu.zeros::<f32>(ITEMS);
            kernel.run(GROUP, &[&out, &gpu.buffer(&each(|i| ONE + i as u16))]);
            assert_eq!(out.read(), each(|i| 1.0 + i as f32 / 1024.0));
        },
    );
}

#[test]
fn the_most_negative_short_has_an_absolute_value() {
    let source = "kernel void k(global uint *o, global const short *s) {
        int i = get_global_id(0);
        o[i] = abs((int)s[i]) + abs((int)(char)s[i]);
    }";
    on_platforms(&["hsw", "skl"], |gpu| {
        let input = each(|i| [i16::MIN, -128, -1, 300][i as usize % 4]);
        let out = gpu.zeros::<u32>(ITEMS);
        gpu.kernel(source, "k")
            .run(GROUP, &[&out, &gpu.buffer(&input)]);
        let expected =
            input.map(|s| u32::from(s.unsigned_abs()) + u32::from((s as i8).unsigned_abs()));
        assert_eq!(out.read(), expected);
        for inst in code(gpu.platform, source, "") {
            let mut sources = inst.sources().filter_map(|src| src.as_reg());
            assert!(
                sources.all(|src| !src.abs || src.ty.size() >= inst.dst.ty.size()),
                "{inst}"
            );
        }
    });
}
