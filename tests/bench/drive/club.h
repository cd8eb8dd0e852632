#pragma once

#include <simdjson.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/drive/connection.h"
#include "tests/bench/drive/process.h"
#include "tests/bench/measure.h"

namespace baize::bench {

/// A reply's `data`, which lasts until the club's next call.
using Data = simdjson::dom::element;

inline std::string text_of(simdjson::simdjson_result<Data> value) {
  return std::string{value.get_string().value()};
}

/// A new data directory, driven from outside through the real command line and server.
class Club {
 public:
  enum class Time { real, manual };

  /// Creates the books and starts serving them. They are removed with this object.
  Club(const Settings& settings, std::string_view name, Time time = Time::real);
  ~Club();

  /// Starts a subcommand on these books.
  [[nodiscard]] Process start(std::vector<std::string> words) const;
  /// Runs one, and returns its stdout.
  std::string run(std::vector<std::string> words);
  std::string make_token(std::string role);

  /// As the owner. Throws on a refusal.
  Data call(std::string_view method, std::string_view path, std::string_view body = {});
  /// Posts, and returns the id of what was made.
  std::string create(std::string_view path, std::string_view body);
  /// From the request's first byte to the reply's last, for the last call.
  [[nodiscard]] Seconds last_wait() const { return last_wait_; }
  /// Moves a manual clock forward.
  void set_time(std::chrono::sys_seconds time);

  /// Returns once the server has answered a read of the books.
  void serve(const std::vector<std::string>& flags = {});
  void stop_serving();
  void kill_server();
  [[nodiscard]] double peak_memory() { return server_->peak_memory(); }

  /// The bytes in the data directory's files, or in those of one of its folders.
  [[nodiscard]] double bytes_on_disk(std::string_view folder = {}) const;
  [[nodiscard]] std::uint16_t port() const { return port_; }
  [[nodiscard]] const std::string& token() const { return token_; }
  /// The last position that a call's reply reflected.
  [[nodiscard]] std::int64_t position() const { return position_; }

 private:
  [[nodiscard]] std::vector<std::string> command(std::vector<std::string> words) const;
  Data ask(const Request& request);

  const Settings& settings_;
  std::filesystem::path data_;
  std::uint16_t port_;
  std::string token_;
  std::optional<Process> server_;
  simdjson::dom::parser parser_;
  std::int64_t position_ = 0;
  Seconds last_wait_{};
};

/// As YYYY-MM-DD.
std::string date_of(std::chrono::sys_days day);

}  // namespace baize::bench
