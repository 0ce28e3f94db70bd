//! An output that is also an input.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use crate::support::{FIRST, Folder, OPEN_MAZE, Run};

const REFUSAL: &str = "is the same file as";

/// Runs a subcommand with `OUT` standing for each way to name the input, whose ending is given.
fn assert_every_alias_is_refused(folder: &Folder, ending: &str, args: &[&str]) {
    let [input, soft, hard] = ["in", "soft", "hard"].map(|stem| format!("{stem}.{ending}"));
    let path = folder.path().join(&input);
    symlink(&input, folder.path().join(&soft)).unwrap();
    symlink(".", folder.path().join("here")).unwrap();
    fs::hard_link(&path, folder.path().join(&hard)).unwrap();
    let content = folder.read(&input);
    let names = folder.names();
    for alias in [&input, &soft, &hard, &format!("here/{input}"), &path.display().to_string()] {
        let args: Vec<&str> =
            args.iter().map(|&arg| if arg == "OUT" { alias } else { arg }).collect();
        let run = Run::of(folder.command(&args).stdin(File::open(&path).unwrap()));
        run.assert_said(2, REFUSAL);
        assert_eq!(run.stdout, "");
        assert!(folder.read(alias) == content);
        assert_eq!(folder.names(), names);
    }
}

#[test]
fn convert_and_record_keep_their_input_even_if_it_is_redirected() {
    for args in [
        ["convert", "in.gif", "--output", "OUT"],
        ["convert", "-", "--output", "OUT"],
        ["record", "in.gif", "OUT", "--seconds=1"],
        ["record", "-", "OUT", "--seconds=1"],
    ] {
        let folder = Folder::new();
        folder.write("in.gif", format!("{FIRST}\n"));
        assert_every_alias_is_refused(&folder, "gif", &args);
    }
}

#[test]
fn maze_and_record_keep_their_picture() {
    for subcommand in ["maze", "record"] {
        let folder = Folder::new();
        folder.maze("in.gif", OPEN_MAZE);
        assert_every_alias_is_refused(&folder, "gif", &[subcommand, "in.gif", "OUT"]);
    }
}

#[test]
fn results_are_not_added_to_the_input() {
    let folder = Folder::new();
    let list = format!("{FIRST}\n");
    folder.write("list", &list);
    for subcommand in ["convert", "solve"] {
        let appended = File::options().append(true).open(folder.path().join("list")).unwrap();
        Run::of(folder.command(&[subcommand, "list"]).stdout(appended)).assert_said(2, REFUSAL);
        assert_eq!(folder.read("list"), list.as_bytes());
    }
}

#[test]
fn a_file_that_is_only_like_the_input_is_replaced() {
    let folder = Folder::new();
    folder.write("in.sdm", FIRST);
    folder.write("out.sdm", FIRST);
    let mut command = folder.command(&["convert", "in.sdm", "--output", "out.sdm"]);
    // Standard input is no input unless it is named.
    let unread = File::open(folder.path().join("out.sdm")).unwrap();
    Run::of(command.stdin(unread)).assert_quiet_success();
    assert_eq!(folder.read("out.sdm"), format!("{FIRST}\n").as_bytes());
}

#[test]
#[cfg(feature = "vision")]
fn scan_keeps_its_picture() {
    let folder = Folder::new();
    folder.page("in.png", FIRST);
    assert_every_alias_is_refused(&folder, "png", &["scan", "in.png", "--overlay", "OUT"]);
}

#[test]
#[cfg(feature = "vision")]
fn no_overlay_is_written_if_one_would_land_on_any_input() {
    let folder = Folder::new();
    let inputs = ["a.png", "b.png", "b.png.png"];
    for name in inputs {
        folder.page(name, FIRST);
    }
    let run = Run::of(folder.command(&["scan", "--overlay", "."]).args(inputs));
    run.assert_said(2, "the input b.png.png");
    assert_eq!(folder.names(), inputs);
    assert!(folder.read("b.png.png") == folder.read("b.png"));
}
