//! What each of Maze's actions does.

use bevy::prelude::*;

use super::search;
use super::sheet::Sheet;
use super::trace::Trail;
use crate::app::action::{Actions, Dialog, LensAction, MazeAction, Mode, Tool, ViewfinderAction};
use crate::app::platform::Jobs;
use crate::maze::Maze;
use crate::maze::generator::Style;
use crate::media::words::counted;

/// The maze that is there before any is opened or made.
const USUAL_SIDE: u32 = 25;
const FIRST_SEED: u64 = 1;

#[derive(Resource, Default, Deref)]
pub struct ToolInHand(Tool);

pub fn advice(tool: Tool) -> &'static str {
    match tool {
        Tool::Move => "Drag the disc to move the start, and the square to move the goal",
        Tool::Trace => "Lead a line from the disc, with the pointer or the arrows",
        Tool::Wall => "Drag on the maze to draw a wall",
        Tool::Erase => "Drag over a wall to rub it out",
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>()
        .init_resource::<Trail>()
        .init_resource::<ToolInHand>()
        .add_observer(act)
        .add_systems(OnEnter(Mode::Maze), start_with_a_maze.before(search::open))
        .add_systems(OnExit(Mode::Maze), end_stroke);
}

fn start_with_a_maze(mut sheet: ResMut<Sheet>, jobs: Res<Jobs>) {
    if sheet.is_blank() {
        sheet.generate(Style::Winding, USUAL_SIDE, FIRST_SEED, &jobs);
    }
}

fn end_stroke(mut sheet: ResMut<Sheet>, jobs: Res<Jobs>) {
    sheet.lift(&jobs);
}

fn act(
    action: On<MazeAction>,
    mut sheet: ResMut<Sheet>,
    mut trail: ResMut<Trail>,
    mut tool: ResMut<ToolInHand>,
    jobs: Res<Jobs>,
    mut actions: ResMut<Actions>,
    mut commands: Commands,
) {
    match action.clone() {
        MazeAction::Load(picture) => {
            sheet.load(picture, &jobs);
            show_whole(&mut actions);
        }
        MazeAction::Generate { style, side, seed } => {
            sheet.generate(style, side, seed, &jobs);
            show_whole(&mut actions);
            actions.then(Dialog::None);
        }
        MazeAction::Tool(chosen) if chosen == tool.0 => {}
        MazeAction::Tool(chosen) => {
            tool.0 = chosen;
            actions.tell(advice(chosen));
        }
        _ if sheet.picture.is_empty() => {}
        MazeAction::Place(end, pixel) => sheet.place(end, pixel, &jobs),
        MazeAction::Paint { from, to } => sheet.paint(from, to, tool.0),
        MazeAction::Lift => sheet.lift(&jobs),
        MazeAction::Undo if trail.0.is_empty() => sheet.undo(&jobs),
        MazeAction::Undo => trail.0.clear(),
        MazeAction::Trace(pixel) => {
            trace(&sheet, &mut trail, &mut actions, |trail, maze| trail.lead_to(pixel, maze));
        }
        MazeAction::Walk(direction) => {
            trace(&sheet, &mut trail, &mut actions, |trail, maze| trail.walk(direction, maze));
        }
    }
    // The next key should find the search as the picture now has it.
    commands.run_system_cached(search::follow_sheet);
}

fn show_whole(actions: &mut Actions) {
    actions.then(ViewfinderAction::Close);
    actions.then(LensAction::Fit);
}

fn trace(
    sheet: &Sheet,
    trail: &mut Trail,
    actions: &mut Actions,
    go: impl FnOnce(&mut Trail, &Maze),
) {
    let Some(maze) = sheet.current() else { return };
    let was_at_goal = trail.is_at_goal(maze);
    go(trail, maze);
    if trail.is_at_goal(maze) && !was_at_goal {
        actions.tell(format_args!(
            "you found the way, in {}",
            counted(trail.0.len() as u64 - 1, "step")
        ));
    }
}
