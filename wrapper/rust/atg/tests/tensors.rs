use std::borrow::Borrow;

use atg::{Device, Dtype, Generator, Result, Scalar, Status, Tensor, options};

fn vector(values: &[f32]) -> Tensor {
    Tensor::from_slice(values, &[values.len() as i64]).unwrap()
}

fn floats(result: Result<impl Borrow<Tensor>>) -> Vec<f32> {
    result.unwrap().borrow().to_vec().unwrap()
}

#[test]
fn slices_come_back_through_views() -> Result<()> {
    let x = Tensor::from_slice(&(0..12).collect::<Vec<i64>>(), &[3, 4])?;
    let columns = x.narrow(1, 1, 2)?;
    assert_eq!(columns.to_vec::<i64>()?, [1, 2, 5, 6, 9, 10]);
    assert_eq!((columns.shape()?, columns.strides()?), (vec![3, 2], vec![4, 1]));
    assert_eq!((columns.dtype()?, columns.device()?), (Dtype::INT64, Device::CPU));
    assert!(columns.shares_storage(&x)? && !columns.clone()?.shares_storage(&x)?);
    assert_eq!(Tensor::from_slice::<f64>(&[], &[0, 3])?.to_vec::<f64>()?, []);
    assert_eq!(Tensor::from_vec(Vec::<f64>::new(), &[0])?.numel()?, 0);
    Ok(())
}

#[test]
fn a_vector_is_not_copied_and_outlives_its_tensor() -> Result<()> {
    let values = vec![1.0f32, 2.0, 3.0, 4.0];
    let address = values.as_ptr();
    let view = Tensor::from_vec(values, &[2, 2])?.t()?;
    let mut data = std::ptr::null_mut();
    assert!(unsafe { atg::sys::atg_tensor_data(&mut data, view.handle()) }.is_null());
    assert_eq!(data.cast_const().cast(), address);
    assert_eq!(view.to_vec::<f32>()?, [1.0, 3.0, 2.0, 4.0]);
    Ok(())
}

#[test]
fn a_bool_tensor_may_hold_any_byte() -> Result<()> {
    let flags = Tensor::from_slice(&[0u8, 1, 7], &[3])?.view_dtype(Dtype::BOOL)?;
    assert_eq!(flags.to_vec::<bool>()?.into_iter().map(u8::from).collect::<Vec<_>>(), [0, 1, 1]);
    Ok(())
}

#[test]
fn bad_input_is_named() -> Result<()> {
    let x = vector(&[1.0, 2.0]);
    for (error, cause) in [
        (x.to_vec::<i32>().unwrap_err(), "int32"),
        (x.to_value::<f32>().unwrap_err(), "size 2"),
        (Tensor::from_slice(&[1u8], &[2]).unwrap_err(), "nbytes"),
        (Tensor::from_vec(vec![1u8; 3], &[2]).unwrap_err(), "3 values"),
        (Tensor::from_vec(vec![1u8; 2], &[-1, -2]).unwrap_err(), "negative"),
        (Tensor::einsum("i\0", &[&x]).unwrap_err(), "NUL"),
        ((&x + vector(&[1.0; 3])).unwrap_err(), "atg_add"),
        ("gpu".parse::<Device>().unwrap_err(), "gpu"),
    ] {
        assert_eq!(error.status(), Status::ERR_INVALID_ARGUMENT, "{error}");
        assert!(error.message().contains(cause), "{error}");
    }
    let mismatch = (&x + vector(&[1.0; 3])).unwrap_err();
    assert_eq!(mismatch.category(), atg::Category::SHAPE);
    assert_eq!(mismatch, atg::Error::new(mismatch.status(), mismatch.message()));
    let huge = x.expand(&[1 << 58, 2])?;
    assert_eq!(huge.to_vec::<f32>().unwrap_err().status(), Status::ERR_OUT_OF_MEMORY);
    Ok(())
}

#[test]
fn defaults_are_the_schemas() -> Result<()> {
    let x = vector(&[-1.0, 3.0, 2.0]);
    assert_eq!(floats(x.leaky_relu()), [-0.01, 3.0, 2.0]);
    let slope = options::LeakyRelu { negative_slope: Some(0.2.into()) };
    assert_eq!(floats(x.leaky_relu_with(slope)), [-0.2, 3.0, 2.0]);
    assert_eq!(x.topk(2)?.1.to_vec::<i64>()?, [1, 2]);
    let smallest = options::Topk { largest: Some(false), ..Default::default() };
    assert_eq!(x.topk_with(2, smallest)?.1.to_vec::<i64>()?, [0, 2]);
    Ok(())
}

#[test]
fn every_kind_of_argument_arrives() -> Result<()> {
    let x = vector(&[-1.0, 3.0, 2.0]);
    assert_eq!(floats(Tensor::cat(&x.chunk(3)?[1..])), [3.0, 2.0]);
    assert_eq!(floats(x.index(&[Some(&Tensor::from_slice(&[2i64], &[1])?)])), [2.0]);
    assert_eq!(floats(x.div_scalar_mode(2, Some("floor"))), [-1.0, 1.0, 1.0]);
    assert_eq!(Tensor::from_slice(&[u64::MAX], &[])?.item()?, Scalar::UInt(u64::MAX));
    assert_eq!(Tensor::full(&[], i64::MAX)?.to_value::<i64>()?, i64::MAX);
    let turned = x.mul_scalar(Scalar::Complex { re: 0.0, im: 1.0 })?.sum()?;
    assert_eq!(turned.item()?, Scalar::Complex { re: 0.0, im: 4.0 });

    let over = |dim| x.all_dims_with(options::AllDims { dim, keepdim: None })?.shape();
    assert_eq!((over(None)?, over(Some(&[]))?), (vec![], vec![3]));

    let drawn = floats(Tensor::randn_generator(&[2], Some(&Generator::new(Device::CPU, 0)?)));
    assert!((drawn[0] - 1.5410).abs() < 1e-4 && (drawn[1] + 0.2934).abs() < 1e-4);
    Ok(())
}

#[test]
fn operators_write_in_place_and_leave_results_out() -> Result<()> {
    let (x, out) = (vector(&[-1.0, 3.0]), Tensor::empty(&[0])?);
    x.share()?.relu_()?;
    x.add_out(&x, &out)?;
    assert_eq!(floats(Ok(&out)), [0.0, 6.0]);
    let image = Tensor::ones(&[1, 1, 1])?;
    let (input, weight, _) = image.convolution_backward(
        &image,
        &image,
        None,
        &[1],
        &[0],
        &[1],
        false,
        &[0],
        1,
        &[true, false, false],
    )?;
    assert!(input.is_defined() && !weight.is_defined());
    assert!(weight.relu().is_err());
    Ok(())
}

#[test]
fn arithmetic() {
    let (a, b) = (vector(&[1.0, 4.0]), vector(&[2.0, 8.0]));
    let results = [&a + &b, &a - &b, &a * &b, &a / &b, -&a, &a - 1, 1 - &a, 2.0 / &a, &a / 2];
    let expected = [
        [3.0, 12.0],
        [-1.0, -4.0],
        [2.0, 32.0],
        [0.5, 0.5],
        [-1.0, -4.0],
        [0.0, 3.0],
        [0.0, -3.0],
        [2.0, 0.5],
        [0.5, 2.0],
    ];
    assert_eq!(results.map(floats), expected);
}

#[test]
fn printing() -> Result<()> {
    assert!(vector(&[1.5, 2.5]).to_string().contains("[1.5, 2.5]"));
    assert_eq!("cuda:1".parse::<Device>()?, Device::cuda(1));
    assert_eq!(format!("{} {:?}", Device::cuda(1), Dtype::FLOAT32), "cuda:1 FLOAT32");
    Ok(())
}
