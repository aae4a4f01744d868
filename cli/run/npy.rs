//! NumPy's `.npy` files.

use anyhow::{Context, Result, bail, ensure};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};

use super::array::{Array, Class, Scalar, checked_size};

/// Reads either byte order and either layout. Complex numbers gain an axis of two, and records one of their bytes.
pub fn decode(mut file: &[u8]) -> Result<Array> {
    let header = NpyHeader::from_reader(&mut file).context("it is not a readable .npy file")?;
    let (scalar, parts, big_endian) = element(&header.dtype())?;
    let mut shape: Vec<_> = header
        .shape()
        .iter()
        .map(|&length| length as usize)
        .collect();
    let item_bytes = scalar.bytes * parts;
    let size = checked_size(item_bytes, &shape)?;
    ensure!(size > 0, "the array is empty");
    ensure!(
        file.len() >= size,
        "the file is cut short: it has {} of its {size} bytes of data",
        file.len()
    );
    let mut bytes = match header.order() {
        Order::C => file[..size].to_vec(),
        Order::Fortran => from_column_major(&file[..size], &shape, item_bytes),
    };
    if big_endian {
        bytes
            .chunks_exact_mut(scalar.bytes)
            .for_each(<[u8]>::reverse);
    }
    shape.extend((parts > 1).then_some(parts));
    Ok(Array {
        scalar,
        shape,
        bytes,
    })
}

/// The scalar that an element is made of, how many it has, and whether they are big-endian.
fn element(dtype: &DType) -> Result<(Scalar, usize, bool)> {
    let DType::Plain(plain) = dtype else {
        ensure!(
            !dtype.descr().contains("'>"),
            "its records have big-endian fields"
        );
        return Ok((
            Scalar::UCHAR,
            dtype
                .num_bytes()
                .context("its records have no fixed size")?,
            false,
        ));
    };
    let (class, parts) = match plain.type_char() {
        TypeChar::Bool | TypeChar::Uint => (Class::Unsigned, 1),
        TypeChar::Int => (Class::Signed, 1),
        TypeChar::Float => (Class::Float, 1),
        TypeChar::Complex => (Class::Float, 2),
        _ => bail!("its type, {plain}, is not a number"),
    };
    let scalar = Scalar {
        class,
        bytes: plain.size_field() as usize / parts,
    };
    ensure!(
        scalar.name().is_some(),
        "OpenCL has nothing like its type, {plain}"
    );
    Ok((scalar, parts, plain.endianness() == Endianness::Big))
}

fn from_column_major(data: &[u8], shape: &[usize], item_bytes: usize) -> Vec<u8> {
    let source = |index: usize| {
        // The index's digits, last axis first, are the source's from the most significant down.
        let step = |(rest, at), &length| (rest / length, at * length + rest % length);
        shape.iter().rev().fold((index, 0), step).1
    };
    (0..data.len() / item_bytes)
        .flat_map(|index| &data[source(index) * item_bytes..][..item_bytes])
        .copied()
        .collect()
}

pub fn encode(array: &Array) -> Vec<u8> {
    const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
    let letter = match array.scalar.class {
        Class::Signed => 'i',
        Class::Unsigned => 'u',
        Class::Float => 'f',
    };
    let shape: String = array
        .shape
        .iter()
        .map(|length| format!("{length}, "))
        .collect();
    let header = format!(
        "{{'descr': '<{letter}{}', 'fortran_order': False, 'shape': ({shape})}}",
        array.scalar.bytes
    );
    // The data starts at a multiple of 64, after the header's length, the header and a newline.
    let around = MAGIC.len() + 3;
    let header = format!(
        "{header:width$}\n",
        width = (header.len() + around).next_multiple_of(64) - around
    );
    [
        MAGIC,
        &(header.len() as u16).to_le_bytes(),
        header.as_bytes(),
        &array.bytes,
    ]
    .concat()
}
