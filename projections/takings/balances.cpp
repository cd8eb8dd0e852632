// Reports of how things stand.

#include <algorithm>
#include <map>

#include "events/postings.h"
#include "projections/invoice/invoices.h"
#include "projections/players/players.h"
#include "projections/takings/reports.h"

namespace baize::takings {

Outcome<TrialBalance> report_trial_balance(const Reading& at, const ReportTrialBalance&) {
  TrialBalance report;
  for (const Choice& choice : Ledger_choices.values) {
    const auto ledger = static_cast<Ledger>(choice.value);
    if (type_of(ledger) == AccountType::outside) continue;
    Money balance;
    for (const Balance* account : at.rows.scan(under<Balance>(ledger), no_limit)) {
      if (account->unit == Unit::money) balance += account->amount;
    }
    if (balance.is_zero()) continue;
    const AccountRow& row = report.rows.emplace_back(
        AccountRow{name_of(Account{ledger}), std::string(name_of(type_of(ledger))),
                   std::max(balance, Money{}), std::max(-balance, Money{})});
    report.debit += row.debit;
    report.credit += row.credit;
  }
  std::ranges::stable_sort(report.rows, {}, [](const AccountRow& row) {
    return AccountType_choices.find(std::string_view(row.type))->value;
  });
  return report;
}

Outcome<OutstandingReport> report_outstanding(const Reading& at, const ReportOutstanding&) {
  OutstandingReport report;
  for (const auto* unpaid : at.rows.scan(under<invoice::Unpaid>(at.venue_id), no_limit)) {
    const auto& row = report.rows.emplace_back(
        summary_of(at.rows, at.rows.get<invoice::Invoice>(unpaid->invoice_id)));
    (row.status == invoice::Status::pending ? report.pending : report.outstanding) +=
        row.outstanding_amount;
  }
  return report;
}

Outcome<WalletsReport> report_wallets(const Reading& at, const ReportWallets& query) {
  WalletsReport report;
  const auto held = [](std::int64_t count) { return std::max<std::int64_t>(count, 0); };
  for (const auto* wallet : at.rows.scan(under<wallet::Wallet>(), no_limit)) {
    const wallet::Holdings& has = wallet->holdings;
    if (has == wallet::Holdings{}) continue;
    const WalletRow& row = report.rows.emplace_back(WalletRow{wallet->player_id,
                                                              {},
                                                              has.base,
                                                              has.bonus,
                                                              held(has.points),
                                                              held(has.stamps),
                                                              held(has.tokens)});
    report.base += row.base;
    report.bonus += row.bonus;
    report.points += row.points;
    report.stamps += row.stamps;
    report.tokens += row.tokens;
  }
  std::ranges::stable_sort(report.rows, std::greater{},
                           [](const WalletRow& row) { return row.base + row.bonus; });
  cut_to_page(report.rows, query.limit);
  for (WalletRow& row : report.rows) row.name = players::get_player(at.rows, row.player_id).name;
  return report;
}

}  // namespace baize::takings
