#include "hosts/forms.hpp"

#include <algorithm>
#include <stdexcept>

namespace atggen::hosts {
namespace {

Form usual_form(const Function& function, const Naming& naming) {
  Form form;
  form.function = &function;
  if (naming.has_methods) form.owner = function.typed.owner;
  form.place = form.owner.empty() ? naming.place(function) : Place{"", function.typed.member};
  for (const Parameter& parameter : function.parameters) {
    if (parameter.typed.kind.empty()) continue;
    (parameter.is_result() ? form.results : form.arguments).push_back(&parameter);
    if (parameter.typed.on_request) form.wanted.push_back(&parameter);
  }
  return form;
}

// A main result with others on request gives a form without those, and a longer name with them.
std::vector<Form> usual_forms(const Function& function, const Naming& naming) {
  Form plain = usual_form(function, naming);
  if (plain.wanted.empty() || plain.results.front()->name != "result") return {plain};
  Form full = plain;
  full.place.name += "_with";
  for (const Parameter* result : plain.wanted) {
    full.place.name += "_" + result->typed.label;
    std::erase(plain.results, result);
  }
  plain.wanted = full.wanted = {};
  return {plain, full};
}

void add_released(std::vector<Form>& forms, const std::string& line) {
  const Strings parts = words(line);
  const auto usual = std::ranges::find_if(
      forms, [&](const Form& form) { return form.function->name == "atg_" + parts.at(0); });
  if (usual == forms.end()) throw std::runtime_error("no wrapper for the released name: " + line);

  Form form = *usual;
  form.is_alias = !parts.at(1).starts_with('=');
  const Strings path = split(parts[1].substr(form.is_alias ? 0 : 1), '/');
  form.place.name = path.back();
  if (path.size() > 1) {
    form.place.scope = path.front();
    form.owner.clear();
  }
  if (parts.size() > 2) form.arguments.clear();
  for (size_t i = 2; i < parts.size(); ++i) {
    form.arguments.push_back(&parameter_named(*form.function, parts[i]));
  }
  if (form.is_alias) {
    forms.push_back(form);
  } else {
    *usual = form;
  }
}

}  // namespace

bool Form::takes(const Parameter& parameter) const {
  return std::ranges::count(arguments, &parameter) > 0;
}

bool Form::gives(const Parameter& parameter) const {
  return std::ranges::count(results, &parameter) > 0;
}

bool Form::is_receiver(const Parameter& parameter) const {
  return !owner.empty() && parameter.name == function->typed.receiver;
}

int Form::wanted_index(const Parameter& result) const {
  const auto found = std::ranges::find(wanted, &result);
  return found == wanted.end() ? -1 : static_cast<int>(found - wanted.begin());
}

std::string Form::doc() const {
  const auto labels = [](const Parameters& parameters) {
    Strings names;
    for (const Parameter* each : parameters) {
      names.push_back(each->typed.label.empty() ? each->name : each->typed.label);
    }
    return join(names, ", ");
  };
  std::string text = function->doc + " Wraps `" + function->name + "`.";
  if (results.size() > 1) text += " The results are: " + labels(results) + ".";
  if (!wanted.empty())
    text += " The last argument says which of these to compute: " + labels(wanted) + ".";
  return text;
}

std::vector<Form> forms_of(const Abi& abi, const Naming& naming) {
  std::vector<Form> forms;
  for (const Function& function : abi.functions) {
    if (!function.schema.empty() || !function.typed.by_hand.empty()) continue;
    for (const Form& form : usual_forms(function, naming)) forms.push_back(form);
  }
  for (const std::string& line : split(trim(naming.released), '\n')) {
    if (!line.empty()) add_released(forms, line);
  }
  return forms;
}

std::string topic_of(const std::string& header) {
  const std::string topic = header.substr(0, header.find_first_of("_."));
  return topic == "base" ? "runtime" : topic;
}

Place place_in(const std::string& scope, const std::string& c_name) {
  const std::string prefix = "atg_" + scope + "_";
  return {scope, c_name.substr(c_name.starts_with(prefix) ? prefix.size() : c_name.find('_') + 1)};
}

Parameters arrays_counted_by(const Function& function, const Parameter& length) {
  Parameters arrays;
  for (const Parameter& parameter : function.parameters) {
    if (parameter.length == length.name) arrays.push_back(&parameter);
  }
  std::ranges::stable_partition(arrays,
                                [](const Parameter* each) { return !each->typed.optional; });
  return arrays;
}

const Parameter& parameter_named(const Function& function, const std::string& name) {
  const Parameter* found = find_named(function.parameters, name);
  if (found == nullptr) throw std::runtime_error(function.name + " has no parameter " + name);
  return *found;
}

std::vector<Typedef> object_handles(const Abi& abi) {
  std::vector<Typedef> handles = abi.handles;
  std::erase_if(handles, [](const Typedef& each) {
    return each.name == "atg_error" || each.name == "atg_string";
  });
  return handles;
}

bool has_per_axis(const Struct& type) {
  return std::ranges::any_of(type.fields,
                             [](const Field& field) { return field.typed.kind == "per_axis"; });
}

std::string expand(const std::string& pattern, const std::string& value, const std::string& type) {
  return replace_all(replace_all(pattern, "#", type), "%", value);
}

}  // namespace atggen::hosts
