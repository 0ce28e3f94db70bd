//! The adapter for ort.

use std::env;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use ort::environment::EnvironmentBuilder;
use ort::session::Session;
use ort::session::builder::GraphOptimizationLevel;
use ort::value::TensorRef;

use super::{Error, MODEL, Output, SIDE, failed};

/// What runs the model.
#[derive(Clone, Copy, PartialEq)]
enum BackEnd {
    /// Microsoft's library, which is three times as quick where it is installed.
    OnnxRuntime,
    /// Compiled in, so that the program scans on its own.
    Tract,
}

impl BackEnd {
    fn name(self) -> &'static str {
        match self {
            Self::OnnxRuntime => "ONNX Runtime",
            Self::Tract => "tract",
        }
    }
}

/// Whether ONNX Runtime would keep to itself.
///
/// It ignores `with_telemetry(false)`, and stores a device id and a queue of reports unless this
/// variable is set before it loads. Setting it here would race with other threads, so `run` does.
fn telemetry_is_off() -> bool {
    env::var_os("ORT_DISABLE_TELEMETRY").is_some_and(|value| value == "1")
}

/// The folders in which Gridlight looks for ONNX Runtime, in order.
fn runtime_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Ok(program) = env::current_exe()
        && let Some(beside) = program.parent()
    {
        folders.push(beside.to_owned());
        folders.push(beside.join("../lib/gridlight"));
    }
    if let Some(data) = crate::platform::disk::data_folder() {
        folders.push(data.join("lib"));
    }
    folders
}

/// Where ONNX Runtime is, if it is anywhere that Gridlight looks.
fn runtime_path() -> Option<PathBuf> {
    let name = format!("{DLL_PREFIX}onnxruntime{DLL_SUFFIX}");
    let paths = match env::var_os("ORT_DYLIB_PATH") {
        Some(path) => vec![PathBuf::from(path)],
        None => runtime_folders().iter().map(|folder| folder.join(&name)).collect(),
    };
    paths.into_iter().find(|path| path.is_file())
}

/// Loads ONNX Runtime. This must be tried only once: after a failure ort wrongly reports success.
fn load_runtime() -> Option<EnvironmentBuilder> {
    let path = runtime_path()?;
    if !telemetry_is_off() {
        tracing::warn!("ONNX Runtime is left unloaded, because its telemetry is not switched off");
        return None;
    }
    match ort::init_from(&path) {
        Ok(environment) => Some(environment),
        Err(error) => {
            tracing::warn!(path = %path.display(), %error, "ONNX Runtime did not load");
            None
        }
    }
}

struct Network {
    session: Mutex<Session>,
    back_end: BackEnd,
}

impl Network {
    fn load() -> Result<Self, Error> {
        match load_runtime() {
            Some(environment) => Self::on(BackEnd::OnnxRuntime, environment),
            None => {
                ort::set_api(ort_tract::api());
                Self::on(BackEnd::Tract, ort::init())
            }
        }
    }

    fn on(back_end: BackEnd, environment: EnvironmentBuilder) -> Result<Self, Error> {
        let environment = environment.with_telemetry(false).build().map_err(failed)?;
        let mut builder = Session::builder(&environment).map_err(failed)?;
        // tract optimises only when a level is set.
        builder = builder.with_optimization_level(GraphOptimizationLevel::All).map_err(failed)?;
        if back_end == BackEnd::OnnxRuntime {
            // The model is small, and further threads would spin on cores that the window needs.
            builder = builder.with_intra_threads(1).map_err(failed)?;
        }
        let session = builder.commit_from_memory(MODEL.unwrap_or_default()).map_err(failed)?;
        tracing::info!("the digit reader runs on {}", back_end.name());
        Ok(Self { session: Mutex::new(session), back_end })
    }
}

fn network() -> Result<&'static Network, Error> {
    static NETWORK: OnceLock<Result<Network, Error>> = OnceLock::new();
    NETWORK.get_or_init(Network::load).as_ref().map_err(Error::clone)
}

/// Loads the model if need be, and names what runs it.
pub fn back_end() -> Result<&'static str, Error> {
    Ok(network()?.back_end.name())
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
