//! For each line "relu COUNT", answers with the CPU seconds that so many calls took.

use std::error::Error;
use std::ffi::{c_int, c_long};
use std::io::stdin;

use atg::Tensor;

fn cpu_seconds() -> f64 {
    const CLOCK_PROCESS_CPUTIME_ID: c_int = 2;
    unsafe extern "C" {
        safe fn clock_gettime(clock: c_int, time: &mut [c_long; 2]) -> c_int;
    }
    let mut time = [0; 2];
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &mut time);
    time[0] as f64 + time[1] as f64 / 1e9
}

fn main() -> Result<(), Box<dyn Error>> {
    atg::runtime::set_threads(1)?;
    let x = Tensor::randn(&[8])?;
    for line in stdin().lines() {
        let count: u64 = line?.trim_start_matches("relu ").parse()?;
        let start = cpu_seconds();
        for _ in 0..count {
            x.relu()?;
        }
        println!("{}", cpu_seconds() - start);
    }
    Ok(())
}
