#![forbid(unsafe_code)]

use std::thread;

use atg::{Device, Dtype, Frozen, Parcel, Result, Tensor, checkpoint};

fn address(tensor: &Tensor) -> Result<usize> {
    Ok(tensor.data_pointer()?.addr())
}

fn on_another_thread<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| scope.spawn(work).join().unwrap())
}

#[test]
fn a_parcel_has_scales_of_its_own() -> Result<()> {
    let scales = Tensor::from_slice(&[0.5f64, 0.25], &[2])?;
    let zero_points = Tensor::from_slice(&[0i64, 1], &[2])?;
    let ones = Tensor::ones(&[2, 2])?;
    let x = ones.quantize_per_channel(&scales, &zero_points, 0, Dtype::QINT8)?;
    for parcel in [Parcel::new(&x)?, Parcel::take(x.clone()?)?] {
        on_another_thread(|| {
            let copy = parcel.open();
            assert_eq!(copy.dequantize()?.to_vec::<f32>()?, [1.0; 4]);
            copy.q_per_channel_scales()?.resize_(&[1000])?.zero_()?;
            copy.q_per_channel_zero_points()?.fill_scalar_(9).map(drop)
        })?;
        assert_eq!(x.q_per_channel_scales()?.to_vec::<f64>()?, [0.5, 0.25]);
        assert_eq!(x.q_per_channel_zero_points()?.to_vec::<i64>()?, [0, 1]);
    }
    Ok(())
}

#[test]
fn a_parcel_has_sparse_parts_of_its_own() -> Result<()> {
    let dense = Tensor::ones(&[2, 2])?;
    for x in [dense.to_sparse()?, dense.to_sparse_csr()?] {
        let parcel = Parcel::take(x.detach()?)?;
        on_another_thread(|| parcel.open().values()?.zero_().map(drop))?;
        assert_eq!(x.to_dense()?.to_vec::<f32>()?, [1.0; 4]);
    }
    Ok(())
}

#[test]
fn a_tensor_that_nothing_else_has_moves_with_no_copy() -> Result<()> {
    let leaf = Tensor::ones(&[4])?.requires_grad_()?;
    let view_of_nothing = Tensor::ones(&[2, 4])?.i(1)?;
    let lent = Tensor::from_vec(vec![1f32; 4], &[4])?;
    let with_a_graph = leaf.exp()?;
    for x in [Tensor::ones(&[4])?, view_of_nothing, lent, with_a_graph] {
        let (before, parcel) = (address(&x)?, Parcel::take(x)?);
        assert_eq!(on_another_thread(|| address(&parcel.open()))?, before);
    }
    Ok(())
}

#[test]
fn a_tensor_that_something_else_has_is_copied() -> Result<()> {
    type Keeper = fn(&Tensor) -> Result<Box<dyn std::any::Any>>;
    let keepers: [Keeper; 6] = [
        |x| Ok(Box::new(x.share()?)),
        |x| Ok(Box::new(x.i(1..)?)),
        |x| Ok(Box::new(x.detach()?)),
        |x| Ok(Box::new(atg::Value::from_tensor(x)?)),
        |x| Ok(Box::new(atg::TensorList::new(&[x], None)?)),
        |x| Ok(Box::new((Tensor::ones(&[4])?.requires_grad_()? * x)?)),
    ];
    for keep in keepers {
        let x = Tensor::ones(&[4])?;
        let (before, _kept) = (address(&x)?, keep(&x)?);
        assert_ne!(address(&Parcel::take(x)?.open())?, before);
    }
    Ok(())
}

#[test]
fn nothing_can_write_to_a_frozen_tensor() -> Result<()> {
    let original = Tensor::ones(&[64])?;
    let frozen =
        [Frozen::new(original.share()?)?, Frozen::new(Tensor::from_vec(vec![1f32; 64], &[64])?)?];
    original.zero_()?;
    let attack = |weight: &Frozen| -> Result<()> {
        weight.get()?.zero_()?;
        weight.get()?.i(3..)?.mul_scalar_(7)?;
        weight.get()?.resize_(&[100_000])?.fill_scalar_(2)?;
        // Its schema does not say that it writes to the statistics.
        let (batch, mean, variance) = (Tensor::zeros(&[2, 64])?, weight.get()?, weight.get()?);
        batch.batch_norm(None, None, Some(&mean), Some(&variance), true, 0.5, 1e-5, false)?;
        assert_eq!(mean.sum()?.to_value::<f32>()?, 32.0);
        assert_eq!(weight.get()?.to_vec::<f32>()?, [1.0; 64]);
        Ok(())
    };
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| frozen.iter().cycle().take(100).try_for_each(attack).unwrap());
        }
    });
    let error = Frozen::new(original.to_sparse()?).unwrap_err();
    assert!(error.message().starts_with("Frozen::new") && error.message().contains("dense"));
    Ok(())
}

#[test]
fn frozen_weights_are_read_with_no_copy() -> Result<()> {
    // Far more than the other tests hold meanwhile.
    const BYTES: u64 = 4 * 4096 * 4096;
    let path = std::env::temp_dir().join(format!("atg-frozen-{}", std::process::id()));
    checkpoint::save(&[("w", Tensor::ones(&[4096, 4096])?)], &path)?;
    Device::CPU.live_bytes()?;
    let mut weights = checkpoint::load_map(&path, Device::CPU)?;
    std::fs::remove_file(path).unwrap();
    let weight = Frozen::new(weights.remove("w").unwrap())?;
    on_another_thread(|| {
        let (w, row) = (weight.get()?, Tensor::zeros(&[1])?.to_dtype(Dtype::INT64)?);
        let y = w.embedding(&row)?.linear(&w)?.matmul(&w)?.layer_norm(&[4096])?.add(&w.i(0)?)?;
        assert_eq!(y.sum()?.to_value::<f32>()?, 4096.0);
        assert!((BYTES..BYTES * 3 / 2).contains(&Device::CPU.live_bytes()?));
        Ok(())
    })
}
