//! Where fields are: a struct for each shape of group, and `Layout`, which has every group.
//!
//! The structs have the fields of all generations. One that a generation lacks is `Field::absent`.

use std::collections::{BTreeMap, BTreeSet};

use cruller_isa_model::instructions::{Bits, Group, InstructionSet, Instructions};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};

use super::camel;

fn shape<'a>(name: &'a str, group: &'a Group) -> &'a str {
    group.shape.as_deref().unwrap_or(name)
}

fn shape_type(shape: &str) -> Ident {
    format_ident!("{}Fields", camel(shape))
}

fn member(name: &str) -> Ident {
    Ident::new_raw(name, Span::call_site())
}

/// The fields of each shape that has any.
fn shapes(tables: &Instructions) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut shapes = BTreeMap::<_, BTreeSet<_>>::new();
    for (name, group) in tables.generations.values().flat_map(|set| &set.groups) {
        for field in group.fields.keys() {
            shapes
                .entry(shape(name, group))
                .or_default()
                .insert(field.as_str());
        }
    }
    shapes
}

/// The groups that code reaches by name, with their shapes. Offsets are reached through their branch.
fn members(tables: &Instructions) -> Vec<(&str, &str)> {
    let shapes = shapes(tables);
    let groups = tables
        .union(|set| &set.groups)
        .into_iter()
        .map(|(name, group)| (name, shape(name, group)));
    groups
        .filter(|(_, shape)| shapes.contains_key(shape) && *shape != "offsets")
        .collect()
}

pub fn types(tables: &Instructions) -> TokenStream {
    let structs = shapes(tables).into_iter().map(|(shape, fields)| {
        let name = shape_type(shape);
        let fields = fields.into_iter().map(member);
        quote! { pub(crate) struct #name { #(pub #fields: Field),* } }
    });
    let (names, types): (Vec<_>, Vec<_>) = members(tables)
        .into_iter()
        .map(|(name, shape)| (member(name), shape_type(shape)))
        .unzip();
    quote! {
        #(#structs)*
        pub(crate) struct Layout { #(pub #names: #types),* }
    }
}

pub fn value(tables: &Instructions, set: &InstructionSet) -> TokenStream {
    let groups = members(tables).into_iter().map(|(name, shape)| {
        let member = member(name);
        let value = group(tables, set, name, shape);
        quote!(#member: #value)
    });
    quote!(Layout { #(#groups),* })
}

pub fn group(tables: &Instructions, set: &InstructionSet, name: &str, shape: &str) -> TokenStream {
    let shapes = shapes(tables);
    let fields = shapes[shape].iter().map(|each| {
        let label = format!("{name}.{each}");
        let value = match set
            .groups
            .get(name)
            .and_then(|group| group.fields.get(*each))
        {
            Some(bits) => field(&label, bits),
            None => quote!(Field::absent(#label)),
        };
        let member = member(each);
        quote!(#member: #value)
    });
    let shape = shape_type(shape);
    quote!(#shape { #(#fields),* })
}

pub fn field(name: &str, bits: &Bits) -> TokenStream {
    let Bits {
        pieces,
        signed,
        shift,
    } = bits;
    let pieces = pieces.iter().map(|&(high, low)| {
        let width = high - low + 1;
        quote!((#low, #width))
    });
    quote!(Field::new(#name, &[#(#pieces),*], #shift, #signed))
}
