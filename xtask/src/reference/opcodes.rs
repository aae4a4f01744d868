//! The pages of opcodes and of restrictions.

use cruller_isa_model::Tables;
use cruller_isa_model::instructions::{InstructionSet, Opcode, Rows};

use super::page::{Page, code, code_list, prose};
use super::{generation_titles, versions};

/// A table of one section: each row's name, what `cell` says of it in each generation, and its last columns.
fn by_generation<T, const N: usize>(
    page: &mut Page,
    tables: &Tables,
    section: fn(&InstructionSet) -> &Rows<T>,
    cell: impl Fn(&T) -> String,
    columns: [&str; N],
    last: impl Fn(&T) -> [String; N],
) {
    let rows = tables
        .instructions
        .union(section)
        .into_iter()
        .map(|(name, row)| {
            let cells = tables
                .instructions
                .generations
                .values()
                .map(|set| section(set).get(name).map(|row| cell(row)));
            [code(name)]
                .into_iter()
                .chain(cells.map(Option::unwrap_or_default))
                .chain(last(row))
                .collect::<Vec<_>>()
        });
    page.table(
        ["Name"]
            .into_iter()
            .chain(generation_titles(tables))
            .chain(columns),
        rows,
    );
}

pub fn page(tables: &Tables) -> Page {
    let mut page = Page::new("opcodes", "Opcodes", "isa/gen*.toml");
    page.paragraph(
        "*Takes* lists p (a predicate), c (a condition), s (saturation), m (source modifiers) and b (branch control). \
         It and *Sources*, a [type set](#type-sets), are those of the newest generation that has the opcode.",
    );
    let last = |row: &Opcode| {
        [
            row.allows.clone(),
            row.types.clone().unwrap_or_default(),
            prose(&row.doc),
        ]
    };
    by_generation(
        &mut page,
        tables,
        |set| &set.opcodes,
        |row| code(format!("{:#04x}", row.code)),
        ["Takes", "Sources", "Does"],
        last,
    );

    page.heading(2, "Math functions");
    by_generation(
        &mut page,
        tables,
        |set| &set.functions,
        |row| row.code.to_string(),
        ["Sources", "Gives"],
        |row| [format!("{} × {}", row.sources, row.types), prose(&row.doc)],
    );

    page.heading(2, "Types");
    page.paragraph("Each type's code in a register operand, as an immediate, and in a three-source instruction.");
    let number = |code: Option<u8>| code.map_or("–".to_owned(), |code| code.to_string());
    by_generation(
        &mut page,
        tables,
        |set| &set.types,
        |row| {
            [row.register, row.immediate, row.ternary]
                .map(number)
                .join(" / ")
        },
        ["Element"],
        |row| {
            [format!(
                "{:?}, {} bits{}",
                row.kind,
                row.bytes * 8,
                if row.packed {
                    ", from a packed vector"
                } else {
                    ""
                }
            )]
        },
    );

    page.heading(2, "Type sets");
    by_generation(
        &mut page,
        tables,
        |set| &set.type_sets,
        |row| row.join(" "),
        [],
        |_| [],
    );

    page.heading(2, "Architecture registers");
    page.paragraph("How many there are of each, and their bytes.");
    by_generation(
        &mut page,
        tables,
        |set| &set.registers,
        |row| format!("{} × {}", row.count, row.bytes),
        ["Number", "Holds"],
        |row| [code(format!("{:#04x}", row.number)), prose(&row.doc)],
    );

    page.heading(2, "Cycle model");
    page.paragraph(
        "Cycles to issue for each register of the widest operand, and cycles until the result. These are estimates.",
    );
    by_generation(
        &mut page,
        tables,
        |set| &set.timings,
        |row| format!("{} / {}", row.issue, row.latency),
        ["Unit"],
        |row| [format!("{:?}", row.unit)],
    );

    for name in tables.instructions.union(|set| &set.choices).into_keys() {
        page.heading(2, format!("Codes of `{name}`"));
        for version in versions(tables, |generation| {
            tables.instructions.generations[generation]
                .choices
                .get(name)
                .map(|row| &**row)
        }) {
            page.paragraph(format!(
                "**{}.** In {}.",
                version.titles,
                code_list([&version.value.field])
            ));
            let rows = version
                .value
                .values
                .iter()
                .map(|(name, row)| [code(name), row.code.to_string(), prose(&row.doc)]);
            page.table(["Name", "Code", "Meaning"], rows);
        }
    }
    page
}
