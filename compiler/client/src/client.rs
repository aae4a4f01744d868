//! The driver's side of a build: limits, the cache, and the compiler processes that it keeps.

use crate::cache::{self, Cache};
use crate::limits::{self, Budget};
use crate::wire::Job;
use crate::{Failure, FailureKind, Input, Options, Output, Request};
use crate::{locate, pool, variables};
use std::path::PathBuf;

/// Builds a program as the environment says. Any thread may call this.
pub fn build(request: &Request) -> Result<Output, Failure> {
    variables::check()?;
    Client::from_env().build(request)
}

/// Ends the compiler processes that are not at work. The next build starts one again.
pub fn unload_compiler() {
    pool::get().clear();
}

/// How builds are done.
#[derive(Clone, Debug)]
pub struct Client {
    /// The compiler's executable.
    pub compiler: PathBuf,
    /// The folder of the program cache, if there is one.
    pub cache: Option<PathBuf>,
    /// The most bytes that the cache keeps.
    pub cache_bytes: u64,
    /// The limits of one build.
    pub budget: Budget,
}

impl Client {
    /// The settings that the environment gives.
    pub fn from_env() -> Self {
        Self {
            compiler: locate::compiler(),
            cache: cache::folder_from_env(),
            cache_bytes: cache::size_from_env(),
            budget: Budget::from_env(),
        }
    }

    /// Builds a program, or finds it in the cache.
    pub fn build(&self, request: &Request) -> Result<Output, Failure> {
        check_size(&request.input)?;
        Options::parse(&request.options, request.goal)?;
        let folder = std::env::current_dir().unwrap_or_else(|_| "/".into());
        let cache = self.cache.as_deref().map(|folder| Cache {
            folder,
            capacity: self.cache_bytes,
        });
        let slot = cache.and_then(|cache| cache.slot(request, &self.compiler));
        if let Some(output) = slot.as_ref().and_then(|slot| slot.load(&folder)) {
            return Ok(output);
        }
        let job = Job {
            request: request.clone(),
            folder: folder.into(),
            memory: self.budget.memory,
        };
        let reply = pool::get().run(&self.compiler, &job, self.budget)?;
        if let (Some(slot), Ok(output), Some(files)) = (slot, &reply.result, &reply.files) {
            slot.store(output, files);
        }
        reply.result
    }
}

fn check_size(input: &Input) -> Result<(), Failure> {
    let (what, size, limit) = match input {
        Input::Source { text, headers, .. } => {
            let headers: usize = headers.iter().map(|header| header.text.len()).sum();
            ("the source has", text.len() + headers, limits::SOURCE_BYTES)
        }
        Input::SpirV { module, .. } | Input::Spir(module) => {
            ("the module has", module.len(), limits::BINARY_BYTES)
        }
        Input::Ir { text, .. } => ("the IR has", text.len(), limits::BINARY_BYTES),
        Input::Objects(objects) => (
            "the objects have",
            objects.iter().map(Vec::len).sum(),
            limits::BINARY_BYTES,
        ),
    };
    if size > limit {
        let message = format!("{what} {size} bytes, and the limit is {} MiB", limit >> 20);
        return Err(Failure::new(FailureKind::Program, message));
    }
    Ok(())
}
