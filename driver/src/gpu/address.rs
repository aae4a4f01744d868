//! Where buffers are pinned in a context's address space.

use std::ops::Range;

use cruller_i915::PAGE_SIZE;

use super::ranges::FreeRanges;

/// Nothing lies below this, so that a null pointer with a modest index hits no buffer.
const LOWEST: u64 = 16 << 20;
/// The largest size that STATE_BASE_ADDRESS can give a heap.
pub(super) const HEAP_LIMIT: u64 = (1 << 32) - PAGE_SIZE;
/// Ordinary buffers stay far below the addresses that the host maps at, which shared buffers need.
const ORDINARY_LIMIT: u64 = 1 << 40;
/// The upper half of 48 bits would need sign-extended pointers.
const HIGHEST: u64 = 1 << 47;

/// The part of the address space that an object needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    /// The first 4 GiB, for code, state and scratch space.
    Low,
    Any,
}

pub(super) struct AddressSpace {
    low: FreeRanges,
    ordinary: FreeRanges,
    host: FreeRanges,
}

impl AddressSpace {
    pub fn new(size: u64) -> Self {
        let free = |Range { start, end }: Range<u64>| {
            let mut ranges = FreeRanges::default();
            ranges.release(start..end.min(size));
            ranges
        };
        Self {
            low: free(LOWEST..HEAP_LIMIT),
            ordinary: free(HEAP_LIMIT..ORDINARY_LIMIT),
            host: free(ORDINARY_LIMIT..HIGHEST),
        }
    }

    pub fn allocate(&mut self, size: u64, zone: Zone) -> Option<u64> {
        let high = (zone == Zone::Any).then(|| self.ordinary.take(size));
        high.flatten().or_else(|| self.low.take(size))
    }

    /// Takes exactly these bytes, if they are free.
    pub fn claim(&mut self, address: u64, size: u64) -> bool {
        self.around(address).claim(address..address + size)
    }

    pub fn release(&mut self, address: u64, size: u64) {
        self.around(address).release(address..address + size);
    }

    fn around(&mut self, address: u64) -> &mut FreeRanges {
        match address {
            ..HEAP_LIMIT => &mut self.low,
            HEAP_LIMIT..ORDINARY_LIMIT => &mut self.ordinary,
            ORDINARY_LIMIT.. => &mut self.host,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_ranges_merge() {
        let mut space = AddressSpace::new(LOWEST + 3 * PAGE_SIZE);
        let pages = [(); 3].map(|()| space.allocate(PAGE_SIZE, Zone::Any).unwrap());
        assert_eq!(space.allocate(PAGE_SIZE, Zone::Any), None);
        for index in [0, 2, 1] {
            space.release(pages[index], PAGE_SIZE);
        }
        assert_eq!(space.allocate(3 * PAGE_SIZE, Zone::Any), Some(LOWEST));
    }

    #[test]
    fn zones_and_claims_do_not_overlap() {
        let mut space = AddressSpace::new(1 << 48);
        assert!(space.claim(HEAP_LIMIT - PAGE_SIZE, PAGE_SIZE));
        assert!(!space.claim(HEAP_LIMIT - 2 * PAGE_SIZE, 2 * PAGE_SIZE));
        assert_eq!(
            space.allocate(PAGE_SIZE, Zone::Low),
            Some(HEAP_LIMIT - 2 * PAGE_SIZE)
        );
        assert!(!space.claim(1 << 47, PAGE_SIZE));
    }
}
