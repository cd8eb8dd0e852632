#include <algorithm>

#include "events/flat.h"
#include "gateway/core/directory.h"
#include "gateway/core/office/office.h"

namespace baize::core {
namespace {

constexpr std::int64_t most_listed = 200;

/// How far a venue has got with the directory, by its own durable account.
struct Reader {
  std::string code;
  std::int64_t version;
  std::vector<chain::Postponement> postponed;
};

std::vector<Reader> readers_of(Visit& at) {
  std::vector<Reader> readers;
  for (const pg::Row& row : at.database.run(R"(
         SELECT code, version, membership FROM baize_core.stores
           JOIN baize.venues ON venues.organisation_id = $1 AND venue_id = seat_id
         WHERE stores.organisation_id = $1 AND NOT is_retired ORDER BY code)",
                                            at.organisation())) {
    Reader& reader = readers.emplace_back(Reader{row["code"].text(), row["version"].number()});
    if (!row["membership"].is_null())
      reader.postponed = decode<chain::Membership>(row["membership"].view()).postponed;
  }
  return readers;
}

office::Erasure erasure_in(const pg::Row& row, const std::vector<Reader>& readers) {
  office::Erasure erasure{row["id"].id<PlayerId>(), row["erased_at"].instant()};
  for (const Reader& reader : readers) {
    const auto stopped = std::ranges::find_if(reader.postponed, [&](const chain::Postponement& it) {
      return it.topic == chain::Topic::person && it.id == id_cast(erasure.player_id);
    });
    if (reader.version < row["version"].number()) {
      erasure.awaited.push_back({reader.code});
    } else if (stopped != reader.postponed.end()) {
      erasure.awaited.push_back({reader.code, stopped->code});
    }
  }
  erasure.is_pending = !erasure.awaited.empty();
  return erasure;
}

}  // namespace

Outcome<office::Erasure> erase_player(Visit& at, const office::ErasePlayer& request) {
  Directory directory(at.database, at.organisation());
  directory.lock();
  const auto player = directory.find_person(request.player_id);
  if (!player) return not_found("player_id");
  const sync::Person& person = *player->entry.person;
  if (person.legal_hold) return refuse(Refusal::legal_hold);
  if (person.excluded_until > at.database.get("SELECT now()")["now"].instant())
    return refuse(Refusal::self_excluded);

  directory.erase(request.player_id, person.home_id);
  return erasure_in(at.database.get(R"(
    SELECT id, version, erased_at FROM baize_core.directory
    WHERE organisation_id = $1 AND erased_at IS NOT NULL AND id = $2)",
                                    at.organisation(), player->entry.id),
                    readers_of(at));
}

Outcome<office::Erasures> list_erasures(Visit& at, const office::ListErasures&) {
  const auto readers = readers_of(at);
  std::int64_t read_by_all = INT64_MAX;
  std::vector<std::string> stopped;
  for (const Reader& reader : readers) {
    read_by_all = std::min(read_by_all, reader.version);
    for (const auto& postponement : reader.postponed) stopped.push_back(to_text(postponement.id));
  }
  office::Erasures list;
  for (const pg::Row& row : at.database.run(R"(
         SELECT id, version, erased_at FROM baize_core.directory
         WHERE organisation_id = $1 AND erased_at IS NOT NULL
           AND (merged_into IS NULL OR version > $2 OR id = ANY ($3))
         ORDER BY version > $2 OR id = ANY ($3) DESC, erased_at DESC LIMIT $4)",
                                            at.organisation(), read_by_all, stopped, most_listed))
    list.erasures.push_back(erasure_in(row, readers));
  return list;
}

}  // namespace baize::core
