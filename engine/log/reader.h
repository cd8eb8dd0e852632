#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "engine/catalogue.h"
#include "engine/log/log.h"

namespace rocksdb {
class Iterator;
}

namespace baize {

/// Reads the bytes of events that were durable when it was made, in any order, and fastest in a
/// row. Throws Damage, with the position, for one that is not there.
class LogCursor {
 public:
  struct Stored {
    /// Valid until the next call.
    std::string_view bytes;
    std::uint32_t check = 0;
  };

  explicit LogCursor(const Log& log);
  ~LogCursor();

  Stored at(Position position);
  /// Also throws when the bytes are not those that were appended.
  merkle::Hash leaf_at(Position position);

 private:
  void load_pack(Position position);

  const Log& log_;
  std::unique_ptr<rocksdb::Iterator> packs_;
  Position first_ = 0;
  std::vector<Stored> events_;
};

struct Event {
  const Envelope& envelope;
  Ref body;
};

/// The same, decoded. What it returns is valid until the next call.
class EventReader {
 public:
  EventReader(const Log& log, const Catalogue& catalogue) : cursor_(log), catalogue_(catalogue) {}

  const Envelope& envelope_at(Position position);
  Event at(Position position);
  Position end_of_commit(Position position);
  LogCursor& cursor() { return cursor_; }

 private:
  LogCursor cursor_;
  const Catalogue& catalogue_;
  Envelope envelope_;
  std::vector<Value> bodies_;  ///< One of each kind, used again and again.
};

}  // namespace baize
