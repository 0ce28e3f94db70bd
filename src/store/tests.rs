//! Nothing is lost: across restarts, damage, second windows, failing disks and kills.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::*;
use crate::sudoku::game::Tidy;
use crate::sudoku::game::{Move, Record};
use crate::sudoku::logic::Technique;
use crate::sudoku::{Cell, CellSet, Digit, samples, specimens};

const GAME_V1: &str = include_str!("../../tests/fixtures/game-v1.json");
const GAME_V2: &str = include_str!("../../tests/fixtures/game-v2.json");
const GAME_V3: &str = include_str!("../../tests/fixtures/game-v3.json");
const GAME_V4: &str = include_str!("../../tests/fixtures/game-v4.json");
const DAILY_V4: &str = include_str!("../../tests/fixtures/game-v4-daily.json");
const VARIANT_V3: &str = include_str!("../../tests/fixtures/game-v3-variant.json");

/// A session that finishes whatever it asks of the disk.
struct Patient {
    session: Session,
    writer: Arc<Writer>,
}

impl Patient {
    fn settle(&mut self) -> &mut Session {
        self.writer.flush().wait();
        self.session.poll();
        self.writer.flush().wait();
        &mut self.session
    }

    /// How many moves stand afterwards.
    fn undo(&mut self, push: Push) -> usize {
        self.session.undo(push);
        self.settle().game().record().done
    }

    fn redo(&mut self, push: Push) -> usize {
        self.session.redo(push);
        self.settle().game().record().done
    }

    fn play_notes(&mut self, count: usize) {
        assert!((0..count).all(|number| self.session.play(note(number))));
    }

    fn begin_blank(&mut self) {
        self.session.begin(Record::default().into());
    }
}

fn open(folder: &Path) -> Patient {
    let writer = Arc::new(Writer::new(|| {}));
    Patient { session: Session::resume(folder.into(), writer.clone()), writer }
}

fn note(count: usize) -> Move {
    Move::Note { cells: CellSet::only(Cell::at(0, 2)), digit: Digit::from_index(count % 9) }
}

#[test]
fn games_of_every_version_open_whole() {
    for text in [GAME_V1, GAME_V2, GAME_V3, GAME_V4] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("7.json");
        fs::write(&path, text).unwrap();
        let saved: Saved = document::load(&path).unwrap().unwrap();
        assert_eq!(document::encode(&saved), GAME_V4.trim().as_bytes());

        let mut resumed = open(folder.path());
        let game = resumed.session.game();
        assert_eq!(game.position().entries[Cell::at(4, 4)], Digit::new(5));
        assert_eq!(
            (game.position().pencil.tints[Cell::at(8, 8)], game.elapsed().as_millis()),
            (2, 9500)
        );
        assert_eq!(resumed.redo(Push::Fresh), 8);
        assert!(resumed.session.game().position().is_solved());
        assert_eq!(resumed.session.notices, []);
    }
}

#[test]
fn a_stored_daily_keeps_its_corner_notes_colours_and_clock() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("7.json"), DAILY_V4).unwrap();
    let saved: Saved = document::load(&folder.path().join("7.json")).unwrap().unwrap();
    assert_eq!(document::encode(&saved), DAILY_V4.trim().as_bytes());

    let resumed = open(folder.path());
    let game = resumed.session.game();
    let coloured: Vec<_> = game.position().pencil.note_tints().collect();
    assert_eq!(coloured, [(Cell::at(0, 2), Digit::from_index(3), 5)]);
    assert_eq!((game.elapsed().as_millis(), game.record().bookmark), (8500, Some(2)));
}

#[test]
fn notes_that_an_old_game_tidied_stay_gone() {
    let mut old: serde_json::Value = serde_json::from_str(GAME_V1).unwrap();
    let moves = old["game"]["moves"].as_array_mut().unwrap();
    moves.truncate(3);
    moves.push(serde_json::json!({ "ms": 4000, "move": "erase", "cells": [5] }));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("7.json"), old.to_string()).unwrap();
    let resumed = open(folder.path());
    let notes = &resumed.session.game().position().pencil.notes;
    let eight = Digit::from_index(7);
    assert!(
        notes.centre[Cell::at(0, 5)].contains(eight)
            && !notes.centre[Cell::at(0, 6)].contains(eight)
    );
}

#[test]
fn stored_progress_in_the_course_opens_whole() {
    let text = include_str!("../../tests/fixtures/course-v1.json");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("course.json"), text).unwrap();
    let mastery = super::course::load(folder.path()).unwrap();
    assert!(mastery.has(Technique::HiddenSingle) && mastery.run(Technique::XWing) == 1);
    assert_eq!(document::encode(&mastery), text.trim().as_bytes());
}

#[test]
fn a_daily_never_overwrites_a_file_from_a_newer_version() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("20270101.json");
    fs::write(&path, r#"{"version":99}"#).unwrap();
    let mut player = open(folder.path());
    let date = jiff::civil::date(2027, 1, 1);
    player.session.open_daily(date);
    assert_eq!(player.settle().game().puzzle(), crate::sudoku::generator::daily(date).into());
    assert_eq!(fs::read_to_string(path).unwrap(), r#"{"version":99}"#);
}

#[test]
fn a_stored_variant_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("7.json"), VARIANT_V3).unwrap();
    let saved: Saved = document::load(&folder.path().join("7.json")).unwrap().unwrap();
    let stored: serde_json::Value = serde_json::from_str(VARIANT_V3).unwrap();
    assert_eq!(serde_json::to_value(&saved.game.puzzle).unwrap(), stored["game"]["puzzle"]);

    let resumed = open(folder.path());
    let game = resumed.session.game();
    assert_eq!(game.record().puzzle.about().title, "One of each");
    assert_eq!(game.position().entries[Cell::at(11, 11)], Digit::new(12));
    assert_eq!(game.position().referee.rules(), None);
}

#[test]
fn games_of_any_kind_survive_a_restart() {
    for puzzle in [specimens::plain(25), specimens::killer(), specimens::with_unknown_rule()] {
        let folder = tempfile::tempdir().unwrap();
        let last = puzzle.shape.size() - 1;
        let cells = CellSet::only(Cell::at(last, 0));
        let mut first = open(folder.path());
        first.session.begin(puzzle.clone().into());
        first.session.play(Move::FillNotes);
        first.session.play(Move::Enter {
            cells,
            digit: Digit::from_index(last),
            tidy: Tidy::Reversibly,
        });
        let position = first.session.game().position().clone();
        drop(first);

        let mut second = open(folder.path());
        assert_eq!(second.session.game().puzzle(), puzzle);
        assert_eq!(*second.session.game().position(), position);
        assert_eq!(second.undo(Push::Fresh), 1);
    }
}

#[test]
fn a_save_that_does_not_fit_its_board_is_set_aside() {
    let small = format!("\"{}\"", ".".repeat(16));
    let mut damaged = vec![GAME_V2.replace("\"givens\"", "\"gone\"")];
    for (field, value) in [
        ("/game/entries", &small[..]),
        ("/game/puzzle/givens", &small),
        ("/game/notes/0/0", "[9,0]"),
        ("/game/notes/0/1", "[10]"),
        ("/game/moves/2/cells", "[[0,24]]"),
        ("/game/moves/3/digit", "25"),
        ("/game/moves/4/cells", "[[12,12]]"),
        ("/game/moves/6/place", "[40,10]"),
        ("/game/moves/7/solution", &small),
    ] {
        let mut saved: serde_json::Value = serde_json::from_str(GAME_V3).unwrap();
        *saved.pointer_mut(field).unwrap() = serde_json::from_str(value).unwrap();
        damaged.push(saved.to_string());
    }
    for text in damaged {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("1.json"), &text).unwrap();
        let notices = open(folder.path()).session.notices.clone();
        assert!(matches!(notices[..], [Notice::File(Trouble::SetAside { .. })]), "{text}");
    }
}

#[test]
fn a_version_1_game_with_no_help_in_its_moves_is_upgraded_as_unaided() {
    let mut old: serde_json::Value = serde_json::from_str(GAME_V1).unwrap();
    old["game"]["moves"].as_array_mut().unwrap().truncate(6);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, old.to_string()).unwrap();
    assert!(!document::load::<Saved>(file.path()).unwrap().unwrap().game.helped);
}

#[test]
fn settings_keep_their_own_version_and_survive_an_editor() {
    let text = include_str!("../../tests/fixtures/settings-v1.json");
    let marked = format!("\u{feff}{text}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes().to_vec(), marked.into_bytes(), utf16] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), bytes).unwrap();
        let settings = Settings::load(folder.path()).unwrap();
        assert_eq!(document::encode(&settings), text.trim().as_bytes());
    }
}

#[test]
fn a_held_key_stays_in_one_game_and_a_fresh_one_returns_to_the_last_game_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open(folder.path());
    first.play_notes(3);
    first.begin_blank();
    first.play_notes(2);
    drop(first);

    let mut second = open(folder.path());
    assert_eq!([Push::Fresh, Push::Held, Push::Held].map(|push| second.undo(push)), [1, 0, 0]);
    assert!(second.session.game().position().typing);
    assert_eq!([Push::Fresh, Push::Held, Push::Held].map(|push| second.undo(push)), [3, 3, 3]);
    assert_eq!(second.session.game().position().givens, samples::first().into());
    assert_eq!([Push::Fresh, Push::Held, Push::Fresh].map(|push| second.redo(push)), [0, 0, 1]);
}

#[test]
fn a_new_game_leaves_the_old_ones_undone_moves_to_be_redone() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(folder.path());
    player.play_notes(3);
    player.session.wind_to(1);
    let old = player.session.id();
    player.begin_blank();
    player.session.open(old);
    assert_eq!(player.settle().game().record().moves.len(), 3);
    assert_eq!(player.redo(Push::Fresh), 2);
}

#[test]
fn nothing_but_the_first_load_waits_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open(folder.path());
    let (release, stuck) = crossbeam_channel::bounded::<()>(0);
    player.writer.then(move || stuck.recv());
    player.play_notes(2);
    player.begin_blank();
    player.session.undo(Push::Fresh);
    let library = player.session.library();
    assert!(!player.session.poll() && player.session.is_fetching());
    drop(release);
    assert_eq!(player.settle().game().record().done, 2);
    assert_eq!(library().len(), 2);
}

#[test]
fn damaged_saves_are_set_aside_and_newer_ones_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = &GAME_V1[..200];
    let newer = GAME_V1.replace("\"version\":1", "\"version\":99");
    fs::write(folder.path().join("1.json"), damaged).unwrap();
    fs::write(folder.path().join("2.json"), &newer).unwrap();
    let mut resumed = open(folder.path());
    resumed.play_notes(1);
    assert_eq!(resumed.session.notices.len(), 2);
    drop(resumed);
    assert_eq!(fs::read_to_string(folder.path().join("1.damaged-1")).unwrap(), damaged);
    assert_eq!(fs::read_to_string(folder.path().join("2.json")).unwrap(), newer);
}

#[test]
fn two_windows_keep_a_game_each() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = open(folder.path());
    first.session.play(note(0));
    first.settle();
    let mut second = open(folder.path());
    second.session.play(note(1));
    first.session.play(note(2));
    first.session.play(note(3));
    drop(second);
    let library = first.session.library()();
    let mut lengths: Vec<_> = library.iter().map(|(_, saved)| saved.game.done).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [2, 3]);
}

#[test]
fn only_an_open_game_has_a_lock_file() {
    let folder = tempfile::tempdir().unwrap();
    let locks = folder.path().join("locks");
    let count = || fs::read_dir(&locks).unwrap().count();
    fs::create_dir(&locks).unwrap();
    fs::write(locks.join("123"), "").unwrap();
    let mut player = open(folder.path());
    player.begin_blank();
    player.begin_blank();
    player.undo(Push::Fresh);
    assert_eq!(count(), 1);
    drop(open(folder.path()));
    assert_eq!(count(), 1, "a second window leaves the first one's lock alone");
    drop(player);
    assert_eq!(count(), 0);
}

#[test]
fn play_goes_on_while_the_disk_fails_and_is_saved_when_it_recovers() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("games");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut player = open(&blocked);
    player.play_notes(1);
    player.begin_blank();
    assert_eq!(player.undo(Push::Fresh), 1);
    assert!(
        matches!(player.writer.failure(), Some(Failure::Disk { folder, .. }) if folder == blocked)
    );
    fs::remove_file(&blocked).unwrap();
    assert_eq!(player.session.library()().len(), 1);
    assert_eq!(player.writer.failure(), None);
}

/// Plays for ever in a child process, and says so each time that its moves have been written.
fn play_until_killed(folder: &Path) -> ! {
    let Patient { mut session, writer } = open(folder);
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(20) {
        session.play(note(session.game().record().done));
        writer.flush().wait();
        println!("saved {}", session.game().record().done);
    }
    std::process::exit(1)
}

#[test]
fn a_hundred_kills_lose_nothing() {
    if let Some(folder) = std::env::var_os("GRIDLIGHT_TEST_VICTIM") {
        play_until_killed(Path::new(&folder));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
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
        let mut troubles = Vec::new();
        let games = games::list(folder.path(), &mut troubles);
        assert!(
            troubles.is_empty()
                && games.len() == 1
                && games[0].1.game.done >= counts.last().unwrap_or(first)
        );
    }
    open(folder.path()).play_notes(1);
    let left = |folder: &Path| fs::read_dir(folder).unwrap().count();
    assert_eq!(left(folder.path()), 2, "the game and the folder of locks, with no temporary file");
    assert_eq!(left(&folder.path().join("locks")), 0);
}
