//! The network in plain Rust. ort's back end of that kind does not compile for a browser, and this
//! model is only a chain of convolutions.

mod layer;
mod onnx;

use std::sync::OnceLock;

use layer::Layer;

use super::{Error, FORM, MODEL, Output, SIDE, failed};

/// So many cells go through together: enough to fill the rows of a block, and few enough to stay in
/// the processor's cache.
const BATCH: usize = 8;

static LAYERS: OnceLock<Result<Vec<Layer>, Error>> = OnceLock::new();

/// Takes the model's file, unless it has one already.
fn take_model(file: &[u8]) -> Result<&'static [Layer], Error> {
    LAYERS.get_or_init(|| onnx::layers(file).map_err(failed)).as_deref().map_err(Error::clone)
}

/// A browser compiles a function well only once it has run for a while, and goes on with a call that
/// has begun. So the model is run on some blank cells, one at a time, while the camera starts.
#[cfg(target_family = "wasm")]
pub fn warm_up(file: &[u8]) -> Result<(), Error> {
    take_model(file)?;
    (0..BATCH).try_for_each(|_| classify(&[0.0; SIDE * SIDE]).map(drop))
}

fn layers() -> Result<&'static [Layer], Error> {
    take_model(MODEL.unwrap_or_default())
}

#[cfg_attr(test, allow(dead_code, reason = "tests compare only the readings"))]
pub fn back_end() -> Result<&'static str, Error> {
    layers().map(|_| "plain Rust")
}

pub fn classify(cells: &[f32]) -> Result<Vec<Output>, Error> {
    let (scoring, shaping) = layers()?.split_last().ok_or_else(|| failed(onnx::UNKNOWN))?;
    let mut outputs = Vec::new();
    for batch in cells.chunks(SIDE * SIDE * BATCH) {
        let forms = shaping.iter().fold(batch.to_vec(), |values, layer| layer.apply(&values));
        let scores = scoring.apply(&forms);
        let pairs = forms.as_chunks::<FORM>().0.iter().zip(scores.chunks(scoring.outputs));
        outputs.extend(pairs.map(|(&form, mut scores)| Output {
            digit: take_head(&mut scores),
            hand: take_head(&mut scores),
            turn: take_head(&mut scores),
            form,
        }));
    }
    Ok(outputs)
}

/// The first of the scores, as log-probabilities.
fn take_head<const COUNT: usize>(scores: &mut &[f32]) -> [f32; COUNT] {
    let head: [f32; COUNT] = std::array::from_fn(|index| scores[index]);
    *scores = &scores[COUNT..];
    let most = head.into_iter().fold(f32::MIN, f32::max);
    let total: f32 = head.iter().map(|score| (score - most).exp()).sum();
    head.map(|score| score - most - total.ln())
}
