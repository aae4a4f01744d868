//! Linear copies of tiled images, for kernels of binary format 1.
//!
//! Those reach some pixels by address, as if all images were linear. Such a launch gets a copy of each tiled image that
//! it addresses. The GPU makes the copy before the kernel runs, and afterwards puts back what it may have written.

use std::sync::Arc;

use cruller_program::{Access, ImageInfo, Kernel, Param};

use crate::core::{Context, Memory};
use crate::{Result, gpu};

#[derive(Default)]
pub(super) struct Untiled {
    /// First, so that the GPU has finished with the copies before they are dropped.
    fences: Vec<gpu::Fence>,
    copies: Vec<LinearCopy>,
}

struct LinearCopy {
    tiled: Arc<gpu::Buffer>,
    image: gpu::Image,
    linear: Arc<gpu::Buffer>,
    written: bool,
}

fn tiled_image(memory: &Memory) -> Option<gpu::Image> {
    memory.tiled_layout()?;
    memory.image().ok().map(|image| image.for_gpu())
}

impl Untiled {
    /// Starts the copies that `kernel` needs. `memory` gives the object of an argument, if it has one.
    pub fn prepare<'a>(
        &mut self,
        context: &Context,
        kernel: &Kernel,
        memory: impl Fn(usize) -> Option<&'a Memory>,
    ) -> Result<()> {
        for slot in &kernel.params {
            if let Param::Image {
                arg,
                info: ImageInfo::Address,
            } = slot.param
                && let Some(memory) = memory(arg as usize)
                && let Some(image) = tiled_image(memory)
                && self.index_of(memory).is_none()
            {
                let size = image.layout.untiled().padded_size(image.extent());
                let copy = LinearCopy {
                    tiled: memory.storage.buffer.clone(),
                    image,
                    linear: context.allocate(size, gpu::Context::allocate)?,
                    written: false,
                };
                let [tiled, linear] = copy.regions();
                let extent = copy.extent();
                self.fences
                    .push(context.gpu.copy(linear, tiled, extent, false)?);
                self.copies.push(copy);
            }
        }
        if self.copies.is_empty() {
            return Ok(());
        }
        for (arg, declared) in kernel.signature.args.iter().enumerate() {
            if let Some(index) = memory(arg).and_then(|memory| self.index_of(memory)) {
                self.copies[index].written |= declared.access != Access::ReadOnly;
            }
        }
        Ok(())
    }

    /// Every argument with the same pixels gets the same copy, so that none is written over by another.
    fn index_of(&self, memory: &Memory) -> Option<usize> {
        let image = tiled_image(memory)?;
        self.copies.iter().position(|copy| {
            copy.tiled.is_same_memory(&memory.storage.buffer)
                && copy.image.layout == image.layout
                && copy.image.extent() == image.extent()
        })
    }

    pub fn is_empty(&self) -> bool {
        self.copies.is_empty()
    }

    /// What stands in for an argument.
    pub fn copy_of(&self, memory: &Memory) -> Option<&gpu::Buffer> {
        self.index_of(memory)
            .map(|index| &*self.copies[index].linear)
    }

    /// Starts the copies back, behind the kernel.
    pub fn put_back(&mut self, context: &Context) -> Result<()> {
        for copy in self.copies.iter().filter(|copy| copy.written) {
            let [tiled, linear] = copy.regions();
            self.fences
                .push(context.gpu.copy(tiled, linear, copy.extent(), false)?);
        }
        Ok(())
    }

    pub fn wait(&mut self) -> Result<()> {
        for fence in self.fences.drain(..) {
            fence.wait()?;
        }
        Ok(())
    }
}

impl LinearCopy {
    /// All slices and planes as one.
    fn extent(&self) -> [usize; 3] {
        let [bytes, height, slices] = self.image.extent();
        [bytes, self.image.layout.rows(height, slices), 1]
    }

    fn regions(&self) -> [gpu::Region<'_>; 2] {
        let layout = self.image.layout;
        [(&self.tiled, layout), (&self.linear, layout.untiled())].map(|(buffer, layout)| {
            gpu::Region {
                buffer,
                offset: layout.offset,
                row_pitch: layout.row_pitch,
                slice_pitch: layout.slice_pitch,
                tiled: Some(layout).filter(gpu::Layout::is_tiled),
            }
        })
    }
}
