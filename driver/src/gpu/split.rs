//! Cuts a launch into dispatches whose groups have one size, and of which none has more than is asked for.

use smallvec::SmallVec;

use super::Range;

/// A box of equal work-groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    /// The id of its first group in the launch.
    pub first: [usize; 3],
    pub groups: [usize; 3],
    pub local: [usize; 3],
}

/// What is left of a launch, as boxes. The next is the last.
pub(crate) struct Pieces(SmallVec<[Piece; 4]>);

impl Pieces {
    /// No side of `range.local` is 0.
    pub fn new(range: Range) -> Self {
        Self(uniform(range).rev().collect())
    }

    /// The next piece, if it may have `max_groups`. It has at least one.
    pub fn peek(&self, max_groups: usize) -> Option<Piece> {
        let next = *self.0.last()?;
        let mut left = max_groups.max(1);
        let groups = next.groups.map(|groups| {
            let taken = groups.min(left);
            left /= taken;
            taken
        });
        Some(Piece { groups, ..next })
    }

    /// Takes away a piece that [`Pieces::peek`] gave.
    pub fn remove(&mut self, piece: Piece) {
        let Some(mut rest) = self.0.pop() else {
            return;
        };
        for d in (0..3).rev() {
            let mut beyond = rest;
            beyond.first[d] += piece.groups[d];
            beyond.groups[d] -= piece.groups[d];
            if beyond.groups[d] > 0 {
                self.0.push(beyond);
            }
            rest.groups[d] = piece.groups[d];
        }
    }
}

fn uniform(range: Range) -> impl DoubleEndedIterator<Item = Piece> {
    // In each dimension there are the whole groups, and then perhaps one short group.
    let uniform = (0..8).map(move |short: usize| {
        let side = |d: usize| {
            let whole = range.global[d] / range.local[d];
            let rest = range.global[d] % range.local[d];
            if short >> d & 1 == 0 {
                (0, whole, range.local[d])
            } else {
                (whole, rest.min(1), rest)
            }
        };
        let sides = [0, 1, 2].map(side);
        Piece {
            first: sides.map(|s| s.0),
            groups: sides.map(|s| s.1),
            local: sides.map(|s| s.2),
        }
    });
    uniform.filter(|piece| !piece.groups.contains(&0))
}

impl Piece {
    /// Its work-groups.
    pub fn count(&self) -> usize {
        self.groups.iter().product()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(range: Range, max_groups: usize) -> impl Iterator<Item = Piece> {
        let mut rest = Pieces::new(range);
        std::iter::from_fn(move || rest.peek(max_groups).inspect(|&piece| rest.remove(piece)))
    }

    #[test]
    fn every_work_item_is_in_exactly_one_short_piece() {
        let range = Range {
            dimensions: 3,
            offset: [0; 3],
            global: [23, 9, 5],
            local: [4, 2, 2],
        };
        for max_groups in [1, 3, 5, 12, 21, 1000] {
            let mut seen = [[[0; 23]; 9]; 5];
            for piece in pieces(range, max_groups) {
                assert!(piece.groups.iter().product::<usize>() <= max_groups);
                let ids = |d: usize| {
                    (piece.first[d] * range.local[d]..).take(piece.groups[d] * piece.local[d])
                };
                ids(2).for_each(|z| ids(1).for_each(|y| ids(0).for_each(|x| seen[z][y][x] += 1)));
            }
            assert_eq!(seen, [[[1; 23]; 9]; 5], "at most {max_groups} groups");
        }
    }

    #[test]
    fn a_short_uniform_launch_stays_whole() {
        let range = Range {
            dimensions: 2,
            offset: [0; 3],
            global: [64, 8, 1],
            local: [16, 2, 1],
        };
        assert!(pieces(range, 16).eq([Piece {
            first: [0; 3],
            groups: [4, 4, 1],
            local: [16, 2, 1]
        }]));
        assert_eq!(
            pieces(
                Range {
                    global: [0, 8, 1],
                    ..range
                },
                16
            )
            .count(),
            0
        );
    }
}
