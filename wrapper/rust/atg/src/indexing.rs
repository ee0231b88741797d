//! `x.i((.., -1))` is Python's `x[:, -1]`.

use std::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

use crate::call::refusal;
use crate::{Dtype, Result, Tensor, options};

/// What to take from an axis. Integers, ranges and `&Tensor` convert to it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Index<'a> {
    /// One position, from the end if negative. The axis goes away.
    At(i64),
    /// `start:end:step`, cut to the axis's size as in Python.
    Slice { start: Option<i64>, end: Option<i64>, step: i64 },
    /// A new axis of size 1: Python's `None`.
    NewAxis,
    /// All the axes that no other index takes: Python's `...`.
    Ellipsis,
    /// Positions, or a mask of bools.
    Tensor(&'a Tensor),
}

impl<'a> Index<'a> {
    /// Every `step`th position of a range: `Index::step(1.., 2)`.
    pub fn step(range: impl Into<Self>, step: i64) -> Self {
        match range.into() {
            Self::Slice { start, end, .. } => Self::Slice { start, end, step },
            other => other,
        }
    }

    fn slice(start: Option<i64>, end: Option<i64>) -> Self {
        Self::Slice { start, end, step: 1 }
    }

    fn axes_taken(&self) -> Result<usize> {
        Ok(match self {
            Self::NewAxis | Self::Ellipsis => 0,
            Self::Tensor(mask) if is_mask(mask)? => mask.ndim()?,
            _ => 1,
        })
    }
}

fn is_mask(tensor: &Tensor) -> Result<bool> {
    Ok(matches!(tensor.dtype()?, Dtype::BOOL | Dtype::UINT8))
}

fn position(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

fn after(last: impl TryInto<i64>) -> Option<i64> {
    Some(position(last).saturating_add(1)).filter(|end| *end != 0)
}

macro_rules! index_from {
    ($($type:ty: |$given:pat_param| $index:expr;)*) => {$(
        impl From<$type> for Index<'_> {
            fn from($given: $type) -> Self {
                $index
            }
        }
    )*};
}

macro_rules! positions {
    ($($number:ty)*) => {$(
        index_from! {
            $number: |at| Self::At(position(at));
            Range<$number>: |range| Self::slice(Some(position(range.start)), Some(position(range.end)));
            RangeFrom<$number>: |range| Self::slice(Some(position(range.start)), None);
            RangeTo<$number>: |range| Self::slice(None, Some(position(range.end)));
            RangeInclusive<$number>: |range| Self::slice(Some(position(*range.start())), after(*range.end()));
            RangeToInclusive<$number>: |range| Self::slice(None, after(range.end));
        }
    )*};
}

positions!(i32 i64 usize);
index_from!(RangeFull: |_| Self::slice(None, None););

impl<'a> From<&'a Tensor> for Index<'a> {
    fn from(tensor: &'a Tensor) -> Self {
        Self::Tensor(tensor)
    }
}

/// One [`Index`], a tuple of up to eight, or a slice of them.
pub trait Indices<'a> {
    fn list(self) -> Vec<Index<'a>>;
}

impl<'a, T: Into<Index<'a>>> Indices<'a> for T {
    fn list(self) -> Vec<Index<'a>> {
        vec![self.into()]
    }
}

impl<'a> Indices<'a> for &[Index<'a>] {
    fn list(self) -> Vec<Index<'a>> {
        self.to_vec()
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<'a, $first: Into<Index<'a>>, $($rest: Into<Index<'a>>),*> Indices<'a> for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn list(self) -> Vec<Index<'a>> {
                let ($first, $($rest),*) = self;
                vec![$first.into(), $($rest.into()),*]
            }
        }

        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H);

impl Tensor {
    /// Indexes as PyTorch does. The result is a view, unless a tensor is among the indices.
    pub fn i<'a>(&self, indices: impl Indices<'a>) -> Result<Tensor> {
        self.indexed(&indices.list()).map_err(|error| error.within("Tensor::i"))
    }

    fn indexed(&self, indices: &[Index]) -> Result<Tensor> {
        let (taken, ndim) =
            (indices.iter().map(Index::axes_taken).sum::<Result<usize>>()?, self.ndim()?);
        if taken > ndim {
            return Err(refusal(format!("the indices take {taken} axes, and there are {ndim}")));
        }
        if indices.iter().filter(|index| matches!(index, Index::Ellipsis)).count() > 1 {
            return Err(refusal("there is more than one ellipsis".into()));
        }
        // Tensors apply last, all at once. `None` stands for an axis that they pass over.
        let mut tensors: Vec<Option<Tensor>> = Vec::new();
        let (mut view, mut axis) = (self.alias()?, 0);
        for index in indices {
            let passed = match *index {
                Index::At(at) => {
                    view = view.select(axis, at)?;
                    0
                }
                Index::Slice { start, end, step } => {
                    let (dim, step) = (Some(axis), Some(step));
                    view = view.slice_with(options::Slice { dim, start, end, step })?;
                    1
                }
                Index::NewAxis => {
                    view = view.unsqueeze(axis)?;
                    1
                }
                Index::Ellipsis => ndim - taken,
                // One position counts as an integer, and one bool masks a new axis.
                Index::Tensor(one) if one.ndim()? == 0 && is_mask(one)? => {
                    view = view.unsqueeze(axis)?;
                    tensors.push(Some(one.unsqueeze(0)?));
                    axis += 1;
                    0
                }
                Index::Tensor(one) if one.ndim()? == 0 && !one.is_floating_point()? => {
                    view = view.select(axis, one.item()?.convert()?)?;
                    0
                }
                Index::Tensor(tensor) => {
                    tensors.push(Some(tensor.retain()?));
                    axis += index.axes_taken()? as i64;
                    0
                }
            };
            tensors.extend((0..passed).map(|_| None));
            axis += passed as i64;
        }
        match tensors.iter().rposition(Option::is_some) {
            Some(last) => {
                view.index(&tensors[..=last].iter().map(Option::as_ref).collect::<Vec<_>>())
            }
            None => Ok(view),
        }
    }
}
