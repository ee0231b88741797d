//! Passing arguments to C, and taking its results.

use std::borrow::Borrow;
use std::ffi::{CStr, CString, c_char};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr;

use crate::{Error, Result, Status, Tensor, sys};

/// `call!(f[a, b](x))` calls `f(&a, &b, x)` and gives its error or its converted results. The
/// library checks handles, but every pointer among the arguments must be valid for the call.
macro_rules! call {
    ($function:ident[$($result:ident),*]($($argument:expr),* $(,)?)) => {{
        $(let mut $result = Default::default();)*
        // Each result is owned before any failed conversion returns.
        $crate::error::check(unsafe { $crate::sys::$function($(&raw mut $result,)* $($argument),*) })
            .and_then(|()| {
                $(let $result = $crate::call::FromRaw::from_raw($result);)*
                let results = ($($result?),*);
                Ok(results)
            })
    }};
}
pub(crate) use call;

/// Defines a type that owns a handle. It is neither `Send` nor `Sync`.
macro_rules! handle {
    ($(#[$doc:meta])* $visibility:vis $name:ident($raw:ident)) => {
        $(#[$doc])*
        $visibility struct $name($crate::sys::$raw);

        impl Drop for $name {
            #[inline]
            fn drop(&mut self) {
                // SAFETY: the library accepts any value as a handle.
                unsafe { $crate::sys::atg_release(self.0.cast()) }
            }
        }

        impl $crate::call::FromRaw<$crate::sys::$raw> for $name {
            #[inline]
            fn from_raw(raw: $crate::sys::$raw) -> $crate::Result<Self> {
                Ok(Self(raw))
            }
        }

        impl $crate::call::ToRaw for $name {
            type Raw = $crate::sys::$raw;

            #[inline]
            fn raw(&self) -> Self::Raw {
                self.0
            }
        }
    };
}
pub(crate) use handle;

/// Defines a number with named values. It is no enum, since a later library may give new ones.
macro_rules! constants {
    ($(#[$doc:meta])* $name:ident($raw:ident) {
        $($(#[$member_doc:meta])* $member:ident = $value:ident,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name(pub $crate::sys::$raw);

        impl $name {
            $($(#[$member_doc])* pub const $member: Self = Self($crate::sys::$value);)*
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                match *self {
                    $(Self::$member => out.write_str(stringify!($member)),)*
                    Self(number) => write!(out, "{}({number})", stringify!($name)),
                }
            }
        }

        impl $crate::call::FromRaw<$crate::sys::$raw> for $name {
            fn from_raw(raw: $crate::sys::$raw) -> $crate::Result<Self> {
                Ok(Self(raw))
            }
        }

        impl $crate::call::ToRaw for $name {
            type Raw = $crate::sys::$raw;

            #[inline]
            fn raw(&self) -> Self::Raw {
                self.0
            }
        }
    };
}
pub(crate) use constants;

pub(crate) trait FromRaw<Raw>: Sized {
    fn from_raw(raw: Raw) -> Result<Self>;
}

impl<T> FromRaw<T> for T {
    #[inline]
    fn from_raw(raw: T) -> Result<T> {
        Ok(raw)
    }
}

pub(crate) trait ToRaw {
    type Raw;

    fn raw(&self) -> Self::Raw;
}

impl<T: ToRaw> ToRaw for &T {
    type Raw = T::Raw;

    fn raw(&self) -> T::Raw {
        T::raw(self)
    }
}

/// `None` is `NULL` or `ATG_DEFAULT`.
impl<T: ToRaw<Raw: Default>> ToRaw for Option<T> {
    type Raw = T::Raw;

    fn raw(&self) -> T::Raw {
        self.as_ref().map(T::raw).unwrap_or_default()
    }
}

impl ToRaw for CString {
    type Raw = *const c_char;

    fn raw(&self) -> *const c_char {
        self.as_ptr()
    }
}

pub(crate) fn raws<T: ToRaw>(items: &[T]) -> Vec<T::Raw> {
    items.iter().map(T::raw).collect()
}

pub(crate) fn handles(tensors: &[impl Borrow<Tensor>]) -> Vec<sys::atg_tensor> {
    tensors.iter().map(|tensor| tensor.borrow().raw()).collect()
}

pub(crate) fn pointer<T>(value: &Option<T>) -> *const T {
    value.as_ref().map_or(ptr::null(), ptr::from_ref)
}

/// An empty slice is never null, so C can tell it from `None`.
pub(crate) fn start<T>(list: Option<&[T]>) -> *const T {
    list.map_or(ptr::null(), <[T]>::as_ptr)
}

pub(crate) fn length<T>(list: Option<&[T]>) -> usize {
    list.map_or(0, <[T]>::len)
}

pub(crate) fn text(bytes: impl AsRef<[u8]>) -> Result<CString> {
    CString::new(bytes.as_ref()).map_err(|_| {
        let shown = bytes.as_ref().escape_ascii();
        Error::new(Status::ERR_INVALID_ARGUMENT, format!("\"{shown}\" holds a NUL character"))
    })
}

pub(crate) fn maybe_text(value: Option<&str>) -> Result<Option<CString>> {
    value.map(text).transpose()
}

pub(crate) fn path_text(path: impl AsRef<Path>) -> Result<CString> {
    text(path.as_ref().as_os_str().as_bytes())
}

/// Text that the library lends, which is still alive while its call's arguments are.
impl FromRaw<*const c_char> for String {
    fn from_raw(raw: *const c_char) -> Result<String> {
        // SAFETY: only results of the library come here, and they end in NUL.
        Ok(unsafe { copy_text(raw) })
    }
}

pub(crate) unsafe fn copy_text(raw: *const c_char) -> String {
    unsafe { CStr::from_ptr(raw) }.to_string_lossy().into_owned()
}

handle!(Text(atg_string));

impl FromRaw<sys::atg_string> for String {
    fn from_raw(raw: sys::atg_string) -> Result<String> {
        let owner = Text(raw);
        call!(atg_string_data[data](ptr::null_mut(), owner.raw()))
    }
}

impl FromRaw<sys::atg_string> for Option<String> {
    fn from_raw(raw: sys::atg_string) -> Result<Self> {
        (!raw.is_null()).then(|| FromRaw::from_raw(raw)).transpose()
    }
}
