//! The language's features, each in a kernel whose result the host computes too.

use cruller_utests::{Gpu, Local, Range, on_every_platform};

/// Not a multiple of any SIMD width.
const ITEMS: usize = 77;

fn inputs() -> Vec<u64> {
    let mut rng = fastrand::Rng::with_seed(3);
    (0..ITEMS).map(|_| rng.u64(..) >> rng.u8(..64)).collect()
}

/// Checks `ulong f(ulong x, ulong y)` of `source`, where each work-item's y is its neighbour's x.
#[track_caller]
fn check_function(gpu: &Gpu, source: &str, options: &str, reference: impl Fn(u64, u64) -> u64) {
    let source = format!(
        "{source}\nkernel void k(global ulong *in, global ulong *out) {{
            size_t id = get_global_id(0); out[id] = f(in[id], in[(id + 1) % {ITEMS}]); }}"
    );
    let input = inputs();
    let out = gpu.zeros::<u64>(ITEMS);
    gpu.program(&source, options)
        .kernel("k")
        .run([ITEMS], &[&gpu.buffer(&input), &out]);
    for (i, got) in out.read().into_iter().enumerate() {
        let x = input[i];
        let y = input[(i + 1) % ITEMS];
        assert_eq!(got, reference(x, y), "for {x:#x} and {y:#x} in {source}");
    }
}

fn mix(hash: u64, value: u64) -> u64 {
    hash.wrapping_mul(31) ^ value
}

/// Every operator on one integer type, in OpenCL C and in Rust.
macro_rules! check_operators {
    ($gpu:expr, $($name:literal $ty:ty),*) => {$(
        let source = concat!("typedef ", $name, " T;
            ulong f(ulong p, ulong q) {
                T x = p, y = q, d = y == 0 || y == (T)-1 ? 3 : y, s = q % (8 * sizeof(T));
                T all[] = { p + q, p - q, p * q, x / d, x % d, x / 7, x % 10, p << s, x >> s, x & y, x | ~y, x < y };
                ulong hash = 0;
                for (int i = 0; i < 12; i++) hash = hash * 31 ^ all[i];
                return hash;
            }");
        check_function($gpu, source, "", |p, q| {
let x = p as $ty;
let y = q as $ty;
let s = q as u32 % <$ty>::BITS;
            let d = if y == 0 || y == !0 { 3 } else { y };
            let arithmetic = [x.wrapping_add(y), x.wrapping_sub(y), x.wrapping_mul(y), x / d, x % d, x / 7, x % 10];
            let logic = [x << s, x >> s, x & y, x | !y, (x < y).into()];
            arithmetic.into_iter().chain(logic).fold(0, |hash, value| mix(hash, value as u64))
        });
    )*};
}

#[test]
fn every_integer_width_has_every_operator() {
    on_every_platform(|gpu| {
        check_operators!(gpu, "char" i8, "uchar" u8, "short" i16, "ushort" u16);
        check_operators!(gpu, "int" i32, "uint" u32, "long" i64, "ulong" u64);
    });
}

#[test]
fn doubles_round_correctly() {
    let source = "#pragma OPENCL FP_CONTRACT OFF
        ulong f(ulong p, ulong q) {
            double x = p, y = (long)q - 0.3;
            return as_ulong(sqrt(x) + x / y) ^ as_uint((float)(x * y)) ^ (long)(y / 3);
        }";
    on_every_platform(|gpu| {
        check_function(gpu, source, "", |p, q| {
            let x = p as f64;
            let y = q as i64 as f64 - 0.3;
            (x.sqrt() + x / y).to_bits()
                ^ u64::from(((x * y) as f32).to_bits())
                ^ (y / 3.0) as i64 as u64
        });
    });
}

#[test]
fn divergent_loops_keep_each_lanes_values() {
    let source = "ulong f(ulong x, ulong y) {
        uint sum = 0, i;
        for (i = 0; i < x % 9; i++) {
            for (uint j = 0;; j++) {
                if (j > y % 5) break;
                if ((i + j) % 3 == 0) continue;
                switch ((x >> j) & 3) {
                case 0: sum += j; break;
                case 1: sum ^= 0x55;
                case 2: sum *= 3; break;
                default: if (sum % 7 == 6) goto out;
                }
            }
            if (sum % 11 == 10) return i;
        }
    out:
        return (ulong)sum << 8 | i;
    }";
    let reference = |x: u64, y: u64| {
        let mut sum = 0u32;
        for i in 0..x % 9 {
            for j in (0..=y % 5).filter(|j| (i + j) % 3 != 0) {
                match x >> j & 3 {
                    0 => sum = sum.wrapping_add(j as u32),
                    1 => sum = (sum ^ 0x55).wrapping_mul(3),
                    2 => sum = sum.wrapping_mul(3),
                    _ if sum % 7 == 6 => return u64::from(sum) << 8 | i,
                    _ => {}
                }
            }
            if sum % 11 == 10 {
                return i;
            }
        }
        u64::from(sum) << 8 | (x % 9)
    };
    on_every_platform(|gpu| {
        check_function(gpu, source, "", reference);
        check_function(gpu, source, "-cl-opt-disable", reference);
    });
}

#[test]
fn a_loop_may_have_two_entries() {
    let source = "ulong f(ulong x, ulong y) {
        int turns = y % 6;
        if (x & 1) goto middle;
        do { x = x * 5 + 1; middle: x ^= x >> 3; } while (turns-- > 0);
        return x;
    }";
    on_every_platform(|gpu| {
        check_function(gpu, source, "", |first, y| {
            (0..=y % 6).fold(first, |x, turn| {
                let x = if turn == 0 && first & 1 == 1 {
                    x
                } else {
                    x.wrapping_mul(5).wrapping_add(1)
                };
                x ^ x >> 3
            })
        });
    });
}

#[test]
fn private_arrays_take_any_index() {
    on_every_platform(|gpu| {
        for (ty, mask, length) in [
            ("uchar", 0xff, 7),
            ("uint", 0xffff_ffff, 4),
            ("ulong", u64::MAX, 300),
        ] {
            let source = format!(
                "constant ushort steps[] = {{ 3, 1, 4, 1, 5 }};
                ulong f(ulong x, ulong y) {{
                    {ty} a[{length}];
                    for (int i = 0; i < {length}; i++) a[i] = x + i;
                    a[y % {length}] = steps[x % 5];
                    return a[x % {length}] ^ a[(y + 1) % {length}];
                }}"
            );
            check_function(gpu, &source, "", |x, y| {
                let mut a: Vec<_> = (0..length).map(|i| x.wrapping_add(i) & mask).collect();
                a[(y % length) as usize] = [3, 1, 4, 1, 5][(x % 5) as usize];
                a[(x % length) as usize] ^ a[((y + 1) % length) as usize]
            });
        }
    });
}

#[test]
fn more_values_than_registers_survive_a_divergent_loop() {
    const VALUES: usize = 150;
    let each = |line: &dyn Fn(usize) -> String| (0..VALUES).map(line).collect::<String>();
    let source = format!(
        "ulong f(ulong x, ulong y) {{ {} for (uint i = 0; i < y % 4; i++) {{ {} }} uint hash = 0; {} return hash; }}",
        each(&|i| format!("uint v{i} = x + {i};")),
        each(&|i| format!("v{i} += v{} >> 3;", (i + 7) % VALUES)),
        each(&|i| format!("hash = hash * 31 ^ v{i};"))
    );
    on_every_platform(|gpu| {
        check_function(gpu, &source, "", |x, y| {
            let mut v: Vec<_> = (0..VALUES as u32)
                .map(|i| (x as u32).wrapping_add(i))
                .collect();
            for i in (0..y % 4).flat_map(|_| 0..VALUES) {
                v[i] = v[i].wrapping_add(v[(i + 7) % VALUES] >> 3);
            }
            v.into_iter().fold(0, |hash, value| mix(hash, value.into())) & 0xffff_ffff
        });
    });
}

#[test]
fn structs_and_vectors_pass_by_value() {
    let source = "typedef struct { char tag; short3 v; long big; uchar bytes[8]; } Thing;
        __attribute__((noinline)) Thing changed(Thing t, int by) { t.v = t.v.zxy + (short)by; t.bytes[by % 8] = t.tag; return t; }
        kernel void k(Thing t, char c, int16 w, global Thing *out) {
            int id = get_global_id(0);
            t.big += c + w[id];
            out[id] = changed(t, id);
        }";
    on_every_platform(|gpu| {
        let thing: [u64; 4] = [9, 0x0003_0002_0001, 1 << 40, 0];
        let vector = std::array::from_fn::<i32, 16, _>(|i| 10 * i as i32);
        let out = gpu.zeros::<[u64; 4]>(16);
        gpu.kernel(source, "k")
            .run([16], &[&thing, &-1i8, &vector, &out]);
        for ([tag, v, big, bytes], id) in out.read().into_iter().zip(0..) {
            let wanted = [
                9,
                0x0002_0001_0003 + id * 0x0001_0001_0001,
                (1 << 40) + 10 * id - 1,
                9 << (8 * (id % 8)),
            ];
            assert_eq!([tag & 0xff, v << 16 >> 16, big, bytes], wanted);
        }
    });
}

#[test]
fn barriers_order_local_memory() {
    let source = "kernel void k(global uint *data, local uint *given, global uint *total) {
        local uchar flags[64];
        uint id = get_local_id(0), sum = data[get_global_id(0)];
        flags[id] = id;
        for (uint reach = 1; reach < get_local_size(0); reach *= 2) {
            given[id] = sum;
            barrier(CLK_LOCAL_MEM_FENCE);
            if (id >= reach) sum += given[id - reach];
            barrier(CLK_LOCAL_MEM_FENCE);
        }
        data[get_global_id(0)] = sum;
        atomic_add(total, flags[get_local_size(0) - 1 - id]);
    }";
    on_every_platform(|gpu| {
        let data = gpu.buffer(&[2u32; 590]);
        let total = gpu.zeros::<u32>(1);
        gpu.kernel(source, "k")
            .run(([590], [59]), &[&data, &Local(4 * 59), &total]);
        assert_eq!(
            data.read(),
            (0..590).map(|i| 2 * (i % 59 + 1)).collect::<Vec<u32>>()
        );
        assert_eq!(total.read(), [10 * (0..59).sum::<u32>()]);
    });
}

#[test]
fn a_pointer_may_come_from_either_buffer() {
    let source = "kernel void k(global int *a, global int *b) {
        int id = get_global_id(0);
        global int *choices[] = { a, b, a + 20 };
        *(choices[id % 3] + id) = id + 1;
    }";
    on_every_platform(|gpu| {
        let a = gpu.zeros::<i32>(40);
        let b = gpu.zeros::<i32>(20);
        gpu.kernel(source, "k").run([20], &[&a, &b]);
        let written =
            |remainder| (0..20).map(move |id| if id % 3 == remainder { id + 1 } else { 0 });
        assert_eq!(a.read(), written(0).chain(written(2)).collect::<Vec<_>>());
        assert_eq!(b.read(), written(1).collect::<Vec<_>>());
    });
}

#[test]
fn work_items_know_their_place() {
    let source = "kernel void k(global uint *out, uint d) {
        vstore8((uint8)(get_global_id(d), get_local_id(d), get_group_id(d), get_global_size(d), get_local_size(d),
                        get_num_groups(d), get_global_offset(d), get_work_dim()), get_global_linear_id(), out);
    }";
    on_every_platform(|gpu| {
        let global = [6, 10, 4, 1];
        let local = [3, 5, 2, 1];
        let offset = [7, 0, 100, 0];
        let kernel = gpu.program(source, "-cl-std=CL3.0").kernel("k");
        let out = gpu.zeros::<[u32; 8]>(240);
        for d in 0..4 {
            let range = Range {
                global: global[..3].into(),
                local: local[..3].into(),
                offset: offset[..3].into(),
            };
            kernel.run(range, &[&out, &(d as u32)]);
            for (linear, got) in out.read().into_iter().enumerate() {
                let id = linear / global[..d].iter().product::<usize>() % global[d];
                let size = local[d];
                let groups = global[d] / local[d];
                let wanted = [
                    id + offset[d],
                    id % size,
                    id / size,
                    global[d],
                    size,
                    groups,
                    offset[d],
                    3,
                ];
                assert_eq!(
                    got.map(|value| value as usize),
                    wanted,
                    "work-item {linear} in dimension {d}"
                );
            }
        }
    });
}
