//! `execbuffer2`: checks a submission as Linux does, places its objects and queues it.

use std::sync::Arc;

use cruller_i915::*;
use cruller_platforms::Feature;

use super::batch::{Batch, Binding, Patch};
use super::layout::Demand;
use super::object::Object;
use super::sync_file::SyncFile;
use super::user::User;
use super::{EFAULT, EINVAL, ENODEV, ENOENT, ENOSPC, File, Result};
use crate::process::lock;

/// Objects that do not say that they can take a 48-bit address end below this.
const LOW_LIMIT: u64 = (1 << 32) - PAGE_SIZE;
const GPU_DOMAINS: u32 =
    domain::RENDER | domain::SAMPLER | domain::COMMAND | domain::INSTRUCTION | domain::VERTEX;
const KNOWN_FLAGS: u64 = (exec::USE_EXTENSIONS << 1) - 1;
const KNOWN_OBJECT_FLAGS: u64 = (exec_object::CAPTURE << 1) - 1;
const BATCH_ALIGNMENT: u32 = 8;

impl File {
    pub(super) fn execbuffer(&self, user: User, request: &mut Execbuffer2) -> Result {
        self.check_flags(request)?;
        let mut entries: Vec<ExecObject2> =
            user.read_array(request.buffers_ptr, request.buffer_count)?;
        let context =
            self.context_to_run(request.context as u32, request.flags & exec::RING_MASK)?;
        let fences = match request.flags & exec::FENCE_ARRAY {
            0 => Vec::new(),
            _ => user.read_array(request.cliprects_ptr, request.num_cliprects)?,
        };
        let mut after = self.check_fences(&fences)?;
        if request.flags & exec::FENCE_IN != 0 {
            after.push(Arc::new(SyncFile::open(request.in_fence)?));
        }
        let out_fence = (request.flags & exec::FENCE_OUT != 0)
            .then(SyncFile::new)
            .transpose()?;

        let mut bindings = self.bind(&entries)?;
        let batch = &bindings[if request.flags & exec::BATCH_FIRST != 0 {
            0
        } else {
            bindings.len() - 1
        }];
        let offset = u64::from(request.batch_start_offset);
        let len = u64::from(request.batch_len);
        if batch.written || offset >= batch.object.size || offset + len > batch.object.size {
            return Err(EINVAL);
        }
        let start = batch.address + offset;

        let moved = entries
            .iter()
            .zip(&bindings)
            .any(|(entry, bound)| non_canonical(entry.offset) != bound.address);
        let mut patches = Vec::new();
        if moved || request.flags & exec::NO_RELOC == 0 {
            for (index, entry) in entries.iter().enumerate() {
                self.relocate(
                    user,
                    request.flags,
                    entry,
                    index,
                    &mut bindings,
                    &mut patches,
                )?;
            }
        }
        if moved {
            entries
                .iter_mut()
                .zip(&bindings)
                .for_each(|(entry, bound)| entry.offset = canonical(bound.address));
            user.write(request.buffers_ptr, &entries)?;
        }

        let gpu = Arc::clone(&self.device.gpu);
        let number = self.device.engine.submit(Batch {
            submitted: gpu.clock.host(),
            gpu,
            context,
            bindings,
            patches,
            start,
            len: request.batch_len,
            after,
            ticket: None,
        });
        self.note_submission(number, &fences);
        if let Some((file, signal)) = out_fence {
            self.device.engine.signal_after(number, signal);
            request.out_fence = file.hand_out();
        }
        Ok(())
    }

    fn check_flags(&self, request: &Execbuffer2) -> Result {
        let flags = request.flags;
        let has_cliprects = request.num_cliprects != 0 || request.cliprects_ptr != 0;
        if request.buffer_count == 0
            || flags & (!KNOWN_FLAGS | exec::CONSTANTS_MASK) != 0
            || has_cliprects && flags & (exec::FENCE_ARRAY | exec::USE_EXTENSIONS) == 0
            || request.dr1 != 0
            || !matches!(request.dr4, 0 | u32::MAX)
            || !(request.batch_start_offset | request.batch_len).is_multiple_of(BATCH_ALIGNMENT)
        {
            return Err(EINVAL);
        }
        if flags & exec::SECURE != 0 {
            return Err(ENODEV);
        }
        if flags & (exec::FENCE_SUBMIT | exec::USE_EXTENSIONS) != 0 {
            return Err(self.not_modelled("an execbuffer with a submit fence or timeline fences"));
        }
        Ok(())
    }

    /// Looks the objects up and gives each an address.
    fn bind(&self, entries: &[ExecObject2]) -> Result<Vec<Binding>> {
        let mut handles: Vec<u32> = entries.iter().map(|entry| entry.handle).collect();
        handles.sort_unstable();
        if handles.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(EINVAL);
        }
        let objects: Vec<_> = {
            let tables = self.tables();
            entries
                .iter()
                .map(|entry| tables.objects.get(entry.handle).cloned().ok_or(ENOENT))
                .collect::<Result<_>>()?
        };
        let demands: Vec<_> = entries
            .iter()
            .zip(&objects)
            .map(|(entry, object)| self.demand(entry, object))
            .collect::<Result<_>>()?;
        let addresses = lock(&self.device.placer).place(&demands).ok_or(ENOSPC)?;
        let bind = |((entry, object), address): ((&ExecObject2, Arc<Object>), u64)| {
            object.state().address = Some(address);
            Binding {
                object,
                handle: entry.handle,
                address,
                written: entry.flags & exec_object::WRITE != 0,
            }
        };
        Ok(entries
            .iter()
            .zip(objects)
            .zip(addresses)
            .map(bind)
            .collect())
    }

    fn demand(&self, entry: &ExecObject2, object: &Object) -> Result<Demand> {
        let has = |flag| entry.flags & flag != 0;
        let padded = if has(exec_object::PAD_TO_SIZE) {
            entry.pad_to_size
        } else {
            0
        };
        if has(!KNOWN_OBJECT_FLAGS)
            || has(exec_object::NEEDS_GTT) && self.has(Feature::Softpin)
            || entry.alignment != 0 && !entry.alignment.is_power_of_two()
            || !padded.is_multiple_of(PAGE_SIZE)
        {
            return Err(EINVAL);
        }
        let state = object.state();
        if state.purgeable {
            return Err(EFAULT);
        }
        // Linux finds missing pages when it pins them: at the first use, and again after they change.
        if object.userptr && state.address.is_none() {
            object.pin()?;
        } else if object.userptr && self.config().options.strict {
            object.pages.probe()?;
        }
        let limit = if has(exec_object::SUPPORTS_48B_ADDRESS) {
            u64::MAX
        } else {
            LOW_LIMIT
        };
        let demand = Demand {
            size: object.size.max(padded),
            alignment: entry.alignment.max(PAGE_SIZE),
            limit: limit.min(self.address_space_size()),
            pinned: has(exec_object::PINNED).then(|| non_canonical(entry.offset)),
            previous: state.address,
        };
        let misplaced = |address: u64| {
            entry.offset != canonical(address)
                || !address.is_multiple_of(demand.alignment)
                || address.saturating_add(demand.size) > demand.limit
        };
        if demand.pinned.is_some_and(misplaced) {
            Err(EINVAL)
        } else {
            Ok(demand)
        }
    }

    /// Checks the relocations of object `index`, and notes those whose presumed address is wrong.
    fn relocate(
        &self,
        user: User,
        flags: u64,
        entry: &ExecObject2,
        index: usize,
        bindings: &mut [Binding],
        patches: &mut Vec<Patch>,
    ) -> Result {
        let mut relocations: Vec<Relocation> =
            user.read_array(entry.relocs_ptr, entry.relocation_count)?;
        let before = patches.len();
        for relocation in &mut relocations {
            let target = match flags & exec::HANDLE_LUT {
                0 => bindings
                    .iter_mut()
                    .find(|bound| bound.handle == relocation.target_handle),
                _ => bindings.get_mut(relocation.target_handle as usize),
            };
            let target = target.ok_or(ENOENT)?;
            if relocation.write_domain.count_ones() > 1
                || (relocation.write_domain | relocation.read_domains) & !GPU_DOMAINS != 0
            {
                return Err(EINVAL);
            }
            target.written |= relocation.write_domain != 0;
            let address = canonical(target.address);
            if relocation.presumed_offset == address {
                continue;
            }
            let holder = &bindings[index];
            let last = holder.object.size - self.device.gpu.relocation_bytes() as u64;
            if relocation.offset > last || !relocation.offset.is_multiple_of(4) {
                return Err(EINVAL);
            }
            relocation.presumed_offset = address;
            let value = canonical(address.wrapping_add_signed((relocation.delta as i32).into()));
            patches.push(Patch {
                at: holder.address + relocation.offset,
                value,
            });
        }
        if patches.len() > before {
            user.write(entry.relocs_ptr, &relocations)
        } else {
            Ok(())
        }
    }
}
