// Takes the place of bevy_egui's shader, with the same bindings. That one converts colours that are
// multiplied by their alpha as if they were not, which leaves dark fringes on a light ground.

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
// Pictures are entities, so the font's is the only texture.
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
    // Blending in linear light would thin dark text and thicken light text, so its coverage is
    // bent the other way. Plain shapes point at the font's corner, which is opaque.
    let texel = textureSampleLevel(font, font_sampler, point.uv, 0.0).a;
    let bend = mix(0.9, -0.8, point.lightness);
    return point.colour * (texel + texel * (1.0 - texel) * bend);
}
