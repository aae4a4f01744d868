//! The small numbers by which a file's owner names kernel objects.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Like the kernel's ids, handles start at 1 and the lowest free one is used again, which exposes stale ones.
pub(super) struct Handles<T> {
    slots: Vec<Option<T>>,
    free: BinaryHeap<Reverse<usize>>,
}

impl<T> Default for Handles<T> {
    fn default() -> Self {
        Self {
            slots: Vec::new(),
            free: BinaryHeap::new(),
        }
    }
}

impl<T> Handles<T> {
    pub fn insert(&mut self, value: T) -> u32 {
        let index = self
            .free
            .pop()
            .map_or(self.slots.len(), |Reverse(index)| index);
        if index == self.slots.len() {
            self.slots.push(None);
        }
        self.slots[index] = Some(value);
        index as u32 + 1
    }

    pub fn get(&self, handle: u32) -> Option<&T> {
        self.slots.get(handle.checked_sub(1)? as usize)?.as_ref()
    }

    pub fn get_mut(&mut self, handle: u32) -> Option<&mut T> {
        self.slots
            .get_mut(handle.checked_sub(1)? as usize)?
            .as_mut()
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.slots.iter().flatten()
    }

    pub fn remove(&mut self, handle: u32) -> Option<T> {
        let index = handle.checked_sub(1)? as usize;
        let value = self.slots.get_mut(index)?.take()?;
        self.free.push(Reverse(index));
        Some(value)
    }
}
