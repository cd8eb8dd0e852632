// The journal is summed afresh here, so this also finds a table that was changed by hand.

#include <map>

#include "gateway/core/office/office.h"

namespace baize::core {
namespace {

constexpr std::int64_t most_closes = 20'000;

constexpr auto closes = R"(
  SELECT closes.store_id, venue_id, code, booking_day, position, balances_agree
  FROM baize_core.stores JOIN baize.closes ON closes.store_id = stores.id
    JOIN baize.venues ON venues.organisation_id = $1 AND venue_id = seat_id
  WHERE stores.organisation_id = $1 AND booking_day BETWEEN $2 AND $3
  ORDER BY booking_day DESC, code LIMIT $4)";

constexpr auto differences = R"(
  WITH own AS (SELECT id FROM baize_core.stores WHERE organisation_id = $1),
  said AS (
    SELECT store_id, booking_day, ledger, currency, moved FROM baize.close_totals
    WHERE store_id IN (SELECT id FROM own) AND booking_day BETWEEN $2 AND $3),
  found AS (
    SELECT store_id, booking_day, ledger, currency, sum(amount)::bigint AS summed FROM baize.journal
    WHERE store_id IN (SELECT id FROM own) AND booking_day BETWEEN $2 AND $3 GROUP BY 1, 2, 3, 4)
  SELECT * FROM said FULL JOIN found USING (store_id, booking_day, ledger, currency)
  WHERE coalesce(moved, 0) <> coalesce(summed, 0) ORDER BY ledger, currency)";

/// Each pair once, with the creditor first.
constexpr auto debts = R"(
  WITH accounts AS (
    SELECT seat_id AS ours, substring(account FROM '[^:]*$') AS theirs, currency, sum(amount) AS owed
    FROM baize.journal JOIN baize_core.stores ON id = store_id
    WHERE stores.organisation_id = $1 AND ledger = 'chain:venues' GROUP BY 1, 2, 3),
  sides AS (
    SELECT ours, theirs, currency, owed AS claimed, 0 AS admitted FROM accounts
    UNION ALL SELECT theirs, ours, currency, 0, -owed FROM accounts),
  pairs AS (
    SELECT ours, theirs, currency, sum(claimed)::bigint AS claimed, sum(admitted)::bigint AS admitted
    FROM sides GROUP BY 1, 2, 3)
  SELECT creditor.code AS creditor, debtor.code AS debtor, pairs.currency, claimed, admitted
  FROM pairs
    JOIN baize.venues creditor ON creditor.organisation_id = $1 AND creditor.venue_id = ours
    JOIN baize.venues debtor ON debtor.organisation_id = $1 AND debtor.venue_id = theirs
  WHERE claimed + admitted > 0 OR (claimed + admitted = 0 AND claimed <> 0 AND ours < theirs)
  ORDER BY 1, 2)";

}  // namespace

Outcome<office::Reconciliation> reconcile(Visit& at, const office::Reconcile& request) {
  const auto days = days_for(at, request.from, request.to);
  if (!days) return refusal_of(days);
  const auto closed =
      at.database.run(closes, at.organisation(), days->from, days->to, most_closes + 1);
  if (std::ssize(closed) > most_closes) return limit_reached("closes", most_closes);

  std::map<std::pair<StoreId, Day>, std::vector<office::Difference>> differing;
  for (const pg::Row& row : at.database.run(differences, at.organisation(), days->from, days->to)) {
    differing[{row["store_id"].integer(), row["booking_day"].day()}].push_back(
        {row["ledger"].text(), row["currency"].text(), row["moved"].money(),
         row["summed"].money()});
  }

  office::Reconciliation report{days->from, days->to};
  for (const pg::Row& row : closed) {
    const Day day = row["booking_day"].day();
    const auto& its = differing[{row["store_id"].integer(), day}];
    const bool balances_agree = row["balances_agree"].flag();
    report.rows.push_back({row["venue_id"].id<VenueId>(), row["code"].text(), day,
                           row["position"].number(), balances_agree && its.empty(), balances_agree,
                           its});
  }
  for (const pg::Row& row : at.database.run(debts, at.organisation())) {
    report.debts.push_back({row["creditor"].text(), row["debtor"].text(), row["currency"].text(),
                            row["claimed"].money(), row["admitted"].money()});
  }
  return report;
}

}  // namespace baize::core
