//! What each step of a search through a maze did.

use crate::maze::search::{Algorithm, Event, Key, Score, Solver};
use crate::media::words::counted;
use crate::words::playback::READY;

pub fn of(solver: &Solver) -> String {
    let name = |place| solver.graph.name(place);
    let here = name(solver.state().here);
    match solver.state().event {
        Event::Ready => READY.into(),
        Event::Spread(0) => format!("{}. It has no new neighbour.", taking(solver)),
        Event::Spread(new) => {
            format!("{}, and add {}.", taking(solver), counted(new.into(), "new neighbour"))
        }
        Event::Forward => format!("{here} is new: go there."),
        Event::Bounced(met) => {
            format!("From {here}, the way to {} meets the trail: turn.", name(met))
        }
        Event::Back(left) => format!("Nothing new at {}: back to {here}.", name(left)),
        Event::Free => format!("No wall in hand: walk on to {here}."),
        Event::Followed(turn) => match solver.bearing() {
            Some((_, total)) if solver.algorithm == Algorithm::Pledge => {
                format!("{} to {here}. The turns add up to {total}.", following(turn))
            }
            _ => format!("{} to {here}.", following(turn)),
        },
        Event::Filled => format!("{here} is a dead end: fill it in."),
        Event::Found => found(solver),
        Event::NoRoute => "No route joins the start to the goal.".into(),
        Event::Circled => {
            "The walker has come full circle: the goal is not on any wall that it can reach.".into()
        }
    }
}

fn taking(solver: &Solver) -> String {
    let here = solver.graph.name(solver.state().here);
    match (solver.key().zip(solver.score()), solver.side()) {
        (Some((Key::Sum, Score { g, h })), _) => {
            format!("Take {here}, with the least f: g {g} + h {h} = {}", g + h)
        }
        (Some((key, score)), _) => {
            format!("Take {here}, with the least {}: {}", key.letter(), score.by(key))
        }
        (None, Some((end, _))) => format!("Take {here}, the oldest on the {end}'s side"),
        (None, None) => format!("Take {here}, the oldest in the queue"),
    }
}

fn found(solver: &Solver) -> String {
    let graph = &solver.graph;
    let arrival = match solver.side() {
        Some((_, Some(met))) => {
            let [one, other] = met.map(|place| graph.name(place));
            format!("The sides meet at {one} and {other}")
        }
        _ => "The goal is reached".into(),
    };
    let verdict = solver.outcome().map(|outcome| outcome.verdict(graph)).unwrap_or_default();
    format!("{arrival}: {verdict}.")
}

/// `turn` is in quarters to the right.
fn following(turn: i8) -> &'static str {
    match turn {
        -1 => "The left is open: turn left",
        0 => "A wall on the left: go straight on",
        1 => "A wall ahead: turn right",
        2 => "Walls ahead and on the right: turn round",
        _ => "Walls all round but on the left: turn right three times",
    }
}
