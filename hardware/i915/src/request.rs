//! Request numbers, and which structure goes with each.

use crate::structs::*;

/// The argument of an ioctl.
pub trait Ioctl: bytemuck::Pod {
    /// The number to pass to `ioctl(2)`.
    const REQUEST: u64;
}

/// The direction bit of a request whose argument the kernel reads.
pub const WRITE: u64 = 1;
/// The direction bit of a request whose argument the kernel writes back.
pub const READ: u64 = 2;
pub const BOTH: u64 = READ | WRITE;
/// Where a DRM driver's own requests start.
pub const I915: u8 = 0x40;
const DRM_TYPE: u8 = b'd';

/// Linux's `_IOC`, for a DRM request.
pub const fn encode(direction: u64, number: u8, argument_size: usize) -> u64 {
    encode_of_type(DRM_TYPE, direction, number, argument_size)
}

pub(crate) const fn encode_of_type(kind: u8, direction: u64, number: u8, size: usize) -> u64 {
    direction << 30 | (size as u64) << 16 | (kind as u64) << 8 | number as u64
}

/// Declares an enum of requests whose variants are named after their structures, and makes each of
/// those an [`Ioctl`].
#[macro_export]
macro_rules! requests {
    ($(#[$doc:meta])* enum $enum:ident; $($name:ident = $number:expr, $direction:ident, $text:literal;)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $enum {
            $(#[doc = concat!("`DRM_IOCTL_", $text, "`")] $name,)*
        }

        impl $enum {
            /// Identifies a request as the kernel does: by its number, whatever size and direction it claims.
            pub fn decode(request: u64) -> Option<Self> {
                let number = request as u8;
                if !$crate::Request::is_drm(request) {
                    return None;
                }
                $(if number == $number { return Some(Self::$name); })*
                None
            }

            /// The name in C headers, without `DRM_IOCTL_`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$name => $text,)* }
            }
        }

        $(impl $crate::Ioctl for $name {
            const REQUEST: u64 = $crate::request::encode($direction, $number, size_of::<$name>());
        })*
    };
}

requests! {
    /// An ioctl that this crate has a structure for.
    enum Request;
    Version = 0x00, BOTH, "VERSION";
    GemClose = 0x09, WRITE, "GEM_CLOSE";
    GetCap = 0x0c, BOTH, "GET_CAP";
    PrimeHandleToFd = 0x2d, BOTH, "PRIME_HANDLE_TO_FD";
    PrimeFdToHandle = 0x2e, BOTH, "PRIME_FD_TO_HANDLE";
    SyncobjCreate = 0xbf, BOTH, "SYNCOBJ_CREATE";
    SyncobjDestroy = 0xc0, BOTH, "SYNCOBJ_DESTROY";
    SyncobjHandleToFd = 0xc1, BOTH, "SYNCOBJ_HANDLE_TO_FD";
    SyncobjFdToHandle = 0xc2, BOTH, "SYNCOBJ_FD_TO_HANDLE";
    SyncobjWait = 0xc3, BOTH, "SYNCOBJ_WAIT";
    SyncobjReset = 0xc4, BOTH, "SYNCOBJ_RESET";
    SyncobjSignal = 0xc5, BOTH, "SYNCOBJ_SIGNAL";
    GetParam = I915 + 0x06, BOTH, "I915_GETPARAM";
    GemBusy = I915 + 0x17, BOTH, "I915_GEM_BUSY";
    GemCreate = I915 + 0x1b, BOTH, "I915_GEM_CREATE";
    GemPread = I915 + 0x1c, WRITE, "I915_GEM_PREAD";
    GemPwrite = I915 + 0x1d, WRITE, "I915_GEM_PWRITE";
    GemMmap = I915 + 0x1e, BOTH, "I915_GEM_MMAP";
    GemSetDomain = I915 + 0x1f, WRITE, "I915_GEM_SET_DOMAIN";
    GemSwFinish = I915 + 0x20, WRITE, "I915_GEM_SW_FINISH";
    GemSetTiling = I915 + 0x21, BOTH, "I915_GEM_SET_TILING";
    GemGetTiling = I915 + 0x22, BOTH, "I915_GEM_GET_TILING";
    GemGetAperture = I915 + 0x23, READ, "I915_GEM_GET_APERTURE";
    GemMmapOffset = I915 + 0x24, BOTH, "I915_GEM_MMAP_OFFSET";
    GemMadvise = I915 + 0x26, BOTH, "I915_GEM_MADVISE";
    Execbuffer2 = I915 + 0x29, WRITE, "I915_GEM_EXECBUFFER2";
    GemWait = I915 + 0x2c, BOTH, "I915_GEM_WAIT";
    ContextCreate = I915 + 0x2d, BOTH, "I915_GEM_CONTEXT_CREATE_EXT";
    ContextDestroy = I915 + 0x2e, WRITE, "I915_GEM_CONTEXT_DESTROY";
    GemSetCaching = I915 + 0x2f, WRITE, "I915_GEM_SET_CACHING";
    GemGetCaching = I915 + 0x30, BOTH, "I915_GEM_GET_CACHING";
    RegRead = I915 + 0x31, BOTH, "I915_REG_READ";
    ResetStats = I915 + 0x32, BOTH, "I915_GET_RESET_STATS";
    GemUserptr = I915 + 0x33, BOTH, "I915_GEM_USERPTR";
    ContextGetParam = I915 + 0x34, BOTH, "I915_GEM_CONTEXT_GETPARAM";
    ContextSetParam = I915 + 0x35, BOTH, "I915_GEM_CONTEXT_SETPARAM";
    Query = I915 + 0x39, BOTH, "I915_QUERY";
    VmCreate = I915 + 0x3a, BOTH, "I915_GEM_VM_CREATE";
    VmDestroy = I915 + 0x3b, WRITE, "I915_GEM_VM_DESTROY";
    GemCreateExt = I915 + 0x3c, BOTH, "I915_GEM_CREATE_EXT";
}

impl Request {
    /// Whether a request is meant for a DRM device.
    pub fn is_drm(request: u64) -> bool {
        (request >> 8) as u8 == DRM_TYPE
    }

    /// The size of the argument, as a request number states it.
    pub fn argument_size(request: u64) -> usize {
        (request >> 16 & 0x3fff) as usize
    }

    /// Whether a request number says that the kernel writes the argument back.
    pub fn returns_argument(request: u64) -> bool {
        request >> 30 & READ != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The right-hand sides are what the C headers expand to.
    #[test]
    fn numbers_match_the_kernel_headers() {
        assert_eq!(Version::REQUEST, 0xc040_6400);
        assert_eq!(GemClose::REQUEST, 0x4008_6409);
        assert_eq!(GetParam::REQUEST, 0xc010_6446);
        assert_eq!(Execbuffer2::REQUEST, 0x4040_6469);
        assert_eq!(GemMmapOffset::REQUEST, 0xc020_6464);
        assert_eq!(GemUserptr::REQUEST, 0xc018_6473);
        assert_eq!(ContextSetParam::REQUEST, 0xc018_6475);
        assert_eq!(Query::REQUEST, 0xc010_6479);
        assert_eq!(
            (size_of::<ExecObject2>(), size_of::<Relocation>()),
            (56, 32)
        );
    }

    #[test]
    fn an_older_and_shorter_argument_is_the_same_request() {
        assert_eq!(Request::decode(0xc008_646d), Some(Request::ContextCreate));
        assert_eq!(Request::decode(0x5401), None);
    }
}
