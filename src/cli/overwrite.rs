//! Refusing an output that is also an input, by whatever path, link or redirection.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;

use same_file::Handle;

use super::report::Failure;

/// Tells one ordinary file from another. It is a hash of the handle, which holds its file open,
/// because there may be more inputs than a process can have open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Identity(u64);

impl Identity {
    /// A terminal or a socket is rightly both read and written, so it has none.
    fn of(handle: io::Result<Handle>) -> Option<Self> {
        let handle = handle.ok()?;
        if !handle.as_file().metadata().ok()?.is_file() {
            return None;
        }
        let mut hasher = DefaultHasher::new();
        handle.hash(&mut hasher);
        Some(Self(hasher.finish()))
    }

    fn at(path: &Path) -> Option<Self> {
        // Merely opening a named pipe would wait for its other end.
        if path.is_file() { Self::of(Handle::from_path(path)) } else { None }
    }
}

/// The files that a subcommand reads, each with what messages call it.
pub struct Inputs(HashMap<Identity, String>);

impl Inputs {
    pub fn files(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let entry =
            |path: &Path| Some((Identity::at(path)?, format!("the input {}", path.display())));
        Self(paths.into_iter().filter_map(|path| entry(path.as_ref())).collect())
    }

    pub fn standard_input() -> Self {
        let entry = Identity::of(Handle::stdin()).map(|file| (file, "standard input".into()));
        Self(HashMap::from_iter(entry))
    }

    /// Fails if writing this file would replace an input.
    pub fn protect_from(&self, output: &Path) -> Result<(), Failure> {
        self.refuse(Identity::at(output), &output.to_string_lossy())
    }

    /// Fails if the results would be added to an input, and perhaps read again without end.
    pub fn protect_from_standard_output(&self) -> Result<(), Failure> {
        self.refuse(Identity::of(Handle::stdout()), "standard output")
    }

    fn refuse(&self, output: Option<Identity>, name: &str) -> Result<(), Failure> {
        match output.and_then(|output| self.0.get(&output)) {
            Some(input) => Err(Failure::bad_input(format_args!(
                "{name} is the same file as {input}, so nothing was written: choose another output"
            ))),
            None => Ok(()),
        }
    }
}
