//! Building programs: sources as people have them, errors, linking, SPIR and SPIR-V, and the cache.
//!
//! These tests speak to the compiler as the driver does, and run what it gives through the API.

#[path = "programs/cache.rs"]
mod cache;
#[path = "programs/modules.rs"]
pub mod modules;
#[path = "programs/sources.rs"]
mod sources;
mod spirv;

use cruller_client::{Client, Failure, Goal, Input, Request, Target};
use cruller_platforms::{Feature, Platform};
use cruller_program::Program;
use cruller_program::elf::{self, Binary};

fn target(name: &str) -> Target {
    let platform = Platform::by_name(name).unwrap();
    let table =
        cruller_isa_model::api::Extensions::load(&cruller_utests::root().join("isa")).unwrap();
    let offered = table.offered(|feature| platform.has(Feature::by_name(feature).unwrap()));
    Target {
        rules: String::new(),
        platform: name.into(),
        extensions: offered.into_iter().map(Into::into).collect(),
    }
}

/// A client with no cache.
fn client() -> Client {
    Client {
        compiler: cruller_utests::artefacts().compiler(),
        cache: None,
        ..Client::from_env()
    }
}

fn request(input: Input, options: &str, goal: Goal) -> Request {
    Request::new(target("skl"), input, options, goal)
}

fn make(input: Input, options: &str, goal: Goal) -> Result<Vec<u8>, Failure> {
    client()
        .build(&request(input, options, goal))
        .map(|output| output.bytes)
}

#[track_caller]
fn build(source: impl Into<Vec<u8>>, options: &str) -> Vec<u8> {
    make(Input::source(source), options, Goal::Executable)
        .unwrap_or_else(|failure| panic!("{failure}"))
}

#[track_caller]
fn program(file: &[u8]) -> Program {
    let Ok(Binary::Executable(program)) = elf::read(file) else {
        panic!("not an executable")
    };
    program
}
