#pragma once

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/wallet_api.h"

// The functions that are not commands take a player who is not a duplicate.

namespace baize::wallet {

// deposits.cpp
Outcome<Deposit> make_deposit(Context& at, const MakeDeposit& command);
Outcome<DepositRefund> refund_deposit(Context& at, const RefundDeposit& command);
Outcome<WalletView> withdraw(Context& at, const Withdraw& command);

// ties.cpp
/// Before base credit leaves for anything but an invoice: unties deposits, the newest first, until
/// that much is free. Refuses more than is then left. What a visitor lacks here comes from their
/// home venue.
Outcome<void> free_base(Context& at, PlayerId player, Money amount);
std::vector<Reversal> reversals();

// credit.cpp
Outcome<WalletView> grant_bonus(Context& at, const GrantBonus& command);
/// Gives the grant its lot.
Outcome<void> grant(Context& at, BonusGranted bonus);
void expire_bonus(Context& at, AnyId lot);
/// For a lot that has just been refilled.
void expire_if_past(Context& at, LotId id);
void expire_if_past(Context& at, const std::vector<Draw>& returned);
/// As much of `amount` as there is: bonus first, the soonest to expire first, and then base credit.
std::vector<Draw> draws_for(const RowSource& rows, PlayerId player, Money amount);
/// Of paying them into an account.
Postings postings_of(const std::vector<Draw>& draws, PlayerId player, Account paid);
/// What a visitor lacks here comes from their home venue.
Outcome<std::vector<Draw>> spend(Context& at, PlayerId player, InvoiceId invoice, Money amount);
/// Each draw goes back where it came from, so bonus whose lot has expired is gone again at once.
void give_back(Context& at, PlayerId player, InvoiceId invoice, const std::vector<Draw>& draws);
Outcome<void> merge_wallets(Context& at, PlayerId player, PlayerId duplicate);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

// rewards.cpp
Outcome<StampsAwarded> award_stamps(Context& at, const AwardStamps& command);
Outcome<WalletView> grant_rewards(Context& at, const GrantRewards& command);
/// Nothing is recorded for a count of zero.
void change_rewards(Context& at, const RewardsChanged& change);
/// Refuses more than they have.
Outcome<void> redeem(Context& at, PlayerId player, Unit unit, std::int64_t count,
                     InvoiceId invoice);
/// As many as the venue's cap allows, which it returns.
std::int64_t earn_stamps(Context& at, PlayerId player, std::int64_t count,
                         std::optional<InvoiceId> invoice);
Postings reward_postings(PlayerId player, Unit unit, std::int64_t count);

}  // namespace baize::wallet
