//! The data port: every message that reads or writes memory without the sampler.
//!
//! [`request`] turns the many message types into four shapes, each of which has a file. All reach memory through
//! [`DataPort::reach`] or a surface's own checked pointers.

pub(crate) mod atomic;
mod block;
mod check;
mod fences;
mod image;
mod request;
mod rules;
mod scattered;

use cruller_commands::commands::SurfaceType;
use cruller_commands::messages::{BTI_SLM, StateRegister, ThreadHeader};
use cruller_commands::{Field, Format};
use cruller_platforms::Rule;
use cruller_sim_protocol::{Actor, Counts, POISON, Region};

use crate::eu::{Envelope, Launch, Registers};
use crate::memory::Span;
use crate::surface::Surface;
use crate::{Fault, garbage};
pub(crate) use check::Races;
use check::{Access, Checker, Target};
use fences::Fences;
pub(crate) use request::{Block, Direction, Request, Scattered, Space};
pub(crate) use rules::Sent;
use scattered::{load, store};

const LINE_BYTES: u64 = 64;
/// How much of a thread's scratch space strict mode fills with garbage. Filling megabytes would take too long.
const SPOILED_SCRATCH: u32 = 16 << 10;

/// The lanes of a send instruction.
#[derive(Clone, Copy)]
pub(crate) struct Lanes {
    pub enabled: u32,
    pub count: u8,
    /// Whether the instruction ignores the execution mask.
    pub unmasked: bool,
}

/// The thread that sends a message.
pub(crate) struct Sender<'a> {
    /// Its `r0` when it was dispatched.
    pub header: &'a [u32; 8],
    /// Its `sr0`.
    pub state: [u32; 4],
    pub lanes: Lanes,
    /// Who it is, with the lane that is the message's first.
    pub actor: Actor,
    /// Its lanes that are running.
    pub active: u32,
}

/// One work-group's way to memory.
pub(crate) struct DataPort<'a> {
    launch: &'a Launch<'a>,
    /// The surfaces that have been used, by binding table index.
    surfaces: Vec<Option<Surface>>,
    /// The memory of each buffer among those, and local memory. All others are empty.
    windows: Box<[Span; 256]>,
    /// The index of a surface that has been found to cover the whole address space.
    address_space: Option<u8>,
    /// The objects that the last stateless accesses found.
    recent: [Span; 4],
    /// Owns the memory of the local window, and is never touched but through it.
    _local: Vec<u64>,
    local_address_mask: u64,
    /// The lines that the current message has touched, if counting.
    lines: Option<Vec<u64>>,
    /// The current sender's scratch space, if counting or checking, and the bytes that its message has moved there.
    scratch: std::ops::Range<u64>,
    scratch_bytes: u64,
    fences: Fences,
    pub checker: Option<Checker<'a>>,
}

impl<'a> DataPort<'a> {
    pub fn new(launch: &'a Launch<'a>) -> Self {
        let mut local = vec![0u64; launch.slm_bytes.div_ceil(8) as usize];
        let mut windows = Box::new([Span::EMPTY; 256]);
        // SAFETY: the vector has that many bytes, and lives unchanged as long as the windows do.
        windows[BTI_SLM as usize] =
            unsafe { Span::new(0, local.as_mut_ptr().cast(), launch.slm_bytes.into(), true) };
        Self {
            launch,
            surfaces: Vec::new(),
            windows,
            address_space: None,
            recent: [Span::EMPTY; 4],
            _local: local,
            local_address_mask: u64::from(launch.platform.slm_sizes.max()) - 1,
            lines: launch.counts().then(Vec::new),
            scratch: 0..0,
            scratch_bytes: 0,
            fences: Fences::default(),
            checker: launch
                .watch
                .filter(|watch| watch.checks)
                .map(|watch| Checker::new(watch, launch.slm_bytes)),
        }
    }

    pub fn start_group(&mut self, random: &mut fastrand::Rng) {
        self.fences = Fences::default();
        if self.launch.options.strict {
            spoil(self.windows[BTI_SLM as usize], random);
        }
    }

    /// Fills the start of a thread's scratch space with garbage.
    pub fn spoil_scratch(&self, header: &[u32; 8], random: &mut fastrand::Rng) {
        let bytes = self.launch.scratch_per_thread.min(SPOILED_SCRATCH);
        spoil(
            self.launch
                .memory
                .span_from(self.scratch_of(header), bytes.into()),
            random,
        );
    }

    pub fn serve(
        &mut self,
        request: &Request,
        envelope: &Envelope,
        sender: &Sender,
        registers: &mut Registers,
    ) -> Result<(), Fault> {
        if let Some(checker) = &mut self.checker {
            let id = ThreadHeader::THREAD_ID.place(self.launch.platform.generation);
            checker.start_message(
                sender.actor,
                sender.active,
                id.map_or(0, |id| id.read(sender.header)),
            );
        }
        if self.lines.is_some() || self.checker.is_some() {
            let start = self.scratch_of(sender.header);
            self.scratch = start..start + u64::from(self.launch.scratch_per_thread);
        }
        if self.launch.options.strict && request.space() == Some(Space::Local) {
            self.require_local_offset(sender.header, sender.state)?;
        }
        if self.enforces(Rule::RenderCacheFence) {
            self.fences.note(sender.actor.thread, request);
        }
        let result = match request {
            Request::Scattered(request) => {
                self.scattered(request, envelope, sender.lanes, registers)
            }
            Request::Block(request) => self.block(request, envelope, sender.lanes, registers),
            Request::Typed(request) => self.typed(request, envelope, sender.lanes, registers),
            Request::Media { surface, write } => self.media(*surface, *write, envelope, registers),
            Request::Fence { .. } => {
                std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
                self.checker.iter_mut().for_each(Checker::fence);
                Ok(())
            }
        };
        self.checker.iter_mut().for_each(Checker::end_message);
        result
    }

    /// Checks the messages that a thread has sent before it reaches a barrier.
    pub fn check_barrier(&self, thread: u32) -> Result<(), Fault> {
        self.fences.at_barrier(thread)
    }

    /// Where the sampler can note the lines that it touches.
    pub fn lines(&mut self) -> Option<&mut Vec<u64>> {
        self.lines.as_mut()
    }

    /// Adds what the last message touched.
    pub fn count(&mut self, counts: &mut Counts) {
        if let Some(lines) = &mut self.lines {
            lines.sort_unstable();
            lines.dedup();
            counts.lines += lines.drain(..).count() as u64;
            counts.scratch += std::mem::take(&mut self.scratch_bytes);
        }
    }

    /// The memory of a buffer that has been used before, or of local memory. Otherwise it is empty.
    #[inline]
    pub fn window(&self, index: u8) -> Span {
        self.windows[usize::from(index)]
    }

    /// Whether a surface that has been used before covers the whole address space, so that its offsets are addresses.
    #[inline]
    pub fn is_address_space(&self, index: u8) -> bool {
        self.address_space == Some(index)
    }

    /// The bits of a local address that count. Intel's compiler keeps a tag above them.
    #[inline]
    pub fn local_address_mask(&self) -> u64 {
        self.local_address_mask
    }

    /// The object at an address. It is empty if there is none.
    #[inline]
    pub fn object(&mut self, address: u64) -> Span {
        if let Some(span) = self
            .recent
            .iter()
            .find(|span| span.translate(address, 1).is_some())
        {
            return *span;
        }
        self.recent.rotate_right(1);
        self.recent[0] = self.launch.memory.find(address).unwrap_or(Span::EMPTY);
        self.recent[0]
    }

    /// What a message's addresses really count from. No one object is behind a surface over the whole address space.
    fn resolve(&mut self, space: Space) -> Result<Space, Fault> {
        let Space::Surface(index) = space else {
            return Ok(space);
        };
        let known = matches!(self.surfaces.get(usize::from(index)), Some(Some(_)));
        if !known && !self.is_address_space(index) {
            let platform = self.launch.platform;
            let state = Surface::state(self.launch, index)?;
            if state.surface_type == SurfaceType::Buffer
                && state.format == Format::RAW.code
                && state.address == 0
                && state.buffer_elements(platform.generation)? >> platform.address_bits != 0
            {
                self.address_space = Some(index);
            }
        }
        Ok(if self.is_address_space(index) {
            Space::Flat
        } else {
            space
        })
    }

    fn surface(&mut self, index: u8) -> Result<&Surface, Fault> {
        let at = usize::from(index);
        if self.surfaces.len() <= at {
            self.surfaces.resize(at + 1, None);
        }
        match &mut self.surfaces[at] {
            Some(surface) => Ok(surface),
            entry => {
                let surface = Surface::bound(self.launch, index)?;
                if surface.is_buffer() {
                    self.windows[at] = surface.span();
                }
                Ok(entry.insert(surface))
            }
        }
    }

    /// The host's pointer to some bytes, or `None` if a read gives zeros there and a write is dropped.
    ///
    /// A surface bounds its accesses. A stateless read of an unmapped address finds the zeros of the kernel's
    /// scratch page; so would a write, but no correct kernel makes one, so it fails the batch.
    #[inline]
    fn reach(
        &mut self,
        space: Space,
        address: u64,
        size: usize,
        write: bool,
    ) -> Result<Option<*mut u8>, Fault> {
        let size = size as u64;
        let (span, host) = match space.window() {
            Some(index) => {
                if self.window(index).is_empty() && space != Space::Local {
                    let surface = self.surface(index)?;
                    if !surface.is_buffer() && !surface.is_null() {
                        return Err(Fault::Invalid(format!(
                            "this message needs a buffer, and surface {index} is an image"
                        )));
                    }
                }
                let address = if space == Space::Local {
                    address & self.local_address_mask()
                } else {
                    address
                };
                (self.window(index), self.window(index).at(address, size))
            }
            None => {
                let address = self.absolute(space, address);
                let span = self.object(address);
                let host = span.translate(address, size);
                if host.is_none() && (write || self.launch.options.strict) {
                    return Err(Fault::Unmapped { address, write });
                }
                self.scratch_bytes += if self.scratch.contains(&address) {
                    size
                } else {
                    0
                };
                (span, host)
            }
        };
        let Some(host) = host else { return Ok(None) };
        let address = span.address() + (host.addr() - span.host().addr()) as u64;
        if write && !span.writable() {
            return Err(Fault::Unmapped { address, write });
        }
        if let Some(lines) = &mut self.lines {
            lines.extend(address / LINE_BYTES..=(address + size - 1) / LINE_BYTES);
        }
        Ok(Some(host))
    }

    /// Shows a lane's access to the checker, and says whether to make it.
    #[inline]
    fn vet(
        &mut self,
        space: Space,
        mut access: Access,
        registers: &Registers,
    ) -> Result<bool, Fault> {
        let size = access.size;
        let (space, span, offset) = match space {
            Space::Surface(index) => {
                if self.window(index).is_empty() {
                    self.surface(index)?;
                }
                (index.into(), self.window(index), access.address)
            }
            Space::Local => (Region::LOCAL, self.window(BTI_SLM as u8), access.address),
            Space::Stateless | Space::Flat => {
                access.address = cruller_i915::non_canonical(self.absolute(space, access.address));
                if self.scratch.contains(&access.address) {
                    return Ok(true);
                }
                let object = self.object(access.address);
                (
                    Region::GLOBAL,
                    object,
                    access.address.wrapping_sub(object.address()),
                )
            }
        };
        let held = |offset, size| {
            let host = span.at(offset, size as u64)?;
            // SAFETY: the span checked the pointer.
            Some(unsafe { load(host, size) })
        };
        let value = registers.element(access.register, size);
        let dword = size_of::<u32>();
        let target = Target {
            space,
            host: span.at(offset, size as u64).map(|host| host.addr()),
            value,
            same: access.direction == Direction::Write && held(offset, size) == Some(value),
            poisoned: held(offset - offset % dword as u64, dword) == Some(POISON.into()),
        };
        Ok((self.checker.as_mut()).is_none_or(|checker| checker.permits(target, access)))
    }

    /// Whether strict mode holds messages to a rule.
    fn enforces(&self, rule: Rule) -> bool {
        self.launch.options.strict && self.launch.platform.imposes(rule)
    }

    /// The GPU address that a stateless one stands for.
    #[inline]
    fn absolute(&self, space: Space, address: u64) -> u64 {
        address.wrapping_add(if space == Space::Flat {
            0
        } else {
            self.launch.general_state_base
        })
    }

    fn scratch_of(&self, header: &[u32; 8]) -> u64 {
        let place = ThreadHeader::SCRATCH_OFFSET.place(self.launch.platform.generation);
        self.launch
            .general_state_base
            .wrapping_add(place.map_or(0, |place| place.read(header)))
    }

    /// Checks a thread that uses local memory, from its `r0` at dispatch and its `sr0`.
    pub fn require_local_offset(&self, header: &[u32; 8], state: [u32; 4]) -> Result<(), Fault> {
        let platform = self.launch.platform;
        let read = |field: Field, words: &[u32]| {
            field
                .place(platform.generation)
                .map(|place| place.read(words))
        };
        if platform.imposes(Rule::SlmOffsetInSr0)
            && read(StateRegister::SLM_INDEX, &state) != read(ThreadHeader::SLM_INDEX, header)
        {
            return Err(Fault::breach(Rule::SlmOffsetInSr0));
        }
        Ok(())
    }
}

fn spoil(span: Span, random: &mut fastrand::Rng) {
    if span.writable() {
        // SAFETY: the span is writable, and belongs to a thread or group that has not started.
        garbage::fill(
            unsafe { std::slice::from_raw_parts_mut(span.host(), span.len() as usize) },
            random,
        );
    }
}
