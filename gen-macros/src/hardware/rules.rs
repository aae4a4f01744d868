//! `Rule`: the enforced rows of the rule book.

use cruller_isa_model::instructions::Instructions;
use cruller_isa_model::platforms::Platforms;
use cruller_isa_model::source::{Result, isa_dir};
use proc_macro2::TokenStream;
use quote::quote;

use super::platforms::named_enum;
use crate::track::rebuild_on;

pub fn expand(table: &Platforms) -> Result<TokenStream> {
    let enforced = || table.rules.iter().filter(|(_, rule)| rule.is_enforced());
    let rule = named_enum(
        "Rule",
        "A restriction or fault of the hardware that software must allow for.",
        enforced().map(|(name, rule)| (name, &rule.row.rule)),
    );
    let sources = enforced().map(|(_, rule)| &rule.row.source);
    let chapters = enforced().map(|(_, rule)| &rule.chapter);
    let instructions = Instructions::load(&isa_dir(), table)?;
    let restrictions = instructions.union(|set| &set.restrictions).into_keys();
    let rules_in_doubt = enforced()
        .filter(|(_, rule)| rule.row.disputed.is_some())
        .map(|(name, _)| name.as_str());
    let rows = instructions
        .generations
        .values()
        .flat_map(|set| &set.restrictions);
    let restrictions_in_doubt = rows
        .filter(|(_, row)| row.disputed.is_some())
        .map(|(name, _)| name.as_str());
    let disputed =
        std::collections::BTreeSet::from_iter(rules_in_doubt.chain(restrictions_in_doubt));
    let tracking = rebuild_on(instructions.files.iter().cloned());
    Ok(quote! {
        #tracking #rule

        impl Rule {
            /// Where it is documented.
            pub const fn source(self) -> &'static str { [#(#sources),*][self as usize] }

            /// The part of the book that it is in, such as `messages`.
            pub const fn chapter(self) -> &'static str { [#(#chapters),*][self as usize] }
        }

        /// The names of the rules and restrictions about which the sources disagree.
        pub const DISPUTED: &[&str] = &[#(#disputed),*];

        /// The names of the restrictions on single instructions.
        const RESTRICTIONS: &[&str] = &[#(#restrictions),*];
    })
}
