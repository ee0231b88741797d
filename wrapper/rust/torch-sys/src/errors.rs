//! tch asks for the thread's last error after every call.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

use atg_sys as sys;

use crate::results::{c_string, free};

pub(crate) type Result<T> = std::result::Result<T, String>;

// With no destructor, so that tensors in other thread-locals can still be dropped.
thread_local!(static LAST_ERROR: Cell<*mut c_char> = const { Cell::new(null_mut()) });

/// The caller frees the message.
#[inline]
pub unsafe fn get_and_reset_last_err() -> *mut c_char {
    LAST_ERROR.replace(null_mut())
}

/// The first failure stays, since tch may make more calls before it asks.
#[cold]
pub(crate) fn fail<T: Default>(message: impl AsRef<str>) -> T {
    let later = c_string(message.as_ref().replace('\0', "\\0").as_bytes());
    if LAST_ERROR.get().is_null() {
        LAST_ERROR.set(later);
    } else {
        unsafe { free(later.cast()) };
    }
    T::default()
}

#[cold]
unsafe fn take_message(error: sys::atg_error) -> String {
    let message = CStr::from_ptr(sys::atg_error_message(error)).to_string_lossy().into_owned();
    sys::atg_release(error.cast());
    message
}

#[cold]
unsafe fn fail_with(error: sys::atg_error) {
    fail(take_message(error))
}

#[inline]
pub(crate) unsafe fn check(error: sys::atg_error) -> Result<()> {
    if error.is_null() { Ok(()) } else { Err(take_message(error)) }
}

/// Keeps a C function's error, if there is one, for tch.
#[inline]
pub(crate) unsafe fn report(error: sys::atg_error) {
    if !error.is_null() {
        fail_with(error);
    }
}

/// The same for a body of several steps.
#[inline]
pub(crate) fn reporting<T: Default>(body: impl FnOnce() -> Result<T>) -> T {
    body().unwrap_or_else(fail)
}

pub(crate) fn unsupported<T: Default>(what: &str) -> T {
    fail(format!("{what} is unsupported by libatg's torch-sys"))
}

#[allow(dead_code, reason = "for some versions of tch, every operator has a match")]
pub(crate) fn no_operator<T: Default>(name: &str) -> T {
    fail(format!(
        "{name} is unsupported: the LibTorch that libatg's torch-sys was generated from has no \
         operator with its signature"
    ))
}

/// `get!(f(x))` calls `f(&result, x)`, and gives the result or the error.
macro_rules! get {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        let mut result = Default::default();
        $crate::errors::check(atg_sys::$function(&raw mut result, $($argument),*)).map(|()| result)
    }};
}
pub(crate) use get;

/// As `get!`, for a handle that is to be released.
macro_rules! own {
    ($($call:tt)*) => {
        $crate::errors::get!($($call)*).map($crate::results::Owned)
    };
}
pub(crate) use own;
