#include "io/parse/tensor_names.hpp"

#include "io/parse/module_members.hpp"
#include "io/parse/name_collector.hpp"

namespace libatg {
namespace {

using pickle::Part;
using pickle::Type;
using pickle::Value;

constexpr size_t kMaxDepth = 100;
// An object's parts are containers too, but add nothing to a name.
constexpr size_t kMaxOpenContainers = 4 * kMaxDepth;

bool is_container(const Value& value) {
  return value.type == Type::sequence || value.type == Type::dict || value.type == Type::object;
}

// Searches at any depth, and closes what it has searched.
bool holds_a_tensor(const Value& container) {
  std::vector<Value> waiting{container};
  while (!waiting.empty()) {
    const Value value = waiting.back();
    waiting.pop_back();
    if (value.type == Type::tensor || value.type == Type::storage) return true;
    if (!is_container(value) || value.body->closed) continue;
    value.body->closed = true;
    waiting.insert(waiting.end(), value.body->items.begin(), value.body->items.end());
  }
  return false;
}

// A shared container is visited once for each path to it, so the work has a limit of its own. One
// that leads into a cycle is visited only once, since paths through cycles are past counting.
class Walk {
 public:
  Walk(NameCollector& names, TensorRecorder& recorder) : names_(names), recorder_(recorder) {}

  void visit(const Value& value) {
    count(1);
    if (value.type == Type::tensor) {
      names_.add_tensor(value.number);
    } else if (value.type == Type::storage) {
      names_.add_tensor(recorder_.whole_storage(value).number);
    } else if (value.type == Type::left_out) {
      names_.add_left_out(value.body->text);
    } else if (is_container(value)) {
      enter(value);
    } else {
      names_.add_value(value);
    }
  }

 private:
  void count(uint64_t items) {
    visits_ += items;
    if (visits_ > pickle::kMaxSteps) {
      reject("the containers are over the limit of ", pickle::kMaxSteps, " items");
    }
  }

  void enter(const Value& container) {
    if (container.body->closed) {
      ++cycles_;
      return;
    }
    if (names_.depth() >= kMaxDepth || open_containers_ == kMaxOpenContainers) {
      // A foreign object, such as a graph, may be as deep as it likes if no tensor is lost.
      if (open_objects_ > 0 && !holds_a_tensor(container)) return;
      reject("the containers nest deeper than the limit of ", kMaxDepth);
    }
    const uint64_t cycles_before = cycles_;
    container.body->closed = true;
    ++open_containers_;
    if (container.type == Type::object) {
      visit_object(container);
    } else {
      visit_items(container);
    }
    --open_containers_;
    container.body->closed = cycles_ != cycles_before;
  }

  void visit_items(const Value& container) {
    const std::vector<Value>& items = container.body->items;
    if (container.type == Type::dict) {
      for (size_t i = 0; i < items.size(); i += 2) visit_under(items[i], i / 2, items[i + 1]);
    } else if (names_.add_list(items)) {
      count(items.size());
    } else {
      for (size_t i = 0; i < items.size(); ++i) {
        visit_under({Type::integer, static_cast<int64_t>(i)}, i, items[i]);
      }
    }
  }

  void visit_under(const Value& key, size_t position, const Value& value) {
    names_.descend(key, position);
    visit(value);
    names_.ascend();
  }

  void visit_object(const Value& object) {
    ++open_objects_;
    const auto [attributes, slots] = attributes_of(object);
    if (attributes.type == Type::dict) count(attributes.body->items.size() / 2);
    if (const std::optional<ModuleMembers> module = module_members(object)) {
      count(module->work);
      for (size_t i = 0; i < module->members.size(); ++i) {
        const Member& member = module->members[i];
        visit_under(member.key, i, member.is_weight ? as_weight(member.value) : member.value);
      }
    } else {
      for (const Value& part :
           {object.part(Part::meaning), object.part(Part::arguments), object.part(Part::elements),
            object.part(Part::entries), attributes, slots}) {
        if (part.type != Type::none) visit(part);
      }
    }
    --open_objects_;
  }

  // A parameter of a class that pickles itself in its own way must not go missing. A lazy module's
  // has no values to lose.
  Value as_weight(const Value& value) {
    if (value.type != Type::object) return value;
    const Type meaning = value.part(Part::meaning).type;
    const std::string& maker = value.part(Part::maker).body->text;
    if (meaning == Type::tensor || meaning == Type::object ||
        maker.starts_with("torch.nn.parameter.Uninitialized")) {
      return value;
    }
    return recorder_.add(UnreadableTensor{in_quotes(maker)});
  }

  NameCollector& names_;
  TensorRecorder& recorder_;
  uint64_t visits_ = 0;
  uint64_t cycles_ = 0;
  size_t open_containers_ = 0;
  size_t open_objects_ = 0;
};

}  // namespace

void name_contents(const Value& root, bool bars_are_dots, TensorRecorder& recorder,
                   Manifest& manifest) {
  NameCollector names(manifest, bars_are_dots);
  Walk(names, recorder).visit(root);
  names.finish();
}

}  // namespace libatg
