//! The arguments and results of TorchScript's methods.

use std::ffi::{c_char, c_int};
use std::slice;

use atg_sys as sys;

use crate::arguments::{count, device, items};
use crate::errors::{Result, check, get, own, reporting};
use crate::results::{Owned, c_string, hand_over, tensor_in, tensors_in};
use crate::{C_tensor, CIValue};

type Value = Owned<CIValue>;

pub(crate) unsafe fn tensor_value(tensor: *mut C_tensor) -> Result<Value> {
    if tensor.is_null() { own!(atg_value_none()) } else { own!(atg_value_from_tensor(tensor)) }
}

pub(crate) unsafe fn list_of<T: Copy>(
    elements: &[T],
    convert: impl Fn(T) -> Result<Value>,
) -> Result<Value> {
    let values = elements.iter().copied().map(convert).collect::<Result<Vec<_>>>()?;
    own!(atg_value_list(values.as_ptr().cast(), values.len()))
}

pub(crate) unsafe fn items_of(value: *mut CIValue) -> Result<Vec<Value>> {
    (0..get!(atg_value_size(value))?).map(|index| own!(atg_value_item(value, index))).collect()
}

/// Functions that are one expression, which gives a `Result`.
macro_rules! functions {
    ($(fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        pub unsafe fn $name($($parameter: $type),*) -> $result {
            reporting(|| $body)
        }
    )*};
}

functions! {
    fn ati_none() -> *mut CIValue = get!(atg_value_none());
    fn ati_bool(flag: c_int) -> *mut CIValue = get!(atg_value_from_bool(flag != 0));
    fn ati_int(number: i64) -> *mut CIValue = get!(atg_value_from_int(number));
    fn ati_double(number: f64) -> *mut CIValue = get!(atg_value_from_real(number));
    fn ati_string(text: *const c_char) -> *mut CIValue = get!(atg_value_from_string(text));
    fn ati_device(number: c_int) -> *mut CIValue = get!(atg_value_from_device(device(number)));
    fn ati_tensor(tensor: *mut C_tensor) -> *mut CIValue = tensor_value(tensor).map(Owned::take);
    fn ati_clone(value: *mut CIValue) -> *mut CIValue = get!(atg_value_retain(value));

    fn ati_tuple(start: *const *mut CIValue, n: c_int) -> *mut CIValue =
        get!(atg_value_tuple(start, count(n)));
    fn ati_generic_list(start: *const *mut CIValue, n: c_int) -> *mut CIValue =
        get!(atg_value_list(start, count(n)));
    fn ati_int_list(start: *const i64, n: c_int) -> *mut CIValue =
        get!(atg_value_from_ints(start, count(n)));
    fn ati_double_list(start: *const f64, n: c_int) -> *mut CIValue =
        list_of(items(start, n), |number| own!(atg_value_from_real(number))).map(Owned::take);
    fn ati_bool_list(start: *const c_char, n: c_int) -> *mut CIValue =
        list_of(items(start, n), |flag| own!(atg_value_from_bool(flag != 0))).map(Owned::take);
    fn ati_string_list(start: *const *const c_char, n: c_int) -> *mut CIValue =
        list_of(items(start, n), |text| own!(atg_value_from_string(text))).map(Owned::take);
    fn ati_tensor_list(start: *const *mut C_tensor, n: c_int) -> *mut CIValue =
        list_of(items(start, n), |tensor| tensor_value(tensor)).map(Owned::take);

    fn ati_to_int(value: *mut CIValue) -> i64 = get!(atg_value_to_int(value));
    fn ati_to_double(value: *mut CIValue) -> f64 = get!(atg_value_to_real(value));
    fn ati_to_bool(value: *mut CIValue) -> c_int = get!(atg_value_to_bool(value)).map(c_int::from);
    fn ati_to_tensor(value: *mut CIValue) -> *mut C_tensor = tensor_in(value).map(Owned::take);
    fn ati_length(value: *mut CIValue) -> c_int = get!(atg_value_size(value)).map(|n| n as c_int);

    fn ati_to_tuple(value: *mut CIValue, room: *mut *mut CIValue, n: c_int) -> () =
        hand_over(items_of(value)?, room, count(n));
    fn ati_to_tensor_list(value: *mut CIValue, room: *mut *mut C_tensor, n: c_int) -> () =
        hand_over(tensors_in(value)?, room, count(n));
    fn ati_to_int_list(value: *mut CIValue, room: *mut i64, n: c_int) -> () =
        read_each(value, room, n, |item| get!(atg_value_to_int(item)));
    fn ati_to_double_list(value: *mut CIValue, room: *mut f64, n: c_int) -> () =
        read_each(value, room, n, |item| get!(atg_value_to_real(item)));
    fn ati_to_bool_list(value: *mut CIValue, room: *mut c_char, n: c_int) -> () =
        read_each(value, room, n, |item| get!(atg_value_to_bool(item)).map(c_char::from));
}

pub use ati_length as ati_tuple_length;
pub use ati_to_tuple as ati_to_generic_list;

unsafe fn read_each<T>(
    list: *mut CIValue,
    room: *mut T,
    length: c_int,
    read: impl Fn(*mut CIValue) -> Result<T>,
) -> Result<()> {
    for index in 0..count(length) {
        *room.add(index) = read(own!(atg_value_item(list, index))?.0)?;
    }
    Ok(())
}

/// Keys and items take turns in the array.
pub unsafe fn ati_generic_dict(start: *const *mut CIValue, entries: c_int) -> *mut CIValue {
    let (keys, values): (Vec<_>, Vec<_>) =
        items(start, 2 * entries).chunks(2).map(|entry| (entry[0], entry[1])).unzip();
    reporting(|| get!(atg_value_dict(keys.as_ptr(), values.as_ptr(), values.len())))
}

pub unsafe fn ati_to_generic_dict(dict: *mut CIValue, room: *mut *mut CIValue, entries: c_int) {
    reporting(|| {
        let mut both = Vec::new();
        for (index, item) in items_of(dict)?.into_iter().enumerate() {
            both.extend([own!(atg_value_key(dict, index))?, item]);
        }
        hand_over(both, room, 2 * count(entries))
    })
}

pub unsafe fn ati_to_string(value: *mut CIValue) -> *mut c_char {
    reporting(|| {
        let (mut start, mut length) = Default::default();
        check(sys::atg_value_to_string(&mut start, &mut length, value))?;
        Ok(c_string(slice::from_raw_parts(start.cast(), length)))
    })
}

pub unsafe fn ati_free(value: *mut CIValue) {
    sys::atg_release(value.cast());
}

/// tch's number for the variant of `IValue`.
pub unsafe fn ati_tag(value: *mut CIValue) -> c_int {
    reporting(|| {
        Ok(match get!(atg_value_kind_of(value))? {
            sys::ATG_VALUE_NONE => 0,
            sys::ATG_VALUE_TENSOR => 1,
            sys::ATG_VALUE_REAL => 2,
            sys::ATG_VALUE_INT => 3,
            sys::ATG_VALUE_BOOL => 4,
            sys::ATG_VALUE_TUPLE => 5,
            sys::ATG_VALUE_STRING => 9,
            sys::ATG_VALUE_DICT => 13,
            sys::ATG_VALUE_OBJECT => 14,
            sys::ATG_VALUE_LIST => match get!(atg_value_item_kind(value))? {
                sys::ATG_VALUE_INT => 6,
                sys::ATG_VALUE_REAL => 7,
                sys::ATG_VALUE_BOOL => 8,
                sys::ATG_VALUE_TENSOR => 10,
                _ => 12,
            },
            _ => return Err("a device or a complex number is unsupported as a result".into()),
        })
    })
}
