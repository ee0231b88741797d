//! Modes hold for one closure on one thread. A closure cannot `await`, so no other task sees them.

use std::marker::PhantomData;
use std::ptr;

use crate::call::call;
use crate::sys::atg_thread_mode;
use crate::{Device, Dtype, Error, Result, Status};

/// Brings this thread's earlier mode back when it is dropped.
#[doc(hidden)]
pub struct Restore(atg_thread_mode, PhantomData<*const ()>);

impl Restore {
    fn after(change: impl FnOnce(&mut atg_thread_mode)) -> Result<Self> {
        let mut mode = current()?;
        change(&mut mode);
        Ok(Self(call!(atg_thread_mode_swap[result](&mode))?, PhantomData))
    }

    pub fn after_no_grad() -> Result<Self> {
        Self::after(|mode| mode.grad = 0)
    }

    pub fn after_inference_mode() -> Result<Self> {
        Self::after(|mode| (mode.grad, mode.inference) = (0, 1))
    }
}

impl Drop for Restore {
    fn drop(&mut self) {
        // It fails only after a shutdown, when the mode no longer matters.
        let _ = call!(atg_thread_mode_swap[](ptr::null_mut(), &self.0));
    }
}

fn current() -> Result<atg_thread_mode> {
    call!(atg_thread_mode_swap[result](ptr::null()))
}

pub(crate) fn in_mode<T>(
    change: impl FnOnce(&mut atg_thread_mode),
    body: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let _outer = Restore::after(change)?;
    body()
}

/// Whether autograd records operations on this thread.
pub fn grad_enabled() -> Result<bool> {
    Ok(current()?.grad != 0)
}

/// Runs `body` with nothing recorded for autograd.
pub fn no_grad<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    let _outer = Restore::after_no_grad()?;
    body()
}

/// As [`no_grad()`], around statements. `?` and `return` in them belong to the enclosing function,
/// so they work with its error type. Do not `await` inside: other tasks would run in this mode.
#[macro_export]
macro_rules! no_grad {
    ($($body:tt)*) => {{
        let _outer = $crate::Restore::after_no_grad()?;
        $($body)*
    }};
}

/// Runs `body` with recording on again.
pub fn enable_grad<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    in_mode(|mode| (mode.grad, mode.inference) = (1, 0), body)
}

/// As [`no_grad()`] but faster, and autograd refuses the tensors that `body` makes.
pub fn inference_mode<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    let _outer = Restore::after_inference_mode()?;
    body()
}

/// As [`no_grad!`], for [`inference_mode()`].
#[macro_export]
macro_rules! inference_mode {
    ($($body:tt)*) => {{
        let _outer = $crate::Restore::after_inference_mode()?;
        $($body)*
    }};
}

/// Runs `body` with autocast to `dtype`, or with none, on [`Device::CPU`] or [`Device::CUDA`].
pub fn autocast<T>(
    device: Device,
    dtype: Option<Dtype>,
    body: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let dtype = dtype.map_or(0, |dtype| dtype.0);
    match device {
        Device::CPU => in_mode(|mode| mode.autocast_cpu = dtype, body),
        Device::CUDA => in_mode(|mode| mode.autocast_cuda = dtype, body),
        _ => {
            let message = format!("autocast is for the device types cpu and cuda, not {device}");
            Err(Error::new(Status::ERR_INVALID_ARGUMENT, message))
        }
    }
}
