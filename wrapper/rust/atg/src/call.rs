//! Passing arguments to C, and taking its results.

use std::any::Any;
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

/// A copy of a struct with the right `struct_size`, since the library reads as many bytes as it says.
macro_rules! sized {
    ($given:expr) => {{
        let mut copy = *$given;
        copy.struct_size = size_of_val(&copy);
        copy
    }};
}
pub(crate) use sized;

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

impl<T> ToRaw for Vec<T> {
    type Raw = *const T;

    fn raw(&self) -> *const T {
        self.as_ptr()
    }
}

/// Strings, and the array that points to them.
pub(crate) struct Texts(Vec<*const c_char>, #[expect(dead_code)] Vec<CString>);

impl ToRaw for Texts {
    type Raw = *const *const c_char;

    fn raw(&self) -> Self::Raw {
        self.0.as_ptr()
    }
}

pub(crate) fn texts(given: &[&str]) -> Result<Texts> {
    let copies = given.iter().map(text).collect::<Result<Vec<_>>>()?;
    Ok(Texts(raws(&copies), copies))
}

/// What the pointers in an options struct lead to.
pub(crate) type Kept = Vec<Box<dyn Any>>;

#[allow(dead_code)]
pub(crate) fn keep<T: ToRaw + 'static>(kept: &mut Kept, owner: T) -> T::Raw {
    kept.push(Box::new(owner));
    kept.last().and_then(|last| last.downcast_ref::<T>()).expect("it was just pushed").raw()
}

pub(crate) fn require_length<T>(name: &str, given: Option<&[T]>, wanted: usize) -> Result<()> {
    match given.map(<[T]>::len) {
        Some(length) if length != wanted => {
            Err(refusal(format!("{name} has {length} elements, and needs {wanted}")))
        }
        _ => Ok(()),
    }
}

/// Fills a field from one value for all axes, or one for each. The library reports a wrong `axes`.
pub(crate) fn per_axis(field: &mut [i64], given: &[i64], axes: usize, name: &str) -> Result<()> {
    if given.len() != 1 && (1..=field.len()).contains(&axes) {
        require_length(name, Some(given), axes)?;
    }
    field.iter_mut().zip(given.iter().cycle()).take(axes).for_each(|(to, from)| *to = *from);
    Ok(())
}

/// Of the first tensor that is given.
pub(crate) fn rank_of(tensors: &[Option<&Tensor>]) -> Result<usize> {
    tensors.iter().flatten().next().map_or(Ok(0), |tensor| tensor.ndim())
}

pub(crate) fn if_wanted<T>(wanted: bool, result: *mut T) -> *mut T {
    if wanted { result } else { ptr::null_mut() }
}

pub(crate) fn refusal(message: String) -> Error {
    Error::new(Status::ERR_INVALID_ARGUMENT, message)
}

pub(crate) fn raws<T: ToRaw>(items: &[T]) -> Vec<T::Raw> {
    items.iter().map(T::raw).collect()
}

pub(crate) fn handles<T: ToRaw>(owners: &[impl Borrow<T>]) -> Vec<T::Raw> {
    owners.iter().map(|owner| owner.borrow().raw()).collect()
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
    let bytes = bytes.as_ref();
    CString::new(bytes)
        .map_err(|_| refusal(format!("\"{}\" holds a NUL character", bytes.escape_ascii())))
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

impl FromRaw<(*const c_char, usize)> for String {
    fn from_raw((start, length): (*const c_char, usize)) -> Result<String> {
        // SAFETY: as above, with the length that the library gave.
        Ok(String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(start.cast(), length) })
            .into())
    }
}

impl FromRaw<sys::atg_string> for String {
    fn from_raw(raw: sys::atg_string) -> Result<String> {
        let copy = call!(atg_string_data[data](ptr::null_mut(), raw));
        // SAFETY: the library accepts any value as a handle.
        unsafe { sys::atg_release(raw.cast()) };
        copy
    }
}

impl FromRaw<sys::atg_string> for Vec<u8> {
    fn from_raw(raw: sys::atg_string) -> Result<Self> {
        let (mut start, mut length) = (ptr::null(), 0);
        // SAFETY: the library gives the string's bytes, which last until it is released.
        unsafe {
            let copy =
                crate::error::check(sys::atg_string_data(&raw mut start, &raw mut length, raw))
                    .map(|()| std::slice::from_raw_parts(start.cast(), length).to_vec());
            sys::atg_release(raw.cast());
            copy
        }
    }
}

impl FromRaw<sys::atg_string> for Option<String> {
    fn from_raw(raw: sys::atg_string) -> Result<Self> {
        (!raw.is_null()).then(|| FromRaw::from_raw(raw)).transpose()
    }
}
