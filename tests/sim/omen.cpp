#include "tests/sim/omen.h"

#include "tests/sim/server.h"

namespace baize::sim {
namespace {

/// About how many changes to the disk each place takes.
std::int64_t length_of(Place place) {
  switch (place) {
    case Place::erasure:
      return 2;
    case Place::commit:
    case Place::head:
    case Place::credentials:
    case Place::elsewhere:
      return 8;
    case Place::snapshot:
    case Place::compaction:
      return 6;
    case Place::row_flush:
      return 30;
    case Place::rebuild:
    case Place::start:
      return 70;
    case Place::backup:
      return 120;
    case Place::restore:
      return 250;
  }
  return 1;
}

}  // namespace

Omen::Omen(Machine& machine) : machine_(machine) {
  machine_.drive.fate = [this](const std::string& path) {
    if (!waiting_ || place_of(path) != place_ || --countdown_ > 0) return Mishap::none;
    waiting_ = mishap_ == Mishap::io_error && --errors_ > 0;
    disk_misbehaved |= mishap_ == Mishap::io_error || mishap_ == Mishap::disk_fills;
    return mishap_;
  };
}

void Omen::foretell(Mishap mishap, Place place, Chance& chance) {
  waiting_ = true;
  mishap_ = mishap;
  place_ = place;
  countdown_ = chance.between(1, length_of(place));
  errors_ = chance.pick({1, 1, 2, 5});
}

Place Omen::place_of(std::string_view path) const {
  if (phase) return *phase;
  if (path.starts_with(backups_path)) return Place::backup;
  const auto is_in = [&](const char* entry) {
    return path.starts_with(books_path + std::string(entry));
  };
  if (is_in("/credentials")) return Place::credentials;
  if (is_in("/head")) return Place::head;

  const auto thread = machine_.scheduler.running();
  if (thread == Thread::compactor || path.ends_with("/merging")) return Place::compaction;
  if (is_in("/keys")) return thread == Thread::loop ? Place::erasure : Place::commit;
  if (is_in("/log")) return thread == Thread::worker ? Place::backup : Place::commit;
  if (!is_in("/views")) return path == books_path ? Place::head : Place::elsewhere;
  if (thread == Thread::lane) return Place::snapshot;
  return thread == Thread::worker ? Place::rebuild : Place::row_flush;
}

}  // namespace baize::sim
