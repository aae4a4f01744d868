//! The passages that allow the forms which have no witness.

use anyhow::Result;
use wildmatch::WildMatch;

pub struct Passages {
    operations: Vec<(WildMatch, String)>,
    operands: Vec<(WildMatch, String)>,
}

impl Passages {
    pub fn load() -> Result<Self> {
        let mut file: std::collections::BTreeMap<String, toml::Table> =
            toml::from_str(include_str!("passages.toml"))?;
        let mut rows = |name: &str| {
            let rows = file.remove(name).unwrap_or_default().into_iter();
            rows.map(|(pattern, source)| {
                (
                    WildMatch::new(&pattern),
                    source.as_str().unwrap_or_default().to_owned(),
                )
            })
            .collect()
        };
        Ok(Self {
            operations: rows("operations"),
            operands: rows("operands"),
        })
    }

    pub fn allowing(&self, form: &str) -> Option<String> {
        let matching = |rows: &[(WildMatch, String)]| {
            Vec::from_iter(
                rows.iter()
                    .filter(|(pattern, _)| pattern.matches(form))
                    .map(|(_, source)| source.clone()),
            )
        };
        let operations = Some(matching(&self.operations)).filter(|sources| !sources.is_empty())?;
        Some([operations, matching(&self.operands)].concat().join("; "))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_operand_alone_allows_nothing() {
        let passages = super::Passages::load().unwrap();
        assert_eq!(
            passages.allowing("add (8) <1>:d <2>:w").unwrap(),
            "IVB PRM 4.3, 6.4; regions: 3.3.9"
        );
        assert_eq!(passages.allowing("sad2 (8) <1>:d <2>:w"), None);
    }
}
