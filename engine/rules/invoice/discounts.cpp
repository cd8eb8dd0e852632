#include "engine/rules/invoice/discounts.h"

#include <algorithm>

#include "events/text.h"
#include "projections/invoice/figures.h"
#include "projections/terms/terms.h"
#include "projections/terms/window.h"

namespace baize::invoice {
namespace {

using offers::Campaign;
using offers::DiscountRule;

template <class Rule>
bool is_in_time(const Rule& rule, const Line& line, const std::string& zone) {
  return terms::Window::of(rule).value().contains(terms::minute_of_week(line.at, zone));
}

bool is_named(std::string_view wanted, std::string_view name) {
  return folded(wanted) == folded(name);
}

bool is_in_scope(const Campaign& campaign, const Line& line) {
  const auto names = [](const std::vector<std::string>& wanted, const std::string& name) {
    return std::ranges::any_of(wanted, [&](const auto& one) { return is_named(one, name); });
  };
  if (std::ranges::count(line.missed_ids, campaign.id) > 0) return false;
  if (line.as_guest && !campaign.tier_ids.empty()) return false;
  if (campaign.table_types.empty() && campaign.categories.empty() && campaign.item_ids.empty())
    return true;
  return names(campaign.table_types, line.table_type) ||
         names(campaign.categories, line.category) ||
         std::ranges::count(campaign.item_ids, line.item_id) > 0;
}

template <class Covers>
Shares discount_of(const Bill& bill, const terms::Discount& discount, Covers covers) {
  const auto covered = [&](const Line& line) { return covers(line) ? open_amount(line) : Money{}; };
  return share_over(
      terms::discount_on(sum(bill.lines, covered), discount, terms::rounding_of(bill)), bill.lines,
      covered);
}

bool fits(const DiscountRule& rule, const Line& line) {
  return (!rule.package_id || rule.package_id == line.package_id) &&
         (!rule.table_id || rule.table_id == line.table_id) &&
         (!rule.table_type || is_named(*rule.table_type, line.table_type)) &&
         (!rule.category || is_named(*rule.category, line.category));
}

auto precedence(const DiscountRule& rule) {
  return std::tuple(rule.package_id.has_value(), rule.table_id.has_value(),
                    rule.table_type || rule.category, rule.venue_id.has_value());
}

}  // namespace

Money open_amount(const Line& line) {
  return line.pay_with ? Money{} : after_discounts(line.figures);
}

Outcome<Shares> campaign_discount(const Bill& bill, const Campaign& campaign,
                                  const std::string& zone) {
  if (sum(bill.lines, open_amount) < campaign.min_spend) {
    return refuse(Refusal::coupon_not_applicable,
                  {.field = "min_spend", .limit = campaign.min_spend.minor()});
  }
  const auto in_scope = [&](const Line& line) { return is_in_scope(campaign, line); };
  const auto covers = [&](const Line& line) {
    return in_scope(line) && is_in_time(campaign, line, zone);
  };
  if (std::ranges::none_of(bill.lines, covers)) {
    return refuse(Refusal::coupon_not_applicable,
                  {.field = std::ranges::any_of(bill.lines, in_scope) ? "days" : "lines"});
  }
  return discount_of(bill, campaign.discount, covers);
}

Shares tier_discount(const Bill& bill, const offers::Tier& tier, const Offers& offers) {
  const Money spend = sum(bill.lines, open_amount);
  std::vector<DiscountRule> rules = tier.rules;
  if (tier.discount) rules.push_back({*tier.discount});
  std::erase_if(rules, [&](const DiscountRule& rule) {
    return spend < rule.min_spend || spend > rule.max_spend.value_or(spend) ||
           rule.venue_id.value_or(offers.venue_id) != offers.venue_id;
  });
  std::ranges::stable_sort(rules, std::greater{}, precedence);

  const auto rule_for = [&](const Line& line) {
    if (line.as_guest || line.kind == LineKind::membership) return rules.end();
    return std::ranges::find_if(rules, [&](const DiscountRule& rule) {
      return fits(rule, line) && is_in_time(rule, line, offers.zone);
    });
  };
  std::vector<std::vector<DiscountRule>::iterator> chosen;
  std::ranges::transform(bill.lines, std::back_inserter(chosen), rule_for);

  Shares shares(bill.lines.size());
  for (auto rule = rules.begin(); rule != rules.end(); ++rule) {
    const Shares its = discount_of(bill, rule->discount, [&](const Line& line) {
      return chosen[&line - bill.lines.data()] == rule;
    });
    std::ranges::transform(shares, its, shares.begin(), std::plus{});
  }
  return shares;
}

}  // namespace baize::invoice
