#include "projections/invoice/tenure.h"

#include <algorithm>

#include "projections/players/players.h"

namespace baize::invoice {
namespace {

/// Refunding an older sale still shortens the term, but brings no earlier tier back.
constexpr std::size_t most_sales = 50;

Membership after_sale(Membership held, const Invoice& invoice) {
  for (const Returned& back : invoice.returned) {
    const auto tier = invoice.bill.lines[back.line - 1].tier_id;
    const std::int64_t kept = days_kept(invoice, back);
    const bool has_it = held.tier_id == tier;
    if (kept == 0 || (has_it && !held.until)) continue;

    // A renewal runs on from the term that is left.
    const Instant paid_at = invoice.receipt->at;
    held = {tier, (has_it ? std::max(*held.until, paid_at) : paid_at) + days(kept)};
  }
  return held;
}

void start_from(Tenure& tenure, const Membership& held) {
  tenure.tier_id = held.tier_id;
  tenure.until = held.until;
}

}  // namespace

bool sells_a_tier(const Bill& bill) {
  return std::ranges::any_of(bill.lines, [](const Line& line) { return line.tier_id.has_value(); });
}

std::int64_t days_kept(const Invoice& invoice, const Returned& back) {
  const Line& line = invoice.bill.lines[back.line - 1];
  const Money price = line.figures.payable;
  if (price.is_zero()) return line.term_days * (line.quantity - back.quantity);
  return scale(price - back.amount, line.term_days * line.quantity, price.minor(),
               Rounding::half_up)
      .minor();
}

Membership held_by(const RowSource& rows, PlayerId player) {
  const auto& member = players::get_player(rows, player);
  return {member.tier_id, member.tier_until};
}

Membership outcome_of(const RowSource& rows, const Tenure& tenure) {
  Membership held{tenure.tier_id, tenure.until};
  for (const InvoiceId id : tenure.invoice_ids) held = after_sale(held, rows.get<Invoice>(id));
  return held;
}

void add_to_tenure(Rows& rows, const Invoice& invoice) {
  const PlayerId player = players::get_player(rows, *invoice.bill.player_id).id;
  auto& tenure = rows.edit_or_add(Tenure{player});
  auto& sales = tenure.invoice_ids;
  if (const Membership held = held_by(rows, player); held != outcome_of(rows, tenure)) {
    start_from(tenure, held);
    sales.clear();
  }
  if (sales.size() == most_sales) {
    start_from(tenure,
               after_sale({tenure.tier_id, tenure.until}, rows.get<Invoice>(sales.front())));
    sales.erase(sales.begin());
  }
  sales.push_back(invoice.id);
}

}  // namespace baize::invoice
