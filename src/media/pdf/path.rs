//! Outlines, from tiny-skia's form to PDF's.

use pdf_writer::Content;
use tiny_skia::{Path, PathSegment};

/// Adds a path whose y runs down from `top`. In a PDF it runs up.
pub fn trace(content: &mut Content, path: &Path, top: f32) {
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, top - to.y),
            PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) => {
                content.line_to(to.x, top - to.y)
            }
            PathSegment::CubicTo(first, second, to) => {
                content.cubic_to(first.x, top - first.y, second.x, top - second.y, to.x, top - to.y)
            }
            PathSegment::Close => content.close_path(),
        };
    }
}
