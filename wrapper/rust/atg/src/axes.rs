//! The common operators along an axis, with the axis as a plain argument.

use std::borrow::Borrow;
use std::slice;

use crate::{Result, Tensor, options};

/// Keeps the reduced axes, with size 1: `x.mean_axis(Keep(-1))`.
#[derive(Clone, Copy, Debug)]
pub struct Keep<A>(pub A);

/// An `i64`, or an array or slice of them, alone or in [`Keep`]. Negative axes count from the end.
pub trait Axes {
    fn list(&self) -> &[i64];

    fn keep(&self) -> bool {
        false
    }
}

/// An `i64`, alone or in [`Keep`].
pub trait Axis: Axes {}

impl Axis for i64 {}
impl Axis for Keep<i64> {}

impl Axes for i64 {
    fn list(&self) -> &[i64] {
        slice::from_ref(self)
    }
}

impl<const N: usize> Axes for [i64; N] {
    fn list(&self) -> &[i64] {
        self
    }
}

impl<T: AsRef<[i64]> + ?Sized> Axes for &T {
    fn list(&self) -> &[i64] {
        T::as_ref(self)
    }
}

impl<A: Axes> Axes for Keep<A> {
    fn list(&self) -> &[i64] {
        self.0.list()
    }

    fn keep(&self) -> bool {
        true
    }
}

macro_rules! reductions {
    ($($(#[$doc:meta])* $name:ident($bound:ident) = |$x:ident, $axes:ident, $keep:ident| $body:expr;)*) => {
        impl Tensor {$(
            $(#[$doc])*
            pub fn $name(&self, axes: impl $bound) -> Result<Tensor> {
                let ($x, $axes, $keep) = (self, axes.list(), Some(axes.keep()));
                $body
            }
        )*}
    };
}

reductions! {
    sum_axis(Axes) = |x, axes, keepdim|
        x.sum_dim_intlist_with(Some(axes), options::SumDimIntlist { keepdim, dtype: None });
    mean_axis(Axes) = |x, axes, keepdim|
        x.mean_dim_with(Some(axes), options::MeanDim { keepdim, dtype: None });
    /// With Bessel's correction, as in PyTorch.
    var_axis(Axes) = |x, axes, keepdim|
        x.var_dim_with(Some(axes), options::VarDim { keepdim, unbiased: None });
    /// With Bessel's correction, as in PyTorch.
    std_axis(Axes) = |x, axes, keepdim|
        x.std_dim_with(Some(axes), options::StdDim { keepdim, unbiased: None });
    /// The values alone. [`Tensor::max_dim`] gives their indices too.
    max_axis(Axes) = |x, axes, keepdim| x.amax_with(options::Amax { dim: Some(axes), keepdim });
    /// The values alone. [`Tensor::min_dim`] gives their indices too.
    min_axis(Axes) = |x, axes, keepdim| x.amin_with(options::Amin { dim: Some(axes), keepdim });
    all_axis(Axes) = |x, axes, keepdim|
        x.all_dims_with(options::AllDims { dim: Some(axes), keepdim });
    any_axis(Axes) = |x, axes, keepdim|
        x.any_dims_with(options::AnyDims { dim: Some(axes), keepdim });
    logsumexp_axis(Axes) = |x, axes, keepdim| x.logsumexp_with(axes, options::Logsumexp { keepdim });
    prod_axis(Axis) = |x, axes, keepdim|
        x.prod_dim_int_with(axes[0], options::ProdDimInt { keepdim, dtype: None });
    argmax_axis(Axis) = |x, axes, keepdim|
        x.argmax_with(options::Argmax { dim: Some(axes[0]), keepdim });
    argmin_axis(Axis) = |x, axes, keepdim|
        x.argmin_with(options::Argmin { dim: Some(axes[0]), keepdim });
}

impl Tensor {
    pub fn cat_axis(tensors: &[impl Borrow<Tensor>], axis: i64) -> Result<Tensor> {
        Self::cat_with(tensors, options::Cat { dim: Some(axis) })
    }

    pub fn stack_axis(tensors: &[impl Borrow<Tensor>], axis: i64) -> Result<Tensor> {
        Self::stack_with(tensors, options::Stack { dim: Some(axis) })
    }

    /// An axis whose size is not 1 stays.
    pub fn squeeze_axis(&self, axis: i64) -> Result<Tensor> {
        self.squeeze_dim(axis)
    }
}
