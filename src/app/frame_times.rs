//! The time of a frame in one mode, or in an empty Bevy window, for the window benchmark.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy::winit::WinitSettings;

use super::{Action, window};

const WARM_UP: Duration = Duration::from_millis(1500);
const MEASURED: Duration = Duration::from_secs(2);

/// Draws frames flat out after the `opening` actions, and prints their mean in milliseconds. A
/// process can open a window only once.
pub fn print(opening: Option<Vec<Action>>, home: &std::path::Path) {
    let mut app = opening.map_or_else(
        || {
            let mut app = App::new();
            window::bare(&mut app, [1280, 800]);
            app
        },
        |opening| window::build(home.into(), home.into(), opening),
    );
    let measure = |mut window: Single<&mut Window>,
                   mut exit: MessageWriter<AppExit>,
                   mut began: Local<Option<Instant>>,
                   mut frames: Local<u32>| {
        if began.is_none() {
            window.present_mode = PresentMode::AutoNoVsync;
        }
        let Some(measured) = began.get_or_insert_with(Instant::now).elapsed().checked_sub(WARM_UP)
        else {
            return;
        };
        *frames += 1;
        if measured > MEASURED && exit.write(AppExit::Success).id == 0 {
            println!("{}", measured.as_secs_f64() * 1000.0 / f64::from(*frames));
        }
    };
    app.insert_resource(WinitSettings::continuous()).add_systems(Update, measure).run();
}
