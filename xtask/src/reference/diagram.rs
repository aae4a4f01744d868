//! Bit diagrams as SVG: one row for each dword, with the most significant bit on the left.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

const ROW_BITS: u32 = 32;
const BIT_WIDTH: u32 = 24;
const LEFT: u32 = 44;
const WIDTH: u32 = LEFT + ROW_BITS * BIT_WIDTH + 8;
/// Of the monospaced labels.
const LETTER_WIDTH: u32 = 7;
const LINE_HEIGHT: u32 = 13;
const COLOURS: [&str; 10] = [
    "#cfe2f7", "#fbe0c3", "#d3ecd0", "#f6d3d8", "#e1d7f2", "#f8f1bd", "#c8ecec", "#ecdccb",
    "#f3d6ee", "#dfe8bf",
];
const RESERVED: &str = "#e8e8e8";

#[derive(Clone, PartialEq)]
struct Cell {
    bits: Range<u32>,
    label: String,
    colour: &'static str,
}

#[derive(Clone, Default, PartialEq)]
struct Section {
    caption: String,
    /// By dword.
    rows: BTreeMap<u32, Vec<Cell>>,
}

#[derive(Clone, PartialEq)]
pub struct Diagram {
    legend: Vec<(String, &'static str)>,
    sections: Vec<Section>,
}

impl Diagram {
    pub fn new() -> Self {
        Self {
            legend: Vec::new(),
            sections: vec![Section::default()],
        }
    }

    /// Starts further rows under a caption.
    pub fn section(&mut self, caption: String) {
        self.sections.push(Section {
            caption,
            rows: BTreeMap::new(),
        });
    }

    /// Says what colour number `colour` stands for.
    pub fn legend(&mut self, colour: usize, meaning: &str) {
        self.legend
            .push((meaning.to_owned(), COLOURS[colour % COLOURS.len()]));
    }

    pub fn field(&mut self, bits: Range<u32>, label: &str, colour: usize) {
        self.add(bits, label, COLOURS[colour % COLOURS.len()]);
    }

    pub fn reserved(&mut self, bits: Range<u32>) {
        self.add(bits, "", RESERVED);
    }

    fn add(&mut self, bits: Range<u32>, label: &str, colour: &'static str) {
        let section = self.sections.last_mut().expect("a diagram starts with one");
        for dword in bits.start / ROW_BITS..bits.end.div_ceil(ROW_BITS) {
            let part = bits.start.max(dword * ROW_BITS)..bits.end.min((dword + 1) * ROW_BITS);
            section.rows.entry(dword).or_default().push(Cell {
                bits: part,
                label: label.to_owned(),
                colour,
            });
        }
    }

    pub fn svg(&self) -> String {
        let mut canvas = Canvas {
            body: String::new(),
            y: 6,
        };
        canvas.legend(&self.legend);
        for section in &self.sections {
            if !section.caption.is_empty() {
                canvas.y += 20;
                canvas.text(LEFT, canvas.y - 4, "c", &section.caption);
            }
            for (&dword, cells) in &section.rows {
                canvas.row(dword, cells);
            }
        }
        let body = canvas.body;
        let height = canvas.y + 4;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" viewBox=\"0 0 {WIDTH} {height}\">\n\
             <!-- Made by `cargo xtask regen`. Do not edit. -->\n\
             <style>text{{font:11.5px monospace;fill:#111;text-anchor:middle}}rect{{stroke:#555}}\
             .n{{font-size:9px;fill:#555}}.c{{text-anchor:start}}</style>\n\
             <path d=\"M0 0H{WIDTH}V{height}H0z\" fill=\"#fff\"/>\n{body}</svg>\n"
        )
    }
}

impl Cell {
    fn width(&self) -> u32 {
        self.bits.len() as u32 * BIT_WIDTH
    }

    fn label_length(&self) -> u32 {
        self.label.len() as u32 * LETTER_WIDTH + 2
    }

    /// The label as lines that fit across the cell, broken after underscores. If there are none, it stands on end.
    fn lines(&self) -> Option<Vec<String>> {
        let fits = |letters: usize| letters as u32 * LETTER_WIDTH + 2 <= self.width();
        let mut lines = Vec::<String>::new();
        for word in self.label.split_inclusive(['_', ' ']) {
            match lines.last_mut() {
                Some(line) if fits(line.len() + word.len()) => *line += word,
                _ if fits(word.len()) => lines.push(word.to_owned()),
                _ => return None,
            }
        }
        Some(lines)
    }

    fn height(&self) -> u32 {
        self.lines().map_or(self.label_length(), |lines| {
            lines.len().max(1) as u32 * LINE_HEIGHT
        }) + 10
    }
}

struct Canvas {
    body: String,
    /// How far down it is filled.
    y: u32,
}

impl Canvas {
    fn text(&mut self, x: u32, y: u32, class: &str, text: &str) {
        let class = if class.is_empty() {
            String::new()
        } else {
            format!(" class=\"{class}\"")
        };
        let _ = write!(
            self.body,
            "<text x=\"{x}\" y=\"{y}\"{class}>{}</text>",
            escape(text)
        );
    }

    fn rectangle(&mut self, x: u32, y: u32, [width, height]: [u32; 2], colour: &str) {
        let _ = write!(
            self.body,
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{colour}\"/>"
        );
    }

    fn legend(&mut self, entries: &[(String, &str)]) {
        let mut x = WIDTH;
        for (meaning, colour) in entries {
            let width = meaning.len() as u32 * LETTER_WIDTH + 30;
            if x + width > WIDTH {
                (x, self.y) = (LEFT, self.y + 18);
            }
            self.rectangle(x, self.y - 15, [12, 12], colour);
            self.text(x + 16, self.y - 5, "c", meaning);
            self.body.push('\n');
            x += width;
        }
    }

    fn row(&mut self, dword: u32, cells: &[Cell]) {
        let top = self.y + 12;
        let height = cells.iter().map(Cell::height).max().unwrap_or(0);
        let middle = top + height / 2;
        let left_of = |bit: u32| LEFT + (ROW_BITS - 1 - bit % ROW_BITS) * BIT_WIDTH;
        self.text(LEFT / 2, middle + 3, "n", &format!("DW{dword}"));
        for cell in cells {
            let high = cell.bits.end - 1;
            let low = cell.bits.start;
            let centre = left_of(high) + cell.width() / 2;
            self.rectangle(left_of(high), top, [cell.width(), height], cell.colour);
            for bit in [high].into_iter().chain((low != high).then_some(low)) {
                self.text(
                    left_of(bit) + BIT_WIDTH / 2,
                    top - 3,
                    "n",
                    &(bit % ROW_BITS).to_string(),
                );
            }
            if let Some(lines) = cell.lines() {
                let first = middle + 10 - lines.len() as u32 * LINE_HEIGHT / 2;
                for (y, line) in (first..).step_by(LINE_HEIGHT as usize).zip(&lines) {
                    self.text(centre, y, "", line);
                }
            } else {
                let x = centre + 4;
                let label = escape(&cell.label);
                let _ = write!(
                    self.body,
                    "<text transform=\"translate({x} {middle})rotate(-90)\">{label}</text>"
                );
            }
            self.body.push('\n');
        }
        self.y = top + height + 4;
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
