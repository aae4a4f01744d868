//! The limits that are the driver's choice, and so the same on every device.

/// Bytes of a kernel's arguments.
pub const PARAMETER_BYTES: usize = 1024;
/// Images that a kernel may read.
pub const READ_IMAGE_ARGS: u32 = 128;
/// Images that a kernel may write.
pub const WRITE_IMAGE_ARGS: u32 = 64;
/// Constant arguments of a kernel.
pub const CONSTANT_ARGS: u32 = 8;
/// Pipe arguments of a kernel.
pub const PIPE_ARGS: u32 = 16;
/// Bytes in a pipe's packet.
pub const PIPE_PACKET_BYTES: u32 = 1024;
/// The alignment of buffers and sub-buffers, which is that of `long16`.
pub const BUFFER_ALIGNMENT: usize = 128;
/// The alignment of the rows of an image made from a buffer.
pub const IMAGE_ALIGNMENT_PIXELS: usize = 4;
/// Bytes in one program-scope variable.
pub const GLOBAL_VARIABLE_BYTES: usize = 64 << 20;
/// Bytes that one launch may print.
pub const PRINTF_BYTES: usize = crate::printf::BUFFER_BYTES;
/// The sizes that a kernel may require of its sub-groups.
pub const SUB_GROUP_SIZES: [usize; 3] = [8, 16, 32];
/// Work-item ids, with the global offset, stay below this in each dimension.
pub const GLOBAL_IDS: usize = 1 << 32;
