//! What signals and kills leave behind.

use std::fs::File;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{FIRST, Folder, Run};

/// Only so that a broken test ends.
const DEADLINE: Duration = Duration::from_secs(120);

fn wait_until(condition: impl Fn() -> bool) {
    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed() < DEADLINE, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Says whether there was such a process.
fn signal(name: &str, process: &str) -> bool {
    let script = format!("kill -s {name} {process}");
    Command::new("sh").args(["-c", &script]).output().unwrap().status.success()
}

fn stop(name: &str, mut child: Child) -> Run {
    // Standard input stays open, so that only the signal can end the work.
    let _input = child.stdin.take();
    assert!(signal(name, &child.id().to_string()));
    child.wait_with_output().unwrap().into()
}

/// A `convert` that holds a draft for as long as its standard input is open.
fn start_converting(folder: &Folder, output: &str) -> Child {
    start_writer(folder, &mut folder.command(&["convert", "-", "--output", output]))
}

fn start_writer(folder: &Folder, command: &mut Command) -> Child {
    let before = folder.names();
    let child = command.stdin(Stdio::piped()).spawn().unwrap();
    let is_locked = |name: &String| {
        File::open(folder.path().join(name)).is_ok_and(|file| file.try_lock_shared().is_err())
    };
    wait_until(|| folder.names().iter().any(|name| !before.contains(name) && is_locked(name)));
    child
}

fn finish_converting(mut child: Child) -> Run {
    child.stdin.as_mut().unwrap().write_all(FIRST.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn a_hang_up_is_still_ignored_under_nohup() {
    let folder = Folder::new();
    let mut command = Command::new("nohup");
    command.args([env!("CARGO_BIN_EXE_gridlight"), "convert", "-", "--output", "out.sdm"]);
    command.current_dir(folder.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = start_writer(&folder, &mut command);
    assert!(signal("HUP", &child.id().to_string()));
    assert_eq!(finish_converting(child).code, Some(0));
    assert_eq!(folder.names(), ["out.sdm"]);
}

#[test]
fn a_signal_leaves_the_old_file_and_no_draft() {
    for name in ["INT", "TERM"] {
        let folder = Folder::new();
        folder.write("out.sdm", "precious");
        let run = stop(name, start_converting(&folder, "out.sdm"));
        assert_eq!(run.code, None, "it should end by the signal");
        assert_eq!(run.stderr, "");
        assert_eq!(folder.names(), ["out.sdm"]);
        assert_eq!(folder.read("out.sdm"), b"precious");
    }
}

#[test]
fn a_signal_stops_a_film_and_its_ffmpeg() {
    for (name, film) in [("INT", "out.gif"), ("INT", "out.mp4"), ("TERM", "out.mp4")] {
        let folder = Folder::new();
        let mut command = folder.command(&["record", "first", film, "--seconds", "600"]);
        let child = command.spawn().unwrap();
        let has_begun =
            |name: &String| folder.path().join(name).metadata().is_ok_and(|draft| draft.len() > 0);
        wait_until(|| folder.names().iter().any(has_begun));
        // Only Linux lists them, and elsewhere this part is not checked.
        let children = format!("/proc/{0}/task/{0}/children", child.id());
        let children = std::fs::read_to_string(children).unwrap_or_default();
        let run = stop(name, child);
        assert_eq!(run.code, Some(1));
        assert_eq!(run.stderr, "gridlight: cancelled: nothing was written\n");
        assert_eq!(folder.names(), [""; 0]);
        assert!(!children.split_whitespace().any(|ffmpeg| signal("0", ffmpeg)));
    }
}

#[test]
fn the_next_write_sweeps_up_after_a_kill_but_spares_a_running_writer() {
    let folder = Folder::new();
    let running = start_converting(&folder, "slow.sdm");
    let spared = folder.names();
    stop("KILL", start_converting(&folder, "killed.sdm"));
    assert_eq!(folder.names().len(), 2);

    folder.run(&["convert", FIRST, "--output", "next.sdm"]).assert_quiet_success();
    assert_eq!(folder.names(), [&spared[0], "next.sdm"]);

    finish_converting(running).assert_quiet_success();
    assert_eq!(folder.names(), ["next.sdm", "slow.sdm"]);
}
