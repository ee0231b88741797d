//! Models, between threads and on one.

use std::borrow::Borrow;
use std::marker::PhantomData;

use crate::{Callable, Module, Result, Tensor, TensorList, Value};

/// A module is `Send` and `Sync`. So the methods that give out its own tensors are `unsafe`: no
/// other thread may use the module while one of those, or a graph that leads to one, is in use.
/// [`Module::into_local`] makes them safe.
impl Module {
    /// [`Module::run`] of "forward", for a model from tensors to one tensor.
    pub fn predict(&self, inputs: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        let values = inputs.iter().map(|input| Value::from_tensor(input.borrow()));
        let output = self.run("forward", &values.collect::<Result<Vec<_>>>()?, None);
        output.and_then(|value| value.to_tensor()).map_err(|error| error.within("predict"))
    }

    /// Keeps the module on this thread for good.
    pub fn into_local(self) -> LocalModule {
        LocalModule(self, PhantomData)
    }
}

/// A module that stays on one thread, and so can give out its parameters and be trained. Its
/// methods are those of [`Module`].
///
/// ```compile_fail,E0277
/// let model = atg::Module::load_torchscript("model.pt", atg::Device::CPU).unwrap().into_local();
/// std::thread::spawn(move || drop(model));
/// ```
// It has no `Deref`, since a `&Module` could go to another thread.
pub struct LocalModule(Module, PhantomData<Tensor>);

macro_rules! local_methods {
    ($($name:ident($($parameter:ident: $type:ty),*) -> $result:ty;)*) => {
        impl LocalModule {$(
            #[doc = concat!("As [`Module::", stringify!($name), "`].")]
            #[allow(unused_unsafe)]
            pub fn $name(&self, $($parameter: $type),*) -> Result<$result> {
                // SAFETY: no other thread can reach the module.
                unsafe { self.0.$name($($parameter),*) }
            }
        )*}
    };
}

local_methods! {
    attribute(name: &str) -> Value;
    buffers() -> TensorList;
    forward(inputs: &[impl Borrow<Tensor>]) -> TensorList;
    method(name: &str) -> Callable;
    methods() -> Value;
    new_object(class_name: &str, arguments: &[impl Borrow<Value>]) -> Value;
    parameters() -> TensorList;
    save(path: impl AsRef<std::path::Path>) -> ();
    set_training(training: bool) -> ();
}

impl LocalModule {
    /// As [`Module::from_object`].
    pub fn from_object(object: &Value) -> Result<Self> {
        // SAFETY: the value is this thread's, and the module stays here.
        unsafe { Module::from_object(object) }.map(Module::into_local)
    }

    /// As [`Module::submodule`].
    pub fn submodule(&self, name: &str) -> Result<Self> {
        // SAFETY: both stay on this thread.
        unsafe { self.0.submodule(name) }.map(Module::into_local)
    }
}
