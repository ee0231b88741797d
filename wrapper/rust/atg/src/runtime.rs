//! The library as a whole: versions, warnings, kernel threads and shutdown.

use std::ffi::c_int;
use std::iter;
use std::time::Duration;

use crate::Result;
pub use crate::api::runtime::*;

const WAIT_AT_EXIT: Duration = Duration::from_secs(30);

/// LibTorch's warnings since the last call, from all threads.
pub fn take_warnings() -> Result<Vec<String>> {
    iter::from_fn(|| warning_poll().transpose()).collect()
}

/// Refuses all later calls, and waits for those on other threads. The main thread's exit does this;
/// call it before another thread exits the process.
pub fn shutdown(timeout: Duration) -> Result<()> {
    shutdown_ms(milliseconds(timeout))
}

pub(crate) fn milliseconds(duration: Duration) -> u64 {
    duration.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(u64::MAX)
}

struct ShutDownOnDrop;

impl Drop for ShutDownOnDrop {
    fn drop(&mut self) {
        let _ = shutdown(WAIT_AT_EXIT);
    }
}

// Exiting while another thread is in a kernel crashes. An `atexit` handler would run after
// LibTorch's later statics are gone, but the main thread's thread-locals are dropped before any.
// This one is made first, so the program's own are dropped while calls still work.
extern "C" fn shut_down_with_main_thread() {
    unsafe extern "C" {
        safe fn gettid() -> c_int;
    }
    thread_local!(static AT_EXIT: ShutDownOnDrop = const { ShutDownOnDrop });
    if gettid().cast_unsigned() == std::process::id() {
        AT_EXIT.with(|_| ());
    }
}

#[used]
#[unsafe(link_section = ".init_array")]
static AT_START: extern "C" fn() = shut_down_with_main_thread;
