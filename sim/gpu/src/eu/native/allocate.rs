//! Keeps a block's values in the host's vector registers. When those run out, the one that is needed last gives way.

use iced_x86::{Code, Register};
use smallvec::SmallVec;

use super::assembler::{Arg, Assembler, emit};
use super::block::{Kind, Op, V};
use super::frame;

/// The other two are for use within one operation.
const REGISTERS: usize = 14;
pub(super) const SCRATCH: [Vector; 2] = [Vector(14), Vector(15)];
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Vector(usize);

impl Vector {
    pub fn whole(self) -> Register {
        Register::YMM0 + self.0 as u32
    }

    pub fn low(self) -> Register {
        Register::XMM0 + self.0 as u32
    }
}

#[derive(Clone, Copy)]
struct Place {
    register: Option<Vector>,
    memory: Option<Arg>,
    spill: Option<usize>,
    next_use: u32,
    last_use: u32,
}

pub(super) struct Allocator<'a> {
    pub a: &'a mut Assembler,
    ops: &'a [Op],
    places: Vec<Place>,
    /// For each operation's inputs, their next uses after it.
    later_uses: Vec<SmallVec<[u32; 4]>>,
    holders: [Option<V>; REGISTERS],
    free_spills: Vec<usize>,
    spills: usize,
    now: usize,
}

impl<'a> Allocator<'a> {
    pub fn new(a: &'a mut Assembler, ops: &'a [Op]) -> Self {
        let unused = Place {
            register: None,
            memory: None,
            spill: None,
            next_use: NEVER,
            last_use: 0,
        };
        let mut places = vec![unused; ops.len()];
        let mut later_uses = vec![SmallVec::new(); ops.len()];
        for (index, op) in ops.iter().enumerate().rev() {
            if op.kind.has_effect() || places[index].next_use != NEVER {
                later_uses[index] = (op.inputs.iter())
                    .map(|input| places[input.0 as usize].next_use)
                    .collect();
                for input in &op.inputs {
                    let place = &mut places[input.0 as usize];
                    place.next_use = index as u32;
                    place.last_use = place.last_use.max(index as u32);
                }
            }
        }
        Self {
            a,
            ops,
            places,
            later_uses,
            holders: [None; _],
            free_spills: Vec::new(),
            spills: 0,
            now: 0,
        }
    }

    fn place(&mut self, value: V) -> &mut Place {
        &mut self.places[value.0 as usize]
    }

    /// Moves on to an operation, and says whether it needs any code.
    pub fn start(&mut self, index: usize) -> bool {
        self.now = index;
        let value = V(index as u32);
        let kind = self.ops[index].kind;
        self.place(value).memory = match kind {
            _ if kind.has_effect() => return true,
            _ if self.places[index].next_use == NEVER => return false,
            Kind::Constant(constant) => Some(Arg::at(frame::CONSTANTS, self.a.constant(constant))),
            Kind::Load { .. } => self.home(value),
            _ => None,
        };
        self.places[index].memory.is_none()
    }

    pub fn end(&mut self) {
        for (position, &input) in self.ops[self.now].inputs.iter().enumerate() {
            self.place(input).next_use = self.later_uses[self.now][position];
            if self.dies(input) {
                self.release(input);
                let spill = self.place(input).spill.take();
                self.free_spills.extend(spill);
            }
        }
    }

    fn dies(&self, value: V) -> bool {
        self.places[value.0 as usize].last_use as usize <= self.now
    }

    fn release(&mut self, value: V) {
        if let Some(register) = self.place(value).register.take() {
            self.holders[register.0] = None;
        }
    }

    /// Where the thread's registers have a value for as long as it is needed.
    fn home(&self, value: V) -> Option<Arg> {
        let home = self.ops[value.0 as usize].home?;
        let is_there = home.from < self.now as u32 || home.from == value.0;
        (is_there && self.places[value.0 as usize].last_use <= home.until)
            .then(|| frame::registers(home.at))
    }

    pub fn in_memory(&mut self, value: V) -> Arg {
        let place = *self.place(value);
        let memory = place
            .memory
            .or_else(|| self.home(value))
            .unwrap_or_else(|| {
                let slot = self.free_spills.pop().unwrap_or(self.spills);
                self.spills = self.spills.max(slot + 1);
                self.a.has_failed |= slot >= frame::SPILLS;
                self.place(value).spill = Some(slot);
                let register = place.register.expect("a live value is somewhere");
                emit!(
                    self.a,
                    VEX_Vmovdqu_ymmm256_ymm,
                    frame::spill(slot),
                    register.whole()
                );
                frame::spill(slot)
            });
        *self.place(value).memory.insert(memory)
    }

    fn evict(&mut self, value: V) {
        self.in_memory(value);
        self.release(value);
    }

    /// Empties the registers, before a call. The present operation's inputs have been read.
    pub fn evict_all(&mut self) {
        for value in self.holders.into_iter().flatten() {
            if self.dies(value) {
                self.release(value)
            } else {
                self.evict(value)
            }
        }
    }

    /// A register for `value`, which no input of the present operation is in.
    fn take(&mut self, value: V) -> Vector {
        let urgency = |holder: &Option<V>| match holder {
            Some(held) => NEVER - self.places[held.0 as usize].next_use + 1,
            None => 0,
        };
        let index = (0..REGISTERS)
            .min_by_key(|&index| urgency(&self.holders[index]))
            .unwrap_or(0);
        if let Some(held) = self.holders[index] {
            self.evict(held);
        }
        self.holders[index] = Some(value);
        *self.place(value).register.insert(Vector(index))
    }

    pub fn in_register(&mut self, value: V) -> Vector {
        self.place(value).register.unwrap_or_else(|| {
            let memory = self.in_memory(value);
            let register = self.take(value);
            emit!(self.a, VEX_Vmovdqu_ymm_ymmm256, register.whole(), memory);
            register
        })
    }

    /// For an operand that may be memory. What is needed again is loaded.
    pub fn anywhere(&mut self, value: V) -> Arg {
        let is_constant = matches!(self.ops[value.0 as usize].kind, Kind::Constant(_));
        match self.places[value.0 as usize].register {
            None if is_constant || self.dies(value) => self.in_memory(value),
            _ => self.in_register(value).whole().into(),
        }
    }

    /// The register for the present operation's result, which none of its inputs has.
    pub fn fresh_result(&mut self) -> Vector {
        self.take(V(self.now as u32))
    }

    /// The same for one instruction, which reads its inputs before it writes.
    pub fn result(&mut self) -> Vector {
        for &input in &self.ops[self.now].inputs {
            if self.dies(input) {
                self.release(input);
            }
        }
        self.fresh_result()
    }

    /// A result that starts as `input`.
    pub fn result_from(&mut self, input: V) -> Vector {
        let own = V(self.now as u32);
        if let Some(register) = self.places[input.0 as usize]
            .register
            .filter(|_| self.dies(input))
        {
            self.release(input);
            self.holders[register.0] = Some(own);
            return *self.place(own).register.insert(register);
        }
        let source = self.anywhere(input);
        let register = self.fresh_result();
        self.a.emit(
            Code::VEX_Vmovdqu_ymm_ymmm256,
            &[register.whole().into(), source],
        );
        register
    }
}
