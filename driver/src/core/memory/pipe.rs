//! Pipes.

use std::sync::Arc;

use super::{Flags, Kind, Memory, Storage};
use crate::cl::*;
use crate::core::Context;
use crate::{Result, limits};

/// Bytes before a pipe's packets. The first word is the number of packets; the rest, at first zero, is the builtins'.
const PIPE_HEADER_BYTES: usize = 128;

pub struct Pipe {
    pub packet_bytes: u32,
    pub packets: u32,
}

impl Memory {
    pub fn new_pipe(
        context: Arc<Context>,
        flags: cl_mem_flags,
        packet_bytes: u32,
        packets: u32,
    ) -> Result<Arc<Self>> {
        ensure!(
            context.device.offers("__opencl_c_pipes"),
            CL_INVALID_OPERATION,
            "the device has no pipes"
        );
        let only = CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS;
        ensure!(
            flags & !only == 0,
            CL_INVALID_VALUE,
            "a pipe cannot have the flags {flags:#x}"
        );
        let valid = packets > 0 && (1..=limits::PIPE_PACKET_BYTES).contains(&packet_bytes);
        ensure!(
            valid,
            CL_INVALID_PIPE_SIZE,
            "a pipe cannot have {packets} packets of {packet_bytes} bytes"
        );
        let size = PIPE_HEADER_BYTES + packets as usize * packet_bytes as usize;
        let storage = Storage::allocate(&context, size)?;
        storage.bytes().write(&packets.to_le_bytes());
        Ok(Arc::new(Self::new(
            context,
            Flags::new(only)?,
            size,
            Kind::Pipe(Pipe {
                packet_bytes,
                packets,
            }),
            storage,
        )))
    }

    pub fn pipe(&self) -> Result<&Pipe> {
        ensure!(
            self.context.device.offers("__opencl_c_pipes"),
            CL_INVALID_MEM_OBJECT,
            "the device has no pipes"
        );
        let Kind::Pipe(pipe) = &self.kind else {
            bail!(CL_INVALID_MEM_OBJECT, "the memory object is no pipe")
        };
        Ok(pipe)
    }
}
