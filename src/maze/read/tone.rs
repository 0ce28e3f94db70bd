//! How much each pixel looks like floor, whatever the light, the colours and the noise.

use image::GrayImage;

use super::even::even_out;
use super::grey;
use super::levels::Split;
use super::marks::Marks;
use super::{sheet, walls};
use crate::maze::plan::{Plan, wall_if};
use crate::maze::raster::Raster;
use crate::media::Picture;

/// The thresholds to try on a photo. The first seals faint thin walls; the last opens narrow
/// corridors.
const THRESHOLDS: [u8; 3] = [170, 145, 120];
/// The one that a picture in black and white needs.
const MID_GREY: u8 = 128;

pub struct Tone<'a> {
    picture: &'a dyn Raster,
    /// From 0 for wall to 255 for floor. `None` for a picture in black and white, which needs no
    /// more than its luma, and may be too large to copy.
    plane: Option<GrayImage>,
    pub dark_walls: bool,
}

impl<'a> Tone<'a> {
    pub fn new(picture: &'a Picture, marks: &Marks) -> Self {
        if grey::is_two_tone(picture) {
            return Self::two_tone(picture, marks);
        }
        let mut plane = grey::clearest_plane(picture);
        let dark_walls = !walls::are_light(picture, Some(&plane), marks);
        if !dark_walls {
            image::imageops::invert(&mut plane);
        }
        let tones = Split::of_plane(&plane).tones;
        match grey::small_sheet(&plane, tones) {
            Some(sheet_tones) => {
                tracing::debug!(?sheet_tones, "the maze is on a small sheet, on a light table");
                even_out(&mut plane, sheet_tones);
                sheet::erase_grain(&mut plane, THRESHOLDS[0]);
            }
            None => even_out(&mut plane, tones),
        }
        if dark_walls {
            sheet::blacken_table(picture, &mut plane);
        }
        Self { picture, plane: Some(plane), dark_walls }
    }

    pub fn two_tone(picture: &'a dyn Raster, marks: &Marks) -> Self {
        Self { picture, plane: None, dark_walls: !walls::are_light(picture, None, marks) }
    }

    pub fn is_two_tone(&self) -> bool {
        self.plane.is_none()
    }

    /// A photo's tones, from 0 for wall to 255 for floor.
    pub fn evened(&self) -> Option<&GrayImage> {
        self.plane.as_ref()
    }

    pub fn thresholds(&self) -> &'static [u8] {
        if self.is_two_tone() { &[MID_GREY] } else { &THRESHOLDS }
    }

    pub fn plan(&self, threshold: u8) -> Plan {
        let [width, height] = self.picture.size();
        let dark_walls = self.dark_walls;
        Plan::from_rows(width, height, |y, places| match &self.plane {
            Some(plane) => {
                let values = &plane.as_raw()[y as usize * width as usize..];
                fill(places, values, |value| value < threshold);
            }
            None => {
                let is_wall = |luma| (luma < threshold) == dark_walls;
                fill(places, &self.picture.lumas(y), is_wall);
            }
        })
    }
}

fn fill(places: &mut [u8], values: &[u8], is_wall: impl Fn(u8) -> bool) {
    for (place, &value) in places.iter_mut().zip(values) {
        *place = wall_if(is_wall(value));
    }
}
