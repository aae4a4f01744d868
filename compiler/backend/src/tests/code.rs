//! The shape of the code for small kernels.

use cruller_instructions::{Instruction, Opcode};
use cruller_program::{Arg, ArgKind};

use super::target;
use crate::ir::{Access, Buffer, Builder, Cond, Kernel, Op, Param, Space, Type, Value};
use crate::{Options, Retreat};

const WORDS: Access = Access {
    space: Space::Global,
    align: 4,
    volatile: false,
    invariant: false,
};

/// The address of word `index + skip` of an argument.
fn word(b: &mut Builder, arg: u32, index: Value, skip: u64) -> Value {
    let base = b.param(Param::Address(Buffer::Arg(arg)), Type::I64);
    let wide = b.emit(Op::ZExt, Type::I64, &[index]);
    let four = b.constant(Type::I64, 4);
    let skip = b.constant(Type::I64, skip);
    let element = b.binary(Op::Add, wide, skip);
    let bytes = b.binary(Op::Mul, element, four);
    b.binary(Op::PtrAdd, base, bytes)
}

fn with_two_buffers(b: Builder) -> Kernel {
    let buffer = Arg {
        name: "buffer".into(),
        type_name: "uint*".into(),
        base_type_name: "uint*".into(),
        kind: ArgKind::Global,
        access: cruller_program::Access::None,
        is_const: false,
        is_restrict: false,
        is_volatile: false,
    };
    let mut kernel = Kernel {
        function: b.finish(),
        ..Kernel::default()
    };
    kernel.signature.args = vec![buffer; 2];
    kernel
}

/// Stores the product of `count` words, from the one that `source` numbers.
fn product(source: Op, count: u64) -> Kernel {
    let mut b = Builder::default();
    let index = b.emit(source, Type::I32, &[]);
    let own = b.emit(Op::LocalId(0), Type::I32, &[]);
    let mut total = own;
    for skip in 0..count {
        let address = word(&mut b, 0, index, skip);
        let loaded = b.load(WORDS, Type::I32, 1, address)[0];
        total = b.binary(Op::Mul, total, loaded);
    }
    let address = word(&mut b, 1, own, 0);
    b.store(WORDS, address, &[total]);
    with_two_buffers(b)
}

/// A loop of `length` dependent pairs of instructions, which runs up to the number that `limit` gives.
fn counted_loop(limit: Op, length: u64) -> Kernel {
    let mut b = Builder::default();
    let entry = b.current_block();
    let body = b.new_block();
    let exit = b.new_block();
    let limit = b.emit(limit, Type::I32, &[]);
    let own = b.emit(Op::LocalId(1), Type::I32, &[]);
    let zero = b.constant(Type::I32, 0);
    let one = b.constant(Type::I32, 1);
    b.jump(body);
    b.switch_to(body);
    let counter = b.phi(Type::I32);
    let state = b.phi(Type::I32);
    let mixed = (0..length).fold(state, |state, _| {
        let shifted = b.binary(Op::LShr, state, counter);
        b.binary(Op::Xor, state, shifted)
    });
    let next = b.binary(Op::Add, counter, one);
    for (phi, first, later) in [(counter, zero, next), (state, own, mixed)] {
        b.add_incoming(phi, entry, first);
        b.add_incoming(phi, body, later);
    }
    let again = b.binary(Op::UCmp(Cond::Lt), next, limit);
    b.branch(again, body, exit);
    b.switch_to(exit);
    let address = word(&mut b, 0, own, 0);
    b.store(WORDS, address, &[mixed]);
    with_two_buffers(b)
}

fn code(kernel: &Kernel, platform: &str) -> Vec<Instruction> {
    let platform = target(platform).platform;
    let compiled = crate::compile(kernel, platform, &Options { simd: Some(16) }).unwrap();
    cruller_instructions::decode_program(platform, &compiled.kernel.code).unwrap()
}

fn count(code: &[Instruction], opcode: Opcode) -> usize {
    code.iter().filter(|inst| inst.opcode == opcode).count()
}

#[test]
fn neighbouring_loads_are_one_message() {
    for (source, words) in [(Op::LocalId(0), 4), (Op::GroupId(0), 32)] {
        let code = code(&product(source, words), "skl");
        // Beside it, the store and the end of the thread.
        assert_eq!(code.iter().filter(|inst| inst.message.is_some()).count(), 3);
        assert!(
            code.iter().all(|inst| inst.dst.ty.size() < 8),
            "addresses are 32-bit"
        );
    }
}

#[test]
fn only_a_varying_loop_uses_the_execution_mask() {
    let uniform = code(&counted_loop(Op::GroupId(0), 1), "skl");
    let varying = code(&counted_loop(Op::LocalId(0), 1), "skl");
    assert_eq!(
        (
            count(&uniform, Opcode::Jmpi),
            count(&uniform, Opcode::While)
        ),
        (1, 0)
    );
    assert_eq!(
        (
            count(&varying, Opcode::Jmpi),
            count(&varying, Opcode::While)
        ),
        (0, 1)
    );
}

#[test]
fn a_loop_too_long_for_short_offsets_jumps() {
    let kernel = counted_loop(Op::LocalId(0), 9000);
    let compiled = crate::compile(&kernel, target("hsw").platform, &Options { simd: Some(16) });
    assert_eq!(compiled.unwrap().retreats, [Retreat::BranchTooLong]);
    assert_eq!(
        (
            count(&code(&kernel, "hsw"), Opcode::While),
            count(&code(&kernel, "skl"), Opcode::While)
        ),
        (0, 1)
    );
}
