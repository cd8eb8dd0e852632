#pragma once

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "engine/machine/lane.h"
#include "engine/store/shelf_reader.h"
#include "engine/store/volume_writer.h"

namespace baize {

/// A folder of volumes, which between them hold every snapshot once. Each snapshot starts as a
/// volume of its own, and a thread merges neighbours, so there are few however long the history.
/// Any thread may read, and one at a time may add.
class Shelf {
 public:
  /// So many volumes of one tier become one of the next.
  static constexpr std::ptrdiff_t merged_at_once = 8;

  /// Throws Damage when a volume is missing from among the others, or cannot be read.
  explicit Shelf(std::string path);
  ~Shelf();

  /// Adds the snapshot at a position after the last, whole or not at all.
  void add(Position snapshot, absl::FunctionRef<void(VolumeWriter&)> write);

  /// It must not outlive the shelf.
  [[nodiscard]] ShelfReader as_of(Position position) const;

 private:
  using Volumes = std::vector<std::shared_ptr<const Volume>>;

  [[nodiscard]] Volumes volumes() const;
  /// Gives a finished file its name, and puts it in place of the volumes that it covers.
  void shelve(const std::string& file, const Extent& extent);
  void merge_what_is_due();
  bool merge_into_one(const Volumes& volumes);

  std::string path_;
  mutable PageCaches caches_;
  std::atomic<bool> stopping_ = false;

  mutable std::mutex mutex_;
  /// Oldest first.
  Volumes volumes_;
  /// What a merge found, for the next add() to throw.
  std::exception_ptr damage_;

  Lane merger_;
};

}  // namespace baize
