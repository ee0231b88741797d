//! LibTorch's tensors, operators and training, through libatg.
//!
//! Every ATen operator is a function of [`Tensor`]. It leaves out the arguments that have defaults,
//! and its `_with` form takes them as a struct from [`options`].
//!
//! ```no_run
//! use atg::{Tensor, options};
//!
//! let x = Tensor::from_slice(&[1.0f32, -2.0, 3.0, 4.0], &[2, 2])?;
//! let rows = options::SumDimIntlist { keepdim: Some(true), ..Default::default() };
//! println!("{}", x.relu()?.sum_dim_intlist_with(Some(&[1]), rows)?);
//! # Ok::<(), atg::Error>(())
//! ```

mod arithmetic;
pub mod autograd;
mod call;
pub mod checkpoint;
pub mod cuda;
mod devices;
pub mod distributed;
mod error;
mod function;
mod host_data;
mod mode;
mod optimizers;
pub mod prepared;
mod record;
pub mod runtime;
mod scalar;
mod sharing;
mod tensors;

// The shapes of its functions are those of the C headers.
#[allow(clippy::too_many_arguments, clippy::type_complexity, clippy::needless_lifetimes)]
#[allow(clippy::wrong_self_convention, clippy::should_implement_trait)]
#[rustfmt::skip]
#[path = "generated/api.rs"]
mod api;

#[rustfmt::skip]
#[path = "generated/constants.rs"]
mod constants;

// The names and the numbers of arguments are the schemas'.
#[allow(non_snake_case, clippy::too_many_arguments, clippy::should_implement_trait)]
#[allow(clippy::wrong_self_convention, clippy::doc_lazy_continuation)]
#[rustfmt::skip]
#[path = "generated/operators.rs"]
mod operators;

/// The arguments that have defaults, in a struct for each operator. `None` gives the default.
#[allow(non_snake_case)]
#[rustfmt::skip]
#[path = "generated/options.rs"]
pub mod options;

pub use api::*;
pub use atg_sys as sys;
pub use constants::*;
pub use error::{Error, Result};
pub use host_data::Element;
pub use mode::{autocast, enable_grad, grad_enabled, inference_mode, no_grad};
pub use scalar::Scalar;
pub use sharing::{Parcel, Shared};
