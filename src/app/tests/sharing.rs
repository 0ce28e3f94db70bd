//! Links, and moving everything to another device.

use bevy::prelude::*;

use super::rig::*;
use crate::app::platform::{Course, Games, Preferences};
use crate::app::stage::Stage;
use crate::maze::search::Solver;
use crate::store::{Settings, Theme};

const SITE: &str = "https://example.org/class/";

fn with_site() -> Rig {
    let mut rig = Rig::new();
    rig.act(WindowAction::Change(Settings { site: SITE.into(), ..default() }));
    rig
}

fn copied(drawn: Drawn) -> String {
    match &drawn.actions[..] {
        [Action::File(FileAction::Copy { text, .. })] => text.clone(),
        other => panic!("{other:?}"),
    }
}

fn share(rig: &mut Rig) -> String {
    rig.act(key(Held::CTRL.and('k')));
    copied(rig.draw())
}

fn paste(rig: &mut Rig, text: String) {
    rig.act(FileAction::Read { name: "The clipboard", text });
}

fn play_a_digit(rig: &mut Rig) {
    rig.act(SelectAction::Only(rig.position().givens.open().first().unwrap()));
    rig.type_in("4");
}

fn library(rig: &mut Rig) -> usize {
    let games = rig.app.world_mut().resource_mut::<Games>().library()();
    games.iter().filter(|(_, saved)| !saved.game.is_untouched()).count()
}

#[test]
fn a_puzzle_and_a_game_go_by_link() {
    let mut from = with_site();
    from.act(Action::Load(specimens::killer()));
    play_a_digit(&mut from);
    let puzzle = share(&mut from);
    assert!(puzzle.starts_with(SITE) && from.settled().says("QR code"));
    let at = from.settled().control("My game so far").center();
    from.draw_with(mouse(at, true));
    let game = copied(from.draw_with(mouse(at, false)));

    let mut to = Rig::new();
    paste(&mut to, puzzle);
    to.until("the puzzle opens", |to| to.game().puzzle() == from.game().puzzle());
    assert!(to.game().record().is_untouched());
    paste(&mut to, game);
    to.until("the game opens", |to| to.game().record().moves == from.game().record().moves);
}

#[test]
fn a_maze_goes_by_link() {
    let subject = |rig: &Rig| rig.resource::<Stage<Solver>>().lesson().map(|lesson| lesson.subject);
    let mut from = with_site();
    from.act(Mode::Maze);
    from.until("there is a maze", |from| subject(from).is_some());
    let mut to = Rig::new();
    paste(&mut to, share(&mut from));
    to.until("the maze opens", |to| subject(to) == subject(&from));
    assert_eq!(*to.resource::<State<Mode>>().get(), Mode::Maze);
}

#[test]
fn a_link_that_was_cut_short_says_so() {
    let mut rig = with_site();
    let link = share(&mut rig);
    paste(&mut rig, link[..link.len() - 9].into());
    rig.wait_for("damaged or cut short");
}

#[test]
fn a_backup_adds_what_is_missing_and_replaces_nothing() {
    let mut from = Rig::new();
    from.act(WindowAction::Change(Settings { theme: Theme::Light, ..default() }));
    let mut to = Rig::new();
    // Both have today's puzzle under one name, and have played it differently.
    for (rig, keys) in [(&mut from, "7"), (&mut to, "8")] {
        rig.act(GameAction::Daily(crate::app::platform::today()));
        play_a_digit(rig);
        rig.type_in(keys);
    }
    from.act(FileAction::BackUp);
    from.save_as("all.json");
    for told in ["added 1 game ", "added 0 games"] {
        to.act(FileAction::Open(from.path("all.json")));
        to.wait_for(told);
        assert_eq!(library(&mut to), 2);
    }
    assert_eq!(to.resource::<Preferences>().theme, Theme::Light);
}

#[test]
fn a_stored_backup_still_opens() {
    let mut rig = Rig::new();
    rig.act(FileAction::Open("tests/fixtures/backup-v1.json".into()));
    rig.wait_for("added 2 games");
    assert_ne!(**rig.resource::<Course>(), default());
}
