//! Encodes the host's instructions, with labels, constants, and code that is kept out of the way.

use iced_x86::{Code, Encoder, Instruction, OpKind, Register};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub(super) enum Arg {
    Reg(Register),
    /// A base, an index with its scale, and a displacement.
    Memory(Register, Register, u32, usize),
    Byte(u8),
    Dword(u32),
    /// For an instruction of 64 bits that takes 32.
    Extended(i32),
    Qword(u64),
}

impl Arg {
    pub fn at(base: Register, displacement: usize) -> Self {
        Self::Memory(base, Register::None, 1, displacement)
    }

    pub fn plus(self, bytes: usize) -> Self {
        match self {
            Self::Memory(base, index, scale, at) => Self::Memory(base, index, scale, at + bytes),
            other => other,
        }
    }

    pub fn indexed(self, index: Register, scale: u32) -> Self {
        match self {
            Self::Memory(base, _, _, at) => Self::Memory(base, index, scale, at),
            other => other,
        }
    }
}

impl From<Register> for Arg {
    fn from(register: Register) -> Self {
        Self::Reg(register)
    }
}

/// `emit!(assembler, Add_r32_rm32, EAX, ECX)`.
macro_rules! emit {
    ($assembler:expr, $code:ident $(, $arg:expr)*) => {{
        let args = [$($crate::eu::native::assembler::Arg::from($arg)),*];
        $assembler.emit(iced_x86::Code::$code, &args)
    }};
}
pub(super) use emit;

#[derive(Clone, Copy)]
pub(super) struct Label(usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub(super) struct Constant(pub [u8; 32]);

type Later = Box<dyn FnOnce(&mut Assembler)>;

pub(super) struct Assembler {
    encoder: Encoder,
    length: u32,
    labels: Vec<Option<u32>>,
    /// Where each jump ends, and where it goes.
    jumps: Vec<(u32, Label)>,
    later: Vec<Later>,
    constants: FxHashMap<Constant, usize>,
    /// Whether something could not be encoded, so that the code must not run.
    pub has_failed: bool,
}

pub(super) struct Assembled {
    pub code: Vec<u8>,
    pub constants: Vec<Constant>,
    labels: Vec<Option<u32>>,
}

impl Assembled {
    pub fn offset(&self, label: Label) -> Option<u32> {
        self.labels[label.0]
    }
}

impl Assembler {
    pub fn new() -> Self {
        Self {
            encoder: Encoder::new(u64::BITS),
            length: 0,
            labels: Vec::new(),
            jumps: Vec::new(),
            later: Vec::new(),
            constants: FxHashMap::default(),
            has_failed: false,
        }
    }

    pub fn emit(&mut self, code: Code, args: &[Arg]) {
        let mut instruction = Instruction::default();
        instruction.set_code(code);
        for (&arg, position) in args.iter().zip(0..) {
            let kind = match arg {
                Arg::Reg(register) => {
                    instruction.set_op_register(position, register);
                    OpKind::Register
                }
                Arg::Memory(base, index, scale, displacement) => {
                    instruction.set_memory_base(base);
                    instruction.set_memory_index(index);
                    instruction.set_memory_index_scale(scale);
                    instruction.set_memory_displacement64(displacement as u64);
                    instruction.set_memory_displ_size((displacement != 0).into());
                    OpKind::Memory
                }
                Arg::Byte(value) => {
                    instruction.set_immediate8(value);
                    OpKind::Immediate8
                }
                Arg::Dword(value) => {
                    instruction.set_immediate32(value);
                    OpKind::Immediate32
                }
                Arg::Extended(value) => {
                    instruction.set_immediate32to64(value.into());
                    OpKind::Immediate32to64
                }
                Arg::Qword(value) => {
                    instruction.set_immediate64(value);
                    OpKind::Immediate64
                }
            };
            instruction.set_op_kind(position, kind);
        }
        self.encode(Ok(instruction));
    }

    fn encode(&mut self, instruction: Result<Instruction, iced_x86::IcedError>) {
        let encoded = instruction.and_then(|each| self.encoder.encode(&each, self.length.into()));
        debug_assert!(encoded.is_ok(), "{encoded:?}");
        match encoded
            .ok()
            .and_then(|bytes| self.length.checked_add(bytes as u32))
        {
            Some(length) if i32::try_from(length).is_ok() => self.length = length,
            _ => self.has_failed = true,
        }
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(None);
        Label(self.labels.len() - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label.0] = Some(self.length);
    }

    /// `code` is a jump with a distance of 32 bits.
    pub fn jump(&mut self, code: Code, label: Label) {
        self.encode(Instruction::with_branch(code, self.length.into()));
        self.jumps.push((self.length, label));
    }

    /// Jumps to code that is written after all else, and does not fall through.
    pub fn rarely(&mut self, code: Code, write: impl FnOnce(&mut Self) + 'static) {
        let label = self.label();
        self.jump(code, label);
        self.later.push(Box::new(move |assembler| {
            assembler.place(label);
            write(assembler);
        }));
    }

    /// Its offset in [`Assembled::constants`], in bytes.
    pub fn constant(&mut self, constant: Constant) -> usize {
        let next = self.constants.len();
        *self.constants.entry(constant).or_insert(next) * size_of::<Constant>()
    }

    pub fn finish(mut self) -> Option<Assembled> {
        while let Some(write) = self.later.pop() {
            write(&mut self);
        }
        let mut code = Some(self.encoder.take_buffer()).filter(|_| !self.has_failed)?;
        for (end, label) in self.jumps {
            let distance = self.labels[label.0]?.wrapping_sub(end);
            *code[..end as usize].last_chunk_mut()? = distance.to_le_bytes();
        }
        let mut constants = Vec::from_iter(self.constants);
        constants.sort_by_key(|&(_, index)| index);
        Some(Assembled {
            code,
            constants: constants
                .into_iter()
                .map(|(constant, _)| constant)
                .collect(),
            labels: self.labels,
        })
    }
}
