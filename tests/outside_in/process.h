#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/outside_in/json.h"
#include "tests/support/scratch.h"

namespace baize::testing::outside_in {

using Words = std::vector<std::string>;

struct Finished {
  /// 128 and the signal's number, when one ended it.
  int status = 0;
  std::string out;
  std::string err;

  [[nodiscard]] Json json() const { return Json::parse(out); }
};

/// The program at $BAIZE, or another, as a child that never outlives this object or the test.
class Process {
 public:
  /// `environment` holds NAME=VALUE, and takes precedence over the test's own.
  explicit Process(Words arguments, const std::string& input = "", Words environment = {});
  Process(const std::string& program, Words arguments, const std::string& input, Words environment);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits for it. Throws if the program ends first.
  std::string first_line();
  void signal(int number) const;
  /// Makes its writes past this size of file fail, as they would on a full disk.
  void limit_files_to(std::optional<std::size_t> bytes) const;
  /// Makes it fail to get more heap and stacks than this.
  void limit_memory_to(std::size_t bytes) const;
  [[nodiscard]] int id() const { return id_; }
  bool has_ended();
  /// What it has written to stderr so far.
  [[nodiscard]] std::string errors() const { return read_file(streams_ / "err").value(); }
  /// Throws if a sanitizer reported anything.
  Finished wait();

 private:
  Scratch streams_;
  int id_ = 0;
  std::optional<int> status_;
};

/// Runs bash in a folder, with `baize` on its path, until a command fails.
Finished shell(const std::string& folder, const std::string& script, Words environment = {});

/// Polls, and throws after a time far longer than anything takes on a busy machine.
void wait_until(const std::string& what, const std::function<bool()>& holds);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace baize::testing::outside_in
