//! Text files, line by line: lists, grids, tables, pencil marks and forum posts.

mod arrange;
mod classify;
mod columns;
mod lines;
mod page;
mod remark;
mod row;
mod shelf;
mod square;
mod symbols;

pub use classify::Line;
pub use lines::Lines;
pub use page::read_faultless;
