//! For each line "relu COUNT", answers with the CPU seconds that so many calls took in tch.

use cpu_time::ProcessTime;
use tch::{Tensor, kind};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    tch::set_num_threads(1);
    let x = Tensor::randn([8], kind::FLOAT_CPU);
    for line in std::io::stdin().lines() {
        let count: u64 = line?.trim_start_matches("relu ").parse()?;
        let start = ProcessTime::now();
        (0..count).for_each(|_| drop(x.relu()));
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
