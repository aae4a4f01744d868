//! Expands `isa/primitives.toml`.

use cruller_isa_model::primitives::{Effect, FILE, Primitive, Primitives};
use cruller_isa_model::source::isa_dir;
use proc_macro2::TokenStream;
use quote::quote;

use crate::camel;
use crate::track::{rebuild_on, table_error};

/// The enum `Primitive`, with a variant for each row. The caller supplies the types of its facts.
pub fn expand() -> syn::Result<TokenStream> {
    let table = Primitives::load(&isa_dir()).map_err(table_error)?;
    let tracking = rebuild_on([isa_dir().join(FILE)]);
    let variants = table.all().map(|primitive| {
        let doc = &primitive.doc;
        let variant = camel(primitive.name());
        quote!(#[doc = #doc] #variant)
    });
    let lookups = table.all().map(|primitive| {
        let symbol = &primitive.symbol;
        let variant = camel(primitive.name());
        if primitive.numbered {
            quote!(_ if name.starts_with(#symbol) => Some(Self::#variant))
        } else {
            quote!(#symbol => Some(Self::#variant))
        }
    });
    let facts = table.all().map(facts);
    Ok(quote! {
        #tracking

        /// A row of `isa/primitives.toml`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Primitive { #(#variants),* }

        impl Primitive {
            /// The primitive whose name is this, before mangling.
            fn by_name(name: &str) -> Option<Self> {
                match name { #(#lookups,)* _ => None }
            }

            pub fn facts(self) -> &'static Facts {
                &[#(#facts),*][self as usize]
            }
        }
    })
}

fn facts(primitive: &Primitive) -> TokenStream {
    let symbol = &primitive.symbol;
    let pure = primitive.effect == Effect::Pure;
    let touches_memory = primitive.effect.reads_memory();
    let convergent = primitive.effect.is_convergent();
    let range = match primitive.range.map(|range| range.map(u64::from)) {
        Some([least, end]) => quote!(Some(#least..#end)),
        None => quote!(None),
    };
    let feature = primitive.feature.as_ref().map(|name| camel(name));
    let rule = primitive.rule.as_ref().map(|name| camel(name));
    let question = match (feature, rule) {
        (Some(feature), _) => quote!(Some(Question::Has(Feature::#feature))),
        (_, Some(rule)) => quote!(Some(Question::Imposes(Rule::#rule))),
        _ => quote!(None),
    };
    quote! {
        Facts {
            symbol: #symbol,
            pure: #pure,
            touches_memory: #touches_memory,
            convergent: #convergent,
            range: #range,
            question: #question,
        }
    }
}
