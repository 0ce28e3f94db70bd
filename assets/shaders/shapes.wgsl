// Draws egui's meshes in place of bevy_egui's shader, which leaves dark fringes on a light ground
// and converts the colour of every pixel twice. SOLID is for areas of plain colour.

struct View {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

struct Point {
    @builtin(position) clip: vec4<f32>,
    // In linear light, multiplied by its alpha.
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) lightness: f32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var font: texture_2d<f32>;
@group(1) @binding(1) var font_sampler: sampler;

@vertex
fn vs_main(@location(0) place: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Point {
    let srgb = min(tint.rgb / max(tint.a, 0.001), vec3(1.0));
    let linear = select(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb > vec3(0.04045));
    let clip = vec4(place * view.scale + view.shift, 0.0, 1.0);
    return Point(clip, vec4(linear * tint.a, tint.a), uv, smoothstep(0.35, 0.65, srgb.g));
}

@fragment
fn fs_main(point: Point) -> @location(0) vec4<f32> {
#ifdef SOLID
    return point.colour;
#else
    // Blending in linear light would thin dark text and thicken light text, so its coverage is
    // bent the other way. Plain shapes point at the font's corner, which is opaque.
    let texel = textureSampleLevel(font, font_sampler, point.uv, 0.0).a;
    let glyph = texel + texel * (1.0 - texel) * (0.9 - 1.7 * point.lightness);
    // A rounded corner runs from -1 at its centre to -2 at its rim.
    let corner = saturate((1.0 - length(point.uv + 1.0)) / max(abs(dpdx(point.uv.x)), 1e-6) + 0.5);
    return point.colour * select(glyph, corner, point.uv.x < -0.5);
#endif
}
