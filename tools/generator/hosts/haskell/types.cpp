// Handles, constants, structs and callbacks.
#include "hosts/haskell/modules.hpp"
#include "hosts/haskell/spelling.hpp"

namespace atggen::hosts::haskell {
namespace {

struct Module {
  Strings exports;
  std::string body;
};

void add_handle(Module& out, const Typedef& handle) {
  const std::string name = type_name(handle.name) + "Object";
  out.exports.push_back(name);
  out.body += haddock(handle.doc) + "data " + name + "\n\n";
}

void add_number(Module& out, const Constant& constant) {
  const std::string name = "atg" + type_name(constant.name);
  out.exports.push_back(name);
  out.body += haddock(constant.doc) + name + " :: Num a => a\n" + name + " = " +
              literal(constant.value) + "\n\n";
}

// A newtype with patterns, not a data type, since a later library may give values that we lack.
void add_enum(Module& out, const Abi& abi, const Typedef& type) {
  const std::string name = type_name(type.name);
  out.body += haddock(type.doc) + "newtype " + name + " = " + name + " " +
              raw_type(abi, type.type) + "\n  deriving (Eq, Ord, Storable)\n\n";
  Strings members = {".."};
  std::string shown;
  for (const Constant& constant : abi.constants) {
    if (constant.enum_name != type.name) continue;
    const std::string pattern = type_name(constant.name);
    members.push_back(pattern);
    out.body += haddock(constant.doc) + "pattern " + pattern + " :: " + name + "\npattern " +
                pattern + " = " + name + " " + atom(literal(constant.value)) + "\n\n";
    shown += "  showsPrec _ " + pattern + " = showString " + quote(pattern) + "\n";
  }
  out.exports.push_back(name + " (" + join(members, ", ") + ")");
  out.body += "instance Show " + name + " where\n" + shown + "  showsPrec d (" + name +
              " n) = showParen (d > 10) (showString " + quote(name + " ") +
              " . showsPrec 11 n)\n\n";
}

void add_callback(Module& out, const Abi& abi, const Function& callback) {
  const std::string name = type_name(callback.name);
  out.exports.insert(out.exports.end(), {name, "wrap" + name});
  out.body += haddock(callback.doc) + "type " + name + " = " + raw_signature(abi, callback) +
              "\n\n-- | A C pointer to such a function.\nforeign import ccall \"wrapper\" wrap" +
              name + " :: " + name + " -> IO (FunPtr " + name + ")\n\n";
}

std::string element_default(const Abi& abi, const Field& field, size_t index) {
  const std::string type = raw_type(abi, field.type);
  if (type.starts_with("Ptr ")) return "nullPtr";
  if (type.starts_with("FunPtr ")) return "nullFunPtr";
  if (find_named(abi.structs, field.type) != nullptr) return "default" + type;
  std::string number = "0";
  if (field.default_value && !field.default_value->values.empty()) {
    const auto& values = field.default_value->values;
    number = literal(values[std::min(index, values.size() - 1)]);
  }
  if (number == "True" || number == "False") return "fromBool " + number;
  return find_named(abi.enums, field.type) != nullptr ? type + " " + atom(number) : number;
}

std::string field_default(const Abi& abi, const Field& field) {
  if (field.count == 0) return element_default(abi, field, 0);
  Strings elements;
  for (size_t i = 0; i < field.count; ++i) elements.push_back(element_default(abi, field, i));
  return "[" + join(elements, ", ") + "]";
}

// What one field adds to each part of its struct's declarations.
struct Record {
  Strings declarations;
  Strings defaults;
  std::string peeks;
  std::string pokes;
};

void add_field(Record& record, const Abi& abi, const Struct& owner, const Field& field) {
  const std::string offset = std::to_string(field.offset);
  if (field.name == "reserved") return;
  if (field.name == "struct_size") {
    record.pokes += "    pokeByteOff p " + offset + " (fromIntegral (sizeOf x) :: CSize)\n";
    return;
  }
  const std::string name = value_name(replace_all(owner.name, "_options", "") + "_" + field.name);
  const std::string type = raw_type(abi, field.type);
  record.declarations.push_back(haddock(field.doc, "    ") + "    " + name +
                                " :: " + (field.count == 0 ? type : "[" + type + "]"));
  record.defaults.push_back("    " + name + " = " + field_default(abi, field));
  if (field.count == 0) {
    record.peeks += "\n    <*> peekByteOff p " + offset;
    record.pokes += "    pokeByteOff p " + offset + " (" + name + " x)\n";
    return;
  }
  const std::string count = std::to_string(field.count);
  const std::string start = "(p `plusPtr` " + offset + ")";
  record.peeks += "\n    <*> peekArray " + count + " " + start;
  record.pokes += "    pokeArray " + start + " (take " + count + " (" + name + " x))\n";
}

// The record leaves out struct_size and reserved, which poke fills in.
void add_struct(Module& out, const Abi& abi, const Struct& type) {
  const std::string name = type_name(type.name);
  Record record;
  for (const Field& field : type.fields) add_field(record, abi, type, field);
  out.exports.insert(out.exports.end(), {name + " (..)", "default" + name});
  out.body += haddock(type.doc) + "data " + name + " = " + name + "\n  {\n" +
              join(record.declarations, ",\n") + "\n  }\n  deriving (Eq, Show)\n\n";
  out.body += "-- | Every field at its default.\ndefault" + name + " :: " + name + "\ndefault" +
              name + " = " + name + "\n  {\n" + join(record.defaults, ",\n") + "\n  }\n\n";
  out.body += "instance Storable " + name + " where\n  sizeOf _ = " + std::to_string(type.size) +
              "\n  alignment _ = 8\n  peek p = pure " + name + record.peeks +
              "\n  poke p x = do\n    fillBytes p 0 (sizeOf x)\n" + record.pokes + "\n";
}

}  // namespace

std::string types_module(const Abi& abi) {
  Module out;
  for (const Typedef& handle : abi.handles) add_handle(out, handle);
  for (const Constant& constant : abi.constants) {
    if (constant.enum_name.empty()) add_number(out, constant);
  }
  for (const Typedef& type : abi.enums) add_enum(out, abi, type);
  for (const Function& callback : abi.callbacks) add_callback(out, abi, callback);
  for (const Struct& type : abi.structs) add_struct(out, abi, type);
  return preamble({"LANGUAGE GeneralizedNewtypeDeriving, PatternSynonyms",
                   "OPTIONS_GHC -O0 -fno-ignore-interface-pragmas"},
                  "The types and constants of the C ABI.") +
         "module Atg.Generated.Types\n  ( " + join(out.exports, "\n  , ") +
         "\n  ) where\n\nimport Foreign\nimport Foreign.C.Types\n\n" + trim(out.body) + "\n";
}

}  // namespace atggen::hosts::haskell
