//! Expands the platform and packet tables.

use proc_macro2::TokenStream;

pub fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    Ok(input)
}
