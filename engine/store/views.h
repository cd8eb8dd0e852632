#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/directory.h"
#include "engine/store/event_index.h"
#include "projections/overlay.h"

namespace baize {

class Shelf;
class ShelfReader;

/// Where a snapshot stands in the log. The event's salt shows that it is this log.
struct Bookmark {
  Position position = 0;
  Digest salt;
};

/// Rows and indexes on disk, in a folder of `views/`. Each snapshot adds new versions and changes
/// no old one, so any thread can read any snapshot while the next is being written.
class Views {
 public:
  /// The folder in use. Null when there is none, or its rows are in another format.
  /// Any other folder is left from a rebuild that was cut short, and is removed.
  static std::shared_ptr<Views> open(const DataDirectory& directory, const Catalogue& catalogue);
  /// An empty folder beside it, which is removed with the object unless put_in_use() is called.
  static std::shared_ptr<Views> create(const DataDirectory& directory, const Catalogue& catalogue);

  Views(std::string parent, std::string name, bool in_use);
  ~Views();

  /// Makes this the folder that open() finds. The one it replaces goes when its last reader does.
  void put_in_use(Views* replaced);

  /// Adds a snapshot, whole or not at all. Its events must be durable. After Damage the folder
  /// is not opened again.
  void write(const Bookmark& bookmark, const Overlay& rows, const EventIndex& index,
             const Catalogue& catalogue);

  /// The latest snapshot at or before a position; position 0 when there is none.
  [[nodiscard]] Bookmark snapshot_at(Position position) const;

  /// Up to `limit` of a term's events within [first, last], from one end or the other.
  [[nodiscard]] std::vector<IndexEntry> entries(Term term, Position first, Position last,
                                                bool backwards, std::size_t limit) const;
  /// The values within [least, most] that a facet has.
  [[nodiscard]] std::vector<Term> terms(Term least, Term most) const;
  /// Every index entry up to a position.
  void each_entry(Position last, const std::function<void(Term, IndexEntry)>& visit) const;

  /// The stored bytes, for a Snapshot to decode.
  [[nodiscard]] ShelfReader as_of(Position position) const;

 private:
  std::string parent_;
  std::string name_;
  std::string path_;
  std::atomic<bool> in_use_;
  std::unique_ptr<Shelf> shelf_;
};

}  // namespace baize
