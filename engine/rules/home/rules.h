#pragma once

#include "engine/rules/context.h"
#include "schemas/home_api.h"

namespace baize::home {

// games.cpp
Outcome<GameView> start_game(Context& at, const StartGame& command);
Outcome<GameView> change_game(Context& at, const ChangeGame& command);
Outcome<SeatView> add_player(Context& at, const AddPlayer& command);
Outcome<SeatView> remove_player(Context& at, const RemovePlayer& command);
Outcome<void> merge_results(Context& at, PlayerId player, PlayerId duplicate);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

// chips.cpp
Outcome<Movement> buy_in(Context& at, const BuyIn& command);
Outcome<Movement> correct_buy_in(Context& at, const CorrectEntry& command);
Outcome<Movement> void_buy_in(Context& at, const VoidEntry& command);
Outcome<Movement> lend_chips(Context& at, const LendChips& command);
Outcome<Movement> correct_credit(Context& at, const CorrectEntry& command);
Outcome<Movement> void_credit(Context& at, const VoidEntry& command);
Outcome<SeatView> cash_out(Context& at, const CashOut& command);
Outcome<SeatView> undo_cash_out(Context& at, const UndoCashOut& command);
/// For what has already happened elsewhere, which a self-exclusion can no longer prevent.
Outcome<Movement> note_buy_in(Context& at, const BuyIn& command);
Outcome<Movement> note_correction(Context& at, const CorrectEntry& command);

// settling.cpp
Outcome<Settlement> arrange_settlement(Context& at, const ArrangeSettlement& command);
Outcome<Payment> record_payment(Context& at, const RecordPayment& command);
Outcome<Payment> void_payment(Context& at, const VoidPayment& command);

// importing.cpp
Outcome<Imported> import_ledger(Context& at, const ImportLedger& command);

}  // namespace baize::home
