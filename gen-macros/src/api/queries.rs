//! The bodies of the `clGet*Info` functions.

use cruller_isa_model::api::{Api, Query};
use proc_macro2::{Span, TokenStream};
use quote::quote;

use super::entries::getter_parameters;
use super::ident;

pub fn expand(api: &Api) -> syn::Result<TokenStream> {
    let mut functions = TokenStream::new();
    for slot in api.slots.all() {
        let Some(getter) = api.getters.get(&slot.name) else {
            continue;
        };
        let does = ident(&slot.does);
        let (names, types): (Vec<_>, Vec<_>) = getter_parameters(api, slot).into_iter().unzip();
        let subject = getter
            .subject
            .as_ref()
            .map(|text| expression(&slot.name, text))
            .transpose()?
            .into_iter();
        let arms = getter
            .queries
            .iter()
            .map(|(name, query)| arm(name, query))
            .collect::<syn::Result<Vec<_>>>()?;
        functions.extend(quote! {
            // Some getters take a handle only to check it.
            #[allow(unused_variables)]
            pub(super) fn #does(#(#names: #types,)* answer: Answer) -> Result<()> {
                #(let it = #subject;)*
                match param_name {
                    #(#arms)*
                    _ => Err(unknown_query(param_name)),
                }
            }
        });
    }
    Ok(functions)
}

fn arm(name: &str, query: &Query) -> syn::Result<TokenStream> {
    let code = query.code;
    let element = ident(query.element());
    let value = expression(name, &query.value)?;
    let (answer, nothing) = match query.type_.as_str() {
        "char[]" => (
            quote!(answer.text((#value).as_ref())),
            quote!(answer.text(b"")),
        ),
        "cl_bool" => (
            quote!(answer.list(&[cl_bool::from(#value)])),
            quote!(answer.list(&[CL_FALSE])),
        ),
        _ if query.is_array() => (
            quote!(answer.list::<#element>(&(#value))),
            quote!(answer.list::<#element>(&[])),
        ),
        _ => (
            quote!(answer.list::<#element>(&[#value])),
            quote!(answer.list::<#element>(&[0])),
        ),
    };
    let lacking = query.needs.iter();
    Ok(quote! {
        #(#code if !device.offers(#lacking) => #nothing,)*
        #code => #answer,
    })
}

fn expression(row: &str, text: &str) -> syn::Result<syn::Expr> {
    syn::parse_str(text).map_err(|error| {
        syn::Error::new(Span::call_site(), format!("queries.toml, {row}: {error}"))
    })
}
