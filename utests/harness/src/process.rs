//! Running a program to its end, or to a time limit.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// What a program did. Its `Display` is a report fit for a failure message.
#[derive(Clone, Debug)]
pub struct Finished {
    /// `None` when the program was ended at its time limit.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn success(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    pub fn code(&self) -> Option<i32> {
        self.status?.code()
    }
}

impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const LAST_LINES: usize = 60;
        match self.status {
            Some(status) => writeln!(f, "{status}")?,
            None => writeln!(f, "ended at its time limit")?,
        }
        for text in [&self.stdout, &self.stderr] {
            let earlier = text.lines().count().saturating_sub(LAST_LINES);
            text.lines()
                .skip(earlier)
                .try_for_each(|line| writeln!(f, "{line}"))?;
        }
        Ok(())
    }
}

/// Runs `command` with no input and collects its output. Past `limit`, it is ended with all that it started.
pub fn run(command: &mut Command, limit: Duration) -> io::Result<Finished> {
    // Files, unlike pipes, neither fill up nor stay open in a grandchild.
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    command
        .stdin(Stdio::null())
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?)
        .process_group(0);
    let mut child = command.spawn().map_err(|error| {
        io::Error::new(
            error.kind(),
            format!("cannot start {}: {error}", command.get_program().display()),
        )
    })?;
    let group = child.id() as libc::pid_t;
    let (sender, receiver) = mpsc::channel();
    let status = std::thread::scope(|scope| {
        scope.spawn(move || sender.send(child.wait()));
        receiver.recv_timeout(limit).ok().or_else(|| {
            // SAFETY: takes no pointers, and the group is the one made above for this child.
            unsafe { libc::killpg(group, libc::SIGKILL) };
            None
        })
    });
    Ok(Finished {
        status: status.transpose()?,
        stdout: text(stdout)?,
        stderr: text(stderr)?,
    })
}

fn text(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
