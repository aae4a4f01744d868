//! `cargo xtask docs`: builds the manual with mdBook.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use cruller_harness::root;

use crate::build::{capture, cargo, execute, target_dir};
use crate::regen::files_under;

#[derive(clap::Args)]
pub struct Args {
    /// Open the manual in a browser
    #[arg(long)]
    open: bool,
}

/// What is installed when there is no mdBook on the path. Debian 12 has no package of it.
const MDBOOK_VERSION: &str = "0.5.2";

pub fn run(args: Args) -> Result<()> {
    let faults = faults(&root().join("docs"))?;
    ensure!(
        faults.is_empty(),
        "the manual is not ready:\n{}",
        faults.join("\n")
    );
    let output = target_dir().join("manual");
    let mut build = Command::new(mdbook()?);
    execute(
        build
            .arg("build")
            .arg(root())
            .arg("--dest-dir")
            .arg(&output)
            .args(args.open.then_some("--open")),
    )?;
    println!("{}", output.join("index.html").display());
    Ok(())
}

fn mdbook() -> Result<PathBuf> {
    if capture(Command::new("mdbook").arg("--version")).is_ok() {
        return Ok("mdbook".into());
    }
    let tools = target_dir().join("tools");
    let program = tools.join("bin/mdbook");
    if !program.exists() {
        eprintln!(
            "Installing mdBook {MDBOOK_VERSION} into {}",
            tools.display()
        );
        let mut install = cargo();
        install.args([
            "install",
            "mdbook",
            "--locked",
            "--no-default-features",
            "--features=search",
        ]);
        execute(
            install
                .args(["--version", MDBOOK_VERSION, "--root"])
                .arg(&tools),
        )?;
    }
    Ok(program)
}

/// The targets of a page's links and pictures, but for those in code and those on the web.
fn links(page: &str) -> impl Iterator<Item = &str> {
    let prose = page
        .split("```")
        .step_by(2)
        .flat_map(|text| text.split('`').step_by(2));
    let targets = prose
        .flat_map(|text| text.split("](").skip(1))
        .filter_map(|rest| rest.split([')', '#']).next());
    targets.filter(|target| !target.is_empty() && !target.contains(':'))
}

/// Where `link` leads from `page`, unless that is outside the manual.
fn resolve(page: &Path, link: &str) -> Option<PathBuf> {
    let mut path = page.parent()?.to_owned();
    for component in Path::new(link).components() {
        match component {
            Component::ParentDir => path.pop().then_some(())?,
            Component::CurDir => {}
            other => path.push(other),
        }
    }
    Some(path)
}

/// Pages that the contents leave out, and links that would be dead once published. mdBook reports neither.
fn faults(docs: &Path) -> Result<Vec<String>> {
    let files = files_under(docs, Path::new(""));
    let contents = Path::new("SUMMARY.md");
    let listed: Vec<_> = links(&fs::read_to_string(docs.join(contents))?)
        .filter_map(|link| resolve(contents, link))
        .collect();
    let mut faults = Vec::new();
    for page in files
        .iter()
        .filter(|file| file.extension().is_some_and(|extension| extension == "md"))
    {
        if page != contents && !listed.contains(page) {
            faults.push(format!("docs/{} is not in docs/SUMMARY.md", page.display()));
        }
        for link in links(&fs::read_to_string(docs.join(page))?) {
            if resolve(page, link).is_none_or(|target| !files.contains(&target)) {
                faults.push(format!(
                    "docs/{} links to {link}, which is not in the manual",
                    page.display()
                ));
            }
        }
    }
    Ok(faults)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_page_and_has_no_dead_link() {
        assert_eq!(faults(&root().join("docs")).unwrap(), [""; 0]);
    }

    #[test]
    fn unlisted_pages_and_dead_links_are_found() {
        let docs = tempfile::tempdir().unwrap();
        let pages = [
            ("SUMMARY.md", "- [A](a.md)"),
            (
                "a.md",
                "[b](b.md#top) [c](c.md) [out](../a.md) [web](https://example.org) `f[i](x)`",
            ),
            ("b.md", ""),
        ];
        for (name, text) in pages {
            fs::write(docs.path().join(name), text).unwrap();
        }
        let wanted = [
            "docs/a.md links to c.md, which is not in the manual",
            "docs/a.md links to ../a.md, which is not in the manual",
            "docs/b.md is not in docs/SUMMARY.md",
        ];
        assert_eq!(faults(docs.path()).unwrap(), wanted);
    }
}
