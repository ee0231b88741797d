// Written by tools/generator. Do not edit.
//
// For programs that include one topic. Any of them gives all but the operators.
#pragma once

#include <atg/cpp/released.hpp>
