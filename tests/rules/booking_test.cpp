#include "engine/files.h"
#include "engine/rules/booking/rules.h"
#include "engine/rules/hall/rules.h"
#include "engine/rules/organisation/rules.h"
#include "engine/rules/undo.h"
#include "projections/booking/bookings.h"
#include "projections/hall/hall.h"
#include "tests/support/till.h"

namespace baize::testing::booking_test {
namespace {

using namespace booking;

/// That evening's.
Instant hour(const std::string& time) { return instant("2026-03-06T" + time + ":00Z"); }

struct BookedHall : Till {
  BookedHall() { given(players::issue_card, {mei, "0042"}); }

  Outcome<BookingView> for_guest(HallTableId table, Instant start, std::int64_t length = 60) {
    return when(book, {table, start, length, {}, "Rui Costa", "+351 912 345 678", {}, "Birthday"});
  }
  BookingId for_mei(HallTableId table, Instant start, std::int64_t length = 60) {
    return given(book, {table, start, length, mei}).id;
  }
  BookingView look(BookingId id) { return see(show_booking, {id}); }
  void until(const std::string& time) { at(to_text(hour(time))); }
  PlayerId member(const std::string& name, const std::string& card) {
    const PlayerId id = given(players::register_player, {name}).id;
    given(players::issue_card, {id, card});
    return id;
  }

  /// Such as "19:00-20:00 21:00-23:00".
  std::string openings(std::size_t table, std::optional<BookingId> moving = {}) {
    const Openings found = see(show_openings, {mei, {}, moving});
    std::string spans;
    for (const Span& span : found.tables.at(table).free) {
      spans += fmt::format("{}{}-{}", spans.empty() ? "" : " ", to_text(span.from).substr(11, 5),
                           to_text(span.until).substr(11, 5));
    }
    return spans;
  }

  void stand_at_kiosk(std::optional<HallTableId> table) {
    actor = given(place_kiosk, {"Door", table}).actor_id;
  }
  std::string greeted(const std::string& card, std::optional<HallTableId> table = {}) {
    const auto tapped = when(tap, {card, table});
    if (!tapped) return verdict(tapped);
    return fmt::format("{}: {} {}", tapped->name, name_of(tapped->greeting),
                       tapped->table.value_or("-"));
  }

  TariffId tariff = given(hall::add_tariff, {"Plain", cents(6000)}).id;
  HallTableId one = given(hall::add_table, {"1", tariff}).id;
  HallTableId two = given(hall::add_table, {"2", tariff}).id;
};

}  // namespace

TEST_CASE_FIXTURE(BookedHall, "bookings of a table may touch, and may not overlap") {
  const auto first = accepted(for_guest(one, hour("20:00"))).id;
  for (const auto& [start, length] :
       {std::pair{"19:30", 31}, {"20:00", 60}, {"20:15", 15}, {"20:59", 30}, {"19:00", 240}}) {
    CHECK(verdict(for_guest(one, hour(start), length)) == "booking_overlaps");
  }
  CHECK(verdict(for_guest(one, hour("19:30"), 30)) == "accepted");
  const auto later = for_mei(one, hour("21:00"));
  CHECK(verdict(when(change_booking, {first, {}, {}, 61})) == "booking_overlaps");

  CHECK(given(change_booking, {later, two, hour("20:30")}).ends_at == hour("21:30"));
  CHECK(given(change_booking, {first, {}, hour("20:30"), 90}).ends_at == hour("22:00"));
  CHECK(verdict(when(change_booking, {first, two})) == "booking_overlaps");
  check_books();
}

TEST_CASE_FIXTURE(BookedHall, "a booking needs someone, a time to come and a table in service") {
  CHECK(when(book, {one, hour("20:00"), 60}).error().details.field == "name");
  CHECK(when(book, {one, hour("20:00"), 60, mei, "Mei"}).error().details.field == "name");
  CHECK(for_guest(one, hour("18:45")).error().details.field == "starts_at");
  CHECK(verdict(for_guest(one, hour("18:46"))) == "accepted");
  CHECK(for_guest(one, instant("2029-01-01T00:00:00Z")).error().details.limit == 730);
  given(hall::mark_table, {two, hall::TableStatus::maintenance});
  CHECK(verdict(for_guest(two, hour("20:00"))) == "table_not_available");
  given(players::exclude_player, {mei});
  CHECK(verdict(when(book, {one, hour("22:00"), 60, mei})) == "self_excluded");
}

TEST_CASE_FIXTURE(BookedHall,
                  "a cancellation frees the time, and is undone only while it is free") {
  const auto id = for_mei(one, hour("20:00"));
  given(undo, {*given(cancel_booking, {id}).action});
  CHECK(verdict(for_guest(one, hour("20:00"))) == "booking_overlaps");

  const auto cancelled = given(cancel_booking, {id});
  CHECK(verdict(when(cancel_booking, {id})) == "booking_closed");
  CHECK(verdict(for_guest(one, hour("20:00"))) == "accepted");
  CHECK(verdict(when(undo, {*cancelled.action})) == "booking_overlaps");
  until("23:00");
  CHECK(look(id).status == Status::cancelled);
  CHECK(look(id).no_shows == 0);
  check_books();
}

TEST_CASE_FIXTURE(BookedHall, "checking in starts the table, and the booking follows its session") {
  const auto id = for_mei(one, hour("20:00"), 120);
  CHECK(verdict(when(check_in, {id})) == "too_early");
  until("19:30");
  const auto session = *given(check_in, {id}).session_id;
  CHECK(see(hall::show_table, {one}).session->player_id == mei);
  CHECK(verdict(when(check_in, {id})) == "booking_closed");
  CHECK(verdict(for_guest(one, hour("21:30"))) == "booking_overlaps");

  given(hall::transfer_session, {session, two});
  CHECK(look(id).table == "2");
  CHECK(verdict(for_guest(two, hour("21:30"))) == "booking_overlaps");
  until("21:00");
  given(hall::stop, {session});
  CHECK(look(id).status == Status::completed);
  CHECK(look(id).held_until == hour("21:00"));
  given(hall::reopen, {session});
  CHECK(look(id).status == Status::checked_in);
  given(hall::force_end, {session, "Closing"});
  CHECK(look(id).status == Status::completed);
  CHECK(verdict(for_guest(two, hour("21:30"))) == "accepted");
  check_books();
}

TEST_CASE_FIXTURE(BookedHall,
                  "the desk may seat a walk-in on a booked table, and the party elsewhere") {
  const auto id = for_mei(one, hour("19:15"));
  const auto other = for_mei(two, hour("20:00"));
  given(hall::start, {one});
  CHECK(verdict(when(check_in, {id})) == "table_not_available");
  CHECK(verdict(when(check_in, {id, two})) == "booking_overlaps");
  given(cancel_booking, {other});
  CHECK(given(check_in, {id, two}).table == "2");
  CHECK(see(list_next, {}).bookings.empty());
}

TEST_CASE_FIXTURE(BookedHall,
                  "a no-show marks itself, frees the table, and is forgiven on arrival") {
  const auto id = for_mei(one, hour("20:00"), 120);
  const auto brief = for_mei(two, hour("20:00"), 15);
  until("20:29");
  CHECK(look(brief).status == Status::no_show);
  CHECK(look(id).status == Status::booked);
  until("20:30");
  CHECK(look(id).status == Status::no_show);
  CHECK(look(id).no_shows == 2);
  CHECK(see(list_next, {}).bookings.empty());

  CHECK(verdict(when(check_in, {brief})) == "booking_closed");
  CHECK(given(check_in, {id}).no_shows == 1);
  check_books();
}

TEST_CASE_FIXTURE(BookedHall, "a booking that is moved lapses at its new time alone") {
  const auto id = for_mei(one, hour("19:00"));
  until("19:20");
  CHECK(given(change_booking, {.booking_id = id, .party = 4}).lapses_at == hour("19:30"));
  given(change_booking, {id, {}, hour("21:00")});
  until("21:29");
  CHECK(look(id).status == Status::booked);
}

TEST_CASE_FIXTURE(BookedHall,
                  "a booking that lapses while the server is down counts against nobody") {
  const auto id = for_mei(one, hour("20:00"));
  stop();
  replace_checked(path("clock"), "2026-03-06T23:00:00Z");
  start();
  CHECK(look(id).status == Status::no_show);
  CHECK(look(id).no_shows == 0);
}

TEST_CASE_FIXTURE(BookedHall, "a day's calendar runs across midnight and a change of the clocks") {
  const auto late = for_mei(one, instant("2026-03-29T00:30:00Z"), 120);
  const auto dawn = for_mei(two, instant("2026-03-29T04:30:00Z"));
  const auto morning = for_mei(one, instant("2026-03-29T05:00:00Z"));
  const auto ids = [&](const char* day) {
    std::vector<BookingId> found;
    for (const auto& booking : see(show_calendar, {date(day)}).bookings)
      found.push_back(booking.id);
    return found;
  };
  CHECK(ids("2026-03-28") == std::vector{late, dawn});
  CHECK(ids("2026-03-29") == std::vector{dawn, morning});
  CHECK(look(late).day == date("2026-03-28"));
  for (const auto& [day, length] : {std::pair{"2026-03-28", 23}, {"2026-10-24", 25}}) {
    const Calendar calendar = see(show_calendar, {date(day)});
    CHECK(calendar.until - calendar.from == hours(length));
  }
}

TEST_CASE_FIXTURE(BookedHall, "a guest's table goes by their name, until they are erased") {
  const auto id = accepted(for_guest(one, hour("19:15"))).id;
  const auto session = *given(check_in, {id}).session_id;
  CHECK(open(see(hall::show_session, {session}).guest_name.value()) == "Rui Costa");
  given(hall::force_end, {session, "Closing"});
  given(erase_guest, {id});
  CHECK_FALSE(see(hall::show_session, {session}).guest_name);
}

TEST_CASE_FIXTURE(BookedHall, "a guest is found by phone, and erased from one booking for good") {
  const auto first = accepted(for_guest(one, hour("20:00")));
  const auto second = accepted(for_guest(two, hour("20:00")));
  CHECK(see(list_bookings, {{}, "912345678"}).bookings.size() == 2);

  const auto erased = given(erase_guest, {first.id});
  CHECK(erased.status == Status::cancelled);
  CHECK_FALSE(erased.name);
  for (const auto& sealed : {first.name, first.phone, first.note})
    CHECK(open(*sealed) == erased_name);
  CHECK(open(*second.name) == "Rui Costa");
  CHECK(see(list_bookings, {{}, "912345678"}).bookings.size() == 1);
  CHECK(verdict(when(erase_guest, {first.id})) == "player_erased");
  CHECK(verdict(when(erase_guest, {for_mei(one, hour("20:00"))})) == "invalid_request");
  check_books();
}

TEST_CASE_FIXTURE(BookedHall, "a duplicate's bookings and no-shows follow a merge, up to erasure") {
  const PlayerId twin = member("Mei L", "0043");
  given(book, {one, hour("19:00"), 15, twin});
  for_mei(two, hour("19:00"), 15);
  const auto coming = given(book, {one, hour("22:00"), 60, twin, {}, {}, {}, "Left-handed"});
  until("20:00");
  given(players::merge_players, {mei, twin});
  CHECK(look(coming.id).no_shows == 2);
  CHECK(see(list_my_bookings, {mei}).coming.at(0).id == coming.id);
  CHECK(see(list_bookings, {mei}).bookings.size() == 3);

  given(players::erase_player, {mei, "Asked"});
  CHECK(look(coming.id).status == Status::cancelled);
  CHECK(open(*coming.note) == erased_name);
  check_books();
}

TEST_CASE_FIXTURE(BookedHall, "a member books only as the venue's policy lets them") {
  const auto mine = [&](Instant start, std::int64_t length = 60) {
    return verdict(when(book_myself, {mei, one, start, length}));
  };
  CHECK(mine(hour("20:00")) == "not_bookable");
  CHECK(see(show_openings, {mei}).tables.empty());
  CHECK(when(change_policy, {.opens_at = "25:00"}).error().details.field == "opens_at");
  given(change_policy, {.members_book = true,
                        .days_ahead = 1,
                        .most_per_member = 2,
                        .opens_at = "14:00",
                        .closes_at = "02:00"});

  CHECK(mine(hour("20:00"), 241) == "invalid_request");
  CHECK(mine(instant("2026-03-07T01:30:00Z")) == "not_bookable");
  CHECK(mine(instant("2026-03-07T13:45:00Z")) == "not_bookable");
  CHECK(mine(instant("2026-03-08T14:00:00Z")) == "not_bookable");
  CHECK(mine(instant("2026-03-08T01:00:00Z")) == "accepted");
  given(hall::start, {one});
  CHECK(mine(hour("19:30")) == "table_not_available");
  CHECK(mine(hour("20:00")) == "accepted");
  CHECK(mine(hour("22:00")) == "limit_reached");
  given(players::bar_player, {mei, "Rude"});
  CHECK(mine(hour("22:00")) == "not_bookable");
}

TEST_CASE_FIXTURE(BookedHall, "a member sees the gaps, and touches only their own bookings") {
  given(change_policy, {.members_book = true, .opens_at = "14:00", .closes_at = "02:00"});
  const auto theirs = accepted(for_guest(one, hour("20:00"))).id;
  const auto own = given(book_myself, {mei, one, hour("21:10"), 50}).coming.at(0).id;
  given(hall::start, {two});
  CHECK(openings(0) == "19:00-20:00 22:00-02:00");
  CHECK(openings(0, own) == "19:00-20:00 21:00-02:00");
  CHECK(openings(1) == "20:00-02:00");

  CHECK(verdict(ask(show_openings, {mei, {}, theirs})) == "not_found");
  CHECK(verdict(when(cancel_my_booking, {mei, theirs})) == "not_found");
  CHECK(verdict(when(move_my_booking, {member("Bo", "0044"), own, two, hour("22:00"), 60})) ==
        "not_found");
  CHECK(given(move_my_booking, {mei, own, two, hour("22:00"), 60}).coming.at(0).table == "2");
  CHECK(given(cancel_my_booking, {mei, own}).past.at(0).status == Status::cancelled);
}

TEST_CASE_FIXTURE(BookedHall, "a member cannot fill the calendar with cancellations") {
  given(change_policy, {.members_book = true});
  for (int made = 0; made < 30; ++made) {
    const auto mine = given(book_myself, {mei, one, hour("22:00"), 60});
    given(cancel_my_booking, {mei, mine.coming.at(0).id});
  }
  CHECK(verdict(when(book_myself, {mei, one, hour("22:00"), 60})) == "not_bookable");
}

TEST_CASE_FIXTURE(BookedHall,
                  "a kiosk starts the table that is free for longest, and keeps a booked one") {
  member("Ana da Silva", "0050");
  const auto id = accepted(for_guest(one, hour("20:01"))).id;
  stand_at_kiosk({});
  CHECK(greeted("9999") == "not_found");
  CHECK(greeted("00:50") == "Ana S.: started 2");
  CHECK(greeted("0050") == "Ana S.: already_playing 2");
  CHECK(greeted("0042", two) == "table_not_available");

  until("19:01");
  CHECK(greeted("0042", one) == "table_booked");
  CHECK(greeted("0042") == "table_not_available");
  given(cancel_booking, {id});
  CHECK(greeted("0042") == "Mei: started 1");
  check_books();
}

TEST_CASE_FIXTURE(BookedHall,
                  "a kiosk checks in a booking that is due, but never on another's time") {
  const auto before = accepted(for_guest(one, hour("19:00"), 15)).id;
  const auto id = for_mei(one, hour("19:15"));
  stand_at_kiosk({});
  CHECK(greeted("0042") == "Mei: see_desk -");
  given(cancel_booking, {before});
  CHECK(greeted("0042", two) == "Mei: checked_in 1");
  CHECK(look(id).status == Status::checked_in);
}

TEST_CASE_FIXTURE(BookedHall,
                  "a table's own kiosk starts no other, and gives no reason for a bar") {
  const PlayerId bo = member("Bo", "0051");
  for_mei(two, hour("19:15"));
  stand_at_kiosk(one);
  CHECK(greeted("0042") == "Mei: booked_elsewhere 2");
  CHECK(greeted("0051", two) == "not_found");
  given(players::bar_player, {bo, "Rude"});
  CHECK(greeted("0051") == "Bo: see_desk -");
  given(players::exclude_player, {member("Cy", "0052")});
  CHECK(greeted("0052") == "Cy: see_desk -");
  given(players::lift_bar, {bo});
  CHECK(greeted("0051") == "Bo: started 1");
}

TEST_CASE_FIXTURE(BookedHall, "another venue sees nothing of a booking") {
  const auto id = accepted(for_guest(one, hour("20:00"))).id;
  for_mei(two, hour("20:00"));
  venue = given(organisation::open_venue, {"Annex", "AX", "UTC"}).id;
  CHECK(verdict(ask(show_booking, {id})) == "not_found");
  CHECK(verdict(when(cancel_booking, {id})) == "not_found");
  CHECK(verdict(for_guest(one, hour("22:00"))) == "not_found");
  CHECK(verdict(when(place_kiosk, {"Door", one})) == "not_found");
  CHECK(see(show_calendar, {}).bookings.empty());
  CHECK(see(list_bookings, {{}, "912345678"}).bookings.empty());
  CHECK(see(list_bookings, {mei}).bookings.empty());
}

}  // namespace baize::testing::booking_test
