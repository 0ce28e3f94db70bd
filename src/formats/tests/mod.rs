//! Files as people save them, and as they get mangled.

mod faults;
mod files;
mod forms;
mod round_trip;
mod saves;
mod setters;
mod sizes;
mod variants;
