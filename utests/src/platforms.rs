//! Running a test's body on many platforms.
//!
//! The loader and the driver read their environment once, so each run is a process of its own: the test program
//! starts itself again with only the current test selected. That process passes over the calls here until it meets
//! the one that started it, runs that body, and exits. So a test must make the same calls in both processes.

use std::cell::Cell;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::Command;

use cruller_platforms::Platform;

use crate::{Finished, Gpu, artefacts};

/// Limits the tests to the platforms that it lists, separated by commas.
const PLATFORMS_VARIABLE: &str = "CRULLER_TEST_PLATFORMS";
/// Tells a child which of its test's calls to [`in_child`] is its own.
const CALL_VARIABLE: &str = "CRULLER_TEST_CALL";
/// A child prints these around its body.
const STARTED: &str = "\n[the body starts]\n";
const ENDED: &str = "[the body ended]\n";

thread_local! {
    /// Each test has its own thread, which bears its name.
    static CALLS: Cell<u32> = const { Cell::new(0) };
}

/// Runs `body` in a new process, whose command `prepare` makes from the test program's path. It must succeed.
///
/// Returns what the body printed. In a process started for another call, it does nothing and returns `None`.
#[track_caller]
pub fn in_child(prepare: impl FnOnce(&Path) -> Command, body: impl FnOnce()) -> Option<Finished> {
    let call = CALLS.replace(CALLS.get() + 1).to_string();
    if let Ok(own) = std::env::var(CALL_VARIABLE) {
        if own == call {
            mark(STARTED);
            let passed = catch_unwind(AssertUnwindSafe(body)).is_ok();
            mark(ENDED);
            std::process::exit(i32::from(!passed));
        }
        return None;
    }
    let thread = std::thread::current();
    let mut command = prepare(&std::env::current_exe().expect("the test program has a path"));
    command.args([
        thread.name().expect("this is a test's own thread"),
        "--exact",
        "--nocapture",
        "--include-ignored",
    ]);
    let mut finished = crate::run(command.env(CALL_VARIABLE, call));
    assert!(
        finished.success() && finished.stdout.contains(ENDED),
        "{finished}"
    );
    let (_, printed) = finished
        .stdout
        .split_once(STARTED)
        .expect("a body that ended had started");
    finished.stdout = printed.replace(ENDED, "");
    Some(finished)
}

fn mark(text: &str) {
    let mut stdout = std::io::stdout();
    // A test may close its streams on purpose. Its parent then misses the mark, and says so.
    let _ = stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush());
}

/// Calls `body`, in this process, for each platform that `wanted` accepts. Then it fails if any call did.
#[track_caller]
pub fn for_each_platform(wanted: impl Fn(&Platform) -> bool, body: impl Fn(&'static Platform)) {
    let list = std::env::var(PLATFORMS_VARIABLE).unwrap_or_default();
    let is_chosen = chosen_by(&list);
    let platforms: Vec<_> = Platform::all()
        .iter()
        .filter(|platform| wanted(platform))
        .collect();
    assert!(!platforms.is_empty(), "the test applies to no platform");
    let mut failed = Vec::new();
    for platform in platforms {
        if is_chosen(platform) && catch_unwind(AssertUnwindSafe(|| body(platform))).is_err() {
            eprintln!("-- that was on {}", platform.name);
            failed.push(platform.name);
        }
    }
    assert!(failed.is_empty(), "failed on {}", failed.join(", "));
}

/// Runs `body` on the built-in simulator, in strict mode, as each platform that `wanted` accepts.
#[track_caller]
pub fn on_platforms_where(wanted: impl Fn(&Platform) -> bool, body: impl Fn(&Gpu)) {
    for_each_platform(wanted, |platform| {
        show(in_child(
            |program| artefacts().on_sim(platform.name, program),
            || body(&Gpu::open(platform)),
        ));
    });
}

/// Runs `body` on the built-in simulator, in strict mode, as every platform.
#[track_caller]
pub fn on_every_platform(body: impl Fn(&Gpu)) {
    on_platforms_where(|_| true, body);
}

/// Runs `body` on the built-in simulator, in strict mode, as each named platform.
#[track_caller]
pub fn on_platforms(names: &[&str], body: impl Fn(&Gpu)) {
    on_platforms_where(among(names), body);
}

/// Runs `body` on the driver's hardware path, over the shim in strict mode, as each named platform.
#[track_caller]
pub fn on_shim(names: &[&str], body: impl Fn(&Gpu)) {
    for_each_platform(among(names), |platform| {
        show(in_child(
            |program| artefacts().on_shim(platform.name, program),
            || body(&Gpu::open(platform)),
        ));
    });
}

/// All platforms if the list is empty. A name that is none would let every test pass unrun, so it fails.
fn chosen_by(list: &str) -> impl Fn(&Platform) -> bool {
    let names: Vec<_> = list
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .collect();
    if let Some(unknown) = names.iter().find(|name| Platform::by_name(name).is_none()) {
        panic!("{PLATFORMS_VARIABLE} names `{unknown}`, which is no platform");
    }
    move |platform| names.is_empty() || names.contains(&platform.name)
}

fn among(names: &[&str]) -> impl Fn(&Platform) -> bool {
    if let Some(unknown) = names.iter().find(|name| Platform::by_name(name).is_none()) {
        panic!("there is no platform {unknown}");
    }
    |platform| names.contains(&platform.name)
}

/// Passes a child's output on to the test runner, which shows it with `--nocapture`.
fn show(finished: Option<Finished>) {
    if let Some(finished) = finished {
        print!("{}", finished.stdout);
        eprint!("{}", finished.stderr);
    }
}

#[test]
#[should_panic(expected = "`hws`, which is no platform")]
fn a_misspelt_platform_fails() {
    let _ = chosen_by("skl,hws");
}
