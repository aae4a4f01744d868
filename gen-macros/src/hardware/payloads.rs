//! The shape of each message's payload and response, and the order of the sampler's parameters.

use cruller_isa_model::packets::{
    Content, Count, Measure, MessageLayout, Packet, Part, Quantity, SAMPLER_OPS, Set, Tables,
};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use super::platforms::named_enum;
use super::{camel, union};

pub fn expand(tables: &Tables) -> TokenStream {
    let sets = || tables.generations.values();
    let role = named_enum(
        "Role",
        "What a part of a payload or of a response holds.",
        union(sets().flat_map(|set| &set.roles)).into_iter(),
    );
    let parameter = named_enum(
        "SamplerParameter",
        "A value that each lane of a sampler message sends.",
        union(sets().flat_map(|set| &set.parameters)).into_iter(),
    );
    let shapes = shapes(tables);
    let orders = orders(tables);
    let operation = camel(SAMPLER_OPS);
    quote! {
        #role #parameter

        impl Message {
            /// Its registers, with a header only if it needs one and with as few values as it may have.
            ///
            /// `None` if the platform lacks the message, or its row names no layout.
            pub fn shape(&self, platform: &Platform) -> Option<Shape> {
                match (*self, platform.generation) { #(#shapes,)* _ => None }
            }
        }

        impl #operation {
            /// In the order of the payload, which may leave out the last ones. Empty if the tables do not give them.
            pub fn parameters(self, platform: &Platform) -> &'static [SamplerParameter] {
                match self { #(#orders,)* _ => &[] }
            }
        }
    }
}

/// A match arm for each message, and for each run of generations on which it has one shape.
fn shapes(tables: &Tables) -> Vec<TokenStream> {
    let mut arms: Vec<(&String, TokenStream, Vec<_>)> = Vec::new();
    for (generation, set) in &tables.generations {
        for (name, message) in &set.messages {
            let Some(layout) = &message.layout else {
                continue;
            };
            let sizes = Sizes {
                set,
                control: &set.packets[&message.control],
            };
            let shape = sizes.shape(&set.layouts[layout]);
            let same = |arm: &&mut (&String, TokenStream, _)| {
                arm.0 == name && arm.1.to_string() == shape.to_string()
            };
            match arms.iter_mut().find(same) {
                Some((_, _, generations)) => generations.push(camel(generation)),
                None => arms.push((name, shape, vec![camel(generation)])),
            }
        }
    }
    let arm = |(name, shape, generations): (&String, _, Vec<_>)| {
        let variant = camel(name);
        quote!((Self::#variant(_control), #(Generation::#generations)|*) => Some(#shape))
    };
    arms.into_iter().map(arm).collect()
}

fn orders(tables: &Tables) -> Vec<TokenStream> {
    let list = |names: &[String]| {
        let names = names.iter().map(|name| camel(name));
        quote!(&[#(SamplerParameter::#names),*])
    };
    let rows = tables.generations.values();
    let mut arms = Vec::new();
    for (name, row) in union(rows.flat_map(|set| &set.parameter_orders)) {
        let operation = camel(name);
        for (feature, order) in &row.with {
            let feature = camel(feature);
            let order = list(order);
            arms.push(quote!(Self::#operation if platform.has(Feature::#feature) => #order));
        }
        let order = list(&row.order);
        arms.push(quote!(Self::#operation => #order));
    }
    arms
}

/// Writes quantities as expressions over `_control`, a message's descriptor.
struct Sizes<'a> {
    set: &'a Set,
    control: &'a Packet,
}

impl Sizes<'_> {
    fn shape(&self, layout: &MessageLayout) -> TokenStream {
        let header = layout.header.as_ref().map_or(quote!(None), |header| {
            let packet = camel(&header.packet);
            let optional = match &header.optional_with {
                Some(feature) if !header.optional => {
                    let feature = camel(feature);
                    quote!(platform.has(Feature::#feature))
                }
                _ => {
                    let optional = header.optional;
                    quote!(#optional)
                }
            };
            quote!(Some(Header { layout: <#packet as Packet>::LAYOUT, optional: #optional }))
        });
        let lanes = (layout.lanes.as_ref()).map_or(quote!(1), |lanes| self.quantity(lanes));
        let payload = layout.payload.iter().map(|part| self.extent(part));
        let response = layout.response.iter().map(|part| self.extent(part));
        quote!(Shape::new(#header, #lanes, &[#(#payload),*], &[#(#response),*]))
    }

    fn extent(&self, part: &Part) -> TokenStream {
        let role = camel(&part.role);
        let bytes = self.quantity(&part.bytes);
        match &part.count {
            Count::Exactly(count) => {
                let count = self.quantity(count);
                quote!(Extent::exactly(Role::#role, #bytes, #count))
            }
            Count::Between([least, most]) => {
                quote!(Extent::between(Role::#role, #bytes, #least, #most))
            }
        }
    }

    fn quantity(&self, quantity: &Quantity) -> TokenStream {
        match quantity {
            Quantity::Name(name) if self.set.measures.contains_key(name) => {
                self.measure(&self.set.measures[name])
            }
            _ => plain(quantity),
        }
    }

    fn measure(&self, measure: &Measure) -> TokenStream {
        match measure {
            Measure::ClearBits { clear_bits } => {
                let width = self.control.fields[clear_bits].bits.width;
                let field = format_ident!("{clear_bits}");
                quote!(#width.saturating_sub((_control.#field as u32).count_ones()))
            }
            Measure::Lookup {
                by,
                values,
                otherwise,
            } => {
                let field = format_ident!("{by}");
                let arms = values.iter().map(|(key, value)| {
                    let value = self.quantity(value);
                    if let Content::Enum(kind) = &self.control.fields[by].content {
                        let kind = camel(kind);
                        let variant = camel(key);
                        quote!(#kind::#variant => #value)
                    } else {
                        let number = Literal::u32_unsuffixed(key.parse().unwrap_or_default());
                        quote!(#number => #value)
                    }
                });
                let otherwise = self.quantity(otherwise);
                let chosen = match self.control.fields[by].content {
                    Content::Enum(_) => quote!(_control.#field),
                    _ => quote!(_control.#field as u32),
                };
                quote!(match #chosen { #(#arms,)* _ => #otherwise })
            }
        }
    }
}

/// A number or a field.
fn plain(quantity: &Quantity) -> TokenStream {
    match quantity {
        Quantity::Number(number) => quote!(#number),
        Quantity::Name(field) => {
            let field = format_ident!("{field}");
            quote!(_control.#field as u32)
        }
    }
}
