#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baize::bench {

/// A child process. It is killed when this object goes, or when the benchmark itself dies.
class Process {
 public:
  /// Its stdout and stderr go to files in `folder`, named for the program and its first argument.
  Process(std::vector<std::string> command, const std::filesystem::path& folder);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Returns once the port accepts connections. Throws if the process ends first.
  void await_port(std::uint16_t port);
  /// The same, once it has written this to its stderr.
  void await_words(std::string_view words);
  /// Waits for the end and returns its stdout. Throws with its stderr unless it exits 0 in time.
  std::string finish();
  /// Sends SIGTERM, then finishes.
  void stop();

  [[nodiscard]] bool has_ended();
  /// The most that it had resident when it was last seen running, in megabytes.
  [[nodiscard]] double peak_memory();
  /// The processor time that it and its living children have had.
  [[nodiscard]] double busy_seconds() const;

 private:
  void note_memory();
  [[noreturn]] void fail(std::string_view what) const;

  std::string name_;
  std::filesystem::path output_;
  std::filesystem::path errors_;
  pid_t pid_ = 0;
  double peak_memory_ = 0;
  /// From waitpid, once it has ended.
  std::optional<int> status_;
};

}  // namespace baize::bench
