//! A plain struct for each packet, with the union of all generations' fields and a layout for each generation.

use cruller_isa_model::packets::{Content, Field, Packet, Set, Setting, Tables};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::{camel, per_generation, union};

pub fn expand(tables: &Tables) -> TokenStream {
    let sets = || tables.generations.values();
    let constants = union(sets().flat_map(|set| &set.constants))
        .into_iter()
        .map(|(name, constant)| {
            let name = format_ident!("{name}");
            let value = constant.value;
            let doc = &constant.doc;
            quote! { #[doc = #doc] pub const #name: u32 = #value; }
        });
    let enums = union(sets().flat_map(|set| &set.enums))
        .into_iter()
        .map(|(name, entry)| {
            let variants: Vec<_> = variants(tables, name)
                .into_iter()
                .map(|name| camel(name))
                .collect();
            let name = camel(name);
            let doc = &entry.doc;
            let count = variants.len();
            quote! {
                #[doc = #doc]
                #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
                pub enum #name { #[default] #(#variants),* }

                impl #name {
                    /// The values of all generations, so that `x as usize` is an index into it.
                    pub const ALL: [Self; #count] = [#(Self::#variants),*];
                }
            }
        });
    let packets = union(sets().flat_map(|set| &set.packets))
        .into_iter()
        .map(|(name, first)| packet(tables, name, first));
    constants.chain(enums).chain(packets).collect()
}

/// The names that the enum `name` has on any generation.
fn variants<'a>(tables: &'a Tables, name: &str) -> Vec<&'a String> {
    let entries = tables
        .generations
        .values()
        .filter_map(|set| set.enums.get(name));
    union(entries.flat_map(|entry| &entry.values))
        .into_iter()
        .map(|(name, _)| name)
        .collect()
}

/// How one field appears in the struct.
struct Member {
    kind: TokenStream,
    default: TokenStream,
    /// Makes the member from `values[index]`.
    read: TokenStream,
}

fn member(field: &Field, wide: bool, index: usize) -> Member {
    let number = match (&field.default, &field.content) {
        (Some(Setting::Number(number)), _) => *number,
        (_, Content::Codes(codes)) => codes.first().map_or(0, |entry| entry.0),
        _ => 0,
    };
    let literal = Literal::u32_unsuffixed(number);
    match &field.content {
        Content::Flag => {
            let default = number != 0;
            Member {
                kind: quote!(bool),
                default: quote!(#default),
                read: quote!(values[#index] != 0),
            }
        }
        Content::Enum(name) => {
            let kind = camel(name);
            let default = match &field.default {
                Some(Setting::Name(name)) => camel(name).into_token_stream(),
                _ => quote!(default()),
            };
            Member {
                kind: quote!(#kind),
                default: quote!(#kind::#default),
                read: quote!(#kind::ALL[values[#index] as usize]),
            }
        }
        _ if wide => Member {
            kind: quote!(u64),
            default: quote!(#literal),
            read: quote!(values[#index]),
        },
        _ => Member {
            kind: quote!(u32),
            default: quote!(#literal),
            read: quote!(values[#index] as u32),
        },
    }
}

fn packet(tables: &Tables, name: &str, first: &Packet) -> TokenStream {
    let versions = || {
        tables
            .generations
            .values()
            .filter_map(|set| set.packets.get(name))
    };
    let mut fields = union(versions().flat_map(|packet| &packet.fields));
    fields.retain(|(_, field)| field.is_variable());
    let members: Vec<_> = (fields.iter().enumerate())
        .map(|(index, (name, field))| {
            let wide = |field: &Field| {
                matches!(field.content, Content::Address { .. }) || field.bits.width > 32
            };
            member(
                field,
                versions()
                    .filter_map(|packet| packet.fields.get(*name))
                    .any(wide),
                index,
            )
        })
        .collect();

    let ident = camel(name);
    let doc = &first.doc;
    let count = fields.len();
    let names: Vec<_> = fields.iter().map(|(name, _)| *name).collect();
    let idents: Vec<_> = names.iter().map(|name| format_ident!("{name}")).collect();
    let handles = names
        .iter()
        .map(|name| format_ident!("{}", name.to_uppercase()));
    let docs = fields
        .iter()
        .map(|(_, field)| field.doc.as_ref().map(|doc| quote!(#[doc = #doc])));
    let kinds = members.iter().map(|member| &member.kind);
    let defaults = members.iter().map(|member| &member.default);
    let reads = members.iter().map(|member| &member.read);
    let indices = 0..count;
    let encodings = per_generation(tables.generations.values().map(|set| {
        let packet = set.packets.get(name)?;
        Some(encoding(tables, set, packet, &names))
    }));

    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #ident { #(#docs pub #idents: #kinds),* }

        impl Default for #ident {
            #[inline]
            fn default() -> Self { Self { #(#idents: #defaults),* } }
        }

        impl #ident {
            #(pub const #handles: crate::Field = crate::Field::new(<Self as crate::Packet>::LAYOUT, #indices);)*
        }

        impl crate::Packet for #ident {
            type Values = [u64; #count];

            const LAYOUT: &'static crate::Layout = {
                static LAYOUT: crate::Layout = crate::Layout { name: #name, fields: &[#(#names),*], encodings: #encodings };
                &LAYOUT
            };

            #[inline]
            fn values(&self) -> Self::Values { [#(self.#idents as u64),*] }

            #[inline]
            fn from_values(values: Self::Values) -> Self {
                let _ = values;
                Self { #(#idents: #reads),* }
            }
        }
    }
}

fn encoding(tables: &Tables, set: &Set, packet: &Packet, names: &[&String]) -> TokenStream {
    let mut template = vec![0u32; packet.dwords as usize];
    let mut length_mask = 0;
    let mut slots = Vec::new();
    for (name, field) in &packet.fields {
        let dword = field.bits.start as usize / 32;
        let low = field.bits.start % 32;
        let (shift, codes) = match &field.content {
            Content::Fixed(value) => {
                template[dword] |= value << low;
                continue;
            }
            Content::Length => {
                template[dword] |= (packet.dwords - 2) << low;
                length_mask = field.bits.first_dword_mask();
                continue;
            }
            Content::Flag => (0, Vec::new()),
            Content::Number { shift } | Content::Address { shift } => (*shift, Vec::new()),
            Content::Codes(codes) => (0, codes.clone()),
            Content::Enum(name) => {
                let numbered = (0..).zip(variants(tables, name));
                let codes = |(index, variant)| {
                    Some((
                        index,
                        set.enums[name].values.get::<String>(variant)?.clone(),
                    ))
                };
                (0, numbered.filter_map(codes).collect())
            }
        };
        let codes = codes
            .iter()
            .flat_map(|(value, codes)| codes.iter().map(move |code| quote!((#value, #code))));
        let index = names.iter().position(|each| *each == name);
        let [index, dword, low, width, shift] = [
            index.unwrap_or_default(),
            dword,
            low as usize,
            field.bits.width as usize,
            shift as usize,
        ]
        .map(Literal::usize_unsuffixed);
        let privileged = field.privileged;
        slots.push(
            quote!(crate::packet::Slot::new(#index, [#dword, #low, #width, #shift], #privileged, &[#(#codes),*])),
        );
    }
    let opcode_mask = packet.opcode().0;
    let privileged = packet.privileged;
    quote! {
        crate::packet::Encoding {
            template: &[#(#template),*],
            opcode_mask: #opcode_mask,
            length_mask: #length_mask,
            privileged: #privileged,
            slots: &[#(#slots),*],
        }
    }
}
