//! Files as people save them, and as they get mangled.

mod faults;
mod files;
mod forms;
mod saves;
mod variants;
