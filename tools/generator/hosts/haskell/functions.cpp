// The wrappers of the hand-written functions. C is Atg.Call, L is Atg.Internal.Lend, and R the raw
// ABI.
#include "hosts/haskell/modules.hpp"
#include "hosts/haskell/spelling.hpp"

namespace atggen::hosts::haskell {
namespace {

constexpr const char* kImports = R"(
import Data.ByteString (ByteString)
import qualified Data.ByteString as Bytes
import Foreign
import Foreign.C.Types

import qualified Atg.Call as C
import qualified Atg.Generated.Raw as R
import qualified Atg.Generated.Types as R
import qualified Atg.Internal.Error as L
import Atg.Internal.Handle (Generator, Owned, Tensor)
import qualified Atg.Internal.Handle as L
import qualified Atg.Internal.Lend as L
import Atg.Internal.Option (Option, type (:::))
import qualified Atg.Internal.Option as O
import Atg.Internal.Scalar (Scalar)
import qualified Atg.Internal.Scalar as L
)";

const Strings kPragmas = {"LANGUAGE DataKinds, ExplicitNamespaces, TypeOperators",
                          "OPTIONS_GHC -O0 -Wno-unused-imports"};

std::string type_of(const Abi& abi, const std::string& c_name) {
  const Struct* type = find_named(abi.structs, c_name);
  if (find_named(abi.handles, c_name) != nullptr) return type_name(c_name);
  if (type != nullptr || find_named(abi.enums, c_name) != nullptr) return "R." + type_name(c_name);
  if (c_name == "double") return "Double";
  return c_name == "uint64_t" ? "Word64" : "Int";
}

// A Haskell type, and the function that lends C its form of such a value, as `with` does.
struct Lent {
  std::string type;
  std::string lender;
};

Lent lent(const Abi& abi, const Typed& typed) {
  const Typedef* handle = find_named(abi.handles, typed.of);
  const std::string number = typed.of == "uint64_t" ? "L.plain" : "L.integer";
  const std::map<std::string, Lent> by_kind = {
      {"handle", {"#", handle != nullptr && handle->borrowed ? "L.plain" : "L.withHandle"}},
      {"handle_list", {"[#]", "(L.list L.withHandle)"}},
      {"optional_handle_list", {"[Maybe #]", "(L.list (maybeWith L.withHandle))"}},
      {"int", {"#", number}},
      {"float", {"#", "L.plain"}},
      {"bool", {"Bool", "L.flag"}},
      {"int_list", {"[#]", "(L.list " + number + ")"}},
      {"per_axis", {"[#]", ""}},
      {"float_list", {"[#]", "(L.list L.plain)"}},
      {"enum", {"#", "L.plain"}},
      {"string", {"String", "L.withText"}},
      {"path", {"FilePath", "L.withText"}},
      {"string_list", {"[String]", "(L.list L.withText)"}},
      {"bytes", {"ByteString", "L.bytes"}},
      {"pointer", {"Ptr ()", "L.plain"}},
      {"scalar", {"Scalar", "(with . L.toRaw)"}},
      {"struct", {"#", "with"}},
      {"options", {"[Option " + type_name(typed.of) + "]", ""}}};
  const Lent& found = by_kind.at(typed.kind);
  return {expand(found.type, "", type_of(abi, typed.of)), found.lender};
}

std::string length_of(const Parameter& array, const std::string& value) {
  const std::string length = array.typed.kind == "bytes" ? "Bytes.length" : "length";
  return "(" + (array.typed.optional ? "maybe 0 " + length : length) + " " + value + ")";
}

// A prime keeps it from hiding any function.
std::string variable(const Parameter& parameter) { return value_name(parameter.name + "'"); }

std::string rank_of(const Function& function) {
  Strings tensors;
  for (const std::string& name : function.typed.rank) {
    const Parameter& parameter = parameter_named(function, name);
    if (!parameter.length.empty())
      return " (pure " + length_of(parameter, variable(parameter)) + ")";
    tensors.push_back((parameter.typed.optional ? "" : "Just ") + variable(parameter));
  }
  return tensors.empty() ? "" : " (L.rankOf [" + join(tensors, ", ") + "])";
}

Lent argument(const Abi& abi, const Function& function, const Typed& typed) {
  Lent required = lent(abi, typed);
  if (typed.kind == "options")
    return {required.type, "(lend" + type_name(typed.of) + rank_of(function) + ")"};
  if (!typed.optional) return required;
  const std::string lender = typed.kind == "enum" ? "(L.plain . maybe (" + required.type + " 0) id)"
                             : typed.kind == "pointer" ? "L.plain"
                                                       : "(maybeWith " + required.lender + ")";
  return {typed.kind == "pointer" ? required.type : "Maybe " + atom(required.type), lender};
}

// A Haskell type, and the Result that receives it.
Lent received(const Abi& abi, const Form& form, const Parameter& result) {
  const Typed& typed = result.typed;
  const Typedef* handle = find_named(abi.handles, typed.of);
  const std::string owner =
      handle != nullptr && handle->release_blocks ? "C.aHandleToRelease" : "C.aHandle";
  const std::string borrowed = typed.count.empty() ? "C.aBorrowedString" : "C.aCountedString";
  const std::map<std::string, std::string> by_kind = {
      {"handle", typed.of == "atg_tensor" ? "C.aTensor" : owner},
      {"handle_list", "C.someTensors"},
      {"int", typed.of == "uint64_t" ? "C.aValue" : "C.anInt"},
      {"bool", "C.aBool"},
      {"int_list", "(C.someInts count)"},
      {"string", result.ownership == "owned" ? "C.aString" : borrowed},
      {"bytes", "C.someBytes"},
      {"scalar", "C.aScalar"},
      {"struct", "(C.aStruct R.default" + type_name(typed.of) + ")"}};
  Lent taken{lent(abi, typed).type,
             by_kind.contains(typed.kind) ? by_kind.at(typed.kind) : "C.aValue"};
  if (typed.optional || form.wanted_index(result) >= 0) taken.type = "Maybe " + atom(taken.type);
  if (typed.optional) {
    taken.lender = std::string(typed.kind == "string" ? "(L.ifAny" : "(L.ifDefined") + " <$> " +
                   taken.lender + ")";
  }
  if (typed.on_request) {
    const std::string wanted = form.wanted_index(result) >= 0 ? variable(result) : "False";
    if (wanted != "False" || !form.gives(result))
      taken.lender = "(C.onlyIf " + wanted + " " + taken.lender + ")";
    if (wanted != "False") taken.lender = "((>>= L.ifDefined) <$> " + taken.lender + ")";
  }
  return taken;
}

std::string receiver_of(const Abi& abi, const Form& form) {
  std::string patterns;
  std::string chain;
  Strings kept;
  for (const Parameter& result : form.function->parameters) {
    if (!result.is_result() || result.typed.kind.empty()) continue;
    if (form.gives(result)) kept.push_back("r" + std::to_string(kept.size()));
    patterns += (form.gives(result) ? kept.back() : "_") + " ";
    chain += " `C.next` " + received(abi, form, result).lender;
  }
  return chain.empty() ? "C.nothing"
                       : "(C.gather (\\" + patterns + "-> " + tuple(kept) + ")" + chain + ")";
}

std::string given_value(const Abi& abi, const Form& form, const Parameter& parameter) {
  if (form.takes(parameter)) return variable(parameter);
  const Default::Value& value = parameter.typed.default_value.value().values.at(0);
  if (parameter.typed.kind != "enum") return atom(literal(value));
  return "R." + type_name(constant_of(abi, parameter.typed.of, value).name);
}

std::string statements(const Abi& abi, const Form& form) {
  const Function& function = *form.function;
  std::string before;
  std::string steps;
  std::string direct = "R." + function.name;
  for (const Parameter& parameter : function.parameters) {
    const Parameters arrays = arrays_counted_by(function, parameter);
    if (parameter.typed.kind == "int_list" && parameter.is_result()) {
      before +=
          "  count <- C.run (C.returns C.anInt R." + parameter.typed.count + " `C.handle` self')\n";
    }
    if (parameter.is_result() || (!arrays.empty() && arrays.front()->is_result())) continue;
    if (arrays.empty()) {
      const std::string value = given_value(abi, form, parameter);
      steps += "    `L.and` L.as " + argument(abi, function, parameter.typed).lender + " " + value +
               "\n";
      direct += " " + value;
      continue;
    }
    const std::string length = length_of(*arrays.front(), variable(*arrays.front()));
    steps += "    `L.and` L.as L.integer " + length + "\n";
    for (size_t i = 1; i < arrays.size(); ++i) {
      before += "  " + std::string(arrays[i]->typed.optional ? "mapM_ " : "") +
                "(L.requireLength " + quote(arrays[i]->name) + " " + length + ") " +
                variable(*arrays[i]) + "\n";
    }
  }
  if (function.returns == "const char*") return "  " + direct + " >>= L.peekText\n";
  if (function.returns == "void") return "  " + direct + "\n";
  if (function.returns != "atg_error") return "  fromIntegral <$> " + direct + "\n";
  return before + "  C.run $ C.returns " + receiver_of(abi, form) + " R." + function.name + "\n" +
         steps;
}

std::string wrapper(const Abi& abi, const Form& form) {
  const Function& function = *form.function;
  const std::string name = value_name(form.place.name);
  Strings lines;
  Strings variables = {name};
  for (const Parameter* parameter : form.arguments) {
    lines.push_back(argument(abi, function, parameter->typed).type + " -- ^ " + parameter->name);
    variables.push_back(variable(*parameter));
  }
  Strings flags;
  for (const Parameter* result : form.wanted) flags.push_back(variable(*result));
  if (!flags.empty()) {
    lines.push_back(tuple(Strings(flags.size(), "Bool")) + " -- ^ wanted");
    variables.push_back(tuple(flags));
  }
  Strings results;
  for (const Parameter* result : form.results) results.push_back(received(abi, form, *result).type);
  if (function.returns != "atg_error" && function.returns != "void") {
    results = {function.returns == "const char*" ? "String" : type_of(abi, function.returns)};
  }
  lines.push_back("IO " + (results.size() == 1 ? atom(results[0]) : tuple(results)));
  return "\n" + haddock(form.doc()) + name + "\n  :: " + join(lines, "\n  -> ") + "\n" +
         join(variables, " ") + " = do\n" + statements(abi, form);
}

// The options' names and types, and the function that lends C their struct.
std::string options_type(const Abi& abi, const Struct& type) {
  const std::string name = type_name(type.name);
  Strings options;
  std::string described;
  std::string steps;
  for (const Field& field : type.fields) {
    if (field.typed.kind.empty()) continue;
    const Lent form = lent(abi, field.typed);
    const std::string given = " (O.at " + std::to_string(options.size()) + " o" + " :: Maybe " +
                              atom(form.type) + ") $\n";
    const auto place = [&](const Field& at) {
      return "(plusPtr p " + std::to_string(at.offset) + " :: Ptr " +
             atom(qualified_raw_type(abi, at.type)) + ")";
    };
    options.push_back(quote(value_name(field.name)) + " ::: " + form.type);
    described += "--\n" + haddock_item(value_name(field.name), field.doc);
    steps += field.typed.kind == "per_axis"
                 ? "  L.perAxis " + quote(value_name(field.name)) + " (subtract " +
                       std::to_string(type.outer_axes) + " <$> rank) " + place(field) + given
                 : "  L.field " + place(field) + " " + form.lender + given;
    if (const Field* length = find_named(type.fields, field.name + "_len")) {
      steps += "  L.field " + place(*length) + " (L.integer . length)" + given;
    }
  }
  const bool ranked = has_per_axis(type);
  return "\n" + haddock(type.doc) + described + "type " + name + " =\n  '[ " +
         join(options, "\n   , ") + "\n   ]\n\n" + "lend" + name +
         " :: " + (ranked ? "IO Int -> " : "") + "[Option " + name + "] -> (Ptr R." + name +
         " -> IO r) -> IO r\n" + "lend" + name + (ranked ? " rank" : "") +
         " o use = with R.default" + name + " $ \\p ->\n" + steps + "  use p\n";
}

}  // namespace

std::string api_module(const Abi& abi, const std::vector<Form>& forms) {
  Strings exports;
  std::string body;
  for (const Typedef& handle : object_handles(abi)) {
    const std::string name = type_name(handle.name);
    exports.push_back(name);
    if (name == "Tensor" || name == "Generator") continue;
    body += "\n" +
            haddock(handle.doc + (handle.release_blocks
                                      ? " The collector never releases it, so call release."
                                      : "")) +
            "type " + name + " = " + (handle.borrowed ? "Ptr R." : "Owned R.") + name + "Object\n";
  }
  for (const Typedef& type : abi.enums) exports.push_back("R." + type_name(type.name) + " (..)");
  for (const Struct& type : abi.structs) {
    if (!type.is_options) continue;
    exports.push_back(type_name(type.name));
    body += options_type(abi, type);
  }
  for (const Form& form : forms) {
    if (form.is_alias) continue;
    exports.push_back(value_name(form.place.name));
    body += wrapper(abi, form);
  }
  return preamble(kPragmas, "The functions of Atg.Api.") + "module Atg.Generated.Api\n  ( " +
         join(exports, "\n  , ") + "\n  ) where\n" + kImports + body;
}

std::string released_module(const Abi& abi, const std::vector<Form>& forms) {
  Strings types;
  for (const Typedef& handle : object_handles(abi)) types.push_back(type_name(handle.name));
  std::string body;
  for (const Form& form : forms) body += form.is_alias ? wrapper(abi, form) : "";
  return preamble(kPragmas,
                  "Functions of Atg.Api under the names that the other modules give them.") +
         "module Atg.Generated.Released where\n" + kImports +
         wrap_list("import Atg.Generated.Api (", types, ")") + body;
}

}  // namespace atggen::hosts::haskell
