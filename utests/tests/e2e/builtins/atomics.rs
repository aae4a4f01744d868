//! Atomics: many work-items update one object, and what they saw must fit one order of their updates.

use std::collections::HashMap;

use cruller_isa_model::builtins::{Kind, Overload, ScalarType};
use cruller_utests::{Gpu, Kernel, on_every_platform};

use super::number;
use super::number::Number::{self, Int};
use super::{check_each, launched, overloads, same, vector_type};

const ITEMS: usize = 50;

fn operation(overload: &Overload) -> &str {
    let name = overload.signature.name.split_once('_').unwrap().1;
    name.trim_start_matches("fetch_")
        .trim_end_matches("_explicit")
}

fn gives_no_old_value(overload: &Overload) -> bool {
    overload.signature.result == "void" || overload.signature.name.contains("flag")
}

fn object_type(overload: &Overload) -> &'static ScalarType {
    vector_type(
        overload.signature.parameters[0]
            .pointee()
            .unwrap()
            .trim_start_matches("atomic_"),
    )
    .0
}

/// The object is `data[0]`, work-item i's operand is `data[1 + i]`, and it stores there the old value that it saw.
fn kernel_text(overload: &Overload) -> String {
    let signature = &overload.signature;
    let ty = &object_type(overload).name;
    let pointer = &signature.parameters[0].ty;
    let in_local = pointer.contains("local")
        || pointer.contains("generic") && signature.parameters.len().is_multiple_of(2);
    let expected = signature
        .parameters
        .iter()
        .find(|parameter| parameter.name == "expected");
    let seen = match expected.map(|parameter| parameter.ty.split(' ').next().unwrap()) {
        Some("global") => "data[1 + id]",
        Some("local") => "all[1 + id]",
        _ => "own",
    };
    let arguments = signature
        .parameters
        .iter()
        .map(|parameter| match parameter.name.as_str() {
            "p" => format!("({pointer}){}", if in_local { "all" } else { "data" }),
            "expected" if parameter.pointee().is_some() => format!("&{seen}"),
            "expected" => "first".into(),
            "order" | "failure" => "memory_order_relaxed".into(),
            "scope" => "memory_scope_work_group".into(),
            _ => format!("({})x", parameter.ty),
        });
    let call = format!(
        "{}({})",
        signature.name,
        arguments.collect::<Vec<_>>().join(", ")
    );
    let call = if signature.result == "bool" {
        format!("{seen} = first; {call};")
    } else {
        format!("own = {call};")
    };
    let barrier = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);";
    format!(
        "(global {ty} *data) {{ local {ty} all[1 + {ITEMS}]; size_t id = get_local_id(0); \
         {ty} first = data[0], x = data[1 + id], own; if (id == 0) all[0] = first; {barrier} \
         {call} data[1 + id] = {seen}; {barrier} if (id == 0 && {in_local}) data[0] = all[0]; }}"
    )
}

fn updated(overload: &Overload, first: Number, old: Number, x: Number) -> Number {
    let wrap = |value| Number::wrap(object_type(overload), value);
    match operation(overload) {
        "load" => old,
        "xchg" | "exchange" => x,
        "cmpxchg" | "compare_exchange_strong" | "compare_exchange_weak" => {
            if old == first {
                x
            } else {
                old
            }
        }
        "add" => wrap(old.int() + x.int()),
        "sub" => wrap(old.int() - x.int()),
        "inc" => wrap(old.int() + 1),
        "dec" => wrap(old.int() - 1),
        "min" => Int(old.int().min(x.int())),
        "max" => Int(old.int().max(x.int())),
        "and" => Int(old.int() & x.int()),
        "or" => Int(old.int() | x.int()),
        "xor" => Int(old.int() ^ x.int()),
        other => panic!("`{other}` has no reference yet"),
    }
}

fn check(gpu: &Gpu, overload: &Overload, kernel: &Kernel) -> Result<(), String> {
    let mut rng = fastrand::Rng::with_seed(8);
    let ty = object_type(overload);
    let mut value = || {
        if ty.kind == Kind::Float {
            Number::Float(rng.i16(..).into())
        } else {
            Number::wrap(ty, rng.i128(..))
        }
    };
    let before: Vec<_> = (0..=ITEMS).map(|_| value()).collect();
    let data = gpu.buffer(&number::encode(ty, &before));
    launched(kernel.try_run(([ITEMS], [ITEMS]), &[&data]))?;
    let after = number::decode(ty, &data.read());
    // Each value is left as often as it is reached, counting the first and the last.
    let mut balance = HashMap::<_, i32>::new();
    let steps = (1..=ITEMS).map(|i| (after[i], updated(overload, before[0], after[i], before[i])));
    for (left, reached) in steps.chain([(after[0], before[0])]) {
        *balance.entry(left.bits(ty)).or_default() -= 1;
        *balance.entry(reached.bits(ty)).or_default() += 1;
    }
    let known = |i: usize| {
        after[i] == before[0]
            || (1..=ITEMS)
                .any(|j| j != i && after[i] == updated(overload, before[0], after[j], before[j]))
    };
    let fits = balance.values().all(|&count| count == 0)
        && (1..=ITEMS).all(known)
        && after[1..].contains(&before[0]);
    if fits {
        Ok(())
    } else {
        Err(format!("no order explains {after:?} from {before:?}"))
    }
}

#[test]
fn updates_happen_one_at_a_time() {
    on_every_platform(|gpu| {
        let mut chosen = [overloads(gpu, "atomic"), overloads(gpu, "atomic_c11")].concat();
        chosen.retain(|overload| !gives_no_old_value(overload));
        check_each(gpu, &chosen, kernel_text, |overload, kernel| {
            check(gpu, overload, kernel)
        });
    });
}

/// Stores and the functions of flags, which give no old value to find an order by.
#[test]
fn stores_and_flags_change_their_object() {
    let word = |overload: &Overload| match overload.signature.name.contains("flag") {
        true => vector_type("int").0,
        false => object_type(overload),
    };
    // `data[0]` is the object, and `data[1]` the operand or the result.
    let text = |overload: &Overload| {
        let signature = &overload.signature;
        let ty = &word(overload).name;
        let object = if signature.parameters[0].ty.contains("local") {
            "near"
        } else {
            "data"
        };
        let arguments =
            signature
                .parameters
                .iter()
                .map(|parameter| match parameter.name.as_str() {
                    "p" => format!("({}){object}", parameter.ty),
                    "order" => "memory_order_relaxed".into(),
                    "scope" => "memory_scope_work_group".into(),
                    _ => "data[1]".into(),
                });
        let call = format!(
            "{}({})",
            signature.name,
            arguments.collect::<Vec<_>>().join(", ")
        );
        let result = if signature.result == "void" {
            ""
        } else {
            "data[1] ="
        };
        let barrier = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);";
        format!(
            "(global {ty} *data) {{ local {ty} near[1]; near[0] = data[0]; {barrier} {result} {call}; {barrier} \
             data[0] = {object}[0]; }}"
        )
    };
    on_every_platform(|gpu| {
        let mut chosen = overloads(gpu, "atomic_c11");
        chosen.retain(|overload| {
            gives_no_old_value(overload) && !overload.signature.name.contains("fence")
        });
        check_each(gpu, &chosen, text, |overload, kernel| {
            let ty = word(overload);
            let encode = |values: [i8; 2]| {
                let number = |value: i8| {
                    if ty.kind == Kind::Float {
                        Number::Float(value.into())
                    } else {
                        Int(value.into())
                    }
                };
                number::encode(ty, &values.map(number))
            };
            for old in [0, 1] {
                let wanted = match operation(overload) {
                    "init" | "store" => [7, 7],
                    "flag_clear" => [0, 7],
                    "flag_test_and_set" => [1, old],
                    other => panic!("`{other}` has no reference yet"),
                };
                let data = gpu.buffer(&encode([old, 7]));
                launched(kernel.try_run([1], &[&data]))?;
                same(&data.read(), &encode(wanted))?;
            }
            Ok(())
        });
    });
}

#[test]
fn stores_and_flags_work() {
    let source = "kernel void k(global atomic_int *out) {
        local atomic_flag taken;
        local atomic_float value;
        if (get_local_id(0) == 0) { atomic_flag_clear(&taken); atomic_init(&value, 1); }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (!atomic_flag_test_and_set(&taken)) { atomic_fetch_add(out, 1); atomic_store(&value, atomic_load(&value) + 6); }
        barrier(CLK_LOCAL_MEM_FENCE);
        atomic_store_explicit(out + 1, atomic_load(&value), memory_order_release);
    }";
    on_every_platform(|gpu| {
        let out = gpu.zeros::<i32>(2);
        super::build(gpu, source)
            .kernel("k")
            .run(([120], [40]), &[&out]);
        assert_eq!(out.read(), [3, 7]);
    });
}
