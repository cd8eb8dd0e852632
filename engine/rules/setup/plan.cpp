#include <algorithm>
#include <set>

#include "engine/rules/organisation/rules.h"
#include "engine/rules/setup/rules.h"
#include "events/text.h"

namespace baize::setup {
namespace {

bool has_tables(const Plan& plan) {
  return !plan.kinds || plan.kinds->poker_room || plan.kinds->cue_hall;
}

organisation::Found found_by(const OrganisationAnswer& organisation, const VenueAnswer& venue) {
  return {organisation.name, organisation.currency, venue.zone, venue.code};
}

bool prices_every_table(const RatesAnswer& rates, const TablesAnswer& tables) {
  return std::ranges::equal(rates.hourly_rates, tables.cue_tables, {}, &GroupRate::type,
                            &TableGroup::type);
}

Outcome<void> take(Plan& plan, const OrganisationAnswer& organisation) {
  if (!find_currency(organisation.currency)) {
    return refuse(Refusal::invalid_request, {.field = "currency", .cause = Cause::not_allowed},
                  "currency must be an ISO 4217 code, such as EUR.");
  }
  // 1200 is 12.00 in one currency and 1,200 in another.
  if (plan.organisation && plan.organisation->currency != organisation.currency) plan.rates.reset();
  plan.organisation = organisation;
  return {};
}

Outcome<void> take(Plan& plan, const OwnerAnswer& owner) {
  if (!is_email(owner.email)) return invalid("email", Cause::not_allowed);
  if (!plan.owner_email && !owner.password) return invalid("password", Cause::missing);
  plan.owner_email = owner.email;
  return {};
}

Outcome<void> take(Plan& plan, const Kinds& kinds) {
  if (kinds == Kinds{}) return invalid("kinds", Cause::missing);
  if (plan.kinds &&
      (plan.kinds->poker_room != kinds.poker_room || plan.kinds->cue_hall != kinds.cue_hall)) {
    plan.tables.reset();
    plan.rates.reset();
  }
  plan.kinds = kinds;
  return {};
}

Outcome<void> take(Plan& plan, const VenueAnswer& venue) {
  if (!plan.organisation) return invalid("organisation", Cause::missing);
  if (auto sound = organisation::check(found_by(*plan.organisation, venue)); !sound) return sound;
  if (!parse_time_of_day(venue.day_starts_at)) return invalid("day_starts_at", Cause::not_a_time);
  plan.venue = venue;
  return {};
}

Outcome<void> take(Plan& plan, const TablesAnswer& tables) {
  if (!plan.kinds) return invalid("kinds", Cause::missing);
  if (!plan.kinds->cue_hall && !tables.cue_tables.empty())
    return invalid("cue_tables", Cause::not_allowed);
  if (!plan.kinds->poker_room && tables.poker_tables > 0)
    return invalid("poker_tables", Cause::not_allowed);
  std::set<std::string> types;
  for (const TableGroup& group : tables.cue_tables) {
    if (!types.insert(folded(group.type)).second) return refuse(Refusal::name_in_use);
  }
  if (plan.rates && !prices_every_table(*plan.rates, tables)) plan.rates.reset();
  plan.tables = tables;
  return {};
}

Outcome<void> take(Plan& plan, const RatesAnswer& rates) {
  if (!plan.tables || !plan.kinds) return invalid("tables", Cause::missing);
  if (!prices_every_table(rates, *plan.tables)) return invalid("hourly_rates", Cause::missing);
  if (rates.cap && !rates.percentage) return invalid("percentage", Cause::missing);
  if (rates.percentage && !plan.kinds->poker_room) return invalid("percentage", Cause::not_allowed);
  if (rates.percentage == Rate{}) return invalid("percentage", Cause::too_small);
  plan.rates = rates;
  return {};
}

}  // namespace

Outcome<Plan> answered(Plan plan, const AnswerWizard& answers) {
  Outcome<void> taken;
  const auto take_any = [&](const auto& answer) {
    if (taken && answer) taken = take(plan, *answer);
  };
  take_any(answers.organisation);
  take_any(answers.owner);
  take_any(answers.kinds);
  take_any(answers.venue);
  take_any(answers.tables);
  take_any(answers.rates);
  if (!taken) return refusal_of(taken);
  return plan;
}

Progress progress_of(const Plan& plan) {
  Progress progress{plan,
                    {{Step::organisation, plan.organisation.has_value()},
                     {Step::owner, plan.owner_email.has_value()},
                     {Step::kinds, plan.kinds.has_value()},
                     {Step::venue, plan.venue.has_value()}}};
  if (has_tables(plan)) {
    progress.steps.push_back({Step::tables, plan.tables.has_value()});
    progress.steps.push_back({Step::rates, plan.rates.has_value()});
  }
  progress.steps.push_back({Step::review, false});
  progress.next = std::ranges::find(progress.steps, false, &StepView::is_answered)->step;
  if (plan.organisation) progress.exponent = find_currency(plan.organisation->currency)->exponent;
  return progress;
}

Outcome<organisation::Found> founding_of(const Plan& plan) {
  const Step next = progress_of(plan).next;
  if (next != Step::review) return invalid(name_of(next), Cause::missing);
  return found_by(plan.organisation.value(), plan.venue.value());
}

}  // namespace baize::setup
