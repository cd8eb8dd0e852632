#include "engine/rules/cash/house_rules.h"
#include "engine/rules/cash/steps.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/players/players.h"
#include "projections/waitlist/lists.h"

namespace baize::waitlist {
namespace {

constexpr std::int64_t longest_list = 500;

/// The player, when the list has room for them and the house lets them on it.
Outcome<PlayerId> newcomer(Context& at, const Join& command) {
  const auto list = find_list(at, command.waitlist_id);
  if (!list) return refusal_of(list);
  if (!(*list)->is_active) return refuse(Refusal::waitlist_closed);
  const auto* player = players::find_player(at.rows, command.player_id);
  if (!player) return not_found("player_id");
  if (listed_entry(at, command.waitlist_id, player->id)) return refuse(Refusal::already_waiting);
  if (std::ssize((*list)->entry_ids) >= longest_list) return limit_reached("entries", longest_list);
  return cash::HouseRules(at, player->id, command.override_reason).admit().map([&] {
    return player->id;
  });
}

}  // namespace

Outcome<EntryView> join(Context& at, const Join& command) {
  const auto player = newcomer(at, command);
  if (!player) return refusal_of(player);

  const auto id = at.new_id<WaitlistEntryId>();
  at.record(PlayerListed{.entry_id = id,
                         .waitlist_id = command.waitlist_id,
                         .player_id = *player,
                         .excused = cash::is_barred(at, *player),
                         .notes = seal_note(at, *player, command.notes)});
  return finish(at, id);
}

Outcome<EntryView> remove(Context& at, const Remove& command) {
  const auto entry = listed_entry(at, command.waitlist_id, command.player_id);
  if (!entry) return refusal_of(entry);

  unlist(at, entry->id, Status::removed);
  return finish(at, entry->id);
}

Outcome<EntryView> restore(Context& at, const Restore& command) {
  const auto player = newcomer(at, {command.waitlist_id, command.player_id});
  if (!player) return refusal_of(player);
  const auto* entry = entry_of(at.rows, *player, command.waitlist_id);
  if (!entry || entry->status != Status::expired) return refuse(Refusal::not_waiting);

  at.record(PlayerRelisted{entry->id, entry->waitlist_id, *player});
  return finish(at, entry->id);
}

void list_ahead(Context& at, WaitlistId list, PlayerId player) {
  if (const auto behind = listed_entry(at, list, player)) unlist(at, behind->id, Status::removed);
  at.record(PlayerListed{at.new_id<WaitlistEntryId>(), list, player, true});
}

void unlist(Context& at, WaitlistEntryId id, Status status) {
  const Entry entry = at.rows.get<Entry>(id);
  if (entry.status == Status::called) {
    cash::release(at, *cash::place_held_for(at.rows, entry.player_id), cash::Release::withdrawn);
  }
  at.record(PlayerUnlisted{id, entry.waitlist_id, entry.player_id, status});
}

Outcome<Entry> listed_entry(const Reading& at, WaitlistId list, PlayerId player) {
  if (const auto found = find_list(at, list); !found) return refusal_of(found);
  const auto* entry = entry_of(at.rows, player, list);
  if (!entry || !is_listed(*entry)) return refuse(Refusal::not_waiting);
  return *entry;
}

EntryView finish(Context& at, WaitlistEntryId entry) {
  at.carry_on();
  return with_action(at, view_of(at.rows, at.rows.get<Entry>(entry)));
}

}  // namespace baize::waitlist
