//! Play's keys.

use bevy::prelude::*;

use super::coach::Coach;
use super::rules::ONE_FIGURE;
use super::selection::Selection;
use super::timer::GameClock;
use crate::app::action::{
    Action, CoachAction, Dialog, Direction, EditAction, GameAction, Heading, Held, Mode,
    SelectAction, Stroke, Writing,
};
use crate::app::phase::ListKeys;
use crate::app::platform::Games;
use crate::app::ui::KeyTable;
use crate::store::Push;

/// No colour, and the six that there are.
const TINTS: u8 = 7;

pub(super) fn plugin(app: &mut App) {
    let keys = (editing, coaching, pausing, files).chain();
    app.add_systems(ListKeys, keys.run_if(in_state(Mode::Play)));
}

fn editing(
    mut table: ResMut<KeyTable>,
    selection: Res<Selection>,
    games: Res<Games>,
    timer: Res<GameClock>,
    coach: Res<Coach>,
) {
    let live = !timer.is_paused && !coach.is_reviewing();
    let position = games.game().position();
    let step = |direction: Direction| {
        let [across, down] = direction.offset();
        position.rules.shape().moved(selection.cursor, across, down)
    };
    let extend = |direction| SelectAction::Extend(step(direction));
    let next_tint = (position.tints[selection.cursor] % TINTS + 1) % TINTS;
    table
        .row("Move")
        .when(live)
        .arrows(Held::NOTHING, |direction| SelectAction::Only(step(direction)));
    table.row("Select more").when(live).arrows(Held::SHIFT, extend).arrows(Held::CTRL, extend);
    match position.rules.size() {
        size @ ..=ONE_FIGURE => digits(&mut table, size, live),
        _ => figures(&mut table, live),
    }
    table.row("Erase").when(live).key(Stroke::Erase, EditAction::Erase);
    table
        .row("Notes on or off, fill all notes")
        .when(live)
        .key('n', SelectAction::Notes)
        .key('f', EditAction::FillNotes);
    table.row("Colour the cells").when(live).key('k', EditAction::Tint(next_tint));
    table
        .row("Undo")
        .when(live)
        .key(Held::CTRL.and('z'), EditAction::Undo(Push::Fresh))
        .held(EditAction::Undo(Push::Held));
    let redo = table.row("Redo").when(live);
    for chord in [Held::CTRL.and('y'), Held::CTRL_SHIFT.and('z')] {
        redo.key(chord, EditAction::Redo(Push::Fresh)).held(EditAction::Redo(Push::Held));
    }
    table
        .row("Clear, reset to a blank board")
        .when(live)
        .key('c', EditAction::Clear)
        .key('r', GameAction::Reset);
    table
        .row("Start the puzzle typed in")
        .when(live)
        .key(Held::CTRL.and(Stroke::Enter), EditAction::Start);
}

fn digits(table: &mut KeyTable, size: usize, live: bool) {
    table.row("Enter a digit").when(live).digits(Held::NOTHING, size, EditAction::Digit);
    let notes = table.row("A note").when(live);
    for held in [Held::SHIFT, Held::CTRL] {
        notes.digits(held, size, EditAction::Note);
    }
}

/// For a board with values above 9.
fn figures(table: &mut KeyTable, live: bool) {
    table
        .row("Enter a number: 1 then 2 is 12")
        .when(live)
        .figures(Held::NOTHING, |figure| EditAction::Figure(figure, Writing::AsSet));
    let notes = table.row("A note, typed the same way").when(live);
    for held in [Held::SHIFT, Held::CTRL] {
        notes.figures(held, |figure| EditAction::Figure(figure, Writing::Note));
    }
    table.row("Keep two figures apart").when(live).key(Stroke::Space, SelectAction::EndNumber);
}

fn coaching(mut table: ResMut<KeyTable>, timer: Res<GameClock>, coach: Res<Coach>) {
    let reviewing = !timer.is_paused && coach.is_reviewing();
    let live = !timer.is_paused && !reviewing;
    let heading = |direction| match direction {
        Direction::Left | Direction::Up => Heading::Back,
        Direction::Right | Direction::Down => Heading::On,
    };
    table.row("Hint: where, why, then do it").when(live).key('h', CoachAction::Hint);
    table
        .row("Go back to before a slip")
        .when(live && coach.is_hinting())
        .key('b', CoachAction::GoBack);
    table
        .row("Solve")
        .when(live)
        .key(Stroke::Enter, CoachAction::Solve)
        .key('s', CoachAction::Solve);
    table.row("Watch it solve").when(live).key('w', Action::Watch);
    table.row("The puzzle's rules").when(!timer.is_paused).key('i', Dialog::Rules);
    table.row("Stop a long search").key('x', CoachAction::Stop);
    table.row("Close the card").when(!timer.is_paused).key(Stroke::Escape, CoachAction::Dismiss);
    let review = if reviewing { CoachAction::Dismiss } else { CoachAction::Review };
    table.row("Review the game").when(!timer.is_paused).key('v', review);
    table
        .row("In a review: back and on")
        .when(reviewing)
        .arrows(Held::NOTHING, |direction| CoachAction::Turn(heading(direction)));
    table
        .row("In a review: last, next stall")
        .when(reviewing)
        .key(Held::SHIFT.and(Direction::Left), CoachAction::Stall(Heading::Back))
        .key(Held::SHIFT.and(Direction::Right), CoachAction::Stall(Heading::On));
}

fn pausing(mut table: ResMut<KeyTable>, timer: Res<GameClock>) {
    let toggle = if timer.is_paused { GameAction::GoOn } else { GameAction::Pause };
    table.row("Pause, or go on").key('p', toggle);
    let go_on = table.row("When paused: go on").when(timer.is_paused);
    for stroke in [Stroke::Space, Stroke::Enter, Stroke::Escape] {
        go_on.key(stroke, GameAction::GoOn);
    }
}

fn files(mut table: ResMut<KeyTable>) {
    table.shortcut("New puzzle").key(Held::CTRL.and('n'), Dialog::New);
    table
        .shortcut("Save, print")
        .key(Held::CTRL.and('s'), Dialog::Save)
        .key(Held::CTRL.and('p'), Dialog::Print);
}
