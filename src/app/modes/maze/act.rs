//! What each of Maze's actions does.

use bevy::prelude::*;

use super::sheet::Sheet;
use super::trace::Trail;
use super::{carving, search};
use crate::app::action::{Actions, Dialog, LensAction, MazeAction, Mode, Tool};
use crate::app::platform::Jobs;
use crate::maze::generator::{Recipe, Style};
use crate::store::lesson::Subject;

/// The maze that is there before any is opened or made. Its cells have room for the figures of A*.
pub const FIRST_MAZE: Recipe = Recipe { style: Style::Winding, side: 15, seed: 1 };

#[derive(Resource, Default, Deref)]
pub struct ToolInHand(Tool);

pub fn advice(tool: Tool) -> &'static str {
    match tool {
        Tool::Move => "Drag the disc to move the start, and the square to move the goal",
        Tool::Trace => "Lead a line from the disc, with the pointer or the arrows",
        Tool::Wall => "Drag along a line of the maze to draw a wall",
        Tool::Erase => "Drag over a wall to rub it out",
        Tool::Mud | Tool::Dry => "Drag to spread mud, or from within it to clear it",
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>()
        .init_resource::<ToolInHand>()
        .add_observer(act)
        .add_systems(OnEnter(Mode::Maze), start_with_a_maze.before(search::open))
        .add_systems(OnExit(Mode::Maze), end_drag);
}

fn start_with_a_maze(mut sheet: ResMut<Sheet>, jobs: Res<Jobs>) {
    if sheet.is_blank() {
        sheet.generate(FIRST_MAZE, &jobs);
    }
}

fn end_drag(mut sheet: ResMut<Sheet>) {
    sheet.lift();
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
    let edition = sheet.edition;
    match action.clone() {
        MazeAction::Load(picture) => sheet.load(picture, &jobs),
        MazeAction::Take(graph) => sheet.take(graph),
        MazeAction::Generate(recipe) => sheet.generate(recipe, &jobs),
        MazeAction::Teach(lesson) => {
            if let Subject::Maze(kept) = &lesson.subject {
                sheet.take(kept.graph());
                commands.run_system_cached_with(search::teach, lesson);
            }
        }
        MazeAction::Tool(chosen) if chosen == tool.0 => {}
        MazeAction::Tool(chosen) => {
            tool.0 = chosen;
            actions.tell(advice(chosen));
        }
        MazeAction::PointOut(end, pixel) => sheet.point_out(end, pixel, &jobs),
        MazeAction::Drag(end, point) => sheet.drag(end, point),
        MazeAction::Paint(tool, stroke) => sheet.paint(stroke, tool),
        MazeAction::Lift => sheet.lift(),
        MazeAction::Estimate => sheet.next_heuristic(),
        MazeAction::Undo if trail.is_begun() => *trail = Trail::default(),
        MazeAction::Undo => sheet.undo(),
        // These are for `trace` and `carving`.
        MazeAction::Trace(_) | MazeAction::Walk(_) | MazeAction::Compare => {}
        MazeAction::Carve(_) | MazeAction::SearchCarved => {}
    }
    if sheet.edition != edition {
        commands.run_system_cached(carving::end);
        commands.run_system_cached(search::open);
        actions.then(LensAction::Fit);
        actions.then(Dialog::None);
    }
    // The next key should find the search as the maze now has it.
    commands.run_system_cached(search::follow_sheet);
}
