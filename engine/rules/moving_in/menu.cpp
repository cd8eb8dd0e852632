#include <map>

#include "engine/rules/counter/rules.h"
#include "engine/rules/moving_in/effects.h"
#include "engine/rules/moving_in/rules.h"
#include "engine/rules/offers/rules.h"
#include "events/text.h"
#include "schemas/moving_in.h"
#include "schemas/offers.h"

namespace baize::moving_in {
namespace {

struct ItemPlan {
  const ItemLine* given;
  /// With no item for one that is new.
  Listing was;
  Listing next;
  Effect effect = Effect::unchanged;

  [[nodiscard]] std::int64_t line() const { return given->line; }

  /// The file's value, when it is news.
  template <class Field>
  [[nodiscard]] std::optional<Field> news(std::optional<Field> Listing::* field) const {
    return was.*field != next.*field ? next.*field : std::nullopt;
  }
};

/// Every item by its folded name: as it was last imported, or else as it is.
std::multimap<std::string, Listing> listings_by_name(const Reading& at) {
  std::multimap<std::string, Listing> listings;
  for (const auto* item : at.rows.scan(under<offers::Item>(), no_limit)) {
    const auto category = item->category.empty() ? std::nullopt : std::optional(item->category);
    const auto* imported = at.rows.find<Listing>(at.venue_id, item->id);
    const Listing listing =
        imported ? *imported : Listing{at.venue_id, item->id,    item->name,
                                       category,    item->price, item->tax_rate};
    listings.emplace(folded(listing.name), listing);
  }
  return listings;
}

bool is_same_category(const Listing& listing, const ItemLine& line) {
  return folded(listing.category.value_or("")) == folded(line.category.value_or(""));
}

/// A "Large" may be both a coffee and a pizza, so those in their own category are matched first.
std::vector<ItemPlan> plan_items(const Reading& at, const std::vector<ItemLine>& lines) {
  std::vector<ItemPlan> plans;
  plans.reserve(lines.size());
  for (const ItemLine& line : lines) plans.push_back({&line, {at.venue_id, {}, line.name}});

  auto unclaimed = listings_by_name(at);
  for (const bool in_any_category : {false, true}) {
    for (ItemPlan& plan : plans) {
      if (!plan.was.item_id.is_nobody()) continue;
      const auto [first, last] = unclaimed.equal_range(folded(plan.given->name));
      const auto match = std::find_if(first, last, [&](const auto& named) {
        return in_any_category || is_same_category(named.second, *plan.given);
      });
      if (match != last) plan.was = unclaimed.extract(match).mapped();
    }
  }
  for (auto& [line, was, next, effect] : plans) {
    next = was;
    if (!is_same_category(was, *line)) take_in(next.category, line->category, effect);
    take_in(next.price, std::optional(line->price), effect);
    take_in(next.tax_rate, line->tax_rate, effect);
    take_in(next.stock, line->stock, effect);
    if (was.item_id.is_nobody()) effect = Effect::added;
  }
  return plans;
}

Outcome<ItemId> save_item(Context& at, const ItemPlan& plan) {
  const auto category = plan.news(&Listing::category);
  const auto price = plan.news(&Listing::price);
  const auto tax_rate = plan.news(&Listing::tax_rate);
  if (!category && !price && !tax_rate) return plan.was.item_id;
  const auto item = plan.effect == Effect::added
                        ? offers::add_item(at, {.name = plan.next.name,
                                                .category = category,
                                                .price = price,
                                                .tax_rate = tax_rate})
                        : offers::change_item(at, {.item_id = plan.was.item_id,
                                                   .category = category,
                                                   .price = price,
                                                   .tax_rate = tax_rate});
  return item.map([](const offers::Item& saved) { return saved.id; });
}

Outcome<void> list_item(Context& at, const ItemPlan& plan) {
  const auto item = save_item(at, plan);
  if (!item) return refusal_of(item);
  if (const auto stock = plan.news(&Listing::stock)) {
    const auto counted = counter::count_stock(at, {.item_id = *item, .quantity = *stock});
    if (!counted) return refusal_of(counted);
  }
  Listing listing = plan.next;
  listing.item_id = *item;
  at.record(ItemImported{*item, std::move(listing)});
  return {};
}

}  // namespace

Outcome<MenuReport> import_menu(Context& at, const ImportMenu& command) {
  const auto plans = plan_items(at, command.lines);
  if (const auto sound = check_replacing(plans, command.replace); !sound) return refusal_of(sound);
  for (const ItemPlan& plan : plans) {
    if (plan.effect == Effect::unchanged) continue;
    if (const auto listed = list_item(at, plan); !listed)
      return at_line(plan.line(), listed.error());
  }

  MenuReport report{.items = std::ssize(plans), .tally = tally_of(plans), .unread = command.unread};
  for (const ItemPlan* plan : worth_showing(plans))
    report.preview.push_back({plan->effect, *plan->given});
  return report;
}

}  // namespace baize::moving_in
