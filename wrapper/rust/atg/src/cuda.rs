//! CUDA devices, streams, events, memory and graphs.
//!
//! Without a CUDA build of LibTorch these give `ERR_UNSUPPORTED`, and without a GPU `ERR_DEVICE`.

pub use crate::api::cuda::*;
use crate::mode::in_mode;
pub use crate::sys::{
    atg_cuda_memory_stats as MemoryStats, atg_cuda_properties as Properties,
    atg_cuda_settings as Settings,
};
use crate::{Generator, Result};

/// Runs `body` with [`Device::CUDA`](crate::Device::CUDA) meaning the GPU with this index.
pub fn with_device<T>(index: u8, body: impl FnOnce() -> Result<T>) -> Result<T> {
    in_mode(|mode| mode.cuda_device_index = index.into(), body)
}

/// The switches for cuDNN, determinism and TF32.
pub fn settings() -> Result<Settings> {
    // SAFETY: it changes nothing.
    unsafe { settings_swap(None) }
}

/// # Safety
/// No other thread may be running an operator.
pub unsafe fn set_settings(settings: &Settings) -> Result<()> {
    unsafe { settings_swap(Some(settings)) }.map(drop)
}

impl Stream {
    /// Runs `body` with this as the current stream of its device.
    pub fn scope<T>(&self, body: impl FnOnce() -> Result<T>) -> Result<T> {
        let id = self.id()?;
        in_mode(|mode| mode.cuda_stream = id, body)
    }
}

impl Graph {
    /// Records what `work` queues on the current stream, between [`Graph::begin`] and [`Graph::end`].
    pub fn capture<T>(
        generators: &[&Generator],
        work: impl FnOnce() -> Result<T>,
    ) -> Result<(Self, T)> {
        let graph = Self::begin(None, generators)?;
        let results = work()?;
        graph.end().map(|()| (graph, results))
    }
}
