#include "projections/hall/hall.h"

#include "engine/rules/drawer/rules.h"
#include "engine/rules/hall/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/takings/reports.h"
#include "tests/support/till.h"

namespace baize::testing::hall_test {
namespace {

using namespace hall;

/// Two tables at 60.00 an hour, which is a euro a minute.
struct CueHall : Till {
  HallSessionId begin(std::optional<PlayerId> member = {}, std::optional<PackageId> package = {}) {
    return *given(hall::start, {one, member, package}).session_id;
  }
  void wait(std::int64_t count) { engine().move_clock(engine().now() + minutes(count)); }
  SessionView end(HallSessionId session) { return given(hall::stop, {session}); }
  TableView table(HallTableId id) { return see(show_table, {id}); }

  TariffId tariff = given(add_tariff, {"Plain", cents(6000)}).id;
  HallTableId one = given(add_table, {"1", tariff, "Snooker"}).id;
  HallTableId two = given(add_table, {"2", tariff, "Pool", {}, cents(12000)}).id;
};

}  // namespace

TEST_CASE_FIXTURE(CueHall, "stopping frees a table at once, and paying checks it out") {
  const auto session = begin();
  CHECK(verdict(when(mark_table, {one, TableStatus::maintenance})) == "table_not_available");
  wait(30);
  CHECK(table(one).session->charge == cents(3000));
  const auto stopped = end(session);
  CHECK(table(one).status == TableStatus::available);
  CHECK(table(one).unpaid_invoice_id == stopped.invoice_id);
  CHECK(verdict(when(hall::stop, {session})) == "session_stopped");

  settle(*stopped.invoice);
  CHECK(table(one).status == TableStatus::checkedout);
  CHECK(end(begin()).invoice_id == std::nullopt);
  given(mark_table, {one, TableStatus::maintenance, "Cloth"});
  CHECK(verdict(when(hall::start, {one})) == "table_not_available");
  check_books();
}

TEST_CASE_FIXTURE(
    CueHall,
    "a session keeps its terms when it moves, and a table's own rate replaces the tariff's") {
  const auto session = begin();
  wait(10);
  given(transfer_session, {session, two});
  CHECK(table(one).status == TableStatus::available);
  wait(10);
  CHECK(end(session).charge == cents(2000));
  const auto dearer = *given(hall::start, {two}).session_id;
  wait(10);
  CHECK(end(dearer).charge == cents(2000));
}

TEST_CASE_FIXTURE(CueHall, "grace comes off first, and then the minimum and the blocks") {
  given(change_tariff,
        {.tariff_id = tariff, .grace_seconds = 120, .minimum_minutes = 30, .block_minutes = 15});
  for (const auto& [played, billed] : {std::pair{2, 0}, {3, 30}, {32, 30}, {33, 45}}) {
    const auto session = begin();
    wait(played);
    CHECK(end(session).charge == cents(std::int64_t{billed} * 100));
  }
}

TEST_CASE_FIXTURE(CueHall, "bands may wrap midnight, and may not overlap") {
  using enum terms::Weekday;
  const Band late{"22:00", "02:00", percent(50), {sun}};
  const auto with = [&](const Band& other) {
    return verdict(when(change_tariff, {.tariff_id = tariff, .bands = {{late, other}}}));
  };
  CHECK(with({"01:00", "03:00", {}, {mon}}) == "bands_overlap");
  CHECK(with({"01:00", "03:00", {}, {sun}}) == "accepted");
  CHECK(with({"1am", "03:00"}) == "invalid_request");
}

TEST_CASE_FIXTURE(
    CueHall, "a countdown prompts at zero, and charges only what is sold or put on the meter") {
  const auto hour = given(add_package, {"Hour", 60, cents(4000)}).id;
  const auto session = begin({}, hour);
  wait(20);
  given(pause_session, {session});
  wait(100);
  given(resume_session, {session});
  CHECK(verdict(when(start_meter, {session})) == "time_not_used_up");
  wait(55);
  CHECK(table(one).session->seconds_left == -900);
  CHECK(table(one).session->charge == cents(4000));
  CHECK(accepted(events({.kind = "hall.countdown_ran_out"})).events.at(0).at ==
        instant("2026-03-06T21:40:00Z"));

  CHECK(given(sell_package, {session, hour}).seconds_left == 2700);
  wait(50);
  given(start_meter, {session});
  wait(7);
  CHECK(end(session).invoice->subtotal == cents(8700));
  check_books();
}

TEST_CASE_FIXTURE(
    CueHall, "a member's rule for a package beats one for the table, which beats the venue's") {
  const auto hour = given(add_package, {"Hour", 60, cents(1000)}).id;
  make_member(
      {"Gold",
       off(10),
       {{.discount = off(20), .table_id = one}, {.discount = off(30), .package_id = hour}}});
  const auto discount = [&](HallTableId table, std::optional<PackageId> package) {
    const auto session = *given(hall::start, {table, mei, package}).session_id;
    wait(10);
    return end(session).invoice->member_discount.minor();
  };
  CHECK(discount(one, hour) == 300);
  CHECK(discount(one, {}) == 200);
  CHECK(discount(two, {}) == 200);
}

TEST_CASE_FIXTURE(CueHall, "a member who is named on the bill is not backdated over its time") {
  make_member({"Gold", off(10)});
  const auto session = begin();
  wait(60);
  const InvoiceId id = *end(session).invoice_id;
  given(invoice::add_lines, {id, {thing(500)}});
  CHECK(given(invoice::revise_invoice, {id, mei}).member_discount == cents(50));
}

TEST_CASE_FIXTURE(CueHall,
                  "a manager comps, force-ends and corrects, and an operator does none of them") {
  const auto session = begin();
  wait(90);
  by_manager = false;
  CHECK(verdict(when(comp_session, {session, "Why"})) == "forbidden");
  CHECK(verdict(when(force_end, {session, "Why"})) == "forbidden");
  CHECK(verdict(when(correct_times, {session, engine().now(), {}, "Why"})) == "forbidden");
  by_manager = true;

  SUBCASE("comp") {
    const auto bill = *given(comp_session, {session, "Why"}).invoice;
    CHECK(steps(bill) == "9000 -9000 -0 -0 +0 +0 +0 = 0");
    CHECK(bill.status == invoice::Status::paid);
  }
  SUBCASE("comp, on the slip of a named drawer") {
    const DrawerId bar = given(drawer::add_drawer, {"Bar"}).id;
    const auto shift = given(drawer::open_shift, {.drawer_id = bar}).id;
    given(comp_session, {session, "Why", bar});
    const auto tally = see(drawer::show_takings, {shift}).tallies.at(0);
    CHECK(tally.flow == drawer::Flow::comps);
    CHECK(tally.amount == cents(9000));
  }
  SUBCASE("force-end") {
    const auto ended = given(force_end, {session, "Why"});
    CHECK(ended.status == SessionStatus::ended);
    CHECK(ended.invoice_id == std::nullopt);
  }
  SUBCASE("correct") {
    const auto stopped =
        given(correct_times, {session, {}, instant("2026-03-06T20:00:00Z"), "Why"});
    given(invoice::add_lines, {*stopped.invoice_id, {thing(500)}});
    const CorrectTimes later{session, instant("2026-03-06T19:15:00Z"), {}, "Why"};
    CHECK(settle(*given(correct_times, later).invoice).payable == cents(5000));
    CHECK(verdict(when(correct_times, later)) == "invoice_not_pending");
  }
  check_books();
}

TEST_CASE_FIXTURE(CueHall, "a stop made by mistake is taken back, with its stamp") {
  set({.stamps_on_stop = 1});
  const auto session = begin(mei);
  wait(10);
  const InvoiceId withdrawn = *end(session).invoice_id;
  CHECK(purse().stamps == 1);
  wait(1);
  CHECK(given(reopen, {session}).played_seconds == 660);
  CHECK(purse().stamps == 0);
  CHECK(verdict(ask(invoice::show_invoice, {withdrawn})) == "not_found");
  check_books();
}

TEST_CASE_FIXTURE(CueHall, "a stamp that is taken back can be earned again that day") {
  set({.stamps_on_stop = 1, .stamp_period_mode = terms::StampPeriod::day});
  const auto session = begin(mei);
  wait(10);
  end(session);
  given(reopen, {session});
  end(session);
  CHECK(purse().stamps == 1);
  CHECK(given(wallet::award_stamps, {mei, 1}).awarded == 0);
}

TEST_CASE_FIXTURE(CueHall, "a correction that leaves nothing to charge withdraws the invoice") {
  const auto session = begin();
  const Instant start = engine().now();
  wait(30);
  const InvoiceId withdrawn = *end(session).invoice_id;
  CHECK(given(correct_times, {session, {}, start, "Why"}).invoice_id == std::nullopt);
  CHECK(verdict(ask(invoice::show_invoice, {withdrawn})) == "not_found");
  CHECK(table(one).unpaid_invoice_id == std::nullopt);
  check_books();
}

TEST_CASE_FIXTURE(CueHall, "a comp of time follows a correction into the exceptions") {
  const auto session = begin();
  const Instant start = engine().now();
  wait(60);
  given(invoice::comp, {*end(session).invoice_id, {}, "Why"});
  given(correct_times, {session, start + minutes(20), {}, "Why"});
  CHECK(see(takings::report_exceptions, {}).rows.at(0).comped == cents(4000));
}

TEST_CASE_FIXTURE(CueHall, "a self-exclusion binds in the hall too") {
  given(players::exclude_player, {mei});
  CHECK(verdict(when(hall::start, {one, mei})) == "self_excluded");
  const auto session = begin();
  CHECK(verdict(when(attach, {session, mei})) == "self_excluded");
  CHECK(verdict(when(hall::add_player, {session, mei})) == "self_excluded");
  CHECK(verdict(when(wallet::make_deposit, {mei, cents(1)})) == "self_excluded");
}

TEST_CASE_FIXTURE(CueHall, "a correction cannot reach into another session's time on the table") {
  const Instant start = engine().now();
  const auto first = begin();
  wait(30);
  SUBCASE("one that stopped") { end(first); }
  SUBCASE("one that moved away") { given(transfer_session, {first, two}); }
  wait(10);
  const auto second = begin();
  wait(10);
  end(second);
  wait(10);
  begin();
  wait(10);
  const auto correct = [&](std::int64_t from, std::int64_t until) {
    return verdict(
        when(correct_times, {second, start + minutes(from), start + minutes(until), "Why"}));
  };
  CHECK(correct(29, 50) == "table_not_available");
  CHECK(correct(40, 61) == "table_not_available");
  CHECK(correct(30, 60) == "accepted");
  check_books();
}

TEST_CASE_FIXTURE(CueHall, "a correction is an exception, and moves a session to its start's day") {
  at("2026-03-07T06:10:00Z");
  const auto session = begin();
  wait(20);
  given(correct_times, {session, instant("2026-03-07T05:50:00Z"), {}, "Why"});
  given(correct_times, {session, {}, instant("2026-03-07T06:25:00Z"), "Why"});
  const auto sessions_on = [&](const char* day) {
    return see(takings::report_table_history, {date(day), date(day)}).sessions;
  };
  CHECK(sessions_on("2026-03-06") == 1);
  CHECK(sessions_on("2026-03-07") == 0);
  const auto row = see(takings::report_exceptions, {}).rows.at(0);
  CHECK(row.corrections == 2);
  CHECK(row.corrected == cents(-2000 + 500));
  check_books();
}

TEST_CASE_FIXTURE(CueHall, "a table that is marked still shows its unpaid bill") {
  const auto session = begin();
  wait(30);
  const auto stopped = end(session);
  CHECK(given(mark_table, {one, TableStatus::maintenance}).unpaid_invoice_id == stopped.invoice_id);
  CHECK(given(mark_table, {one, TableStatus::available}).unpaid_invoice_id == stopped.invoice_id);
  settle(*stopped.invoice);
  CHECK(table(one).status == TableStatus::available);
}

TEST_CASE_FIXTURE(CueHall, "a package's own tax rate can be taken away") {
  const auto hour = given(add_package, {"Hour", 60, cents(4000), percent(6)}).id;
  CHECK(given(change_package, {.package_id = hour, .minutes = 90}).tax_rate == percent(6));
  CHECK(given(change_package, {.package_id = hour, .clear_tax_rate = true}).tax_rate ==
        std::nullopt);
}

TEST_CASE_FIXTURE(CueHall, "a table says how long its charge can be run on without asking again") {
  const Instant start = engine().now();
  const auto outlook = [&] {
    const auto view = table(one);
    return fmt::format("{} until {}", view.session->is_rising ? "rises" : "stands",
                       view.steady_until ? in_seconds(*view.steady_until - start) : -1);
  };
  SUBCASE("through the grace, the minimum and into a band") {
    given(change_tariff, {.tariff_id = tariff,
                          .bands = {{{"19:14", "20:00", percent(50)}}},
                          .grace_seconds = 120,
                          .minimum_minutes = 10});
    CHECK(table(one).steady_until == start + minutes(14));
    begin();
    CHECK(outlook() == "stands until 121");
    wait(3);
    CHECK(outlook() == "stands until 721");
    wait(10);
    CHECK(outlook() == "rises until 840");
  }
  SUBCASE("from block to block") {
    given(change_tariff, {.tariff_id = tariff, .block_minutes = 15});
    const auto session = begin();
    wait(15);
    CHECK(outlook() == "stands until 901");
    given(pause_session, {session});
    CHECK(outlook() == "stands until -1");
  }
}

}  // namespace baize::testing::hall_test
