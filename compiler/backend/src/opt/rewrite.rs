//! Rebuilds a function instruction by instruction. All that is built is simplified, and shared with an equal
//! instruction that dominates it.

use rustc_hash::FxHashMap;

use super::cleanup::{remove_dead, remove_trivial_phis};
use crate::analysis::{Dominators, Facts};
use crate::ir::{Args, Block, BlockData, Cond, Function, Inst, Location, Op, Relaxed, Type, Value};
use crate::target::Target;

/// An old value may stand for several new ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    Whole,
    /// Its low 32 bits, or a pointer's offset.
    Low,
    High,
}

pub struct Rewriter<'a> {
    pub old: &'a Function,
    pub target: &'a Target,
    pub(super) new: Function,
    facts: Vec<Facts>,
    images: [Vec<Option<Value>>; 3],
    block: Block,
    dominators: Dominators,
    known: FxHashMap<(Op, Type, Args), (Value, Block)>,
    /// Phis of loop headers, whose operands are not all built yet: the new phi and the old.
    open_phis: Vec<(Value, Value, Channel)>,
    location: Location,
    relaxed: Relaxed,
}

/// Calls `visit` for each value of `old`, operands first. It returns what stands for the whole value, if anything.
pub fn rewrite(
    old: &Function,
    target: &Target,
    mut visit: impl FnMut(&mut Rewriter, Value) -> Option<Value>,
) -> Function {
    let mut new = Function::default();
    let shell = |data: &BlockData| BlockData {
        preds: data.preds.clone(),
        location: data.location,
        ..Default::default()
    };
    new.blocks = old.blocks.iter().map(shell).collect();
    let mut r = Rewriter {
        old,
        target,
        new,
        facts: Vec::new(),
        images: std::array::from_fn(|_| vec![None; old.insts.len()]),
        block: Block::ENTRY,
        dominators: Dominators::new(old),
        known: FxHashMap::default(),
        open_phis: Vec::new(),
        location: Location::default(),
        relaxed: Relaxed::default(),
    };
    let uses = old.use_counts();
    let leaves = (0..old.insts.len() as u32)
        .map(Value)
        .filter(|&v| old[v].op.is_leaf() && uses[v.index()] > 0);
    for (block, value) in leaves.map(|leaf| (Block::ENTRY, leaf)).chain(old.placed()) {
        (r.block, r.location, r.relaxed) = (block, old[value].location, old[value].relaxed);
        r.images[Channel::Whole as usize][value.index()] = visit(&mut r, value);
    }
    for (phi, original, channel) in std::mem::take(&mut r.open_phis) {
        r.new[phi].args = old[original]
            .args
            .iter()
            .map(|&arg| r.image(arg, channel))
            .collect();
    }
    for block in old.block_ids() {
        r.new[block].terminator = old[block].terminator.map(|on| r.get(on), |to| to);
    }
    remove_trivial_phis(&mut r.new);
    remove_dead(&mut r.new);
    r.new
}

/// Only simplifies, and eliminates common subexpressions.
pub fn eliminate_common(function: &Function, target: &Target) -> Function {
    rewrite(function, target, |r, value| Some(r.keep(value)))
}

impl Rewriter<'_> {
    pub fn block(&self) -> Block {
        self.block
    }

    /// What stands for an old value.
    pub fn get(&self, old: Value) -> Value {
        self.image(old, Channel::Whole)
    }

    pub fn image(&self, old: Value, channel: Channel) -> Value {
        self.images[channel as usize][old.index()].expect("an operand is rewritten before its user")
    }

    pub fn set(&mut self, old: Value, channel: Channel, new: Value) {
        self.images[channel as usize][old.index()] = Some(new);
    }

    /// What stands for the operands of an old value.
    pub fn args(&self, old: Value) -> Args {
        self.old[old]
            .args
            .iter()
            .map(|&arg| self.get(arg))
            .collect()
    }

    /// An old value as it is.
    pub fn keep(&mut self, old: Value) -> Value {
        let Inst { op, ty, .. } = self.old[old];
        if op == Op::Phi {
            self.phi(old, ty, Channel::Whole)
        } else {
            self.emit(op, ty, &self.args(old))
        }
    }

    /// A phi of what stands, in `channel`, for the operands of an old one.
    pub fn phi(&mut self, old: Value, ty: Type, channel: Channel) -> Value {
        let open = self.old[self.block]
            .preds
            .iter()
            .any(|&pred| pred >= self.block);
        let args: Args = if open {
            Args::new()
        } else {
            self.old[old]
                .args
                .iter()
                .map(|&arg| self.image(arg, channel))
                .collect()
        };
        if !open && args.iter().all(|&arg| arg == args[0]) {
            return args[0];
        }
        let phi = self.create(Op::Phi, ty, args);
        self.new[self.block].phis.push(phi);
        if open {
            self.open_phis.push((phi, old, channel));
        }
        phi
    }

    pub fn inst(&self, new: Value) -> &Inst {
        &self.new[new]
    }

    pub fn ty(&self, new: Value) -> Type {
        self.new[new].ty
    }

    pub fn facts(&self, new: Value) -> Facts {
        self.facts[new.index()]
    }

    pub fn as_constant(&self, new: Value) -> Option<u64> {
        self.new.constant(new)
    }

    /// The operands of `new`, if it is an `op`.
    pub fn operands<const N: usize>(&self, op: Op, new: Value) -> Option<[Value; N]> {
        let inst = &self.new[new];
        if inst.op == op {
            inst.args[..].try_into().ok()
        } else {
            None
        }
    }

    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        if op.is_leaf() {
            let leaf = self.new.leaf(op, ty);
            if leaf.index() == self.facts.len() {
                self.facts
                    .push(Facts::with(&self.new, &self.new[leaf], &[], self.target));
            }
            return leaf;
        }
        let mut args = Args::from(args);
        if op.is_commutative() {
            args.sort_by_key(|&arg| (self.as_constant(arg).is_some(), arg));
        }
        if !op.is_pure() {
            return self.append(op, ty, args);
        }
        if let Some(simpler) = self.simplify(op, ty, &args) {
            return simpler;
        }
        let key = (op, ty, args);
        if let Some(&(equal, block)) = self.known.get(&key)
            && self.dominators.dominates(block, self.block)
            && self.new[equal].relaxed == self.relaxed_for(ty)
        {
            return equal;
        }
        let mut value = self.append(op, ty, key.2.clone());
        if let Some(bits) = self
            .facts(value)
            .exact()
            .filter(|_| ty.is_int() && op != Op::Spread)
        {
            value = self.constant(ty, bits);
        }
        self.known.insert(key, (value, self.block));
        value
    }

    fn relaxed_for(&self, ty: Type) -> Relaxed {
        if ty.is_float() {
            self.relaxed
        } else {
            Relaxed::default()
        }
    }

    fn append(&mut self, op: Op, ty: Type, args: Args) -> Value {
        let value = self.create(op, ty, args);
        self.new[self.block].insts.push(value);
        value
    }

    fn create(&mut self, op: Op, ty: Type, args: Args) -> Value {
        let inst = Inst {
            op,
            ty,
            args,
            relaxed: self.relaxed_for(ty),
            location: self.location,
        };
        self.facts
            .push(Facts::with(&self.new, &inst, &self.facts, self.target));
        self.new.add(inst)
    }

    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        self.emit(Op::Const(bits & ty.mask()), ty, &[])
    }

    pub fn float(&mut self, ty: Type, value: f64) -> Value {
        self.constant(ty, super::fold::float_bits(ty, value))
    }

    /// An operation whose result has its operand's type.
    pub fn unary(&mut self, op: Op, a: Value) -> Value {
        self.emit(op, self.ty(a), &[a])
    }

    /// An operation whose result has the type of `a`, or is a comparison's `Bool`.
    pub fn binary(&mut self, op: Op, a: Value, b: Value) -> Value {
        let compares = matches!(op, Op::UCmp(_) | Op::SCmp(_) | Op::FCmp(_));
        self.emit(op, if compares { Type::Bool } else { self.ty(a) }, &[a, b])
    }

    /// The same with a constant for the second operand.
    pub fn with(&mut self, op: Op, a: Value, bits: u64) -> Value {
        let b = self.constant(self.ty(a), bits);
        self.binary(op, a, b)
    }

    pub fn is_zero(&mut self, a: Value) -> Value {
        self.with(Op::UCmp(Cond::Eq), a, 0)
    }

    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        self.emit(Op::Select, self.ty(yes), &[condition, yes, no])
    }

    /// A conversion, which is nothing if `a` has the type already.
    pub fn convert(&mut self, op: Op, ty: Type, a: Value) -> Value {
        if self.ty(a) == ty {
            a
        } else {
            self.emit(op, ty, &[a])
        }
    }

    /// An integer in another width, extended by `extend` if that is wider.
    pub fn resize(&mut self, extend: Op, ty: Type, a: Value) -> Value {
        self.convert(
            if ty.bits() < self.ty(a).bits() {
                Op::Trunc
            } else {
                extend
            },
            ty,
            a,
        )
    }

    pub fn halves(&mut self, a: Value) -> [Value; 2] {
        [Op::Low, Op::High].map(|half| self.emit(half, Type::I32, &[a]))
    }
}
