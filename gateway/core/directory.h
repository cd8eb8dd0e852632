#pragma once

#include "gateway/core/database.h"
#include "schemas/sync.h"

namespace baize::core {

/// All that an organisation's venues share, as the latest version of each thing. A venue reads on
/// from the last version it saw, so one that was away for a week gets each thing once. Use it
/// within a transaction.
class Directory {
 public:
  /// For an entry that is for every store.
  static constexpr StoreId everyone = 0;

  Directory(pg::Connection& database, OrganisationId organisation)
      : database_(database), organisation_(organisation) {}

  /// Before reading what is then to be changed. Filing does so by itself.
  void lock();
  std::optional<sync::Filed> find(chain::Topic topic, AnyId id, StoreId store = everyone);
  std::vector<sync::Entry> all(chain::Topic topic);
  /// Gives it the next version, and that version to any edit that has none.
  void file(sync::Filed filed, StoreId store = everyone);
  /// A store's venues, as others are to know them.
  void file_peers(const Store& store, std::int64_t origin, const std::vector<Position>& forks);
  void retire_peers(const VerifierKey& key);

  /// What a store has postponed, and then what it has yet to read, as far as one message holds.
  void brief(StoreId store, const sync::Call& call, sync::Briefing& briefing);

  /// Whoever the player was merged into, or else the player.
  std::optional<sync::Filed> find_person(PlayerId player);
  /// Theirs, and those of the duplicates merged into them.
  std::vector<std::string> ids_of(PlayerId player);
  /// With no words, those who changed last.
  std::vector<sync::Entry> search(std::string_view words, std::int64_t limit);
  /// With their duplicates and their sign-ins. What is left says only that they were erased.
  void erase(PlayerId player, VenueId home);

 private:
  /// Adds the tier and the player that an entry names, where they would otherwise come after it.
  /// Gives the bytes that they take.
  std::size_t bring_forward(const sync::Entry& entry, std::int64_t read,
                            std::vector<sync::Entry>& entries);
  [[nodiscard]] std::vector<std::int64_t> hashed(const std::vector<std::string>& terms);

  pg::Connection& database_;
  OrganisationId organisation_;
  std::string secret_;
};

}  // namespace baize::core
