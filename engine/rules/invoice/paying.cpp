#include <algorithm>
#include <map>

#include "engine/rules/counter/rules.h"
#include "engine/rules/guards.h"
#include "engine/rules/invoice/memberships.h"
#include "engine/rules/invoice/paperwork.h"
#include "engine/rules/invoice/rules.h"
#include "engine/rules/invoice/tenders.h"
#include "engine/rules/wallet/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/invoice/earnings.h"
#include "projections/invoice/invoices.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"

namespace baize::invoice {
namespace {

/// One that is not split, and can take a payment.
Outcome<const Invoice*> unsettled_invoice(const Reading& at, InvoiceId id) {
  auto invoice = find_invoice(at, id);
  if (!invoice) return invoice;
  if (!is_open(**invoice) && (*invoice)->status != Status::written_off)
    return refuse(Refusal::invoice_closed);
  if (!(*invoice)->child_ids.empty()) return refuse(Refusal::invoice_is_split);
  return invoice;
}

Outcome<const Invoice*> open_invoice(const Reading& at, InvoiceId id) {
  auto invoice = unsettled_invoice(at, id);
  if (invoice && !is_open(**invoice)) return refuse(Refusal::invoice_closed);
  return invoice;
}

/// A split bill's goods leave together, with the first child to be issued.
void hand_over_goods(Context& at, const Invoice& invoice) {
  const Invoice& whole = invoice.parent_id ? at.rows.get<Invoice>(*invoice.parent_id) : invoice;
  if (!was_issued(at.rows, whole)) counter::draw_stock(at, whole);
}

void book_as_revenue(Context& at, const Invoice& invoice) {
  hand_over_goods(at, invoice);
  std::map<Ledger, Money> list_prices;
  Money discounts;
  Money comps;
  for (const Line& line : invoice.bill.lines) {
    const Earnings its = earnings_of(line);
    list_prices[its.ledger] += its.list_price;
    discounts += its.discounts;
    comps += its.comp;
  }

  Postings postings;
  const auto earn = [&](Ledger ledger, Money amount) {
    if (!amount.is_zero()) postings.push_back({ledger, id_cast(at.venue_id), Unit::money, -amount});
  };
  const Figures& all = invoice.bill.figures;
  earn(Ledger::invoice_receivable, -all.payable);
  for (const auto& [ledger, amount] : list_prices) earn(ledger, amount);
  earn(Ledger::invoice_discounts, -discounts);
  earn(Ledger::promotion_comps, -comps);
  earn(Ledger::invoice_service_charge, all.service_charge);
  earn(Ledger::invoice_tax, all.tax);
  earn(Ledger::invoice_rounding, all.rounding);
  at.record(InvoiceIssued{invoice.id, all.payable}, std::move(postings));
}

Postings postings_of(const PaymentTaken& payment, VenueId venue) {
  const Account debt =
      at_venue(payment.is_recovery ? Ledger::invoice_bad_debts : Ledger::invoice_receivable, venue);
  Postings postings = transfer(sum(payment.rounding, std::identity{}),
                               at_venue(Ledger::invoice_rounding, venue), debt);
  for (const Tender& tender : payment.tenders) {
    const auto account = account_of(tender.method, venue, payment.drawer_id);
    if (!account) continue;
    postings += transfer(tender.amount, debt, *account);
    postings += transfer(tender.tip, at_venue(Ledger::till_tips, venue), *account);
  }
  return postings;
}

/// What was paid with money or base credit, and has been kept. Rewards earn no rewards.
Money earning_spend(const Invoice& invoice) {
  Money spend;
  for (const Repaid& back : invoice.repaid) {
    const Tender& tender = invoice.tenders[back.tender - 1];
    const Money own =
        is_money(tender.method) ? tender.amount : sum(tender.draws, [](const auto& draw) {
          return draw.lot_id ? Money{} : draw.amount;
        });
    spend += std::max(own - back.amount, Money{});
  }
  return spend;
}

/// A split bill is one visit, so its stamps go with the child that settles it.
void reward(Context& at, const Invoice& invoice) {
  const Money spend = earning_spend(invoice);
  if (!invoice.bill.player_id || spend.is_zero()) return;
  const PlayerId player = players::get_player(at.rows, *invoice.bill.player_id).id;
  const auto settings = terms::settings_of(at);
  const std::int64_t per_whole =
      Rate::whole * minor_units_in_one(organisation::currency_of(at.rows));
  const auto points =
      scale(spend, settings.points_per_unit.millionths, per_whole, Rounding::down).minor();

  wallet::change_rewards(at, {player, Unit::points, points, wallet::Reason::earned, invoice.id});
  if (invoice.parent_id && is_open(at.rows.get<Invoice>(*invoice.parent_id))) return;
  wallet::earn_stamps(at, player, settings.stamps_on_payment, invoice.id);
}

}  // namespace

void close_if_settled(Context& at, InvoiceId id) {
  const Invoice invoice = at.rows.get<Invoice>(id);
  if (invoice.receipt || unsettled(invoice).is_positive()) return;
  const Heading heading = next_heading(at, Series::receipts, invoice.bill);
  at.record(InvoicePaid{id, heading.number, heading, invoice.bill.figures.payable,
                        organisation::currency_of(at.rows).code});
  start_terms(at, invoice);
  reward(at, invoice);
}

Outcome<InvoiceView> issue(Context& at, const Issue& command) {
  const auto found = open_invoice(at, command.invoice_id);
  if (!found) return refusal_of(found);
  const Invoice& invoice = **found;
  if (invoice.status != Status::pending) return refuse(Refusal::invoice_not_pending);
  if (std::ranges::any_of(invoice.bill.lines,
                          [](const Line& line) { return line.pay_with.has_value(); })) {
    return refuse(Refusal::tender_not_allowed);
  }
  if (invoice.bill.figures.payable.is_zero()) return pay(at, {invoice.id});

  book_as_revenue(at, invoice);
  return show_invoice(at, {command.invoice_id});
}

Outcome<InvoiceView> pay(Context& at, const Pay& command) {
  const InvoiceId id = command.invoice_id;
  const auto found = unsettled_invoice(at, id);
  if (!found) return refusal_of(found);
  const auto drawer = drawer::find_drawer(at, command.drawer_id);
  if (!drawer) return refusal_of(drawer);

  const bool is_first = (*found)->status == Status::pending;
  if (is_first) book_as_revenue(at, **found);
  auto payment = take_tenders(at, Invoice(at.rows.get<Invoice>(id)), command, is_first);
  if (!payment) return refusal_of(payment);
  payment->drawer_id = drawer->id;
  if (!payment->tenders.empty()) at.record(*payment, postings_of(*payment, at.venue_id));

  close_if_settled(at, id);
  return show_invoice(at, {id});
}

Outcome<InvoiceView> write_off(Context& at, const WriteOff& command) {
  const auto found =
      needs_manager(at).and_then([&] { return open_invoice(at, command.invoice_id); });
  if (!found) return refusal_of(found);
  const Invoice invoice = **found;
  if (invoice.status == Status::pending) {
    if (const auto issued = issue(at, {invoice.id});
        !issued || !issued->outstanding_amount.is_positive())
      return issued;
  }

  const Money debt = outstanding(invoice);
  at.record(
      DebtWrittenOff{invoice.id, debt, seal_remark(at, invoice.bill.player_id, command.reason),
                     at.approved_by()},
      transfer(debt, at_venue(Ledger::invoice_receivable, at.venue_id),
               at_venue(Ledger::invoice_bad_debts, at.venue_id)));
  return show_invoice(at, {invoice.id});
}

Outcome<Receipt> print_receipt(Context& at, const PrintReceipt& command) {
  auto receipt = show_receipt(at, {command.invoice_id});
  if (receipt) at.record(ReceiptPrinted{command.invoice_id, receipt->heading.number});
  return receipt;
}

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  for (const InvoiceOf* theirs : at.rows.scan(under<InvoiceOf>(player), no_limit)) {
    const auto& invoice = at.rows.get<Invoice>(theirs->invoice_id);
    if (is_open(invoice) && invoice.child_ids.empty()) return refuse(Refusal::player_has_balance);
  }
  return {};
}

}  // namespace baize::invoice
