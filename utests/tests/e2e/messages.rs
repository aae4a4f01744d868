//! Kernels whose plainest messages would break a rule of `isa/rules/messages.toml`.

use std::process::Command;
use std::ptr::{null, null_mut};

use cruller_platforms::{Feature, Platform, Rule};
use cruller_utests::cl::*;
use cruller_utests::*;

const ITEMS: usize = 40;

/// Runs `body`, which checks its values, on each platform that has all of `rules`:
///
/// - as it is, in strict mode;
/// - compiled without the rules, as a binary of an earlier release is, which must work outside strict mode
/// - and which strict mode must refuse, or `body` would prove nothing.
fn with_and_without(rules: &[Rule], source: &str, body: impl Fn(&Gpu, &Program) -> Launched) {
    with_and_without_where(|_| true, rules, source, body);
}

fn with_and_without_where(
    wanted: fn(&Platform) -> bool,
    rules: &[Rule],
    source: &str,
    body: impl Fn(&Gpu, &Program) -> Launched,
) {
    let imposes = |platform: &Platform| wanted(platform) && platform.imposes(rules[0]);
    on_platforms_where(imposes, |gpu| {
        assert_eq!(body(gpu, &gpu.program(source, "")), Ok(()));
    });
    let switches = Vec::from_iter(rules.iter().map(|rule| format!("-{}", rule.name()))).join(",");
    for_each_platform(imposes, |platform| {
        for strict in [false, true] {
            let prepare = |program: &std::path::Path| {
                let mut command = artefacts().on_sim(platform.name, program);
                command.env("CRULLER_SIM_STRICT", if strict { "1" } else { "0" });
                command.env("CRULLER_LOG", "1");
                command
            };
            let finished = in_child(prepare, || {
                let gpu = Gpu::open(platform);
                let binary = compiled(platform, source, &switches);
                let program = gpu.try_program_from_binary(&binary).unwrap();
                assert_eq!(body(&gpu, &program).is_err(), strict);
            });
            if let Some(finished) = finished.filter(|_| strict) {
                let named = |rule: &Rule| finished.stderr.contains(&format!("[{}]", rule.name()));
                assert!(rules.iter().any(named), "{finished}");
            }
        }
    });
}

type Launched = Result<(), cl_int>;

fn compiled(platform: &Platform, source: &str, switches: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("k.cl"), source).unwrap();
    let mut command: Command = artefacts().cruller();
    command.args(["compile", "k.cl", "-o", "k", "--platform", platform.name]);
    succeed(command.env("CRULLER_RULES", switches).current_dir(&folder));
    std::fs::read(folder.path().join("k")).unwrap()
}

const STATELESS: &[Rule] = &[
    Rule::StatelessUntyped,
    Rule::StatelessByteScattered,
    Rule::StatelessHeader,
];

#[test]
fn a_pointer_into_one_of_two_buffers_reaches_dwords_bytes_and_atomics() {
    let source = "kernel void k(global uint *a, global uint *b) {
        size_t g = get_global_id(0);
        global uint *p = g % 3 ? a : b;
        p[2 * g] += g;
        ((global uchar *)p)[8 * g + 5] += 7;
        ((global ushort *)p)[4 * g + 3] ^= 0x100;
        atomic_add(p + 80, g);
    }";
    with_and_without(STATELESS, source, |gpu, program| {
        let start: Vec<u32> = (0..=2 * ITEMS as u32).collect();
        let [a, b] = [(); 2].map(|()| gpu.buffer(&start));
        program.kernel("k").try_run([ITEMS], &[&a, &b])?;
        let mut expected = [start.clone(), start];
        for g in 0..ITEMS {
            let own = &mut expected[usize::from(g % 3 == 0)];
            own[2 * g] += g as u32;
            own[2 * g + 1] += 0x0100_0700;
            own[2 * ITEMS] += g as u32;
        }
        assert_eq!([a.read(), b.read()], expected);
        Ok(())
    });
}

#[test]
fn buffers_can_trade_places_in_a_loop() {
    let source = "kernel void k(global float *a, global float *b, int n) {
        for (int j = 0; j < n; j++) {
            b[get_global_id(0)] = a[get_global_id(0)] + a[40];
            global float *t = a; a = b; b = t;
        }
    }";
    with_and_without(STATELESS, source, |gpu, program| {
        let a = gpu.buffer(&[1f32; ITEMS + 1]);
        let b = gpu.buffer(&[10f32; ITEMS + 1]);
        program.kernel("k").try_run([ITEMS], &[&a, &b, &3i32])?;
        assert_eq!(a.read()[..ITEMS], [12.0; ITEMS]);
        assert_eq!(b.read()[..ITEMS], [13.0; ITEMS]);
        Ok(())
    });
}

#[test]
fn printf_needs_no_stateless_message() {
    let source =
        r#"kernel void k(global int *a) { printf("%d %hhd %s\n", a[0], (char)a[1], "end"); }"#;
    let lacks_them = |platform: &Platform| platform.imposes(Rule::StatelessUntyped);
    for_each_platform(lacks_them, |platform| {
        let finished = in_child(
            |program| artefacts().on_sim(platform.name, program),
            || {
                let gpu = Gpu::open(platform);
                gpu.kernel(source, "k").run([1], &[&gpu.buffer(&[41, -3])]);
                gpu.finish();
            },
        );
        if let Some(finished) = finished {
            assert_eq!(finished.stdout, "41 -3 end\n");
        }
    });
}

#[test]
fn uniform_loads_read_from_a_pointer_that_is_only_aligned_to_a_dword() {
    let source = "kernel void k(global uint *out, global const uint *w) {
        uint sum = 0;
        #pragma unroll
        for (int i = 0; i < 36; i++) sum = sum * 3 + w[i];
        out[get_global_id(0)] = sum;
    }";
    // Only a pointer into shared virtual memory can be so.
    let has_svm = |platform: &Platform| platform.has(Feature::Svm);
    with_and_without_where(has_svm, &[Rule::BlockBase], source, |gpu, program| {
        let words: [u32; 37] = std::array::from_fn(|index| index as u32 * 7);
        let sum = (words[1..].iter()).fold(0u32, |sum, w| sum.wrapping_mul(3).wrapping_add(*w));
        let out = gpu.zeros::<u32>(ITEMS);
        let kernel = program.kernel("k");
        let bytes = size_of_val(&words);
        // SAFETY: the allocation is as long as the words, and outlives the launch.
        let launched = unsafe {
            let shared = clSVMAlloc(gpu.context, CL_MEM_READ_WRITE, bytes, 0);
            let from = words.as_ptr().cast();
            check(clEnqueueSVMMemcpy(
                gpu.queue,
                CL_TRUE,
                shared,
                from,
                bytes,
                0,
                null(),
                null_mut(),
            ));
            check(clSetKernelArgSVMPointer(
                kernel.raw,
                1,
                shared.byte_add(size_of::<u32>()),
            ));
            let launched = kernel.try_run([ITEMS], &[&out]);
            clSVMFree(gpu.context, shared);
            launched
        };
        launched.map(|()| assert_eq!(out.read(), [sum; ITEMS]))
    });
}

#[test]
fn uniform_accesses_are_sent_with_eight_lanes() {
    let source = "kernel void k(global uint *out, global const uchar *in, uint n) {
        local uint shared[4];
        if (get_local_id(0) == 0) vstore4(vload4(0, (global const uint *)in) + n, 0, shared);
        barrier(CLK_LOCAL_MEM_FENCE);
        uint4 four = vload4(0, shared);
        uint2 unaligned = as_uint2(vload8(0, in + n));
        out[1 + get_global_id(0)] = four.x + four.y + four.z + four.w + unaligned.x - unaligned.y;
        out[0] = in[n];
    }";
    with_and_without(&[Rule::NarrowSend], source, |gpu, program| {
        let bytes: Vec<u8> = (0..17)
            .map(|index| index * index / 2 + 1)
            .map(|n: u32| n as u8)
            .collect();
        let dword = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap());
        let out = gpu.zeros::<u32>(ITEMS + 1);
        let range = ([ITEMS], [ITEMS]);
        (program.kernel("k")).try_run(range, &[&out, &gpu.buffer(&bytes), &9u32])?;
        let terms = [0, 4, 8, 12].map(|at| dword(at) + 9).into_iter();
        let sum = terms.fold(dword(9).wrapping_sub(dword(13)), u32::wrapping_add);
        let mut expected = vec![sum; ITEMS + 1];
        expected[0] = bytes[9].into();
        assert_eq!(out.read(), expected);
        Ok(())
    });
}

#[test]
fn barriers_start_from_a_clear_notification() {
    let source = "kernel void k(global int *o) {
        local int t[64];
        int l = get_local_id(0);
        for (int round = 0; round < 3; round++) {
            t[l] = o[l];
            barrier(CLK_LOCAL_MEM_FENCE);
            o[l] = t[63 - l] + 1;
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }";
    with_and_without(&[Rule::BarrierN0], source, |gpu, program| {
        let values = gpu.buffer(&Vec::from_iter(0..64));
        program.kernel("k").try_run(([64], [64]), &[&values])?;
        assert_eq!(values.read(), Vec::from_iter((3..67).rev()));
        Ok(())
    });
}

#[test]
fn a_barrier_orders_writes_to_an_image() {
    let source = "kernel void k(write_only image2d_t image) {
        int l = get_local_id(0);
        write_imageui(image, (int2)(l, 0), 1000);
        barrier(CLK_GLOBAL_MEM_FENCE);
        write_imageui(image, (int2)(63 - l, 0), l);
    }";
    with_and_without(&[Rule::RenderCacheFence], source, |gpu, program| {
        let image = gpu.image(Shape::D2(64, 1), CL_R, CL_UNSIGNED_INT32, &[0u32; 64]);
        program.kernel("k").try_run(([64], [64]), &[&image])?;
        assert_eq!(image.read::<u32>(), Vec::from_iter((0..64).rev()));
        Ok(())
    });
}
