//! The enforced rows of `isa/rules/`, and the switches that turn them on and off without a rebuild.

use std::collections::BTreeMap;
use std::fmt;

cruller_gen_macros::hardware_tables!(rules);

/// The environment variable that holds a list of switches.
pub const RULES_VARIABLE: &str = "CRULLER_RULES";

/// The rules that hold for one platform.
#[derive(Clone, Copy)]
pub(crate) struct RuleSet([bool; Rule::ALL.len()]);

impl RuleSet {
    pub const fn of(mut rules: &[Rule]) -> Self {
        let mut set = [false; Rule::ALL.len()];
        while let [rule, rest @ ..] = rules {
            set[*rule as usize] = true;
            rules = rest;
        }
        Self(set)
    }

    pub const fn contains(&self, rule: Rule) -> bool {
        self.0[rule as usize]
    }
}

/// What is wrong with a list of switches.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SwitchError {
    #[error("{RULES_VARIABLE}: `{0}` needs a + in front to turn it on, or a - to turn it off")]
    NoSign(String),
    #[error("{RULES_VARIABLE}: `{0}` is no enforced rule; the manual's rule book lists them")]
    Unknown(String),
    #[error(
        "{RULES_VARIABLE}: `{0}` is a restriction of an instruction set, and can only be turned off"
    )]
    Restriction(String),
}

/// One rule or restriction, turned on or off.
pub(crate) struct Switch<'a> {
    name: &'a str,
    on: bool,
}

impl<'a> Switch<'a> {
    /// The switches of `list`, ordered by name. Of two for one name the later counts.
    pub fn parse_list(list: &'a str) -> Result<Vec<Self>, SwitchError> {
        let mut switches = BTreeMap::new();
        for word in list
            .split([',', ' '])
            .map(str::trim)
            .filter(|word| !word.is_empty())
        {
            let (name, on) = match word.split_at_checked(1) {
                Some(("+", name)) => (name, true),
                Some(("-", name)) => (name, false),
                _ => return Err(SwitchError::NoSign(word.into())),
            };
            match (Rule::by_name(name), RESTRICTIONS.contains(&name)) {
                (None, false) => return Err(SwitchError::Unknown(name.into())),
                (None, true) if on => return Err(SwitchError::Restriction(name.into())),
                _ => switches.insert(name, Self { name, on }),
            };
        }
        Ok(switches.into_values().collect())
    }

    pub fn apply(&self, mut rules: RuleSet) -> RuleSet {
        if let Some(rule) = Rule::by_name(self.name) {
            rules.0[rule as usize] = self.on;
        }
        rules
    }
}

impl fmt::Display for Switch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.on { '+' } else { '-' }, self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Platform;

    #[test]
    fn switches_change_only_what_they_name() {
        let plain = Platform::by_name("byt").unwrap();
        let list = "-no_constant_cache_gather, +barrier_mode,-null_source,";
        let switched = plain.switched(list).unwrap();
        let changed = Rule::ALL
            .into_iter()
            .filter(|&rule| plain.imposes(rule) != switched.imposes(rule));
        assert_eq!(
            Vec::from_iter(changed),
            [Rule::NoConstantCacheGather, Rule::BarrierMode]
        );
        assert!(
            switched.lifts("null_source") && !switched.lifts("null") && !plain.lifts("null_source")
        );
        assert_eq!(
            switched.switches(),
            "+barrier_mode,-no_constant_cache_gather,-null_source"
        );
        assert!(std::ptr::eq(
            switched,
            plain.switched(switched.switches()).unwrap()
        ));
        assert!(std::ptr::eq(plain, switched.switched("").unwrap()));
    }

    #[test]
    fn a_bad_switch_is_named() {
        let error = |list| Platform::all()[0].switched(list).unwrap_err();
        assert_eq!(
            error("barrier_mode"),
            SwitchError::NoSign("barrier_mode".into())
        );
        assert_eq!(error("é"), SwitchError::NoSign("é".into()));
        assert_eq!(error("-barrier"), SwitchError::Unknown("barrier".into()));
        assert_eq!(
            error("+null_source"),
            SwitchError::Restriction("null_source".into())
        );
    }
}
