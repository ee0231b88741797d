use std::collections::HashMap;
use std::path::Path;

use atg::prepared::{BatchNorm, Builder, Geometry, Layer};
use atg::{Device, Error, PreparedActivation, Result, Status, Tensor, checkpoint, options};

struct Weights(HashMap<String, Tensor>);

impl Weights {
    fn get(&self, layer: &str, part: &str) -> Result<&Tensor> {
        let name = format!("{layer}.{part}");
        let missing = || Error::new(Status::ERR_BAD_FILE, format!("the weights lack {name}"));
        self.0.get(&name).ok_or_else(missing)
    }

    fn conv(&self, conv: &str, norm: &str, stride: i64, then: PreparedActivation) -> Result<Layer> {
        let kernel = self.get(conv, "weight")?;
        let norm = BatchNorm {
            mean: self.get(norm, "running_mean")?,
            variance: self.get(norm, "running_var")?,
            weight: Some(self.get(norm, "weight")?),
            bias: Some(self.get(norm, "bias")?),
            eps: 1e-5,
        };
        Builder::new(kernel, None).batch_norm(norm).activation(then).conv(Geometry {
            stride: Some(&[stride]),
            padding: Some(&[kernel.size(-1)? / 2]),
            ..Default::default()
        })
    }
}

struct Block {
    first: Layer,
    second: Layer,
    downsample: Option<Layer>,
}

impl Block {
    fn new(weights: &Weights, stage: i32, index: i32) -> Result<Self> {
        let name = |part| format!("layer{stage}.{index}.{part}");
        let layer = |conv, norm, stride, then| weights.conv(&name(conv), &name(norm), stride, then);
        let halves = stage > 1 && index == 0;
        Ok(Self {
            first: layer("conv1", "bn1", if halves { 2 } else { 1 }, PreparedActivation::RELU)?,
            second: layer("conv2", "bn2", 1, PreparedActivation::RELU)?,
            downsample: halves
                .then(|| layer("downsample.0", "downsample.1", 2, PreparedActivation::NONE))
                .transpose()?,
        })
    }

    fn run(&self, x: Tensor) -> Result<Tensor> {
        let hidden = self.first.run(&x, None)?;
        let shortcut = match &self.downsample {
            Some(layer) => layer.run(&x, None)?,
            None => x,
        };
        self.second.run_in_place(&hidden, &shortcut)
    }
}

pub struct ResNet18 {
    stem: Layer,
    blocks: Vec<Block>,
    classifier: Layer,
}

impl ResNet18 {
    pub fn load(path: &Path) -> Result<Self> {
        let weights = Weights(checkpoint::load(path, Device::CPU)?.into_iter().collect());
        let (weight, bias) = (weights.get("fc", "weight")?, weights.get("fc", "bias")?);
        Ok(Self {
            stem: weights.conv("conv1", "bn1", 2, PreparedActivation::RELU)?,
            blocks: (0..8)
                .map(|i| Block::new(&weights, i / 2 + 1, i % 2))
                .collect::<Result<_>>()?,
            classifier: Builder::new(weight, Some(bias)).linear()?,
        })
    }

    pub fn run(&self, images: &Tensor) -> Result<Tensor> {
        let pooling =
            options::MaxPool2d { stride: Some(&[2]), padding: Some(&[1]), ..Default::default() };
        let x = self.stem.run(images, None)?.max_pool2d_with(&[3], pooling)?;
        let x = self.blocks.iter().try_fold(x, |x, block| block.run(x))?;
        self.classifier.run(&x.mean_dim(Some(&[2, 3]))?, None)
    }
}
