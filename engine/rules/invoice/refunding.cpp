#include <algorithm>

#include "engine/rules/counter/rules.h"
#include "engine/rules/guards.h"
#include "engine/rules/invoice/memberships.h"
#include "engine/rules/invoice/paperwork.h"
#include "engine/rules/invoice/returns.h"
#include "engine/rules/invoice/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/invoice/earnings.h"
#include "projections/invoice/invoices.h"
#include "projections/players/players.h"
#include "projections/wallet/wallets.h"

namespace baize::invoice {
namespace {

constexpr std::int64_t most_refunds = 100;

Postings postings_of(const Refunded& event, VenueId venue) {
  const Account receivable = at_venue(Ledger::invoice_receivable, venue);
  const Money tax = sum(event.lines, &Returned::tax);
  const Money service = sum(event.lines, &Returned::service_charge);
  Postings postings =
      transfer(event.amount + event.forgiven - tax - service, receivable,
               at_venue(Ledger::invoice_refunds, venue)) +
      transfer(service, receivable, at_venue(Ledger::invoice_service_charge, venue)) +
      transfer(tax, receivable, at_venue(Ledger::invoice_tax, venue));
  for (const Repaid& back : event.tenders) {
    const auto account = account_of(back.method, venue, event.drawer_id);
    if (!account) continue;
    postings += transfer(back.amount, *account, receivable) +
                transfer(back.rounding, *account, at_venue(Ledger::invoice_rounding, venue)) +
                transfer(back.tip, *account, at_venue(Ledger::till_tips, venue));
  }
  return postings;
}

void refill_wallets(Context& at, const Invoice& was, const std::vector<Repaid>& tenders) {
  for (const Repaid& back : tenders) {
    const Tender& tender = was.tenders[back.tender - 1];
    if (!tender.player_id) continue;
    const PlayerId player = players::get_player(at.rows, *tender.player_id).id;
    if (tender.method == terms::Method::wallet) {
      wallet::give_back(
          at, player, was.id,
          wallet::last_of(tender.draws, was.repaid[back.tender - 1].amount, back.amount));
    } else {
      wallet::change_rewards(
          at, {player, unit_of(tender.method), back.units, wallet::Reason::refund, was.id});
    }
  }
}

/// The stamps of a split session go once nothing of its bill is left.
void take_back_from_parent(Context& at, const Invoice& child) {
  if (child.parent_id && at.rows.get<Invoice>(*child.parent_id).is_undone)
    take_back_rewards(at, *child.parent_id, {}, {});
}

/// `event` has its drawer, its reason and whether it is a void.
void write_credit_note(Context& at, const Invoice& was, Return taken, Refunded event) {
  event.invoice_id = was.id;
  event.amount = sum(taken.tenders, &Repaid::amount);
  event.forgiven = taken.forgiven;
  event.heading = next_heading(at, Series::credit_notes, was.bill);
  event.credit_note = event.heading.number;
  event.lines = std::move(taken.lines);
  event.tenders = std::move(taken.tenders);
  event.approved_by = at.approved_by();
  event.refund_id = at.new_id<RefundId>();
  const bool in_tenure = is_in_tenure(at, was);
  at.record(event, postings_of(event, at.venue_id));

  refill_wallets(at, was, event.tenders);
  take_back_rewards(at, was.id, event.amount + event.forgiven, left_of(was));
  shorten_terms(at, was, in_tenure);
}

/// What was never sold was not given away either.
Postings comps_reversed(const Invoice& invoice) {
  Postings postings;
  if (!invoice.issued_by) return postings;
  for (const Line& line : invoice.bill.lines) {
    const Earnings its = earnings_of(line);
    postings += transfer(its.comp, at_venue(Ledger::promotion_comps, invoice.venue_id),
                         at_venue(its.ledger, invoice.venue_id));
  }
  return postings;
}

void void_one(Context& at, const Invoice& was, DrawerId drawer, const std::string& reason) {
  const Sealed why = seal_remark(at, was.bill.player_id, reason);
  if (const Return rest = whole_return(was); !rest.lines.empty() || !rest.tenders.empty()) {
    write_credit_note(at, was, rest, {.is_void = true, .drawer_id = drawer, .reason = why});
  }
  at.record(InvoiceCancelled{was.id, left_of(was), why, at.approved_by(), drawer},
            comps_reversed(was));
  take_back_rewards(at, was.id, {}, {});
  take_back_from_parent(at, was);
}

/// They left together, so they come back once the whole bill is void.
void take_back_goods(Context& at, const Invoice& voided) {
  const Invoice& whole = voided.parent_id ? at.rows.get<Invoice>(*voided.parent_id) : voided;
  if (whole.status == Status::cancelled) counter::call_off(at, whole);
}

}  // namespace

Outcome<Refund> refund(Context& at, const MakeRefund& command) {
  const auto found =
      needs_manager(at).and_then([&] { return find_invoice(at, command.invoice_id); });
  if (!found) return refusal_of(found);
  const Invoice was = **found;
  if (!was.child_ids.empty()) return refuse(Refusal::invoice_is_split);
  if (was.status == Status::cancelled) return refuse(Refusal::invoice_closed);
  if (was.status == Status::pending)
    return refuse(Refusal::exceeds_refundable, {.field = "amount", .limit = 0});
  if (std::ssize(was.refund_ids) >= most_refunds && !command.all)
    return limit_reached("refunds", most_refunds);
  const auto drawer = drawer::find_drawer(at, command.drawer_id);
  if (!drawer) return refusal_of(drawer);
  const auto taken = return_for(was, command);
  if (!taken) return refusal_of(taken);

  if (was.tenders.empty() && taken->forgiven == outstanding(was)) {
    // Nothing was paid and nothing is left, so there is nothing to give a receipt for.
    void_one(at, was, drawer->id, command.reason);
  } else {
    write_credit_note(
        at, was, *taken,
        {.drawer_id = drawer->id, .reason = seal_remark(at, was.bill.player_id, command.reason)});
    close_if_settled(at, was.id);
    take_back_from_parent(at, was);
  }
  return at.rows.get<Refund>(at.rows.get<Invoice>(was.id).refund_ids.back());
}

Outcome<InvoiceView> cancel(Context& at, const Cancel& command) {
  const auto found =
      needs_manager(at).and_then([&] { return find_invoice(at, command.invoice_id); });
  if (!found) return refusal_of(found);
  if ((*found)->status == Status::cancelled) return refuse(Refusal::invoice_closed);
  const auto drawer = drawer::find_drawer(at, command.drawer_id);
  if (!drawer) return refusal_of(drawer);

  const auto parts =
      (*found)->child_ids.empty() ? std::vector{command.invoice_id} : (*found)->child_ids;
  for (const InvoiceId id : parts) {
    const Invoice was = at.rows.get<Invoice>(id);
    if (was.status == Status::written_off) return refuse(Refusal::invoice_closed);
    if (was.status != Status::cancelled) void_one(at, was, drawer->id, command.reason);
  }
  take_back_goods(at, at.rows.get<Invoice>(command.invoice_id));
  return show_invoice(at, {command.invoice_id});
}

Outcome<Refund> print_credit_note(Context& at, const PrintCreditNote& command) {
  if (const auto found = find_invoice(at, command.invoice_id); !found) return refusal_of(found);
  const auto* found = at.rows.find<Refund>(command.refund_id);
  if (!found || found->invoice_id != command.invoice_id) return not_found("refund_id");

  Refund note = *found;
  at.record(CreditNotePrinted{note.invoice_id, note.id, note.credit_note});
  return note;
}

}  // namespace baize::invoice
