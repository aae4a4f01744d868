//! GEM objects.

use std::sync::{Mutex, MutexGuard, OnceLock};

use cruller_i915::{caching, mmap_offset};

use super::Result;
use super::aperture::Aperture;
use super::dma_buf::DmaBuf;
use super::pages::Pages;
use crate::memory::Span;
use crate::process::lock;

/// A GEM object. Handles and queued batches keep it alive.
pub(super) struct Object {
    pub pages: Pages,
    pub size: u64,
    /// The pages are the application's own.
    pub userptr: bool,
    pub read_only: bool,
    state: Mutex<State>,
    /// Is locked before `state`.
    aperture: Mutex<Aperture>,
    dma_buf: OnceLock<DmaBuf>,
}

/// What an object takes along to whoever imports it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Attributes {
    pub tiling: u32,
    pub swizzle: u32,
    /// One of `caching::*`. Anything but `NONE` is coherent with the CPU's caches.
    pub caching: u32,
    /// 0 if it is not tiled.
    pub stride: u32,
}

impl Attributes {
    /// A byte for each of the three modes, and the stride above them.
    pub fn to_bits(self) -> u64 {
        u64::from(self.stride) << 24
            | u64::from(self.caching << 16 | self.swizzle << 8 | self.tiling)
    }

    pub fn from_bits(bits: u64) -> Self {
        let [tiling, swizzle, caching, ..] = bits.to_le_bytes().map(u32::from);
        Self {
            tiling,
            swizzle,
            caching,
            stride: (bits >> 24) as u32,
        }
    }
}

/// What ioctls change about an object.
#[derive(Default)]
pub(super) struct State {
    /// Those of its dma-buf, if it has one, come first.
    attributes: Attributes,
    pub purgeable: bool,
    /// Where the GPU last saw it.
    pub address: Option<u64>,
    /// The last batch that uses it, and the last that declared a write.
    pub last_use: u64,
    pub last_write: u64,
    /// A bit for each kind of mapping that an offset was handed out for.
    pub mapping_kinds: u8,
    mapped_write_back: bool,
    /// The contents when the GPU last finished with it, kept while it is outside the CPU's write
    /// domain and [`bypasses_cpu_caches`](Self::bypasses_cpu_caches).
    pub flushed_contents: Option<u64>,
    /// There may be a way to it that needs no flush, so a change of contents proves nothing.
    pub coherence_unknown: bool,
}

impl State {
    /// Whether all that the CPU writes goes to caches that the GPU does not see.
    pub fn bypasses_cpu_caches(&self) -> bool {
        self.attributes.caching == caching::NONE
            && self.mapped_write_back
            && !self.coherence_unknown
    }
}

impl Object {
    fn new(pages: Pages, size: u64, caching: u32) -> Self {
        let mut state = State::default();
        state.attributes.caching = caching;
        Self {
            pages,
            size,
            userptr: false,
            read_only: false,
            state: Mutex::new(state),
            aperture: Mutex::default(),
            dma_buf: OnceLock::new(),
        }
    }

    /// A zeroed object.
    pub fn allocate(size: u64, caching: u32) -> Result<Self> {
        Ok(Self::new(Pages::new(size)?, size, caching))
    }

    /// An object over the application's pages, which the caller of the ioctl has promised to keep.
    pub fn over(address: u64, size: u64, read_only: bool) -> Self {
        Self {
            userptr: true,
            read_only,
            ..Self::new(Pages::borrowed(address, size), size, caching::CACHED)
        }
    }

    /// The object of a buffer that this simulator does not know yet.
    pub fn of_dma_buf(buffer: DmaBuf) -> Result<Self> {
        let pages = Pages::of_file(&buffer.file, buffer.size)?;
        let mut object = Self::new(pages, buffer.size, caching::NONE);
        object.dma_buf = buffer.into();
        object.state().coherence_unknown = true;
        Ok(object)
    }

    pub fn dma_buf(&self) -> Option<&DmaBuf> {
        self.dma_buf.get()
    }

    /// Its dma-buf, into which the first call moves it.
    pub fn share(&self) -> Result<&DmaBuf> {
        let mut state = self.state();
        if let Some(buffer) = self.dma_buf() {
            return Ok(buffer);
        }
        let buffer = DmaBuf::create(self.size, state.attributes)?;
        self.pages.move_to(&buffer.file)?;
        state.coherence_unknown = true;
        Ok(self.dma_buf.get_or_init(|| buffer))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn attributes(&self) -> Attributes {
        (self.dma_buf().and_then(DmaBuf::attributes)).unwrap_or_else(|| self.state().attributes)
    }

    pub fn set_attributes(&self, attributes: Attributes) -> Result {
        self.state().attributes = attributes;
        if let Some(buffer) = self.dma_buf() {
            buffer.set_attributes(attributes)?;
        }
        self.merge_aperture()
    }

    /// The object as the GPU sees it at `address`. Whoever uses the span must keep the object.
    pub fn span(&self, address: u64) -> Span {
        self.pages.span(address, !self.read_only)
    }

    /// Fails as pinning the pages would. Linux pins them for writing, unless the object is read-only.
    pub fn pin(&self) -> Result {
        self.pages.probe()?;
        if self.read_only {
            Ok(())
        } else {
            self.pages.probe_writable()
        }
    }

    /// Maps part of the object as one of `mmap_offset::*`, at `fixed` if given. A GTT mapping starts at 0.
    ///
    /// # Safety
    /// Whatever is mapped at `fixed` is replaced.
    pub unsafe fn map(
        &self,
        kind: u64,
        offset: u64,
        len: u64,
        fixed: Option<*mut u8>,
    ) -> Result<*mut u8> {
        let mut aperture = lock(&self.aperture);
        let attributes = self.attributes();
        let mapping = if kind == mmap_offset::GTT {
            // SAFETY: the caller's promise.
            unsafe { aperture.map(&self.pages, attributes, len, fixed) }?
        } else {
            aperture.merge(&self.pages, attributes)?;
            // SAFETY: the caller's promise.
            let mapping = unsafe { self.pages.alias(offset, len, fixed) }?;
            aperture.forget(mapping);
            mapping
        };
        let mut state = self.state();
        state.mapped_write_back |= kind == mmap_offset::WB;
        state.coherence_unknown |= kind != mmap_offset::WB;
        Ok(mapping)
    }

    /// Brings the object and its GTT mappings up to date with each other.
    pub fn merge_aperture(&self) -> Result {
        let mut aperture = lock(&self.aperture);
        if aperture.is_unused() {
            return Ok(());
        }
        aperture.merge(&self.pages, self.attributes())
    }
}
