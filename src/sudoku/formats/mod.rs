//! Reading and writing puzzle files.
