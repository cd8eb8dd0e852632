#include "projections/rake/takes.h"

#include "projections/cash/floor.h"
#include "projections/organisation/organisation.h"

namespace baize::rake {
namespace {

constexpr Duration moment{1};

}  // namespace

std::vector<const Take*> takes_between(const RowSource& rows, CashTableId table, Instant start,
                                       Instant end) {
  const auto range = under<Take>(table).below(table, end + moment);
  return rows.scan(range.above(table, start + Duration{-moment.micros}), no_limit);
}

std::vector<const Take*> uncounted(const RowSource& rows, CashTableId table, Instant start,
                                   Instant end) {
  auto takes = takes_between(rows, table, start, end);
  std::erase_if(takes, [](auto* take) { return take->count_id || take->kind == TakeKind::count; });
  return takes;
}

Outcome<TakePage> list_takes(const Reading& at, const ListTakes& query) {
  const CashTableId table = query.table_id;
  if (const auto found = cash::find_table(at, table); !found) return refusal_of(found);
  const auto range = under<Take>(table).reversed();
  auto takes = at.rows.scan(query.until ? range.below(table, *query.until + moment) : range,
                            query.limit + 1);

  // A page ends between two moments, so it takes in the whole of its last one.
  TakePage page;
  if (cut_to_page(takes, query.limit)) {
    const Take& last = *takes.back();
    const auto rest = under<Take>(table, last.at).below(table, last.at, last.id).reversed();
    for (const Take* take : at.rows.scan(rest, no_limit)) takes.push_back(take);
    const auto earlier = at.rows.scan(range.below(table, last.at), 1);
    if (!earlier.empty()) page.next = earlier.front()->at;
  }
  for (const Take* take : takes) page.takes.push_back(*take);
  return page;
}

void audit_takes(Audit& audit) {
  const Currency currency = organisation::currency_of(audit.rows);
  audit.each<Take>([&](const Take& take) {
    const Money missing = -(take.rake + take.jackpot_drop);
    if (!missing.is_positive()) return;
    const auto table = audit.rows.get<cash::CashTable>(take.table_id).setup.table_number;
    audit.notice(finding_about(take.id, audit::Check::chips, -missing, take.day,
                               "The drop box of table " + std::to_string(table) + " on " +
                                   to_text(take.day) + " was short by " +
                                   to_text(missing, currency)));
  });
}

}  // namespace baize::rake
