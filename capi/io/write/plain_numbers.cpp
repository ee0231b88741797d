#include "io/write/plain_numbers.hpp"

#include <clocale>
#include <locale>
#include <mutex>
#include <optional>
#include <string>

#include "boundary/immortal.hpp"

namespace libatg {
namespace {

// The last of the saves that overlap puts the locale back.
struct SetAsideLocale {
  std::mutex mutex;
  int saves = 0;
  std::optional<std::locale> hosts;
};

}  // namespace

PlainNumbers::PlainNumbers() {
  auto& aside = immortal<SetAsideLocale>();
  const std::lock_guard lock(aside.mutex);
  const std::locale current;
  const auto& marks = std::use_facet<std::numpunct<char>>(current);
  if (!marks.grouping().empty() || marks.decimal_point() != '.') {
    // It has no name, so C's locale stays as it is.
    aside.hosts = std::locale::global(std::locale(current, new std::numpunct<char>));
  }
  ++aside.saves;
}

PlainNumbers::~PlainNumbers() {
  auto& aside = immortal<SetAsideLocale>();
  const std::lock_guard lock(aside.mutex);
  if (--aside.saves > 0 || !aside.hosts) return;
  // A locale with a name becomes C's too, which the host may have set differently.
  const std::string of_c = std::setlocale(LC_ALL, nullptr);
  std::locale::global(*aside.hosts);
  if (of_c != std::setlocale(LC_ALL, nullptr)) std::setlocale(LC_ALL, of_c.c_str());
  aside.hosts.reset();
}

}  // namespace libatg
