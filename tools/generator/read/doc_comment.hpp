#pragma once

#include <string>
#include <vector>

#include "text.hpp"

namespace atggen {

// A `/** */` comment: its prose, and its `@tag word...` lines.
class DocComment {
 public:
  DocComment() = default;
  explicit DocComment(std::string_view inside);

  const std::string& text() const { return text_; }

  // Each of these removes the lines with that tag.
  std::vector<Strings> take_lines(const std::string& tag);
  Strings take_words(const std::string& tag);
  bool take_flag(const std::string& tag) { return !take_lines(tag).empty(); }

  // A tag that nothing took is misspelled or misplaced.
  void refuse_leftover_tags() const;

 private:
  std::string text_;
  std::vector<Strings> tags_;
};

}  // namespace atggen
