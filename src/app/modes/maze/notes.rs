//! What Maze says beside a search's own captions.

use super::draft::{Caveat, Draft};
use super::sheet::Sheet;
use crate::maze::Error;
use crate::maze::graph::Graph;
use crate::media::words::sentence;

pub const VARIED: &str =
    "This is no longer the lesson's maze. Going to a bookmark brings that back.";

/// While there is nothing to search.
pub fn waiting(sheet: &Sheet) -> String {
    match sheet.draft.trouble().map(Error::unsettled) {
        _ if sheet.is_reading() && sheet.recipe.is_some() => "Making the maze…".into(),
        Some(Some(end)) if !sheet.is_reading() => format!("Point out where the {end} is."),
        Some(None) if !sheet.is_reading() => "Open another picture, or make a new maze.".into(),
        _ => "Reading the maze…".into(),
    }
}

/// What went wrong with a reading, or is in doubt.
pub fn doubt(draft: &Draft) -> Option<String> {
    let Draft::Read { caveat, .. } = draft else { return draft.trouble().map(sentence) };
    let words = match caveat.as_ref()? {
        Caveat::Guessed(others) if others.is_empty() => {
            "The ends are a guess. Drag the disc or the square to mend it."
        }
        Caveat::Guessed(_) => {
            "The ends are a guess. Pick a ring to move the goal there, or drag either end."
        }
        Caveat::GoesOutside => "No way through was found, so the route goes round the outside.",
    };
    Some(words.into())
}

/// For a race or a search that has A* in it.
pub fn heuristic(graph: &Graph) -> Option<String> {
    let name = graph.heuristic.name();
    let warning =
        format!("{name} can say more than is left here, so A* may miss the shortest route.");
    (!graph.is_admissible()).then_some(warning)
}

/// What makes the maze again, or else its size.
pub fn origin(sheet: &Sheet) -> Option<String> {
    let graph = sheet.draft.graph()?;
    Some(match (sheet.recipe, graph.lattice()) {
        (Some(recipe), _) => recipe.to_string(),
        (None, Some(lattice)) => format!("{} × {} cells", lattice.columns, lattice.rows),
        (None, None) => format!("{}, with corridors between", graph.counted(graph.places().into())),
    })
}
