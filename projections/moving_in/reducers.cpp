#include <algorithm>

#include "projections/moving_in/moving_in.h"
#include "projections/takings/totals.h"
#include "projections/wallet/wallets.h"

namespace baize::moving_in {
namespace {

void add_sold(Rows& rows, const Stamp& stamp, Sale& sale, const std::vector<SaleLine>& lines,
              Money amount) {
  sale.at = stamp.at;
  sale.day = stamp.day;
  sale.total += amount;
  for (const SaleLine& line : lines) sale.marks.push_back(line.mark);
  std::ranges::sort(sale.marks);
  takings::add(rows, stamp, {takings::Measure::revenue, takings::old_till, amount}, {});
}

}  // namespace

void reduce(Rows& rows, const Stamp&, const MemberImported& event) {
  rows.put(Arrival{event.arrival_id, event.player_id, event.marks, event.credit, event.points,
                   event.stamps});
  for (const Handle& handle : event.handles) rows.put(Trace{handle.digest, event.arrival_id});
}

void reduce(Rows& rows, const Stamp& stamp, const BalancesBroughtForward& event) {
  wallet::enter(rows, stamp, event.player_id, wallet::Reason::opening,
                {.base = event.credit, .points = event.points, .stamps = event.stamps});
}

void reduce(Rows& rows, const Stamp&, const ItemImported& event) { rows.put(event.listing); }

void reduce(Rows& rows, const Stamp& stamp, const SaleImported& event) {
  add_sold(rows, stamp, rows.edit_or_add(Sale{event.handle, stamp.venue_id}), event.lines,
           event.amount);
}

void reduce(Rows& rows, const Stamp& stamp, const SaleCorrected& event) {
  auto& sale = rows.edit<Sale>(event.handle);
  sale.marks.clear();
  add_sold(rows, stamp, sale, event.lines, event.difference);
}

void reduce(Rows&, const Stamp&, const HistoryImported&) {}

void audit_openings(Audit& audit) {
  audit.each<Arrival>([&](const Arrival& arrival) {
    audit.expect(before_these_books, arrival.credit.value_or(Money{}));
  });
  audit.each<Sale>([&](const Sale& sale) {
    audit.expect(before_these_books, sale.total);
    audit.expect(at_venue(Ledger::invoice_sales, sale.venue_id), -sale.total);
  });
}

}  // namespace baize::moving_in
