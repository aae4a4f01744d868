//! The GPU's view of memory: checked translation from guest addresses to host memory.
//!
//! Every host pointer that simulated code uses comes out of a [`Span`], and a span never reaches
//! past the objects that were submitted with the batch. Guest memory is shared with the application
//! and between simulated threads, so it is only ever touched through raw pointers.

use bytemuck::Pod;
use cruller_commands::Packet;
use cruller_platforms::Generation;
use smallvec::SmallVec;

use crate::Fault;

/// Guest addresses have this many bits; drivers may sign-extend them.
const ADDRESS_MASK: u64 = (1 << 48) - 1;

/// A range of guest addresses and the host memory behind it. Cheap to copy and to keep as a cache.
///
/// It is valid for as long as the [`AddressSpace`] that it came from.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    address: u64,
    len: u64,
    host: *mut u8,
    writable: bool,
}

// SAFETY: a span is a description of shared memory, and gives access through raw pointers only.
unsafe impl Send for Span {}
// SAFETY: as above.
unsafe impl Sync for Span {}

impl Span {
    /// A span that contains nothing, to start a cache with.
    pub const EMPTY: Self = Self {
        address: 0,
        len: 0,
        host: std::ptr::dangling_mut(),
        writable: false,
    };

    /// Describes `len` bytes at `host` as the guest's memory at `address`.
    ///
    /// # Safety
    /// The host memory must stay readable, and writable if `writable`, while any copy of the span is used.
    pub unsafe fn new(address: u64, host: *mut u8, len: u64, writable: bool) -> Self {
        Self {
            address: address & ADDRESS_MASK,
            len,
            host,
            writable,
        }
    }

    /// The guest address of the first byte.
    #[inline]
    pub fn address(&self) -> u64 {
        self.address
    }

    /// The size in bytes.
    #[inline]
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Whether the span has no bytes.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The host address of the first byte. Only [`len`](Self::len) bytes from it may be touched.
    #[inline]
    pub fn host(&self) -> *mut u8 {
        self.host
    }

    /// False for a read-only object, whose host pages may be protected.
    #[inline]
    pub fn writable(&self) -> bool {
        self.writable
    }

    /// The host address of `len` bytes at `offset` from the start, if they are all inside.
    #[inline]
    pub fn at(&self, offset: u64, len: u64) -> Option<*mut u8> {
        (offset <= self.len && len <= self.len - offset)
            .then(|| self.host.wrapping_add(offset as usize))
    }

    /// The host address of `len` bytes at a guest address, if they are all inside.
    #[inline]
    pub fn translate(&self, address: u64, len: u64) -> Option<*mut u8> {
        self.at((address & ADDRESS_MASK).wrapping_sub(self.address), len)
    }

    /// The part that starts at `offset` and has at most `len` bytes.
    #[inline]
    pub fn slice(&self, offset: u64, len: u64) -> Self {
        let offset = offset.min(self.len);
        Self {
            address: self.address + offset,
            len: len.min(self.len - offset),
            host: self.host.wrapping_add(offset as usize),
            writable: self.writable,
        }
    }
}

/// The objects that one batch may touch, at their guest addresses.
#[derive(Debug, Default)]
pub struct AddressSpace {
    /// Sorted and disjoint.
    spans: Vec<Span>,
    swizzles: bool,
}

impl AddressSpace {
    /// Gathers spans that do not overlap. Those that continue each other in both guest and host become one.
    pub fn new(mut spans: Vec<Span>) -> Self {
        spans.sort_unstable_by_key(Span::address);
        spans.dedup_by(|next, last| {
            let continues = last.address + last.len == next.address
                && last.host.wrapping_add(last.len as usize) == next.host
                && last.writable == next.writable;
            if continues {
                last.len += next.len;
            }
            continues
        });
        Self {
            spans,
            swizzles: false,
        }
    }

    pub fn with_swizzling(self, swizzles: bool) -> Self {
        Self { swizzles, ..self }
    }

    /// Whether accesses to tiled surfaces swizzle bit 6 of their addresses.
    #[allow(dead_code)]
    pub fn swizzles(&self) -> bool {
        self.swizzles
    }

    /// The whole span that contains `address`. This is a binary search: keep the result for the next access.
    #[inline]
    pub fn find(&self, address: u64) -> Option<Span> {
        let address = address & ADDRESS_MASK;
        let span =
            self.spans[..self.spans.partition_point(|span| span.address <= address)].last()?;
        (address - span.address < span.len).then_some(*span)
    }

    /// What is mapped from `address` on, up to `len` bytes. Empty if `address` is not mapped.
    pub fn span_from(&self, address: u64, len: u64) -> Span {
        let address = address & ADDRESS_MASK;
        self.find(address).map_or(
            Span {
                address,
                ..Span::EMPTY
            },
            |span| span.slice(address - span.address, len),
        )
    }

    /// Copies guest memory out. The range may cross from one object into its neighbour.
    pub fn read(&self, mut address: u64, mut bytes: &mut [u8]) -> Result<(), Fault> {
        while !bytes.is_empty() {
            let span = self.span_from(address, bytes.len() as u64);
            if span.is_empty() {
                return Err(Fault::Unmapped {
                    address,
                    write: false,
                });
            }
            let (now, later) = bytes.split_at_mut(span.len as usize);
            // SAFETY: the span is readable for its whole length, which is that of `now`.
            unsafe { std::ptr::copy(span.host, now.as_mut_ptr(), now.len()) };
            (address, bytes) = (span.address + span.len, later);
        }
        Ok(())
    }

    /// Copies into guest memory. The range may cross from one object into its neighbour.
    pub fn write(&self, mut address: u64, mut bytes: &[u8]) -> Result<(), Fault> {
        while !bytes.is_empty() {
            let span = self.span_from(address, bytes.len() as u64);
            if span.is_empty() || !span.writable {
                return Err(Fault::Unmapped {
                    address,
                    write: true,
                });
            }
            let (now, later) = bytes.split_at(span.len as usize);
            // SAFETY: the span is writable for its whole length, which is that of `now`.
            unsafe { std::ptr::copy(now.as_ptr(), span.host, now.len()) };
            (address, bytes) = (span.address + span.len, later);
        }
        Ok(())
    }

    /// Reads one value, at any alignment.
    pub fn load<T: Pod>(&self, address: u64) -> Result<T, Fault> {
        let mut value = T::zeroed();
        self.read(address, bytemuck::bytes_of_mut(&mut value))?;
        Ok(value)
    }

    /// Reads a run of dwords, such as a command.
    pub fn dwords(&self, address: u64, count: usize) -> Result<SmallVec<[u32; 20]>, Fault> {
        let mut words = SmallVec::from_elem(0, count);
        self.read(address, bytemuck::cast_slice_mut(&mut words))?;
        Ok(words)
    }

    /// Reads a piece of state.
    pub fn packet<P: Packet>(&self, generation: Generation, address: u64) -> Result<P, Fault> {
        Ok(P::unpack(
            generation,
            &self.dwords(address, P::dwords(generation))?,
        )?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_outside_a_span_translates() {
        let mut bytes = [0u8; 64];
        // SAFETY: `bytes` outlives the address space.
        let space = AddressSpace::new(vec![unsafe {
            Span::new(0x8000_0000_1000, bytes.as_mut_ptr(), 32, true)
        }]);
        let span = space.find(0xffff_8000_0000_101f).unwrap();
        assert!(span.translate(0x8000_0000_101c, 4).is_some());
        for (address, len) in [
            (0x8000_0000_101d, 4),
            (0x8000_0000_0fff, 2),
            (0x8000_0000_1001, u64::MAX),
            (0, 1),
        ] {
            assert!(span.translate(address, len).is_none());
        }
        assert!(space.write(0x8000_0000_101e, &[0xff; 4]).is_err());
        assert_eq!(bytes[32..], [0; 32]);
    }

    #[test]
    fn reads_cross_objects_and_read_only_objects_refuse_writes() {
        let mut low = [1u8; 4];
        let mut high = [2u8; 4];
        // SAFETY: both arrays outlive the address space.
        let spans = unsafe {
            vec![
                Span::new(4, high.as_mut_ptr(), 4, false),
                Span::new(0, low.as_mut_ptr(), 4, true),
            ]
        };
        let space = AddressSpace::new(spans);
        assert_eq!(space.load::<u32>(2).unwrap(), 0x0202_0101);
        assert!(space.write(4, &[0]).is_err());
    }
}
