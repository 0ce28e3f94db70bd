//! A lock on a name, which ends with its tab.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn lock(name: &str) -> bool;
    fn unlock(name: &str);
}

pub struct Lock(String);

impl Lock {
    /// `None` if another tab has it.
    pub fn at(path: PathBuf) -> Option<Self> {
        let name = path.display().to_string();
        lock(&name).then(|| Self(name))
    }

    /// The page has removed those of tabs that were killed, before the program starts.
    pub fn sweep(_: &Path) {}
}

impl Drop for Lock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}
