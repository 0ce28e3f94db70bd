// One cell of a board: its fill, ring, glow, digit and notes. A cell pays only for what it has:
// DIGIT, NOTES, RING, GLOW and DECOR are compiled in as needed, and only a glow is blended.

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
    // In pixels: the margin for the cell's glow, its side, and its corners' radius.
    margin: f32,
    side: f32,
    radius: f32,
    ring_width: f32,
    // How far the corner is folded.
    fold: f32,
    // The digit's column and row in the atlas.
    tile: vec2<f32>,
    scale: f32,
    // The notes as bits.
    notes: u32,
    // The notes' places: how many lie across and down, the pixels from one to the next, and where
    // the first begins from the cell's middle.
    note_grid: vec2<f32>,
    note_step: vec2<f32>,
    note_start: vec2<f32>,
    // Where the decor begins, in the window's pixels.
    decor_start: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> cell: Cell;
// A tile of the cell's size for each digit in three weights, and a last row of notes in their places.
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas: texture_2d<f32>;
// The board's lines and signs, pixel for pixel, with straight alpha.
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var decor: texture_2d<f32>;

// Shares of the cell's side.
const GLOW_REACH = 0.24;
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
    var glow = falloff * falloff * falloff * GLOW_OPACITY * cell.ring.a;
    colour = mix(colour, cell.ring.rgb, glow);
#endif

#ifdef RING
    let ring = saturate(distance + max(cell.ring_width, 1.5) + 0.5);
    let fold = saturate(pixel.x - pixel.y - side * FOLD_START) * cell.fold;
    let ringed = max(ring, fold) * cell.ring.a;
    colour = mix(colour, cell.ring.rgb, ringed);
#endif

#ifdef DECOR
    let place = mesh.position.xy - cell.decor_start;
    let last = vec2<f32>(textureDimensions(decor)) - 0.5;
    let drawn = textureLoad(decor, vec2<i32>(clamp(place, vec2(0.5), last)), 0);
    colour = mix(colour, drawn.rgb, drawn.a);
#ifdef GLOW
    // Beyond the cell, too, the glow lies under the decor.
    glow *= 1.0 - drawn.a;
#endif
#endif

#ifdef DIGIT
    var tile = cell.tile;
    var ink = cell.ink;
    var within = pixel / cell.scale;
#ifdef NOTES
    let slot = clamp(floor((pixel - cell.note_start) / cell.note_step), vec2(0.0), cell.note_grid - 1.0);
    let note = u32(slot.y * cell.note_grid.x + slot.x);
    let noted = ((cell.notes >> note) & 1u) == 1u;
    tile = select(tile, vec2(f32(note), NOTES_ROW), noted);
    ink = select(ink, cell.note_ink, noted);
    within = select(within, pixel, noted);
#ifdef RING
    // A folded corner covers the note there.
    ink.a *= 1.0 - ringed;
#endif
#endif
    let texel = tile * side + clamp(within + half, vec2(0.5), vec2(side - 0.5));
    colour = mix(colour, ink.rgb, textureLoad(atlas, vec2<i32>(texel), 0).r * ink.a);
#endif

#ifdef GLOW
    colour = mix(cell.ring.rgb, colour, inside);
    return vec4(colour * colour, max(inside, glow));
#else
#ifndef DECOR
    // A ruled board's cells are square, and fill their quads.
    colour = mix(cell.ground.rgb, colour, inside);
#endif
    return vec4(colour * colour, 1.0);
#endif
}
