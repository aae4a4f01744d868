//! Simplification and lowering keep the value of random integer expressions.

use super::target;
use crate::ir::{Access, Builder, Cond, Function, Op, Param, Space, Type, Value};
use crate::{lower, opt};

const TYPES: [Type; 4] = [Type::I8, Type::I16, Type::I32, Type::I64];
const INPUTS: u32 = 3;

/// What a function of one block stores.
fn evaluate(function: &Function, inputs: &[u64]) -> Vec<u64> {
    let mut values = vec![0; function.insts.len()];
    for (value, inst) in values.iter_mut().zip(&function.insts) {
        match inst.op {
            Op::Const(bits) => *value = bits,
            Op::Param(Param::Value { arg, .. }) => *value = inputs[arg as usize] & inst.ty.mask(),
            _ => {}
        }
    }
    let mut stored = Vec::new();
    for (_, value) in function.placed() {
        let inst = &function[value];
        let ty = function[value].ty;
        let args: Vec<u64> = inst.args.iter().map(|arg| values[arg.index()]).collect();
        let signed = |index: usize| i128::from(ty.signed(args[index]));
        let clamp =
            |exact: i128| exact.clamp(-1 << (ty.bits() - 1), (ty.mask() >> 1).into()) as u64;
        values[value.index()] = ty.mask()
            & match inst.op {
                Op::Store(_) => {
                    stored.push(args[1]);
                    0
                }
                Op::Select => args[2 - args[0] as usize],
                Op::UAddSat => args[0].saturating_add(args[1]).min(ty.mask()),
                Op::USubSat => args[0].saturating_sub(args[1]),
                Op::SAddSat => clamp(signed(0) + signed(1)),
                Op::SSubSat => clamp(signed(0) - signed(1)),
                op => opt::fold(op, ty, function[inst.args[0]].ty, &args)
                    .expect("an integer operation"),
            };
    }
    stored
}

/// Small numbers, powers of two and their neighbours as often as any others.
fn number(rng: &mut fastrand::Rng) -> u64 {
    let size = match rng.u8(..3) {
        0 => rng.u64(..20),
        1 => (1u64 << rng.u32(..64))
            .wrapping_add(rng.u64(..3))
            .wrapping_sub(1),
        _ => rng.u64(..) >> rng.u32(..64),
    };
    if rng.u8(..4) == 0 {
        size.wrapping_neg()
    } else {
        size
    }
}

fn expression(b: &mut Builder, rng: &mut fastrand::Rng, ty: Type, depth: u32) -> Value {
    use Op::*;
    let operand = |b: &mut Builder, rng: &mut fastrand::Rng, ty| expression(b, rng, ty, depth - 1);
    match if depth == 0 {
        rng.u8(..3)
    } else {
        rng.u8(2..14)
    } {
        0 | 1 => b.param(
            crate::ir::Param::Value {
                arg: rng.u32(..INPUTS),
                offset: 0,
            },
            ty,
        ),
        2 => b.constant(ty, number(rng)),
        3 | 4 => {
            let from = TYPES[rng.usize(..4)];
            let a = operand(b, rng, from);
            let widen = if rng.bool() { ZExt } else { SExt };
            if from == ty {
                a
            } else {
                b.emit(
                    if from.bits() > ty.bits() {
                        Trunc
                    } else {
                        widen
                    },
                    ty,
                    &[a],
                )
            }
        }
        5 => {
            let of = TYPES[rng.usize(..4)];
            let cond = [Cond::Eq, Cond::Ne, Cond::Lt, Cond::Le, Cond::Gt, Cond::Ge][rng.usize(..6)];
            let [x, y, yes, no] = [of, of, ty, ty].map(|ty| operand(b, rng, ty));
            let condition = b.binary(if rng.bool() { UCmp(cond) } else { SCmp(cond) }, x, y);
            b.select(condition, yes, no)
        }
        6 => {
            let a = operand(b, rng, ty);
            b.emit(
                [Not, Abs, Clz, Ctz, Popcount, BitReverse][rng.usize(..6)],
                ty,
                &[a],
            )
        }
        7 | 8 => {
            let a = operand(b, rng, ty);
            let count = expression(b, rng, ty, 0);
            let mask = b.constant(ty, (ty.bits() - 1).into());
            let count = b.binary(And, count, mask);
            b.binary([Shl, LShr, AShr][rng.usize(..3)], a, count)
        }
        9 => {
            let a = operand(b, rng, ty);
            let divisor = number(rng) & ty.mask();
            let divisor = b.constant(
                ty,
                if divisor == 0 || divisor == ty.mask() {
                    7
                } else {
                    divisor
                },
            );
            b.binary([UDiv, SDiv, URem, SRem][rng.usize(..4)], a, divisor)
        }
        _ => {
            let ops = [
                Add, Add, Sub, Mul, UMulHi, SMulHi, And, Or, Xor, SMin, SMax, UMin, UMax, UAddSat,
                SAddSat, USubSat, SSubSat,
            ];
            let x = operand(b, rng, ty);
            let y = operand(b, rng, ty);
            b.binary(ops[rng.usize(..ops.len())], x, y)
        }
    }
}

#[test]
fn passes_keep_values() {
    for seed in 0..6000 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut b = Builder::default();
        let value = expression(
            &mut b,
            rng,
            TYPES[seed as usize % 4],
            1 + seed as u32 / 8 % 4,
        );
        let address = b.constant(Type::I32, 0);
        b.store(Access::new(Space::Local, 8), address, &[value]);
        let original = b.finish();
        let target = target(["skl", "hsw"][seed as usize / 4 % 2]);
        let passes = [
            lower::lower_arithmetic,
            opt::narrow,
            lower::lower_int64,
            opt::reassociate,
        ];
        let lowered = passes
            .iter()
            .fold(original.clone(), |function, pass| pass(&function, &target));
        assert_eq!(lowered.verify(), Ok(()));
        for _ in 0..24 {
            let inputs: Vec<u64> = (0..INPUTS).map(|_| number(rng)).collect();
            assert_eq!(
                evaluate(&lowered, &inputs),
                evaluate(&original, &inputs),
                "{inputs:x?}\n{original}\n{lowered}"
            );
        }
    }
}
