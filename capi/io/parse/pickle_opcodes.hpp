// The instructions of protocols 2 to 5 that Python's and LibTorch's picklers write, named as in
// Python's pickletools.
#pragma once

#include <cstdint>

namespace libatg::pickle {

enum class Op : uint8_t {
  proto = 0x80,
  frame = 0x95,
  stop = '.',
  mark = '(',
  pop = '0',
  pop_mark = '1',

  none = 'N',
  newtrue = 0x88,
  newfalse = 0x89,
  decimal_int = 'I',
  binint = 'J',
  binint1 = 'K',
  binint2 = 'M',
  long1 = 0x8a,
  long4 = 0x8b,
  binfloat = 'G',

  short_binstring = 'U',
  binstring = 'T',
  short_binunicode = 0x8c,
  binunicode = 'X',
  binunicode8 = 0x8d,
  short_binbytes = 'C',
  binbytes = 'B',
  binbytes8 = 0x8e,
  bytearray8 = 0x96,

  empty_tuple = ')',
  tuple1 = 0x85,
  tuple2 = 0x86,
  tuple3 = 0x87,
  tuple = 't',
  empty_list = ']',
  append = 'a',
  appends = 'e',
  empty_set = 0x8f,
  additems = 0x90,
  frozenset = 0x91,
  empty_dict = '}',
  setitem = 's',
  setitems = 'u',

  binput = 'q',
  long_binput = 'r',
  memoize = 0x94,
  binget = 'h',
  long_binget = 'j',

  global = 'c',
  stack_global = 0x93,
  reduce = 'R',
  newobj = 0x81,
  newobj_ex = 0x92,
  build = 'b',
  binpersid = 'Q',
};

}  // namespace libatg::pickle
