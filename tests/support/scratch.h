#pragma once

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "engine/files.h"

namespace baize::testing {

/// A temporary folder, removed with all it holds.
class Scratch {
 public:
  Scratch() {
    const char* parent = std::getenv("TMPDIR");  // NOLINT(concurrency-mt-unsafe)
    path_ = std::string(parent ? parent : "/tmp") + "/baize-test-XXXXXX";
    if (!mkdtemp(path_.data())) throw std::runtime_error("cannot make " + path_);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { remove_tree(path_); }

  [[nodiscard]] std::string operator/(const std::string& name) const { return path_ + "/" + name; }

 private:
  std::string path_;
};

}  // namespace baize::testing
