//! Cuts a launch into dispatches whose groups have one size, and which are short enough for the kernel's watchdog.

use super::Range;

/// A box of equal work-groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    /// The id of its first group in the launch.
    pub first: [usize; 3],
    pub groups: [usize; 3],
    pub local: [usize; 3],
}

/// The pieces of `range`, each of at most `max_groups` groups. No side of `range.local` is 0.
pub(super) fn pieces(range: Range, max_groups: usize) -> impl Iterator<Item = Piece> {
    // In each dimension there are the whole groups, and then perhaps one short group.
    let uniform = (0..8).map(move |short: usize| {
        let side = |d: usize| {
            let (whole, rest) = (
                range.global[d] / range.local[d],
                range.global[d] % range.local[d],
            );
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
    uniform
        .filter(|piece| !piece.groups.contains(&0))
        .flat_map(move |piece| piece.cut(max_groups))
}

impl Piece {
    fn cut(self, max_groups: usize) -> impl Iterator<Item = Self> {
        let mut left = max_groups.max(1);
        let step = self.groups.map(|groups| {
            let step = groups.min(left);
            left /= step;
            step
        });
        let starts = move |d: usize| (0..self.groups[d]).step_by(step[d]);
        let corners = starts(2)
            .flat_map(move |z| starts(1).flat_map(move |y| starts(0).map(move |x| [x, y, z])));
        corners.map(move |corner| Self {
            first: [0, 1, 2].map(|d| self.first[d] + corner[d]),
            groups: [0, 1, 2].map(|d| step[d].min(self.groups[d] - corner[d])),
            local: self.local,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
