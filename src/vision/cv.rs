//! The adapter for OpenCV. Its errors mean a bad size, so they come out as `None`. It calls
//! only what is the same from OpenCV 4.6 to 5: the `_def` forms, and nothing that moved to `geometry`.

use std::sync::Once;

use image::GrayImage;
use opencv::boxed_ref::{BoxedRef, BoxedRefMut};
use opencv::core::{self, Mat, Size, Vec2f, Vec3b, Vector};
use opencv::imgproc;

use super::geometry::{Point, point};
use crate::media::Picture;

fn view(plane: &GrayImage) -> Option<BoxedRef<'_, Mat>> {
    Mat::new_rows_cols_with_data(plane.height() as i32, plane.width() as i32, plane).ok()
}

/// Runs an operation that writes a plane of the given size.
fn produce(
    (width, height): (u32, u32),
    operation: impl FnOnce(&mut BoxedRefMut<'_, Mat>) -> opencv::Result<()>,
) -> Option<GrayImage> {
    // Recognition has a thread of its own, and a pool would only compete with the window.
    static ONE_THREAD: Once = Once::new();
    ONE_THREAD.call_once(|| drop(core::set_num_threads(0)));
    let mut plane = GrayImage::new(width, height);
    let mut out = Mat::new_rows_cols_with_data_mut(height as i32, width as i32, &mut plane).ok()?;
    operation(&mut out).ok()?;
    drop(out);
    Some(plane)
}

pub fn grey(picture: &Picture) -> Option<GrayImage> {
    let (rows, columns) = (picture.height() as i32, picture.width() as i32);
    let colour = Mat::new_rows_cols_with_bytes::<Vec3b>(rows, columns, picture).ok()?;
    produce(picture.dimensions(), |out| {
        imgproc::cvt_color_def(&colour, out, imgproc::COLOR_RGB2GRAY)
    })
}

/// The plane at half its size, less any odd row or column.
pub fn halve(plane: &GrayImage) -> Option<GrayImage> {
    let (width, height) = (plane.width() / 2, plane.height() / 2);
    let whole = view(plane)?;
    let even = Mat::roi(&whole, core::Rect::new(0, 0, width as i32 * 2, height as i32 * 2)).ok()?;
    let size = Size::new(width as i32, height as i32);
    produce((width, height), |out| imgproc::resize(&even, out, size, 0.0, 0.0, imgproc::INTER_AREA))
}

/// Marks the pixels that are darker than their surroundings by `margin`, or lighter if it is negative.
pub fn threshold(plane: &GrayImage, margin: f32, smooth: bool) -> Option<GrayImage> {
    let smoothed;
    let mut source = view(plane)?;
    if smooth {
        let blur =
            |out: &mut BoxedRefMut<'_, Mat>| imgproc::blur_def(&source, out, Size::new(3, 3));
        smoothed = produce(plane.dimensions(), blur)?;
        source = view(&smoothed)?;
    }
    let side = if margin < 0.0 { imgproc::THRESH_BINARY } else { imgproc::THRESH_BINARY_INV };
    let mean = imgproc::ADAPTIVE_THRESH_MEAN_C;
    produce(plane.dimensions(), |out| {
        imgproc::adaptive_threshold(&source, out, 255.0, mean, side, 11, margin.into())
    })
}

/// The outlines of the marked regions and of their holes that enclose at least `least` pixels,
/// each with that area.
pub fn outlines(mask: &GrayImage, least: f32) -> Option<Vec<(Vec<Point>, f32)>> {
    let mut contours = Vector::<Vector<core::Point>>::new();
    let (all, corners) = (imgproc::RETR_LIST, imgproc::CHAIN_APPROX_SIMPLE);
    imgproc::find_contours_def(&view(mask)?, &mut contours, all, corners).ok()?;
    let large = contours.iter().filter(|contour| contour.len() >= 4).filter_map(|contour| {
        let corners = contour.as_slice();
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let twice: i64 = sides.map(|(a, b)| i64::from(a.x + b.x) * i64::from(b.y - a.y)).sum();
        let area = twice.abs() as f32 / 2.0;
        let points = corners.iter().map(|p| point(p.x as f32, p.y as f32));
        (area >= least).then(|| (points.collect(), area))
    });
    Some(large.collect())
}

/// A plane `width` wide whose pixels come from these places in `plane`.
pub fn flatten(plane: &GrayImage, places: &[Point], width: u32) -> Option<GrayImage> {
    let height = places.len() as u32 / width;
    let [right, bottom] = [plane.width(), plane.height()].map(|side| side.saturating_sub(1) as f32);
    let inside = |place: &Point| [place.x.clamp(0.0, right), place.y.clamp(0.0, bottom)].into();
    let places: Vec<Vec2f> = places.iter().map(inside).collect();
    let map = Mat::new_rows_cols_with_data(height as i32, width as i32, &places).ok()?;
    let source = view(plane)?;
    produce((width, height), |out| {
        imgproc::remap_def(&source, out, &map, &core::no_array(), imgproc::INTER_LINEAR)
    })
}
