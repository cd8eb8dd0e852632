#pragma once

#include "events/postings.h"
#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/wallet_api.h"

namespace baize::wallet {

inline constexpr std::uint16_t bonus_expires = 1300;

inline Account base_of(PlayerId player) { return {Ledger::wallet_base, id_cast(player)}; }
inline Account bonus_of(PlayerId player) { return {Ledger::wallet_bonus, id_cast(player)}; }
inline Account rewards_of(PlayerId player) { return {Ledger::wallet_rewards, id_cast(player)}; }
inline constexpr Account cost_of_bonuses{Ledger::promotion_bonus_credit};
inline constexpr Account rewards_issued{Ledger::promotion_rewards};

/// Of a player who is not a duplicate.
Wallet wallet_of(const RowSource& rows, PlayerId player);
/// Points, stamps or tokens.
std::int64_t Holdings::* count_of(Unit unit);
/// One of the player's, or of a duplicate that was merged into them.
const Deposit* find_deposit(const RowSource& rows, PlayerId player, DepositId id);

/// The base credit that no deposit's bonus depends on.
Money free_credit(const Wallet& wallet);
/// What untying it would cost its member.
DepositUntied untying(const RowSource& rows, PlayerId player, const Tie& tie);

/// For any area's reducer: changes a wallet, and writes the line of its statement.
void enter(Rows& rows, const Stamp& stamp, PlayerId player, Reason reason, const Holdings& change,
           std::optional<InvoiceId> invoice = {});

Money total_of(const std::vector<Draw>& draws);
/// Which of a payment's draws go back for `amount`, the last first, once `already` has.
std::vector<Draw> last_of(const std::vector<Draw>& draws, Money already, Money amount);

/// Credit that leaves a wallet, or goes back to it.
struct Movement {
  PlayerId player;
  const std::vector<Draw>& draws;
  bool is_return = false;
  Reason reason;
  /// The bill that it pays, which may be another venue's. Without one it is free base credit.
  std::optional<InvoiceId> invoice;
};
/// For any area's reducer.
void move_credit(Rows& rows, const Stamp& stamp, const Movement& movement);

Outcome<WalletView> show_wallet(const Reading& at, const ShowWallet& query);
Outcome<Statement> show_statement(const Reading& at, const ShowStatement& query);
Outcome<DepositPage> list_deposits(const Reading& at, const ListDeposits& query);
Outcome<DepositRefund> quote_refund(const Reading& at, const QuoteRefund& query);
Outcome<WalletView> show_my_wallet(const Reading& at, const ShowMyWallet& query);
Outcome<Statement> show_my_statement(const Reading& at, const ShowMyStatement& query);

void audit_wallets(Audit& audit);

}  // namespace baize::wallet
