//! What tch's methods take as lists of numbers.

pub trait IntList {
    fn as_ptr(&self) -> *const i64;
    fn len_i32(&self) -> i32;
}

pub trait DoubleList {
    fn as_ptr(&self) -> *const f64;
    fn len_i32(&self) -> i32;
}

/// `None` is a null pointer and the length -1.
pub trait IntListOption {
    fn as_ptr(&self) -> *const i64;
    fn len_i32(&self) -> i32;
}

/// Implements a trait for a type, given the elements of `$list` as a slice.
macro_rules! list {
    ($trait:ident<$number:ty> for [$($generics:tt)*] $type:ty, |$list:ident| $slice:expr) => {
        impl<$($generics)*> $trait for $type {
            #[inline]
            fn as_ptr(&self) -> *const $number {
                let $list = self;
                <[$number]>::as_ptr($slice)
            }

            #[inline]
            fn len_i32(&self) -> i32 {
                let $list = self;
                <[$number]>::len($slice) as i32
            }
        }
    };
}

macro_rules! slices {
    ($trait:ident<$number:ty>) => {
        list!($trait<$number> for [] $number, |one| std::slice::from_ref(one));
        slices!($trait<$number> for [$number], &[$number], Vec<$number>, &Vec<$number>, &Box<[$number]>);
    };
    ($trait:ident<$number:ty> for $($type:ty),*) => {
        $(list!($trait<$number> for [] $type, |many| many);)*
    };
}

slices!(IntList<i64>);
slices!(DoubleList<f64>);
slices!(IntListOption<i64>);
list!(IntList<i64> for [const N: usize] [i64; N], |many| many);
list!(IntList<i64> for [const N: usize] &[i64; N], |many| *many);
list!(DoubleList<f64> for [const N: usize] [f64; N], |many| many);
list!(DoubleList<f64> for [const N: usize] &[f64; N], |many| *many);

macro_rules! options {
    ($($type:ty),*) => {$(
        impl IntListOption for Option<$type> {
            #[inline]
            fn as_ptr(&self) -> *const i64 {
                self.as_ref().map_or(std::ptr::null(), IntList::as_ptr)
            }

            #[inline]
            fn len_i32(&self) -> i32 {
                self.as_ref().map_or(-1, IntList::len_i32)
            }
        }
    )*};
}

options!(i64, &[i64], Vec<i64>, &Vec<i64>, &Box<[i64]>);
