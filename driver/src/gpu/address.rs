//! Where buffers are pinned in a context's address space.

use std::collections::BTreeMap;

use cruller_i915::PAGE_SIZE;

/// Nothing lies below this, so that a null pointer with a modest index hits no buffer.
const LOWEST: u64 = 16 << 20;
/// The largest size that STATE_BASE_ADDRESS can give a heap.
pub(super) const HEAP_LIMIT: u64 = (1 << 32) - PAGE_SIZE;
/// Ordinary buffers stay far below the addresses that the host maps at, which shared buffers need.
const ORDINARY_LIMIT: u64 = 1 << 40;

/// The part of the address space that an object needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    /// The first 4 GiB, for code, state and scratch space.
    Low,
    Any,
}

pub(super) struct AddressSpace {
    /// The start of each free range, by its end. No two touch.
    free: BTreeMap<u64, u64>,
}

impl AddressSpace {
    pub fn new(size: u64) -> Self {
        // The upper half of 48 bits would need sign-extended pointers.
        Self {
            free: BTreeMap::from([(size.min(1 << 47), LOWEST)]),
        }
    }

    /// Takes the highest `size` bytes that are free in `zone`.
    pub fn allocate(&mut self, size: u64, zone: Zone) -> Option<u64> {
        let limit = if zone == Zone::Low {
            HEAP_LIMIT
        } else {
            ORDINARY_LIMIT
        };
        let highest = |(&end, &start): (&u64, &u64)| {
            end.min(limit).checked_sub(size).filter(|&at| at >= start)
        };
        let address = self.free.iter().rev().find_map(highest)?;
        self.claim(address, size).then_some(address)
    }

    /// Takes exactly these bytes, if they are free.
    pub fn claim(&mut self, address: u64, size: u64) -> bool {
        let Some((&end, &start)) = self
            .free
            .range(address + size..)
            .next()
            .filter(|(_, start)| **start <= address)
        else {
            return false;
        };
        self.free.remove(&end);
        self.free.extend(
            [(address, start), (end, address + size)]
                .into_iter()
                .filter(|(end, start)| start < end),
        );
        true
    }

    pub fn release(&mut self, address: u64, size: u64) {
        let start = self.free.remove(&address).unwrap_or(address);
        let after = self
            .free
            .range(address..)
            .next()
            .filter(|(_, start)| **start == address + size);
        self.free
            .insert(after.map_or(address + size, |(&end, _)| end), start);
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
