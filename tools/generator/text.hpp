// Text and files, for every stage.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace atggen {

using Strings = std::vector<std::string>;

// Contents by relative path.
using Files = std::map<std::string, std::string>;

std::string join(const Strings& parts, std::string_view separator);
Strings split(std::string_view text, char separator);
Strings words(std::string_view text);
std::string trim(std::string_view text);
std::string lower(std::string text);
std::string capitalised(std::string word);
std::string replace_all(std::string text, std::string_view from, std::string_view to);

// As a C string literal.
std::string quote(std::string_view text);

// The shortest spelling that reads back exactly, always with a point or an exponent.
std::string spell_double(double value);

// `opening`, the comma-separated items and `closing`, broken at 100 columns.
std::string wrap_list(const std::string& opening, const Strings& items, std::string_view closing);

// Words broken at 100 columns. The first line starts with `prefix`, the others with `continuation`.
std::string wrap_words(std::string_view text, std::string_view prefix,
                       std::string_view continuation);

// A `/** */` comment, which no text can close early.
std::string block_comment(const std::string& text);

std::string read_file(const std::filesystem::path& path);

// Lines without their ends, a byte-order mark, or the blank ones.
Strings read_lines(const std::filesystem::path& path);

// Leaves a file that is up to date untouched, so that nothing is rebuilt for it.
void write_files(const std::filesystem::path& folder, const Files& files);

Strings stale_files(const std::filesystem::path& folder, const Files& files);

}  // namespace atggen
