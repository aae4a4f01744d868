//! The page of the compiler's primitives.

use cruller_isa_model::Tables;
use cruller_isa_model::primitives::{Effect, Primitive};

use super::page::{Page, code};

pub fn page(tables: &Tables) -> Page {
    let mut page = Page::new("primitives", "Primitives", "isa/primitives.toml");
    page.paragraph(
        "The builtin library is OpenCL C. Besides the language's operators it may call these functions, which the \
         front end turns into the back end's IR. A prototype with `T`, `access` or `image` is overloaded.",
    );
    for group in &tables.primitives.groups {
        page.heading(2, &group.title);
        page.paragraph(&group.doc);
        page.table(
            ["Primitive", "Meaning", "Effect"],
            group.primitives.iter().map(row),
        );
    }
    page
}

fn row(primitive: &Primitive) -> [String; 3] {
    let name = match &primitive.prototype {
        Some(prototype) => prototype.replace('$', ""),
        None if primitive.numbered => format!("{}N", primitive.symbol),
        None => primitive.symbol.clone(),
    };
    let effect = match primitive.effect {
        Effect::Pure => "",
        Effect::CrossesLanes => "Convergent",
        Effect::Samples => "Uses the sampler",
        Effect::Reads => "Reads memory",
        Effect::Writes => "Reads and writes memory",
        Effect::ReadsTogether => "Convergent; reads memory",
        Effect::WritesTogether => "Convergent; reads and writes memory",
    };
    [code(name), primitive.doc.clone(), effect.into()]
}
