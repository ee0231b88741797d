//! Tensors between threads.

use std::ops::Deref;

use crate::{Result, Tensor};

/// A copy of a tensor's values that nothing else refers to, so that it can go to another thread.
#[derive(Debug)]
pub struct Parcel(Tensor);

// SAFETY: no other tensor, view or graph reaches this one.
unsafe impl Send for Parcel {}

impl Parcel {
    pub fn new(tensor: &Tensor) -> Result<Self> {
        Ok(Self(tensor.detach()?.clone()?))
    }

    pub fn open(self) -> Tensor {
        self.0
    }
}

/// A tensor that many threads read with no copy, such as a model's weight.
#[derive(Debug)]
pub struct Shared(Tensor);

// SAFETY: `new` makes the caller promise that nothing writes to it.
unsafe impl Send for Shared {}
unsafe impl Sync for Shared {}

impl Shared {
    /// # Safety
    /// While two threads can reach the tensor or a view of it, nothing may change its values, its
    /// shape or its gradient.
    pub unsafe fn new(tensor: Tensor) -> Self {
        Self(tensor)
    }
}

impl Deref for Shared {
    type Target = Tensor;

    fn deref(&self) -> &Tensor {
        &self.0
    }
}
