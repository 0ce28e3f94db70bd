//! `gridlight generate`.

use std::io::Write;
use std::ops::RangeInclusive;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::batch::{self, Threads};
use super::rate::write_rating;
use super::report::{Ending, Failure, Form, Status, warn};
use crate::formats;
use crate::media::words::joined;
use crate::sudoku::Grid;
use crate::sudoku::generator::{self, Kind, Variant, Wish};
use crate::sudoku::logic::{Level, Rating, Technique};

/// Making a puzzle is slow work, so a few at a time keep every thread busy.
const CHUNK: usize = 8;

/// Accepts only the techniques that the generator can aim for.
fn practicable() -> impl TypedValueParser<Value = Technique> {
    let names = generator::practicable().filter_map(|technique| technique.to_possible_value());
    PossibleValuesParser::new(names).try_map(|name| Technique::from_str(&name, true))
}

fn rating(text: &str) -> Result<Rating, String> {
    match text.trim().parse::<f32>() {
        Ok(value) if (1.0..=12.0).contains(&value) => Ok(Rating((value * 10.0).round() as u8)),
        _ => Err(format!("'{text}' is not a rating from 1 to 12")),
    }
}

/// One rating, or two with a dash or two dots between, of which either may be left out.
fn ratings(text: &str) -> Result<RangeInclusive<Rating>, String> {
    let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let least = if least.is_empty() { Rating(0) } else { rating(least)? };
    let most = if most.is_empty() { Rating::ANY } else { rating(most)? };
    if least > most {
        return Err(format!("{least} is above {most}: put the lower rating first"));
    }
    Ok(least..=most)
}

#[derive(clap::Args)]
pub struct Args {
    /// How hard. A 4×4 goes up to easy, and a 6×6 to hard [default: medium]
    #[arg(long, value_name = "L", ignore_case = true)]
    level: Option<Level>,
    /// The cells in a row: 4, 6, 8, 9, 12 or 16
    #[arg(long, value_name = "N", default_value_t = Kind::CLASSIC.size())]
    size: usize,
    /// The rules
    #[arg(long, value_name = "V", default_value = "plain", ignore_case = true)]
    variant: Variant,
    /// A technique that the puzzles must need
    #[arg(long, value_name = "T", conflicts_with = "level", value_parser = practicable())]
    technique: Option<Technique>,
    /// The ratings to keep within, such as 5.0-6.9, or 7- for 7.0 and up
    #[arg(long, value_name = "RANGE", conflicts_with_all = ["level", "technique", "daily"], value_parser = ratings, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<Rating>>,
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

impl Args {
    fn kind(&self) -> Result<Kind, Failure> {
        let Some(kind) = Kind::new(self.size, self.variant) else {
            let sizes = joined(self.variant.sizes(), "or");
            return Err(Failure::bad_input(format_args!(
                "there is no {} puzzle of size {}: its size can be {sizes}",
                self.variant.to_string().to_lowercase(),
                self.size,
            )));
        };
        let needs_classic =
            self.technique.is_some() || self.daily.is_some() || self.rating.is_some();
        if kind != Kind::CLASSIC && needs_classic {
            return Err(Failure::bad_input(
                "--rating, --technique and --daily make only classic 9×9 puzzles",
            ));
        }
        Ok(kind)
    }

    /// Tells the user if it is not the level that they named.
    fn level(&self, kind: Kind) -> Level {
        let level = kind.nearest_level(self.level.unwrap_or(Level::Medium));
        if let Some(wanted) = self.level
            && wanted != level
        {
            let size = kind.size();
            warn(format_args!("a {size}×{size} is too small to be {wanted}: making it {level}"));
        }
        level
    }
}

pub fn run(args: Args) -> Ending {
    let kind = args.kind()?;
    let level = args.level(kind);
    if args.rating.clone().is_some_and(|range| generator::rated(range, 0).is_none()) {
        return Err(Failure::bad_input(
            "no puzzle with such a rating turns up: widen the range of --rating",
        ));
    }
    let day = args.daily.map(|date| date.unwrap_or_else(today));
    // Each puzzle has a seed of its own, so the threads cannot change what a seed gives.
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let mut seeds = (0..args.count).map(|_| dice.next_u64());
    let source = |chunk: &mut Vec<u64>| *chunk = seeds.by_ref().take(CHUNK).collect();
    batch::run(args.threads, Some(args.count), source, |seeds, out| {
        for &seed in seeds {
            let puzzle = match (day, args.technique, &args.rating) {
                (Some(day), ..) => generator::daily(day).into(),
                (_, Some(technique), _) => {
                    generator::generate(Wish::Technique(technique), seed).into()
                }
                (.., Some(range)) => rated(range, seed).into(),
                _ => kind.generate_unwatched(level, seed),
            };
            if args.json {
                write_rating(&puzzle, Form::Json, out)?;
            } else {
                writeln!(out, "{}", formats::one_line(&puzzle))?;
            }
        }
        Ok(Status::Done)
    })
}

/// For a range that has given a puzzle once, so that some later seed will.
fn rated(range: &RangeInclusive<Rating>, seed: u64) -> Grid {
    let mut seeds = (0..).map(|attempt| seed.wrapping_add(attempt));
    seeds.find_map(|seed| generator::rated(range.clone(), seed)).unwrap_or_default()
}

fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}
