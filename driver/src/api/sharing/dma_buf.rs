//! `cl_khr_external_memory` with `cl_khr_external_memory_dma_buf`, and Beignet's functions for descriptors.

use std::os::fd::{FromRawFd, IntoRawFd, OwnedFd, RawFd};

use super::{Rows, Turn};
use crate::api::prelude::*;
use crate::core::memory::{Flags, Format, Import, NewImage, Source};

/// The dma-buf that the properties of a new memory object name.
pub(in crate::api) struct External {
    descriptor: RawFd,
    import: Import,
}

impl External {
    pub fn of(
        context: &Context,
        properties: &Properties<cl_mem_properties>,
        flags: Flags,
        pointer: HostPointer,
    ) -> Result<Option<Self>> {
        let (pairs, devices) = properties.without_device_list()?;
        let name = CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR.into();
        let [Some(handle)] = pairs.take([name], CL_INVALID_PROPERTY)? else {
            ensure!(
                devices.is_none(),
                CL_INVALID_PROPERTY,
                "there is a list of devices, but no external handle"
            );
            return Ok(None);
        };
        for &device in devices.unwrap_or_default() {
            context.check_device(&cl_device_id::from_address(device as usize).object()?)?;
        }
        ensure!(
            !flags.has(CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR),
            CL_INVALID_VALUE,
            "an object in external memory takes no flag for a host pointer"
        );
        flags.check_host_pointer(!pointer.is_null())?;
        let descriptor = RawFd::try_from(handle)
            .map_err(|_| error!(CL_INVALID_PROPERTY, "{handle:#x} is no descriptor"))?;
        let import = Import::new(context, descriptor, CL_INVALID_PROPERTY)?;
        Ok(Some(Self { descriptor, import }))
    }

    pub fn buffer(self, context: Arc<Context>, flags: Flags, size: usize) -> Result<Memory> {
        self.make(|import| import.buffer(context, flags, 0, size))
    }

    pub fn image(self, context: &Context, image: NewImage) -> Result<Memory> {
        let tiling = self.import.tiling(context, None)?;
        self.make(|import| image.import(import, 0, tiling))
    }

    fn make(self, make: impl FnOnce(Import) -> Result<Memory>) -> Result<Memory> {
        let memory = make(self.import)?;
        // SAFETY: an import that succeeds takes the descriptor from the application. The memory outlives it.
        drop(unsafe { OwnedFd::from_raw_fd(self.descriptor) });
        Ok(memory.lent_by(Source::External))
    }
}

fn external_turn<'a>(
    queue: &'a Arc<Queue>,
    list: List<cl_mem>,
    events: Events,
) -> Result<Turn<'a>> {
    let turn = Turn::check(queue, &list, events)?;
    let is_external = |memory: &Arc<Memory>| matches!(memory.source(), Some(Source::External));
    ensure!(
        turn.objects.iter().all(is_external),
        CL_INVALID_MEM_OBJECT,
        "a memory object was not made from an external handle"
    );
    Ok(turn)
}

pub(in crate::api) fn acquire_external_memory(
    queue: Arc<Queue>,
    list: List<cl_mem>,
    events: Events,
) -> Result<()> {
    let kind = CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR;
    external_turn(&queue, list, events)?.enqueue(kind, true, false)
}

pub(in crate::api) fn release_external_memory(
    queue: Arc<Queue>,
    list: List<cl_mem>,
    events: Events,
) -> Result<()> {
    let kind = CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR;
    external_turn(&queue, list, events)?.enqueue(kind, false, false)
}

/// Beignet's functions leave the descriptor to the application, and have this error for one that is of no use.
fn import_as_beignet(context: &Context, descriptor: RawFd) -> Result<Import> {
    Import::new(context, descriptor, CL_MEM_OBJECT_ALLOCATION_FAILURE)
}

fn required<T>(info: Option<T>) -> Result<T> {
    info.ok_or_else(|| error!(CL_INVALID_VALUE, "`info` is null"))
}

pub(in crate::api) fn create_buffer_from_fd(
    context: Arc<Context>,
    info: Option<cl_import_buffer_info_intel>,
) -> Result<cl_mem> {
    let info = required(info)?;
    let import = import_as_beignet(&context, info.fd)?;
    let size = info.size.try_into().unwrap_or(0);
    let buffer = import.buffer(context, Flags::new(0)?, 0, size)?;
    Ok(Arc::new(buffer).retain())
}

pub(in crate::api) fn create_image_from_fd(
    context: Arc<Context>,
    info: Option<cl_import_image_info_intel>,
) -> Result<cl_mem> {
    let info = required(info)?;
    ensure!(
        info.image_type == CL_MEM_OBJECT_IMAGE2D,
        CL_INVALID_ARG_VALUE,
        "only a 2D image can be made from a descriptor"
    );
    let rows = Rows {
        kind: info.image_type,
        format: Format::new(info.fmt)?,
        width: info.width as usize,
        height: info.height as usize,
        offset: info.offset as usize,
        pitch: info.row_pitch as usize,
        modifier: None,
    };
    let import = import_as_beignet(&context, info.fd)?;
    ensure!(
        usize::try_from(info.size).is_ok_and(|size| size <= import.size()),
        CL_INVALID_IMAGE_SIZE,
        "the dma-buf has {} bytes, not {}",
        import.size(),
        info.size
    );
    Ok(Arc::new(rows.import(context, Flags::new(0)?, import)?).retain())
}

pub(in crate::api) fn get_memory_fd(
    context: Arc<Context>,
    memory: Arc<Memory>,
    descriptor: Out<cl_int>,
) -> Result<()> {
    context.check_owns(&memory.context)?;
    ensure!(
        !descriptor.is_null(),
        CL_INVALID_VALUE,
        "there is no place for the descriptor"
    );
    descriptor.set(memory.export()?.into_raw_fd());
    Ok(())
}
