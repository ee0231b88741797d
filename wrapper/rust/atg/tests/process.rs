//! What needs a process to itself, in order.

use std::sync::mpsc;
use std::{fs, thread};

use atg::{Result, Tensor, runtime};

fn peak_bytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let kilobytes = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    kilobytes.parse::<u64>().unwrap() * 1024
}

fn dropped_tensors_of_64_mb_peak_under_1_gb() -> Result<()> {
    for _ in 0..200 {
        Tensor::ones(&[1 << 24])?;
    }
    for _ in 0..20 {
        Tensor::from_vec(vec![1.0f32; 1 << 24], &[1 << 24])?;
        assert!(Tensor::from_vec(vec![1.0f32; 1 << 24], &[-1, -1 << 24]).is_err());
    }
    assert!(peak_bytes() < 1_000_000_000);
    Ok(())
}

fn nothing_leaks() -> Result<()> {
    let x = Tensor::ones(&[4])?;
    assert_eq!((x.chunk(2)?.len(), x.mm(&x).is_err(), x.to_string().is_empty()), (2, true, false));
    assert_eq!(runtime::live_handles(), 1);
    Ok(())
}

fn warnings_wait_in_a_queue() -> Result<()> {
    Tensor::ones(&[1])?.var()?;
    assert!(runtime::take_warnings()?.concat().contains("degrees of freedom"));
    assert!(runtime::take_warnings()?.is_empty());
    Ok(())
}

fn leave_a_thread_in_a_kernel() {
    let (running, started) = mpsc::channel();
    thread::spawn(move || -> Result<()> {
        let (x, weight) = (Tensor::ones(&[8, 32, 64, 64])?, Tensor::ones(&[32, 32, 3, 3])?);
        loop {
            x.conv2d(&weight)?;
            let _ = running.send(());
        }
    });
    started.recv().unwrap();
}

fn main() -> Result<()> {
    extern "C" fn calls_have_ended() {
        assert_eq!(runtime::threads().unwrap_err().status(), atg::Status::ERR_SHUT_DOWN);
    }
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> i32;
    }

    dropped_tensors_of_64_mb_peak_under_1_gb()?;
    nothing_leaks()?;
    warnings_wait_in_a_queue()?;
    leave_a_thread_in_a_kernel();
    atexit(calls_have_ended);
    Ok(())
}
