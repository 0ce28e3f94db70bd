//! The lessons that come with Gridlight, which are files like any other.

use std::sync::{Arc, LazyLock};

use super::Lesson;

macro_rules! files {
    ($($name:literal,)*) => {
        &[$(include_bytes!(concat!("../../../assets/lessons/", $name, ".json")),)*]
    };
}

/// In the order of a course.
pub(super) const FILES: &[&[u8]] = files![
    "whole-tree",
    "backtracking",
    "tightest-cell",
    "heap",
    "propagation",
    "dancing-links",
    "worst-case",
    "thinking",
    "no-answer",
    "queue-and-stack",
    "mud",
    "a-star",
    "carving",
];

/// The place of the lesson that has a key of its own.
pub const WHOLE_TREE: usize = 0;

pub fn built_in() -> &'static [Arc<Lesson>] {
    static ALL: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
        FILES.iter().filter_map(|bytes| Lesson::decode(bytes).ok()).map(Arc::new).collect()
    });
    &ALL
}
