use std::borrow::Borrow;

use crate::sys::atg_optimizer_options;
use crate::{
    Optimizer, OptimizerAlgorithm, Result, Tensor, TensorList, optimizer_options_defaults,
};

impl Optimizer {
    /// `configure` changes PyTorch's defaults, as in `|options| options.learning_rate = 0.1`.
    pub fn new(
        algorithm: OptimizerAlgorithm,
        parameters: &[impl Borrow<Tensor>],
        configure: impl FnOnce(&mut atg_optimizer_options),
    ) -> Result<Self> {
        let mut options = optimizer_options_defaults(algorithm)?;
        configure(&mut options);
        Self::with_options(algorithm, parameters, Some(&options))
    }

    /// Adds a group, whose options start as those of group 0, and gives its number.
    pub fn add_group(
        &mut self,
        parameters: &[impl Borrow<Tensor>],
        configure: impl FnOnce(&mut atg_optimizer_options),
    ) -> Result<usize> {
        let mut options = self.group_options(0)?;
        configure(&mut options);
        self.add_group_with(parameters, Some(&options))
    }

    /// A copy of the options and state, for a checkpoint. Each name starts with "optimizer.".
    pub fn state(&self) -> Result<Vec<(String, Tensor)>> {
        self.state_list(None)?.to_pairs()
    }

    /// Restores what [`Optimizer::state`] gave, and ignores other names.
    pub fn set_state(&mut self, state: &[(impl AsRef<str>, impl Borrow<Tensor>)]) -> Result<()> {
        self.set_state_list(&TensorList::from_pairs(state)?, None)
    }
}
