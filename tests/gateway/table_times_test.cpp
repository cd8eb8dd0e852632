#include <doctest/doctest.h>

#include "gateway/importers/table/times.h"
#include "tests/gateway/table_faults.h"

namespace baize::gateway::table {
namespace {

/// The first date of a file that holds these.
Outcome<Day> read_first(const std::vector<std::string>& texts,
                        std::optional<DateOrder> known = {}) {
  const OneColumn column("at", texts);
  return TimeReader::learn(column.all(), known).and_then([&](const TimeReader& reader) {
    return reader.day(column.cells.front());
  });
}

std::string first_day(const std::vector<std::string>& texts, std::optional<DateOrder> known = {}) {
  const auto day = read_first(texts, known);
  return day ? to_text(*day) : fault_of(day);
}

std::string instant_of(const std::string& text, const std::string& zone = "UTC") {
  const OneColumn column("at", {text});
  const auto at = TimeReader::learn(column.all())->instant(column.cells.front(), zone);
  return at ? to_text(*at) : fault_of(at);
}

TEST_CASE("31 January 2024 is read however it is written") {
  for (const char* text :
       {"2024-01-31", "2024/1/31", "2024. 1. 31.", "20240131", "31/01/2024", "1/31/24",
        "31-01-2024", "31.01.24", "31-Jan-24", "31 JAN 2024", "Jan. 31st, 2024",
        "Wednesday, January 31, 2024", "31 de janeiro de 2024", "31/ene/2024", "45322",
        "2024-01-31T23:30:00-05:00"}) {
    CAPTURE(text);
    CHECK(first_day({text}) == "2024-01-31");
  }
}

TEST_CASE("21:05 UTC is read however it is written") {
  for (const char* text :
       {"2024-01-31T21:05:00.000Z", "2024-01-31 21:05", "2024-01-31 21:05:00 UTC",
        "2024-02-01T02:35:00+05:30", "2024-01-31T16:05:00-0500", "2024-01-31 22:05:00+01",
        "Wed, 31 Jan 2024 18:05:00 GMT-3", "1/31/2024 9:05:00 PM", "1/31/24, 9:05\u202fpm",
        "31/01/2024 9:05 p. m.", "45322.8784722222", "45322,8784722222", "1706735100",
        "1706735100000"}) {
    CAPTURE(text);
    CHECK(instant_of(text) == "2024-01-31T21:05:00Z");
  }
}

TEST_CASE("fractions of a second are kept") {
  CHECK(instant_of("2024-01-31T21:05:11.673Z") == "2024-01-31T21:05:11.673Z");
  CHECK(instant_of("31.01.2024 21:05:11,673") == "2024-01-31T21:05:11.673Z");
  CHECK(instant_of("45322.8786073264") == "2024-01-31T21:05:11.673Z");
  CHECK(instant_of("1706735111673") == "2024-01-31T21:05:11.673Z");
}

TEST_CASE("12 AM is midnight and 12 PM is noon") {
  CHECK(instant_of("2024-01-31 12:10 AM") == "2024-01-31T00:10:00Z");
  CHECK(instant_of("2024-01-31 12:10 PM") == "2024-01-31T12:10:00Z");
}

TEST_CASE("what is not plainly a time is refused") {
  for (const char* text :
       {"yesterday", "42:11.7", "21:05", "#####", "2023-02-29 10:00", "13/13/2024 10:00",
        "2024-01-31 24:00", "2024-01-31 13:00 PM", "2024-01-31 10:60", "2024-01-31 10:00 CST",
        "2024-01-31 10:00+15:00", "24-01-31 10:00", "0024-01-31 10:00", "Jan Feb 2024 10:00",
        "2024-99999999999999999999-01 10:00", "9999999999", "12345.5", "2024-01-31"}) {
    CAPTURE(text);
    CHECK(instant_of(text) == "not_a_time at line 2 in at");
  }
  CHECK(instant_of("") == "missing at line 2 in at");
}

TEST_CASE("any other date in the file, or the caller, can say what 01/02/2024 is") {
  CHECK(first_day({"01/02/2024", "13/02/2024"}) == "2024-02-01");
  CHECK(first_day({"01/02/2024", "01/13/2024"}) == "2024-01-02");
  CHECK(first_day({"01/02/2024"}, DateOrder::dmy) == "2024-02-01");
  CHECK(first_day({"01/13/2024"}, DateOrder::dmy) == "not_a_time at line 2 in at");
}

TEST_CASE("02/02/2024 and 01.02.2024 need no telling") {
  CHECK(first_day({"02/02/2024"}) == "2024-02-02");
  CHECK(first_day({"01.02.2024"}) == "2024-02-01");
}

TEST_CASE("01/02/2024 with nothing to go by is refused with both readings") {
  CHECK(message_of(read_first({"01/02/2024", "2024-02-13", "13.02.2024"})) ==
        "Line 2, column at: \"01/02/2024\" could be 2024-02-01 or 2024-01-02, and the rest of the "
        "file does not say which. Write the dates year first, as those two are.");
}

TEST_CASE("a file with dates in both orders is refused") {
  CHECK(first_day({"13/01/2024", "01/14/2024"}) == "ambiguous_time at line 3 in at");
}

TEST_CASE("a time without an offset is on the zone's wall clock") {
  CHECK(instant_of("2024-01-31 21:05:00.5", "America/New_York") == "2024-02-01T02:05:00.5Z");
  CHECK(instant_of("2024-07-31 21:05", "America/New_York") == "2024-08-01T01:05:00Z");
  CHECK(instant_of("2024-07-31 21:05Z", "America/New_York") == "2024-07-31T21:05:00Z");
}

TEST_CASE("a time that the clocks skipped or showed twice is refused") {
  CHECK(instant_of("2024-03-10 02:30", "America/New_York") == "not_a_time at line 2 in at");
  CHECK(instant_of("2024-11-03 01:30", "America/New_York") == "ambiguous_time at line 2 in at");
}

}  // namespace
}  // namespace baize::gateway::table
