//! A recording holds for one closure on one thread.

use std::borrow::Borrow;

use crate::recording::Recording;
use crate::{Module, ModuleOptions, Result, Tensor};

impl Module {
    /// Runs `body`, which computes its results from `inputs`, and gives a module that does the same
    /// for other inputs of those shapes. It has copies of the other tensors that `body` used. An
    /// error or a panic abandons the recording.
    pub fn record<Outputs: AsRef<[Tensor]>>(
        inputs: &[impl Borrow<Tensor>],
        options: ModuleOptions,
        body: impl FnOnce() -> Result<Outputs>,
    ) -> Result<Module> {
        let recording = Recording::begin(inputs, None)?;
        let outputs = body()?;
        // SAFETY: with its own tensors, the module shares none with this thread.
        unsafe { recording.end(outputs.as_ref(), None, options.own_tensors(true)) }
    }
}
