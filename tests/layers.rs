//! The dependencies between modules point one way: down the table in `docs/architecture.md`.

use std::fs;
use std::path::Path;

/// The source at a path, all in one.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn each_module_uses_only_those_below_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let table = source(&root.join("docs/architecture.md"));
    let rows = table.split("\n## ").next().unwrap().lines();
    let modules: Vec<&str> =
        rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let folders = fs::read_dir(root.join("src"))
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(modules.len(), folders.count());
    for (place, module) in modules.iter().enumerate() {
        let code = source(&root.join("src").join(module));
        for above in &modules[..place] {
            assert!(!code.contains(&format!("crate::{above}")), "{module} uses {above}");
        }
    }
}
