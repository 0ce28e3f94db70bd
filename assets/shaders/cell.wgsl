// One cell of a board: its fill, ring, glow, digit and notes. A cell pays only for what it has:
// TEXT, RING and GLOW are compiled in as needed, and only a glow is blended.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// Colours are in linear light.
struct Cell {
    fill: vec4<f32>,
    // What shows beyond the rounded corners.
    ground: vec4<f32>,
    ink: vec4<f32>,
    ring: vec4<f32>,
    note_ink: vec4<f32>,
    lit_ink: vec4<f32>,
    // In pixels: half the cell's width and height, the margin for its glow, and its corners' radius.
    shape: vec4<f32>,
    // The digit's column and row in the atlas, its scale, and whether the corner is folded.
    glyph: vec4<f32>,
    // The notes as bits, and the number of the lit one.
    notes: vec4<u32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cell: Cell;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var atlas_sampler: sampler;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let side = cell.shape.x * 2.0;
    let pixel = (mesh.uv * 2.0 - 1.0) * (cell.shape.xy + cell.shape.z);
    let corner = abs(pixel) - cell.shape.xy + cell.shape.w;
    let distance = length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - cell.shape.w;
    let inside = saturate(0.5 - distance);
    let place = pixel / side + 0.5;
    var colour = cell.fill.rgb;

#ifdef GLOW
    let falloff = max(0.0, 1.0 - abs(distance) / (side * 0.24));
    let glow = falloff * falloff * falloff * 0.5 * cell.ring.a;
    colour = mix(colour, cell.ring.rgb, glow * 0.7);
#endif

#ifdef TEXT
    // The atlas has a tile for each digit in three weights, and a last row of notes in their places.
    let ninth = vec2<u32>(clamp((place - 0.5) / 0.29 + 1.5, vec2(0.0), vec2(2.0)));
    let note = ninth.y * 3u + ninth.x;
    let noted = ((cell.notes.x >> note) & 1u) == 1u;
    let tile = select(cell.glyph.xy, vec2(f32(note), 3.0), noted);
    let ink = select(cell.ink, select(cell.note_ink, cell.lit_ink, note == cell.notes.y), noted);
    let within = clamp(select((place - 0.5) / cell.glyph.z + 0.5, place, noted), vec2(0.01), vec2(0.99));
    let coverage = textureSampleLevel(atlas, atlas_sampler, (tile + within) / vec2(9.0, 4.0), 0.0).r * ink.a;
    // Mixing square roots is nearly mixing in sRGB, which keeps the weight of the text.
    colour = mix(sqrt(colour), sqrt(ink.rgb), coverage);
    colour *= colour;
#endif

#ifdef RING
    let ring = saturate(distance + max(side * 0.04, 1.5) + 0.5);
    let fold = saturate((place.x - place.y - 0.72) * side) * cell.glyph.w;
    colour = mix(colour, cell.ring.rgb, max(ring, fold) * cell.ring.a);
#endif

#ifdef GLOW
    return vec4(mix(cell.ring.rgb, colour, inside), max(inside, glow));
#else
    return vec4(mix(cell.ground.rgb, colour, inside), 1.0);
#endif
}
