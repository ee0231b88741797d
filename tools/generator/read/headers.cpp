#include "read/headers.hpp"

#include <set>
#include <stdexcept>

#include "model/wrapping.hpp"
#include "read/declarations.hpp"

namespace atggen {
namespace {

class HeaderReader {
 public:
  HeaderReader(const std::filesystem::path& path, Interface& interface)
      : header_(path.filename()), source_(read_file(path)), rest_(source_), interface_(interface) {}

  void read() {
    try {
      read_opening_comment();
      while (skip_comments()) {
        read_item();
        finish_item();
      }
    } catch (const std::exception& error) {
      throw std::runtime_error(header_ + ", at `" + item_ + "`: " + error.what());
    }
  }

 private:
  void read_opening_comment() {
    Strings lines;
    if (!rest_.starts_with("/**") && consume("/*")) lines = split(take_until("*/"), '\n');
    for (std::string& line : lines) line = trim(line.starts_with(" *") ? line.substr(2) : line);
    interface_.headers.push_back({header_, trim(join(lines, "\n"))});
  }

  // False at the end of the file. Keeps the last doc comment for the item that follows.
  bool skip_comments() {
    for (;;) {
      rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
      if (consume("/**")) {
        doc_ = DocComment(take_until("*/"));
      } else if (consume("/*")) {
        take_until("*/");
      } else {
        return !rest_.empty();
      }
    }
  }

  bool consume(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }

  std::string_view take_until(std::string_view end) {
    const size_t at = rest_.find(end);
    if (at == std::string_view::npos) throw std::runtime_error("expected " + quote(end));
    const std::string_view taken = rest_.substr(0, at);
    rest_.remove_prefix(at + end.size());
    return taken;
  }

  const std::string& take_item(std::string_view end) {
    item_ = join(words(take_until(end)), " ");
    return item_;
  }

  void finish_item() {
    doc_.refuse_leftover_tags();
    doc_ = {};
  }

  void read_item() {
    if (consume("#")) {
      read_directive(words(take_item("\n")));
    } else if (consume("typedef struct {")) {
      read_struct();
    } else if (consume("typedef ")) {
      read_typedef(take_item(";"));
    } else if (consume("ATG_API ")) {
      Function function = parse_function(take_item(";"), doc_);
      function.header = header_;
      interface_.add_functions({function});
    } else {
      take_item("\n");
      throw std::runtime_error("not a declaration that the generator can describe");
    }
  }

  // A constant belongs to the integer typedef above it.
  void read_directive(const Strings& parts) {
    const bool guard_or_api = parts.size() < 3 || parts[1] == "ATG_API";
    if (parts.at(0) != "define" || guard_or_api) return;
    size_t used = 0;
    const int64_t value = std::stoll(parts[2], &used);
    if (parts.size() > 3 || used != parts[2].size()) throw std::runtime_error("expected a number");
    interface_.constants.push_back(
        {parts[1], value, open_enum_, doc_.text(), doc_.take_flag("@changes")});
  }

  void read_typedef(const std::string& declaration) {
    open_enum_.clear();
    if (const size_t pointer = declaration.find("(*"); pointer != std::string::npos) {
      std::string plain = declaration;
      plain.erase(plain.find(')'), 1).replace(pointer, 2, " ");
      interface_.callbacks.push_back(parse_function(plain, doc_));
      interface_.callbacks.back().header = header_;
      return;
    }
    const Field alias = parse_field(declaration, doc_);
    if (alias.c_type == "struct " + alias.name + "_handle*") {
      read_handle({alias.name, alias.c_type, alias.doc, header_});
    } else if (alias.c_type == "int32_t" || alias.c_type == "int64_t") {
      interface_.enums.push_back({alias.name, alias.c_type, alias.doc, header_});
      open_enum_ = alias.name;
    } else {
      throw std::runtime_error("a typedef is a handle, an integer, a callback or a struct");
    }
  }

  std::string take_word(const std::string& tag, const std::string& fallback) {
    const Strings given = doc_.take_words(tag);
    return given.empty() ? fallback : join(given, " ");
  }

  void read_handle(const Typedef& type) {
    const Handle handle{type,
                        take_word("@prefix", type.name) + "_",
                        take_word("@threads", "local"),
                        doc_.take_flag("@borrowed"),
                        doc_.take_flag("@release_blocks"),
                        doc_.take_flag("@must_use")};
    if (!std::set<std::string>{"shared", "movable", "local"}.contains(handle.threads)) {
      throw std::runtime_error("@threads takes shared, movable or local");
    }
    interface_.handles.push_back(handle);
  }

  void read_struct() {
    open_enum_.clear();
    Struct type;
    type.doc = doc_.text();
    type.header = header_;
    type.outer_axes = std::stoi(take_word("@outer_axes", "0"));
    for (finish_item(); skip_comments() && !consume("}"); finish_item()) {
      type.fields.push_back(parse_field(take_item(";"), doc_));
    }
    type.name = take_item(";");
    interface_.structs.push_back(type);
  }

  std::string header_;
  std::string source_;
  std::string_view rest_;
  Interface& interface_;
  DocComment doc_;
  std::string item_;
  std::string open_enum_;
};

}  // namespace

Interface read_headers(const std::filesystem::path& folder) {
  const std::set<std::filesystem::path> paths(std::filesystem::directory_iterator(folder), {});
  Interface interface;
  for (const std::filesystem::path& path : paths) {
    if (path.extension() == ".h") {
      HeaderReader(path, interface).read();
    }
  }
  for (Struct& type : interface.structs) lay_out(type, interface);
  for (const Function& function : interface.functions) check_portable(function, interface);
  for (const Function& callback : interface.callbacks) check_portable(callback, interface);
  derive_wrapping(interface);
  return interface;
}

}  // namespace atggen
