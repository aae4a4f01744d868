//! GTT mappings, through which the CPU sees a tiled object as plain rows.
//!
//! Hardware translates each access. The simulator keeps a linear copy instead, and merges the changes of both sides
//! around each batch and at each ioctl that waits for, reads, writes or exports the object.

use cruller_i915::{swizzle, tiling};

use super::Result;
use super::object::Attributes;
use super::pages::Pages;
use crate::surface::Tiling;

/// The longest run of bytes that stays together in every layout.
type Run = [u8; RUN_BYTES];
const RUN_BYTES: usize = 16;

#[derive(Default)]
pub(super) struct Aperture {
    view: Option<View>,
    /// Where GTT mappings were made while the object was not tiled. Those are the object's own pages.
    direct: Vec<usize>,
}

struct View {
    rows: Pages,
    layout: Attributes,
    /// What both sides held after the last merge, in the order of `rows`.
    agreed: Vec<Run>,
}

/// The layout that one of `tiling::*` stands for.
pub(super) fn tiles(mode: u32) -> Option<Tiling> {
    match mode {
        tiling::NONE => Some(Tiling::LINEAR),
        tiling::X => Some(Tiling::X),
        tiling::Y => Some(Tiling::Y),
        _ => None,
    }
}

impl Aperture {
    pub fn is_unused(&self) -> bool {
        self.view.is_none() && self.direct.is_empty()
    }

    /// Makes a GTT mapping of the first `len` bytes of `pages`.
    ///
    /// # Safety
    /// Whatever is mapped at `fixed` is replaced.
    pub unsafe fn map(
        &mut self,
        pages: &Pages,
        layout: Attributes,
        len: u64,
        fixed: Option<*mut u8>,
    ) -> Result<*mut u8> {
        if self.view.is_none() && layout.tiling == tiling::NONE {
            // SAFETY: the caller's promise.
            let mapping = unsafe { pages.alias(0, len, fixed) }?;
            self.forget(mapping);
            self.direct.push(mapping.addr());
            return Ok(mapping);
        }
        // SAFETY: the caller's promise.
        unsafe { self.merged_view(pages, layout)?.rows.alias(0, len, fixed) }
    }

    /// Notes that what is at `mapping` now is no GTT mapping.
    pub fn forget(&mut self, mapping: *mut u8) {
        self.direct.retain(|&start| start != mapping.addr());
    }

    /// Carries the changes of each side over to the other.
    pub fn merge(&mut self, pages: &Pages, layout: Attributes) -> Result {
        if self.view.is_some() || layout.tiling != tiling::NONE && !self.direct.is_empty() {
            self.merged_view(pages, layout)?;
        }
        Ok(())
    }

    fn merged_view(&mut self, pages: &Pages, layout: Attributes) -> Result<&View> {
        let view = match &mut self.view {
            Some(view) => view,
            absent => {
                let size = pages.span(0, true).len();
                absent.insert(View {
                    rows: Pages::new(size)?,
                    layout,
                    agreed: vec![Run::default(); size as usize / RUN_BYTES],
                })
            }
        };
        view.merge(pages);
        if std::mem::replace(&mut view.layout, layout) != layout {
            view.merge(pages);
        }
        // libdrm keeps a mapping when it reuses an object with another tiling.
        if !self.direct.is_empty() {
            for old in pages.mappings()? {
                if self.direct.contains(&old.start) {
                    let place = Some(old.start as *mut u8);
                    // SAFETY: this replaces a GTT mapping of the object by another.
                    unsafe { view.rows.alias(old.offset, old.len as u64, place) }?;
                }
            }
            self.direct.clear();
        }
        Ok(view)
    }
}

impl View {
    fn merge(&mut self, pages: &Pages) {
        let rows = self.rows.span(0, true);
        let object = pages.span(0, true);
        let layout = self.layout;
        let tiles = tiles(layout.tiling).unwrap_or(Tiling::LINEAR);
        let pitch = match layout.stride {
            0 => object.len(),
            stride => stride.into(),
        };
        for (row, agreed) in (0..).zip(self.agreed.chunks_mut(pitch as usize / RUN_BYTES)) {
            for (byte, agreed) in (0..).step_by(RUN_BYTES).zip(agreed) {
                let tiled = tiles.row_offset(row, pitch) + tiles.column_offset(byte);
                let tiled = swizzle::apply(layout.swizzle, tiled).unwrap_or(tiled);
                // The last row of tiles may be incomplete.
                if let Some(stored) = object.at(tiled, RUN_BYTES as u64)
                    && let Some(seen) = rows.at(row * pitch + byte, RUN_BYTES as u64)
                {
                    // SAFETY: both runs are inside their pages.
                    unsafe { merge_run(stored.cast(), seen.cast(), agreed) };
                }
            }
        }
    }
}

/// Writes only a side that is out of date, as the other's owner may be at work on it.
///
/// # Safety
/// Both pointers may be read and written.
unsafe fn merge_run(stored: *mut Run, seen: *mut Run, agreed: &mut Run) {
    // SAFETY: the caller's promise.
    unsafe {
        let in_object = stored.read();
        let in_view = seen.read();
        *agreed = if in_view == *agreed {
            in_object
        } else {
            std::array::from_fn(|index| match in_view[index] {
                unchanged if unchanged == agreed[index] => in_object[index],
                written => written,
            })
        };
        if in_object != *agreed {
            stored.write(*agreed);
        }
        if in_view != *agreed {
            seen.write(*agreed);
        }
    }
}
