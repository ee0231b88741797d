use std::path::Path;
use std::sync::Arc;

use atg::autograd::{self, Context, Function, Pass};
use atg::{Device, Optimizer, OptimizerAlgorithm, Result, Status, Tensor, checkpoint};

fn leaf(value: f64) -> Result<Tensor> {
    Tensor::from_slice(&[value], &[])?.requires_grad_()
}

fn gradient(x: &Tensor) -> Result<f64> {
    x.grad()?.unwrap().to_value()
}

#[test]
fn first_and_second_derivatives() -> Result<()> {
    let (x, unused) = (leaf(2.0)?, leaf(0.0)?);
    assert!(x.grad()?.is_none());
    let mut recorded = Pass::default();
    (recorded.create_graph, recorded.allow_unused) = (true, true);
    let slopes = recorded.grad(&[x.pow_tensor_scalar(3)?], &[&x, &unused])?;
    assert_eq!(slopes[0].to_value::<f64>()?, 12.0);
    assert!(!slopes[1].is_defined());
    (&slopes[0] * 2)?.backward()?;
    assert_eq!(gradient(&x)?, 24.0);
    assert_eq!(autograd::clip_grad_norm(&[&x], 1.0)?.to_value::<f64>()?, 24.0);
    assert!((gradient(&x)? - 1.0).abs() < 1e-6);
    assert_eq!(x.detach()?.grad().unwrap_err().status(), Status::ERR_INVALID_ARGUMENT);
    Ok(())
}

/// It panics in forward for 0, and in backward for 1.
struct Square {
    _owner: Arc<()>,
}

impl Function for Square {
    fn forward(&self, context: &Context, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
        assert!(inputs[0].to_value::<f64>()? != 0.0, "zero\0here");
        context.save(inputs)?;
        Ok(vec![inputs[0].square()?])
    }

    fn backward(&self, context: &Context, gradients: &[Tensor]) -> Result<Vec<Option<Tensor>>> {
        let x = &context.saved()?[0];
        assert_ne!(x.to_value::<f64>()?, 1.0, "one");
        Ok(vec![Some(((x * 2)? * &gradients[0])?)])
    }
}

#[test]
fn custom_functions_differentiate_and_never_unwind() -> Result<()> {
    let owners = Arc::new(());
    let differentiate = |x: &Tensor| {
        autograd::apply(Square { _owner: owners.clone() }, &[x])?[0].backward()?;
        gradient(x)
    };
    assert_eq!(differentiate(&leaf(3.0)?)?, 6.0);
    for (x, cause) in [
        (leaf(0.0)?, "panicked: zero\\0here"),
        (leaf(1.0)?, "failed: one"),
        (Tensor::ones(&[])?, "to_value: atg_tensor_read"),
    ] {
        let error = differentiate(&x).unwrap_err();
        assert_eq!(error.status(), Status::ERR_CALLBACK);
        assert!(error.message().contains(cause), "{error}");
    }
    assert_eq!(Arc::strong_count(&owners), 1);
    Ok(())
}

#[test]
fn an_optimizer_resumes_from_a_checkpoint() -> Result<()> {
    let step = |x: &Tensor, optimizer: &mut Optimizer| {
        optimizer.zero_grad()?;
        x.square()?.backward()?;
        optimizer.step()
    };
    let x = leaf(1.0)?;
    let mut optimizer = Optimizer::new(OptimizerAlgorithm::SGD, &[&x], |options| {
        (options.learning_rate, options.momentum) = (0.25, 0.5);
    })?;
    step(&x, &mut optimizer)?;
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("état 1.safetensors");
    let mut state = optimizer.state()?;
    state.push(("x".into(), x));
    checkpoint::save(&state, &path)?;

    let mut loaded = checkpoint::load(&path, Device::CPU)?;
    let x = loaded.pop().unwrap().1.requires_grad_()?;
    let mut optimizer = Optimizer::new(OptimizerAlgorithm::SGD, &[&x], |_| ())?;
    optimizer.set_state(&loaded)?;
    step(&x, &mut optimizer)?;
    // x is 1, 0.5 and then 0, with velocities of 2 and 0.5 * 2 + 1.
    assert_eq!(x.to_value::<f64>()?, 0.0);

    let group = optimizer.add_group(&[leaf(0.0)?], |options| options.weight_decay = 0.125)?;
    optimizer.set_learning_rate(group, 2.0)?;
    let options = optimizer.options(1)?;
    assert_eq!((options.learning_rate, options.momentum, options.weight_decay), (2.0, 0.5, 0.125));
    assert_eq!(checkpoint::load("absent", Device::CPU).unwrap_err().status(), Status::ERR_IO);
    Ok(())
}
