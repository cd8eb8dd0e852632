#include "projections/cash/floor.h"

#include <algorithm>

namespace baize::cash {

Outcome<const CashTable*> find_table(const Reading& at, CashTableId id, std::string_view field) {
  const auto* table = at.rows.find<CashTable>(id);
  if (!table || table->removed || table->venue_id != at.venue_id) return not_found(field);
  return table;
}

Outcome<const Session*> find_session(const Reading& at, SessionId id) {
  const auto* session = at.rows.find<Session>(id);
  if (!session || session->venue_id != at.venue_id) return not_found("session_id");
  return session;
}

std::vector<const CashTable*> tables_of(const Reading& at) {
  std::vector<const CashTable*> tables;
  if (const auto* floor = at.rows.find<Floor>(at.venue_id)) {
    for (const CashTableId id : floor->table_ids) tables.push_back(&at.rows.get<CashTable>(id));
  }
  std::ranges::sort(tables, {}, [](const CashTable* table) { return table->setup.table_number; });
  return tables;
}

std::vector<const SeatChange*> pending_requests(const Reading& at) {
  std::vector<const SeatChange*> requests;
  if (const auto* floor = at.rows.find<Floor>(at.venue_id)) {
    for (const SeatChangeId id : floor->request_ids) {
      requests.push_back(&at.rows.get<SeatChange>(id));
    }
  }
  return requests;
}

const Seat* find_seat(const RowSource& rows, Place place) {
  const auto& seats = rows.get<CashTable>(place.table_id).seats;
  return place.seat <= std::ssize(seats) ? &seats.at(place.seat - 1) : nullptr;
}

std::vector<const Session*> sessions_at(const RowSource& rows, const CashTable& table) {
  std::vector<const Session*> sessions;
  for (const Seat& seat : table.seats) {
    if (seat.session_id) sessions.push_back(&rows.get<Session>(*seat.session_id));
  }
  std::ranges::sort(sessions, {},
                    [](const Session* session) { return session->seniority.position; });
  return sessions;
}

std::int64_t occupied(const CashTable& table) {
  return std::ranges::count_if(table.seats,
                               [](const Seat& seat) { return seat.session_id.has_value(); });
}

std::int64_t free_seats(const CashTable& table) {
  return table.status == TableStatus::open ? std::ranges::count_if(table.seats, is_free) : 0;
}

const Session* session_of(const RowSource& rows, PlayerId player) {
  const auto* presence = rows.find<Presence>(player);
  return presence && presence->session_id ? &rows.get<Session>(*presence->session_id) : nullptr;
}

std::optional<Place> place_held_for(const RowSource& rows, PlayerId player) {
  const auto* presence = rows.find<Presence>(player);
  if (!presence || !presence->held_table_id) return std::nullopt;
  return Place{*presence->held_table_id, presence->held_seat};
}

Money buyin_total(const Session& session) {
  Money total;
  for (const Stake& stake : session.buyins) total += stake.amount;
  return total;
}

std::optional<std::string> label_table(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* table = rows.find<CashTable>(id_cast<CashTableId>(id));
  return table ? std::optional(std::to_string(table->setup.table_number)) : std::nullopt;
}

}  // namespace baize::cash
