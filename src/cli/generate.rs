//! `gridlight generate`.

use std::io::Write;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::batch::{self, Threads};
use super::rate::write_rating;
use super::report::{Ending, Form, Status};
use crate::sudoku::generator::{self, Wish};
use crate::sudoku::logic::{Level, Technique};

/// Making a puzzle is slow work, so a few at a time keep every thread busy.
const CHUNK: usize = 8;

/// Accepts only the techniques that the generator can aim for.
fn practicable() -> impl TypedValueParser<Value = Technique> {
    let names = generator::practicable().filter_map(|technique| technique.to_possible_value());
    PossibleValuesParser::new(names).try_map(|name| Technique::from_str(&name, true))
}

#[derive(clap::Args)]
pub struct Args {
    /// How hard
    #[arg(long, value_name = "L", default_value = "medium", ignore_case = true)]
    level: Level,
    /// A technique that the puzzles must need
    #[arg(long, value_name = "T", conflicts_with = "level", value_parser = practicable())]
    technique: Option<Technique>,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same puzzles on every platform [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The puzzle of a day, given as YYYY-MM-DD [default: today]
    #[arg(long, value_name = "DATE", conflicts_with_all = ["level", "technique", "count", "seed"])]
    daily: Option<Option<jiff::civil::Date>>,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object for each puzzle, with its rating
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Ending {
    let wish = match args.technique {
        Some(technique) => Wish::Technique(technique),
        None => Wish::Level(args.level),
    };
    let day = args.daily.map(|date| date.unwrap_or_else(today));
    // Each puzzle has a seed of its own, so the threads cannot change what a seed gives.
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let mut seeds = (0..args.count).map(|_| dice.next_u64());
    let source = || seeds.by_ref().take(CHUNK).collect();
    batch::run(args.threads, Some(args.count), source, |seeds: &[u64], out| {
        for &seed in seeds {
            let puzzle = match day {
                Some(day) => generator::daily(day),
                None => generator::generate(wish, seed),
            };
            if args.json {
                write_rating(&puzzle, Form::Json, out)?;
            } else {
                writeln!(out, "{puzzle}")?;
            }
        }
        Ok(Status::Done)
    })
}

fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}
