//! LibTorch's tensors, operators and training, through libatg.
//!
//! Every ATen operator is a function of [`Tensor`]. It leaves out the arguments that have defaults,
//! and its `_with` form takes them as a struct from [`options`].
//!
//! ```no_run
//! use atg::{Keep, Tensor};
//!
//! let x = Tensor::from_slice(&[1.0f32, -2.0, 3.0, 4.0], &[2, 2])?;
//! let y = (&x * &x + &x)?.sum_axis(Keep(1))?;
//! println!("{:.2}", y.i((.., -1))?);
//! # Ok::<(), atg::Error>(())
//! ```

mod arithmetic;
#[cfg(feature = "ndarray")]
mod arrays;
pub mod autograd;
mod axes;
mod call;
pub mod checkpoint;
pub mod cuda;
mod devices;
pub mod distributed;
mod elements;
mod error;
mod function;
mod host_data;
mod indexing;
mod mode;
mod modules;
mod optimizers;
pub mod prepared;
mod record;
pub mod runtime;
mod scalar;
#[cfg(feature = "serde")]
mod serialization;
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
pub use axes::{Axes, Axis, Keep};
pub use constants::*;
pub use elements::Element;
pub use error::{Error, Result};
pub use indexing::{Index, Indices};
pub use mode::{Restore, autocast, enable_grad, grad_enabled, inference_mode, no_grad};
pub use modules::LocalModule;
pub use scalar::Scalar;
pub use sharing::{Frozen, Parcel, Shared};
