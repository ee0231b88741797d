//! Stands in for the crate `torch-sys`, so that unmodified `tch` programs run on libatg.
//!
//! The functions have the original's names and signatures. They are ordinary Rust functions, so
//! their symbols cannot clash with libatg's. A failure leaves a message for
//! [`get_and_reset_last_err`], and a null or zero result.
// One contract covers every function: pointers are valid, as the original's C++ needs them to be.
#![allow(unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]
#![allow(non_camel_case_types, non_snake_case, clippy::too_many_arguments)]

mod arguments;
mod autograd;
mod by_name;
pub mod cuda;
mod errors;
mod files;
mod images;
pub mod io;
mod lists;
mod methods;
mod modules;
mod optimizers;
#[cfg(feature = "python-extension")]
pub mod python;
mod resampling;
mod results;
mod runtime;
mod scalars;
mod tensors;
mod values;

#[rustfmt::skip]
#[path = "generated/operators.rs"]
pub mod c_generated;

// A pointer to one of these is libatg's handle. An undefined tensor is a null one.
pub use atg_sys::{
    atg_module_handle as CModule_, atg_scalar as C_scalar, atg_tensor_handle as C_tensor,
    atg_value_handle as CIValue,
};
pub use autograd::*;
pub use errors::get_and_reset_last_err;
pub use files::*;
pub use images::*;
pub use lists::{DoubleList, IntList, IntListOption};
pub use modules::*;
pub use optimizers::*;
pub use runtime::*;
pub use scalars::*;
pub use tensors::*;
pub use values::*;
