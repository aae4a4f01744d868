//! How long dispatches take, and so how much of a launch one batch may have.
//!
//! Linux resets a GPU that it cannot interrupt for some seconds, and cancels a batch 20 s after its submission, waiting
//! included. So launches are cut, and the queue is bounded, by the times that earlier batches took. The unit of work is
//! the wave: as many work-groups as the GPU holds at once.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rustc_hash::{FxHashMap, FxHasher};

use super::{Arg, Launch, lock};

/// The time of one batch where other work, such as the desktop's, must wait for all of it.
const BATCH_TIME: Duration = Duration::from_millis(100);
const PREEMPTIBLE_BATCH_TIME: Duration = Duration::from_millis(500);
/// The batches of that length that may be queued.
pub(super) const QUEUED_BATCHES: u32 = 4;
/// Waves in the first dispatch of a kernel. Each may take 0.6 s before any part is reset.
pub(super) const FIRST_WAVES: usize = 4;
/// How much larger than any that was measured a dispatch may be. Later work-groups may have more to do.
const GROWTH: usize = 16;
/// The kinds of launch that a program remembers.
const REMEMBERED: usize = 1024;

pub(super) fn batch_time(preemptible: bool) -> Duration {
    if preemptible {
        PREEMPTIBLE_BATCH_TIME
    } else {
        BATCH_TIME
    }
}

/// What is known of one kind of launch.
#[derive(Default)]
pub(super) struct Pace(Mutex<Option<Measured>>);

#[derive(Clone, Copy)]
struct Measured {
    wave: Duration,
    most_waves: usize,
}

/// A dispatch, and the time that it should take.
pub(super) struct Estimate {
    pace: Arc<Pace>,
    waves: usize,
    pub time: Duration,
}

impl Pace {
    /// The most waves of a dispatch that is to take `time`.
    pub fn waves_in(&self, time: Duration) -> usize {
        lock(&self.0).map_or(FIRST_WAVES, |Measured { wave, most_waves }| {
            let most = most_waves.saturating_mul(GROWTH).max(FIRST_WAVES);
            (time.div_duration_f64(wave) as usize).clamp(1, most)
        })
    }

    /// What has never been measured counts as `unknown`.
    pub fn estimate(self: &Arc<Self>, waves: usize, unknown: Duration) -> Estimate {
        let times = u32::try_from(waves).unwrap_or(u32::MAX);
        Estimate {
            pace: self.clone(),
            waves,
            time: lock(&self.0).map_or(unknown, |measured| measured.wave.saturating_mul(times)),
        }
    }
}

impl Estimate {
    /// Learns that the dispatch took `factor` times as long. Bad news counts at once, and good news by and by.
    pub fn correct(&self, factor: f64) {
        const KEPT: f64 = 0.75;
        let seconds = self.time.as_secs_f64() * factor / self.waves as f64;
        let wave = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        let known = &mut *lock(&self.pace.0);
        let least = known.map_or(Duration::ZERO, |known| known.wave.mul_f64(KEPT));
        *known = Some(Measured {
            wave: wave.max(least).max(Duration::from_nanos(1)),
            most_waves: known.map_or(0, |known| known.most_waves).max(self.waves),
        });
    }
}

/// The paces of a program's kernels.
#[derive(Default)]
pub(super) struct Paces(Mutex<FxHashMap<u64, Arc<Pace>>>);

impl Paces {
    /// Any number of a launch may be the length of a loop. So launches are of one kind only if each of their numbers
    /// has the same order of magnitude.
    pub fn of(&self, launch: &Launch) -> Arc<Pace> {
        let mut kind = FxHasher::default();
        launch.kernel.hash(&mut kind);
        let mut add = |number: usize| number.leading_zeros().hash(&mut kind);
        let range = &launch.range;
        range.global.into_iter().for_each(&mut add);
        range.local.into_iter().for_each(&mut add);
        for arg in launch.args {
            if let Arg::Value(bytes) = arg {
                let number = |word: &[u8]| {
                    (word.iter().rev()).fold(0, |number, &byte| number << 8 | usize::from(byte))
                };
                bytes
                    .chunks(size_of::<u32>())
                    .map(number)
                    .for_each(&mut add);
            }
        }
        let mut paces = lock(&self.0);
        if paces.len() > REMEMBERED {
            paces.clear();
        }
        paces.entry(kind.finish()).or_default().clone()
    }
}

#[test]
fn a_dispatch_grows_in_steps_and_shrinks_at_once() {
    let pace = Arc::new(Pace::default());
    let run = |wave: Duration| {
        let waves = pace.waves_in(BATCH_TIME);
        let estimate = pace.estimate(waves, BATCH_TIME);
        estimate.correct((wave * waves as u32).div_duration_f64(estimate.time));
        waves
    };
    let fast = [(); 4].map(|()| run(Duration::from_micros(30)));
    assert_eq!(fast, [4, 64, 1024, 3333]);
    let slow = [30, 30, 900, 900].map(|wave| run(Duration::from_millis(wave)));
    assert_eq!(slow, [3333, 3, 3, 1]);
}
