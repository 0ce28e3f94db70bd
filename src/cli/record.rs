//! `gridlight record`.

use super::report::{Ending, Failure};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Ending {
    Err(Failure::bad_input("record is not built yet"))
}
