//! `Generation`, `Feature`, `Platform` and the list of platforms.

use cruller_isa_model::platforms::{Part, Platform, Platforms, Value, ValueKind};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::camel;

pub fn expand(table: &Platforms) -> TokenStream {
    let generation = named_enum(
        "Generation",
        "A generation of the instruction set and of the packets, oldest first.",
        table
            .generations
            .iter()
            .map(|(name, generation)| (name, &generation.title)),
    );
    let feature = named_enum(
        "Feature",
        "Something that a platform may have.",
        table.features.iter(),
    );
    let igas = table.generations.values().map(|generation| &generation.iga);
    let fields = table.values.iter().map(|(name, declaration)| {
        let name = format_ident!("{name}");
        let doc = &declaration.doc;
        let kind = match declaration.kind {
            ValueKind::Number => quote!(u32),
            ValueKind::Sizes => quote!(SizeCodes),
            ValueKind::Registers => quote!(&'static [(crate::Register, u32)]),
        };
        quote! { #[doc = #doc] pub #name: #kind }
    });
    let platforms = table
        .platforms
        .iter()
        .map(|(name, entry)| platform(table, name, entry));

    quote! {
        #generation #feature

        impl Generation {
            /// What `iga64 -p` calls it.
            pub const fn iga(self) -> &'static str { [#(#igas),*][self as usize] }
        }

        /// A family of parts that run the same code.
        #[derive(Clone)]
        pub struct Platform {
            /// As the command line spells it: `skl`.
            pub name: &'static str,
            /// As people say it: `Skylake`.
            pub title: &'static str,
            pub generation: Generation,
            pub parts: &'static [Part],
            #(#fields,)*
            simulated: usize,
            features: u128,
            rules: RuleSet,
            /// What `CRULLER_RULES` changed, in its own notation.
            switches: &'static str,
        }

        static PLATFORMS: &[Platform] = &[#(#platforms),*];
    }
}

pub fn named_enum<'a>(
    name: &str,
    doc: &str,
    rows: impl Iterator<Item = (&'a String, &'a String)>,
) -> TokenStream {
    let name = format_ident!("{name}");
    let (names, docs): (Vec<_>, Vec<_>) = rows.unzip();
    let variants: Vec<_> = names.iter().map(|name| camel(name)).collect();
    let count = variants.len();
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum #name { #(#[doc = #docs] #variants),* }

        impl #name {
            /// In the table's order, so that `x as usize` is an index into it.
            pub const ALL: [Self; #count] = [#(Self::#variants),*];

            /// As the tables spell it.
            pub const fn name(self) -> &'static str { [#(#names),*][self as usize] }

            /// What the table says about it.
            pub const fn description(self) -> &'static str { [#(#docs),*][self as usize] }

            /// The one that the tables spell `name`.
            pub fn by_name(name: &str) -> Option<Self> { Self::ALL.into_iter().find(|each| each.name() == name) }
        }
    }
}

fn platform(table: &Platforms, name: &str, platform: &Platform) -> TokenStream {
    let Platform {
        title,
        generation,
        traits,
        rules,
        parts,
        simulated,
        ..
    } = platform;
    let generation = camel(generation);
    let features = traits.features.iter().map(|name| camel(name));
    let rules = rules
        .iter()
        .filter(|name| table.rules[*name].is_enforced())
        .map(|name| camel(name));
    let parts = parts.iter().map(|Part { name, slices, subslices, eus, threads, l3_kib, ids }| {
        quote! {
            Part {
                name: #name,
                topology: Topology {
                    slices: #slices, subslices_per_slice: #subslices, eus_per_subslice: #eus, threads_per_eu: #threads,
                },
                l3_kib: #l3_kib,
                pci_ids: &[#(#ids),*],
            }
        }
    });
    let values = traits.values.iter().map(|(name, value)| {
        let name = format_ident!("{name}");
        match value {
            Value::Number(number) => quote!(#name: #number),
            Value::Sizes(sizes) => {
                let sizes = sizes.iter().map(|(code, kib)| quote!((#code, #kib * 1024)));
                quote!(#name: SizeCodes(&[#(#sizes),*]))
            }
            Value::Registers(writes) => {
                let registers = writes.keys().map(|name| camel(name));
                let values = writes.values();
                quote!(#name: &[#((crate::Register::#registers, #values)),*])
            }
        }
    });
    quote! {
        Platform {
            name: #name,
            title: #title,
            generation: Generation::#generation,
            parts: &[#(#parts),*],
            #(#values,)*
            simulated: #simulated,
            features: 0 #(| 1 << Feature::#features as u32)*,
            rules: RuleSet::of(&[#(Rule::#rules),*]),
            switches: "",
        }
    }
}
