//! Prints the label and probability of each line, by the DistilBERT in the folder given.

use std::error::Error;
use std::path::PathBuf;

use rust_bert::pipelines::common::{ModelResource, ModelType};
use rust_bert::pipelines::sequence_classification::{
    SequenceClassificationConfig, SequenceClassificationModel,
};
use rust_bert::resources::LocalResource;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("name the model's folder")?);
    let file = |name| LocalResource::from(folder.join(name));
    let weights = ModelResource::Torch(Box::new(file("model.safetensors")));
    let (config, vocabulary) = (file("config.json"), file("vocab.txt"));
    let kind = ModelType::DistilBert;
    let model = SequenceClassificationModel::new(SequenceClassificationConfig::new(
        kind, weights, config, vocabulary, None, true, None, None,
    ))?;
    // One at a time, since rust-bert pads a batch and does not mask the padding.
    for line in std::io::stdin().lines() {
        let label = &model.predict([line?.as_str()])[0];
        println!("{} {}", label.text, label.score);
    }
    Ok(())
}
