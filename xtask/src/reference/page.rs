//! A Markdown page under construction, with its pictures.

use std::fmt::Display;
use std::path::Path;

use super::DIR;
use super::diagram::Diagram;
use crate::regen::Files;

pub struct Page {
    name: &'static str,
    text: String,
    pictures: Files,
}

impl Page {
    /// `sources` names the tables that it is made from.
    pub fn new(name: &'static str, title: &str, sources: &str) -> Self {
        let text = format!(
            "<!-- Made by `cargo xtask regen` from {sources}. Do not edit. -->\n\n# {title}\n"
        );
        Self {
            name,
            text,
            pictures: Files::new(),
        }
    }

    /// A piece of a page that is otherwise written by hand.
    pub fn piece() -> Self {
        Self {
            name: "",
            text: String::new(),
            pictures: Files::new(),
        }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn heading(&mut self, level: usize, title: impl Display) {
        self.paragraph(format!("{} {title}", "#".repeat(level)));
    }

    pub fn paragraph(&mut self, text: impl Display) {
        self.text += &format!("\n{text}\n");
    }

    /// A table, unless it has no rows.
    pub fn table<'a, Row: IntoIterator<Item = String>>(
        &mut self,
        columns: impl IntoIterator<Item = &'a str>,
        rows: impl IntoIterator<Item = Row>,
    ) {
        let columns: Vec<_> = columns.into_iter().collect();
        let line = |row: Row| {
            row.into_iter()
                .map(|cell| format!(" {} |", cell.replace('|', "\\|")))
                .collect::<String>()
        };
        let body: String = rows
            .into_iter()
            .map(|row| format!("\n|{}", line(row)))
            .collect();
        if !body.is_empty() {
            self.paragraph(format!(
                "| {} |\n|{}{body}",
                columns.join(" | "),
                "---|".repeat(columns.len())
            ));
        }
    }

    pub fn diagram(&mut self, name: &str, diagram: &Diagram) {
        let file = format!("{}/{name}.svg", self.name);
        self.paragraph(format!("![The bits of {name}]({file})"));
        self.pictures
            .insert(Path::new(DIR).join(file), diagram.svg());
    }

    pub fn into_files(mut self) -> Files {
        self.pictures.insert(
            Path::new(DIR).join(self.name).with_extension("md"),
            self.text,
        );
        self.pictures
    }
}

pub fn code(text: impl Display) -> String {
    format!("`{text}`")
}

pub fn code_list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(code).collect::<Vec<_>>().join(", ")
}

/// A table's own words, with nothing in them taken for Markdown.
pub fn prose(text: &str) -> String {
    text.replace('\n', " ")
        .replace('<', "\\<")
        .replace('*', "\\*")
        .replace('[', "\\[")
}

pub fn tick(yes: bool) -> String {
    if yes { "✓" } else { "" }.to_owned()
}
