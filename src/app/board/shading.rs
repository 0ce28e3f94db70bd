//! What a cell shows just now, on its way to what it should.

use bevy::math::VectorSpace;
use bevy::prelude::*;

use crate::media::palette::Colour;

/// Nearer than this to its target, a value has arrived.
const ARRIVED: f32 = 0.01;

/// Colours are sRGB, from 0 to 1.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Shading {
    pub fill: Vec4,
    /// Laid over the fill.
    pub flash: Vec4,
    pub ring: Vec4,
    /// How far the corner is folded.
    pub fold: f32,
    /// The digit and its weight, as a column and row of the atlas. They stay while it fades.
    pub tile: UVec2,
    pub ink: Vec4,
    pub scale: f32,
}

pub fn vector(colour: Colour) -> Vec4 {
    Vec4::from_array(colour.0.map(f32::from)) / 255.0
}

/// The shader mixes the square roots of linear light.
pub fn for_shader(srgb: Vec4) -> Vec4 {
    LinearRgba::from(Srgba::from_vec4(srgb)).to_vec3().map(f32::sqrt).extend(srgb.w)
}

/// The value `pace` of the way to its target, or the target if that is near.
pub fn eased<V: bevy::math::NormedVectorSpace<Scalar = f32>>(value: V, target: V, pace: f32) -> V {
    let next = VectorSpace::lerp(value, target, pace);
    if next.distance(target) < ARRIVED { target } else { next }
}
