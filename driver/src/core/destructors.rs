//! The application's destructor callbacks.

use std::sync::Mutex;

use crate::sync::lock;

/// Functions that dropping this calls, the last added first.
#[derive(Default)]
pub struct Destructors(Mutex<Vec<Box<dyn FnOnce() + Send>>>);

impl Destructors {
    pub fn add(&self, destructor: impl FnOnce() + Send + 'static) {
        lock(&self.0).push(Box::new(destructor));
    }
}

impl Drop for Destructors {
    fn drop(&mut self) {
        std::mem::take(&mut *lock(&self.0))
            .into_iter()
            .rev()
            .for_each(crate::guest::call);
    }
}
