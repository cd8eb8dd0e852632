#include <algorithm>

#include "engine/rules/invoice/dealing.h"
#include "engine/rules/invoice/rules.h"
#include "projections/invoice/invoices.h"
#include "projections/players/players.h"

namespace baize::invoice {
namespace {

Refusing does_not_add_up(std::string_view field, std::optional<std::int64_t> limit = {}) {
  return refuse(Refusal::split_does_not_add_up, {.field = std::string(field), .limit = limit});
}

/// Leaves in `lines` what nobody has claimed.
Outcome<void> deal_picks(Lines& lines, const std::vector<Share>& shares, Hands& hands) {
  for (std::size_t hand = 0; hand < hands.size(); ++hand) {
    for (const Pick& pick : shares[hand].lines) {
      if (pick.line > std::ssize(lines)) return not_found("line");
      Line& line = lines[pick.line - 1];
      const std::int64_t quantity = pick.quantity.value_or(line.quantity);
      if (quantity > line.quantity || quantity == 0) return does_not_add_up("shares");
      hands[hand].push_back(take_quantity(line, quantity));
    }
  }
  std::erase_if(lines, [](const Line& line) { return line.quantity == 0; });
  return {};
}

Line take_out_service(Lines& lines) {
  Line service{.quantity = 1, .kind = LineKind::service, .at = lines.front().at};
  for (Line& line : lines) {
    const Money amount = std::min(line.figures.service_charge, line.figures.payable);
    line.figures.service_charge -= amount;
    line.figures.payable -= amount;
    service.figures.service_charge += amount;
    service.figures.payable += amount;
  }
  return service;
}

Outcome<Hands> by_amount(const Bill& bill, const Split& command) {
  const Money payable = bill.figures.payable;
  if (command.mode == SplitMode::even) {
    if (!command.parts) return invalid("parts", Cause::missing);
    const std::int64_t steps = payable.minor() / bill.rounding_step.minor();
    if (*command.parts > steps) return invalid("parts", Cause::too_large, steps);
    Hands hands(*command.parts);
    deal_evenly(bill.lines, bill.rounding_step, hands);
    return hands;
  }
  if (command.amounts.size() < 2) return invalid("amounts", Cause::too_short, 2);
  if (std::ranges::any_of(command.amounts, &Money::is_zero))
    return invalid("amounts", Cause::too_small, 1);
  if (sum(command.amounts, std::identity{}) != payable)
    return does_not_add_up("amounts", payable.minor());
  const auto is_off_step = [&](Money amount) { return to_step(bill, amount) != amount; };
  if (!bill.round_cash_only && std::ranges::any_of(command.amounts, is_off_step))
    return does_not_add_up("rounding_step", bill.rounding_step.minor());
  Hands hands(command.amounts.size());
  deal_by_amount(bill.lines, command.amounts, hands);
  return hands;
}

Outcome<Hands> by_item(const Bill& bill, const Split& command) {
  if (command.shares.size() < 2) return invalid("shares", Cause::too_short, 2);
  Lines lines = bill.lines;
  const bool is_hybrid = command.mode == SplitMode::hybrid;
  const Line service = is_hybrid ? take_out_service(lines) : Line{};

  Hands hands(command.shares.size());
  if (const auto dealt = deal_picks(lines, command.shares, hands); !dealt) return refusal_of(dealt);
  if (!is_hybrid && !lines.empty()) return does_not_add_up("shares");
  if (service.figures.payable.is_positive()) lines.push_back(service);
  deal_evenly(lines, Money{1}, hands);
  if (std::ranges::any_of(hands, &Lines::empty)) return invalid("shares", Cause::not_allowed);
  if (!bill.round_cash_only) round_hands(bill.rounding_step, hands);
  return hands;
}

Outcome<std::optional<PlayerId>> payer(const Reading& at, const Bill& bill, const Split& command,
                                       std::size_t hand) {
  if (command.player_ids.empty()) return bill.player_id;
  if (command.player_ids[hand].is_nobody()) return std::nullopt;
  const auto* player = players::find_player(at.rows, command.player_ids[hand]);
  if (!player) return not_found("player_ids");
  return player->id;
}

}  // namespace

Outcome<InvoiceView> split_invoice(Context& at, const Split& command) {
  const auto bill = pending_bill(at, command.invoice_id);
  if (!bill) return refusal_of(bill);
  if (std::ranges::any_of(bill->lines,
                          [](const Line& line) { return line.pay_with || line.tier_id; })) {
    return refuse(Refusal::cannot_split);
  }
  const bool is_by_amount = command.mode == SplitMode::even || command.mode == SplitMode::custom;
  const auto hands = is_by_amount ? by_amount(*bill, command) : by_item(*bill, command);
  if (!hands) return refusal_of(hands);
  if (!command.player_ids.empty() && command.player_ids.size() != hands->size()) {
    return invalid("player_ids", Cause::not_allowed);
  }

  InvoiceSplit event{command.invoice_id};
  for (std::size_t hand = 0; hand < hands->size(); ++hand) {
    const auto player = payer(at, *bill, command, hand);
    if (!player) return refusal_of(player);
    Bill& share = event.parts.emplace_back(Part{at.new_id<InvoiceId>(), *bill}).bill;
    share.player_id = *player;
    share.lines = (*hands)[hand];
    share.figures = sum_of(share.lines);
  }
  at.record(std::move(event));
  return show_invoice(at, {command.invoice_id});
}

Outcome<InvoiceView> unsplit(Context& at, const Unsplit& command) {
  auto invoice = show_invoice(at, {command.invoice_id});
  if (!invoice || invoice->children.empty()) return invoice;
  for (const Summary& child : invoice->children) {
    if (child.status != Status::pending) return refuse(Refusal::invoice_not_pending);
  }
  at.record(SplitWithdrawn{command.invoice_id});
  return show_invoice(at, {command.invoice_id});
}

}  // namespace baize::invoice
