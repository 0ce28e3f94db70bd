//! The order of a frame's work.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

/// In `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The clock is read, and news from the system joins the queue.
    Listen,
    /// Time passes, before any action, so that a move bears the time at which it was made.
    Spend,
    /// The router drains the queue.
    Act,
    /// Searches move on, and finished jobs are taken in.
    Tick,
    /// The window and the theme follow what has changed.
    Follow,
}

/// In egui's pass, which may run twice in a frame, so these systems only draw and ask for actions.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Begin,
    TopBar,
    Mode,
    Dialog,
    Messages,
    End,
}

/// In `PostUpdate`, once egui has said where things go.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Show {
    /// Cells take on the components that their board's description gives them.
    Assign,
    Animate,
    /// Transforms and materials follow.
    Place,
}

/// The schedule that fills the key table. It runs before each key is read, and before drawing.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ListKeys;

pub(super) fn plugin(app: &mut App) {
    let phases = (Phase::Listen, Phase::Spend, Phase::Act, Phase::Tick, Phase::Follow);
    let drawing = (Draw::Begin, Draw::TopBar, Draw::Mode, Draw::Dialog, Draw::Messages, Draw::End);
    app.configure_sets(Update, phases.chain())
        .configure_sets(bevy_egui::EguiPrimaryContextPass, drawing.chain())
        .configure_sets(PostUpdate, (Show::Assign, Show::Animate, Show::Place).chain())
        .init_schedule(ListKeys);
}
