//! Vector loads and stores, in every address space, and asynchronous copies.

use cruller_isa_model::builtins::{Overload, Parameter, ScalarType};
use cruller_utests::{Gpu, Kernel, on_every_platform};

use super::number::{self, Number, Rounding};
use super::reference::Expected;
use super::{check_each, launched, overloads, same, vector_type};

const ITEMS: usize = 11;
/// The elements that each work-item has to itself.
const OWN: usize = 64;

/// A load or a store, as its name and signature describe it.
struct Access<'a> {
    pointer: &'a Parameter,
    /// The type in memory, and the type and width in registers.
    stored: &'static ScalarType,
    value: (&'static ScalarType, usize),
    is_load: bool,
    is_aligned: bool,
}

impl<'a> Access<'a> {
    fn of(overload: &'a Overload) -> Self {
        let signature = &overload.signature;
        let pointer = signature.parameters.last().unwrap();
        let is_load = signature.result != "void";
        Self {
            pointer,
            stored: vector_type(pointer.pointee().unwrap()).0,
            value: vector_type(if is_load {
                &signature.result
            } else {
                &signature.parameters[0].ty
            }),
            is_load,
            is_aligned: signature.name.contains("a_half"),
        }
    }

    /// Where a work-item's vector starts among its own elements: at offset 1 or 2 from a pointer
    /// that is no better aligned than it must be.
    fn start(&self, item: usize) -> usize {
        let width = self.value.1;
        if self.is_aligned {
            (1 + item % 2) * width.next_power_of_two()
        } else {
            1 + (1 + item % 2) * width
        }
    }
}

/// Local and private memory are filled from the buffer first, and copied back afterwards.
fn kernel_text(overload: &Overload) -> String {
    let access = Access::of(overload);
    let name = &overload.signature.name;
    let word = &access.stored.unsigned;
    let space = access.pointer.ty.rsplit(' ').nth(1).unwrap();
    let (buffer_space, own) = match space {
        "local" => (
            "global",
            format!(
                "local {word} all[{ITEMS} * {OWN}] ALIGNED; local {word} *own = all + id * {OWN};"
            ),
        ),
        "private" => ("global", format!("{word} own[{OWN}] ALIGNED;")),
        "constant" => ("constant", format!("constant {word} *own = mine;")),
        _ => ("global", format!("global {word} *own = mine;")),
    };
    let own = own.replace("ALIGNED", "__attribute__((aligned(32)))");
    let copy = |to, from| match space {
        "local" | "private" => format!("for (int i = 0; i < {OWN}; i++) {to}[i] = {from}[i];"),
        _ => String::new(),
    };
    let place = format!(
        "1 + id % 2, ({})(own + {})",
        access.pointer.ty,
        u8::from(!access.is_aligned)
    );
    let (value_type, call) = match access.is_load {
        true => (
            &overload.signature.result,
            format!("values[id] = {name}({place});"),
        ),
        false => (
            &overload.signature.parameters[0].ty,
            format!("{name}(values[id], {place});"),
        ),
    };
    format!(
        "({buffer_space} {word} *memory, global {value_type} *values) {{ size_t id = get_global_id(0); \
         {buffer_space} {word} *mine = memory + id * {OWN}; {own} {} {call} {} }}",
        copy("own", "mine"),
        copy("mine", "own")
    )
}

fn check(gpu: &Gpu, overload: &Overload, kernel: &Kernel) -> Result<(), String> {
    let mut rng = fastrand::Rng::with_seed(6);
    let access = Access::of(overload);
    let stored = access.stored;
    let (ty, width) = access.value;
    let padded = width.next_power_of_two();
    let mut memory: Vec<_> = (0..ITEMS * OWN)
        .map(|_| Number::random(stored, &mut rng))
        .collect();
    let mut values: Vec<_> = (0..ITEMS * padded)
        .map(|_| Number::random(ty, &mut rng))
        .collect();
    let buffers = [
        gpu.buffer(&number::encode(stored, &memory)),
        gpu.buffer(&number::encode(ty, &values)),
    ];
    launched(kernel.try_run(([ITEMS], [ITEMS]), &[&buffers[0], &buffers[1]]))?;
    let mode = match overload.signature.name.rsplit('_').next() {
        Some("rtz") => Rounding::Zero,
        Some("rtp") => Rounding::Up,
        Some("rtn") => Rounding::Down,
        _ => Rounding::Even,
    };
    for (item, i) in (0..ITEMS).flat_map(|item| (0..width).map(move |i| (item, i))) {
        let element = &mut memory[item * OWN + access.start(item) + i];
        let value = &mut values[item * padded + i];
        match *value {
            _ if access.is_load => *value = *element,
            Number::Float(_) => *element = Number::Float(value.round(stored, mode)),
            Number::Int(_) => *element = *value,
        }
    }
    for (ty, wanted, buffer, used) in [
        (stored, memory, &buffers[0], padded),
        (ty, values, &buffers[1], width),
    ] {
        for (i, (wanted, got)) in wanted
            .into_iter()
            .zip(number::decode(ty, &buffer.read()))
            .enumerate()
        {
            if i % padded < used && !Expected::Exactly(wanted).admits(ty, got) {
                return Err(format!("{} {i} is {got:?}, not {wanted:?}", ty.name));
            }
        }
    }
    Ok(())
}

#[test]
fn vectors_load_and_store() {
    on_every_platform(|gpu| {
        let chosen = [overloads(gpu, "vload"), overloads(gpu, "half_storage")].concat();
        check_each(gpu, &chosen, kernel_text, |overload, kernel| {
            check(gpu, overload, kernel)
        });
    });
}

#[test]
fn groups_copy_through_local_memory() {
    const COUNT: usize = 37;
    const STRIDE: usize = 3;
    let element = |overload: &Overload| {
        overload.signature.parameters[0]
            .pointee()
            .unwrap()
            .to_owned()
    };
    // Every third element goes to local memory, and from there to the output, first packed and then spread.
    let text = |overload: &Overload| {
        let ty = element(overload);
        format!(
            "(global {ty} *in, global {ty} *out) {{ local {ty} kept[{COUNT}]; prefetch(in, {COUNT}); \
             event_t event = async_work_group_strided_copy(kept, in, {COUNT}, {STRIDE}, 0); \
             wait_group_events(1, &event); \
             event = async_work_group_copy(out, kept, {COUNT}, 0); \
             event = async_work_group_strided_copy(out + {COUNT}, kept, {COUNT}, {STRIDE}, event); \
             wait_group_events(1, &event); }}"
        )
    };
    on_every_platform(|gpu| {
        let mut chosen = overloads(gpu, "async_copy");
        chosen.retain(|overload| overload.signature.name.starts_with("async"));
        check_each(gpu, &chosen, text, |overload, kernel| {
            let (ty, width) = vector_type(&element(overload));
            let used = number::bytes(ty) * width;
            let size = number::bytes(ty) * width.next_power_of_two();
            let input: Vec<_> = (0..COUNT * STRIDE * size)
                .map(|i| (i % 61 + 1) as u8)
                .collect();
            let output = gpu.zeros::<u8>(COUNT * size + input.len());
            launched(kernel.try_run(([5, 4], [5, 4]), &[&gpu.buffer(&input), &output]))?;
            let elements = |data: &[u8]| {
                data.chunks(size)
                    .map(|element| element[..used].to_vec())
                    .collect::<Vec<_>>()
            };
            let packed: Vec<_> = elements(&input).into_iter().step_by(STRIDE).collect();
            let spread = packed
                .iter()
                .flat_map(|element| [element.clone(), vec![0; used], vec![0; used]]);
            same(
                &elements(&output.read()),
                &packed.iter().cloned().chain(spread).collect::<Vec<_>>(),
            )
        });
    });
}
