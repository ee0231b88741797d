//! Operators give a `Result`, as in `(&a + &b)?`, since shapes can disagree.

use std::ops::{Add, Div, Mul, Neg, Sub};

use crate::{Result, Scalar, Tensor};

macro_rules! binary {
    ($trait:ident $method:ident $with_scalar:ident) => {
        binary!($trait $method $with_scalar Tensor);
        binary!($trait $method $with_scalar &Tensor);
    };
    ($trait:ident $method:ident $with_scalar:ident $left:ty) => {
        impl $trait<&Tensor> for $left {
            type Output = Result<Tensor>;

            fn $method(self, right: &Tensor) -> Result<Tensor> {
                Tensor::$method(&self, right)
            }
        }

        impl $trait<Tensor> for $left {
            type Output = Result<Tensor>;

            fn $method(self, right: Tensor) -> Result<Tensor> {
                Tensor::$method(&self, &right)
            }
        }

        impl<T: Into<Scalar>> $trait<T> for $left {
            type Output = Result<Tensor>;

            fn $method(self, right: T) -> Result<Tensor> {
                self.$with_scalar(right)
            }
        }
    };
}

binary!(Add add add_scalar);
binary!(Sub sub sub_scalar);
binary!(Mul mul mul_scalar);
binary!(Div div div_scalar);

macro_rules! number_first {
    ($right:ty) => {
        impl Neg for $right {
            type Output = Result<Tensor>;

            fn neg(self) -> Result<Tensor> {
                Tensor::neg(&self)
            }
        }

        number_first!($right: f64 i64);
    };
    ($right:ty: $($number:ty)*) => {$(
        number_first!(Add add $number, $right, |number, tensor| tensor.add_scalar(number));
        number_first!(Sub sub $number, $right, |number, tensor| tensor.rsub_scalar(number));
        number_first!(Mul mul $number, $right, |number, tensor| tensor.mul_scalar(number));
        number_first!(Div div $number, $right, |number, tensor| tensor.reciprocal()?.mul_scalar(number));
    )*};
    ($trait:ident $method:ident $number:ty, $right:ty, |$x:ident, $y:ident| $body:expr) => {
        impl $trait<$right> for $number {
            type Output = Result<Tensor>;

            fn $method(self, $y: $right) -> Result<Tensor> {
                let $x = self;
                $body
            }
        }
    };
}

number_first!(Tensor);
number_first!(&Tensor);
