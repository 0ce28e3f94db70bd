//! A browser's camera, and a worker that reads its frames. `web/camera.js` is the other side.

mod errand;
#[cfg(not(feature = "app"))]
mod recogniser;

use std::cell::Cell;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use errand::Errand;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::fault::{Cause, Fault, Worker};
use super::listed::Listed;
use super::outlet::{Outlet, Unread};
use super::source::Source;
use crate::media::Picture;
use crate::platform::{self, Helper, Progress};

/// Frames wait no longer than this for the reading of the one before.
const PATIENCE: Duration = Duration::from_millis(60);

#[wasm_bindgen(raw_module = "./camera.js")]
extern "C" {
    type Camera;

    /// The camera with this id, or else the one at the back.
    #[wasm_bindgen(constructor)]
    fn new(id: Option<String>) -> Camera;
    /// The newest frame as RGBA, once.
    #[wasm_bindgen(method, js_name = takeFrame)]
    fn take_frame(this: &Camera) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Camera) -> u32;
    /// The name of the browser's error.
    #[wasm_bindgen(method, getter)]
    fn fault(this: &Camera) -> Option<String>;
    /// The id of the one in use, and then the id and name of each camera, whenever they change.
    #[wasm_bindgen(method, js_name = takeList)]
    fn take_list(this: &Camera) -> Option<Vec<String>>;
    #[wasm_bindgen(method)]
    fn stop(this: &Camera);
}

/// When the reading that is under way began.
type Busy = Rc<Cell<Option<Instant>>>;

pub fn start(source: Source, outlet: &Outlet) {
    let busy = Busy::default();
    // This takes its turn first, so that no frame goes ahead of a reading that has come.
    spawn(recognise_or_fail(outlet.clone(), busy.clone()));
    match source {
        Source::Picture(picture) => outlet.still(picture),
        Source::Preferred(id) => spawn(film(id, outlet.clone(), busy)),
        Source::Camera(_) | Source::File(_) => outlet.fail(Fault::NoCamera),
    }
}

fn spawn(task: impl Future<Output = ()> + 'static) {
    let _ = platform::spawn("capture", || task, |_| ());
}

async fn film(id: Option<String>, outlet: Outlet, busy: Busy) {
    let camera = Camera::new(id);
    platform::until(|| {
        outlet.report(camera.fault().map(fault_named));
        if let Some([in_use, all @ ..]) = camera.take_list().as_deref() {
            let cameras = listed(all);
            outlet.list(&cameras, cameras.iter().find(|camera| camera.id == *in_use));
        }
        if let Some(picture) = newest_frame(&camera) {
            outlet.frame(picture);
            if busy.get().is_some_and(|began| began.elapsed() > PATIENCE) {
                outlet.hurry();
            }
        }
        (!outlet.is_open()).then_some(())
    })
    .await;
    camera.stop();
}

fn newest_frame(camera: &Camera) -> Option<Picture> {
    let bytes = camera.take_frame()?;
    let pixels = bytes.as_chunks::<4>().0;
    let colours: Vec<[u8; 3]> =
        pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let height = (pixels.len() as u32).checked_div(camera.width())?;
    Picture::from_raw(camera.width(), height, colours.into_flattened())
}

fn listed(ids_and_names: &[String]) -> Vec<Listed> {
    let pairs = ids_and_names.as_chunks::<2>().0.iter().cloned();
    pairs.zip(0..).map(|([id, name], number)| Listed { number, name, id }).collect()
}

fn fault_named(error: String) -> Fault {
    match error.as_str() {
        "NotAllowedError" | "SecurityError" => Fault::Denied,
        "NotFoundError" | "OverconstrainedError" => Fault::NoCamera,
        "NotReadableError" | "AbortError" => Fault::Busy,
        "Ended" => Fault::Unplugged,
        "Insecure" => Fault::Insecure,
        _ => Fault::Unusable { camera: "Camera".into(), cause: Cause::Refused(error) },
    }
}

async fn recognise_or_fail(outlet: Outlet, busy: Busy) {
    if let Err(cause) = recognise(&outlet, busy).await {
        let error = io::Error::other(cause).into();
        outlet.fail(Fault::Failed { worker: Worker::Recognition, error });
    }
}

/// Reads the newest frame, again and again, until the feed closes.
async fn recognise(outlet: &Outlet, busy: Busy) -> Result<(), String> {
    let unheard = Progress::new(|_| ());
    let mut helper = Helper::hire("recogniser.js");
    let mut is_first = true;
    let next = || if outlet.is_open() { outlet.take_unread().map(Some) } else { Some(None) };
    while let Some(Unread { seen, request }) = platform::until(next).await {
        busy.set(Some(Instant::now()));
        let errand = Errand { picture: seen.picture.clone(), request, is_first };
        let scan = helper.ask(&errand, &unheard).await?;
        is_first = false;
        busy.set(None);
        outlet.read(seen, scan);
    }
    Ok(())
}
