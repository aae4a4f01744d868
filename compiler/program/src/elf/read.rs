//! Reads a program binary, which may be anything that an application found on disk.

use super::notes::Reader;
use super::*;
use crate::{Data, Kernel};
use object::read::elf::{ElfFile64, SectionHeader};
use object::{LittleEndian, Object, ObjectSection, ObjectSymbol, SymbolKind};
use std::collections::HashMap;

/// The binary in `bytes`, which need no alignment.
pub fn read(bytes: &[u8]) -> Result<Binary, Error> {
    if bytes.len() > crate::BINARY_BYTES {
        return Err(Error::TooLarge);
    }
    let file = File::parse(bytes)?;
    let mut header = Reader(file.only(notes::PROGRAM)?.ok_or(Error::Foreign)?);
    let version = header.word()?;
    if !(1..=FORMAT_VERSION).contains(&version) {
        return Err(Error::Version(version));
    }
    let at = file.checksum_offset()?;
    if bytes[at..][..CHECKSUM_BYTES] != checksum(bytes, at) {
        return Err(Error::Checksum);
    }
    let kind = header.word()?;
    let platform = header.string()?;
    let module = |platform| {
        Ok(Module {
            platform,
            bitcode: file.section(BITCODE_SECTION)?.to_vec(),
        })
    };
    match kind {
        notes::EXECUTABLE => {
            let program = Program {
                platform,
                kernels: file.kernels()?,
                data: file.data()?,
            };
            check::program(&program).map_err(malformed)?;
            Ok(Binary::Executable(program))
        }
        notes::OBJECT => module(platform).map(Binary::Object),
        notes::LIBRARY => module(platform).map(Binary::Library),
        _ => Err(malformed("it is of an unknown kind")),
    }
}

/// The version of the format that the binary in `bytes` has.
pub fn version(bytes: &[u8]) -> Result<u32, Error> {
    let file = File::parse(bytes)?;
    Reader(file.only(notes::PROGRAM)?.ok_or(Error::Foreign)?).word()
}

pub(super) fn checksum_offset(bytes: &[u8]) -> Result<usize, Error> {
    File::parse(bytes)?.checksum_offset()
}

struct File<'a> {
    bytes: &'a [u8],
    elf: ElfFile64<'a, LittleEndian>,
    /// The type and contents of each note that is ours.
    notes: Vec<(u32, &'a [u8])>,
}

impl<'a> File<'a> {
    fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        if !is_elf(bytes)
            || bytes.get(MACHINE_OFFSET..MACHINE_OFFSET + 2) != Some(&MACHINE.to_le_bytes())
        {
            return Err(Error::Foreign);
        }
        let elf = ElfFile64::parse(bytes).map_err(malformed)?;
        let section = elf.section_by_name(NOTE_SECTION).ok_or(Error::Foreign)?;
        let mut all = section
            .elf_section_header()
            .notes(LittleEndian, bytes)
            .map_err(malformed)?
            .ok_or(Error::Foreign)?;
        let mut notes = Vec::new();
        while let Some(note) = all.next().map_err(malformed)? {
            if note.name() == notes::OWNER {
                notes.push((note.n_type(LittleEndian).0, note.desc()));
            }
        }
        Ok(Self { bytes, elf, notes })
    }

    fn all(&self, kind: u32) -> impl Iterator<Item = &'a [u8]> {
        self.notes
            .iter()
            .filter(move |note| note.0 == kind)
            .map(|note| note.1)
    }

    fn only(&self, kind: u32) -> Result<Option<&'a [u8]>, Error> {
        let mut all = self.all(kind);
        match (all.next(), all.next()) {
            (first, None) => Ok(first),
            _ => Err(malformed(format!("it has two notes of type {kind:#x}"))),
        }
    }

    fn checksum_offset(&self) -> Result<usize, Error> {
        let note = self
            .only(notes::CHECKSUM)?
            .filter(|note| note.len() == CHECKSUM_BYTES)
            .ok_or(Error::Checksum)?;
        Ok(note.as_ptr().addr() - self.bytes.as_ptr().addr())
    }

    fn section(&self, name: &str) -> Result<&'a [u8], Error> {
        let section = self
            .elf
            .section_by_name(name)
            .ok_or_else(|| malformed(format!("it has no section {name}")))?;
        section.data().map_err(malformed)
    }

    fn data(&self) -> Result<Data, Error> {
        match self.only(notes::DATA)? {
            Some(note) => notes::read_data(Reader(note), self.section(DATA_SECTION)?),
            None => Ok(Data::default()),
        }
    }

    /// The kernels in the order of their symbols, whatever the order of the notes.
    fn kernels(&self) -> Result<Vec<Kernel>, Error> {
        let mut described = HashMap::new();
        for note in self.all(notes::INFO) {
            let kernel = notes::read_info(note)?;
            if let Some(first) = described.insert(kernel.name.clone(), kernel) {
                return Err(Error::DuplicateKernel(first.name));
            }
        }
        for &(kind, note) in &self.notes {
            let read = match kind {
                notes::PRINTF => notes::read_printf,
                notes::LINES => notes::read_lines,
                _ => continue,
            };
            let mut note = Reader(note);
            let kernel = described
                .get_mut(&note.string()?)
                .ok_or_else(|| malformed("a note names no kernel"))?;
            read(note, kernel)?;
        }
        let text = self.section(CODE_SECTION)?;
        let mut kernels = Vec::new();
        // Symbols that overlap could otherwise multiply the file's size in memory.
        let mut unclaimed = text.len();
        for symbol in self
            .elf
            .symbols()
            .filter(|symbol| symbol.kind() == SymbolKind::Text)
        {
            let kernel = described.remove(symbol.name().map_err(malformed)?);
            let kernel = kernel.ok_or_else(|| malformed("a symbol has no info note"))?;
            let code = text
                .get(symbol.address() as usize..)
                .and_then(|rest| rest.get(..symbol.size() as usize));
            let code = code.ok_or_else(|| malformed("a symbol lies outside the code"))?;
            unclaimed = unclaimed
                .checked_sub(code.len())
                .ok_or_else(|| malformed("its symbols overlap"))?;
            kernels.push(Kernel {
                code: code.to_vec(),
                ..kernel
            });
        }
        if described.is_empty() {
            Ok(kernels)
        } else {
            Err(malformed("an info note has no symbol"))
        }
    }
}
