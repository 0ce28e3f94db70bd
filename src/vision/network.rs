//! The digit network: the adapter for ort. `models/README.md` describes the model.

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use ort::session::Session;
use ort::session::builder::GraphOptimizationLevel;
use ort::value::TensorRef;

/// The side of the network's view of a cell, in pixels.
pub const SIDE: usize = 32;

/// The log-probabilities for one cell.
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Output {
    /// Blank, then 1 to 9.
    pub digit: [f32; 10],
    /// Printed, then written.
    pub hand: [f32; 2],
    /// The `Turn` that would stand the digit upright.
    pub turn: [f32; 8],
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("the digit reader failed: {0}")]
pub struct Error(String);

fn failed(error: impl std::fmt::Display) -> Error {
    Error(error.to_string())
}

/// Where ONNX Runtime is, if it is anywhere that Gridlight looks.
fn runtime_path() -> Option<PathBuf> {
    if let Some(path) = std::env::var_os("ORT_DYLIB_PATH") {
        return Some(PathBuf::from(path)).filter(|path| path.is_file());
    }
    let name =
        format!("{}onnxruntime{}", std::env::consts::DLL_PREFIX, std::env::consts::DLL_SUFFIX);
    let beside = std::env::current_exe().ok().and_then(|exe| Some(exe.parent()?.to_owned()));
    let installed = beside.as_ref().map(|folder| folder.join("../lib/gridlight"));
    let fetched = crate::store::data_folder().map(|folder| folder.join("lib"));
    [beside, installed, fetched].into_iter().flatten().map(|f| f.join(&name)).find(|p| p.is_file())
}

struct Network {
    session: Mutex<Session>,
    back_end: &'static str,
}

fn network() -> Result<&'static Network, Error> {
    static NETWORK: OnceLock<Result<Network, Error>> = OnceLock::new();
    let load = || {
        // `init_from` must be tried only once: after a failure it wrongly reports success.
        let runtime = runtime_path().and_then(|path| ort::init_from(path).ok());
        let back_end = if runtime.is_some() { "ONNX Runtime" } else { "tract" };
        let environment = runtime.unwrap_or_else(|| {
            ort::set_api(ort_tract::api());
            ort::init()
        });
        let environment = environment.with_telemetry(false).build().map_err(failed)?;
        let mut builder = Session::builder(&environment).map_err(failed)?;
        builder = builder.with_optimization_level(GraphOptimizationLevel::All).map_err(failed)?;
        if back_end != "tract" {
            builder = builder.with_intra_threads(1).map_err(failed)?;
        }
        let session = builder.commit_from_memory(include_bytes!("../../models/digits.onnx"));
        Ok(Network { session: Mutex::new(session.map_err(failed)?), back_end })
    };
    NETWORK.get_or_init(load).as_ref().map_err(Error::clone)
}

/// Loads the model if need be, and names what runs it.
pub fn back_end() -> Result<&'static str, Error> {
    network().map(|network| network.back_end)
}

/// Reads a batch of cells, each `SIDE` by `SIDE` values.
pub fn classify(cells: &[f32]) -> Result<Vec<Output>, Error> {
    if cells.is_empty() {
        return Ok(Vec::new());
    }
    // No call into ort may come before the back end is chosen.
    let mut session = network()?.session.lock().unwrap_or_else(PoisonError::into_inner);
    let shape = [cells.len() / (SIDE * SIDE), 1, SIDE, SIDE];
    let input = TensorRef::from_array_view((shape, cells)).map_err(failed)?;

    let outputs = session.run(ort::inputs![input]).map_err(failed)?;
    let (_, values) = outputs[0].try_extract_tensor::<f32>().map_err(failed)?;
    bytemuck::try_cast_slice(values).map(<[Output]>::to_vec).map_err(failed)
}
