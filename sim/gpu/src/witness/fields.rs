//! Which fields of a packet are part of its form.

use std::fmt::Debug;

pub(super) use cruller_commands::named_fields as all;

/// The endings of the numbers that choose a behaviour. Other numbers are addresses, sizes and counts.
const CODES: [&str; 11] = [
    "alignment",
    "change_pipeline",
    "format",
    "lanes",
    "mocs",
    "prefetch",
    "scratch_size",
    "shadow_function",
    "slm_size",
    "urb_entries",
    "urb_entry_registers",
];

pub(super) fn number(packet: &impl Debug, name: &str) -> Option<u32> {
    let (_, value) = all(packet).into_iter().find(|field| field.0 == name)?;
    value.parse().ok()
}

/// `title field=value` for each flag, enum and code.
pub(super) fn each(title: &str, packet: &impl Debug) -> Vec<String> {
    let chooses = |(name, value): &(String, String)| {
        value.parse::<u64>().is_err() || CODES.iter().any(|code| name.ends_with(code))
    };
    (all(packet).into_iter().filter(chooses))
        .map(|(name, value)| format!("{title} {name}={value}"))
        .collect()
}

#[cfg(test)]
mod tests {
    use cruller_commands::commands::{Command, GpgpuWalker};

    #[test]
    fn codes_and_flags_are_kept_and_counts_are_not() {
        let walker = Command::GpgpuWalker(GpgpuWalker {
            lanes: 16,
            end_x: 77,
            ..GpgpuWalker::default()
        });
        assert_eq!(super::number(&walker, "end_x"), Some(77));
        let forms = super::each("walker", &walker);
        assert!(forms.contains(&"walker lanes=16".to_owned()));
        assert!(forms.contains(&"walker predicated=false".to_owned()));
        assert!(!forms.iter().any(|form| form.contains("end_x")));
    }
}
