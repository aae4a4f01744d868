//! How many execution units a part has left after fusing.

use cruller_i915::{Query, QueryItem, TopologyInfo, param, query};
use cruller_platforms::{Feature, Model};

use super::node::Node;

/// Far more than the masks of any part take.
const QUERY_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fused {
    pub slices: u32,
    pub subslices: u32,
    pub eus: u32,
    /// The EUs that a work-group can count on: those of the smallest subslice, or pool.
    pub eus_per_group: u32,
    pub pooled: bool,
    /// Whether the kernel said so, and not the table.
    pub from_kernel: bool,
}

impl Fused {
    pub fn of(node: &(dyn Node + 'static), model: Model) -> Self {
        let table = model.part.topology;
        let positive = |param| {
            node.param(param)
                .ok()
                .and_then(|value| u32::try_from(value).ok())
                .filter(|&n| n > 0)
        };
        let totals = || {
            let (eus, subslices) =
                positive(param::EU_TOTAL).zip(positive(param::SUBSLICE_TOTAL))?;
            let eus_per_group = (eus / subslices).max(1);
            Some(Self {
                slices: table.slices,
                subslices,
                eus,
                eus_per_group,
                pooled: false,
                from_kernel: true,
            })
        };
        let fused = queried(node).or_else(totals).unwrap_or(Self {
            slices: table.slices,
            subslices: table.subslices(),
            eus: table.eus(),
            eus_per_group: table.eus_per_subslice,
            pooled: false,
            from_kernel: false,
        });
        // Pools exist only if the kernel has set them up, so the table has no say here.
        let pooled =
            model.platform.has(Feature::PooledEu) && positive(param::HAS_POOLED_EU).is_some();
        match pooled.then(|| positive(param::MIN_EU_IN_POOL)).flatten() {
            Some(eus_per_group) => Self {
                eus_per_group,
                pooled,
                ..fused
            },
            None => fused,
        }
    }
}

fn queried(node: &(dyn Node + 'static)) -> Option<Fused> {
    let mut data = [0u8; QUERY_BYTES];
    let data_ptr = data.as_mut_ptr() as u64;
    let mut item = QueryItem {
        query_id: query::TOPOLOGY_INFO,
        length: QUERY_BYTES as i32,
        flags: 0,
        data_ptr,
    };
    // SAFETY: There is one item, and its length is that of `data`.
    unsafe {
        node.call_with_pointers(Query {
            num_items: 1,
            flags: 0,
            items_ptr: &raw mut item as u64,
        })
    }
    .ok()?;
    parse(data.get(..usize::try_from(item.length).ok()?)?)
}

fn parse(data: &[u8]) -> Option<Fused> {
    let (info, masks) = data.split_at_checked(size_of::<TopologyInfo>())?;
    let info: TopologyInfo = bytemuck::pod_read_unaligned(info);
    let is_set = |start: usize, bit: usize| {
        masks
            .get(start + bit / 8)
            .is_some_and(|byte| byte >> (bit % 8) & 1 != 0)
    };
    let [max_slices, max_subslices, max_eus] = [
        info.max_slices,
        info.max_subslices,
        info.max_eus_per_subslice,
    ]
    .map(usize::from);

    let slices: Vec<_> = (0..max_slices).filter(|&slice| is_set(0, slice)).collect();
    let mut counts = Vec::new();
    for slice in &slices {
        let subslices =
            usize::from(info.subslice_offset) + slice * usize::from(info.subslice_stride);
        for subslice in (0..max_subslices).filter(|&subslice| is_set(subslices, subslice)) {
            let eus = usize::from(info.eu_offset)
                + (slice * max_subslices + subslice) * usize::from(info.eu_stride);
            counts.push((0..max_eus).filter(|&eu| is_set(eus, eu)).count() as u32);
        }
    }
    counts.retain(|&eus| eus > 0);
    Some(Fused {
        slices: slices.len() as u32,
        subslices: counts.len() as u32,
        eus: counts.iter().sum(),
        eus_per_group: *counts.iter().min()?,
        pooled: false,
        from_kernel: true,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_subslice_bounds_a_group() {
        let info = TopologyInfo {
            max_slices: 3,
            max_subslices: 4,
            max_eus_per_subslice: 8,
            subslice_offset: 1,
            subslice_stride: 1,
            eu_offset: 4,
            eu_stride: 1,
            flags: 0,
        };
        let data = [
            bytemuck::bytes_of(&info),
            &[0b001, 0b1011, 0, 0, 0xff, 0xf7, 0, 0xff],
            &[0; 8],
        ]
        .concat();
        let fused = parse(&data).unwrap();
        assert_eq!(
            (
                fused.slices,
                fused.subslices,
                fused.eus,
                fused.eus_per_group
            ),
            (1, 3, 23, 7)
        );
        assert_eq!(parse(&data[..size_of::<TopologyInfo>()]), None);
    }
}
