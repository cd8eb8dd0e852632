#include "replay/nights/nights.h"

#include "engine/rules/closes/closing.h"
#include "projections/closes/closes.h"
#include "tests/support/home_game.h"
#include "tests/support/till.h"

namespace baize::testing::nights_test {
namespace {

using audit::Mark;

const Day friday = date("2026-03-06");

/// Such as "till:card 500 of 1500": what moved that day, of the running total.
Lines totals_of(const closes::Close& close) {
  Lines lines;
  for (const auto& total : close.closed.totals)
    lines.push_back(
        fmt::format("{} {} of {}", total.account, total.moved.minor(), total.running.minor()));
  return lines;
}

Outcome<Nothing> enter_late(Context& at, const home::BuyIn& command) {
  at.happened(instant("2026-03-06T23:00:00Z"), date("2026-03-06"));
  return home::buy_in(at, command).map([](const auto&) { return Nothing{}; });
}

Outcome<Nothing> owe_a_fortune(Context& at, const home::BuyIn& command) {
  const AnyId holder = id_cast(command.player_id);
  at.record(NothingChanged{}, transfer(cents(INT64_MAX), {Ledger::home_tables, holder},
                                       {Ledger::home_players, holder}));
  return Nothing{};
}

}  // namespace

TEST_CASE_FIXTURE(Till, "a day with events closes when it ends, and a quiet one does not") {
  settle(bill({thing(1000)}));
  const Position last = position();
  at("2026-03-07T05:59:59Z");
  CHECK(position() == last);
  at("2026-03-09T19:00:00Z");
  settle(bill({thing(500)}));
  at("2026-03-20T19:00:00Z");

  const auto closes = see(closes::list_closes, {.limit = 2}).closes;
  CHECK(closes.at(1).day == friday);
  CHECK(closes[1].position == last + 1);
  CHECK(closes[0].day == date("2026-03-09"));
  CHECK(closes[0].closed.events == position() - last - 2);
  CHECK(totals_of(closes[0]) == Lines{"invoice:sales -500 of -1500", "till:card 500 of 1500"});
  CHECK(closes[0].closed.rows == 2);
  CHECK(closes[0].closed.rows_hash == closes::Ledgers(engine().rows()).hash());
  CHECK(closes[0].closed.rows_hash != closes[1].closed.rows_hash);
  check_books();
}

TEST_CASE_FIXTURE(
    Till, "a day is closed once, across restarts, and before a tool records on a later one") {
  const Position last = position();
  stop();
  replace_checked(path("clock"), to_text(instant("2026-03-08T12:00:00Z")));
  options.keeps_deadlines = false;
  start();
  CHECK(position() == last);
  given(players::register_player, {"Bo"});
  at("2026-03-09T12:00:00Z");
  options.keeps_deadlines = true;
  start();
  at("2026-03-10T12:00:00Z");
  CHECK(story(last) == Lines{"The books of 2026-03-06 were closed (events: 1)", "Bo was registered",
                             "The books of 2026-03-08 were closed (events: 1)"});
}

TEST_CASE("no sum is so large that a day cannot close") {
  House house;
  for (const std::uint64_t player : {1, 2}) house.given(owe_a_fortune, {.player_id = {player}});
  house.at("2026-03-07T19:00:00Z");
  CHECK(house.see(closes::list_closes, {}).closes.at(0).day == friday);
}

TEST_CASE("a closed day shows what it closed with, and what has been added since") {
  House house;
  HomeGame game(house);
  const PlayerId ana = game.join("Ana");
  game.buy(ana, 1000);
  CHECK(verdict(house.study(nights::show_close, {friday})) == "day_not_closed");
  house.at("2026-03-07T19:00:00Z");
  const auto closed = accepted(house.study(nights::show_close, {friday}));
  game.buy(ana, 7);
  house.given(enter_late, {game.id, ana, cents(300)});

  const auto day = accepted(house.study(nights::show_close, {friday}));
  CHECK(day.close == closed.close);
  CHECK(day.checkpoint == closed.checkpoint);
  CHECK(day.rows.at(0) == closes::Movement{"home:players", "EUR", cents(1000), cents(300)});
  CHECK(day.added == 1);
  CHECK(day.added_events.at(0).text == "Ana bought in for 3.00");
}

TEST_CASE_FIXTURE(Till,
                  "a night's moments are its commits, marked where they are out of the ordinary") {
  const Position opening = position() - 1;
  const auto paid = settle(bill({thing(8000)}));
  actor = ActorId{7};
  accepted(refund(paid.id, 5000));
  const Position refunded = position();
  given(invoice::cancel, {.invoice_id = settle(bill({thing(300)})).id, .reason = "Wrong table"});
  CHECK(verdict(when(invoice::refund,
                     {.invoice_id = paid.id, .amount = cents(9000), .reason = "More"}, "key")) ==
        "exceeds_refundable");
  at("2026-03-07T19:00:00Z");
  accepted(refund(paid.id, 1));

  const auto night = accepted(study(nights::show_night, {friday}));
  std::vector<std::vector<Mark>> marks;
  for (const auto& moment : night.moments) marks.push_back(moment.marks);
  CHECK(marks ==
        decltype(marks){{}, {}, {}, {Mark::refund}, {}, {}, {Mark::void_}, {Mark::refusal}});
  CHECK(night.opening == opening);
  CHECK(night.moments[3].position == refunded);
  CHECK(night.closed_at == night.moments.back().position + 1);

  for (const bool indexed : {false, true}) {
    if (indexed) engine().flush();
    Lines totals;
    for (const auto& row : accepted(study(nights::report_marks, {friday, friday})).rows) {
      CHECK(row.actor_id == actor);
      totals.push_back(fmt::format("{} {} {}", name_of(row.mark), row.count, row.amount.minor()));
    }
    CHECK(totals == Lines{"refund 1 5000", "void 1 300", "refusal 1 0"});
    CHECK(accepted(events({.mark = Mark::refund})).events.size() == 2);
    CHECK(accepted(events({.from_day = friday + 1})).events.size() == 1);
  }
}

TEST_CASE_FIXTURE(Till, "two moments differ by their balances and the fields of their rows") {
  top_up(1000);
  const Position before = position();
  top_up(250);
  const auto comparison = accepted(study(nights::compare_moments, {before, position()}));

  CHECK(comparison.balances.size() == 2);
  CHECK(comparison.balances.back() == nights::BalanceChange{"wallet:base:" + to_text(mei), "Mei",
                                                            "EUR", cents(-1000), cents(-1250)});
  const auto wallet = std::ranges::find(comparison.rows, "wallet.wallet", &nights::RowChange::kind);
  REQUIRE(wallet != comparison.rows.end());
  CHECK(wallet->label == "Mei");
  CHECK(wallet->fields == std::vector<nights::FieldChange>{{"holdings.base", "10.00", "12.50"}});
  CHECK(accepted(study(nights::compare_moments, {before, before})).rows.empty());
  CHECK(verdict(study(nights::compare_moments, {position(), before})) == "invalid_request");
  CHECK(verdict(study(nights::compare_moments, {before, position() + 1})) == "invalid_request");
}

}  // namespace baize::testing::nights_test
