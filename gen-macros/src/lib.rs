//! Procedural macros that expand the tables into Rust.

mod api;
mod hardware;
mod instructions;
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

fn finish(expansion: syn::Result<proc_macro2::TokenStream>) -> TokenStream {
    expansion.unwrap_or_else(syn::Error::into_compile_error).into()
}
