//! The kernels that copy and fill. They are built from IR, so transfers need no compiler process.

use cruller_backend::ir::{self, Access, Buffer, Builder, Cond, Op, Param, Space, Type, Value};
use cruller_platforms::Platform;
use cruller_program::{self as program, Arg, ArgKind, Program, Signature};

use super::interface::{Shape, UNITS, Unit};

const TO: u32 = 0;
const FROM: u32 = 1;
const SHAPE: u32 = 2;

/// A kernel for each of [`UNITS`].
pub fn compile(platform: &'static Platform) -> Result<Program, cruller_backend::Error> {
    let options = cruller_backend::Options::default();
    let compile = |unit| cruller_backend::compile(&kernel(unit), platform, &options);
    let kernels = UNITS.iter().map(|unit| Ok(compile(unit)?.kernel));
    Ok(Program {
        platform: platform.name.into(),
        kernels: kernels.collect::<Result<_, cruller_backend::Error>>()?,
        ..Program::default()
    })
}

fn kernel(unit: &Unit) -> ir::Kernel {
    let mut b = Builder::default();
    let offsets = Shape {
        units: 0,
        rows: 4,
        to_row: 8,
        to_slice: 12,
        from_row: 16,
        from_slice: 20,
        from_mask: 24,
    };
    let offsets = offsets.into_array();
    let [
        units,
        rows,
        to_row,
        to_slice,
        from_row,
        from_slice,
        from_mask,
    ] = offsets.map(|offset| b.param(Param::Value { arg: SHAPE, offset }, Type::I32));
    let [x, y, z] = [0, 1, 2].map(|dimension| global_id(&mut b, dimension));

    let (body, end) = (b.new_block(), b.new_block());
    let within = [(x, units), (y, rows)].map(|(id, limit)| b.binary(Op::UCmp(Cond::Lt), id, limit));
    let inside = b.binary(Op::And, within[0], within[1]);
    b.branch(inside, body, end);

    b.switch_to(body);
    let bytes = b.constant(Type::I32, unit.bytes as u64);
    let to_byte = b.binary(Op::Mul, x, bytes);
    let from_byte = b.binary(Op::And, to_byte, from_mask);
    let to = address(&mut b, TO, to_byte, [(y, to_row), (z, to_slice)]);
    let from = address(&mut b, FROM, from_byte, [(y, from_row), (z, from_slice)]);
    let element = if unit.bytes == 1 { Type::I8 } else { Type::I32 };
    let access = Access::new(Space::Global, unit.alignment as u32);
    let elements = b.load(
        access,
        element,
        (unit.bytes as u32 / element.bytes()) as u8,
        from,
    );
    b.store(access, to, &elements);
    b.jump(end);

    let shape = ArgKind::Value {
        size: size_of_val(&offsets) as u32,
    };
    let args = vec![
        arg("to", ArgKind::Global),
        arg("from", ArgKind::Global),
        arg("shape", shape),
    ];
    ir::Kernel {
        name: format!("transfer_{}_aligned_{}", unit.bytes, unit.alignment),
        signature: Signature {
            args,
            uniform_groups: true,
            ..Signature::default()
        },
        function: b.finish(),
        local_bytes: 0,
        private: Vec::new(),
        printf_strings: Vec::new(),
        files: Vec::new(),
    }
}

fn global_id(b: &mut Builder, dimension: u8) -> Value {
    let [group, size, first, local] = [
        Op::GroupId(dimension),
        Op::Param(Param::EnqueuedLocalSize(dimension)),
        Op::Param(Param::FirstGlobalId(dimension)),
        Op::LocalId(dimension),
    ]
    .map(|leaf| b.emit(leaf, Type::I32, &[]));
    let before = b.binary(Op::Mul, group, size);
    let start = b.binary(Op::Add, before, first);
    b.binary(Op::Add, start, local)
}

/// The argument's pointer, plus `byte`, plus each index times its pitch.
fn address(b: &mut Builder, arg: u32, byte: Value, steps: [(Value, Value); 2]) -> Value {
    let offset = steps.into_iter().fold(byte, |sum, (index, pitch)| {
        let step = b.binary(Op::Mul, index, pitch);
        b.binary(Op::Add, sum, step)
    });
    let (base, offset) = (
        b.param(Param::Address(Buffer::Arg(arg)), Type::I64),
        b.emit(Op::ZExt, Type::I64, &[offset]),
    );
    b.binary(Op::PtrAdd, base, offset)
}

fn arg(name: &str, kind: ArgKind) -> Arg {
    Arg {
        name: name.into(),
        type_name: String::new(),
        base_type_name: String::new(),
        kind,
        access: program::Access::None,
        is_const: false,
        is_restrict: false,
        is_volatile: false,
    }
}
