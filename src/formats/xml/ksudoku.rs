//! A save of KSudoku. Cells go down the columns, with `_` for a blank and `b` for 1, `c` for 2...

use roxmltree::Node;

use crate::formats::error::{Cause, Evidence};
use crate::formats::zones;
use crate::sudoku::constraint::Cage;
use crate::sudoku::{Cell, Constraint, Digit, Puzzle, Shape, Values};

/// A cage's `operator`: none, which a single cell has, or addition.
const KILLER_OPERATORS: [&str; 2] = ["0", "4"];

pub fn read(game: Node) -> Result<Puzzle, Cause> {
    let (shape, constraints) = match element(game, "graph") {
        Some(graph) => rules(graph)?,
        None => (Shape::CLASSIC, Vec::new()),
    };
    let values = element(game, "values").and_then(|node| node.text()).unwrap_or_default();
    let givens = givens(values.trim().as_bytes(), shape.size())?;
    let mut puzzle = Puzzle::new(shape, givens, constraints);
    puzzle.validate()?;
    for event in game.descendants().filter(|node| node.has_tag_name("simple-event")) {
        replay(event, &mut puzzle);
    }
    Ok(puzzle)
}

fn element<'a, 'text>(game: Node<'a, 'text>, name: &str) -> Option<Node<'a, 'text>> {
    game.descendants().find(|node| node.has_tag_name(name))
}

/// Any other game, such as Samurai, Roxdoku or Mathdoku, is refused by its name.
fn rules(graph: Node) -> Result<(Shape, Vec<Constraint>), Cause> {
    let kind = graph.attribute("type").unwrap_or("sudoku");
    let name = graph.attribute("specific-type").filter(|&name| name != "Plain");
    let other_game = || Cause::Variant(Evidence::text(name.unwrap_or(kind)));
    let size = if graph.has_attribute("order") { number(graph, "order") } else { Some(9) };
    let size = size.ok_or_else(other_game)?;
    if kind == "sudoku" && name.is_none() {
        return Ok((Shape::standard(size)?, Vec::new()));
    }
    let is_flat_square = [("sizeX", size), ("sizeY", size), ("sizeZ", 1)]
        .into_iter()
        .all(|(side, length)| number(graph, side).is_none_or(|stated| stated == length));
    if kind != "custom" || !is_flat_square || name == Some("Mathdoku") {
        return Err(other_game());
    }
    let mut shape = None;
    let mut groups = Vec::new();
    let mut cages = Vec::new();
    for part in graph.children().filter(Node::is_element) {
        let operator = part.attribute("operator").unwrap_or_default();
        match part.tag_name().name() {
            "sudokugroups" if part.attribute("withblocks") == Some("0") => {
                shape = Some(Shape::latin(size)?);
            }
            "sudokugroups" => shape = Some(Shape::standard(size)?),
            "clique" => groups.push(cells(part, size)?),
            "cage" if KILLER_OPERATORS.contains(&operator) => {
                let sum = part.attribute("value").and_then(|sum| sum.parse().ok());
                cages.push(Constraint::Cage(Cage { cells: cells(part, size)?, sum }));
            }
            _ => return Err(other_game()),
        }
    }
    // Older files list even the rows and columns.
    let has_lines =
        groups.iter().filter(|group| zones::is_line(group)).count() >= size.saturating_mul(2);
    if shape.is_none() && !has_lines || groups.is_empty() && cages.is_empty() && name.is_some() {
        return Err(other_game());
    }
    let (shape, mut constraints) = zones::rules(shape.map_or(Shape::latin(size), Ok)?, groups)?;
    constraints.extend(cages);
    Ok((shape, constraints))
}

fn cell_at(index: usize, size: usize) -> Option<Cell> {
    Cell::new(index.checked_rem(size)?, index / size).filter(|cell| cell.column() < size)
}

fn cells(group: Node, size: usize) -> Result<Vec<Cell>, Cause> {
    let indices = group.text().unwrap_or_default().split_whitespace();
    let cells: Option<Vec<Cell>> =
        indices.map(|index| cell_at(index.parse().ok()?, size)).collect();
    cells.ok_or(Cause::OffGrid)
}

fn givens(letters: &[u8], size: usize) -> Result<Values, Cause> {
    if letters.len() != size * size {
        return Err(Cause::Miscount { size, cells: letters.len() });
    }
    let mut givens = Values::blank(size);
    for cell in givens.cells() {
        givens[cell] = match letters[cell.column() * size + cell.row()] {
            b'_' => None,
            letter @ b'b'..=b'z' if usize::from(letter - b'a') <= size => Digit::new(letter - b'a'),
            letter => return Err(Cause::StrayInKsudoku(letter.into())),
        };
    }
    Ok(givens)
}

/// An event sets all of one cell: its entry, and a 0 or 1 for each digit's note.
fn replay(event: Node, puzzle: &mut Puzzle) {
    let size = puzzle.shape.size();
    let Some(cell) = number(event, "index").and_then(|index| cell_at(index, size)) else { return };
    let digits = puzzle.shape.digits();
    let entry = match puzzle.givens[cell] {
        Some(_) => None,
        None => digits.iter().find(|digit| number(event, "value") == Some(digit.get().into())),
    };
    let markers = event.attribute("markers").unwrap_or_default();
    let noted = digits.iter().zip(markers.bytes()).filter(|&(_, marker)| marker == b'1');
    let progress = puzzle.progress();
    progress.entries[cell] = entry;
    progress.notes[cell] = noted.map(|(digit, _)| digit).collect();
}

fn number(node: Node, name: &str) -> Option<usize> {
    node.attribute(name)?.parse().ok()
}
