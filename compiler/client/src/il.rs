//! What the driver must know of SPIR-V and SPIR before it has a compiler.

const SPIRV_MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;
const OP_MEMORY_MODEL: u32 = 14;
const OP_TYPE_BOOL: u32 = 20;
const OP_TYPE_INT: u32 = 21;
const OP_TYPE_FLOAT: u32 = 22;
const OP_SPEC_CONSTANT_TRUE: u32 = 48;
const OP_SPEC_CONSTANT_FALSE: u32 = 49;
const OP_SPEC_CONSTANT: u32 = 50;
const OP_DECORATE: u32 = 71;
const DECORATION_SPEC_ID: u32 = 1;
const MEMORY_MODEL_OPENCL: u32 = 2;

/// Whether the bytes start as a SPIR-V module does.
pub(crate) fn is_spirv(bytes: &[u8]) -> bool {
    bytes.starts_with(&SPIRV_MAGIC.to_le_bytes()) || bytes.starts_with(&SPIRV_MAGIC.to_be_bytes())
}

/// Whether the bytes start as LLVM bitcode does, bare or wrapped.
pub fn is_spir(bytes: &[u8]) -> bool {
    bytes.starts_with(b"BC\xc0\xde") || bytes.starts_with(b"\xde\xc0\x17\x0b")
}

/// Bytes that are not a SPIR-V module for OpenCL.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a valid SPIR-V module: {0}")]
pub struct InvalidSpirV(&'static str);

/// A specialisation constant that a module declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpecConstant {
    /// Its `SpecId`.
    pub id: u32,
    /// Its size in bytes; a boolean has 1.
    pub size: usize,
    /// Where its instruction starts, in words.
    at: usize,
}

/// A SPIR-V module whose instructions are framed correctly.
#[derive(Clone, Debug)]
pub struct SpirV {
    words: Vec<u32>,
    constants: Vec<SpecConstant>,
}

impl SpirV {
    /// Checks the framing and finds the specialisation constants.
    pub fn parse(bytes: &[u8]) -> Result<Self, InvalidSpirV> {
        let (chunks, rest) = bytes.as_chunks::<4>();
        if !is_spirv(bytes) {
            return Err(InvalidSpirV("wrong magic number"));
        }
        if !rest.is_empty() || chunks.len() < HEADER_WORDS {
            return Err(InvalidSpirV("it is cut short"));
        }
        let word = if chunks[0] == SPIRV_MAGIC.to_le_bytes() {
            u32::from_le_bytes
        } else {
            u32::from_be_bytes
        };
        let words: Vec<u32> = chunks.iter().copied().map(word).collect();

        let mut ids = std::collections::HashMap::new();
        let mut sizes = std::collections::HashMap::new();
        let mut constants = Vec::new();
        let mut for_opencl = false;
        let mut at = HEADER_WORDS;
        while let Some(&first) = words.get(at) {
            let length = (first >> 16) as usize;
            let operands = words
                .get(at + 1..at + length)
                .ok_or(InvalidSpirV("an instruction has a wrong length"))?;
            match (first & 0xffff, operands) {
                (OP_MEMORY_MODEL, &[_, model]) => for_opencl = model == MEMORY_MODEL_OPENCL,
                (OP_DECORATE, &[target, DECORATION_SPEC_ID, id]) => _ = ids.insert(target, id),
                (OP_TYPE_BOOL, &[result]) => _ = sizes.insert(result, 1),
                (OP_TYPE_INT | OP_TYPE_FLOAT, &[result, bits, ..]) => {
                    _ = sizes.insert(result, bits as usize / 8)
                }
                (
                    OP_SPEC_CONSTANT_TRUE | OP_SPEC_CONSTANT_FALSE | OP_SPEC_CONSTANT,
                    &[ty, result, ..],
                ) => {
                    if let (Some(&id), Some(&size)) = (ids.get(&result), sizes.get(&ty)) {
                        constants.push(SpecConstant { id, size, at });
                    }
                }
                _ => {}
            }
            at += length;
        }
        if !for_opencl {
            return Err(InvalidSpirV("its memory model is not OpenCL's"));
        }
        Ok(Self { words, constants })
    }

    /// The specialisation constants.
    pub fn constants(&self) -> &[SpecConstant] {
        &self.constants
    }

    /// Replaces the default value of the constants with this id.
    pub fn specialize(&mut self, value: crate::Specialization) {
        for constant in self
            .constants
            .iter()
            .filter(|constant| constant.id == value.id)
        {
            let first = self.words[constant.at];
            if first & 0xffff == OP_SPEC_CONSTANT {
                let literal =
                    &mut self.words[constant.at + 3..constant.at + (first >> 16) as usize];
                for (word, bits) in literal
                    .iter_mut()
                    .zip([value.bits as u32, (value.bits >> 32) as u32])
                {
                    *word = bits;
                }
            } else {
                let opcode = if value.bits == 0 {
                    OP_SPEC_CONSTANT_FALSE
                } else {
                    OP_SPEC_CONSTANT_TRUE
                };
                self.words[constant.at] = first & !0xffff | opcode;
            }
        }
    }

    /// The header, and then the instructions.
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    /// The module in little-endian byte order.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.words
            .iter()
            .flat_map(|word| word.to_le_bytes())
            .collect()
    }
}

/// The platform that a text of Cruller's IR names in its first line that is no comment.
pub fn ir_platform(bytes: &[u8]) -> Option<&str> {
    let text = bytes.utf8_chunks().next()?.valid();
    let mut lines = text
        .trim_start_matches('\u{feff}')
        .split(['\r', '\n'])
        .map(str::trim);
    let mut words = lines
        .find(|line| !line.is_empty() && !line.starts_with("//"))?
        .split_whitespace();
    (words.next()? == cruller_program::IR_MAGIC).then(|| words.next().unwrap_or_default())
}
