#include "tests/support/online.h"

namespace baize::testing::feed_checks_test {
namespace {

using namespace feed;

/// Two players with 50.00 each.
struct HeadsUp : Online {
  HeadsUp() {
    sit(1, 5000);
    sit(2, 5000);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Online,
                  "a hand that does not add up is recorded, with the difference in suspense") {
  hand(1, 180, {{1, 90000, 95000, 5000}});
  CHECK(findings() == Lines{"chips_mismatch 5180"});
  CHECK(books().findings[0].message == "Hand 1 made 51.80 EUR out of nothing.");
  CHECK(books().rake == cents(180));
  CHECK(books().totals[0].carried_in == cents(90000));
  CHECK(balance(Ledger::feed_suspense) == 5180);
  CHECK(balance(Ledger::feed_stacks) == -95000);
  const auto notices = run(audit::Tool::reconcile).notices;
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].message == "Online: Hand 1 made 51.80 EUR out of nothing.");

  by_manager = false;
  CHECK(verdict(decide(Decision::write_off)) == "forbidden");
  by_manager = true;
  CHECK(verdict(decide(Decision::top_up)) == "decision_not_allowed");
  const auto finding = books().findings[0].id;
  accepted(decide(Decision::write_off));
  CHECK(findings().empty());
  CHECK(balance(Ledger::feed_suspense) == 0);
  CHECK(balance(Ledger::feed_write_offs) == 5180);
  CHECK(verdict(when(decide_finding, {id, finding, Decision::write_off, {}, "Again"})) ==
        "finding_not_open");
  check_books();
}

TEST_CASE_FIXTURE(HeadsUp, "rake is held to the lower of its rate and its cap") {
  const auto play = [&](std::int64_t rake, const std::string& terms) {
    hand(1, rake, {{1, 5000, 6005 - rake, 1005}, {2, 5000, 3995, 1005}}, terms);
    return findings();
  };
  SUBCASE("a part of a cent may be rounded up") { CHECK(play(101, R"(,"rakePart":0.05)").empty()); }
  SUBCASE("no more") {
    CHECK(play(102, R"(,"rakePart":0.05,"rakeCap":0)") == Lines{"rake_above_rate 1"});
  }
  SUBCASE("the excess is not revenue") {
    CHECK(play(150, R"(,"rakePart":0.05,"rakeCap":60)") == Lines{"rake_above_cap 90"});
    CHECK(balance(Ledger::feed_rake) == -60);
    CHECK(balance(Ledger::feed_suspense) == -90);
    CHECK(books().rake == cents(150));
  }
  SUBCASE("a sitting's terms serve a hand that has none, even when they come later") {
    CHECK(play(150, "").empty());
    sit(1, 5000, R"(,"rakeCap":100)");
    CHECK(findings() == Lines{"rake_above_cap 50"});
    CHECK(books().bought_in == cents(10000));
  }
  check_books();
}

TEST_CASE_FIXTURE(HeadsUp, "insurance and an unclaimed pot are part of a hand's sum") {
  hand(1, 100,
       {{1, 5000, 6570, 2000, R"(,"insuranceFee":300,"rake":50)"},
        {2, 5000, 3900, 2000, R"(,"insuranceClaim":900,"rake":50)"}},
       R"(,"unclaimedPot":30)");
  CHECK(findings().empty());
  CHECK(balance(Ledger::feed_insurance) == 600);
  CHECK(balance(Ledger::feed_unclaimed) == -30);
  CHECK(books().totals[0].on_tables == cents(6570 + 3900));
  check_books();
}

TEST_CASE_FIXTURE(HeadsUp, "a stack that jumps is a finding until the missing event comes") {
  hand(1, 0, {{1, 5000, 5100}, {2, 5000, 4900}});
  SUBCASE("a top-up") {
    hand(3, 0, {{1, 7100, 7100}, {2, 4900, 4900}});
    CHECK(books().findings.at(0).message ==
          "A stack at table 70 was 71.00 EUR at hand 3, and should have been 51.00 EUR.");
    top_up(1, 1500);
    CHECK(findings() == Lines{"stack_mismatch 500"});
    top_up(1, 500);
  }
  SUBCASE("a hand") {
    hand(3, 0, {{1, 5400, 5400}, {2, 4600, 4600}});
    CHECK(findings() == Lines{"stack_mismatch -300", "stack_mismatch 300"});
    hand(2, 0, {{1, 5100, 5400}, {2, 4900, 4600}});
  }
  SUBCASE("a sitting") {
    hand(2, 0, {{1, 5100, 5100}, {3, 800, 800}});
    CHECK(findings() == Lines{"missing_sitting 800"});
    sit(3, 800);
  }
  SUBCASE("even after it was written off") {
    leave(1, 6100);
    accepted(decide(Decision::write_off));
    top_up(1, 1000);
    CHECK(balance(Ledger::feed_write_offs) == 0);
  }
  CHECK(findings().empty());
  CHECK(balance(Ledger::feed_suspense) == 0);
  check_books();
}

TEST_CASE_FIXTURE(HeadsUp,
                  "a stack that is wrong for one hand is found, though the sitting adds up") {
  hand(1, 0, {{1, 5000, 5000}});
  hand(2, 0, {{1, 7000, 7000}});
  hand(3, 0, {{1, 5000, 5000}});
  CHECK(findings() == Lines{"stack_mismatch 2000", "stack_mismatch -2000"});
}

TEST_CASE_FIXTURE(HeadsUp, "equal top-ups are told apart by their keys, or else by a person") {
  hand(1, 0, {{1, 5000, 5000}});
  SUBCASE("with keys") {
    for (const char* key : {"a", "b", "a"}) top_up(1, 2000, key);
    leave(1, 9000);
  }
  SUBCASE("without") {
    top_up(1, 2000);
    CHECK(top_up(1, 2000).duplicates == 1);
    hand(2, 0, {{1, 9000, 9000}});
    CHECK(findings() == Lines{"stack_mismatch 2000"});
    CHECK(books().findings[0].may_be_top_up);
    accepted(decide(Decision::top_up));
  }
  SUBCASE("one that was sent again under a new key") {
    for (const char* key : {"a", "b", "c"}) top_up(1, 2000, key);
    leave(1, 9000);
    CHECK(findings() == Lines{"stack_mismatch -2000"});
    accepted(decide(Decision::top_up));
  }
  CHECK(findings().empty());
  CHECK(books().bought_in == cents(14000));
  check_books();
}

TEST_CASE_FIXTURE(Online, "of two buy-ins for one sitting the lower counts, whichever came first") {
  for (const int amount : {5000, 4000}) sit(1, amount);
  for (const int amount : {4000, 5000}) sit(2, amount);
  CHECK(books().bought_in == cents(8000));
  hand(1, 0, {{1, 4000, 4000}, {2, 5000, 5000}});
  CHECK(findings() == Lines{"stack_mismatch 1000"});
  check_books();
}

TEST_CASE_FIXTURE(HeadsUp, "two versions of a hand stay in suspense until a person chooses") {
  hand(1, 150, {{1, 5000, 6850}, {2, 5000, 3000}});
  CHECK(hand(1, 150, {{2, 5000, 3000}, {1, 5000, 6850}}, R"(,"tableCards":"1;2")").duplicates == 1);
  hand(1, 100, {{1, 5000, 6900}, {2, 5000, 3000}});
  CHECK(findings() == Lines{"hand_conflict 50"});
  CHECK(books().hands == 1);
  CHECK(books().rake == cents(100));
  CHECK(books().suspense == cents(-50));
  CHECK(verdict(decide(Decision::write_off)) == "decision_not_allowed");
  CHECK(verdict(decide(Decision::version, 3)) == "invalid_request");

  accepted(decide(Decision::version, 1));
  leave(1, 6850);
  CHECK(findings().empty());
  CHECK(balance(Ledger::feed_rake) == -150);
  hand(1, 10, {{1, 5000, 6990}, {2, 5000, 3000}});
  CHECK(findings() == Lines{"hand_conflict 0"});
  CHECK(books().rake == cents(150));
  check_books();
}

TEST_CASE_FIXTURE(HeadsUp, "currencies are kept apart, and seat events follow their table's") {
  const auto play = [&](const std::string& more) {
    hand(1, 100, {{1, 5000, 6900}, {2, 5000, 3000}}, more);
  };
  SUBCASE("another currency") {
    play(R"(,"moneyType":2)");
    CHECK(balance(Ledger::feed_rake, Unit::usd) == -100);
    CHECK(balance(Ledger::feed_funds, Unit::usd) == 10000);
    CHECK(verdict(when(change_feed, {.feed_id = id, .currencies = {{2, "GBP"}}})) ==
          "money_type_mapped");
  }
  SUBCASE("one that is mapped later") {
    play(R"(,"moneyType":9)");
    CHECK(findings() == Lines{"unknown_money_type 0"});
    CHECK(books().totals.at(0).money_type == 9);
    given(change_feed, {.feed_id = id, .currencies = {{9, "JPY"}}});
    CHECK(balance(Ledger::feed_stacks, Unit::jpy) == -9900);
  }
  SUBCASE("play money") {
    given(change_feed, {.feed_id = id, .currencies = {{3, "PLAY"}}});
    play(R"(,"moneyType":3)");
    CHECK(books().totals.at(0).currency == "PLAY");
  }
  SUBCASE("a tournament's chips") {
    leave(2, 3000, 7);
    play(R"(,"tournamentId":5)");
    CHECK(books().tournament_hands == 1);
    CHECK(books().totals.empty());
  }
  CHECK(findings().empty());
  CHECK(books().rake == cents(0));
  CHECK(books().bought_in == cents(0));
  CHECK(balance(Ledger::feed_funds) == 0);
  check_books();
}

TEST_CASE_FIXTURE(HeadsUp, "only some causes of standing up take money away") {
  for (const int cause : {1, 4, 9, 22, 23}) leave(1, 5000, cause);
  leave(1, 0, 13);
  CHECK(books().cashed_out == cents(0));
  leave(1, 5000, 99);
  CHECK(books().cashed_out == cents(5000));
  CHECK(findings().empty());
}

TEST_CASE_FIXTURE(HeadsUp, "a hand may leave out nearly everything") {
  accepted(report("OnGameDone", R"({"gameId":1,"totalRake":40})"));
  accepted(
      report("OnGameDone",
             R"({"gameId":2,"tableId":70,"totalRake":9,"participations":[{"playerId":1},{}]})"));
  leave(1, 123);
  CHECK(findings().empty());
  const auto rows = see(report_rake, {.feed_id = id, .group_by = RakeGrouping::player}).rows;
  REQUIRE(rows.size() == 2);
  CHECK(rows[0].rake + rows[1].rake == cents(49));
  check_books();
}

TEST_CASE_FIXTURE(Online, "a payload is read as platforms write it, or refused by its field") {
  const auto refusal = [&](const std::string& json) {
    return report("OnGameDone", json).error().message;
  };
  CHECK(refusal("{}") == "gameId is required.");
  CHECK(refusal(R"({"gameId":1,"totalRake":-1})") == "totalRake must be at least 0.");
  CHECK(refusal(R"({"gameId":1,"totalRake":1.5})") == "totalRake must be a whole number.");
  CHECK(refusal(R"({"gameId":1,"gameId":2})") == "gameId is given twice.");
  CHECK(refusal(R"({"gameId":1,"gameEnd":"soon"})").starts_with("gameEnd is not a date"));
  CHECK(verdict(report("OnGetCash", "{}")) == "not_found");

  given(change_feed, {.feed_id = id, .zone = "Asia/Tokyo"});
  accepted(report(
      "OnGameDone",
      R"({"params":{"gameId":"1","totalRake":2.0,"ante":null,"gameStart":"2026-03-06 09:00:00",)"
      R"("participations":[{"playerId":1,"externalId":77,"isWin":1}]}})"));
  accepted(report("OnGameDone", R"({"gameId":2,"gameStart":"2026-03-06T09:00:00+01:00"})"));
  CHECK(see(show_hand, {id, 1}).at == instant("2026-03-06T00:00:00Z"));
  CHECK(see(show_hand, {id, 1}).day == date("2026-03-05"));
  CHECK(see(show_hand, {id, 2}).at == instant("2026-03-06T08:00:00Z"));
  CHECK(open(see(list_outsiders, {id}).players.at(0).external_id.value()) == "77");
}

}  // namespace baize::testing::feed_checks_test
