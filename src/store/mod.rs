//! Settings and saved games on disk.
pub fn data_folder() -> Option<std::path::PathBuf> { Some(directories::BaseDirs::new()?.data_dir().join("gridlight")) }
