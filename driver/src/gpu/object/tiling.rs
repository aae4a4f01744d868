//! What the kernel knows of tiles: the note that an object's owner leaves for importers, and the machine's swizzle.

use std::sync::Arc;

use cruller_i915::{GemGetTiling, GemSetTiling, PAGE_SIZE, modifier, swizzle, tiling};

use super::{Client, Object};
use crate::gpu::address::Zone;
use crate::gpu::layout::Swizzle;
use crate::gpu::{Error, Layout, Result, Tiling};

/// A pitch that suits both kinds of tile.
const PROBE_PITCH: u32 = 512;

impl Object {
    /// The tiling that its owner told the kernel of. Owners that use modifiers often tell it nothing.
    pub fn tiling(&self) -> Result<Tiling> {
        let noted = self.client.node.call(GemGetTiling {
            handle: self.handle,
            ..GemGetTiling::default()
        })?;
        let swizzle = || {
            // The two differ where physical addresses take part, which no process can know.
            let known = noted.swizzle_mode == noted.phys_swizzle_mode;
            let (bit_9, bit_10) = match noted.swizzle_mode {
                swizzle::NONE if known => (false, false),
                swizzle::BIT_9 if known => (true, false),
                swizzle::BIT_9_10 if known => (true, true),
                _ => {
                    return Err(Error::Limit(
                        "this machine swizzles tiles in a way that the CPU cannot follow".into(),
                    ));
                }
            };
            Ok(Swizzle { bit_9, bit_10 })
        };
        match noted.tiling_mode {
            tiling::NONE => Ok(Tiling::Linear),
            tiling::X => swizzle().map(Tiling::X),
            tiling::Y => swizzle().map(Tiling::Y),
            other => Err(Error::Invalid(format!("the tiling {other} is unknown"))),
        }
    }

    /// Tells the kernel of a layout, for those who import the object. The GPU itself goes by surface state.
    pub fn note_layout(&self, layout: &Layout) -> Result<()> {
        let mode = match layout.tiling {
            Tiling::Linear => return Ok(()),
            Tiling::X(_) => tiling::X,
            Tiling::Y(_) => tiling::Y,
        };
        self.note_tiling(mode, layout.row_pitch as u32)
    }

    fn note_tiling(&self, tiling_mode: u32, stride: u32) -> Result<()> {
        let request = GemSetTiling {
            handle: self.handle,
            tiling_mode,
            stride,
            swizzle_mode: 0,
        };
        self.client.node.call(request).map(drop)
    }
}

impl Client {
    /// The tiling that a DRM format modifier names, with this machine's swizzle.
    pub fn tiling(self: &Arc<Self>, format_modifier: u64) -> Result<Tiling> {
        let (mode, known) = match format_modifier {
            modifier::LINEAR => return Ok(Tiling::Linear),
            modifier::X_TILED => (tiling::X, &self.x_tiling),
            modifier::Y_TILED => (tiling::Y, &self.y_tiling),
            other => {
                return Err(Error::Invalid(format!(
                    "the format modifier {other:#x} is not linear, X-tiled or Y-tiled"
                )));
            }
        };
        if let Some(&tiling) = known.get() {
            return Ok(tiling);
        }
        // The kernel tells of swizzling only for an object that it has been told is tiled.
        let probe = Object::new(self, PAGE_SIZE, Zone::Any)?;
        probe.note_tiling(mode, PROBE_PITCH)?;
        match probe.tiling()? {
            // This is how it refuses tiles whose swizzle it does not know itself.
            Tiling::Linear => Err(Error::Limit("the kernel allows no tiles".into())),
            tiling => Ok(*known.get_or_init(|| tiling)),
        }
    }
}
