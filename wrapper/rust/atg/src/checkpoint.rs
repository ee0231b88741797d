//! Files of named tensors.

use std::borrow::Borrow;
use std::path::Path;

pub use crate::api::checkpoint::*;
use crate::{Device, Result, Tensor, TensorList};

/// As [`load_list`], with the tensors beside their names.
pub fn load(path: impl AsRef<Path>, device: Device) -> Result<Vec<(String, Tensor)>> {
    load_list(path, device)?.to_pairs()
}

/// As [`save_list`], from tensors beside their names.
pub fn save(
    tensors: &[(impl AsRef<str>, impl Borrow<Tensor>)],
    path: impl AsRef<Path>,
) -> Result<()> {
    save_list(&TensorList::from_pairs(tensors)?, path)
}
