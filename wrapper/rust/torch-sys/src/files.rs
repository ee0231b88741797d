//! Tensors in files. Saving writes LibTorch's archive, and loading takes any format of libatg's.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null;

use atg_sys as sys;
use sys::ATG_CHECKPOINT_FORMAT_OT as ARCHIVE;

use crate::C_tensor;
use crate::arguments::{count, device};
use crate::errors::{Result, check, get, own, reporting};
use crate::io::{Output, read_all};
use crate::results::Owned;

type List = Owned<sys::atg_tensor_list_handle>;
pub(crate) type Receiver = extern "C" fn(*mut c_void, *const c_char, *mut C_tensor);

/// What `torch::save` calls a lone tensor.
const LONE: &CStr = c"0";

/// Gives each tensor away, beside its name.
pub(crate) unsafe fn send(list: Result<List>, data: *mut c_void, receiver: Receiver) {
    reporting(|| {
        let list = list?;
        for index in 0..get!(atg_tensor_list_size(list.0))? {
            let name = get!(atg_tensor_list_name(list.0, index))?;
            receiver(data, name, get!(atg_tensor_list_get(list.0, index))?);
        }
        Ok(())
    })
}

unsafe fn lone(list: Result<List>) -> *mut C_tensor {
    reporting(|| get!(atg_tensor_list_find(list?.0, LONE.as_ptr())))
}

unsafe fn load(path: *const c_char, on: sys::atg_device) -> Result<List> {
    own!(atg_checkpoint_load(path, on))
}

unsafe fn load_stream(stream: *mut c_void, on: sys::atg_device) -> Result<List> {
    let bytes = read_all(stream)?;
    let mut options = sys::atg_checkpoint_options::default();
    options.device = on;
    own!(atg_checkpoint_load_memory(bytes.as_ptr().cast(), bytes.len(), null(), 0, &options))
}

pub unsafe fn at_load(path: *const c_char) -> *mut C_tensor {
    lone(load(path, sys::ATG_CPU))
}

pub unsafe fn at_load_from_stream(stream: *mut c_void) -> *mut C_tensor {
    lone(load_stream(stream, sys::ATG_CPU))
}

pub unsafe fn at_load_callback(path: *const c_char, data: *mut c_void, receiver: Receiver) {
    send(load(path, sys::ATG_CPU), data, receiver);
}

pub unsafe fn at_load_callback_with_device(
    path: *const c_char,
    data: *mut c_void,
    receiver: Receiver,
    on: c_int,
) {
    send(load(path, device(on)), data, receiver);
}

pub use at_load_callback as at_loadz_callback;
pub use at_load_callback_with_device as at_loadz_callback_with_device;

pub unsafe fn at_load_from_stream_callback(
    stream: *mut c_void,
    data: *mut c_void,
    receiver: Receiver,
    has_device: bool,
    on: c_int,
) {
    send(load_stream(stream, if has_device { device(on) } else { sys::ATG_CPU }), data, receiver);
}

/// tch has turned the dots of each name into bars, which libatg does itself.
unsafe fn with_dots(
    tensors: *const *mut C_tensor,
    names: *const *const c_char,
    length: usize,
) -> Result<List> {
    let dotted =
        |index| CStr::from_ptr(*names.add(index)).to_string_lossy().replace('|', ".") + "\0";
    let texts: Vec<String> = (0..length).map(dotted).collect();
    let names: Vec<*const c_char> = texts.iter().map(|text| text.as_ptr().cast()).collect();
    own!(atg_tensor_list_new(tensors, length, names.as_ptr()))
}

pub unsafe fn at_save_multi(
    tensors: *const *mut C_tensor,
    names: *const *const c_char,
    length: c_int,
    path: *const c_char,
) {
    reporting(|| {
        let list = with_dots(tensors, names, count(length))?;
        check(sys::atg_checkpoint_save_file(list.0, path, ARCHIVE))
    })
}

pub unsafe fn at_save_multi_to_stream(
    tensors: *const *mut C_tensor,
    names: *const *const c_char,
    length: c_int,
    stream: *mut c_void,
) {
    let output = Output::take(stream);
    reporting(|| {
        let list = with_dots(tensors, names, count(length))?;
        output.write(own!(atg_checkpoint_save_memory(list.0, ARCHIVE))?.bytes()?)
    })
}

pub unsafe fn at_save(tensor: *mut C_tensor, path: *const c_char) {
    at_save_multi(&tensor, &LONE.as_ptr(), 1, path);
}

pub unsafe fn at_save_to_stream(tensor: *mut C_tensor, stream: *mut c_void) {
    at_save_multi_to_stream(&tensor, &LONE.as_ptr(), 1, stream);
}
