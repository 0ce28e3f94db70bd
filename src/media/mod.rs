//! Pictures, clips and drawing without a window.
