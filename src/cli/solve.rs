//! `gridlight solve`.

use super::report::{Ending, Failure};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Ending {
    Err(Failure::bad_input("solve is not built yet"))
}
