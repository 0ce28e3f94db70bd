//! Each caption, lit line and list is held against the state that it describes.

use clap::ValueEnum;

use crate::maze::generator::{Carver, Cut, Recipe, Style};
use crate::maze::graph::MUD_COST;
use crate::maze::search::{Algorithm, DEAD, Event, Key, SEEN, Solver, Terrain, WAITING};
use crate::maze::specimens::assorted;
use crate::maze::view::Role;
use crate::playback::{Merit, Search};

/// Every step of every search, with the search as it was before.
fn each_step(mut check: impl FnMut(&Solver, &Solver)) {
    for graph in assorted().into_iter().take(13) {
        for &algorithm in Algorithm::value_variants() {
            let mut before = Solver::new(graph.clone(), algorithm);
            while let Some(after) = before.after_step() {
                check(&before, &after);
                before = after;
            }
        }
    }
}

fn count(solver: &Solver, bits: u8) -> usize {
    (0..solver.graph.places()).filter(|&place| solver.state().has(place, bits)).count()
}

#[test]
fn a_search_says_what_it_did() {
    each_step(|before, after| {
        let told = after.narrate();
        let line = told.code[told.line];
        let here = after.state().here;
        let open = |bits| {
            (0..4)
                .filter_map(|way| {
                    after
                        .state()
                        .marks
                        .get(after.graph.beyond(here, way)? as usize)
                        .filter(|&mark| mark & bits == 0)
                })
                .count()
        };
        if !after.state().has_ended() {
            assert!(told.caption.contains(&after.graph.name(here).to_string()), "{}", told.caption);
        }
        match after.state().event {
            Event::Spread(_) if after.algorithm == Algorithm::DeadEndFilling => {}
            Event::Spread(new) => {
                assert_eq!(count(after, WAITING) + 1, count(before, WAITING) + usize::from(new));
                assert_eq!(line.contains(" it "), new > 0, "{line}");
            }
            Event::Forward => assert!(!before.state().has(here, SEEN)),
            Event::Back(left) => assert!(after.state().has(left, DEAD) && line.contains("false")),
            Event::Bounced(met) => assert!(before.state().has(met, WAITING)),
            Event::Filled => assert!(open(DEAD) <= 1),
            Event::Found => {
                let outcome = after.outcome().unwrap();
                assert!(line.contains("return"));
                assert_eq!(told.caption.contains(", a shortest"), outcome.cost == outcome.least);
                assert_eq!(
                    told.outcome.unwrap().merit == Merit::Best,
                    outcome.cost == outcome.least
                );
            }
            _ => {}
        }
    });
}

#[test]
fn what_is_listed_is_what_waits_and_its_front_comes_out_next() {
    each_step(|before, after| {
        let structures = before.structures();
        if structures.is_empty() {
            return;
        }
        assert_eq!(
            structures.iter().map(|held| held.length).sum::<usize>(),
            count(before, WAITING)
        );
        let entries = || structures.iter().flat_map(|held| &held.entries);
        assert!(entries().all(|entry| before.state().has(entry.place, WAITING)));
        if let Event::Spread(_) = after.state().event {
            let mut fronts = structures.iter().filter_map(|held| held.entries.first());
            let front = fronts.find(|front| front.place == after.state().here).unwrap();
            assert_eq!(front.score, after.score());
        }
        if let Some(key) = before.key() {
            assert!(entries().map(|entry| entry.score.unwrap().by(key)).is_sorted());
        }
    });
}

#[test]
fn g_is_the_cost_of_the_way_there() {
    each_step(|_, after| {
        if after.key() == Some(Key::Sum) {
            let here = after.state().here;
            let score = after.score().unwrap();
            assert_eq!(u64::from(score.g), after.path().unwrap().cost(&*after.graph));
            assert_eq!(after.scores([here].into_iter()), [(here, score)]);
        }
    });
}

#[test]
fn a_question_has_one_right_answer() {
    let mut asked = 0;
    each_step(|before, after| {
        if let Some(question) = before.question() {
            asked += 1;
            assert!((2..=4).contains(&question.choices.len()));
            let next = after.graph.name(after.state().here).to_string();
            assert_eq!(question.choices[question.answer], next);
        }
    });
    assert!(asked > 1000);
}

#[test]
fn a_carver_says_what_it_did() {
    for &style in Style::value_variants() {
        let mut before = Carver::new(Recipe { style, side: 8, seed: 5 });
        while let Some(after) = before.after_step() {
            let told = after.narrate();
            assert!(told.line < told.code.len());
            let opened = after.quarry.opened - before.quarry.opened;
            match after.cut {
                Cut::Opened(_) | Cut::Looped(_) => assert_eq!(opened, 1),
                Cut::Joined(cells) => assert_eq!(opened, u64::from(cells)),
                Cut::Erased(cells) => {
                    assert_eq!(before.waiting() - after.waiting(), cells as usize)
                }
                _ => assert_eq!(opened, 0),
            }
            assert_eq!(told.caption.starts_with("Open"), opened == 1 && style != Style::Wilson);
            if let Some(question) = before.question() {
                let answer = &question.choices[question.answer];
                assert_eq!(answer.contains("opened") || answer.contains("carved"), opened > 0);
            }
            before = after;
        }
    }
}

#[test]
fn the_legend_gives_the_cost_of_mud() {
    assert!(Role::Mud.meaning().ends_with(&MUD_COST.to_string()));
}
