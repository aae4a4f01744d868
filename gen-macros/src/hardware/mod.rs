//! Expands `isa/platforms.toml`, `isa/commands/` and `isa/messages/`.

mod platforms;

use proc_macro2::{Ident, TokenStream};
use quote::format_ident;

pub fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let part: Ident = syn::parse2(input)?;
    match part.to_string().as_str() {
        "platforms" => platforms::expand(),
        _ => Err(syn::Error::new(part.span(), "expected `platforms`, `commands` or `messages`")),
    }
}

/// `snake_case` or `UPPER_CASE` as a type or variant name.
fn camel(name: &str) -> Ident {
    let words = name.split('_').filter(|word| !word.is_empty());
    let name: String = words.map(|word| word[..1].to_uppercase() + &word[1..].to_lowercase()).collect();
    format_ident!("{name}")
}
