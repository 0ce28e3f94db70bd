// A rectangle under the panels. It is a slab of one colour with round corners, or with PICTURE part
// of a picture. With BLENDED too, the picture's colours are multiplied by its alpha.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Quad {
    // In linear light: the slab's colour, and what shows beyond its corners.
    fill: vec4<f32>,
    ground: vec4<f32>,
    // In the window's pixels: left, top, right and bottom.
    bounds: vec4<f32>,
    // The picture's coordinates at the top left and bottom right.
    part: vec4<f32>,
    radius: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> quad: Quad;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

fn to_linear(srgb: vec3<f32>) -> vec3<f32> {
    return select(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb > vec3(0.04045));
}

// How much of a pixel lies within the bounds and their round corners.
fn coverage(pixel: vec2<f32>) -> f32 {
    let beyond = max(quad.bounds.xy - pixel, pixel - quad.bounds.zw) + quad.radius;
    return saturate(0.5 + quad.radius - length(max(beyond, vec2(0.0))));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
#ifdef PICTURE
    // It is filtered in sRGB and converted once, not once for each texel read.
    let texel = textureSampleLevel(picture, picture_sampler, mix(quad.part.xy, quad.part.zw, mesh.uv), 0.0);
#ifdef BLENDED
    return vec4(to_linear(texel.rgb / max(texel.a, 0.001)), texel.a * coverage(mesh.position.xy));
#else
    return vec4(to_linear(texel.rgb), 1.0);
#endif
#else
    return mix(quad.ground, quad.fill, coverage(mesh.position.xy));
#endif
}
