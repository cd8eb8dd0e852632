#pragma once

#include <map>

#include "tests/bench/drive/club.h"

namespace baize::bench {

/// A NATS server and one worker, on a database that is already there.
class Core {
 public:
  Core(const Settings& settings, std::string postgres);

  /// Enrols the club, and serves it again with `--sync`.
  void take_on(Club& club);
  /// The last position that Core has committed, by venue code.
  std::map<std::string, std::int64_t> positions();

  [[nodiscard]] Process& worker() { return *worker_; }
  [[nodiscard]] Process& broker() { return *broker_; }

 private:
  std::string run(std::vector<std::string> words);

  const Settings& settings_;
  std::string postgres_;
  std::string nats_;
  std::uint16_t port_;
  std::string key_;
  std::string token_;
  std::optional<Process> broker_;
  std::optional<Process> worker_;
  simdjson::dom::parser parser_;
};

}  // namespace baize::bench
