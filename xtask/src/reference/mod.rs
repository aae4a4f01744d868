//! The manual's reference, generated from the tables.

mod api;
mod builtins;
mod changes;
mod diagram;
mod formats;
mod opcodes;
mod packets;
mod page;
mod platforms;
mod primitives;
mod rules;

use cruller_isa_model::Tables;

pub use self::platforms::overview as platform_overview;
use crate::regen::Files;

/// Where the reference goes, from the top of the tree.
pub const DIR: &str = "docs/reference";

pub fn pages(tables: &Tables) -> Files {
    let pages = [
        platforms::page(tables),
        formats::page(tables),
        opcodes::page(tables),
        rules::page(tables),
        packets::messages(tables),
        packets::commands(tables),
        changes::page(tables),
        builtins::page(tables),
        primitives::page(tables),
        api::page(tables),
    ];
    pages.into_iter().flat_map(page::Page::into_files).collect()
}

/// One form of something, and the generations that have it.
struct Version<'a, T> {
    /// The name of the first of them.
    first: &'a str,
    /// The titles of all of them.
    titles: String,
    value: T,
}

/// The distinct forms that `form` gives for the generations' names.
fn versions<'a, T: PartialEq>(
    tables: &'a Tables,
    form: impl Fn(&'a str) -> Option<T>,
) -> Vec<Version<'a, T>> {
    let mut versions = Vec::<Version<T>>::new();
    for (name, generation) in &tables.platforms.generations {
        let Some(value) = form(name) else { continue };
        match versions.iter_mut().find(|version| version.value == value) {
            Some(version) => version.titles += &format!(", {}", generation.title),
            None => versions.push(Version {
                first: name,
                titles: generation.title.clone(),
                value,
            }),
        }
    }
    versions
}

fn generation_titles(tables: &Tables) -> impl Iterator<Item = &str> {
    tables
        .platforms
        .generations
        .values()
        .map(|generation| generation.title.as_str())
}

fn platform_names(tables: &Tables) -> impl Iterator<Item = &str> {
    tables.platforms.platforms.keys().map(String::as_str)
}
