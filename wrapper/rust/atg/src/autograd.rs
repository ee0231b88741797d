//! Gradients. Every pass runs on the calling thread.

use std::borrow::Borrow;

pub use crate::api::autograd::*;
pub use crate::function::{Function, apply};
use crate::{Result, Tensor};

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
        backward(outputs, self.weights(), None, self.options())
    }

    /// The gradient of `outputs` with respect to each of `inputs`. No stored gradient changes.
    pub fn grad(
        &self,
        outputs: &[impl Borrow<Tensor>],
        inputs: &[impl Borrow<Tensor>],
    ) -> Result<Vec<Tensor>> {
        grad(outputs, inputs, self.weights(), self.options())
    }

    fn weights(&self) -> Option<&[Option<&Tensor>]> {
        Some(self.gradients).filter(|given| !given.is_empty())
    }

    fn options(&self) -> Options<'_> {
        let options = Options::default().retain_graph(self.retain_graph);
        options.create_graph(self.create_graph).allow_unused(self.allow_unused)
    }
}

impl Tensor {
    /// Runs the default [`Pass`] from this tensor, which has one element.
    pub fn backward(&self) -> Result<()> {
        Pass::default().backward(&[self])
    }
}
