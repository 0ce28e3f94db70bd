//! A save of KSudoku. Cells go down the columns, with `_` for a blank and `b` to `j` for 1 to 9.

use roxmltree::Node;

use crate::formats::error::{Cause, Evidence};
use crate::sudoku::{Cell, Digit, Grid, Puzzle};

/// The attributes of a classic puzzle's `graph`, the more telling first.
const CLASSIC_GRAPH: [(&str, &str); 2] = [("specific-type", "Plain"), ("type", "sudoku")];

pub fn read(game: Node) -> Result<Puzzle, Cause> {
    if let Some(shape) = element(game, "graph").and_then(other_shape) {
        return Err(Cause::Variant(Evidence::text(shape)));
    }
    let values = element(game, "values").and_then(|node| node.text()).unwrap_or_default();
    let mut puzzle = Puzzle::from(givens(values.trim().as_bytes())?);
    for event in game.descendants().filter(|node| node.has_tag_name("simple-event")) {
        replay(event, &mut puzzle);
    }
    Ok(puzzle)
}

fn element<'a, 'text>(game: Node<'a, 'text>, name: &str) -> Option<Node<'a, 'text>> {
    game.descendants().find(|node| node.has_tag_name(name))
}

fn other_shape<'a>(graph: Node<'a, '_>) -> Option<&'a str> {
    CLASSIC_GRAPH.into_iter().find_map(|(name, classic)| match graph.attribute(name) {
        Some(shape) if shape != classic => Some(shape),
        _ => None,
    })
}

fn cell_at(index: usize) -> Cell {
    Cell::at(index % 9, index / 9)
}

fn givens(letters: &[u8]) -> Result<Grid, Cause> {
    if letters.len() != 81 {
        return Err(Cause::miscount(letters.len()));
    }
    let mut givens = Grid::EMPTY;
    for (index, &letter) in letters.iter().enumerate() {
        givens[cell_at(index)] = match letter {
            b'_' => None,
            b'b'..=b'j' => Digit::classic(letter - b'a'),
            _ => return Err(Cause::StrayInKsudoku(letter.into())),
        };
    }
    Ok(givens)
}

/// An event sets all of one cell: its entry, and a 0 or 1 for each digit's note.
fn replay(event: Node, puzzle: &mut Puzzle) {
    let Some(index @ 0..81) = number(event, "index") else { return };
    let cell = cell_at(index.into());
    let entry = match puzzle.givens[cell] {
        Some(_) => None,
        None => number(event, "value").and_then(Digit::classic),
    };
    let markers = event.attribute("markers").unwrap_or_default();
    let noted = Digit::all().zip(markers.bytes()).filter(|&(_, marker)| marker == b'1');
    let progress = puzzle.progress();
    progress.entries[cell] = entry;
    progress.notes[cell] = noted.map(|(digit, _)| digit).collect();
}

fn number(event: Node, name: &str) -> Option<u8> {
    event.attribute(name)?.parse().ok()
}
