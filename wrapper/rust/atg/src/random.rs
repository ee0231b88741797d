use crate::call::{ToRaw, call, handle};
use crate::{Device, Result, Tensor};

/// Seeds the default generator of every device, as `torch.manual_seed` does.
pub fn seed(seed: u64) -> Result<()> {
    call!(atg_random_seed[](seed))
}

handle! {
    /// A random number generator with a state of its own.
    pub Generator(atg_generator)
}

// SAFETY: its state is behind a mutex, and it keeps no tensor.
unsafe impl Send for Generator {}
unsafe impl Sync for Generator {}

impl Generator {
    pub fn new(device: Device, seed: u64) -> Result<Self> {
        call!(atg_generator_new[result](device.raw(), seed))
    }

    /// A copy of the state, for [`Generator::set_state`].
    pub fn state(&self) -> Result<Tensor> {
        call!(atg_generator_state[result](self.0))
    }

    pub fn set_state(&self, state: &Tensor) -> Result<()> {
        call!(atg_generator_set_state[](self.0, state.raw()))
    }
}
