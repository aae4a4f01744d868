//! Kernels that are aimed at the back end's weak spots: merged accesses, payloads, spills and long branches.

use std::fmt::Write;

use cruller_program::elf::{self, Binary};
use cruller_utests::cl::{CL_RGBA, CL_UNSIGNED_INT32};
use cruller_utests::*;

const ITEMS: usize = 40;

/// The bytes that each work-item of [`neighbouring_accesses_keep_their_order`] owns.
const AREA: usize = 64;

/// Random reads and writes of `p`, and of `q`, which is the same memory. Gives their source, and applies them.
fn accesses(rng: &mut fastrand::Rng, space: &str, areas: &mut [u8], sums: &mut [u64]) -> String {
    let mut source = String::new();
    for step in 0..48u64 {
        let size = 1 << rng.u32(..4);
        let count = [1, 1, 1, 2, 3, 4][rng.usize(..6)];
        let name = ["uchar", "ushort", "uint", "ulong"][usize::ilog2(size) as usize];
        let pointer = ["p", "p", "q"][rng.usize(..3)];
        let first = rng.usize(..=AREA / size - count);
        let writes = rng.u8(..3) == 0;
        for index in first..first + count {
            let element = format!("(({space} {name} *){pointer})[{index}]");
            match writes {
                true => writeln!(source, "{element} = sum + {step} + {index};"),
                false => writeln!(source, "sum = sum * 31 + {element};"),
            }
            .unwrap();
            for (area, sum) in areas.chunks_mut(AREA).zip(&mut *sums) {
                let bytes = &mut area[index * size..][..size];
                if writes {
                    bytes.copy_from_slice(
                        &sum.wrapping_add(step + index as u64).to_le_bytes()[..size],
                    );
                } else {
                    let value = bytes
                        .iter()
                        .rev()
                        .fold(0, |value, &byte| value << 8 | u64::from(byte));
                    *sum = sum.wrapping_mul(31).wrapping_add(value);
                }
            }
        }
    }
    source
}

#[test]
fn neighbouring_accesses_keep_their_order() {
    on_platforms(&["ivb", "chv", "skl"], |gpu| {
        let rng = &mut fastrand::Rng::with_seed(3);
        let places = [
            ("global", "g", "global uchar *p = memory + id * 64;"),
            ("global", "0", "global uchar *p = memory + id * 64;"),
            (
                "global",
                "g",
                "global uchar *p = (global uchar *)((ulong)memory ^ zero) + id * 64;",
            ),
            (
                "local",
                "g",
                "local ulong all[40 * 8]; local uchar *p = (local uchar *)(all + id * 8);",
            ),
            ("private", "g", "ulong own[8]; uchar *p = (uchar *)own;"),
        ];
        for (space, id, pointer) in places {
            // One work-item makes every access uniform.
            let items = if id == "g" { ITEMS } else { 1 };
            let (mut areas, mut sums): (Vec<u8>, _) = (
                (0..items * AREA).map(|_| rng.u8(..)).collect(),
                vec![1; items],
            );
            let memory = gpu.buffer(&areas);
            let out = gpu.zeros::<u64>(items);
            let body = accesses(rng, space, &mut areas, &mut sums);
            let source = format!(
                "kernel void k(global uchar *memory, global ulong *out, uint zero) {{
                    size_t g = get_global_id(0), id = {id};
                    {pointer}
                    {space} uchar *q = p + zero;
                    ulong sum = 1;
                    for (int i = 0; i < 64; i++) q[i] = memory[id * 64 + i];
                    {body}
                    for (int i = 0; i < 64; i++) memory[id * 64 + i] = q[i];
                    out[id] = sum;
                }}"
            );
            gpu.kernel(&source, "k")
                .run(([items], [items]), &[&memory, &out, &0u32]);
            assert_eq!((out.read(), memory.read()), (sums, areas), "{source}");
        }
    });
}

#[test]
fn a_message_header_spares_parked_lanes() {
    let source = "kernel void k(write_only image2d_t out, global uint4 *other) {
        int2 at = (int2)(get_global_id(0), get_global_id(1));
        if (other[at.x].x & 1)
            write_imageui(out, at, (uint4)(at.x, 1, 2, 3));
        else
            write_imageui(out, at, other[at.x + at.y] + other[at.x / 2].x);
    }";
    on_every_platform(|gpu| {
        let other: Vec<u32> = (0..4 * ITEMS as u32).map(|i| i / 12).collect();
        let image = gpu.image(
            Shape::D2(ITEMS, 1),
            CL_RGBA,
            CL_UNSIGNED_INT32,
            &[0u32; 4 * ITEMS],
        );
        gpu.kernel(source, "k")
            .run([ITEMS], &[&image, &gpu.buffer(&other)]);
        let expected = (0..ITEMS).flat_map(|x| match other[4 * x] & 1 {
            1 => [x as u32, 1, 2, 3],
            _ => std::array::from_fn(|channel| other[4 * x + channel] + other[x / 2 * 4]),
        });
        assert_eq!(image.read::<u32>(), expected.collect::<Vec<_>>());
    });
}

/// Mixes `live` values in `steps` steps, some of them conditional, in a loop that odd work-items run twice.
/// Gives the source.
fn check_mixing(gpu: &Gpu, live: usize, steps: u32) -> String {
    let rng = &mut fastrand::Rng::with_seed(1);
    let input: Vec<u32> = (0..ITEMS * live).map(|_| rng.u32(..)).collect();
    let steps: Vec<_> = (0..steps)
        .map(|step| (step, [(); 3].map(|()| rng.usize(..live))))
        .collect();
    let mut source = String::from(
        "kernel void k(global uint *out, global const uint *in) { size_t g = get_global_id(0);\n",
    );
    source.extend((0..live).map(|index| format!("uint v{index} = in[g * {live} + {index}];\n")));
    source += "for (uint round = 0; round <= (g & 1); round++) {\n";
    for (step, [a, b, c]) in &steps {
        let mix = format!(
            "v{a} = (v{a} ^ v{b} >> {}) + v{c} * {};",
            1 + step % 30,
            2 * step + 3
        );
        source += &if step % 50 == 0 {
            format!("if (v{b} & 4) {{ out[g] = v{c}; {mix} }}\n")
        } else {
            mix + "\n"
        };
    }
    source += "} out[g] = 0";
    source.extend((0..live).map(|index| format!(" ^ v{index}")));
    source += "; }";

    let expected = input.chunks(live).enumerate().map(|(id, values)| {
        let mut v = values.to_vec();
        for &(step, [a, b, c]) in (0..=id & 1).flat_map(|_| &steps) {
            if step % 50 != 0 || v[b] & 4 != 0 {
                v[a] =
                    (v[a] ^ v[b] >> (1 + step % 30)).wrapping_add(v[c].wrapping_mul(2 * step + 3));
            }
        }
        v.into_iter().fold(0, |all, value| all ^ value)
    });
    let out = gpu.zeros::<u32>(ITEMS);
    gpu.kernel(&source, "k")
        .run([ITEMS], &[&out, &gpu.buffer(&input)]);
    assert_eq!(out.read(), expected.collect::<Vec<_>>());
    source
}

/// What `cruller compile` writes for `source`.
fn compile(source: &str, platform: &str, arguments: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
    std::fs::write(&input, source).unwrap();
    let mut command = artefacts().cruller();
    command
        .args(["compile", "--platform", platform])
        .args(arguments);
    let finished = run(command.arg(input).arg("-o").arg(&output));
    assert!(finished.success(), "{finished}");
    std::fs::read(output).unwrap()
}

fn only_kernel(binary: &[u8]) -> cruller_program::Kernel {
    match elf::read(binary).unwrap() {
        Binary::Executable(mut program) => program.kernels.remove(0),
        _ => panic!("not an executable"),
    }
}

#[test]
fn the_ir_of_a_program_compiles_to_the_same_binary() {
    let more = r#"constant char names[] = "a\xff"; constant char *constant first = names;
        kernel __attribute__((reqd_work_group_size(8, 2, 1))) void k(global float *p, read_only image2d_t in, int n) {
            const sampler_t nearest = CLK_FILTER_NEAREST;
            local int shared[4];
            float own[300];
            own[n] = read_imagef(in, nearest, (int2)(n, 1)).x;
            atomic_inc(&shared[n]);
            printf("%c \"%f\"\n", first[n], p[0] = own[n / 2] + NAN);
        }"#;
    let folder = std::fs::read_dir(cruller_harness::root().join("workloads/kernels")).unwrap();
    let workloads = folder.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap());
    for (source, platform) in [more.to_owned()]
        .into_iter()
        .chain(workloads)
        .zip(["skl", "ivb"].iter().cycle())
    {
        let program = |text: &str| {
            let Binary::Executable(mut program) = elf::read(&compile(text, platform, &[])).unwrap()
            else {
                panic!("not an executable")
            };
            // Each is compiled in a folder of its own.
            program
                .kernels
                .iter_mut()
                .for_each(|kernel| kernel.files[0].clear());
            program
        };
        let ir = String::from_utf8(compile(&source, platform, &["--emit=ir"])).unwrap();
        assert_eq!(program(&ir), program(&source));
    }
}

#[test]
fn spills_may_outgrow_scratch_space() {
    on_platforms(&["ivb"], |gpu| {
        let kernel = only_kernel(&compile(&check_mixing(gpu, 600, 800), "ivb", &[]));
        assert_eq!(kernel.scratch_bytes, 12 << 10);
        // The kernel has no private variable.
        assert!(kernel.private_bytes > 0);
    });
}

#[test]
fn a_loop_may_outgrow_short_jumps() {
    on_platforms(&["hsw"], |gpu| {
        let dump = compile(&check_mixing(gpu, 12, 4800), "hsw", &["--dump-after=input"]);
        let dump = String::from_utf8(dump).unwrap();
        assert!(dump.contains("// retreat: a branch is too long for its offset\n"));
        assert!(dump.ends_with(", flat control flow\n"));
    });
}

#[test]
fn a_small_long_converts_to_half() {
    let source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable
        kernel void k(global half *out, global const long *in) { size_t g = get_global_id(0); out[g] = in[g] & 0x7f; }";
    on_platforms(&["chv", "skl"], |gpu| {
        let out = gpu.zeros::<u16>(2);
        gpu.kernel(source, "k")
            .run([2], &[&out, &gpu.buffer(&[0x101i64, -1])]);
        assert_eq!(
            out.read(),
            [1.0, 127.0].map(|value| half::f16::from_f32(value).to_bits())
        );
    });
}

#[test]
fn an_array_in_registers_may_be_filled_on_either_path() {
    let source = "kernel void k(global uint *out, global const uint *in) {
        size_t g = get_global_id(0);
        uint table[12];
        if (in[g] & 1)
            for (int i = 0; i < 12; i++) table[i] = in[g + i];
        else
            for (int i = 0; i < 12; i++) table[11 - i] = in[i] * g;
        table[in[g + 1] % 12] += 100;
        out[g] = table[in[g] % 12] + table[in[5] % 12];
    }";
    on_every_platform(|gpu| {
        let (input, out): (Vec<usize>, _) = (
            (0..ITEMS + 12).map(|i| i * i / 3).collect(),
            gpu.zeros::<u32>(ITEMS),
        );
        let words: Vec<u32> = input.iter().map(|&value| value as u32).collect();
        gpu.kernel(source, "k")
            .run([ITEMS], &[&out, &gpu.buffer(&words)]);
        let expected = (0..ITEMS).map(|g| {
            let mut table: [usize; 12] = std::array::from_fn(|i| {
                if input[g] & 1 == 1 {
                    input[g + i]
                } else {
                    input[11 - i] * g
                }
            });
            table[input[g + 1] % 12] += 100;
            (table[input[g] % 12] + table[input[5] % 12]) as u32
        });
        assert_eq!(out.read(), expected.collect::<Vec<_>>());
    });
}
