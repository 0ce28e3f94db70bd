//! `solve`, and what every subcommand does with its input.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{FIRST, Run, SOLVED, command, gridlight};

#[test]
fn each_puzzle_gets_its_line_and_the_worst_sets_the_status() {
    let run = gridlight(&["solve", FIRST], "");
    run.assert_quiet_success();
    assert_eq!(run.stdout.trim(), SOLVED);
    let list = format!("{FIRST}\n{}\n55{}\n", ".".repeat(81), &FIRST[2..]);
    for algorithm in ["fast", "brute-force", "mrv", "best-first", "logic"] {
        let run = gridlight(&["solve", "-", "--algorithm", algorithm], &list);
        run.assert_said(1, "two 5s");
        assert_eq!(run.stdout, format!("{SOLVED}\nmultiple solutions\nno solution\n"));
    }
}

#[test]
fn bad_input_is_named_and_the_rest_go_on() {
    let run = gridlight(&["solve", "-"], format!("{FIRST}\n{}\n{FIRST}\n", &FIRST[1..]));
    run.assert_said(2, "line 2");
    assert_eq!(run.stdout.lines().count(), 2);
    gridlight(&["solve", "missing.txt"], "").assert_said(2, "missing.txt");
}

#[test]
fn stepped_solves_report_their_work_and_never_hang() {
    let stepped = |puzzle| gridlight(&["solve", puzzle, "--algorithm=brute-force", "--json"], "");
    let answer = &stepped("inkala_2012").json()[0];
    assert_eq!(answer["status"], "solved");
    assert_eq!(answer["placements"], 49_558);
    let answer = &stepped("norvig_impossible").json()[0];
    assert_eq!(answer["status"], "no_solution");
    assert_eq!(answer["finished"], false);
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
    let mut child = command().args(["solve", "-"]).stdin(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(input, "{FIRST}").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), SOLVED);
    drop(answers);
    while writeln!(input, "{FIRST}").is_ok() {}
    Run::from(child.wait_with_output().unwrap()).assert_quiet_success();
}

#[test]
#[cfg(all(target_os = "linux", feature = "app"))]
fn with_no_display_the_message_says_what_to_do() {
    gridlight(&["--mode", "play"], "").assert_said(2, "no display");
}
