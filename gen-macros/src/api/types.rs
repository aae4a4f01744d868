//! The API's types, constants and errors in Rust.

use cruller_isa_model::api::{Api, Declaration, Length};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::ident;

pub fn expand(api: &Api) -> TokenStream {
    let types = &api.types;
    let mut items = Vec::new();
    let mut alias = |name: &str, type_: TokenStream| {
        let name = ident(name);
        items.push(quote! { #[allow(non_camel_case_types)] pub type #name = #type_; });
    };
    for (name, rust) in &types.scalars {
        let rust = ident(rust);
        alias(name, quote!(#rust));
    }
    for (name, handle) in &types.handles {
        let object = ident(&handle.object);
        alias(name, quote!(Raw<#object>));
    }
    for (name, parameters) in &api.slots.callbacks {
        let parameters = parameters.iter().map(c_type);
        // A callback may end its thread, which unwinds.
        let function = quote!(unsafe extern "C-unwind" fn(#(#parameters),*));
        alias(name, quote!(Option<#function>));
    }
    for (name, handle) in &types.handles {
        let object = ident(&handle.object);
        let error = ident(&handle.error);
        items.push(quote! {
            impl Object for #object {
                const NAME: &str = #name;
                const INVALID: cl_int = #error;

                fn handle(&self) -> &Handle {
                    &self.handle
                }
            }
        });
    }
    for (name, members) in &types.structs {
        let name = ident(name);
        let members = members.iter().map(|member| {
            let name = ident(&member.name);
            let base = ident(&member.base);
            match member.length {
                Some(Length::Fixed(count)) => quote!(pub #name: [#base; #count]),
                _ => quote!(pub #name: #base),
            }
        });
        items.push(quote! {
            #[allow(non_camel_case_types)]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            #[repr(C)]
            pub struct #name { #(#members),* }
        });
    }
    let constants = (types.constants.iter()).flat_map(|(type_, rows)| {
        rows.iter()
            .map(move |(name, value)| (type_.as_str(), name, value.value))
    });
    let errors = types
        .errors
        .iter()
        .map(|(name, code)| ("cl_int", name, code.value.into()));
    let queries = api
        .getters
        .values()
        .flat_map(|g| &g.queries)
        .map(|(name, query)| ("cl_uint", name, query.code.into()));
    for (type_, name, value) in constants.chain(errors).chain(queries) {
        let type_ = ident(type_);
        let name = ident(name);
        let value = Literal::i64_unsuffixed(value);
        items.push(quote! { #[allow(non_upper_case_globals)] pub const #name: #type_ = #value; });
    }
    let error_names = types
        .errors
        .iter()
        .map(|(name, code)| (code.value, name))
        .map(|(code, name)| quote!((#code, #name)));
    quote! {
        #(#items)*
        const ERROR_NAMES: &[(cl_int, &str)] = &[#(#error_names),*];
    }
}

/// The type of a value or, for an array, of its elements.
pub fn element_type(declaration: &Declaration) -> TokenStream {
    let mut type_ = match declaration.base.as_str() {
        "void" if declaration.pointers == 0 => quote!(u8),
        "void" => quote!(std::ffi::c_void),
        "char" => quote!(std::ffi::c_char),
        name => {
            let name = ident(name);
            quote!(#name)
        }
    };
    for _ in 0..declaration.pointers {
        type_ = pointer_to(declaration, type_);
    }
    type_
}

/// The type that C passes.
pub fn c_type(declaration: &Declaration) -> TokenStream {
    if declaration.base == "void" && declaration.pointers == 1 && declaration.length.is_none() {
        return quote!(HostPointer);
    }
    let element = element_type(declaration);
    if declaration.length.is_some() {
        pointer_to(declaration, element)
    } else {
        element
    }
}

fn pointer_to(declaration: &Declaration, type_: TokenStream) -> TokenStream {
    if declaration.constant {
        quote!(*const #type_)
    } else {
        quote!(*mut #type_)
    }
}
