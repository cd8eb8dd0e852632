#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/club.h"

namespace baize::bench {

/// Commands that go in one request, each with an idempotency key of its own.
class Batch {
 public:
  void add(std::string_view method, std::string_view path, std::string_view body);
  /// Returns each command's `data`.
  simdjson::dom::array commit(Club& club) const;

 private:
  std::vector<std::string> commands_;
};

/// Posts so many things that need only a name, and returns their ids.
std::vector<std::string> create_many(Club& club, std::string_view path, std::string_view name,
                                     std::size_t count);

}  // namespace baize::bench
