//! The functions that the compiler's front end turns into its IR: `isa/primitives.toml`.

use std::path::Path;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::builtins::{self, Access, Names, Row, Sets, Signature};
use crate::source::{At, Result, Source};

pub const FILE: &str = "primitives.toml";
/// What the name of each primitive that the library calls starts with.
const PREFIX: &str = "__gen_";

/// `isa/primitives.toml` as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PrimitivesFile {
    group: Vec<GroupEntry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct GroupEntry {
    title: String,
    doc: String,
    primitive: Vec<Entry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// The prototype, with `$` variables as in a builtin's row.
    signature: Option<At<String>>,
    /// Instead, the name of one that the library does not call. A final `*` stands for a number.
    symbol: Option<At<String>>,
    /// Binds `$T`.
    types: Option<Names>,
    /// Binds `$access`.
    #[serde(default)]
    access: Vec<Access>,
    /// Binds further variables.
    #[serde(default)]
    each: IndexMap<String, Names>,
    #[serde(default)]
    effect: Effect,
    /// The least result, and one more than the greatest.
    range: Option<[u32; 2]>,
    /// It tells whether the platform has this feature.
    feature: Option<At<String>>,
    /// It tells whether the platform imposes this rule.
    rule: Option<At<String>>,
    doc: At<String>,
}

/// What the optimiser may assume of a primitive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Its result depends on its arguments alone.
    #[default]
    Pure,
    /// It touches no memory, but depends on which work-items reach it.
    CrossesLanes,
    /// It reads an image that the kernel does not write, and is too costly to run on a guess.
    Samples,
    /// It reads what the kernel may write.
    Reads,
    /// It may read and write any memory.
    Writes,
    /// As `reads`, and all of a sub-group must reach it together.
    ReadsTogether,
    /// As `writes`, and all of a sub-group must reach it together.
    WritesTogether,
}

impl Effect {
    pub fn reads_memory(self) -> bool {
        !matches!(self, Self::Pure | Self::CrossesLanes | Self::Samples)
    }

    pub fn writes_memory(self) -> bool {
        matches!(self, Self::Writes | Self::WritesTogether)
    }

    pub fn is_convergent(self) -> bool {
        matches!(
            self,
            Self::CrossesLanes | Self::ReadsTogether | Self::WritesTogether
        )
    }
}

/// All primitives, expanded and checked.
#[derive(Debug)]
pub struct Primitives {
    pub groups: Vec<Group>,
    source: Source,
}

#[derive(Debug)]
pub struct Group {
    pub title: String,
    pub doc: String,
    pub primitives: Vec<Primitive>,
}

#[derive(Debug)]
pub struct Primitive {
    /// Its name in LLVM, before mangling. If it is `numbered`, only the start of that.
    pub symbol: String,
    pub numbered: bool,
    /// The prototype as the row has it.
    pub prototype: Option<String>,
    /// What the library is told of. Several make it overloaded.
    pub overloads: Vec<Signature>,
    pub effect: Effect,
    pub range: Option<[u32; 2]>,
    pub feature: Option<At<String>>,
    pub rule: Option<At<String>>,
    pub doc: String,
}

impl Primitive {
    /// Its name in snake case, without the prefix.
    pub fn name(&self) -> &str {
        let name = self.symbol.strip_prefix(PREFIX).unwrap_or(&self.symbol);
        let last = name.trim_end_matches('.').rsplit('.').next();
        last.unwrap_or(name).trim_start_matches('_')
    }

    fn parse(source: &Source, entry: Entry, sets: &Sets) -> Result<Self> {
        let error = |message: &str, hint| source.error(&entry.doc, message, hint);
        let (symbol, overloads) = match (&entry.signature, &entry.symbol) {
            (None, Some(symbol)) => (symbol.value.clone(), Vec::new()),
            (Some(signature), None) => {
                let row = Row::declaring(signature.clone(), entry.types, entry.access, entry.each);
                let overloads = builtins::signatures(source, &row, sets)?;
                let symbol = overloads[0].name.clone();
                if !symbol.starts_with(PREFIX) || overloads.iter().any(|other| other.name != symbol)
                {
                    let message = format!("`{symbol}` is no name for a primitive");
                    return Err(source.error(
                        signature,
                        message,
                        "give all its overloads one name that starts with `__gen_`",
                    ));
                }
                (symbol, overloads)
            }
            _ => {
                return Err(error(
                    "a primitive has a `signature` or a `symbol`",
                    "give one of them",
                ));
            }
        };
        let returns = |ty: &str| {
            !overloads.is_empty() && overloads.iter().all(|overload| overload.result == ty)
        };
        if entry
            .range
            .is_some_and(|[least, end]| least >= end || !returns("uint"))
        {
            return Err(error(
                "this range is empty, or not of a `uint`",
                "give the least result, and one more than the greatest",
            ));
        }
        let questions = entry.feature.iter().chain(&entry.rule).count();
        if questions > usize::from(returns("bool")) {
            return Err(error(
                "a question has one `feature` or `rule`, and returns `bool`",
                "make a row for each question",
            ));
        }
        Ok(Self {
            numbered: symbol.ends_with('*'),
            symbol: symbol.trim_end_matches('*').into(),
            prototype: entry.signature.map(|signature| signature.value),
            overloads,
            effect: entry.effect,
            range: entry.range,
            feature: entry.feature,
            rule: entry.rule,
            doc: entry.doc.value,
        })
    }
}

impl Primitives {
    /// Reads the table, given the `isa` folder.
    pub fn load(isa: &Path) -> Result<Self> {
        Self::parse(Source::read(isa.join(FILE))?, &Sets::load(isa)?)
    }

    fn parse(source: Source, sets: &Sets) -> Result<Self> {
        let mut groups = Vec::new();
        let mut names = Vec::new();
        for group in source.parse::<PrimitivesFile>()?.group {
            let mut primitives = Vec::new();
            for entry in group.primitive {
                let place = entry.doc.clone();
                let primitive = Primitive::parse(&source, entry, sets)?;
                let name = primitive.name().to_owned();
                if names.contains(&name) {
                    let message = format!("there are two primitives called `{name}`");
                    return Err(source.error(
                        &place,
                        message,
                        "overload one row with `types`, `access` or `each`",
                    ));
                }
                names.push(name);
                primitives.push(primitive);
            }
            groups.push(Group {
                title: group.title,
                doc: group.doc,
                primitives,
            });
        }
        Ok(Self { groups, source })
    }

    pub fn all(&self) -> impl Iterator<Item = &Primitive> {
        self.groups.iter().flat_map(|group| &group.primitives)
    }

    /// Checks what the questions ask for against the names that there are.
    pub(crate) fn check_questions(&self, features: &[&str], rules: &[&str]) -> Result<()> {
        for primitive in self.all() {
            for (what, name, known) in [
                ("feature", &primitive.feature, features),
                ("rule", &primitive.rule, rules),
            ] {
                if let Some(name) = name.as_ref().filter(|name| !known.contains(&name.as_str())) {
                    return Err(self.source.unknown(name, what, name, known.iter().copied()));
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::isa_dir;

    fn load(rows: &str) -> Result<Primitives> {
        let text =
            format!("[[group]]\ntitle = 'T'\ndoc = 'D'\n[[group.primitive]]\ndoc = 'D'\n{rows}");
        let primitives = Primitives::parse(Source::new(FILE, &text), &Sets::load(&isa_dir())?)?;
        primitives.check_questions(&["fp64"], &["flag_at_eot"])?;
        Ok(primitives)
    }

    #[test]
    fn a_row_gives_its_name_and_its_overloads() {
        let rows = "signature = '$T __gen_mul_hi($T x)'\ntypes = 'integer32'\n\
                    [[group.primitive]]\ndoc = 'D'\nsymbol = 'cruller.cast.*'";
        let table = load(rows).unwrap();
        let [mul_hi, cast] = &table.groups[0].primitives[..] else {
            panic!("not two rows")
        };
        let keys: Vec<_> = mul_hi.overloads.iter().map(Signature::key).collect();
        assert_eq!(keys, ["__gen_mul_hi(int)", "__gen_mul_hi(uint)"]);
        assert_eq!(
            [mul_hi.name(), cast.name(), &cast.symbol],
            ["mul_hi", "cast", "cruller.cast."]
        );
        assert!(cast.numbered && !mul_hi.numbered);
    }

    #[test]
    fn broken_rows_are_refused() {
        for (rows, wanted) in [
            ("", "a `signature` or a `symbol`"),
            ("signature = 'uint lane()'", "no name for a primitive"),
            (
                "signature = 'uint __gen_$T()'\ntypes = 'integer32'",
                "no name for a primitive",
            ),
            (
                "signature = 'uint __gen_f($T x)'\ntypes = 'flaot'",
                "`float`",
            ),
            (
                "signature = 'uint __gen_f()'\nrange = [4, 4]",
                "range is empty",
            ),
            (
                "signature = 'float __gen_f()'\nrange = [0, 4]",
                "not of a `uint`",
            ),
            (
                "signature = 'uint __gen_f()'\nfeature = 'fp64'",
                "returns `bool`",
            ),
            ("signature = 'bool __gen_f()'\nfeature = 'fp46'", "`fp64`"),
            (
                "signature = 'bool __gen_f()'\nrule = 'flag_at_end'",
                "`flag_at_eot`",
            ),
            (
                "signature = 'uint __gen_f()'\neffect = 'none'",
                "unknown variant",
            ),
            (
                "signature = 'uint __gen_f()'\n[[group.primitive]]\ndoc = 'D'\nsymbol = '__f'",
                "two primitives called `f`",
            ),
        ] {
            let error = load(rows).unwrap_err();
            assert!(
                error.line >= 5 && error.to_string().contains(wanted),
                "{rows}: {error}"
            );
        }
    }
}
