#pragma once

// Who is where on a cash room's floor.

#include <optional>
#include <vector>

#include "projections/reading.h"
#include "schemas/cash.h"

namespace baize::cash {

/// The `rule` of each of the floor's deadlines.
enum Timer : std::uint16_t { hold_lapses = 500, absence_grows_long, time_runs_out };

/// A seat, counted from 1.
struct Place {
  CashTableId table_id;
  std::int64_t seat = 0;

  bool operator==(const Place&) const = default;
};

inline Place place_of(const Session& session) { return {session.table_id, session.seat}; }
inline bool is_free(const Seat& seat) { return !seat.session_id && !seat.hold; }
/// Neither a game nor a tournament has it.
inline bool is_spare(const CashTable& table) {
  return table.status == TableStatus::closed && !table.tournament_id && !table.removed;
}
inline bool is_live(const Session& session) { return !session.ended_at; }

/// A table on this venue's floor. `field` is what the request calls it.
Outcome<const CashTable*> find_table(const Reading& at, CashTableId id,
                                     std::string_view field = "table_id");
Outcome<const Session*> find_session(const Reading& at, SessionId id);

/// By number.
std::vector<const CashTable*> tables_of(const Reading& at);
/// Oldest first.
std::vector<const SeatChange*> pending_requests(const Reading& at);

/// Null when the table has no such seat now.
const Seat* find_seat(const RowSource& rows, Place place);
/// Those seated at a table, the longest there first.
std::vector<const Session*> sessions_at(const RowSource& rows, const CashTable& table);
std::int64_t occupied(const CashTable& table);
std::int64_t free_seats(const CashTable& table);

const Session* session_of(const RowSource& rows, PlayerId player);
std::optional<Place> place_held_for(const RowSource& rows, PlayerId player);

Money buyin_total(const Session& session);

std::optional<std::string> label_table(const RowSource& rows, const Secrets&, AnyId id);

}  // namespace baize::cash
