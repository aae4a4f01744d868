//! `Port`, `Message` and the route of each message on each generation.

use cruller_isa_model::packets::Tables;
use proc_macro2::TokenStream;
use quote::quote;

use super::platforms::named_enum;
use super::{camel, per_generation, union};

pub fn expand(tables: &Tables) -> TokenStream {
    let sets = || tables.generations.values();
    let ports = union(sets().flat_map(|set| &set.ports));
    let port = named_enum(
        "Port",
        "A shared function.",
        ports.iter().map(|(name, port)| (*name, &port.doc)),
    );
    let sfids = ports.iter().map(|(_, port)| port.sfid);

    let messages = union(sets().flat_map(|set| &set.messages));
    let variants: Vec<_> = messages.iter().map(|(name, _)| camel(name)).collect();
    let controls: Vec<_> = messages
        .iter()
        .map(|(_, message)| camel(&message.control))
        .collect();
    let indices = 0..messages.len();
    let rows = messages.iter().zip(&variants).zip(&controls).map(|(((name, _), variant), control)| {
        let routes = per_generation(sets().map(|set| {
            let message = set.messages.get(*name)?;
            let port = camel(&message.port);
            let (mask, value) =
                message.selector.map_or((0, 0), |(bits, code)| (bits.first_dword_mask(), code << bits.start));
            Some(quote!(Route { port: Port::#port, mask: #mask, value: #value }))
        }));
        quote! {
            Row {
                name: #name,
                routes: #routes,
                decode: |generation, descriptor| #control::decode(generation, descriptor).map(Message::#variant),
            }
        }
    });
    let payloads = super::payloads::expand(tables);
    quote! {
        #port #payloads

        impl Port {
            /// Its number in a send instruction.
            pub const fn sfid(self) -> u8 { [#(#sfids),*][self as usize] }
        }

        /// What a send asks for, whichever port serves it on the generation at hand.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Message { #(#variants(#controls)),* }

        impl Message {
            fn row(&self) -> &'static Row {
                &MESSAGES[match self { #(Self::#variants(_) => #indices),* }]
            }

            fn control(&self, generation: Generation) -> Result<u32, Error> {
                match self { #(Self::#variants(control) => control.encode(generation)),* }
            }
        }

        static MESSAGES: &[Row] = &[#(#rows),*];
    }
}
