#include "io/parse/remarks.hpp"

#include "io/parse/bad_file.hpp"

namespace libatg {
namespace {

std::string shown(const std::string& name) { return in_quotes(name); }

std::string shown(const std::pair<const std::string, std::string>& left_out) {
  return in_quotes(left_out.first) + " (" + left_out.second + ")";
}

template <class Items>
void add_remark(std::string& text, std::string_view opening, const Items& items) {
  constexpr size_t kMaxShown = 100;
  if (items.empty()) return;
  text += (text.empty() ? "" : "; ") + as_text(opening);
  size_t count = 0;
  for (auto item = items.begin(); item != items.end() && count < kMaxShown; ++item) {
    text += (count++ > 0 ? ", " : " ") + shown(*item);
  }
  if (count < items.size()) text += " and " + as_text(items.size() - count) + " more";
}

}  // namespace

void Remarks::merge(Remarks other) {
  foreign_classes.merge(other.foreign_classes);
  left_out.merge(other.left_out);
  renamed.merge(other.renamed);
}

std::string Remarks::warning() const {
  std::string text;
  add_remark(text, "read as plain data, without running their code:", foreign_classes);
  add_remark(text, "left out, since no tensor can hold them:", left_out);
  add_remark(text, "renamed, since an earlier tensor has the name:", renamed);
  return text;
}

}  // namespace libatg
