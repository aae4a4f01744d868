//! The page of the rule book: the restrictions of the instruction sets, and the rows of `isa/rules/`.

use cruller_isa_model::Tables;
use cruller_isa_model::platforms::Platform;
use cruller_isa_model::rules::{OutsideDriver, Rule};

use super::page::{Page, code, prose};

const COLUMNS: [&str; 4] = ["Name", "Rule", "Parts", "Source"];

pub fn page(tables: &Tables) -> Page {
    let mut page = Page::new("rules", "The rule book", "isa/rules/ and isa/gen*.toml");
    page.paragraph(
        "What the manuals, and the drivers that ran on silicon, ask of code and commands. Compiler and driver obey \
         each enforced rule, and the simulator's strict mode reports a breach by its name. \
         [`CRULLER_RULES`](../environment.md) turns one on or off.",
    );
    page.heading(2, "Single instructions");
    let restrictions = tables.instructions.union(|set| &set.restrictions);
    let rows = restrictions.into_iter().map(|(name, row)| {
        let holds = |platform: &Platform| {
            let has = |feature: &String| platform.traits.features.contains(feature);
            let own = tables.instructions.generations[&platform.generation]
                .restrictions
                .get(name);
            own.is_some_and(|row| {
                row.with.as_ref().is_none_or(has) && !row.without.as_ref().is_some_and(has)
            })
        };
        let rule = statement(&row.rule, &row.disputed, &row.broken_by);
        [code(name), rule, parts(tables, holds), prose(&row.source)]
    });
    page.table(COLUMNS, rows);

    let book = Vec::from_iter(&tables.platforms.rules);
    for chapter in book.chunk_by(|(_, a), (_, b)| a.chapter == b.chapter) {
        let (initial, rest) = chapter[0].1.chapter.split_at(1);
        page.heading(2, initial.to_uppercase() + rest);
        let (enforced, others): (Vec<_>, Vec<_>) =
            chapter.iter().partition(|(_, rule)| rule.is_enforced());
        let cells = |&(name, rule): &(&String, &Rule)| cells(tables, name, rule);
        page.table(COLUMNS, enforced.iter().map(cells));
        if !others.is_empty() {
            page.heading(3, "With no check of their own");
            page.table(COLUMNS, others.iter().map(cells));
        }
    }
    page
}

fn cells(tables: &Tables, name: &str, Rule { row, .. }: &Rule) -> [String; 4] {
    let mut rule = statement(&row.rule, &row.disputed, &row.broken_by);
    if let Some(cover) = &row.covered_by {
        rule += &format!("<br>**Covered by** `{}`.", cover.value);
    }
    if let Some(reason) = &row.not_applicable {
        rule += &format!("<br>**Not applicable:** {}", prose(reason));
    }
    let parts = parts(tables, |platform| platform.rules.contains(name));
    [code(name), rule, parts, prose(&row.source)]
}

fn statement<'a>(
    rule: &str,
    disputed: &Option<String>,
    broken_by: impl IntoIterator<Item = (&'a OutsideDriver, &'a String)>,
) -> String {
    let mut text = prose(rule);
    if let Some(other) = disputed {
        text += &format!("<br>**Disputed:** {}", prose(other));
    }
    for (driver, how) in broken_by {
        text += &format!("<br>**{} breaks it:** {}", driver.title(), prose(how));
    }
    text
}

fn parts(tables: &Tables, holds: impl Fn(&Platform) -> bool) -> String {
    let all = &tables.platforms.platforms;
    let named = all.iter().filter(|(_, platform)| holds(platform));
    let names: Vec<_> = named.map(|(name, _)| name.as_str()).collect();
    if names.len() == all.len() {
        "all".to_owned()
    } else {
        names.join(" ")
    }
}
