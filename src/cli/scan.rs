//! `gridlight scan`.

use super::report::{Ending, Failure};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Ending {
    Err(Failure::bad_input("scan is not built yet"))
}
