//! Expands `isa/gen*.toml` into the enums of the instruction model and one `Isa` for each generation.
//!
//! The expansion is data. The types that it fills in are in `hardware/instructions/src/tables.rs`.

mod enums;
mod layout;
mod sets;

use std::fmt::Debug;

use cruller_isa_model::instructions::Instructions;
use cruller_isa_model::platforms::{self, Platforms};
use cruller_isa_model::source::isa_dir;
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use crate::camel;
use crate::track::{rebuild_on, table_error};

pub fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let part: Ident = syn::parse2(input)?;
    let isa = isa_dir();
    let platforms = Platforms::load(&isa).map_err(table_error)?;
    let tables = Instructions::load(&isa, &platforms).map_err(table_error)?;
    let items = match part.to_string().as_str() {
        "enums" => enums::expand(&tables),
        "sets" => [layout::types(&tables), sets::expand(&tables)]
            .into_iter()
            .collect(),
        _ => return Err(syn::Error::new(part.span(), "expected `enums` or `sets`")),
    };
    let tracking = rebuild_on(
        tables
            .files
            .iter()
            .cloned()
            .chain([isa.join(platforms::FILE)]),
    );
    Ok(quote!(#tracking #items))
}

/// Types keep the manuals' capitals: `UD`.
fn type_variant(name: &str) -> Ident {
    format_ident!("{}", name.to_uppercase())
}

/// The codec's name for a word of the tables' vocabulary.
fn same_variant(value: impl Debug) -> Ident {
    format_ident!("{value:?}")
}

fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or(quote!(None), |value| quote!(Some(#value)))
}
