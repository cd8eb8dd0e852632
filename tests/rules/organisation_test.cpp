#include "engine/rules/organisation/rules.h"
#include "engine/rules/staff/rules.h"
#include "tests/support/home_game.h"

namespace baize::testing::organisation_test {

using staff::Role;

TEST_CASE("a venue needs a real zone, a time of day and a code of its own") {
  using organisation::open_venue;
  House house;
  CHECK(verdict(house.when(open_venue, {"Annex", "HQ", "UTC"})) == "venue_code_taken");
  CHECK(house.when(open_venue, {"Annex", "ax", "UTC"}).error().details.field == "code");
  CHECK(house.when(open_venue, {"Annex", "AX", "../UTC"}).error().details.field == "zone");
  CHECK(house.when(open_venue, {"Annex", "AX", "UTC", "6am"}).error().details.field ==
        "day_starts_at");
  CHECK(house.given(open_venue, {"Annex", "AX", "UTC"}).day_starts_at == "06:00");
}

TEST_CASE("a new start of day leaves recorded days alone, and the booking day never goes back") {
  House house;
  HomeGame before(house);
  house.given(organisation::change_venue, {.day_starts_at = "20:00"});
  HomeGame after(house);
  CHECK(before.view().night == date("2026-03-06"));
  CHECK(after.view().night == date("2026-03-05"));
  CHECK(accepted(house.events({})).events.back().booking_day == date("2026-03-06"));
  house.check_books();
}

TEST_CASE("an email has one user, and the last owner stays one") {
  House house;
  const auto ana = house.given(staff::add_user, {"ana@example.com", Role::owner}).id;
  CHECK(verdict(house.when(staff::add_user, {"ANA@example.com", Role::auditor})) == "email_taken");
  CHECK(verdict(house.when(staff::add_user, {"ana", Role::auditor})) == "invalid_request");
  CHECK(verdict(house.when(staff::add_user, {"bo@example.com", Role::owner, {house.venue}})) ==
        "invalid_request");
  CHECK(verdict(house.when(staff::add_user, {"bo@example.com", Role::manager, {VenueId{9}}})) ==
        "not_found");

  CHECK(verdict(house.when(staff::change_user, {ana, Role::manager})) == "last_owner");
  CHECK(verdict(house.when(staff::change_user, {.user_id = ana, .disabled = true})) ==
        "last_owner");
  house.given(staff::add_user, {"bo@example.com", Role::owner});
  CHECK(house.given(staff::change_user, {.user_id = ana, .disabled = true}).disabled);
}

}  // namespace baize::testing::organisation_test
