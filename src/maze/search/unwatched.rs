//! A search of which only the end is wanted.

use super::algorithm::Algorithm;
use super::path::Path;
use super::run::Run;
use super::rush::rush;
use super::state::Event;
use super::terrain::Terrain;

#[derive(Debug, PartialEq, Eq)]
pub struct Arrival {
    pub path: Path,
    pub visited: u64,
}

/// Without a route, it gives the event that ended the search.
pub fn search(terrain: &impl Terrain, algorithm: Algorithm) -> Result<Arrival, Event> {
    match algorithm {
        Algorithm::BreadthFirst => rush(terrain).ok_or(Event::NoRoute),
        _ => by_steps(terrain, algorithm),
    }
}

pub fn by_steps(terrain: &impl Terrain, algorithm: Algorithm) -> Result<Arrival, Event> {
    let mut run = Run::new(terrain, algorithm);
    while !run.state.has_ended() {
        run.step(terrain);
    }
    let ending = run.state.event;
    if ending != Event::Found {
        return Err(ending);
    }
    Ok(Arrival { path: run.path(terrain).ok_or(ending)?, visited: run.state.visited })
}
