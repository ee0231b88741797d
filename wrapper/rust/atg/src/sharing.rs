//! Tensors between threads.

use std::ops::Deref;

use crate::{Result, Tensor};

/// A tensor that nothing else refers to, so that it can go to another thread. It has no graph.
#[derive(Debug)]
pub struct Parcel(Tensor);

// SAFETY: no other tensor, view or graph reaches this one.
unsafe impl Send for Parcel {}

impl Parcel {
    /// Copies the tensor.
    pub fn new(tensor: &Tensor) -> Result<Self> {
        tensor.deep_copy().map(Self)
    }

    /// Copies only if a view, a graph or another owner still has the tensor's memory.
    pub fn take(tensor: Tensor) -> Result<Self> {
        let values = tensor.detach()?;
        drop(tensor);
        if values.is_exclusive()? { Ok(Self(values)) } else { Self::new(&values) }
    }

    pub fn open(self) -> Tensor {
        self.0
    }
}

/// A dense tensor that nothing can write to, which many threads read with no copy: a model's weight.
#[derive(Debug)]
pub struct Frozen(Tensor);

// SAFETY: nothing else reaches the tensor, and `get` only counts one more reader of its memory.
unsafe impl Send for Frozen {}
unsafe impl Sync for Frozen {}

impl Frozen {
    /// Copies as [`Parcel::take`] does, and also memory that LibTorch did not allocate.
    pub fn new(tensor: Tensor) -> Result<Self> {
        let frozen = Parcel::take(tensor).and_then(|parcel| {
            let frozen = Self(parcel.open().copy_on_write()?);
            // The first reader changes the storage, so it must come before any other thread can.
            frozen.get().map(|_| frozen)
        });
        frozen.map_err(|error| error.within("Frozen::new"))
    }

    /// A tensor for this thread over the same memory. A write to it goes to a copy of its own.
    pub fn get(&self) -> Result<Tensor> {
        self.0.copy_on_write()
    }
}

/// A tensor that many threads reach directly, on the caller's word. [`Frozen`] needs no `unsafe`.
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
