//! Play's keys.

use bevy::prelude::*;

use super::coach::{Card, Coach};
use super::controls::Desk;
use super::course::drilling::{Drilling, next_after};
use super::rules::ONE_FIGURE;
use super::spoilers::Spoilers;
use super::timer::GameClock;
use crate::app::action::{
    Action, CoachAction, Dialog, Direction, EditAction, GameAction, Heading, Held, Mode, Pen,
    SelectAction, Spoiler, Stroke, Writing,
};
use crate::app::phase::ListKeys;
use crate::app::platform::Course;
use crate::app::ui::KeyTable;
use crate::store::Push;
use crate::sudoku::NoteKind;

/// No colour, and the six that there are.
const TINTS: u8 = 7;
const NOTES: [(Held, NoteKind, &str); 2] = [
    (Held::SHIFT, NoteKind::Corner, "A corner note"),
    (Held::CTRL, NoteKind::Centre, "A centre note"),
];

pub(super) fn plugin(app: &mut App) {
    let keys =
        (editing, pencilling, coaching, enter, turning, starting_over, pausing, files).chain();
    app.add_systems(ListKeys, keys.run_if(in_state(Mode::Play)));
}

fn turning(mut table: ResMut<KeyTable>, timer: Res<GameClock>, coach: Res<Coach>) {
    let reviewing = !timer.is_paused && coach.is_reviewing();
    let walking = !timer.is_paused && coach.is_walking();
    table
        .row("In a chain or review: back and on")
        .when(reviewing || walking)
        .key(Direction::Left, CoachAction::Turn(Heading::Back))
        .key(Direction::Right, CoachAction::Turn(Heading::On));
    table.row("In a chain: to its end").when(walking).key(Stroke::End, CoachAction::Conclude);
    table
        .row("In a review: last, next stall")
        .when(reviewing)
        .key(Held::SHIFT.and(Direction::Left), CoachAction::Stall(Heading::Back))
        .key(Held::SHIFT.and(Direction::Right), CoachAction::Stall(Heading::On));
}

fn editing(mut table: ResMut<KeyTable>, desk: Desk) {
    let live = desk.is_live();
    let Desk { selection, games, coach, .. } = desk;
    let position = games.game().position();
    let step = |direction: Direction| {
        let [across, down] = direction.offset();
        position.rules.shape().moved(selection.cursor, across, down)
    };
    let extend = |direction| SelectAction::Extend(step(direction));
    table
        .row("Move")
        .when(live && !coach.is_walking())
        .arrows(Held::NOTHING, |direction| SelectAction::Only(step(direction)));
    table
        .row("Select more")
        .when(live)
        .arrows(Held::SHIFT, extend)
        .arrows(Held::CTRL, extend)
        .mouse("drag, Ctrl-click");
    table.row("Select all of a digit").mouse("Double-click");
    table.row("Select all").when(live).key(Held::CTRL.and('a'), SelectAction::All);
    match position.rules.size() {
        size @ ..=ONE_FIGURE => digits(&mut table, size, live),
        _ => figures(&mut table, live),
    }
    // A lone figure is ended, and not erased.
    let skip: Action = match selection.tens {
        Some(_) => SelectAction::Step(Heading::On).into(),
        None => EditAction::Skip.into(),
    };
    table
        .row("Typing in: leave a cell blank")
        .when(live && position.typing)
        .key(Stroke::Space, skip)
        .key(Stroke::Zero, EditAction::Skip)
        .key('.', EditAction::Skip);
    if position.rules.size() > ONE_FIGURE {
        table.row("Keep two figures apart").when(live).key(Stroke::Space, SelectAction::EndNumber);
    }
    table.row("Erase").when(live).key(Stroke::Erase, EditAction::Erase);
    table
        .row("Undo")
        .when(live)
        .key(Held::CTRL.and('z'), EditAction::Undo(Push::Fresh))
        .held(EditAction::Undo(Push::Held));
    let redo = table.row("Redo").when(live);
    for chord in [Held::CTRL.and('y'), Held::CTRL_SHIFT.and('z')] {
        redo.key(chord, EditAction::Redo(Push::Fresh)).held(EditAction::Redo(Push::Held));
    }
}

fn digits(table: &mut KeyTable, size: usize, live: bool) {
    table.row("Enter a digit").when(live).digits(Held::NOTHING, size, EditAction::Digit);
    for (held, kind, help) in NOTES {
        table.row(help).when(live).digits(held, size, |digit| EditAction::Note(kind, digit));
    }
}

/// For a board with values above 9.
fn figures(table: &mut KeyTable, live: bool) {
    table
        .row("Enter a number: 1 then 2 is 12")
        .when(live)
        .figures(Held::NOTHING, |figure| EditAction::Figure(figure, Writing::AsSet));
    for (held, kind, help) in NOTES {
        table
            .row(help)
            .when(live)
            .figures(held, |figure| EditAction::Figure(figure, Writing::Note(kind)));
    }
}

fn pencilling(mut table: ResMut<KeyTable>, desk: Desk) {
    let live = desk.is_live();
    let Desk { selection, games, .. } = desk;
    let tint = games.game().position().pencil.tints[selection.cursor];
    let next_colour: Action = match selection.pen {
        Pen::Colour => SelectAction::Ink(selection.ink % (TINTS - 1) + 1).into(),
        _ => EditAction::Tint((tint % TINTS + 1) % TINTS).into(),
    };
    table
        .row("Centre notes, corner notes: on or off")
        .when(live)
        .key('n', SelectAction::Pen(Pen::Note(NoteKind::Centre)))
        .key('m', SelectAction::Pen(Pen::Note(NoteKind::Corner)));
    table.row("Fill all notes").when(live).key('f', EditAction::FillNotes);
    table
        .row("The next colour, colour single notes")
        .when(live)
        .key('k', next_colour)
        .key('j', SelectAction::Pen(Pen::Colour));
    table.row("Show two-candidate cells").when(live).key('t', SelectAction::Pairs);
}

fn starting_over(mut table: ResMut<KeyTable>, desk: Desk) {
    let live = desk.is_live();
    table
        .row("Go back to before a slip")
        .when(live && desk.coach.has_found_slip())
        .key('b', CoachAction::GoBack);
    table
        .row("Set a bookmark, go back to it")
        .when(live)
        .key(Held::CTRL.and('b'), EditAction::SetBookmark)
        .key('b', EditAction::ToBookmark);
    table
        .row("Hide the solution, or erase your work")
        .when(live)
        .key('c', EditAction::Clear)
        .once();
    table
        .row("Restart, with the clock")
        .when(live)
        .key(Held::CTRL.and('r'), EditAction::Restart)
        .once();
    table
        .row("Type in a new puzzle, start it")
        .when(live)
        .key('r', GameAction::Reset)
        .key(Held::CTRL.and(Stroke::Enter), EditAction::Start);
}

fn coaching(mut table: ResMut<KeyTable>, desk: Desk) {
    let live = desk.is_live();
    let Desk { timer, coach, .. } = desk;
    let reviewing = !timer.is_paused && coach.is_reviewing();
    table.row("Hint: where, why, then do it").when(live).key('h', CoachAction::Hint);
    table
        .row("Solve, watch it solve")
        .when(live)
        .key('s', CoachAction::Spoil(Spoiler::Solve))
        .once()
        .key('w', CoachAction::Spoil(Spoiler::Watch))
        .once();
    table
        .row("The puzzle's rules, its hardest step")
        .when(!timer.is_paused)
        .key('i', Dialog::Rules)
        .key('d', CoachAction::NameHardest);
    table.row("Stop a long search").key('x', CoachAction::Stop);
    table.row("Close the card").when(!timer.is_paused).key(Stroke::Escape, CoachAction::Dismiss);
    let review = if reviewing { CoachAction::Dismiss } else { CoachAction::Review };
    table.row("Review the game").when(!timer.is_paused).key('v', review);
    table.row("Learn techniques").key('l', Dialog::Course);
}

/// Enter takes the card's next step where it has one. It never agrees to a spoiler.
fn enter(
    mut table: ResMut<KeyTable>,
    timer: Res<GameClock>,
    coach: Res<Coach>,
    spoilers: Res<Spoilers>,
    drilling: Res<Drilling>,
    course: Res<Course>,
) {
    let action: Action = match (&coach.card, drilling.passed()) {
        (Card::Hint(..), _) => CoachAction::Hint.into(),
        (Card::Asking(_), _) => CoachAction::Dismiss.into(),
        (Card::Review { .. }, _) => CoachAction::Turn(Heading::On).into(),
        (_, Some(technique)) => next_after(technique, &course).into(),
        (_, None) => spoilers.on_enter().into(),
    };
    let is_live = !timer.is_paused && coach.thinking().is_none();
    table.row("A hint's next stage, or else Solve").when(is_live).key(Stroke::Enter, action).once();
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
