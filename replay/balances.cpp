#include "replay/balances.h"

#include "engine/catalogue.h"
#include "events/postings.h"
#include "projections/organisation/organisation.h"

namespace baize {

Outcome<audit::Balances> list_balances(const Reading& at, const audit::ListBalances& query) {
  auto range = under<Balance>();
  if (query.after) {
    const auto after = parse_account(*query.after);
    if (!after) return invalid("after", Cause::not_allowed);
    range = range.above(after->ledger, after->holder);
  }

  const Currency currency = organisation::currency_of(at.rows);
  audit::Balances page;
  for (const Balance* balance : at.rows.scan(range, query.limit + Unit_choices.values.size())) {
    std::string name = name_of(Account{balance->ledger, balance->holder});
    if (std::ssize(page.accounts) >= query.limit && name != page.accounts.back().name) {
      page.next = page.accounts.back().name;
      break;
    }
    const auto label =
        catalogue().label(at.rows, at.secrets, holder_kind(balance->ledger), balance->holder);
    page.accounts.push_back({std::move(name), label.value_or(""),
                             currency_of(balance->unit, currency), balance->amount});
  }
  return page;
}

}  // namespace baize
