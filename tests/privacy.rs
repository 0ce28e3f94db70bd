//! Scanning leaves nothing behind, whatever the user's environment says.
#![cfg(all(target_os = "linux", feature = "vision"))]

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridlight");
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The ONNX Runtime that `./run` fetched, which an empty home would hide from the program.
fn runtime() -> Option<PathBuf> {
    let path = match env::var_os("ORT_DYLIB_PATH") {
        Some(path) => PathBuf::from(path),
        None => directories::BaseDirs::new()?.data_dir().join("gridlight/lib/libonnxruntime.so"),
    };
    if path.is_file() { Some(path) } else { None }
}

/// The program, cut off from the network where the system allows that.
fn offline_program() -> Command {
    for flags in ["-n", "-rn"] {
        let trial = Command::new("unshare").args([flags, "true"]).output();
        if trial.is_ok_and(|trial| trial.status.success()) {
            let mut command = Command::new("unshare");
            command.args([flags, PROGRAM]);
            return command;
        }
    }
    Command::new(PROGRAM)
}

/// Scans a page with an empty home and only these variables, and returns what is then in the home.
fn left_by_a_scan(variables: &[(&str, &str)]) -> Vec<PathBuf> {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.png");
    let mut convert = Command::new(PROGRAM);
    convert.args(["convert", PUZZLE, "--to", "png", "--output"]).arg(&page);
    assert!(convert.status().unwrap().success());

    let home = tempfile::tempdir().unwrap();
    let mut scan = offline_program();
    // ONNX Runtime is also quiet when it sees a build server's variables, so none may be left.
    scan.arg("scan").arg(&page).env_clear().envs(variables.iter().copied());
    scan.env("HOME", home.path()).env("TMPDIR", home.path()).current_dir(home.path());
    for name in ["PATH", "LD_LIBRARY_PATH"] {
        if let Some(value) = env::var_os(name) {
            scan.env(name, value);
        }
    }
    let runtime = runtime();
    if let Some(path) = &runtime {
        // The system's loader then says which libraries it starts.
        scan.env("ORT_DYLIB_PATH", path).env("LD_DEBUG", "files");
    }
    let output = scan.output().unwrap();

    let log = String::from_utf8_lossy(&output.stderr);
    assert!(String::from_utf8_lossy(&output.stdout).contains(PUZZLE), "{log}");
    if let Some(path) = runtime {
        assert!(log.contains(&format!("calling init: {}", path.display())), "not loaded: {log}");
    }
    fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_scan_leaves_an_empty_home_empty() {
    assert_eq!(left_by_a_scan(&[]), [] as [PathBuf; 0]);
}

#[test]
fn the_environment_cannot_switch_telemetry_on() {
    assert_eq!(left_by_a_scan(&[("ORT_DISABLE_TELEMETRY", "0")]), [] as [PathBuf; 0]);
}
