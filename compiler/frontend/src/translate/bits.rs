//! Regroups a string of bits from one list of parts into another.

use super::*;

/// An integer of up to 32 bits, and where its bits start in the string.
#[derive(Clone, Copy)]
struct Piece {
    value: Value,
    start: u32,
    bits: u32,
}

impl Translator<'_, '_> {
    pub(super) fn bitcast(&mut self, value: Value, ty: Type) -> Value {
        if self.b.type_of(value) == ty {
            value
        } else {
            self.b.emit(Op::Bitcast, ty, &[value])
        }
    }

    /// The bits of a float as an integer; an integer as it is.
    pub(super) fn raw_bits(&mut self, value: Value) -> Value {
        self.bitcast(value, Part::integer(self.b.type_of(value).bits()).ty)
    }

    /// The bits of `values`, which are shaped as `from`, shaped as `to`. Missing ones are zero.
    pub(super) fn repack(&mut self, values: &[Value], from: &[Part], to: &[Part]) -> Parts {
        let alike = |(a, b): (&Part, &Part)| a.bits == b.bits && a.ty.bits() == b.ty.bits();
        if from.len() == to.len() && from.iter().zip(to).all(alike) {
            return values
                .iter()
                .zip(to)
                .map(|(&value, part)| self.bitcast(value, part.ty))
                .collect();
        }
        let mut pieces = Vec::new();
        let mut start = 0;
        for (&value, part) in values.iter().zip(from) {
            if part.ty.bits() < 64 {
                pieces.push(Piece {
                    value: self.raw_bits(value),
                    start,
                    bits: part.bits,
                });
            } else {
                for (op, at) in [(Op::Low, 0), (Op::High, 32)]
                    .into_iter()
                    .filter(|&(_, at)| at < part.bits)
                {
                    let value = self.b.emit(op, Type::I32, &[value]);
                    pieces.push(Piece {
                        value,
                        start: start + at,
                        bits: 32.min(part.bits - at),
                    });
                }
            }
            start += part.bits;
        }
        start = 0;
        let build = |part: &Part| {
            let low = self.gather(&pieces, start, part.bits.min(32));
            let value = if part.ty.bits() < 64 {
                self.bitcast(low, part.ty)
            } else {
                let high = if part.bits > 32 {
                    self.gather(&pieces, start + 32, part.bits - 32)
                } else {
                    self.word(0)
                };
                let halves = [self.resize(low, Type::I32), self.resize(high, Type::I32)];
                self.b.emit(Op::Pack, part.ty, &halves)
            };
            start += part.bits;
            value
        };
        to.iter().map(build).collect()
    }

    /// The integer made of `bits` bits of the string, from `start` on.
    fn gather(&mut self, pieces: &[Piece], start: u32, bits: u32) -> Value {
        let overlaps =
            |piece: &&Piece| piece.start < start + bits && start < piece.start + piece.bits;
        let pieces: Vec<Piece> = pieces.iter().filter(overlaps).copied().collect();
        let ty = Part::integer(bits).ty;
        let tile = |(piece, index): (&Piece, u32)| {
            piece.bits * pieces.len() as u32 == bits
                && piece.start == start + index * piece.bits
                && piece.bits == self.b.type_of(piece.value).bits()
        };
        let values: Parts = pieces.iter().map(|piece| piece.value).collect();
        match values.len() {
            1 if pieces.iter().zip(0..).all(tile) => return values[0],
            2 | 4
                if bits == ty.bits() && pieces[0].bits >= 8 && pieces.iter().zip(0..).all(tile) =>
            {
                return self.b.emit(Op::Pack, ty, &values);
            }
            _ => {}
        }
        let mut sum = None;
        for piece in pieces {
            let mut value = self.resize(piece.value, Type::I32);
            if piece.start != start {
                let op = if piece.start < start {
                    Op::LShr
                } else {
                    Op::Shl
                };
                value = self.with_constant(op, value, piece.start.abs_diff(start).into());
            }
            sum = Some(sum.map_or(value, |sum| self.b.binary(Op::Or, sum, value)));
        }
        let sum = sum.unwrap_or_else(|| self.word(0));
        self.narrow(sum, bits)
    }
}
