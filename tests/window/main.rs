//! The real window on a display of its own, driven by real keys and clicks.
#![cfg(all(target_os = "linux", feature = "app"))]

mod desk;
mod keyboard;
mod looks;
mod modes;
mod play;
mod system;
mod webcam;

const FIRST: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
