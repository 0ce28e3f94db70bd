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
use crate::media::pdf::Paper;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export.run_if(in_state(Mode::Maze)));
}

/// While a maze is being carved, the one to keep is the finished one.
fn export(
    export: On<Export>,
    sheet: Res<Sheet>,
    carvings: Res<Stage<Carver>>,
    mut exporter: Exporter,
) {
    if export.is_for_stage() {
        return;
    }
    let carved = carvings.show.as_ref().map(|show| show.lead().search().recipe);
    let graph = match carved {
        Some(recipe) => Some(Arc::new(recipe.graph())),
        None => sheet.draft.graph().cloned(),
    };
    match (*export, graph) {
        (Export::Print(page), Some(graph)) => {
            let title = carved.or(sheet.recipe).map_or("Maze".into(), |recipe| recipe.to_string());
            let answer = if page.answers { Answer::Shown } else { Answer::Hidden };
            exporter.save(printed(graph, title, answer, page.paper));
        }
        (Export::Maze(answer), Some(graph)) => exporter.save(pictured(graph, answer)),
        _ => exporter.decline(*export),
    }
}

fn printed(graph: Arc<Graph>, title: String, answer: Answer, paper: Paper) -> Save {
    let write =
        move |file: &Destination| file.write(&Print::new(&graph, answer)?.pdf(&title, paper));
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
