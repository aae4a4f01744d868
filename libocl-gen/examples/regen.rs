//! Rewrites the builtin library alone; `cargo xtask regen` does that and more.

fn main() -> anyhow::Result<()> {
    for file in cruller_libocl_gen::generate(".".as_ref())? {
        if std::fs::read_to_string(&file.path).ok().as_ref() != Some(&file.text) {
            std::fs::write(&file.path, file.text)?;
            println!("wrote {}", file.path.display());
        }
    }
    Ok(())
}
