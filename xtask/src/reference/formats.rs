//! The page of instruction formats.

use cruller_isa_model::Tables;
use cruller_isa_model::instructions::{Bits, Group, InstructionSet};

use super::diagram::Diagram;
use super::page::{Page, code, prose};
use super::{generation_titles, versions};

pub fn page(tables: &Tables) -> Page {
    let mut page = Page::new("formats", "Instruction formats", "isa/gen*.toml");
    page.paragraph(
        "An instruction is made of groups of fields, each in its own colour. Below a format stand the groups that can \
         take another's place. Grey bits are reserved. [Fields](#fields) has every position in numbers.",
    );
    let sets = &tables.instructions.generations;
    for name in tables.instructions.union(|set| &set.formats).into_keys() {
        page.heading(2, code(name));
        for version in versions(tables, |generation| full(&sets[generation], name)) {
            page.paragraph(format!(
                "**{}.** {}",
                version.titles,
                prose(&sets[version.first].formats[name].doc)
            ));
            page.diagram(&format!("{name}-{}", version.first), &version.value);
        }
    }
    for (name, format) in tables.instructions.union(|set| &set.compact_formats) {
        page.heading(2, format!("Compact `{name}`"));
        for version in versions(tables, |generation| compact(&sets[generation], name)) {
            page.paragraph(format!("**{}.** {}", version.titles, prose(&format.doc)));
            page.diagram(&format!("compact-{name}-{}", version.first), &version.value);
        }
    }
    fields(&mut page, tables);
    page
}

fn draw(diagram: &mut Diagram, bits: &Bits, name: &str, colour: usize) {
    // A field in pieces says which of its own bits each one is.
    let mut below = bits.width();
    for &(high, low) in &bits.pieces {
        let top = below - 1;
        let bottom = below - 1 - u32::from(high - low);
        let label = match bits.pieces.len() {
            1 => name.to_owned(),
            _ if top == bottom => format!("{name} [{top}]"),
            _ => format!("{name} [{top}:{bottom}]"),
        };
        diagram.field(low.into()..u32::from(high) + 1, &label, colour);
        below = bottom;
    }
}

fn draw_reserved(diagram: &mut Diagram, bits: &Option<Bits>) {
    for &(high, low) in bits.iter().flat_map(|bits| &bits.pieces) {
        diagram.reserved(low.into()..u32::from(high) + 1);
    }
}

fn draw_group(diagram: &mut Diagram, group: &Group, colour: usize) {
    for (name, bits) in &group.fields {
        draw(diagram, bits, name, colour);
    }
    draw_reserved(diagram, &group.reserved);
}

fn full(set: &InstructionSet, name: &str) -> Option<Diagram> {
    let parts: Vec<_> = set.formats.get(name)?.alternatives().collect();
    let mut diagram = Diagram::new();
    for (colour, alternatives) in parts.iter().enumerate() {
        let group = &set.groups[alternatives[0]];
        if !group.fields.is_empty() {
            diagram.legend(colour, alternatives[0]);
        }
        draw_group(&mut diagram, group, colour);
    }
    for (colour, alternatives) in parts.iter().enumerate() {
        for &other in &alternatives[1..] {
            diagram.section(format!("{other}, in place of {}:", alternatives[0]));
            draw_group(&mut diagram, &set.groups[other], colour);
        }
    }
    Some(diagram)
}

fn compact(set: &InstructionSet, name: &str) -> Option<Diagram> {
    let format = set.compact_formats.get(name)?;
    let mut diagram = Diagram::new();
    diagram.legend(0, "copied");
    diagram.legend(1, "index into a table");
    for name in &format.fields {
        let field = &set.compact_fields[name];
        draw(
            &mut diagram,
            &field.bits,
            name,
            field.table.is_some().into(),
        );
    }
    draw_reserved(&mut diagram, &format.reserved);
    Some(diagram)
}

fn fields(page: &mut Page, tables: &Tables) {
    let sets = tables.instructions.generations.values();
    page.heading(2, "Fields");
    page.paragraph(
        "Pieces come most significant first. `* 4` means that the field counts units of 4.",
    );
    for (name, group) in tables.instructions.union(|set| &set.groups) {
        let mut names = Vec::new();
        for field in sets
            .clone()
            .filter_map(|set| set.groups.get(name))
            .flat_map(|group| group.fields.keys())
        {
            if !names.contains(&field) {
                names.push(field);
            }
        }
        page.paragraph(format!("**`{name}`.** {}", prose(&group.doc)));
        let rows = names.into_iter().map(|field| {
            let places = sets
                .clone()
                .map(move |set| set.groups.get(name)?.fields.get(field).map(code));
            [code(field)]
                .into_iter()
                .chain(places.map(Option::unwrap_or_default))
        });
        page.table(["Field"].into_iter().chain(generation_titles(tables)), rows);
    }
    page.heading(2, "Compact fields");
    page.paragraph("The bits of the full instruction that each field of a compact one stands for.");
    let rows = tables
        .instructions
        .union(|set| &set.compact_fields)
        .into_keys()
        .map(|name| {
            let places = sets
                .clone()
                .map(move |set| set.compact_fields.get(name).map(|field| code(&field.full)));
            [code(name)]
                .into_iter()
                .chain(places.map(Option::unwrap_or_default))
        });
    page.table(["Field"].into_iter().chain(generation_titles(tables)), rows);
}
