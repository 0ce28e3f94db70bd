//! The adapter for OpenCV. Its errors mean a bad size, so they come out as `None`. It calls
//! only what is the same from OpenCV 4.6 to 5: the `_def` forms, and nothing that moved to `geometry`.

use std::sync::Once;

use image::GrayImage;
use opencv::boxed_ref::{BoxedRef, BoxedRefMut};
use opencv::core::{self, Mat, Size, Vec3b, Vector};
use opencv::imgproc;

use super::SURROUNDINGS;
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
    let rows = picture.height() as i32;
    let columns = picture.width() as i32;
    let colour = Mat::new_rows_cols_with_bytes::<Vec3b>(rows, columns, picture).ok()?;
    produce(picture.dimensions(), |out| {
        imgproc::cvt_color_def(&colour, out, imgproc::COLOR_RGB2GRAY)
    })
}

/// The plane at half its size, less any odd row or column.
pub fn halve(plane: &GrayImage) -> Option<GrayImage> {
    let width = plane.width() / 2;
    let height = plane.height() / 2;
    let whole = view(plane)?;
    let even = Mat::roi(&whole, core::Rect::new(0, 0, width as i32 * 2, height as i32 * 2)).ok()?;
    let size = Size::new(width as i32, height as i32);
    produce((width, height), |out| imgproc::resize(&even, out, size, 0.0, 0.0, imgproc::INTER_AREA))
}

/// The mean of each pixel and its eight neighbours.
pub fn blur(plane: &GrayImage) -> Option<GrayImage> {
    let source = view(plane)?;
    produce(plane.dimensions(), |out| imgproc::blur_def(&source, out, Size::new(3, 3)))
}

/// An operation on the square round each pixel, whose side is `side` or the odd number above.
fn morph(plane: &GrayImage, operation: i32, side: u32) -> Option<GrayImage> {
    let source = view(plane)?;
    let size = Size::new(side as i32 | 1, side as i32 | 1);
    let square = imgproc::get_structuring_element_def(imgproc::MORPH_RECT, size).ok()?;
    produce(plane.dimensions(), |out| imgproc::morphology_ex_def(&source, out, operation, &square))
}

/// The lightest pixel in the square round each.
pub fn dilate(plane: &GrayImage, side: u32) -> Option<GrayImage> {
    morph(plane, imgproc::MORPH_DILATE, side)
}

/// The darkest pixel in the square round each.
pub fn erode(plane: &GrayImage, side: u32) -> Option<GrayImage> {
    morph(plane, imgproc::MORPH_ERODE, side)
}

/// Marks the pixels that are darker than their surroundings by `margin`, or lighter if it is negative.
pub fn threshold(plane: &GrayImage, margin: f32) -> Option<GrayImage> {
    let source = view(plane)?;
    let side = if margin < 0.0 { imgproc::THRESH_BINARY } else { imgproc::THRESH_BINARY_INV };
    let mean = imgproc::ADAPTIVE_THRESH_MEAN_C;
    produce(plane.dimensions(), |out| {
        imgproc::adaptive_threshold(
            &source,
            out,
            255.0,
            mean,
            side,
            SURROUNDINGS as i32,
            margin.into(),
        )
    })
}

/// The corners of the edge of every marked region, and of every hole in one.
pub fn contours(mask: &GrayImage) -> Option<Vec<Vec<[i32; 2]>>> {
    let mut contours = Vector::<Vector<core::Point>>::new();
    let with_holes = imgproc::RETR_LIST;
    let only_corners = imgproc::CHAIN_APPROX_SIMPLE;
    imgproc::find_contours_def(&view(mask)?, &mut contours, with_holes, only_corners).ok()?;
    let corners =
        |contour: Vector<core::Point>| contour.as_slice().iter().map(|at| [at.x, at.y]).collect();
    Some(contours.into_iter().map(corners).collect())
}
