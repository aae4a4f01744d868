//! The page of API slots and queries.

use cruller_isa_model::Tables;
use cruller_isa_model::api::Function;

use super::page::{Page, code, code_list};

fn row(function: &Function) -> [String; 3] {
    let refusal = function
        .refuse
        .as_ref()
        .map(|error| format!("Returns `{error}`"))
        .unwrap_or_default();
    [code(function.signature()), function.since.clone(), refusal]
}

pub fn page(tables: &Tables) -> Page {
    let mut page = Page::new("api", "API slots and queries", "isa/api/");
    let api = &tables.api;
    page.heading(2, "The dispatch table");
    let slots = api
        .slots
        .table
        .iter()
        .enumerate()
        .map(|(index, function)| [index.to_string()].into_iter().chain(row(function)));
    page.table(["Slot", "Function", "Since", "Not offered"], slots);

    page.heading(2, "Functions without a slot");
    page.table(
        ["Function", "Since", "Not offered"],
        api.slots.others.iter().map(row),
    );

    page.heading(2, "Queries");
    for (name, getter) in &api.getters {
        page.heading(3, code(name));
        let rows = getter.queries.iter().map(|(name, query)| {
            [
                code(name),
                code(format!("{:#06x}", query.code)),
                code(&query.type_),
                code_list(&query.needs),
            ]
        });
        page.table(["Query", "Code", "Type", "Zero or empty without"], rows);
    }

    page.heading(2, "Image formats");
    let rows = api
        .formats
        .orders
        .iter()
        .map(|(name, order)| [code(name), code_list(order.surfaces.keys())]);
    page.table(["Channel order", "Channel types"], rows);
    page
}
