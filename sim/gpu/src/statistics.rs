//! What a dispatch executed, for `CRULLER_SIM_STATS` and for a driver that watches a kernel.

use cruller_sim_protocol::{Counts, Finding, Label};

use crate::eu::Launch;
use crate::log::Log;

/// What some work-groups have done.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// For each instruction of the kernel; empty unless counting.
    pub counts: Vec<Counts>,
    pub findings: Vec<Finding>,
}

impl Tally {
    pub fn merge(&mut self, other: Self) {
        self.counts
            .resize(self.counts.len().max(other.counts.len()), Counts::default());
        self.counts
            .iter_mut()
            .zip(other.counts)
            .for_each(|(sum, each)| *sum += each);
        other
            .findings
            .into_iter()
            .for_each(|finding| note(&mut self.findings, finding));
    }
}

/// Keeps one finding of each kind for each instruction: that of the earliest lane, so that it does not depend on
/// which host thread ran first.
pub(crate) fn note(findings: &mut Vec<Finding>, finding: Finding) {
    let place = |each: &Finding| (each.kind, each.actor.instruction);
    let order = |each: &Finding| {
        (
            each.group.dispatch,
            each.group.id[2],
            each.group.id[1],
            each.group.id[0],
            each.actor.thread,
            each.actor.lane,
        )
    };
    match findings
        .iter_mut()
        .find(|known| place(known) == place(&finding))
    {
        Some(known) if order(&finding) < order(known) => *known = finding,
        Some(_) => {}
        None => findings.push(finding),
    }
}

/// Appends a dispatch's line if the user asked for statistics, and hands the rest to whoever watches.
pub(crate) fn record(launch: &Launch, tally: Tally) {
    Log(launch.options.statistics.clone()).append(|| {
        let Counts { instructions, slots, sends, lines, scratch, cycles, .. } = tally.counts.iter().copied().sum();
        let kernel = kernel_name(launch).map(|name| format!(",\"kernel\":{}", serde_json::Value::from(name)));
        format!(
            "{{\"instructions\":{instructions},\"slots\":{slots},\"sends\":{sends},\"lines\":{lines},\
             \"scratch\":{scratch},\"cycles\":{cycles},\"simd\":{}{}}}",
            launch.simd,
            kernel.unwrap_or_default()
        )
    });
    if let Some(watch) = launch.watch {
        watch.add(tally);
    }
}

/// The name in the kernel's label, if its driver gave it one.
fn kernel_name(launch: &Launch) -> Option<String> {
    let before = |end: u64, bytes: &mut [u8]| {
        let start = end.checked_sub(bytes.len() as u64)?;
        launch.memory.read(start, bytes).ok().map(|()| start)
    };
    let mut label = Label::default();
    let end = before(launch.kernel_address, bytemuck::bytes_of_mut(&mut label))?;
    let mut name = vec![0; (label.magic == Label::MAGIC).then_some(label.name_bytes)? as usize];
    before(end, &mut name)?;
    Some(String::from_utf8_lossy(&name).into())
}
