//! Atomic operations, which must be atomic on the host too: work-groups run on several of its threads.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU32, AtomicU64};

use cruller_commands::messages::{AtomicOp, FloatAtomicOp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Integer(AtomicOp),
    Float(FloatAtomicOp),
}

impl Operation {
    pub fn integer(op: AtomicOp) -> Result<Self, crate::Fault> {
        match op {
            AtomicOp::Cmpwr8b => Err(crate::Fault::NotModelled(
                "the 8-byte compare and write".into(),
            )),
            _ => Ok(Self::Integer(op)),
        }
    }

    /// What replaces `old`, for values of `size` bytes. Only that many bytes of the result count.
    #[inline]
    pub fn updated(self, old: u64, [a, b]: [u64; 2], size: usize) -> u64 {
        let signed = |value: u64| (value << (64 - size * 8)).cast_signed();
        let float = |value: u64| f32::from_bits(value as u32);
        let choose = |replace: bool, new: u64| if replace { new } else { old };
        match self {
            Self::Integer(AtomicOp::And) => old & a,
            Self::Integer(AtomicOp::Or) => old | a,
            Self::Integer(AtomicOp::Xor) => old ^ a,
            Self::Integer(AtomicOp::Mov) => a,
            Self::Integer(AtomicOp::Inc) => old.wrapping_add(1),
            Self::Integer(AtomicOp::Dec | AtomicOp::Predec) => old.wrapping_sub(1),
            Self::Integer(AtomicOp::Add) => old.wrapping_add(a),
            Self::Integer(AtomicOp::Sub) => old.wrapping_sub(a),
            Self::Integer(AtomicOp::Revsub) => a.wrapping_sub(old),
            Self::Integer(AtomicOp::Imax) => choose(signed(a) > signed(old), a),
            Self::Integer(AtomicOp::Imin) => choose(signed(a) < signed(old), a),
            Self::Integer(AtomicOp::Umax) => old.max(a),
            Self::Integer(AtomicOp::Umin) => old.min(a),
            Self::Integer(AtomicOp::Cmpwr | AtomicOp::Cmpwr8b) => choose(old == a, b),
            Self::Float(FloatAtomicOp::Max) => float(old).max(float(a)).to_bits().into(),
            Self::Float(FloatAtomicOp::Min) => float(old).min(float(a)).to_bits().into(),
            Self::Float(FloatAtomicOp::Cmpwr) => choose(float(old) == float(a), b),
        }
    }

    /// Updates `size` bytes, 4 or 8, and gives what the lane gets back. Memory that only one host thread can
    /// reach is not `shared`.
    ///
    /// # Safety
    /// `host` must be valid for reading and writing that many bytes.
    #[inline]
    pub unsafe fn apply(self, host: *mut u8, size: usize, operands: [u64; 2], shared: bool) -> u64 {
        let new = |old| self.updated(old, operands, size);
        // SAFETY: the caller vouches for the bytes, and the host's atomics are only used on aligned ones.
        let old = unsafe {
            match (size, shared && host.addr().is_multiple_of(size)) {
                (4, true) => {
                    let update = |old: u32| Some(new(old.into()) as u32);
                    AtomicU32::from_ptr(host.cast())
                        .fetch_update(SeqCst, SeqCst, update)
                        .unwrap_or_default()
                        .into()
                }
                (_, true) => AtomicU64::from_ptr(host.cast())
                    .fetch_update(SeqCst, SeqCst, |old| Some(new(old)))
                    .unwrap_or_default(),
                (_, false) => {
                    let old = super::scattered::load(host, size);
                    super::scattered::store(host, size, new(old));
                    old
                }
            }
        };
        if self == Self::Integer(AtomicOp::Predec) {
            new(old)
        } else {
            old
        }
    }
}
