// A picture in sRGB. It is filtered as it is and converted once, not once for each texel read.
// With BLENDED, its colours are multiplied by its alpha.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture_sampler: sampler;

fn linear(srgb: vec3<f32>) -> vec3<f32> {
    return select(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb > vec3(0.04045));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let texel = textureSampleLevel(picture, picture_sampler, mesh.uv, 0.0);
#ifdef BLENDED
    return vec4(linear(texel.rgb / max(texel.a, 0.001)), texel.a);
#else
    return vec4(linear(texel.rgb), 1.0);
#endif
}
