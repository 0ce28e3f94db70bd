//! Draws overlays on pictures, as the window does on the GPU.

use std::ops::Range;

use image::imageops::sample_bilinear;
use image::{Rgb, Rgba, RgbaImage};

use super::flat::side_for;
use super::lettering::Letterer;
use super::marks::{Aid, Marks};
use super::mesh::{triangles, vertices};
use crate::media::Picture;
use crate::vision::geometry::{Point, point};
use crate::vision::scan::Board;

/// Moves a pixel off any edge that two triangles share, so that it is not painted twice.
const NUDGE: Point = point(0.0013, 0.0007);

/// A drawing, and what it was made for.
struct Prepared {
    marks: Marks,
    side: u32,
    flat: RgbaImage,
    triangles: Vec<[u16; 3]>,
}

impl Prepared {
    fn new(marks: Marks, side: u32) -> Self {
        let flat = marks.drawing(side);
        Self { marks, side, triangles: triangles(&flat), flat }
    }
}

/// Keeps its last drawing, which the next frame of a clip can usually use again.
#[derive(Default)]
pub struct Painter {
    last: Option<Prepared>,
    letterer: Letterer,
}

impl Painter {
    pub fn paint(&mut self, picture: &mut Picture, board: &Board, aid: Aid) {
        let page = board.reading.transcript();
        let lettering = self.letterer.follow(picture, &board.lattice, &page);
        let marks = Marks { page, aid, lettering };
        let side = side_for(&board.lattice, 1.0);
        self.last.take_if(|last| last.marks != marks || last.side != side);
        let prepared = self.last.get_or_insert_with(|| Prepared::new(marks, side));
        let vertices = vertices(&board.lattice);
        for triangle in &prepared.triangles {
            let corners = triangle.map(|index| vertices[usize::from(index)]);
            let in_image = corners.map(|(image, _)| image);
            let in_flat = corners.map(|(_, flat)| flat);
            paint_triangle(picture, in_image, &prepared.flat, in_flat);
        }
    }
}

/// Each pixel is so far along the triangle's two sides from its first corner. It takes its ink from
/// as far along the same sides in the flat drawing.
fn paint_triangle(
    picture: &mut Picture,
    in_image: [Point; 3],
    flat: &RgbaImage,
    in_flat: [Point; 3],
) {
    let [corner, second, third] = in_image;
    let side_u = second - corner;
    let side_v = third - corner;
    let area = side_u.cross(side_v);
    let columns = pixels_spanned(in_image.map(|place| place.x), picture.width());
    let rows = pixels_spanned(in_image.map(|place| place.y), picture.height());
    for y in rows {
        for x in columns.clone() {
            let offset = point(x as f32, y as f32) + NUDGE - corner;
            let u = offset.cross(side_v) / area;
            let v = side_u.cross(offset) / area;
            let is_inside = u >= 0.0 && v >= 0.0 && u + v <= 1.0;
            let source = in_flat[0] + (in_flat[1] - in_flat[0]) * u + (in_flat[2] - in_flat[0]) * v;
            if is_inside && let Some(ink) = sample_bilinear(flat, source.x, source.y) {
                lay_over(picture.get_pixel_mut(x, y), ink);
            }
        }
    }
}

/// The whole numbers between the least and the greatest of three, and below `size`.
fn pixels_spanned([a, b, c]: [f32; 3], size: u32) -> Range<u32> {
    let first = a.min(b).min(c).ceil() as u32;
    let end = a.max(b).max(c).ceil() as u32;
    first..end.min(size)
}

/// Blends ink whose alpha is premultiplied.
pub fn lay_over(paper: &mut Rgb<u8>, ink: Rgba<u8>) {
    let showing = u32::from(255 - ink[3]);
    for (paper, ink) in paper.0.iter_mut().zip(ink.0) {
        *paper = ink.saturating_add((u32::from(*paper) * showing / 255) as u8);
    }
}
