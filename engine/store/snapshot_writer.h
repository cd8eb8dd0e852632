#pragma once

#include <vector>

#include "engine/store/ceilings.h"
#include "engine/store/shelf_reader.h"
#include "engine/store/views.h"
#include "engine/store/volume_writer.h"

namespace baize {

/// Lays one snapshot out in a volume, as layout.h has it.
class SnapshotWriter {
 public:
  /// `before` reads the snapshot that this one follows.
  SnapshotWriter(const Catalogue& catalogue, ShelfReader before, const Bookmark& bookmark,
                 VolumeWriter& volume);

  void write(const Overlay& rows, const EventIndex& index);

 private:
  struct Change {
    RowKey key;
    /// Null when it was erased.
    const void* row;
  };

  /// Returns the changes by which a churning table gained or lost a row.
  std::vector<Change> add_rows(const std::vector<Change>& changes);
  void add_index(const EventIndex& index);
  void add(const RowKey& key, std::string_view value);

  const Catalogue& catalogue_;
  ShelfReader before_;
  Ceilings ceilings_;
  Bookmark bookmark_;
  VolumeWriter& volume_;
};

}  // namespace baize
