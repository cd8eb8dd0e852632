#include "engine/rules/invoice/lines.h"

#include <fmt/core.h>

#include "engine/rules/guards.h"
#include "engine/rules/offers/rules.h"
#include "engine/rules/terms/rules.h"
#include "projections/counter/counter.h"
#include "projections/invoice/figures.h"
#include "projections/offers/prices.h"
#include "projections/terms/terms.h"

namespace baize::invoice {
namespace {

using terms::Method;

constexpr std::int64_t most_lines = 200;
/// A few of a tier's terms. More would be a slip of the finger.
constexpr std::int64_t most_terms = 24;

Outcome<void> from_catalogue(const Reading& at, const NewLine& given, Line& line) {
  const auto* item = at.rows.find<offers::Item>(*given.item_id);
  if (!item) return not_found("item_id");
  if (given.pay_with == Method::points) line.units = item->points_price.value_or(0);
  if (given.pay_with == Method::stamps) line.units = item->stamps_price.value_or(0);
  if (!item->is_active || (given.pay_with ? line.units == 0 : !item->price)) {
    return refuse(Refusal::not_for_sale, {.field = "item_id"});
  }
  if (counter::is_sold_out(at, *item)) return refuse(Refusal::sold_out, {.field = "item_id"});
  const auto made = offers::make_with(*item, given.choices);
  if (!made) return refusal_of(made);
  if (given.pay_with && made->extra.is_positive()) return invalid("choices", Cause::not_allowed);

  line.item_id = item->id;
  line.description = offers::name_with(item->name, made->choices);
  line.category = item->category;
  line.unit_price = offers::price_at(at, *item, at.now).value_or(Money{}) + made->extra;
  line.pay_with = given.pay_with;
  change(line.tax_rate, item->tax_rate);
  change(line.tax_inclusive, item->tax_inclusive);
  return {};
}

Outcome<void> from_tier(const Reading& at, const NewLine& given, Line& line) {
  const auto* tier = at.rows.find<offers::Tier>(*given.tier_id);
  if (!tier) return not_found("tier_id");
  if (!tier->is_active || !tier->price) return refuse(Refusal::not_for_sale, {.field = "tier_id"});
  if (given.quantity > most_terms) return invalid("quantity", Cause::too_large, most_terms);
  line.kind = LineKind::membership;
  line.tier_id = tier->id;
  line.description = tier->name;
  line.unit_price = *tier->price;
  line.term_days = tier->term_days;
  return {};
}

Outcome<void> describe(const Reading& at, const NewLine& given, Line& line) {
  if (given.item_id && given.tier_id) return invalid("tier_id", Cause::not_allowed);
  if (given.pay_with && !given.item_id) return invalid("pay_with", Cause::not_allowed);
  if (!given.choices.empty() && !given.item_id) return invalid("choices", Cause::not_allowed);
  if (given.item_id || given.tier_id) {
    // A lower price is a discount, and is recorded as one. Each of these could make one.
    if (given.unit_price) return invalid("unit_price", Cause::not_allowed);
    if (given.category) return invalid("category", Cause::not_allowed);
    if (given.tax_rate) return invalid("tax_rate", Cause::not_allowed);
    if (given.tax_inclusive.has_value()) return invalid("tax_inclusive", Cause::not_allowed);
    return given.item_id ? from_catalogue(at, given, line) : from_tier(at, given, line);
  }
  if (!given.description) return invalid("description", Cause::missing);
  if (!given.unit_price) return invalid("unit_price", Cause::missing);
  line.unit_price = *given.unit_price;
  return {};
}

Outcome<Line> line_for(const Reading& at, const NewLine& given) {
  const auto settings = terms::settings_of(at);
  Line line{.quantity = given.quantity,
            .at = at.now,
            .tax_rate = settings.tax_rate,
            .tax_inclusive = settings.tax_inclusive};
  const auto discount = describe(at, given, line).and_then([&] {
    return terms::or_none(given.discount, {}, "discount");
  });
  if (!discount) return refusal_of(discount);
  line.discount = *discount;
  change(line.description, given.description);
  change(line.category, given.category);
  change(line.tax_rate, given.tax_rate);
  change(line.tax_inclusive, given.tax_inclusive);
  return line;
}

/// They stay on the lines that they had, and cover no more.
std::vector<CampaignId> ended_campaigns(const Context& at, const Bill& bill) {
  std::vector<CampaignId> ended;
  for (const auto id : {bill.coupon_id, bill.campaign_id}) {
    if (id && offers::has_ended(at, at.rows.get<offers::Campaign>(*id))) ended.push_back(*id);
  }
  return ended;
}

}  // namespace

Outcome<void> may_discount(const Context& at, Money discount, Money price) {
  const Money allowed =
      terms::at_rate(price, terms::settings_of(at).operator_discount_limit, Rounding::half_up);
  const bool is_a_comp = discount.is_positive() && discount >= price;
  return discount > allowed || is_a_comp ? needs_manager(at) : Outcome<void>{};
}

Outcome<void> may_discount(const Context& at, const Bill& bill, const Line& line) {
  return may_discount(at, own_discount(bill, line), subtotal_of(line));
}

Outcome<void> append_lines(const Context& at, Bill& bill, std::span<const NewLine> given) {
  if (std::ssize(bill.lines) + std::ssize(given) > most_lines)
    return limit_reached("lines", most_lines);
  for (std::size_t index = 0; index < given.size(); ++index) {
    auto line = line_for(at, given[index]);
    if (!line) {
      Details details = line.error().details;
      details.field = fmt::format("lines[{}].{}", index, details.field.value());
      // What is wrong with its modifiers takes their names to say.
      if (line.error().details.field == "choices")
        return refuse(line.error().code, details, line.error().message);
      return refuse(line.error().code, details);
    }
    if (auto allowed = may_discount(at, bill, *line); !allowed) return allowed;
    line->missed_ids = ended_campaigns(at, bill);
    bill.lines.push_back(std::move(*line));
  }
  return {};
}

}  // namespace baize::invoice
