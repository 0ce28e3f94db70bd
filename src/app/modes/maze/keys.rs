//! Maze's keys, beside those of any stage.

use bevy::prelude::*;

use super::act::ToolInHand;
use crate::app::action::{Dialog, Held, LensAction, MazeAction, Mode, Stroke, Tool};
use crate::app::phase::ListKeys;
use crate::app::stage;
use crate::app::ui::KeyTable;
use crate::maze::generator::Carver;
use crate::maze::search::Solver;

pub(super) fn plugin(app: &mut App) {
    // Maze's own come first, since tracing takes some of the stage's.
    let keys = (
        common,
        (searching, stage::keys::<Solver>).chain().run_if(stage::is_open::<Solver>),
        (carving, stage::keys::<Carver>).chain().run_if(stage::is_open::<Carver>),
    );
    app.add_systems(ListKeys, keys.chain().run_if(in_state(Mode::Maze)));
}

fn common(mut table: ResMut<KeyTable>) {
    table
        .row("Zoom in, out, to fit")
        .key('z', LensAction::ZoomIn)
        .key(Held::SHIFT.and('z'), LensAction::ZoomOut)
        .key('f', LensAction::Fit);
    table.row("Pan").arrows(Held::CTRL, LensAction::Pan);
    table.row("Lessons").key('l', Dialog::Lessons);
    table.shortcut("New maze").key(Held::CTRL.and('n'), Dialog::NewMaze);
}

fn searching(tool: Res<ToolInHand>, mut table: ResMut<KeyTable>) {
    let take = MazeAction::Tool;
    table.row("Move and zoom").key('m', take(Tool::Move)).key(Stroke::Escape, take(Tool::Move));
    table
        .row("Trace the way")
        .key('t', take(Tool::Trace))
        .when(**tool == Tool::Trace)
        .arrows(Held::NOTHING, MazeAction::Walk);
    table.row("Compare your way with the search's").key('k', MazeAction::Compare);
    table
        .row("Draw walls, erase them, spread mud")
        .key('w', take(Tool::Wall))
        .key('x', take(Tool::Erase))
        .key('u', take(Tool::Mud));
    table.row("The next heuristic").key('h', MazeAction::Estimate);
    table.row("Undo a change").key(Held::CTRL.and('z'), MazeAction::Undo);
    table
        .shortcut("Save or print the maze")
        .key(Held::CTRL.and('s'), Dialog::KeepMaze)
        .key(Held::CTRL.and('p'), Dialog::KeepMaze);
}

fn carving(mut table: ResMut<KeyTable>) {
    table
        .row("Search this maze")
        .key('s', MazeAction::SearchCarved)
        .key(Stroke::Escape, MazeAction::SearchCarved);
}
