//! Differentiable functions and gradient hooks written in Rust.

use std::any::{Any, type_name};
use std::borrow::Borrow;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::autograd::Context;
use crate::call::{call, handles, text};
use crate::{Error, GradientHook, Result, Status, Tensor, TensorList, sys};

/// A function and its derivative. An error or a panic in either fails the call that ran it, with
/// [`Status::ERR_CALLBACK`].
///
/// It is `Send` because any thread may drop it. Keep tensors with [`Context::save`] instead.
pub trait Function: Send + 'static {
    fn forward(&self, context: &Context, inputs: &[Tensor]) -> Result<Vec<Tensor>>;

    /// From a gradient for each output, gives one for each input. `None` is zero.
    fn backward(&self, context: &Context, gradients: &[Tensor]) -> Result<Vec<Option<Tensor>>>;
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
        // SAFETY: this is the box from `hand_over`, and `tensors` has `count` elements.
        let function = unsafe { &*function.cast::<F>() };
        let tensors = (0..count)
            .map(|index| call!(atg_tensor_retain[result](*tensors.add(index))))
            .collect::<Result<Vec<Tensor>>>()?;
        let results: Vec<_> = if FORWARD {
            function.forward(&Context(context), &tensors)?.into_iter().map(Some).collect()
        } else {
            function.backward(&Context(context), &tensors)?
        };
        Context(context).set_results(&results.iter().map(Option::as_ref).collect::<Vec<_>>())
    };
    let outcome = catch_unwind(AssertUnwindSafe(answer)).map_err(panic_error);
    if let Err(error) | Ok(Err(error)) = outcome {
        // A callback that gives no answer has failed too.
        let _ = Context(context).fail(&error.message().replace('\0', "\\0"));
    }
}

unsafe extern "C" fn release<F>(function: *mut c_void) {
    // SAFETY: this is the box from `hand_over`. The panic hook has already reported a panic in `drop`.
    let _ = catch_unwind(|| drop(unsafe { Box::from_raw(function.cast::<F>()) }));
}

// Success hands `function` to the library.
fn hand_over<F: Function, R>(
    function: F,
    call: impl FnOnce(sys::atg_autograd_function) -> Result<R>,
) -> Result<R> {
    let mut described = sys::atg_autograd_function::default();
    let boxed = Box::into_raw(Box::new(function)).cast();
    described.backward = Some(run::<F, false>);
    described.user_data = boxed;
    described.on_release = Some(release::<F>);
    // SAFETY: after a failure the library gives no notice.
    call(described).inspect_err(|_| unsafe { release::<F>(boxed) })
}

/// Runs `function`'s forward, and records its backward if an input requires a gradient.
pub fn apply<F: Function>(function: F, inputs: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
    let (name, inputs) = (text(type_name::<F>())?, handles(inputs));
    let outputs: TensorList = hand_over(function, |mut described| {
        described.forward = Some(run::<F, true>);
        described.name = name.as_ptr();
        call!(atg_autograd_apply[result](&described, inputs.as_ptr(), inputs.len()))
    })?;
    outputs.to_vec()
}

struct Hook<H>(H);

impl<H: Fn(&Tensor) -> Result<Option<Tensor>> + Send + 'static> Function for Hook<H> {
    fn forward(&self, _: &Context, _: &[Tensor]) -> Result<Vec<Tensor>> {
        unreachable!("a hook has no forward")
    }

    fn backward(&self, _: &Context, gradients: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        Ok(vec![self.0(&gradients[0])?])
    }
}

impl Tensor {
    /// Calls `hook` with each gradient of this tensor. It may give one to use instead.
    pub fn add_gradient_hook(
        &self,
        hook: impl Fn(&Tensor) -> Result<Option<Tensor>> + Send + 'static,
    ) -> Result<GradientHook> {
        hand_over(Hook(hook), |described| {
            call!(atg_gradient_hook_new[result](self.handle(), &described))
        })
    }
}
