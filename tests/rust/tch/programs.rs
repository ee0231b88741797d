//! What tch's own tests leave out, as a tch program. test_tch.py writes the files, with PyTorch.
#![forbid(unsafe_code)]

use std::io::Cursor;

use tch::kind::FLOAT_CPU;
use tch::nn::{self, OptimizerConfig};
use tch::{CModule, Cuda, Device, IValue, Kind, TchError, Tensor, vision};

fn values(tensor: &Tensor) -> Vec<f64> {
    tensor.to_kind(Kind::Double).flatten(0, -1).try_into().unwrap()
}

fn reals(values: &[f64]) -> Tensor {
    Tensor::from_slice(values)
}

fn expected(name: &str) -> Tensor {
    let mut all = Tensor::read_safetensors("expected.safetensors").unwrap().into_iter();
    all.find(|(each, _)| each == name).unwrap().1
}

#[track_caller]
fn refused<T>(outcome: Result<T, TchError>, cause: &str) {
    let message = outcome.err().expect("it succeeded").to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn equal_names_keep_tchs_overload() {
    let x = reals(&[1.0, -2.0, 3.0]);
    let mask = x.gt(0);
    assert_eq!(values(&mask), [1.0, 0.0, 1.0]);
    assert_eq!(values(&x.where_self(&mask, &x.zeros_like())), [1.0, 0.0, 3.0]);
    assert_eq!(values(&x.masked_fill(&mask, 9)), [9.0, -2.0, 9.0]);
    assert_eq!(values(&x.clamp(0, 2)), [1.0, 0.0, 2.0]);
    assert_eq!(values(&x.remainder(2)), [1.0, 0.0, 1.0]);
    assert_eq!(values(&Tensor::pow_scalar(2, &x)), [2.0, 0.25, 8.0]);
    let places = reals(&[2.5]).searchsorted(&reals(&[1.0, 2.0, 3.0]), false, false, "left", None::<Tensor>);
    assert_eq!(values(&places), [2.0]);
    let (index, source) = (Tensor::from_slice(&[0i64, 0]), reals(&[5.0, 7.0]));
    assert_eq!(values(&x.scatter_reduce(0, &index, &source, "add")), [13.0, -2.0, 3.0]);
    let largest = x.internal_scatter_reduce(0, &index, &source, "amax", false);
    assert_eq!(values(&largest), [7.0, -2.0, 3.0]);
}

#[test]
fn passes_every_kind_of_argument() {
    let x = Tensor::arange(6, FLOAT_CPU).view([2, 3]);
    assert_eq!(values(&x.sum_dim_intlist(None::<i64>, false, None)), [15.0]);
    assert_eq!(x.sum_dim_intlist(1, true, Kind::Int).kind(), Kind::Int);
    assert_eq!(values(&x.slice(1, None, Some(2), 1)), [0.0, 1.0, 3.0, 4.0]);
    assert_eq!(values(&x.index(&[None, Some(Tensor::from(2i64))])), [2.0, 5.0]);
    assert_eq!(values(&x.divide_scalar_mode(4, "floor")), [0.0, 0.0, 0.0, 0.0, 1.0, 1.0]);
    assert_eq!(x.view([1, 1, 6]).upsample_nearest1d_vec(None::<i64>, 2.0).size(), [1, 1, 12]);
    assert_eq!(x.split(2, 1).iter().map(Tensor::size).collect::<Vec<_>>(), [[2, 2], [2, 1]]);
    let out = Tensor::zeros([0], FLOAT_CPU);
    let _ = x.sub_out(&out, &x.ones_like());
    assert_eq!(values(&out), [-1.0, 0.0, 1.0, 2.0, 3.0, 4.0]);
    refused(Tensor::f_einsum("i\0j", &[x.get(0)], None::<i64>), "einsum");
    refused(x.f_to_device(Device::Cuda(1 << 24)), "device");
}

#[test]
fn calls_private_operators_by_name() {
    let x = reals(&[3.0, 1.0, 3.0]);
    assert_eq!(values(&x.zeros_like().internal_softmax(0, false)), [1.0 / 3.0; 3]);
    let (unique, inverse, counts) = x.internal_unique2(true, true, true);
    assert_eq!([unique, counts].map(|each| values(&each)), [[1.0, 3.0], [1.0, 2.0]]);
    assert_eq!(values(&inverse), [1.0, 0.0, 1.0]);
    assert_eq!(x.internal_to_copy((Kind::Half, Device::Cpu), false).kind(), Kind::Half);
    assert_eq!(x.to_sparse_sparse_dim(1).internal_nnz(), 3);
    assert_eq!(Tensor::internal_to_cpu(&[&x, &x]).len(), 2);
    assert!(!x.internal_is_zerotensor());
    refused(x.f_internal_softmax(5, false), "out of range");

    let (mut scaled, mut found) = (Tensor::from_slice(&[4f32, f32::INFINITY]), Tensor::from(0f32));
    scaled.internal_amp_non_finite_check_and_unscale(&mut found, &Tensor::from(0.5f32));
    assert_eq!((scaled.double_value(&[0]), found.double_value(&[])), (2.0, 1.0));
}

#[test]
fn what_is_unsupported_says_so() {
    let traced = CModule::create_by_tracing("M", "f", &[Tensor::from(1)], &mut |_| vec![]);
    refused(traced, "unsupported");
    refused(tch::jit::f_fuser_cuda_set_enabled(true), "unsupported");
}

#[test]
fn undefined_tensors_and_gradients() {
    let nothing = Tensor::new().shallow_clone();
    assert!(!nothing.defined() && !nothing.requires_grad() && nothing.numel() == 0);
    assert!(nothing.f_relu().is_err() && nothing.f_kind().is_err());

    let (x, unused) = (reals(&[1.0, 2.0]).set_requires_grad(true), reals(&[0.0]));
    let y = (&x * &x).set_requires_grad(false);
    assert!(!x.grad().defined() && !y.grad().defined() && !unused.grad().defined());
    refused(Tensor::f_run_backward(&[&y], &[&unused], true, false), "require");
    let slopes = Tensor::run_backward(&[&y], &[&x, &unused.set_requires_grad(true)], false, false);
    assert_eq!(values(&slopes[0]), [2.0, 4.0]);
    assert!(!slopes[1].defined());
}

#[test]
fn reads_elements() {
    let x = reals(&[1.9, f64::NAN, 3.0, 4.0]).view([2, 2]).tr();
    assert_eq!((x.int64_value(&[0, 0]), x.double_value(&[-1, -1])), (1, 4.0));
    refused(x.f_int64_value(&[1, 0]), "NaN");
    let mut first = [0f64; 2];
    x.copy_data(&mut first, 2);
    assert_eq!(first, [1.9, 3.0]);
    assert!(x.f_copy_data(&mut [0f64; 5], 5).is_err());
    assert!(x.to_string(80).unwrap().contains("1.9"));
}

/// Three steps on a weight in group 0 and one in group 2, with new settings after the first.
fn trained(config: impl OptimizerConfig) -> Tensor {
    let store = nn::VarStore::new(Device::Cpu);
    let mut optimizer = config.build(&store, 0.1).unwrap();
    let start = Tensor::from_slice(&[1f32, -2.0]);
    let weights = [0, 2].map(|group| store.root().set_group(group).var_copy(&group.to_string(), &start));
    for _ in 0..3 {
        optimizer.backward_step(&(weights[0].square() + weights[1].sin()).sum(None));
        optimizer.set_lr_group(2, 0.3);
        optimizer.set_weight_decay_group(0, 0.2);
        optimizer.set_momentum(0.5);
    }
    Tensor::cat(&weights, 0)
}

#[test]
fn optimizers_agree_with_pytorch() {
    for (name, weights) in [
        ("SGD", trained(nn::sgd(0.9, 0.0, 0.0, true))),
        ("Adam", trained(nn::Adam::default().amsgrad(true))),
        ("AdamW", trained(nn::AdamW::default())),
        ("RMSprop", trained(nn::rms_prop(0.9, 1e-6, 0.0, 0.1, true))),
    ] {
        assert!(weights.allclose(&expected(name), 1e-5, 1e-6, false), "{name}: {weights}");
    }
}

#[test]
fn files_pass_to_and_from_pytorch() -> Result<(), TchError> {
    let loaded = Tensor::loadz_multi("state.pt")?;
    assert_eq!((loaded[0].0.as_str(), values(&loaded[0].1)), ("layer.weight", vec![1.0, 2.0]));
    Tensor::save_multi(&loaded, "saved.ot")?;
    refused(Tensor::load("absent.ot"), "absent.ot");
    refused(Tensor::load_from_stream(Cursor::new(b"nonsense")), "");
    refused(loaded[0].1.save_to_stream(&mut [0u8; 8][..]), "cannot write");
    Ok(())
}

#[test]
fn torchscript_values_and_objects() -> Result<(), TchError> {
    let mut model = CModule::load("model.pt")?;
    let lists = model.method_is("lists", &[IValue::Int(0)])?;
    let empty = (Vec::<i64>::new(), Vec::<f64>::new(), Vec::<bool>::new(), Vec::<Tensor>::new());
    assert_eq!(lists, IValue::from(empty));
    let lists = model.method_is("lists", &[IValue::Int(1)])?;
    assert_eq!(lists, IValue::from((vec![0i64], vec![0.5], vec![true], vec![Tensor::from(0i64)])));
    let entry = |key: &str, value: i64| IValue::GenericDict(vec![(key.into(), value.into())]);
    assert_eq!(model.method_is("renamed", &[entry("a", 1)])?, entry("a!", 1));

    let pair = model.create_class_is("__torch__.test_tch.Pair", &[IValue::Int(2), IValue::Int(5)])?;
    assert_eq!(model.method_is("total", &[&pair])?, IValue::Int(7));
    let pair = tch::jit::Object::try_from(pair)?;
    assert_eq!(pair.getattr("second")?, IValue::Int(5));
    refused(pair.getattr("third"), "third");
    refused(model.create_class_is::<IValue>("Absent", &[]), "Absent");
    refused(model.method_ts::<Tensor>("absent", &[]), "absent");

    model.to(Device::Cpu, Kind::Double, false);
    model.save("doubled.pt")?;
    let output = CModule::load("doubled.pt")?.forward_ts(&[Tensor::from(1f32)])?;
    assert_eq!((output.kind(), values(&output)), (Kind::Double, vec![3.0]));
    Ok(())
}

#[test]
fn images_agree_with_pillow() -> Result<(), TchError> {
    let image = vision::image::load("image.png")?;
    assert_eq!(image, expected("image"));
    assert_eq!(vision::image::load_from_memory(&std::fs::read("image.png")?)?, image);
    let gap = |a: &Tensor, b: &Tensor| (a.to_kind(Kind::Float) - b).abs().max().double_value(&[]);
    for (name, allowed) in [("a.png", 0.0), ("a.bmp", 0.0), ("a.tga", 0.0), ("a.jpg", 24.0)] {
        vision::image::save(&image, name)?;
        assert!(gap(&vision::image::load(name)?, &image) <= allowed, "{name}");
    }
    // Pillow enlarges with the same filter, but treats the edges in another way.
    let inner = |image: Tensor| image.narrow(1, 6, 28).narrow(2, 6, 60);
    assert!(gap(&inner(vision::image::resize(&image, 72, 40)?), &inner(expected("enlarged"))) <= 1.0);
    refused(vision::image::load("state.pt"), "state.pt");
    refused(vision::image::resize(&image, 0, 4), "0 by 4");
    Ok(())
}

#[test]
fn switches_work_on_any_machine() {
    Cuda::cudnn_set_benchmark(true);
    Cuda::manual_seed_all(1);
    Cuda::set_user_enabled_cudnn(false);
    assert!(!Cuda::user_enabled_cudnn());
    assert!(tch::utils::has_lapack() && !tch::utils::has_xla());
    tch::QEngine::QNNPACK.set().unwrap();
}
