//! One batch buffer: commands at its start, the state that they point at behind them, and the objects that it uses.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use cruller_commands::{Field, Packet};
use cruller_i915::{ExecObject2, Execbuffer2, Relocation, domain, exec, exec_object};
use cruller_platforms::Generation;
use smallvec::SmallVec;

use super::address::Zone;
use super::object::{Client, Object};
use super::{Error, Result};

/// Room for a full binding table, and the largest CURBE behind it.
const BATCH_BYTES: u32 = 96 << 10;
const COMMAND_BYTES: u32 = 1024;
/// What the GPU writes back lies in a cache line of its own, between the commands and the state.
const REPORT_BYTES: u32 = 64;

/// The words that the GPU writes into a batch.
#[derive(Clone, Copy)]
pub(super) enum Report {
    /// Nonzero once the whole batch has run.
    Done,
    StartTime,
    EndTime,
}

impl Report {
    pub fn offset(self) -> u32 {
        COMMAND_BYTES + 8 * self as u32
    }
}

pub(super) struct Batch {
    pub object: Object,
    /// The scratch space and private memory that it uses, which the context may meanwhile replace with larger.
    pub keeps: [Option<Arc<Object>>; 2],
}

impl Batch {
    pub fn new(client: &Arc<Client>) -> Result<Self> {
        Ok(Self {
            object: Object::new(client, BATCH_BYTES.into(), Zone::Low)?,
            keeps: [None, None],
        })
    }

    /// What the GPU wrote, once the object has been waited for.
    pub fn report(&self, report: Report) -> u64 {
        // SAFETY: The word lies in the mapping, and is aligned.
        unsafe {
            self.object
                .cpu()
                .add(report.offset() as usize)
                .cast::<u64>()
                .read_volatile()
        }
    }
}

/// The lists that go to the kernel with a batch, kept for their capacity.
#[derive(Default)]
pub(super) struct Lists {
    objects: Vec<ExecObject2>,
    relocations: Vec<Relocation>,
    /// Those of the one other object that holds addresses: a program's data.
    data_relocations: Vec<Relocation>,
}

/// Fills an idle batch.
pub(super) struct Writer<'a> {
    pub generation: Generation,
    pub batch: &'a Object,
    client: &'a Client,
    bytes: &'a mut [u8],
    lists: &'a mut Lists,
    /// The owners of `lists.objects`.
    used: SmallVec<[&'a Object; 32]>,
    commands_end: u32,
    state_end: u32,
}

/// A field that holds an address within an object. The packet gives it as the offset from the object's start.
pub(super) type Link<'a> = (Field, &'a Object);

impl<'a> Writer<'a> {
    /// # Safety
    /// Neither the GPU nor another writer may be using `batch`.
    pub unsafe fn new(client: &'a Client, batch: &'a Batch, lists: &'a mut Lists) -> Self {
        // SAFETY: The mapping is that long, and the caller vouches that it is ours alone.
        let bytes =
            unsafe { std::slice::from_raw_parts_mut(batch.object.cpu(), BATCH_BYTES as usize) };
        bytes[COMMAND_BYTES as usize..][..REPORT_BYTES as usize].fill(0);
        lists.objects.clear();
        lists.relocations.clear();
        lists.data_relocations.clear();
        Self {
            generation: client.platform.generation,
            batch: &batch.object,
            client,
            bytes,
            lists,
            used: SmallVec::new(),
            commands_end: 0,
            state_end: COMMAND_BYTES + REPORT_BYTES,
        }
    }

    /// Appends commands that are packed already.
    pub fn words(&mut self, words: &[u32]) -> Result<u32> {
        let at = self.commands_end;
        self.commands_end += size_of_val(words) as u32;
        if self.commands_end > COMMAND_BYTES {
            return Err(Error::Limit("the commands do not fit in a batch".into()));
        }
        self.write(at, bytemuck::cast_slice(words));
        Ok(at)
    }

    pub fn command(&mut self, command: &impl Packet, links: &[Link<'a>]) -> Result<()> {
        let at = self.words(&command.pack(self.generation)?)?;
        self.link_fields(at, links);
        Ok(())
    }

    /// Makes room for state, whose offset is then good for both the surface and the dynamic state base.
    pub fn reserve(&mut self, bytes: usize, alignment: u32) -> Result<u32> {
        let at = self.state_end.next_multiple_of(alignment);
        if at as usize + bytes > BATCH_BYTES as usize {
            return Err(Error::Limit(
                "the kernel's state does not fit in a batch".into(),
            ));
        }
        self.state_end = at + bytes as u32;
        Ok(at)
    }

    pub fn state(
        &mut self,
        state: &impl Packet,
        alignment: u32,
        links: &[Link<'a>],
    ) -> Result<u32> {
        let words = state.pack(self.generation)?;
        let at = self.reserve(size_of_val(&*words), alignment)?;
        self.write(at, bytemuck::cast_slice(&words));
        self.link_fields(at, links);
        Ok(at)
    }

    /// Writes into room that has been reserved.
    pub fn write(&mut self, at: u32, bytes: &[u8]) {
        self.bytes[at as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    fn link_fields(&mut self, packet: u32, links: &[Link<'a>]) {
        let generation = self.generation;
        for (place, target) in links
            .iter()
            .filter_map(|(field, target)| Some((field.place(generation)?, target)))
        {
            self.link(
                packet + 4 * place.dword as u32,
                if place.spans_two() { 8 } else { 4 },
                target,
            );
        }
    }

    /// Adds the address of `target` to the number of `size` bytes at `at`, and has the kernel keep that right.
    pub fn link(&mut self, at: u32, size: usize, target: &'a Object) {
        let field = &mut self.bytes[at as usize..][..size];
        let mut delta = [0; 8];
        delta[..size].copy_from_slice(field);
        let (delta, address) = (u64::from_le_bytes(delta), target.address());
        field.copy_from_slice(&(delta + address).to_le_bytes()[..size]);
        self.uses(target);
        if !self.client.pins() {
            self.lists
                .relocations
                .push(relocation(at.into(), target, delta as u32, address));
        }
    }

    /// Has the kernel set the pointers that `data` holds to itself, given as place and offset.
    pub fn link_within(&mut self, data: &'a Object, pointers: &[(u64, u32)]) {
        self.uses(data);
        // An impossible presumed address makes the kernel write them all.
        let relocations = pointers
            .iter()
            .map(|&(at, delta)| relocation(at, data, delta, u64::MAX));
        self.lists.data_relocations.extend(relocations);
        let entry = &mut self.lists.objects[data.listed_at.load(Relaxed)];
        (entry.relocation_count, entry.relocs_ptr) = list(&mut self.lists.data_relocations);
    }

    /// Makes `object` resident while the batch runs.
    pub fn uses(&mut self, object: &'a Object) {
        let listed = self
            .used
            .get(object.listed_at.load(Relaxed))
            .is_some_and(|&each| std::ptr::eq(each, object));
        if !listed && !std::ptr::eq(object, self.batch) {
            self.push(object, exec_object::WRITE);
        }
    }

    fn push(&mut self, object: &'a Object, mut flags: u64) {
        if self.client.pins() {
            flags |= exec_object::PINNED | exec_object::SUPPORTS_48B_ADDRESS;
        }
        object.listed_at.store(self.used.len(), Relaxed);
        self.used.push(object);
        let (handle, offset) = (object.handle, object.address());
        self.lists.objects.push(ExecObject2 {
            handle,
            offset,
            flags,
            ..ExecObject2::default()
        });
    }

    /// Hands the batch, whose last command ends it, to the kernel's `context`.
    pub fn submit(mut self, context: u32) -> Result<()> {
        if !self.commands_end.is_multiple_of(8) {
            self.command(&cruller_commands::commands::MiNoop::default(), &[])?;
        }
        // The kernel takes the last object for the batch, and refuses one that is marked as written.
        self.push(self.batch, 0);
        let entry = &mut self.lists.objects[self.used.len() - 1];
        (entry.relocation_count, entry.relocs_ptr) = list(&mut self.lists.relocations);
        let (buffer_count, buffers_ptr) = list(&mut self.lists.objects);
        let execbuffer = Execbuffer2 {
            buffers_ptr,
            buffer_count,
            // Without a length the command parser does not run, and register writes are lost.
            batch_len: self.commands_end,
            flags: exec::RENDER,
            context: context.into(),
            ..Execbuffer2::default()
        };
        // SAFETY: Each pointer goes with the length of its list, and the lists outlive the call.
        unsafe { self.client.node.call_with_pointers(execbuffer) }?;
        if !self.client.pins() {
            self.used
                .iter()
                .zip(&self.lists.objects)
                .for_each(|(object, entry)| object.moved_to(entry.offset));
        }
        Ok(())
    }
}

fn relocation(offset: u64, target: &Object, delta: u32, presumed_offset: u64) -> Relocation {
    Relocation {
        target_handle: target.handle,
        delta,
        offset,
        presumed_offset,
        read_domains: domain::RENDER,
        write_domain: 0,
    }
}

fn list<T>(items: &mut [T]) -> (u32, u64) {
    (
        items.len() as u32,
        if items.is_empty() {
            0
        } else {
            items.as_mut_ptr() as u64
        },
    )
}
