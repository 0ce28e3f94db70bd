//! The only file that knows every mode. It drains the queue, switches modes and hands puzzles over.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use bevy_egui::EguiPrimaryContextPass;

use super::action::{
    Action, Actions, CameraAction, CoachAction, Dialog, FileAction, GameAction, MazeAction, Mode,
    PresentAction, Press, StageAction, Stroke,
};
use super::modes::{camera, maze, play, present};
use super::phase::{Draw, ListKeys, Phase, Show};
use super::platform::{Chooser, Games, NextFrame, Whereabouts};
use super::ui::{Focus, KeyTable, Reach, Toasts};
use crate::capture::Source;
use crate::store::lesson::{Lesson, Subject};
use crate::store::{Lectern, Place};
use crate::sudoku::Puzzle;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>()
        .init_state::<Dialog>()
        .add_plugins((play::plugin, present::plugin, camera::plugin, maze::plugin))
        .add_systems(Update, (drain.in_set(Phase::Act), keep_place.in_set(Phase::Follow)))
        .add_systems(EguiPrimaryContextPass, list_keys.before(Draw::Begin))
        .add_systems(PostUpdate, hurry.after(Show::Place));
}

/// What needs a window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins(camera::window_plugin);
}

/// The keys that follow a request for a saved game are meant for that game, so they wait for it.
fn drain(world: &mut World) {
    while !world.resource::<Games>().is_fetching() {
        let Some(action) = world.resource_mut::<Actions>().take_next() else { break };
        route(world, action);
    }
}

/// What was asked for after the queue was drained needs another frame.
fn hurry(actions: Res<Actions>, games: Res<Games>, mut next: ResMut<NextFrame>) {
    if !actions.is_empty() && !games.is_fetching() {
        next.at_once();
    }
}

fn route(world: &mut World, action: Action) {
    match action {
        Action::Key(press) => read_key(world, press),
        Action::SetMode(mode) => set_mode(world, mode),
        Action::Show(dialog) => enter(world, dialog),
        Action::Load(puzzle) => load(world, puzzle),
        Action::Watch => watch(world),
        Action::Lesson(lesson) => teach(world, lesson),
        Action::Resume => resume(world),
        Action::Picture(picture) if mode(world) == Mode::Maze => {
            pass(world, MazeAction::Load(picture))
        }
        Action::Picture(picture) => pass(world, CameraAction::Use(Source::Picture(picture))),
        Action::Window(action) => pass(world, action),
        Action::Notice(action) => pass(world, action),
        Action::File(action) => pass(world, action),
        Action::Export(action) => pass(world, action),
        Action::Select(action) => pass(world, action),
        Action::Edit(action) => pass(world, action),
        Action::Coach(action) => pass(world, action),
        Action::Game(action) => pass(world, action),
        Action::Course(action) => pass(world, action),
        Action::Stage(action) => pass(world, action),
        Action::Present(action) => pass(world, action),
        Action::Camera(action) => pass(world, action),
        Action::Maze(action @ MazeAction::Take(_)) => {
            set_mode(world, Mode::Maze);
            pass(world, action);
        }
        Action::Maze(action) => pass(world, action),
        Action::Lens(action) => pass(world, action),
    }
}

/// Runs an event's observers, and whatever they start, before the next action.
fn pass<'a>(world: &mut World, event: impl Event<Trigger<'a>: Default>) {
    world.trigger(event);
    world.flush();
}

/// Changes a state at once, since the next action in the queue may be for the new one.
fn enter<S: FreelyMutableState>(world: &mut World, state: S) {
    if *world.resource::<State<S>>().get() != state {
        world.resource_mut::<NextState<S>>().set(state);
        world.run_schedule(StateTransition);
    }
}

fn mode(world: &World) -> Mode {
    *world.resource::<State<Mode>>().get()
}

fn plays_puzzle(world: &World) -> Puzzle {
    world.resource::<Games>().game().puzzle()
}

/// Play's puzzle, unless a search of it would run under the wrong rules.
fn searchable(world: &World) -> Option<Puzzle> {
    Some(plays_puzzle(world)).filter(|puzzle| puzzle.about().unknown_rules.is_empty())
}

fn set_mode(world: &mut World, next: Mode) {
    if next == mode(world) {
        return;
    }
    enter(world, Dialog::None);
    world.resource_mut::<Toasts>().drop_passing();
    pass(world, FileAction::CancelFilms);
    enter(world, next);
    if next == Mode::Present {
        pass(world, PresentAction::Offer(plays_puzzle(world)));
    }
}

fn load(world: &mut World, puzzle: Puzzle) {
    pass(world, GameAction::Begin(puzzle));
    enter(world, Dialog::None);
    let (Mode::Present, Some(puzzle)) = (mode(world), searchable(world)) else {
        return set_mode(world, Mode::Play);
    };
    pass(world, PresentAction::Take(puzzle));
    // Play's card would say this, and is out of sight.
    if let play::Finding::Flawed(flaw) = world.resource::<play::Analysis>().finding {
        world.resource_mut::<Actions>().tell(flaw);
    }
}

fn watch(world: &mut World) {
    // Play's card says why such a puzzle cannot be solved.
    let Some(puzzle) = searchable(world) else { return pass(world, CoachAction::Solve) };
    set_mode(world, Mode::Present);
    pass(world, PresentAction::Take(puzzle));
    pass(world, StageAction::Replay);
}

fn teach(world: &mut World, lesson: Arc<Lesson>) {
    enter(world, Dialog::None);
    match lesson.subject {
        Subject::Puzzle(_) => {
            set_mode(world, Mode::Present);
            pass(world, PresentAction::Teach(lesson));
        }
        Subject::Maze(_) | Subject::Carving(_) => {
            set_mode(world, Mode::Maze);
            pass(world, MazeAction::Teach(lesson));
        }
    }
}

fn resume(world: &mut World) {
    let Lectern { place, open, step, .. } = world.resource::<Whereabouts>().at_start.clone();
    match (open, place) {
        (Some(lesson), _) => {
            teach(world, lesson.into());
            world.resource_mut::<Actions>().then(StageAction::GoTo(step));
        }
        (None, Place::Present) => set_mode(world, Mode::Present),
        (None, Place::Maze) => set_mode(world, Mode::Maze),
        (None, Place::Play) => {}
    }
}

/// The modes that have a stage keep their own place.
fn keep_place(mode: Res<State<Mode>>, mut whereabouts: ResMut<Whereabouts>) {
    if matches!(mode.get(), Mode::Play | Mode::Camera) && whereabouts.place != Place::Play {
        let draft = whereabouts.draft.clone();
        whereabouts.keep(Lectern { draft, ..Lectern::default() });
    }
}

fn list_keys(world: &mut World) {
    world.resource_mut::<KeyTable>().clear();
    world.run_schedule(ListKeys);
}

fn read_key(world: &mut World, press: Press) {
    list_keys(world);
    let table = world.resource::<KeyTable>();
    let reach = reach_needed(world, press);
    if let Some(action) = table.meaning(press, reach) {
        world.resource_mut::<Actions>().then(action);
    } else if is_for_tools(world, press, reach)
        && let Some(action) = table.meaning(press, Reach::Board)
    {
        enter(world, Dialog::None);
        world.resource_mut::<Actions>().then(action);
    }
}

/// The Tools dialog names keys of the board, so it closes to let them through.
fn is_for_tools(world: &World, press: Press, reach: Reach) -> bool {
    let is_open = *world.resource::<State<Dialog>>().get() == Dialog::Tools;
    is_open && reach == Reach::Window && matches!(press.chord.stroke, Stroke::Sign(_))
}

/// What stands between a key and the board.
fn reach_needed(world: &World, press: Press) -> Reach {
    let works_controls = matches!(
        press.chord.stroke,
        Stroke::Enter | Stroke::Space | Stroke::Arrow(_) | Stroke::Escape
    );
    match *world.resource::<Focus>() {
        _ if world.resource::<Chooser>().is_open() => Reach::Always,
        Focus::Text => Reach::Always,
        _ if *world.resource::<State<Dialog>>().get() != Dialog::None => Reach::Window,
        Focus::Control if works_controls => Reach::Window,
        Focus::Control | Focus::Board => Reach::Board,
    }
}
