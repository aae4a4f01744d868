//! The rows of extensions and image formats, as static data.

use cruller_isa_model::api::{Api, Extension};
use proc_macro2::TokenStream;
use quote::quote;

use super::ident;

pub fn extensions(api: &Api) -> TokenStream {
    let row = |name: &str, Extension { needs, platform }: &Extension| {
        let needs = match needs {
            Some(feature) => {
                let feature = crate::camel(feature);
                quote!(Some(Feature::#feature))
            }
            None => quote!(None),
        };
        quote!(Row { name: #name, needs: #needs, platform: #platform })
    };
    let extensions = api
        .extensions
        .extensions
        .iter()
        .map(|(name, extension)| row(name, extension));
    let features = api
        .extensions
        .features
        .iter()
        .map(|(name, feature)| row(name, feature));
    quote! {
        static EXTENSIONS: &[Row] = &[#(#extensions),*];
        static FEATURES: &[Row] = &[#(#features),*];
    }
}

pub fn formats(api: &Api) -> TokenStream {
    let types = api.formats.types.iter().map(|(name, row)| {
        let (code, bytes, kind) = (
            ident(name),
            usize::from(row.bytes),
            ident(&format!("{:?}", row.kind)),
        );
        let packs = row
            .packs
            .map(usize::from)
            .map_or(quote!(None), |count| quote!(Some(#count)));
        quote!(ChannelType { code: #code, bytes: #bytes, kind: Kind::#kind, packs: #packs })
    });
    let orders = api.formats.orders.iter().map(|(name, row)| {
        let (code, channels, srgb) = (ident(name), row.channels.as_str(), row.srgb);
        let access = ident(&format!("{:?}", row.access));
        let surfaces = row.surfaces.iter().map(|(type_, surface)| {
            let (type_, surface) = (ident(type_), surface.as_str());
            quote!((#type_, #surface))
        });
        quote! {
            ChannelOrder { code: #code, channels: #channels, srgb: #srgb, access: Access::#access, surfaces: &[#(#surfaces),*] }
        }
    });
    quote! {
        static TYPES: &[ChannelType] = &[#(#types),*];
        static ORDERS: &[ChannelOrder] = &[#(#orders),*];
    }
}
