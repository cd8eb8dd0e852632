// Calls that staff make, and every answer. The floor makes its own calls in cash/offers.cpp.

#include <algorithm>

#include "engine/rules/cash/house_rules.h"
#include "engine/rules/cash/steps.h"
#include "engine/rules/outbox/seats.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::waitlist {
namespace {

using cash::Place;

/// The first who has no seat held, and who has no seat either unless everyone has.
const Entry* next_in_line(const RowSource& rows, const Waitlist& list) {
  const Entry* playing = nullptr;
  for (const WaitlistEntryId id : list.entry_ids) {
    const auto& entry = rows.get<Entry>(id);
    if (cash::place_held_for(rows, entry.player_id)) continue;
    const auto* session = cash::session_of(rows, entry.player_id);
    if (!session ||
        rows.get<cash::CashTable>(session->table_id).status != cash::TableStatus::open) {
      return &entry;
    }
    if (!playing) playing = &entry;
  }
  return playing;
}

Outcome<Entry> entry_to_call(const Reading& at, const Waitlist& list, const Call& command) {
  if (!command.player_id) {
    const auto* next = next_in_line(at.rows, list);
    if (!next) return refuse(Refusal::not_waiting);
    return *next;
  }
  auto entry = listed_entry(at, list.id, *command.player_id);
  if (entry && cash::place_held_for(at.rows, entry->player_id)) {
    return refuse(Refusal::seat_already_held);
  }
  return entry;
}

struct Opening {
  Place place;
  /// The rank of the player who would lose their call.
  std::optional<std::int64_t> displaces;
};

std::optional<Opening> opening_for(const Reading& at, const Waitlist& list, const Call& command) {
  std::optional<Opening> best;
  for (const auto* table : tables_fed_by(list, cash::tables_of(at))) {
    if (command.table_id && command.table_id != table->id) continue;
    for (Place place{table->id, 1}; place.seat <= std::ssize(table->seats); ++place.seat) {
      const cash::Seat& seat = table->seats[place.seat - 1];
      if (seat.session_id || (command.seat && command.seat != place.seat)) continue;
      if (!seat.hold) return Opening{place};
      if (!command.player_id || !seat.hold->entry_id || seat.hold->on_my_way) continue;
      const auto rank = at.rows.get<Entry>(*seat.hold->entry_id).rank;
      if (!best || best->displaces < rank) best = Opening{place, rank};
    }
  }
  return best;
}

}  // namespace

Outcome<EntryView> call(Context& at, const Call& command) {
  const auto list = find_list(at, command.waitlist_id);
  if (!list) return refusal_of(list);
  const auto entry = entry_to_call(at, **list, command);
  if (!entry) return refusal_of(entry);
  const auto opening = opening_for(at, **list, command);
  if (!opening) return refuse(Refusal::no_free_seat);
  const bool passes_someone = next_in_line(at.rows, **list)->rank < entry->rank ||
                              opening->displaces.value_or(entry->rank) < entry->rank;
  if (passes_someone && !command.reason) return invalid("reason", Cause::missing);

  cash::release(at, opening->place, cash::Release::withdrawn);
  cash::hold_seat(at, opening->place,
                  {.kind = cash::HoldKind::call,
                   .player_id = entry->player_id,
                   .entry_id = entry->id,
                   .until = cash::answer_by(at)},
                  seal_note(at, entry->player_id, command.reason));
  return finish(at, entry->id);
}

Outcome<EntryView> respond(Context& at, const Respond& command) {
  const auto entry = listed_entry(at, command.waitlist_id, command.player_id);
  if (!entry || entry->status != Status::called) {
    return entry || entry.error().code == Refusal::not_waiting ? refuse(Refusal::not_called)
                                                               : refusal_of(entry);
  }
  const Place place = *cash::place_held_for(at.rows, entry->player_id);
  const cash::Hold hold = *cash::find_seat(at.rows, place)->hold;

  if (command.answer == Answer::decline) unlist(at, entry->id, Status::removed);
  if (command.answer == Answer::pass) cash::release(at, place, cash::Release::passed);
  // Saying it again buys no more time.
  if (command.answer == Answer::on_my_way && !hold.on_my_way) {
    const Instant until = at.now + minutes(spread::settings_of(at).reserve_minutes);
    at.record(cash::CallAnswered{place.table_id, place.seat, entry->player_id, until, hold});
    outbox::withdraw_word_of(at, hold);
  }
  return finish(at, entry->id);
}

}  // namespace baize::waitlist
