//! The figures of one run, and tables that compare two.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// How far two drivers' digests of an output may differ, relative to their size. Rounding moves them far less.
const DIGEST_TOLERANCE: f64 = 0.01;

/// Each workload's JSON object, by its name.
pub struct Rows {
    all: BTreeMap<String, Value>,
    /// Whether a table names each workload.
    is_shown: bool,
}

/// Ours over theirs, across the workloads.
pub struct Ratios {
    pub mean: f64,
    pub worst: f64,
}

impl Rows {
    /// Reads one object a line. A wrong answer ends the comparison, since it has no speed.
    pub fn parse(text: &str) -> Result<Self> {
        let mut rows = BTreeMap::new();
        for line in text.lines() {
            let row: Value =
                serde_json::from_str(line).with_context(|| format!("`{line}` is not a result"))?;
            rows.insert(
                row["name"]
                    .as_str()
                    .context("a result has no name")?
                    .to_owned(),
                row,
            );
        }
        let failed: Vec<_> = rows
            .iter()
            .filter(|(_, row)| row["result"] != "passed")
            .map(|(name, _)| &**name)
            .collect();
        ensure!(failed.is_empty(), "wrong results: {}", failed.join(", "));
        ensure!(!rows.is_empty(), "no workload has such a name");
        Ok(Self {
            all: rows,
            is_shown: true,
        })
    }

    pub fn shown(self, is_shown: bool) -> Self {
        Self { is_shown, ..self }
    }

    /// Checks that these rows have all of the peer's, with the same outputs.
    pub fn agree_with(&self, peer: &Self) -> Result<()> {
        let digest = |row: &Value| -> Vec<f64> {
            row["digest"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_f64)
                .collect()
        };
        for (name, theirs) in &peer.all {
            let ours = digest(
                self.all
                    .get(name)
                    .with_context(|| format!("Cruller skips {name}"))?,
            );
            let theirs = digest(theirs);
            let close = |(a, b): (&f64, &f64)| (a - b).abs() <= DIGEST_TOLERANCE * b.abs();
            ensure!(
                ours.len() == theirs.len() && ours.iter().zip(&theirs).all(close),
                "{name} differs from the peer"
            );
        }
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all.keys().map(String::as_str)
    }

    pub fn figure(&self, name: &str, key: &str) -> Result<f64> {
        self.all
            .get(name)
            .and_then(|row| row[key].as_f64())
            .with_context(|| format!("{name} reports no {key}"))
    }

    /// Prints ours, theirs and the ratio for each of `keys`, a workload a line, and returns each key's ratios.
    pub fn compare(&self, peer: &Self, title: &str, keys: &[&str]) -> Result<Vec<Ratios>> {
        self.agree_with(peer)?;
        println!(
            "\n{title:24}{}",
            keys.iter()
                .map(|key| format!("{key:>12}{:>10}{:>7}", "theirs", ""))
                .collect::<String>()
        );
        let mut columns = vec![Vec::new(); keys.len()];
        for name in peer.names() {
            let mut line = format!("{:24.24}", name.rsplit('/').next().unwrap_or(name));
            for (key, column) in keys.iter().zip(&mut columns) {
                let ours = self.figure(name, key)?;
                let theirs = peer.figure(name, key)?;
                let decimals = if ours.fract() == 0.0 && theirs.fract() == 0.0 {
                    0
                } else {
                    2
                };
                line += &format!(
                    "{ours:12.decimals$}{theirs:10.decimals$}{:7.3}",
                    ours / theirs
                );
                // A launch that finds nothing to do touches no memory.
                column.extend((ours > 0.0 && theirs > 0.0).then(|| ours / theirs));
            }
            if self.is_shown {
                println!("{line}");
            }
        }
        let ratios: Vec<_> = columns.iter().map(|column| Ratios::of(column)).collect();
        println!(
            "{:24}{}",
            format!("mean of {}", peer.all.len()),
            ratios
                .iter()
                .map(|r| format!("{:29.4}", r.mean))
                .collect::<String>()
        );
        Ok(ratios)
    }

    /// The workloads that use scratch space where the peer's use none.
    pub fn extra_spills<'a>(&self, peer: &'a Self) -> Vec<&'a str> {
        let spills =
            |rows: &Self, name| rows.figure(name, "scratch").is_ok_and(|bytes| bytes > 0.0);
        peer.all
            .keys()
            .map(String::as_str)
            .filter(|name| spills(self, name) && !spills(peer, name))
            .collect()
    }
}

impl Ratios {
    fn of(ratios: &[f64]) -> Self {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        Self {
            mean,
            worst: ratios.iter().copied().fold(0.0, f64::max),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(slots: [u32; 2], digest: f64) -> Rows {
        let row = |name, slots| {
            format!(r#"{{"name":"{name}","result":"passed","slots":{slots},"digest":[{digest}]}}"#)
        };
        Rows::parse(&[row("a", slots[0]), row("b", slots[1])].join("\n")).unwrap()
    }

    #[test]
    fn the_mean_is_geometric() {
        let ratios = rows([10, 80], 1.0)
            .compare(&rows([20, 10], 1.0), "", &["slots"])
            .unwrap();
        assert!((ratios[0].mean - 2.0).abs() < 1e-9 && ratios[0].worst == 8.0);
    }

    #[test]
    fn a_wrong_answer_has_no_speed() {
        assert!(rows([1, 1], 1.0).agree_with(&rows([1, 1], 1.1)).is_err());
        assert!(Rows::parse(r#"{"name":"a","result":"failed"}"#).is_err());
    }
}
