#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/invoice/paperwork.h"
#include "engine/rules/invoice/returns.h"
#include "engine/rules/invoice/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/invoice/invoices.h"
#include "projections/players/players.h"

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
    if (account) postings += transfer(back.amount, *account, receivable);
  }
  return postings;
}

void refill_wallets(Context& at, const Invoice& was, const std::vector<Repaid>& tenders) {
  for (const Repaid& back : tenders) {
    const Tender& tender = was.tenders[back.tender - 1];
    if (!tender.player_id) continue;
    const PlayerId player = players::get_player(at.rows, *tender.player_id).id;
    if (tender.method == terms::Method::wallet) {
      wallet::give_back(at, player, was.id,
                        draws_to_return(tender, was.repaid[back.tender - 1].amount, back.amount));
    } else {
      wallet::change_rewards(
          at, {player, unit_of(tender.method), back.units, wallet::Reason::refund, was.id});
    }
  }
}

/// The stamps of a split session go once nothing of its bill is left.
void take_back_from_parent(Context& at, InvoiceId parent) {
  const bool is_gone =
      std::ranges::all_of(show_invoice(at, {parent})->children, [](const Summary& child) {
        return child.status == Status::cancelled || child.refunded == child.payable;
      });
  if (is_gone) take_back_rewards(at, parent, {}, {});
}

/// `event` has its drawer, its reason and whether it is a void.
RefundId write_credit_note(Context& at, const Invoice& was, Return taken, Refunded event) {
  event.invoice_id = was.id;
  event.amount = sum(taken.tenders, &Repaid::amount);
  event.forgiven = sum(taken.lines, &Returned::amount) - event.amount;
  event.heading = next_heading(at, Series::credit_notes, was.bill);
  event.credit_note = event.heading.number;
  event.lines = std::move(taken.lines);
  event.tenders = std::move(taken.tenders);
  event.approved_by = at.approved_by();
  event.refund_id = at.new_id<RefundId>();
  at.record(event, postings_of(event, at.venue_id));

  refill_wallets(at, was, event.tenders);
  take_back_rewards(at, was.id, event.amount + event.forgiven,
                    was.bill.figures.payable - refunded(was));
  for (const Returned& back : event.lines) {
    if (was.receipt) extend_membership(at, was.bill, was.bill.lines[back.line - 1], -back.quantity);
  }
  return event.refund_id;
}

void void_one(Context& at, const Invoice& was, DrawerId drawer, const std::string& reason) {
  const Sealed why = seal_remark(at, was.bill.player_id, reason);
  if (const Return rest = whole_return(was); !rest.lines.empty()) {
    write_credit_note(at, was, rest, {.is_void = true, .drawer_id = drawer, .reason = why});
  }
  at.record(
      InvoiceCancelled{was.id, was.bill.figures.payable - refunded(was), why, at.approved_by()});
  take_back_rewards(at, was.id, {}, {});
  if (was.parent_id) take_back_from_parent(at, *was.parent_id);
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

  const RefundId id = write_credit_note(
      at, was, *taken,
      {.drawer_id = drawer->id, .reason = seal_remark(at, was.bill.player_id, command.reason)});
  if (was.parent_id) take_back_from_parent(at, *was.parent_id);
  return at.rows.get<Refund>(id);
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
  return show_invoice(at, {command.invoice_id});
}

}  // namespace baize::invoice
