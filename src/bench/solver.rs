//! The solver benchmark.

pub fn run(_: &[std::path::PathBuf]) -> super::Outcome {
    Err("not built yet".into())
}
