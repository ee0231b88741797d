//! Layers that are prepared once, and then run many times for inference.

pub use crate::nn::PreparedLayer as Layer;
use crate::nn::PreparedOptions;
use crate::{Dtype, PreparedActivation, PreparedPath, Result, Tensor};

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
    options: PreparedOptions<'a>,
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

    pub fn batch_norm(self, norm: BatchNorm<'a>) -> Self {
        let options = self.options.norm_mean(norm.mean).norm_variance(norm.variance);
        let options = options.norm_weight(norm.weight).norm_bias(norm.bias).norm_eps(norm.eps);
        Self { options, ..self }
    }

    pub fn activation(self, activation: PreparedActivation) -> Self {
        Self { options: self.options.activation(activation), ..self }
    }

    pub fn leaky_relu(self, negative_slope: f64) -> Self {
        let options = self.options.negative_slope(negative_slope);
        Self { options, ..self }.activation(PreparedActivation::LEAKY_RELU)
    }

    /// The dtype of inputs and results, if not the weight's.
    pub fn dtype(self, dtype: Dtype) -> Self {
        Self { options: self.options.dtype(dtype), ..self }
    }

    pub fn path(self, path: PreparedPath) -> Self {
        Self { options: self.options.path(path), ..self }
    }

    pub fn conv(self, geometry: Geometry) -> Result<Layer> {
        let Geometry { stride, padding, padding_end, dilation, groups } = geometry;
        let (Self { weight, bias, options }, groups) = (self, groups.unwrap_or(1));
        Layer::conv(weight, bias, stride, padding, padding_end, dilation, groups, options)
    }

    pub fn linear(self) -> Result<Layer> {
        Layer::linear(self.weight, self.bias, self.options)
    }
}
