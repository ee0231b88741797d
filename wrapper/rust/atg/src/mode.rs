//! Modes hold for one closure on one thread. A closure cannot `await`, so no other task sees them.

use std::ptr;

use crate::call::call;
use crate::sys::atg_thread_mode;
use crate::{Device, Dtype, Error, Result, Status};

struct Restore(atg_thread_mode);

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
    let mut mode = current()?;
    change(&mut mode);
    let _outer = Restore(call!(atg_thread_mode_swap[result](&mode))?);
    body()
}

/// Whether autograd records operations on this thread.
pub fn grad_enabled() -> Result<bool> {
    Ok(current()?.grad != 0)
}

/// Runs `body` with nothing recorded for autograd.
pub fn no_grad<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    in_mode(|mode| mode.grad = 0, body)
}

/// Runs `body` with recording on again.
pub fn enable_grad<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    in_mode(|mode| (mode.grad, mode.inference) = (1, 0), body)
}

/// As [`no_grad`] but faster, and autograd refuses the tensors that `body` makes.
pub fn inference_mode<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    in_mode(|mode| (mode.grad, mode.inference) = (0, 1), body)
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
