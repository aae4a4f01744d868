//! The page of platforms, with the matrices of their extensions, features and values.

use cruller_isa_model::Tables;
use cruller_isa_model::platforms::{Platform, Value};

use super::page::{Page, code, code_list, prose, tick};
use super::platform_names;

/// A table with a column for each platform. `rows` gives each row's name and its first cell.
fn matrix<'a>(
    page: &mut Page,
    tables: &Tables,
    title: &str,
    rows: impl Iterator<Item = (&'a str, String)>,
    cell: impl Fn(&Platform, &str) -> String,
) {
    page.heading(2, title);
    let rows = rows.map(|(name, first)| {
        [first]
            .into_iter()
            .chain(
                tables
                    .platforms
                    .platforms
                    .values()
                    .map(|platform| cell(platform, name)),
            )
            .collect::<Vec<_>>()
    });
    page.table([""].into_iter().chain(platform_names(tables)), rows);
}

/// One row for each platform, for the manual's own page of them.
pub fn overview(tables: &Tables) -> String {
    let table = &tables.platforms;
    let rows = table.platforms.iter().map(|(name, platform)| {
        let titles = std::iter::once(&platform.title).chain(&platform.also_called);
        let parts = platform.parts.iter().enumerate().map(|(index, part)| {
            let eus = part.slices * part.subslices * part.eus;
            let stress = stress(platform, index);
            format!("{stress}{} ({eus}){stress}", part.name)
        });
        [
            code(name),
            Vec::from_iter(titles.cloned()).join(", "),
            table.generations[&platform.generation].title.clone(),
            Vec::from_iter(parts).join(", "),
        ]
    });
    let mut page = Page::piece();
    page.table(["Name", "Platform", "Generation", "Parts (EUs)"], rows);
    page.into_text()
}

/// What stands on both sides of a part's name: the simulated one is bold.
fn stress(platform: &Platform, part: usize) -> &'static str {
    if part == platform.simulated { "**" } else { "" }
}

pub fn page(tables: &Tables) -> Page {
    let mut page = Page::new(
        "platforms",
        "Platforms and extensions",
        "isa/platforms.toml and isa/api/extensions.toml",
    );
    let table = &tables.platforms;
    page.paragraph(
        "EUs are slices × subslices × EUs, before fusing. `sim:NAME` simulates the part in bold.",
    );
    let parts = table.platforms.iter().flat_map(|(name, platform)| {
        platform.parts.iter().enumerate().map(move |(index, part)| {
            let stress = stress(platform, index);
            [
                format!("{stress}`{name}-{}`{stress}", part.name),
                platform.title.clone(),
                table.generations[&platform.generation].title.clone(),
                format!("{}×{}×{}", part.slices, part.subslices, part.eus),
                part.threads.to_string(),
                code_list(part.ids.iter().map(|id| format!("{id:04x}"))),
            ]
        })
    });
    page.table(
        [
            "Part",
            "Platform",
            "Generation",
            "EUs",
            "Threads",
            "PCI ids",
        ],
        parts,
    );

    let extensions = &tables.api.extensions;
    let offers = |platform: &Platform, name: &str| {
        tick(
            extensions
                .offered(|feature| platform.traits.features.contains(feature))
                .contains(&name),
        )
    };
    for (title, rows) in [
        ("Extensions", &extensions.extensions),
        ("OpenCL C features", &extensions.features),
    ] {
        matrix(
            &mut page,
            tables,
            title,
            rows.keys().map(|name| (name.as_str(), code(name))),
            offers,
        );
    }

    let explained = |name: &str, doc: &str| format!("`{name}`: {}", prose(doc));
    let rows = table
        .features
        .iter()
        .map(|(name, doc)| (name.as_str(), explained(name, doc)));
    matrix(
        &mut page,
        tables,
        "Hardware features",
        rows,
        |platform, name| tick(platform.traits.features.contains(name)),
    );

    page.heading(2, "Values");
    let rows = table.values.iter().map(|(name, row)| {
        let mut groups = Vec::<(String, Vec<&str>)>::new();
        for (platform_name, platform) in &table.platforms {
            let text = value(&platform.traits.values[name]);
            match groups.iter_mut().find(|group| group.0 == text) {
                Some(group) => group.1.push(platform_name),
                None => groups.push((text, vec![platform_name])),
            }
        }
        let describe = |(text, names): &(String, Vec<&str>)| match groups.len() {
            1 => text.clone(),
            _ => format!("{}: {text}", names.join(", ")),
        };
        [
            explained(name, &row.doc),
            groups.iter().map(describe).collect::<Vec<_>>().join("<br>"),
        ]
    });
    page.table(["", "Value"], rows);
    page
}

fn value(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Sizes(sizes) => format!("up to {} KiB", sizes.last().map_or(0, |size| size.1)),
        Value::Registers(registers) if registers.is_empty() => "none".to_owned(),
        Value::Registers(registers) => code_list(
            registers
                .iter()
                .map(|(name, value)| format!("{name} = {value:#x}")),
        ),
    }
}
