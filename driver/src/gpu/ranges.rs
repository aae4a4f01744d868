//! A set of free ranges, whose operations cost the logarithm of their number.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// No two of the ranges touch.
#[derive(Default)]
pub(super) struct FreeRanges {
    starts_by_end: BTreeMap<u64, u64>,
    sizes_and_ends: BTreeSet<(u64, u64)>,
}

impl FreeRanges {
    /// Takes `size` from the top of the smallest range that has so much.
    pub fn take(&mut self, size: u64) -> Option<u64> {
        let &(_, end) = self.sizes_and_ends.range((size, 0)..).next()?;
        self.claim(end - size..end).then_some(end - size)
    }

    /// Takes exactly this range, if it is free.
    pub fn claim(&mut self, wanted: Range<u64>) -> bool {
        let Some(free) = self.reaching(wanted.end) else {
            return false;
        };
        if free.start > wanted.start {
            return false;
        }
        self.remove(&free);
        self.insert(free.start..wanted.start);
        self.insert(wanted.end..free.end);
        true
    }

    /// Frees a range, and gives the whole free range that it is then part of.
    pub fn release(&mut self, mut range: Range<u64>) -> Range<u64> {
        if let Some(before) = self.reaching(range.start)
            && before.end == range.start
        {
            self.remove(&before);
            range.start = before.start;
        }
        if let Some(after) = self.reaching(range.end)
            && after.start == range.end
        {
            self.remove(&after);
            range.end = after.end;
        }
        self.insert(range.clone());
        range
    }

    /// Whether there are two ranges of at least this size.
    pub fn has_two(&self, size: u64) -> bool {
        self.sizes_and_ends.range((size, 0)..).nth(1).is_some()
    }

    /// The first range that does not end before `end`.
    fn reaching(&self, end: u64) -> Option<Range<u64>> {
        let (&end, &start) = self.starts_by_end.range(end..).next()?;
        Some(start..end)
    }

    fn insert(&mut self, Range { start, end }: Range<u64>) {
        if start < end {
            self.starts_by_end.insert(end, start);
            self.sizes_and_ends.insert((end - start, end));
        }
    }

    fn remove(&mut self, range: &Range<u64>) {
        self.starts_by_end.remove(&range.end);
        self.sizes_and_ends
            .remove(&(range.end - range.start, range.end));
    }
}
