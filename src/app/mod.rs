//! The window.
//!
//! Each frame, keys and clicks become [`Action`]s in one queue; the router hands them to the modes;
//! egui draws the panels and says where boards go; and the boards' entities follow. Imports point
//! down the second table in `docs/architecture.md`.

mod action;
mod board;
mod chrome;
mod exports;
mod levels;
mod modes;
mod phase;
mod platform;
mod router;
mod stage;
#[cfg(test)]
mod tests;
mod ui;
mod underlay;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

pub use action::{Action, CameraAction, FileAction, Mode, StageAction, WindowAction};

use action::Actions;
use platform::{Failure, Folders, Preferences};

/// Opens the window, takes the `opening` actions, and returns when it is closed.
pub fn run(opening: Vec<Action>) -> Result<(), Failure> {
    platform::launch(|folders| with_window(folders, opening))
}

/// Everything that works with no window.
fn without_window(folders: Folders) -> App {
    let mut app = App::new();
    app.insert_resource(folders).init_resource::<Actions>().add_plugins((
        StatesPlugin,
        phase::plugin,
        platform::plugin,
        levels::plugin,
        ui::plugin,
        underlay::plugin,
        board::plugin,
        chrome::plugin,
        router::plugin,
    ));
    app
}

fn with_window(folders: Folders, opening: Vec<Action>) -> App {
    let mut app = without_window(folders);
    let size = app.world().resource::<Preferences>().window_size;
    platform::bare_window(&mut app, size);
    app.add_plugins((
        platform::window_plugin,
        ui::window_plugin,
        underlay::window_plugin,
        board::window_plugin,
        router::window_plugin,
    ));
    for action in opening {
        app.world_mut().resource_mut::<Actions>().send(action);
    }
    run_on_one_thread(&mut app);
    app
}

/// The systems are many and tiny, so handing them to other threads costs more than it saves.
fn run_on_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// For the benchmark: the window after the `opening` actions with its files in `home`, or with no
/// actions an empty one.
#[cfg(feature = "bench")]
pub fn for_timing(opening: Option<Vec<Action>>, home: &std::path::Path) -> App {
    let Some(opening) = opening else {
        let mut app = App::new();
        platform::bare_window(&mut app, [1280, 800]);
        return app;
    };
    with_window(Folders::all_in(home), opening)
}
