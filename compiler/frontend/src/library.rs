//! The builtin library: bitcode inside this executable, of which a build reads only what it uses.

use crate::llvm::{Editor, Module};
use std::collections::BTreeSet;

/// The bitcode of each of the library's sources.
static UNITS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/units.rs"));
/// A line for each symbol, in order: its name, a space and the index of its unit.
static SYMBOLS: &str = include_str!(concat!(env!("OUT_DIR"), "/symbols.txt"));

/// The symbols that start with `prefix`, each with its unit.
pub fn symbols(prefix: &str) -> impl Iterator<Item = (&'static str, usize)> {
    // Searching the text where it lies spares each process from building a table.
    let line_start = |at: usize| SYMBOLS[..at].rfind('\n').map_or(0, |end| end + 1);
    let mut low = 0;
    let mut high = SYMBOLS.len();
    while low < high {
        let middle = low.midpoint(high);
        if SYMBOLS[line_start(middle)..] < *prefix {
            low = middle + 1
        } else {
            high = middle
        }
    }
    let lines = SYMBOLS[low..]
        .lines()
        .take_while(move |line| line.starts_with(prefix));
    lines.filter_map(|line| {
        line.split_once(' ')
            .and_then(|(name, unit)| Some((name, unit.parse().ok()?)))
    })
}

/// The unit that defines `name`.
pub fn unit_of(name: &str) -> Option<usize> {
    symbols(name)
        .next()
        .filter(|(found, _)| *found == name)
        .map(|(_, unit)| unit)
}

/// Links in the builtins that `module` declares, and those that they call.
pub fn link(module: &mut Module) -> Result<(), String> {
    loop {
        let declared = module
            .functions()
            .chain(module.globals())
            .filter(|symbol| symbol.is_declaration());
        let wanted: BTreeSet<usize> = declared
            .filter_map(|symbol| unit_of(&symbol.name()))
            .collect();
        if wanted.is_empty() {
            return Ok(());
        }
        for index in wanted {
            let unit = Module::parse_lazily(module.context(), UNITS[index])?;
            let editor = Editor::new(&unit);
            for symbol in unit.functions().chain(unit.globals()) {
                if symbol.is_exported() && !symbol.is_declaration() {
                    editor.link_on_demand(symbol);
                }
            }
            drop(editor);
            module.link(unit)?;
        }
    }
}
