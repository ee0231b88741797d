//! With serde, a tensor is `{"shape": [2], "values": {"float32": [1.0, 2.0]}}`, and comes back on
//! the CPU. A device or a dtype is its name.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::call::refusal;
use crate::{Device, Dtype, Result, Tensor, dtype_name};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tensor")]
struct Plain {
    shape: Vec<i64>,
    values: Values,
}

// Some formats store a variant as its position, so new ones go last.
macro_rules! values {
    ($($variant:ident $dtype:ident: $held:ty),*) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum Values {
            $($variant(Vec<$held>)),*
        }

        fn plain(tensor: &Tensor) -> Result<Plain> {
            let values = match tensor.dtype()? {
                $(Dtype::$dtype => {
                    Values::$variant(tensor.to_dtype(<$held as crate::Element>::DTYPE)?.to_vec()?)
                })*
                other => return Err(refusal(format!("{} cannot be serialized", dtype_name(other)?))),
            };
            Ok(Plain { shape: tensor.shape()?, values })
        }

        fn tensor(Plain { shape, values }: Plain) -> Result<Tensor> {
            match values {
                $(Values::$variant(held) => Tensor::from_vec(held, &shape)?.to_dtype(Dtype::$dtype)),*
            }
        }
    };
}

values! {
    Float32 FLOAT32: f32, Float64 FLOAT64: f64, Float16 FLOAT16: f32, BFloat16 BFLOAT16: f32,
    Int8 INT8: i8, Int16 INT16: i16, Int32 INT32: i32, Int64 INT64: i64, Bool BOOL: bool,
    UInt8 UINT8: u8, UInt16 UINT16: u16, UInt32 UINT32: u32, UInt64 UINT64: u64
}

fn dtype_named(name: String) -> Result<Dtype> {
    let mut known = (1..).map(Dtype).map_while(|dtype| Some((dtype, dtype_name(dtype).ok()?)));
    let found = known.find(|(_, spelled)| *spelled == name);
    found.map(|(dtype, _)| dtype).ok_or_else(|| refusal(format!("no dtype is called {name:?}")))
}

macro_rules! by_way_of {
    ($type:ty: $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                $write(self).map_err(ser::Error::custom)?.serialize(out)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $read(Deserialize::deserialize(from)?).map_err(de::Error::custom)
            }
        }
    };
}

by_way_of!(Tensor: plain, tensor);
by_way_of!(Dtype: |dtype: &Dtype| dtype_name(*dtype), dtype_named);
by_way_of!(Device: |device: &Device| crate::device::name(*device), |name: String| name.parse::<Device>());
