//! Finds each virtual register a place in the register file.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use super::liveness::Lifetimes;
use crate::mir::{Class, Program, REGISTER, VReg};

/// The byte of the register file at which each virtual register starts.
#[derive(Clone, Debug)]
pub struct Assignment(pub Vec<u32>);

impl Assignment {
    /// How many of the hardware's registers `program` uses.
    pub fn registers(&self, program: &Program) -> u32 {
        let spans = program
            .insts()
            .flat_map(|inst| inst.reads().chain(inst.written()));
        let used = spans.flat_map(|span| {
            let start = self.0[span.vreg.index()];
            start / REGISTER..(start + program.register(span.vreg).bytes).div_ceil(REGISTER)
        });
        BTreeSet::from_iter(used).len() as u32
    }

    /// The place of each register that `program` uses, and then the program.
    pub fn of<'a>(&'a self, program: &'a Program) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let spans = program
                .insts()
                .flat_map(|inst| inst.reads().chain(inst.written()));
            for vreg in BTreeSet::from_iter(spans.map(|span| span.vreg)) {
                let byte = self.0[vreg.index()];
                let bytes = program.register(vreg).bytes;
                writeln!(
                    f,
                    "v{} = r{}+{}, {bytes} bytes",
                    vreg.0,
                    byte / REGISTER,
                    byte % REGISTER
                )?;
            }
            write!(f, "{program}")
        })
    }
}

/// What is placed as a whole: a virtual register, or scalars that share a hardware register.
struct Item {
    /// The lifetime of each of its hardware registers.
    ranges: Vec<Range<u32>>,
    /// With their byte offsets.
    members: Vec<(VReg, u32)>,
    fixed: Option<u8>,
}

impl Item {
    fn start(&self) -> u32 {
        self.ranges
            .iter()
            .filter(|range| !range.is_empty())
            .map(|range| range.start)
            .min()
            .unwrap_or(0)
    }
}

/// Tries the placements that suit the pipeline first: it tracks whole registers, so that instructions wait for
/// each other when scalars share one, or when one is used again at once.
pub(super) fn assign(
    program: &Program,
    lifetimes: &Lifetimes,
    available: u32,
) -> Option<Assignment> {
    [(false, true), (true, true), (true, false)]
        .into_iter()
        .find_map(|(pack_scalars, rotate)| {
            let mut items = items(program, lifetimes, pack_scalars);
            let size_first = |item: &Item| if rotate { 0 } else { item.ranges.len() };
            items.sort_by_cached_key(|item| {
                (
                    item.fixed.is_none(),
                    std::cmp::Reverse(size_first(item)),
                    item.start(),
                )
            });
            place(program, &items, lifetimes.positions(), available, rotate)
        })
}

fn items(program: &Program, lifetimes: &Lifetimes, pack_scalars: bool) -> Vec<Item> {
    let mut items = Vec::new();
    let mut scalars = Vec::new();
    for (index, register) in program.registers.iter().enumerate() {
        let vreg = VReg(index as u32);
        let ranges = &lifetimes.ranges[lifetimes.units.of_register(vreg)];
        if ranges.iter().all(Range::is_empty) {
            continue;
        }
        if register.class == Class::Scalar && pack_scalars {
            scalars.push((ranges[0].clone(), vreg));
        } else {
            items.push(Item {
                ranges: ranges.to_vec(),
                members: vec![(vreg, 0)],
                fixed: register.fixed,
            });
        }
    }
    scalars.sort_by_key(|(range, _)| range.start);
    // The shared registers that are still in use, with the time at which each dword is free.
    let mut open: Vec<(usize, [u32; 8])> = Vec::new();
    for (range, vreg) in scalars {
        open.retain(|(item, _)| items[*item].ranges[0].end > range.start);
        let dwords = program.register(vreg).bytes as usize / 4;
        let room = |busy: &[u32; 8]| {
            busy.chunks(dwords)
                .position(|slot| slot.iter().all(|&end| end <= range.start))
        };
        let longer_by = |index: &usize| {
            range
                .end
                .saturating_sub(items[open[*index].0].ranges[0].end)
        };
        let chosen = (0..open.len())
            .filter(|&index| room(&open[index].1).is_some())
            .min_by_key(longer_by);
        let chosen = chosen.unwrap_or_else(|| {
            open.push((items.len(), [0; 8]));
            items.push(Item {
                ranges: vec![range.clone()],
                members: Vec::new(),
                fixed: None,
            });
            open.len() - 1
        });
        let (item, busy) = &mut open[chosen];
        let first = room(busy).unwrap_or(0) * dwords;
        busy[first..first + dwords].fill(range.end);
        let item = &mut items[*item];
        item.ranges[0].end = item.ranges[0].end.max(range.end);
        item.members.push((vreg, 4 * first as u32));
    }
    items
}

fn place(
    program: &Program,
    items: &[Item],
    positions: usize,
    available: u32,
    rotate: bool,
) -> Option<Assignment> {
    let mut occupancy = Occupancy::new(positions);
    let mut bytes = vec![0; program.registers.len()];
    let mut cursor = 0;
    for item in items {
        let first = match item.fixed {
            Some(fixed) => fixed.into(),
            None => {
                let usable = (1u128 << available) - 1;
                let fits =
                    |(unit, range): (usize, &Range<u32>)| (usable & !occupancy.busy(range)) >> unit;
                let starts = item
                    .ranges
                    .iter()
                    .enumerate()
                    .map(fits)
                    .fold(usable, |all, each| all & each);
                let onward = if rotate {
                    starts >> cursor << cursor
                } else {
                    0
                };
                [onward, starts]
                    .into_iter()
                    .find(|&starts| starts != 0)?
                    .trailing_zeros()
            }
        };
        for (register, range) in (first..).zip(&item.ranges) {
            occupancy.take(range, 1 << register);
        }
        cursor = (first + item.ranges.len() as u32) % available;
        item.members
            .iter()
            .for_each(|&(vreg, offset)| bytes[vreg.index()] = first * REGISTER + offset);
    }
    Some(Assignment(bytes))
}

/// A segment tree over positions, of the sets of registers in use.
struct Occupancy {
    /// In use at all of a node's positions.
    throughout: Vec<u128>,
    /// In use at some of them.
    somewhere: Vec<u128>,
}

impl Occupancy {
    fn new(positions: usize) -> Self {
        let nodes = 2 * (positions + 1).next_power_of_two();
        Self {
            throughout: vec![0; nodes],
            somewhere: vec![0; nodes],
        }
    }

    /// Calls `visit` with each node that `range` fills, and `true`; and with each above its ends, and `false`.
    fn nodes(leaves: usize, range: &Range<u32>, mut visit: impl FnMut(usize, bool)) {
        if range.is_empty() {
            return;
        }
        let mut low = leaves + range.start as usize;
        let mut high = leaves + range.end as usize;
        for edge in [low, high - 1] {
            std::iter::successors(Some(edge), |&node| (node > 1).then_some(node / 2))
                .for_each(|node| visit(node, false));
        }
        while low < high {
            if low % 2 == 1 {
                visit(low, true);
            }
            if high % 2 == 1 {
                visit(high - 1, true);
            }
            (low, high) = (low.div_ceil(2), high / 2);
        }
    }

    fn busy(&self, range: &Range<u32>) -> u128 {
        let mut busy = 0;
        Self::nodes(self.somewhere.len() / 2, range, |node, filled| {
            busy |= if filled {
                self.somewhere[node]
            } else {
                self.throughout[node]
            };
        });
        busy
    }

    fn take(&mut self, range: &Range<u32>, registers: u128) {
        Self::nodes(self.somewhere.len() / 2, range, |node, filled| {
            self.somewhere[node] |= registers;
            self.throughout[node] |= if filled { registers } else { 0 };
        });
    }
}
