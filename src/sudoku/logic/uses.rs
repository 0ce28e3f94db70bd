//! All that one technique can do on a board, whether or not an easier one could do it too.

use super::implications::{ALL_LINKS, Allowed, Fact, Implications, ONE_DIGIT, PAIR_CELLS};
use super::ladder::{EVERY_RUNG, SHORTCUTS, SINGLES};
use super::{Board, Candidate, Claim, Deduction, Technique};

impl Board {
    /// Every find of a pattern, or the shortest chain.
    pub fn steps_by(&self, technique: Technique) -> Vec<Deduction> {
        let mut found = Vec::new();
        if technique.is_chain() {
            found.extend(self.single_chains());
            found.extend(self.suppositions(technique.rating()));
            found.retain(|step| step.technique == technique);
            return found;
        }
        let rungs =
            if technique.is_shortcut() { SHORTCUTS } else { EVERY_RUNG.start..SHORTCUTS.start };
        self.find_pattern(rungs, &mut |step| {
            if step.technique == technique {
                found.push(step.clone());
            }
            false
        });
        found
    }

    /// The digits that can be placed at a glance.
    pub fn singles(&self) -> Vec<Candidate> {
        let mut singles = Vec::new();
        self.find_pattern(SINGLES, &mut |step| {
            singles.extend(step.placement.filter(|placed| !singles.contains(placed)));
            false
        });
        singles
    }

    fn single_chains(&self) -> Vec<Deduction> {
        self.web().map(|web| super::chains::of_each_family(&web)).unwrap_or_default()
    }

    /// What any use of the technique shows, and not only the shortest.
    pub fn claims_by(&self, technique: Technique) -> Vec<Claim> {
        let steps = self.steps_by(technique);
        let mut claims: Vec<Claim> = steps.iter().flat_map(Deduction::conclusions).collect();
        if let (Some(allowed), Some(web)) = (links_of(technique), self.web()) {
            let fails = |&fact: &Fact| {
                Implications::of(&web, fact, allowed, u16::MAX).contradiction.is_some()
            };
            let facts = web.nodes().flat_map(|node| [Fact::is(node), Fact::is_not(node)]);
            claims.extend(facts.filter(fails).map(|fact| fact.opposite().claim(&web)));
        }
        claims
    }
}

/// The inferences of a technique that follows one supposition.
fn links_of(technique: Technique) -> Option<Allowed> {
    match technique {
        Technique::XCycle | Technique::XChain => Some(ONE_DIGIT),
        Technique::YCycle | Technique::XyChain => Some(PAIR_CELLS),
        Technique::XyCycle | Technique::ForcingChain => Some(ALL_LINKS),
        Technique::Nishio => Some(Allowed { dynamic: true, ..ONE_DIGIT }),
        Technique::DynamicForcingChain => Some(Allowed { dynamic: true, ..ALL_LINKS }),
        _ => None,
    }
}
