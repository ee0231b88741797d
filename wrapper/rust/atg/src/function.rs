//! Differentiable functions written in Rust.

use std::any::{Any, type_name};
use std::borrow::Borrow;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::call::{call, handles, raws, text};
use crate::tensor::TensorList;
use crate::{Error, Result, Status, Tensor, sys};

/// A function and its derivative. An error or a panic in either fails the call that ran it, with
/// [`Status::ERR_CALLBACK`].
///
/// It is `Send` because any thread may drop it. Keep tensors with [`Context::save`] instead.
pub trait Function: Send + 'static {
    fn forward(&self, context: &Context, inputs: &[Tensor]) -> Result<Vec<Tensor>>;

    /// From a gradient for each output, gives one for each input. `None` is zero.
    fn backward(&self, context: &Context, gradients: &[Tensor]) -> Result<Vec<Option<Tensor>>>;
}

/// One run of a [`Function`]'s forward or backward.
pub struct Context(sys::atg_autograd_context);

impl Context {
    /// In forward, appends to the tensors that [`Context::saved`] gives in backward.
    pub fn save(&self, tensors: &[impl Borrow<Tensor>]) -> Result<()> {
        call!(atg_autograd_context_save[](self.0, handles(tensors).as_ptr(), tensors.len()))
    }

    pub fn saved(&self) -> Result<Vec<Tensor>> {
        call!(atg_autograd_context_saved[result](self.0))
    }

    /// Whether the gradient of the input at `index` is wanted.
    pub fn needs_grad(&self, index: usize) -> Result<bool> {
        call!(atg_autograd_context_needs_grad[result](self.0, index))
    }

    /// In forward, declares that it changed this input in place, and returns it too.
    pub fn mark_dirty(&self, input: &Tensor) -> Result<()> {
        call!(atg_autograd_context_mark_dirty[](self.0, input.handle()))
    }

    pub fn mark_non_differentiable(&self, output: &Tensor) -> Result<()> {
        call!(atg_autograd_context_mark_non_differentiable[](self.0, output.handle()))
    }
}

fn panic_error(panic: Box<dyn Any + Send>) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
    Error::new(Status::ERR_CALLBACK, format!("panicked: {message}"))
}

unsafe extern "C" fn run<F: Function, const FORWARD: bool>(
    context: sys::atg_autograd_context,
    tensors: *const sys::atg_tensor,
    count: usize,
    function: *mut c_void,
) {
    let answer = || {
        // SAFETY: this is the box from `apply`, and `tensors` has `count` elements.
        let function = unsafe { &*function.cast::<F>() };
        let tensors = (0..count)
            .map(|index| call!(atg_tensor_retain[result](*tensors.add(index))))
            .collect::<Result<Vec<Tensor>>>()?;
        let results = if FORWARD {
            function.forward(&Context(context), &tensors)?.into_iter().map(Some).collect()
        } else {
            function.backward(&Context(context), &tensors)?
        };
        call!(atg_autograd_context_set_results[](context, raws(&results).as_ptr(), results.len()))
    };
    let outcome = catch_unwind(AssertUnwindSafe(answer)).map_err(panic_error);
    if let Err(error) | Ok(Err(error)) = outcome {
        let message = text(error.message().replace('\0', "\\0")).unwrap_or_default();
        // A callback that gives no answer has failed too.
        let _ = call!(atg_autograd_context_fail[](context, message.as_ptr()));
    }
}

unsafe extern "C" fn release<F>(function: *mut c_void) {
    // SAFETY: this is the box from `apply`. The panic hook has already reported a panic in `drop`.
    let _ = catch_unwind(|| drop(unsafe { Box::from_raw(function.cast::<F>()) }));
}

/// Runs `function`'s forward, and records its backward if an input requires a gradient.
pub fn apply<F: Function>(function: F, inputs: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
    let (name, inputs) = (text(type_name::<F>())?, handles(inputs));
    let mut described = sys::atg_autograd_function::default();
    described.forward = Some(run::<F, true>);
    described.backward = Some(run::<F, false>);
    described.name = name.as_ptr();
    described.user_data = Box::into_raw(Box::new(function)).cast();
    described.on_release = Some(release::<F>);
    let outputs: TensorList =
        call!(atg_autograd_apply[result](&described, inputs.as_ptr(), inputs.len()))
            // SAFETY: after a failure the library gives no notice.
            .inspect_err(|_| unsafe { release::<F>(described.user_data) })?;
    outputs.map(|index| outputs.get(index))
}
