#include "engine/rules/organisation/rules.h"
#include "engine/rules/players/rules.h"
#include "projections/offers/offers.h"
#include "projections/players/players.h"

namespace baize::organisation {
namespace {

/// The origin in capitals, as ids spell it.
std::string series_of(std::int64_t origin) {
  constexpr std::size_t letters = (origin_bits + 4) / 5;
  const std::string text = to_text(AnyId{static_cast<std::uint64_t>(origin)});
  return offers::tidy_code(text.substr(text.size() - letters));
}

}  // namespace

Outcome<Forked> fork(Context& at, const Fork& command) {
  Forked forked{command.position, command.origin, at.origin(), series_of(command.origin)};
  at.record(forked);
  for (const AnyId person : command.keyless_ids) {
    // A player from another venue has an id of that venue's log.
    const auto* player = players::find_player(at.rows, id_cast<PlayerId>(person));
    if ((!player && position_of(person) > command.position) || at.rows.find<Erased>(person))
      continue;
    if (player && id_cast(player->id) == person) {
      players::record_erasure(at, player->id, "their key was gone when the books were restored");
    } else {
      at.record(KeyDestroyed{person});
    }
  }
  for (const Area& area : at.catalogue().areas()) {
    if (area.after_fork) area.after_fork(at);
  }
  return forked;
}

}  // namespace baize::organisation
