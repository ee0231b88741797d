//! Prints ResNet-18's five likeliest classes for a binary PPM image.

mod photograph;
mod resnet18;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|cause| format!("{}: {cause}", path.display()))
}

fn classify() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [weights, class_names, image] = arguments.as_slice() else {
        return Err("usage: classify WEIGHTS CLASS_NAMES IMAGE".into());
    };
    let pixels = photograph::decode_ppm(&read(image)?)
        .ok_or_else(|| format!("{}: not a whole 8-bit binary PPM photograph", image.display()))?;
    let logits = resnet18::ResNet18::load(weights)?.run(&photograph::preprocess(&pixels)?)?;

    let names = read(class_names)?;
    let names = String::from_utf8_lossy(&names);
    let (probabilities, classes) = logits.softmax(-1)?.topk(5)?;
    for (probability, class) in probabilities.to_vec::<f32>()?.iter().zip(classes.to_vec::<i64>()?)
    {
        let name = names.lines().nth(class as usize);
        let name = name.ok_or_else(|| format!("{}: too few names", class_names.display()))?;
        println!("{:5.1}%  {name}", 100.0 * probability);
    }
    Ok(())
}

fn main() -> ExitCode {
    classify()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
