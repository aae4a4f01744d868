//! The pages of messages and of commands.

use std::collections::BTreeSet;

use cruller_isa_model::Tables;
use cruller_isa_model::packets::{self, Content, Kind, Measure, MessageLayout, Packet, Part, Set};

use super::diagram::Diagram;
use super::page::{Page, code, code_list, prose, tick};
use super::{generation_titles, versions};

/// The names that any generation has, in the order of their first appearance.
fn names<'a, Keys: Iterator<Item = &'a String>>(
    tables: &'a packets::Tables,
    keys: fn(&'a Set) -> Keys,
) -> Vec<&'a String> {
    let mut names = Vec::new();
    for name in tables.generations.values().flat_map(keys) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn link(name: &str) -> String {
    format!("[`{name}`](#{})", name.to_lowercase())
}

pub fn messages(tables: &Tables) -> Page {
    let mut page = Page::new("messages", "Messages", "isa/messages/");
    let sets = tables.messages.generations.values();
    page.paragraph(
        "The shared function that takes each message, with its number, and the type that selects the message there.",
    );
    let rows = names(&tables.messages, |set| set.messages.keys())
        .into_iter()
        .map(|name| {
            let cells = sets.clone().map(move |set| {
                let Some(message) = set.messages.get(name) else {
                    return String::new();
                };
                let selector = message
                    .selector
                    .map(|(_, value)| format!(", type {value}"))
                    .unwrap_or_default();
                format!(
                    "{} ({}){selector}",
                    message.port.replace('_', " "),
                    set.ports[&message.port].sfid
                )
            });
            let control = sets
                .clone()
                .rev()
                .find_map(|set| set.messages.get(name))
                .map(|message| link(&message.control));
            [code(name)].into_iter().chain(cells).chain(control)
        });
    page.table(
        ["Message"]
            .into_iter()
            .chain(generation_titles(tables))
            .chain(["Descriptor"]),
        rows,
    );
    registers(&mut page, &tables.messages);
    layouts(&mut page, tables, &tables.messages);
    page
}

/// The rows of a section that any generation has.
fn rows<'a, T: 'a, Rows: Iterator<Item = (&'a String, &'a T)>>(
    tables: &'a packets::Tables,
    section: fn(&'a Set) -> Rows,
) -> Vec<(&'a String, &'a T)> {
    let mut rows: Vec<(&String, _)> = Vec::new();
    for row in tables.generations.values().flat_map(section) {
        if rows.iter().all(|earlier| earlier.0 != row.0) {
            rows.push(row);
        }
    }
    rows
}

/// What each message sends and gets back.
fn registers(page: &mut Page, tables: &packets::Tables) {
    page.heading(2, "What messages send and return");
    page.paragraph(
        "Each part starts on a register, and is given as its values times the bytes of one. In a message with lanes, \
         each lane has that many bytes, and each value starts on a register too. A name stands for a field of the \
         descriptor, or for a measure.",
    );
    let users = |layout: &String| {
        let all = tables.generations.values().flat_map(|set| &set.messages);
        let all = all.filter(|(_, message)| message.layout.as_ref() == Some(layout));
        code_list(all.map(|(name, _)| name).collect::<BTreeSet<_>>())
    };
    let cells = |(name, layout): (_, &MessageLayout)| {
        let lanes = layout.lanes.as_ref().map(ToString::to_string);
        [
            users(name),
            header(layout),
            lanes.unwrap_or_default(),
            parts(&layout.payload),
            parts(&layout.response),
            prose(&layout.source),
        ]
    };
    page.table(
        [
            "Messages", "Header", "Lanes", "Payload", "Response", "Source",
        ],
        rows(tables, |set| set.layouts.iter())
            .into_iter()
            .map(cells),
    );
    let meaning = |(name, doc): (_, &String)| [code(name), prose(doc)];
    let roles = rows(tables, |set| set.roles.iter()).into_iter();
    page.table(["Part", "Holds"], roles.map(meaning));
    let measures = rows(tables, |set| set.measures.iter()).into_iter();
    page.table(
        ["Measure", "Is"],
        measures.map(|(name, row)| [code(name), measure(row)]),
    );

    page.heading(2, "The sampler's parameters");
    let orders = rows(tables, |set| set.parameter_orders.iter()).into_iter();
    let orders = orders.map(|(name, row)| {
        let others = (row.with.iter())
            .map(|(feature, order)| format!("; with `{feature}`: {}", order.join(", ")));
        [
            code(name),
            row.order.join(", ") + &String::from_iter(others),
        ]
    });
    page.table(
        ["Operation", "Parameters, of which the last may be left out"],
        orders,
    );
    let parameters = rows(tables, |set| set.parameters.iter()).into_iter();
    page.table(["Parameter", "Is"], parameters.map(meaning));
}

fn header(layout: &MessageLayout) -> String {
    let Some(header) = &layout.header else {
        return "forbidden".into();
    };
    let presence = match &header.optional_with {
        _ if header.optional => "optional".into(),
        Some(feature) => format!("required without `{feature}`"),
        None => "required".into(),
    };
    format!("{}, {presence}", link(&header.packet))
}

fn parts(parts: &[Part]) -> String {
    let part = |part: &Part| format!("{}: {} × {}", part.role, part.count, part.bytes);
    Vec::from_iter(parts.iter().map(part)).join("; ")
}

fn measure(measure: &Measure) -> String {
    match measure {
        Measure::ClearBits { clear_bits } => format!("The bits of `{clear_bits}` that are clear."),
        Measure::Lookup {
            by,
            values,
            otherwise,
        } => {
            let cases = values
                .iter()
                .map(|(key, value)| format!("{value} for {key}, "));
            format!(
                "By `{by}`: {}otherwise {otherwise}.",
                String::from_iter(cases)
            )
        }
    }
}

pub fn commands(tables: &Tables) -> Page {
    let mut page = Page::new("commands", "Commands and state", "isa/commands/");
    layouts(&mut page, tables, &tables.commands);

    page.heading(2, "Register addresses");
    let rows = tables.registers.iter().map(|(name, row)| {
        [
            code(name),
            code(format!("{:#06x}", row.offset)),
            prose(&row.doc),
        ]
    });
    page.table(["Register", "Offset", "Holds"], rows);

    page.heading(2, "Surface formats");
    let rows = tables.surface_formats.iter().map(|format| {
        let since = format
            .typed_read
            .as_ref()
            .and_then(|name| tables.platforms.generations.get(name));
        let since = since
            .map(|generation| format!("from {}", generation.title))
            .unwrap_or_default();
        [
            code(&format.name),
            code(format!("{:#05x}", format.code)),
            tick(format.typed_write),
            since,
        ]
    });
    page.table(["Format", "Code", "Typed write", "Typed read"], rows);

    page.heading(2, "Drawing commands");
    page.paragraph("The simulator passes over these.");
    page.paragraph(code_list(names(&tables.commands, |set| set.skipped.keys())));
    page
}

fn layouts(page: &mut Page, tables: &Tables, folder: &packets::Tables) {
    let kinds = [
        (Kind::Command, "Commands"),
        (Kind::State, "State"),
        (Kind::Register, "Registers"),
        (Kind::Descriptor, "Descriptors"),
        (Kind::Payload, "Payloads"),
    ];
    for (kind, title) in kinds {
        let packet = |generation: &str, name| {
            folder.generations[generation]
                .packets
                .get(name)
                .filter(|packet: &&Packet| packet.kind == kind)
        };
        let all = names(folder, |set| set.packets.keys()).into_iter();
        let all = all.map(|name| {
            (
                name,
                versions(tables, |generation| packet(generation, name).map(describe)),
            )
        });
        for (index, (name, versions)) in
            all.filter(|(_, versions)| !versions.is_empty()).enumerate()
        {
            if index == 0 {
                page.heading(2, title);
            }
            page.heading(3, code(name));
            let first = &folder.generations[versions[0].first].packets[name];
            page.paragraph(format!("{} ({})", prose(&first.doc), prose(&first.source)));
            for version in versions {
                let (diagram, rows) = version.value;
                page.paragraph(format!("**{}**", version.titles));
                page.diagram(&format!("{name}-{}", version.first), &diagram);
                page.table(["Dword", "Bits", "Field", "Meaning"], rows);
            }
        }
    }
    page.heading(2, "Named values");
    for name in names(folder, |set| set.enums.keys()) {
        page.heading(3, code(name));
        for version in versions(tables, |generation| {
            folder.generations[generation]
                .enums
                .get(name)
                .map(|row| (&row.doc, &row.values))
        }) {
            let (doc, values) = version.value;
            let values: Vec<_> = values
                .iter()
                .map(|(name, codes)| format!("`{name}` = {}", either(codes)))
                .collect();
            page.paragraph(format!(
                "**{}.** {} {}.",
                version.titles,
                prose(doc),
                values.join(", ")
            ));
        }
    }
}

fn either(codes: &[u32]) -> String {
    codes
        .iter()
        .map(u32::to_string)
        .collect::<Vec<_>>()
        .join(" or ")
}

/// A packet's diagram, and a row for each field of which there is more to say than its name.
fn describe(packet: &Packet) -> (Diagram, Vec<[String; 4]>) {
    let mut diagram = Diagram::new();
    let mut rows = Vec::new();
    let mut fields: Vec<_> = packet.fields.iter().collect();
    fields.sort_by_key(|(_, field)| field.bits.start);
    for (name, field) in fields {
        let (label, colour, content) = match &field.content {
            Content::Fixed(value) => (format!("{name} {value:#x}"), 1, String::new()),
            Content::Length => (
                format!("{name} {}", packet.dwords.saturating_sub(2)),
                1,
                String::new(),
            ),
            Content::Flag | Content::Number { shift: 0 } => (name.clone(), 0, String::new()),
            Content::Number { shift } => {
                (name.clone(), 0, format!("In units of {}.", 1u64 << shift))
            }
            Content::Address { shift } => (
                name.clone(),
                2,
                format!("An address, aligned to {}.", 1u64 << shift),
            ),
            Content::Enum(values) => (name.clone(), 0, format!("One of {}.", link(values))),
            Content::Codes(codes) => {
                let codes: Vec<_> = codes
                    .iter()
                    .map(|(number, codes)| format!("{} for {number}", either(codes)))
                    .collect();
                (name.clone(), 0, format!("{}.", codes.join(", ")))
            }
        };
        diagram.field(field.bits.range(), &label, colour);
        let meaning = format!(
            "{} {content}",
            field.doc.as_deref().map(prose).unwrap_or_default()
        );
        if !meaning.trim().is_empty() {
            let dword = field.bits.start / 32;
            let low = field.bits.start % 32;
            let bits = if field.bits.width == 1 {
                low.to_string()
            } else {
                format!("{}:{low}", low + field.bits.width - 1)
            };
            rows.push([
                dword.to_string(),
                bits,
                code(name),
                meaning.trim().to_owned(),
            ]);
        }
    }
    for bits in &packet.reserved {
        diagram.reserved(bits.range());
    }
    (diagram, rows)
}
