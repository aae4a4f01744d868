//! From virtual registers to the hardware's, with the instructions in the order that they will run in.

mod assign;
mod check;
mod coalesce;
mod copies;
mod flags;
mod liveness;
mod schedule;
mod spill;

pub use assign::Assignment;
pub use check::check;
use cruller_platforms::Platform;
use liveness::Lifetimes;
pub use spill::scratch_limit;

use crate::mir::Program;

/// Registers that the scheduler leaves alone, so that gaps between values do not make allocation fail.
const SLACK: u32 = 10;
/// Rounds of spilling after which a kernel is given up.
const SPILL_ROUNDS: u32 = 24;

/// Takes the flags and the copies out of a program as it was selected.
pub fn prepare(program: &mut Program) {
    flags::allocate(program);
    copies::forward_scalars(program);
    program.mark_fresh_writes();
    coalesce::coalesce(program);
    copies::remove_repeats(program);
}

/// Schedules and allocates within the first `available` registers, if all values fit in them.
/// If not, the program is left in the order that needs the fewest.
pub fn allocate(program: &mut Program, platform: &Platform, available: u32) -> Option<Assignment> {
    schedule::reduce_pressure(program, available - SLACK);
    let lifetimes = Lifetimes::new(program);
    if lifetimes.peak(program) > available {
        return None;
    }
    for slack in [SLACK, 2 * SLACK, 4 * SLACK] {
        let mut eager = program.clone();
        schedule::hide_latency(&mut eager, platform, &lifetimes, available - slack);
        if let Some(assignment) = assign::assign(&eager, &Lifetimes::new(&eager), available) {
            *program = eager;
            return Some(assignment);
        }
    }
    assign::assign(program, &lifetimes, available)
}

/// Keeps values in scratch space until the others fit.
pub fn allocate_with_spills(
    program: &mut Program,
    platform: &Platform,
    available: u32,
) -> Option<Assignment> {
    (0..SPILL_ROUNDS).find_map(|round| {
        spill::spill(program, platform, available - 4 - 3 * round, round == 0);
        allocate(program, platform, available)
    })
}
