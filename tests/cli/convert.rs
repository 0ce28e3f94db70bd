//! `convert`.

use std::fs::File;

use crate::support::{FIRST, Folder};

#[test]
fn a_file_is_written_as_its_name_says_and_reads_back() {
    let folder = Folder::new();
    for (ending, start) in [
        ("sdk", "53..7....\n"),
        ("ipuz", "{"),
        ("opensudoku", "<?xml"),
        ("pdf", "%PDF"),
        ("png", "\u{fffd}PNG"),
    ] {
        let name = format!("./-a puzzle.{ending}");
        folder.run(&["convert", FIRST, "--output", &name]).assert_quiet_success();
        assert!(String::from_utf8_lossy(&folder.read(&name)).starts_with(start));
        assert_eq!(folder.run(&["convert", &name]).stdout.trim(), FIRST);
    }
}

#[test]
fn an_ending_that_names_no_format_gets_lines_and_a_warning() {
    let folder = Folder::new();
    folder.run(&["convert", FIRST, "--output", "puzzle.jpg"]).assert_said(0, "names no format");
    assert_eq!(folder.read("puzzle.jpg").trim_ascii(), FIRST.as_bytes());
    folder
        .run(&["convert", FIRST, "--to", "line", "--output", "puzzle.jpg"])
        .assert_quiet_success();
}

#[test]
fn a_variant_is_carried_whole_or_refused_by_name() {
    const DIAGONAL: &str = "2x2x:1_2n";
    let folder = Folder::new();
    for name in ["x.sdm", "x.ipuz", "x.link", "x.png", "x.pdf"] {
        folder.run(&["convert", DIAGONAL, "--output", name]).assert_quiet_success();
        assert_eq!(folder.run(&["convert", name, "--to", "line"]).stdout.trim(), DIAGONAL);
    }
    for name in ["x.sdk", "x.txt", "x.opensudoku"] {
        folder.run(&["convert", DIAGONAL, "--output", name]).assert_said(2, "4×4 diagonal");
        assert!(!folder.path().join(name).exists());
    }
    folder.run(&["convert", DIAGONAL]).assert_said(2, "--to line");
}

#[test]
fn an_unknown_rule_or_a_short_link_is_refused_with_its_reason() {
    let grid = ["[{},{},{},{}]"; 4].join(",");
    let document = format!(r#"{{"size":4,"grid":[{grid}],"maximum":[{{"cell":"R1C1"}}]}}"#);
    for (input, reason) in [(&*document, "maximum"), ("sudokupad.app/abcd1234", "on a server")] {
        let run = Folder::new().run(&["solve", input, "--json"]);
        run.assert_said(2, reason);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_failed_run_leaves_the_output_as_it_was() {
    let folder = Folder::new();
    folder.write("bad", "nonsense");
    folder.write("kept.txt", "precious");
    folder.run(&["convert", "bad", "--output", "kept.txt"]).assert_said(2, "bad: ");
    assert_eq!(folder.read("kept.txt"), b"precious");
    assert_eq!(folder.names(), ["bad", "kept.txt"]);
}

#[test]
fn a_document_over_the_limit_is_refused_unread() {
    let folder = Folder::new();
    folder.write("huge", format!("[{}", " ".repeat(1000)));
    let file = File::options().write(true).open(folder.path().join("huge")).unwrap();
    file.set_len(1 << 30).unwrap();
    folder.run(&["convert", "huge"]).assert_said(2, "64 MiB");
}
