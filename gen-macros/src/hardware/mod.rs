//! Expands `isa/platforms.toml`, `isa/commands/` and `isa/messages/`.

mod commands;
mod messages;
mod packets;
mod payloads;
mod platforms;
mod rules;

use cruller_isa_model::packets::{Folder, Tables};
use cruller_isa_model::platforms::Platforms;
use cruller_isa_model::source::{Result, isa_dir};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::camel;
use crate::track::{rebuild_on, table_error};

pub fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let part: Ident = syn::parse2(input)?;
    let table = Platforms::load(&isa_dir()).map_err(table_error)?;
    let items = match part.to_string().as_str() {
        "platforms" => Ok(platforms::expand(&table)),
        "rules" => rules::expand(&table),
        "commands" => folder(&table, Folder::Commands, commands::commands),
        "messages" => folder(&table, Folder::Messages, messages::expand),
        "formats" => commands::formats(&table),
        "registers" => commands::registers(&table),
        _ => {
            return Err(syn::Error::new(
                part.span(),
                "no such part of the hardware tables",
            ));
        }
    };
    let items = items.map_err(table_error)?;
    let tracking = rebuild_on(Platforms::files(&isa_dir()));
    Ok(quote!(#tracking #items))
}

/// A folder's packets, and what `more` makes of them.
fn folder(
    platforms: &Platforms,
    folder: Folder,
    more: fn(&Tables) -> TokenStream,
) -> Result<TokenStream> {
    let tables = Tables::load(&isa_dir(), folder, platforms)?;
    Ok([
        rebuild_on(folder.files(&isa_dir())),
        packets::expand(&tables),
        more(&tables),
    ]
    .into_iter()
    .collect())
}

/// The first entry of each name among `entries`, which come from all generations.
fn union<'a, T>(entries: impl Iterator<Item = (&'a String, &'a T)>) -> Vec<(&'a String, &'a T)> {
    let mut seen = std::collections::HashSet::new();
    entries.filter(|(name, _)| seen.insert(*name)).collect()
}

/// An array with an `Option` for each generation.
fn per_generation(entries: impl Iterator<Item = Option<TokenStream>>) -> TokenStream {
    let entries = entries.map(|entry| entry.map_or(quote!(None), |entry| quote!(Some(#entry))));
    quote!([#(#entries),*])
}
