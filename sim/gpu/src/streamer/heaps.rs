//! The bases that offsets in commands and state count from.

use cruller_commands::commands::StateBaseAddress;
use cruller_platforms::Generation;

use crate::Fault;

#[derive(Clone, Copy, Default)]
pub(crate) struct Heap {
    pub base: u64,
    /// Gen7 bounds a heap by an address, which is 0 for no bound.
    upper_bound: u64,
    /// Later generations bound it by a size.
    size: Option<u64>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Heaps {
    pub general: Heap,
    pub surface: Heap,
    pub dynamic: Heap,
    pub indirect: Heap,
    pub instruction: Heap,
}

impl Heap {
    pub fn is_bounded(&self) -> bool {
        self.upper_bound != 0 || self.size.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.size == Some(0)
    }

    /// The address of `len` bytes at `offset`. Hardware reads zeros beyond the bound, which no driver intends.
    pub fn locate(&self, what: &str, offset: u64, len: u64) -> Result<u64, Fault> {
        let end = offset + len;
        let beyond_bound = self.upper_bound != 0 && self.base.wrapping_add(end) > self.upper_bound;
        if beyond_bound || self.size.is_some_and(|size| end > size) {
            return Err(Fault::Invalid(format!(
                "{what} at offset {offset:#x} is beyond the bound of its heap"
            )));
        }
        Ok(self.base + offset)
    }
}

impl Heaps {
    /// The bases of the state that the GPU caches by its offset.
    pub fn state_bases(&self) -> [u64; 2] {
        [self.surface.base, self.dynamic.base]
    }

    pub fn update(&mut self, generation: Generation, new: &StateBaseAddress) {
        let bases = [
            (&mut self.general, new.general_modify, new.general_base),
            (&mut self.surface, new.surface_modify, new.surface_base),
            (&mut self.dynamic, new.dynamic_modify, new.dynamic_base),
            (&mut self.indirect, new.indirect_modify, new.indirect_base),
            (
                &mut self.instruction,
                new.instruction_modify,
                new.instruction_base,
            ),
        ];
        for (heap, _, base) in bases.into_iter().filter(|(_, modify, _)| *modify) {
            heap.base = cruller_i915::non_canonical(base);
        }
        let limits = [
            (
                &mut self.general,
                new.general_limit_modify,
                new.general_upper_bound,
                new.general_size,
            ),
            (
                &mut self.dynamic,
                new.dynamic_limit_modify,
                new.dynamic_upper_bound,
                new.dynamic_size,
            ),
            (
                &mut self.indirect,
                new.indirect_limit_modify,
                new.indirect_upper_bound,
                new.indirect_size,
            ),
            (
                &mut self.instruction,
                new.instruction_limit_modify,
                new.instruction_upper_bound,
                new.instruction_size,
            ),
        ];
        let sized = StateBaseAddress::GENERAL_SIZE.place(generation).is_some();
        for (heap, _, upper_bound, size) in limits.into_iter().filter(|(_, modify, ..)| *modify) {
            (heap.upper_bound, heap.size) = (upper_bound, sized.then_some(size.into()));
        }
    }
}
