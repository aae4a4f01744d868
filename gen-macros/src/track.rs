//! Ties a macro's expansion to the tables that it read.

use std::path::PathBuf;

use proc_macro2::{Span, TokenStream};
use quote::quote;

/// Items that make Cargo rebuild the calling crate when one of `files` changes.
pub fn rebuild_on(files: impl IntoIterator<Item = PathBuf>) -> TokenStream {
    let files = files.into_iter().map(|file| file.display().to_string());
    quote! { #(const _: &[u8] = include_bytes!(#files);)* }
}

/// A table's fault as a compile error.
pub fn table_error(error: cruller_isa_model::source::Error) -> syn::Error {
    syn::Error::new(Span::call_site(), error)
}
