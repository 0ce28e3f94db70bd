//! `gridlight rate`.

use super::report::{Ending, Failure};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Ending {
    Err(Failure::bad_input("rate is not built yet"))
}
