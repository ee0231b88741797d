// Written by tools/generate from generated/atg.json. Do not edit.
use std::borrow::Borrow;
use std::ffi::c_void;
use std::marker::PhantomData;
use std::path::Path;

use crate::call::{self, FromRaw, ToRaw, call, sized};
use crate::constants::*;
use crate::error::check;
use crate::{Result, Scalar, sys};

/// Finds an operator of LibTorch's dispatcher by its full name: "aten::relu", or with an overload,
/// "aten::add.Tensor". The error for a wrong overload lists the right ones. Wraps
/// `atg_operator_find`.
pub fn operator_find(name: &str) -> Result<Callable> {
    let mut result = Default::default();
    check(unsafe { sys::atg_operator_find(&raw mut result, call::text(name)?.raw()) })?;
    FromRaw::from_raw(result)
}

/// A dictionary from the full name of each operator registered now to its schema, sorted. Wraps
/// `atg_operator_list`.
pub fn operator_list() -> Result<Value> {
    let mut result = Default::default();
    check(unsafe { sys::atg_operator_list(&raw mut result) })?;
    FromRaw::from_raw(result)
}

/// Loads a shared library, which runs its code and registers its operators. It stays loaded, and
/// loading it again does nothing. path names a file: no folders are searched. LibTorch ends the
/// process if a library defines a namespace that another has defined. Wraps `atg_extension_load`.
///
/// # Safety
/// Nothing checks what the text above asks of the caller.
pub unsafe fn extension_load(path: impl AsRef<Path>) -> Result<()> {
    check(unsafe { sys::atg_extension_load(call::path_text(path)?.raw()) })
}

/// Fills result, whose struct_size is set, with PyTorch's defaults. Wraps
/// `atg_gradient_scaler_options_defaults`.
pub fn gradient_scaler_options_defaults() -> Result<sys::atg_gradient_scaler_options> {
    let mut result = Default::default();
    check(unsafe { sys::atg_gradient_scaler_options_defaults(&raw mut result) })?;
    FromRaw::from_raw(result)
}

/// Fills result, whose struct_size is set, with PyTorch's defaults for an algorithm. Wraps
/// `atg_optimizer_options_defaults`.
pub fn optimizer_options_defaults(algorithm: OptimizerAlgorithm) -> Result<sys::atg_optimizer_options> {
    let mut result = Default::default();
    check(unsafe { sys::atg_optimizer_options_defaults(&raw mut result, algorithm.raw()) })?;
    FromRaw::from_raw(result)
}

/// The bytes in one element. Wraps `atg_dtype_size`.
pub fn dtype_size(dtype: Dtype) -> Result<usize> {
    let mut result = Default::default();
    check(unsafe { sys::atg_dtype_size(&raw mut result, dtype.raw()) })?;
    FromRaw::from_raw(result)
}

/// PyTorch's name for a dtype, such as "float32". Valid for ever. Wraps `atg_dtype_name`.
pub fn dtype_name(dtype: Dtype) -> Result<String> {
    let mut result = Default::default();
    check(unsafe { sys::atg_dtype_name(&raw mut result, dtype.raw()) })?;
    FromRaw::from_raw(result)
}

/// Seeds the default generator of every device, as torch.manual_seed does. Wraps `atg_random_seed`.
pub fn seed(seed: u64) -> Result<()> {
    check(unsafe { sys::atg_random_seed(seed) })
}

/// An operator or a method, looked up once. It keeps a method's module alive.
#[derive(Debug)]
pub struct Callable(pub(crate) sys::atg_callable);

impl call::ToRaw for Callable {
    type Raw = sys::atg_callable;

    #[inline]
    fn raw(&self) -> sys::atg_callable {
        self.0
    }
}

impl call::FromRaw<sys::atg_callable> for Callable {
    #[inline]
    fn from_raw(raw: sys::atg_callable) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_callable> for Option<Callable> {
    fn from_raw(raw: sys::atg_callable) -> Result<Self> {
        Ok((!raw.is_null()).then(|| Callable(raw)))
    }
}

impl Drop for Callable {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl Callable {
    /// Calls with the arguments in the schema's order. names is NULL, or gives each argument's name,
    /// with "" for those passed by position, which come first. An argument that is left out or NULL
    /// takes its default, or else None if it is optional. Several results come as a tuple, and no
    /// result as None. Wraps `atg_callable_call`.
    pub fn call(&self, arguments: &[impl Borrow<Value>], names: Option<&[&str]>) -> Result<Value> {
        let mut result = Default::default();
        call::require_length("names", names, arguments.len())?;
        check(unsafe { sys::atg_callable_call(&raw mut result, self.raw(),
            call::handles::<Value>(arguments).raw(), arguments.len(),
            names.map(call::texts).transpose()?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The name, arguments and results, as LibTorch writes them. Wraps `atg_callable_schema`.
    pub fn schema(&self) -> Result<String> {
        let mut result = Default::default();
        check(unsafe { sys::atg_callable_schema(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }
}

/// What removes a hook. Releasing it leaves the hook in place.
#[derive(Debug)]
pub struct GradientHook(pub(crate) sys::atg_gradient_hook);

impl call::ToRaw for GradientHook {
    type Raw = sys::atg_gradient_hook;

    #[inline]
    fn raw(&self) -> sys::atg_gradient_hook {
        self.0
    }
}

impl call::FromRaw<sys::atg_gradient_hook> for GradientHook {
    #[inline]
    fn from_raw(raw: sys::atg_gradient_hook) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_gradient_hook> for Option<GradientHook> {
    fn from_raw(raw: sys::atg_gradient_hook) -> Result<Self> {
        Ok((!raw.is_null()).then(|| GradientHook(raw)))
    }
}

impl Drop for GradientHook {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl GradientHook {
    /// Removes the hook, if it is still there. A run that has begun goes on to its end. Any thread may
    /// call this, and so may the hook. Wraps `atg_gradient_hook_remove`.
    pub fn remove(&mut self) -> Result<()> {
        check(unsafe { sys::atg_gradient_hook_remove(self.raw()) })
    }
}

/// A scale, which falls when gradients overflow and rises while they do not. Calls take turns.
#[derive(Debug)]
pub struct GradientScaler(pub(crate) sys::atg_gradient_scaler);

impl call::ToRaw for GradientScaler {
    type Raw = sys::atg_gradient_scaler;

    #[inline]
    fn raw(&self) -> sys::atg_gradient_scaler {
        self.0
    }
}

impl call::FromRaw<sys::atg_gradient_scaler> for GradientScaler {
    #[inline]
    fn from_raw(raw: sys::atg_gradient_scaler) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_gradient_scaler> for Option<GradientScaler> {
    fn from_raw(raw: sys::atg_gradient_scaler) -> Result<Self> {
        Ok((!raw.is_null()).then(|| GradientScaler(raw)))
    }
}

impl Drop for GradientScaler {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl GradientScaler {
    /// Makes a scaler, for tensors on any device. NULL options are the defaults. Wraps
    /// `atg_gradient_scaler_new`.
    pub fn new(options: GradientScalerOptions) -> Result<GradientScaler> {
        let mut result = Default::default();
        check(unsafe { sys::atg_gradient_scaler_new(&raw mut result, &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// The loss times the scale, to run the backward pass from. Wraps `atg_gradient_scaler_scale_loss`.
    pub fn scale_loss(&self, loss: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_gradient_scaler_scale_loss(&raw mut result, self.raw(), loss.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Divides an optimizer's stored gradients by the scale, so that they can be read or clipped before
    /// the step, and tells whether all are finite. It may come once for each optimizer between updates.
    /// Gradients that are themselves float16 are refused: keep parameters in float32, under autocast.
    /// Wraps `atg_gradient_scaler_unscale`.
    pub fn unscale(&mut self, optimizer: &Optimizer) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_gradient_scaler_unscale(&raw mut result, self.raw(),
            optimizer.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Unscales the gradients unless that was done, and steps the optimizer if all are finite. result
    /// tells whether it stepped. It may come once for each optimizer between updates. L-BFGS is
    /// refused. Wraps `atg_gradient_scaler_step`.
    pub fn step(&mut self, optimizer: &Optimizer) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_gradient_scaler_step(&raw mut result, self.raw(), optimizer.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Ends an iteration, in which some optimizer was stepped or unscaled, and adjusts the scale. Wraps
    /// `atg_gradient_scaler_update`.
    pub fn update(&mut self) -> Result<()> {
        check(unsafe { sys::atg_gradient_scaler_update(self.raw()) })
    }

    /// The present scale. Wraps `atg_gradient_scaler_scale`.
    pub fn scale(&self) -> Result<f64> {
        let mut result = Default::default();
        check(unsafe { sys::atg_gradient_scaler_scale(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Replaces the scale, between iterations. It is above 0, and finite as a float32. Wraps
    /// `atg_gradient_scaler_set_scale`.
    pub fn set_scale(&mut self, scale: f64) -> Result<()> {
        check(unsafe { sys::atg_gradient_scaler_set_scale(self.raw(), scale) })
    }

    /// The scale, the options and the progress towards growth, as named tensors for
    /// atg_checkpoint_save. Every name starts with prefix, and NULL means "scaler.". Wraps
    /// `atg_gradient_scaler_state`.
    pub fn state(&self, prefix: Option<&str>) -> Result<TensorList> {
        let mut result = Default::default();
        check(unsafe { sys::atg_gradient_scaler_state(&raw mut result, self.raw(),
            call::maybe_text(prefix)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Copies in a state from atg_gradient_scaler_state, ignoring names that lack the prefix, and
    /// starts a new iteration. On failure nothing changes. Wraps `atg_gradient_scaler_set_state`.
    pub fn set_state(&mut self, state: &TensorList, prefix: Option<&str>) -> Result<()> {
        check(unsafe { sys::atg_gradient_scaler_set_state(self.raw(), state.raw(),
            call::maybe_text(prefix)?.raw()) })
    }
}

/// A loaded model. Several threads may call its methods at once, if they do not change it. Through
/// atg_module_run they always may. No other thread may use it while one changes the tensors that it
/// gave out, or their gradients.
#[derive(Debug)]
pub struct Module(pub(crate) sys::atg_module);

// SAFETY: the C header tags it `@threads shared`.
unsafe impl Send for Module {}
unsafe impl Sync for Module {}

impl call::ToRaw for Module {
    type Raw = sys::atg_module;

    #[inline]
    fn raw(&self) -> sys::atg_module {
        self.0
    }
}

impl call::FromRaw<sys::atg_module> for Module {
    #[inline]
    fn from_raw(raw: sys::atg_module) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_module> for Option<Module> {
    fn from_raw(raw: sys::atg_module) -> Result<Self> {
        Ok((!raw.is_null()).then(|| Module(raw)))
    }
}

impl Drop for Module {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl Module {
    /// Loads an exported program (.pt2), with its tensors on a device (ATG_DEFAULT means the CPU). Its
    /// one method is "forward". NULL options are the defaults, which optimise it for inference. Any
    /// number of threads may call it at once. Wraps `atg_module_load_exported`.
    pub fn load_exported(path: impl AsRef<Path>, device: Device,
        options: ModuleOptions) -> Result<Module> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_load_exported(&raw mut result, call::path_text(path)?.raw(),
            device.raw(), &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// An optimised copy of an exported or recorded module, with the weights and buffers as they are
    /// now. It shares nothing with the original, and cannot be saved. Wraps `atg_module_optimize`.
    pub fn optimize(&self, options: ModuleOptions) -> Result<Module> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_optimize(&raw mut result, self.raw(), &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// What the optimiser did to an exported or recorded module, as a line of text for each change,
    /// such as "fused: conv2d + batch_norm + relu". It is for people, and may change between releases.
    /// Wraps `atg_module_optimizations`.
    pub fn optimizations(&self) -> Result<String> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_optimizations(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Loads what torch.jit.save wrote, with its tensors on a device (ATG_DEFAULT means the CPU). Wraps
    /// `atg_module_load_torchscript`.
    pub fn load_torchscript(path: impl AsRef<Path>, device: Device) -> Result<Module> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_load_torchscript(&raw mut result, call::path_text(path)?.raw(),
            device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Loads as atg_module_load_torchscript does. NULL options are the defaults. Wraps
    /// `atg_module_load_torchscript_file`.
    pub fn load_torchscript_file(path: impl AsRef<Path>, device: Device,
        options: ModuleOptions) -> Result<Module> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_load_torchscript_file(&raw mut result,
            call::path_text(path)?.raw(), device.raw(), &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// Loads as atg_module_load_torchscript_file does, from a file's bytes, which it does not keep.
    /// Wraps `atg_module_load_torchscript_memory`.
    pub fn load_torchscript_memory(data: &[u8], device: Device,
        options: ModuleOptions) -> Result<Module> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_load_torchscript_memory(&raw mut result, data.as_ptr().cast(),
            data.len(), device.raw(), &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// Loads a model from an AOTInductor package (.pt2). Its one method is "forward". A model_name of
    /// NULL means "model". device is ATG_DEFAULT, or a device of the type that it was compiled for.
    /// Unless the environment variable AOTI_RUNTIME_CHECK_INPUTS exists, this sets it to 1, without
    /// which the compiled code reads past the end of a wrong input. Wraps
    /// `atg_module_load_aot_inductor`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn load_aot_inductor(path: impl AsRef<Path>, model_name: Option<&str>,
        device: Option<Device>) -> Result<Module> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_load_aot_inductor(&raw mut result, call::path_text(path)?.raw(),
            call::maybe_text(model_name)?.raw(), device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A list of the methods' names. Wraps `atg_module_methods`.
    pub fn methods(&self) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_methods(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A method, such as "forward", or a submodule's, such as "encoder.forward". Its arguments do not
    /// include the module. Wraps `atg_module_method`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn method(&self, name: &str) -> Result<Callable> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_method(&raw mut result, self.raw(), call::text(name)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Calls the method "forward" with tensors, and lists the tensors that it returns, in order. Their
    /// names are their keys or positions, joined by dots where they nest. None shares memory with
    /// another tensor. As with atg_module_method, their graph may lead to the module's parameters.
    /// Wraps `atg_module_forward`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn forward(&self, inputs: &[impl Borrow<Tensor>]) -> Result<TensorList> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_forward(&raw mut result, self.raw(),
            call::handles::<Tensor>(inputs).raw(), inputs.len()) })?;
        FromRaw::from_raw(result)
    }

    /// A TorchScript module's attribute, with dots for those of submodules; a tensor of an exported or
    /// recorded module; or an entry of an AOTInductor package's metadata. Wraps `atg_module_attribute`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn attribute(&self, name: &str) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_attribute(&raw mut result, self.raw(),
            call::text(name)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The module's own parameters, not copies, as Python's named_parameters gives them. It must be
    /// TorchScript, or else exported or recorded and not optimised. Wraps `atg_module_parameters`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn parameters(&self) -> Result<TensorList> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_parameters(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The module's own buffers, not copies, as Python's named_buffers gives them. An optimised export
    /// lists only those that it updates, and an AOTInductor package refuses. Wraps
    /// `atg_module_buffers`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn buffers(&self) -> Result<TensorList> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_buffers(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Puts a TorchScript module and its submodules in training or evaluation mode. It starts in the
    /// mode that it was saved in. No method may be running. Wraps `atg_module_set_training`.
    pub fn set_training(&self, training: bool) -> Result<()> {
        check(unsafe { sys::atg_module_set_training(self.raw(), training) })
    }

    /// A TorchScript module's submodule, such as "encoder.layers.0". The two share their parameters.
    /// Wraps `atg_module_submodule`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn submodule(&self, name: &str) -> Result<Module> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_submodule(&raw mut result, self.raw(),
            call::text(name)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A list of the names of the extra files, such as a vocabulary, that were saved with the module.
    /// Wraps `atg_module_extra_files`.
    pub fn extra_files(&self) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_extra_files(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The bytes of an extra file. Wraps `atg_module_extra_file`.
    pub fn extra_file(&self, name: &str) -> Result<Vec<u8>> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_extra_file(&raw mut result, self.raw(),
            call::text(name)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Adds or replaces an extra file, for atg_module_save to write. name is a relative path in UTF-8.
    /// Wraps `atg_module_set_extra_file`.
    pub fn set_extra_file(&self, name: &str, data: &[u8]) -> Result<()> {
        check(unsafe { sys::atg_module_set_extra_file(self.raw(), call::text(name)?.raw(),
            data.as_ptr().cast(), data.len()) })
    }

    /// Writes the module as it is now, with its extra files, in the format that it came from. The file
    /// is replaced in one step, as by atg_checkpoint_save. A recording is written as an exported
    /// program. An AOTInductor package, and an export that was optimised, cannot be saved. Wraps
    /// `atg_module_save`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        check(unsafe { sys::atg_module_save(self.raw(), call::path_text(path)?.raw()) })
    }

    /// The bytes that atg_module_save would write. Wraps `atg_module_save_memory`.
    pub fn save_memory(&self) -> Result<Vec<u8>> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_save_memory(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Calls a method as atg_callable_call does, but so that any threads may, and neither side can
    /// reach the other's tensors afterwards. It records no gradients, copies each result that something
    /// else refers to, and refuses objects. A method that is not pure waits for other calls of this
    /// function to end, and gets copies of its arguments. Wraps `atg_module_run`.
    pub fn run(&self, method: &str, arguments: &[impl Borrow<Value>],
        names: Option<&[&str]>) -> Result<Value> {
        let mut result = Default::default();
        call::require_length("names", names, arguments.len())?;
        check(unsafe { sys::atg_module_run(&raw mut result, self.raw(), call::text(method)?.raw(),
            call::handles::<Value>(arguments).raw(), arguments.len(),
            names.map(call::texts).transpose()?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Whether a method, in the module's present training mode, is sure neither to change the module
    /// nor to keep an argument. Calls of such methods run together in atg_module_run. Wraps
    /// `atg_module_is_pure`.
    pub fn is_pure(&self, method: &str) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_is_pure(&raw mut result, self.raw(),
            call::text(method)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// An object of a TorchScript class as a module, which gives its methods and attributes. Wraps
    /// `atg_module_from_object`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn from_object(object: &Value) -> Result<Module> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_from_object(&raw mut result, object.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Makes an object of a class that a TorchScript module's file defines, such as "__torch__.Pair".
    /// Wraps `atg_module_new_object`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn new_object(&self, class_name: &str,
        arguments: &[impl Borrow<Value>]) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_module_new_object(&raw mut result, self.raw(),
            call::text(class_name)?.raw(), call::handles::<Value>(arguments).raw(),
            arguments.len()) })?;
        FromRaw::from_raw(result)
    }
}

/// Groups of parameters, numbered from 0, with their options and state. Calls on one take turns.
#[derive(Debug)]
pub struct Optimizer(pub(crate) sys::atg_optimizer);

impl call::ToRaw for Optimizer {
    type Raw = sys::atg_optimizer;

    #[inline]
    fn raw(&self) -> sys::atg_optimizer {
        self.0
    }
}

impl call::FromRaw<sys::atg_optimizer> for Optimizer {
    #[inline]
    fn from_raw(raw: sys::atg_optimizer) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_optimizer> for Option<Optimizer> {
    fn from_raw(raw: sys::atg_optimizer) -> Result<Self> {
        Ok((!raw.is_null()).then(|| Optimizer(raw)))
    }
}

impl Drop for Optimizer {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl Optimizer {
    /// Makes an optimizer whose group 0 is parameters: one or more different leaf tensors, dense and of
    /// a floating-point or complex dtype. It shares them with the caller. NULL options are the
    /// defaults. Wraps `atg_optimizer_new`.
    pub fn with_options(algorithm: OptimizerAlgorithm, parameters: &[impl Borrow<Tensor>],
        options: Option<&sys::atg_optimizer_options>) -> Result<Optimizer> {
        let mut result = Default::default();
        check(unsafe { sys::atg_optimizer_new(&raw mut result, algorithm.raw(),
            call::handles::<Tensor>(parameters).raw(), parameters.len(),
            call::pointer(&options.map(|given| sized!(given)))) })?;
        FromRaw::from_raw(result)
    }

    /// Adds a group of parameters that are in no other, and gives its number. NULL options are those
    /// that the optimizer was made with. Wraps `atg_optimizer_add_group`.
    pub fn add_group_with(&mut self, parameters: &[impl Borrow<Tensor>],
        options: Option<&sys::atg_optimizer_options>) -> Result<usize> {
        let mut result = Default::default();
        check(unsafe { sys::atg_optimizer_add_group(&raw mut result, self.raw(),
            call::handles::<Tensor>(parameters).raw(), parameters.len(),
            call::pointer(&options.map(|given| sized!(given)))) })?;
        FromRaw::from_raw(result)
    }

    /// Appends parameters that are in no group to one that exists. They start with no state, and L-BFGS
    /// forgets its history. Wraps `atg_optimizer_add_parameters`.
    pub fn add_parameters(&mut self, group: usize, parameters: &[impl Borrow<Tensor>]) -> Result<()> {
        check(unsafe { sys::atg_optimizer_add_parameters(self.raw(), group,
            call::handles::<Tensor>(parameters).raw(), parameters.len()) })
    }

    /// The number of groups. Wraps `atg_optimizer_group_count`.
    pub fn group_count(&self) -> Result<usize> {
        let mut result = Default::default();
        check(unsafe { sys::atg_optimizer_group_count(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A group's parameters. Wraps `atg_optimizer_group_parameters`.
    pub fn group_parameters(&self, group: usize) -> Result<Vec<Tensor>> {
        let mut result = Default::default();
        check(unsafe { sys::atg_optimizer_group_parameters(&raw mut result, self.raw(), group) })?;
        FromRaw::from_raw(result)
    }

    /// Fills result, whose struct_size is set, with a group's options. Wraps
    /// `atg_optimizer_group_options`.
    pub fn group_options(&self, group: usize) -> Result<sys::atg_optimizer_options> {
        let mut result = Default::default();
        check(unsafe { sys::atg_optimizer_group_options(&raw mut result, self.raw(), group) })?;
        FromRaw::from_raw(result)
    }

    /// Replaces a group's options. The state that it has built up stays. Wraps
    /// `atg_optimizer_set_group_options`.
    pub fn set_group_options(&mut self, group: usize,
        options: &sys::atg_optimizer_options) -> Result<()> {
        check(unsafe { sys::atg_optimizer_set_group_options(self.raw(), group, &sized!(options)) })
    }

    /// A group's learning rate. Wraps `atg_optimizer_learning_rate`.
    pub fn learning_rate(&self, group: usize) -> Result<f64> {
        let mut result = Default::default();
        check(unsafe { sys::atg_optimizer_learning_rate(&raw mut result, self.raw(), group) })?;
        FromRaw::from_raw(result)
    }

    /// Sets a group's learning rate. Wraps `atg_optimizer_set_learning_rate`.
    pub fn set_learning_rate(&mut self, group: usize, learning_rate: f64) -> Result<()> {
        check(unsafe { sys::atg_optimizer_set_learning_rate(self.raw(), group, learning_rate) })
    }

    /// Updates every parameter that has a stored gradient, the same in any thread mode. Only SGD with
    /// no weight decay takes sparse gradients; the others refuse them before they change anything.
    /// Wraps `atg_optimizer_step`.
    pub fn step(&mut self) -> Result<()> {
        check(unsafe { sys::atg_optimizer_step(self.raw()) })
    }

    /// Steps from the stored gradients and the loss, one real number, that they belong to. If
    /// result_again is true, the step is not over: clear the gradients, compute the loss and its
    /// gradients at the parameters' new values, and call again. Only L-BFGS asks for that. Until its
    /// step is over, it keeps the options that the step began with, gives no state and takes no
    /// parameters. Wraps `atg_optimizer_step_with_loss`.
    pub fn step_with_loss(&mut self, loss: &Tensor) -> Result<bool> {
        let mut result_again = Default::default();
        check(unsafe { sys::atg_optimizer_step_with_loss(&raw mut result_again, self.raw(),
            loss.raw()) })?;
        FromRaw::from_raw(result_again)
    }

    /// Gives up a step that is not over, if there is one: the parameters and the state go back to what
    /// they were before it. Wraps `atg_optimizer_cancel_step`.
    pub fn cancel_step(&mut self) -> Result<()> {
        check(unsafe { sys::atg_optimizer_cancel_step(self.raw()) })
    }

    /// Clears the stored gradient of every parameter, so that atg_tensor_grad gives NULL. Wraps
    /// `atg_optimizer_zero_grad`.
    pub fn zero_grad(&mut self) -> Result<()> {
        check(unsafe { sys::atg_optimizer_zero_grad(self.raw()) })
    }

    /// A copy of every group's options and state, without the parameters, as named tensors for
    /// atg_checkpoint_save. Every name starts with prefix, and NULL means "optimizer.". Wraps
    /// `atg_optimizer_state`.
    pub fn state_list(&self, prefix: Option<&str>) -> Result<TensorList> {
        let mut result = Default::default();
        check(unsafe { sys::atg_optimizer_state(&raw mut result, self.raw(),
            call::maybe_text(prefix)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Copies in the options and state from atg_optimizer_state, ignoring names that lack the prefix.
    /// The algorithm, the sizes of the groups and the shapes of the parameters must be the same; their
    /// device and precision may differ. On failure nothing changes. Wraps `atg_optimizer_set_state`.
    pub fn set_state_list(&mut self, state: &TensorList, prefix: Option<&str>) -> Result<()> {
        check(unsafe { sys::atg_optimizer_set_state(self.raw(), state.raw(),
            call::maybe_text(prefix)?.raw()) })
    }

    /// Fills result, whose struct_size is set, with a group's options. Wraps
    /// `atg_optimizer_group_options`.
    pub fn options(&self, group: usize) -> Result<sys::atg_optimizer_options> {
        let mut result = Default::default();
        check(unsafe { sys::atg_optimizer_group_options(&raw mut result, self.raw(), group) })?;
        FromRaw::from_raw(result)
    }
}

/// Collects release notices for a host that must not be called back.
#[derive(Debug)]
pub struct NoticeQueue(pub(crate) sys::atg_notice_queue);

// SAFETY: the C header tags it `@threads shared`.
unsafe impl Send for NoticeQueue {}
unsafe impl Sync for NoticeQueue {}

impl call::ToRaw for NoticeQueue {
    type Raw = sys::atg_notice_queue;

    #[inline]
    fn raw(&self) -> sys::atg_notice_queue {
        self.0
    }
}

impl call::FromRaw<sys::atg_notice_queue> for NoticeQueue {
    #[inline]
    fn from_raw(raw: sys::atg_notice_queue) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_notice_queue> for Option<NoticeQueue> {
    fn from_raw(raw: sys::atg_notice_queue) -> Result<Self> {
        Ok((!raw.is_null()).then(|| NoticeQueue(raw)))
    }
}

impl Drop for NoticeQueue {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl NoticeQueue {
    /// Makes an empty queue. It never drops a notice, and may be released before its tensors. Wraps
    /// `atg_notice_queue_new`.
    pub fn new() -> Result<NoticeQueue> {
        let mut result = Default::default();
        check(unsafe { sys::atg_notice_queue_new(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Takes the oldest notice. With none waiting, result_found is false and result_ticket 0. Wraps
    /// `atg_notice_queue_poll`. The results are: found, ticket.
    pub fn poll(&self) -> Result<(bool, u64)> {
        let mut result_found = Default::default();
        let mut result_ticket = Default::default();
        check(unsafe { sys::atg_notice_queue_poll(&raw mut result_found, &raw mut result_ticket,
            self.raw()) })?;
        let all = (FromRaw::from_raw(result_found), FromRaw::from_raw(result_ticket));
        Ok((all.0?, all.1?))
    }
}

/// A tensor. Several handles may name one tensor, and several tensors may share one storage.
pub struct Tensor(pub(crate) sys::atg_tensor);

impl call::ToRaw for Tensor {
    type Raw = sys::atg_tensor;

    #[inline]
    fn raw(&self) -> sys::atg_tensor {
        self.0
    }
}

impl call::FromRaw<sys::atg_tensor> for Tensor {
    #[inline]
    fn from_raw(raw: sys::atg_tensor) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_tensor> for Option<Tensor> {
    fn from_raw(raw: sys::atg_tensor) -> Result<Self> {
        Ok((!raw.is_null()).then(|| Tensor(raw)))
    }
}

impl Drop for Tensor {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl Tensor {
    /// The stored gradient itself, not a copy, or NULL if there is none yet. It is an error if self
    /// does not require a gradient, or is no leaf and atg_retain_grad was not called on it. Wraps
    /// `atg_tensor_grad`.
    pub fn grad(&self) -> Result<Option<Tensor>> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_grad(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Makes gradient, which has self's shape, dtype and device, the stored gradient. Later passes add
    /// to it in place. NULL clears the stored gradient, and is accepted for any tensor. Wraps
    /// `atg_tensor_set_grad`.
    pub fn set_grad(&self, gradient: Option<&Tensor>) -> Result<()> {
        check(unsafe { sys::atg_tensor_set_grad(self.raw(), gradient.raw()) })
    }

    /// Makes a tensor from a copy of row-major host data. nbytes must be exactly what the shape and
    /// dtype need. A device of ATG_DEFAULT means the CPU. Wraps `atg_tensor_from_data`.
    pub fn from_data(data: &[u8], shape: &[i64], dtype: Dtype, device: Device) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_from_data(&raw mut result, data.as_ptr().cast(), data.len(),
            shape.as_ptr(), shape.len(), dtype.raw(), device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Another handle to the same tensor, to be released on its own. Wraps `atg_tensor_retain`.
    pub fn retain(&self) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_retain(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The number of axes. Wraps `atg_tensor_ndim`.
    pub fn ndim(&self) -> Result<usize> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_ndim(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The size of each axis. capacity, in elements, must be at least the number of axes. Wraps
    /// `atg_tensor_shape`.
    pub fn shape(&self) -> Result<Vec<i64>> {
        let mut result = vec![0; call!(atg_tensor_ndim[count](self.raw()))?];
        check(unsafe { sys::atg_tensor_shape(result.as_mut_ptr(), result.len(), self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The step along each axis, in elements. capacity must be at least the number of axes. Wraps
    /// `atg_tensor_strides`.
    pub fn strides(&self) -> Result<Vec<i64>> {
        let mut result = vec![0; call!(atg_tensor_ndim[count](self.raw()))?];
        check(unsafe { sys::atg_tensor_strides(result.as_mut_ptr(), result.len(), self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The number of elements. Wraps `atg_tensor_numel`.
    pub fn element_count(&self) -> Result<i64> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_numel(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The number of bytes that atg_tensor_read gives. Wraps `atg_tensor_nbytes`.
    pub fn nbytes(&self) -> Result<usize> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_nbytes(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The element type. Wraps `atg_tensor_dtype`.
    pub fn dtype(&self) -> Result<Dtype> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_dtype(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The device that holds the data. Wraps `atg_tensor_device`.
    pub fn device(&self) -> Result<Device> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_device(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Whether the tensor is dense, or which sparse form it has. Wraps `atg_tensor_layout`.
    pub fn layout(&self) -> Result<Layout> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_layout(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Whether autograd records operations on the tensor. Wraps `atg_tensor_requires_grad`.
    pub fn requires_grad(&self) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_requires_grad(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The address of a dense tensor's first element, on its device. Follow atg_tensor_strides from it.
    /// It is valid while the storage lives and is not resized. A conjugate or negative view is refused,
    /// as its memory does not hold its values. Wraps `atg_tensor_data`.
    pub fn data_pointer(&self) -> Result<*mut c_void> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_data(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Whether two dense tensors are views of one storage, even if they have no element in common.
    /// Wraps `atg_tensor_shares_storage`.
    pub fn shares_storage(&self, other: &Tensor) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_shares_storage(&raw mut result, self.raw(), other.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Whether two handles name one tensor, as `is` does in Python. An in-place operator's result and
    /// its argument do; a view and its base do not. Wraps `atg_tensor_is_same`.
    pub fn is_same(&self, other: &Tensor) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_is_same(&raw mut result, self.raw(), other.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The values, shape, dtype and device as text for people. Values that differ are spelled
    /// differently, in any locale. Past 1000 elements it is abridged. Wraps `atg_tensor_format`.
    pub fn format(&self) -> Result<String> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_format(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// As atg_tensor_format, with this many decimals, up to 100, in each number that is not an integer.
    /// Wraps `atg_tensor_format_fixed`.
    pub fn format_fixed(&self, decimals: i32) -> Result<String> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_format_fixed(&raw mut result, self.raw(), decimals) })?;
        FromRaw::from_raw(result)
    }

    /// Whether this handle is the only way to the tensor and its memory: no other handle, view, list,
    /// graph or model has either. It is false for a tensor that autograd knows, or that is not dense,
    /// is quantized or lies in a mapped file. Memory that the host lent counts as the tensor's own.
    /// Wraps `atg_tensor_is_exclusive`.
    pub fn is_exclusive(&self) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_is_exclusive(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A copy that shares nothing with self: no graph, and unlike atg_clone's, no quantization scales.
    /// Wraps `atg_tensor_deep_copy`.
    pub fn deep_copy(&self) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_deep_copy(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A copy of a dense tensor that shares its memory until either is written to. Memory that LibTorch
    /// did not allocate is copied at once. The first call changes self's storage; after it, any number
    /// of threads may make copies at once while nothing writes to self. Wraps
    /// `atg_tensor_copy_on_write`.
    pub fn copy_on_write(&self) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_copy_on_write(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Another handle to the same tensor, to be released on its own. Wraps `atg_tensor_retain`.
    pub fn share(&self) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_retain(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }
}

/// A fixed sequence of tensors, each with an optional name.
#[derive(Debug)]
pub struct TensorList(pub(crate) sys::atg_tensor_list);

impl call::ToRaw for TensorList {
    type Raw = sys::atg_tensor_list;

    #[inline]
    fn raw(&self) -> sys::atg_tensor_list {
        self.0
    }
}

impl call::FromRaw<sys::atg_tensor_list> for TensorList {
    #[inline]
    fn from_raw(raw: sys::atg_tensor_list) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_tensor_list> for Option<TensorList> {
    fn from_raw(raw: sys::atg_tensor_list) -> Result<Self> {
        Ok((!raw.is_null()).then(|| TensorList(raw)))
    }
}

impl Drop for TensorList {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl TensorList {
    /// A dictionary of strings: the metadata that the list was loaded with or given, such as
    /// safetensors' __metadata__. Saving the list writes it, in any format. Wraps
    /// `atg_tensor_list_metadata`.
    pub fn metadata(&self) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_list_metadata(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A list of the same tensors and names whose metadata is these entries alone. The strings are
    /// UTF-8, and the keys differ. Wraps `atg_tensor_list_with_metadata`.
    pub fn with_metadata(&self, keys: &[&str], values: &[&str]) -> Result<TensorList> {
        let mut result = Default::default();
        call::require_length("values", values.into(), keys.len())?;
        check(unsafe { sys::atg_tensor_list_with_metadata(&raw mut result, self.raw(),
            call::texts(keys)?.raw(), call::texts(values)?.raw(), keys.len()) })?;
        FromRaw::from_raw(result)
    }

    /// A dictionary of what else the list's file held: numbers, strings, None, and lists of those,
    /// named as its tensors are, such as "epoch" and "optimizer.param_groups.0.lr". Saving leaves them
    /// out. Wraps `atg_tensor_list_plain_values`.
    pub fn plain_values(&self) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_list_plain_values(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Makes a list that shares the given tensors. names is NULL, or gives a name for each, which is
    /// copied. Names other than "" must differ. Wraps `atg_tensor_list_new`.
    pub fn new(tensors: &[impl Borrow<Tensor>], names: Option<&[&str]>) -> Result<TensorList> {
        let mut result = Default::default();
        call::require_length("names", names, tensors.len())?;
        check(unsafe { sys::atg_tensor_list_new(&raw mut result, call::handles::<Tensor>(tensors).raw(),
            tensors.len(), names.map(call::texts).transpose()?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The number of tensors. Wraps `atg_tensor_list_size`.
    pub fn size(&self) -> Result<usize> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_list_size(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A new handle to the tensor at an index from 0, or NULL if that tensor is undefined. Wraps
    /// `atg_tensor_list_get`.
    pub fn get(&self, index: usize) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_list_get(&raw mut result, self.raw(), index) })?;
        FromRaw::from_raw(result)
    }

    /// The name at an index, or "" if it has none. Valid until self is released. Wraps
    /// `atg_tensor_list_name`.
    pub fn name(&self, index: usize) -> Result<String> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_list_name(&raw mut result, self.raw(), index) })?;
        FromRaw::from_raw(result)
    }

    /// A new handle to the tensor with this name. It is an error if there is none. Wraps
    /// `atg_tensor_list_find`.
    pub fn find(&self, name: &str) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_tensor_list_find(&raw mut result, self.raw(),
            call::text(name)?.raw()) })?;
        FromRaw::from_raw(result)
    }
}

/// A random number generator.
#[derive(Debug)]
pub struct Generator(pub(crate) sys::atg_generator);

// SAFETY: the C header tags it `@threads shared`.
unsafe impl Send for Generator {}
unsafe impl Sync for Generator {}

impl call::ToRaw for Generator {
    type Raw = sys::atg_generator;

    #[inline]
    fn raw(&self) -> sys::atg_generator {
        self.0
    }
}

impl call::FromRaw<sys::atg_generator> for Generator {
    #[inline]
    fn from_raw(raw: sys::atg_generator) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_generator> for Option<Generator> {
    fn from_raw(raw: sys::atg_generator) -> Result<Self> {
        Ok((!raw.is_null()).then(|| Generator(raw)))
    }
}

impl Drop for Generator {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl Generator {
    /// Makes a generator with a state of its own. ATG_DEFAULT means the CPU. Wraps `atg_generator_new`.
    pub fn new(device: Device, seed: u64) -> Result<Generator> {
        let mut result = Default::default();
        check(unsafe { sys::atg_generator_new(&raw mut result, device.raw(), seed) })?;
        FromRaw::from_raw(result)
    }

    /// The generator that operators on a device use when given none. ATG_DEFAULT means the CPU. Wraps
    /// `atg_generator_default`.
    pub fn default_of(device: Device) -> Result<Generator> {
        let mut result = Default::default();
        check(unsafe { sys::atg_generator_default(&raw mut result, device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The seed that the generator last started from. Wraps `atg_generator_seed`.
    pub fn seed(&self) -> Result<u64> {
        let mut result = Default::default();
        check(unsafe { sys::atg_generator_seed(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Restarts the generator from a seed. Wraps `atg_generator_set_seed`.
    pub fn set_seed(&self, seed: u64) -> Result<()> {
        check(unsafe { sys::atg_generator_set_seed(self.raw(), seed) })
    }

    /// A copy of the generator's state, as a uint8 tensor on the CPU. Wraps `atg_generator_state`.
    pub fn state(&self) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_generator_state(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Returns the generator to a state from atg_generator_state. Wraps `atg_generator_set_state`.
    pub fn set_state(&self, state: &Tensor) -> Result<()> {
        check(unsafe { sys::atg_generator_set_state(self.raw(), state.raw()) })
    }
}

/// A value of any kind.
#[derive(Debug)]
pub struct Value(pub(crate) sys::atg_value);

impl call::ToRaw for Value {
    type Raw = sys::atg_value;

    #[inline]
    fn raw(&self) -> sys::atg_value {
        self.0
    }
}

impl call::FromRaw<sys::atg_value> for Value {
    #[inline]
    fn from_raw(raw: sys::atg_value) -> Result<Self> {
        Ok(Self(raw))
    }
}

impl call::FromRaw<sys::atg_value> for Option<Value> {
    fn from_raw(raw: sys::atg_value) -> Result<Self> {
        Ok((!raw.is_null()).then(|| Value(raw)))
    }
}

impl Drop for Value {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(self.0.cast()) }
    }
}

impl Value {
    /// Python's None. Wraps `atg_value_none`.
    pub fn none() -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_none(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// A bool. Wraps `atg_value_from_bool`.
    pub fn from_bool(value: bool) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_bool(&raw mut result, value) })?;
        FromRaw::from_raw(result)
    }

    /// An integer. Wraps `atg_value_from_int`.
    pub fn from_int(value: i64) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_int(&raw mut result, value) })?;
        FromRaw::from_raw(result)
    }

    /// A real number. Wraps `atg_value_from_real`.
    pub fn from_real(value: f64) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_real(&raw mut result, value) })?;
        FromRaw::from_raw(result)
    }

    /// A bool, integer, real or complex number. Wraps `atg_value_from_scalar`.
    pub fn from_scalar(value: impl Into<Scalar>) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_scalar(&raw mut result, &value.into().raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A copy of a string. Wraps `atg_value_from_string`.
    pub fn from_string(value: &str) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_string(&raw mut result, call::text(value)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A value that shares a tensor. Wraps `atg_value_from_tensor`.
    pub fn from_tensor(value: &Tensor) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_tensor(&raw mut result, value.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A dtype. A schema's ScalarType takes this, not an integer. Wraps `atg_value_from_dtype`.
    pub fn from_dtype(value: Dtype) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_dtype(&raw mut result, value.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A layout. Wraps `atg_value_from_layout`.
    pub fn from_layout(value: Layout) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_layout(&raw mut result, value.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A memory format. Wraps `atg_value_from_memory_format`.
    pub fn from_memory_format(value: MemoryFormat) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_memory_format(&raw mut result, value.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A device. Wraps `atg_value_from_device`.
    pub fn from_device(value: Device) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_device(&raw mut result, value.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// An object that shares a generator. Wraps `atg_value_from_generator`.
    pub fn from_generator(value: &Generator) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_generator(&raw mut result, value.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A list of integers, such as a shape. Wraps `atg_value_from_ints`.
    pub fn from_ints(items: &[i64]) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_from_ints(&raw mut result, items.as_ptr(), items.len()) })?;
        FromRaw::from_raw(result)
    }

    /// A list. Wraps `atg_value_list`.
    pub fn list(items: &[impl Borrow<Value>]) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_list(&raw mut result, call::handles::<Value>(items).raw(),
            items.len()) })?;
        FromRaw::from_raw(result)
    }

    /// A tuple. Wraps `atg_value_tuple`.
    pub fn tuple(items: &[impl Borrow<Value>]) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_tuple(&raw mut result, call::handles::<Value>(items).raw(),
            items.len()) })?;
        FromRaw::from_raw(result)
    }

    /// A dictionary, in the order given. Its keys are strings, numbers or tensors, and must differ.
    /// Wraps `atg_value_dict`.
    pub fn dict(keys: &[impl Borrow<Value>], items: &[impl Borrow<Value>]) -> Result<Value> {
        let mut result = Default::default();
        call::require_length("items", items.into(), keys.len())?;
        check(unsafe { sys::atg_value_dict(&raw mut result, call::handles::<Value>(keys).raw(),
            call::handles::<Value>(items).raw(), keys.len()) })?;
        FromRaw::from_raw(result)
    }

    /// Another handle to the same value, to be released on its own. Wraps `atg_value_retain`.
    pub fn retain(&self) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_retain(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// What the value holds. Wraps `atg_value_kind_of`.
    pub fn kind_of(&self) -> Result<ValueKind> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_kind_of(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A bool's value. Wraps `atg_value_to_bool`.
    pub fn to_bool(&self) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_bool(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// An integer's value. Past INT64_MAX, read it as a scalar. Wraps `atg_value_to_int`.
    pub fn to_int(&self) -> Result<i64> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_int(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A real number's value. Wraps `atg_value_to_real`.
    pub fn to_real(&self) -> Result<f64> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_real(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The value of a bool, integer, real or complex number. Wraps `atg_value_to_scalar`.
    pub fn to_scalar(&self) -> Result<Scalar> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_scalar(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A string's bytes, valid until self is released, and their number without the closing NUL. Wraps
    /// `atg_value_to_string`.
    pub fn to_string(&self) -> Result<String> {
        let mut result = Default::default();
        let mut result_nbytes = 0;
        check(unsafe { sys::atg_value_to_string(&raw mut result, &raw mut result_nbytes,
            self.raw()) })?;
        FromRaw::from_raw((result, result_nbytes))
    }

    /// A new handle to the tensor. Wraps `atg_value_to_tensor`.
    pub fn to_tensor(&self) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_tensor(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A dtype's value. Wraps `atg_value_to_dtype`.
    pub fn to_dtype(&self) -> Result<Dtype> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_dtype(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A layout's value. Wraps `atg_value_to_layout`.
    pub fn to_layout(&self) -> Result<Layout> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_layout(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A memory format's value. Wraps `atg_value_to_memory_format`.
    pub fn to_memory_format(&self) -> Result<MemoryFormat> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_memory_format(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// A device's value. Wraps `atg_value_to_device`.
    pub fn to_device(&self) -> Result<Device> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_to_device(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The number of items in a list, tuple or dictionary. Wraps `atg_value_size`.
    pub fn size(&self) -> Result<usize> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_size(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The kind that all items of a container have, or ATG_VALUE_NONE if they differ. An empty list of
    /// bools, integers, real numbers or tensors that a call gave still tells which. Wraps
    /// `atg_value_item_kind`.
    pub fn item_kind(&self) -> Result<ValueKind> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_item_kind(&raw mut result, self.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The item of a list, tuple or dictionary at an index from 0. Wraps `atg_value_item`.
    pub fn item(&self, index: usize) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_item(&raw mut result, self.raw(), index) })?;
        FromRaw::from_raw(result)
    }

    /// The key at an index: a dictionary's key, a named tuple's field name, or else None. Wraps
    /// `atg_value_key`.
    pub fn key(&self, index: usize) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_key(&raw mut result, self.raw(), index) })?;
        FromRaw::from_raw(result)
    }

    /// The item whose key is this string. It is an error if there is none. Wraps `atg_value_find`.
    pub fn find(&self, key: &str) -> Result<Value> {
        let mut result = Default::default();
        check(unsafe { sys::atg_value_find(&raw mut result, self.raw(), call::text(key)?.raw()) })?;
        FromRaw::from_raw(result)
    }
}

/// How the scale changes. Start from atg_gradient_scaler_options_defaults.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct GradientScalerOptions<'a> {
    initial_scale: f64,
    growth_factor: f64,
    backoff_factor: f64,
    growth_interval: i64,
    borrows: PhantomData<&'a ()>,
}

impl Default for GradientScalerOptions<'_> {
    fn default() -> Self {
        Self {
            initial_scale: 65536.0,
            growth_factor: 2.0,
            backoff_factor: 0.5,
            growth_interval: 2000,
            borrows: PhantomData,
        }
    }
}

impl<'a> GradientScalerOptions<'a> {
    /// The first scale. Above 0, and finite as a float32.
    pub fn initial_scale(self, value: f64) -> Self {
        Self { initial_scale: value, ..self }
    }

    /// Multiplies the scale after growth_interval iterations in a row with no overflow. Above 1.
    pub fn growth_factor(self, value: f64) -> Self {
        Self { growth_factor: value, ..self }
    }

    /// Multiplies the scale after an overflow. Between 0 and 1.
    pub fn backoff_factor(self, value: f64) -> Self {
        Self { backoff_factor: value, ..self }
    }

    /// At least 1.
    pub fn growth_interval(self, value: i64) -> Self {
        Self { growth_interval: value, ..self }
    }

    pub(crate) fn to_c(self) -> Result<(sys::atg_gradient_scaler_options, call::Kept)> {
        let kept = call::Kept::new();
        let mut c = sys::atg_gradient_scaler_options::default();
        c.initial_scale = self.initial_scale;
        c.growth_factor = self.growth_factor;
        c.backoff_factor = self.backoff_factor;
        c.growth_interval = self.growth_interval;
        Ok((c, kept))
    }
}

/// How to load a model. Zero is every field's default.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct ModuleOptions<'a> {
    unoptimized: bool,
    exact: bool,
    int8: bool,
    own_tensors: bool,
    borrows: PhantomData<&'a ()>,
}

impl Default for ModuleOptions<'_> {
    fn default() -> Self {
        Self {
            unoptimized: false,
            exact: false,
            int8: false,
            own_tensors: false,
            borrows: PhantomData,
        }
    }
}

impl<'a> ModuleOptions<'a> {
    /// 1 runs the model's operators as they were saved. An exported or recorded module is otherwise
    /// optimised for inference, and cannot be trained. TorchScript otherwise profiles and rewrites
    /// each method during its first calls, which makes those slow.
    pub fn unoptimized(self, value: bool) -> Self {
        Self { unoptimized: value, ..self }
    }

    /// 1 keeps an exported or recorded module from Winograd's algorithm, which rounds more.
    pub fn exact(self, value: bool) -> Self {
        Self { exact: value, ..self }
    }

    /// 1 runs an exported or recorded module's float32 linear layers on the CPU in int8, as
    /// ATG_PREPARED_PATH_INT8 does.
    pub fn int8(self, value: bool) -> Self {
        Self { int8: value, ..self }
    }

    /// 1 gives a recorded module copies of the tensors that its calls used, so that it shares none
    /// with the host. Other modules always have their own.
    pub fn own_tensors(self, value: bool) -> Self {
        Self { own_tensors: value, ..self }
    }

    pub(crate) fn to_c(self) -> Result<(sys::atg_module_options, call::Kept)> {
        let kept = call::Kept::new();
        let mut c = sys::atg_module_options::default();
        c.unoptimized = self.unoptimized.into();
        c.exact = self.exact.into();
        c.int8 = self.int8.into();
        c.own_tensors = self.own_tensors.into();
        Ok((c, kept))
    }
}

pub mod autograd {
    use super::*;

    /// Adds the gradient of outputs to the stored gradient of every leaf that they depend on, or only
    /// to that of inputs unless it is NULL. gradients is NULL, or has for each output a tensor of its
    /// shape that weights it. A real output with one element needs none, so that element may be NULL
    /// too. Wraps `atg_autograd_backward`.
    pub fn backward(outputs: &[impl Borrow<Tensor>], gradients: Option<&[Option<&Tensor>]>,
        inputs: Option<&[&Tensor]>, options: autograd::Options) -> Result<()> {
        check(unsafe { sys::atg_autograd_backward(call::handles::<Tensor>(outputs).raw(), outputs.len(),
            gradients.map(call::raws).raw(), call::length(gradients), inputs.map(call::raws).raw(),
            call::length(inputs), &options.to_c()?.0) })
    }

    /// The gradient of outputs with respect to each of inputs. No stored gradient changes. gradients is
    /// as in atg_autograd_backward, and a result may share memory with one of them. Wraps
    /// `atg_autograd_grad`.
    pub fn grad(outputs: &[impl Borrow<Tensor>], inputs: &[impl Borrow<Tensor>],
        gradients: Option<&[Option<&Tensor>]>, options: autograd::Options) -> Result<Vec<Tensor>> {
        let mut result = Default::default();
        check(unsafe { sys::atg_autograd_grad(&raw mut result, call::handles::<Tensor>(outputs).raw(),
            outputs.len(), call::handles::<Tensor>(inputs).raw(), inputs.len(),
            gradients.map(call::raws).raw(), call::length(gradients), &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// Scales the stored gradients in place so that their norm, as one vector, is at most max_norm.
    /// result is the norm before that; if it is not finite, the gradients are not either. norm_type is
    /// above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no
    /// gradient are skipped, and sparse gradients are refused. Wraps `atg_autograd_clip_grad_norm`.
    pub fn clip_grad_norm_with(parameters: &[impl Borrow<Tensor>], max_norm: f64,
        norm_type: f64) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_autograd_clip_grad_norm(&raw mut result,
            call::handles::<Tensor>(parameters).raw(), parameters.len(), max_norm, norm_type) })?;
        FromRaw::from_raw(result)
    }

    /// Clamps each element of the stored gradients, which are dense and real, to within max_value of 0.
    /// Wraps `atg_autograd_clip_grad_value`.
    pub fn clip_grad_value(parameters: &[impl Borrow<Tensor>], max_value: f64) -> Result<()> {
        check(unsafe { sys::atg_autograd_clip_grad_value(call::handles::<Tensor>(parameters).raw(),
            parameters.len(), max_value) })
    }

    /// The process's anomaly mode. Wraps `atg_autograd_anomaly_mode`.
    pub fn anomaly_mode() -> Result<AnomalyMode> {
        let mut result = Default::default();
        check(unsafe { sys::atg_autograd_anomaly_mode(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Sets the anomaly mode of the whole process, as torch.autograd.set_detect_anomaly does. It slows
    /// every recorded operation, so it is for debugging. Set it while no other thread uses autograd.
    /// Wraps `atg_autograd_set_anomaly_mode`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn set_anomaly_mode(mode: AnomalyMode) -> Result<()> {
        check(unsafe { sys::atg_autograd_set_anomaly_mode(mode.raw()) })
    }

    /// Scales the stored gradients in place so that their norm, as one vector, is at most max_norm.
    /// result is the norm before that; if it is not finite, the gradients are not either. norm_type is
    /// above 0: 2 is Euclidean, and INFINITY the largest magnitude. Parameters that repeat or have no
    /// gradient are skipped, and sparse gradients are refused. Wraps `atg_autograd_clip_grad_norm`.
    pub fn clip_grad_norm(parameters: &[impl Borrow<Tensor>], max_norm: f64) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_autograd_clip_grad_norm(&raw mut result,
            call::handles::<Tensor>(parameters).raw(), parameters.len(), max_norm, 2.0) })?;
        FromRaw::from_raw(result)
    }

    /// One run of a callback. The library owns it, and releases it when the callback returns.
    #[derive(Debug)]
    pub struct Context(pub(crate) sys::atg_autograd_context);

    impl call::ToRaw for Context {
        type Raw = sys::atg_autograd_context;

        #[inline]
        fn raw(&self) -> sys::atg_autograd_context {
            self.0
        }
    }

    impl Context {
        /// Gives the callback's answer: in forward at least one output, and in backward a gradient for each
        /// input, where NULL is zero. The caller still owns its handles. Wraps
        /// `atg_autograd_context_set_results`.
        pub fn set_results(&self, tensors: &[Option<&Tensor>]) -> Result<()> {
            check(unsafe { sys::atg_autograd_context_set_results(self.raw(), call::raws(tensors).raw(),
                tensors.len()) })
        }

        /// Makes the call that ran the callback fail with ATG_ERR_CALLBACK and this message, once the
        /// callback returns. Wraps `atg_autograd_context_fail`.
        pub fn fail(&self, message: &str) -> Result<()> {
            check(unsafe { sys::atg_autograd_context_fail(self.raw(), call::text(message)?.raw()) })
        }

        /// In forward, appends to the tensors that backward will get from atg_autograd_context_saved. Keep
        /// tensors here, not in user_data, where an output would keep its own graph alive for ever and a
        /// change in place would go unnoticed. Wraps `atg_autograd_context_save`.
        pub fn save(&self, tensors: &[impl Borrow<Tensor>]) -> Result<()> {
            check(unsafe { sys::atg_autograd_context_save(self.raw(),
                call::handles::<Tensor>(tensors).raw(), tensors.len()) })
        }

        /// The tensors that forward saved, in order. Wraps `atg_autograd_context_saved`.
        pub fn saved(&self) -> Result<Vec<Tensor>> {
            let mut result = Default::default();
            check(unsafe { sys::atg_autograd_context_saved(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Whether the gradient of the input at an index from 0 is wanted. Wraps
        /// `atg_autograd_context_needs_grad`.
        pub fn needs_grad(&self, index: usize) -> Result<bool> {
            let mut result = Default::default();
            check(unsafe { sys::atg_autograd_context_needs_grad(&raw mut result, self.raw(), index) })?;
            FromRaw::from_raw(result)
        }

        /// In forward, declares that it changed this input in place. It must be an output too. Wraps
        /// `atg_autograd_context_mark_dirty`.
        pub fn mark_dirty(&self, input: &Tensor) -> Result<()> {
            check(unsafe { sys::atg_autograd_context_mark_dirty(self.raw(), input.raw()) })
        }

        /// In forward, declares that this output has no gradient. Wraps
        /// `atg_autograd_context_mark_non_differentiable`.
        pub fn mark_non_differentiable(&self, output: &Tensor) -> Result<()> {
            check(unsafe { sys::atg_autograd_context_mark_non_differentiable(self.raw(), output.raw()) })
        }
    }

    /// How a backward pass runs. Each field is 1 or 0, and 0 by default.
    #[derive(Clone, Copy, Debug)]
    #[must_use]
    pub struct Options<'a> {
        retain_graph: bool,
        create_graph: bool,
        allow_unused: bool,
        borrows: PhantomData<&'a ()>,
    }

    impl Default for Options<'_> {
        fn default() -> Self {
            Self {
                retain_graph: false,
                create_graph: false,
                allow_unused: false,
                borrows: PhantomData,
            }
        }
    }

    impl<'a> Options<'a> {
        /// Keep the graph's saved tensors, so that another pass can go through it.
        pub fn retain_graph(self, value: bool) -> Self {
            Self { retain_graph: value, ..self }
        }

        /// Record the pass itself, so that its gradients can be differentiated. Implies retain_graph.
        pub fn create_graph(self, value: bool) -> Self {
            Self { create_graph: value, ..self }
        }

        /// In atg_autograd_grad, give an undefined tensor for an unused input instead of an error.
        pub fn allow_unused(self, value: bool) -> Self {
            Self { allow_unused: value, ..self }
        }

        pub(crate) fn to_c(self) -> Result<(sys::atg_autograd_options, call::Kept)> {
            let kept = call::Kept::new();
            let mut c = sys::atg_autograd_options::default();
            c.retain_graph = self.retain_graph.into();
            c.create_graph = self.create_graph.into();
            c.allow_unused = self.allow_unused.into();
            c.calling_thread = 1;
            Ok((c, kept))
        }
    }
}

pub mod checkpoint {
    use super::*;

    /// Loads every tensor of a file onto a device (ATG_DEFAULT means the CPU), in the order that the
    /// file lists them. The file is safetensors, .npy, .npz, or one that torch.save, TorchScript or
    /// torch::save wrote; its content tells which, not its name. path may also be the index.json of a
    /// model in several files, or a model's folder. Keys, indices and attributes are joined by dots. No
    /// tensor requires a gradient. No code from the file runs: an unknown class is read as plain data,
    /// and one warning names all such classes. Wraps `atg_checkpoint_load`.
    pub fn load_list(path: impl AsRef<Path>, device: Device) -> Result<TensorList> {
        let mut result = Default::default();
        check(unsafe { sys::atg_checkpoint_load(&raw mut result, call::path_text(path)?.raw(),
            device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Writes the tensors' values, from any device or layout, and the list's metadata as a safetensors
    /// file. A tensor with no name is saved under its index. Loading gives the same order. The file at
    /// path is replaced in one step: after any failure, or if the process is killed, the old file is
    /// whole. Wraps `atg_checkpoint_save`.
    pub fn save_list(tensors: &TensorList, path: impl AsRef<Path>) -> Result<()> {
        check(unsafe { sys::atg_checkpoint_save(tensors.raw(), call::path_text(path)?.raw()) })
    }

    /// Loads as atg_checkpoint_load does. If names is not NULL, it gives only those tensors, in that
    /// order, and reads no other tensor's data; a name that the file lacks is an error. NULL options
    /// are the defaults. Wraps `atg_checkpoint_load_file`.
    pub fn load_file(path: impl AsRef<Path>, names: Option<&[&str]>,
        options: checkpoint::Options) -> Result<TensorList> {
        let mut result = Default::default();
        check(unsafe { sys::atg_checkpoint_load_file(&raw mut result, call::path_text(path)?.raw(),
            names.map(call::texts).transpose()?.raw(), call::length(names), &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// Loads as atg_checkpoint_load_file does, from a file's bytes. The tensors are copies. Wraps
    /// `atg_checkpoint_load_memory`.
    pub fn load_memory(data: &[u8], names: Option<&[&str]>,
        options: checkpoint::Options) -> Result<TensorList> {
        let mut result = Default::default();
        check(unsafe { sys::atg_checkpoint_load_memory(&raw mut result, data.as_ptr().cast(),
            data.len(), names.map(call::texts).transpose()?.raw(), call::length(names),
            &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// Saves as atg_checkpoint_save does, in the format given, whatever the file is named. Wraps
    /// `atg_checkpoint_save_file`.
    pub fn save_file(tensors: &TensorList, path: impl AsRef<Path>,
        format: CheckpointFormat) -> Result<()> {
        check(unsafe { sys::atg_checkpoint_save_file(tensors.raw(), call::path_text(path)?.raw(),
            format.raw()) })
    }

    /// The bytes that atg_checkpoint_save_file would write. Wraps `atg_checkpoint_save_memory`.
    pub fn save_memory(tensors: &TensorList, format: CheckpointFormat) -> Result<Vec<u8>> {
        let mut result = Default::default();
        check(unsafe { sys::atg_checkpoint_save_memory(&raw mut result, tensors.raw(),
            format.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// How to load a checkpoint. Zero is every field's default.
    #[derive(Clone, Copy, Debug)]
    #[must_use]
    pub struct Options<'a> {
        device: Option<Device>,
        mapped: bool,
        borrows: PhantomData<&'a ()>,
    }

    impl Default for Options<'_> {
        fn default() -> Self {
            Self {
                device: None,
                mapped: false,
                borrows: PhantomData,
            }
        }
    }

    impl<'a> Options<'a> {
        /// Where the tensors go. The default is the CPU.
        pub fn device(self, value: impl Into<Option<Device>>) -> Self {
            Self { device: value.into(), ..self }
        }

        /// 1 maps a file into memory where its bytes can serve as they are, so that CPU tensors are
        /// read only as they are used. Writing to them never changes the file. While they live, the
        /// file may be replaced or deleted, but not written to: one that shrinks ends the process.
        pub fn mapped(self, value: bool) -> Self {
            Self { mapped: value, ..self }
        }

        pub(crate) fn to_c(self) -> Result<(sys::atg_checkpoint_options, call::Kept)> {
            let kept = call::Kept::new();
            let mut c = sys::atg_checkpoint_options::default();
            c.device = self.device.raw();
            c.mapped = self.mapped.into();
            Ok((c, kept))
        }
    }
}

pub mod cuda {
    use super::*;

    /// The number of GPUs that can be used. It is 0, not an error, in a build without CUDA. Wraps
    /// `atg_cuda_device_count`.
    pub fn device_count() -> Result<i32> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_device_count(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Why no GPU can be used, in words for people, or NULL if one can. It works in every build. Wraps
    /// `atg_cuda_unavailable_reason`.
    pub fn unavailable_reason() -> Result<Option<String>> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_unavailable_reason(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// This thread's current device, with its index. Wraps `atg_cuda_device_current`.
    pub fn device_current() -> Result<Device> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_device_current(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// The GPU's product name. Wraps `atg_cuda_device_name`.
    pub fn device_name(device: Device) -> Result<String> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_device_name(&raw mut result, device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Fills result, whose struct_size is set. Wraps `atg_cuda_device_properties`.
    pub fn device_properties(device: Device) -> Result<sys::atg_cuda_properties> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_device_properties(&raw mut result, device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Waits for the work on all streams of a device, and reports any fault in it. Wraps
    /// `atg_cuda_synchronize`.
    pub fn synchronize(device: Device) -> Result<()> {
        check(unsafe { sys::atg_cuda_synchronize(device.raw()) })
    }

    /// Gives the settings in result, whose struct_size is set, and replaces them with settings unless
    /// that is NULL. The two may be the same struct. On failure nothing changes. It needs no GPU.
    /// Change them only while no other thread runs an operator. Wraps `atg_cuda_settings_swap`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn settings_swap(settings: Option<&sys::atg_cuda_settings>) -> Result<sys::atg_cuda_settings> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_settings_swap(&raw mut result,
            call::pointer(&settings.map(|given| sized!(given)))) })?;
        FromRaw::from_raw(result)
    }

    /// Fills result, whose struct_size is set. Wraps `atg_cuda_memory_get_stats`.
    pub fn memory_get_stats(device: Device) -> Result<sys::atg_cuda_memory_stats> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_memory_get_stats(&raw mut result, device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Sets the peaks to the present values. Wraps `atg_cuda_memory_reset_peaks`.
    pub fn memory_reset_peaks(device: Device) -> Result<()> {
        check(unsafe { sys::atg_cuda_memory_reset_peaks(device.raw()) })
    }

    /// The device's free and total bytes as the driver sees them, over all processes. Wraps
    /// `atg_cuda_memory_info`. The results are: free_bytes, total_bytes.
    pub fn memory_info(device: Device) -> Result<(u64, u64)> {
        let mut result_free = Default::default();
        let mut result_total = Default::default();
        check(unsafe { sys::atg_cuda_memory_info(&raw mut result_free, &raw mut result_total,
            device.raw()) })?;
        let all = (FromRaw::from_raw(result_free), FromRaw::from_raw(result_total));
        Ok((all.0?, all.1?))
    }

    /// Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past
    /// it gives ATG_ERR_OUT_OF_MEMORY. Wraps `atg_cuda_memory_set_fraction`.
    pub fn memory_set_fraction(device: Device, fraction: f64) -> Result<()> {
        check(unsafe { sys::atg_cuda_memory_set_fraction(device.raw(), fraction) })
    }

    /// Gives the cached memory of every GPU, and cached pinned memory, back to the driver. Wraps
    /// `atg_cuda_memory_empty_cache`.
    pub fn memory_empty_cache() -> Result<()> {
        check(unsafe { sys::atg_cuda_memory_empty_cache() })
    }

    /// Makes an uninitialised CPU tensor in pinned memory, which a GPU can copy while the host goes on.
    /// Fill it through atg_tensor_data. atg_pin_memory makes a pinned copy of a tensor. Wraps
    /// `atg_cuda_pinned_empty`.
    pub fn pinned_empty(shape: &[i64], dtype: Dtype) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_pinned_empty(&raw mut result, shape.as_ptr(), shape.len(),
            dtype.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Queues a copy, as atg_copy_ makes it, on the current stream of the GPU. One tensor is on a GPU,
    /// and the other on a GPU or pinned and contiguous; any other copy would wait, and is refused.
    /// Either may be released at once, unless it is borrowed. The host must leave pinned memory alone
    /// until the stream has made the copy. Wraps `atg_cuda_copy_async`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn copy_async(destination: &Tensor, source: &Tensor) -> Result<()> {
        check(unsafe { sys::atg_cuda_copy_async(destination.raw(), source.raw()) })
    }

    /// This thread's current device, with its index. Wraps `atg_cuda_device_current`.
    pub fn current_device() -> Result<Device> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_device_current(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Fills result, whose struct_size is set. Wraps `atg_cuda_device_properties`.
    pub fn properties(device: Device) -> Result<sys::atg_cuda_properties> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_device_properties(&raw mut result, device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Gives the cached memory of every GPU, and cached pinned memory, back to the driver. Wraps
    /// `atg_cuda_memory_empty_cache`.
    pub fn empty_cache() -> Result<()> {
        check(unsafe { sys::atg_cuda_memory_empty_cache() })
    }

    /// Fills result, whose struct_size is set. Wraps `atg_cuda_memory_get_stats`.
    pub fn memory_stats(device: Device) -> Result<sys::atg_cuda_memory_stats> {
        let mut result = Default::default();
        check(unsafe { sys::atg_cuda_memory_get_stats(&raw mut result, device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Sets the peaks to the present values. Wraps `atg_cuda_memory_reset_peaks`.
    pub fn reset_memory_peaks(device: Device) -> Result<()> {
        check(unsafe { sys::atg_cuda_memory_reset_peaks(device.raw()) })
    }

    /// Lets LibTorch reserve at most this fraction, 0 to 1, of the device's memory. An allocation past
    /// it gives ATG_ERR_OUT_OF_MEMORY. Wraps `atg_cuda_memory_set_fraction`.
    pub fn set_memory_fraction(device: Device, fraction: f64) -> Result<()> {
        check(unsafe { sys::atg_cuda_memory_set_fraction(device.raw(), fraction) })
    }

    /// Captured work, and the memory of its temporaries. Releasing one waits for its replays, and in
    /// capture abandons it.
    #[derive(Debug)]
    pub struct Graph(pub(crate) sys::atg_cuda_graph);

    impl call::ToRaw for Graph {
        type Raw = sys::atg_cuda_graph;

        #[inline]
        fn raw(&self) -> sys::atg_cuda_graph {
            self.0
        }
    }

    impl call::FromRaw<sys::atg_cuda_graph> for Graph {
        #[inline]
        fn from_raw(raw: sys::atg_cuda_graph) -> Result<Self> {
            Ok(Self(raw))
        }
    }

    impl call::FromRaw<sys::atg_cuda_graph> for Option<Graph> {
        fn from_raw(raw: sys::atg_cuda_graph) -> Result<Self> {
            Ok((!raw.is_null()).then(|| Graph(raw)))
        }
    }

    impl Drop for Graph {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the library accepts any value as a handle.
            unsafe { sys::atg_release(self.0.cast()) }
        }
    }

    impl Graph {
        /// Starts to capture the current stream of the current device, which must not be the default
        /// stream. Until atg_cuda_graph_end, its work is recorded and not run, and nothing may wait for it
        /// or read its results. Run the work once on that stream first, so that cuDNN and cuBLAS are set
        /// up; this call waits for the device and empties the cache. A process captures one graph at a
        /// time. With memory_of, the two graphs share their temporaries' memory, so they must replay in the
        /// order of capture and never at once. generators lists those that the work draws from, besides the
        /// device's default. Wraps `atg_cuda_graph_begin`.
        pub fn begin(memory_of: Option<&cuda::Graph>,
            generators: &[impl Borrow<Generator>]) -> Result<cuda::Graph> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_graph_begin(&raw mut result, memory_of.raw(),
                call::handles::<Generator>(generators).raw(), generators.len()) })?;
            FromRaw::from_raw(result)
        }

        /// Ends the capture, from any thread. If it fails, the stream works again and the graph can only be
        /// released. Wraps `atg_cuda_graph_end`.
        pub fn end(&self) -> Result<()> {
            check(unsafe { sys::atg_cuda_graph_end(self.raw()) })
        }

        /// Queues the work on the current stream of the graph's device. Random operators draw new numbers.
        /// Wraps `atg_cuda_graph_replay`.
        ///
        /// # Safety
        /// Nothing checks what the text above asks of the caller.
        pub unsafe fn replay(&self) -> Result<()> {
            check(unsafe { sys::atg_cuda_graph_replay(self.raw()) })
        }
    }

    /// Names a stream of one device. Releasing the handle leaves the stream and its work alone.
    #[derive(Debug)]
    pub struct Stream(pub(crate) sys::atg_cuda_stream);

    // SAFETY: the C header tags it `@threads shared`.
    unsafe impl Send for Stream {}
    unsafe impl Sync for Stream {}

    impl call::ToRaw for Stream {
        type Raw = sys::atg_cuda_stream;

        #[inline]
        fn raw(&self) -> sys::atg_cuda_stream {
            self.0
        }
    }

    impl call::FromRaw<sys::atg_cuda_stream> for Stream {
        #[inline]
        fn from_raw(raw: sys::atg_cuda_stream) -> Result<Self> {
            Ok(Self(raw))
        }
    }

    impl call::FromRaw<sys::atg_cuda_stream> for Option<Stream> {
        fn from_raw(raw: sys::atg_cuda_stream) -> Result<Self> {
            Ok((!raw.is_null()).then(|| Stream(raw)))
        }
    }

    impl Drop for Stream {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the library accepts any value as a handle.
            unsafe { sys::atg_release(self.0.cast()) }
        }
    }

    impl Stream {
        /// Whether a graph is capturing the stream. Wraps `atg_cuda_stream_capturing`.
        pub fn capturing(&self) -> Result<bool> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_capturing(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The next stream of LibTorch's pool, which has 32 for each device and priority and gives them out
        /// in turn. priority is 0, or negative to run sooner; the device's highest stands for any beyond
        /// it. Wraps `atg_cuda_stream_new`.
        pub fn new(device: Device, priority: i32) -> Result<cuda::Stream> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_new(&raw mut result, device.raw(), priority) })?;
            FromRaw::from_raw(result)
        }

        /// The stream that a new thread uses on a device. Wraps `atg_cuda_stream_default`.
        pub fn default_of(device: Device) -> Result<cuda::Stream> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_default(&raw mut result, device.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The stream that this thread uses on a device. Wraps `atg_cuda_stream_current`.
        pub fn current(device: Device) -> Result<cuda::Stream> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_current(&raw mut result, device.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Names the host's own cudaStream_t, which must belong to the device's primary context. NULL is
        /// the default stream; cudaStreamPerThread is refused. The host still owns the stream, and keeps it
        /// until no mode names it, and the tensors that were made or held on it are gone from the cache.
        /// Wraps `atg_cuda_stream_wrap`.
        ///
        /// # Safety
        /// Nothing checks what the text above asks of the caller.
        pub unsafe fn wrap(native: *mut c_void, device: Device) -> Result<cuda::Stream> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_wrap(&raw mut result, native, device.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The cudaStream_t, for the host's own kernels. The caller does not own it. Wraps
        /// `atg_cuda_stream_native`.
        pub fn native(&self) -> Result<*mut c_void> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_native(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The number that stands for the stream in atg_thread_mode. It stays valid after the handle is
        /// released. Every default stream has 0; other streams have one each. Wraps `atg_cuda_stream_id`.
        pub fn id(&self) -> Result<u64> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_id(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The stream's device, with its index. Wraps `atg_cuda_stream_device`.
        pub fn device(&self) -> Result<Device> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_device(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Whether all work queued so far has ended. Wraps `atg_cuda_stream_done`.
        pub fn done(&self) -> Result<bool> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_done(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Waits for all work queued so far. Wraps `atg_cuda_stream_synchronize`.
        pub fn synchronize(&self) -> Result<()> {
            check(unsafe { sys::atg_cuda_stream_synchronize(self.raw()) })
        }

        /// Makes later work on self wait for the work now queued on other. The caller does not wait. Wraps
        /// `atg_cuda_stream_wait_stream`.
        pub fn wait_stream(&self, other: &cuda::Stream) -> Result<()> {
            check(unsafe { sys::atg_cuda_stream_wait_stream(self.raw(), other.raw()) })
        }

        /// Makes later work on self wait for the event's present point. The caller does not wait. Wraps
        /// `atg_cuda_stream_wait_event`.
        pub fn wait_event(&self, event: &cuda::Event) -> Result<()> {
            check(unsafe { sys::atg_cuda_stream_wait_event(self.raw(), event.raw()) })
        }

        /// Says that self uses a CUDA tensor made on another stream, as Tensor.record_stream does. Once the
        /// tensor is freed, its memory is not reused until the work then queued on self has ended. Wraps
        /// `atg_cuda_stream_hold`.
        pub fn hold(&self, tensor: &Tensor) -> Result<()> {
            check(unsafe { sys::atg_cuda_stream_hold(self.raw(), tensor.raw()) })
        }

        /// Whether all work queued so far has ended. Wraps `atg_cuda_stream_done`.
        pub fn is_done(&self) -> Result<bool> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_stream_done(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }
    }

    /// A point in a stream's work.
    #[derive(Debug)]
    pub struct Event(pub(crate) sys::atg_cuda_event);

    // SAFETY: the C header tags it `@threads movable`.
    unsafe impl Send for Event {}

    impl call::ToRaw for Event {
        type Raw = sys::atg_cuda_event;

        #[inline]
        fn raw(&self) -> sys::atg_cuda_event {
            self.0
        }
    }

    impl call::FromRaw<sys::atg_cuda_event> for Event {
        #[inline]
        fn from_raw(raw: sys::atg_cuda_event) -> Result<Self> {
            Ok(Self(raw))
        }
    }

    impl call::FromRaw<sys::atg_cuda_event> for Option<Event> {
        fn from_raw(raw: sys::atg_cuda_event) -> Result<Self> {
            Ok((!raw.is_null()).then(|| Event(raw)))
        }
    }

    impl Drop for Event {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the library accepts any value as a handle.
            unsafe { sys::atg_release(self.0.cast()) }
        }
    }

    impl Event {
        /// Makes an event, which counts as done until it is recorded. Timing makes recording slower. Wraps
        /// `atg_cuda_event_new`.
        pub fn new(timing: bool) -> Result<cuda::Event> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_event_new(&raw mut result, timing) })?;
            FromRaw::from_raw(result)
        }

        /// Moves the event to the end of the work now queued on a stream. NULL means the current stream of
        /// the current device. Wraps `atg_cuda_event_record`.
        pub fn record(&self, stream: Option<&cuda::Stream>) -> Result<()> {
            check(unsafe { sys::atg_cuda_event_record(self.raw(), stream.raw()) })
        }

        /// Whether the work before the event has ended. Wraps `atg_cuda_event_done`.
        pub fn done(&self) -> Result<bool> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_event_done(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Waits for the work before the event. Wraps `atg_cuda_event_synchronize`.
        pub fn synchronize(&self) -> Result<()> {
            check(unsafe { sys::atg_cuda_event_synchronize(self.raw()) })
        }

        /// Waits for two timing events that were recorded on one device, and gives the milliseconds from
        /// self to end on the GPU's clock. Wraps `atg_cuda_event_elapsed_ms`.
        pub fn elapsed_ms(&self, end: &cuda::Event) -> Result<f64> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_event_elapsed_ms(&raw mut result, self.raw(), end.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Whether the work before the event has ended. Wraps `atg_cuda_event_done`.
        pub fn is_done(&self) -> Result<bool> {
            let mut result = Default::default();
            check(unsafe { sys::atg_cuda_event_done(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }
    }
}

pub mod device {
    use super::*;

    /// Reads a device as PyTorch spells it: "cpu", "cuda", "cuda:1". The device need not be present.
    /// Wraps `atg_device_parse`.
    pub fn parse(text: &str) -> Result<Device> {
        let mut result = Default::default();
        check(unsafe { sys::atg_device_parse(&raw mut result, call::text(text)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Spells a device as atg_device_parse reads it. Wraps `atg_device_name`.
    pub fn name(device: Device) -> Result<String> {
        let mut result = Default::default();
        check(unsafe { sys::atg_device_name(&raw mut result, device.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a
    /// garbage collector knows when to run it. On the CPU, counting starts with the first call, and
    /// leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes. Wraps
    /// `atg_device_live_bytes`.
    pub fn live_bytes(device: Device) -> Result<u64> {
        let mut result = Default::default();
        check(unsafe { sys::atg_device_live_bytes(&raw mut result, device.raw()) })?;
        FromRaw::from_raw(result)
    }
}

pub mod distributed {
    use super::*;

    /// One process's membership of a group. Releasing it waits for the collectives it has started.
    #[derive(Debug)]
    pub struct ProcessGroup(pub(crate) sys::atg_process_group);

    // SAFETY: the C header tags it `@threads shared`.
    unsafe impl Send for ProcessGroup {}
    unsafe impl Sync for ProcessGroup {}

    impl call::ToRaw for ProcessGroup {
        type Raw = sys::atg_process_group;

        #[inline]
        fn raw(&self) -> sys::atg_process_group {
            self.0
        }
    }

    impl call::FromRaw<sys::atg_process_group> for ProcessGroup {
        #[inline]
        fn from_raw(raw: sys::atg_process_group) -> Result<Self> {
            Ok(Self(raw))
        }
    }

    impl call::FromRaw<sys::atg_process_group> for Option<ProcessGroup> {
        fn from_raw(raw: sys::atg_process_group) -> Result<Self> {
            Ok((!raw.is_null()).then(|| ProcessGroup(raw)))
        }
    }

    impl Drop for ProcessGroup {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the library accepts any value as a handle.
            unsafe { sys::atg_release(self.0.cast()) }
        }
    }

    impl ProcessGroup {
        /// Joins a group as rank, from 0, of world_size (at most 65536), and waits for the other ranks.
        /// They meet at a store that rank 0 serves on address and port, and nowhere else. Each rank on the
        /// CPU also listens for its peers on a free port of listen_address; NULL is the address of this
        /// machine from which it reaches the store. An address is a numeric IPv4 or IPv6 one, or
        /// "localhost" for 127.0.0.1, and is never a wildcard such as 0.0.0.0. NULL options are the
        /// defaults. Wraps `atg_process_group_new`.
        pub fn new(address: &str, port: i32, rank: i32, world_size: i32, listen_address: Option<&str>,
            options: distributed::ProcessGroupOptions) -> Result<distributed::ProcessGroup> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_new(&raw mut result, call::text(address)?.raw(), port,
                rank, world_size, call::maybe_text(listen_address)?.raw(), &options.to_c()?.0) })?;
            FromRaw::from_raw(result)
        }

        /// As atg_process_group_new, from the variables that torchrun sets. MASTER_ADDR, which may be a
        /// host name, MASTER_PORT, RANK and WORLD_SIZE are required. TORCHELASTIC_USE_AGENT_STORE=True
        /// implies external_store, and LOCAL_RANK gives the index of a CUDA device that has none. Wraps
        /// `atg_process_group_from_env`.
        pub fn from_env(listen_address: Option<&str>,
            options: distributed::ProcessGroupOptions) -> Result<distributed::ProcessGroup> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_from_env(&raw mut result,
                call::maybe_text(listen_address)?.raw(), &options.to_c()?.0) })?;
            FromRaw::from_raw(result)
        }

        /// This process's number in the group, from 0. Wraps `atg_process_group_rank`.
        pub fn rank(&self) -> Result<i32> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_rank(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The number of ranks. Wraps `atg_process_group_world_size`.
        pub fn world_size(&self) -> Result<i32> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_world_size(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The device that this rank's tensors must be on. Wraps `atg_process_group_device`.
        pub fn device(&self) -> Result<Device> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_device(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Replaces tensor, on every rank, with the reduction of all the ranks' tensors. Wraps
        /// `atg_process_group_all_reduce`.
        pub fn all_reduce(&self, tensor: &Tensor, op: ReduceOp) -> Result<()> {
            check(unsafe { sys::atg_process_group_all_reduce(self.raw(), tensor.raw(), op.raw()) })
        }

        /// Replaces tensor, on every rank, with that of the rank root. Wraps `atg_process_group_broadcast`.
        pub fn broadcast(&self, tensor: &Tensor, root: i32) -> Result<()> {
            check(unsafe { sys::atg_process_group_broadcast(self.raw(), tensor.raw(), root) })
        }

        /// All the ranks' inputs, joined along the first axis in the order of rank. An input with no axes
        /// counts as one of shape \[1\]. Wraps `atg_process_group_all_gather`.
        pub fn all_gather(&self, input: &Tensor) -> Result<Tensor> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_all_gather(&raw mut result, self.raw(), input.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Reduces all the ranks' inputs, cuts the first axis into one equal part for each rank, and gives
        /// this rank's part. Wraps `atg_process_group_reduce_scatter`.
        pub fn reduce_scatter(&self, input: &Tensor, op: ReduceOp) -> Result<Tensor> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_reduce_scatter(&raw mut result, self.raw(), input.raw(),
                op.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Waits until every rank has called it, and has finished the collectives that it started before.
        /// Wraps `atg_process_group_barrier`.
        pub fn barrier(&self) -> Result<()> {
            check(unsafe { sys::atg_process_group_barrier(self.raw()) })
        }

        /// Starts atg_process_group_all_reduce. Leave tensor alone until atg_work_wait returns. Wraps
        /// `atg_process_group_all_reduce_async`.
        ///
        /// # Safety
        /// Nothing checks what the text above asks of the caller.
        pub unsafe fn all_reduce_async(&self, tensor: &Tensor, op: ReduceOp) -> Result<distributed::Work> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_all_reduce_async(&raw mut result, self.raw(),
                tensor.raw(), op.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Starts atg_process_group_broadcast. Leave tensor alone until atg_work_wait returns. Wraps
        /// `atg_process_group_broadcast_async`.
        ///
        /// # Safety
        /// Nothing checks what the text above asks of the caller.
        pub unsafe fn broadcast_async(&self, tensor: &Tensor, root: i32) -> Result<distributed::Work> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_broadcast_async(&raw mut result, self.raw(), tensor.raw(),
                root) })?;
            FromRaw::from_raw(result)
        }

        /// Starts atg_process_group_all_gather. Do not write to input until atg_work_wait returns. Wraps
        /// `atg_process_group_all_gather_async`.
        ///
        /// # Safety
        /// Nothing checks what the text above asks of the caller.
        pub unsafe fn all_gather_async(&self, input: &Tensor) -> Result<distributed::Work> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_all_gather_async(&raw mut result, self.raw(),
                input.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Starts atg_process_group_reduce_scatter. Do not write to input until atg_work_wait returns.
        /// Wraps `atg_process_group_reduce_scatter_async`.
        ///
        /// # Safety
        /// Nothing checks what the text above asks of the caller.
        pub unsafe fn reduce_scatter_async(&self, input: &Tensor,
            op: ReduceOp) -> Result<distributed::Work> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_reduce_scatter_async(&raw mut result, self.raw(),
                input.raw(), op.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Starts atg_process_group_barrier. Wraps `atg_process_group_barrier_async`.
        pub fn barrier_async(&self) -> Result<distributed::Work> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_barrier_async(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Replaces the stored gradient of each of parameters, which are leaves, with its average over the
        /// ranks. They travel in buckets of up to bucket_bytes, or alone if larger; 0 is 25 MiB. A gradient
        /// that some ranks lack counts as zeros there, and one that all lack stays absent. Sparse gradients
        /// are refused. If the exchange fails, no gradient changes. Every rank must be libatg's. On CUDA
        /// the caller waits for the GPU only if one of parameters has no gradient on this rank. Wraps
        /// `atg_process_group_average_gradients`.
        pub fn average_gradients_in_buckets(&self, parameters: &[impl Borrow<Tensor>],
            bucket_bytes: usize) -> Result<()> {
            check(unsafe { sys::atg_process_group_average_gradients(self.raw(),
                call::handles::<Tensor>(parameters).raw(), parameters.len(), bucket_bytes) })
        }

        /// Waits for the collectives that this rank has started, and leaves the group. Later ones are
        /// refused, and the release has nothing to wait for. Closing again does nothing. In a release
        /// callback it only starts to close. Wraps `atg_process_group_close`.
        pub fn close(&self) -> Result<()> {
            check(unsafe { sys::atg_process_group_close(self.raw()) })
        }

        /// Closes the group without waiting for any peer, from any thread. Its unfinished and later
        /// collectives give ATG_ERR_PEER, as do those of the other ranks on the CPU. Wraps
        /// `atg_process_group_abort`.
        pub fn abort(&self) -> Result<()> {
            check(unsafe { sys::atg_process_group_abort(self.raw()) })
        }

        /// Starts atg_process_group_barrier. Wraps `atg_process_group_barrier_async`.
        pub fn start_barrier(&self) -> Result<distributed::Work> {
            let mut result = Default::default();
            check(unsafe { sys::atg_process_group_barrier_async(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }
    }

    /// A collective that has been started. Releasing it neither waits nor cancels.
    #[derive(Debug)]
    #[must_use]
    pub struct Work(pub(crate) sys::atg_work);

    impl call::ToRaw for Work {
        type Raw = sys::atg_work;

        #[inline]
        fn raw(&self) -> sys::atg_work {
            self.0
        }
    }

    impl call::FromRaw<sys::atg_work> for Work {
        #[inline]
        fn from_raw(raw: sys::atg_work) -> Result<Self> {
            Ok(Self(raw))
        }
    }

    impl call::FromRaw<sys::atg_work> for Option<Work> {
        fn from_raw(raw: sys::atg_work) -> Result<Self> {
            Ok((!raw.is_null()).then(|| Work(raw)))
        }
    }

    impl Drop for Work {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the library accepts any value as a handle.
            unsafe { sys::atg_release(self.0.cast()) }
        }
    }

    impl Work {
        /// Waits for the collective, and gives its error or its tensor: the one that it changed or made,
        /// and NULL for a barrier. It may be called again, and after the group's release. On CUDA it is the
        /// current stream that waits, except for a barrier. Wraps `atg_work_wait`.
        pub fn result(&self) -> Result<Option<Tensor>> {
            let mut result = Default::default();
            check(unsafe { sys::atg_work_wait(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for.
        /// Wraps `atg_work_done`.
        pub fn done(&self) -> Result<bool> {
            let mut result = Default::default();
            check(unsafe { sys::atg_work_done(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// Whether the collective has ended, well or not, so that atg_work_wait has nothing to wait for.
        /// Wraps `atg_work_done`.
        pub fn is_done(&self) -> Result<bool> {
            let mut result = Default::default();
            check(unsafe { sys::atg_work_done(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }
    }

    /// How to join a group. Zero is every field's default.
    #[derive(Clone, Copy, Debug)]
    #[must_use]
    pub struct ProcessGroupOptions<'a> {
        timeout_ms: u64,
        device: Option<Device>,
        external_store: bool,
        unchecked: bool,
        borrows: PhantomData<&'a ()>,
    }

    impl Default for ProcessGroupOptions<'_> {
        fn default() -> Self {
            Self {
                timeout_ms: 0,
                device: None,
                external_store: false,
                unchecked: false,
                borrows: PhantomData,
            }
        }
    }

    impl<'a> ProcessGroupOptions<'a> {
        /// How long to wait for a peer, in joining and in a collective: below 2^31. 0 is 30 minutes.
        pub fn timeout_ms(self, value: u64) -> Self {
            Self { timeout_ms: value, ..self }
        }

        /// Where this rank's tensors are: the CPU (the default) for Gloo, or a CUDA device for NCCL.
        pub fn device(self, value: impl Into<Option<Device>>) -> Self {
            Self { device: value.into(), ..self }
        }

        /// 1 if a launcher serves the store at the group's address, or 0 if rank 0 does.
        pub fn external_store(self, value: bool) -> Self {
            Self { external_store: value, ..self }
        }

        /// On the CPU, the ranks compare their calls before each collective, and all get an error if
        /// they differ. 1 on any rank saves that exchange; calls that differ can then end the process.
        /// A group with a rank that is not libatg's never compares.
        pub fn unchecked(self, value: bool) -> Self {
            Self { unchecked: value, ..self }
        }

        pub(crate) fn to_c(self) -> Result<(sys::atg_process_group_options, call::Kept)> {
            let kept = call::Kept::new();
            let mut c = sys::atg_process_group_options::default();
            c.timeout_ms = self.timeout_ms;
            c.device = self.device.raw();
            c.external_store = self.external_store.into();
            c.unchecked = self.unchecked.into();
            Ok((c, kept))
        }
    }
}

pub mod dlpack {
    use super::*;

    /// Describes a dense tensor's memory in a new DLManagedTensorVersioned. Its owner calls its deleter
    /// once, from any thread; until then the memory lives, unless the tensor is resized. A tensor that
    /// requires a gradient, or is a conjugate or negative view, is refused. Wraps `atg_dlpack_export`.
    pub fn export(self_: &Tensor) -> Result<*mut c_void> {
        let mut result = Default::default();
        check(unsafe { sys::atg_dlpack_export(&raw mut result, self_.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Makes a tensor over the memory of a DLManagedTensorVersioned. After success the library owns
    /// managed, and calls its deleter on the thread that drops the last use. After a failure the caller
    /// still owns it. Tensors cannot be write-protected, so read-only memory is refused unless
    /// allow_read_only promises that nothing will write to it. Wraps `atg_dlpack_import`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn import(managed: *mut c_void, allow_read_only: bool) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_dlpack_import(&raw mut result, managed, allow_read_only) })?;
        FromRaw::from_raw(result)
    }

    /// Calls the deleter of a DLManagedTensorVersioned that the caller owns. NULL is ignored. It works
    /// after atg_shutdown too. Wraps `atg_dlpack_delete`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn delete(managed: *mut c_void) {
        unsafe { sys::atg_dlpack_delete(managed) }
    }
}

pub mod nn {
    use super::*;

    /// Applies an activation to each element. Wraps `atg_nn_activate`.
    pub fn activate(input: &Tensor, activation: NnActivation) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_activate(&raw mut result, input.raw(), activation.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The gradient of atg_nn_activate, from its input. Wraps `atg_nn_activate_backward`.
    pub fn activate_backward(grad_output: &Tensor, input: &Tensor,
        activation: NnActivation) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_activate_backward(&raw mut result, grad_output.raw(), input.raw(),
            activation.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Softmax along an axis, or its logarithm. A negative axis counts from the end. Wraps
    /// `atg_nn_softmax`.
    pub fn softmax(input: &Tensor, axis: i64, logarithm: bool) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_softmax(&raw mut result, input.raw(), axis, logarithm) })?;
        FromRaw::from_raw(result)
    }

    /// The gradient of atg_nn_softmax, from its output. Wraps `atg_nn_softmax_backward`.
    pub fn softmax_backward(grad_output: &Tensor, output: &Tensor, axis: i64,
        logarithm: bool) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_softmax_backward(&raw mut result, grad_output.raw(), output.raw(),
            axis, logarithm) })?;
        FromRaw::from_raw(result)
    }

    /// The gates are reset, update and new. With x and h for the input and hidden gates plus their
    /// biases: r = sigmoid(x_r + h_r), z = sigmoid(x_z + h_z), n = tanh(x_n + r * h_n), and the next
    /// hidden state is (1 - z) * n + z * hidden. Wraps `atg_nn_gru_cell`. The results are: hidden,
    /// workspace.
    pub fn gru_cell(input_gates: &Tensor, hidden_gates: &Tensor, hidden: &Tensor,
        input_bias: Option<&Tensor>, hidden_bias: Option<&Tensor>) -> Result<(Tensor, Tensor)> {
        let mut result_hidden = Default::default();
        let mut result_workspace = Default::default();
        check(unsafe { sys::atg_nn_gru_cell(&raw mut result_hidden, &raw mut result_workspace,
            input_gates.raw(), hidden_gates.raw(), hidden.raw(), input_bias.raw(),
            hidden_bias.raw()) })?;
        let all = (FromRaw::from_raw(result_hidden), FromRaw::from_raw(result_workspace));
        Ok((all.0?, all.1?))
    }

    /// The gradients of atg_nn_gru_cell. result_hidden leaves out the path through hidden_gates, which
    /// is the caller's to add. A bias's gradient is computed only if its result pointer is not NULL.
    /// Wraps `atg_nn_gru_cell_backward`. The results are: input_gates, hidden_gates, hidden,
    /// input_bias, hidden_bias. The last argument says which of these to compute: input_bias,
    /// hidden_bias.
    pub fn gru_cell_backward(grad_next_hidden: &Tensor, workspace: &Tensor,
        wanted: [bool; 2]) -> Result<(Tensor, Tensor, Tensor, Option<Tensor>, Option<Tensor>)> {
        let mut result_input_gates = Default::default();
        let mut result_hidden_gates = Default::default();
        let mut result_hidden = Default::default();
        let mut result_input_bias = Default::default();
        let mut result_hidden_bias = Default::default();
        check(unsafe { sys::atg_nn_gru_cell_backward(&raw mut result_input_gates,
            &raw mut result_hidden_gates, &raw mut result_hidden,
            call::if_wanted(wanted[0], &raw mut result_input_bias),
            call::if_wanted(wanted[1], &raw mut result_hidden_bias), grad_next_hidden.raw(),
            workspace.raw()) })?;
        let all = (FromRaw::from_raw(result_input_gates), FromRaw::from_raw(result_hidden_gates),
            FromRaw::from_raw(result_hidden), FromRaw::from_raw(result_input_bias),
            FromRaw::from_raw(result_hidden_bias));
        Ok((all.0?, all.1?, all.2?, all.3?, all.4?))
    }

    /// The gates are input, forget, candidate and output, each the sum of both gates and both biases.
    /// The next cell state is sigmoid(f) * cell + sigmoid(i) * tanh(g), and the next hidden state is
    /// sigmoid(o) times its tanh. Wraps `atg_nn_lstm_cell`. The results are: hidden, cell, workspace.
    pub fn lstm_cell(input_gates: &Tensor, hidden_gates: &Tensor, cell: &Tensor,
        input_bias: Option<&Tensor>, hidden_bias: Option<&Tensor>) -> Result<(Tensor, Tensor, Tensor)> {
        let mut result_hidden = Default::default();
        let mut result_cell = Default::default();
        let mut result_workspace = Default::default();
        check(unsafe { sys::atg_nn_lstm_cell(&raw mut result_hidden, &raw mut result_cell,
            &raw mut result_workspace, input_gates.raw(), hidden_gates.raw(), cell.raw(),
            input_bias.raw(), hidden_bias.raw()) })?;
        let all = (FromRaw::from_raw(result_hidden), FromRaw::from_raw(result_cell),
            FromRaw::from_raw(result_workspace));
        Ok((all.0?, all.1?, all.2?))
    }

    /// The gradients of atg_nn_lstm_cell. result_gates is that of both gates, and result_bias, computed
    /// only if its pointer is not NULL, that of both biases. A NULL gradient stands for zeros. Wraps
    /// `atg_nn_lstm_cell_backward`. The results are: gates, cell, bias. The last argument says which of
    /// these to compute: bias.
    pub fn lstm_cell_backward(grad_next_hidden: Option<&Tensor>, grad_next_cell: Option<&Tensor>,
        cell: &Tensor, next_cell: &Tensor, workspace: &Tensor,
        wanted: [bool; 1]) -> Result<(Tensor, Tensor, Option<Tensor>)> {
        let mut result_gates = Default::default();
        let mut result_cell = Default::default();
        let mut result_bias = Default::default();
        check(unsafe { sys::atg_nn_lstm_cell_backward(&raw mut result_gates, &raw mut result_cell,
            call::if_wanted(wanted[0], &raw mut result_bias), grad_next_hidden.raw(),
            grad_next_cell.raw(), cell.raw(), next_cell.raw(), workspace.raw()) })?;
        let all = (FromRaw::from_raw(result_gates), FromRaw::from_raw(result_cell),
            FromRaw::from_raw(result_bias));
        Ok((all.0?, all.1?, all.2?))
    }

    /// Fills result, whose struct_size is set, with what NULL options mean. Wraps
    /// `atg_nn_conv_options_defaults`.
    pub fn conv_options_defaults() -> Result<sys::atg_nn_conv_options> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_conv_options_defaults(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Convolves input with weight, and adds bias, which has an element for each output channel. Wraps
    /// `atg_nn_conv`.
    pub fn conv(input: &Tensor, weight: &Tensor, bias: Option<&Tensor>,
        options: nn::ConvOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_conv(&raw mut result, input.raw(), weight.raw(), bias.raw(),
            &options.to_c(call::rank_of(&[Some(weight)])?)?.0) })?;
        FromRaw::from_raw(result)
    }

    /// The gradients of atg_nn_conv. Only those whose result pointer is not NULL are computed. Wraps
    /// `atg_nn_conv_backward`. The results are: input, weight, bias. The last argument says which of
    /// these to compute: input, weight, bias.
    pub fn conv_backward(grad_output: &Tensor, input: &Tensor, weight: &Tensor,
        options: nn::ConvOptions,
        wanted: [bool; 3]) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        let mut result_input = Default::default();
        let mut result_weight = Default::default();
        let mut result_bias = Default::default();
        check(unsafe { sys::atg_nn_conv_backward(call::if_wanted(wanted[0], &raw mut result_input),
            call::if_wanted(wanted[1], &raw mut result_weight),
            call::if_wanted(wanted[2], &raw mut result_bias), grad_output.raw(), input.raw(),
            weight.raw(), &options.to_c(call::rank_of(&[Some(weight)])?)?.0) })?;
        let all = (FromRaw::from_raw(result_input), FromRaw::from_raw(result_weight),
            FromRaw::from_raw(result_bias));
        Ok((all.0?, all.1?, all.2?))
    }

    /// The input's gradient, from the input's shape alone. Wraps `atg_nn_conv_backward_input`.
    pub fn conv_backward_input(grad_output: &Tensor, input_shape: &[i64], weight: &Tensor,
        options: nn::ConvOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_conv_backward_input(&raw mut result, grad_output.raw(),
            input_shape.as_ptr(), input_shape.len(), weight.raw(),
            &options.to_c(call::rank_of(&[Some(weight)])?)?.0) })?;
        FromRaw::from_raw(result)
    }

    /// The weight's gradient, from the weight's shape alone. Wraps `atg_nn_conv_backward_weight`.
    pub fn conv_backward_weight(grad_output: &Tensor, input: &Tensor, weight_shape: &[i64],
        options: nn::ConvOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_conv_backward_weight(&raw mut result, grad_output.raw(), input.raw(),
            weight_shape.as_ptr(), weight_shape.len(), &options.to_c(weight_shape.len())?.0) })?;
        FromRaw::from_raw(result)
    }

    /// Sets each of grad_input, grad_weight and grad_bias that is not NULL to alpha times its gradient
    /// plus beta times its old value. With a beta of 0 the old value is not read. input may be NULL if
    /// grad_input is given and grad_weight is not, and weight in the opposite case. Wraps
    /// `atg_nn_conv_accumulate`.
    pub fn conv_accumulate(grad_input: Option<&Tensor>, grad_weight: Option<&Tensor>,
        grad_bias: Option<&Tensor>, grad_output: &Tensor, input: Option<&Tensor>,
        weight: Option<&Tensor>, alpha: f64, beta: f64, options: nn::ConvOptions) -> Result<()> {
        check(unsafe { sys::atg_nn_conv_accumulate(grad_input.raw(), grad_weight.raw(), grad_bias.raw(),
            grad_output.raw(), input.raw(), weight.raw(), alpha, beta,
            &options.to_c(call::rank_of(&[weight, grad_weight])?)?.0) })
    }

    /// A convolution whose taps are each moved by an offset, sampled bilinearly with zeros outside the
    /// input, and scaled by mask. offset and mask have the output's shape but for the channels. With G
    /// offset groups, which split the input's channels evenly, those are (G, kernel height, kernel
    /// width, 2) flattened for offset, vertical first, and (G, kernel height, kernel width) for mask. G
    /// follows from offset's shape. options may not be transposed; its groups are the weight's. Wraps
    /// `atg_nn_deform_conv2d`.
    pub fn deform_conv2d(input: &Tensor, offset: &Tensor, weight: &Tensor, mask: Option<&Tensor>,
        bias: Option<&Tensor>, options: nn::ConvOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_deform_conv2d(&raw mut result, input.raw(), offset.raw(),
            weight.raw(), mask.raw(), bias.raw(),
            &options.to_c(call::rank_of(&[Some(weight)])?)?.0) })?;
        FromRaw::from_raw(result)
    }

    /// The gradients of atg_nn_deform_conv2d. Only those whose result pointer is not NULL are computed.
    /// With no mask, result_mask is NULL. At a whole-numbered position the offset's gradient is the
    /// slope toward the next greater one. Wraps `atg_nn_deform_conv2d_backward`. The results are:
    /// input, offset, weight, mask, bias. The last argument says which of these to compute: input,
    /// offset, weight, mask, bias.
    pub fn deform_conv2d_backward(grad_output: &Tensor, input: &Tensor, offset: &Tensor,
        weight: &Tensor, mask: Option<&Tensor>, options: nn::ConvOptions,
        wanted: [bool; 5]) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        let mut result_input = Default::default();
        let mut result_offset = Default::default();
        let mut result_weight = Default::default();
        let mut result_mask = Default::default();
        let mut result_bias = Default::default();
        check(unsafe { sys::atg_nn_deform_conv2d_backward(call::if_wanted(wanted[0], &raw mut result_input),
            call::if_wanted(wanted[1], &raw mut result_offset),
            call::if_wanted(wanted[2], &raw mut result_weight),
            call::if_wanted(wanted[3], &raw mut result_mask),
            call::if_wanted(wanted[4], &raw mut result_bias), grad_output.raw(), input.raw(),
            offset.raw(), weight.raw(), mask.raw(),
            &options.to_c(call::rank_of(&[Some(weight)])?)?.0) })?;
        let all = (FromRaw::from_raw(result_input), FromRaw::from_raw(result_offset),
            FromRaw::from_raw(result_weight), FromRaw::from_raw(result_mask),
            FromRaw::from_raw(result_bias));
        Ok((all.0?, all.1?, all.2?, all.3?, all.4?))
    }

    /// Adds the vector bias to input. Wraps `atg_nn_bias_add`.
    pub fn bias_add(input: &Tensor, bias: &Tensor, channel_axis: i64) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_bias_add(&raw mut result, input.raw(), bias.raw(), channel_axis) })?;
        FromRaw::from_raw(result)
    }

    /// The gradient of any layer's bias: the sum of grad_output over every other axis. Wraps
    /// `atg_nn_bias_backward`.
    pub fn bias_backward(grad_output: &Tensor, channel_axis: i64) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_bias_backward(&raw mut result, grad_output.raw(), channel_axis) })?;
        FromRaw::from_raw(result)
    }

    /// Normalises each channel by its own mean and biased variance, then scales it by weight and adds
    /// bias. A channel needs at least two values. result_mean and result_invstd, 1 / sqrt(variance +
    /// eps), are for the backward function, and are float32 for a 16-bit input. Beside such an input
    /// any vector of batch norm may be float32. running_mean and running_var, both given or neither,
    /// become (1 - momentum) times themselves plus momentum times the mean and the unbiased variance.
    /// Wraps `atg_nn_batch_norm_training`. The results are: output, mean, invstd.
    pub fn batch_norm_training(input: &Tensor, weight: Option<&Tensor>, bias: Option<&Tensor>,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, momentum: f64, eps: f64,
        channel_axis: i64) -> Result<(Tensor, Tensor, Tensor)> {
        let mut result = Default::default();
        let mut result_mean = Default::default();
        let mut result_invstd = Default::default();
        check(unsafe { sys::atg_nn_batch_norm_training(&raw mut result, &raw mut result_mean,
            &raw mut result_invstd, input.raw(), weight.raw(), bias.raw(), running_mean.raw(),
            running_var.raw(), momentum, eps, channel_axis) })?;
        let all = (FromRaw::from_raw(result), FromRaw::from_raw(result_mean),
            FromRaw::from_raw(result_invstd));
        Ok((all.0?, all.1?, all.2?))
    }

    /// The gradients of atg_nn_batch_norm_training. Only those whose result pointer is not NULL are
    /// computed. If mean and invstd are both NULL they are computed again, with eps. The vectors'
    /// gradients have weight's dtype, or with no weight the input's. Wraps
    /// `atg_nn_batch_norm_training_backward`. The results are: input, weight, bias. The last argument
    /// says which of these to compute: input, weight, bias.
    pub fn batch_norm_training_backward(grad_output: &Tensor, input: &Tensor, weight: Option<&Tensor>,
        mean: Option<&Tensor>, invstd: Option<&Tensor>, eps: f64, channel_axis: i64,
        wanted: [bool; 3]) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        let mut result_input = Default::default();
        let mut result_weight = Default::default();
        let mut result_bias = Default::default();
        check(unsafe { sys::atg_nn_batch_norm_training_backward(call::if_wanted(wanted[0], &raw mut result_input),
            call::if_wanted(wanted[1], &raw mut result_weight),
            call::if_wanted(wanted[2], &raw mut result_bias), grad_output.raw(), input.raw(),
            weight.raw(), mean.raw(), invstd.raw(), eps, channel_axis) })?;
        let all = (FromRaw::from_raw(result_input), FromRaw::from_raw(result_weight),
            FromRaw::from_raw(result_bias));
        Ok((all.0?, all.1?, all.2?))
    }

    /// Batch normalisation by the given statistics, which do not change. Wraps
    /// `atg_nn_batch_norm_inference`.
    pub fn batch_norm_inference(input: &Tensor, weight: Option<&Tensor>, bias: Option<&Tensor>,
        running_mean: &Tensor, running_var: &Tensor, eps: f64, channel_axis: i64) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_batch_norm_inference(&raw mut result, input.raw(), weight.raw(),
            bias.raw(), running_mean.raw(), running_var.raw(), eps, channel_axis) })?;
        FromRaw::from_raw(result)
    }

    /// The gradients of atg_nn_batch_norm_inference, with results as in training. Wraps
    /// `atg_nn_batch_norm_inference_backward`. The results are: input, weight, bias. The last argument
    /// says which of these to compute: input, weight, bias.
    pub fn batch_norm_inference_backward(grad_output: &Tensor, input: &Tensor, weight: Option<&Tensor>,
        running_mean: &Tensor, running_var: &Tensor, eps: f64, channel_axis: i64,
        wanted: [bool; 3]) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        let mut result_input = Default::default();
        let mut result_weight = Default::default();
        let mut result_bias = Default::default();
        check(unsafe { sys::atg_nn_batch_norm_inference_backward(call::if_wanted(wanted[0], &raw mut result_input),
            call::if_wanted(wanted[1], &raw mut result_weight),
            call::if_wanted(wanted[2], &raw mut result_bias), grad_output.raw(), input.raw(),
            weight.raw(), running_mean.raw(), running_var.raw(), eps, channel_axis) })?;
        let all = (FromRaw::from_raw(result_input), FromRaw::from_raw(result_weight),
            FromRaw::from_raw(result_bias));
        Ok((all.0?, all.1?, all.2?))
    }

    /// Fills result, whose struct_size is set, with what NULL options mean. Wraps
    /// `atg_nn_pool_options_defaults`.
    pub fn pool_options_defaults() -> Result<sys::atg_nn_pool_options> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_pool_options_defaults(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does:
    /// a window with no element of the input gives minus infinity and the index -1. Wraps
    /// `atg_nn_max_pool`.
    pub fn max_pool(input: &Tensor, kernel_size: &[i64], options: nn::PoolOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_max_pool(&raw mut result, std::ptr::null_mut(), input.raw(),
            kernel_size.as_ptr(), kernel_size.len(), &options.to_c(kernel_size.len())?.0) })?;
        FromRaw::from_raw(result)
    }

    /// Each window's maximum, and the index of its first occurrence. NaN wins, and padding never does:
    /// a window with no element of the input gives minus infinity and the index -1. Wraps
    /// `atg_nn_max_pool`. The results are: values, indices.
    pub fn max_pool_with_indices(input: &Tensor, kernel_size: &[i64],
        options: nn::PoolOptions) -> Result<(Tensor, Tensor)> {
        let mut result = Default::default();
        let mut result_indices = Default::default();
        check(unsafe { sys::atg_nn_max_pool(&raw mut result, &raw mut result_indices, input.raw(),
            kernel_size.as_ptr(), kernel_size.len(), &options.to_c(kernel_size.len())?.0) })?;
        let all = (FromRaw::from_raw(result), FromRaw::from_raw(result_indices));
        Ok((all.0?, all.1?))
    }

    /// The gradient of atg_nn_max_pool without saved indices: it finds the maxima again. Wraps
    /// `atg_nn_max_pool_backward`.
    pub fn max_pool_backward(grad_output: &Tensor, input: &Tensor, kernel_size: &[i64],
        options: nn::PoolOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_max_pool_backward(&raw mut result, grad_output.raw(), input.raw(),
            kernel_size.as_ptr(), kernel_size.len(), &options.to_c(kernel_size.len())?.0) })?;
        FromRaw::from_raw(result)
    }

    /// The gradient of atg_nn_max_pool or atg_nn_adaptive_max_pool from its indices. On the CPU an
    /// index out of range is an error. On other devices, where looking would stall, it puts a NaN in
    /// result. Wraps `atg_nn_max_pool_backward_from_indices`.
    pub fn max_pool_backward_from_indices(grad_output: &Tensor, indices: &Tensor, input_shape: &[i64],
        spatial_ndim: usize, channels: NnChannels) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_max_pool_backward_from_indices(&raw mut result, grad_output.raw(),
            indices.raw(), input_shape.as_ptr(), input_shape.len(), spatial_ndim, channels.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Each window's mean. A window in which nothing counts gives 0. Wraps `atg_nn_avg_pool`.
    pub fn avg_pool(input: &Tensor, kernel_size: &[i64], options: nn::PoolOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_avg_pool(&raw mut result, input.raw(), kernel_size.as_ptr(),
            kernel_size.len(), &options.to_c(kernel_size.len())?.0) })?;
        FromRaw::from_raw(result)
    }

    /// The gradient of atg_nn_avg_pool, from the input's shape alone. Wraps `atg_nn_avg_pool_backward`.
    pub fn avg_pool_backward(grad_output: &Tensor, input_shape: &[i64], kernel_size: &[i64],
        options: nn::PoolOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_avg_pool_backward(&raw mut result, grad_output.raw(),
            input_shape.as_ptr(), input_shape.len(), kernel_size.as_ptr(), kernel_size.len(),
            &options.to_c(kernel_size.len())?.0) })?;
        FromRaw::from_raw(result)
    }

    /// Max pooling to a given size. On an axis of n elements, output i of m covers those from floor(i *
    /// n / m) up to, but not including, ceil((i + 1) * n / m). Wraps `atg_nn_adaptive_max_pool`. The
    /// results are: values, indices.
    pub fn adaptive_max_pool(input: &Tensor, output_size: &[i64],
        channels: NnChannels) -> Result<(Tensor, Tensor)> {
        let mut result = Default::default();
        let mut result_indices = Default::default();
        check(unsafe { sys::atg_nn_adaptive_max_pool(&raw mut result, &raw mut result_indices,
            input.raw(), output_size.as_ptr(), output_size.len(), channels.raw()) })?;
        let all = (FromRaw::from_raw(result), FromRaw::from_raw(result_indices));
        Ok((all.0?, all.1?))
    }

    /// The gradient of atg_nn_adaptive_max_pool without saved indices. Wraps
    /// `atg_nn_adaptive_max_pool_backward`.
    pub fn adaptive_max_pool_backward(grad_output: &Tensor, input: &Tensor, spatial_ndim: usize,
        channels: NnChannels) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_adaptive_max_pool_backward(&raw mut result, grad_output.raw(),
            input.raw(), spatial_ndim, channels.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Average pooling to a given size, over the windows of atg_nn_adaptive_max_pool. Wraps
    /// `atg_nn_adaptive_avg_pool`.
    pub fn adaptive_avg_pool(input: &Tensor, output_size: &[i64],
        channels: NnChannels) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_adaptive_avg_pool(&raw mut result, input.raw(), output_size.as_ptr(),
            output_size.len(), channels.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The gradient of atg_nn_adaptive_avg_pool, from the input's shape alone. Wraps
    /// `atg_nn_adaptive_avg_pool_backward`.
    pub fn adaptive_avg_pool_backward(grad_output: &Tensor, input_shape: &[i64], spatial_ndim: usize,
        channels: NnChannels) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_adaptive_avg_pool_backward(&raw mut result, grad_output.raw(),
            input_shape.as_ptr(), input_shape.len(), spatial_ndim, channels.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Fills result, whose struct_size is set, with the default options. Wraps
    /// `atg_nn_prepared_options_defaults`.
    pub fn prepared_options_defaults() -> Result<sys::atg_nn_prepared_options> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_prepared_options_defaults(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// input times the transpose of weight, plus bias: dense, (batch, outputs). Autograd follows weight
    /// and bias only. On the CPU an index out of range is an error. On other devices, where looking
    /// would stall, it puts NaNs in result; the functions below wait for the device anyway, and always
    /// refuse it. Wraps `atg_nn_sparse_linear`.
    pub fn sparse_linear(input: &Tensor, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_sparse_linear(&raw mut result, input.raw(), weight.raw(),
            bias.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Adds scale times their gradients to grad_weight and grad_bias. Each touched column of
    /// grad_weight also gains weight_decay times that of weight, once. weight may be NULL if
    /// weight_decay is 0. Wraps `atg_nn_sparse_linear_accumulate`.
    pub fn sparse_linear_accumulate(grad_weight: &Tensor, grad_bias: Option<&Tensor>,
        grad_output: &Tensor, input: &Tensor, weight: Option<&Tensor>, scale: f64,
        weight_decay: f64) -> Result<()> {
        check(unsafe { sys::atg_nn_sparse_linear_accumulate(grad_weight.raw(), grad_bias.raw(),
            grad_output.raw(), input.raw(), weight.raw(), scale, weight_decay) })
    }

    /// Zeroes the touched columns of grad_weight, and all of grad_bias. Wraps
    /// `atg_nn_sparse_linear_zero_grad`.
    pub fn sparse_linear_zero_grad(grad_weight: &Tensor, grad_bias: Option<&Tensor>,
        input: &Tensor) -> Result<()> {
        check(unsafe { sys::atg_nn_sparse_linear_zero_grad(grad_weight.raw(), grad_bias.raw(),
            input.raw()) })
    }

    /// Subtracts learning_rate times their gradients from the touched columns of weight, once each, and
    /// from bias. bias and grad_bias are both given or neither. Wraps `atg_nn_sparse_linear_update`.
    pub fn sparse_linear_update(weight: &Tensor, bias: Option<&Tensor>, grad_weight: &Tensor,
        grad_bias: Option<&Tensor>, input: &Tensor, learning_rate: f64) -> Result<()> {
        check(unsafe { sys::atg_nn_sparse_linear_update(weight.raw(), bias.raw(), grad_weight.raw(),
            grad_bias.raw(), input.raw(), learning_rate) })
    }

    /// softmax(scale * query key^T + mask) value. query is (batch, heads, queries, size), key (batch,
    /// key_heads, keys, size) and value (batch, key_heads, keys, value_size), where key_heads divides
    /// heads. mask broadcasts to (batch, heads, queries, keys); it may also be bool, and true where a
    /// key is seen. A query that sees no key gives zeros. The result is (batch, heads, queries,
    /// value_size), and may have its queries before its heads in memory. Wraps `atg_nn_attention`.
    pub fn attention(query: &Tensor, key: &Tensor, value: &Tensor, mask: Option<&Tensor>,
        options: nn::AttentionOptions) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_attention(&raw mut result, query.raw(), key.raw(), value.raw(),
            mask.raw(), &options.to_c()?.0) })?;
        FromRaw::from_raw(result)
    }

    /// (input - mean) / sqrt(variance + eps) * weight + bias, over the last axis. Wraps
    /// `atg_nn_layer_norm`.
    pub fn layer_norm(input: &Tensor, weight: Option<&Tensor>, bias: Option<&Tensor>,
        eps: f64) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_layer_norm(&raw mut result, input.raw(), weight.raw(), bias.raw(),
            eps) })?;
        FromRaw::from_raw(result)
    }

    /// input / sqrt(mean of its squares + eps) * weight, over the last axis. Wraps `atg_nn_rms_norm`.
    pub fn rms_norm(input: &Tensor, weight: Option<&Tensor>, eps: f64) -> Result<Tensor> {
        let mut result = Default::default();
        check(unsafe { sys::atg_nn_rms_norm(&raw mut result, input.raw(), weight.raw(), eps) })?;
        FromRaw::from_raw(result)
    }

    /// A convolution or linear layer for inference. Any number of threads may run one at once.
    #[derive(Debug)]
    pub struct PreparedLayer(pub(crate) sys::atg_prepared_layer);

    // SAFETY: the C header tags it `@threads shared`.
    unsafe impl Send for PreparedLayer {}
    unsafe impl Sync for PreparedLayer {}

    impl call::ToRaw for PreparedLayer {
        type Raw = sys::atg_prepared_layer;

        #[inline]
        fn raw(&self) -> sys::atg_prepared_layer {
            self.0
        }
    }

    impl call::FromRaw<sys::atg_prepared_layer> for PreparedLayer {
        #[inline]
        fn from_raw(raw: sys::atg_prepared_layer) -> Result<Self> {
            Ok(Self(raw))
        }
    }

    impl call::FromRaw<sys::atg_prepared_layer> for Option<PreparedLayer> {
        fn from_raw(raw: sys::atg_prepared_layer) -> Result<Self> {
            Ok((!raw.is_null()).then(|| PreparedLayer(raw)))
        }
    }

    impl Drop for PreparedLayer {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the library accepts any value as a handle.
            unsafe { sys::atg_release(self.0.cast()) }
        }
    }

    impl PreparedLayer {
        /// Prepares a 1-D to 3-D convolution (a cross-correlation, as in PyTorch) on the weight's device.
        /// weight is \[out_channels, in_channels / groups, kernel...\], and bias \[out_channels\]. Each
        /// list has one value for all axes, or one for each, of at most 65536. If not given, stride and
        /// dilation are 1, padding_begin is 0, and padding_end is the same as padding_begin. Wraps
        /// `atg_nn_prepared_conv`.
        pub fn conv(weight: &Tensor, bias: Option<&Tensor>, stride: Option<&[i64]>,
            padding_begin: Option<&[i64]>, padding_end: Option<&[i64]>, dilation: Option<&[i64]>,
            groups: i64, options: nn::PreparedOptions) -> Result<nn::PreparedLayer> {
            let mut result = Default::default();
            check(unsafe { sys::atg_nn_prepared_conv(&raw mut result, weight.raw(), bias.raw(),
                call::start(stride), call::length(stride), call::start(padding_begin),
                call::length(padding_begin), call::start(padding_end), call::length(padding_end),
                call::start(dilation), call::length(dilation), groups, &options.to_c()?.0) })?;
            FromRaw::from_raw(result)
        }

        /// Prepares a linear layer on the weight's device. weight is \[out_features, in_features\], and
        /// bias \[out_features\]. Wraps `atg_nn_prepared_linear`.
        pub fn linear(weight: &Tensor, bias: Option<&Tensor>,
            options: nn::PreparedOptions) -> Result<nn::PreparedLayer> {
            let mut result = Default::default();
            check(unsafe { sys::atg_nn_prepared_linear(&raw mut result, weight.raw(), bias.raw(),
                &options.to_c()?.0) })?;
            FromRaw::from_raw(result)
        }

        /// Runs a layer. input is \[batch, in_channels, size...\] for a convolution, where the batch axis
        /// may be left out, and \[..., in_features\] for a linear layer. residual has the result's shape.
        /// Both have the layer's dtype and device, may have any strides, and must not require grad. The
        /// result's channels may be last in memory. The thread's grad and autocast modes have no effect.
        /// Wraps `atg_nn_prepared_run`.
        pub fn run(&self, input: &Tensor, residual: Option<&Tensor>) -> Result<Tensor> {
            let mut result = Default::default();
            check(unsafe { sys::atg_nn_prepared_run(&raw mut result, self.raw(), input.raw(),
                residual.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The same, but writes over residual, which saves a copy. It may share memory with input. If an
        /// argument is refused, residual is unchanged. Wraps `atg_nn_prepared_run_in_place`.
        pub fn run_in_place(&self, input: &Tensor, residual: &Tensor) -> Result<Tensor> {
            let mut result = Default::default();
            check(unsafe { sys::atg_nn_prepared_run_in_place(&raw mut result, self.raw(), input.raw(),
                residual.raw()) })?;
            FromRaw::from_raw(result)
        }

        /// The path that a layer runs on. It never changes. Wraps `atg_nn_prepared_path`.
        pub fn path(&self) -> Result<PreparedPath> {
            let mut result = Default::default();
            check(unsafe { sys::atg_nn_prepared_path(&raw mut result, self.raw()) })?;
            FromRaw::from_raw(result)
        }
    }

    /// A convolution's geometry. Each array has an element for each spatial axis, from index 0; the
    /// rest are not read. No element, and no padded axis, may exceed 2^29.
    #[derive(Clone, Copy, Debug)]
    #[must_use]
    pub struct ConvOptions<'a> {
        stride: &'a [i64],
        dilation: &'a [i64],
        padding_begin: &'a [i64],
        padding_end: &'a [i64],
        output_padding: &'a [i64],
        groups: i64,
        transposed: bool,
        flip_kernel: bool,
        channels: NnChannels,
        weight_order: NnWeightOrder,
        borrows: PhantomData<&'a ()>,
    }

    impl Default for ConvOptions<'_> {
        fn default() -> Self {
            Self {
                stride: &[1],
                dilation: &[1],
                padding_begin: &[0],
                padding_end: &[0],
                output_padding: &[0],
                groups: 1,
                transposed: false,
                flip_kernel: false,
                channels: NnChannels(sys::ATG_NN_CHANNELS_FIRST),
                weight_order: NnWeightOrder(sys::ATG_NN_WEIGHT_CHANNELS_FIRST),
                borrows: PhantomData,
            }
        }
    }

    impl<'a> ConvOptions<'a> {
        /// The step between windows.
        pub fn stride(self, value: &'a [i64]) -> Self {
            Self { stride: value, ..self }
        }

        /// The step between a window's elements.
        pub fn dilation(self, value: &'a [i64]) -> Self {
            Self { dilation: value, ..self }
        }

        /// Zeros before the input. If transposed, elements cut from the start of the output.
        pub fn padding_begin(self, value: &'a [i64]) -> Self {
            Self { padding_begin: value, ..self }
        }

        /// Zeros after the input. If transposed, elements cut from the end of the output.
        pub fn padding_end(self, value: &'a [i64]) -> Self {
            Self { padding_end: value, ..self }
        }

        /// If transposed, elements added to the output's end: fewer than the stride or the dilation.
        pub fn output_padding(self, value: &'a [i64]) -> Self {
            Self { output_padding: value, ..self }
        }

        /// How many separate parts the channels form. One for each input channel is depthwise.
        pub fn groups(self, value: i64) -> Self {
            Self { groups: value, ..self }
        }

        /// 1 for a transposed convolution, or 0.
        pub fn transposed(self, value: bool) -> Self {
            Self { transposed: value, ..self }
        }

        /// 1 for true convolution, which reverses the kernel's axes, or 0 for cross-correlation.
        pub fn flip_kernel(self, value: bool) -> Self {
            Self { flip_kernel: value, ..self }
        }

        /// The axes of the input, the output and their gradients.
        pub fn channels(self, value: NnChannels) -> Self {
            Self { channels: value, ..self }
        }

        /// The axes of the weight and its gradient.
        pub fn weight_order(self, value: NnWeightOrder) -> Self {
            Self { weight_order: value, ..self }
        }

        pub(crate) fn to_c(self, rank: usize) -> Result<(sys::atg_nn_conv_options, call::Kept)> {
            let axes = rank.saturating_sub(2);
            let kept = call::Kept::new();
            let mut c = sys::atg_nn_conv_options::default();
            call::per_axis(&mut c.stride, self.stride, axes, "stride")?;
            call::per_axis(&mut c.dilation, self.dilation, axes, "dilation")?;
            call::per_axis(&mut c.padding_begin, self.padding_begin, axes, "padding_begin")?;
            call::per_axis(&mut c.padding_end, self.padding_end, axes, "padding_end")?;
            call::per_axis(&mut c.output_padding, self.output_padding, axes, "output_padding")?;
            c.groups = self.groups;
            c.transposed = self.transposed.into();
            c.flip_kernel = self.flip_kernel.into();
            c.channels = self.channels.raw();
            c.weight_order = self.weight_order.raw();
            Ok((c, kept))
        }
    }

    /// How windows move. Each array has an element for each spatial axis, from index 0; the rest are
    /// not read. No element, and no padded axis, may exceed 2^29.
    #[derive(Clone, Copy, Debug)]
    #[must_use]
    pub struct PoolOptions<'a> {
        stride: &'a [i64],
        dilation: &'a [i64],
        padding_begin: &'a [i64],
        padding_end: &'a [i64],
        ceil_mode: bool,
        count_padding: bool,
        channels: NnChannels,
        borrows: PhantomData<&'a ()>,
    }

    impl Default for PoolOptions<'_> {
        fn default() -> Self {
            Self {
                stride: &[0],
                dilation: &[1],
                padding_begin: &[0],
                padding_end: &[0],
                ceil_mode: false,
                count_padding: true,
                channels: NnChannels(sys::ATG_NN_CHANNELS_FIRST),
                borrows: PhantomData,
            }
        }
    }

    impl<'a> PoolOptions<'a> {
        /// The step between windows. 0 means the kernel's size.
        pub fn stride(self, value: &'a [i64]) -> Self {
            Self { stride: value, ..self }
        }

        /// The step between a window's elements. Average pooling takes only 1.
        pub fn dilation(self, value: &'a [i64]) -> Self {
            Self { dilation: value, ..self }
        }

        /// Padding before the input. It may be wider than the kernel.
        pub fn padding_begin(self, value: &'a [i64]) -> Self {
            Self { padding_begin: value, ..self }
        }

        /// Padding after the input.
        pub fn padding_end(self, value: &'a [i64]) -> Self {
            Self { padding_end: value, ..self }
        }

        /// 1 to add a last window that overhangs the padding, unless it starts after the input; or 0.
        pub fn ceil_mode(self, value: bool) -> Self {
            Self { ceil_mode: value, ..self }
        }

        /// 1 if padding counts in an average's divisor, or 0. What ceil_mode overhangs never counts.
        pub fn count_padding(self, value: bool) -> Self {
            Self { count_padding: value, ..self }
        }

        /// The axes of the input, the output, the indices and the gradients.
        pub fn channels(self, value: NnChannels) -> Self {
            Self { channels: value, ..self }
        }

        pub(crate) fn to_c(self, rank: usize) -> Result<(sys::atg_nn_pool_options, call::Kept)> {
            let axes = rank.saturating_sub(0);
            let kept = call::Kept::new();
            let mut c = sys::atg_nn_pool_options::default();
            call::per_axis(&mut c.stride, self.stride, axes, "stride")?;
            call::per_axis(&mut c.dilation, self.dilation, axes, "dilation")?;
            call::per_axis(&mut c.padding_begin, self.padding_begin, axes, "padding_begin")?;
            call::per_axis(&mut c.padding_end, self.padding_end, axes, "padding_end")?;
            c.ceil_mode = self.ceil_mode.into();
            c.count_padding = self.count_padding.into();
            c.channels = self.channels.raw();
            Ok((c, kept))
        }
    }

    /// What a prepared layer does besides its weight and bias. The tensors are borrowed for the call.
    #[derive(Clone, Copy, Debug)]
    #[must_use]
    pub struct PreparedOptions<'a> {
        norm_mean: Option<&'a Tensor>,
        norm_variance: Option<&'a Tensor>,
        norm_weight: Option<&'a Tensor>,
        norm_bias: Option<&'a Tensor>,
        norm_eps: f64,
        negative_slope: f64,
        activation: PreparedActivation,
        dtype: Option<Dtype>,
        path: Option<PreparedPath>,
        borrows: PhantomData<&'a ()>,
    }

    impl Default for PreparedOptions<'_> {
        fn default() -> Self {
            Self {
                norm_mean: None,
                norm_variance: None,
                norm_weight: None,
                norm_bias: None,
                norm_eps: 1e-05,
                negative_slope: 0.01,
                activation: PreparedActivation(sys::ATG_PREPARED_ACTIVATION_NONE),
                dtype: None,
                path: None,
                borrows: PhantomData,
            }
        }
    }

    impl<'a> PreparedOptions<'a> {
        /// A batch norm's running mean, one value for each output channel, or NULL for no batch norm.
        pub fn norm_mean(self, value: impl Into<Option<&'a Tensor>>) -> Self {
            Self { norm_mean: value.into(), ..self }
        }

        /// Its running variance, given exactly when norm_mean is.
        pub fn norm_variance(self, value: impl Into<Option<&'a Tensor>>) -> Self {
            Self { norm_variance: value.into(), ..self }
        }

        /// Its scale, or NULL for ones.
        pub fn norm_weight(self, value: impl Into<Option<&'a Tensor>>) -> Self {
            Self { norm_weight: value.into(), ..self }
        }

        /// Its shift, or NULL for zeros.
        pub fn norm_bias(self, value: impl Into<Option<&'a Tensor>>) -> Self {
            Self { norm_bias: value.into(), ..self }
        }

        /// What it adds to the variance.
        pub fn norm_eps(self, value: f64) -> Self {
            Self { norm_eps: value, ..self }
        }

        /// The slope of ATG_PREPARED_ACTIVATION_LEAKY_RELU below 0.
        pub fn negative_slope(self, value: f64) -> Self {
            Self { negative_slope: value, ..self }
        }

        /// Applied after the residual is added.
        pub fn activation(self, value: PreparedActivation) -> Self {
            Self { activation: value, ..self }
        }

        /// The dtype of inputs and results, or ATG_DEFAULT for the weight's: float32, bfloat16, float16
        /// or float64. The batch norm is folded in before the parameters are rounded to it.
        pub fn dtype(self, value: impl Into<Option<Dtype>>) -> Self {
            Self { dtype: value.into(), ..self }
        }

        /// The path to use, which gives ATG_ERR_UNSUPPORTED if it cannot. ATG_DEFAULT chooses one.
        pub fn path(self, value: impl Into<Option<PreparedPath>>) -> Self {
            Self { path: value.into(), ..self }
        }

        pub(crate) fn to_c(self) -> Result<(sys::atg_nn_prepared_options, call::Kept)> {
            let kept = call::Kept::new();
            let mut c = sys::atg_nn_prepared_options::default();
            c.norm_mean = self.norm_mean.raw();
            c.norm_variance = self.norm_variance.raw();
            c.norm_weight = self.norm_weight.raw();
            c.norm_bias = self.norm_bias.raw();
            c.norm_eps = self.norm_eps;
            c.negative_slope = self.negative_slope;
            c.activation = self.activation.raw();
            c.dtype = self.dtype.raw();
            c.path = self.path.raw();
            Ok((c, kept))
        }
    }

    /// The options of atg_nn_attention.
    #[derive(Clone, Copy, Debug)]
    #[must_use]
    pub struct AttentionOptions<'a> {
        scale: f64,
        causal: NnCausal,
        borrows: PhantomData<&'a ()>,
    }

    impl Default for AttentionOptions<'_> {
        fn default() -> Self {
            Self {
                scale: 0.0,
                causal: NnCausal(sys::ATG_NN_CAUSAL_NONE),
                borrows: PhantomData,
            }
        }
    }

    impl<'a> AttentionOptions<'a> {
        /// What the scores are multiplied by, or 0 for 1 / sqrt(size).
        pub fn scale(self, value: f64) -> Self {
            Self { scale: value, ..self }
        }

        /// It applies together with any mask.
        pub fn causal(self, value: NnCausal) -> Self {
            Self { causal: value, ..self }
        }

        pub(crate) fn to_c(self) -> Result<(sys::atg_nn_attention_options, call::Kept)> {
            let kept = call::Kept::new();
            let mut c = sys::atg_nn_attention_options::default();
            c.scale = self.scale;
            c.causal = self.causal.raw();
            Ok((c, kept))
        }
    }
}

pub mod random {
    use super::*;

    /// Seeds the default generator of every device, as torch.manual_seed does. Wraps `atg_random_seed`.
    pub fn seed(seed: u64) -> Result<()> {
        check(unsafe { sys::atg_random_seed(seed) })
    }
}

pub mod recording {
    use super::*;

    /// Sets the recording that this thread's calls go to; NULL, or one that has ended, means none.
    /// Several threads may have the same one. A host whose tasks change threads sets it around each
    /// call. Wraps `atg_recording_set_current`.
    pub fn set_current(recording: Option<&recording::Recording>) -> Result<()> {
        check(unsafe { sys::atg_recording_set_current(recording.raw()) })
    }

    /// Calls that are being recorded. Releasing it before its end abandons it.
    #[derive(Debug)]
    #[must_use]
    pub struct Recording(pub(crate) sys::atg_recording);

    impl call::ToRaw for Recording {
        type Raw = sys::atg_recording;

        #[inline]
        fn raw(&self) -> sys::atg_recording {
            self.0
        }
    }

    impl call::FromRaw<sys::atg_recording> for Recording {
        #[inline]
        fn from_raw(raw: sys::atg_recording) -> Result<Self> {
            Ok(Self(raw))
        }
    }

    impl call::FromRaw<sys::atg_recording> for Option<Recording> {
        fn from_raw(raw: sys::atg_recording) -> Result<Self> {
            Ok((!raw.is_null()).then(|| Recording(raw)))
        }
    }

    impl Drop for Recording {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: the library accepts any value as a handle.
            unsafe { sys::atg_release(self.0.cast()) }
        }
    }

    impl Recording {
        /// Begins a recording, and makes it this thread's. Until it ends, a thread that does not have it
        /// cannot use the values of the inputs, or of what is computed from them. names is empty, or has an
        /// identifier for each input. Wraps `atg_recording_begin`.
        pub fn begin(inputs: &[impl Borrow<Tensor>],
            names: Option<&[&str]>) -> Result<recording::Recording> {
            let mut result = Default::default();
            check(unsafe { sys::atg_recording_begin(&raw mut result, call::handles::<Tensor>(inputs).raw(),
                inputs.len(), names.map(call::texts).transpose()?.raw(), call::length(names)) })?;
            FromRaw::from_raw(result)
        }

        /// Ends a recording, even if it fails, and gives a module like those of atg_module_load_exported.
        /// Its "forward" returns the one output or a tuple of them, or a dictionary if names has one for
        /// each. Unless options->own_tensors is 1, it keeps the other tensors that the calls used, and
        /// writes to those that they wrote to, so no other thread may use the module while the host uses
        /// them. Wraps `atg_recording_end`.
        ///
        /// # Safety
        /// Nothing checks what the text above asks of the caller.
        pub unsafe fn end(&self, outputs: &[impl Borrow<Tensor>], names: Option<&[&str]>,
            options: ModuleOptions) -> Result<Module> {
            let mut result = Default::default();
            check(unsafe { sys::atg_recording_end(&raw mut result, self.raw(),
                call::handles::<Tensor>(outputs).raw(), outputs.len(),
                names.map(call::texts).transpose()?.raw(), call::length(names), &options.to_c()?.0) })?;
            FromRaw::from_raw(result)
        }
    }
}

pub mod runtime {
    use super::*;

    /// The number of handles that exist, of all kinds. It is exact while no other thread is in a call.
    /// Wraps `atg_live_handles`.
    pub fn live_handles() -> u64 {
        unsafe { sys::atg_live_handles() }
    }

    /// How often atg_release was given a stale or made-up handle. In a correct program it is 0. Wraps
    /// `atg_stale_releases`.
    pub fn stale_releases() -> u64 {
        unsafe { sys::atg_stale_releases() }
    }

    /// The ABI version of the loaded library. It serves every program built for this version or a
    /// lower. Wraps `atg_abi_version`.
    pub fn abi_version() -> u32 {
        unsafe { sys::atg_abi_version() }
    }

    /// The release of the loaded library, such as "1.1.0". Valid for ever. Wraps `atg_version`.
    pub fn version() -> String {
        unsafe { call::copy_text(sys::atg_version()) }
    }

    /// The LibTorch version that the library was built against, such as "2.14.1". Valid for ever. Wraps
    /// `atg_torch_version_built`.
    pub fn torch_version_built() -> String {
        unsafe { call::copy_text(sys::atg_torch_version_built()) }
    }

    /// The LibTorch version in this process. Valid for ever. If it differs from
    /// atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH. Wraps
    /// `atg_torch_version_loaded`.
    pub fn torch_version_loaded() -> String {
        unsafe { call::copy_text(sys::atg_torch_version_loaded()) }
    }

    /// Whether LibTorch has a part: "cuda", "cudart", "cudnn", "cusolver", "hip", "ipu", "lapack",
    /// "lazy", "magma", "mkl", "mkldnn", "mps", "openmp" or "xla". Wraps `atg_torch_has`.
    pub fn torch_has(part: &str) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_torch_has(&raw mut result, call::text(part)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The version of "cudart" or "cudnn", as one number in that library's own way. Wraps
    /// `atg_torch_part_version`.
    pub fn torch_part_version(part: &str) -> Result<i64> {
        let mut result = Default::default();
        check(unsafe { sys::atg_torch_part_version(&raw mut result, call::text(part)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// The library that runs quantized operators, such as "x86", "fbgemm" or "qnnpack". Wraps
    /// `atg_torch_quantized_engine`.
    pub fn torch_quantized_engine() -> Result<String> {
        let mut result = Default::default();
        check(unsafe { sys::atg_torch_quantized_engine(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Chooses that library for the process, as torch.backends.quantized.engine does. Call it before
    /// loading a quantized model, while no other thread runs an operator. Wraps
    /// `atg_torch_set_quantized_engine`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn torch_set_quantized_engine(name: &str) -> Result<()> {
        check(unsafe { sys::atg_torch_set_quantized_engine(call::text(name)?.raw()) })
    }

    /// Whether the function with this C name works in this build. It is false for one that can only
    /// return ATG_ERR_UNSUPPORTED, and for a name that this release does not know. Wraps
    /// `atg_function_available`.
    pub fn function_available(name: &str) -> Result<bool> {
        let mut result = Default::default();
        check(unsafe { sys::atg_function_available(&raw mut result, call::text(name)?.raw()) })?;
        FromRaw::from_raw(result)
    }

    /// Takes the oldest of LibTorch's warnings from the queue, or gives NULL if there is none. All
    /// threads share the queue, which keeps the latest 256. Wraps `atg_warning_poll`.
    pub fn warning_poll() -> Result<Option<String>> {
        let mut result = Default::default();
        check(unsafe { sys::atg_warning_poll(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// How many warnings were pushed out of the full queue unread. Wraps `atg_warnings_dropped`.
    pub fn warnings_dropped() -> u64 {
        unsafe { sys::atg_warnings_dropped() }
    }

    /// The number of threads that one CPU kernel may use. Wraps `atg_threads_get`.
    pub fn threads_get() -> Result<i32> {
        let mut result = Default::default();
        check(unsafe { sys::atg_threads_get(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread.
    /// Wraps `atg_threads_set`.
    pub fn threads_set(count: i32) -> Result<()> {
        check(unsafe { sys::atg_threads_set(count) })
    }

    /// The number of threads that run the tasks which a TorchScript model forks. Wraps
    /// `atg_threads_interop`.
    pub fn threads_interop() -> Result<i32> {
        let mut result = Default::default();
        check(unsafe { sys::atg_threads_interop(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Sets the number of threads for forked tasks, 1 to 4096. LibTorch fixes it when it is first set
    /// or a task is first forked; after that, any other count is refused. Wraps
    /// `atg_threads_set_interop`.
    pub fn threads_set_interop(count: i32) -> Result<()> {
        check(unsafe { sys::atg_threads_set_interop(count) })
    }

    /// Refuses all later calls with ATG_ERR_SHUT_DOWN, and waits for those on other threads to end;
    /// ATG_ERR_TIMEOUT means that some have not. Call it before the process exits if other threads may
    /// be using the library. It can be repeated but not undone. Errors stay readable. Wraps
    /// `atg_shutdown`.
    pub fn shutdown_ms(timeout_ms: u64) -> Result<()> {
        check(unsafe { sys::atg_shutdown(timeout_ms) })
    }

    /// The number of threads that one CPU kernel may use. Wraps `atg_threads_get`.
    pub fn threads() -> Result<i32> {
        let mut result = Default::default();
        check(unsafe { sys::atg_threads_get(&raw mut result) })?;
        FromRaw::from_raw(result)
    }

    /// Sets the number of threads that one CPU kernel may use, 1 to 4096, for calls from any thread.
    /// Wraps `atg_threads_set`.
    pub fn set_threads(count: i32) -> Result<()> {
        check(unsafe { sys::atg_threads_set(count) })
    }

    /// The LibTorch version in this process. Valid for ever. If it differs from
    /// atg_torch_version_built, fallible functions return ATG_ERR_VERSION_MISMATCH. Wraps
    /// `atg_torch_version_loaded`.
    pub fn torch_version() -> String {
        unsafe { call::copy_text(sys::atg_torch_version_loaded()) }
    }
}

pub mod script {
    use super::*;

    /// Gives the settings in result, whose struct_size is set, and replaces them with settings unless
    /// that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
    /// no other thread runs a method. Wraps `atg_script_settings_swap`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn settings_swap(settings: Option<&sys::atg_script_settings>) -> Result<sys::atg_script_settings> {
        let mut result = Default::default();
        check(unsafe { sys::atg_script_settings_swap(&raw mut result,
            call::pointer(&settings.map(|given| sized!(given)))) })?;
        FromRaw::from_raw(result)
    }
}

pub mod settings {
    use super::*;

    /// Gives the settings in result, whose struct_size is set, and replaces them with settings unless
    /// that is NULL. The two may be the same struct. On failure nothing changes. Change them only while
    /// no other thread runs an operator. Wraps `atg_settings_swap`.
    ///
    /// # Safety
    /// Nothing checks what the text above asks of the caller.
    pub unsafe fn swap(settings: Option<&sys::atg_settings>) -> Result<sys::atg_settings> {
        let mut result = Default::default();
        check(unsafe { sys::atg_settings_swap(&raw mut result,
            call::pointer(&settings.map(|given| sized!(given)))) })?;
        FromRaw::from_raw(result)
    }
}

pub mod thread {
    use super::*;

    /// Fills result, whose struct_size is set, with the mode that a new thread has. Wraps
    /// `atg_thread_mode_defaults`.
    pub fn mode_defaults() -> Result<sys::atg_thread_mode> {
        let mut result = Default::default();
        check(unsafe { sys::atg_thread_mode_defaults(&raw mut result) })?;
        FromRaw::from_raw(result)
    }
}
