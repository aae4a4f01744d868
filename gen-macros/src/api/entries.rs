//! The `extern "C"` wrappers and the dispatch table.

use cruller_isa_model::api::{Api, Declaration, Function, Length, Parameter};
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::ident;
use super::types::{c_type, element_type};

/// The parameter through which a function that returns an object reports its status.
const STATUS: &str = "errcode_ret";

pub fn expand(api: &Api) -> TokenStream {
    let wrappers = api.slots.all().map(|function| wrapper(api, function));
    let slots = api.slots.table.iter().map(|function| ident(&function.name));
    let count = api.slots.table.len();
    let of_extensions = api.slots.table.iter();
    let offered = of_extensions
        .filter(|function| api.extensions.get(&function.since).is_some())
        .chain(&api.slots.others)
        .map(|function| {
            let text = &function.name;
            let name = ident(&function.name);
            quote!((#text, Entry(#name as *const ())))
        });
    quote! {
        #(#wrappers)*
        /// What the ICD loader finds at the start of every handle.
        pub(crate) static DISPATCH: [Entry; #count] = [#(Entry(#slots as *const ())),*];
        /// The slots of the extensions that are offered, and the functions without a slot.
        pub(super) static EXTENSION_FUNCTIONS: &[(&str, Entry)] = &[#(#offered),*];
    }
}

fn wrapper(api: &Api, function: &Function) -> TokenStream {
    let text = &function.name;
    let name = ident(&function.name);
    let parameters = function
        .parameters
        .iter()
        .map(|Parameter { declaration, .. }| {
            let name = ident(&declaration.name);
            let type_ = c_type(declaration);
            quote!(#name: #type_)
        });
    let returns = match &function.returns {
        returns if returns.base == "void" && returns.is_plain() => quote!(()),
        returns => c_type(returns),
    };
    let reports_status = function.returns.base == "cl_int";
    let body = match &function.refuse {
        Some(error) => {
            let error = ident(error);
            let checks = function
                .parameters
                .iter()
                .filter(|p| is_handle(api, &p.declaration))
                .map(|p| convert(api, p));
            let success = if reports_status {
                quote!(())
            } else {
                returns.clone()
            };
            quote! { #(#checks;)* Err::<#success, _>(not_offered(#error)) }
        }
        None => {
            let does = ident(&function.does);
            let arguments = arguments(api, function);
            quote! { #does(#(#arguments),*) }
        }
    };
    let call = match function.parameter(STATUS).map(|status| ident(&status.name)) {
        _ if reports_status => quote! { status(#text, || { #body }) },
        Some(status) => quote! { create(#text, unsafe { Out::new(#status) }, || { #body }) },
        None => quote! { create(#text, Out::NULL, || { #body }) },
    };
    let unused = function
        .refuse
        .is_some()
        .then(|| quote!(#[allow(unused_variables)]));
    quote! {
        #[allow(non_snake_case)]
        #unused
        pub(super) unsafe extern "C" fn #name(#(#parameters),*) -> #returns { #call }
    }
}

/// The parameters that the driver's function takes: not the status, nor those that became a list's length.
fn passed(function: &Function) -> impl Iterator<Item = &Parameter> {
    function.parameters.iter().filter(
        |Parameter {
             declaration: Declaration { name, .. },
             ..
         }| {
            let as_length = Some(Length::Parameter(name.clone()));
            name != STATUS
                && !function
                    .parameters
                    .iter()
                    .any(|other| other.declaration.length == as_length)
        },
    )
}

fn arguments(api: &Api, function: &Function) -> Vec<TokenStream> {
    let passed: Vec<_> = passed(function).collect();
    let runs = passed.chunk_by(|a, b| a.group.is_some() && a.group == b.group);
    runs.map(|run| match &run[0].group {
        Some(group) => {
            let group = ident(group);
            let names = run.iter().map(|p| ident(&p.declaration.name));
            let values = run.iter().map(|p| convert(api, p));
            quote!(#group { #(#names: #values),* })
        }
        None => convert(api, run[0]),
    })
    .collect()
}

/// The name and checked type of each parameter of a getter, but for its `Answer`.
pub fn getter_parameters(api: &Api, function: &Function) -> Vec<(Ident, TokenStream)> {
    let checked = |Parameter {
                       declaration,
                       optional,
                       ..
                   }: &Parameter| {
        let element = element_type(declaration);
        match api
            .types
            .handles
            .get(&declaration.base)
            .map(|handle| ident(&handle.object))
        {
            _ if declaration.length == Some(Length::Terminated) => quote!(Properties<#element>),
            _ if declaration.length.is_some() => quote!(List<#element>),
            Some(object) if *optional => quote!(Option<Arc<#object>>),
            Some(object) => quote!(Arc<#object>),
            None => c_type(declaration),
        }
    };
    passed(function)
        .filter(|p| p.group.is_none())
        .map(|p| (ident(&p.declaration.name), checked(p)))
        .collect()
}

fn is_handle(api: &Api, declaration: &Declaration) -> bool {
    declaration.is_plain() && api.types.handles.contains_key(&declaration.base)
}

/// Turns a parameter into its checked form. The `unsafe` blocks rest on the caller's keeping to the specification.
fn convert(
    api: &Api,
    Parameter {
        declaration,
        optional,
        ..
    }: &Parameter,
) -> TokenStream {
    let name = ident(&declaration.name);
    let list = if declaration.constant {
        quote!(List)
    } else {
        quote!(OutList)
    };
    match &declaration.length {
        Some(Length::Fixed(count)) => quote!(unsafe { #list::new(#name, #count) }),
        Some(Length::Parameter(count)) => {
            let count = ident(count);
            quote!(unsafe { #list::new(#name, #count as usize) })
        }
        Some(Length::Terminated) => quote!(unsafe { Properties::read(#name) }),
        None if *optional => quote!(#name.optional()?),
        None if is_handle(api, declaration) => quote!(#name.object()?),
        None if declaration.pointers == 0 || declaration.base == "void" => quote!(#name),
        None if declaration.base == "char" => quote!(unsafe { text(#name) }),
        None if declaration.constant => quote!(unsafe { read(#name) }),
        None => quote!(unsafe { Out::new(#name) }),
    }
}
