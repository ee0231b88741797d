use atg::{Device, Dtype, Result, Tensor};
use half::{bf16, f16};
use ndarray::{Array2, Ix1, array};

#[test]
fn an_f32_comes_first() -> Result<()> {
    let x = Tensor::from_slice(&[1f32, 4.0], &[2])?;
    assert_eq!((2f32 / &x)?.to_vec::<f32>()?, [2.0, 0.5]);
    assert_eq!((2f32 * x)?.to_vec::<f32>()?, [2.0, 8.0]);
    Ok(())
}

#[test]
fn holds_halves() -> Result<()> {
    let x = Tensor::from_slice(&[f16::from_f32(1.5), f16::MAX], &[2])?;
    assert_eq!(x.to_dtype(Dtype::FLOAT32)?.to_vec::<f32>()?, [1.5, 65504.0]);
    let wide = x.to_dtype(Dtype::BFLOAT16)?;
    assert_eq!(wide.to_vec::<bf16>()?, [1.5, 65536.0].map(bf16::from_f32));
    assert!(wide.i(1)?.to_number::<f16>().is_err());
    Ok(())
}

#[test]
fn exchanges_arrays_in_any_order() -> Result<()> {
    let rows = array![[1i32, 2, 3], [4, 5, 6]];
    assert_eq!(Tensor::from_array(&rows.t())?.to_vec::<i32>()?, [1, 4, 2, 5, 3, 6]);
    let x = Tensor::from_array(&rows)?;
    let columns: Array2<i32> = x.t()?.to_array()?;
    assert_eq!(columns, rows.t());
    assert!(
        x.to_array::<i32, Ix1>().unwrap_err().message().starts_with("to_array: the shape [2, 3]")
    );
    Ok(())
}

#[test]
fn serializes() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let x = Tensor::from_slice(&[1.5f32, -2.0], &[2, 1])?.to_dtype(Dtype::BFLOAT16)?;
    let text = r#"[{"shape":[2,1],"values":{"bfloat16":[1.5,-2.0]}},"uint16","cuda:1"]"#;
    assert_eq!(serde_json::to_string(&(&x, Dtype::UINT16, Device::cuda(1)))?, text);
    let (back, dtype, device): (Tensor, Dtype, Device) = serde_json::from_str(text)?;
    assert!(back.equal(&x)? && back.dtype()? == Dtype::BFLOAT16);
    assert_eq!((dtype, device), (Dtype::UINT16, Device::cuda(1)));

    let short = serde_json::from_str::<Tensor>(r#"{"shape":[3],"values":{"int8":[1]}}"#);
    assert!(short.unwrap_err().to_string().contains("1 values do not fill the shape [3]"));
    assert!(serde_json::from_str::<Dtype>(r#""real""#).unwrap_err().to_string().contains("real"));
    let complex = serde_json::to_string(&x.to_dtype(Dtype::COMPLEX64)?);
    assert!(complex.unwrap_err().to_string().contains("complex64"));
    Ok(())
}
