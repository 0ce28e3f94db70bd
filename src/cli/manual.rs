//! `gridlight manual`: the manual pages and shell completions, for packaging.

use std::path::PathBuf;

use clap::CommandFactory;
use clap_complete::Shell;

use super::report::{Ending, Failure, Status};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write them in
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> Ending {
    let write = || {
        std::fs::create_dir_all(&folder)?;
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            clap_complete::generate_to(shell, &mut super::Cli::command(), "gridlight", &folder)?;
        }
        clap_mangen::generate_to(super::Cli::command(), &folder)
    };
    write().map(|()| Status::Done).map_err(Failure::about(&folder))
}
