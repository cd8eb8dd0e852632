#include "engine/rules/players/rules.h"
#include "engine/rules/rakeback/rules.h"
#include "projections/wallet/wallets.h"
#include "replay/exports/exports.h"
#include "replay/particulars.h"
#include "tests/support/cash_room.h"
#include "tests/support/online.h"

namespace baize::testing::rakeback_test {
namespace {

using namespace feed;
using rakeback::Method;
using rakeback::pay_rakeback;
using rakeback::PayRakeback;

/// Ana is the platform's player 1.
struct Members : Online {
  Members() { given(players::link_external_id, {ana, "online", "x1"}); }

  /// Players 1 and 2 put in equal amounts.
  void play(std::int64_t number, std::int64_t rake, const std::string& day,
            const std::string& more = "") {
    hand(number, rake,
         {{1, 9000, 9000, 1000, R"(,"pocketCards":"3;28")"}, {2, 9000, 9000 - rake, 1000}},
         R"(,"gameStart":")" + day + R"( 12:00:00")" + more);
  }
  static PayRakeback period(const std::string& day, double rate) {
    return {date(day), date(day), {}, Rate{static_cast<std::int64_t>(rate * Rate::whole)}};
  }
  Money credit() { return wallet::wallet_of(engine().rows(), ana).holdings.base; }
  OutsiderId outsider(const std::string& name) {
    return see(list_outsiders, {.feed_id = id, .name = name}).players.at(0).id;
  }

  PlayerId ana = given(players::register_player, {"Ana"}).id;
};

}  // namespace

TEST_CASE_FIXTURE(Online, "rake falls to players by three methods, and always adds up") {
  hand(1, 300,
       {{1, 9000, 11900, 2800},
        {2, 9000, 6200, 2800},
        {3, 9000, 8800, 200},
        {4, 9000, 8800, 200},
        {5, 9000, 9000},
        {6, 9000, 9000}},
       R"(,"smallBlind":100,"bigBlind":200)");
  const auto rows = [&](RakeGrouping grouping, Method method = Method::weighted) {
    std::vector<std::string> lines;
    for (const RakeRow& row : see(report_rake, {id, {}, {}, grouping, method}).rows)
      lines.push_back(fmt::format("{}={}", row.player_name ? open(*row.player_name) : row.label,
                                  row.rake.minor()));
    return fmt::format("{}", fmt::join(lines, " "));
  };
  CHECK(rows(RakeGrouping::player, Method::dealt) == "1=50 2=50 3=50 4=50 5=50 6=50");
  CHECK(rows(RakeGrouping::player, Method::contributed) == "1=75 2=75 3=75 4=75 5=0 6=0");
  CHECK(rows(RakeGrouping::player, Method::weighted) == "1=140 2=140 3=10 4=10 5=0 6=0");
  CHECK(rows(RakeGrouping::table) == "70=300");
  CHECK(rows(RakeGrouping::stake) == "1.00/2.00=300");
  CHECK(rows(RakeGrouping::day) == "2026-03-06=300");
}

TEST_CASE_FIXTURE(Members, "rakeback is paid once, to linked players, on our own currency") {
  play(1, 1000, "2026-03-01");
  play(2, 8000, "2026-03-01", R"(,"moneyType":2)");
  play(3, 600, "2026-03-02");
  PayRakeback terms = period("2026-03-01", 0.25);
  terms.expected_total = cents(1);
  CHECK(verdict(when(pay_rakeback, terms)) == "total_changed");
  terms.expected_total = cents(125);
  const auto payout = given(pay_rakeback, terms);
  CHECK(payout.unlinked_players == 1);
  CHECK(payout.unlinked_rake == cents(500));
  CHECK(credit() == cents(125));
  CHECK(verdict(when(pay_rakeback, terms)) == "rakeback_paid");
  CHECK(verdict(when(pay_rakeback, period("2026-03-06", 0.25))) == "period_not_over");

  given(link_outsider, {id, outsider("2"), ana});
  CHECK(given(pay_rakeback, period("2026-03-02", 0.5)).period.total == cents(300));
  check_books();
}

TEST_CASE_FIXTURE(Members, "a late hand adjusts the next period, at its own period's rate") {
  play(1, 1006, "2026-03-01");
  given(pay_rakeback, period("2026-03-01", 0.25));
  CHECK(credit() == cents(125));
  play(2, 202, "2026-03-01");
  play(3, 200, "2026-03-02");
  const auto line = given(pay_rakeback, period("2026-03-02", 0.5)).rows.at(0);
  CHECK(line.earned == cents(50));
  // A quarter of 5.03 and 1.01 together is 1.51.
  CHECK(line.adjustment == cents(26));

  play(1, 206, "2026-03-01");
  CHECK(given(pay_rakeback, period("2026-03-03", 0.5)).period.total == cents(0));
  play(4, 1000, "2026-03-04");
  CHECK(given(pay_rakeback, period("2026-03-04", 0.5)).period.total == cents(250 - 100));
  check_books();
}

TEST_CASE_FIXTURE(CashRoom, "live cash players earn by their time in a seat") {
  const auto table = open_table({}, {"Ana"});
  at("2026-03-06T21:30:00Z");
  stand(table, 1);
  at("2026-03-07T12:00:00Z");
  const auto payout =
      given(pay_rakeback, {date("2026-03-06"), date("2026-03-06"), {}, {}, cents(200)});
  REQUIRE(payout.rows.size() == 1);
  CHECK(payout.rows[0].seat_minutes == 150);
  CHECK(payout.rows[0].paid == cents(500));
  check_books();
}

TEST_CASE_FIXTURE(Members, "erasing a player erases who they were online, and leaves the figures") {
  play(1, 1000, "2026-03-01");
  const auto parts = [&] {
    return accepted(study(show_particulars, {id, 1})).versions.at(0).parts;
  };
  CHECK(parts()[0].find(R"("pocket_cards":"3;28")") != std::string::npos);
  const OutsiderId second = outsider("2");
  const std::string archive = accepted(study(exports::export_player, {ana})).text;
  CHECK(archive.find("hand 1 was played") != std::string::npos);
  CHECK(archive.find(R"("x2")") == std::string::npos);

  given(players::erase_player, {ana, "Asked"});
  CHECK(parts()[0] == "null");
  CHECK(parts()[1] != "null");
  given(erase_outsider, {id, second});
  for (const OutsiderView& player : see(list_outsiders, {id}).players) {
    CHECK(open(player.name) == erased_name);
    CHECK(open(player.external_id.value()) == erased_name);
  }
  play(1, 1000, "2026-03-01");
  CHECK(findings().empty());
  CHECK(books().rake == cents(1000));
  check_books();
}

}  // namespace baize::testing::rakeback_test
