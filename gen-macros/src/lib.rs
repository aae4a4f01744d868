//! Procedural macros that expand the tables into Rust.

#![forbid(unsafe_code)]

mod api;
mod hardware;
mod instructions;
mod primitives;
mod track;

use proc_macro::TokenStream;

/// Expands the named part of `isa/gen*.toml`.
#[proc_macro]
pub fn instruction_tables(input: TokenStream) -> TokenStream {
    finish(instructions::expand(input.into()))
}

/// Expands the named part of `isa/platforms.toml`, `isa/commands/` and `isa/messages/`.
#[proc_macro]
pub fn hardware_tables(input: TokenStream) -> TokenStream {
    finish(hardware::expand(input.into()))
}

/// Expands the named part of `isa/api/`.
#[proc_macro]
pub fn api_tables(input: TokenStream) -> TokenStream {
    finish(api::expand(input.into()))
}

/// Expands `isa/primitives.toml`.
#[proc_macro]
pub fn primitive_table(_: TokenStream) -> TokenStream {
    finish(primitives::expand())
}

fn finish(expansion: syn::Result<proc_macro2::TokenStream>) -> TokenStream {
    expansion
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// `snake_case` or `UPPER_CASE` as a type or variant name.
fn camel(name: &str) -> proc_macro2::Ident {
    let words = name.split('_').filter(|word| !word.is_empty());
    let name: String = words
        .map(|word| word[..1].to_uppercase() + &word[1..].to_lowercase())
        .collect();
    quote::format_ident!("{name}")
}
