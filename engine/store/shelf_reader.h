#pragma once

#include <absl/functional/function_ref.h>

#include <vector>

#include "engine/store/volume_reader.h"

namespace baize {

/// Every key's value as of one position, from the volumes that there were when this was made. An
/// empty value stands for none. For one thread.
class ShelfReader {
 public:
  using Visit = absl::FunctionRef<bool(const RowKey&, std::string_view value)>;

  /// `volumes` are newest first.
  ShelfReader(std::vector<VolumeReader> volumes, bool whole)
      : volumes_(std::move(volumes)), whole_(whole) {}

  /// Valid until the next call.
  std::string_view find(const RowKey& key);
  /// Goes on while `visit` returns true. It must not use this reader.
  void walk(KeyRange range, Visit visit);

  /// False when the position falls inside a volume, whose merge may have dropped living marks
  /// that it needs.
  [[nodiscard]] bool has_living_marks() const { return whole_; }

 private:
  std::vector<VolumeReader> volumes_;
  bool whole_;
};

}  // namespace baize
