// Atg.Api: the wrappers of the hand-written functions. The c_ helpers are in the package's
// arguments.jl.
#include <algorithm>

#include "julia.hpp"

namespace atggen::hosts::julia {
namespace {

// Julia has a Module of its own.
std::string handle_name(const std::string& c_name) {
  return c_name == "atg_module" ? "TorchModule" : type_name(c_name);
}

struct ArgumentSpelling {
  std::string accepted;
  std::string pass;
};

ArgumentSpelling enum_spelling(const std::string& type) {
  if (type == "atg_dtype") return {"DType", "c_dtype(%)"};
  if (type == "atg_device") return {"AbstractString", "c_device(%)"};
  return {"Symbol", "c_enum(Raw." + type + "_names, %)"};
}

ArgumentSpelling argument_spelling(const Typed& typed) {
  const std::string element = julia_type(typed.of);
  const std::map<std::string, ArgumentSpelling> by_kind = {
      {"handle", {handle_name(typed.of), "%"}},
      {"handle_list",
       {"ListOf{" + handle_name(typed.of) + "}", "c_handles(%, " + handle_name(typed.of) + ")[1]"}},
      {"optional_handle_list",
       {"ListOf{Maybe{" + handle_name(typed.of) + "}}",
        "c_handles(%, " + handle_name(typed.of) + ")[1]"}},
      {"int", {"Integer", "%"}},
      {"float", {"Real", "%"}},
      {"bool", {"Bool", "%"}},
      {"int_list", {"ListOf{Integer}", "c_list(" + element + ", %)[1]"}},
      {"float_list", {"ListOf{Real}", "c_list(" + element + ", %)[1]"}},
      {"per_axis", {"ListOf{Integer}", ""}},
      {"enum", enum_spelling(typed.of)},
      {"string", {"AbstractString", "%"}},
      {"path", {"AbstractString", "%"}},
      {"string_list", {"ListOf{AbstractString}", "c_strings(%)"}},
      {"bytes", {"DenseVector{UInt8}", "%"}},
      {"pointer", {"Ptr", "%"}},
      {"scalar", {"Number", "c_scalar(%)"}},
      {"struct", {"Raw." + typed.of, "c_struct(%)"}}};
  return by_kind.at(typed.kind);
}

// The type that c_call takes for it.
std::string result_spelling(const Parameter& result) {
  const Typed& typed = result.typed;
  if (typed.kind == "enum" && typed.of == "atg_dtype") return "DTypeResult";
  if (typed.kind == "enum" && typed.of == "atg_device") return "DeviceResult";
  const std::string borrowed = typed.count.empty() ? "BorrowedText" : "CountedText";
  const std::map<std::string, std::string> by_kind = {
      {"handle", handle_name(typed.of)},
      {"handle_list", "Vector{Tensor}"},
      {"int", typed.of == "uint64_t" ? "UInt64" : "IntResult{" + julia_type(typed.of) + "}"},
      {"enum", "EnumResult{:" + typed.of + "_names,Raw." + typed.of + "}"},
      {"string", result.ownership == "owned" ? "String" : borrowed},
      {"bytes", "Vector{UInt8}"},
      {"pointer", "Ptr{Cvoid}"},
      {"scalar", "Number"},
      {"struct", "Raw." + typed.of}};
  return by_kind.contains(typed.kind) ? by_kind.at(typed.kind) : julia_type(typed.of);
}

std::string value_literal(const Abi& abi, const Typed& typed, const Default::Value& value) {
  if (typed.kind == "bool" && std::holds_alternative<int64_t>(value))
    return literal(std::get<int64_t>(value) != 0);
  if (typed.kind != "enum") return literal(value);
  const std::string& name = constant_of(abi, typed.of, value).name;
  const auto members = members_of(abi, *find_named(abi.enums, typed.of));
  const auto member =
      std::ranges::find_if(members, [&](const auto& each) { return each.second.name == name; });
  return typed.of == "atg_device" ? quote(lower(member->first)) : ":" + lower(member->first);
}

// With its default, if it is a keyword.
std::string declared(const Abi& abi, const std::string& name, const Typed& typed,
                     const std::optional<Default>& fallback) {
  const std::string type = argument_spelling(typed).accepted;
  if (typed.optional) return identifier(name) + "::Maybe{" + type + "}=nothing";
  std::string accepted = typed.kind == "enum" && fallback ? "Maybe{" + type + "}" : type;
  // A flag in a struct is an integer in C, and 1 is as good as true.
  if (typed.kind == "bool" && typed.of != "bool") accepted = "Integer";
  return identifier(name) + "::" + accepted +
         (fallback ? "=" + value_literal(abi, typed, fallback->values.at(0)) : "");
}

std::string wrapper_name(const Form& form) {
  const Function& function = *form.function;
  const bool mutates = std::ranges::any_of(form.arguments, [](const Parameter* each) {
    return each->direction == "in_out" && each->typed.kind != "pointer";
  });
  return identifier(form.place.name) + (mutates || function.typed.modifies ? "!" : "");
}

std::string wrapper_body(const Abi& abi, const Form& form) {
  const Function& function = *form.function;
  Strings slots;
  Strings arguments;
  std::string before;
  for (const Parameter& parameter : function.parameters) {
    const std::string name = identifier(parameter.name);
    const Parameters arrays = arrays_counted_by(function, parameter);
    if (parameter.is_result() && parameter.typed.kind == "int_list") {
      before += "    " + name + " = Vector{" + julia_type(parameter.typed.of) +
                "}(undef, c_call(Raw." + parameter.typed.count + ", Csize_t, self))\n";
      return before + "    c_call(Raw." + function.name + ", Nothing, " + name + ", length(" +
             name + "), self)\n    " + name + "\n";
    }
    if (form.gives(parameter)) {
      slots.push_back(result_spelling(parameter));
    } else if (parameter.is_result()) {
      if (!parameter.typed.kind.empty()) arguments.emplace_back("nothing");
    } else if (!arrays.empty()) {
      Strings names;
      for (const Parameter* array : arrays) names.push_back(identifier(array->name));
      arguments.push_back("c_length(; " + join(names, ", ") + ")");
    } else if (parameter.typed.kind == "options") {
      const bool ranked = has_per_axis(*find_named(abi.structs, parameter.typed.of));
      arguments.push_back("c_" + place_in("", parameter.typed.of).name + "(" +
                          (ranked ? "c_rank(" + join(function.typed.rank, ", ") + ")" : "") + "; " +
                          name + "...)");
    } else {
      arguments.push_back(expand(argument_spelling(parameter.typed).pass, name, ""));
    }
  }
  const std::string raw = "Raw." + function.name;
  if (function.returns != "atg_error") {
    return wrap_list(
        function.returns == "const char*" ? "    unsafe_string(" + raw + "(" : "    " + raw + "(",
        arguments, function.returns == "const char*" ? "))" : ")");
  }
  if (slots.size() < 2) {
    arguments.insert(arguments.begin(), {raw, slots.empty() ? "Nothing" : slots.front()});
    return wrap_list("    c_call(", arguments, ")");
  }
  Strings labels;
  Strings wanted;
  for (const Parameter* result : form.results) {
    const int index = form.wanted_index(*result);
    labels.push_back(":" + (result->typed.label.empty() ? result->name : result->typed.label));
    wanted.push_back(index < 0 ? "true" : "wanted[" + std::to_string(index + 1) + "]");
  }
  arguments.insert(arguments.begin(),
                   {raw, "Tuple{" + join(slots, ",") + "}", "(" + join(wanted, ", ") + ")"});
  return wrap_list("    NamedTuple{(" + join(labels, ", ") + ")}(c_call_for(", arguments, "))");
}

std::string signature(const std::string& name, Strings positional, const Strings& keywords) {
  if (!keywords.empty()) {
    if (positional.empty()) positional.emplace_back();
    positional.back() += "; " + keywords.front();
    positional.insert(positional.end(), keywords.begin() + 1, keywords.end());
  }
  return wrap_list("function " + name + "(", positional, ")");
}

// The fields of an options struct are keywords of the function too.
std::string wrapper(const Abi& abi, const Form& form) {
  Strings positional;
  Strings keywords;
  std::string rest;
  std::string doc = form.doc();
  for (const Parameter* argument : form.arguments) {
    const Typed& typed = argument->typed;
    if (typed.kind == "options") {
      rest = argument->name + "...";
      doc += "\n\n" + find_named(abi.structs, typed.of)->doc + " These are keywords too:\n";
      for (const Field& field : find_named(abi.structs, typed.of)->fields) {
        if (!field.typed.kind.empty()) doc += "\n- `" + field.name + "`: " + field.doc;
      }
      continue;
    }
    (typed.optional || typed.default_value ? keywords : positional)
        .push_back(declared(abi, argument->name, typed, typed.default_value));
  }
  if (!form.wanted.empty()) {
    const std::string count = std::to_string(form.wanted.size());
    keywords.push_back("wanted::NTuple{" + count + ",Bool}=ntuple(Returns(true), " + count + ")");
  }
  if (!rest.empty()) keywords.push_back(rest);
  return "\n" + docstring(doc) + signature(wrapper_name(form), positional, keywords) +
         wrapper_body(abi, form) + "end\n";
}

std::string options_function(const Abi& abi, const Struct& type) {
  Strings keywords;
  Strings fields;
  for (const Field& field : type.fields) {
    if (field.typed.kind.empty()) continue;
    const std::string name = identifier(field.name);
    keywords.push_back(declared(abi, field.name, field.typed,
                                field.default_value.value_or(Default{false, {int64_t{0}}})));
    const std::string pass = field.typed.kind == "per_axis"
                                 ? "c_per_axis(rank - " + std::to_string(type.outer_axes) + ", " +
                                       std::to_string(field.count) + "; %)"
                                 : argument_spelling(field.typed).pass;
    fields.push_back(name + "=" + expand(pass, name, ""));
    if (find_named(type.fields, field.name + "_len") != nullptr)
      fields.push_back(field.name + "_len=c_length(; " + name + ")");
  }
  return "\n" +
         signature("c_" + place_in("", type.name).name,
                   has_per_axis(type) ? Strings{"rank"} : Strings{}, keywords) +
         wrap_list("    Lent(Raw." + type.name + "; ", fields, ")") + "end\n";
}

}  // namespace

std::string handle_types(const Abi& abi) {
  std::string text;
  for (const Typedef& handle : object_handles(abi)) {
    text += docstring(handle.doc) + "@handle " + handle_name(handle.name) + "\n\n";
  }
  return trim(text) + "\n";
}

std::string api(const Abi& abi) {
  Strings types;
  for (const Typedef& handle : object_handles(abi)) types.push_back(handle_name(handle.name));
  std::string text = wrap_list("using ..Atg: ", types, "");
  for (const Struct& type : abi.structs) text += type.is_options ? options_function(abi, type) : "";
  const auto place = [](const Function& function) { return place_in("", function.name); };
  for (const Form& form : forms_of(abi, {place, false, ""})) text += wrapper(abi, form);
  return text;
}

}  // namespace atggen::hosts::julia
