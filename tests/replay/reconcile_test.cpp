#include "engine/store/layout.h"
#include "events/flat.h"
#include "projections/home/figures.h"
#include "replay/runs.h"
#include "tests/support/home_game.h"
#include "tests/support/tampering.h"

namespace baize::testing::reconcile_test {
namespace {

using namespace home;
using audit::Tool;

struct Played {
  House house;
  HomeGame game{house};
  PlayerId ana = game.play("Ana", 500);
  PlayerId bo = game.play("Bo", -500);

  void plant(const RowKey& key, const std::string& value) {
    const Position last = house.position();
    house.stop();
    plant_in_views(house.path("views"), {key, last}, value);
    house.start();
  }
};

/// A rule with a bug: its postings balance, and say something other than its event.
Outcome<Movement> short_changed(Context& at, const BuyIn& command) {
  const auto id = at.new_id<EntryId>();
  at.record(BoughtIn{command.session_id, id, command.player_id, command.amount},
            owes(command.session_id, command.player_id, the_table, command.amount - cents(1)));
  return at.rows.get<Movement>(command.session_id, id);
}

}  // namespace

TEST_CASE_FIXTURE(
    Played, "reconcile names a wrong row, changes nothing until told, and then finds nothing") {
  const auto sound = game.view();
  Seat seat = house.engine().rows().get<Seat>(game.id, ana);
  audit::Finding expected{
      .row = "home.seat session_id=" + to_text(game.id) + " player_id=" + to_text(ana),
      .check = audit::Check::rows,
      .subject_id = id_cast(ana)};
  for (const auto& event : accepted(house.events({.about = id_cast(ana)})).events)
    expected.events.push_back(event.position);
  SUBCASE("changed") {
    seat.buy_ins = cents(9000);
    plant(seat.own_key(), encode(seat));
    expected.message = "a row differs from the log";
    expected.field = "buy_ins";
    expected.expected = "10000";
    expected.found = "9000";
  }
  SUBCASE("missing") {
    plant(seat.own_key(), "");
    expected.message = "a row is missing";
  }
  SUBCASE("made up") {
    const Movement ghost{.id = EntryId{1}, .session_id = game.id};
    plant(ghost.own_key(), encode(ghost));
    expected = {"a row is stored that the log does not give",
                {},
                "home.movement session_id=" + to_text(game.id) + " id=0000000000001"};
    expected.check = audit::Check::rows;
    expected.subject_id = AnyId{1};
  }

  CHECK(house.run(Tool::reconcile).faults == std::vector{expected});
  CHECK(house.run({.tool = Tool::rebuild, .area = "home", .compare_only = true}).faults ==
        std::vector{expected});
  CHECK(house.run({.tool = Tool::rebuild, .area = "wallet", .compare_only = true}).faults.empty());
  CHECK(game.view() != sound);
  const auto applied = house.run(Tool::reconcile, true);
  CHECK(applied.repaired == std::vector{expected});
  CHECK(applied.faults.empty());
  CHECK(game.view() == sound);
  house.check_books();
}

TEST_CASE_FIXTURE(Played, "reconcile finds a wrong index, and a row that cannot be read") {
  SUBCASE("index") {
    plant(views_layout::index_list({Facet::about, ana.bits}, house.position()), "");
  }
  SUBCASE("row") { plant(Seat::key_of(game.id, ana), "rubbish"); }
  SUBCASE("a row listed as living that is not there") {
    plant(views_layout::living_mark(Rank::key_of(cents(1), ana)), "+");
  }
  CHECK(house.run(Tool::reconcile).faults.size() == 1);
  CHECK(house.run(Tool::reconcile, true).repaired.size() == 1);
  house.check_books();
}

TEST_CASE_FIXTURE(Played,
                  "an event that disagrees with its postings is a fault that only an owner mends") {
  house.given(short_changed, {game.id, ana, cents(100)});
  const Position culprit = house.position();
  const auto report = house.run(Tool::reconcile, true);
  REQUIRE(report.faults.size() == 2);
  CHECK(report.faults[0] == audit::Finding{.message = "the journal differs from its area's rows",
                                           .row = "home:players:" + to_text(ana),
                                           .field = "balance",
                                           .expected = "-400",
                                           .found = "-401",
                                           .check = audit::Check::journal,
                                           .difference = cents(-1),
                                           .events = report.faults[0].events});
  CHECK(report.faults[0].events.back() == culprit);
  CHECK(report.repaired.empty());
  CHECK(house.position() == culprit);

  house.by_owner = true;
  CHECK(house.run(Tool::reconcile, true).repaired == report.faults);
  CHECK(house.story(culprit) == Lines{"The journal was adjusted (accounts: 2)"});
  house.check_books();
}

TEST_CASE_FIXTURE(Played, "a rebuild catches up with what was recorded while it ran") {
  const auto cy = game.join("Cy");
  const auto before = read_file(house.path("views/current"));
  Runs runs(house.engine());
  const auto run = accepted(runs.start({Tool::rebuild}, {})).run;
  CHECK(verdict(runs.start({Tool::verify}, {})) == "tool_running");
  std::int64_t bought = 0;
  while (runs.show(run)->state == audit::RunState::running) {
    house.given(buy_in, {game.id, cy, cents(1)}, std::to_string(bought++));
  }

  CHECK(runs.show(run)->state == audit::RunState::passed);
  CHECK(read_file(house.path("views/current")) != before);
  house.given(buy_in, {game.id, cy, cents(1)}, "0");
  CHECK(game.view().players[2].buy_ins == cents(bought));
  house.check_books();
}

}  // namespace baize::testing::reconcile_test
