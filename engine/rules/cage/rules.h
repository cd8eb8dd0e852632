#pragma once

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/cage_api.h"

namespace baize::cage {

// counter.cpp
Outcome<SlipView> sell_chips(Context& at, const SellChips& command);
Outcome<SlipView> redeem_chips(Context& at, const RedeemChips& command);
Outcome<SlipView> fill_table(Context& at, const FillTable& command);
Outcome<SlipView> credit_table(Context& at, const CreditTable& command);
Outcome<SlipView> move_float(Context& at, const MoveFloat& command);
Outcome<SlipView> pay_jackpot(Context& at, const PayJackpot& command);
Outcome<CountView> count_cage(Context& at, const CountCage& command);

/// A session's money, in cash unless told. The floor has checked its own rules.
Outcome<void> buy_in(Context& at, SessionId session, Money amount, cash::BuyInType type,
                     std::optional<Tender> tender);
Outcome<void> cash_out(Context& at, SessionId session, Money amount, std::optional<Tender> tender);
/// Of a player paying this much for chips, or being paid for them when negative.
Postings postings_for(const Reading& at, PlayerId player, Tender tender, Money amount);

// voiding.cpp
Outcome<SlipView> void_slip(Context& at, const VoidSlip& command);
std::vector<Reversal> reversals();

}  // namespace baize::cage
