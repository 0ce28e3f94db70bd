//! Nothing is lost: across restarts, damage, second windows, failing disks and kills.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::*;
use crate::sudoku::game::{Game, Move, Record};
use crate::sudoku::{Cell, CellSet, Digit, samples};

const GAME_V1: &str = include_str!("../../tests/fixtures/game-v1.json");

fn session(folder: &Path) -> Session {
    Session::resume(folder.into(), Writer::new(|| {}))
}

fn note(count: usize) -> Move {
    Move::Note { cells: CellSet::only(Cell::at(0, 2)), digit: Digit::from_index(count % 9) }
}

#[test]
fn version_1_files_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("7.json"), GAME_V1).unwrap();
    let mut resumed = session(folder.path());
    let position = *resumed.game().position();
    assert_eq!((position.entries[Cell::at(4, 4)], position.tints[80]), (Digit::new(5), 2));
    assert!(
        resumed.game().elapsed().as_millis() == 9500
            && resumed.redo()
            && resumed.game().position().digits().is_solved()
    );
    let saved: Saved = serde_json::from_str(GAME_V1).unwrap();
    assert_eq!(document::encode(&saved), GAME_V1.trim().as_bytes());

    let text = include_str!("../../tests/fixtures/settings-v1.json");
    fs::write(folder.path().join("settings.json"), text).unwrap();
    assert_eq!(document::encode(&Settings::load(folder.path()).unwrap()), text.trim().as_bytes());
}

#[test]
fn undo_crosses_games_and_restarts() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = session(folder.path());
    first.play(note(0));
    first.begin(&Game::from(Record::default()));
    drop(first);
    let mut second = session(folder.path());
    assert!(second.game().position().typing && second.undo());
    assert_eq!(
        (second.game().position().givens, second.game().record().done),
        (samples::first(), 1)
    );
    assert!(
        second.undo()
            && !second.undo()
            && second.redo()
            && second.redo()
            && second.game().position().typing
    );
}

#[test]
fn damaged_saves_are_set_aside_and_newer_ones_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (damaged, newer) = (&GAME_V1[..200], GAME_V1.replace("\"version\":1", "\"version\":2"));
    fs::write(folder.path().join("1.json"), damaged).unwrap();
    fs::write(folder.path().join("2.json"), &newer).unwrap();
    let mut resumed = session(folder.path());
    assert!(resumed.play(note(0)) && resumed.notices.len() == 2);
    drop(resumed);
    assert_eq!(fs::read_to_string(folder.path().join("1.damaged-1")).unwrap(), damaged);
    assert_eq!(fs::read_to_string(folder.path().join("2.json")).unwrap(), newer);
}

#[test]
fn two_windows_keep_a_game_each() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = session(folder.path());
    first.play(note(0));
    first.writer.flush();
    let mut second = session(folder.path());
    second.play(note(1));
    first.play(note(2));
    first.play(note(3));
    drop(second);
    let mut lengths: Vec<_> = first.library().iter().map(|(_, saved)| saved.game.done).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [2, 3]);
}

#[test]
fn a_failing_disk_warns_once_and_play_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("games");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut session = session(&blocked);
    session.play(note(0));
    session.begin(&Game::from(Record::default()));
    assert!(session.undo() && session.game().record().done == 1);
    assert!(
        session.writer.warning().is_some_and(|text| text.contains("Cannot save"))
            && session.writer.warning().is_none()
    );
    fs::remove_file(&blocked).unwrap();
    assert_eq!(session.library().len(), 1);
}

/// Plays for ever in a child process, and says so each time that its moves have been written.
fn play_until_killed(folder: &Path) -> ! {
    let (mut session, began) = (session(folder), Instant::now());
    while began.elapsed() < Duration::from_secs(20) {
        session.play(note(session.game().record().done));
        session.writer.flush();
        println!("saved {}", session.game().record().done);
    }
    std::process::exit(1)
}

#[test]
fn a_hundred_kills_lose_nothing() {
    if let Some(folder) = std::env::var_os("GRIDLIGHT_TEST_VICTIM") {
        play_until_killed(Path::new(&folder));
    }
    let (folder, mut dice) =
        (tempfile::tempdir().unwrap(), rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1));
    for _ in 0..100 {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["--nocapture", "a_hundred_kills_lose_nothing"])
            .env("GRIDLIGHT_TEST_VICTIM", folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut counts =
            lines.filter_map(|line| line.ok()?.split_once("saved ")?.1.parse::<usize>().ok());
        let first = counts.next().unwrap();
        std::thread::sleep(Duration::from_micros(dice.random_range(0..5000)));
        child.kill().unwrap();
        child.wait().unwrap();
        let (games, troubles) = games::list(folder.path());
        assert!(
            troubles.is_empty()
                && games.len() == 1
                && games[0].1.game.done >= counts.last().unwrap_or(first)
        );
    }
}
