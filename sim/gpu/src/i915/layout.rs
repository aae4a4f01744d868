//! Where the objects of a batch go in the GPU's address space.

use std::ops::Range;

use cruller_i915::PAGE_SIZE;

/// Movable objects stay above this, so that a null pointer with a modest offset hits none of them.
const FLOOR: u64 = 1 << 20;

/// What one object asks for.
#[derive(Clone, Copy)]
pub(super) struct Demand {
    pub size: u64,
    pub alignment: u64,
    /// It must end at or below this.
    pub limit: u64,
    pub pinned: Option<u64>,
    /// Where it was before.
    pub previous: Option<u64>,
}

/// Chooses addresses. Objects outside the batch count as evicted, so only those in it can collide.
pub(super) struct Placer {
    /// Where the search for room goes on from, so that objects of different batches seldom displace each other.
    cursor: u64,
    /// Strict mode: every movable object moves, for every batch.
    shuffle: Option<fastrand::Rng>,
}

impl Placer {
    pub fn new(shuffle_seed: Option<u64>) -> Self {
        Self {
            cursor: FLOOR,
            shuffle: shuffle_seed.map(fastrand::Rng::with_seed),
        }
    }

    /// An address for each demand. `None` if pinned objects overlap, or the rest do not fit.
    pub fn place(&mut self, demands: &[Demand]) -> Option<Vec<u64>> {
        let mut pinned = Taken::default();
        for demand in demands {
            if let Some(address) = demand.pinned {
                pinned.claim(demand, address)?;
            }
        }
        if pinned.0.len() == demands.len() {
            return demands.iter().map(|demand| demand.pinned).collect();
        }
        let mut taken = pinned.clone();
        let spread: Option<_> = demands
            .iter()
            .map(|demand| self.spread(&mut taken, demand))
            .collect();
        // Spreading fragments the space, so a batch that nearly fills it is packed.
        spread.or_else(|| {
            demands
                .iter()
                .map(|demand| {
                    demand
                        .pinned
                        .or_else(|| pinned.first_fit(demand, PAGE_SIZE))
                })
                .collect()
        })
    }

    fn spread(&mut self, taken: &mut Taken, demand: &Demand) -> Option<u64> {
        if demand.pinned.is_some() {
            return demand.pinned;
        }
        let from = match &mut self.shuffle {
            Some(random) => random.u64(FLOOR..demand.limit),
            None => match demand
                .previous
                .and_then(|address| taken.claim(demand, address))
            {
                Some(address) => return Some(address),
                None => self.cursor,
            },
        };
        let address = taken
            .first_fit(demand, from)
            .or_else(|| taken.first_fit(demand, FLOOR))?;
        // The unmapped page between neighbours catches a small overrun.
        self.cursor = address + demand.size + PAGE_SIZE;
        Some(address)
    }
}

/// Sorted, disjoint ranges.
#[derive(Clone, Default)]
struct Taken(Vec<Range<u64>>);

impl Taken {
    fn claim(&mut self, demand: &Demand, address: u64) -> Option<u64> {
        let end = address
            .checked_add(demand.size)
            .filter(|&end| end <= demand.limit)?;
        let index = self.0.partition_point(|range| range.end <= address);
        let free = address.is_multiple_of(demand.alignment)
            && self.0.get(index).is_none_or(|next| end <= next.start);
        free.then(|| self.0.insert(index, address..end))
            .map(|()| address)
    }

    fn first_fit(&mut self, demand: &Demand, from: u64) -> Option<u64> {
        let mut address = from.checked_next_multiple_of(demand.alignment)?;
        for range in &self.0[self.0.partition_point(|range| range.end <= address)..] {
            if address.checked_add(demand.size)? <= range.start {
                break;
            }
            address = address.max(range.end.checked_next_multiple_of(demand.alignment)?);
        }
        self.claim(demand, address)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shuffled_objects_fit_and_never_overlap_even_in_a_full_space() {
        let limit = 4 * FLOOR;
        let movable = Demand {
            size: FLOOR - PAGE_SIZE,
            alignment: PAGE_SIZE,
            limit,
            pinned: None,
            previous: None,
        };
        let demands = [
            movable,
            movable,
            Demand {
                pinned: Some(FLOOR),
                ..movable
            },
            movable,
        ];
        for seed in 0..100 {
            let mut addresses = Placer::new(Some(seed)).place(&demands).unwrap();
            assert_eq!(addresses[2], FLOOR);
            addresses.sort_unstable();
            addresses.push(limit);
            assert!(
                addresses
                    .windows(2)
                    .all(|pair| pair[0] + movable.size <= pair[1]),
                "{addresses:x?}"
            );
        }
    }
}
