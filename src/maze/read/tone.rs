//! How much each pixel looks like floor, whatever the light, the colours and the noise.

use image::GrayImage;

use super::even::even_out;
use super::grey::{self, luma};
use super::levels::Split;
use super::marks::Marks;
use super::{sheet, walls};
use crate::maze::plan::{Plan, wall_if};
use crate::media::Picture;

/// The thresholds to try on a photo. The first seals faint thin walls; the last opens narrow
/// corridors.
const THRESHOLDS: [u8; 3] = [170, 145, 120];
/// The one that a picture in black and white needs.
const MID_GREY: u8 = 128;

pub struct Tone<'a> {
    picture: &'a Picture,
    /// From 0 for wall to 255 for floor. `None` for a picture in black and white, which needs no
    /// more than its luma, and may be too large to copy.
    plane: Option<GrayImage>,
    pub dark_walls: bool,
}

impl<'a> Tone<'a> {
    pub fn new(picture: &'a Picture, marks: &Marks) -> Self {
        if grey::is_two_tone(picture) {
            let dark_walls = !walls::are_light(picture, None, marks);
            return Self { picture, plane: None, dark_walls };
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
        match &self.plane {
            Some(plane) => self.plan_of(plane, |value| value < threshold),
            None => {
                let dark_walls = self.dark_walls;
                let is_wall = move |colour| (luma(colour) < threshold) == dark_walls;
                self.plan_of(grey::colours(self.picture), is_wall)
            }
        }
    }

    /// The plan of a value for each pixel.
    fn plan_of<T: Copy>(&self, values: &[T], is_wall: impl Fn(T) -> bool) -> Plan {
        let (width, height) = self.picture.dimensions();
        Plan::from_rows(width, height, |y, row| {
            for (place, &value) in row.iter_mut().zip(&values[y as usize * width as usize..]) {
                *place = wall_if(is_wall(value));
            }
        })
    }
}
