#include "projections/players/players.h"
#include "projections/wallet/wallets.h"

namespace baize::wallet {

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
