#include "read/doc_comment.hpp"

#include <stdexcept>

namespace atggen {

DocComment::DocComment(std::string_view inside) {
  Strings prose;
  for (const std::string& line : split(inside, '\n')) {
    Strings parts = words(line);
    if (!parts.empty() && parts.front() == "*") parts.erase(parts.begin());
    if (!parts.empty() && parts.front().starts_with('@')) {
      tags_.push_back(parts);
    } else {
      prose.insert(prose.end(), parts.begin(), parts.end());
    }
  }
  text_ = join(prose, " ");
}

std::vector<Strings> DocComment::take_lines(const std::string& tag) {
  std::vector<Strings> taken;
  for (const Strings& line : tags_) {
    if (line.front() == tag) taken.emplace_back(line.begin() + 1, line.end());
  }
  std::erase_if(tags_, [&](const Strings& line) { return line.front() == tag; });
  return taken;
}

Strings DocComment::take_words(const std::string& tag) {
  Strings taken;
  for (const Strings& line : take_lines(tag)) taken.insert(taken.end(), line.begin(), line.end());
  return taken;
}

void DocComment::refuse_leftover_tags() const {
  if (!tags_.empty()) throw std::runtime_error("unknown tag " + tags_.front().front());
}

}  // namespace atggen
