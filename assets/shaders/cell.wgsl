// One cell of a board: its fill, ring, glow, digit and notes. A cell pays only for what it has:
// DIGIT, NOTES, RING and GLOW are compiled in as needed, and only a glow is blended.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// Colours are square roots of linear light. Mixing those is nearly mixing in sRGB, which keeps the
// weight of the text.
struct Cell {
    fill: vec4<f32>,
    // What shows beyond the rounded corners.
    ground: vec4<f32>,
    ink: vec4<f32>,
    ring: vec4<f32>,
    note_ink: vec4<f32>,
    lit_ink: vec4<f32>,
    // In pixels: the margin for the cell's glow, its side, and its corners' radius.
    margin: f32,
    side: f32,
    radius: f32,
    // How far the corner is folded.
    fold: f32,
    // The digit's column and row in the atlas.
    tile: vec2<f32>,
    scale: f32,
    // The notes as bits, and the number of the lit one.
    notes: u32,
    lit_note: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cell: Cell;
// A tile of the cell's size for each digit in three weights, and a last row of notes in their places.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas: texture_2d<f32>;

// Shares of the cell's side.
const GLOW_REACH = 0.24;
const NOTE_STEP = 0.29;
const RING_WIDTH = 0.04;
const FOLD_START = 0.72;
const GLOW_OPACITY = 0.5;
const NOTES_ROW = 3.0;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let side = cell.side;
    let half = side / 2.0;
    let pixel = (mesh.uv * 2.0 - 1.0) * (half + cell.margin);
    let corner = abs(pixel) - half + cell.radius;
    let distance = length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - cell.radius;
    let inside = saturate(0.5 - distance);
    var colour = cell.fill.rgb;

#ifdef GLOW
    let falloff = max(0.0, 1.0 - abs(distance) / (side * GLOW_REACH));
    let glow = falloff * falloff * falloff * GLOW_OPACITY * cell.ring.a;
    colour = mix(colour, cell.ring.rgb, glow);
#endif

#ifdef DIGIT
    var tile = cell.tile;
    var ink = cell.ink;
    var within = pixel / cell.scale;
#ifdef NOTES
    let ninth = vec2<u32>(clamp(pixel / (side * NOTE_STEP) + 1.5, vec2(0.0), vec2(2.0)));
    let note = ninth.y * 3u + ninth.x;
    let noted = ((cell.notes >> note) & 1u) == 1u;
    tile = select(tile, vec2(f32(note), NOTES_ROW), noted);
    ink = select(ink, select(cell.note_ink, cell.lit_ink, note == cell.lit_note), noted);
    within = select(within, pixel, noted);
#endif
    let texel = tile * side + clamp(within + half, vec2(0.5), vec2(side - 0.5));
    colour = mix(colour, ink.rgb, textureLoad(atlas, vec2<i32>(texel), 0).r * ink.a);
#endif

#ifdef RING
    let ring = saturate(distance + max(side * RING_WIDTH, 1.5) + 0.5);
    let fold = saturate(pixel.x - pixel.y - side * FOLD_START) * cell.fold;
    colour = mix(colour, cell.ring.rgb, max(ring, fold) * cell.ring.a);
#endif

#ifdef GLOW
    colour = mix(cell.ring.rgb, colour, inside);
    return vec4(colour * colour, max(inside, glow));
#else
    colour = mix(cell.ground.rgb, colour, inside);
    return vec4(colour * colour, 1.0);
#endif
}
