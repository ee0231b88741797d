#include "graph/arithmetic.hpp"

#include <cmath>

#include "boundary/errors.hpp"

namespace libatg::graph {
namespace {

using Number = c10::IValue;
using Operands = const Number*;
__extension__ using Wide = __int128;

double real_of(const Number& x) { return x.toScalar().toDouble(); }
Wide whole_of(const Number& x) { return x.toScalar().toLong(); }
bool truth_of(const Number& x) { return real_of(x) != 0; }
bool either_is_real(Operands x) { return x[0].isDouble() || x[1].isDouble(); }

[[noreturn]] void refuse_overflow() { refuse("a size that the model computes is out of range"); }

Number narrowed(Wide value) {
  if (value != static_cast<int64_t>(value)) refuse_overflow();
  return static_cast<int64_t>(value);
}
Number narrowed(double value) { return value; }
Number narrowed(bool value) { return value; }

template <class Operation>
Number on_both(Operands x) {
  return either_is_real(x) ? narrowed(Operation()(real_of(x[0]), real_of(x[1])))
                           : narrowed(Operation()(whole_of(x[0]), whole_of(x[1])));
}

template <class Operation>
Number on_bits(Operands x) {
  const Wide bits = Operation()(whole_of(x[0]), whole_of(x[1]));
  return x[0].isBool() && x[1].isBool() ? Number(bits != 0) : narrowed(bits);
}

Number to_whole(const Number& x, double (*round)(double)) {
  if (!x.isDouble()) return narrowed(whole_of(x));
  if (!(std::abs(x.toDouble()) < 0x1p63)) refuse_overflow();
  return static_cast<int64_t>(round(x.toDouble()));
}

double divisor_of(const Number& x) {
  if (real_of(x) == 0) refuse("the model divides a size by zero");
  return real_of(x);
}

// It has the sign of the divisor.
Number modulo(Operands x) {
  const double divisor = divisor_of(x[1]);
  if (either_is_real(x)) return real_of(x[0]) - std::floor(real_of(x[0]) / divisor) * divisor;
  return narrowed((whole_of(x[0]) % whole_of(x[1]) + whole_of(x[1])) % whole_of(x[1]));
}

Number floor_quotient(Operands x) {
  if (either_is_real(x)) return std::floor(real_of(x[0]) / divisor_of(x[1]));
  const Wide rest = whole_of(modulo(x));
  return narrowed((whole_of(x[0]) - rest) / whole_of(x[1]));
}

Number power(Operands x) {
  if (either_is_real(x) || whole_of(x[1]) < 0) return std::pow(real_of(x[0]), real_of(x[1]));
  // Past 64 factors, only a base of 0, 1 or -1 does not overflow.
  Wide result = 1;
  for (Wide left = std::min<Wide>(whole_of(x[1]), 64 + whole_of(x[1]) % 2); left > 0; --left) {
    result = whole_of(narrowed(result * whole_of(x[0])));
  }
  return narrowed(result);
}

int shift_of(const Number& x) {
  if (whole_of(x) < 0) refuse("the model shifts a size by a negative count");
  return static_cast<int>(std::min<Wide>(whole_of(x), 64));
}

Number negated(Operands x) {
  return x->isDouble() ? Number(-real_of(*x)) : narrowed(-whole_of(*x));
}

// Each has all of its names, between spaces.
constexpr Arithmetic kArithmetic[] = {
    {" add Add ", 2, on_both<std::plus<>>},
    {" sub ", 2, on_both<std::minus<>>},
    {" mul Mul ", 2, on_both<std::multiplies<>>},
    {" eq ", 2, on_both<std::equal_to<>>},
    {" ne ", 2, on_both<std::not_equal_to<>>},
    {" lt ", 2, on_both<std::less<>>},
    {" le ", 2, on_both<std::less_equal<>>},
    {" gt ", 2, on_both<std::greater<>>},
    {" ge ", 2, on_both<std::greater_equal<>>},
    {" and_ ", 2, on_bits<std::bit_and<>>},
    {" or_ ", 2, on_bits<std::bit_or<>>},
    {" xor ", 2, on_bits<std::bit_xor<>>},
    {" mod Mod PythonMod ", 2, modulo},
    {" floordiv FloorDiv CleanDiv ", 2, floor_quotient},
    {" pow Pow PowByNatural ", 2, power},
    {" neg ", 1, negated},
    {" truediv ", 2, [](Operands x) -> Number { return real_of(x[0]) / divisor_of(x[1]); }},
    {" lshift ", 2, [](Operands x) { return narrowed(whole_of(x[0]) << shift_of(x[1])); }},
    {" rshift ", 2, [](Operands x) { return narrowed(whole_of(x[0]) >> shift_of(x[1])); }},
    {" max Max ", 2, [](Operands x) { return x[truth_of(on_both<std::less<>>(x)) ? 1 : 0]; }},
    {" min Min ", 2, [](Operands x) { return x[truth_of(on_both<std::less<>>(x)) ? 0 : 1]; }},
    {" ite ", 3, [](Operands x) { return x[truth_of(x[0]) ? 1 : 2]; }},
    {" pos Integer ", 1, [](Operands x) { return *x; }},
    {" abs ", 1, [](Operands x) { return real_of(*x) < 0 ? negated(x) : *x; }},
    {" not not_ ", 1, [](Operands x) -> Number { return !truth_of(*x); }},
    {" float ", 1, [](Operands x) -> Number { return real_of(*x); }},
    {" sqrt ", 1, [](Operands x) -> Number { return std::sqrt(real_of(*x)); }},
    {" log2 ", 1, [](Operands x) -> Number { return std::log2(real_of(*x)); }},
    {" int trunc ", 1, [](Operands x) { return to_whole(*x, std::trunc); }},
    {" floor ", 1, [](Operands x) { return to_whole(*x, std::floor); }},
    {" ceil ", 1, [](Operands x) { return to_whole(*x, std::ceil); }},
    {" round ", 1, [](Operands x) { return to_whole(*x, std::nearbyint); }},
};

}  // namespace

const Arithmetic* find_arithmetic(std::string_view name) {
  for (const std::string_view prefix :
       {"_operator.", "math.", "builtins.", "torch.sym_", "torch._sym_"}) {
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  }
  const std::string word = " " + std::string(name) + " ";
  const auto* found = std::ranges::find_if(
      kArithmetic, [&](const Arithmetic& each) { return each.name.find(word) != name.npos; });
  return found != std::end(kArithmetic) ? found : nullptr;
}

}  // namespace libatg::graph
