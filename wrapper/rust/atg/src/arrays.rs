//! Copies from and to the crate ndarray's arrays.

use ndarray::{Array, ArrayBase, Data, Dimension};

use crate::call::refusal;
use crate::{Element, Result, Tensor};

impl Tensor {
    /// A CPU tensor with the array's shape and values, whatever its order in memory.
    pub fn from_array<T: Element>(
        array: &ArrayBase<impl Data<Elem = T>, impl Dimension>,
    ) -> Result<Self> {
        let shape: Vec<i64> = array.shape().iter().map(|size| *size as i64).collect();
        match array.as_slice() {
            Some(values) => Self::from_slice(values, &shape),
            None => Self::from_vec(array.iter().copied().collect(), &shape),
        }
    }

    /// `T` must be the tensor's dtype, and `D` its number of axes or `IxDyn`.
    pub fn to_array<T: Element, D: Dimension>(&self) -> Result<Array<T, D>> {
        let converted = self.shape().and_then(|shape| {
            let sizes: Vec<usize> = shape.iter().map(|size| *size as usize).collect();
            let array =
                Array::from_shape_vec(sizes, self.read()?).and_then(Array::into_dimensionality);
            array.map_err(|cause| {
                refusal(format!("the shape {shape:?} does not fit the array: {cause}"))
            })
        });
        converted.map_err(|error| error.within("to_array"))
    }
}
