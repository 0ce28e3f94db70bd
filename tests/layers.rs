//! Imports point one way: down the tables in `docs/architecture.md`, and never round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::iter::Peekable;
use std::path::{Path, PathBuf};

/// A module's path from the crate's root.
type Module = Vec<String>;

fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

/// Every module under a folder with its source, less comments and tests.
fn read_modules(folder: &Path, parent: &[String], all: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        if name != "mod" {
            module.push(name.into());
        }
        if name == "tests" {
            continue;
        } else if path.is_dir() {
            read_modules(&path, &module, all);
        } else {
            let source = fs::read_to_string(&path).unwrap().replace('\r', "");
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            all.insert(
                module,
                code.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"),
            );
        }
    }
}

fn modules() -> BTreeMap<Module, String> {
    let mut all = BTreeMap::new();
    read_modules(&root().join("src"), &[], &mut all);
    all
}

/// Words, and the signs of which paths are made.
fn tokens(code: &str) -> Vec<String> {
    let spaced =
        code.replace("::", " :: ").replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let is_part = |letter: char| letter.is_alphanumeric() || "_:{},".contains(letter);
    spaced
        .split(|letter| !is_part(letter))
        .filter(|token| !token.is_empty())
        .map(String::from)
        .collect()
}

/// Reads one path, or a tree of them in braces, that goes on from `path`.
fn read_paths(
    tokens: &mut Peekable<impl Iterator<Item = String>>,
    mut path: Module,
    found: &mut Vec<Module>,
) {
    match tokens.next().as_deref() {
        Some("{") => {
            while tokens.next_if_eq("}").is_none() {
                read_paths(tokens, path.clone(), found);
                while tokens.next_if(|token| token != "," && token != "}").is_some() {}
                tokens.next_if_eq(",");
            }
            return;
        }
        Some("crate") => path.clear(),
        Some("super") => drop(path.pop()),
        Some("self") | None => {}
        Some(name) => path.push(name.into()),
    }
    match tokens.next_if_eq("::") {
        Some(_) => read_paths(tokens, path, found),
        None => found.push(path),
    }
}

/// The modules that each one names. A parent counts as naming its children.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let all = modules();
    let named_by = |(module, code): (&Module, &String)| {
        let code = code.replace("pub(super)", "").replace("pub(crate)", "");
        let mut tokens = tokens(&code).into_iter().peekable();
        let mut paths: Vec<Module> =
            all.keys().filter(|other| other.starts_with(module)).cloned().collect();
        while let Some(token) = tokens.peek() {
            if token == "crate" || token == "super" {
                read_paths(&mut tokens, module.clone(), &mut paths);
            } else {
                tokens.next();
            }
        }
        let holder = |path: Module| {
            (1..=path.len()).rev().map(|n| path[..n].to_vec()).find(|m| all.contains_key(m))
        };
        (
            module.clone(),
            paths.into_iter().filter_map(holder).filter(|other| other != module).collect(),
        )
    };
    all.iter().map(named_by).collect()
}

/// The names in the first column of the table under a heading.
fn table(heading: &str) -> Vec<String> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    section
        .lines()
        .filter_map(|row| Some(row.strip_prefix("| `")?.split('`').next()?.into()))
        .collect()
}

fn assert_imports_point_down(parent: &[&str], layers: &[String]) {
    let layer_of = |module: &Module| {
        let is_within = module.iter().zip(parent).all(|(part, wanted)| part == wanted);
        let name = module
            .get(parent.len())
            .filter(|name| is_within && !["lib", "main"].contains(&name.as_str()))?;
        Some(
            layers
                .iter()
                .position(|layer| layer == name)
                .unwrap_or_else(|| panic!("{name} is in no table")),
        )
    };
    let mut seen = BTreeSet::new();
    for (module, named) in imports() {
        let Some(own) = layer_of(&module) else { continue };
        seen.insert(own);
        for other in named {
            assert!(layer_of(&other).is_none_or(|layer| layer >= own), "{module:?} uses {other:?}");
        }
    }
    assert_eq!(seen.len(), layers.len(), "the table names a module that is gone");
}

#[test]
fn each_module_uses_only_those_below_it() {
    assert_imports_point_down(&[], &table("Modules"));
}

#[test]
fn each_part_of_the_window_uses_only_those_below_it() {
    assert_imports_point_down(&["app"], &table("The window"));
}

#[test]
fn only_the_router_knows_the_modes() {
    let mode_of = |module: &Module| match module.as_slice() {
        [_, modes, mode, ..] if modes == "modes" => Some(mode.clone()),
        _ => None,
    };
    for (module, named) in imports() {
        for other in named.iter().filter(|other| !other.starts_with(&module)) {
            let is_allowed = module == ["app", "router"] || mode_of(other) == mode_of(&module);
            assert!(mode_of(other).is_none() || is_allowed, "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    // Files that name none of those left are taken away, and so are those that none of them names.
    let mut left = imports();
    left.retain(|module, _| module[0] == "app" || module[0] == "formats");
    loop {
        let is_named = |module: &Module| left.values().any(|named| named.contains(module));
        let is_loose = |(module, named): &(&Module, &BTreeSet<Module>)| {
            !is_named(module) || named.iter().all(|other| !left.contains_key(other))
        };
        let Some(loose) = left.iter().find(is_loose).map(|(module, _)| module.clone()) else {
            break;
        };
        left.remove(&loose);
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}

#[test]
fn only_the_platform_touches_the_system() {
    let signs = [
        "std::fs",
        "std::thread",
        "std::env",
        "time::Instant",
        "Instant}",
        "SystemTime",
        "::now(",
        "arboard",
        "winit",
    ];
    for (module, code) in modules() {
        if module[0] == "app" && module.get(1).is_some_and(|part| part != "platform") {
            assert_eq!(signs.iter().find(|&sign| code.contains(sign)), None, "{module:?}");
        }
    }
}
