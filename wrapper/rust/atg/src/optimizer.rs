use std::borrow::Borrow;
use std::ptr;

use crate::call::{ToRaw, call, handle, handles};
use crate::checkpoint::named_list;
use crate::sys::atg_optimizer_options;
use crate::{OptimizerAlgorithm, Result, Tensor};

handle! {
    /// Updates groups of parameters, numbered from 0, from their stored gradients.
    pub Optimizer(atg_optimizer)
}

impl Optimizer {
    /// `configure` changes PyTorch's defaults, as in `|options| options.learning_rate = 0.1`.
    pub fn new(
        algorithm: OptimizerAlgorithm,
        parameters: &[impl Borrow<Tensor>],
        configure: impl FnOnce(&mut atg_optimizer_options),
    ) -> Result<Self> {
        let defaults = call!(atg_optimizer_options_defaults[result](algorithm.raw()))?;
        let (all, options) = (handles(parameters), configured(defaults, configure));
        call!(atg_optimizer_new[result](algorithm.raw(), all.as_ptr(), all.len(), &options))
    }

    /// Adds a group, whose options start as those of group 0, and gives its number.
    pub fn add_group(
        &mut self,
        parameters: &[impl Borrow<Tensor>],
        configure: impl FnOnce(&mut atg_optimizer_options),
    ) -> Result<usize> {
        let (all, options) = (handles(parameters), configured(self.options(0)?, configure));
        call!(atg_optimizer_add_group[result](self.0, all.as_ptr(), all.len(), &options))
    }

    pub fn options(&self, group: usize) -> Result<atg_optimizer_options> {
        call!(atg_optimizer_group_options[result](self.0, group))
    }

    pub fn set_learning_rate(&mut self, group: usize, learning_rate: f64) -> Result<()> {
        call!(atg_optimizer_set_learning_rate[](self.0, group, learning_rate))
    }

    pub fn step(&mut self) -> Result<()> {
        call!(atg_optimizer_step[](self.0))
    }

    pub fn zero_grad(&mut self) -> Result<()> {
        call!(atg_optimizer_zero_grad[](self.0))
    }

    /// A copy of the options and state, for a checkpoint. Each name starts with "optimizer.".
    pub fn state(&self) -> Result<Vec<(String, Tensor)>> {
        call!(atg_optimizer_state[result](self.0, ptr::null()))
    }

    /// Restores what [`Optimizer::state`] gave, and ignores other names.
    pub fn set_state(&mut self, state: &[(impl AsRef<str>, impl Borrow<Tensor>)]) -> Result<()> {
        call!(atg_optimizer_set_state[](self.0, named_list(state)?.raw(), ptr::null()))
    }
}

fn configured(
    mut options: atg_optimizer_options,
    configure: impl FnOnce(&mut atg_optimizer_options),
) -> atg_optimizer_options {
    configure(&mut options);
    // The library reads as many bytes as this says.
    options.struct_size = size_of_val(&options);
    options
}
