//! The contents of each kind of note. Numbers are little-endian; a string is its length and its bytes.

use super::{Error, malformed};
use crate::{Buffer, Data, Kernel, LineEntry, Location, Surface};
use serde_json::Value;

pub(super) const OWNER: &[u8] = b"Cruller";

pub(super) const PROGRAM: u32 = 0x4352_0001;
pub(super) const CHECKSUM: u32 = 0x4352_0002;
pub(super) const INFO: u32 = 0x4352_0003;
pub(super) const PRINTF: u32 = 0x4352_0004;
pub(super) const LINES: u32 = 0x4352_0005;
pub(super) const DATA: u32 = 0x4352_0006;

pub(super) const EXECUTABLE: u32 = 1;
pub(super) const OBJECT: u32 = 2;
pub(super) const LIBRARY: u32 = 3;

/// The binding index of a `printf` buffer that is reached by address.
const UNBOUND: u32 = u32::MAX;
/// The fields of a [`Kernel`] that are stored outside its info note.
const ELSEWHERE: [&str; 4] = ["code", "printf_strings", "lines", "files"];

#[derive(Default)]
pub(super) struct Writer(pub(super) Vec<u8>);

impl Writer {
    pub(super) fn word(&mut self, word: u32) -> &mut Self {
        self.0.extend(word.to_le_bytes());
        self
    }

    fn long(&mut self, long: u64) -> &mut Self {
        self.0.extend(long.to_le_bytes());
        self
    }

    pub(super) fn count(&mut self, count: usize) -> &mut Self {
        self.word(count as u32)
    }

    /// Bytes, padded to a whole number of words.
    pub(super) fn padded(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend(bytes);
        self.0.resize(self.0.len().next_multiple_of(4), 0);
        self
    }

    pub(super) fn string(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.count(bytes.as_ref().len()).padded(bytes.as_ref())
    }
}

pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], Error> {
        self.0
            .split_off(..length)
            .ok_or_else(|| malformed("a note is too short"))
    }

    pub(super) fn word(&mut self) -> Result<u32, Error> {
        Ok(u32::from_le_bytes(
            self.take(4)?.try_into().expect("four bytes were taken"),
        ))
    }

    fn long(&mut self) -> Result<u64, Error> {
        Ok(u64::from(self.word()?) | u64::from(self.word()?) << 32)
    }

    fn bytes(&mut self) -> Result<&'a [u8], Error> {
        let length = self.word()? as usize;
        Ok(&self.take(length.next_multiple_of(4))?[..length])
    }

    pub(super) fn string(&mut self) -> Result<String, Error> {
        Ok(str::from_utf8(self.bytes()?).map_err(malformed)?.to_owned())
    }

    fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        (0..self.word()?).map(|_| item(self)).collect()
    }
}

/// JSON, so that a later release can add a key without a new format version.
pub(super) fn write_info(kernel: &Kernel) -> Vec<u8> {
    let bare = Kernel {
        code: Vec::new(),
        lines: Vec::new(),
        ..kernel.clone()
    };
    let mut info = serde_json::to_value(bare).expect("a kernel has no map with structured keys");
    info.as_object_mut()
        .expect("a kernel is a struct")
        .retain(|key, _| !ELSEWHERE.contains(&key.as_str()));
    info.sort_all_objects();
    info.to_string().into_bytes()
}

pub(super) fn read_info(note: &[u8]) -> Result<Kernel, Error> {
    let mut info: serde_json::Map<String, Value> =
        serde_json::from_slice(note).map_err(malformed)?;
    info.extend(ELSEWHERE.map(|key| (key.to_owned(), Value::Array(Vec::new()))));
    serde_json::from_value(info.into()).map_err(malformed)
}

fn printf_binding(kernel: &Kernel) -> u32 {
    let index = kernel
        .surfaces
        .iter()
        .position(|surface| *surface == Surface::Buffer(Buffer::Printf));
    index.map_or(UNBOUND, |index| index as u32)
}

pub(super) fn write_printf(kernel: &Kernel) -> Vec<u8> {
    let mut note = Writer::default();
    note.string(&kernel.name)
        .word(printf_binding(kernel))
        .count(kernel.printf_strings.len());
    for (id, string) in kernel.printf_strings.iter().enumerate() {
        note.count(id).string(string);
    }
    note.0
}

/// Reads what follows the kernel's name.
pub(super) fn read_printf(mut note: Reader, kernel: &mut Kernel) -> Result<(), Error> {
    if note.word()? != printf_binding(kernel) {
        return Err(malformed(
            "a printf note and an info note disagree on the binding index",
        ));
    }
    let mut strings = note.list(|note| Ok((note.word()?, note.bytes()?.to_vec())))?;
    strings.sort();
    if !strings
        .iter()
        .map(|(id, _)| *id as usize)
        .eq(0..strings.len())
    {
        return Err(malformed("the ids in a printf note do not count from zero"));
    }
    kernel.printf_strings = strings.into_iter().map(|(_, string)| string).collect();
    Ok(())
}

pub(super) fn write_lines(kernel: &Kernel) -> Vec<u8> {
    let mut note = Writer::default();
    note.string(&kernel.name).count(kernel.files.len());
    for file in &kernel.files {
        note.string(file);
    }
    note.count(kernel.lines.len());
    for entry in &kernel.lines {
        note.word(entry.offset)
            .word(u32::from(entry.location.site) << u16::BITS | u32::from(entry.location.file))
            .word(entry.location.line);
    }
    note.0
}

/// Reads what follows the kernel's name.
pub(super) fn read_lines(mut note: Reader, kernel: &mut Kernel) -> Result<(), Error> {
    kernel.files = note.list(Reader::string)?;
    kernel.lines = note.list(|note| {
        let offset = note.word()?;
        let halves = note.word()?;
        Ok(LineEntry {
            offset,
            location: Location {
                file: halves as u16,
                site: (halves >> u16::BITS) as u16,
                line: note.word()?,
            },
        })
    })?;
    Ok(())
}

pub(super) fn write_data(data: &Data) -> Vec<u8> {
    let mut note = Writer::default();
    note.long(data.size)
        .long(data.global_size)
        .count(data.relocations.len());
    for &offset in &data.relocations {
        note.long(offset);
    }
    note.0
}

pub(super) fn read_data(mut note: Reader, bytes: &[u8]) -> Result<Data, Error> {
    let size = note.long()?;
    let global_size = note.long()?;
    Ok(Data {
        bytes: bytes.to_vec(),
        size,
        global_size,
        relocations: note.list(Reader::long)?,
    })
}
