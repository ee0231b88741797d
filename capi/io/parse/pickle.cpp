#include "io/parse/pickle.hpp"

#include <charconv>
#include <optional>

#include "io/parse/pickle_opcodes.hpp"

namespace libatg::pickle {
namespace {

class Machine {
 public:
  Machine(ByteReader& input, Heap& heap, Environment& environment)
      : input_(input), heap_(heap), environment_(environment), start_(input.position()) {}

  Value run() {
    if (input_.take<Op>() != Op::proto) reject("the pickle's protocol is not one of 2 to 5");
    if (const auto protocol = input_.take<uint8_t>(); protocol < 2 || protocol > 5) {
      reject("the pickle's protocol is ", protocol, ", not one of 2 to 5");
    }
    for (Op op = input_.take<Op>(); op != Op::stop; op = input_.take<Op>()) {
      heap_.spend(1);
      if (const std::optional<Value> value = produce(op)) {
        stack_.push_back(*value);
      } else {
        rearrange(op);
      }
    }
    return pop();
  }

 private:
  // The instructions that push a value.
  std::optional<Value> produce(Op op) {
    // clang-format off
    switch (op) {
      case Op::none: return Value{};
      case Op::newtrue: return Value{Type::boolean, 1};
      case Op::newfalse: return Value{Type::boolean, 0};
      case Op::decimal_int: return decimal_integer(line());
      case Op::binint: return Value{Type::integer, input_.take<int32_t>()};
      case Op::binint1: return Value{Type::integer, input_.take<uint8_t>()};
      case Op::binint2: return Value{Type::integer, input_.take<uint16_t>()};
      case Op::long1: return long_integer(counted<uint8_t>());
      case Op::long4: return long_integer(counted<uint32_t>());
      case Op::binfloat: return Value{Type::real, int64_t(__builtin_bswap64(input_.take<uint64_t>()))};
      case Op::short_binstring: case Op::short_binunicode: return string(Type::text, input_.take<uint8_t>());
      case Op::binstring: case Op::binunicode: return string(Type::text, input_.take<uint32_t>());
      case Op::binunicode8: return string(Type::text, input_.take<uint64_t>());
      case Op::short_binbytes: return string(Type::bytes, input_.take<uint8_t>());
      case Op::binbytes: return string(Type::bytes, input_.take<uint32_t>());
      case Op::binbytes8: case Op::bytearray8: return string(Type::bytes, input_.take<uint64_t>());
      case Op::empty_tuple: case Op::empty_list: case Op::empty_set: return sequence({});
      case Op::tuple1: return sequence(pop(1));
      case Op::tuple2: return sequence(pop(2));
      case Op::tuple3: return sequence(pop(3));
      case Op::tuple: case Op::frozenset: return sequence(pop_to_mark());
      case Op::empty_dict: return heap_.make(Type::dict, {});
      case Op::binget: return recall(input_.take<uint8_t>());
      case Op::long_binget: return recall(input_.take<uint32_t>());
      case Op::global: return global_from_lines();
      case Op::stack_global: return global_from_stack();
      case Op::reduce: case Op::newobj: return call();
      case Op::newobj_ex: return call_with_keywords();
      case Op::binpersid: return environment_.persistent_object(pop());
      default: return std::nullopt;
    }
    // clang-format on
  }

  void rearrange(Op op) {
    // clang-format off
    switch (op) {
      case Op::frame: input_.skip(sizeof(uint64_t)); break;
      case Op::mark: marks_.push_back(stack_.size()); break;
      case Op::pop: pop(); break;
      case Op::pop_mark: pop_to_mark(); break;
      case Op::append: extend(Type::sequence, pop(1)); break;
      case Op::appends: case Op::additems: extend(Type::sequence, pop_to_mark()); break;
      case Op::setitem: extend(Type::dict, pop(2)); break;
      case Op::setitems: extend(Type::dict, pop_to_mark()); break;
      case Op::binput: remember(input_.take<uint8_t>()); break;
      case Op::long_binput: remember(input_.take<uint32_t>()); break;
      case Op::memoize: remember(memo_.size()); break;
      case Op::build: build(pop()); break;
      default: reject("the pickle is damaged: it has the unknown instruction ", uint8_t(op));
    }
    // clang-format on
  }

  template <class Count>
  std::string_view counted() {
    return bytes(input_.take<Count>());
  }

  std::string_view bytes(uint64_t count) {
    if (count > kMaxBytes || input_.position() - start_ - unread_ > kMaxBytes - count) {
      reject("the pickle is over the limit of ", kMaxBytes, " bytes");
    }
    return input_.take(count);
  }

  std::string line() {
    std::string text;
    for (char letter = bytes(1)[0]; letter != '\n'; letter = bytes(1)[0]) text += letter;
    return text;
  }

  static Value decimal_integer(const std::string& digits) {
    Value value{Type::integer};
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value.number);
    return error == std::errc() && stop == end ? value : Value{Type::other};
  }

  // Little-endian two's complement, of any length.
  static Value long_integer(std::string_view digits) {
    if (digits.size() == sizeof(int64_t) + 1 && digits.back() == 0) {
      const auto bits = number_at<int64_t>(digits);
      return {bits < 0 ? Type::large_integer : Type::integer, bits};
    }
    if (digits.size() > sizeof(int64_t)) return {Type::other};
    int64_t number = !digits.empty() && static_cast<int8_t>(digits.back()) < 0 ? -1 : 0;
    digits.copy(reinterpret_cast<char*>(&number), digits.size());
    return {Type::integer, number};
  }

  // Long bytes can only be an array's data, so they stay in the file and count towards no limit.
  Value string(Type type, uint64_t count) {
    constexpr uint64_t kLongBytes = 1024;
    const bool is_binary =
        type == Type::bytes || (!stack_.empty() && stack_.back().is_global("_codecs.encode"));
    Value made = heap_.make(type, {});
    made.number = static_cast<int64_t>(input_.position());
    if (is_binary && count >= kLongBytes) {
      input_.skip(count);
      unread_ += made.body->unread = count;
    } else {
      made.body->text = bytes(count);
    }
    return made;
  }

  Value sequence(std::vector<Value> items) {
    return heap_.make(Type::sequence, {}, std::move(items));
  }

  Value global(const std::string& module, const std::string& attribute) {
    constexpr size_t kMaxNameBytes = 1000;
    if (module.size() + attribute.size() > kMaxNameBytes) {
      reject("the name of a class is over the limit of ", kMaxNameBytes, " bytes");
    }
    std::string name = module + "." + attribute;
    // Protocol 2 keeps Python 2's name for the module.
    if (module == "__builtin__") name = "builtins." + attribute;
    heap_.spend(name.size() / sizeof(Body));
    environment_.note_global(name);
    return heap_.make(Type::global, std::move(name));
  }

  Value global_from_lines() {
    const std::string module = line();
    return global(module, line());
  }

  Value global_from_stack() {
    const std::vector<Value> names = pop(2);
    return global(names[0].text("module name"), names[1].text("class name"));
  }

  Value call() {
    const std::vector<Value> parts = pop(2);
    return environment_.call(parts[0], parts[1]);
  }

  Value call_with_keywords() {
    const Value keywords = pop().expect(Type::dict, "list of keyword arguments");
    const Value made = call();
    if (made.type == Type::object) made.part(Part::entries) = keywords;
    return made;
  }

  // A dict's own attributes are a state_dict's _metadata, which holds version numbers.
  void build(const Value& state) {
    if (top().type == Type::dict) return;
    environment_.set_state(top().expect(Type::object, "object with attributes"), state);
  }

  void extend(Type type, const std::vector<Value>& items) {
    if (type == Type::dict && items.size() % 2 != 0) reject("the pickle has a key with no value");
    Value container = top();
    if (container.type == Type::object) {
      Value& part = container.part(type == Type::dict ? Part::entries : Part::elements);
      if (part.type == Type::none) part = heap_.make(type, {});
      container = part;
    }
    std::vector<Value>& all = container.expect(type, "container").body->items;
    all.insert(all.end(), items.begin(), items.end());
  }

  void remember(size_t index) {
    // Picklers number objects as they go, so a larger index only asks for memory.
    if (index > heap_.steps()) reject("the pickle is damaged: it skips to object ", index);
    if (index >= memo_.size()) memo_.resize(index + 1);
    memo_[index] = top();
  }

  Value recall(size_t index) const {
    if (index >= memo_.size() || !memo_[index]) {
      reject("the pickle is damaged: it refers to the missing object ", index);
    }
    return *memo_[index];
  }

  void need(size_t count) const {
    if (stack_.size() - (marks_.empty() ? 0 : marks_.back()) < count) {
      reject("the pickle is damaged: an instruction lacks its operands");
    }
  }

  const Value& top() const {
    need(1);
    return stack_.back();
  }

  Value pop() { return pop(1)[0]; }

  std::vector<Value> pop(size_t count) {
    need(count);
    std::vector<Value> items(stack_.end() - count, stack_.end());
    stack_.resize(stack_.size() - count);
    return items;
  }

  std::vector<Value> pop_to_mark() {
    if (marks_.empty()) reject("the pickle is damaged: an instruction lacks its mark");
    std::vector<Value> items = pop(stack_.size() - marks_.back());
    marks_.pop_back();
    return items;
  }

  ByteReader& input_;
  Heap& heap_;
  Environment& environment_;
  uint64_t start_;
  uint64_t unread_ = 0;
  std::vector<Value> stack_;
  std::vector<size_t> marks_;
  std::vector<std::optional<Value>> memo_;
};

}  // namespace

Value load(ByteReader& input, Heap& heap, Environment& environment) {
  return Machine(input, heap, environment).run();
}

}  // namespace libatg::pickle
