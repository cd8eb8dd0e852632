#include <algorithm>

#include "projections/cash/views.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {
namespace {

using Tables = std::vector<const CashTable*>;
using waitlist::Waitlist;

/// A table that has just opened gets this long to fill, and one that has just closed is not
/// replaced for as long.
constexpr Duration breathing_space = minutes(15);

/// Those who have no seat in this game, and have not been offered one anywhere.
std::int64_t wanting_a_seat(const RowSource& rows, const Waitlist& list) {
  return std::ranges::count_if(list.entry_ids, [&](WaitlistEntryId id) {
    const PlayerId player = rows.get<waitlist::Entry>(id).player_id;
    const auto* session = session_of(rows, player);
    return !place_held_for(rows, player) && !(session && session->waitlist_id == list.id);
  });
}

std::int64_t free_seats_at(const Tables& tables) {
  std::int64_t seats = 0;
  for (const CashTable* table : tables) seats += free_seats(*table);
  return seats;
}

bool can_open_another(const Reading& at, const Waitlist& list) {
  return list.spread && spread::game_type(at.rows, list.game_type_id).is_active &&
         (!list.lost_table_at || *list.lost_table_at + breathing_space <= at.now);
}

/// A must-move table's players can wait for the main game. Any other's need seats now.
bool can_break(const Reading& at, const CashTable& table, const Tables& running) {
  const auto feeds_it = [&](auto* other) { return other->setup.must_move_for == table.id; };
  const auto is_held = [](const Seat& seat) { return seat.hold.has_value(); };
  const bool has_room = free_seats_at(running) - free_seats(table) >= occupied(table);
  return running.size() > 1 && table.steady_since + breathing_space <= at.now &&
         std::ranges::none_of(running, feeds_it) && std::ranges::none_of(table.seats, is_held) &&
         (has_room || table.setup.must_move_for);
}

}  // namespace

std::vector<Suggestion> suggestions(const Reading& at) {
  const auto settings = spread::settings_of(at);
  if (settings.table_management == spread::TableManagement::off) return {};
  const Tables tables = tables_of(at);
  Tables closed;
  std::ranges::copy_if(tables, std::back_inserter(closed),
                       [](auto* table) { return is_spare(*table); });

  std::vector<Suggestion> advice;
  for (const Waitlist* list : waitlist::open_lists(at)) {
    const auto suggest = [&](Advice what, const CashTable& table, std::int64_t players) {
      advice.push_back({what, table.id, table.setup.table_number, list->id,
                        waitlist::game_of(at.rows, list->id), players,
                        what == Advice::open ? list->spread : std::nullopt});
    };
    Tables running = waitlist::tables_fed_by(*list, tables);
    auto waiting = wanting_a_seat(at.rows, *list);
    const auto* any = waitlist::find_list(at, list->game_type_id, waitlist::any_stakes);
    if (waiting > 0 && any) waiting += wanting_a_seat(at.rows, *any);
    if (waiting - free_seats_at(running) >= settings.open_at_depth && !closed.empty() &&
        can_open_another(at, *list)) {
      suggest(Advice::open, *closed.front(), waiting);
      closed.erase(closed.begin());
    }
    if (waiting > 0 || list->stakes == waitlist::any_stakes) continue;

    // The shortest, and of those the highest number.
    std::ranges::reverse(running);
    std::ranges::stable_sort(running, {}, [](auto* table) { return occupied(*table); });
    const auto short_one = std::ranges::find_if(running, [&](const CashTable* table) {
      return occupied(*table) <= settings.short_handed && can_break(at, *table, running);
    });
    if (short_one != running.end()) suggest(Advice::break_, **short_one, occupied(**short_one));
  }
  std::ranges::stable_sort(advice, {}, &Suggestion::advice);
  return advice;
}

}  // namespace baize::cash
