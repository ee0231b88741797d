#include "graph/formula.hpp"

#include <charconv>

namespace libatg::graph {
namespace {

struct NotArithmetic : std::exception {};

struct Infix {
  std::string_view token;
  int precedence;
  std::string_view function;
};

constexpr int kNot = 3;
constexpr int kSign = 11;
// A token comes before those that it begins with.
constexpr Infix kInfixes[] = {
    {"or ", 1, "or_"}, {"and ", 2, "and_"},    {"<<", 8, "lshift"},  {">>", 8, "rshift"},
    {"==", 4, "eq"},   {"!=", 4, "ne"},        {"<=", 4, "le"},      {">=", 4, "ge"},
    {"<", 4, "lt"},    {">", 4, "gt"},         {"|", 5, "or_"},      {"^", 6, "xor"},
    {"&", 7, "and_"},  {"+", 9, "add"},        {"-", 9, "sub"},      {"**", 12, "pow"},
    {"*", 10, "mul"},  {"//", 10, "floordiv"}, {"/", 10, "truediv"}, {"%", 10, "mod"}};

class FormulaParser {
 public:
  FormulaParser(std::string_view text, const Formula::Resolve& resolve)
      : rest_(text), resolve_(resolve) {}

  std::vector<Formula::Step> parse() && {
    expression(0);
    if (!rest_.empty()) throw NotArithmetic();
    return std::move(steps_);
  }

 private:
  bool peek(std::string_view token) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    return rest_.starts_with(token);
  }

  bool take(std::string_view token) {
    if (!peek(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  std::string_view take_through(char end) {
    const size_t length = rest_.find(end);
    if (length == rest_.npos) throw NotArithmetic();
    return std::exchange(rest_, rest_.substr(length + 1)).substr(0, length);
  }

  void apply(std::string_view name, size_t operands) {
    const Arithmetic* function = find_arithmetic(name);
    // SymPy's sums, products and extremes take any number of operands.
    const bool repeats = function != nullptr && function->arity == 2 && operands > 2;
    if (function == nullptr || (function->arity != operands && !repeats)) throw NotArithmetic();
    steps_.insert(steps_.end(), repeats ? operands - 1 : 1, {.function = function});
  }

  void push_unknown(std::string_view name) {
    const std::optional<size_t> unknown = resolve_(name);
    if (!unknown) throw NotArithmetic();
    steps_.push_back({.unknown = unknown});
  }

  void expression(int least) {
    constexpr int kMaxDepth = 100;
    if (++depth_ > kMaxDepth) throw NotArithmetic();
    operand();
    while (true) {
      const auto* infix =
          std::ranges::find_if(kInfixes, [&](const Infix& each) { return peek(each.token); });
      if (infix == std::end(kInfixes) || infix->precedence <= least) break;
      take(infix->token);
      expression(infix->token == "**" ? kSign : infix->precedence);
      apply(infix->function, 2);
    }
    --depth_;
  }

  void operand() {
    if (take("not ")) {
      expression(kNot);
      apply("not", 1);
    } else if (take("-")) {
      expression(kSign);
      apply("neg", 1);
    } else if (take("(")) {
      expression(0);
      if (!take(")")) throw NotArithmetic();
    } else if (take("Symbol('")) {
      push_unknown(take_through('\''));
      take_through(')');
    } else if (!number()) {
      name_or_call();
    }
  }

  bool number() {
    const char* const begin = rest_.data();
    const char* const end = begin + rest_.size();
    int64_t whole = 0;
    double real = 0;
    const auto as_whole = std::from_chars(begin, end, whole);
    if (as_whole.ec != std::errc()) return false;
    const char* const after = std::from_chars(begin, end, real).ptr;
    steps_.push_back({.number = after == as_whole.ptr ? c10::IValue(whole) : c10::IValue(real)});
    rest_ = {after, end};
    return true;
  }

  void name_or_call() {
    const std::string_view start = rest_;
    while (!rest_.empty()) {
      const char next = rest_[0];
      if (next == '[' || rest_.starts_with("()")) {
        take_through(next == '[' ? ']' : ')');
      } else if (std::isalnum(static_cast<unsigned char>(next)) != 0 || next == '_' ||
                 next == '.') {
        rest_.remove_prefix(1);
      } else {
        break;
      }
    }
    const std::string_view name = start.substr(0, start.size() - rest_.size());
    if (!take("(")) return push_unknown(name);
    size_t operands = 1;
    for (expression(0); take(","); ++operands) expression(0);
    if (!take(")")) throw NotArithmetic();
    apply(name, operands);
  }

  std::string_view rest_;
  const Formula::Resolve& resolve_;
  std::vector<Formula::Step> steps_;
  int depth_ = 0;
};

}  // namespace

std::optional<Formula> Formula::parse(std::string_view text, const Resolve& resolve) {
  try {
    Formula formula;
    formula.steps_ = FormulaParser(text, resolve).parse();
    return formula;
  } catch (const NotArithmetic&) {
    return std::nullopt;
  }
}

std::optional<size_t> Formula::missing(std::span<const c10::IValue> unknowns) const {
  for (const Step& step : steps_) {
    if (step.unknown && unknowns[*step.unknown].isNone()) return step.unknown;
  }
  return std::nullopt;
}

c10::IValue Formula::evaluate(std::span<const c10::IValue> unknowns) const {
  c10::SmallVector<c10::IValue, 8> stack;
  for (const Step& step : steps_) {
    if (step.function == nullptr) {
      stack.push_back(step.unknown ? unknowns[*step.unknown] : step.number);
      continue;
    }
    const size_t first = stack.size() - step.function->arity;
    stack[first] = step.function->apply(&stack[first]);
    stack.resize(first + 1);
  }
  return stack[0];
}

}  // namespace libatg::graph
