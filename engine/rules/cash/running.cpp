// What happens on the floor by itself. A command records only what it means, and this brings the
// rest into line, so an undo or a change of settings needs no clean-up of its own.

#include <algorithm>

#include "engine/rules/cash/house_rules.h"
#include "engine/rules/cash/offers.h"
#include "engine/rules/cash/rules.h"
#include "engine/rules/cash/steps.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {
namespace {

std::vector<Place> held_places(const Reading& at) {
  std::vector<Place> places;
  for (const CashTable* table : tables_of(at)) {
    for (std::int64_t seat = 1; seat <= std::ssize(table->seats); ++seat) {
      if (table->seats[seat - 1].hold) places.push_back({table->id, seat});
    }
  }
  return places;
}

/// A table whose main game has closed takes its place in the chain.
void mend_chains(Context& at) {
  for (const CashTable* table : tables_of(at)) {
    if (table->status == TableStatus::closed || !table->setup.must_move_for) continue;
    const auto can_be_fed = [&](CashTableId id) {
      const auto& main = at.rows.get<CashTable>(id);
      return main.status != TableStatus::closed &&
             main.setup.waitlist_id == table->setup.waitlist_id;
    };
    if (can_be_fed(*table->setup.must_move_for)) continue;

    Setup setup = table->setup;
    setup.must_move_for = at.rows.get<CashTable>(*setup.must_move_for).setup.must_move_for;
    if (setup.must_move_for &&
        !(can_be_fed(*setup.must_move_for) && check_setup(at, table->id, setup))) {
      setup.must_move_for.reset();
    }
    at.record(TableChanged{table->id, setup, table->setup});
  }
}

void drop_dead_requests(Context& at) {
  for (const SeatChange* request : pending_requests(at)) {
    if (is_live(at.rows.get<Session>(request->session_id)) &&
        at.rows.get<CashTable>(request->table_id).status == TableStatus::open) {
      continue;
    }
    at.record(SeatChangeMarked{request->id, request->player_id, RequestStatus::cancelled});
  }
}

void unlist_the_unwelcome(Context& at) {
  for (const auto* list : waitlist::open_lists(at)) {
    for (const WaitlistEntryId id : std::vector(list->entry_ids)) {
      const auto& entry = at.rows.get<waitlist::Entry>(id);
      if (players::is_excluded(at, entry.player_id) ||
          (!entry.excused && is_barred(at, entry.player_id))) {
        waitlist::unlist(at, id, waitlist::Status::removed);
      }
    }
  }
}

bool still_stands(const Reading& at, Place place) {
  if (at.rows.get<CashTable>(place.table_id).status != TableStatus::open) return false;
  const Hold& hold = *find_seat(at.rows, place)->hold;
  if (!hold.player_id) return true;
  if (players::is_excluded(at, *hold.player_id)) return false;

  const auto* session = session_of(at.rows, *hold.player_id);
  if (hold.kind == HoldKind::seat_change) {
    return session && session->request_id &&
           at.rows.get<SeatChange>(*session->request_id).table_id == place.table_id;
  }
  if (hold.kind != HoldKind::must_move) return true;
  const auto* feeder = session ? &at.rows.get<CashTable>(session->table_id) : nullptr;
  return feeder && !session->absence && feeder->status == TableStatus::open &&
         feeder->setup.must_move_for == place.table_id;
}

void tidy_and_offer(Context& at) {
  mend_chains(at);
  drop_dead_requests(at);
  unlist_the_unwelcome(at);
  for (const Place place : held_places(at)) {
    if (!still_stands(at, place)) release(at, place, Release::withdrawn);
  }
  offer_free_seats(at);
}

void follow(Context& at, const Suggestion& suggestion) {
  if (suggestion.advice == Advice::break_) {
    begin_breaking(at, suggestion.table_id, true);
    return close_if_emptied(at, suggestion.table_id);
  }
  const Setup setup{.table_number = suggestion.table_number,
                    .spread = suggestion.spread,
                    .waitlist_id = suggestion.waitlist_id,
                    .notes = at.rows.get<CashTable>(suggestion.table_id).setup.notes};
  at.record(TableOpened{suggestion.table_id, suggestion.waitlist_id, setup, true});
}

}  // namespace

void run_the_floor(Context& at) {
  tidy_and_offer(at);
  if (spread::settings_of(at).table_management != spread::TableManagement::automatic) return;
  // With every table closed the room may be shut, and nobody would be there to answer the calls.
  const auto is_closed = [](const CashTable* table) {
    return table->status == TableStatus::closed;
  };
  if (std::ranges::all_of(tables_of(at), is_closed)) return;
  // It ends: a table that opens or breaks is left alone for a while, and so is its list.
  for (auto advice = suggestions(at); !advice.empty(); advice = suggestions(at)) {
    follow(at, advice.front());
    tidy_and_offer(at);
  }
}

void let_hold_lapse(Context& at, AnyId hold) {
  for (const Place place : held_places(at)) {
    const Hold held = *find_seat(at.rows, place)->hold;
    if (id_cast(held.id) != hold) continue;
    release(at, place, Release::lapsed);
    if (held.entry_id) waitlist::unlist(at, *held.entry_id, waitlist::Status::expired);
  }
  // Nobody could hear a call while the server was down, so the next starts now, not when this
  // ended.
  at.now = at.present();
  at.happened(at.now,
              organisation::business_day(at.rows.get<organisation::Venue>(at.venue_id), at.now));
  at.carry_on();
}

}  // namespace baize::cash
