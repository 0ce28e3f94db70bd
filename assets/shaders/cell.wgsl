// One cell of a board: its fill, ring, glow, digit and notes. Colours arrive in sRGB and are mixed
// there, so that text has the weight that it has in the panels.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Cell {
    fill: vec4<f32>,
    ink: vec4<f32>,
    ring: vec4<f32>,
    flash: vec4<f32>,
    note_ink: vec4<f32>,
    lit_ink: vec4<f32>,
    // The cell's side, the quad's side and the corner's radius in pixels, and the glow's strength.
    shape: vec4<f32>,
    // The digit's column and row in the atlas, its scale, and whether the corner is folded.
    glyph: vec4<f32>,
    // The notes as bits, and the number of the lit one.
    notes: vec4<u32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cell: Cell;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var atlas_sampler: sampler;

// The atlas has a tile for each digit in three weights, and a last row of notes in their places.
fn coverage(tile: vec2<f32>, place: vec2<f32>) -> f32 {
    let uv = (tile + clamp(place, vec2(0.01), vec2(0.99))) / vec2(9.0, 4.0);
    return textureSampleLevel(atlas, atlas_sampler, uv, 0.0).r;
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let side = cell.shape.x;
    let pixel = (mesh.uv - 0.5) * cell.shape.y;
    let corner = abs(pixel) - side / 2.0 + cell.shape.z;
    let distance = length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - cell.shape.z;
    let place = pixel / side + 0.5;

    let falloff = max(0.0, 1.0 - abs(distance) / (side * 0.24));
    let glow = falloff * falloff * cell.shape.w * cell.ring.a;
    var colour = mix(cell.fill.rgb, cell.flash.rgb, cell.flash.a);
    colour = mix(colour, cell.ring.rgb, glow * 0.7);

    // A tile is either the digit's or that of the note whose ninth of the cell this is.
    let ninth = vec2<u32>(clamp((place - 0.5) / 0.29 + 1.5, vec2(0.0), vec2(2.0)));
    let note = ninth.y * 3u + ninth.x;
    let noted = ((cell.notes.x >> note) & 1u) == 1u;
    let tile = select(cell.glyph.xy, vec2(f32(note), 3.0), noted);
    let ink = select(cell.ink, select(cell.note_ink, cell.lit_ink, note == cell.notes.y), noted);
    let within = select((place - 0.5) / cell.glyph.z + 0.5, place, noted);
    colour = mix(colour, ink.rgb, coverage(tile, within) * ink.a);

    let ring = saturate(distance + max(side * 0.04, 1.5) + 0.5);
    let fold = saturate((place.x - place.y - 0.72) * side) * cell.glyph.w;
    colour = mix(colour, cell.ring.rgb, max(ring, fold) * cell.ring.a);

    let inside = saturate(0.5 - distance);
    let alpha = max(inside, glow * glow);
    colour = mix(cell.ring.rgb, colour, select(1.0, inside, cell.shape.w > 0.0));
    let linear = select(colour / 12.92, pow((colour + 0.055) / 1.055, vec3(2.4)), colour > vec3(0.04045));
    return vec4(linear, alpha);
}
