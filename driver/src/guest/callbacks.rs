//! Calls of the application's functions, which may do anything: block, wait for commands, cause the next callback or
//! end their thread.
//!
//! So whoever runs a context's commands never makes such a call, and leaves it to a thread that does nothing else.

use std::cell::Cell;
use std::collections::VecDeque;
use std::mem::ManuallyDrop;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::floats::in_host_mode;
use crate::log;
use crate::sync::{lock, spawn};

/// Callbacks within callbacks on one stack. Deeper ones go to the thread, so that a chain can have any length.
const MAX_DEPTH: u32 = 8;
/// How long a blocking call waits for callbacks that are due. They may be waiting for its caller.
const PATIENCE: Duration = Duration::from_millis(250);
/// How long the thread stays for more.
const LINGER: Duration = Duration::from_millis(100);

type Callback = Box<dyn FnOnce() + Send>;

/// Callbacks that are due, and the thread that calls them in order.
#[derive(Default)]
pub(crate) struct Callbacks {
    state: Mutex<State>,
    posted: Condvar,
    returned: Condvar,
}

#[derive(Default)]
struct State {
    due: VecDeque<Callback>,
    has_thread: bool,
    posted: u64,
    returned: u64,
    /// How many had returned when a caller last ran out of patience. Nobody waits for the next one again.
    stuck_at: Option<u64>,
}

// Neither has a destructor, so they work in the application's own thread-local destructors too.
thread_local! {
    /// Where this thread leaves the callbacks that it does not call.
    static HOME: Cell<ManuallyDrop<Option<Arc<Callbacks>>>> =
        const { Cell::new(ManuallyDrop::new(None)) };
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    static IS_CALLBACK_THREAD: Cell<bool> = const { Cell::new(false) };
}

fn replace_home(home: Option<Arc<Callbacks>>) -> Option<Arc<Callbacks>> {
    ManuallyDrop::into_inner(HOME.replace(ManuallyDrop::new(home)))
}

/// Whether [`call`] would only take note of a callback.
pub(crate) fn calls_are_deferred() -> bool {
    DEPTH.get() >= MAX_DEPTH
}

/// Calls the application back, now if this thread can afford to.
pub(crate) fn call(callback: impl FnOnce() + Send + 'static) {
    if !calls_are_deferred() {
        return call_now(callback);
    }
    let home = replace_home(None);
    replace_home(home.clone());
    home.unwrap_or_default().post(Box::new(callback));
}

/// Calls the application back on this thread.
pub(crate) fn call_now(callback: impl FnOnce()) {
    DEPTH.set(DEPTH.get() + 1);
    let unwinding = Unwinding;
    in_host_mode(callback);
    std::mem::forget(unwinding);
    DEPTH.set(DEPTH.get() - 1);
}

/// Is dropped only if a callback never returns, as when Python exits and ends its thread with `pthread_exit`.
struct Unwinding;

impl Drop for Unwinding {
    /// Unwinding any further would abort the process, so the thread ends here.
    fn drop(&mut self) {
        if std::thread::panicking() {
            DEPTH.set(DEPTH.get() - 1);
            return;
        }
        log::write(format_args!("a callback ended its thread, or threw"));
        if let Some(home) = replace_home(None).filter(|_| IS_CALLBACK_THREAD.get()) {
            let mut state = lock(&home.state);
            state.has_thread = false;
            home.note_return(&mut state);
            home.start_thread(&mut state);
        }
        // SAFETY: The driver holds no lock during a callback, and no other thread borrows from its frames.
        unsafe { libc::syscall(libc::SYS_exit, 0) };
    }
}

impl Callbacks {
    /// Runs `body`, and leaves every callback that it causes to the thread. `body` does not unwind.
    pub fn defer_in<T>(self: &Arc<Self>, body: impl FnOnce() -> T) -> T {
        let outer_home = replace_home(Some(self.clone()));
        let outer_depth = DEPTH.replace(MAX_DEPTH);
        let result = body();
        DEPTH.set(outer_depth);
        replace_home(outer_home);
        result
    }

    /// Gives the callbacks that are due some time to return. OpenCL does not promise it, but applications expect that
    /// a command's callbacks have run once they have waited for it.
    pub fn catch_up(&self) {
        let state = lock(&self.state);
        let due = state.posted;
        if state.returned == due || state.stuck_at == Some(state.returned) || DEPTH.get() > 0 {
            return;
        }
        let (mut state, patience) = (self.returned)
            .wait_timeout_while(state, PATIENCE, |state| state.returned < due)
            .unwrap_or_else(PoisonError::into_inner);
        if patience.timed_out() {
            state.stuck_at = Some(state.returned);
        }
    }

    fn post(self: &Arc<Self>, callback: Callback) {
        let mut state = lock(&self.state);
        state.due.push_back(callback);
        state.posted += 1;
        self.start_thread(&mut state);
        self.posted.notify_one();
    }

    fn start_thread(self: &Arc<Self>, state: &mut State) {
        if state.has_thread || state.due.is_empty() {
            return;
        }
        let callbacks = self.clone();
        match spawn("cruller-callback", move || callbacks.serve()) {
            Ok(()) => state.has_thread = true,
            Err(error) => log::write(format_args!("callbacks must wait for a thread: {error}")),
        }
    }

    fn serve(self: Arc<Self>) {
        replace_home(Some(self.clone()));
        IS_CALLBACK_THREAD.set(true);
        while let Some(callback) = self.next() {
            // The panic hook has logged it.
            let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| call_now(callback)));
            self.note_return(&mut lock(&self.state));
        }
        replace_home(None);
    }

    fn next(&self) -> Option<Callback> {
        let (mut state, _) = (self.posted)
            .wait_timeout_while(lock(&self.state), LINGER, |state| state.due.is_empty())
            .unwrap_or_else(PoisonError::into_inner);
        let callback = state.due.pop_front();
        state.has_thread = callback.is_some();
        callback
    }

    fn note_return(&self, state: &mut State) {
        state.returned += 1;
        self.returned.notify_all();
    }
}
