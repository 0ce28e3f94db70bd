//! A maze kept in the text of the PNG that shows it, so that it opens with its ends and its mud.

use std::io::{BufRead, Seek};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::graph::Graph;
use super::stored::Stored;
use crate::media::Picture;

const KEYWORD: &str = "Gridlight-maze";
const VERSION: u32 = 1;
/// Several times the text of the largest maze that can be made.
const MOST_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Note {
    version: u32,
    /// Some editors keep a picture's text when they change its pixels.
    checksum: u32,
    maze: Stored,
}

fn checksum(picture: &Picture) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(picture);
    crc.sum()
}

pub fn png(picture: &Picture, graph: Option<&Graph>) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    if let Some(graph) = graph {
        let maze = Stored::new(graph.clone().into());
        let note = Note { version: VERSION, checksum: checksum(picture), maze };
        encoder.add_ztxt_chunk(KEYWORD.into(), serde_json::json!(note).to_string())?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture)?;
    writer.finish()?;
    Ok(bytes)
}

/// The maze in a file whose pixels are `picture`. Without one, those are still there to be read.
pub fn embedded(file: impl BufRead + Seek, picture: &Picture) -> Option<Arc<Graph>> {
    let reader = png::Decoder::new(file).read_info().ok()?;
    let mut chunks = reader.info().compressed_latin1_text.iter();
    let mut chunk = chunks.find(|chunk| chunk.keyword == KEYWORD)?.clone();
    chunk.decompress_text_with_limit(MOST_BYTES).ok()?;
    let note: Note = serde_json::from_str(&chunk.get_text().ok()?).ok()?;
    (note.version == VERSION && note.checksum == checksum(picture)).then(|| note.maze.graph())
}
