//! Files of named tensors.

use std::borrow::Borrow;
use std::path::Path;

use crate::call::{FromRaw, ToRaw, call, path_text, raws, text};
use crate::tensor::TensorList;
use crate::{Device, Result, Tensor, sys};

/// Every tensor of a safetensors or `torch.save` file, in the file's order. No code from it runs.
pub fn load(path: impl AsRef<Path>, device: Device) -> Result<Vec<(String, Tensor)>> {
    call!(atg_checkpoint_load[result](path_text(path)?.as_ptr(), device.raw()))
}

/// Writes a safetensors file. After a failure or a kill, the old file is whole.
pub fn save(
    tensors: &[(impl AsRef<str>, impl Borrow<Tensor>)],
    path: impl AsRef<Path>,
) -> Result<()> {
    call!(atg_checkpoint_save[](named_list(tensors)?.raw(), path_text(path)?.as_ptr()))
}

pub(crate) fn named_list(pairs: &[(impl AsRef<str>, impl Borrow<Tensor>)]) -> Result<TensorList> {
    let names = pairs.iter().map(|(name, _)| text(name.as_ref())).collect::<Result<Vec<_>>>()?;
    let tensors: Vec<_> = pairs.iter().map(|(_, tensor)| tensor.borrow().raw()).collect();
    call!(atg_tensor_list_new[result](tensors.as_ptr(), tensors.len(), raws(&names).as_ptr()))
}

impl FromRaw<sys::atg_tensor_list> for Vec<(String, Tensor)> {
    fn from_raw(raw: sys::atg_tensor_list) -> Result<Self> {
        let list = TensorList::from_raw(raw)?;
        list.map(|index| Ok((call!(atg_tensor_list_name[name](raw, index))?, list.get(index)?)))
    }
}
