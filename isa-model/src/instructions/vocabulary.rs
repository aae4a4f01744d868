//! The words that the instruction tables can use and that the codec's code has a meaning for.
//!
//! The codec must not link this crate, so its enums of the same names are expanded from [`VOCABULARY`].

use schemars::JsonSchema;
use serde::Deserialize;

/// An enum or one of its variants.
pub struct Word {
    pub name: &'static str,
    pub doc: &'static str,
}

macro_rules! vocabulary {
    ($(#[doc = $doc:literal] $name:ident { $(#[doc = $variant_doc:literal] $variant:ident,)* })*) => {
        $(
            #[doc = $doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
            #[serde(rename_all = "snake_case")]
            pub enum $name { $(#[doc = $variant_doc] $variant,)* }
        )*

        /// Each enum of this module, with its variants.
        pub const VOCABULARY: &[(Word, &[Word])] = &[$((
            Word { name: stringify!($name), doc: $doc },
            &[$(Word { name: stringify!($variant), doc: $variant_doc }),*],
        )),*];
    };
}

vocabulary! {
    /// The shape of an opcode's operands.
    Form {
        /// None: `nop` and `illegal`.
        Nullary,
        /// A destination and one source.
        Unary,
        /// A destination and two sources.
        Binary,
        /// A destination and three sources.
        Ternary,
        /// A function, a destination and the function's sources.
        Math,
        /// A message with one payload.
        Send,
        /// A message with two payloads.
        SplitSend,
        /// `jip` only: `endif`, `while`, `join` and `brd`.
        Branch,
        /// `jip` and `uip`: `if`, `else`, `break`, `cont`, `halt`, `goto` and `brc`.
        BranchTwo,
        /// A target for the whole thread: `jmpi`.
        Jump,
        /// A target, and a destination for the return address.
        Call,
        /// A return address.
        Return,
        /// A notification count.
        Wait,
    }

    /// Something that is true of an opcode.
    Trait {
        /// Sources 0 and 1, or the last two of three, may change places.
        Commutative,
        /// Works on bits.
        Logic,
        /// The negate modifier is a bitwise not.
        NegateIsNot,
        /// Compares its sources.
        Compare,
        /// Reads the accumulator without naming it.
        ReadsAcc,
        /// Writes the accumulator without naming it.
        WritesAcc,
        /// No source can be an accumulator.
        NoAccSource,
        /// The result cannot go to an accumulator.
        NoAccResult,
        /// Its operands carry a math macro's extra precision.
        Macro,
        /// Its immediate is a double, though the type field says single.
        DoubleImmediate,
    }

    /// How assembly spells an architecture register.
    Spelling {
        /// `acc1.0`
        Numbered,
        /// `sp.0`
        Unnumbered,
        /// `ip`
        Bare,
    }

    /// Where a branch's offset counts from.
    Origin {
        /// The branch.
        This,
        /// The instruction after it.
        Next,
        /// The instruction base address.
        Base,
    }

    /// The pipeline that an instruction issues to.
    Unit {
        /// Plain arithmetic.
        Fpu,
        /// The extended functions.
        Math,
        /// Messages.
        Send,
        /// Branches and waits.
        Branch,
    }
}
