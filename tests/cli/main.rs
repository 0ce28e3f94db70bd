//! The subcommands, run as a user runs them.

mod convert;
mod logic;
mod maze;
mod record;
#[cfg(feature = "vision")]
mod scan;
mod solve;

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};

const FIRST: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// What a run of the program left.
struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Run {
    /// Each line of standard output as JSON.
    fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// The program, with no display to fall back on.
fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Runs the program to its end with these arguments and this standard input.
fn gridlight(args: &[impl AsRef<OsStr>], stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command()
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
    std::thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}
