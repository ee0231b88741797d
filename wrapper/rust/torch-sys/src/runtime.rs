//! Seeds, threads, and what LibTorch was built with.

use std::ffi::c_int;

use atg_sys as sys;

use crate::errors::{get, report, reporting};

pub unsafe fn at_manual_seed(seed: i64) {
    report(sys::atg_random_seed(seed.cast_unsigned()));
}

pub unsafe fn at_get_num_threads() -> c_int {
    reporting(|| get!(atg_threads_get()))
}

pub unsafe fn at_set_num_threads(count: c_int) {
    report(sys::atg_threads_set(count));
}

pub unsafe fn at_get_num_interop_threads() -> c_int {
    reporting(|| get!(atg_threads_interop()))
}

pub unsafe fn at_set_num_interop_threads(count: c_int) {
    report(sys::atg_threads_set_interop(count));
}

pub unsafe fn at_set_qengine(engine: c_int) {
    let name = match engine {
        1 => c"fbgemm",
        2 => c"qnnpack",
        _ => c"none",
    };
    report(sys::atg_torch_set_quantized_engine(name.as_ptr()));
}

macro_rules! parts {
    ($query:ident -> $result:ty: $($name:ident $part:literal)*) => {$(
        pub unsafe fn $name() -> $result {
            reporting(|| get!($query($part.as_ptr())))
        }
    )*};
}

parts! {
    atg_torch_has -> bool:
    at_context_has_cuda c"cuda"
    at_context_has_cudart c"cudart"
    at_context_has_cusolver c"cusolver"
    at_context_has_hip c"hip"
    at_context_has_ipu c"ipu"
    at_context_has_lapack c"lapack"
    at_context_has_lazy c"lazy"
    at_context_has_magma c"magma"
    at_context_has_mkl c"mkl"
    at_context_has_mkldnn c"mkldnn"
    at_context_has_mps c"mps"
    at_context_has_openmp c"openmp"
    at_context_has_xla c"xla"
}

parts! {
    atg_torch_part_version -> i64:
    at_context_version_cudart c"cudart"
    at_context_version_cudnn c"cudnn"
}

/// tch 0.17 calls this so that the linker keeps LibTorch's CUDA library. libatg links that itself.
pub extern "C" fn dummy_cuda_dependency() {}
