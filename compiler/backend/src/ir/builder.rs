//! Writing a function, one instruction after another.

use rustc_hash::FxHashMap;

use super::*;

/// Appends to a function. It starts in the entry block, and a block that is given no terminator returns.
pub struct Builder {
    function: Function,
    block: Block,
    incoming: FxHashMap<(Value, Block), Value>,
    /// Given to what is built next.
    pub location: Location,
    /// Given to what is built next.
    pub relaxed: Relaxed,
}

impl Default for Builder {
    fn default() -> Self {
        let mut function = Function::default();
        let block = function.add_block();
        Self {
            function,
            block,
            incoming: Default::default(),
            location: Default::default(),
            relaxed: Default::default(),
        }
    }
}

impl Builder {
    pub fn new_block(&mut self) -> Block {
        self.function.add_block()
    }

    pub fn switch_to(&mut self, block: Block) {
        self.block = block;
    }

    pub fn current_block(&self) -> Block {
        self.block
    }

    pub fn inst(&self, value: Value) -> &Inst {
        &self.function[value]
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.function[value].ty
    }

    /// Any instruction or leaf but a phi.
    pub fn emit(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        if op.is_leaf() {
            return self.function.leaf(op, ty);
        }
        let inst = Inst {
            op,
            ty,
            args: args.into(),
            relaxed: self.relaxed,
            location: self.location,
        };
        let value = self.function.add(inst);
        self.function[self.block].insts.push(value);
        value
    }

    /// A constant from its bits, of which those past the type's width are dropped.
    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        self.emit(Op::Const(bits & ty.mask()), ty, &[])
    }

    pub fn param(&mut self, param: Param, ty: Type) -> Value {
        self.emit(Op::Param(param), ty, &[])
    }

    /// An operation whose result has the type of `a`, or is a comparison's `Bool`.
    pub fn binary(&mut self, op: Op, a: Value, b: Value) -> Value {
        let compares = matches!(op, Op::UCmp(_) | Op::SCmp(_) | Op::FCmp(_));
        self.emit(
            op,
            if compares {
                Type::Bool
            } else {
                self.type_of(a)
            },
            &[a, b],
        )
    }

    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        self.emit(Op::Select, self.type_of(yes), &[condition, yes, no])
    }

    /// An operation with several results, and those results.
    pub fn tuple(&mut self, op: Op, ty: Type, args: &[Value], count: u8) -> Vec<Value> {
        let tuple = self.emit(op, ty, args);
        (0..count)
            .map(|index| self.emit(Op::Extract(index), ty, &[tuple]))
            .collect()
    }

    pub fn load(&mut self, access: Access, ty: Type, count: u8, address: Value) -> Vec<Value> {
        self.tuple(Op::Load { access, count }, ty, &[address], count)
    }

    pub fn store(&mut self, access: Access, address: Value, elements: &[Value]) {
        self.emit(
            Op::Store(access),
            Type::Void,
            &[&[address], elements].concat(),
        );
    }

    /// A phi in the current block. From a predecessor for which it is given nothing, it is undefined.
    pub fn phi(&mut self, ty: Type) -> Value {
        let phi = self.function.make(Op::Phi, ty, &[], self.location);
        self.function[self.block].phis.push(phi);
        phi
    }

    pub fn add_incoming(&mut self, phi: Value, from: Block, value: Value) {
        self.incoming.insert((phi, from), value);
    }

    pub fn jump(&mut self, to: Block) {
        self.terminate(Terminator::Jump(to));
    }

    pub fn branch(&mut self, condition: Value, yes: Block, no: Block) {
        self.terminate(if yes == no {
            Terminator::Jump(yes)
        } else {
            Terminator::Branch(condition, yes, no)
        });
    }

    pub fn ret(&mut self) {
        self.terminate(Terminator::Return);
    }

    fn terminate(&mut self, terminator: Terminator) {
        self.function[self.block].terminator = terminator;
        self.function[self.block].location = self.location;
    }

    pub fn finish(self) -> Function {
        let Self {
            mut function,
            incoming,
            ..
        } = self;
        for block in function.block_ids() {
            for successor in function[block].terminator.successors() {
                function[successor].preds.push(block);
                for phi in function[successor].phis.clone() {
                    let given = incoming.get(&(phi, block)).copied();
                    let value = given.unwrap_or_else(|| function.leaf(Op::Undef, function[phi].ty));
                    function[phi].args.push(value);
                }
            }
        }
        function
    }
}
