use std::any::type_name;
use std::fmt;

use crate::call::{FromRaw, ToRaw, refusal};
use crate::{Element, Result, ScalarKind, sys};

/// One number of any kind, held without loss.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Scalar {
    Int(i64),
    UInt(u64),
    Real(f64),
    Bool(bool),
    Complex { re: f64, im: f64 },
}

impl Scalar {
    /// As another type of number. A float type rounds; any other must hold the value exactly.
    pub fn get<T: Element>(self) -> Result<T> {
        self.convert().map_err(|error| error.within("Scalar::get"))
    }

    pub(crate) fn convert<T: Element>(self) -> Result<T> {
        let converted = match self {
            Self::Int(whole) => T::from_whole(whole.into()),
            Self::UInt(whole) => T::from_whole(whole.into()),
            Self::Bool(flag) => T::from_whole(flag.into()),
            Self::Real(re) | Self::Complex { re, im: 0.0 } => T::from_real(re),
            Self::Complex { .. } => None,
        };
        converted.ok_or_else(|| refusal(format!("{self} is no {}", type_name::<T>())))
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Int(whole) => whole.fmt(out),
            Self::UInt(whole) => whole.fmt(out),
            Self::Real(re) => re.fmt(out),
            Self::Bool(flag) => flag.fmt(out),
            Self::Complex { re, im } => match out.precision() {
                Some(decimals) => write!(out, "{re:.decimals$}{im:+.decimals$}j"),
                None => write!(out, "{re}{im:+}j"),
            },
        }
    }
}

macro_rules! scalar_from {
    ($($variant:ident: $($number:ty)*;)*) => {$($(
        impl From<$number> for Scalar {
            fn from(number: $number) -> Self {
                Self::$variant(number.into())
            }
        }
    )*)*};
}

scalar_from! {
    Int: i8 i16 i32 i64 u8 u16 u32;
    UInt: u64;
    Real: f32 f64;
    Bool: bool;
}

impl ToRaw for Scalar {
    type Raw = sys::atg_scalar;

    #[inline]
    fn raw(&self) -> sys::atg_scalar {
        let (kind, i, re, im) = match *self {
            Self::Int(i) => (ScalarKind::INT, i, 0.0, 0.0),
            Self::UInt(bits) => (ScalarKind::UINT, bits.cast_signed(), 0.0, 0.0),
            Self::Real(re) => (ScalarKind::REAL, 0, re, 0.0),
            Self::Bool(flag) => (ScalarKind::BOOL, flag.into(), 0.0, 0.0),
            Self::Complex { re, im } => (ScalarKind::COMPLEX, 0, re, im),
        };
        sys::atg_scalar { kind: kind.0, reserved: 0, i, re, im }
    }
}

impl FromRaw<sys::atg_scalar> for Scalar {
    fn from_raw(raw: sys::atg_scalar) -> Result<Self> {
        Ok(match ScalarKind(raw.kind) {
            ScalarKind::INT => Self::Int(raw.i),
            ScalarKind::UINT => Self::UInt(raw.i.cast_unsigned()),
            ScalarKind::BOOL => Self::Bool(raw.i != 0),
            ScalarKind::COMPLEX => Self::Complex { re: raw.re, im: raw.im },
            _ => Self::Real(raw.re),
        })
    }
}
