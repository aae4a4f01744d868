//! A launch: a kernel's arguments as they were when it was enqueued.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Kernel, Value};
use crate::cl::*;
use crate::core::memory::Storage;
use crate::core::{Context, Executable, Memory, Work};
use crate::sync::lock;
use crate::{Result, gpu, printf};

/// Arguments that fit without an allocation.
const USUAL_ARGUMENTS: usize = 8;
/// Enough for one launch to run while the last one's text is written.
const IDLE_PRINTF_BUFFERS: usize = 2;

pub struct Launch {
    executable: Arc<Executable>,
    index: usize,
    range: gpu::Range,
    arguments: SmallVec<[Bound; USUAL_ARGUMENTS]>,
    /// The shared allocations that the kernel may find pointers to.
    shared: Vec<Arc<gpu::Buffer>>,
    printf: Option<Arc<gpu::Buffer>>,
}

/// An argument that keeps its memory alive.
enum Bound {
    Bytes(SmallVec<[u8; 16]>),
    Local(usize),
    Null,
    Memory(Arc<Memory>),
    Shared(Storage),
    Sampler(u32),
}

impl Kernel {
    /// The work of running this kernel over a checked range, with the arguments that it has now.
    pub fn launch(&self, range: gpu::Range) -> Result<Work> {
        let (context, info, values) = (&self.program.context, self.info(), lock(&self.values));
        let mut arguments = SmallVec::new();
        for (value, arg) in values.iter().zip(&info.signature.args) {
            let lacking = |why| {
                error!(
                    CL_INVALID_KERNEL_ARGS,
                    "argument `{}` of `{}` {why}", arg.name, info.name
                )
            };
            arguments.push(match value.as_ref().ok_or_else(|| lacking("is not set"))? {
                Value::Bytes(bytes) => Bound::Bytes(SmallVec::from_slice(bytes)),
                Value::Local(bytes) => Bound::Local(*bytes),
                Value::Null => Bound::Null,
                Value::Memory(memory) => {
                    Bound::Memory(memory.upgrade().ok_or_else(|| lacking("was released"))?)
                }
                Value::Shared(pointer) => Bound::Shared(
                    context
                        .svm
                        .find(*pointer, 0)
                        .ok_or_else(|| lacking("was freed"))?,
                ),
                Value::Sampler(bits) => Bound::Sampler(*bits),
            });
        }
        let gpu = &context.device.gpu;
        let local = ("local", self.local_bytes_with(&values), gpu.local_memory());
        drop(values);
        for (kind, needed, limit) in [
            local,
            (
                "private",
                info.private_bytes.into(),
                gpu.private_memory(info.simd),
            ),
        ] {
            let fits = needed <= limit.into();
            ensure!(
                fits,
                CL_OUT_OF_RESOURCES,
                "{needed} bytes of {kind} memory pass the limit of {limit}"
            );
        }
        if range.global.contains(&0) {
            return Ok(Work::Nothing);
        }
        let shared = if info.stateless {
            context.svm.buffers()
        } else {
            Vec::new()
        };
        let (executable, index) = (self.executable.clone(), self.index);
        Ok(Work::Launch(Box::new(Launch {
            executable,
            index,
            range,
            arguments,
            shared,
            printf: None,
        })))
    }
}

impl Bound {
    fn image(&self) -> Option<gpu::Image> {
        let Self::Memory(memory) = self else {
            return None;
        };
        let crate::core::memory::Kind::Image(image) = &memory.kind else {
            return None;
        };
        Some(image.for_gpu())
    }

    fn for_gpu<'a>(&'a self, image: Option<&'a gpu::Image>) -> gpu::Arg<'a> {
        match self {
            Self::Bytes(bytes) => gpu::Arg::Value(bytes),
            Self::Local(bytes) => gpu::Arg::Local(*bytes),
            Self::Null => gpu::Arg::Null,
            Self::Memory(memory) => {
                let (buffer, offset) = (&*memory.storage.buffer, memory.storage.offset);
                let whole = gpu::Arg::Buffer {
                    buffer,
                    offset,
                    size: memory.size,
                };
                image.map_or(whole, |image| gpu::Arg::Image {
                    buffer,
                    offset,
                    image,
                })
            }
            Self::Shared(storage) => gpu::Arg::Pointer {
                buffer: &storage.buffer,
                offset: storage.offset,
            },
            Self::Sampler(bits) => gpu::Arg::Sampler(*bits),
        }
    }
}

impl Launch {
    fn printf_strings(&self) -> &[Vec<u8>] {
        &self.executable.program.kernels[self.index].printf_strings
    }

    pub(in crate::core) fn submit(
        &mut self,
        context: &Context,
        profile: bool,
    ) -> Result<gpu::Fence> {
        if !self.printf_strings().is_empty() {
            let idle = lock(&context.printf_buffers).pop();
            let buffer = idle.map_or_else(
                || context.allocate(printf::BUFFER_BYTES, gpu::Context::allocate),
                Ok,
            )?;
            // SAFETY: the buffer has that size, and no other launch has it.
            printf::prepare(unsafe {
                std::slice::from_raw_parts_mut(buffer.as_ptr(), printf::BUFFER_BYTES)
            });
            self.printf = Some(buffer);
        }
        let images: SmallVec<[_; USUAL_ARGUMENTS]> =
            self.arguments.iter().map(Bound::image).collect();
        let args: SmallVec<[_; USUAL_ARGUMENTS]> = self
            .arguments
            .iter()
            .zip(&images)
            .map(|(argument, image)| argument.for_gpu(image.as_ref()))
            .collect();
        let resident: Vec<_> = self.shared.iter().map(Arc::as_ref).collect();
        Ok(context.gpu.launch(&gpu::Launch {
            module: &self.executable.module,
            kernel: self.index,
            args: &args,
            range: self.range,
            printf: self.printf.as_deref(),
            resident: &resident,
            profile,
        })?)
    }

    /// Writes out what the kernel, which has ended, printed.
    pub(in crate::core) fn print(mut self, context: &Context) {
        unsafe extern "C" {
            static stdout: *mut libc::FILE;
        }
        let Some(buffer) = self.printf.take() else {
            return;
        };
        // SAFETY: the buffer has that size, and the GPU is done with it.
        let records = unsafe { std::slice::from_raw_parts(buffer.as_ptr(), printf::BUFFER_BYTES) };
        let text = printf::render(records, self.printf_strings());
        // SAFETY: the text has its length. Going through C's stream keeps its place among the application's output.
        unsafe {
            libc::fwrite(text.as_ptr().cast(), 1, text.len(), stdout);
            libc::fflush(stdout);
        }
        let mut idle = lock(&context.printf_buffers);
        if idle.len() < IDLE_PRINTF_BUFFERS {
            idle.push(buffer);
        }
    }
}
