//! The counts of one run over the peer's, as a picture.

use anyhow::Result;

use super::rows::Rows;

const LABELS: f64 = 170.0;
const PANEL: f64 = 160.0;
const TOP: f64 = 34.0;
const ROW: f64 = 15.0;
/// The length of a bar whose ratio is 1.
const UNIT: f64 = 90.0;
/// Longer bars are cut; their number says the rest.
const LONGEST: f64 = 1.3;

/// An SVG with a panel for each of `keys` and a row for each workload.
pub fn draw(ours: &Rows, theirs: &Rows, keys: &[&str]) -> Result<String> {
    let names: Vec<&str> = theirs.names().collect();
    let width = LABELS + PANEL * keys.len() as f64;
    let bottom = TOP + ROW * names.len() as f64;
    let top_of = |row: usize| TOP + ROW * row as f64;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{}" font-family="sans-serif" font-size="11">"#,
            bottom + ROW
        ),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
    ];
    for (row, name) in names.iter().enumerate() {
        lines.push(format!(
            r#"<text x="{}" y="{}" text-anchor="end">{name}</text>"#,
            LABELS - 8.0,
            top_of(row) + 10.0
        ));
    }
    for (panel, key) in keys.iter().enumerate() {
        let left = LABELS + PANEL * panel as f64;
        lines.push(format!(
            r#"<text x="{left}" y="20" font-weight="bold">{key}, over Intel's</text>"#
        ));
        for (row, name) in names.iter().enumerate() {
            let ratio = ours.figure(name, key)? / theirs.figure(name, key)?;
            let y = top_of(row);
            let length = UNIT * ratio.min(LONGEST);
            let colour = if ratio < 1.005 { "#4477aa" } else { "#ee7733" };
            lines.push(format!(
                r#"<rect x="{left}" y="{y}" width="{length:.1}" height="11" fill="{colour}"/>"#
            ));
            lines.push(format!(
                r#"<text x="{}" y="{}">{ratio:.2}</text>"#,
                left + UNIT * LONGEST + 4.0,
                y + 10.0
            ));
        }
        lines.push(format!(
            r#"<path d="M{} {}V{bottom}" stroke="black"/>"#,
            left + UNIT,
            TOP - 4.0
        ));
    }
    Ok(lines.join("\n") + "\n</svg>\n")
}
