//! Sums that follow from the given ones, and that a search would be slow to find out.
//!
//! The first kind is the rule of 45. An area that is made of houses has a known total, and taking
//! from it the cages, arrows and diagonals that lie in it leaves an equation for the cells that
//! stick in or out. The second kind adds up sums that compete for the same low or high digits, as
//! do the shafts of two arrows in one box.

use std::collections::BTreeSet;

use super::equation::Equation;
use super::leftovers;
use crate::sudoku::check::MOST_CELLS;
use crate::sudoku::constraint::Term;
use crate::sudoku::{CellSet, PerCell, Rules, Shape};

/// A sum of more cells than this seldom prunes before it is too late to matter...
const FEW_CELLS: usize = 9;
/// ...unless its total is this many standard deviations from the usual.
const SURPRISING: f32 = 2.0;
/// Areas of more regions than this are many, and add little.
const MOST_REGIONS: usize = 3;
/// Two sums are added if that takes at least this much from their slack.
const LEAST_SQUEEZE: i32 = 3;
const MOST_ADDED: usize = 2;
/// Only the tightest sums are tried together, since every pair of them is.
const MOST_COMPETING: usize = 24;

/// `houses` begins with the rows, columns and regions.
pub fn find(rules: &Rules, houses: &[CellSet]) -> BTreeSet<Equation> {
    let shape = rules.shape();
    let demands = rules.clauses().iter().map(|clause| &clause.demand);
    let mut given: Vec<Equation> = demands.filter_map(Equation::of_demand).collect();
    let mut found = BTreeSet::new();
    if given.is_empty() {
        return found;
    }
    found.extend(squeezed(shape, given.clone()));
    found.extend(squeezed(shape, given.iter().map(Equation::negated).collect()));
    let areas = areas(shape, houses, &given);
    let extra_houses = &houses[2 * shape.size() + shape.regions().len()..];
    given.extend(extra_houses.iter().map(|&house| Equation::of_area(house, shape.size())));
    for area in areas {
        let remainders = remainders(shape, area, &given).into_iter();
        found.extend(remainders.filter(|remainder| is_telling(remainder, area, shape.size())));
    }
    for equation in given {
        found.remove(&equation.upright());
    }
    found
}

fn is_telling(remainder: &Equation, area: CellSet, size: usize) -> bool {
    let count = remainder.terms.len();
    let is_inside = |term: &Term| term.weight == 1 && area.contains(term.cell);
    if count == 0 {
        // The sums contradict each other, unless nothing is left of the total either.
        remainder.total != 0
    } else if remainder.terms.iter().all(is_inside) && area.len() == size {
        count < size
    } else {
        count <= FEW_CELLS || count <= 2 * size && remainder.surprise(size) >= SURPRISING
    }
}

/// Single houses, bands of lines, regions that touch, and the regions that a sum runs through.
fn areas(shape: &Shape, houses: &[CellSet], given: &[Equation]) -> BTreeSet<CellSet> {
    let regions: Vec<CellSet> = shape.regions().into_iter().map(CellSet::from_iter).collect();
    let mut areas: BTreeSet<CellSet> = regions.iter().copied().collect();
    let rim = |region: &CellSet| region.iter().flat_map(|cell| shape.neighbours(cell)).collect();
    let rims: Vec<CellSet> = regions.iter().map(rim).collect();
    for _ in 1..MOST_REGIONS {
        for area in areas.clone() {
            let touching = regions.iter().zip(&rims).filter(|(_, rim)| rim.intersects(area));
            areas.extend(touching.map(|(&region, _)| area | region));
        }
    }
    for equation in given {
        let cells: CellSet = equation.terms.iter().map(|term| term.cell).collect();
        let crossed = regions.iter().filter(|&&region| (region & cells).len() > 1);
        areas.insert(crossed.fold(CellSet::EMPTY, |area, &region| area | region));
    }
    areas.extend(leftovers::bands(shape.size(), houses));
    areas.extend(houses);
    areas
}

/// What is left of an area as sums are taken from it, those most inside it first: after the sums
/// that are wholly inside, after those that are mostly so, and after all that cover any of it.
fn remainders(shape: &Shape, area: CellSet, given: &[Equation]) -> Vec<Equation> {
    let mut weights = PerCell::from_fn(shape.size(), |cell| i32::from(area.contains(cell)));
    let mut total = Equation::of_area(area, shape.size()).total;
    let touches = |equation: &&Equation| equation.terms.iter().any(|term| area.contains(term.cell));
    let mut unused: Vec<&Equation> = given.iter().filter(touches).collect();
    let mut remainders = Vec::new();
    for least_share in [1.0, 0.51, 0.01] {
        let before = unused.len();
        while let Some(best) = most_inside(&unused, &weights, least_share) {
            let taken = unused.swap_remove(best);
            taken.terms.iter().for_each(|term| weights[term.cell] -= term.weight);
            total -= taken.total;
        }
        if unused.len() < before {
            let terms = weights.iter().map(|(cell, &weight)| Term { cell, weight });
            let terms = terms.filter(|term| term.weight != 0).collect();
            remainders.push(Equation { terms, total }.upright());
        }
    }
    remainders
}

/// The equation with the largest share of its terms among `weights`, if that is enough.
fn most_inside(equations: &[&Equation], weights: &PerCell<i32>, least_share: f32) -> Option<usize> {
    let mut best = None;
    let mut best_share = least_share;
    for (index, Equation { terms, .. }) in equations.iter().enumerate() {
        let inside = terms.iter().filter(|term| weights[term.cell] * term.weight > 0).count();
        if inside == terms.len() {
            return Some(index);
        }
        let share = inside as f32 / terms.len() as f32;
        if share >= best_share {
            best = Some(index);
            best_share = share;
        }
    }
    best
}

/// Sums of several equations that have less slack together than apart.
fn squeezed(shape: &Shape, equations: Vec<Equation>) -> Vec<Equation> {
    // With more slack than this, hardly a digit is ruled out until most cells are filled.
    let most_slack = shape.size() as i32 * 4 / 3;
    let mut pool: Vec<(i32, Equation)> =
        equations.into_iter().map(|it| (it.slack(shape), it)).collect();
    pool.retain(|(slack, _)| *slack <= most_slack);
    pool.sort();
    pool.truncate(MOST_COMPETING);
    let mut found = Vec::new();
    for seed in 0..pool.len() {
        let (mut slack, mut sum) = pool[seed].clone();
        let mut used = vec![seed];
        while used.len() <= MOST_ADDED {
            let squeeze = |other: usize| {
                let (other_slack, equation) = &pool[other];
                let joint_slack = sum.plus(equation).slack(shape);
                (joint_slack <= slack + other_slack - LEAST_SQUEEZE).then_some((joint_slack, other))
            };
            let others = (0..pool.len()).filter(|other| !used.contains(other));
            let Some((joint_slack, other)) = others.filter_map(squeeze).min() else { break };
            slack = joint_slack;
            sum = sum.plus(&pool[other].1);
            used.push(other);
            if slack <= most_slack && sum.terms.len() <= MOST_CELLS {
                found.push(sum.clone().upright());
            }
        }
    }
    found
}
