//! Short chains on one digit: Skyscraper, 2-String Kite, Turbot Fish, and three or four links.

use super::board::seeing_all;
use super::deduction::{Flow, GO_ON, Sink};
use super::{Board, Candidate, Deduction, Link, Technique};
use crate::media::words::joined;
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

/// A unit whose places for a digit fall into two groups, one of which must hold it.
#[derive(Clone, Copy)]
struct Strong {
    unit: Unit,
    groups: [CellSet; 2],
    /// The cells that see the whole of each group.
    seen: [CellSet; 2],
}

fn strong_links(places: CellSet) -> Vec<Strong> {
    let mut links: Vec<Strong> = Vec::new();
    for unit in Unit::all() {
        let inside = places & unit.cells();
        let crosses = |other: &Unit| (other.cells() & unit.cells()).len() == 3;
        let start = links.len();
        for part in inside.iter().flat_map(|cell| cell.units()).filter(crosses) {
            let some = if inside.len() == 2 {
                inside.iter().take(1).collect()
            } else {
                inside & part.cells()
            };
            let rest = inside - some;
            let mut around = rest.first().into_iter().flat_map(|cell| cell.units()).filter(crosses);
            if around.any(|other| rest.is_subset(other.cells())) {
                for groups in [[some, rest], [rest, some]] {
                    if links[start..].iter().all(|link| link.groups != groups) {
                        links.push(Strong { unit, groups, seen: groups.map(seeing_all) });
                    }
                }
            }
        }
    }
    links
}

pub fn chains<const LINKS: usize>(board: &Board, sink: Sink) -> Flow {
    for digit in Digit::all() {
        let links = strong_links(board.places(digit));
        for &first in &links {
            extend::<LINKS>(board, digit, &links, &mut vec![first], sink)?;
        }
    }
    GO_ON
}

fn extend<const LINKS: usize>(
    board: &Board,
    digit: Digit,
    links: &[Strong],
    chain: &mut Vec<Strong>,
    sink: Sink,
) -> Flow {
    let used = chain.iter().fold(CellSet::EMPTY, |all, link| all | link.groups[0] | link.groups[1]);
    let (first, last) = (chain[0], chain[chain.len() - 1]);
    let targets = (board.places(digit) & first.seen[0]) - used;
    if chain.len() == LINKS {
        let lost = targets & last.seen[1];
        return if lost.is_empty() {
            GO_ON
        } else {
            sink(describe(board, digit, chain, used, lost))
        };
    }
    for &next in links.iter().filter(|_| !targets.is_empty()) {
        if next.groups[0].is_subset(last.seen[1])
            && ((next.groups[0] | next.groups[1]) & used).is_empty()
        {
            chain.push(next);
            extend::<LINKS>(board, digit, links, chain, sink)?;
            chain.pop();
        }
    }
    GO_ON
}

fn describe(
    board: &Board,
    digit: Digit,
    chain: &[Strong],
    used: CellSet,
    lost: CellSet,
) -> Deduction {
    let grouped = used.len() > chain.len() * 2;
    let has = |kind| chain.iter().any(|link| link.unit.kind() == kind);
    let shape = if has("box") { 2 } else { usize::from(has("row") && has("column")) };
    let (technique, extra) = match chain.len() {
        2 if grouped => (Technique::GroupedTurbotFish, 0),
        2 => ([Technique::Skyscraper, Technique::TwoStringKite, Technique::TurbotFish][shape], 0),
        3 => (Technique::ThreeStrongLinks, if grouped { 3 } else { shape }),
        _ => (Technique::FourStrongLinks, if grouped { 3 } else { shape }),
    };
    let nodes = chain.iter().flat_map(|link| link.groups).filter_map(CellSet::first);
    let nodes: Vec<_> = nodes.map(|cell| Candidate { cell, digit }).collect();
    let ends = chain[0].groups[0] | chain[chain.len() - 1].groups[1];
    let reason = format!(
        "In each of {}, the {digit} has just two places to go, and these are linked. One of {} must be {digit}",
        joined(chain.iter().map(|link| link.unit), "and"),
        joined(ends.iter(), "and"),
    );
    let link = |(index, pair): (usize, &[Candidate])| Link {
        ends: [pair[0], pair[1]],
        strong: index % 2 == 0,
    };
    Deduction {
        units: chain.iter().map(|link| link.unit).collect(),
        pattern: board.candidates(used, DigitSet::only(digit)),
        links: nodes.windows(2).enumerate().map(link).collect(),
        eliminations: board.candidates(lost, DigitSet::only(digit)),
        ..Deduction::new(technique, reason).harder_by(extra)
    }
}
