//! Real cameras: the adapter for nokhwa, which lists them on every system.
//!
//! On macOS and Windows it films too. On Linux its way of opening a camera fails on a fractional
//! rate or a format left by another program, never returns from a range of rates, and hides the
//! rows' padding, so there a listed camera is opened through `v4l`, the crate beneath it.

#[cfg(target_os = "linux")]
mod linux;
// Linux builds this for its tests, so that it is compiled and run on every system.
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
#[cfg(all(test, target_os = "linux"))]
mod tests;

#[cfg(target_os = "linux")]
pub use linux::System;
#[cfg(not(target_os = "linux"))]
pub use portable::System;
