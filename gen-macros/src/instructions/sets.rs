//! One `Isa` for each generation.

use cruller_isa_model::instructions::{Branch, CompactFormat, InstructionSet, Instructions, Rows};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{camel, layout, option, same_variant, type_variant};

pub fn expand(tables: &Instructions) -> TokenStream {
    let numbers: Vec<_> = tables.union(|set| &set.numbers).into_keys().collect();
    let choices = tables.union(|set| &set.choices);
    let number_members = numbers.iter().map(|name| format_ident!("{name}"));
    let choice_members = choices.keys().map(|name| format_ident!("{name}"));
    let choice_types = choices
        .values()
        .map(|row| format_ident!("{}", row.rust_enum));
    let sets = tables
        .generations
        .values()
        .map(|set| Expansion { tables, set }.isa());
    let count = tables.generations.len();
    quote! {
        pub(crate) struct FieldCodes {
            #(pub #number_members: Codes<u8>,)*
            #(pub #choice_members: Codes<crate::opcode::#choice_types>,)*
        }

        static SETS: [Isa; #count] = [#(#sets),*];
    }
}

fn feature(name: &Option<String>) -> TokenStream {
    option(
        name.as_deref()
            .map(camel)
            .map(|name| quote!(Feature::#name)),
    )
}

struct Expansion<'a> {
    tables: &'a Instructions,
    set: &'a InstructionSet,
}

impl<'a> Expansion<'a> {
    fn isa(&self) -> TokenStream {
        let layout = layout::value(self.tables, self.set);
        let codes = self.codes();
        let opcodes = self.opcodes();
        let functions = self.functions();
        let types = self.types();
        let registers = self.registers();
        let [compact_registers, compact_immediate, compact_ternary] =
            ["registers", "immediate", "ternary"].map(|name| {
                option(
                    self.set
                        .compact_formats
                        .get(name)
                        .map(|format| self.compact_format(format)),
                )
            });
        let wide_timing = option(
            self.set
                .timings
                .contains_key("wide")
                .then(|| self.timing("wide")),
        );
        let restrictions = self.set.restrictions.iter().map(|(name, row)| {
let name = camel(name);
let rule = &row.rule;
let with = feature(&row.with);
let without = feature(&row.without);
            quote!(RestrictionInfo { restriction: Restriction::#name, rule: #rule, with: #with, without: #without })
        });
        quote! {
            Isa {
                layout: #layout,
                codes: #codes,
                opcodes: #opcodes,
                functions: #functions,
                types: #types,
                registers: #registers,
                compact_registers: #compact_registers,
                compact_immediate: #compact_immediate,
                compact_ternary: #compact_ternary,
                wide_timing: #wide_timing,
                restrictions: &[#(#restrictions),*],
            }
        }
    }

    /// A slice that the section's enum indexes, with `None` for the rows that this generation lacks.
    fn by_variant<T: 'a>(
        &self,
        section: fn(&'a InstructionSet) -> &'a Rows<T>,
        info: impl Fn(&T) -> TokenStream,
    ) -> TokenStream {
        let names = self.tables.union(section).into_keys();
        let rows = names.map(|name| option(section(self.set).get(name).map(|row| info(row))));
        quote!(&[#(#rows),*])
    }

    fn codes(&self) -> TokenStream {
        let numbers = self
            .tables
            .union(|set| &set.numbers)
            .into_keys()
            .map(|name| {
                let pairs = self
                    .set
                    .numbers
                    .get(name)
                    .into_iter()
                    .flat_map(|row| &row.codes)
                    .map(|(number, code)| {
                        let number: u8 = number.parse().expect("the model has checked it");
                        quote!((#number, #code))
                    });
                let member = format_ident!("{name}");
                quote!(#member: Codes { name: #name, pairs: &[#(#pairs),*] })
            });
        let choices = self
            .tables
            .union(|set| &set.choices)
            .into_iter()
            .map(|(name, row)| {
                let rust_enum = format_ident!("{}", row.rust_enum);
                let pairs = self
                    .set
                    .choices
                    .get(name)
                    .into_iter()
                    .flat_map(|row| &row.values)
                    .map(|(name, choice)| {
                        let variant = camel(name);
                        let code = choice.code;
                        quote!((crate::opcode::#rust_enum::#variant, #code))
                    });
                let member = format_ident!("{name}");
                quote!(#member: Codes { name: #name, pairs: &[#(#pairs),*] })
            });
        quote!(FieldCodes { #(#numbers,)* #(#choices,)* })
    }

    fn type_set(&self, name: &str) -> TokenStream {
        let types = self.set.type_sets[name]
            .iter()
            .map(|name| type_variant(name));
        quote!(&[#(Type::#types),*])
    }

    fn timing(&self, name: &str) -> TokenStream {
        let row = &self.set.timings[name];
        let unit = same_variant(row.unit);
        let issue = row.issue;
        let latency = row.latency;
        quote!(Timing { unit: Unit::#unit, issue: #issue, latency: #latency })
    }

    fn opcodes(&self) -> TokenStream {
        self.by_variant(
            |set| &set.opcodes,
            |row| {
let code = row.code;
let timing = self.timing(&row.timing);
let needs = feature(&row.needs);
                let [predicate, condition, saturate, modifiers, branch_ctrl] =
                    ['p', 'c', 's', 'm', 'b'].map(|letter| row.allows.contains(letter));
                let [types, result] = [row.types.as_ref(), row.result.as_ref().or(row.types.as_ref())]
                    .map(|name| option(name.map(|name| self.type_set(name))));
                let traits = row.traits.iter().map(same_variant);
                let branch = option(row.branch.as_ref().map(|name| self.branch(&self.set.branches[name])));
                quote! {
                    OpcodeInfo {
                        code: #code, predicate: #predicate, condition: #condition, saturate: #saturate,
                        modifiers: #modifiers, branch_ctrl: #branch_ctrl, types: #types, result: #result,
                        traits: &[#(Trait::#traits),*], branch: #branch, timing: #timing, needs: #needs,
                    }
                }
            },
        )
    }

    fn branch(&self, row: &Branch) -> TokenStream {
        let offsets = layout::group(self.tables, self.set, &row.offsets, "offsets");
        let unit = i64::from(row.unit);
        let operand = usize::from(row.operand);
        let register = row.register;
        let origin = same_variant(row.origin);
        let ty = type_variant(&row.operand_type);
        let bits = option(row.bits);
        let through = camel(row.through.as_deref().unwrap_or("null"));
        quote! {
            &BranchInfo {
                offsets: #offsets, bits: #bits, unit: #unit, origin: Origin::#origin, operand: #operand, ty: Type::#ty,
                through: Arf::#through, register: #register,
            }
        }
    }

    fn functions(&self) -> TokenStream {
        self.by_variant(
            |set| &set.functions,
            |row| {
                let types = self.type_set(&row.types);
                let timing = self.timing(&row.timing);
                let needs = feature(&row.needs);
                let code = row.code;
                quote!(FunctionInfo { code: #code, types: #types, timing: #timing, needs: #needs })
            },
        )
    }

    fn types(&self) -> TokenStream {
        self.by_variant(
            |set| &set.types,
            |row| {
                let codes = [row.register, row.immediate, row.ternary].map(option);
                let needs = feature(&row.needs);
                quote!(TypeInfo { codes: [#(#codes),*], needs: #needs })
            },
        )
    }

    fn registers(&self) -> TokenStream {
        self.by_variant(
            |set| &set.registers,
            |row| {
                let number = row.number;
                let count = row.count;
                let bytes = row.bytes;
                let counts_bytes = row.counts_bytes;
                let written = same_variant(row.written);
                quote! {
                    RegisterInfo {
                        number: #number, count: #count, bytes: #bytes, written: Spelling::#written,
                        counts_bytes: #counts_bytes,
                    }
                }
            },
        )
    }

    fn compact_format(&self, format: &CompactFormat) -> TokenStream {
        let fields = format.fields.iter().map(|name| {
            let row = &self.set.compact_fields[name];
            let bits = layout::field(name, &row.bits);
            let full = layout::field(name, &row.full);
            let table = row
                .table
                .iter()
                .flat_map(|name| self.set.index_tables[name].iter());
            quote!(CompactField { bits: #bits, full: #full, table: &[#(#table),*] })
        });
        let needs = feature(&format.needs);
        quote!(CompactFormat { fields: &[#(#fields),*], needs: #needs })
    }
}
