//! Objects that other APIs lend, and the commands that take and return them.

pub(super) mod dma_buf;
pub(super) mod gl;
pub(super) mod va;

use smallvec::SmallVec;

use super::edge::objects;
use super::prelude::*;
use super::queue::Ticket;
use crate::core::memory::{Flags, Format, Import, NewImage, Pitches, Pixels, Shape};

/// The objects of a command that acquires or releases, which are of the queue's context.
struct Turn<'a> {
    ticket: Ticket<'a>,
    objects: SmallVec<[Arc<Memory>; 2]>,
}

impl<'a> Turn<'a> {
    fn check(queue: &'a Arc<Queue>, list: &List<cl_mem>, events: Events) -> Result<Self> {
        let ticket = events.check(queue, &[])?;
        let objects = objects(list.optional("the list of memory objects")?)?;
        objects
            .iter()
            .try_for_each(|memory| queue.context.check_owns(&memory.context))?;
        Ok(Self { ticket, objects })
    }

    /// The memory is used in place, so the command has only to take its place in the queue.
    fn enqueue(self, kind: cl_command_type, acquired: bool, blocking: bool) -> Result<()> {
        for memory in &self.objects {
            memory.set_acquired(acquired);
        }
        self.ticket
            .enqueue_blocking(kind, Work::Nothing, blocking.into())
    }
}

/// The flags of an object that another API made, which say only what kernels may do.
fn access_flags(bits: cl_mem_flags) -> Result<Flags> {
    ensure!(
        matches!(
            bits,
            0 | CL_MEM_READ_WRITE | CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY
        ),
        CL_INVALID_VALUE,
        "the flags {bits:#x} are not one kind of access"
    );
    Flags::new(bits)
}

/// Checks the question of which formats can be shared. The result tells whether images of one format are offered.
fn format_question<T: Copy>(
    device: &Device,
    flags: cl_mem_flags,
    kind: cl_mem_object_type,
    list: &OutList<T>,
    count: &Out<cl_uint>,
) -> Result<impl Fn(Format) -> bool> {
    let flags = match flags {
        CL_MEM_KERNEL_READ_AND_WRITE => Flags::new(flags)?,
        _ => access_flags(flags)?,
    };
    Shape::check_type(kind)?;
    ensure!(
        !list.is_null() || !count.is_null(),
        CL_INVALID_VALUE,
        "there is no place for an answer"
    );
    Ok(move |format: Format| format.is_offered(device, flags, kind))
}

/// One slice of pixels in a dma-buf.
struct Rows {
    kind: cl_mem_object_type,
    format: Format,
    width: usize,
    height: usize,
    offset: usize,
    pitch: usize,
    /// Without one, the kernel is asked for the tiling.
    modifier: Option<u64>,
}

impl Rows {
    fn import(self, context: Arc<Context>, flags: Flags, import: Import) -> Result<Memory> {
        let tiling = import.tiling(&context, self.modifier)?;
        let pitches = Pitches {
            row: self.pitch,
            slice: 0,
        };
        let description = Shape::describe(self.kind, [self.width, self.height, 1], pitches);
        NewImage::check(context, flags, self.format, &description, Pixels::Import)?.import(
            import,
            self.offset,
            tiling,
        )
    }
}
