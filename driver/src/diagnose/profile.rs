//! Where a kernel spends its issue slots, by line of source and by instruction.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use cruller_platforms::Platform;
use cruller_program::{Kernel, Location};
use cruller_sim_protocol::Counts;

use serde_json::{Value, json};

use super::source::Source;

/// The rows of each table. A kernel may have thousands of instructions.
const LINES_SHOWN: usize = 30;
const INSTRUCTIONS_SHOWN: usize = 20;

/// The counts of all launches of one kernel.
pub(super) struct Profile {
    platform: &'static Platform,
    kernel: Kernel,
    text: Arc<[u8]>,
    launches: u64,
    counts: Vec<Counts>,
}

impl Profile {
    pub fn new(platform: &'static Platform, kernel: Kernel, text: Arc<[u8]>) -> Self {
        Self {
            platform,
            kernel,
            text,
            launches: 0,
            counts: Vec::new(),
        }
    }

    pub fn is_of(&self, kernel: &Kernel) -> bool {
        self.kernel == *kernel
    }

    pub fn add(&mut self, counts: &[Counts]) {
        self.launches += 1;
        self.counts
            .resize(self.counts.len().max(counts.len()), Counts::default());
        self.counts
            .iter_mut()
            .zip(counts)
            .for_each(|(sum, &each)| *sum += each);
    }

    pub fn total(&self) -> Counts {
        self.counts.iter().copied().sum()
    }

    /// The rows for lines of source, and those for instructions.
    fn rows(&self) -> [Vec<Row>; 2] {
        let kernel = &self.kernel;
        let source = Source::new(kernel, &self.text);
        let program =
            cruller_instructions::decode_program(self.platform, &kernel.code).unwrap_or_default();
        let mut lines = BTreeMap::<_, Counts>::new();
        let mut instructions = Vec::new();
        for (line, &counts) in cruller_instructions::listing(self.platform, &program)
            .iter()
            .zip(&self.counts)
        {
            let location = kernel.location(line.offset as u32);
            *lines
                .entry(location.map(|at| (at.file, at.line)))
                .or_default() += counts;
            let text = line.text.split_whitespace().collect::<Vec<_>>().join(" ");
            let from = location
                .map(|at| format!("  // {}", source.name(at)))
                .unwrap_or_default();
            instructions.push(Row {
                counts,
                place: format!("{:#06x}", line.offset),
                text: text + &from,
            });
        }
        let lines = lines.into_iter().map(|(place, counts)| {
            let at = place.map(|(file, line)| Location {
                file,
                site: 0,
                line,
            });
            Row {
                counts,
                place: at.map_or("(no line)".into(), |at| source.name(at)),
                text: at.and_then(|at| source.line(at)).unwrap_or_default(),
            }
        });
        [lines.collect(), instructions].map(|mut rows| {
            rows.retain(|row| row.counts.instructions > 0);
            rows.sort_by_key(|row| Reverse(row.counts.slots));
            rows
        })
    }

    fn launches(&self) -> String {
        let plural = if self.launches == 1 { "" } else { "es" };
        format!("{} launch{plural}", self.launches)
    }

    pub fn json(&self) -> Value {
        let row = |row: &Row| json!({"place": row.place, "text": row.text, "counts": counts_json(row.counts)});
        let [lines, instructions] = self.rows().map(|rows| Vec::from_iter(rows.iter().map(row)));
        json!({
            "type": "profile",
            "kernel": self.kernel.name,
            "platform": self.platform.name,
            "simd": self.kernel.simd,
            "launches": self.launches,
            "counts": counts_json(self.total()),
            "lines": lines,
            "instructions": instructions,
        })
    }
}

struct Row {
    counts: Counts,
    place: String,
    text: String,
}

fn counts_json(counts: Counts) -> Value {
    let Counts {
        instructions,
        slots,
        sends,
        lines,
        scratch,
        cycles,
        enabled_lanes,
        lanes,
    } = counts;
    json!({
        "instructions": instructions, "slots": slots, "sends": sends, "lines": lines,
        "scratch": scratch, "cycles": cycles, "enabled_lanes": enabled_lanes, "lanes": lanes,
    })
}

/// The first `shown` rows, and the others as one.
fn table(title: &str, rows: &[Row], shown: usize) -> String {
    let sum = |rows: &[Row]| rows.iter().map(|row| row.counts).sum::<Counts>();
    let total = sum(rows);
    let line = |counts: Counts, label: &str| {
        let percent = |part: u64, whole: u64| format!("{:.1}%", 100.0 * part as f64 / whole as f64);
        let Counts {
            slots,
            cycles,
            sends,
            lines,
            scratch,
            enabled_lanes,
            lanes,
            ..
        } = counts;
        let share = percent(slots, total.slots.max(1));
        let used = if lanes == 0 {
            "-".into()
        } else {
            percent(enabled_lanes, lanes)
        };
        format!(
            "{slots:>12} {share:>6} {used:>6} {sends:>10} {lines:>11} {scratch:>11} {cycles:>12}  {}\n",
            label.trim_end()
        )
    };
    let mut text = format!(
        "\n       slots  share  lanes   messages cache lines spill bytes       cycles  {title}\n"
    );
    let (first, rest) = rows.split_at(shown.min(rows.len()));
    text.extend(
        first
            .iter()
            .map(|row| line(row.counts, &format!("{}  {}", row.place, row.text))),
    );
    if !rest.is_empty() {
        text += &line(sum(rest), &format!("({} more)", rest.len()));
    }
    text + &line(total, "total")
}

/// A table of kernels, which are in order.
pub(super) fn ranking(profiles: &[Profile]) -> String {
    let rows = profiles.iter().map(|profile| Row {
        counts: profile.total(),
        place: profile.kernel.name.clone(),
        text: profile.launches(),
    });
    table("kernel", &Vec::from_iter(rows), usize::MAX)
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Kernel { name, simd, .. } = &self.kernel;
        writeln!(
            f,
            "\nProfile of kernel `{name}` on {}: SIMD{simd}, {}",
            self.platform,
            self.launches()
        )?;
        let [lines, instructions] = self.rows();
        f.write_str(&table("source", &lines, LINES_SHOWN))?;
        f.write_str(&table("instruction", &instructions, INSTRUCTIONS_SHOWN))
    }
}
