//! Expands the API tables.

mod entries;
mod offers;
mod queries;
mod types;

use cruller_isa_model::api::Api;
use cruller_isa_model::source::isa_dir;
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use crate::track::{rebuild_on, table_error};

pub fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let part: Ident = syn::parse2(input)?;
    let api = Api::load(&isa_dir()).map_err(table_error)?;
    let items = match part.to_string().as_str() {
        "types" => types::expand(&api),
        "entries" => entries::expand(&api),
        "queries" => queries::expand(&api)?,
        "extensions" => offers::extensions(&api),
        "formats" => offers::formats(&api),
        _ => {
            return Err(syn::Error::new(
                part.span(),
                "expected types, entries, queries, extensions or formats",
            ));
        }
    };
    let tracking = rebuild_on(Api::files(&isa_dir()));
    Ok(quote! { #tracking #items })
}

fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}
