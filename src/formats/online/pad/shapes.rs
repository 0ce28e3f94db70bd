//! SudokuPad's lines, arrows and figures, as drawings.

use serde_json::Value;

use crate::formats::draft::Draft;
use crate::formats::online::fields::{self, BLACK, WHITE, colour, length, list, number};
use crate::sudoku::Cell;
use crate::sudoku::drawing::{Drawing, Layer, Outline, Point, Span};

pub const KEYS: [&str; 4] = ["underlays", "lines", "arrows", "overlays"];

/// Thicknesses and type are measured in pixels, of which a cell has this many.
const CELL_PIXELS: f32 = 64.0;
const USUAL_TYPE: f32 = 24.0;

/// Where the grid lies among the document's cells, which may include a margin for clues.
#[derive(Clone, Copy)]
pub struct Frame {
    pub top: usize,
    pub left: usize,
    pub size: usize,
}

impl Frame {
    /// The grid's cell at a `[row, column]` of the document.
    pub fn cell(self, pair: &Value) -> Option<Cell> {
        self.cell_at(number(&pair[0])?, number(&pair[1])?)
    }

    pub fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        let cell = Cell::new(row.checked_sub(self.top)?, column.checked_sub(self.left)?)?;
        if cell.row() < self.size && cell.column() < self.size { Some(cell) } else { None }
    }

    fn point(self, pair: &Value) -> Point {
        self.point_at(length(&pair[0], 0.0), length(&pair[1], 0.0))
    }

    fn point_at(self, down: f32, across: f32) -> Point {
        Point::new(across - self.left as f32, down - self.top as f32)
    }

    /// A cell's value that is no given: a clue in the margin, or a letter.
    pub fn symbol(self, row: usize, column: usize, text: String) -> Drawing {
        let centre = self.point_at(row as f32 + 0.5, column as f32 + 0.5);
        Drawing::Text { centre, text, height: Span::new(0.6), colour: BLACK }
    }
}

pub fn read(document: &Value, frame: Frame, draft: &mut Draft) {
    for key in KEYS {
        for item in list(&document[key]) {
            let drawings = match key {
                "underlays" => [figure(item, frame, Layer::Under), text(item, frame)],
                "overlays" => [figure(item, frame, Layer::Over), text(item, frame)],
                _ => [line(key, item, frame), None],
            };
            for drawing in drawings.into_iter().flatten() {
                draft.draw(key, drawing);
            }
        }
    }
}

fn line(key: &str, item: &Value, frame: Frame) -> Option<Drawing> {
    let points = list(&item["wayPoints"]).iter().map(|pair| frame.point(pair)).collect();
    let colour = if item["color"].is_null() { BLACK } else { colour(&item["color"])? };
    let thickness = Span::new(length(&item["thickness"], 2.0) / CELL_PIXELS);
    Some(match key {
        "arrows" => Drawing::Arrow { points, colour, thickness },
        _ => Drawing::Line { points, colour, thickness },
    })
}

/// White on white is only the ground for a text.
fn figure(item: &Value, frame: Frame, layer: Layer) -> Option<Drawing> {
    let fill = colour(&item["backgroundColor"]);
    let border = colour(&item["borderColor"]);
    if [fill, border].into_iter().flatten().all(|colour| colour == WHITE) {
        return None;
    }
    Some(Drawing::Figure {
        outline: if fields::is_set(&item["rounded"]) { Outline::Rounded } else { Outline::Square },
        centre: frame.point(&item["center"]),
        width: Span::new(length(&item["width"], 0.0)),
        height: Span::new(length(&item["height"], 0.0)),
        degrees: length(&item["angle"], 0.0) as i16,
        fill,
        border,
        layer,
    })
}

fn text(item: &Value, frame: Frame) -> Option<Drawing> {
    if fields::is_blank(&item["text"]) {
        return None;
    }
    Some(Drawing::Text {
        centre: frame.point(&item["center"]),
        text: fields::text(&item["text"]),
        height: Span::new(length(&item["fontSize"], USUAL_TYPE) / CELL_PIXELS),
        colour: colour(&item["textColor"]).or(colour(&item["color"])).unwrap_or(BLACK),
    })
}
