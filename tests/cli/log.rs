//! The log.

use crate::support::{FIRST, Run, SOLVED, command};

#[test]
fn the_log_goes_to_standard_error_and_only_when_asked_for() {
    let solve = |filter| Run::of(command().args(["solve", FIRST]).env("RUST_LOG", filter));
    let logged = solve("gridlight=debug");
    logged.assert_said(0, env!("CARGO_PKG_VERSION"));
    assert_eq!(logged.stdout.trim(), SOLVED);
    solve("").assert_quiet_success();
    Run::of(command().args(["solve", FIRST])).assert_quiet_success();
}
