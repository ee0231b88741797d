//! Expected values are PyTorch's for the same expressions, or plain arithmetic.

use std::panic::{AssertUnwindSafe, catch_unwind};

use atg::Index::{self, Ellipsis, NewAxis};
use atg::{Device, Dtype, Keep, Result, Scalar, Tensor, checkpoint};

fn counting(shape: &[i64]) -> Result<Tensor> {
    Tensor::from_vec((0..shape.iter().product()).collect::<Vec<i64>>(), shape)
}

#[track_caller]
fn holds(tensor: Result<Tensor>, shape: &[i64], values: &[i64]) {
    let whole = tensor.unwrap().to_dtype(Dtype::INT64).unwrap();
    assert_eq!((&*whole.shape().unwrap(), &*whole.to_vec::<i64>().unwrap()), (shape, values));
}

#[track_caller]
fn refused<T: std::fmt::Debug>(outcome: Result<T>, start: &str, cause: &str) {
    let error = outcome.unwrap_err();
    assert!(error.message().starts_with(start) && error.message().contains(cause), "{error}");
}

#[test]
fn an_expression_needs_one_question_mark() -> Result<()> {
    let (x, y) = (counting(&[3])?, Tensor::from_slice(&[4i64, 5, 6], &[3])?);
    holds(&x * &y + &x, &[3], &[0, 6, 14]);
    holds(&y - &x * &x, &[3], &[4, 4, 2]);
    holds((&x + &y) * Scalar::from(2) - x.share()?, &[3], &[8, 11, 14]);
    refused(&x * counting(&[2])? + &x, "atg_mul", "size");
    Ok(())
}

#[test]
#[cfg(not(feature = "f32-first"))]
fn a_literal_on_the_left_needs_no_type() -> Result<()> {
    holds((2.0 * &counting(&[3])?)?.sum(), &[], &[6]);
    Ok(())
}

#[test]
fn arithmetic_in_place_reaches_views() -> Result<()> {
    let whole = counting(&[2, 2])?.to_dtype(Dtype::FLOAT32)?;
    let (mut row, twos) = (whole.i(1)?, Tensor::full(&[2], 2.0)?);
    row += &twos;
    row *= 10;
    row -= &twos * &twos;
    row /= twos;
    holds(whole.share(), &[2, 2], &[0, 1, 18, 23]);
    let panic = catch_unwind(AssertUnwindSafe(|| row += counting(&[3]))).unwrap_err();
    assert!(panic.downcast_ref::<String>().unwrap().contains("atg_add_"));
    Ok(())
}

#[test]
fn slices_as_python_does() -> Result<()> {
    let x = counting(&[2, 3, 4])?;
    holds(x.i((.., -1)), &[2, 4], &[8, 9, 10, 11, 20, 21, 22, 23]);
    holds(x.i((1usize, 1.., ..2)), &[2, 2], &[16, 17, 20, 21]);
    holds(x.i((0, 0, -2..=-1)), &[2], &[2, 3]);
    holds(x.i((0i64, ..=1, 3..99)), &[2, 1], &[3, 7]);
    holds(x.i((Ellipsis, NewAxis, 0)), &[2, 3, 1], &[0, 4, 8, 12, 16, 20]);
    holds(x.i((-1, 2, Index::step(1.., 2))), &[2], &[21, 23]);
    holds(x.i([Index::At(1); 3].as_slice()), &[], &[17]);
    holds(x.i(5..), &[0, 3, 4], &[]);
    assert!(x.i(..)?.shares_storage(&x)?);
    refused(x.i(2), "Tensor::i", "out of range");
    refused(x.i(usize::MAX), "Tensor::i", "out of range");
    refused(x.i((0, 0, 0, 0)), "Tensor::i", "4 axes");
    refused(x.i((Ellipsis, Ellipsis)), "Tensor::i", "ellipsis");
    refused(x.i(Index::step(.., 0)), "Tensor::i", "step");
    Ok(())
}

#[test]
fn indexes_with_tensors_as_pytorch_does() -> Result<()> {
    let (x, pair) = (counting(&[2, 3, 4])?, Tensor::from_slice(&[1i64, 0], &[2])?);
    let mask = Tensor::from_slice(&[true, false, false, false, false, true], &[2, 3])?;
    holds(x.i((0, .., &pair)), &[3, 2], &[1, 0, 5, 4, 9, 8]);
    holds(x.i((&pair, .., &pair)), &[2, 3], &[13, 17, 21, 0, 4, 8]);
    holds(x.i((&mask, 1..3)), &[2, 2], &[1, 2, 21, 22]);
    holds(x.i((&mask, &pair)), &[2], &[1, 20]);
    holds(x.i((&pair.i(0)?, .., &pair)), &[3, 2], &[13, 12, 17, 16, 21, 20]);
    holds(x.i((0, &mask.i((0, 0))?, 1)), &[1, 4], &[4, 5, 6, 7]);
    refused(x.i(&Tensor::zeros(&[])?), "Tensor::i", "indices");
    Ok(())
}

#[test]
fn takes_an_axis() -> Result<()> {
    let x = Tensor::from_slice(&[1.0f64, 3.0, 5.0, 8.0, 5.0, 2.0], &[2, 3])?;
    holds(x.sum_axis(0), &[3], &[9, 8, 7]);
    holds(x.sum_axis(Keep([0, 1])), &[1, 1], &[24]);
    holds(x.mean_axis(Keep(-1)), &[2, 1], &[3, 5]);
    holds(x.var_axis(&vec![1]), &[2], &[4, 9]);
    holds(x.std_axis(1), &[2], &[2, 3]);
    holds(x.max_axis(0), &[3], &[8, 5, 5]);
    holds(x.min_axis(1), &[2], &[1, 2]);
    holds(x.prod_axis(1), &[2], &[15, 80]);
    holds(x.argmax_axis(Keep(1)), &[2, 1], &[2, 0]);
    holds(x.argmin_axis(0), &[3], &[0, 0, 1]);
    holds(x.gt_scalar(2)?.all_axis(0), &[3], &[0, 1, 0]);
    holds(x.gt_scalar(5)?.any_axis(1), &[2], &[0, 1]);
    holds(x.log()?.logsumexp_axis(1)?.exp()?.round(), &[2], &[9, 15]);
    let column = counting(&[2, 1])?;
    holds(Tensor::cat_axis(&[&column, &column], 1), &[2, 2], &[0, 0, 1, 1]);
    holds(Tensor::stack_axis(&[&column, &column], 2)?.squeeze_axis(1), &[2, 2], &[0, 0, 1, 1]);
    Ok(())
}

#[test]
fn moves_with_its_dtype() -> Result<()> {
    let moved = counting(&[2])?.move_to(Device::META)?;
    assert_eq!((moved.device()?, moved.dtype()?), (Device::META, Dtype::INT64));
    Ok(())
}

#[test]
fn prints_with_a_precision() -> Result<()> {
    let x = Tensor::from_slice(&[1.5f32, -0.126, 100.0], &[3])?;
    assert_eq!(format!("{x:.2}"), "tensor([  1.50,  -0.13, 100.00], shape=[3], dtype=float32)");
    assert_eq!(format!("{:.1}", counting(&[2])?), "tensor([0, 1], shape=[2], dtype=int64)");
    assert_eq!(format!("{:.1}", x.i(1)?.item()?), "-0.1");
    Ok(())
}

#[test]
fn a_mode_takes_any_error() -> Result<(), Box<dyn std::error::Error>> {
    let x = Tensor::ones(&[1])?.requires_grad_()?;
    let scaled = |text: &str| -> Result<Tensor, Box<dyn std::error::Error>> {
        let y = atg::no_grad! {
            let factor: f64 = text.parse()?;
            (&x * factor)?
        };
        Ok(y)
    };
    assert!(!scaled("3")?.requires_grad()?);
    assert!(scaled("x").unwrap_err().is::<std::num::ParseFloatError>());
    assert!(atg::inference_mode! { x.exp()? }.is_inference()?);
    assert!(x.exp()?.requires_grad()?);
    Ok(())
}

#[test]
fn reads_one_number_as_another_type() -> Result<()> {
    let one = |value: f64| Tensor::from_slice(&[value], &[1, 1]);
    assert_eq!(Tensor::full(&[], 0.1f32)?.to_number::<f64>()?, f64::from(0.1f32));
    assert_eq!(counting(&[4])?.sum()?.to_number::<f32>()?, 6.0);
    assert_eq!((one(255.0)?.to_number::<u8>()?, one(1.0)?.to_number::<bool>()?), (255, true));
    assert_eq!(Tensor::from_slice(&[u64::MAX], &[])?.to_number::<u64>()?, u64::MAX);
    assert!(one(f64::NAN)?.to_number::<f32>()?.is_nan());
    refused(one(0.5)?.to_number::<i64>(), "to_number", "0.5 is no i64");
    refused(one(256.0)?.to_number::<u8>(), "to_number", "256 is no u8");
    refused(one(f64::NAN)?.to_number::<i32>(), "to_number", "NaN");
    refused(one(1e300)?.to_number::<f32>(), "to_number", "is no f32");
    refused(counting(&[2])?.to_number::<i64>(), "to_number", "size 2");
    refused(counting(&[2])?.to_vec::<f32>(), "to_vec", "float32");
    refused(Scalar::Complex { re: 1.0, im: 2.0 }.get::<f64>(), "Scalar::get", "1+2j");
    Ok(())
}

#[test]
fn looks_a_checkpoint_up_by_name() -> Result<()> {
    let path = std::env::temp_dir().join(format!("atg-names-{}", std::process::id()));
    checkpoint::save(&[("b.weight", counting(&[2])?), ("a", counting(&[1])?)], &path)?;
    let weights = checkpoint::load_map(&path, Device::CPU)?;
    std::fs::remove_file(path).unwrap();
    holds(weights["b.weight"].share(), &[2], &[0, 1]);
    Ok(())
}
