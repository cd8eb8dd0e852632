// Raising an invoice, and changing it while it is pending.

#include <algorithm>

#include "engine/rules/guards.h"
#include "engine/rules/invoice/lines.h"
#include "engine/rules/invoice/paperwork.h"
#include "engine/rules/invoice/pricing.h"
#include "engine/rules/invoice/rules.h"
#include "engine/rules/offers/rules.h"
#include "engine/rules/terms/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/invoice/invoices.h"
#include "projections/offers/offers.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"
#include "schemas/organisation.h"

namespace baize::invoice {
namespace {

using offers::Campaign;

Outcome<Offers> offers_for(const Context& at, const Bill& bill, std::optional<InvoiceId> invoice) {
  Offers found{.venue_id = at.venue_id,
               .zone = at.rows.get<organisation::Venue>(at.venue_id).zone,
               .tier = offers::tier_of(at, bill.player_id)};
  if (bill.coupon_id) {
    found.coupon = &at.rows.get<Campaign>(*bill.coupon_id);
    if (const auto open = may_use(at, *found.coupon, bill.player_id, invoice); !open)
      return refusal_of(open);
  }
  const auto* automatic = at.rows.find<offers::Automatic>();
  auto ids = automatic ? automatic->campaign_ids : std::vector<CampaignId>{};
  if (bill.campaign_id && std::ranges::count(ids, *bill.campaign_id) == 0)
    ids.push_back(*bill.campaign_id);
  for (const CampaignId id : ids) {
    const auto& campaign = at.rows.get<Campaign>(id);
    if (may_use(at, campaign, bill.player_id, invoice)) found.automatic.push_back(&campaign);
  }
  return found;
}

Money by_hand(const Figures& figures) { return figures.manual_discount - figures.comp; }

/// A line bought with points or stamps must not make a discount on the others look smaller.
Figures in_money(std::vector<Line> lines) {
  std::erase_if(lines, [](const Line& line) { return line.pay_with.has_value(); });
  return sum_of(lines);
}

Outcome<void> reprice(const Context& at, Bill& bill, std::optional<InvoiceId> invoice) {
  const auto is_a_members = [](const Line& line) { return line.pay_with || line.tier_id; };
  if (!bill.player_id && std::ranges::any_of(bill.lines, is_a_members))
    return invalid("player_id", Cause::missing);
  auto priced = offers_for(at, bill, invoice).and_then([&](const Offers& found) {
    return price(bill, found);
  });
  if (!priced) return priced;
  if (bill.figures.subtotal.minor() > Money::limit) return limit_reached("subtotal", Money::limit);

  // A discount that a manager gave does not need them again while it is no larger a share.
  const Figures was = invoice ? in_money(at.rows.get<Invoice>(*invoice).bill.lines) : Figures{};
  const Figures now = in_money(bill.lines);
  const bool has_grown = by_hand(now) > by_hand(was) || now.subtotal < was.subtotal;
  return has_grown ? may_discount(at, by_hand(now), now.subtotal - now.comp) : Outcome<void>{};
}

/// The three fields that raising and revising have in common.
template <class Command>
Outcome<void> take_options(const Reading& at, Bill& bill, const Command& command) {
  if (command.player_id) {
    const auto* player = players::find_player(at.rows, *command.player_id);
    if (!player && !command.player_id->is_nobody()) return not_found("player_id");
    bill.player_id = player ? std::optional(player->id) : std::nullopt;
  }
  if (command.coupon) {
    const auto* coupon =
        at.rows.find<offers::Coupon>(offers::code_handle(at.secrets, *command.coupon));
    if (!coupon && !command.coupon->empty()) return not_found("coupon");
    bill.coupon_id = coupon ? std::optional(coupon->campaign_id) : std::nullopt;
  }
  return terms::or_none(command.manual_discount, bill.manual_discount, "manual_discount")
      .map([&](const auto& discount) { bill.manual_discount = discount; });
}

}  // namespace

Bill new_bill(const Reading& at, std::optional<PlayerId> player) {
  const auto settings = terms::settings_of(at);
  return {.player_id = player,
          .service_charge_rate = settings.service_charge_rate,
          .tax_on_service = settings.tax_on_service,
          .rounding_step = settings.rounding_step,
          .round_cash_only = settings.round_cash_only,
          .round_half_up = settings.round_half_up};
}

Outcome<InvoiceId> raise(Context& at, Bill bill, std::optional<HallSessionId> session) {
  if (const auto priced = reprice(at, bill, std::nullopt); !priced) return refusal_of(priced);
  const auto id = at.new_id<InvoiceId>();
  at.record(InvoiceRaised{id, bill.figures.payable, bill, session});
  return id;
}

Outcome<Bill> pending_bill(const Reading& at, InvoiceId id) {
  const auto found = find_invoice(at, id);
  if (!found) return refusal_of(found);
  const Invoice& invoice = **found;
  if (invoice.status != Status::pending) return refuse(Refusal::invoice_not_pending);
  if (invoice.parent_id || !invoice.child_ids.empty()) return refuse(Refusal::invoice_is_split);
  return invoice.bill;
}

Outcome<InvoiceView> revise(Context& at, InvoiceId id, Bill bill) {
  if (const auto priced = reprice(at, bill, id); !priced) return refusal_of(priced);
  const Bill& was = at.rows.get<Invoice>(id).bill;
  if (bill != was) at.record(InvoiceRevised{id, bill.figures.payable, was.figures.payable, bill});
  return show_invoice(at, {id});
}

Outcome<void> revise_or_withdraw(Context& at, InvoiceId id, const Bill& bill) {
  if (!bill.lines.empty()) return revise(at, id, bill).map([](const InvoiceView&) {});
  take_back_rewards(at, id, {}, {});
  at.record(InvoiceWithdrawn{id});
  return {};
}

Outcome<InvoiceView> raise_invoice(Context& at, const RaiseInvoice& command) {
  Bill bill = new_bill(at, std::nullopt);
  return take_options(at, bill, command)
      .and_then([&] { return append_lines(at, bill, command.lines); })
      .and_then([&] { return raise(at, bill); })
      .and_then([&](InvoiceId id) { return show_invoice(at, {id}); });
}

Outcome<InvoiceView> revise_invoice(Context& at, const ReviseInvoice& command) {
  auto bill = pending_bill(at, command.invoice_id);
  if (!bill) return refusal_of(bill);
  const auto member = bill->player_id;
  if (const auto taken = take_options(at, *bill, command); !taken) return refusal_of(taken);
  if (member && member != bill->player_id && at.rows.get<Invoice>(command.invoice_id).session_id) {
    return refuse(Refusal::member_already_attached);
  }
  return revise(at, command.invoice_id, *bill);
}

Outcome<InvoiceView> add_lines(Context& at, const AddLines& command) {
  auto bill = pending_bill(at, command.invoice_id);
  if (!bill) return refusal_of(bill);
  return append_lines(at, *bill, command.lines).and_then([&] {
    return revise(at, command.invoice_id, *bill);
  });
}

Outcome<InvoiceView> discount_line(Context& at, const DiscountLine& command) {
  auto bill = pending_bill(at, command.invoice_id);
  if (!bill) return refusal_of(bill);
  if (command.line > std::ssize(bill->lines)) return not_found("line");
  const auto discount = terms::or_none(command.discount, {}, "discount");
  if (!discount) return refusal_of(discount);

  Line& line = bill->lines[command.line - 1];
  // A correction of its times makes such a line afresh.
  if (line.kind == LineKind::time) return invalid("line", Cause::not_allowed);
  line.discount = *discount;
  return may_discount(at, *bill, line).and_then([&] {
    return revise(at, command.invoice_id, *bill);
  });
}

Outcome<InvoiceView> remove_line(Context& at, const RemoveLine& command) {
  auto bill = pending_bill(at, command.invoice_id);
  if (!bill) return refusal_of(bill);
  if (command.line > std::ssize(bill->lines)) return not_found("line");
  const auto line = bill->lines.begin() + command.line - 1;
  if (line->table_id || line->order_id || line->is_rent || line->comped || bill->lines.size() == 1)
    return refuse(Refusal::line_must_stay);

  bill->lines.erase(line);
  return revise(at, command.invoice_id, *bill);
}

Outcome<InvoiceView> comp(Context& at, const Comp& command) {
  auto bill = needs_manager(at).and_then([&] { return pending_bill(at, command.invoice_id); });
  if (!bill) return refusal_of(bill);
  if (command.line > std::ssize(bill->lines)) return not_found("line");
  const auto drawer = drawer::find_drawer(at, command.drawer_id);
  if (!drawer) return refusal_of(drawer);

  Money amount;
  for (Line& line : command.line ? std::span(bill->lines).subspan(*command.line - 1, 1)
                                 : std::span(bill->lines)) {
    if (!std::exchange(line.comped, true)) amount += line.figures.subtotal;
    line.pay_with.reset();
  }
  if (!command.line) bill->coupon_id.reset();
  if (amount.is_positive()) {
    at.record(LinesComped{command.invoice_id, amount,
                          seal_remark(at, bill->player_id, command.reason), at.approved_by(),
                          drawer->id});
  }
  return revise(at, command.invoice_id, *bill);
}

}  // namespace baize::invoice
