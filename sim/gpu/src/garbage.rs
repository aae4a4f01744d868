//! What strict mode puts where hardware defines nothing.

use std::sync::LazyLock;

static NOISE: LazyLock<[u64; 1024]> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(0);
    std::array::from_fn(|_| random.u64(..))
});

/// Every thread starts with this, and for a short kernel a random number for each word would cost more than the
/// kernel. So one number disguises a whole run of fixed noise.
pub(crate) fn fill(bytes: &mut [u8], random: &mut fastrand::Rng) {
    let (words, rest) = bytes.as_chunks_mut::<8>();
    for run in words.chunks_mut(NOISE.len()) {
        let key = random.u64(..);
        run.iter_mut()
            .zip(&*NOISE)
            .for_each(|(word, noise)| *word = (noise ^ key).to_le_bytes());
    }
    random.fill(rest);
}

/// The bytes of a dword that a read of `size` bytes does not define.
pub(crate) fn above(size: usize) -> u32 {
    u32::MAX
        .checked_shl(size as u32 * u8::BITS)
        .map_or(0, |undefined| 0xa5c3_9e00 & undefined)
}
