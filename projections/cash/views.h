#pragma once

#include "projections/cash/floor.h"
#include "schemas/cash_api.h"

namespace baize::cash {

// table_views.cpp
SeatStatus status_of(const RowSource& rows, const Seat& seat);
/// The seat must be held.
HoldView hold_at(const RowSource& rows, Place place);
SeatView view_of(const RowSource& rows, Place place);
TableView view_of(const RowSource& rows, const CashTable& table);
SeatChangeView view_of(const RowSource& rows, const SeatChange& request);

Outcome<FloorView> list_tables(const Reading& at, const ListTables& query);
Outcome<TableView> show_table(const Reading& at, const ShowTable& query);
Outcome<SeatChanges> list_seat_changes(const Reading& at, const ListSeatChanges& query);

// session_views.cpp
SessionView view_of(const RowSource& rows, const Session& session);
/// A player's sessions in every venue, newest first, with those of their merged duplicates.
std::vector<const Session*> sessions_of(const RowSource& rows, PlayerId player,
                                        std::optional<SessionId> before, std::size_t limit);

Outcome<SessionView> show_session(const Reading& at, const ShowSession& query);
Outcome<SessionPage> list_sessions(const Reading& at, const ListSessions& query);
Outcome<Profile> show_profile(const Reading& at, const ShowProfile& query);

// suggestions.cpp
/// Tables to open for deep lists, then short tables to break.
std::vector<Suggestion> suggestions(const Reading& at);

}  // namespace baize::cash
