//! What `isa/commands/` has beside packets: the list of commands, the surface formats and the registers.

use cruller_isa_model::packets::{
    Folder, Format, Kind, Skipped, Tables, load_formats, load_registers,
};
use cruller_isa_model::platforms::Platforms;
use cruller_isa_model::source::{Result, isa_dir};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::platforms::named_enum;
use super::{camel, union};
use crate::track::rebuild_on;

pub fn commands(tables: &Tables) -> TokenStream {
    let mut commands = union(tables.generations.values().flat_map(|set| &set.packets));
    commands.retain(|(_, packet)| packet.kind == Kind::Command);
    let names: Vec<_> = commands.iter().map(|(name, _)| camel(name)).collect();
    let skipped = tables.generations.values().map(|set| {
        let rows = set.skipped.iter().map(
            |(
                name,
                Skipped {
                    opcode,
                    length_bits,
                },
            )| {
                quote!(Drawing { name: #name, opcode: #opcode, length_bits: #length_bits })
            },
        );
        quote!(&[#(#rows),*])
    });
    quote! {
        /// A command of a batch.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            #(#names(#names),)*
            /// A command of the 3D pipeline, by name.
            Drawing(&'static str),
        }

        impl Command {
            /// As the manuals spell it.
            pub fn name(&self) -> &'static str {
                match self {
                    #(Self::#names(_) => #names::LAYOUT.name,)*
                    Self::Drawing(name) => name,
                }
            }
        }

        static COMMANDS: &[(&crate::Layout, Unpack)] =
            &[#((#names::LAYOUT, |generation, words| #names::unpack(generation, words).map(Command::#names))),*];

        static DRAWING: [&[Drawing]; Generation::ALL.len()] = [#(#skipped),*];
    }
}

pub fn formats(platforms: &Platforms) -> Result<TokenStream> {
    let formats = load_formats(&isa_dir(), platforms)?;
    let tracking = rebuild_on(Folder::Commands.files(&isa_dir()));
    let idents: Vec<_> = formats
        .iter()
        .map(|format| format_ident!("{}", format.name))
        .collect();
    let values = formats.iter().map(
        |Format {
             name,
             code,
             channels,
             number,
             typed_write,
             typed_read,
             yuv,
         }| {
            let channels = channels.iter().map(|(letter, bits)| {
                let letter = format_ident!("{letter}");
                quote!((Channel::#letter, #bits))
            });
            let number = camel(number);
            let typed_read = typed_read
                .as_deref()
                .map(camel)
                .map_or(quote!(None), |name| quote!(Some(Generation::#name)));
            let yuv = match yuv.map(|yuv| yuv.places()) {
                None => quote!(None),
                Some(None) => quote!(Some(Yuv::Planar)),
                Some(Some([y, u, v])) => quote!(Some(Yuv::Packed { y: #y, u: #u, v: #v })),
            };
            quote! {
                Format {
                    name: #name,
                    code: #code,
                    channels: &[#(#channels),*],
                    number: Number::#number,
                    typed_write: #typed_write,
                    typed_read_since: #typed_read,
                    yuv: #yuv,
                }
            }
        },
    );
    Ok(quote! {
        #tracking

        impl Format {
            #(pub const #idents: &'static Format = &#values;)*

            /// Every format, in the table's order.
            pub const ALL: &'static [&'static Format] = &[#(Self::#idents),*];
        }
    })
}

pub fn registers(platforms: &Platforms) -> Result<TokenStream> {
    let registers = load_registers(&isa_dir(), platforms)?;
    let tracking = rebuild_on(Folder::Commands.files(&isa_dir()));
    let rows = registers
        .iter()
        .map(|(name, register)| (name, &register.doc));
    let list = named_enum(
        "Register",
        "A register of the render engine, or a run of them.",
        rows,
    );
    let facts = registers.values().map(|register| {
        let offset = register.offset;
        let dwords = register.dwords;
        let masked = register.masked;
        let generations = register.generations.iter().map(|name| camel(name));
        let parser = register.parser.iter().map(|name| camel(name));
        quote! {
            Facts {
                offset: #offset,
                dwords: #dwords,
                masked: #masked,
                generations: &[#(Generation::#generations),*],
                parser: &[#(Generation::#parser),*],
            }
        }
    });
    Ok(quote! {
        #tracking #list

        const FACTS: &[Facts] = &[#(#facts),*];
    })
}
