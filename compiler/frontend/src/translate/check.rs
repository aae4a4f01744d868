//! The guards and notices of a kernel that is built for checking.
//!
//! The simulator sees addresses, but not which array a pointer came from, how it was to be aligned, or the bits that
//! did not fit in its offset. So the kernel tests those itself, and complains by a store to [`Buffer::Notices`].

use cruller_backend::ir::{Access, Space};
use cruller_program::{Call, Mistake, Object, Role, Scope, Site};
use cruller_sim_protocol::Notice;

use super::primitive::MISUSED;
use super::*;
use crate::llvm::{Opcode, space};
use crate::primitive::Note;

/// A surface takes offsets of 32 bits, and the simulator still tells those down to this from the valid ones.
const LEAST_OFFSET: i64 = i32::MIN as i64;
const MIB_BITS: u64 = 20;

pub(super) struct Checks {
    numbers: FxHashMap<Site, u16>,
    /// The inlined calls that lead to the current instruction.
    calls: Vec<Call>,
    /// The asynchronous copies so far. An event has a bit for each that it stands for.
    copies: u32,
}

impl Default for Checks {
    fn default() -> Self {
        Self {
            numbers: FxHashMap::from_iter([(Site::default(), 0)]),
            calls: Vec::new(),
            copies: 0,
        }
    }
}

impl Checks {
    pub fn finish(self) -> Vec<Site> {
        let mut sites = Vec::from_iter(self.numbers);
        sites.sort_by_key(|&(_, number)| number);
        sites.into_iter().map(|(site, _)| site).collect()
    }
}

/// What an instruction does with one pointer.
#[derive(Clone, Copy)]
struct Use<'m> {
    pointer: llvm::Value<'m>,
    bytes: u64,
    align: u32,
    writes: bool,
}

/// An object that a pointer may have been derived from.
struct Origin {
    object: Object,
    address: Value,
    /// `None` for a buffer, whose end only the simulator knows.
    bytes: Option<Value>,
}

/// A test of one use.
struct Guard {
    fails: Value,
    value: Value,
    objects: Vec<Object>,
    role: Role,
}

impl<'m> Translator<'m, '_> {
    pub(super) fn note_calls(&mut self, instruction: llvm::Value) {
        if self.checks.is_none() {
            return;
        }
        let calls = instruction.inlined_calls().into_iter();
        let calls = Vec::from_iter(calls.map(|(function, file, line)| Call {
            function,
            from: self.location(file, line),
        }));
        self.checks.get_or_insert_default().calls = calls;
        self.enter_site(Vec::new(), Role::Plain);
    }

    /// Gives what is built next a site. Once their numbers are used up, that is the one which says nothing.
    fn enter_site(&mut self, objects: Vec<Object>, role: Role) {
        let checks = self.checks.get_or_insert_default();
        let calls = checks.calls.clone();
        let site = Site {
            calls,
            objects,
            role,
        };
        self.b.location.site = match u16::try_from(checks.numbers.len()) {
            Ok(next) => *checks.numbers.entry(site).or_insert(next),
            Err(_) => checks.numbers.get(&site).copied().unwrap_or(0),
        };
    }

    pub(super) fn notify(&mut self, notice: Notice, value: Value) {
        let start = self.b.param(Param::Address(Buffer::Notices), Type::I64);
        let address = self.with_constant(Op::PtrAdd, start, notice.offset());
        let access = Access {
            volatile: true,
            ..Access::new(Space::Global, Type::I32.bytes())
        };
        let value = self.resize(value, Type::I32);
        self.b.store(access, address, &[value]);
    }

    pub(super) fn note(&mut self, note: Note, operands: &[Value]) -> Result<Parts> {
        match (note, operands) {
            _ if self.checks.is_none() => return Err(MISUSED.into()),
            (Note::Variable, [_]) => {}
            (Note::SubGroupBarrier, &[flags]) => self.notify(Notice::SubGroupBarrier, flags),
            (Note::Wait, &[event]) => self.notify(Notice::Wait, event),
            (Note::Same, &[value]) => {
                let [low, high] =
                    [Op::Low, Op::High].map(|op| self.b.emit(op, Type::I32, &[value]));
                let folded = self.b.binary(Op::Xor, low, high);
                self.notify(Notice::Same, folded);
            }
            (Note::Copy, &[event]) => {
                let checks = self.checks.get_or_insert_default();
                let number = checks.copies % u32::BITS;
                checks.copies += 1;
                let value = self.word(number);
                self.notify(Notice::Copy, value);
                return Ok(smallvec![self.with_constant(Op::Or, event, 1 << number)]);
            }
            (Note::Copied, []) => {
                let nothing = self.word(0);
                self.notify(Notice::Copied, nothing);
            }
            (Note::Index, &[index, length]) => {
                let mistake = Mistake::Index {
                    length: self.known(length).unwrap_or(0),
                };
                let guard = Guard {
                    fails: self.b.binary(Op::UCmp(Cond::Ge), index, length),
                    value: index,
                    objects: Vec::new(),
                    role: Role::Complaint {
                        mistake,
                        bytes: 0,
                        writes: false,
                    },
                };
                self.complain(&guard)?;
            }
            _ => return Err(MISUSED.into()),
        }
        Ok(Parts::new())
    }

    fn when(
        &mut self,
        condition: Value,
        emit: impl FnMut(&mut Self, bool) -> Result<Parts>,
    ) -> Result<Parts> {
        let selector = self.b.emit(Op::ZExt, Type::I32, &[condition]);
        self.cases(selector, &[(0, false), (1, true)], emit)
    }

    fn complain(&mut self, guard: &Guard) -> Result<Parts> {
        self.when(guard.fails, |this, fails| {
            if fails {
                this.enter_site(guard.objects.clone(), guard.role);
                let value = this.with_constant(Op::SMax, guard.value, LEAST_OFFSET.cast_unsigned());
                let value = this.with_constant(Op::SMin, value, i32::MAX as u64);
                this.notify(Notice::Complaint, value);
            }
            Ok(Parts::new())
        })
    }

    /// An instruction that runs only if its accesses pass their guards, and otherwise gives zeros.
    pub(super) fn guarded(&mut self, instruction: llvm::Value<'m>) -> Result<Parts> {
        let uses = self.uses(instruction);
        if uses.is_empty() {
            return self.operation(instruction);
        }
        let mut guards = Vec::new();
        let mut objects = Vec::new();
        for &each in &uses {
            let origins = self.origins(each.pointer)?;
            guards.extend(self.guards(each, &origins)?);
            objects.extend(origins.into_iter().map(|origin| origin.object));
        }
        let role = self.role(instruction, &uses);
        let emit = |this: &mut Self, fails: bool| {
            if !fails {
                this.enter_site(objects.clone(), role);
                return this.operation(instruction);
            }
            guards
                .iter()
                .try_for_each(|guard| this.complain(guard).map(drop))?;
            let parts = Part::all_of(instruction.ty())?;
            Ok(parts
                .iter()
                .map(|part| this.b.constant(part.ty, 0))
                .collect())
        };
        let failures = guards.iter().map(|guard| guard.fails);
        let parts = match failures.reduce(|one, other| self.b.binary(Op::Or, one, other)) {
            Some(any_fails) => self.when(any_fails, emit),
            None => emit(self, false),
        };
        self.enter_site(Vec::new(), Role::Plain);
        parts
    }

    fn uses(&self, instruction: llvm::Value<'m>) -> Vec<Use<'m>> {
        let operand = |index| instruction.operand(index);
        let access = |pointer, ty, writes| Use {
            pointer,
            bytes: self.layout.payload(ty),
            align: instruction.alignment(),
            writes,
        };
        // Of a length that varies, only the start is tested.
        let end_of_copy = |index| Use {
            pointer: operand(index),
            bytes: operand(2).as_unsigned().unwrap_or(0),
            align: instruction.argument_alignment(index),
            writes: index == 0,
        };
        let name = instruction
            .callee()
            .map(llvm::Value::name)
            .unwrap_or_default();
        let mut uses = match instruction.opcode() {
            Some(Opcode::LLVMLoad) => vec![access(operand(0), instruction.ty(), false)],
            Some(Opcode::LLVMStore) => vec![access(operand(1), operand(0).ty(), true)],
            Some(Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg) => {
                let bytes = self.layout.payload(operand(1).ty());
                vec![Use {
                    pointer: operand(0),
                    bytes,
                    align: bytes as u32,
                    writes: true,
                }]
            }
            _ if name.starts_with("llvm.memset") => vec![end_of_copy(0)],
            _ if name.starts_with("llvm.memcpy") || name.starts_with("llvm.memmove") => {
                vec![end_of_copy(0), end_of_copy(1)]
            }
            _ => Vec::new(),
        };
        uses.retain(|each| !self.in_registers.contains_key(&each.pointer.base()));
        uses
    }

    fn role(&self, instruction: llvm::Value<'m>, uses: &[Use<'m>]) -> Role {
        if instruction.is(Opcode::LLVMLoad) {
            let is_watchful =
                instruction.is_atomic() || instruction.is_marked(crate::check::WATCHFUL);
            return if is_watchful {
                Role::Watchful
            } else {
                Role::Plain
            };
        }
        if instruction.is(Opcode::LLVMStore) && instruction.is_atomic() {
            return Role::Watchful;
        }
        let is_dense = |ty| self.layout.payload(ty) == self.layout.size(ty);
        match uses {
            [_, source]
                if !self
                    .variable_type(source.pointer.base())
                    .is_some_and(is_dense) =>
            {
                Role::PaddedCopy
            }
            _ => Role::Plain,
        }
    }

    fn variable_type(&self, variable: llvm::Value<'m>) -> Option<llvm::Type<'m>> {
        if variable.is(Opcode::LLVMAlloca) {
            Some(variable.allocated_type())
        } else {
            variable.initializer().map(llvm::Value::ty)
        }
    }

    /// All that `pointer` may have been derived from, or nothing if one of them is unknown.
    fn origins(&mut self, pointer: llvm::Value<'m>) -> Result<Vec<Origin>> {
        let sources = pointer.sources(derived_from).into_iter();
        let origins = sources.map(|source| self.origin(source));
        let origins = origins.collect::<Result<Option<_>>>()?;
        Ok(origins.unwrap_or_default())
    }

    fn origin(&mut self, source: llvm::Value<'m>) -> Result<Option<Origin>> {
        let variable = |name: &str, scope, start, bytes| Object::Variable {
            name: name.into(),
            scope,
            start,
            bytes,
        };
        let name = source.name();
        let size = self.variable_type(source).map(|ty| self.layout.size(ty));
        let index = self.function.parameters().position(|each| each == source);
        if index.is_none() && size.is_none() {
            return Ok(None);
        }
        let address = self.scalar(source)?;
        let (object, bytes) = match (index, size) {
            (Some(index), _) => {
                let arg = &self.kernel.signature.args[index];
                let object = Object::Arg(index as u32);
                match arg.kind {
                    ArgKind::Value { size } => (
                        variable(&arg.name, Scope::Private, 0, size.into()),
                        Some(self.long(size.into())),
                    ),
                    ArgKind::Local { .. } => {
                        let length = self.b.param(Param::LocalLength(index as u32), Type::I32);
                        (object, Some(self.resize(length, Type::I64)))
                    }
                    _ => (object, None),
                }
            }
            (None, size) => {
                let bytes = size.unwrap_or(0);
                // Inlining appends to the name of a private variable, and clang puts the function before another's.
                let mut words = name
                    .split('.')
                    .filter(|word| !word.starts_with(|c: char| c.is_ascii_digit()));
                let object = if source.is(Opcode::LLVMAlloca) {
                    variable(words.next().unwrap_or_default(), Scope::Private, 0, bytes)
                } else if let Some(tagged) = self.known(address) {
                    variable(
                        words.next_back().unwrap_or_default(),
                        Scope::Local,
                        tagged ^ ir::LOCAL_TAG,
                        bytes,
                    )
                } else {
                    variable(
                        words.next_back().unwrap_or_default(),
                        Scope::Program,
                        self.data.place(source)?,
                        bytes,
                    )
                };
                (object, Some(self.long(bytes)))
            }
        };
        Ok(Some(Origin {
            object,
            address,
            bytes,
        }))
    }

    fn guards(&mut self, access: Use<'m>, origins: &[Origin]) -> Result<Vec<Guard>> {
        let guard = |mistake, fails, value| Guard {
            fails,
            value,
            objects: origins.iter().map(|origin| origin.object.clone()).collect(),
            role: Role::Complaint {
                mistake,
                bytes: access.bytes as u32,
                writes: access.writes,
            },
        };
        let address = self.scalar(access.pointer)?;
        let offsets = origins
            .iter()
            .map(|origin| self.b.binary(Op::Sub, address, origin.address));
        let offsets = Vec::from_iter(offsets);
        let mut guards = Vec::new();
        if !self.is_plainly_inside(access, origins) {
            let misses = Vec::from_iter(
                origins
                    .iter()
                    .zip(&offsets)
                    .map(|(origin, &offset)| self.misses(origin, offset, access.bytes)),
            );
            if let Some(fails) = misses
                .into_iter()
                .reduce(|one, other| self.b.binary(Op::And, one, other))
            {
                guards.push(match origins[0].bytes {
                    Some(_) => guard(Mistake::Outside, fails, offsets[0]),
                    None => guard(
                        Mistake::Far,
                        fails,
                        self.with_constant(Op::AShr, offsets[0], MIB_BITS),
                    ),
                });
            }
        }
        // Where a variable lies is our choice, so only the offset in it says anything of the source.
        let is_global = access.pointer.ty().space() == Some(space::GLOBAL);
        let placed = match origins {
            [Origin { bytes: Some(_), .. }] => Some(offsets[0]),
            [_] => Some(address),
            _ => is_global.then_some(address),
        };
        if let Some(placed) =
            placed.filter(|_| !self.steps_are_multiples(access.pointer, access.align.into()))
        {
            let remainder = self.with_constant(Op::And, placed, u64::from(access.align) - 1);
            let fails = self.with_constant(Op::UCmp(Cond::Ne), remainder, 0);
            guards.push(guard(
                Mistake::Misaligned {
                    align: access.align,
                },
                fails,
                remainder,
            ));
        }
        Ok(guards)
    }

    fn is_plainly_inside(&self, access: Use<'m>, origins: &[Origin]) -> bool {
        let (base, offset) = self.layout.strip_offsets(access.pointer);
        let end = offset.saturating_add(access.bytes);
        base.sources(derived_from) == [base]
            && matches!(origins, [only] if only.bytes.map_or(Some(u32::MAX.into()), |bytes| self.known(bytes)).is_some_and(|bytes| end <= bytes))
    }

    fn misses(&mut self, origin: &Origin, offset: Value, bytes: u64) -> Value {
        let Some(size) = origin.bytes else {
            let below =
                self.with_constant(Op::SCmp(Cond::Lt), offset, LEAST_OFFSET.cast_unsigned());
            let above = self.with_constant(Op::SCmp(Cond::Gt), offset, u32::MAX.into());
            return self.b.binary(Op::Or, below, above);
        };
        let last = self.with_constant(Op::Sub, size, bytes);
        let below = self.with_constant(Op::SCmp(Cond::Lt), offset, 0);
        let above = self.b.binary(Op::SCmp(Cond::Gt), offset, last);
        self.b.binary(Op::Or, below, above)
    }

    /// Whether each step from an origin to `pointer` is a multiple of `align` bytes.
    fn steps_are_multiples(&self, pointer: llvm::Value<'m>, align: u64) -> bool {
        let all_bits = std::cell::Cell::new(0);
        pointer.sources(|value| {
            if value.is(Opcode::LLVMGetElementPtr) {
                let (constant, terms) = self.layout.offset(value);
                all_bits.update(|bits| {
                    terms
                        .iter()
                        .fold(bits | constant, |bits, term| bits | term.1)
                });
            }
            derived_from(value)
        });
        all_bits.get().is_multiple_of(align)
    }
}

fn derived_from(pointer: llvm::Value) -> Option<llvm::Value> {
    let is_derived = matches!(
        pointer.opcode(),
        Some(Opcode::LLVMGetElementPtr | Opcode::LLVMAddrSpaceCast | Opcode::LLVMBitCast)
    );
    is_derived.then(|| pointer.operand(0))
}
