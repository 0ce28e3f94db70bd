//! `solve`, and what every subcommand does with its input.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::{FIRST, SOLVED, command, gridlight};

#[test]
fn each_puzzle_gets_its_line_and_the_worst_sets_the_status() {
    let run = gridlight(&["solve", FIRST], "");
    assert_eq!((run.code, run.stdout.trim()), (Some(0), SOLVED));
    let list = format!("{FIRST}\n{}\n55{}\n", ".".repeat(81), &FIRST[2..]);
    for algorithm in ["fast", "brute-force", "mrv", "best-first", "logic"] {
        let run = gridlight(&["solve", "-", "--algorithm", algorithm], &list);
        assert_eq!(
            (run.code, run.stdout),
            (Some(1), format!("{SOLVED}\nmultiple solutions\nno solution\n"))
        );
        assert!(run.stderr.contains("two 5s"));
    }
    let run = gridlight(&["solve", "-"], format!("{FIRST}\n{}\n{FIRST}\n", &FIRST[1..]));
    assert!(
        run.code == Some(2) && run.stdout.lines().count() == 2 && run.stderr.contains("line 2")
    );
    assert!(gridlight(&["solve", "missing.txt"], "").stderr.contains("missing.txt"));
}

#[test]
fn stepped_solves_report_their_work_and_never_hang() {
    let answer =
        &gridlight(&["solve", "inkala_2012", "--algorithm", "brute-force", "--json"], "").json()[0];
    assert_eq!((&answer["status"], &answer["placements"]), (&"solved".into(), &49_558.into()));
    let answer =
        &gridlight(&["solve", "norvig_impossible", "--algorithm", "brute-force", "--json"], "")
            .json()[0];
    assert_eq!((&answer["status"], &answer["finished"]), (&"no_solution".into(), &false.into()));
    assert_eq!(gridlight(&["solve", "norvig_hard1", "--count", "500"], "").stdout, "500\n");
}

#[test]
fn many_threads_keep_the_order() {
    let list = gridlight(&["generate", "--count", "50", "--seed", "1"], "").stdout.repeat(200);
    let solutions = gridlight(&["solve", "-", "--threads", "5"], &list).stdout;
    assert_eq!(solutions.lines().count(), 10_000);
    assert!(
        list.bytes().zip(solutions.bytes()).all(|(given, digit)| given == b'.' || given == digit)
    );
}

#[test]
fn a_pipe_is_answered_line_by_line_and_may_close() {
    let mut child = command()
        .args(["solve", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    writeln!(input, "{FIRST}").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), SOLVED);
    drop(answers);
    while writeln!(input, "{FIRST}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
#[cfg(all(target_os = "linux", feature = "app"))]
fn with_no_display_the_message_says_what_to_do() {
    let run = gridlight(&["--mode", "play"], "");
    assert!(run.code == Some(2) && run.stderr.contains("no display"));
}
