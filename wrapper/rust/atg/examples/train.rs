//! Trains a small network to tell the points inside a circle from those outside it.

use atg::{Dtype, Optimizer, OptimizerAlgorithm, Result, Tensor};

fn points(count: i64) -> Result<(Tensor, Tensor)> {
    let x = Tensor::randn(&[count, 2])?;
    let inside = x.square()?.sum_dim_intlist(Some(&[1]))?.lt_scalar(1.4)?;
    Ok((x, inside.to_dtype(Dtype::INT64)?))
}

fn main() -> Result<()> {
    atg::seed(0)?;
    let random = |shape: &[i64], scale: f64| (Tensor::randn(shape)? * scale)?.requires_grad_();
    let (w1, b1) = (random(&[2, 32], 1.0)?, random(&[32], 1.0)?);
    let (w2, b2) = (random(&[32, 2], 0.1)?, random(&[2], 0.0)?);
    let network = |x: &Tensor| (x.matmul(&w1)? + &b1)?.tanh()?.matmul(&w2)? + &b2;

    let mut optimizer =
        Optimizer::new(OptimizerAlgorithm::ADAM, &[&w1, &b1, &w2, &b2], |options| {
            options.learning_rate = 0.02;
        })?;
    for step in 1..=300 {
        let (x, classes) = points(128)?;
        let loss = network(&x)?.cross_entropy_loss(&classes)?;
        optimizer.zero_grad()?;
        loss.backward()?;
        optimizer.step()?;
        if step % 50 == 0 {
            println!("step {step:3}  loss {:.4}", loss.to_value::<f32>()?);
        }
    }

    let (x, classes) = points(1000)?;
    let (_, guesses) = atg::no_grad(|| network(&x)?.max_dim(1))?;
    let correct = guesses.eq(&classes)?.sum()?.to_value::<i64>()?;
    println!("accuracy on new points: {:.1}%", correct as f64 / 10.0);
    Ok(())
}
