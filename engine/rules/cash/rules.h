#pragma once

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/cash_api.h"

namespace baize::cash {

// tables.cpp
Outcome<TableView> add_table(Context& at, const AddTable& command);
Outcome<TableView> remove_table(Context& at, const RemoveTable& command);
Outcome<TableView> open_table(Context& at, const OpenTable& command);
Outcome<TableView> change_table(Context& at, const ChangeTable& command);
Outcome<TableView> break_table(Context& at, const BreakTable& command);
Outcome<TableView> close_table(Context& at, const CloseTable& command);

// seating.cpp
Outcome<SeatView> sit(Context& at, const SitPlayer& command);
Outcome<SessionView> transfer_player(Context& at, const TransferPlayer& command);
Outcome<SeatView> reserve(Context& at, const ReserveSeat& command);
Outcome<SeatView> release_seat(Context& at, const ReleaseSeat& command);

// sessions.cpp
Outcome<SessionView> buy_more(Context& at, const BuyMore& command);
Outcome<SessionView> stand(Context& at, const StandPlayer& command);
Outcome<SessionView> cash_out(Context& at, const CashOut& command);
Outcome<SeatView> mark_away(Context& at, const MarkAway& command);
Outcome<SeatView> mark_back(Context& at, const MarkBack& command);
void flag_absence(Context& at, AnyId session);

// seat_changes.cpp
Outcome<SeatChangeView> request_seat_change(Context& at, const RequestSeatChange& command);
Outcome<SeatChangeView> fulfil_seat_change(Context& at, const FulfilSeatChange& command);
Outcome<SeatChangeView> decline_seat_change(Context& at, const DeclineSeatChange& command);
Outcome<SeatChangeView> cancel_seat_change(Context& at, const CancelSeatChange& command);

// profiles.cpp
Outcome<Profile> change_preferences(Context& at, const ChangePreferences& command);
Outcome<void> check_merge(Context& at, PlayerId player, PlayerId duplicate);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

// running.cpp
/// Tidies away what no longer stands, and offers every free seat to whoever is due it.
void run_the_floor(Context& at);
void let_hold_lapse(Context& at, AnyId hold);

// undo.cpp
std::vector<Reversal> reversals();

}  // namespace baize::cash
