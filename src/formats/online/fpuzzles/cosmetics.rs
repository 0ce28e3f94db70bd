//! What f-puzzles only draws, and how its unknown rules look.

use std::collections::HashSet;

use serde_json::Value;

use super::place::{self, Place};
use crate::formats::draft::Draft;
use crate::formats::online::fields::{self, BLACK, GREY, WHITE, colour, length, list};
use crate::sudoku::drawing::{Colour, Drawing, Layer, Outline, Point, Span};
use crate::sudoku::{Cell, Constraint};

pub const KEYS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

/// Lines and text are measured in half cells.
const UNIT: f32 = 0.5;

/// How the marks of unknown rules are drawn, in cells.
const THIN_LINE: f32 = 0.08;
const CIRCLE: f32 = 0.75;
const SMALL_TEXT: f32 = 0.25;
const CLUE_TEXT: f32 = 0.45;

/// Rules whose lines have a circle at each end.
const CIRCLED_LINES: [&str; 3] = ["betweenline", "doublearrow", "lockout"];

/// Call it when the rules are in.
pub fn read(document: &Value, draft: &mut Draft) {
    let ruled = ruled_steps(draft.constraints());
    for item in list(&document["line"]) {
        for line in list(&item["lines"]).iter().filter(|line| !is_ruled(line, &ruled)) {
            let Some(colour) = colour(&item["outlineC"]).or(unstated(&item["outlineC"])) else {
                continue;
            };
            draft.draw("line", path(line, colour, length(&item["width"], 0.25) * UNIT));
        }
    }
    for (key, outline) in [("circle", Outline::Rounded), ("rectangle", Outline::Square)] {
        for item in list(&document[key]) {
            for drawing in figure(item, outline).into_iter().chain(label(item)) {
                draft.draw(key, drawing);
            }
        }
    }
    for drawing in list(&document["text"]).iter().filter_map(label) {
        draft.draw("text", drawing);
    }
    for item in list(&document["cage"]) {
        read_cage(item, draft);
    }
}

fn unstated(colour: &Value) -> Option<Colour> {
    if colour.is_null() { Some(GREY) } else { None }
}

/// The steps of the lines that f-puzzles itself cannot draw, and so draws as cosmetics too.
fn ruled_steps(constraints: &[Constraint]) -> HashSet<[Cell; 2]> {
    let mut steps = HashSet::new();
    for constraint in constraints {
        let cells = match constraint {
            Constraint::Renban(line) => &line.cells,
            Constraint::Whispers(line) => &line.cells,
            Constraint::Palindrome(line) => &line.cells,
            _ => continue,
        };
        steps.extend(cells.array_windows().flat_map(|&[from, to]| [[from, to], [to, from]]));
    }
    steps
}

fn is_ruled(line: &Value, ruled: &HashSet<[Cell; 2]>) -> bool {
    place::cells(line).is_some_and(|cells| cells.array_windows().all(|step| ruled.contains(step)))
}

fn read_cage(item: &Value, draft: &mut Draft) {
    let label = fields::text(&item["value"]);
    match fields::labelled_note(item) {
        Some((name, note)) if name == "solution" => {
            draft.about.solution = fields::solution(&note, draft.shape().size());
        }
        Some((name, note)) if name == "rules" => draft.tell(&fields::text(&note)),
        Some((name, _)) if name.starts_with("fog") => draft.refuse(&name),
        Some(_) => {}
        None if label == "FOW" || label == "FOGLIGHT" => draft.refuse("foglight"),
        None => {
            let cells = place::cells(&item["cells"]).unwrap_or_default();
            draft.draw("cage", Drawing::Cage { cells, label });
        }
    }
}

pub fn shading(cell: &Value, place: Place) -> Option<Drawing> {
    let stated = [&cell["c"], &cell["cArray"][0]].into_iter().find(|c| fields::is_set(c))?;
    // Old files have a number from the editor's palette.
    let fill = if stated.is_number() { GREY } else { colour(stated)? };
    if fill == WHITE { None } else { Some(shaded(place, fill)) }
}

/// The gist of a rule's marks: its lines, its clue, or else its cells.
pub fn of_unknown_rule(key: &str, item: &Value) -> Vec<Drawing> {
    let mut drawings = Vec::new();
    for line in list(&item["lines"]) {
        drawings.push(path(line, GREY, THIN_LINE));
        let places = place::places(line);
        if CIRCLED_LINES.contains(&key) {
            let ends = places.first().into_iter().chain(places.last());
            drawings.extend(ends.map(|end| circle(end.centre(), GREY)));
        }
    }
    let clue = fields::text(&item["value"]);
    let Some(centre) = centre(item) else { return drawings };
    let written =
        |text, height| Drawing::Text { centre, text, height: Span::new(height), colour: BLACK };
    match key {
        "arrow" => drawings.push(circle(centre, GREY)),
        "quadruple" => {
            let digits = fields::text(&item["values"]).replace('\n', "");
            drawings.extend([circle(centre, BLACK), written(digits, SMALL_TEXT)]);
        }
        "killercage" => {
            let cells = place::cells(&item["cells"]).unwrap_or_default();
            drawings.push(Drawing::Cage { cells, label: clue });
        }
        _ if !clue.is_empty() => drawings.push(written(clue, CLUE_TEXT)),
        _ => {
            let places = anchors(item).into_iter().chain(place::places(&item["cloneCells"]));
            drawings.extend(places.map(|place| shaded(place, GREY)));
            if let Some(short @ ("min" | "max")) = key.strip_suffix("imum") {
                drawings.push(written(short.into(), SMALL_TEXT));
            }
        }
    }
    drawings
}

fn anchors(item: &Value) -> Vec<Place> {
    Place::named(&item["cell"]).map_or_else(|| place::places(&item["cells"]), |place| vec![place])
}

fn centre(item: &Value) -> Option<Point> {
    let places = anchors(item);
    if places.is_empty() {
        return None;
    }
    let mean = |part: fn(&Place) -> isize| {
        places.iter().map(part).sum::<isize>() as f32 / places.len() as f32 + 0.5
    };
    Some(Point::new(mean(|place| place.column), mean(|place| place.row)))
}

fn path(line: &Value, colour: Colour, thickness: f32) -> Drawing {
    let points = place::places(line).into_iter().map(Place::centre).collect();
    Drawing::Line { points, colour, thickness: Span::new(thickness) }
}

fn shaded(place: Place, fill: Colour) -> Drawing {
    Drawing::Figure {
        outline: Outline::Square,
        centre: place.centre(),
        width: Span::new(1.0),
        height: Span::new(1.0),
        degrees: 0,
        fill: Some(fill),
        border: None,
        layer: Layer::Under,
    }
}

fn circle(centre: Point, border: Colour) -> Drawing {
    Drawing::Figure {
        outline: Outline::Rounded,
        centre,
        width: Span::new(CIRCLE),
        height: Span::new(CIRCLE),
        degrees: 0,
        fill: Some(WHITE),
        border: Some(border),
        layer: Layer::Over,
    }
}

fn figure(item: &Value, outline: Outline) -> Option<Drawing> {
    Some(Drawing::Figure {
        outline,
        centre: centre(item)?,
        width: Span::new(length(&item["width"], 0.5)),
        height: Span::new(length(&item["height"], 0.5)),
        degrees: length(&item["angle"], 0.0) as i16,
        fill: colour(&item["baseC"]),
        border: colour(&item["outlineC"]),
        layer: Layer::Over,
    })
}

fn label(item: &Value) -> Option<Drawing> {
    if fields::is_blank(&item["value"]) {
        return None;
    }
    Some(Drawing::Text {
        centre: centre(item)?,
        text: fields::text(&item["value"]),
        height: Span::new(length(&item["size"], 0.6) * UNIT),
        colour: colour(&item["fontC"]).unwrap_or(BLACK),
    })
}
