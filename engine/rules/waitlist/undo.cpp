#include "engine/rules/waitlist/rules.h"
#include "projections/players/players.h"
#include "projections/waitlist/lists.h"

namespace baize::waitlist {
namespace {

using Done = Outcome<void>;

Done unopen(Context& at, const Envelope&, const WaitlistOpened& event) {
  const auto& list = at.rows.get<Waitlist>(event.waitlist_id);
  if (list.is_active && list.entry_ids.empty() && !has_tables(at, list.id)) {
    at.record(WaitlistClosed{list.id});
  }
  return {};
}

Done unclose(Context& at, const Envelope&, const WaitlistClosed& event) {
  const Waitlist list = at.rows.get<Waitlist>(event.waitlist_id);
  return ensure_open(at, list.game_type_id, list.stakes).map([](WaitlistId) {});
}

template <class Event>
Done take_off(Context& at, const Envelope&, const Event& event) {
  if (is_listed(at.rows.get<Entry>(event.entry_id))) unlist(at, event.entry_id, Status::removed);
  return {};
}

/// Unless they have since joined again or sat down in its game, or the list has closed.
Done put_back(Context& at, const Envelope& then, const PlayerUnlisted& event) {
  const auto* session = cash::session_of(at.rows, event.player_id);
  if (session && session->waitlist_id == event.waitlist_id &&
      session->seniority.position > then.position)
    return {};
  if (at.rows.get<Waitlist>(event.waitlist_id).is_active &&
      !at.rows.get<players::Player>(event.player_id).merged_into &&
      !listed_entry(at, event.waitlist_id, event.player_id)) {
    at.record(PlayerRelisted{event.entry_id, event.waitlist_id, event.player_id});
  }
  return {};
}

}  // namespace

std::vector<Reversal> reversals() {
  return {reversal(unopen), reversal(unclose), reversal(take_off<PlayerListed>),
          reversal(take_off<PlayerRelisted>), reversal(put_back)};
}

}  // namespace baize::waitlist
