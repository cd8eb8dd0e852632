#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tests/bench/drive/club.h"

namespace baize::bench {

/// Commands that go in one request, each with an idempotency key of its own.
class Batch {
 public:
  Batch& add(std::string_view method, std::string_view path, std::string_view body);

  /// The body is given without its outer braces.
  template <class... Values>
  Batch& post(std::string_view path, fmt::format_string<Values...> fields, Values&&... values) {
    return add("POST", path, "{" + fmt::format(fields, std::forward<Values>(values)...) + "}");
  }
  Batch& post(std::string_view path) { return add("POST", path, "{}"); }

  /// Will be given the reply to the command that was added last. It must not call the club.
  void then(std::function<void(Data)> take);

  /// Sends what has been added, if anything, and is then empty.
  void commit(Club& club);

 private:
  std::string commands_;
  std::vector<std::function<void(Data)>> takers_;
};

/// Posts so many things that need only a name, and returns their ids.
std::vector<std::string> create_many(Club& club, std::string_view path, std::string_view name,
                                     std::size_t count);

}  // namespace baize::bench
