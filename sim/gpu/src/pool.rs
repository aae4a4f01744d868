//! The host threads that share the work-groups of a dispatch.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::process::{PerProcess, lock, spawn};

/// How long a thread polls before it sleeps. Launches come in bursts, and waking costs about as much.
const SPIN: Duration = Duration::from_micros(60);

type Task<'a> = &'a (dyn Fn(usize) + Sync);

#[derive(Default)]
struct Offer {
    /// The lifetime is a lie: [`broadcast`] takes the task back, and waits for those that run it.
    task: Option<Task<'static>>,
    /// The indices that helpers may still take.
    seats: std::ops::Range<usize>,
    helpers: usize,
    sleepers: usize,
}

#[derive(Default)]
struct Pool {
    /// Held by the one caller that has the helpers.
    turn: Mutex<()>,
    offer: Mutex<Offer>,
    offered: Condvar,
    finished: Condvar,
    /// Counts offers, for helpers to poll without the lock.
    round: AtomicU64,
    running: AtomicUsize,
}

static POOL: PerProcess<Pool> = PerProcess::new();

/// Runs `task(0)` here and offers the indices up to `threads` to helpers.
///
/// A helper that comes after `task(0)` has returned is not waited for, so the calls must take their
/// work from one shared queue. `task` must not panic.
pub(crate) fn broadcast(threads: usize, task: Task<'_>) {
    if threads <= 1 {
        return task(0);
    }
    let pool = POOL.get(Pool::default);
    // Another device has the helpers, and with them the cores.
    let Ok(_turn) = pool.turn.try_lock() else {
        return task(0);
    };

    let mut offer = lock(&pool.offer);
    while offer.helpers < threads - 1 {
        let pool = Arc::clone(pool);
        if !spawn("cruller-sim-eu", move || pool.help()) {
            break;
        }
        offer.helpers += 1;
    }
    // SAFETY: `Withdraw` removes the task and waits for its users before this function is left.
    offer.task = Some(unsafe { std::mem::transmute::<Task<'_>, Task<'static>>(task) });
    offer.seats = 1..threads;
    pool.round.fetch_add(1, Ordering::Release);
    let wake = offer.sleepers > 0;
    drop(offer);
    let _withdraw = Withdraw(pool);
    if wake {
        pool.offered.notify_all();
    }
    task(0);
}

struct Withdraw<'a>(&'a Pool);

impl Drop for Withdraw<'_> {
    fn drop(&mut self) {
        let pool = self.0;
        lock(&pool.offer).task = None;
        let idle = || pool.running.load(Ordering::Acquire) == 0;
        if !spin_until(idle) {
            drop(pool.finished.wait_while(lock(&pool.offer), |_| !idle()));
        }
    }
}

impl Pool {
    fn help(&self) {
        let mut seen = 0;
        loop {
            let offered = || self.round.load(Ordering::Acquire) != seen;
            spin_until(offered);
            let mut offer = lock(&self.offer);
            offer.sleepers += 1;
            offer = self
                .offered
                .wait_while(offer, |_| !offered())
                .unwrap_or_else(PoisonError::into_inner);
            offer.sleepers -= 1;
            seen = self.round.load(Ordering::Acquire);
            let (Some(task), Some(seat)) = (offer.task, offer.seats.next()) else {
                continue;
            };
            self.running.fetch_add(1, Ordering::AcqRel);
            drop(offer);
            task(seat);
            let _offer = lock(&self.offer);
            self.running.fetch_sub(1, Ordering::AcqRel);
            self.finished.notify_one();
        }
    }
}

/// Polls for a short while, giving way to any thread that wants this core. False if `done` stayed false.
fn spin_until(done: impl Fn() -> bool) -> bool {
    let start = Instant::now();
    while !done() {
        if start.elapsed() > SPIN {
            return false;
        }
        std::thread::yield_now();
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_work_is_done_when_share_returns() {
        for _ in 0..200 {
            let next = AtomicUsize::new(0);
            let done = AtomicUsize::new(0);
            broadcast(3, &|_| {
                while next.fetch_add(1, Ordering::Relaxed) < 20 {
                    std::hint::black_box((0..2000).map(std::hint::black_box).sum::<u64>());
                    done.fetch_add(1, Ordering::Relaxed);
                }
            });
            assert_eq!(done.into_inner(), 20);
        }
    }
}
