//! Files of named tensors.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::path::Path;

pub use crate::api::checkpoint::*;
use crate::{Device, Result, Tensor, TensorList};

/// As [`load_list`], with the tensors beside their names.
pub fn load(path: impl AsRef<Path>, device: Device) -> Result<Vec<(String, Tensor)>> {
    load_list(path, device)?.to_pairs()
}

/// As [`load`], for looking tensors up by name, or taking them out to freeze with no copy.
pub fn load_map(path: impl AsRef<Path>, device: Device) -> Result<BTreeMap<String, Tensor>> {
    load(path, device).map(BTreeMap::from_iter)
}

/// As [`save_list`], from tensors beside their names.
pub fn save(
    tensors: &[(impl AsRef<str>, impl Borrow<Tensor>)],
    path: impl AsRef<Path>,
) -> Result<()> {
    save_list(&TensorList::from_pairs(tensors)?, path)
}
