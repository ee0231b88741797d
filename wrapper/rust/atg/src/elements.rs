//! The Rust types that tensors hold.

use crate::Dtype;

mod private {
    pub trait Stored: Sized {
        /// Has this type's size, and is valid whatever its bits.
        type Bits: Copy;

        fn from_stored(bits: Vec<Self::Bits>) -> Vec<Self>;
        fn from_whole(whole: i128) -> Option<Self>;

        fn from_real(real: f64) -> Option<Self> {
            // The cast saturates, far outside the range of every element type.
            (real.fract() == 0.0).then_some(real as i128).and_then(Self::from_whole)
        }
    }
}

/// A Rust type that tensors hold. For another dtype, convert with [`Tensor::to_dtype`].
///
/// [`Tensor::to_dtype`]: crate::Tensor::to_dtype
pub trait Element: private::Stored + Copy + Send + 'static {
    const DTYPE: Dtype;
}

macro_rules! number {
    ($number:ty: $dtype:ident { $($conversions:item)* }) => {
        impl Element for $number {
            const DTYPE: Dtype = Dtype::$dtype;
        }

        impl private::Stored for $number {
            type Bits = Self;

            fn from_stored(bits: Vec<Self>) -> Vec<Self> {
                bits
            }

            $($conversions)*
        }
    };
}

macro_rules! integers {
    ($($number:ty: $dtype:ident),*) => {$(
        number!($number: $dtype {
            fn from_whole(whole: i128) -> Option<Self> {
                whole.try_into().ok()
            }
        });
    )*};
}

macro_rules! floats {
    ($($number:ty: $dtype:ident $round:expr),*) => {$(
        number!($number: $dtype {
            fn from_whole(whole: i128) -> Option<Self> {
                Self::from_real(whole as f64)
            }

            fn from_real(real: f64) -> Option<Self> {
                let round: fn(f64) -> Self = $round;
                Some(round(real)).filter(|rounded| rounded.is_finite() == real.is_finite())
            }
        });
    )*};
}

integers!(i8: INT8, i16: INT16, i32: INT32, i64: INT64);
integers!(u8: UINT8, u16: UINT16, u32: UINT32, u64: UINT64);
floats!(f32: FLOAT32 |real| real as f32, f64: FLOAT64 |real| real);
#[cfg(feature = "half")]
floats!(half::f16: FLOAT16 half::f16::from_f64, half::bf16: BFLOAT16 half::bf16::from_f64);

impl Element for bool {
    const DTYPE: Dtype = Dtype::BOOL;
}

// `empty` and `view_dtype` can make a bool tensor that holds any byte.
impl private::Stored for bool {
    type Bits = u8;

    fn from_stored(bits: Vec<u8>) -> Vec<bool> {
        bits.into_iter().map(|byte| byte != 0).collect()
    }

    fn from_whole(whole: i128) -> Option<bool> {
        (0..=1).contains(&whole).then_some(whole == 1)
    }
}
