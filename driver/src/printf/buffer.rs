//! The layout of the buffer, in little-endian 32-bit words.
//!
//! The first word counts the bytes that work-items have reserved after it, which may be more than
//! there are. Each record is its size in bytes, its format's index and its arguments; a size of zero
//! ends the records early. An argument is a tag (kind, bytes in an element, elements, 0) and its
//! elements, padded to a whole word.

pub use cruller_program::PrintfKind as Kind;

const WORD: usize = 4;

pub struct Record<'a> {
    pub format: usize,
    pub arguments: Arguments<'a>,
}

/// The arguments of a record that have not been used yet.
pub struct Arguments<'a>(&'a [u8]);

/// A scalar or a vector.
pub struct Argument<'a> {
    pub kind: Kind,
    pub element_bytes: usize,
    data: &'a [u8],
}

impl Argument<'_> {
    /// The bits of each element.
    pub fn elements(&self) -> impl ExactSizeIterator<Item = u64> {
        let bits = |bytes: &[u8]| {
            bytes
                .iter()
                .rev()
                .fold(0, |bits, &byte| bits << 8 | u64::from(byte))
        };
        self.data.chunks_exact(self.element_bytes).map(bits)
    }
}

impl<'a> Iterator for Arguments<'a> {
    type Item = Argument<'a>;

    fn next(&mut self) -> Option<Argument<'a>> {
        let (&[kind, element_bytes, elements, _], rest) = self.0.split_first_chunk()?;
        let kind = Kind::from_tag(kind)?;
        let element_bytes =
            Some(usize::from(element_bytes)).filter(|bytes| matches!(bytes, 1 | 2 | 4 | 8))?;
        let size = element_bytes * usize::from(elements);
        let (padded, rest) = rest.split_at_checked(size.next_multiple_of(WORD))?;
        self.0 = rest;
        Some(Argument {
            kind,
            element_bytes,
            data: &padded[..size],
        })
    }
}

/// Empties a buffer before a launch.
pub fn prepare(buffer: &mut [u8]) {
    buffer.iter_mut().take(WORD).for_each(|byte| *byte = 0);
}

fn word(bytes: &[u8]) -> Option<(usize, &[u8])> {
    bytes
        .split_first_chunk()
        .map(|(word, rest)| (u32::from_le_bytes(*word) as usize, rest))
}

/// The records up to the first that is not whole.
pub fn records(buffer: &[u8]) -> impl Iterator<Item = Record<'_>> {
    let mut rest = word(buffer).map_or(&[][..], |(reserved, rest)| {
        &rest[..reserved.min(rest.len())]
    });
    std::iter::from_fn(move || {
        let record;
        (record, rest) = rest.split_at_checked(word(rest)?.0)?;
        let (format, arguments) = word(word(record)?.1)?;
        Some(Record {
            format,
            arguments: Arguments(arguments),
        })
    })
}
