//! Workers. They share no memory with the page, since that takes headers which a static host may not
//! send, so errands and results are serialised.
//!
//! Most run this same program, and call a function of it when asked. The function goes as its number
//! in the module's table, which is the same in every instance.
#![allow(unsafe_code)]

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_bytes::Bytes;
use wasm_bindgen::prelude::*;

use super::tasks;
use crate::platform::Progress;

#[wasm_bindgen(raw_module = "./helpers.js")]
extern "C" {
    type Hired;

    fn hire(script: &str) -> Hired;
    #[wasm_bindgen(method)]
    fn send(this: &Hired, input: Vec<u8>);
    #[wasm_bindgen(method, js_name = takeResult)]
    fn take_result(this: &Hired) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn failure(this: &Hired) -> Option<String>;
    #[wasm_bindgen(method, js_name = takeNews)]
    fn take_news(this: &Hired) -> Option<Vec<f64>>;
    #[wasm_bindgen(method)]
    fn dismiss(this: &Hired);

    /// In a helper, tells the page how far its errand has got.
    fn relay(share: f32, count: f64);
}

/// Takes a function's number and its serialised input, and returns its serialised result.
type Entry = fn(usize, &[u8]) -> Result<Vec<u8>, JsError>;

/// Dropping it in the middle of an errand ends its worker.
pub struct Helper(Hired);

impl Helper {
    /// `script` is the worker's.
    pub fn hire(script: &str) -> Self {
        Self(hire(script))
    }

    /// Sends an errand, and waits for its result. Meanwhile `progress` follows it, and may cancel it.
    pub async fn ask<Output: DeserializeOwned>(
        &mut self,
        errand: &impl Serialize,
        progress: &Progress,
    ) -> Result<Output, String> {
        self.0.send(rmp_serde::to_vec_named(errand).map_err(|error| error.to_string())?);
        let result = tasks::until(|| {
            if let Some(&[share, count]) = self.0.take_news().as_deref() {
                progress.report(share as f32);
                progress.note(share as f32, count as u64);
            }
            match self.0.failure() {
                Some(failure) => Some(Err(failure)),
                None if progress.is_wanted() => self.0.take_result().map(Ok),
                None => Some(Err("it was cancelled".into())),
            }
        });
        rmp_serde::from_slice(&result.await?).map_err(|error| error.to_string())
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.0.dismiss();
    }
}

/// Has a worker call `work`, and returns its result or why there is none.
pub async fn apart<Input, Output>(
    input: Input,
    work: fn(Input, &Progress) -> Output,
    progress: &Progress,
) -> Result<Output, String>
where
    Input: Serialize + DeserializeOwned,
    Output: Serialize + DeserializeOwned,
{
    let entry: Entry = call::<Input, Output>;
    let input = rmp_serde::to_vec_named(&input).map_err(|error| error.to_string())?;
    Helper::hire("helper.js")
        .ask(&(entry as usize, work as usize, Bytes::new(&input)), progress)
        .await
}

fn call<Input: DeserializeOwned, Output: Serialize>(
    work: usize,
    input: &[u8],
) -> Result<Vec<u8>, JsError> {
    // SAFETY: `apart` sends this entry only with the number of a function of this type.
    let work = unsafe { std::mem::transmute::<usize, fn(Input, &Progress) -> Output>(work) };
    let progress = Progress::remote(|progress| relay(progress.share(), progress.count() as f64));
    Ok(rmp_serde::to_vec_named(&work(rmp_serde::from_slice(input)?, &progress))?)
}

/// The worker's end.
#[wasm_bindgen]
pub fn serve(errand: &[u8]) -> Result<Vec<u8>, JsError> {
    let (entry, work, input): (usize, usize, &Bytes) = rmp_serde::from_slice(errand)?;
    // SAFETY: the number comes from `apart`, in another instance of this very module.
    let entry = unsafe { std::mem::transmute::<usize, Entry>(entry) };
    entry(work, input)
}
