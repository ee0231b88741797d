//! Every function, type and constant of libatg, under its C name.
//!
//! The build finds the library through `ATG_LIBRARY_DIR`, the active environment or pkg-config.
//! The build script of a
//! dependent crate gets the folders for its program's run path in `DEP_ATG_RPATH`.
#![no_std]
#![allow(non_camel_case_types, clippy::derivable_impls)]

#[rustfmt::skip]
#[path = "generated/raw.rs"]
mod raw;

pub use raw::*;
