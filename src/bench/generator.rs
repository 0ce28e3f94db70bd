//! The generator beside `qqwing --generate`, on one thread each.

use std::process::{Command, Stdio};
use std::time::Instant;

use super::{Outcome, child};

pub fn run(_: &[std::path::PathBuf]) -> Outcome {
    // qqwing's "simple" is naked singles, which this scale calls Medium, so its quickest level stands beside both.
    for (level, theirs) in
        [("easy", "easy"), ("medium", "easy"), ("hard", "intermediate"), ("expert", "expert")]
    {
        let (ours, _) = child(&[
            "generate",
            "--level",
            level,
            "--count",
            "1000",
            "--seed",
            "1",
            "--threads",
            "1",
        ])?;
        let began = Instant::now();
        let args = ["--generate", "200", "--symmetry", "rotate180", "--difficulty", theirs];
        Command::new("qqwing")
            .args(args)
            .stdout(Stdio::null())
            .status()
            .map_err(|error| format!("qqwing: {error}"))?;
        let (ours, qqwing) = (ours / 1000, began.elapsed() / 200);
        println!(
            "{level}: {ours:.2?} a puzzle; qqwing's {theirs} takes {:.1} times that",
            qqwing.div_duration_f64(ours)
        );
    }
    Ok(())
}
