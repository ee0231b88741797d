//! Gradients. Every pass runs on the calling thread.

use std::borrow::Borrow;
use std::ptr;

use crate::call::{ToRaw, call, handles, raws};
pub use crate::function::{Context, Function, apply};
use crate::{Result, Tensor, sys};

/// How a backward pass runs.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Pass<'a> {
    /// A weight for each output, or none for outputs with one element.
    pub gradients: &'a [Option<&'a Tensor>],
    /// Keep the graph, so that another pass can go through it.
    pub retain_graph: bool,
    /// Record the pass, so that its gradients can be differentiated.
    pub create_graph: bool,
    /// In [`Pass::grad`], give an undefined tensor for an unused input instead of an error.
    pub allow_unused: bool,
}

impl Pass<'_> {
    /// Adds the gradient of `outputs` to the stored gradient of each leaf that they depend on.
    pub fn backward(&self, outputs: &[impl Borrow<Tensor>]) -> Result<()> {
        let gradients = raws(self.gradients);
        call!(atg_autograd_backward[](
            handles(outputs).as_ptr(),
            outputs.len(),
            null_if_empty(&gradients),
            gradients.len(),
            ptr::null(),
            0,
            &self.options(),
        ))
    }

    /// The gradient of `outputs` with respect to each of `inputs`. No stored gradient changes.
    pub fn grad(
        &self,
        outputs: &[impl Borrow<Tensor>],
        inputs: &[impl Borrow<Tensor>],
    ) -> Result<Vec<Tensor>> {
        let gradients = raws(self.gradients);
        call!(atg_autograd_grad[result](
            handles(outputs).as_ptr(),
            outputs.len(),
            handles(inputs).as_ptr(),
            inputs.len(),
            null_if_empty(&gradients),
            gradients.len(),
            &self.options(),
        ))
    }

    fn options(&self) -> sys::atg_autograd_options {
        let mut options = sys::atg_autograd_options::default();
        options.retain_graph = self.retain_graph.into();
        options.create_graph = self.create_graph.into();
        options.allow_unused = self.allow_unused.into();
        // Callbacks get tensors, which must not leave their thread.
        options.calling_thread = 1;
        options
    }
}

fn null_if_empty<T>(list: &[T]) -> *const T {
    if list.is_empty() { ptr::null() } else { list.as_ptr() }
}

/// Scales the stored gradients to a Euclidean norm of at most `max_norm`, and gives the old norm.
pub fn clip_grad_norm(parameters: &[impl Borrow<Tensor>], max_norm: f64) -> Result<Tensor> {
    let all = handles(parameters);
    call!(atg_autograd_clip_grad_norm[result](all.as_ptr(), all.len(), max_norm, 2.0))
}

/// Clamps each element of the stored gradients to within `max_value` of 0.
pub fn clip_grad_value(parameters: &[impl Borrow<Tensor>], max_value: f64) -> Result<()> {
    let all = handles(parameters);
    call!(atg_autograd_clip_grad_value[](all.as_ptr(), all.len(), max_value))
}

impl Tensor {
    pub fn requires_grad(&self) -> Result<bool> {
        call!(atg_tensor_requires_grad[result](self.raw()))
    }

    /// Runs the default [`Pass`] from this tensor, which has one element.
    pub fn backward(&self) -> Result<()> {
        Pass::default().backward(&[self])
    }

    /// The stored gradient itself, if there is one yet.
    pub fn grad(&self) -> Result<Option<Tensor>> {
        call!(atg_tensor_grad[result](self.raw()))
    }

    pub fn set_grad(&self, gradient: Option<&Tensor>) -> Result<()> {
        call!(atg_tensor_set_grad[](self.raw(), gradient.raw()))
    }
}
