//! Mazes that are stored, printed and opened again.

use std::io::Cursor;

use serde_json::json;

use super::generator::Style;
use super::graph::{Graph, Side};
use super::print::{Answer, Print};
use super::search::shortest_route;
use super::specimens::{assorted, carved};
use super::*;
use crate::media::picture;

fn muddy() -> Graph {
    Graph { mud: [7, 8].into(), ends: [14, 29], ..carved(Style::Kruskal, 6, 2) }
}

fn opened(png: &[u8]) -> Option<Graph> {
    let picture = picture::decode(Cursor::new(png), picture::MAZE).unwrap();
    embedded(Cursor::new(png), &picture).map(|graph| (*graph).clone())
}

#[test]
fn a_stored_maze_is_the_same_maze() {
    for graph in assorted() {
        let text = json!(Stored::new(graph.clone())).to_string();
        assert_eq!(serde_json::from_str::<Stored>(&text).unwrap().graph(), graph);
    }
}

#[test]
fn text_that_is_no_maze_says_why() {
    let fault = |rows: &[&str], column: u32| {
        let maze = json!({ "rows": rows, "start": { "row": 1, "column": 1 }, "goal": { "row": 1, "column": column } });
        serde_json::from_value::<Stored>(maze).err().map(|error| error.to_string())
    };
    assert_eq!(fault(&["#####", "# ~ #", "#####"], 2), None);
    assert!(fault(&["#####", "#   #", "#####"], 3).unwrap().contains("not in the maze"));
    assert!(fault(&["#####", "#  ##", "#####"], 2).unwrap().contains("not in the maze"));
    assert!(fault(&["#####", "#  #", "#####"], 2).unwrap().contains("row 2 is not as long"));
    assert!(fault(&["#####", "# é #", "#####"], 2).unwrap().contains("row 2 has 'é'"));
    assert!(fault(&["####", "#  #", "####"], 1).unwrap().contains("odd number"));
    assert!(fault(&[], 1).unwrap().contains("either"));
}

#[test]
fn a_saved_picture_opens_with_its_ends_and_mud_until_it_is_changed() {
    let graph = muddy();
    let print = Print::new(&graph, Answer::Shown).unwrap();
    let png = print.png().unwrap();
    assert_eq!(opened(&png), Some(graph.clone()));
    assert_eq!(
        embedded(Cursor::new(&png), &Print::new(&graph, Answer::Hidden).unwrap().picture()),
        None
    );
}

#[test]
fn a_picture_saved_with_version_1_opens() {
    assert_eq!(
        opened(include_bytes!("../../tests/fixtures/maze-v1.png")),
        Some(carved(Style::Kruskal, 6, 2))
    );
}

#[test]
fn a_printed_maze_reads_back_from_its_pixels_alone() {
    for graph in [muddy(), carved(Style::Winding, 25, 1)] {
        for print in
            [Answer::Hidden, Answer::Shown].map(|answer| Print::new(&graph, answer).unwrap())
        {
            let again = survey(&read(&print.picture(), [None; 2]).unwrap());
            assert_eq!((again.cells(), again.ends), (graph.cells(), graph.ends));
            let bare = Graph { mud: [].into(), ..graph.clone() };
            assert_eq!(shortest_route(&again), shortest_route(&bare));
        }
    }
}

#[test]
fn a_stroke_takes_the_walls_that_it_follows_and_spares_those_across_it() {
    let open = carved(Style::Empty, 4, 0);
    let lattice = open.lattice().unwrap();
    let under_first_row = [lattice.within(0, [0.0, 1.1]), lattice.within(2, [1.0, 0.9])];
    let mut graph = open.clone();
    graph.set_sides(under_first_row, Side::Wall);
    let rows = &json!(Stored::new(graph.clone().into()))["rows"];
    assert_eq!([&rows[1], &rows[2], &rows[3]], ["#       #", "####### #", "#       #"]);
    graph.set_sides(under_first_row, Side::Open);
    assert_eq!(graph, open);
}
