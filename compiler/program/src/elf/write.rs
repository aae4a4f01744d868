//! Writes a program binary.

use super::*;
use crate::{Data, KERNEL_ALIGNMENT, Kernel};
use object::write::{Object, SectionId, Symbol, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, SectionKind, SymbolFlags, SymbolKind, SymbolScope,
};

/// That of the widest vector.
const DATA_ALIGNMENT: u64 = 128;

/// The file for `binary`. Equal binaries give equal bytes.
pub fn write(binary: &Binary) -> Vec<u8> {
    // The `object` crate does not know our machine, and asks for one only to learn the word size.
    let mut elf = Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little);
    let mut all = notes::Writer::default();
    let kind = match binary {
        Binary::Executable(_) => notes::EXECUTABLE,
        Binary::Object(_) => notes::OBJECT,
        Binary::Library(_) => notes::LIBRARY,
    };
    add_note(&mut all, notes::CHECKSUM, &[0; CHECKSUM_BYTES]);
    add_note(
        &mut all,
        notes::PROGRAM,
        &notes::Writer::default()
            .word(FORMAT_VERSION)
            .word(kind)
            .string(binary.platform())
            .0,
    );
    match binary {
        Binary::Executable(program) => {
            let code = elf.add_section(Vec::new(), CODE_SECTION.into(), SectionKind::Text);
            for kernel in &program.kernels {
                add_kernel(&mut elf, code, &mut all, kernel);
            }
            if program.data != Data::default() {
                let data = elf.add_section(Vec::new(), DATA_SECTION.into(), SectionKind::Data);
                elf.set_section_data(data, &program.data.bytes, DATA_ALIGNMENT);
                add_note(&mut all, notes::DATA, &notes::write_data(&program.data));
            }
        }
        Binary::Object(module) | Binary::Library(module) => {
            let bitcode = elf.add_section(Vec::new(), BITCODE_SECTION.into(), SectionKind::Other);
            elf.set_section_data(bitcode, &module.bitcode, 4);
        }
    }
    let section = elf.add_section(Vec::new(), NOTE_SECTION.into(), SectionKind::Note);
    elf.set_section_data(section, all.0, 4);

    let mut file = elf
        .write()
        .expect("there are no relocations, and names have no null character");
    file[MACHINE_OFFSET..][..2].copy_from_slice(&MACHINE.to_le_bytes());
    let at = read::checksum_offset(&file).expect("the note was added above");
    let sum = checksum(&file, at);
    file[at..][..CHECKSUM_BYTES].copy_from_slice(&sum);
    file
}

fn add_note(all: &mut notes::Writer, kind: u32, contents: &[u8]) {
    let owner = [notes::OWNER, b"\0"].concat();
    all.count(owner.len())
        .count(contents.len())
        .word(kind)
        .padded(&owner)
        .padded(contents);
}

fn add_kernel(elf: &mut Object, code: SectionId, all: &mut notes::Writer, kernel: &Kernel) {
    let value = elf.append_section_data(code, &kernel.code, KERNEL_ALIGNMENT as u64);
    elf.add_symbol(Symbol {
        name: kernel.name.clone().into(),
        value,
        size: kernel.code.len() as u64,
        kind: SymbolKind::Text,
        scope: SymbolScope::Dynamic,
        weak: false,
        section: SymbolSection::Section(code),
        flags: SymbolFlags::None,
    });
    add_note(all, notes::INFO, &notes::write_info(kernel));
    if !kernel.printf_strings.is_empty() {
        add_note(all, notes::PRINTF, &notes::write_printf(kernel));
    }
    add_note(all, notes::LINES, &notes::write_lines(kernel));
}
