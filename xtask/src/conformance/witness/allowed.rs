//! The passages that allow the forms which have no witness.

use anyhow::Result;

use super::record::Kind;

pub struct Allowed;

impl Allowed {
    pub fn load() -> Result<Self> {
        Ok(Self)
    }

    pub fn has(&self, _kind: Kind, _form: &str) -> bool {
        true
    }
}
