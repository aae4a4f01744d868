//! Work-group and sub-group functions.

use cruller_isa_model::builtins::{Kind, Overload, ScalarType};
use cruller_utests::{Gpu, Kernel, cl, on_every_platform};

use super::number::Number::{self, Float, Int};
use super::number::{self, limits};
use super::{build, check_each, launched, overloads, vector_type};

/// One work-item, part of a thread, whole threads, and whole threads with a part.
const SHAPES: [[usize; 3]; 4] = [[1, 1, 1], [5, 1, 1], [16, 4, 1], [7, 5, 3]];
const GROUPS: usize = 2;

/// The kernel keeps each value in its own local memory meanwhile, which the function must leave alone.
fn kernel_text(overload: &Overload) -> String {
    let signature = &overload.signature;
    let ty = &signature.result;
    let arguments = signature
        .parameters
        .iter()
        .map(|parameter| match parameter.name.as_str() {
            "next" | "previous" => "in[id ^ 1]",
            "id" if signature.name.starts_with("work_group") => "get_local_size(0) / 2",
            "id" => "get_sub_group_size() / 2",
            "id_x" => "get_local_size(0) / 2",
            "id_y" => "get_local_size(1) / 2",
            "id_z" => "get_local_size(2) / 2",
            "mask" | "delta" => "3",
            _ => "in[id]",
        });
    format!(
        "(global {ty} *in, global {ty} *out, global uint *width) {{ local uint own[128]; \
         uint lid = get_local_linear_id(); \
         uint id = get_group_id(0) * get_local_size(0) * get_local_size(1) * get_local_size(2) + lid; \
         own[lid] = id; barrier(CLK_LOCAL_MEM_FENCE); {ty} result = {}({}); barrier(CLK_LOCAL_MEM_FENCE); \
         if (((volatile local uint *)own)[lid] == id) out[id] = result; *width = get_max_sub_group_size(); }}",
        signature.name,
        arguments.collect::<Vec<_>>().join(", ")
    )
}

fn fold(name: &str, ty: &ScalarType, values: &[Number]) -> Number {
    let (zero, least, greatest) = match ty.kind {
        Kind::Float => (Float(0.0), Float(f64::NEG_INFINITY), Float(f64::INFINITY)),
        _ => (Int(0), Int(limits(ty).0), Int(limits(ty).1)),
    };
    let values = values.iter().copied();
    match name.rsplit('_').next() {
        Some("min") => values.fold(greatest, |x, y| if y < x { y } else { x }),
        Some("max") => values.fold(least, |x, y| if y > x { y } else { x }),
        _ => values.fold(zero, |x, y| {
            if let Int(x) = x {
                Number::wrap(ty, x + y.int())
            } else {
                Float(x.float() + y.float())
            }
        }),
    }
}

/// What member `i` of a group gets, if that is defined. `other` are the members' second arguments.
fn expected(
    overload: &Overload,
    shape: [usize; 3],
    simd: usize,
    [own, other]: [&[Number]; 2],
    i: usize,
) -> Option<Number> {
    let name = overload.signature.name.as_str();
    let ty = vector_type(&overload.signature.result).0;
    let function = name.split_once("_group_").unwrap().1;
    let holds = |x: &Number| *x != Int(0);
    match function {
        "any" => Some(Int(own.iter().any(holds).into())),
        "all" => Some(Int(own.iter().all(holds).into())),
        "broadcast" if name.starts_with("work_group") => {
            let given = &shape[..overload.signature.parameters.len() - 1];
            Some(own[given.iter().rev().fold(0, |id, size| id * size + size / 2)])
        }
        "broadcast" | "shuffle" => Some(own[own.len() / 2]),
        "shuffle_xor" => own.get(i ^ 3).copied(),
        "shuffle_down" => if i + 3 < simd {
            own.get(i + 3)
        } else {
            other.get(i + 3 - simd)
        }
        .copied(),
        "shuffle_up" => if i >= 3 {
            own.get(i - 3)
        } else {
            other.get(i + simd - 3)
        }
        .copied(),
        _ if function.starts_with("reduce") => Some(fold(name, ty, own)),
        _ if function.starts_with("scan_inclusive") => Some(fold(name, ty, &own[..=i])),
        _ if function.starts_with("scan_exclusive") => Some(fold(name, ty, &own[..i])),
        _ => panic!("`{name}` has no reference yet"),
    }
}

fn check(gpu: &Gpu, overload: &Overload, kernel: &Kernel) -> Result<(), String> {
    let mut rng = fastrand::Rng::with_seed(7);
    let (ty, width) = vector_type(&overload.signature.result);
    let name = &overload.signature.name;
    let padded = width.next_power_of_two();
    let largest = kernel.work_group_info(cl::CL_KERNEL_WORK_GROUP_SIZE);
    for shape in SHAPES
        .into_iter()
        .filter(|shape| shape.iter().product::<usize>() <= largest)
    {
        let size: usize = shape.iter().product();
        // Small whole floats have the same sum in any order, and predicates are mostly alike.
        let mut value = || match ty.kind {
            _ if name.ends_with("any") || name.ends_with("all") => {
                Int(((rng.usize(..size + 1) == 0) == name.ends_with("any")).into())
            }
            Kind::Float => Float(rng.i8(-15..16).into()),
            _ => Number::random(ty, &mut rng),
        };
        let input: Vec<_> = (0..GROUPS * size * padded).map(|_| value()).collect();
        let bytes = number::encode(ty, &input);
        let output = gpu.buffer(&vec![0x5au8; bytes.len()]);
        let simd = gpu.zeros::<u32>(1);
        let range = ([GROUPS * shape[0], shape[1], shape[2]], shape);
        launched(kernel.try_run(range, &[&gpu.buffer(&bytes), &output, &simd]))?;
        let output = number::decode(ty, &output.read());
        let simd = simd.read()[0] as usize;
        let members = if name.starts_with("work_group") {
            size
        } else {
            simd
        };
        for (id, element) in
            (0..GROUPS * size).flat_map(|id| (0..width).map(move |element| (id, element)))
        {
            let first = id - id % size % members;
            let group = first..(first + members).min((id / size + 1) * size);
            let column = |flip: usize| {
                group
                    .clone()
                    .map(|id| input[(id ^ flip) * padded + element])
                    .collect::<Vec<_>>()
            };
            let wanted = expected(overload, shape, simd, [&column(0), &column(1)], id - first);
            let got = output[id * padded + element];
            if wanted.is_some_and(|wanted| wanted != got) {
                return Err(format!(
                    "in {shape:?} at SIMD{simd}, work-item {id} has {got:?}, not {wanted:?}"
                ));
            }
        }
    }
    Ok(())
}

fn check_family(family: &str) {
    on_every_platform(|gpu| {
        let mut chosen = overloads(gpu, family);
        let others = ["get_", "barrier", "block"];
        chosen.retain(|overload| {
            !others
                .iter()
                .any(|other| overload.signature.name.contains(other))
        });
        check_each(gpu, &chosen, kernel_text, |overload, kernel| {
            check(gpu, overload, kernel)
        });
    });
}

#[test]
fn work_group_functions() {
    check_family("work_group");
}

#[test]
fn sub_group_functions() {
    check_family("sub_group");
}

#[test]
fn intel_sub_group_functions() {
    check_family("sub_group_intel");
}

#[test]
fn narrow_scans_start_at_their_own_limits() {
    on_every_platform(|gpu| {
        let source = "kernel void k(global int *out) {
            out[0] = work_group_scan_exclusive_min((char)1); out[1] = work_group_scan_exclusive_min((uchar)1);
            out[2] = work_group_scan_exclusive_max((short)1); out[3] = work_group_scan_exclusive_min((ushort)1); }";
        let out = gpu.zeros::<i32>(4);
        build(gpu, source).kernel("k").run([1], &[&out]);
        assert_eq!(out.read(), [127, 255, -32768, 65535]);
    });
}

#[test]
fn sub_groups_have_the_required_size() {
    on_every_platform(|gpu| {
        const CL_DEVICE_SUB_GROUP_SIZES_INTEL: u32 = 0x4108;
        for simd in gpu
            .info_vec::<usize>(CL_DEVICE_SUB_GROUP_SIZES_INTEL)
            .into_iter()
            .map(|size| size as u32)
        {
            let source = format!(
                "__attribute__((intel_reqd_sub_group_size({simd}))) kernel void k(global uint8 *out) {{
                out[get_local_linear_id()] = (uint8)(get_max_sub_group_size(), get_sub_group_size(), get_sub_group_id(),
                    get_sub_group_local_id(), get_num_sub_groups(), get_enqueued_num_sub_groups(),
                    sub_group_scan_inclusive_add(1), work_group_scan_exclusive_add(1)); }}"
            );
            let out = gpu.zeros::<[u32; 8]>(45);
            build(gpu, &source)
                .kernel("k")
                .run(([9, 5], [9, 5]), &[&out]);
            let count = 45u32.div_ceil(simd);
            let wanted = |i: u32| {
                [
                    simd,
                    simd.min(45 - i / simd * simd),
                    i / simd,
                    i % simd,
                    count,
                    count,
                    i % simd + 1,
                    i,
                ]
            };
            assert_eq!(out.read(), (0..45).map(wanted).collect::<Vec<_>>());
        }
    });
}
