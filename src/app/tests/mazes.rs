//! Maze: changing a maze under its search, carving one, and its lessons.

use std::sync::Arc;

use super::rig::*;
use crate::app::stage::Stage;
use crate::maze::generator::{Recipe, Style};
use crate::maze::graph::Graph;
use crate::maze::print::Answer;
use crate::maze::search::{Algorithm, Solver};
use crate::maze::{End, Heuristic};

const GRID: Recipe = Recipe { style: Style::Empty, side: 6, seed: 0 };

fn searching(recipe: Recipe) -> Rig {
    let mut rig = Rig::new();
    rig.act(Mode::Maze);
    rig.act(MazeAction::Generate(recipe));
    rig.wait_for(&recipe.to_string());
    rig
}

fn graph(rig: &Rig) -> Arc<Graph> {
    rig.resource::<Stage<Solver>>().alone().unwrap().graph.clone()
}

fn choose(rig: &mut Rig, algorithms: &[Algorithm]) {
    rig.act(StageAction::Lineup(algorithms.iter().map(|&algorithm| algorithm as usize).collect()));
}

fn drag(rig: &mut Rig, end: End, place: u32) {
    rig.act(MazeAction::Drag(end, graph(rig).centre(place)));
    rig.act(MazeAction::Lift);
}

#[test]
fn a_finished_search_follows_its_ends_walls_and_mud() {
    let mut rig = searching(GRID);
    rig.act(StageAction::END);
    drag(&mut rig, End::Start, 0);
    drag(&mut rig, End::Goal, 2);
    rig.wait_for("2 moves, a shortest route");

    let wall = graph(&rig).lattice().unwrap().side(0, 1);
    rig.act(MazeAction::Paint(Tool::Wall, wall));
    rig.act(MazeAction::Lift);
    rig.wait_for("4 moves, a shortest route");
    rig.act(MazeAction::Undo);
    rig.wait_for("2 moves, a shortest route");

    rig.act(MazeAction::Paint(Tool::Mud, [graph(&rig).centre(1); 2]));
    rig.wait_for("2 moves, cost 6, but a shortest route has cost 4");
}

#[test]
fn a_search_that_has_not_ended_starts_again_after_a_change() {
    let mut rig = searching(GRID);
    rig.act(StageAction::GoTo(3));
    drag(&mut rig, End::Goal, 20);
    rig.wait_for("Ready");
}

#[test]
fn a_race_tells_each_routes_length_and_which_are_shortest() {
    let mut rig = searching(Recipe { style: Style::Loops, side: 10, seed: 7 });
    choose(&mut rig, &[Algorithm::WallFollower, Algorithm::BreadthFirst]);
    rig.act(StageAction::END);
    rig.wait_for("moves: not shortest");
    rig.wait_for("moves: shortest");
}

#[test]
fn a_heuristic_that_may_mislead_says_so() {
    let mut rig = searching(GRID);
    choose(&mut rig, &[Algorithm::AStar]);
    rig.click("h: Manhattan");
    assert!(!rig.settled().says("may miss"));
    rig.type_in("h");
    assert_eq!(graph(&rig).heuristic, Heuristic::Overestimate);
    assert!(rig.settled().says("may miss the shortest route"));
}

#[test]
fn a_carved_maze_is_the_one_that_is_then_searched() {
    let recipe = Recipe { style: Style::Wilson, side: 6, seed: 3 };
    let mut rig = searching(GRID);
    rig.act(MazeAction::Carve(recipe));
    rig.act(StageAction::END);
    rig.wait_for("Done, with 35 walls opened");
    rig.type_in("s");
    rig.wait_for("Ready");
    assert_eq!(*graph(&rig), recipe.graph());
}

#[test]
fn the_class_traces_and_compares_when_it_likes() {
    let mut rig = searching(GRID);
    drag(&mut rig, End::Start, 0);
    drag(&mut rig, End::Goal, 1);
    rig.type_in("t");
    for way in [Direction::Down, Direction::Right, Direction::Up] {
        rig.act(key(way));
    }
    assert!(!rig.settled().says("You made"));
    rig.click("Compare");
    rig.wait_for("You made 3 moves, and kept 3 moves, but a shortest route has 1");
}

#[test]
fn a_saved_picture_opens_in_maze_from_any_mode_with_its_ends() {
    let mut rig = searching(Recipe { style: Style::Prim, side: 6, seed: 1 });
    drag(&mut rig, End::Goal, 14);
    let saved = graph(&rig);
    rig.act(Export::Maze(Answer::Hidden));
    rig.save_as("maze.png");
    rig.act(MazeAction::Generate(GRID));
    rig.act(Mode::Play);
    rig.act(FileAction::Open(rig.path("maze.png")));
    rig.wait_for("6 × 6 cells");
    assert_eq!(graph(&rig), saved);
}

#[test]
fn a_bookmark_brings_a_lessons_own_maze_back() {
    let mut rig = searching(GRID);
    choose(&mut rig, &[Algorithm::Dijkstra]);
    rig.act(StageAction::GoTo(4));
    rig.wait_for("Step 4 of");
    rig.act(ScriptAction::Mark);
    rig.act(ScriptAction::Note(0, "Four are out.".into()));
    rig.act(Export::Lesson);
    rig.save_as("lesson.json");
    let taught = graph(&rig);

    rig.act(MazeAction::Generate(Recipe { side: 3, ..GRID }));
    rig.act(Mode::Play);
    rig.act(FileAction::Open(rig.path("lesson.json")));
    rig.wait_for("Algorithm: Dijkstra");
    drag(&mut rig, End::Goal, 9);
    rig.wait_for("no longer the lesson's maze");
    rig.act(key(Stroke::PageDown));
    rig.wait_for("Four are out.");
    assert_eq!(graph(&rig), taught);
    // The sheet has gone back too, so the next change starts from the lesson's maze.
    drag(&mut rig, End::Start, 9);
    assert_eq!(graph(&rig).ends, [9, taught.end(End::Goal)]);
}
