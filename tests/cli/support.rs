//! Running the program, and the files to run it on.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

pub const FIRST: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// What a run of the program left.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Runs a command to its end.
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Each line of standard output as JSON.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Checks the exit status, and that standard error has these words.
    #[track_caller]
    pub fn assert_said(&self, code: i32, words: &str) {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        assert!(self.stderr.contains(words), "{}", self.stderr);
    }

    #[track_caller]
    pub fn assert_quiet_success(&self) {
        assert_eq!(self.stderr, "");
        assert_eq!(self.code, Some(0));
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

/// The program, with no display to fall back on and no log.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the program to its end with these arguments and this standard input.
pub fn gridlight(args: &[impl AsRef<OsStr>], stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command().args(args).stdin(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let input = stdin.as_ref().to_vec();
    std::thread::spawn(move || pipe.write_all(&input));
    child.wait_with_output().unwrap().into()
}

/// A standard output whose reader has gone.
pub fn closed_pipe() -> Stdio {
    let (_, writer) = std::io::pipe().unwrap();
    writer.into()
}

/// A temporary folder, in which the program is run.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = command();
        command.args(args).current_dir(self.path());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path().join(name)).unwrap()
    }

    /// Makes any folders that the name has.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    /// What is in it, hidden files too, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.path().read_dir().unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Writes a PNG of a puzzle, whatever the name's ending.
    #[cfg(feature = "vision")]
    pub fn page(&self, name: &str, puzzle: &str) {
        let printed = command().args(["convert", puzzle, "--to", "png"]).output().unwrap();
        self.write(name, printed.stdout);
    }

    /// Draws a maze with ten pixels to a letter: `#` is wall, `S` the start and `G` the goal.
    pub fn maze(&self, name: &str, rows: [&str; 4]) {
        let colour = |x: u32, y: u32| match rows[y as usize / 10].as_bytes()[x as usize / 10] {
            b'#' => [0u8; 3],
            b'S' => [230, 20, 30],
            b'G' => [20, 30, 220],
            _ => [255; 3],
        };
        let picture = image::RgbImage::from_fn(70, 40, |x, y| colour(x, y).into());
        picture.save(self.path().join(name)).unwrap();
    }
}

/// A maze with a way round its one wall.
pub const OPEN_MAZE: [&str; 4] = ["#######", "#S.#.G#", "#.....#", "#######"];
