#include "tests/bench/batch.h"

#include <fmt/ranges.h>

#include "tests/bench/load.h"

namespace baize::bench {

void Batch::add(std::string_view method, std::string_view path, std::string_view body) {
  commands_.push_back(
      fmt::format(R"({{"method":"{}","path":"{}","idempotency_key":"{}","body":{}}})", method, path,
                  fresh_key(), body));
}

simdjson::dom::array Batch::commit(Club& club) const {
  const std::string body = fmt::format(R"({{"commands":[{}]}})", fmt::join(commands_, ","));
  return club.call("POST", "/api/v1/batch", body)["results"];
}

std::vector<std::string> create_many(Club& club, std::string_view path, std::string_view name,
                                     std::size_t count) {
  Batch batch;
  for (std::size_t number = 1; number <= count; ++number) {
    batch.add("POST", path, fmt::format(R"({{"name":"{} {}"}})", name, number));
  }
  std::vector<std::string> ids;
  for (const auto made : batch.commit(club)) ids.emplace_back(made["id"].get_string().value());
  return ids;
}

}  // namespace baize::bench
