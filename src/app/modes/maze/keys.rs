//! Maze's keys, beside those of any stage.

use bevy::prelude::*;

use super::act::ToolInHand;
use super::viewfinder::Viewfinder;
use crate::app::action::{
    Dialog, Export, Held, LensAction, MazeAction, Mode, Stroke, Tool, ViewfinderAction,
};
use crate::app::phase::ListKeys;
use crate::app::stage;
use crate::app::ui::KeyTable;
use crate::formats::Sheet;
use crate::maze::search::Solver;

pub(super) fn plugin(app: &mut App) {
    // Maze's own come first, since the viewfinder and tracing take some of the stage's.
    app.add_systems(ListKeys, (keys, stage::keys::<Solver>).chain().run_if(in_state(Mode::Maze)));
}

fn keys(tool: Res<ToolInHand>, viewfinder: Option<Res<Viewfinder>>, mut table: ResMut<KeyTable>) {
    if viewfinder.is_some() {
        let snap = ViewfinderAction::Snap;
        table.row("Take the picture").key(Stroke::Enter, snap).key(Stroke::Space, snap);
        table.row("Put the camera away").key(Stroke::Escape, ViewfinderAction::Close);
    }
    let take = MazeAction::Tool;
    table.row("Move and zoom").key('m', take(Tool::Move)).key(Stroke::Escape, take(Tool::Move));
    table
        .row("Trace the way")
        .key('t', take(Tool::Trace))
        .when(**tool == Tool::Trace)
        .arrows(Held::NOTHING, MazeAction::Walk);
    table.row("Draw walls, erase walls").key('w', take(Tool::Wall)).key('x', take(Tool::Erase));
    table
        .row("Zoom in, out, to fit")
        .key('z', LensAction::ZoomIn)
        .key(Held::SHIFT.and('z'), LensAction::ZoomOut)
        .key('f', LensAction::Fit);
    table.row("Pan").arrows(Held::CTRL, LensAction::Pan);
    table.row("Undo a change").key(Held::CTRL.and('z'), MazeAction::Undo);
    table.shortcut("New maze").key(Held::CTRL.and('n'), Dialog::NewMaze);
    table.shortcut("Save the maze with its route").key(Held::CTRL.and('s'), Export::Route);
    table.shortcut("Print the maze").key(Held::CTRL.and('p'), Export::Print(Sheet::default()));
}
