#include <doctest/doctest.h>

#include "engine/rules/organisation/rules.h"
#include "engine/rules/setup/rules.h"
#include "projections/hall/hall.h"
#include "projections/setup/place.h"
#include "schemas/cash.h"
#include "schemas/organisation.h"
#include "schemas/spread.h"
#include "tests/support/house.h"

namespace baize::testing::setup_test {
namespace {

using namespace setup;

Plan club() {
  return answered({}, {.organisation = OrganisationAnswer{"Corner Pocket", "EUR"},
                       .owner = OwnerAnswer{"rita@example.com", "seven deuce offsuit"},
                       .kinds = Kinds{.poker_room = true, .cue_hall = true},
                       .venue = VenueAnswer{"Baixa", "BX", "Europe/Lisbon", "04:30"},
                       .tables = TablesAnswer{{{"Snooker", 2}, {"Pool", 1}}, 3},
                       .rates = RatesAnswer{{{"Snooker", Money{1200}}, {"Pool", Money{800}}},
                                            Rate{50'000},
                                            Money{500}}})
      .value();
}

Step next_after(const AnswerWizard& answers) {
  return progress_of(answered(club(), answers).value()).next;
}

std::string field_at_fault(const AnswerWizard& answers, Plan plan = club()) {
  const auto refused = answered(std::move(plan), answers);
  return refused ? "none" : refused.error().details.field.value_or("");
}

}  // namespace

TEST_CASE_FIXTURE(House, "kinds belong to a venue, and those not named stay as they are") {
  CHECK(see(show_kinds, {}) == Kinds{});
  given(choose_kinds, {.cue_hall = true});
  CHECK(given(choose_kinds, {.home_game = true}) == Kinds{true, false, true});
  const Position before = position();
  given(choose_kinds, {.cue_hall = true});
  CHECK(position() == before);

  venue = given(organisation::open_venue, {"Porto", "OPO", "UTC"}).id;
  CHECK(see(show_kinds, {}) == Kinds{});
}

TEST_CASE_FIXTURE(House, "a plan becomes a venue, its tables and rates, and an owner") {
  const staff::User owner = given(furnish, club());
  CHECK(open(owner.email) == "rita@example.com");
  CHECK(owner.role == staff::Role::owner);
  CHECK(see(show_kinds, {}) == Kinds{false, true, true});

  const RowSource& rows = engine().rows();
  CHECK(rows.get<organisation::Venue>(venue).name == "Baixa");
  CHECK(rows.get<organisation::Venue>(venue).day_starts_at == 270);
  std::vector<std::pair<std::string, Money>> tables;
  for (const auto* table : rows.scan(under<hall::HallTable>(), no_limit))
    tables.emplace_back(table->setup.name, hall::tariff_of(rows, *table).hourly_rate);
  CHECK(tables == decltype(tables){{"Snooker 1", Money{1200}},
                                   {"Snooker 2", Money{1200}},
                                   {"Pool 1", Money{800}}});
  CHECK(rows.scan(under<cash::CashTable>(), no_limit).size() == 3);
  const auto rake = rows.get<spread::Settings>(venue).default_rake_id.value();
  CHECK(rows.get<spread::RakeStructure>(rake).percentage == Rate{50'000});
  CHECK(rows.get<spread::RakeStructure>(rake).cap == Money{500});
  check_books();
}

TEST_CASE("the wizard asks again only for what a changed answer makes meaningless") {
  CHECK(next_after({.organisation = OrganisationAnswer{"Side Pocket", "EUR"}}) == Step::review);
  CHECK(next_after({.organisation = OrganisationAnswer{"Corner Pocket", "JPY"}}) == Step::rates);
  CHECK(next_after({.owner = OwnerAnswer{"rui@example.com"}}) == Step::review);
  CHECK(next_after({.kinds = Kinds{true, true, true}}) == Step::review);
  CHECK(next_after({.kinds = Kinds{.cue_hall = true}}) == Step::tables);
  CHECK(next_after({.kinds = Kinds{.home_game = true}}) == Step::review);
  CHECK(next_after({.tables = TablesAnswer{{{"Snooker", 9}, {"Pool", 1}}}}) == Step::review);
  CHECK(next_after({.tables = TablesAnswer{{{"Snooker", 2}}}}) == Step::rates);
}

TEST_CASE("the wizard refuses at its step whatever the books would refuse at the end") {
  CHECK(field_at_fault({.organisation = OrganisationAnswer{"Club", "EURO"}}) == "currency");
  CHECK(field_at_fault({.owner = OwnerAnswer{"rita"}}) == "email");
  CHECK(field_at_fault({.owner = OwnerAnswer{"rita@example.com"}}, {}) == "password");
  CHECK(field_at_fault({.kinds = Kinds{}}) == "kinds");
  CHECK(field_at_fault({.venue = VenueAnswer{"Baixa", "bx", "UTC", "06:00"}}) == "code");
  CHECK(field_at_fault({.venue = VenueAnswer{"Baixa", "BX", "Nowhere", "06:00"}}) == "zone");
  CHECK(field_at_fault({.venue = VenueAnswer{"Baixa", "BX", "UTC", "dawn"}}) == "day_starts_at");
  CHECK(field_at_fault({.rates = RatesAnswer{{{"Snooker", Money{1}}}}}) == "hourly_rates");
  CHECK(field_at_fault({.rates = RatesAnswer{}}, {}) == "tables");
  CHECK(field_at_fault({.kinds = Kinds{.cue_hall = true}, .tables = TablesAnswer{{}, 1}}) ==
        "poker_tables");
  CHECK(verdict(answered(club(), {.tables = TablesAnswer{{{"Pool", 1}, {"POOL", 1}}}})) ==
        "name_in_use");
  CHECK(founding_of({}).error().details.field == "organisation");
}

}  // namespace baize::testing::setup_test
