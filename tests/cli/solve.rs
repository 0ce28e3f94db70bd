//! `solve`, and what every subcommand does with its input.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{FIRST, Run, SOLVED, command, gridlight};

const ALGORITHMS: [&str; 7] =
    ["fast", "brute-force", "mrv", "best-first", "logic", "propagation", "dancing-links"];

#[test]
fn each_puzzle_gets_its_line_and_the_worst_sets_the_status() {
    let run = gridlight(&["solve", FIRST], "");
    run.assert_quiet_success();
    assert_eq!(run.stdout.trim(), SOLVED);
    let list = format!("{FIRST}\n{}\n55{}\n", ".".repeat(81), &FIRST[2..]);
    for algorithm in ALGORITHMS {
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

/// A 4×4 puzzle with these givens and these keys of f-puzzles.
fn small_puzzle(givens: &str, rules: &str) -> String {
    let cell = |digit: char| match digit {
        '.' => "{}".to_owned(),
        _ => format!(r#"{{"value":{digit},"given":true}}"#),
    };
    let cells: Vec<String> = givens.chars().map(cell).collect();
    let rows: Vec<String> = cells.chunks(4).map(|row| format!("[{}]", row.join(","))).collect();
    format!(r#"{{"size":4,"grid":[{}],{rules}}}"#, rows.join(","))
}

const THERMOMETER: &str = r#""thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4"]]}]"#;

#[test]
fn a_variant_is_solved_under_its_rules_by_every_algorithm() {
    let puzzle = small_puzzle("....3..22..3....", THERMOMETER);
    for algorithm in ALGORITHMS {
        let run = gridlight(&["solve", "-", "--json", "--algorithm", algorithm], &puzzle);
        run.assert_quiet_success();
        let answer = &run.json()[0];
        assert_eq!(answer["solution"], "1234341221434321");
        assert_eq!(answer["values"].to_string(), "[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]");
        assert_eq!(answer["size"], 4);
        assert_eq!(answer["rules"].to_string(), r#"["thermo"]"#);
    }
    let blank = small_puzzle(&".".repeat(16), THERMOMETER);
    assert_eq!(gridlight(&["solve", "-", "--count", "99"], blank).stdout, "12\n");
}

#[test]
fn a_broken_rule_and_an_unknown_one_are_named() {
    let run = gridlight(&["solve", "-"], small_puzzle("2...............", THERMOMETER));
    run.assert_said(1, "r1c1 breaks the thermometer");
    assert_eq!(run.stdout, "no solution\n");
    let unknown = small_puzzle("1234341221434...", r#""maximum":[{"cell":"R1C4"}]"#);
    let run = gridlight(&["solve", "-", "--json"], unknown);
    run.assert_said(2, "maximum");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_list_may_mix_sizes() {
    let list = format!("{FIRST}\n12343412214.4...\n{FIRST}\n");
    let run = gridlight(&["solve", "-"], &list);
    assert_eq!(run.stdout, format!("{SOLVED}\n1234341221434321\n{SOLVED}\n"));
    let classic = &gridlight(&["solve", "-", "--json"], &list).json()[2];
    assert_eq!(classic["puzzle"], FIRST);
    assert_eq!(classic["size"], 9);
    assert_eq!(classic["rules"].to_string(), "[]");
    assert_eq!(classic["values"].as_array().unwrap().len(), 81);
}
