use atg::{Device, Module, ModuleOptions, Result, Status, Tensor};

#[test]
fn a_recording_is_saved_and_loaded() -> Result<()> {
    let path = format!("{}/recorded.pt2", env!("CARGO_TARGET_TMPDIR"));
    let weight = Tensor::from_slice(&[1.0f32, 2.0, -3.0, 4.0], &[2, 2])?;
    let x = Tensor::zeros(&[1, 2])?;

    let options = ModuleOptions::default();
    let recorded = Module::record(&[&x], options, || Ok([x.linear(&weight)?.relu()?]))?;
    recorded.save(&path)?;
    let model = Module::load_exported(&path, Device::CPU, ModuleOptions::default())?;

    for module in [recorded, model] {
        assert_eq!(module.optimizations()?, "fused: linear + relu\n");
        let y = module.predict(&[Tensor::from_slice(&[3.0f32, 1.0], &[1, 2])?])?;
        assert_eq!(y.to_vec::<f32>()?, [5.0, 0.0]);
    }
    Ok(())
}

#[test]
fn an_error_abandons_the_recording() -> Result<()> {
    let x = Tensor::ones(&[1])?;
    let reading = || Ok([Tensor::from_slice(&x.to_vec::<f32>()?, &[1])?]);
    let error = Module::record(&[&x], ModuleOptions::default(), reading).unwrap_err();
    assert_eq!(error.status(), Status::ERR_UNSUPPORTED);
    assert_eq!(x.to_vec::<f32>()?, [1.0]);
    Ok(())
}
