//! The tour that tests/support/tour.py describes.

use atg::{
    Device, Generator, Module, Optimizer, OptimizerAlgorithm, Result, Status, Tensor, Value,
};
use atg::{autograd, checkpoint, dlpack, nn, runtime};

fn refused<T: std::fmt::Debug>(outcome: Result<T>, cause: &str) {
    let error = outcome.unwrap_err();
    assert_eq!(error.status(), Status::ERR_INVALID_ARGUMENT);
    assert!(error.message().contains(cause), "{error}");
}

fn a_new_group_has_the_options_that_the_optimizer_was_made_with(m: &Tensor) -> Result<()> {
    let mut optimizer = Optimizer::new(OptimizerAlgorithm::SGD, &[m.clone()?], |options| {
        options.learning_rate = 0.5
    })?;
    optimizer.set_learning_rate(0, 0.25)?;
    let group = optimizer.add_group_with(&[m.clone()?], None)?;
    assert_eq!(optimizer.learning_rate(group)?, 0.5);
    Ok(())
}

fn a_hook_replaces_gradients_until_it_is_removed(m: &Tensor) -> Result<()> {
    let leaf = m.clone()?.requires_grad_()?;
    let mut hook = leaf.add_gradient_hook(|gradient| gradient.mul_scalar(3).map(Some))?;
    leaf.sum()?.backward()?;
    hook.remove()?;
    leaf.sum()?.backward()?;
    assert_eq!(leaf.grad()?.unwrap().to_vec::<f32>()?, [4.0; 15]);
    leaf.add_gradient_hook(|_| panic!("no thanks"))?;
    assert!(leaf.sum()?.backward().unwrap_err().message().contains("no thanks"));
    Ok(())
}

fn tour() -> Result<()> {
    let inputs = checkpoint::load_list("inputs.safetensors", Device::CPU)?;
    let (x, w, m) = (inputs.find("x")?, inputs.find("w")?, inputs.find("m")?);

    let model = Module::load_torchscript("model.pt", Device::CPU)?.into_local();
    let output = model.method("forward")?.call(&[Value::from_tensor(&m)?], None)?.to_tensor()?;

    let topk = atg::operator_find("aten::topk")?;
    let arguments = [Value::from_tensor(&m)?, Value::from_int(2)?, Value::from_bool(false)?];
    let smallest = topk.call(&arguments, Some(&["", "", "largest"]))?.item(0)?.to_tensor()?;
    refused(topk.call(&arguments, Some(&["largest"])), "names has 1 elements, and needs 3");
    assert_eq!(Value::from_string("größe")?.to_string()?, "größe");

    // SAFETY: the pointer is a DLPack tensor that nothing else owns.
    let shared = unsafe { dlpack::import(dlpack::export(&m)?, false) }?;
    assert_eq!(shared.data_pointer()?, m.data_pointer()?);

    let geometry = nn::ConvOptions::default().stride(&[2, 1]).padding_begin(&[1]);
    let conv = nn::conv(&x, &w, None, geometry)?;
    let (no_input, weight_gradient, no_bias) =
        nn::conv_backward(&conv, &x, &w, geometry, [false, true, false])?;
    assert!(no_input.is_none() && no_bias.is_none());
    refused(nn::conv(&x, &w, None, geometry.dilation(&[1, 1, 1])), "dilation has 3 elements");
    let windows = nn::PoolOptions::default().ceil_mode(true);
    let (_, indices) = nn::max_pool_with_indices(&x, &[2, 2], windows)?;

    let leaf = m.clone()?.requires_grad_()?;
    assert!(leaf.grad()?.is_none());
    leaf.square()?.sum()?.backward()?;
    let norm = autograd::clip_grad_norm_with(&[&leaf], 0.5, 1.0)?;
    a_new_group_has_the_options_that_the_optimizer_was_made_with(&m)?;
    a_hook_replaces_gradients_until_it_is_removed(&m)?;

    atg::seed(11)?;
    let generator = Generator::default_of(Device::CPU)?;
    let state = generator.state()?;
    Tensor::rand(&[9])?;
    generator.set_state(&state)?;

    let results = [
        ("model", output),
        ("model_weight", model.parameters()?.find("0.weight")?),
        ("smallest", smallest),
        ("dlpack", shared),
        ("conv", conv),
        ("conv_weight_gradient", weight_gradient.unwrap()),
        ("pooled", nn::max_pool(&x, &[2, 2], windows)?),
        ("indices", indices),
        ("norm", norm),
        ("clipped", leaf.grad()?.unwrap()),
        ("drawn_again", Tensor::rand(&[4])?),
    ];
    checkpoint::save(&results, "results.safetensors")
}

fn main() -> Result<()> {
    tour()?;
    assert_eq!((runtime::live_handles(), runtime::stale_releases()), (0, 0));
    Ok(())
}
