#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/files.h"

namespace baize {

/// One organisation's data directory, locked for as long as this object lasts.
class DataDirectory {
 public:
  /// The version of everything stored but `views/`, which is rebuilt instead of migrated.
  static constexpr int format = 1;

  /// Null while another process has it. Throws StoreError when `path` holds no store, or one in
  /// a format that this release does not read.
  static std::unique_ptr<DataDirectory> try_open(const std::string& path);

  /// Whether create() may use the path: it is missing, empty, or left from a create() cut short.
  static bool is_vacant(const std::string& path);

  /// The directory counts as a store only once `fill` has returned.
  static void create(const std::string& path, const std::function<void(DataDirectory&)>& fill);

  explicit DataDirectory(std::string path);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string operator/(std::string_view name) const {
    return path_ + "/" + std::string(name);
  }

 private:
  std::string path_;
  File folder_;
};

}  // namespace baize
