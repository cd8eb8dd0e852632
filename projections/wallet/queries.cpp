#include <algorithm>
#include <ranges>

#include "projections/chain/chain.h"
#include "projections/players/players.h"
#include "projections/roaming/roaming.h"
#include "projections/wallet/wallets.h"

namespace baize::wallet {
namespace {

Lot lot_of(const RowSource& rows, const Deposit& deposit) {
  return deposit.lot_id ? rows.get<Lot>(*deposit.lot_id) : Lot{};
}

/// Its bonus that has been spent, less what base credit has since made good.
Money bonus_used(const Deposit& deposit, const Lot& lot) {
  return lot.granted - lot.left - lot.lost - deposit.withheld;
}

}  // namespace

Wallet wallet_of(const RowSource& rows, PlayerId player) {
  const auto* wallet = rows.find<Wallet>(player);
  return wallet ? *wallet : Wallet{player};
}

std::int64_t Holdings::* count_of(Unit unit) {
  if (unit == Unit::points) return &Holdings::points;
  if (unit == Unit::stamps) return &Holdings::stamps;
  ensure(unit == Unit::tokens, "a wallet holds no such count");
  return &Holdings::tokens;
}

const Deposit* find_deposit(const RowSource& rows, PlayerId player, DepositId id) {
  for (const PlayerId alias : players::ids_of(players::get_player(rows, player))) {
    if (const auto* deposit = rows.find<Deposit>(alias, id)) return deposit;
  }
  return nullptr;
}

Money total_of(const std::vector<Draw>& draws) {
  Money total;
  for (const Draw& draw : draws) total += draw.amount;
  return total;
}

std::vector<Draw> last_of(const std::vector<Draw>& draws, Money already, Money amount) {
  std::vector<Draw> last;
  for (const Draw& draw : std::views::reverse(draws)) {
    const Money gone = std::min(already, draw.amount);
    const Money now = std::min(amount, draw.amount - gone);
    already -= gone;
    amount -= now;
    if (now.is_positive()) last.push_back({draw.lot_id, now, draw.hold_id});
  }
  return last;
}

Money free_credit(const Wallet& wallet) {
  Money free = wallet.holdings.base;
  for (const Tie& tie : wallet.ties) free -= tie.amount;
  return free;
}

DepositUntied untying(const RowSource& rows, PlayerId player, const Tie& tie) {
  const Deposit& deposit = *find_deposit(rows, player, tie.deposit_id);
  const Lot lot = lot_of(rows, deposit);
  const auto earned_of = [&](Money whole) {
    return scale(whole, deposit.spent.minor(), deposit.amount.minor(), Rounding::down);
  };
  const Money overdrawn = bonus_used(deposit, lot) - earned_of(deposit.bonus);
  const std::int64_t tokens_kept = earned_of(Money{deposit.tokens}).minor();
  return {.deposit_id = deposit.id,
          .player_id = player,
          .amount = tie.amount,
          .bonus_taken_back = lot.left - std::clamp(-overdrawn, Money{}, lot.left),
          .withheld = std::clamp(overdrawn, Money{}, tie.amount),
          .tokens_taken_back =
              std::max<std::int64_t>(deposit.tokens - deposit.tokens_taken_back - tokens_kept, 0)};
}

Outcome<WalletView> show_wallet(const Reading& at, const ShowWallet& query) {
  const auto* player = players::find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");
  const Wallet wallet = wallet_of(at.rows, player->id);
  const Holdings& has = wallet.holdings;
  const auto held = [](std::int64_t count) { return std::max<std::int64_t>(count, 0); };

  WalletView view{player->id,        has.base,          has.bonus,
                  held(has.points),  held(has.stamps),  held(has.tokens),
                  held(-has.points), held(-has.stamps), held(-has.tokens)};
  for (const LotId id : wallet.lot_ids) {
    const auto& lot = at.rows.get<Lot>(id);
    view.lots.push_back({id, lot.left, lot.expires_at});
  }
  view.free = free_credit(wallet);
  view.available = has.base;
  for (const Tie& tie : wallet.ties) view.available -= untying(at.rows, player->id, tie).withheld;
  if (const auto home = chain::home_of(at.rows, player->id))
    view.home = chain::name_of_peer(at.rows, *home);
  view.is_frozen = roaming::is_frozen(at.rows, player->id);
  return view;
}

Outcome<Statement> show_statement(const Reading& at, const ShowStatement& query) {
  const auto* player = players::find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");
  Statement page{copies(newest<Entry>(at.rows, query.before, query.limit + 1, player->id))};
  if (cut_to_page(page.entries, query.limit)) page.next = page.entries.back().position;
  return page;
}

Outcome<DepositPage> list_deposits(const Reading& at, const ListDeposits& query) {
  const auto* player = players::find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");
  DepositPage page{
      copies(players::newest_of(at.rows, *player, &Deposit::id, query.before, query.limit + 1))};
  if (cut_to_page(page.deposits, query.limit)) page.next = page.deposits.back().id;
  return page;
}

Outcome<DepositRefund> quote_refund(const Reading& at, const QuoteRefund& query) {
  const auto* player = players::find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");
  const Deposit* deposit = find_deposit(at.rows, player->id, query.deposit_id);
  if (!deposit) return not_found("deposit_id");
  const Money refundable = deposit->amount - deposit->refunded;
  const Money amount = query.amount.value_or(refundable);
  if (amount > refundable || amount.is_zero()) {
    return refuse(Refusal::exceeds_refundable, {.field = "amount", .limit = refundable.minor()});
  }
  // Credit that another deposit's bonus depends on cannot leave under this one's name.
  Wallet wallet = wallet_of(at.rows, player->id);
  std::erase_if(wallet.ties, [&](const Tie& tie) { return tie.deposit_id == deposit->id; });
  // A visitor's has gone home, and is fetched back for the refund.
  if (const Money held = free_credit(wallet); amount > held && !chain::home_of(at.rows, player->id))
    return refuse(Refusal::insufficient_funds, {.field = "amount", .limit = held.minor()});

  const Lot lot = lot_of(at.rows, *deposit);
  const Money withheld = std::clamp(bonus_used(*deposit, lot), Money{}, amount);
  return DepositRefund{deposit->id, amount, amount - withheld, deposit->method, lot.left};
}

Outcome<WalletView> show_my_wallet(const Reading& at, const ShowMyWallet& query) {
  return show_wallet(at, {query.player_id});
}

Outcome<Statement> show_my_statement(const Reading& at, const ShowMyStatement& query) {
  return show_statement(at, {query.player_id, query.before, query.limit});
}

void audit_wallets(Audit& audit) {
  audit.each<Wallet>([&](const Wallet& wallet) {
    audit.expect(base_of(wallet.player_id), -wallet.holdings.base);
    for (const Unit unit : {Unit::points, Unit::stamps, Unit::tokens}) {
      const Money count{wallet.holdings.*count_of(unit)};
      audit.expect(rewards_of(wallet.player_id), -count, unit);
      audit.expect(rewards_issued, count, unit);
    }
  });
  audit.each<Lot>([&](const Lot& lot) {
    audit.expect(bonus_of(lot.player_id), -lot.left);
    audit.expect(cost_of_bonuses, lot.granted - lot.lost);
  });
  audit.each<Deposit>(
      [&](const Deposit& deposit) { audit.expect(cost_of_bonuses, -deposit.withheld); });
}

}  // namespace baize::wallet
