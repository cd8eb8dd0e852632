#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "engine/directory.h"
#include "engine/side_database.h"
#include "gateway/http.h"
#include "schemas/trail_api.h"

namespace baize::gateway {

/// The audit log, in a database of its own: what was done or tried that leaves no event, and where
/// staff were when they recorded theirs. It is of bounded size, is not synced, and never stops a
/// request: what cannot be written is dropped with a warning.
class Trail {
 public:
  /// Each keeps its own latest entries, so that strangers cannot push out what staff have done.
  enum class Ring : std::uint8_t { staff, others };

  struct Limits {
    /// By ring.
    std::array<std::int64_t, 2> entries{200'000, 20'000};
    /// By ring, in a minute. Later entries lose their details, and so are counted together.
    std::array<std::int64_t, 2> detailed{600, 60};
  };

  explicit Trail(const DataDirectory& directory);
  Trail(const DataDirectory& directory, Limits limits);
  ~Trail();

  /// Gives it its number, time and count.
  void note(trail::Entry entry, Ring ring);
  /// Says that the actor's events from this position on come from where the request does.
  void follow(ActorId actor, Position position, const Request& request);
  [[nodiscard]] std::optional<audit::Place> place_at(ActorId actor, Position position);
  /// After a restore, these positions are other events'.
  void forget_places_after(Position position);

  /// Makes all that has been noted readable. Call it before list() and copy_to(), which any thread
  /// may then call.
  void settle();
  [[nodiscard]] trail::EntryPage list(const trail::ListEntries& query) const;
  void copy_to(const std::string& folder) const;

 private:
  struct Recent {
    trail::Entry entry;
    Ring ring;
    bool is_written = true;
  };
  struct Extent {
    std::int64_t size = 0;
    /// No entry has a lower number.
    std::int64_t oldest = 0;
  };

  SideDatabase& database();
  void put(const std::string& key, std::string_view value);
  void erase(std::string_view key);
  void add(const trail::Entry& entry, Ring ring);
  void write_repeats();

  std::string path_;
  Limits limits_;
  std::unique_ptr<SideDatabase> database_;
  std::array<Extent, 2> extents_;
  std::int64_t last_number_ = 0;
  /// This minute's, by all that they say.
  std::map<std::string, Recent> recent_;
  Instant minute_began_;
  std::array<std::int64_t, 2> this_minute_{};
  /// The address and User-Agent of each actor's last command.
  std::map<ActorId, std::pair<std::string, std::string>> whereabouts_;
};

}  // namespace baize::gateway
