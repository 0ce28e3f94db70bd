//! Saving and printing the maze.

use std::sync::Arc;

use bevy::prelude::*;
use image::imageops::{self, FilterType};

use super::sheet::Sheet;
use crate::app::action::{Export, Mode};
use crate::app::exports::Exporter;
use crate::app::platform::files::Save;
use crate::app::stage::Stage;
use crate::maze::Maze;
use crate::maze::route::Route;
use crate::maze::search::{Algorithm, Solver};
use crate::media::Picture;
use crate::media::pdf::{self, Page, Paper};
use crate::playback::Search;

/// About 200 pixels to the inch across a page. A viewer would blur a smaller picture to enlarge it.
const PRINT_PIXELS: u32 = 1500;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export.run_if(in_state(Mode::Maze)));
}

fn export(
    export: On<Export>,
    sheet: Res<Sheet>,
    stage: Res<Stage<Solver>>,
    mut exporter: Exporter,
) {
    let picture = sheet.picture.clone();
    match (*export, sheet.current(), &stage.show) {
        (Export::Print(page), ..) if !picture.is_empty() => {
            exporter.save(printed(picture, page.paper))
        }
        (Export::Route, Some(maze), _) => exporter.save(with_route(picture, maze.clone())),
        (Export::Still | Export::Film { .. }, _, Some(show)) => exporter.search(*export, show),
        _ => exporter.decline(*export),
    }
}

fn printed(picture: Arc<Picture>, paper: Paper) -> Save {
    Save::new("maze", "pdf", move |file| {
        let scale = (PRINT_PIXELS / picture.width().max(picture.height())).max(1);
        let page = match scale {
            1 => Arc::unwrap_or_clone(picture),
            _ => imageops::resize(
                &*picture,
                picture.width() * scale,
                picture.height() * scale,
                FilterType::Nearest,
            ),
        };
        file.write(&pdf::document("Maze", "", paper, [Page::of_picture(page)]))
    })
}

fn with_route(picture: Arc<Picture>, maze: Arc<Maze>) -> Save {
    Save::new("maze", "png", move |file| {
        let mut solver = Solver::new(maze.clone(), Algorithm::BreadthFirst);
        solver.skip(u64::MAX);
        let places = solver.route().ok_or("no route joins the start to the goal")?;
        let mut picture = Arc::unwrap_or_clone(picture);
        Route::new(&maze, &places).draw(&maze, &mut picture);
        file.write_picture(&picture)
    })
}
