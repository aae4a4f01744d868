//! The host's timer, on which events report all their times.

use std::sync::Mutex;

use crate::gpu;
use crate::sync::lock;

/// How long one comparison of the two clocks is trusted, before their drift could show.
const TRUSTED_NANOSECONDS: u64 = 1_000_000_000;

/// Nanoseconds on the host's timer.
pub fn host_time() -> u64 {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: `time` may be written.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC_RAW, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

/// One moment on the host's timer and on the GPU's.
#[derive(Default)]
pub(super) struct Clock(Mutex<Option<(u64, u64)>>);

impl Clock {
    /// The start and the end of a submission, on the host's timer.
    pub fn to_host(&self, device: &gpu::Device, times: gpu::Times) -> (u64, u64) {
        let mut moment = lock(&self.0);
        moment.take_if(|(host, _)| host_time() - *host > TRUSTED_NANOSECONDS);
        let &mut (host, gpu) = moment.get_or_insert_with(|| compare(device));
        let convert = |time: u64| (host + time).saturating_sub(gpu);
        (convert(times.start), convert(times.end))
    }
}

/// The quickest of a few readings, since the thread may be preempted during one.
fn compare(device: &gpu::Device) -> (u64, u64) {
    let readings = [(); 3].map(|()| {
        let before = host_time();
        let gpu = device.timestamp();
        let after = host_time();
        (after - before, before.midpoint(after), gpu)
    });
    let (_, host, gpu) = readings.into_iter().fold(readings[0], Ord::min);
    (host, gpu)
}
