#include "tests/bench/drive/batch.h"

#include <fmt/compile.h>

#include <iterator>

#include "tests/bench/drive/load.h"

namespace baize::bench {

Batch& Batch::add(std::string_view method, std::string_view path, std::string_view body) {
  commands_ += takers_.empty() ? R"({"commands":[)" : ",";
  fmt::format_to(std::back_inserter(commands_),
                 FMT_COMPILE(R"({{"method":"{}","path":"{}","idempotency_key":"{}","body":{}}})"),
                 method, path, fresh_key(), body);
  takers_.emplace_back();
  return *this;
}

void Batch::then(std::function<void(Data)> take) { takers_.back() = std::move(take); }

void Batch::commit(Club& club) {
  if (takers_.empty()) return;
  const Data reply = club.call("POST", "/api/v1/batch", std::exchange(commands_, {}) + "]}");
  const auto takers = std::exchange(takers_, {});
  std::size_t index = 0;
  for (const Data result : reply["results"]) {
    if (const auto& take = takers.at(index++)) take(result);
  }
}

std::vector<std::string> create_many(Club& club, std::string_view path, std::string_view name,
                                     std::size_t count) {
  constexpr std::size_t at_once = 5000;
  std::vector<std::string> ids;
  Batch batch;
  for (std::size_t number = 1; number <= count; ++number) {
    batch.post(path, R"("name":"{} {}")", name, number).then([&](Data made) {
      ids.push_back(text_of(made["id"]));
    });
    if (number % at_once == 0 || number == count) batch.commit(club);
  }
  return ids;
}

}  // namespace baize::bench
