//! Where a kernel spends its issue slots, by line of source and by instruction.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use cruller_platforms::Platform;
use cruller_program::{Kernel, Location};
use cruller_sim_protocol::Counts;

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

    fn row(&self, f: &mut fmt::Formatter, counts: Counts, label: &str) -> fmt::Result {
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
        let share = percent(slots, self.total().slots.max(1));
        let used = if lanes == 0 {
            "-".into()
        } else {
            percent(enabled_lanes, lanes)
        };
        writeln!(
            f,
            "{slots:>12} {share:>6} {used:>6} {sends:>10} {lines:>11} {scratch:>11} {cycles:>12}  {label}"
        )
    }

    /// Prints the costliest rows, and the others as one.
    fn table(
        &self,
        f: &mut fmt::Formatter,
        title: &str,
        mut rows: Vec<(Counts, String)>,
        shown: usize,
    ) -> fmt::Result {
        writeln!(
            f,
            "\n       slots  share  lanes   messages cache lines spill bytes       cycles  {title}"
        )?;
        rows.retain(|(counts, _)| counts.instructions > 0);
        rows.sort_by_key(|(counts, _)| Reverse(counts.slots));
        let (first, rest) = rows.split_at(shown.min(rows.len()));
        first
            .iter()
            .try_for_each(|(counts, label)| self.row(f, *counts, label))?;
        if !rest.is_empty() {
            self.row(
                f,
                rest.iter().map(|(counts, _)| *counts).sum(),
                &format!("({} more)", rest.len()),
            )?;
        }
        self.row(f, self.total(), "total")
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kernel, launches) = (&self.kernel, self.launches);
        let plural = if launches == 1 { "" } else { "es" };
        writeln!(
            f,
            "\nProfile of kernel `{}` on {}: SIMD{}, {launches} launch{plural}",
            kernel.name, self.platform, kernel.simd
        )?;

        let source = Source::new(kernel, &self.text);
        let program =
            cruller_instructions::decode_program(self.platform, &kernel.code).unwrap_or_default();
        let (mut lines, mut instructions) = (BTreeMap::<_, Counts>::new(), Vec::new());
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
            instructions.push((counts, format!("{:#06x}  {text}{from}", line.offset)));
        }
        let label =
            |place: Option<(u16, u32)>| match place.map(|(file, line)| Location { file, line }) {
                Some(at) => format!(
                    "{}  {}",
                    source.name(at),
                    source.line(at).unwrap_or_default()
                ),
                None => "(no line)".into(),
            };
        self.table(
            f,
            "source",
            lines
                .into_iter()
                .map(|(place, counts)| (counts, label(place)))
                .collect(),
            LINES_SHOWN,
        )?;
        self.table(f, "instruction", instructions, INSTRUCTIONS_SHOWN)
    }
}
