// An invoice until it is issued.

#include <algorithm>

#include "projections/drawer/drawers.h"
#include "projections/invoice/figures.h"
#include "projections/invoice/status.h"
#include "projections/offers/offers.h"
#include "projections/takings/totals.h"
#include "schemas/hall.h"

namespace baize::invoice {
namespace {

template <class Row>
void list(Rows& rows, const Row& row, bool is_listed) {
  rows.store(row.own_key(), is_listed ? Value::of(row) : Value{});
}

Status status_of_children(const RowSource& rows, const Invoice& parent) {
  const auto any = [&](auto test) {
    return std::ranges::any_of(parent.child_ids,
                               [&](InvoiceId id) { return test(rows.get<Invoice>(id)); });
  };
  if (any(is_open)) {
    return any([](const Invoice& child) { return child.issued_by.has_value(); })
               ? Status::outstanding
               : Status::pending;
  }
  for (const Status status : {Status::written_off, Status::paid}) {
    if (any([status](const Invoice& child) { return child.status == status; })) return status;
  }
  return Status::cancelled;
}

bool is_undone(const RowSource& rows, const Invoice& invoice) {
  if (invoice.status == Status::cancelled) return true;
  if (invoice.child_ids.empty()) return !invoice.refund_ids.empty() && left_of(invoice).is_zero();
  bool any = false;
  for (const InvoiceId id : invoice.child_ids) {
    const auto& child = rows.get<Invoice>(id);
    if (!child.is_undone && child.bill.figures.payable.is_positive()) return false;
    any |= child.is_undone;
  }
  return any;
}

template <class Change>
void change_invoice(Rows& rows, InvoiceId id, Change change) {
  auto& invoice = rows.edit<Invoice>(id);
  account_for(rows, invoice, -1);
  change(invoice);
  account_for(rows, invoice, 1);
}

Invoice& add(Rows& rows, const Stamp& stamp, InvoiceId id, const Bill& bill) {
  return rows.put(Invoice{id, stamp.venue_id, Status::pending, bill, stamp.at, stamp.day});
}

/// Whoever changes what a bill is discounted by hand answers for the difference.
void count_discount(Rows& rows, const Stamp& stamp, InvoiceId id, const Figures& was,
                    const Figures& now) {
  const Money more = (now.manual_discount - now.comp) - (was.manual_discount - was.comp);
  if (!more.is_zero()) takings::add_for_staff(rows, stamp, takings::Measure::discounts, more, id);
}

void withdraw(Rows& rows, InvoiceId id) {
  account_for(rows, rows.get<Invoice>(id), -1);
  rows.erase<Invoice>(id);
}

}  // namespace

void account_for(Rows& rows, const Invoice& invoice, int sign) {
  const Bill& bill = invoice.bill;
  list(rows, InvoiceAt{invoice.venue_id, invoice.id}, sign > 0);
  if (bill.player_id) list(rows, InvoiceOf{*bill.player_id, invoice.id}, sign > 0);
  if (is_open(invoice) && invoice.child_ids.empty())
    list(rows, Unpaid{invoice.venue_id, invoice.id}, sign > 0);

  if (invoice.parent_id || invoice.is_undone) return;
  const auto use = [&](std::optional<CampaignId> campaign, Money amount) {
    if (campaign)
      offers::count_use(rows, {*campaign, invoice.id, bill.player_id, amount, invoice.created_at},
                        sign);
  };
  use(bill.coupon_id, bill.figures.coupon_discount);
  use(bill.campaign_id, bill.figures.member_discount);
}

void set_status(Rows& rows, InvoiceId id, Status status) {
  change_invoice(rows, id, [&](Invoice& invoice) {
    invoice.status = status;
    invoice.is_undone = is_undone(rows, invoice);
  });
  if (const auto parent = rows.get<Invoice>(id).parent_id) {
    set_status(rows, *parent, status_of_children(rows, rows.get<Invoice>(*parent)));
  }
}

void reduce(Rows& rows, const Stamp& stamp, const InvoiceRaised& event) {
  Invoice& invoice = add(rows, stamp, event.invoice_id, event.bill);
  invoice.session_id = event.session_id;
  count_discount(rows, stamp, invoice.id, {}, event.bill.figures);
  account_for(rows, invoice, 1);
  if (event.session_id) rows.edit<hall::Session>(*event.session_id).invoice_id = invoice.id;
}

void reduce(Rows& rows, const Stamp& stamp, const InvoiceRevised& event) {
  const Figures& was = rows.get<Invoice>(event.invoice_id).bill.figures;
  count_discount(rows, stamp, event.invoice_id, was, event.bill.figures);
  change_invoice(rows, event.invoice_id, [&](Invoice& invoice) { invoice.bill = event.bill; });
}

void reduce(Rows& rows, const Stamp& stamp, const LinesComped& event) {
  takings::add_for_staff(rows, stamp, takings::Measure::comps, event.amount, event.invoice_id);
  drawer::note(rows, stamp, event.drawer_id.value_or(drawer::till_of(stamp.venue_id)),
               drawer::Flow::comps, {}, event.amount);
}

void reduce(Rows& rows, const Stamp& stamp, const InvoiceSplit& event) {
  change_invoice(rows, event.invoice_id, [&](Invoice& parent) {
    for (const Part& part : event.parts) {
      Invoice& child = add(rows, stamp, part.invoice_id, part.bill);
      child.parent_id = parent.id;
      account_for(rows, child, 1);
      parent.child_ids.push_back(child.id);
    }
  });
}

void reduce(Rows& rows, const Stamp&, const SplitWithdrawn& event) {
  change_invoice(rows, event.invoice_id, [&](Invoice& parent) {
    for (const InvoiceId child : std::exchange(parent.child_ids, {})) withdraw(rows, child);
  });
}

void reduce(Rows& rows, const Stamp& stamp, const InvoiceWithdrawn& event) {
  const Figures& was = rows.get<Invoice>(event.invoice_id).bill.figures;
  count_discount(rows, stamp, event.invoice_id, was, {});
  if (const auto session = rows.get<Invoice>(event.invoice_id).session_id)
    rows.edit<hall::Session>(*session).invoice_id.reset();
  withdraw(rows, event.invoice_id);
}

void reduce(Rows& rows, const Stamp&, const TabJoined& event) {
  rows.edit<Invoice>(event.invoice_id).session_id = event.session_id;
  rows.edit<hall::Session>(event.session_id).invoice_id = event.invoice_id;
}

void reduce(Rows& rows, const Stamp&, const TabParted& event) {
  rows.edit<Invoice>(event.invoice_id).session_id.reset();
  rows.edit<hall::Session>(event.session_id).invoice_id.reset();
}

}  // namespace baize::invoice
