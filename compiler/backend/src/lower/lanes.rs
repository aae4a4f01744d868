//! Passes that depend on how lanes share a thread.

use rustc_hash::FxHashMap;

use crate::analysis::Uniformity;
use crate::ir::{Block, Cond, Function, Op, Terminator, Type, Value};
use crate::opt::rewrite;
use crate::target::Target;

/// Makes the dispatch width a constant.
pub fn fix_width(function: &Function, target: &Target) -> Function {
    rewrite(function, target, |r, value| {
        Some(match target.simd {
            Some(width) if function[value].op == Op::SimdWidth => {
                r.constant(Type::I32, width.into())
            }
            _ => r.keep(value),
        })
    })
}

/// Three-source instructions cannot replicate a 64-bit scalar. As an instruction of its own, the broadcast is
/// shared between its users and leaves loops.
pub fn replicate_double_operands(function: &Function, target: &Target) -> Function {
    let uniformity = Uniformity::new(function);
    rewrite(function, target, |r, value| {
        let inst = &function[value];
        if (inst.op, inst.ty) != (Op::Fma, Type::F64) || uniformity.is_uniform(value) {
            return Some(r.keep(value));
        }
        let mut args = r.args(value);
        for (arg, &old) in args.iter_mut().zip(&inst.args) {
            if uniformity.is_uniform_in(old, r.block()) {
                *arg = r.unary(Op::Replicate, *arg);
            }
        }
        Some(r.emit(inst.op, inst.ty, &args))
    })
}

/// Gives each lane its own copy of what is written for the whole thread but must differ between lanes.
///
/// Uniform values and all `Bool`s are so written. They need a copy when they outlive a loop that lanes leave
/// at different times, and so do `Bool`s that meet in a varying phi.
pub fn spread_escaping_values(function: &mut Function) {
    widen_bool_phis(function);
    let uniformity = Uniformity::new(function);
    let mut spreader = Spreader {
        uniformity: &uniformity,
        copies: FxHashMap::default(),
        added: Vec::new(),
    };
    for block in function.block_ids() {
        let mut insts = Vec::new();
        for user in std::mem::take(&mut function[block].insts) {
            for slot in 0..function[user].args.len() {
                function[user].args[slot] =
                    spreader.operand(function, function[user].args[slot], block, &mut insts);
            }
            insts.push(user);
        }
        for successor in function[block].terminator.successors() {
            let slot = function[successor]
                .preds
                .iter()
                .position(|&pred| pred == block)
                .unwrap_or(0);
            for phi in function[successor].phis.clone() {
                function[phi].args[slot] =
                    spreader.operand(function, function[phi].args[slot], block, &mut insts);
            }
        }
        if let Terminator::Branch(on, yes, no) = function[block].terminator {
            function[block].terminator =
                Terminator::Branch(spreader.operand(function, on, block, &mut insts), yes, no);
        }
        function[block].insts = insts;
    }
    for (home, value) in spreader.added {
        function[home].insts.push(value);
    }
}

struct Spreader<'a> {
    uniformity: &'a Uniformity,
    copies: FxHashMap<Value, Value>,
    /// Instructions for the ends of blocks.
    added: Vec<(Block, Value)>,
}

impl Spreader<'_> {
    /// What `block` must read for `value`. Instructions that the reader needs go to `insts`.
    fn operand(
        &mut self,
        function: &mut Function,
        value: Value,
        block: Block,
        insts: &mut Vec<Value>,
    ) -> Value {
        let ty = function[value].ty;
        let location = function[value].location;
        if !(ty == Type::Bool || self.uniformity.is_uniform(value))
            || !self.uniformity.escapes(value, block)
        {
            return value;
        }
        let home = self.uniformity.home(value);
        let copy = *self.copies.entry(value).or_insert_with(|| {
            let mut copy = value;
            for op in [Op::SExt, Op::Spread]
                .into_iter()
                .skip(usize::from(ty != Type::Bool))
            {
                copy = function.make(
                    op,
                    if ty == Type::Bool { Type::I32 } else { ty },
                    &[copy],
                    location,
                );
                self.added.push((home, copy));
            }
            copy
        });
        if ty != Type::Bool {
            return copy;
        }
        let zero = function.leaf(Op::Const(0), Type::I32);
        insts.push(function.make(Op::UCmp(Cond::Ne), ty, &[copy, zero], location));
        insts[insts.len() - 1]
    }
}

/// Makes every varying phi of `Bool`s one of integers.
fn widen_bool_phis(function: &mut Function) {
    let uniformity = Uniformity::new(function);
    let zero = function.leaf(Op::Const(0), Type::I32);
    let mut wide = FxHashMap::default();
    let mut phis = Vec::new();
    for block in function.block_ids() {
        for slot in 0..function[block].phis.len() {
            let phi = function[block].phis[slot];
            if function[phi].ty == Type::Bool && !uniformity.is_uniform(phi) {
                let integer = function.add(crate::ir::Inst {
                    ty: Type::I32,
                    ..function[phi].clone()
                });
                function[block].phis[slot] = integer;
                (function[phi].op, function[phi].args) =
                    (Op::UCmp(Cond::Ne), [integer, zero][..].into());
                function[block].insts.insert(0, phi);
                wide.insert(phi, integer);
                phis.push((block, integer));
            }
        }
    }
    for (block, phi) in phis {
        for slot in 0..function[phi].args.len() {
            let bit = function[phi].args[slot];
            let pred = function[block].preds[slot];
            function[phi].args[slot] = match (function[bit].op, wide.get(&bit)) {
                (_, Some(&integer)) => integer,
                (leaf @ (Op::Const(_) | Op::Undef), _) => function.leaf(leaf, Type::I32),
                _ => {
                    let integer =
                        function.make(Op::ZExt, Type::I32, &[bit], function[bit].location);
                    function[pred].insts.push(integer);
                    integer
                }
            };
        }
    }
    crate::opt::remove_dead(function);
}
