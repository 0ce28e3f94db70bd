//! The `gridlight` program.

fn main() -> std::process::ExitCode {
    gridlight::run()
}
