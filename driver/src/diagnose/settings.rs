//! What the environment asks to have explained.

use std::path::PathBuf;
use std::sync::LazyLock;

use wildmatch::WildMatch;

use super::output::say;

const MOST_REPORTS: usize = 100;

pub(super) static SETTINGS: LazyLock<Settings> = LazyLock::new(Settings::read);

pub(super) struct Settings {
    pub check: bool,
    pub profile: bool,
    pub most_reports: usize,
    pub json: Option<PathBuf>,
    pub timeline: Option<PathBuf>,
    pub log: Option<PathBuf>,
    /// Gets a line once a kernel has been checked, so that `cruller exec` can speak for all processes together.
    pub mark: Option<PathBuf>,
    /// Empty for all.
    kernels: Vec<WildMatch>,
    suppressions: Vec<WildMatch>,
}

impl Settings {
    fn read() -> Self {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let switch = |name| variable(name).is_some_and(|value| value != "0");
        let path = |name| variable(name).map(PathBuf::from);
        let text = |name| variable(name).map(|value| value.to_string_lossy().into_owned());
        let most_reports = text("CRULLER_CHECK_MAX").and_then(|text| {
            let complain = |_: &_| {
                say(&format!(
                    "cruller: CRULLER_CHECK_MAX is `{text}`, which is no number\n"
                ))
            };
            text.trim().parse().inspect_err(complain).ok()
        });
        let suppressions = path("CRULLER_CHECK_SUPPRESS").and_then(|path| {
            let complain = |error: &_| {
                say(&format!(
                    "cruller: cannot read {}: {error}\n",
                    path.display()
                ))
            };
            std::fs::read_to_string(&path).inspect_err(complain).ok()
        });
        let kernels = text("CRULLER_ONLY").unwrap_or_default();
        Self {
            check: switch("CRULLER_CHECK"),
            profile: switch("CRULLER_PROFILE"),
            most_reports: most_reports.unwrap_or(MOST_REPORTS),
            json: path("CRULLER_JSON"),
            timeline: path("CRULLER_TIMELINE"),
            log: path("CRULLER_CHECK_LOG"),
            mark: path("CRULLER_CHECK_MARK"),
            kernels: patterns(kernels.split(',')),
            suppressions: patterns(
                suppressions
                    .unwrap_or_default()
                    .split(['\n', '\r', '\u{feff}']),
            ),
        }
    }

    pub fn watches(&self, kernel: &str) -> bool {
        self.kernels.is_empty() || self.kernels.iter().any(|each| each.matches(kernel))
    }

    pub fn suppresses(&self, headline: &str) -> bool {
        self.suppressions.iter().any(|each| each.matches(headline))
    }
}

fn patterns<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<WildMatch> {
    let texts = texts
        .map(str::trim)
        .filter(|text| !text.is_empty() && !text.starts_with('#'));
    texts.map(WildMatch::new).collect()
}
