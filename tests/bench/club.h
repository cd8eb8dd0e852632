#pragma once

#include <simdjson.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/measure.h"
#include "tests/bench/process.h"

namespace baize::bench {

/// A new data directory, driven from outside through the real command line and server.
class Club {
 public:
  /// Creates the books and starts serving them.
  Club(const Settings& settings, std::string_view name);

  /// Runs a subcommand on these books and returns its stdout.
  std::string run(std::vector<std::string> words);
  /// Returns the reply's `data`, which lasts until the next call. Throws on a refusal.
  simdjson::dom::element call(std::string_view method, std::string_view path,
                              std::string_view body = {});
  /// Posts, and returns the id of what was made.
  std::string create(std::string_view path, std::string_view body);
  void stop_serving();

  [[nodiscard]] const std::filesystem::path& data() const { return data_; }
  [[nodiscard]] std::uint16_t port() const { return port_; }
  [[nodiscard]] const std::string& token() const { return token_; }
  /// The last position that a call's reply reflected.
  [[nodiscard]] std::int64_t position() const { return position_; }

 private:
  [[nodiscard]] std::vector<std::string> command(std::vector<std::string> words) const;

  const Settings& settings_;
  std::filesystem::path data_;
  std::uint16_t port_;
  std::string token_;
  std::optional<Process> server_;
  simdjson::dom::parser parser_;
  std::int64_t position_ = 0;
};

}  // namespace baize::bench
