#include "engine/rules/cash/offers.h"

#include <algorithm>

#include "engine/rules/cash/house_rules.h"
#include "engine/rules/cash/steps.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"
#include "projections/tournament/presence.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {
namespace {

using Tables = std::vector<const CashTable*>;

/// Who is due one free seat.
class Vacancy {
 public:
  Vacancy(const Reading& at, const spread::Settings& settings, const Tables& tables, Place place)
      : at_(at),
        settings_(settings),
        tables_(tables),
        table_(at.rows.get<CashTable>(place.table_id)),
        place_(place) {}

  [[nodiscard]] std::optional<Hold> offer() const {
    if (auto hold = for_must_move()) return hold;
    auto change = for_seat_change();
    if (change && settings_.seat_changes_first) return change;
    const auto call = for_waitlist();
    if (!call) return change;
    return settings_.auto_call ? call : std::nullopt;
  }

 private:
  [[nodiscard]] bool can_take_it(PlayerId player) const {
    return !place_held_for(at_.rows, player) &&
           std::ranges::count(find_seat(at_.rows, place_)->passed, player) == 0;
  }

  /// Someone who could not be seated is offered no move.
  [[nodiscard]] bool can_move(PlayerId player) const {
    return can_take_it(player) && !players::is_excluded(at_, player) && !is_barred(at_, player);
  }

  [[nodiscard]] std::optional<Hold> for_must_move() const {
    const Session* senior = nullptr;
    for (const CashTable* feeder : tables_) {
      if (feeder->setup.must_move_for != table_.id) continue;
      for (const Session* session : sessions_at(at_.rows, at_.rows.get<CashTable>(feeder->id))) {
        if (session->absence || !can_move(session->player_id)) continue;
        if (!senior || session->seniority.position < senior->seniority.position) senior = session;
      }
    }
    if (!senior) return std::nullopt;
    return Hold{.kind = HoldKind::must_move, .player_id = senior->player_id};
  }

  [[nodiscard]] std::optional<Hold> for_seat_change() const {
    for (const SeatChange* request : pending_requests(at_)) {
      if (request->table_id != table_.id || !can_move(request->player_id)) continue;
      if (request->requested_seat.value_or(place_.seat) != place_.seat) continue;
      return Hold{
          .kind = HoldKind::seat_change, .player_id = request->player_id, .until = answer_by(at_)};
    }
    return std::nullopt;
  }

  /// Lower goes first: whether they must let those without a seat by, then their rank.
  using Turn = std::pair<bool, std::int64_t>;

  [[nodiscard]] std::optional<Turn> turn_of(const waitlist::Entry& entry) const {
    if (!can_take_it(entry.player_id) || tournament::is_playing(at_.rows, entry.player_id)) {
      return std::nullopt;
    }
    const auto* session = session_of(at_.rows, entry.player_id);
    if (!session) return Turn{false, entry.rank};
    if (session->venue_id != at_.venue_id) return std::nullopt;
    if (at_.rows.get<CashTable>(session->table_id).status == TableStatus::breaking) {
      return Turn{false, entry.rank};
    }
    if (session->waitlist_id == table_.setup.waitlist_id) return std::nullopt;
    return Turn{!settings_.call_seated_in_turn, entry.rank};
  }

  [[nodiscard]] std::optional<Hold> for_waitlist() const {
    std::optional<Turn> earliest;
    Hold call{.kind = HoldKind::call, .until = answer_by(at_)};
    for (const auto* list : waitlist::open_lists(at_)) {
      if (!is_for(*list, table_)) continue;
      for (const WaitlistEntryId id : list->entry_ids) {
        const auto& entry = at_.rows.get<waitlist::Entry>(id);
        const auto turn = turn_of(entry);
        if (!turn || (earliest && *earliest < *turn)) continue;
        earliest = turn;
        call.player_id = entry.player_id;
        call.entry_id = id;
      }
    }
    return earliest ? std::optional(call) : std::nullopt;
  }

  const Reading& at_;
  const spread::Settings& settings_;
  const Tables& tables_;
  const CashTable& table_;
  Place place_;
};

int steps_from_main_game(const RowSource& rows, const CashTable& table) {
  int steps = 0;
  for (auto next = table.setup.must_move_for; next; ++steps) {
    next = rows.get<CashTable>(*next).setup.must_move_for;
  }
  return steps;
}

/// Main games before their feeders, and the shorter-handed first.
Tables open_tables_in_calling_order(const Reading& at) {
  Tables tables = tables_of(at);
  std::erase_if(tables, [](auto* table) { return table->status != TableStatus::open; });
  std::ranges::stable_sort(tables, {}, [&](const CashTable* table) {
    return std::pair(steps_from_main_game(at.rows, *table), occupied(*table));
  });
  return tables;
}

}  // namespace

void offer_free_seats(Context& at) {
  const auto settings = spread::settings_of(at);
  const Tables tables = open_tables_in_calling_order(at);
  for (const CashTable* table : tables) {
    for (Place place{table->id, 1}; place.seat <= std::ssize(table->seats); ++place.seat) {
      if (!is_free(*find_seat(at.rows, place))) continue;
      if (const auto hold = Vacancy(at, settings, tables, place).offer())
        hold_seat(at, place, *hold);
    }
  }
}

}  // namespace baize::cash
