//! XML: OpenSudoku's collections and KSudoku's saves.

use roxmltree::{Document, Node, ParsingOptions};

use super::{Error, Item, MOST_DEPTH, Puzzle, line};
use crate::sudoku::{Cell, Digit, DigitSet, Grid};

const MOST_NODES: usize = 3_000_000;

/// Checks the limits first, since the parser recurses and sizes its tables by the text.
fn measure(text: &str) -> Result<(), Error> {
    if text.contains("<!ENTITY") {
        return Err(Error::new("the XML defines entities, which no puzzle file needs"));
    }
    if text.matches(['<', '=']).count() > MOST_NODES {
        return Err(Error::new(
            "the XML has over 3 million tags and attributes, which is the limit",
        ));
    }
    let mut depth = 0usize;
    for tag in text.split('<').skip(1) {
        let mut quote = None;
        let end = tag.find(|letter| {
            match (quote, letter) {
                (None, '"' | '\'') => quote = Some(letter),
                (Some(open), _) if open == letter => quote = None,
                _ => {}
            }
            letter == '>' && quote.is_none()
        });
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag[..end.unwrap_or(0)].ends_with('/') {
            depth += 1;
        }
        if depth > MOST_DEPTH {
            return Err(Error::too_deep());
        }
    }
    Ok(())
}

pub fn read(text: &str) -> Result<Vec<Item>, Error> {
    measure(text)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| Error::new(format_args!("the XML is damaged: {error}")))?;
    let root = document.root_element();
    let game = match root.tag_name().name() {
        "opensudoku" => open_sudoku,
        "ksudoku" => ksudoku,
        other => {
            return Err(Error::new(format_args!(
                "this is XML of the kind <{other}>, and Gridlight reads OpenSudoku and KSudoku"
            )));
        }
    };
    let (mut line, mut counted) = (1, 0);
    let placed = |node: Node| {
        line += document.input_text()[counted..node.range().start].matches('\n').count() as u64;
        counted = node.range().start;
        game(node).map_err(|error| error.on(line))
    };
    Ok(root.descendants().filter(|node| node.has_tag_name("game")).map(placed).collect())
}

/// `data` is 81 digits or, in a saved game, `value|notes|editable|` for each cell after a version.
fn open_sudoku(game: Node) -> Item {
    let data = game.attribute("data").ok_or(Error::new("the game has no data"))?.trim();
    let Some(saved) = data.strip_prefix("version:") else {
        return line::whole(data).map(Puzzle::from).ok_or(line::miscount(data.chars().count()));
    };
    let (version, cells) = saved.trim_start().split_at_checked(1).unwrap_or_default();
    let fields: Vec<&str> =
        cells.trim().trim_start_matches("\\n").trim_end_matches('|').split('|').collect();
    let width = Some(fields.len() / 81).filter(|&width| width >= 3 && fields.len() == width * 81);
    let width = width.ok_or(line::miscount(fields.len() / 3))?;
    let mut puzzle = Puzzle::from(Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        let value = fields[0].parse().ok().filter(|&value: &u8| value <= 9);
        let digit = Digit::new(value.ok_or(Error::new(format_args!("{cell} holds no digit")))?);
        let grid = if fields[width - 1] == "0" {
            &mut puzzle.givens
        } else {
            &mut puzzle.progress().entries
        };
        grid[cell] = digit;
        let listed =
            || fields[1].split(',').filter_map(|note| Digit::new(note.parse().ok()?)).collect();
        puzzle.note(
            cell,
            if version == "1" {
                listed()
            } else {
                DigitSet::from_bits(fields[1].parse().unwrap_or(0))
            },
        );
    }
    Ok(puzzle)
}

/// Cells go down the columns, with `_` for a blank and `b` to `j` for 1 to 9.
fn ksudoku(game: Node) -> Item {
    let find = |name: &str| game.descendants().find(|node| node.has_tag_name(name));
    let graph = |name| find("graph").and_then(|graph| graph.attribute(name));
    let shapes = [
        graph("type").filter(|&kind| kind != "sudoku"),
        graph("specific-type").filter(|&kind| kind != "Plain"),
    ];
    if let Some(name) = shapes.into_iter().rev().flatten().next() {
        return Err(Error::variant(name));
    }
    let values = find("values").and_then(|node| node.text()).unwrap_or_default().trim().as_bytes();
    if values.len() != 81 {
        return Err(line::miscount(values.len()));
    }
    if let Some(&stray) =
        values.iter().find(|&&letter| letter != b'_' && !(b'b'..=b'j').contains(&letter))
    {
        return Err(Error::new(format_args!(
            "{:?} is not one of KSudoku's digits",
            char::from(stray)
        )));
    }
    let mut puzzle = Puzzle::from(Grid::from_fn(|cell| {
        Digit::new(values[cell.column() * 9 + cell.row()].wrapping_sub(b'a'))
    }));
    for event in game.descendants().filter(|node| node.has_tag_name("simple-event")) {
        let number = |name| event.attribute(name)?.parse::<u8>().ok();
        let Some(index) = number("index").map(usize::from).filter(|&index| index < 81) else {
            continue;
        };
        let (cell, marks) =
            (Cell::at(index % 9, index / 9), event.attribute("markers").unwrap_or_default());
        let noted = Digit::all().zip(marks.bytes()).filter(|&(_, mark)| mark == b'1');
        let entry = number("value").and_then(Digit::new).filter(|_| puzzle.givens[cell].is_none());
        let progress = puzzle.progress();
        (progress.entries[cell], progress.notes[cell.index()]) =
            (entry, noted.map(|(digit, _)| digit).collect());
    }
    Ok(puzzle)
}
