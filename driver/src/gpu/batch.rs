//! One batch buffer: commands at its start, the state that they point at behind them, and the objects that it uses.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use cruller_commands::commands::MiNoop;
use cruller_commands::{Field, Packet};
use cruller_i915::{ExecObject2, Execbuffer2, Relocation, domain, exec, exec_object};
use cruller_platforms::Generation;

use super::address::Zone;
use super::object::{Client, Object};
use super::{Error, Result};

/// The most dispatches in a batch. The commands have room for so many of the longest kind.
pub(super) const MAX_DISPATCHES: usize = 64;
const COMMANDS: Range<u32> = 0..24 << 10;
/// What the GPU writes back, in cache lines of its own.
const REPORTS: Range<u32> = COMMANDS.end..26 << 10;
/// A binding table's offset has 16 bits.
const TABLES: Range<u32> = REPORTS.end..32 << 10;
/// Room for a full binding table's surfaces, and the largest CURBE.
const STATE: Range<u32> = TABLES.end..160 << 10;
/// Enough for every kind of state, on every generation.
pub(super) const STATE_ALIGNMENT: u32 = 64;

/// The words that the GPU writes into a batch.
#[derive(Clone, Copy)]
pub(super) enum Report {
    /// The number of dispatches that have ended, and one more once the whole batch has.
    Progress,
    BatchStart,
    BatchEnd,
    /// Of the dispatch with this index, if it is profiled.
    Start(usize),
    End(usize),
}

impl Report {
    pub fn offset(self) -> u32 {
        let index = match self {
            Self::Progress => 0,
            Self::BatchStart => 1,
            Self::BatchEnd => 2,
            Self::Start(dispatch) => 3 + 2 * dispatch,
            Self::End(dispatch) => 4 + 2 * dispatch,
        };
        REPORTS.start + (index * size_of::<u64>()) as u32
    }
}

pub(super) struct Batch {
    pub object: Arc<Object>,
    /// What it uses, and keeps alive until [`Batch::clear`].
    used: Vec<Arc<Object>>,
    relocations: Vec<Relocation>,
    /// Those of the other objects that hold addresses, which are programs' data, by their index in `used`.
    data_relocations: Vec<(usize, Vec<Relocation>)>,
}

impl Batch {
    pub fn new(client: &Arc<Client>) -> Result<Self> {
        Ok(Self {
            object: Arc::new(Object::new(client, STATE.end.into(), Zone::Low)?),
            used: Vec::new(),
            relocations: Vec::new(),
            data_relocations: Vec::new(),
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

    /// Lets go of what it used.
    pub fn clear(&mut self) {
        self.used.clear();
        self.relocations.clear();
        self.data_relocations.clear();
    }
}

/// Fills a batch.
pub(super) struct Writer {
    pub generation: Generation,
    batch: Batch,
    pins: bool,
    commands_end: u32,
    tables_end: u32,
    state_end: u32,
}

/// How much a writer has written.
pub(super) struct Mark {
    ends: [u32; 3],
    used: usize,
    relocations: usize,
}

/// A field that holds an address within an object. The packet gives it as the offset from the object's start.
pub(super) type Link<'a> = (Field, &'a Arc<Object>);

impl Writer {
    /// # Safety
    /// The GPU must not be using `batch`.
    pub unsafe fn new(client: &Client, batch: Batch) -> Self {
        let mut writer = Self {
            generation: client.platform.generation,
            batch,
            pins: client.pins(),
            commands_end: COMMANDS.start,
            tables_end: TABLES.start,
            state_end: STATE.start,
        };
        writer.write(Report::Progress.offset(), &0u64.to_le_bytes());
        writer
    }

    /// The batch's own object.
    pub fn object(&self) -> Arc<Object> {
        self.batch.object.clone()
    }

    fn bytes(&mut self, at: u32, len: usize) -> &mut [u8] {
        // SAFETY: The mapping is that long, and the writer has it alone.
        let all =
            unsafe { std::slice::from_raw_parts_mut(self.batch.object.cpu(), STATE.end as usize) };
        &mut all[at as usize..][..len]
    }

    pub fn mark(&self) -> Mark {
        Mark {
            ends: [self.commands_end, self.tables_end, self.state_end],
            used: self.batch.used.len(),
            relocations: self.batch.relocations.len(),
        }
    }

    /// Forgets all that was written after `mark`.
    pub fn undo(&mut self, mark: &Mark) {
        [self.commands_end, self.tables_end, self.state_end] = mark.ends;
        let batch = &mut self.batch;
        batch.used.truncate(mark.used);
        batch.relocations.truncate(mark.relocations);
        (batch.data_relocations).retain(|&(index, _)| index < mark.used);
    }

    /// Appends commands that are packed already.
    pub fn words(&mut self, words: &[u32]) -> Result<u32> {
        let bytes = bytemuck::cast_slice(words);
        let at = grow(&mut self.commands_end, COMMANDS.end, bytes.len(), 1)?;
        self.write(at, bytes);
        Ok(at)
    }

    pub fn command(&mut self, command: &impl Packet, links: &[Link]) -> Result<()> {
        let at = self.words(&command.pack(self.generation)?)?;
        self.link_fields(at, links);
        Ok(())
    }

    /// Makes room for state, whose offset is then good for both the surface and the dynamic state base.
    pub fn reserve(&mut self, bytes: usize, alignment: u32) -> Result<u32> {
        grow(&mut self.state_end, STATE.end, bytes, alignment)
    }

    /// Makes room for a binding table.
    pub fn reserve_table(&mut self, entries: usize) -> Result<u32> {
        let bytes = entries * size_of::<u32>();
        grow(&mut self.tables_end, TABLES.end, bytes, STATE_ALIGNMENT)
    }

    pub fn state(&mut self, state: &impl Packet, alignment: u32, links: &[Link]) -> Result<u32> {
        let words = state.pack(self.generation)?;
        let at = self.reserve(size_of_val(&*words), alignment)?;
        self.write(at, bytemuck::cast_slice(&words));
        self.link_fields(at, links);
        Ok(at)
    }

    /// Writes into room that has been reserved.
    pub fn write(&mut self, at: u32, bytes: &[u8]) {
        self.bytes(at, bytes.len()).copy_from_slice(bytes);
    }

    fn link_fields(&mut self, packet: u32, links: &[Link]) {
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
    pub fn link(&mut self, at: u32, size: usize, target: &Arc<Object>) {
        let field = self.bytes(at, size);
        let mut delta = [0; 8];
        delta[..size].copy_from_slice(field);
        let delta = u64::from_le_bytes(delta);
        let address = target.address();
        field.copy_from_slice(&(delta + address).to_le_bytes()[..size]);
        self.uses(target);
        if !self.pins {
            let relocation = relocation(at.into(), target, delta as u32, address);
            self.batch.relocations.push(relocation);
        }
    }

    /// Has the kernel set the pointers that `data` holds to itself, given as place and offset.
    pub fn link_within(&mut self, data: &Arc<Object>, pointers: &[(u64, u32)]) {
        if self.uses(data) && !pointers.is_empty() {
            // An impossible presumed address makes the kernel write them all.
            let relocations = pointers
                .iter()
                .map(|&(at, delta)| relocation(at, data, delta, u64::MAX));
            let index = self.batch.used.len() - 1;
            (self.batch.data_relocations).push((index, relocations.collect()));
        }
    }

    /// Makes `object` resident while the batch runs. Tells whether that is new.
    pub fn uses(&mut self, object: &Arc<Object>) -> bool {
        let used = &mut self.batch.used;
        let listed = used.get(object.listed_at.load(Relaxed));
        let is_new = !listed.is_some_and(|each| Arc::ptr_eq(each, object))
            && !Arc::ptr_eq(object, &self.batch.object);
        if is_new {
            object.listed_at.store(used.len(), Relaxed);
            used.push(object.clone());
        }
        is_new
    }

    /// Hands the batch, whose last command ends it, to the kernel's `context`.
    pub fn submit(&mut self, client: &Client, context: u32) -> Result<()> {
        if !self.commands_end.is_multiple_of(8) {
            self.command(&MiNoop::default(), &[])?;
        }
        let placement = if self.pins {
            exec_object::PINNED | exec_object::SUPPORTS_48B_ADDRESS
        } else {
            0
        };
        let entry = |object: &Object, flags, relocations: &mut [Relocation]| {
            let (relocation_count, relocs_ptr) = list(relocations);
            ExecObject2 {
                handle: object.handle,
                offset: object.address(),
                flags: placement | flags,
                relocation_count,
                relocs_ptr,
                ..ExecObject2::default()
            }
        };
        let batch = &mut self.batch;
        let mut entries = Vec::with_capacity(batch.used.len() + 1);
        entries.extend((batch.used.iter()).map(|used| entry(used, exec_object::WRITE, &mut [])));
        for (index, relocations) in &mut batch.data_relocations {
            entries[*index] = entry(&batch.used[*index], exec_object::WRITE, relocations);
        }
        // The kernel takes the last object for the batch, and refuses one that is marked as written.
        entries.push(entry(&batch.object, 0, &mut batch.relocations));
        let (buffer_count, buffers_ptr) = list(&mut entries);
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
        unsafe { client.node.call_with_pointers(execbuffer) }?;
        if !self.pins {
            for (object, entry) in batch.used.iter().chain([&batch.object]).zip(&entries) {
                object.moved_to(entry.offset);
            }
        }
        Ok(())
    }

    pub fn into_batch(self) -> Batch {
        self.batch
    }
}

/// Takes `bytes` at the `end` of a part of the batch.
fn grow(end: &mut u32, limit: u32, bytes: usize, alignment: u32) -> Result<u32> {
    let at = end.next_multiple_of(alignment);
    if at as usize + bytes > limit as usize {
        return Err(Error::Limit(
            "the kernel's state does not fit in a batch".into(),
        ));
    }
    *end = at + bytes as u32;
    Ok(at)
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
