//! The page of what each generation changes.

use std::collections::BTreeMap;

use cruller_isa_model::Tables;
use cruller_isa_model::instructions::Changes;
use cruller_isa_model::packets::Set;

use super::page::{Page, code_list};

pub fn page(tables: &Tables) -> Page {
    let mut page = Page::new("changes", "Changes between generations", "isa/");
    for (name, generation) in &tables.platforms.generations {
        let Some(base_name) = &generation.extends else {
            continue;
        };
        let base = &tables.platforms.generations[base_name];
        page.heading(2, format!("From {} to {}", base.title, generation.title));

        let traits = [&base.traits, &generation.traits];
        let mut rows = vec![
            row(
                "features",
                compare(
                    traits.map(|traits| traits.features.iter().map(|name| (name, ())).collect()),
                ),
            ),
            row(
                "values",
                compare(traits.map(|traits| traits.values.iter().collect())),
            ),
        ];
        let instructions = &tables.instructions.generations[name].changes;
        rows.extend(
            instructions
                .iter()
                .map(|(section, changes)| row(&section.replace('_', " "), changes.clone())),
        );
        let [commands, messages] = [&tables.commands, &tables.messages]
            .map(|folder| [base_name, name].map(|name| &folder.generations[name]));
        rows.push(row("messages", compare(messages.map(routes))));
        rows.push(row(
            "descriptors and payloads",
            compare(messages.map(layouts)),
        ));
        rows.push(row("commands and state", compare(commands.map(layouts))));
        page.table(["", "New", "Changed", "Gone"], rows.into_iter().flatten());
    }
    page
}

fn routes(set: &Set) -> BTreeMap<&String, impl PartialEq> {
    let route = |(name, message): (_, &cruller_isa_model::packets::Message)| {
        (
            name,
            (
                set.ports[&message.port].sfid,
                message.selector.map(|(bits, value)| (bits.range(), value)),
            ),
        )
    };
    set.messages.iter().map(route).collect()
}

fn layouts(set: &Set) -> BTreeMap<&String, BTreeMap<&String, std::ops::Range<u32>>> {
    let packets = set.packets.iter();
    packets
        .map(|(name, packet)| {
            (
                name,
                packet
                    .fields
                    .iter()
                    .map(|(name, field)| (name, field.bits.range()))
                    .collect(),
            )
        })
        .collect()
}

fn compare<T: PartialEq>([before, after]: [BTreeMap<&String, T>; 2]) -> Changes {
    let mut changes = Changes::default();
    for (&name, value) in &after {
        match before.get(name) {
            None => changes.added.push(name.clone()),
            Some(old) if old != value => changes.overridden.push(name.clone()),
            Some(_) => {}
        }
    }
    changes.removed = before
        .into_keys()
        .filter(|name| !after.contains_key(name))
        .cloned()
        .collect();
    changes
}

fn row(section: &str, changes: Changes) -> Option<[String; 4]> {
    let [added, overridden, removed] =
        [changes.added, changes.overridden, changes.removed].map(code_list);
    (added.len() + overridden.len() + removed.len() > 0)
        .then(|| [section.to_owned(), added, overridden, removed])
}
