//! The enums whose variants are the rows of all generations together.

use std::collections::BTreeMap;

use cruller_isa_model::instructions::{Instructions, TypeKind, VOCABULARY};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{camel, same_variant, type_variant};

pub fn expand(tables: &Instructions) -> TokenStream {
    let registers = tables.union(|set| &set.registers);
    let restrictions = tables.union(|set| &set.restrictions);
    [
        vocabulary(),
        opcodes(tables),
        functions(tables),
        types(tables),
        choices(tables),
        named(
            "Arf",
            "A kind of architecture register.",
            camel,
            registers.iter().map(|(name, row)| (*name, &*row.doc)),
        ),
        named(
            "Restriction",
            "Something that some platforms do not allow.",
            camel,
            restrictions.iter().map(|(name, row)| (*name, &*row.rule)),
        ),
    ]
    .into_iter()
    .collect()
}

fn vocabulary() -> TokenStream {
    let enums = VOCABULARY.iter().map(|(word, variants)| {
        let name = format_ident!("{}", word.name);
        let doc = word.doc;
        let names = variants.iter().map(|each| format_ident!("{}", each.name));
        let docs = variants.iter().map(|each| each.doc);
        quote! {
            #[doc = #doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub enum #name { #(#[doc = #docs] #names),* }
        }
    });
    enums.collect()
}

fn named<'a>(
    name: &str,
    doc: &str,
    variant: fn(&str) -> Ident,
    rows: impl Iterator<Item = (&'a str, &'a str)>,
) -> TokenStream {
    let name = format_ident!("{name}");
    let (names, docs): (Vec<_>, Vec<_>) = rows.unzip();
    let variants: Vec<_> = names.iter().map(|name| variant(name)).collect();
    let docs = docs.iter().map(|doc| doc.replace('<', "\\<"));
    quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum #name { #(#[doc = #docs] #variants),* }

        impl #name {
            /// Those of every generation.
            pub const ALL: &[Self] = &[#(Self::#variants),*];

            /// As the tables and assembly spell it.
            pub const fn name(self) -> &'static str { [#(#names),*][self as usize] }

            pub fn by_name(name: &str) -> Option<Self> { Self::ALL.iter().copied().find(|each| each.name() == name) }
        }
    }
}

fn opcodes(tables: &Instructions) -> TokenStream {
    let rows = tables.union(|set| &set.opcodes);
    let named = named(
        "Opcode",
        "What an instruction does.",
        camel,
        rows.iter().map(|(name, row)| (*name, &*row.doc)),
    );
    let forms = rows.values().map(|row| same_variant(row.form));
    quote! {
        #named
        impl Opcode {
            pub const fn form(self) -> Form { [#(Form::#forms),*][self as usize] }
        }
    }
}

fn functions(tables: &Instructions) -> TokenStream {
    let rows = tables.union(|set| &set.functions);
    let named = named(
        "MathFn",
        "A function of `math`.",
        camel,
        rows.iter().map(|(name, row)| (*name, &*row.doc)),
    );
    let sources = rows.values().map(|row| usize::from(row.sources));
    let macros = rows.values().map(|row| row.is_macro);
    quote! {
        #named
        impl MathFn {
            pub const fn sources(self) -> usize { [#(#sources),*][self as usize] }

            /// Whether its operands carry extra precision.
            pub const fn is_macro(self) -> bool { [#(#macros),*][self as usize] }
        }
    }
}

fn types(tables: &Instructions) -> TokenStream {
    let rows = tables.union(|set| &set.types);
    let docs: Vec<_> = rows
        .values()
        .map(|row| {
            format!(
                "{:?}, {} bits{}.",
                row.kind,
                row.bytes * 8,
                if row.packed {
                    ", from a packed vector"
                } else {
                    ""
                }
            )
        })
        .collect();
    let named = named(
        "Type",
        "An operand's type.",
        type_variant,
        rows.keys().copied().zip(docs.iter().map(|doc| &**doc)),
    );
    let sizes = rows.values().map(|row| usize::from(row.bytes));
    let floats = rows.values().map(|row| row.kind == TypeKind::Float);
    let signed = rows.values().map(|row| row.kind != TypeKind::Unsigned);
    let packed = rows.values().map(|row| row.packed);
    quote! {
        #named
        impl Type {
            /// Bytes in an element; for a packed vector, in the element that it expands to.
            #[inline]
            pub const fn size(self) -> usize { [#(#sizes),*][self as usize] }

            #[inline]
            pub const fn is_float(self) -> bool { [#(#floats),*][self as usize] }

            /// True of signed integers and of floats.
            #[inline]
            pub const fn is_signed(self) -> bool { [#(#signed),*][self as usize] }

            pub const fn is_packed_vector(self) -> bool { [#(#packed),*][self as usize] }
        }
    }
}

fn choices(tables: &Instructions) -> TokenStream {
    let mut enums = BTreeMap::<&str, (&str, Vec<(&str, &str)>)>::new();
    for row in tables
        .generations
        .values()
        .flat_map(|set| set.choices.values())
    {
        let (_, variants) = enums
            .entry(&row.rust_enum)
            .or_insert((&row.field, Vec::new()));
        for (name, choice) in &row.values {
            if variants.iter().all(|(known, _)| known != name) {
                variants.push((name, &choice.doc));
            }
        }
    }
    enums
        .into_iter()
        .map(|(name, (field, variants))| {
            named(
                name,
                &format!("What `{field}` can say."),
                camel,
                variants.into_iter(),
            )
        })
        .collect()
}
