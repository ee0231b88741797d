//! Operators that have no C function: private ones, vendor kernels and generated `out` forms.

use std::ffi::{CStr, c_int};
use std::sync::OnceLock;

use atg_sys as sys;

use crate::arguments::{device, dtype, items, layout, text};
use crate::errors::{Result, own, reporting};
use crate::results::{Owned, Returned, hand_over, tensor_in, tensors_in};
use crate::values::{list_of, tensor_value};
use crate::{C_scalar, C_tensor, CIValue};

/// As tch passes it.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "which are used depends on the version of tch")]
pub(crate) enum Argument {
    Tensor(*mut C_tensor),
    Number(*mut C_scalar),
    Tensors(*const *mut C_tensor, c_int),
    Ints(*const i64, c_int),
    Reals(*const f64, c_int),
    Text(*const u8, c_int),
    /// The second field is 1 for `None`.
    Int(i64, i8),
    Real(f64, i8),
    Bool(c_int),
    Dtype(c_int),
    Device(c_int),
    Layout(i8),
}

impl Argument {
    unsafe fn value(self) -> Result<Owned<CIValue>> {
        match self {
            Self::Ints(_, -1) | Self::Int(_, 1) | Self::Real(_, 1) => own!(atg_value_none()),
            Self::Dtype(-1) | Self::Layout(-1) => own!(atg_value_none()),
            Self::Tensor(tensor) => tensor_value(tensor),
            Self::Number(scalar) => own!(atg_value_from_scalar(scalar)),
            Self::Tensors(start, length) => list_of(items(start, length), |x| tensor_value(x)),
            Self::Ints(start, length) => own!(atg_value_from_ints(start, length as usize)),
            Self::Reals(start, length) => {
                list_of(items(start, length), |real| own!(atg_value_from_real(real)))
            }
            Self::Text(start, length) => own!(atg_value_from_string(text(start, length).as_ptr())),
            Self::Int(number, _) => own!(atg_value_from_int(number)),
            Self::Real(number, _) => own!(atg_value_from_real(number)),
            Self::Bool(flag) => own!(atg_value_from_bool(flag != 0)),
            Self::Dtype(kind) => own!(atg_value_from_dtype(dtype(kind))),
            Self::Device(number) => own!(atg_value_from_device(device(number))),
            Self::Layout(number) => own!(atg_value_from_layout(layout(number))),
        }
    }
}

/// Arguments go by name, so a LibTorch in which they have changed refuses the call.
type Arguments<'a> = &'a [(&'a CStr, Argument)];

pub(crate) struct Operator {
    name: &'static CStr,
    found: OnceLock<Result<Owned<sys::atg_callable_handle>>>,
}

// SAFETY: any thread may call an operator.
unsafe impl Sync for Operator {}

impl Operator {
    pub(crate) const fn new(name: &'static CStr) -> Self {
        Self { name, found: OnceLock::new() }
    }

    unsafe fn call(&self, arguments: Arguments) -> Result<Owned<CIValue>> {
        let found = self.found.get_or_init(|| own!(atg_operator_find(self.name.as_ptr())));
        let name = self.name;
        let callable = (found.as_ref())
            .map_err(|cause| format!("{name:?} is unsupported by this LibTorch: {cause}"))?;
        let names: Vec<_> = arguments.iter().map(|(name, _)| name.as_ptr()).collect();
        let values = arguments.iter().map(|(_, each)| each.value()).collect::<Result<Vec<_>>>()?;
        own!(atg_callable_call(callable.0, values.as_ptr().cast(), values.len(), names.as_ptr()))
    }

    pub(crate) unsafe fn value<T: Returned>(&self, arguments: Arguments) -> T {
        reporting(|| T::from_value(self.call(arguments)?.0))
    }

    /// For an operator whose results are `count` tensors.
    pub(crate) unsafe fn fill(&self, room: *mut *mut C_tensor, count: usize, arguments: Arguments) {
        reporting(|| {
            let result = self.call(arguments)?;
            match count {
                0 => Ok(()),
                1 => hand_over(vec![tensor_in(result.0)?], room, count),
                _ => hand_over(tensors_in(result.0)?, room, count),
            }
        })
    }
}
