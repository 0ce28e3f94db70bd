//! The daily, wins, statistics and the library.

use jiff::civil::Date;

use super::rig::*;
use crate::app::platform::{self, Games};
use crate::sudoku::generator::{self, Grade, Kind, Wish};
use crate::sudoku::logic::{self, Level, Rating};

fn win_in(rig: &mut Rig, minutes: u64, seed: u64) {
    rig.act(Action::Load(generator::generate(Wish::Level(Level::Easy), seed).into()));
    rig.app.world_mut().resource_mut::<Games>().spend(minutes * 60_000);
    rig.finish();
}

#[test]
fn the_daily_shows_its_date_and_resumes() {
    let mut rig = Rig::new();
    let date = Date::constant(2026, 12, 25);
    rig.act(GameAction::Daily(date));
    rig.type_in("f");
    rig.wait_for("Fri 25 Dec 2026");
    let position = rig.position();
    rig.act(GameAction::Reset);
    for _ in 0..2 {
        rig.act(GameAction::Daily(date));
        assert_eq!(rig.position(), position);
    }
}

#[test]
fn finished_dailies_make_a_streak() {
    let mut rig = Rig::new();
    let today = platform::today();
    for date in [today.yesterday().unwrap(), today] {
        rig.act(GameAction::Daily(date));
        rig.finish();
    }
    rig.wait_for("Streak: 2 days.");
    rig.act(Dialog::New);
    rig.wait_for("Today's puzzle: done");
}

#[test]
fn a_win_tells_its_rank_and_cannot_be_paused() {
    let mut rig = Rig::new();
    win_in(&mut rig, 20, 1);
    rig.wait_for("Your first unaided Easy");
    win_in(&mut rig, 40, 2);
    rig.wait_for("Your best Easy is 2");
    assert!(!rig.draw().says("New best") && rig.draw().says("Next puzzle: Medium"));
    win_in(&mut rig, 5, 3);
    rig.wait_for("New best");
    rig.type_in("p");
    assert!(!rig.draw().says("Paused"));
}

#[test]
fn mistakes_and_hints_are_counted_even_if_undone() {
    let mut rig = Rig::new();
    rig.act(SelectAction::Only(Cell::at(0, 2)));
    rig.type_in("1");
    rig.act(key(Held::CTRL.and('z')));
    rig.type_in("2h");
    rig.wait_for("FIRST, A SLIP");
    rig.finish();
    rig.wait_for("2 mistakes · 1 hint");
    assert!(rig.draw().says("Aided games") && rig.draw().says("Next puzzle: Easy"));
    rig.act(Dialog::Statistics);
    rig.wait_for("1 GAME FINISHED");
}

#[test]
fn a_deleted_game_can_be_brought_back() {
    let mut rig = Rig::new();
    rig.type_in("f");
    rig.act(GameAction::Rename("On the train".into()));
    rig.act(GameAction::Reset);
    rig.act(Dialog::Library);
    rig.wait_for("On the train Easy · 51 cells to go");
    rig.click("Delete");
    assert!(rig.draw().says("Deleted: "));
    let bin = rig.path("games/deleted");
    let binned = || bin.read_dir().map_or(0, Iterator::count);
    rig.until("it is in the bin", |_| binned() == 1);
    rig.act(key(Held::CTRL.and('z')));
    rig.until("it is back", |_| binned() == 0);
    rig.click("Finished");
    assert!(rig.draw().says("No game matches."));
}

#[test]
fn expert_needs_no_forcing_chain_and_the_step_beyond_does() {
    let mut rig = Rig::new();
    for _ in 0..5 {
        for (grade, is_beyond) in [(Grade::At(Level::Expert), false), (Grade::Beyond, true)] {
            rig.act(GameAction::Generate(Kind::CLASSIC, grade));
            let position = rig.position();
            let rating = logic::rate(&position.rules, &position.givens).rating;
            assert_eq!((rating.level(), rating >= Rating::FORCING), (Level::Expert, is_beyond));
        }
    }
}
