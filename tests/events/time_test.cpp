#include "events/time.h"

#include "tests/support/printing.h"

namespace baize::testing {

TEST_CASE("a time is written in UTC, with a fraction only when it is not zero") {
  CHECK(to_text(instant("2026-03-06T16:00:00-03:00")) == "2026-03-06T19:00:00Z");
  CHECK(to_text(instant("2026-03-06t19:00:10.500z")) == "2026-03-06T19:00:10.5Z");
  CHECK(to_text(instant("1969-12-31T23:59:59.9999999Z")) == "1969-12-31T23:59:59.999999Z");
  CHECK(instant("1970-01-01T00:00:01Z") == Instant{1'000'000});
}

TEST_CASE("what is not an RFC 3339 time is not read as one") {
  for (const char* text : {"", "2026-03-06", "2026-03-06T19:00:00", "2026-02-30T19:00:00Z",
                           "2026-03-06T24:00:00Z", "2026-03-06T19:00:00.Z", "2026-03-06T19:00:00Z ",
                           "2026-03-06T19:00:00+3", "9999-12-31T23:00:00-02:00"}) {
    CHECK_MESSAGE(!parse_instant(text), text);
  }
}

TEST_CASE("the small hours belong to the night before, through both clock changes") {
  const auto night = [](const char* time) {
    return business_day(instant(time), "Europe/Copenhagen", hours(6));
  };
  CHECK(night("2026-03-07T04:59:59Z") == date("2026-03-06"));
  CHECK(night("2026-03-07T05:00:00Z") == date("2026-03-07"));
  CHECK(night("2026-03-29T03:59:59Z") == date("2026-03-28"));
  CHECK(night("2026-03-29T04:00:00Z") == date("2026-03-29"));
  CHECK(night("2026-10-25T04:59:59Z") == date("2026-10-24"));
  CHECK(night("2026-10-25T05:00:00Z") == date("2026-10-25"));
}

TEST_CASE("a day starts even where its midnight does not exist") {
  CHECK(business_day(instant("2026-09-06T03:59:59Z"), "America/Santiago", {}) ==
        date("2026-09-05"));
  CHECK(business_day(instant("2026-09-06T04:00:00Z"), "America/Santiago", {}) ==
        date("2026-09-06"));
}

TEST_CASE("summer time still applies after 2037") {
  CHECK(time_of_day_text(wall_clock(instant("2040-07-01T12:00:00Z"), "Europe/Copenhagen")) ==
        "14:00");
}

TEST_CASE("a zone is a name from the database, never a path") {
  CHECK(is_zone("America/Argentina/Buenos_Aires"));
  CHECK(is_zone("UTC"));
  for (const char* name :
       {"", "Mars/Olympus", "/etc/localtime", "Europe/../Europe/Lisbon", "localtime", "Europe"}) {
    CHECK_MESSAGE(!is_zone(name), name);
  }
}

TEST_CASE("weeks start on Monday, and February knows its leap years") {
  CHECK(monday_of(date("2026-03-08")) == date("2026-03-02"));
  CHECK(monday_of(date("2026-03-09")) == date("2026-03-09"));
  CHECK(first_of_month(date("2028-02-10")) == date("2028-02-01"));
  CHECK(last_of_month(date("2028-02-10")) == date("2028-02-29"));
}

TEST_CASE("a business day starts at its first moment, even when the clock skips that time") {
  const auto start = [](const char* day, const char* zone, Duration at) {
    return to_text(start_of(*parse_day(day), zone, at));
  };
  CHECK(start("2026-07-01", "Europe/Lisbon", hours(6)) == "2026-07-01T05:00:00Z");
  CHECK(start("2026-09-06", "America/Santiago", minutes(30)) == "2026-09-06T04:00:00Z");
  CHECK(start("2026-10-25", "Europe/Lisbon", minutes(90)) == "2026-10-25T00:30:00Z");
}

TEST_CASE("any number can be shown as a time") {
  CHECK(to_text(Instant{INT64_MIN}) == "-290308-12-21T19:59:05.224192Z");
  CHECK(to_text(Instant{INT64_MAX}) == "294247-01-10T04:00:54.775807Z");
  for (const Instant at : {Instant{INT64_MIN}, Instant{INT64_MAX}}) {
    for (const char* zone : {"Asia/Tokyo", "America/Lima"}) {
      CHECK(wall_clock(at, zone) >= Duration{});
      CHECK(std::abs(business_day(at, zone, hours(6)).number - utc_day(at).number) <= 1);
    }
  }
}

}  // namespace baize::testing
