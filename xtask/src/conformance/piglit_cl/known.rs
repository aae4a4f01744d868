//! Tests that fail on Cruller because they are wrong, each with the clause that shows it.

const KNOWN: &[(&str, &str)] = &[];

pub fn cause(test: &str) -> Option<&'static str> {
    KNOWN.iter().find(|(name, _)| *name == test).map(|(_, cause)| *cause)
}
