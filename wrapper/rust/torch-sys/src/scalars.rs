use std::ffi::c_char;

use atg_sys as sys;

use crate::C_scalar;
use crate::errors::{Result, reporting};
use crate::results::c_string;

#[inline]
fn boxed(kind: sys::atg_scalar_kind, i: i64, re: f64) -> *mut C_scalar {
    Box::into_raw(Box::new(C_scalar { kind, reserved: 0, i, re, im: 0.0 }))
}

pub(crate) fn to_real(scalar: &C_scalar) -> Result<f64> {
    match scalar.kind {
        sys::ATG_SCALAR_INT | sys::ATG_SCALAR_BOOL => Ok(scalar.i as f64),
        sys::ATG_SCALAR_UINT => Ok(scalar.i.cast_unsigned() as f64),
        _ if scalar.im == 0.0 => Ok(scalar.re),
        _ => Err(format!("{}{:+}i is not a real number", scalar.re, scalar.im)),
    }
}

/// A real number loses its fraction.
pub(crate) fn to_int(scalar: &C_scalar) -> Result<i64> {
    let real = to_real(scalar)?;
    match scalar.kind {
        sys::ATG_SCALAR_INT | sys::ATG_SCALAR_BOOL => Ok(scalar.i),
        sys::ATG_SCALAR_UINT if scalar.i >= 0 => Ok(scalar.i),
        _ if (i64::MIN as f64..i64::MAX as f64).contains(&real) => Ok(real as i64),
        _ => Err(format!("{real} does not fit in an i64")),
    }
}

#[inline]
pub unsafe fn ats_int(value: i64) -> *mut C_scalar {
    boxed(sys::ATG_SCALAR_INT, value, 0.0)
}

#[inline]
pub unsafe fn ats_float(value: f64) -> *mut C_scalar {
    boxed(sys::ATG_SCALAR_REAL, 0, value)
}

pub unsafe fn ats_to_int(scalar: *mut C_scalar) -> i64 {
    reporting(|| to_int(&*scalar))
}

pub unsafe fn ats_to_float(scalar: *mut C_scalar) -> f64 {
    reporting(|| to_real(&*scalar))
}

pub unsafe fn ats_to_string(scalar: *mut C_scalar) -> *mut c_char {
    let C_scalar { kind, i, re, .. } = *scalar;
    c_string(if kind == sys::ATG_SCALAR_INT { i.to_string() } else { six_digits(re) }.as_bytes())
}

/// As a C++ stream prints it.
fn six_digits(value: f64) -> String {
    let rounded = format!("{value:.5e}");
    let Some((digits, exponent)) = rounded.split_once('e') else {
        return rounded.to_lowercase();
    };
    let shortest = |text: &str| text.parse().unwrap_or(value).to_string();
    match exponent.parse().unwrap_or(0) {
        -4..6 => shortest(&rounded),
        exponent => format!("{}e{exponent:+03}", shortest(digits)),
    }
}

#[inline]
pub unsafe fn ats_free(scalar: *mut C_scalar) {
    drop(Box::from_raw(scalar));
}
