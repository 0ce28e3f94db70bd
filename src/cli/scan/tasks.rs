//! Settling where every overlay goes before any is written.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::cli::overwrite::Inputs;
use crate::cli::report::Failure;
use crate::media::picture::Kind;

#[derive(Clone, Copy)]
pub enum Medium {
    Picture,
    Clip,
}

pub struct Task<'a> {
    pub input: &'a Path,
    pub medium: Medium,
    pub overlay: Option<PathBuf>,
}

/// A task for each input. Fails if any output would land on any input.
pub fn plan<'a>(files: &'a [PathBuf], out: Option<&Path>) -> Result<Vec<Task<'a>>, Failure> {
    let inputs = Inputs::files(files);
    inputs.protect_from_standard_output()?;
    let mut names = Names::default();
    let mut tasks = Vec::new();
    for input in files {
        // Whatever is no clip goes to the picture reader, which can say what is wrong with it.
        let medium = match Kind::of_file(input) {
            Kind::Clip => Medium::Clip,
            _ => Medium::Picture,
        };
        let overlay = match out {
            None => None,
            Some(folder) if folder.is_dir() => Some(folder.join(names.take(input, medium))),
            Some(file) if files.len() == 1 => Some(file.to_owned()),
            Some(other) => {
                let rule = "with several inputs, --overlay must name a folder that exists";
                return Err(Failure::about(other)(rule));
            }
        };
        if let Some(overlay) = &overlay {
            inputs.protect_from(overlay)?;
        }
        tasks.push(Task { input, medium, overlay });
    }
    Ok(tasks)
}

/// The names given to overlays in a folder. They are kept in lower case, since many file systems
/// take `A.jpg` and `a.jpg` for one name.
#[derive(Default)]
struct Names(HashSet<String>);

impl Names {
    /// `page.jpg.png` for the first `page.jpg`, `page.jpg-2.png` for the second, and so on.
    fn take(&mut self, input: &Path, medium: Medium) -> String {
        let stem = input.file_name().unwrap_or_default().display();
        let ending = match medium {
            Medium::Picture => "png",
            Medium::Clip => "mp4",
        };
        let mut name = format!("{stem}.{ending}");
        let mut number = 1;
        while !self.0.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}.{ending}");
        }
        name
    }
}
