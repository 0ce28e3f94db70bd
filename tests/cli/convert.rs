//! `convert`.

use crate::{FIRST, gridlight};

#[test]
fn a_file_is_written_as_its_name_says_and_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    for (ending, start) in [
        ("sdk", "53..7....\n"),
        ("ipuz", "{"),
        ("opensudoku", "<?xml"),
        ("pdf", "%PDF"),
        ("png", "\u{fffd}PNG"),
    ] {
        let path = folder.path().join(format!("-a puzzle.{ending}")).display().to_string();
        assert_eq!(gridlight(&["convert", FIRST, "--output", &path], "").code, Some(0));
        assert!(String::from_utf8_lossy(&std::fs::read(&path).unwrap()).starts_with(start));
        assert_eq!(gridlight(&["convert", &path], "").stdout.trim(), FIRST);
    }
}

#[test]
fn an_ending_that_names_no_format_gets_lines_and_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.jpg").display().to_string();
    let run = gridlight(&["convert", FIRST, "--output", &path], "");
    assert!(run.code == Some(0) && run.stderr.contains("names no format"), "{}", run.stderr);
    assert_eq!(std::fs::read_to_string(&path).unwrap().trim(), FIRST);
    assert_eq!(gridlight(&["convert", FIRST, "--to", "line", "--output", &path], "").stderr, "");
}

#[test]
fn a_failed_run_leaves_the_output_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.txt").display().to_string();
    std::fs::write(&path, "precious").unwrap();
    assert_eq!(gridlight(&["convert", "-", "--output", &path], "nonsense").code, Some(2));
    assert_eq!(
        (std::fs::read_to_string(&path).unwrap(), folder.path().read_dir().unwrap().count()),
        ("precious".into(), 1)
    );
}

#[test]
fn a_document_over_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("[{}", " ".repeat(1000))).unwrap();
    file.as_file().set_len(1 << 30).unwrap();
    let run = gridlight(&["convert", &file.path().display().to_string()], "");
    assert!(run.code == Some(2) && run.stderr.contains("64 MiB"));
}
