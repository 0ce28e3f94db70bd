//! Saving and printing the maze.

use std::sync::Arc;

use bevy::prelude::*;

use super::sheet::Sheet;
use crate::app::action::{Export, Mode};
use crate::app::exports::Exporter;
use crate::app::platform::files::{Destination, Save};
use crate::app::stage::Stage;
use crate::formats::Format;
use crate::maze::generator::Carver;
use crate::maze::graph::Graph;
use crate::maze::print::{Answer, Print};
use crate::maze::search::Solver;
use crate::media::pdf::Paper;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export.run_if(in_state(Mode::Maze)));
}

fn export(
    export: On<Export>,
    sheet: Res<Sheet>,
    searches: Res<Stage<Solver>>,
    carvings: Res<Stage<Carver>>,
    mut exporter: Exporter,
) {
    if let Some(show) = &carvings.show {
        return exporter.search(*export, show);
    }
    let (Some(graph), Some(show)) = (sheet.draft.graph().cloned(), &searches.show) else {
        return exporter.decline(*export);
    };
    match *export {
        Export::Print(page) => {
            let title = sheet.recipe.map_or("Maze".into(), |recipe| recipe.to_string());
            let answer = if page.answers { Answer::Shown } else { Answer::Hidden };
            exporter.save(printed(graph, title, answer, page.paper));
        }
        Export::Maze(answer) => exporter.save(pictured(graph, answer)),
        _ => exporter.search(*export, show),
    }
}

fn printed(graph: Arc<Graph>, title: String, answer: Answer, paper: Paper) -> Save {
    let write = move |file: &Destination| file.write(&Print::new(&graph, answer)?.pdf(&title, paper));
    Save::new("maze", "pdf", write).printed()
}

fn pictured(graph: Arc<Graph>, answer: Answer) -> Save {
    Save::new("maze", "png", move |file| {
        let print = Print::new(&graph, answer)?;
        match file.format() {
            Some(Format::Png) => file.write(&print.png()?),
            _ => file.write_picture(&print.picture()),
        }
    })
}
