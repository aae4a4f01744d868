//! The GPU's timestamp counter as nanoseconds that never wrap.

use std::time::Instant;

use cruller_i915::{RegRead, param, reg_read};
use cruller_platforms::Platform;

use super::node::Node;

const NANOSECONDS: u128 = 1_000_000_000;

pub(super) struct Clock {
    hz: u64,
    /// The ticks after which the counter starts again.
    period: u64,
    /// One moment on both clocks. The host's then tells how often the counter has wrapped.
    anchor: (Instant, u64),
}

impl Clock {
    pub fn new(node: &(dyn Node + 'static), platform: &Platform) -> Self {
        let hz = node
            .param(param::CS_TIMESTAMP_FREQUENCY)
            .ok()
            .filter(|&hz| hz > 0);
        let period = 1 << platform.timestamp_bits;
        let anchor = (Instant::now(), period + read(node).unwrap_or(0) % period);
        Self {
            hz: hz.map_or(platform.timestamp_hz.into(), |hz| hz as u64),
            period,
            anchor,
        }
    }

    pub fn now(&self, node: &(dyn Node + 'static)) -> u64 {
        self.nanoseconds(read(node).unwrap_or_else(|| self.expected_ticks()))
    }

    pub fn resolution(&self) -> u64 {
        (NANOSECONDS as u64).div_ceil(self.hz)
    }

    /// The time of a reading from the last half period, which is over half an hour.
    pub fn nanoseconds(&self, ticks: u64) -> u64 {
        (u128::from(unwrap(ticks, self.expected_ticks(), self.period)) * NANOSECONDS
            / u128::from(self.hz)) as u64
    }

    fn expected_ticks(&self) -> u64 {
        self.anchor.1
            + (self.anchor.0.elapsed().as_nanos() * u128::from(self.hz) / NANOSECONDS) as u64
    }
}

fn read(node: &(dyn Node + 'static)) -> Option<u64> {
    node.call(RegRead {
        offset: reg_read::TIMESTAMP | reg_read::WORKAROUND_8B,
        val: 0,
    })
    .ok()
    .map(|read| read.val)
}

/// The number nearest to `expected` that equals `ticks` modulo `period`, a power of two.
fn unwrap(ticks: u64, expected: u64, period: u64) -> u64 {
    let earliest = expected - period / 2;
    earliest + ticks.wrapping_sub(earliest) % period
}

#[test]
fn readings_on_both_sides_of_a_wrap_stay_in_order() {
    assert_eq!(unwrap(250, 515, 256), 506);
    assert_eq!(unwrap(4, 515, 256), 516);
    assert_eq!(unwrap(4, 510, 256), 516);
}
