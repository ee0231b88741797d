//! GPUs, and cuDNN's switches.

use std::ffi::c_int;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicI32, Ordering};

use atg_sys as sys;

use crate::arguments::device;
use crate::errors::{Result, check, get, own, report, reporting};

pub unsafe fn atc_cuda_device_count() -> c_int {
    reporting(|| get!(atg_cuda_device_count()))
}

pub unsafe fn atc_cuda_is_available() -> c_int {
    (atc_cuda_device_count() > 0).into()
}

pub unsafe fn atc_cudnn_is_available() -> c_int {
    (atc_cuda_device_count() > 0 && reporting(|| get!(atg_torch_has(c"cudnn".as_ptr())))).into()
}

unsafe fn seed_gpu(gpu: sys::atg_device, seed: u64) -> Result<()> {
    check(sys::atg_generator_set_seed(own!(atg_generator_default(gpu))?.0, seed))
}

pub unsafe fn atc_manual_seed(seed: u64) {
    if atc_cuda_device_count() > 0 {
        reporting(|| seed_gpu(sys::ATG_CUDA, seed))
    }
}

pub unsafe fn atc_manual_seed_all(seed: u64) {
    reporting(|| (0..atc_cuda_device_count()).try_for_each(|index| seed_gpu(device(index), seed)))
}

/// A negative index is the current GPU.
pub unsafe fn atc_synchronize(index: i64) {
    let gpu =
        if index < 0 { sys::ATG_CUDA } else { device(index.try_into().unwrap_or(c_int::MAX)) };
    report(sys::atg_cuda_synchronize(gpu));
}

/// Programs set cuDNN's switches on any machine, and libatg has them only in a CUDA build.
static CUDNN_WITHOUT_CUDA: AtomicI32 = AtomicI32::new(1);

unsafe fn settings() -> Result<Option<sys::atg_cuda_settings>> {
    let available = get!(atg_function_available(c"atg_cuda_settings_swap".as_ptr()))?;
    bool::then(available, || get!(atg_cuda_settings_swap(null()))).transpose()
}

unsafe fn change_settings(change: impl FnOnce(&mut sys::atg_cuda_settings)) {
    reporting(|| {
        let Some(mut changed) = settings()? else { return Ok(()) };
        change(&mut changed);
        check(sys::atg_cuda_settings_swap(null_mut(), &changed))
    })
}

pub unsafe fn atc_user_enabled_cudnn() -> c_int {
    reporting(
        || Ok(settings()?.map_or(CUDNN_WITHOUT_CUDA.load(Ordering::Relaxed), |all| all.cudnn)),
    )
}

pub unsafe fn atc_set_user_enabled_cudnn(on: c_int) {
    CUDNN_WITHOUT_CUDA.store(on, Ordering::Relaxed);
    change_settings(|settings| settings.cudnn = on);
}

pub unsafe fn atc_set_benchmark_cudnn(on: c_int) {
    change_settings(|settings| settings.cudnn_benchmark = on);
}
