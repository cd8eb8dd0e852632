#include "projections/cage/cage.h"

#include "engine/rules/cage/rules.h"
#include "engine/rules/rake/rules.h"
#include "projections/reports/reports.h"
#include "replay/balances.h"
#include "tests/support/cash_room.h"

namespace baize::testing::cage_test {
namespace {

using namespace cage;

/// Such as "till:safe 500 EUR", for each account that is not at zero.
Lines journal(House& house) {
  Lines lines;
  for (const auto& account : house.see(list_balances, {}).accounts) {
    if (account.balance.is_zero()) continue;
    lines.push_back(fmt::format("{} {} {}", account.name.substr(0, account.name.rfind(':')),
                                account.balance.minor(), account.currency));
  }
  return lines;
}

}  // namespace

TEST_CASE("a shift's cash and chips balance in the journal, with its variance recorded") {
  CashRoom room;
  room.given(move_float, {Direction::from_safe, cents(50000), cents(900000)});
  const auto flat = room.given(spread::add_rake_structure, {.name = "Flat",
                                                            .type = spread::RakeType::flat,
                                                            .flat_amount = cents(300),
                                                            .jackpot_drop = cents(100)});
  const auto table = room.open_table({.rake = flat.id}, {"Ana"});
  const auto fill = room.given(fill_table, {table.id, cents(5000)});

  // Bo's chips are paid for once, at the cage.
  room.given(sell_chips, {room.player("Bo"), cents(20000)});
  room.given(cash::sit, {table.id, 2, room.player("Bo"), cents(20000), Tender::chips});
  room.given(rake::enter_hand, {table.id, cents(8000)});
  room.stand(table, 1, cents(6000));
  room.given(cash::stand, {table.id, 2, cents(23600), Tender::chips});
  room.given(redeem_chips, {room.player("Bo"), cents(23000)});
  room.given(credit_table, {table.id, cents(4000)});
  CHECK(journal(room) == Lines{"cage:chips 898000 CHIPS", "cage:chips_outstanding -600 EUR",
                               "cage:chips_outstanding 600 CHIPS", "cash:trays 1000 CHIPS",
                               "cash:drop_boxes 400 CHIPS", "cash:rake -300 EUR",
                               "cash:jackpot -100 EUR", "till:drawers 51000 EUR",
                               "till:safe -50000 EUR", "till:safe -900000 CHIPS"});

  const auto count = room.given(count_cage, {cents(50950), cents(897900)});
  CHECK(!count.cash);
  CHECK(!count.chips);
  const auto slip = room.see(show_slip, {count.slip_id});
  CHECK(slip.cash == cents(-50));
  CHECK(slip.chips == cents(-100));
  const auto after = room.see(show_cage, {});
  CHECK(after.cash == cents(50950));
  CHECK(after.chips_outstanding == cents(700));
  CHECK(std::ranges::count(journal(room), "till:variance 150 EUR") == 1);
  CHECK(room.run(audit::Tool::reconcile).notices.at(0).message ==
        "The cage's count on 2026-03-06 was off by -0.50 in cash and -1.00 in chips");

  CHECK(verdict(room.undo(fill.action)) == "forbidden");
  CHECK(verdict(room.undo(count.action)) == "forbidden");
  room.by_manager = true;
  accepted(room.undo(count.action));
  CHECK(room.see(show_cage, {}).cash == cents(51000));
  room.check_books();
}

TEST_CASE("large cash is summed in and out apart, by business day, and only past the threshold") {
  CashRoom room;
  room.set({.cash_threshold = cents(30000)});
  const auto sell = [&](const char* name, std::int64_t amount) {
    return room.given(sell_chips, {room.player(name), cents(amount)});
  };
  const auto table = room.open_table({}, {"Ana"});
  sell("Ana", 20000);
  room.stand(table, 1, cents(30000));
  sell("Bo", 20000);
  sell("Cy", 20000);
  room.given(void_slip, {sell("Di", 90000).id});
  accepted(room.sit(table, 1, "Ed"));
  room.given(cash::stand, {table.id, 1, cents(90000), Tender::chips});
  room.given(redeem_chips, {room.player("Flo"), cents(30001)});
  room.given(sell_chips, {{}, cents(90000)});
  room.at("2026-03-07T05:59:00Z");
  sell("Bob", 10001);
  room.at("2026-03-07T06:00:00Z");
  sell("Cy", 20000);
  room.given(players::merge_players, {room.player("Bo"), room.player("Bob")});

  Lines listed;
  for (const auto& row : room.see(reports::report_large_cash, {date("2026-03-06")}).rows) {
    listed.push_back(
        fmt::format("{} {} {}", room.open(row.name), row.cash_in.minor(), row.cash_out.minor()));
  }
  CHECK(listed == Lines{"Bo 30001 0", "Flo 0 30001"});
}

TEST_CASE("a manager's approval undoes a count or a bar for an operator, and is on record") {
  CashRoom room;
  const auto count = room.given(count_cage, {cents(50), cents(0)}).action;
  room.given(players::bar_player, {room.player("Ana"), "Why"});
  const ActorId manager{7};

  for (const Position action : {room.position(), count}) {
    CHECK(room.undo(action).error().details.field == "Baize-Approval");
    Submission approved = room.submission();
    approved.authority = {true, manager};
    approved.commands.push_back(House::command(undo, {action}));
    accepted(room.submit(std::move(approved)).replies);
    const auto last = accepted(room.events({.order = audit::Order::newest})).events.at(0);
    CHECK(last.data.ends_with(R"("approved_by":")" + to_text(manager) + "\"}"));
  }
}

}  // namespace baize::testing::cage_test
