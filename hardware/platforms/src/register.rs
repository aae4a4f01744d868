//! The render engine's registers, from `isa/commands/registers.toml`.

use crate::Generation;

struct Facts {
    offset: u32,
    dwords: u32,
    masked: bool,
    generations: &'static [Generation],
    parser: &'static [Generation],
}

cruller_gen_macros::hardware_tables!(registers);

impl Register {
    /// The register, or run of registers, that the generation has at `offset`.
    pub fn at(generation: Generation, offset: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|register| {
            let facts = register.facts();
            (facts.offset..facts.offset + 4 * facts.dwords).contains(&offset)
                && facts.generations.contains(&generation)
        })
    }

    pub const fn offset(self) -> u32 {
        self.facts().offset
    }

    /// Whether a write changes only the low bits that its high 16 bits name.
    pub const fn is_masked(self) -> bool {
        self.facts().masked
    }

    /// Whether the kernel's command parser lets a batch touch it.
    pub fn passes_parser(self, generation: Generation) -> bool {
        self.facts().parser.contains(&generation)
    }

    const fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }
}
