//! Play: the game, its cursor, its clock and its coach.

mod analysis;
mod board;
mod cage;
mod card;
mod card_drill;
mod card_hint;
mod card_review;
mod card_typing;
mod card_view;
mod coach;
mod controls;
mod course;
mod edit;
mod games;
mod hinting;
mod history;
mod keys;
mod lists;
mod look;
mod making;
mod names;
mod new;
mod numbers;
mod pad;
mod panel;
mod revealed;
mod rules;
mod selection;
mod spoilers;
mod timeline;
mod timer;
mod tools;
mod win;

use bevy::prelude::*;

pub use analysis::{Analysis, Finding};

use crate::app::action::{Dialog, Export, FileAction, Mode};
use crate::app::exports::Exporter;
use crate::app::platform::Games;
use crate::app::ui::Guide;
use crate::app::ui::scale::WIDE;
use crate::store::link::Link;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        analysis::plugin,
        selection::plugin,
        timer::plugin,
        coach::plugin,
        edit::plugin,
        numbers::plugin,
        games::plugin,
        making::plugin,
        revealed::plugin,
        spoilers::plugin,
        keys::plugin,
    ))
    .add_plugins((
        panel::plugin,
        tools::plugin,
        win::plugin,
        rules::plugin,
        new::plugin,
        lists::plugin,
        history::plugin,
        course::plugin,
    ))
    .add_systems(OnEnter(Mode::Play), enter)
    .add_systems(OnExit(Mode::Play), save)
    .add_observer(export.run_if(in_state(Mode::Play)));
}

fn enter(mut commands: Commands) {
    crate::app::board::spawn(&mut commands, Mode::Play, 1);
    commands.insert_resource(Guide {
        about: "Fill each row, column and box with each digit once. Other sizes and variants state their rules beside the board. Corner notes say where a digit can go in a box, and centre notes what a cell can hold. The givens are the digits that the puzzle starts with, and r4c7 means row 4, column 7.",
        links: vec![
            ("New", Dialog::New.into()),
            ("Open", FileAction::Browse.into()),
            ("Save", Dialog::Save.into()),
            ("Library", Dialog::Library.into()),
            ("Learn", Dialog::Course.into()),
        ],
        presents: false,
        message_lift: WIDE,
    });
}

fn save(mut games: ResMut<Games>) {
    games.save();
}

fn export(export: On<Export>, games: Res<Games>, mut exporter: Exporter) {
    let game = games.game();
    if *export == Export::Link && !game.record().is_untouched() {
        return exporter
            .share(vec![Link::Puzzle(game.puzzle()), Link::Game(game.record().clone().into())]);
    }
    exporter.sudoku(*export, game.puzzle(), game.position().digits());
}
