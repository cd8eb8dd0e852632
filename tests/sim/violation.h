#pragma once

#include <fmt/core.h>

#include <stdexcept>

namespace baize::sim {

/// A promise was broken.
class Violation : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Parts>
void require(bool holds, fmt::format_string<Parts...> otherwise, Parts&&... parts) {
  if (!holds) throw Violation(fmt::format(otherwise, std::forward<Parts>(parts)...));
}

}  // namespace baize::sim
