//! Operators give a `Result`, since shapes can disagree. One side may be a `Result` already, so
//! `(&x * &y + &x)?` needs one `?`.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use crate::{Result, Scalar, Tensor};

macro_rules! binary {
    ($trait:ident $method:ident $with_scalar:ident) => {
        binary!($trait $method $with_scalar Tensor);
        binary!($trait $method $with_scalar &Tensor);

        impl $trait<Scalar> for Result<Tensor> {
            type Output = Self;

            fn $method(self, right: Scalar) -> Self {
                self?.$with_scalar(right)
            }
        }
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

        impl $trait<Result<Tensor>> for $left {
            type Output = Result<Tensor>;

            fn $method(self, right: Result<Tensor>) -> Result<Tensor> {
                Tensor::$method(&self, &right?)
            }
        }

        impl $trait<$left> for Result<Tensor> {
            type Output = Self;

            fn $method(self, right: $left) -> Self {
                Tensor::$method(&self?, &right)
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

#[track_caller]
fn or_panic(outcome: Result<Tensor>) {
    if let Err(error) = outcome {
        panic!("{error}");
    }
}

macro_rules! in_place {
    ($trait:ident $method:ident $with_tensor:ident $with_scalar:ident) => {
        in_place!($trait $method [] &Tensor, |x, y| x.$with_tensor(y));
        in_place!($trait $method [] Tensor, |x, y| x.$with_tensor(&y));
        in_place!($trait $method [] Result<Tensor>, |x, y| y.and_then(|y| x.$with_tensor(&y)));
        in_place!($trait $method [T: Into<Scalar>] T, |x, y| x.$with_scalar(y));
    };
    ($trait:ident $method:ident [$($generics:tt)*] $right:ty, |$x:ident, $y:ident| $body:expr) => {
        /// It panics on an error. Methods such as [`Tensor::add_`] give a `Result` instead.
        impl<$($generics)*> $trait<$right> for Tensor {
            #[track_caller]
            fn $method(&mut self, $y: $right) {
                let $x = &*self;
                or_panic($body)
            }
        }
    };
}

in_place!(AddAssign add_assign add_ add_scalar_);
in_place!(SubAssign sub_assign sub_ sub_scalar_);
in_place!(MulAssign mul_assign mul_ mul_scalar_);
in_place!(DivAssign div_assign div_ div_scalar_);

macro_rules! number_first {
    ($right:ty) => {
        impl Neg for $right {
            type Output = Result<Tensor>;

            fn neg(self) -> Result<Tensor> {
                Tensor::neg(&self)
            }
        }

        number_first!($right: f64 i64);
        #[cfg(feature = "f32-first")]
        number_first!($right: f32);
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
