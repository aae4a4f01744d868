//! 64-bit integers from 32-bit parts: products everywhere, and all else where the platform lacks them.

use crate::ir::Op::*;
use crate::ir::Type::*;
use crate::ir::{Cond, Function, Op, Value};
use crate::opt::{Channel, Rewriter, rewrite};
use crate::target::{Target, has_native_int64};

type Pair = [Value; 2];

pub fn lower_int64(function: &Function, target: &Target) -> Function {
    if has_native_int64(target.platform) {
        return rewrite(function, target, |r, value| {
            let is_product = (function[value].op, function[value].ty) == (Mul, I64);
            Some(if is_product {
                native_product(r, value)
            } else {
                r.keep(value)
            })
        });
    }
    rewrite(function, target, |r, value| {
        let inst = &function[value];
        let pair = |r: &Rewriter, index: usize| {
            [Channel::Low, Channel::High].map(|half| r.image(inst.args[index], half))
        };
        match inst.op {
            UCmp(_) | SCmp(_) if function[inst.args[0]].ty == I64 => {
                return Some(compare(r, inst.op, pair(r, 0), pair(r, 1)));
            }
            _ if inst.ty != I64 => return Some(r.keep(value)),
            _ => {}
        }
        let each = |r: &mut Rewriter, a: Pair, b: Pair| {
            [0, 1].map(|half| r.binary(inst.op, a[half], b[half]))
        };
        let parts = match inst.op {
            Phi => [Channel::Low, Channel::High].map(|half| r.phi(value, I32, half)),
            Select => select(r, r.get(inst.args[0]), pair(r, 1), pair(r, 2)),
            And | Or | Xor => each(r, pair(r, 0), pair(r, 1)),
            Not => pair(r, 0).map(|half| r.unary(Not, half)),
            Add | Sub => add(r, inst.op, pair(r, 0), pair(r, 1)),
            Mul => product(r, pair(r, 0), pair(r, 1)),
            Shl | LShr | AShr => shift(r, inst.op, pair(r, 0), r.get(inst.args[1])),
            SMin | SMax | UMin | UMax => {
                let cond = if matches!(inst.op, SMin | UMin) {
                    Cond::Lt
                } else {
                    Cond::Gt
                };
                let op = if matches!(inst.op, SMin | SMax) {
                    SCmp(cond)
                } else {
                    UCmp(cond)
                };
                let first = compare(r, op, pair(r, 0), pair(r, 1));
                select(r, first, pair(r, 0), pair(r, 1))
            }
            Abs => {
                let sign = r.with(AShr, pair(r, 0)[1], 31);
                let flipped = pair(r, 0).map(|half| r.binary(Xor, half, sign));
                add(r, Sub, flipped, [sign; 2])
            }
            _ => {
                let whole = r.keep(value);
                r.halves(whole)
            }
        };
        r.set(value, Channel::Low, parts[0]);
        r.set(value, Channel::High, parts[1]);
        Some(r.emit(Pack, I64, &parts))
    })
}

/// The hardware multiplies two 32-bit numbers into 64 bits, which selection knows by their extensions.
fn native_product(r: &mut Rewriter, value: Value) -> Value {
    let args = r.args(value);
    let a = r.halves(args[0]);
    let b = r.halves(args[1]);
    let signed = args.iter().all(|&arg| r.is_extended_int(arg))
        && !args.iter().all(|&arg| r.facts(arg).fits(I32));
    let [x, y] = [a[0], b[0]].map(|low| r.emit(if signed { SExt } else { ZExt }, I64, &[low]));
    let wide = r.binary(Mul, x, y);
    let cross = cross_terms(r, a, b);
    if signed || r.as_constant(cross) == Some(0) {
        return wide;
    }
    let [low, high] = r.halves(wide);
    let high = r.binary(Add, high, cross);
    r.emit(Pack, I64, &[low, high])
}

fn cross_terms(r: &mut Rewriter, a: Pair, b: Pair) -> Value {
    let first = r.binary(Mul, a[0], b[1]);
    let second = r.binary(Mul, a[1], b[0]);
    r.binary(Add, first, second)
}

fn product(r: &mut Rewriter, a: Pair, b: Pair) -> Pair {
    let low = r.binary(Mul, a[0], b[0]);
    let is_extended = |r: &mut Rewriter, [low, high]: Pair| r.with(AShr, low, 31) == high;
    if is_extended(r, a) && is_extended(r, b) {
        return [low, r.binary(SMulHi, a[0], b[0])];
    }
    let high = r.binary(UMulHi, a[0], b[0]);
    let cross = cross_terms(r, a, b);
    [low, r.binary(Add, high, cross)]
}

fn select(r: &mut Rewriter, condition: Value, yes: Pair, no: Pair) -> Pair {
    [0, 1].map(|half| r.select(condition, yes[half], no[half]))
}

fn add(r: &mut Rewriter, op: Op, a: Pair, b: Pair) -> Pair {
    let [low, high] = [0, 1].map(|half| r.binary(op, a[half], b[half]));
    let carry = r.binary(UCmp(Cond::Lt), if op == Add { low } else { a[0] }, b[0]);
    let stepped = r.with(op, high, 1);
    [low, r.select(carry, stepped, high)]
}

fn compare(r: &mut Rewriter, op: Op, a: Pair, b: Pair) -> Value {
    let (UCmp(cond) | SCmp(cond)) = op else {
        unreachable!("only comparisons come here")
    };
    let low = r.binary(UCmp(cond), a[0], b[0]);
    let strict = match cond {
        Cond::Eq | Cond::Ne => {
            let high = r.binary(UCmp(cond), a[1], b[1]);
            return r.binary(if cond == Cond::Eq { And } else { Or }, low, high);
        }
        Cond::Lt | Cond::Le => Cond::Lt,
        Cond::Gt | Cond::Ge => Cond::Gt,
    };
    let tied = r.binary(UCmp(Cond::Eq), a[1], b[1]);
    let by_low = r.binary(And, low, tied);
    let by_high = r.binary(
        if op == SCmp(cond) {
            SCmp(strict)
        } else {
            UCmp(strict)
        },
        a[1],
        b[1],
    );
    r.binary(Or, by_low, by_high)
}

fn shift(r: &mut Rewriter, op: Op, a: Pair, count: Value) -> Pair {
    // Bits leave `giver` for `taker`.
    let (giver, taker, toward, back) = if op == Shl {
        (a[0], a[1], Shl, LShr)
    } else {
        (a[1], a[0], LShr, Shl)
    };
    let passed = match r.as_constant(count) {
        Some(count) if count % 32 != 0 => r.with(back, giver, 32 - count % 32),
        // Two steps, since a shift by 32 would be one by nothing.
        _ => {
            let once = r.with(back, giver, 1);
            let rest = r.unary(Not, count);
            r.binary(back, once, rest)
        }
    };
    let given = r.binary(op, giver, count);
    let kept = r.binary(toward, taker, count);
    let taken = r.binary(Or, kept, passed);
    let fill = if op == AShr {
        r.with(AShr, giver, 31)
    } else {
        r.constant(I32, 0)
    };
    let whole_word = r.with(And, count, 32);
    let near = r.is_zero(whole_word);
    let [giver, taker] = select(r, near, [given, taken], [fill, given]);
    if op == Shl {
        [giver, taker]
    } else {
        [taker, giver]
    }
}
