//! Explains a kernel with the help of the simulator: `CRULLER_CHECK` and `CRULLER_PROFILE`.
//!
//! The simulator answers by instruction, work-group, thread and lane. Here that becomes a line of source, a
//! work-item and an argument. Launches run one at a time while either is on.

mod check;
mod memory;
mod output;
mod profile;
mod report;
mod settings;
mod source;
pub(crate) mod timeline;

use std::borrow::Cow;
use std::sync::{Arc, LazyLock, Mutex, Once, Weak};

use cruller_program::{Kernel, Program};
use cruller_sim_protocol::{Finding, SimWatch};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::cl::*;
use crate::gpu::{self, Context, Fence, Launch, Observation};
use crate::sync::lock;
pub use output::start_json;
use output::{append_json, append_line, say};
use profile::Profile;
use report::{LaunchName, Report};
use settings::SETTINGS;
use source::Source;

pub const NOTHING_CHECKED: &str = "cruller: no kernel was checked\n";

static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);

#[derive(Default)]
struct State {
    /// By address.
    programs: FxHashMap<usize, Built>,
    builds: u64,
    launches: u64,
    /// What has been said, or suppressed.
    known: FxHashSet<String>,
    problems: usize,
    has_checked: bool,
    has_finished: bool,
    profiles: Vec<Profile>,
}

struct Built {
    /// Keeps its address from being used again.
    program: Weak<Program>,
    number: u64,
    text: Arc<[u8]>,
}

pub(crate) fn checks() -> bool {
    SETTINGS.check
}

pub(crate) fn is_on() -> bool {
    SETTINGS.check || SETTINGS.profile
}

/// Sees to it that what is left to say is said when the process exits.
pub(crate) fn start() {
    extern "C" fn at_exit() {
        // Nothing can be done about a failure this late, but it must not take the application's status with it.
        let _ = std::panic::catch_unwind(finish);
    }
    static ONCE: Once = Once::new();
    if is_on() || timeline::is_on() {
        // SAFETY: The function takes nothing, and does not unwind.
        ONCE.call_once(|| _ = unsafe { libc::atexit(at_exit) });
    }
}

/// An application's build options, with the one that keeps every access in the code when it is to be checked.
pub(crate) fn build_options(options: &[u8]) -> Cow<'_, [u8]> {
    match checks() {
        true => [b"-cruller-check ", options].concat().into(),
        false => options.into(),
    }
}

/// Keeps a program's text, to quote from it.
pub(crate) fn remember_source(program: &Arc<Program>, text: &[u8]) {
    if is_on() {
        let state = &mut *lock(&STATE);
        state.builds += 1;
        if state.programs.len() == state.programs.capacity() {
            state
                .programs
                .retain(|_, built| built.program.strong_count() > 0);
        }
        let built = Built {
            program: Arc::downgrade(program),
            number: state.builds,
            text: text.into(),
        };
        state.programs.insert(Arc::as_ptr(program).addr(), built);
    }
}

/// Reports a call that failed, unless that is how an application finds out what there is.
pub(crate) fn failed_call(function: &str, code_name: &str, error: &crate::Error) {
    let is_question = function.starts_with("clGet")
        && matches!(
            error.code,
            CL_INVALID_VALUE
                | CL_DEVICE_NOT_FOUND
                | CL_KERNEL_ARG_INFO_NOT_AVAILABLE
                | CL_PROFILING_INFO_NOT_AVAILABLE
        );
    if checks() && !is_question && error.code != CL_DEVICE_NOT_FOUND {
        let report = Report::of_host("failed call", format!("{function}: {code_name}: {error}"));
        lock(&STATE).report(format!("{function} {code_name}"), &report);
    }
}

pub(crate) fn mapped_image(kernel: &Kernel, index: usize) {
    if SETTINGS.watches(&kernel.name) {
        let message = format!(
            "`{}` is launched while its image `{}` is mapped",
            kernel.name, kernel.signature.args[index].name
        );
        lock(&STATE).report(message.clone(), &Report::of_host(memory::MAPPED, message));
    }
}

/// Runs a launch to its end, and reports what was wrong in it.
pub(crate) fn launch(context: &Context, launch: &Launch) -> gpu::Result<Fence> {
    let program = launch.module.program();
    let kernel = &program.kernels[launch.kernel];
    let flags = (u32::from(SETTINGS.check) * SimWatch::CHECK)
        | (u32::from(SETTINGS.profile) * SimWatch::PROFILE);
    let (fence, observation) = match SETTINGS.watches(&kernel.name) {
        true => context
            .watch(launch, flags)
            .map(|(fence, seen)| (fence, Some(seen)))?,
        false => (context.launch_unwatched(launch)?, None),
    };
    let state = &mut *lock(&STATE);
    state.launches += 1;
    match observation {
        None => {}
        Some(None) => state.warn("checking and profiling need a simulated device"),
        Some(Some(observation)) => {
            let built = state.programs.get(&Arc::as_ptr(program).addr());
            let (number, text) = built
                .map(|built| (built.number, built.text.clone()))
                .unwrap_or_default();
            if SETTINGS.check {
                state.check(launch, number, &Source::new(kernel, &text), &observation);
            }
            if SETTINGS.profile {
                let known = state.profiles.iter().position(|each| each.is_of(kernel));
                let index = known.unwrap_or_else(|| {
                    state.profiles.push(Profile::new(
                        context.device().platform(),
                        kernel.clone(),
                        text,
                    ));
                    state.profiles.len() - 1
                });
                state.profiles[index].add(&observation.counts);
            }
        }
    }
    Ok(fence)
}

impl State {
    fn warn(&mut self, text: &str) {
        if self.known.insert(text.into()) {
            say(&format!("cruller: {text}\n"));
        }
    }

    /// Reports with one `key` are one problem.
    fn report(&mut self, key: String, report: &Report) {
        let headline = report.headline();
        if SETTINGS.suppresses(&headline) || !self.known.insert(key) {
            return;
        }
        self.problems += 1;
        SETTINGS
            .log
            .iter()
            .for_each(|log| append_line(log, &headline));
        SETTINGS
            .json
            .iter()
            .for_each(|json| append_json(json, &[report]));
        if self.problems <= SETTINGS.most_reports {
            say(&report.to_string());
        } else {
            self.warn("further problems are only counted (see --max-reports)");
        }
    }

    fn check(&mut self, launch: &Launch, program: u64, source: &Source, observation: &Observation) {
        let kernel = &source.kernel.name;
        if !std::mem::replace(&mut self.has_checked, true) {
            SETTINGS
                .mark
                .iter()
                .for_each(|mark| append_line(mark, kernel));
        }
        if !source.kernel.is_checked() {
            self.warn(&format!(
                "`{kernel}` is from a binary that was not built for checking, so many of its mistakes cannot be seen"
            ));
        }
        let range = launch.range;
        let name = LaunchName {
            kernel: kernel.clone(),
            number: self.launches,
            program,
            global: range.global[..range.dimensions].into(),
            local: range.local[..range.dimensions].into(),
        };
        let mut findings = Vec::from_iter(&observation.findings);
        findings.sort_by_key(|finding| {
            source
                .kernel
                .location(finding.actor.instruction)
                .map(|at| at.line)
        });
        for finding in findings {
            if finding.kind == Finding::TOO_LARGE {
                self.warn(&format!(
                    "`{kernel}` touches too much memory for all its races to be found"
                ));
            } else {
                let (key, report) = check::Problem {
                    finding,
                    source,
                    range,
                    observation,
                }
                .report(name.clone());
                self.report(key, &report);
            }
        }
    }
}

/// Says what is left to say, and returns the number of problems found so far.
pub fn finish() -> usize {
    timeline::flush();
    let state = &mut *lock(&STATE);
    let mut profiles = std::mem::take(&mut state.profiles);
    profiles.sort_by_cached_key(|profile| std::cmp::Reverse(profile.total().slots));
    if profiles.len() > 1 {
        say(&profile::ranking(&profiles));
    }
    profiles
        .iter()
        .for_each(|profile| say(&profile.to_string()));
    if let Some(json) = &SETTINGS.json {
        append_json(json, &Vec::from_iter(profiles.iter().map(Profile::json)));
    }
    let is_first = !std::mem::replace(&mut state.has_finished, true);
    if is_first && checks() && !state.has_checked && SETTINGS.mark.is_none() {
        say(NOTHING_CHECKED);
    }
    state.problems
}
