#include "projections/takings/totals.h"

namespace baize::takings {

void add(Rows& rows, const Stamp& stamp, const Amount& added, std::optional<InvoiceId> invoice) {
  auto& total = rows.edit_or_add(Total{stamp.venue_id, added.measure, stamp.day, added.key});
  total.amount += added.amount;
  total.taxable += added.taxable;
  if (!rows.find<Source>(added.measure, stamp.day, stamp.position, added.key)) ++total.count;
  rows.edit_or_add(Source{added.measure,
                          stamp.day,
                          stamp.position,
                          added.key,
                          stamp.venue_id,
                          stamp.at,
                          {},
                          stamp.actor_id,
                          invoice})
      .amount += added.amount;
}

}  // namespace baize::takings
