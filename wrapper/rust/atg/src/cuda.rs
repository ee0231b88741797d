//! CUDA devices, streams, events, memory and graphs.
//!
//! Without a CUDA build of LibTorch these give `ERR_UNSUPPORTED`, and without a GPU `ERR_DEVICE`.

use std::ffi::c_void;
use std::ptr;

use crate::call::{ToRaw, call, handle, raws};
use crate::mode::in_mode;
pub use crate::sys::{
    atg_cuda_memory_stats as MemoryStats, atg_cuda_properties as Properties,
    atg_cuda_settings as Settings,
};
use crate::{Device, Dtype, Generator, Result, Tensor};

/// The number of usable GPUs, which is 0 in a build without CUDA.
pub fn device_count() -> Result<i32> {
    call!(atg_cuda_device_count[result]())
}

/// Why no GPU can be used, unless one can.
pub fn unavailable_reason() -> Result<Option<String>> {
    call!(atg_cuda_unavailable_reason[result]())
}

pub fn current_device() -> Result<Device> {
    call!(atg_cuda_device_current[result]())
}

/// Runs `body` with [`Device::CUDA`] meaning the GPU with this index.
pub fn with_device<T>(index: u8, body: impl FnOnce() -> Result<T>) -> Result<T> {
    in_mode(|mode| mode.cuda_device_index = index.into(), body)
}

pub fn device_name(device: Device) -> Result<String> {
    call!(atg_cuda_device_name[result](device.raw()))
}

pub fn properties(device: Device) -> Result<Properties> {
    call!(atg_cuda_device_properties[result](device.raw()))
}

/// Waits for all streams of a device.
pub fn synchronize(device: Device) -> Result<()> {
    call!(atg_cuda_synchronize[](device.raw()))
}

/// The switches for cuDNN, determinism and TF32.
pub fn settings() -> Result<Settings> {
    call!(atg_cuda_settings_swap[result](ptr::null()))
}

/// # Safety
/// No other thread may be running an operator, and `struct_size` must be unchanged.
pub unsafe fn set_settings(settings: &Settings) -> Result<()> {
    call!(atg_cuda_settings_swap[](ptr::null_mut(), settings))
}

pub fn memory_stats(device: Device) -> Result<MemoryStats> {
    call!(atg_cuda_memory_get_stats[result](device.raw()))
}

pub fn reset_memory_peaks(device: Device) -> Result<()> {
    call!(atg_cuda_memory_reset_peaks[](device.raw()))
}

/// The device's free and total bytes, over all processes.
pub fn memory_info(device: Device) -> Result<(u64, u64)> {
    call!(atg_cuda_memory_info[free, total](device.raw()))
}

pub fn set_memory_fraction(device: Device, fraction: f64) -> Result<()> {
    call!(atg_cuda_memory_set_fraction[](device.raw(), fraction))
}

pub fn empty_cache() -> Result<()> {
    call!(atg_cuda_memory_empty_cache[]())
}

/// An uninitialised CPU tensor that a GPU can copy while the host goes on.
pub fn pinned_empty(shape: &[i64], dtype: Dtype) -> Result<Tensor> {
    call!(atg_cuda_pinned_empty[result](shape.as_ptr(), shape.len(), dtype.raw()))
}

/// Queues a copy between a GPU and a GPU or pinned memory, on the current stream.
///
/// # Safety
/// The host must leave the pinned tensor alone until the stream has made the copy.
pub unsafe fn copy_async(destination: &Tensor, source: &Tensor) -> Result<()> {
    call!(atg_cuda_copy_async[](destination.raw(), source.raw()))
}

handle! {
    /// Names a stream. Dropping it leaves the stream and its work alone.
    pub Stream(atg_cuda_stream)
}

// SAFETY: it is a name, which never changes.
unsafe impl Send for Stream {}
unsafe impl Sync for Stream {}

impl Stream {
    /// `priority` is 0, or negative to run sooner.
    pub fn new(device: Device, priority: i32) -> Result<Self> {
        call!(atg_cuda_stream_new[result](device.raw(), priority))
    }

    pub fn default_of(device: Device) -> Result<Self> {
        call!(atg_cuda_stream_default[result](device.raw()))
    }

    pub fn current(device: Device) -> Result<Self> {
        call!(atg_cuda_stream_current[result](device.raw()))
    }

    /// # Safety
    /// `native` is a `cudaStream_t`, kept as [`atg_cuda_stream_wrap`](crate::sys::atg_cuda_stream_wrap) says.
    pub unsafe fn wrap(native: *mut c_void, device: Device) -> Result<Self> {
        call!(atg_cuda_stream_wrap[result](native, device.raw()))
    }

    /// The `cudaStream_t`.
    pub fn native(&self) -> Result<*mut c_void> {
        call!(atg_cuda_stream_native[result](self.0))
    }

    /// Runs `body` with this as the current stream of its device.
    pub fn scope<T>(&self, body: impl FnOnce() -> Result<T>) -> Result<T> {
        let id = call!(atg_cuda_stream_id[result](self.0))?;
        in_mode(|mode| mode.cuda_stream = id, body)
    }

    pub fn is_done(&self) -> Result<bool> {
        call!(atg_cuda_stream_done[result](self.0))
    }

    pub fn synchronize(&self) -> Result<()> {
        call!(atg_cuda_stream_synchronize[](self.0))
    }

    pub fn wait_stream(&self, other: &Stream) -> Result<()> {
        call!(atg_cuda_stream_wait_stream[](self.0, other.0))
    }

    pub fn wait_event(&self, event: &Event) -> Result<()> {
        call!(atg_cuda_stream_wait_event[](self.0, event.0))
    }

    /// Says that this stream uses a tensor from another, as `Tensor.record_stream` does.
    pub fn hold(&self, tensor: &Tensor) -> Result<()> {
        call!(atg_cuda_stream_hold[](self.0, tensor.raw()))
    }
}

handle! {
    /// A point in a stream's work.
    pub Event(atg_cuda_event)
}

// SAFETY: it has one owner, and CUDA's events belong to no thread.
unsafe impl Send for Event {}

impl Event {
    pub fn new(timing: bool) -> Result<Self> {
        call!(atg_cuda_event_new[result](timing))
    }

    /// Moves it to the end of the work queued on a stream, or on the current one.
    pub fn record(&self, stream: Option<&Stream>) -> Result<()> {
        call!(atg_cuda_event_record[](self.0, stream.raw()))
    }

    pub fn is_done(&self) -> Result<bool> {
        call!(atg_cuda_event_done[result](self.0))
    }

    pub fn synchronize(&self) -> Result<()> {
        call!(atg_cuda_event_synchronize[](self.0))
    }

    pub fn elapsed_ms(&self, end: &Event) -> Result<f64> {
        call!(atg_cuda_event_elapsed_ms[result](self.0, end.0))
    }
}

handle! {
    /// Recorded work, which one call launches.
    pub Graph(atg_cuda_graph)
}

impl Graph {
    /// Records what `work` queues on the current stream, which must not be the default one. Run the
    /// work once on that stream first. `generators` are those it draws from, besides the default.
    pub fn capture<T>(
        generators: &[&Generator],
        work: impl FnOnce() -> Result<T>,
    ) -> Result<(Self, T)> {
        let all = raws(generators);
        let graph: Self =
            call!(atg_cuda_graph_begin[result](ptr::null_mut(), all.as_ptr(), all.len()))?;
        let results = work()?;
        call!(atg_cuda_graph_end[](graph.0)).map(|()| (graph, results))
    }

    /// # Safety
    /// Every tensor and layer that the work used must still be alive, and not resized.
    pub unsafe fn replay(&self) -> Result<()> {
        call!(atg_cuda_graph_replay[](self.0))
    }
}
