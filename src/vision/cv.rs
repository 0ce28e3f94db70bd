//! The adapter for OpenCV. Its errors mean a bad size, so they come out as `None`.

use std::sync::Once;

use image::GrayImage;
use opencv::boxed_ref::{BoxedRef, BoxedRefMut};
use opencv::core::{self, Mat, Scalar, Size, Vec2f, Vec3b, Vector};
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
        let area = imgproc::contour_area_def(&contour).ok()? as f32;
        let points = contour.as_slice().iter().map(|p| point(p.x as f32, p.y as f32));
        (area >= least).then(|| (points.collect(), area))
    });
    Some(large.collect())
}

/// A plane `width` wide whose pixels come from these places in `plane`.
pub fn flatten(plane: &GrayImage, places: &[Point], width: u32) -> Option<GrayImage> {
    let height = places.len() as u32 / width;
    let places: Vec<Vec2f> = places.iter().map(|place| [place.x, place.y].into()).collect();
    let map = Mat::new_rows_cols_with_data(height as i32, width as i32, &places).ok()?;
    let (source, smooth, edge) = (view(plane)?, imgproc::INTER_LINEAR, core::BORDER_REPLICATE);
    produce((width, height), |out| {
        imgproc::remap(&source, out, &map, &core::no_array(), smooth, edge, Scalar::default())
    })
}
