//! Explains a kernel with the help of the simulator: `CRULLER_CHECK` and `CRULLER_PROFILE`.
//!
//! The simulator answers by instruction, work-group, thread and lane. Here that becomes a line of source, a
//! work-item and an argument. Launches run one at a time while either is on.

mod check;
mod profile;
mod source;

use std::borrow::Cow;
use std::io::Write;
use std::sync::{Arc, LazyLock, Mutex, Once, Weak};

use cruller_program::Program;
use cruller_sim_protocol::SimWatch;
use rustc_hash::FxHashSet;

use crate::gpu::{self, Context, Fence, Launch};
use crate::sync::lock;
use profile::Profile;
use source::Source;

/// What the user has asked for, as the flags of a watch.
static FLAGS: LazyLock<u32> = LazyLock::new(|| {
    let flag = |name, flag| {
        if std::env::var_os(name).is_some_and(|value| !value.is_empty() && value != "0") {
            flag
        } else {
            0
        }
    };
    flag("CRULLER_CHECK", SimWatch::CHECK) | flag("CRULLER_PROFILE", SimWatch::PROFILE)
});

static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct State {
    /// The text that each program was built from.
    sources: Vec<(Weak<Program>, Arc<[u8]>)>,
    /// The places that have been reported.
    reported: FxHashSet<check::Place>,
    profiles: Vec<Profile>,
}

pub(crate) fn is_on() -> bool {
    *FLAGS != 0
}

/// An application's build options, with the one that keeps every access in the code when it is to be checked.
pub(crate) fn build_options(options: &[u8]) -> Cow<'_, [u8]> {
    if *FLAGS & SimWatch::CHECK == 0 {
        options.into()
    } else {
        [b"-cruller-check ", options].concat().into()
    }
}

/// Keeps a program's text, to quote from it.
pub(crate) fn remember_source(program: &Arc<Program>, text: &[u8]) {
    if is_on() {
        let sources = &mut lock(&STATE).sources;
        sources.retain(|(program, _)| program.strong_count() > 0);
        sources.push((Arc::downgrade(program), text.into()));
    }
}

/// Runs a launch to its end, and reports what was wrong in it.
pub(crate) fn launch(context: &Context, launch: &Launch) -> gpu::Result<Fence> {
    let (fence, observation) = context.watch(launch, *FLAGS)?;
    let Some(observation) = observation else {
        static WARNED: Once = Once::new();
        WARNED.call_once(|| say("cruller: checking and profiling need a simulated device\n"));
        return Ok(fence);
    };
    let program = launch.module.program();
    let kernel = &program.kernels[launch.kernel];
    let state = &mut *lock(&STATE);
    let text = state
        .sources
        .iter()
        .find(|(known, _)| known.as_ptr() == Arc::as_ptr(program));
    let text = text.map(|(_, text)| text.clone()).unwrap_or_default();
    let source = Source::new(kernel, &text);

    let mut problems: Vec<_> = (observation.findings.iter())
        .map(|found| check::Problem {
            found,
            source: &source,
            range: launch.range,
            regions: &observation.regions,
        })
        .collect();
    problems.sort_by_key(|problem| problem.found.finding.actor.instruction);
    for problem in problems
        .into_iter()
        .filter(|problem| state.reported.insert(problem.place()))
    {
        let report = problem.to_string();
        say(&report);
        log(report.lines().next().unwrap_or_default());
    }

    if *FLAGS & SimWatch::PROFILE != 0 {
        static AT_EXIT: Once = Once::new();
        // SAFETY: The function takes nothing, and does not unwind.
        AT_EXIT.call_once(|| _ = unsafe { libc::atexit(at_exit) });
        let index = state
            .profiles
            .iter()
            .position(|profile| profile.is_of(kernel))
            .unwrap_or_else(|| {
                state.profiles.push(Profile::new(
                    context.device().platform(),
                    kernel.clone(),
                    text.clone(),
                ));
                state.profiles.len() - 1
            });
        state.profiles[index].add(&observation.counts);
    }
    Ok(fence)
}

/// Prints the profiles of the launches since the last call, and returns the number of problems found so far.
pub fn finish() -> usize {
    let state = &mut *lock(&STATE);
    state
        .profiles
        .sort_by_key(|profile| std::cmp::Reverse(profile.total().slots));
    state
        .profiles
        .drain(..)
        .for_each(|profile| say(&profile.to_string()));
    state.reported.len()
}

extern "C" fn at_exit() {
    // Nothing can be done about a failure this late, but it must not take the application's status with it.
    let _ = std::panic::catch_unwind(finish);
}

fn say(text: &str) {
    // A closed standard error is the application's business.
    let _ = std::io::stderr().write_all(text.as_bytes());
}

/// Appends a problem's first line to `CRULLER_CHECK_LOG`, from which `cruller exec` takes its exit status.
fn log(line: &str) {
    if let Some(path) = std::env::var_os("CRULLER_CHECK_LOG") {
        let file = std::fs::File::options()
            .create(true)
            .append(true)
            .open(&path);
        if let Err(error) = file.and_then(|mut file| file.write_all(format!("{line}\n").as_bytes()))
        {
            say(&format!(
                "cruller: cannot write {}: {error}\n",
                path.display()
            ));
        }
    }
}
