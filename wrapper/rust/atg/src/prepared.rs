//! Layers that are prepared once, and then run many times for inference.

use crate::call::{ToRaw, call, handle, length, start};
use crate::{Dtype, PreparedActivation, PreparedPath, Result, Tensor, sys};

/// A batch norm to fold into a layer.
#[derive(Clone, Copy, Debug)]
pub struct BatchNorm<'a> {
    pub mean: &'a Tensor,
    pub variance: &'a Tensor,
    pub weight: Option<&'a Tensor>,
    pub bias: Option<&'a Tensor>,
    pub eps: f64,
}

/// Describes a layer that computes `activation(norm(weight applied to input + bias) + residual)`.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Builder<'a> {
    weight: &'a Tensor,
    bias: Option<&'a Tensor>,
    options: sys::atg_nn_prepared_options,
}

/// A convolution's geometry. Each list has one value for all axes, or one for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct Geometry<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    /// If it differs from `padding`.
    pub padding_end: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub groups: Option<i64>,
}

impl<'a> Builder<'a> {
    pub fn new(weight: &'a Tensor, bias: Option<&'a Tensor>) -> Self {
        Self { weight, bias, options: Default::default() }
    }

    pub fn batch_norm(mut self, norm: BatchNorm<'a>) -> Self {
        self.options.norm_mean = norm.mean.raw();
        self.options.norm_variance = norm.variance.raw();
        self.options.norm_weight = norm.weight.raw();
        self.options.norm_bias = norm.bias.raw();
        self.options.norm_eps = norm.eps;
        self
    }

    pub fn activation(mut self, activation: PreparedActivation) -> Self {
        self.options.activation = activation.raw();
        self
    }

    pub fn leaky_relu(mut self, negative_slope: f64) -> Self {
        self.options.negative_slope = negative_slope;
        self.activation(PreparedActivation::LEAKY_RELU)
    }

    /// The dtype of inputs and results, if not the weight's.
    pub fn dtype(mut self, dtype: Dtype) -> Self {
        self.options.dtype = dtype.raw();
        self
    }

    pub fn path(mut self, path: PreparedPath) -> Self {
        self.options.path = path.raw();
        self
    }

    pub fn conv(self, geometry: Geometry) -> Result<Layer> {
        call!(atg_nn_prepared_conv[result](
            self.weight.raw(),
            self.bias.raw(),
            start(geometry.stride),
            length(geometry.stride),
            start(geometry.padding),
            length(geometry.padding),
            start(geometry.padding_end),
            length(geometry.padding_end),
            start(geometry.dilation),
            length(geometry.dilation),
            geometry.groups.unwrap_or(1),
            &self.options,
        ))
    }

    pub fn linear(self) -> Result<Layer> {
        call!(atg_nn_prepared_linear[result](self.weight.raw(), self.bias.raw(), &self.options))
    }
}

handle! {
    /// A convolution or linear layer. Any number of threads may run one at once.
    pub Layer(atg_prepared_layer)
}

// SAFETY: it has its own copy of the parameters, and never changes them.
unsafe impl Send for Layer {}
unsafe impl Sync for Layer {}

impl Layer {
    pub fn run(&self, input: &Tensor, residual: Option<&Tensor>) -> Result<Tensor> {
        call!(atg_nn_prepared_run[result](self.0, input.raw(), residual.raw()))
    }

    /// The same, but writes over `residual`, which saves a copy.
    pub fn run_in_place(&self, input: &Tensor, residual: &Tensor) -> Result<Tensor> {
        call!(atg_nn_prepared_run_in_place[result](self.0, input.raw(), residual.raw()))
    }

    pub fn path(&self) -> Result<PreparedPath> {
        call!(atg_nn_prepared_path[result](self.0))
    }
}
