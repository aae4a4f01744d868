//! The rows of extensions and image formats, as static data.

use cruller_isa_model::api::{Api, Extension};
use proc_macro2::TokenStream;
use quote::quote;

use super::ident;

pub fn extensions(api: &Api) -> TokenStream {
    let row = |name: &str, extension: &Extension, usual_version: u32| {
        let Extension {
            needs,
            platform,
            version,
            spirv_capabilities,
            spirv_extensions,
        } = extension;
        let version = version.unwrap_or(usual_version);
        let capabilities = spirv_capabilities.values();
        let spirv_extensions = spirv_extensions.iter().map(|name| format!("{name}\0"));
        let needs = match needs {
            Some(feature) => {
                let feature = crate::camel(feature);
                quote!(Some(Feature::#feature))
            }
            None => quote!(None),
        };
        quote!(Row {
            name: #name,
            needs: #needs,
            platform: #platform,
            version: #version,
            spirv_capabilities: &[#(#capabilities),*],
            spirv_extensions: &[#(#spirv_extensions),*],
        })
    };
    let extensions = api
        .extensions
        .extensions
        .iter()
        .map(|(name, extension)| row(name, extension, 1));
    let features = api
        .extensions
        .features
        .iter()
        .map(|(name, feature)| row(name, feature, 3));
    quote! {
        static EXTENSIONS: &[Row] = &[#(#extensions),*];
        static FEATURES: &[Row] = &[#(#features),*];
    }
}

pub fn formats(api: &Api) -> TokenStream {
    let types = api.formats.types.iter().map(|(name, row)| {
        let code = ident(name);
        let bytes = usize::from(row.bytes);
        let kind = ident(&format!("{:?}", row.kind));
        let packs = row
            .packs
            .map(usize::from)
            .map_or(quote!(None), |count| quote!(Some(#count)));
        quote!(ChannelType { code: #code, bytes: #bytes, kind: Kind::#kind, packs: #packs })
    });
    let orders = api.formats.orders.iter().map(|(name, row)| {
        let code = ident(name);
        let channels = row.channels.as_str();
        let srgb = row.srgb;
        let yuv = row.yuv.map_or(quote!(None), |yuv| {
            let yuv = ident(&format!("{yuv:?}"));
            quote!(Some(Yuv::#yuv))
        });
        let access = ident(&format!("{:?}", row.access));
        let surfaces = row.surfaces.iter().map(|(type_, surface)| {
let type_ = ident(type_);
let surface = surface.as_str();
            quote!((#type_, #surface))
        });
        quote! {
            ChannelOrder { code: #code, channels: #channels, srgb: #srgb, yuv: #yuv, access: Access::#access, surfaces: &[#(#surfaces),*] }
        }
    });
    let format = |order: &str, type_: &str| {
        let [order, type_] = [order, type_].map(ident);
        quote!(cl_image_format { image_channel_order: #order, image_channel_data_type: #type_ })
    };
    let va = api.formats.va.iter().map(|(fourcc, planes)| {
        let planes = planes.iter().map(|plane| {
            let format = format(&plane.order, &plane.type_);
            let subsampling = plane.subsampling.map_or(1, |by| usize::from(by.get()));
            quote!((#format, #subsampling))
        });
        quote!((#fourcc, &[#(#planes),*]))
    });
    let gl = api.formats.gl.values().map(|row| {
        let code = row.code;
        let format = format(&row.order, &row.type_);
        quote!((#code, #format))
    });
    quote! {
        static VA_FORMATS: &[(&str, &[VaPlane])] = &[#(#va),*];
        static GL_FORMATS: &[(u32, cl_image_format)] = &[#(#gl),*];
        static TYPES: &[ChannelType] = &[#(#types),*];
        static ORDERS: &[ChannelOrder] = &[#(#orders),*];
    }
}
