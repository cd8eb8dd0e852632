#pragma once

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/tournament_api.h"

namespace baize::tournament {

// setup.cpp
Outcome<TournamentView> add_tournament(Context& at, const AddTournament& command);
Outcome<TournamentView> change_tournament(Context& at, const ChangeTournament& command);

// running.cpp
Outcome<TournamentView> start(Context& at, const StartTournament& command);
Outcome<TournamentView> count_chips(Context& at, const CountChips& command);
Outcome<TournamentView> bag_chips(Context& at, const BagChips& command);
Outcome<TournamentView> cancel(Context& at, const CancelTournament& command);

// clock.cpp
Outcome<TournamentView> set_clock(Context& at, const SetClock& command);
void begin_next_step(Context& at, AnyId tournament);

// entries.cpp
Outcome<TicketView> enter(Context& at, const EnterPlayer& command);
Outcome<TicketView> rebuy(Context& at, const BuyChips& command);
Outcome<TicketView> add_on(Context& at, const BuyChips& command);
Outcome<Tickets> add_on_all(Context& at, const AddOnAll& command);
Outcome<void> check_merge(Context& at, PlayerId player, PlayerId duplicate);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

// refunds.cpp
Outcome<TicketView> refund_ticket(Context& at, const RefundTicket& command);
Outcome<Tickets> unregister(Context& at, const Unregister& command);

// busts.cpp
Outcome<BustView> bust(Context& at, const BustPlayers& command);
Outcome<BustView> undo_bust(Context& at, const UndoBust& command);
Outcome<BustView> name_hitmen(Context& at, const NameHitmen& command);

// tables.cpp
Outcome<TableView> add_table(Context& at, const OpenTable& command);
Outcome<Moves> break_table(Context& at, const BreakTable& command);
Outcome<TournamentView> set_break_order(Context& at, const SetBreakOrder& command);
Outcome<Moves> redraw_seats(Context& at, const RedrawSeats& command);
Outcome<Moves> move_player(Context& at, const MovePlayer& command);

// deals.cpp
Outcome<DealPreview> preview_deal(Context& at, const PreviewDeal& command);
Outcome<TournamentView> make_deal(Context& at, const MakeDeal& command);
Outcome<TournamentView> undo_deal(Context& at, const UndoDeal& command);

// paying.cpp
Outcome<PayoutView> pay_player(Context& at, const PayPlayer& command);
Outcome<PayoutView> void_payout(Context& at, const VoidPayout& command);

// undo.cpp
std::vector<Reversal> reversals();

}  // namespace baize::tournament
