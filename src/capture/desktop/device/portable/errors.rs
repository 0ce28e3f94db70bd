//! What nokhwa's errors mean. It keeps only their text, which Windows gives in the user's language
//! with an HRESULT after it, so the code is what counts.

use nokhwa::NokhwaError;

use crate::capture::desktop::camera::Setback;
use crate::capture::fault::Cause;

/// Marks in an error's text, in lower case, and what each means.
const MARKS: [(&str, Setback); 14] = [
    ("0x80070005", Setback::Denied), // E_ACCESSDENIED
    ("0x80070020", Setback::Busy),   // ERROR_SHARING_VIOLATION
    ("0x800700aa", Setback::Busy),   // ERROR_BUSY
    ("0xc00d3704", Setback::Busy),   // MF_E_HW_MFT_FAILED_START_STREAMING
    ("0xc00d3ea3", Setback::Busy),   // MF_E_VIDEO_RECORDING_DEVICE_PREEMPTED
    ("0xc00d4e24", Setback::Busy),   // MF_E_VIDEO_DEVICE_LOCKED
    ("0x800701b1", Setback::Gone),   // ERROR_NO_SUCH_DEVICE
    ("0x8007048f", Setback::Gone),   // ERROR_DEVICE_NOT_CONNECTED
    ("0xc00d3ea2", Setback::Gone),   // MF_E_VIDEO_RECORDING_DEVICE_INVALIDATED
    ("0xc00dabe0", Setback::Gone),   // MF_E_NO_CAPTURE_DEVICES_AVAILABLE
    // nokhwa's own words, which are never translated.
    ("already in use", Setback::Busy),
    ("lock rejected", Setback::Busy),
    ("device is null", Setback::Gone),
    (": no device", Setback::Gone),
];

pub fn setback(error: NokhwaError) -> Setback {
    let text = error.to_string();
    let lower = text.to_lowercase();
    match MARKS.into_iter().find(|(mark, _)| lower.contains(mark)) {
        Some((_, setback)) => setback,
        None => Setback::Unusable(Cause::Refused(text)),
    }
}

#[cfg(test)]
mod tests {
    use nokhwa::utils::ApiBackend;

    use super::*;

    fn reading(text: &str) -> Setback {
        setback(NokhwaError::ReadFrameError(text.into()))
    }

    #[test]
    fn windows_errors_are_known_by_their_code_in_any_language() {
        assert_eq!(reading("Zugriff verweigert (0x80070005)"), Setback::Denied);
        assert_eq!(reading("Ressources matérielles insuffisantes. (0xC00D3704)"), Setback::Busy);
        assert_eq!(reading("0xC00D3EA2"), Setback::Gone);
        assert!(matches!(reading("Invalid media type (0xC00D36B4)"), Setback::Unusable(_)));
    }

    #[test]
    fn on_macos_a_refused_mode_is_not_taken_for_a_missing_camera() {
        let backend = ApiBackend::AVFoundation;
        let in_use = NokhwaError::InitializeError { backend, error: "Already in use".into() };
        assert_eq!(setback(in_use), Setback::Busy);
        let refused = NokhwaError::SetPropertyError {
            property: "CameraFormat".into(),
            value: "1280x720".into(),
            error: "Not Found/Rejected/Unsupported".into(),
        };
        assert!(matches!(setback(refused), Setback::Unusable(Cause::Refused(_))));
    }
}
